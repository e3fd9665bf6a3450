import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openPorts,
  usualResultsDir
} from "./chunk-BFPA6DBZ.js";
import {
  findRepository,
  tokenIn
} from "./chunk-TNCE67SH.js";
import {
  readFlags
} from "./chunk-65SHMX73.js";
import {
  contentOf,
  restoreBlockers
} from "./chunk-3DRIXEVL.js";
import {
  gate,
  policyOf
} from "./chunk-XXC3POHV.js";
import {
  openCheckout
} from "./chunk-YHQOYKZX.js";
import {
  redactStored,
  redactorFor
} from "./chunk-OL6PFEFY.js";
import {
  invalid
} from "./chunk-PGO3VOPQ.js";
import {
  resultOf,
  reviewStateOn
} from "./chunk-M5LE6JHN.js";
import {
  ofKind,
  passes,
  reviewerName,
  sameContent,
  shortSha,
  union
} from "./chunk-TIO3BX47.js";
import {
  suggest
} from "./chunk-WPYT5YEP.js";
import {
  redactStrings
} from "./chunk-2GVMA3WW.js";

// src/pipeline/stored-result.ts
function storedResult(stored, { head, isHead, base, terms, now }) {
  let own = union(stored.events).filter(({ on: on2 }) => on2.pull === head.pull), outcomes = ofKind(own, "outcome"), verdicts = ofKind(own, "verdict"), published = outcomes.findLast(({ on: on2 }) => isHead(on2)), last = published ?? verdicts.findLast(({ on: on2 }) => isHead(on2)) ?? outcomes.at(-1) ?? verdicts.at(-1), on = last?.on ?? head, unplanned = { on, key: null, terms: outcomes.at(-1)?.terms ?? terms, builders: [], builderVendorOnly: !1 }, policy = last?.kind === "outcome" ? policyOf(last) : unplanned;
  stored.damaged !== void 0 && (policy.damaged = { code: "record", message: stored.damaged });
  let restored = restoreBlockers(stored.copies ?? [], reviewStateOn(stored.events, on), now), answer = gate([...stored.events, ...restored], { ...policy, base }), result = resultOf(answer, { cycleId: "", headSha: on.headSha, terms, plan: null, isNew: () => !1 }), outcome = () => result.problems.some(({ code }) => code === "record") && answer.outcome !== "rejected" ? "failed" : !last || !isHead(on) ? null : answer.outcome === "rejected" ? "rejected" : published ? passes(published.outcome) ? answer.outcome === published.outcome ? answer.outcome : null : published.outcome : null;
  return { result, reviewed: last?.on, published: published?.outcome, outcome: outcome() };
}

