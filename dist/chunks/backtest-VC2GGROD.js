import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  showLive
} from "./chunk-S7FQZSQU.js";
import "./chunk-MF2VQCV7.js";
import {
  print,
  printJson,
  remark
} from "./chunk-247WROQX.js";
import {
  defaultBranch,
  runLocal
} from "./chunk-BFPA6DBZ.js";
import "./chunk-PUG33OM4.js";
import "./chunk-TNCE67SH.js";
import {
  readFlags
} from "./chunk-65SHMX73.js";
import {
  oneLine
} from "./chunk-VDKJNMT3.js";
import "./chunk-3DRIXEVL.js";
import "./chunk-XXC3POHV.js";
import "./chunk-AGXA55UX.js";
import {
  mergedChanges,
  openCheckout,
  resolveRef
} from "./chunk-YHQOYKZX.js";
import "./chunk-LSCMIJ34.js";
import "./chunk-D5IMDP4N.js";
import {
  cancellation,
  keepHeapSmall,
  redactorFor
} from "./chunk-OL6PFEFY.js";
import {
  invalid,
  pLimit,
  whole
} from "./chunk-PGO3VOPQ.js";
import "./chunk-GHE2AUR7.js";
import "./chunk-R4JC2F4G.js";
import {
  columns
} from "./chunk-VNYHKZXL.js";
import {
  duration,
  money,
  outOfTen,
  placeOf,
  severityCounts
} from "./chunk-M5LE6JHN.js";
import {
  isBlocker,
  mergedFindingSchema,
  outcomeSchema,
  passes,
  problemSchema,
  reviewerName,
  shaSchema,
  shortSha,
  totalCost
} from "./chunk-TIO3BX47.js";
import {
  formatJson,
  parseJson,
  readIfPresent,
  writeAtomic
} from "./chunk-S4BGRWPM.js";
import "./chunk-CEP3BSGJ.js";
import {
  Problem,
  messageOf
} from "./chunk-CVFOXYTB.js";
import "./chunk-XQ3V5ITV.js";
import "./chunk-GGAW7MT2.js";
import {
  digest,
  firstFew,
  plural
} from "./chunk-WPYT5YEP.js";
import {
  slotSchema
} from "./chunk-KMNFVOTQ.js";
import "./chunk-OYO2TR37.js";
import "./chunk-2GVMA3WW.js";
import "./chunk-WLBGBY5X.js";
import {
  array,
  int,
  literal,
  number,
  object,
  string
} from "./chunk-HXERDO4Y.js";
import "./chunk-JQ2PV76V.js";
import "./chunk-VNC5D2OH.js";
import "./chunk-GYRED4YA.js";
import "./chunk-E57M2TG5.js";
import "./chunk-72OP5BSC.js";
import "./chunk-BBTT2SSL.js";
import {
  require_node_fs
} from "./chunk-4OG4SEZ5.js";
import "./chunk-2GONZ7LA.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import "./chunk-ZBR3SXQV.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-25K3LOSS.js";

// stand-in:node:readline/promises
var require_promises = __commonJS({
  "stand-in:node:readline/promises"(exports, module) {
    module.exports = __require("node:readline/promises");
  }
});

// src/cli/backtest.ts
var import_promises = __toESM(require_promises(), 1);

// src/forge/local/backtest.ts
var import_node_fs = __toESM(require_node_fs(), 1), import_node_path = __toESM(require_node_path(), 1);

