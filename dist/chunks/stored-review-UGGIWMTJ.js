import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  slugOf
} from "./chunk-T3OGV5MZ.js";
import {
  OwnPosts,
  RECORD_PARTS,
  readRecord,
  repliesIn
} from "./chunk-CARIH4BT.js";
import "./chunk-AKVRMMON.js";
import {
  checkRecordOf,
  createReader,
  explainToReader
} from "./chunk-VJP225DB.js";
import {
  MAX_JOB_MS,
  ask,
  compare,
  isOpen,
  listChecks,
  readPull
} from "./chunk-NYGT3MHE.js";
import "./chunk-TN4CYGRP.js";
import "./chunk-GHE2AUR7.js";
import "./chunk-R4JC2F4G.js";
import "./chunk-VNYHKZXL.js";
import {
  withFormat1Comments
} from "./chunk-M5LE6JHN.js";
import "./chunk-TIO3BX47.js";
import "./chunk-S4BGRWPM.js";
import "./chunk-CEP3BSGJ.js";
import "./chunk-CVFOXYTB.js";
import "./chunk-GGAW7MT2.js";
import "./chunk-WPYT5YEP.js";
import "./chunk-KMNFVOTQ.js";
import "./chunk-2GVMA3WW.js";
import "./chunk-WLBGBY5X.js";
import "./chunk-HXERDO4Y.js";
import "./chunk-LSZZBX62.js";
import "./chunk-TIR6G7NA.js";
import "./chunk-JQ2PV76V.js";
import "./chunk-VNC5D2OH.js";
import "./chunk-GYRED4YA.js";
import "./chunk-72OP5BSC.js";
import "./chunk-4OG4SEZ5.js";
import "./chunk-KUNPKK6P.js";
import "./chunk-5VALSG65.js";
import "./chunk-2BBKGZ3M.js";
import "./chunk-ZBR3SXQV.js";
import "./chunk-BSQ6QNVI.js";
import "./chunk-25K3LOSS.js";

// src/forge/github/stored-review.ts
async function readStoredReview(repo, number, options) {
  let reader = createReader(options);
  try {
    let pull = await readPull(reader.open(repo), number), comparison = pull.open ? await compare(reader.open(repo), pull.baseRef, pull.headSha) : void 0, review = await findReview(reader, repo, pull), { check } = review, isRunning = check !== void 0 && isOpen(check) && Date.now() - check.startedAt < MAX_JOB_MS;
    return { ...review, pull, baseSha: comparison?.mergeBaseSha, isRunning };
  } catch (error) {
    throw explainToReader(error, `#${number} of ${slugOf(repo)}`, reader);
  }
}
async function findReview(reader, repo, pull) {
  let instances = reader.checkNames.map((name) => reader.open(repo, name));
  for (let github of instances)
    if ((await listChecks(github, pull.headSha)).some(({ author }) => author === reader.bot)) return readReview(github, pull, reader);
  for (let github of instances) {
    let review = await readReview(github, pull, reader), { events, copies = [], damaged } = review.stored;
    if (events.length > 0 || copies.length > 0 || damaged !== void 0) return review;
  }
  return { stored: { events: [] }, check: void 0, replies: [] };
}
async function readReview(github, { number, headSha }, { bot }) {
  let answer = ask(github, RECORD_PARTS, { pull: number }), checks = checkRecordOf(github, number, answer), posts = new OwnPosts({ github, pull: number, firstAnswer: () => answer, ownLogin: async () => bot }), stored = await readRecord({ checks, posts }, headSha), events = await withFormat1Comments(stored.events, number, () => posts.format1Findings()), threads = await posts.threads().catch(() => {
  });
  return {
    stored: { ...stored, events },
    check: checks.checksOn(headSha)[0],
    replies: threads && await repliesIn(threads, github)
  };
}
export {
  readStoredReview
};
