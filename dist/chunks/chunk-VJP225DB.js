import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  CheckRecord,
  WORKFLOW_BOT
} from "./chunk-NYGT3MHE.js";
import {
  classify,
  createClient,
  endpointsIn,
  statusOf
} from "./chunk-TN4CYGRP.js";
import {
  USUAL_CHECK_NAMES
} from "./chunk-M5LE6JHN.js";
import {
  Problem,
  asProblem,
  messageOf
} from "./chunk-CVFOXYTB.js";
import {
  clip
} from "./chunk-WPYT5YEP.js";

// src/forge/github/reader.ts
function createReader({ env, token, bot: typed = WORKFLOW_BOT, checkNames }) {
  let client = createClient({ token, env, ...endpointsIn(env) }), bot = typed.trim();
  return {
    bot,
    hasToken: token !== "",
    checkNames: checkNames.length > 0 ? [...new Set(checkNames.map((name) => name.trim()))] : USUAL_CHECK_NAMES,
    open: (repo, instance = "") => ({ client, repo, instance, bot })
  };
}
function checkRecordOf(github, pull, answer) {
  let checkAuthor = async () => github.bot ?? WORKFLOW_BOT;
  return new CheckRecord({ github, pull, firstAnswer: () => answer, checkAuthor });
}
function explainToReader(thrown, what, { hasToken }) {
  let error = thrown instanceof Problem ? thrown.cause : thrown;
  if (error === void 0) return asProblem(thrown);
  let failure = classify(error), lastLine = messageOf(error).split(`
`).at(-1) ?? "", said = clip(lastLine.replace(/^ - |\.$/g, ""), 300), problem = (code, why) => new Problem(code, `Could not read ${what}: ${why}`);
  if (failure.kind === "unanswered") return problem("network", `no answer from GitHub (${said}). Check the network.`);
  if (failure.kind === "server") return problem("provider-error", `GitHub failed (${said}). Try again later.`);
  if (!hasToken) return problem("github", `without a token, GitHub says "${said}". Set GITHUB_TOKEN or GH_TOKEN.`);
  if (failure.kind === "rate-limit") {
    let minutes = Math.max(1, Math.ceil(failure.waitMs / 6e4));
    return problem("rate-limit", `GitHub's rate limit is reached. Try again in ${minutes} min.`);
  }
  return statusOf(error) === 401 ? problem("github", "GitHub rejected the token (401). Check that GITHUB_TOKEN or GH_TOKEN has not expired.") : problem(
    "github",
    `GitHub says "${said}". Check that it exists, and that the token may read its contents, pull requests and checks.`
  );
}

export {
  createReader,
  checkRecordOf,
  explainToReader
};