// src/git/reverts.ts
var REVERTED_COMMIT = /^\W*This reverts commit ([0-9a-f]{7,64})\b/gim, REVERTED_PULL = /^Reverts (?:[\w.-]+\/[\w.-]+)?#(\d+)/gim, REVERTED_TITLE = /^Revert:? "?(.+?)"?(?: \(#\d+\))?$/i, PULL_NUMBER = / \(#(\d+)\)$/;
async function findReverts(checkout, changes) {
  let revertedBy = /* @__PURE__ */ new Map(), reverts = /* @__PURE__ */ new Set(), earlier = [];
  for (let landed of await withCommits(checkout, changes)) {
    let targets = targetsOf(landed, earlier), undone = targets.filter((target) => !reverts.has(target));
    for (let { change } of undone)
      revertedBy.has(change.headSha) || revertedBy.set(change.headSha, landed.change.headSha);
    (targets.length > 0 ? undone.length > 0 : REVERTED_TITLE.test(landed.change.title)) && reverts.add(landed), earlier.push(landed);
  }
  return revertedBy;
}
function targetsOf({ change, messages }, earlier) {
  let shas = [...messages.matchAll(REVERTED_COMMIT)].map(([, sha = ""]) => sha.toLowerCase()), pulls = [...messages.matchAll(REVERTED_PULL)].map(([, number3]) => number3);
  if (shas.length + pulls.length > 0)
    return earlier.filter(
      (other) => shas.some((prefix) => other.shas.some((sha) => sha.startsWith(prefix))) || pulls.some((number3) => number3 === PULL_NUMBER.exec(other.change.title)?.[1])
    );
  let title = REVERTED_TITLE.exec(change.title)?.[1];
  if (title === void 0) return [];
  let named2 = earlier.findLast(
    ({ change: other }) => [other.title, other.title.replace(PULL_NUMBER, "")].includes(title)
  );
  return named2 ? [named2] : [];
}
async function withCommits(checkout, changes) {
  let [newest, oldest] = [changes[0], changes.at(-1)];
  if (!newest || !oldest) return [];
  let range = `${oldest.baseSha}..${newest.headSha}`, listed = await checkout.run(["rev-list", "--encoding=UTF-8", "--format=%P%n%B%x00", range, "--"]), unclaimed = /* @__PURE__ */ new Map();
  for (let record of listed.split(`\0
`).slice(0, -1)) {
    let [header = "", parents = "", ...message] = record.split(`
`);
    unclaimed.set(header.replace("commit ", ""), { parents: parents.split(" "), message: message.join(`
`) });
  }
  return changes.toReversed().map((change) => {
    let landed = { change, shas: [], messages: "" }, pending = [change.headSha];
    for (let sha of pending) {
      let commit = unclaimed.get(sha);
      commit && (unclaimed.delete(sha), landed.shas.push(sha), landed.messages += `${commit.message}
`, pending.push(...commit.parents));
    }
    return landed;
  });
}

// src/storage/backtest.ts
var changeSchema = object({
  baseSha: shaSchema,
  headSha: shaSchema,
  /** When it was merged. */
  date: string(),
  title: string(),
  /** The later change that reverted it. */
  revertedBy: shaSchema.nullable().default(null),
  /** The plan's: a fingerprint of all that the outcome is bound to. */
  key: string().nullable(),
  /** Null until it has been reviewed. */
  outcome: outcomeSchema.nullable(),
  score: int().nullable(),
  /** Whichever run paid it. Null when a price is unknown. */
  costUsd: number().nullable(),
  reviewers: array(
    object({
      slot: slotSchema,
      reviewer: string(),
      verdict: string().nullable(),
      rationale: string().nullable()
    })
  ),
  findings: array(mergedFindingSchema),
  problems: array(problemSchema)
}), backtestSchema = object({
  schema: literal(1),
  branch: string(),
  /** `undecided` counts the changes that have no verdict, yet or at all. */
  totals: object({
    passed: int(),
    blocked: int(),
    undecided: int(),
    costUsd: number().nullable(),
    /** Of those that passed and were blocked, the ones that a later change reverted. */
    reverted: object({ passed: int(), blocked: int() }).default({ passed: 0, blocked: 0 })
  }),
  /** Newest first. */
  changes: array(changeSchema)
});