// src/forge/local/findings.ts
var LOCAL_FLAGS = ["base", "head", "staged", "untracked"], PULL_FLAGS = ["repo", "checkName", "bot"];
async function readFindings(flags, caller) {
  let { all, repo, checkName, bot, ...ofReview } = flags;
  checkFlags(flags);
  let inputs = readFlags(ofReview, caller.cwd);
  if (inputs.settings.fault) throw inputs.settings.fault;
  let { pr } = inputs.target, reading = pr === void 0 ? await readBranch(inputs, caller) : await readPull(pr, flags, inputs, caller), { pull, headSha, reviewed, outcome, running, notes, result, replies } = reading, openIds = new Map(result.findings.flatMap(({ id, aliases }) => [id, ...aliases].map((one) => [one, id]))), report = {
    schema: 1,
    pull,
    headSha,
    reviewedSha: reviewed?.headSha ?? null,
    outcome,
    passed: outcome !== null && passes(outcome),
    running,
    notes: [...notes, ...notesOn(reading)],
    reviewers: result.reviewers.map((one) => {
      let { slot, verdict, score, rationale } = one;
      return { slot, reviewer: reviewerName(one), verdict, score, rationale };
    }),
    findings: result.findings,
    closedFindings: all ? result.closedFindings : void 0,
    replies: replies.flatMap((reply) => {
      let findingId = openIds.get(reply.findingId);
      return findingId ? { ...reply, findingId } : [];
    })
  };
  return redactStrings(report, redactorFor(caller.env), ["path"]);
}
function checkFlags(flags) {
  let given = Object.keys(flags).filter((name) => flags[name] !== void 0 && flags[name] !== !1), known = ["pr", "all", ...LOCAL_FLAGS, ...PULL_FLAGS], unknown = given.find((name) => !known.includes(name));
  if (unknown) throw invalid(`Unknown option "${unknown}". ${suggest(unknown, known)}`);
  let hasPull = given.includes("pr");
  if (hasPull && given.some((name) => LOCAL_FLAGS.includes(name)))
    throw invalid("--pr reads a pull request as it is on GitHub. Leave out --base, --head, --staged and --untracked.");
  if (!hasPull && given.some((name) => PULL_FLAGS.includes(name)))
    throw invalid("--repo, --check-name and --bot are for a pull request. Name it with --pr.");
}
function notesOn({ result, outcome }) {
  let notes = result.problems.filter(({ code }) => code === "record").map(({ message }) => message);
  return result.findings.some(({ restored }) => restored) && notes.push("Some blockers come from the pull request's comments, since the checks that held them are gone."), outcome === "skipped" && result.skipped && notes.push(result.skipped), outcome === "overridden" && result.override && notes.push(`${result.override.by}: ${result.override.reason}`), notes;
}
function redacted(stored, { env }) {
  let redact = redactorFor(env);
  return { ...stored, events: stored.events.map((event) => redactStored(event, redact)) };
}
async function readBranch(inputs, caller) {
  let { cwd, env } = caller, checkout = await openCheckout(cwd, env), place = { checkout, cwd, env, resultsDir: usualResultsDir(checkout), warn: () => {
  } }, { source, store, close } = await openPorts(
    { ...inputs, settings: { ...inputs.settings, mode: "plan" } },
    place
  );
  try {
    let { headSha, baseRef, branch, notes } = await source.pullRequest(), { mergeBaseSha: baseSha } = await source.compare(baseRef, headSha), content = await contentOf(await source.repository(), { baseSha, headSha }), head = { pull: null, baseRef, baseSha, headSha, content, text: "" }, isHead = (on) => sameContent(on, head), question = { head, isHead, base: void 0, terms: inputs.settings.terms, now: Date.now() }, read = storedResult(redacted(await store.read(headSha), caller), question);
    return { ...read, pull: null, headSha, running: !1, notes: [...read.outcome !== null ? [] : read.reviewed ? isHead(read.reviewed) ? ['Its last review has not come to a result. Run "countersign review".'] : [
      `These findings are of earlier work (${shortSha(read.reviewed.headSha)} against ${read.reviewed.baseRef}). Run "countersign review" again, or give the --base, --staged or --untracked that it had.`
    ] : [`No review of ${branch} is on record here. Run "countersign review", or give --pr.`], ...notes], replies: [] };
  } finally {
    await close();
  }
}
async function readPull(number, flags, { settings }, caller) {
  let { cwd, env } = caller, token = tokenIn(env), repo = await findRepository(flags.repo?.toString(), cwd, env), checkNames = flags.checkName === void 0 ? [] : [String(flags.checkName)], { readStoredReview } = await import("./stored-review-UGGIWMTJ.js"), review = await readStoredReview(repo, number, { env, token, bot: flags.bot?.toString(), checkNames }), { pull, baseSha, check, isRunning, replies } = review, { headSha, baseRef } = pull, read = storedResult(redacted(review.stored, caller), {
    head: { pull: number, baseRef, baseSha: baseSha ?? headSha, headSha, content: null, text: "" },
    isHead: (on) => on.headSha === headSha,
    base: { baseRef, baseSha },
    terms: settings.terms,
    now: Date.now()
  }), isWithheld = read.outcome !== null && passes(read.outcome) && check?.conclusion !== "success", outcome = isRunning || isWithheld ? null : read.outcome, notes = whyUndecided({ ...read, outcome }, review);
  return pull.open || notes.push(`This pull request is ${pull.merged ? "merged" : "closed"}.`), !replies && read.result.findings.length > 0 && notes.push(`The replies in threads could not be read.${token ? "" : " Set GITHUB_TOKEN or GH_TOKEN for them."}`), { ...read, outcome, pull: number, headSha, running: isRunning, notes, replies: replies ?? [] };
}
function whyUndecided(read, { pull, baseSha, check, isRunning }) {
  let { outcome, reviewed, published } = read;
  if (outcome !== null && outcome !== "failed" && outcome !== "retry") return [];
  let notes = [], head = shortSha(pull.headSha);
  if (isRunning ? notes.push(`A review of ${head} is still running. Try again in a minute.`) : check && check.conclusion !== "success" ? notes.push(`The check says "${check.title}": ${check.url}`) : !check && reviewed ? notes.push(`No review of ${head} has started.`) : check || notes.push(
    "No check holds a review of it. Either none has started, or its checks have expired, or they need --check-name or --bot to be found."
  ), reviewed && reviewed.headSha !== pull.headSha)
    notes.push(`These findings are of an older head, ${shortSha(reviewed.headSha)}.`);
  else if (reviewed && published && passes(published) && check?.conclusion === "success") {
    let why = reviewed.baseRef === pull.baseRef && (baseSha ?? reviewed.baseSha) === reviewed.baseSha ? "but that no longer holds" : `against ${reviewed.baseRef} at ${shortSha(reviewed.baseSha)}, which is no longer its base`;
    notes.push(`It passed earlier, ${why}. It needs another review.`);
  }
  return notes;
}

export {
  readFindings
};
