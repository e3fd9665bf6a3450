import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  slugOf
} from "./chunk-T3OGV5MZ.js";
import {
  isAnswer,
  markerOf,
  statsOf
} from "./chunk-AKVRMMON.js";
import {
  checkRecordOf,
  explainToReader
} from "./chunk-VJP225DB.js";
import {
  AUTHOR,
  COMMITS_AT_ONCE,
  FORWARDS,
  HEADS,
  ask,
  authorSchema,
  listChecks,
  nodesOf,
  pageOf,
  readCommits,
  readPart
} from "./chunk-NYGT3MHE.js";
import {
  answerCostsIn,
  costEvents
} from "./chunk-R4JC2F4G.js";
import {
  decodeRecord
} from "./chunk-M5LE6JHN.js";
import {
  shaSchema,
  union
} from "./chunk-TIO3BX47.js";
import {
  Problem
} from "./chunk-CVFOXYTB.js";
import {
  firstFew,
  plural,
  withCommas
} from "./chunk-WPYT5YEP.js";
import {
  int,
  object,
  string
} from "./chunk-HXERDO4Y.js";

// src/forge/github/reviewed-pulls.ts
var MAX_PULLS = 2e3, PULLS_AT_ONCE = COMMITS_AT_ONCE, MAX_REPOSITORIES = MAX_PULLS / PULLS_AT_ONCE, MAX_SEARCHES = 100, time = string().transform(Date.parse), listedSchema = object({
  number: int(),
  url: string(),
  author: authorSchema,
  headRefOid: shaSchema,
  updatedAt: time,
  mergedAt: time.nullable(),
  comments: nodesOf(object({ author: authorSchema, body: string() }))
});
async function readReviewedPulls(reader, query) {
  let failures = [], isRateLimited = () => failures.some(({ code }) => code === "rate-limit");
  async function attempt(what, read) {
    if (!isRateLimited())
      try {
        return await read();
      } catch (error) {
        failures.push(explainToReader(error, what, reader));
        return;
      }
  }
  let entries = [], searches = [], withoutChecks = /* @__PURE__ */ new Set(), hasListed = !1, hasUnlisted = !1, queue = query.repositories.map((repo) => ({ repo, cursor: void 0 }));
  for (; entries.length < MAX_PULLS && !isRateLimited(); ) {
    let turn = queue.shift();
    if (!turn) break;
    let { repo, cursor } = turn;
    query.onProgress(`Reading ${slugOf(repo)} \xB7 ${plural(entries.length, "pull request")} so far`);
    let page = await attempt(`the pull requests of ${slugOf(repo)}`, () => readPage(reader, repo, cursor, query));
    if (hasUnlisted ||= !page, !page || (hasListed = !0, entries.push(...page.nodes), page.next && queue.push({ repo, cursor: page.next }), withoutChecks.has(repo))) continue;
    let missed = await attempt(`the checks of ${slugOf(repo)}`, () => readHeadChecks(reader, repo, page.nodes));
    missed ? searches.push(...missed) : withoutChecks.add(repo);
  }
  if (!hasListed) throw failures[0];
  searches.sort((a, b) => b.entry.listed.updatedAt - a.entry.listed.updatedAt);
  let allowed = searches.slice(0, MAX_SEARCHES);
  for (let [index, search] of allowed.entries()) {
    let { repo, listed } = search.entry;
    query.onProgress(`Looking at earlier commits \xB7 ${index} of ${plural(allowed.length, "pull request")}`), await attempt(`the checks of ${slugOf(repo)}#${listed.number}`, () => searchEarlierCommits(reader, search));
  }
  let notes = [];
  if (queue.length > 0) {
    let why = isRateLimited() ? "the rate limit" : `the limit of ${withCommas(MAX_PULLS)} in all`;
    notes.push(`Some pull requests of ${firstFew(queue.map(({ repo }) => slugOf(repo)))} are left out, past ${why}.`);
  }
  if (searches.length > allowed.length) {
    let rest = plural(searches.length - allowed.length, "older pull request");
    notes.push(`For ${rest}, checks were looked for only on the last commit.`);
  }
  let reviewed = entries.filter(({ records, comments }) => records.size > 0 || comments.length > 0), isIncomplete = hasUnlisted || isRateLimited();
  return { pulls: withoutRepeats(reviewed.map(asReviewedPull)), notes, failures, isIncomplete };
}
async function readPage(reader, repo, cursor, { since, onlyMerged }) {
  let part = {
    name: "pulls",
    fields: `pullRequests(first: ${PULLS_AT_ONCE}, after: $cursor, ${onlyMerged ? "states: [MERGED]," : ""} orderBy: { field: UPDATED_AT, direction: DESC }) {
      ${FORWARDS} nodes { number url ${AUTHOR} headRefOid updatedAt mergedAt comments(first: 30) { nodes { body ${AUTHOR} } } }
    }`,
    schema: object({ pullRequests: pageOf(listedSchema) }).transform(({ pullRequests }) => pullRequests)
  }, page = await readPart(reader.open(repo), part, { cursor }), isRecent = (at) => since === null || (at ?? 0) >= since;
  return { nodes: page.nodes.filter(({ updatedAt, mergedAt }) => isRecent(onlyMerged ? mergedAt : updatedAt)).map(({ comments, ...listed }) => {
    let stickies = comments.flatMap(({ author, body }) => {
      let stats = author === reader.bot ? statsOf(body) : void 0;
      return stats ? { marker: body.slice(0, body.indexOf("-->") + 3), stats } : [];
    }), answers = comments.filter(({ author, body }) => author === reader.bot && isAnswer(body));
    return { repo, listed, comments: stickies, answers: answers.map(({ body }) => body), records: /* @__PURE__ */ new Map() };
  }), next: page.nodes.every(({ updatedAt }) => isRecent(updatedAt)) ? page.next : void 0 };
}
async function readHeadChecks(reader, repo, entries) {
  let searches = [];
  for (let checkName of reader.checkNames) {
    let github = reader.open(repo, checkName), hasComment = ({ comments }) => comments.some(({ marker }) => marker === markerOf(checkName)), candidates = entries.filter((entry) => hasComment(entry) || entry.records.size === 0);
    if (candidates.length === 0) continue;
    let commits = await readCommits(github, [...new Set(candidates.map(({ listed }) => listed.headRefOid))]);
    for (let entry of candidates) {
      let { number, headRefOid } = entry.listed, commit = commits.find(({ sha }) => sha === headRefOid), own = (commit ? commit.checks ?? await listChecks(github, headRefOid) : []).filter(({ author, pull }) => author === reader.bot && pull === number), events = wholeRecordIn(own);
      events ? entry.records.set(checkName, events) : (own.length > 0 || hasComment(entry)) && searches.push({ entry, checkName });
    }
  }
  return searches;
}
function wholeRecordIn(checks) {
  let records = checks.map(({ text, id }) => decodeRecord(text, id)).filter((record) => typeof record == "object");
  return records.some(({ whole }) => whole) ? records.flatMap(({ events }) => events) : void 0;
}
async function searchEarlierCommits(reader, { entry, checkName }) {
  let { number, headRefOid } = entry.listed, github = reader.open(entry.repo, checkName), checks = checkRecordOf(github, number, ask(github, [HEADS], { pull: number })), stored = await checks.read(headRefOid).catch((error) => {
    if (!(error instanceof Problem && error.code === "record")) throw error;
  });
  stored && checks.hasWholeCheck() && entry.records.set(checkName, stored.events);
}
function asReviewedPull({ repo, listed: { number, url, author }, records, comments, answers }) {
  let markers = [...records.keys()].map(markerOf), eventsOf = ([checkName, stored]) => {
    let events = union(stored.filter(({ on: on2 }) => on2.pull === number)), on = events.at(-1)?.on, asked = on ? costEvents(answerCostsIn(checkName, answers), { on, events }, Date.now()) : [];
    return union([...events, ...asked]);
  };
  return {
    repository: slugOf(repo),
    number,
    url,
    author,
    records: [...records].map(eventsOf),
    comments: comments.map(({ marker, stats }) => ({ stats, hasRecord: markers.includes(marker) }))
  };
}
function withoutRepeats(pulls) {
  return [...new Map(pulls.map((pull) => [`${pull.repository}#${pull.number}`, pull])).values()];
}

export {
  MAX_REPOSITORIES,
  readReviewedPulls
};