// src/forge/local/backtest.ts
var HOPELESS = ["auth", "quota", "not-installed"], MAX_SEARCHED_CHANGES = 5e3;
async function planBacktest(options, caller) {
  let { flags } = options, { cwd, env, signal, warn = () => {
  } } = caller, { settings, config } = readFlags(flags, cwd);
  if (settings.fault) throw settings.fault;
  let checkout = await openCheckout(cwd, env), tip = options.branch ? await resolveRef(checkout, "--branch", options.branch) : await defaultBranch(checkout, "review with --branch"), { merged, reverts } = await pickChanges(checkout, tip, options, warn), { terms, reviewers, builder, crossCheck, language } = settings, chosen = [terms, reviewers, config?.text, builder, crossCheck, language];
  settings.inputs.instructions && chosen.push(settings.inputs.instructions);
  let choice = digest(chosen).slice(0, 8), dir = (0, import_node_path.join)(checkout.gitDir, "countersign", "backtest", choice), file = (0, import_node_path.join)(dir, options.reverted ? "reverted.json" : "backtest.json"), earlier = parseJson(readIfPresent(file) ?? "", backtestSchema)?.changes ?? [], recordDir = ({ headSha }, key) => (0, import_node_path.join)(dir, `${headSha.slice(0, 12)}-${key?.slice(0, 8)}`), review = (change, key, task) => {
    let { baseSha, headSha, title, description, branch } = change, replay = { dir: recordDir(change, key), title, branch, steeringSha: tip.sha };
    return runLocal({ ...flags, base: `${baseSha}..${headSha}`, goal: description }, { ...caller, replay }, task);
  }, redact = redactorFor(env), inTurn = pLimit(options.jobs), items = await inTurn.map(merged, async (change) => {
    let { runResult } = await review(change, null, "plan"), revertedBy = reverts.get(change.headSha) ?? null, blank = unreviewed({ ...change, title: redact(change.title) }, revertedBy);
    if (runResult.kind !== "planned")
      return { change, entry: runResult.kind === "result" ? reviewed(blank, runResult.result) : blank };
    let { plan } = runResult, entry = { ...blank, key: plan.key }, done = earlier.find((one) => one.headSha === entry.headSha && one.key === entry.key && isDecided(one));
    if (done) return { change, entry: { ...done, revertedBy } };
    let rest = (0, import_node_fs.existsSync)(recordDir(change, plan.key)) ? (await review(change, plan.key, "plan")).runResult : runResult;
    return { change, entry, plan: rest.kind === "planned" ? rest.plan : plan };
  }), [problem] = items.some(({ entry }) => entry.key) ? [] : items[0]?.entry.problems ?? [];
  if (problem) throw new Problem(problem.code, problem.message);
  let report = () => reportOf(tip.name, items), save = () => {
    try {
      writeAtomic(file, formatJson(report()));
    } catch (error) {
      warn(`The backtest is not remembered: ${messageOf(error)}. Make ${dir} writable.`);
    }
  };
  return {
    file,
    plans: items.flatMap(({ plan }) => plan ?? []),
    report,
    async run(onReviewed) {
      let isHopeless = !1;
      await inTurn.map(items, async (item) => {
        if (!item.plan || isHopeless || signal?.aborted) return;
        let { runResult } = await review(item.change, item.plan.key);
        if (runResult.kind !== "result") return;
        let entry = reviewed(item.entry, runResult.result);
        item.entry = signal?.aborted ? { ...item.entry, costUsd: entry.costUsd } : entry, isHopeless ||= runResult.result.reviewers.some(({ missing }) => HOPELESS.includes(missing?.cause ?? "")), save(), item.entry.outcome && onReviewed(item.entry);
      }), save();
    }
  };
}
async function pickChanges(checkout, tip, { count, reverted }, warn) {
  let history = await mergedChanges(checkout, tip.sha, reverted ? MAX_SEARCHED_CHANGES : count), more = reverted ? "--unshallow" : `--deepen=${count}`, deepen = checkout.shallow ? ` This clone is shallow: run "git fetch ${more}" for more.` : "";
  if (history.length === 0) throw invalid(`${tip.name} has only one commit, so there is no change to review.${deepen}`);
  let reverts = await findReverts(checkout, history);
  if (!reverted)
    return history.length < count && warn(`${tip.name} has only ${plural(history.length, "change")}.${deepen}`), { merged: history, reverts };
  let merged = history.filter(({ headSha }) => reverts.has(headSha)).slice(0, count), searched = `Of the last ${plural(history.length, "change")} on ${tip.name}`;
  if (merged.length === 0) throw invalid(`${searched}, no commit says that it reverts one.${deepen}`);
  return merged.length < count && warn(`${searched}, only ${merged.length} had a revert.${deepen}`), { merged, reverts };
}
function unreviewed({ baseSha, headSha, date, title }, revertedBy) {
  let nothing = { key: null, outcome: null, score: null, costUsd: 0, reviewers: [], findings: [], problems: [] };
  return { baseSha, headSha, date, title: title || shortSha(headSha), revertedBy, ...nothing };
}
function reviewed(change, result) {
  let { outcome, score, findings, problems } = result, reviewers = result.reviewers.map((one) => {
    let { slot, verdict, rationale } = one;
    return { slot, reviewer: reviewerName(one), verdict, rationale };
  }), costUsd = reviewers.length === 0 ? 0 : result.totalCostUsd;
  return { ...change, outcome, score, costUsd, reviewers, findings, problems };
}
function isDecided({ outcome }) {
  return outcome !== null && (outcome === "rejected" || passes(outcome));
}
function reportOf(branch, items) {
  let changes = items.map(({ entry }) => entry), decided = changes.filter(isDecided), costUsd = changes.every((one) => one.costUsd !== null || !isDecided(one)) ? totalCost(changes.map((one) => one.costUsd ?? 0)) ?? 0 : null, reverted = countOutcomes(decided.filter(({ revertedBy }) => revertedBy)), totals = { ...countOutcomes(decided), undecided: changes.length - decided.length, costUsd, reverted };
  return { schema: 1, branch, totals, changes };
}
function countOutcomes(decided) {
  let blocked = decided.filter(({ outcome }) => outcome === "rejected").length;
  return { passed: decided.length - blocked, blocked };
}

// src/cli/backtest.ts
var MAX_CHANGES = 500, BAR_WIDTH = 20;
async function backtestCommand(count = "10", { json, yes, jobs, branch, reverted, ...flags }) {
  let options = {
    count: number2("The count of changes", count, MAX_CHANGES),
    jobs: number2("--jobs", String(jobs), 16),
    branch: branch?.toString().trim(),
    reverted: !!reverted,
    flags
  };
  keepHeapSmall();
  let signal = cancellation(), live = showLive(() => ["Estimating the cost"]), caller = { cwd: process.cwd(), env: process.env, signal, warn: (text) => live.say(text) }, backtest = await planBacktest(options, caller).finally(live.stop), { plans } = backtest;
  if (plans.length > 0 && !signal.aborted && remark(estimateView(plans, backtest.report())), signal.aborted || plans.length > 0 && !yes && !await isAgreed(signal))
    return remark("Nothing was spent."), 2;
  let since = Date.now(), done = 0;
  live = showLive(() => {
    let bar = "\u2588".repeat(Math.floor(BAR_WIDTH * done / plans.length)).padEnd(BAR_WIDTH, "\u2591"), { blocked, costUsd } = backtest.report().totals, facts = [
      `${done}/${plans.length}`,
      `${blocked} blocked`,
      costUsd && money(costUsd),
      duration(Date.now() - since)
    ];
    return plans.length > 0 ? [`${bar} ${facts.filter(Boolean).join(" \xB7 ")}`] : [];
  });
  let announce = (change) => {
    done++, live.say(`[${done}/${plans.length}] ${named(change)}: ${outcomeWords(change)}`);
  };
  await backtest.run(announce).finally(live.stop);
  let report = backtest.report();
  json ? printJson(report) : print(`${plans.length > 0 ? `
` : ""}${reportView(report)}

JSON: ${backtest.file}`);
  let left = report.changes.filter((change) => !isDecided(change));
  if (left.length === 0) return 0;
  let hasFailed = left.some(({ outcome }) => outcome === "failed"), next = hasFailed ? "Fix the cause, and run" : "Run";
  return remark(`No verdict on ${plural(left.length, "change")}. ${next} the same command again: the rest is kept.`), hasFailed ? 2 : 3;
}
function number2(what, text, most) {
  try {
    return whole(1, most)(text.trim());
  } catch (error) {
    throw invalid(`${what}: ${messageOf(error)}`);
  }
}
async function isAgreed(signal) {
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    throw invalid("Nothing was spent, since there is no terminal to ask in. Add --yes to go ahead.");
  let prompt = (0, import_promises.createInterface)({ input: process.stdin, output: process.stderr, terminal: !1 }), closed = new Promise((resolve) => prompt.once("close", () => resolve(""))), answer = await Promise.race([prompt.question("Go ahead? [y/N] ", { signal }).catch(() => ""), closed]);
  return prompt.close(), /^y(es)?$/i.test(answer.trim());
}
function estimateView(plans, { branch, changes }) {
  let estimates = plans.filter(({ files }) => files.changed > files.excluded.count).flatMap(({ estimate }) => estimate ?? []), sum = (field) => estimates.reduce((total, one) => total + (one[field] ?? 0), 0), cost = estimates.some(({ costUsd }) => costUsd === null) ? "cost unknown" : money(sum("costUsd")), kept = changes.filter(isDecided).length;
  return columns([
    [
      "To review",
      `${plural(plans.length, "change")} of ${branch}${kept > 0 ? `; ${kept} more from an earlier run` : ""}`
    ],
    ["Reviewers", firstFew([...new Set(plans.flatMap(({ reviewers }) => reviewers.map(reviewerName)))])],
    ["Estimate", `${plural(sum("sessions"), "session")}, about ${plural(sum("inputTokens"), "input token")}, ${cost}`],
    ["", "A cross-check is extra. --max-cost limits each reviewer on each change."]
  ]).join(`
`);
}
function named({ headSha, title }) {
  return `${shortSha(headSha)} ${oneLine(title, 72)}`;
}
function outcomeWords(change) {
  return change.outcome === null ? "not reviewed" : isDecided(change) ? change.outcome === "rejected" ? "blocked" : change.outcome === "skipped" ? "skipped" : "passed" : "no verdict";
}
function reportView({ branch, totals, changes }) {
  let decided = totals.blocked + totals.passed, each = totals.costUsd && decided > 1 ? `, ${money(totals.costUsd / decided)} for each` : "", headline = `${totals.blocked} of ${plural(decided, "reviewed change")} on ${branch} would have been blocked.`, rows = changes.map((change) => [
    shortSha(change.headSha),
    change.date.slice(0, 10),
    outcomeWords(change),
    change.revertedBy ? `reverted by ${shortSha(change.revertedBy)}` : "",
    outOfTen(change.score),
    change.costUsd === 0 || change.costUsd === null && !isDecided(change) ? "" : money(change.costUsd),
    severityCounts(change.findings),
    oneLine(change.title, 72)
  ]);
  return [
    ...leadLine(totals, changes),
    columns(rows).join(`
`),
    ...changes.flatMap((change) => {
      let why = reasons(change);
      return why.length > 0 ? [`${named(change)}: ${outcomeWords(change)}`, ...why].join(`
  `) : [];
    }),
    totals.costUsd === 0 ? headline : `${headline} Cost: ${money(totals.costUsd)}${each}.`
  ].join(`

`);
}
function leadLine({ passed, blocked, reverted }, changes) {
  let revertedCount = reverted.passed + reverted.blocked, others = passed + blocked - revertedCount;
  if (revertedCount > 0) {
    let rest = others > 0 ? `, and of the ${plural(others, "other")} ${blocked - reverted.blocked}` : "";
    return [`Of the ${plural(revertedCount, "reverted change")} it would have blocked ${reverted.blocked}${rest}.`];
  }
  if (others === 0) return [];
  let hint = changes.some(({ revertedBy }) => revertedBy) ? "" : " To try it on some that were, add --reverted.";
  return [`Of ${plural(others, "change")} that nobody reverted it would have blocked ${blocked}.${hint}`];
}
function reasons({ outcome, findings, reviewers, problems }) {
  let blockers = findings.filter(isBlocker).flatMap((finding) => {
    let by = [.../* @__PURE__ */ new Set([...finding.raisedBy, ...finding.confirmedBy])].sort().join(" and ");
    return [oneLine(`${placeOf(finding)} ${finding.title} (${by})`, 300), `  ${oneLine(finding.body)}`];
  }), said = reviewers.filter(({ verdict }) => outcome === "rejected" && verdict === "request-changes").map(({ slot, rationale }) => `Reviewer ${slot}: ${oneLine(rationale ?? "requests changes")}`);
  return [...blockers.length > 0 ? blockers : said, ...problems.map(({ message }) => oneLine(message))];
}
export {
  backtestCommand
};
