import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  AGENTS,
  CROSS_CHECK,
  RECONSIDER,
  SEVERITIES,
  abbreviatedSha,
  absentResult,
  appliedRulesOf,
  approves,
  asCandidate,
  bySeverity,
  citedBy,
  contentKey,
  countedCosts,
  decisive,
  eventSchema,
  evidenceSchema,
  examinationSchema,
  excerptSchema,
  findingSchema,
  idIn,
  indexBy,
  isAgreed,
  isBelowMinScore,
  isBlocker,
  isBuilderSession,
  isBuilderVendor,
  isFinished,
  isLive,
  isLiveBlocker,
  isWhole,
  mayBeContent,
  modelIdentity,
  ofKind,
  outcomeSchema,
  overrideSchema,
  passes,
  placedSightings,
  printable2 as printable,
  recency,
  rejects,
  rejectsByScore,
  restsOn,
  reviewerName,
  reviewerResultSchema,
  sameCode,
  sameContent,
  seenUnfixedOn,
  setAsideIn,
  shaSchema,
  shortSha,
  siteOf,
  sitesOf,
  subjectSchema,
  totalCost,
  trackFindings,
  union,
  vendorOf,
  withoutBuilder,
  wordingsOf
} from "./chunk-TIO3BX47.js";
import {
  parseJson
} from "./chunk-S4BGRWPM.js";
import {
  missing
} from "./chunk-CVFOXYTB.js";
import {
  clip,
  digest,
  firstFew,
  plural,
  withCommas
} from "./chunk-WPYT5YEP.js";
import {
  LEVELS,
  SLOTS,
  STAGES,
  forBoth,
  isScored,
  reaches,
  sessionStages,
  slotSchema
} from "./chunk-KMNFVOTQ.js";
import {
  blankCredentials
} from "./chunk-2GVMA3WW.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  record,
  safeParse,
  string,
  unknown
} from "./chunk-HXERDO4Y.js";
import {
  require_node_zlib
} from "./chunk-VNC5D2OH.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/report/wording.ts
var OUTCOMES = {
  accepted: "Approved by both reviewers",
  rejected: "Changes requested",
  retry: "Review incomplete",
  failed: "Review failed",
  skipped: "Review skipped",
  overridden: "Overridden by a maintainer"
};
function hasProblem({ problems }, wanted) {
  return problems.some(({ code: code2 }) => code2 === wanted);
}
function headline(result, gate) {
  let { outcome, score, review_score_missing } = result, scored = review_score_missing ? ["no Review Score"] : [], words = [OUTCOMES[outcome], ...score === null ? scored : [`Review Score ${score}/10`]], waiting = hasProblem(result, "draft") ? "Waiting until the draft is ready" : "Waiting for a label";
  return [...isWaiting(result) ? [waiting] : words, ...gate === "advisory" ? ["advisory"] : []].join(" \xB7 ");
}
function isWaiting(result) {
  let waits = hasProblem(result, "draft") || hasProblem(result, "no-label");
  return result.outcome !== "rejected" && !result.passed && waits;
}
function sinceWords({ sinceLastReview: since }) {
  if (since)
    return since.fixed + since.open + since.new === 0 ? `No new findings since ${shortSha(since.headSha)}` : `${since.fixed} fixed, ${since.open} open, ${since.new} new, since ${shortSha(since.headSha)}`;
}
function inheritanceLines({ findings, closedFindings, headSha }, format = (number2) => `#${number2}`) {
  let justEnded = closedFindings.filter(({ rulings }) => rulings.at(-1)?.headSha === headSha), inView = [...findings, ...justEnded], lines = [], restored = inView.filter((finding) => finding.restored).length;
  restored > 0 && lines.push(
    `Earlier checks of this pull request are gone, and their approvals, rulings and dismissals have expired. Its comments have brought back ${plural(restored, "blocker")}.`
  );
  let taken = inView.flatMap(({ takenFrom }) => takenFrom ?? []);
  if (taken.length > 0) {
    let pulls = firstFew([...new Set(taken)].map((number2) => format(number2)));
    lines.push(`This pull request has taken over ${plural(taken.length, "blocker")} from ${pulls}.`);
  }
  return lines;
}
function originLines({ reviewers, override }) {
  let lines = (shaOf, say) => {
    let known = reviewers.flatMap((one) => shaOf(one) ? [{ slot: one.slot, sha: shortSha(shaOf(one) ?? "") }] : []), [a, b] = known;
    return a && a.sha === b?.sha ? [say(a.sha)] : known.map(({ sha, slot }) => say(sha, slot));
  };
  return {
    carried: override?.carriedFrom ? [`The override is carried over from ${shortSha(override.carriedFrom)}, which makes the same change.`] : lines(
      ({ carriedFrom }) => carriedFrom,
      (sha, slot) => `${slot ? `Reviewer ${slot}'s verdict is` : "Both verdicts are"} carried over from ${sha}, which makes the same change.`
    ),
    followUps: lines(
      ({ since, carriedFrom, verdict }) => carriedFrom || !verdict ? null : since,
      (sha, slot) => `This was a follow-up: ${slot ? `reviewer ${slot}` : "both reviewers"} read what changed since ${sha}, and judged the whole.`
    )
  };
}
function costWords(result, whole) {
  let { reviewers, examinations, costUsd, runCostUsd, totalCostUsd } = result, isFree = reviewers.every(({ reused, carriedFrom, model }) => reused || carriedFrom || model === null), run = runCostUsd ? money(runCostUsd) : isFree ? "nothing" : "unknown", isPartial = reviewers.some((one) => one.costUsd === null && one.verdict !== null), amounts = totalCostUsd ? `${run} for this run, ${money(totalCostUsd)} for ${whole}` : costUsd && money(costUsd), usages = [...reviewers, ...examinations].flatMap(
    ({ sessions }) => sessions.flatMap(({ usage }) => usage ?? [])
  ), sum = (field) => usages.reduce((total, usage) => total + usage[field], 0), read = sum("inputTokens") + sum("cacheReadTokens") + sum("cacheWriteTokens"), cached = withCommas(sum("cacheReadTokens"));
  return [
    amounts && `${isPartial ? "Known cost" : "Cost"}: ${amounts}.`,
    read > 0 && `The review read ${plural(read, "token")} (${cached} cached) and wrote ${withCommas(sum("outputTokens"))}.`
  ].filter(Boolean).join(" ") || void 0;
}
function verdictWords({ verdict, missing: missing2 }) {
  return verdict === null ? `no verdict (${missing2?.cause})` : verdict === "approve" ? "approves" : "requests changes";
}
function outOfTen(score) {
  return score === null ? "\u2013" : `${score}/10`;
}
function money(usd) {
  return usd === null ? "unknown" : usd < 5e-3 ? "under $0.01" : `$${usd.toFixed(2)}`;
}
function duration(ms) {
  let seconds = Math.round(ms / 1e3);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}
function placeOf({ path, line, endLine, side }) {
  return path === null || line === null ? path ?? "" : `${path}:${line}${endLine ? `-${endLine}` : ""}${side === "base" ? " (base)" : ""}`;
}
function severityCounts(findings) {
  return SEVERITIES.flatMap((severity) => {
    let count = findings.filter((finding) => finding.severity === severity).length;
    return count === 0 ? [] : [plural(count, severity)];
  }).join(", ");
}
function builderWords({ kind, agents }) {
  return kind !== "agents" ? kind : agents.map(({ name, vendor, evidence }) => `${name} (${vendor ?? "vendor unknown"}; ${evidence})`).join(", ");
}
function caveats({ plan, reviewers }) {
  if (!plan) return [];
  let seats = reviewers.length > 0 ? reviewers : plan.reviewers;
  return [
    ...plan.builderVendorOnly ? [
      "No vendor but the builder's is configured, so fresh sessions of it review. For an independent review, the pool needs another vendor's model and its key."
    ] : [],
    ...oneVendor(plan),
    ...seats.filter(({ confined }) => !confined).map(({ slot }) => `Reviewer ${slot} is unconfined: it can reach the machine's files and network.`),
    ...reviewers.flatMap(standIn),
    ...reviewers.flatMap(cutShort),
    ...plan.notes
  ];
}
function oneVendor({ reviewers: [a, b], pool, inputs, builderVendorOnly }) {
  let own = pool.find(({ configured, vendor }) => configured && isBuilderVendor(inputs.builder, vendor));
  return !own || builderVendorOnly || a.vendor !== b.vendor ? [] : [
    `Both reviewers come from ${a.vendor}, since ${own.vendor} built this change and may not review it. A third vendor's key restores two vendors.`
  ];
}
function standIn({ slot, pairings, requested }) {
  let [first] = pairings;
  return !first?.missing || reviewerName(first) === requested ? [] : [
    `Reviewer ${slot} is a fallback: ${reviewerName(first)} gave no verdict (${first.missing.cause}). The reason: ${first.missing.reason}.`
  ];
}
function cutShort({ slot, verdict, parts }) {
  let part = parts.find((one) => !isFinished(one));
  if (!verdict || !part) return [];
  let cause = part.missing?.cause ?? part.failure ?? "no closing reply";
  return [`Reviewer ${slot} did not finish (${cause}), so it may have more findings.`];
}
var UNSHOWN_FILES = {
  excluded: "Excluded",
  binary: "Binary, unread",
  generated: "Lockfiles and generated, readable but not shown",
  digested: "Shown as a digest"
};
function unshownLines({ files }, format = String) {
  return Object.entries(UNSHOWN_FILES).flatMap(([kind, title]) => {
    let { count, paths } = files[kind];
    return count === 0 ? [] : [`${title}: ${firstFew(paths.map(format), count)}`];
  });
}
function guidelineLines({ guidelines: { used, cut } }, format = String) {
  return [
    ...used.length > 0 ? [`Guidelines: ${firstFew(used.map(format))}`] : [],
    ...cut.length > 0 ? [`Guidelines cut for size: ${firstFew(cut.map(format))}`] : []
  ];
}
function ruleLines(plan, format = String) {
  let { policy } = plan;
  if (!policy?.path) return [];
  let rules = appliedRulesOf(plan), lines = rules.slice(0, MAX_RULES_SHOWN).map(({ index, kind, globs }) => `Policy: rules.${index} applies (${kind} ${firstFew(globs.map((glob) => format(clip(glob, 100))))})`), more = rules.length - lines.length;
  return more > 0 && lines.push(`Policy: ${plural(more, "more rule")}, listed in result.json`), lines.length > 0 ? lines : [`Policy: no rule of ${format(policy.path)} applies`];
}
var MAX_RULES_SHOWN = 5, MAX_REASONS = 4, BYTES_EACH = { alone: 2e3, among: 1e3 };
function reasonsOf({ slot, verdict, rationale, parts, findings }) {
  let leadsIn = (stage) => verdict === "request-changes" && !findings.some((finding) => isBlocker(finding) && (!stage || (finding.stage ?? stage) === stage)), rejecting = parts.length > 1 ? parts.filter((part) => part.verdict === "request-changes") : [], by = `Reviewer ${slot}`;
  if (rejecting.length === 0)
    return rationale ? [{ by, text: rationale, maxBytes: BYTES_EACH.alone, leads: leadsIn() }] : [];
  let isStaged = new Set(parts.map(({ stage }) => stage)).size > 1, reasons = rejecting.flatMap(
    ({ stage, rationale: text }) => text ? [{ by: isStaged ? `${by}, ${stage} stage` : by, text, maxBytes: BYTES_EACH.among, leads: leadsIn(stage) }] : []
  );
  return [...new Map(reasons.map((reason) => [reason.by + reason.text, reason])).values()].toSorted((a, b) => Number(b.leads) - Number(a.leads)).slice(0, MAX_REASONS);
}
function poolRows(pool, stages, seats) {
  return pool.map((member) => {
    let name = reviewerName(member), roles = seats.flatMap((seat) => reviewerName(seat) === name ? [`reviewer ${seat.slot}`] : seat.fallbacks.some((fallback) => reviewerName(fallback) === name) ? [`fallback for ${seat.slot}`] : []), base = { name, vendor: member.vendor || "\u2013" };
    return member.excluded !== null ? { ...base, mark: "\u2717", stages: "\u2013", role: member.excluded } : { ...base, mark: "\u2713", stages: stages.join(", "), role: roles.join(", ") || "eligible" };
  });
}
function historyLine(rows) {
  if (rows.length === 0) return "No pairings to date.";
  let sum = (list, field) => list.reduce((total, row) => total + row[field], 0), byAgent = [...new Set(rows.map(({ agent }) => agent))].sort().map(
    (agent) => `${agent} ${sum(
      rows.filter((row) => row.agent === agent),
      "pairings"
    )}`
  ), cost = money(totalCost(rows.map(({ costUsd }) => costUsd)));
  return `Pairings to date: ${sum(rows, "pairings")} (${byAgent.join(", ")}) \xB7 total cost: ${cost} \xB7 findings: ${sum(rows, "findings")}`;
}

// src/report/escape.ts
var ZERO_WIDTH_SPACE = "\u200B";
function code(text) {
  return cellSpan(printable(text).replace(/[\n\t]/g, " "));
}
function fenced(text, language = "") {
  let content = withoutComments(blankCredentials(text)).replace(/`{249}(?=`)/g, `$&${ZERO_WIDTH_SPACE}`), fence = "`".repeat(Math.max(2, longestRun(content)) + 1);
  return `${fence}${language.replace(/[^\w+#.-]/g, "")}
${content}${content === "" ? "" : `
`}${fence}`;
}
function span(text) {
  if (text === "") return "";
  let content = withoutComments(text).replace(/`{79}(?=`)/g, `$&${ZERO_WIDTH_SPACE}`), ticks = "`".repeat(longestRun(content) + 1), pad = /^`|`$/.test(content) || content.startsWith(" ") && content.endsWith(" ") && /[^ ]/.test(content) ? " " : "";
  return `${ticks}${pad}${content}${pad}${ticks}`;
}
function cellSpan(text) {
  return text.replaceAll("]:", `]${ZERO_WIDTH_SPACE}:`).split("|").map(span).join("\\|");
}
function withoutComments(text) {
  return text.replaceAll("<!--", `<${ZERO_WIDTH_SPACE}!--`);
}
function longestRun(text) {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
var REFERENCE = /@(?=\S)|#(?=\d)|GH-(?=\d)/gi, INDEX = /(?<=[\w\]])\[[a-z\d ,.'"+-]{0,40}\](?!\()/, ANYWHERE = [
  /[`[\]]/,
  /\\(?=[!-~]|$)(?![a-z\d])/,
  /<(?=[a-z/!?]|$)/,
  /&(?=#?\w{1,32};)/,
  /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
  /(?<! )~|~(?=~|$)/
], IN_PHRASE = syntax([...ANYWHERE, /\|/, /(?<! )\*|\*(?! )/]), IN_PARAGRAPH = syntax([...ANYWHERE, /(?<=[^\s*("]\*?)\*(?=\*?[\w/])|(?<=\/\*?)\*/]), ENTITIES = { "<": "&lt;", "&": "&amp;" };
function escapePhrase(line) {
  return escapeLine(line, IN_PHRASE, cellSpan).replace(/(?<= )#+$|^\^/, "\\$&");
}
function escapeParagraphLine(line) {
  return escapeLine(line, IN_PARAGRAPH, span);
}
function escapeLine(line, special, asCode) {
  let segments = segmentsOf(line).map(({ text, isCode }) => isCode ? asCode(text) : escapeProse(text, special));
  return escapeBlockStart(segments.join("").trim());
}
function escapeProse(text, special) {
  return text.replace(REFERENCE, `$&${ZERO_WIDTH_SPACE}`).replace(special, (match, index) => index ?? ENTITIES[match] ?? `\\${match}`);
}
function escapeBlockStart(line) {
  return /^(?:#{1,6}(?: |$)|>|[-+*](?: |$))/.test(line) || /^[-=:|* ]+$/.test(line) ? `\\${line}` : line.replace(/^(\d{1,9})([.)](?: |$))/, "$1\\$2");
}
function syntax(patterns) {
  return new RegExp([`(${INDEX.source})`, ...patterns.map(({ source }) => source)].join("|"), "giu");
}
var ADDRESS = /[a-z]{0,32}:\/\/|www\./i, EMAIL = /[^("'*]@./, MATH = /[^("']\$|\$(?![a-z\d])/i;
function segmentsOf(line) {
  let segments = [], add = (text, isCode) => {
    let last = segments.at(-1);
    last?.isCode === isCode ? last.text += text : text !== "" && segments.push({ text, isCode });
  };
  for (let { text, isCode } of writtenSpans(line)) {
    let parts = isCode ? [{ text, isCode }] : text.split(/([!-~]+)/).flatMap(literalIn);
    for (let part of parts) add(part.text, part.isCode);
  }
  return segments;
}
function literalIn(word) {
  let address = word.search(ADDRESS), start = MATH.test(word) || EMAIL.test(word) || address > 0 && word[address - 1] === "$" ? word.search(/[^("']/) : address;
  if (start === -1) return [{ text: word, isCode: !1 }];
  let closers = word.includes("(", start) ? `.,;:!?"'*>` : `.,;:!?"'*>)`, end = word.length;
  for (; closers.includes(word.charAt(end - 1)) && end > start + 1; ) end--;
  return [
    { text: word.slice(0, start), isCode: !1 },
    { text: word.slice(start, end), isCode: !0 },
    { text: word.slice(end), isCode: !1 }
  ].filter(({ text }) => text !== "");
}
function writtenSpans(line) {
  let parts = line.split(/(`+)/), lastAt = new Map(parts.map((part, index) => [part, index])), segments = [];
  for (let index = 0; index < parts.length; index++) {
    let part = parts[index] ?? "";
    if (!part.startsWith("`") || lastAt.get(part) === index) {
      segments.push({ text: part, isCode: !1 });
      continue;
    }
    let close = parts.indexOf(part, index + 1), text = parts.slice(index + 1, close).join(""), isPadded = text.startsWith(" ") && text.endsWith(" ");
    text.trim() === "" ? segments.push({ text: " ", isCode: !1 }) : segments.push({ text: isPadded ? text.slice(1, -1) : text, isCode: !0 }), index = close;
  }
  return segments.filter(({ text }) => text !== "");
}

// src/report/next.ts
var USUAL_CHECK_NAMES = ["Countersign", "Countersign (advisory)"], OTHER_MODEL = "name another model in the reviewers setting", FIXES = {
  timeout: "raise timeout if this happens again",
  "rate-limit": null,
  network: null,
  "provider-error": null,
  cancelled: null,
  "no-result": null,
  "none-available": null,
  "unruled-finding": `${OTHER_MODEL} if this happens again`,
  auth: "check that its key is set, valid and allowed to use this model",
  quota: "add credit to its provider's account, or set another provider's key",
  "not-installed": "fix its installation as the reason says, or name another agent in the reviewers setting",
  crash: `read its transcript in the results folder, or ${OTHER_MODEL}`,
  truncated: OTHER_MODEL,
  budget: "raise max-cost",
  "too-large": "shorten the guidelines, choose a model with a larger context window, or set the model's true context_tokens in the binding",
  "incomplete-coverage": `exclude what needs no review, or ${OTHER_MODEL}`,
  "no-score-content": `${OTHER_MODEL} if this happens again`,
  "rejected-score-like": `${OTHER_MODEL} if this happens again`,
  "not-independent": "name two different models in the reviewers setting by their exact ids, neither of them the builder's",
  "safety-refusal": `${OTHER_MODEL}, or exclude the files that its provider refuses to read`,
  "prompt-cut": "raise the context size of its model's server, and give the same as context_tokens in the binding",
  "tool-loop": `${OTHER_MODEL}, or raise max-tool-calls if its transcript shows useful work`
}, FIXES_WHEN_LARGE = {
  truncated: `split the change, or ${OTHER_MODEL}`,
  budget: "raise max-cost, or split the change",
  "too-large": "split the change, exclude large files, or set the model's context_tokens in the binding",
  "incomplete-coverage": "split the change, or exclude what needs no review"
}, LARGE = { files: 10, promptTokens: 2e4 }, WITHOUT_SECRETS = {
  fork: "GitHub gives no secrets to a run for a fork's pull request, so it has no model key.",
  dependabot: "GitHub gives a Dependabot run only Dependabot secrets. Add the model keys there too, or add dependabot[bot] to skip-authors, which holds while every commit is verifiably its own."
}, RERUN_LIMITS = {
  planned: 'Only "Re-run all jobs" chooses the reviewers anew.',
  apart: "A re-run reads the base branch as it was, so after a fix there, edit the pull request or push."
}, KEY_BY_MODEL = "give its job a valid key for this model: the builder's vendor may not review, so another vendor has this slot. To keep one key in each job, choose the key by the plan's model, as Countersign's examples/matrix-own-keys.yml does", MARK_READY = "Mark the pull request as ready for review. That starts a run if the workflow lists ready_for_review among its types.", ADD_LABEL = "A maintainer can add the label. That starts a run if the workflow lists labeled among its types.", PASS_KEY = "Store a model key as a repository secret, and pass it in the step's env. A secret that is misspelt or not set arrives empty.";
function nextSteps(result, context) {
  if (result.passed) return [];
  if (context.workflow?.ended) return afterTheEnd(result, context.workflow.ended);
  let advisory = context.gate === "advisory" ? ["This review is advisory: it does not block the merge."] : [];
  return [...stepsFor(result, context), ...advisory];
}
function afterTheEnd({ outcome, findings, baseSha, headSha }, ended) {
  if (ended === "closed") return ["Nothing, while this pull request is closed. Reopen it to go on with the review."];
  if (outcome === "rejected" || findings.some(isBlocker))
    return [`This change is already merged. ${findings.some(isBlocker) ? "Fix the blockers" : "Address the reviewers' reasons"} in a new pull request, or revert it.`];
  let steps = ["This change was merged without a finished review."];
  return baseSha && headSha && steps.push(
    `To review it in a clone, run: countersign review --base ${shortSha(baseSha)} --head ${shortSha(headSha)}`
  ), steps;
}
function stepsFor(result, context) {
  let { outcome, problems, findings } = result, { workflow } = context, now = workflow?.commands ? " For a review of the draft, comment /countersign review." : "", ready = hasProblem(result, "draft") ? [`${MARK_READY}${now}`] : [];
  if (hasProblem(result, "no-label") && ready.push(ADD_LABEL), isWaiting(result)) return ready;
  if (hasProblem(result, "record")) return ["Do as the message above says. Nothing passes until then."];
  let fixes = reviewerFixes(result);
  if (workflow && problems.some(({ lacksKey }) => lacksKey) && fixes.push(PASS_KEY), outcome === "rejected") return [...afterRejection(result, context), ...fixes, ...ready];
  let open = findings.filter(isBlocker).length, awaited = `${plural(open, "open blocker")} ${open === 1 ? "awaits its reviewer's" : "await their reviewers'"} ruling.`;
  if (workflow?.revokedBy) return [awaited, ...afterRevocation(workflow.revokedBy, workflow.commands)];
  let rerunning = again(result, context, fixes.length > 0), steps = outcome === "retry" ? [rerunning, ...fixes] : [...fixes, rerunning];
  return [...open > 0 ? [awaited] : [], ...secretsAdvice(problems, context) ?? steps];
}
function afterRevocation(earlierSha, commands) {
  let comment = commands ? "comment /countersign review, " : "";
  return [
    `The review of ${shortSha(earlierSha)} found that after this commit's review had begun.`,
    `Unless a review of this commit is still running, ${comment}push, or use "Re-run all jobs" on this commit's own run.`
  ];
}
function reviewerFixes(result) {
  let fixes = result.reviewers.flatMap((reviewer) => {
    let { slot, agent, missing: missing2 } = reviewer;
    if (!missing2 || agent === null && missing2.cause === "not-independent") return [];
    if (lacksStandInKey(result, reviewer)) return [{ slot, fix: KEY_BY_MODEL }];
    let fix = isLarge(result, reviewer) && FIXES_WHEN_LARGE[missing2.cause] || FIXES[missing2.cause];
    return fix ? [{ slot, fix }] : [];
  }), [first, second] = fixes;
  return first && first.fix === second?.fix ? [`For both reviewers, ${first.fix}.`] : fixes.map(({ slot, fix }) => `For reviewer ${slot}, ${fix}.`);
}
function lacksStandInKey({ plan }, { missing: missing2, slot }) {
  if (missing2?.cause !== "auth" || !plan?.inputs.separateKeys || plan.builderVendorOnly) return !1;
  let usual = plan.pool[slot === "a" ? 0 : 1], seated = plan.reviewers[slot === "a" ? 0 : 1];
  return plan.pool.slice(0, 2).some(({ vendor }) => isBuilderVendor(plan.inputs.builder, vendor)) && usual?.vendor !== seated.vendor;
}
function isLarge({ plan }, { parts }) {
  let { floorTokens = 0, sessions = 0 } = plan?.estimate ?? {};
  return (plan?.files.changed ?? 0) > LARGE.files || floorTokens > sessions * LARGE.promptTokens || parts.length > new Set(parts.map(({ stage }) => stage)).size;
}
function secretsAdvice(problems, { workflow }) {
  let keyless = problems.some(
    ({ code: code2, lacksKey }) => lacksKey || ["none-available", "not-independent", "auth"].includes(code2)
  );
  if (!workflow?.withoutSecrets || !keyless) return;
  let route = workflow.commands ? "A maintainer can review it now by commenting /countersign review." : "A maintainer can review it by commenting /countersign review, once the workflow has commands: true and listens for issue_comment.";
  return [WITHOUT_SECRETS[workflow.withoutSecrets], route];
}
function afterRejection(result, context) {
  let { findings, reviewers, plan, examinations } = result, { workflow } = context, blockers = findings.filter(isBlocker), rejecting = reviewers.filter(({ verdict }) => verdict === "request-changes");
  if (blockers.length === 0 && rejecting.length > 0 && rejecting.every((one) => restsOn(one).length > 0)) {
    let who = rejecting.length > 1 ? "each reviewer" : `reviewer ${rejecting[0]?.slot}`, cause = examinations.findLast(({ during }) => during === RECONSIDER)?.missing?.cause, fix = cause && FIXES[cause];
    return [
      `The blockers have ended, but ${who} has yet to give a new verdict${cause ? `, since its session failed (${cause})` : ""}. To ask for it, ${rerun(context)}.`,
      ...fix ? [`For that reviewer, ${fix}.`] : []
    ];
  }
  let low = reviewers.some(({ score }) => score !== null && score < (plan?.terms.minScore ?? 0)), unexplained = reviewers.flatMap(reasonsOf).some(({ leads }) => leads), address = `Address the ${unexplained ? "reviewers' reasons" : "findings"}${low ? ` (each score must reach ${plan?.terms.minScore})` : ""}`, what = blockers.length > 0 ? `Fix the blockers${unexplained ? ", address the reviewers' reasons," : ""}` : address, ways = ["changed code"];
  (blockers.length > 0 || findings.some(({ costsScore }) => costsScore)) && (!workflow || workflow.commands) && ways.push("a dispute", "a dismissal"), workflow?.commands && ways.push("an override");
  let only = `only ${ways.join(", ").replace(/, (?=[^,]*$)/, " or ")} gets past it`, kept = blockers.some(unfinishedExaminations(result, context)) ? `An examination did not finish: to finish it, ${rerun(context)}. Beyond that, ${only}.` : `${workflow ? "A re-run or an empty commit" : "The same content"} keeps the rejection: ${only}.`, isUnexamined = workflow?.matrix && context.crossCheck !== "off" && examinations.length === 0, isNewAndLone = (one) => one.status === "new" && !isAgreed(one);
  return [
    workflow ? `${what} and push.` : `${what}, then review again.`,
    ...workflow?.fresh ? [] : [kept],
    ...blockers.some(({ path }) => path === null) && workflow ? ["A blocker about the title or the description is ruled on again once you edit that text."] : [],
    ...isUnexamined && blockers.some(isNewAndLone) && reviewers.every(({ verdict }) => verdict) ? ["To have the other reviewer examine a blocker that only one raised, add a job with mode: cross-check."] : []
  ];
}
function unfinishedExaminations({ examinations }, context) {
  let failed = examinations.filter(({ during, missing: missing2 }) => missing2 && during !== RECONSIDER), byId = new Map(failed.flatMap((one) => one.ids.map((id) => [id, one])));
  return (finding) => {
    let one = [finding.id, ...finding.aliases].map((id) => byId.get(id)).find(Boolean);
    if (!one || !context || one.during === CROSS_CHECK && isAgreed(finding)) return;
    let failure = `${one.during === CROSS_CHECK ? "Its cross-check" : "The examination of its dispute"} failed (reviewer ${one.slot}: ${one.missing?.cause}), so it stands as raised.`;
    return context.workflow?.ended ? failure : `${failure} A re-run finishes that.`;
  };
}
function rerun({ gate, workflow }) {
  return workflow ? `use "Re-run ${gate === "advisory" || workflow.matrix ? "all" : "failed"} jobs"` : "review again";
}
function again({ outcome, reviewers }, { gate, workflow }, afterFixes) {
  let lead = outcome === "retry" ? "" : afterFixes ? "Then " : "Fix the cause above. Then ";
  if (!workflow) return lead ? `${lead}run it again.` : "Run it again.";
  if (workflow.queued) return `${lead || "Wait a moment, then "}add the pull request to the merge queue again.`;
  if (workflow.rerunAll) return 'Use "Re-run all jobs": some of these results cannot be merged.';
  let kept = reviewers.filter(({ verdict }) => verdict === "approve" && !workflow.fresh).map(({ slot }) => slot), keeps = kept.length === 2 ? "; both approvals are kept" : kept.map((slot) => `; reviewer ${slot}'s approval is kept`).join(""), all = gate === "advisory" || workflow.matrix === "planned" && reviewers.length === 0, button = `"Re-run ${all ? "all" : "failed"} jobs"${keeps}.`;
  if (outcome === "retry") return `Use ${button}`;
  let unseated = reviewers.every(({ agent }) => agent === null), limit = workflow.matrix && (workflow.matrix === "planned" ? !all : unseated) ? ` ${RERUN_LIMITS[workflow.matrix]}` : "";
  return `${lead}push if you changed a file, or else use ${button}${limit}`;
}
function agentLine({ outcome }, { workflow, checkName }) {
  if (outcome !== "rejected" || workflow?.pull === void 0 || workflow.ended) return [];
  let check = checkName === void 0 || USUAL_CHECK_NAMES.includes(checkName) ? "" : ` --check-name '${checkName.replaceAll("'", "'\\''")}'`;
  return [`**For a coding agent:** Run ${code(`countersign findings --pr ${workflow.pull}${check}`)}, check each finding against the code, and fix those that are right.`];
}
function challenge(id, { workflow }) {
  let named = id === void 0 ? "" : ` ${idIn(id.slice(0, 40)) ?? "<id>"}`;
  if (!workflow) return `Wrong? Run \`countersign dispute${named} "<reason>"\`.`;
  if (workflow.commands === void 0) return;
  if (id === void 0 && workflow.fork) return challengeOutsideThread(workflow.commands);
  let command = `\`/countersign dispute${named} <reason>\``;
  return workflow.commands ? `Wrong? ${id === void 0 ? "Reply" : "Comment"} ${command} to have it examined again.` : `Wrong? To allow ${command}, set \`commands: true\` and add the \`${id === void 0 ? "pull_request_review_comment" : "issue_comment"}\` event to the workflow.`;
}
function challengeOutsideThread(commands) {
  let command = "`/countersign dispute <id> <reason>`";
  return commands ? `Wrong? Comment ${command} on the pull request, outside this thread, to have it examined again.` : `Wrong? To allow ${command}, set \`commands: true\` and add the \`issue_comment\` event to the workflow.`;
}

// src/findings/match.ts
var import_node_path = __toESM(require_node_path(), 1);

// node_modules/stemmer/index.js
var step2list = {
  ational: "ate",
  tional: "tion",
  enci: "ence",
  anci: "ance",
  izer: "ize",
  bli: "ble",
  alli: "al",
  entli: "ent",
  eli: "e",
  ousli: "ous",
  ization: "ize",
  ation: "ate",
  ator: "ate",
  alism: "al",
  iveness: "ive",
  fulness: "ful",
  ousness: "ous",
  aliti: "al",
  iviti: "ive",
  biliti: "ble",
  logi: "log"
}, step3list = {
  icate: "ic",
  ative: "",
  alize: "al",
  iciti: "ic",
  ical: "ic",
  ful: "",
  ness: ""
}, consonant = "[^aeiou]", vowel = "[aeiouy]", consonants = "(" + consonant + "[^aeiouy]*)", vowels = "(" + vowel + "[aeiou]*)", gt0 = new RegExp("^" + consonants + "?" + vowels + consonants), eq1 = new RegExp(
  "^" + consonants + "?" + vowels + consonants + vowels + "?$"
), gt1 = new RegExp("^" + consonants + "?(" + vowels + consonants + "){2,}"), vowelInStem = new RegExp("^" + consonants + "?" + vowel), consonantLike = new RegExp("^" + consonants + vowel + "[^aeiouwxy]$"), sfxLl = /ll$/, sfxE = /^(.+?)e$/, sfxY = /^(.+?)y$/, sfxIon = /^(.+?(s|t))(ion)$/, sfxEdOrIng = /^(.+?)(ed|ing)$/, sfxAtOrBlOrIz = /(at|bl|iz)$/, sfxEED = /^(.+?)eed$/, sfxS = /^.+?[^s]s$/, sfxSsesOrIes = /^.+?(ss|i)es$/, sfxMultiConsonantLike = /([^aeiouylsz])\1$/, step2 = /^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/, step3 = /^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/, step4 = /^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/;
function stemmer(value) {
  let result = String(value).toLowerCase();
  if (result.length < 3)
    return result;
  let firstCharacterWasLowerCaseY = !1;
  result.codePointAt(0) === 121 && (firstCharacterWasLowerCaseY = !0, result = "Y" + result.slice(1)), sfxSsesOrIes.test(result) ? result = result.slice(0, -2) : sfxS.test(result) && (result = result.slice(0, -1));
  let match;
  return (match = sfxEED.exec(result)) ? gt0.test(match[1]) && (result = result.slice(0, -1)) : (match = sfxEdOrIng.exec(result)) && vowelInStem.test(match[1]) && (result = match[1], sfxAtOrBlOrIz.test(result) ? result += "e" : sfxMultiConsonantLike.test(result) ? result = result.slice(0, -1) : consonantLike.test(result) && (result += "e")), (match = sfxY.exec(result)) && vowelInStem.test(match[1]) && (result = match[1] + "i"), (match = step2.exec(result)) && gt0.test(match[1]) && (result = match[1] + step2list[match[2]]), (match = step3.exec(result)) && gt0.test(match[1]) && (result = match[1] + step3list[match[2]]), (match = step4.exec(result)) ? gt1.test(match[1]) && (result = match[1]) : (match = sfxIon.exec(result)) && gt1.test(match[1]) && (result = match[1]), (match = sfxE.exec(result)) && (gt1.test(match[1]) || eq1.test(match[1]) && !consonantLike.test(match[1])) && (result = match[1]), sfxLl.test(result) && gt1.test(result) && (result = result.slice(0, -1)), firstCharacterWasLowerCaseY && (result = "y" + result.slice(1)), result;
}

// src/findings/similarity.ts
var SAME_ISSUE = 0.31, MAX_WEIGHT = 2, STOP_WORDS = new Set(
  `about above after again against all also although always an and another any are aren as at be because been before
   being below between both but by can cannot could did didn do does doesn doing don done during each either else even
   ever every few for from further had has have having he her here him his how however if in instead into is isn it
   its itself just least less like may me might more most much must my neither never no nor not now of off on once
   one only onto or other otherwise our out over own per rather same shall she should since so some still such than
   that the their them then there therefore these they this those though through thus to too under unless until up
   upon us very via was wasn we were what when whenever where whereas whether which while who whose why will with
   within without won would yet you your`.split(/\s+/)
), UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+/gu, WORD = /[\p{L}\p{M}\p{N}_]+/gu, INNER_BOUNDARY = new RegExp("_|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", "u");
function wordCountsOf(text, quote = "") {
  let quoted = new Set(wordsIn(quote).flatMap(stemsOf)), weights = /* @__PURE__ */ new Map();
  for (let stems of wordsIn(text).map(stemsOf))
    for (let stem of stems) {
      let weight = (quoted.has(stem) ? 0.5 : 1) / stems.length;
      weights.set(stem, Math.min(MAX_WEIGHT, (weights.get(stem) ?? 0) + weight));
    }
  return { weights, norm: Math.sqrt([...weights.values()].reduce((sum, weight) => sum + weight ** 2, 0)) };
}
function similarity(a, b) {
  return similarities([b])(a)[0] ?? 0;
}
function similarities(others) {
  let uses = /* @__PURE__ */ new Map();
  for (let [index, { weights }] of others.entries())
    for (let [stem, weight] of weights) {
      let list = uses.get(stem) ?? [];
      list.push({ index, weight }) === 1 && uses.set(stem, list);
    }
  return ({ weights, norm }) => {
    let [products, shared] = [new Float64Array(others.length), new Float64Array(others.length)];
    for (let [stem, own] of weights)
      for (let { index, weight } of uses.get(stem) ?? [])
        products[index] = (products[index] ?? 0) + own * weight, shared[index] = (shared[index] ?? 0) + Math.min(own, weight);
    return products.map((product, index) => {
      let cosine = product && product / (norm * (others[index]?.norm ?? 1));
      return (shared[index] ?? 0) > 1 || cosine > 0.999 ? cosine : 0;
    });
  };
}
function wordsIn(text) {
  return text.replace(UNSPACED, characterPairs).match(WORD) ?? [];
}
function characterPairs(run) {
  return ` ${[...run].map((character, index, all) => character + (all[index + 1] ?? "")).join(" ")} `;
}
function stemsOf(word) {
  return word.split(INNER_BOUNDARY).map((part) => part.toLowerCase()).filter((part) => part.length > 1 && !STOP_WORDS.has(part) && !/^\d+$/.test(part)).map((part) => stemmer(part.slice(0, 40)));
}

// src/findings/match.ts
var PLACES = {
  sameCode: { bar: 0.28, lead: 0.3 },
  sameLines: { bar: 0.28, lead: 0.2 },
  nearby: { bar: SAME_ISSUE, lead: 0.1 },
  anywhere: { bar: SAME_ISSUE, lead: 0 },
  linked: { bar: 0.4, lead: 0 },
  apart: { bar: 0.5, lead: 0 }
}, NEARBY_LINES = 10, SAME_ID_RANK = 2, MIN_QUOTE_LENGTH = 8, MIN_TITLE_TERMS = 4, BODY_BYTES = 600, WORD2 = /[\p{L}\p{N}_]+/gu, CODE = /`[^`\n]+`|\b\w+(?=\()|\b\w+(\.\w+)+|\b\w*([a-z][A-Z]|_)\w*/g, profiles = /* @__PURE__ */ new WeakMap();
function matchFindings(left, right) {
  let others = right.map(profileOf), scoresOf = similarities(others.map(({ terms }) => terms)), candidates = [], [leftTwins, rightTwins] = [left.map(() => 0), right.map(() => 0)];
  left.map(profileOf).forEach((a, leftIndex) => {
    let scores = scoresOf(a.terms);
    others.forEach((b, rightIndex) => {
      let score = a.text === b.text ? 1 : scores[rightIndex] ?? 0, ranked = rankOf(a, b, score);
      ranked && candidates.push({ leftIndex, rightIndex, ...ranked }), !(!ranked && score < PLACES.apart.bar) && (leftTwins[leftIndex] = (leftTwins[leftIndex] ?? 0) + 1, rightTwins[rightIndex] = (rightTwins[rightIndex] ?? 0) + 1);
    });
  });
  let pairs = /* @__PURE__ */ new Map(), taken = /* @__PURE__ */ new Set();
  for (let { leftIndex, rightIndex, isDistant } of candidates.sort((a, b) => b.rank - a.rank))
    pairs.has(leftIndex) || taken.has(rightIndex) || isDistant && (leftTwins[leftIndex] !== 1 || rightTwins[rightIndex] !== 1) || (pairs.set(leftIndex, rightIndex), taken.add(rightIndex));
  return [...pairs];
}
function profileOf(finding) {
  let known = profiles.get(finding);
  if (known) return known;
  let text = `${clip(finding.title, BODY_BYTES)}
${clip(finding.body, BODY_BYTES)}`, quote = clip(finding.quote ?? "", BODY_BYTES).replace(/…$/, ""), title = [...wordCountsOf(finding.title).weights.keys()], profile = {
    finding,
    text,
    terms: wordCountsOf(text, quote),
    title: title.length >= MIN_TITLE_TERMS ? title.join() : void 0,
    names: text.match(CODE)?.join(" ").match(WORD2) ?? [],
    quote: { text: quote.replace(/\s/g, ""), terms: wordCountsOf(quote), words: new Set(quote.match(WORD2)) },
    fileName: import_node_path.posix.basename(finding.path ?? ""),
    cited: citedBy(finding)
  };
  return profiles.set(finding, profile), profile;
}
function rankOf(a, b, score) {
  if (a.cited && b.cited) return a.cited === b.cited ? { rank: SAME_ID_RANK, isDistant: !1 } : void 0;
  if (score < PLACES.sameCode.bar) return;
  let near = nearness(a, b), place = near ?? distance(a, b);
  if (!place || score < place.bar) return;
  let closeness = 0.01 / (1 + (linesBetween(a.finding, b.finding) ?? Number.POSITIVE_INFINITY));
  return { rank: score + place.lead + closeness, isDistant: !near };
}
function nearness(a, b) {
  if (a.finding.path === null || b.finding.path === null) return PLACES.anywhere;
  if (a.finding.path !== b.finding.path) return;
  let [one, other] = [a.quote.text, b.quote.text], quotesAgree = one.includes(other) || other.includes(one);
  if (quotesAgree && Math.min(one.length, other.length) >= MIN_QUOTE_LENGTH) return PLACES.sameCode;
  let gap = linesBetween(a.finding, b.finding);
  return gap === void 0 ? quotesAgree ? PLACES.anywhere : void 0 : gap === 0 && (a.finding.side ?? "head") === (b.finding.side ?? "head") ? PLACES.sameLines : gap <= NEARBY_LINES ? PLACES.nearby : quotesAgree ? PLACES.apart : void 0;
}
function distance(a, b) {
  if (a.text === b.text || similarity(a.quote.terms, b.quote.terms) >= PLACES.apart.bar) return;
  let names = (speaker, at, notAt) => speaker.names.some((name) => at.quote.words.has(name) && !notAt.quote.words.has(name)), isLinked = a.fileName !== b.fileName && (a.text.includes(b.fileName) || b.text.includes(a.fileName)) || names(a, b, a) || names(b, a, b);
  if (!(!isLinked && names(a, a, b) && names(b, b, a)))
    return a.title && a.title === b.title ? PLACES.anywhere : isLinked ? PLACES.linked : a.names.some((name) => b.names.includes(name)) ? PLACES.apart : void 0;
}
function linesBetween(a, b) {
  if (!(a.line === null || b.line === null))
    return Math.max(0, a.line - (b.endLine ?? b.line), b.line - (a.endLine ?? a.line));
}

// src/findings/merge.ts
var SPEAKERS = [
  ["open", "new"],
  ["dismissed"],
  ["withdrawn"],
  ["fixed"],
  ["set-aside"]
];
function mergeFindings(trackedFindings, events) {
  let about = indexBy(events, (event) => "ids" in event ? event.ids : []);
  return [...indexBy(trackedFindings, ({ group }) => [group]).values()].map((group) => {
    let related = new Set(group.flatMap(({ id }) => about.get(id) ?? []));
    return mergeGroup(group, [...related], events);
  }).sort((x, y) => bySeverity(x, y) || Number(isAgreed(y)) - Number(isAgreed(x)));
}
function mergeGroup(group, related, events) {
  let own = (SPEAKERS.map((states) => group.filter(({ status: status2 }) => states.includes(status2))).find((list) => list.length > 0) ?? group).sort((a, b) => a.slot.localeCompare(b.slot)), lead = own.find(({ status: status2 }) => status2 === "open") ?? own[0], { group: id, status, source } = lead, fresh = status === "set-aside" ? ofKind(events, "fresh").filter((one) => one.verdicts.includes(source)) : [], rulings = [...isLive(lead) ? related.filter(({ kind }) => kind !== "dismissal") : related, ...fresh].flatMap(asRuling).sort((a, b) => a.at - b.at), raisedBy = SLOTS.filter((slot) => own.some((tracked) => tracked.slot === slot)), lastWordOf = (slot) => rulings.findLast(({ by }) => by === slot), reports = own.flatMap((tracked) => tracked.reports), proofs = own.filter(isLive).flatMap(({ proof }) => proof ?? []);
  return {
    ...fuse(own.map(({ finding, on }) => ({ ...findingSchema.parse(finding), headSha: on.headSha }))),
    id,
    status: status === "set-aside" ? "dismissed" : status,
    aliases: [...new Set(group.map((tracked) => tracked.id))].filter((other) => other !== id),
    raisedBy,
    confirmedBy: SLOTS.filter((slot) => !raisedBy.includes(slot) && lastWordOf(slot)?.ruling === "stands"),
    explanations: own.flatMap(explanationsOf),
    rulings,
    reopened: isLive(lead) ? own.find(({ reopened }) => reopened)?.reopened?.reason : void 0,
    restored: reports.every(({ restored }) => restored) || void 0,
    takenFrom: reports.find(({ takenFrom }) => takenFrom)?.takenFrom,
    proof: proofs.find(({ reproduced }) => reproduced) ?? proofs[0]
  };
}
function explanationsOf(tracked) {
  let { slot, finding, reviewer } = tracked, repeats = wordingsOf(tracked).slice(1);
  return [finding, ...repeats.map((repeat) => repeat.finding)].map((wording) => ({
    ...findingSchema.parse(wording),
    slot,
    reviewer: reviewer ?? void 0
  }));
}
function fuse(reports) {
  return reports.toSorted(bySeverity).reduce((lead, other) => {
    let sameLines = lead.path === other.path && lead.line === other.line && lead.side === other.side, helpsMore = lead.line === null ? other.line !== null : sameLines && lead.suggestion === void 0, aside = other.title === lead.title ? other.body : `${other.title}
${other.body}`, isSaid = lead.body.includes(other.body) && (other.title === lead.title || other.body !== "");
    return {
      ...helpsMore ? other : lead,
      severity: lead.severity,
      title: lead.title,
      body: isSaid ? lead.body : `${lead.body}

${aside}`,
      repeats: lead.repeats ?? other.repeats,
      preexisting: lead.preexisting && other.preexisting
    };
  });
}
function asRuling(event) {
  let when = { headSha: event.on.headSha, at: event.at };
  switch (event.kind) {
    case "ruling": {
      let { slot, ruling, reason, path, quote, moreQuotes } = event;
      return [{ by: slot, ruling, reason, ...when, path, quote, moreQuotes }];
    }
    case "dispute":
      return [{ by: event.by, ruling: "disputed", reason: event.reason, ...when }];
    case "dismissal":
      return [{ by: event.by, ruling: "dismissed", reason: event.reason, ...when }];
    case "fresh":
      return [{ by: event.by, ruling: "set-aside", reason: "A fresh review was asked for.", ...when }];
    default:
      return [];
  }
}
function newLinks(trackedFindings) {
  let counted = trackedFindings.filter(({ status }) => status !== "set-aside");
  return [...twinsIn(counted.filter(isLive)), ...matchesIn(counted)].map(
    ([one, other]) => one.status === "new" && other.status === "open" ? [other.group, one.group] : [one.group, other.group]
  );
}
function twinsIn(live) {
  return [...indexBy(live, ({ slot, finding: { path, line, title, quote, site } }) => [
    JSON.stringify([slot, path, line, title, site?.lines.hash ?? quote])
  ]).values()].flatMap(
    ([first, ...others]) => others.flatMap(
      (other) => first && first.group !== other.group && first.source !== other.source ? [[first, other]] : []
    )
  );
}
function matchesIn(findings) {
  let groups = [...indexBy(findings, ({ group }) => [group]).values()], [a, b] = forBoth(
    (slot) => groups.filter((group) => group.every((tracked) => tracked.slot === slot)).flatMap((group) => group.find((tracked) => isLive(tracked) && tracked.reviewedOnHead) ?? [])
  );
  return a.length === 0 || b.length === 0 ? [] : matchFindings(
    a.map(({ finding }) => finding),
    b.map(({ finding }) => finding)
  ).map(([left, right]) => [a[left], b[right]]);
}

// src/selection/select.ts
function select(inputs) {
  let { members, builderVendorOnly } = withoutBuilder(inputs.members, inputs.builder), pool = members.filter((member) => !member.reserve), listed = pool.filter(isEligible), lostToBuilder = listed.length < inputs.members.filter((member) => isEligible(member) && !member.reserve).length, needsReserve = listed.length === 1 && (inputs.independence !== "session" || lostToBuilder), added = members.filter((m) => needsReserve && m.reserve && isEligible(m) && m.agent === listed[0]?.agent).slice(0, 1);
  pool.push(...added);
  let ranked = [...rank(listed, inputs), ...added].map(asCandidate), pair = pickPair(ranked, inputs), failed = { ok: !1, pool, lacksKey: pool.some((member) => member.lacksKey) };
  if (!pair) return { ...failed, cause: "none-available", reason: `No reviewer is available. ${whoIsOut(pool)}` };
  let level = levelBetween(...pair);
  if (!reaches(level, inputs.independence) || builderVendorOnly && inputs.independence === "vendor") {
    let reason = `${shortfall(pair[0], level, builderVendorOnly, inputs.independence)} ${whoIsOut(pool)}`.trim();
    return { ...failed, cause: "not-independent", reason };
  }
  let [spareA, spareB] = dealFallbacks(pair, ranked, inputs);
  return {
    ok: !0,
    reviewers: [
      { slot: "a", ...pair[0], fallbacks: spareA },
      { slot: "b", ...pair[1], fallbacks: spareB }
    ],
    independence: level,
    builderVendorOnly,
    pool,
    notes: []
  };
}
function isEligible(member) {
  return member.excluded === null;
}
function pickPair(ranked, { incumbents, settled, independence }) {
  let [keptA, keptB] = [incumbents.a, incumbents.b].map((name) => ranked.find((c) => reviewerName(c) === name));
  if (keptA && keptB && settled.length === 2 && reaches(levelBetween(keptA, keptB), independence))
    return [keptA, keptB];
  let aroundB = keptB !== void 0 && (!keptA || settled.join() === "b"), [first = ranked[0], second] = aroundB ? [keptB, keptA] : [keptA, keptB];
  if (!first) return;
  let distance2 = (other) => other === first ? -1 : LEVELS.indexOf(levelBetween(first, other)), peer = ranked.reduce((best, other) => distance2(other) > distance2(best) ? other : best, second ?? first);
  return aroundB ? [peer, first] : [first, peer];
}
function shortfall(only, level, builderVendorOnly, wanted) {
  return wanted !== "vendor" ? `Two different models are needed, and only ${reviewerName(only)} is available. Add another to reviewers or set another provider's key, or set independence: session to use this one twice.` : `independence: vendor needs two vendors besides the builder's, and ${builderVendorOnly ? "only the builder's is configured" : `only ${only.vendor} is available`}. Add another vendor's model and key, or set independence: ${level === "session" ? "session" : "model"}.`;
}
function whoIsOut(pool) {
  let lines = pool.flatMap(({ agent, excluded }) => excluded === null ? [] : [`${agent} is out (${excluded}).`]);
  return [...new Set(lines)].join(" ");
}
var EPSILON = 0.2, UNUSED = { pairings: 0, hits: 0, lastAt: 0, failing: !1 };
function fnv1a(text) {
  return Buffer.from(text).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619) >>> 0, 2166136261);
}
function rank(eligible, { strategy, cycleId, history }) {
  let by = (list, key) => {
    let of = (candidate) => key(history.find((record2) => record2.reviewer === reviewerName(candidate)) ?? UNUSED);
    return list.toSorted((a, b) => of(a) - of(b));
  };
  if (strategy === "first-available") return [...eligible];
  let turn = fnv1a(cycleId) % eligible.length, rotated = [...eligible.slice(turn), ...eligible.slice(0, turn)];
  if (strategy === "least-recent") return by(rotated, (record2) => record2.lastAt);
  let greedy = explores(cycleId) ? rotated : by(rotated, ({ hits, pairings }) => -(hits + 1) / (pairings + 2));
  return strategy === "health-aware" ? by(greedy, (record2) => Number(record2.failing)) : greedy;
}
function explores(cycleId) {
  return Number.parseInt(digest(cycleId).slice(0, 8), 16) / 2 ** 32 < EPSILON;
}
function levelBetween(a, b) {
  return modelIdentity(a.model) === modelIdentity(b.model) ? "session" : a.vendor === b.vendor ? "model" : "vendor";
}
function dealFallbacks(pair, ranked, { independence, separateKeys }) {
  let apart = independence === "vendor" ? "vendor" : "model", hands = [[pair[0]], [pair[1]]], take = (own, peer) => {
    let held = hands[own].map(reviewerName), cost = ({ vendor }) => vendor === pair[own].vendor ? separateKeys ? 0 : 3 : vendor === pair[peer].vendor ? 2 : 1, [next] = ranked.filter((spare) => !held.includes(reviewerName(spare))).filter((spare) => hands[peer].every((other) => reaches(levelBetween(spare, other), apart))).toSorted((a, b) => cost(a) - cost(b));
    return next && hands[own].push(next), next !== void 0;
  };
  for (; [take(0, 1), take(1, 0)].includes(!0); ) ;
  return [hands[0].slice(1), hands[1].slice(1)];
}

// src/gate/state.ts
function reviewStateOn(all, revision) {
  let { events, on } = withContents(union(all), revision), own = events.filter((event) => event.on.pull === on.pull), others = new Set(
    events.flatMap(
      ({ on: other }) => other.pull !== on.pull && other.headSha === on.headSha && sameContent(other, on) ? [other.pull] : []
    )
  );
  if (others.size === 0) return ownState(own, on);
  let known = new Set(own.map(({ uid }) => uid)), adopted = [...others].flatMap(
    (pull) => objections(
      ownState(
        events.filter((event) => event.on.pull === pull),
        { ...on, pull }
      )
    )
  ).flatMap((event) => known.has(event.uid) ? [] : [{ ...event, on: { ...event.on, pull: on.pull } }]);
  return ownState(union([...own, ...adopted]), on);
}
function withContents(events, on) {
  let isKnown = ({ content, text }) => content !== null && text !== "";
  if (isKnown(on) && events.every((event) => isKnown(event.on))) return { events, on };
  let diffOf = (revision) => contentKey({ ...revision, content: null }), known = [...events.map((event) => event.on), on].filter(({ content }) => content !== null), contents = new Map(known.map((revision) => [diffOf(revision), revision.content])), filled = (one) => ({
    ...one,
    content: one.content ?? contents.get(diffOf(one)) ?? null,
    text: one.text || on.text
  });
  return {
    on: filled(on),
    events: events.map((event) => isKnown(event.on) ? event : { ...event, on: filled(event.on) })
  };
}
function ownState(events, on) {
  let setAside = setAsideIn(events), counted = ofKind(events, "verdict").filter(({ uid }) => !setAside.has(uid)), replaced = new Set(counted.flatMap(({ result }) => result.verdict ? result.replaces : []));
  return {
    on,
    events,
    trackedFindings: trackFindings(events, on),
    verdicts: counted.filter(({ uid }) => !replaced.has(uid))
  };
}
function objections({ on, events, trackedFindings, verdicts }) {
  let ids = new Set(trackedFindings.filter(isLiveBlocker).map(({ id }) => id)), setAside = setAsideIn(events);
  return [
    ...verdicts.filter((event) => sameContent(event.on, on) && event.result.verdict === "request-changes"),
    ...events.filter((event) => {
      if (event.kind === "finding") return ids.has(event.id) && !setAside.has(event.source);
      let isFix = event.kind === "ruling" && event.ruling === "fixed";
      return "ids" in event && !isFix && event.ids.some((id) => ids.has(id));
    })
  ];
}
function verdictFor({ on, verdicts }, slot, requirements) {
  let own = verdicts.filter((event) => event.result.slot === slot).reverse(), rejections = own.filter((event) => mayBeContent(event.on, on) && stillRejects(event.result, requirements)), key = slot === "b" && requirements.keyOfB || requirements.key, current = own.filter((event) => sameContent(event.on, on) && event.result.key === key);
  return rejections.find(({ result }) => isWhole(result)) ?? rejections[0] ?? current.find(({ result }) => rejects(result, requirements.terms)) ?? current.find(({ result }) => flawInApproval(result, requirements) === null) ?? current[0];
}
function stillRejects(result, { terms }) {
  return result.verdict !== "request-changes" ? !1 : rejectsByScore(result) ? result.score === null || isBelowMinScore(result.score, terms) : !0;
}
function flawInApproval(result, requirements) {
  let byBuilder = selfReview(result, requirements);
  return byBuilder || (approves(result, requirements.terms) ? null : result.missing ?? missing("incomplete-coverage", "its approval does not cover every stage and hunk"));
}
function flawIn(result, { trackedFindings }, requirements) {
  let flaw = flawInApproval(result, requirements);
  if (flaw) return flaw;
  let blockers = trackedFindings.filter(({ slot, finding }) => slot === result.slot && isBlocker(finding)), unruled = blockers.filter((tracked) => isLive(tracked) && !tracked.reviewedOnHead);
  if (unruled.length > 0) return unruledFinding(unruled);
  let unchecked = blockers.find(({ needsRecheck }) => needsRecheck);
  return unchecked ? missing(
    "no-result",
    `its blocker ${unchecked.group} was ended on other code, which this run has not compared`
  ) : null;
}
function unruledFinding(trackedFindings) {
  let ids = [...new Set(trackedFindings.map(({ group }) => group))];
  return missing("unruled-finding", `it approved without ruling on its open blocker ${ids.slice(0, 5).join(", ")}`);
}
function modelsOf({ model, vendor, parts }) {
  return model === null ? [] : [.../* @__PURE__ */ new Set([model, ...parts.map((part) => part.model)])].map((name) => ({ model: name, vendor: vendorOf(name, vendor ?? "") }));
}
function sessionIdsOf({ sessions, parts }) {
  return [...sessions.map(({ id }) => id), ...parts.map(({ sessionId }) => sessionId)].filter((id) => id !== null);
}
function levelReached([a, b]) {
  let ids = new Set(sessionIdsOf(a));
  if (sessionIdsOf(b).some((id) => ids.has(id))) return null;
  let levels = modelsOf(a).flatMap((one) => modelsOf(b).map((other) => levelBetween(one, other)));
  return LEVELS.find((level) => levels.includes(level)) ?? null;
}
function selfReview(result, { builders, builderVendorOnly }) {
  if (builders.some((builder) => sessionIdsOf(result).some((id) => isBuilderSession(builder, id))))
    return missing("not-independent", "it ran in the builder's own session");
  let suspects = builderVendorOnly ? [] : builders.filter(({ agents }) => agents.length > 0), own = suspects.length > 0 && modelsOf(result).find(({ vendor }) => suspects.some((one) => isBuilderVendor(one, vendor)));
  return own ? missing("not-independent", `it ran on ${own.model}, of the builder's vendor, while another is configured`) : null;
}

// src/gate/rejection.ts
function groundsOf(verdict, state, ending = []) {
  let { result } = verdict, own = state.trackedFindings.filter(({ slot }) => slot === result.slot), isEnding = (tracked) => isLive(tracked) && ending.includes(tracked.group);
  if (own.some((tracked) => isLiveBlocker(tracked) && !isEnding(tracked))) return "blocker";
  let blockers = restsOn(result), wasItsBlocker = ({ id, reports }) => blockers.includes(id) || reports.some(({ source, finding }) => source === verdict.uid && isBlocker(finding));
  if (own.some(wasItsBlocker)) return "answered";
  if (!rejectsByScore(result)) return "rationale";
  let scored = own.filter((tracked) => !tracked.finding.preexisting && wasKnownTo(verdict, tracked));
  return scored.some((tracked) => isEnding(tracked) || hasEndedSince(verdict, tracked, state)) ? "answered" : scored.some(isLive) ? "score" : "rationale";
}
function wasKnownTo(verdict, { reports }) {
  return reports.filter(({ restored, takenFrom }) => !restored && takenFrom === void 0).some(({ source, at }) => source === verdict.uid || at < verdict.at);
}
function hasEndedSince(verdict, tracked, { on }) {
  let { dismissal, closure } = tracked;
  return dismissal ? dismissal.at > verdict.at : !closure || closure.at <= verdict.at ? !1 : closure.status === "withdrawn" || tracked.finding.path === null || seenUnfixedOn(tracked, on).length > 0;
}
function isAnswered(verdict, state, ending = []) {
  return verdict.result.verdict === "request-changes" && groundsOf(verdict, state, ending) === "answered";
}
function answeredRejections(state, slot, ending = []) {
  return state.verdicts.filter((one) => one.result.slot === slot && sameContent(one.on, state.on) && isAnswered(one, state, ending)).map(({ uid }) => uid);
}
function costingTheScore(verdict, state) {
  if (verdict.result.verdict !== "request-changes" || groundsOf(verdict, state) !== "score") return [];
  let live = state.trackedFindings.filter(
    (tracked) => tracked.slot === verdict.result.slot && isLive(tracked) && !tracked.finding.preexisting
  ), warnings = live.filter(({ finding }) => finding.severity === "warning");
  return warnings.length > 0 ? warnings : live;
}
function rationaleBlockers(state, requirements, stamp) {
  return SLOTS.flatMap((slot) => {
    let verdict = verdictFor(state, slot, requirements);
    if (verdict?.result.verdict !== "request-changes" || groundsOf(verdict, state) !== "rationale") return [];
    let { uid: source, result } = verdict, id = `f${digest([source, "rationale"]).slice(0, 8)}`, title = rejectsByScore(result) ? "The score is under min-score, and no finding says why" : "Changes are requested, and no blocker says why", body = clip(result.rationale?.trim() || "The reviewer gave no reason.", 8e3), finding = { severity: "blocker", path: null, line: null, title, body };
    return [
      { kind: "finding", ...stamp, uid: `${source}.${id}`, source, slot, reviewer: result.requested, id, finding }
    ];
  });
}

// src/gate/result.ts
function eventsFromResult(result, { at, on, rev }, plan) {
  let { slot, requested: reviewer, findings } = result, uid = result.id || digest(result).slice(0, 12), rules = {
    basis: plan?.basis || null,
    steeringSha: plan?.steeringSha ?? null
  };
  return [
    { kind: "verdict", uid, rev, at, on, ...rules, result: { ...result, id: uid, findings: [] } },
    ...findings.map(({ id: given, earlier, ...finding }, index) => {
      let id = given ?? `f${digest([uid, index]).slice(0, 8)}`;
      return {
        kind: "finding",
        uid: `${uid}.${id}`,
        rev,
        at: at + index / 1e3,
        on,
        source: uid,
        slot,
        reviewer,
        id,
        finding
      };
    }),
    ...result.pairings.flatMap(
      ({ id, costUsd: usd }) => usd === null ? [] : [{ kind: "cost", uid: `$${id.slice(0, 12)}`, rev: Math.round(usd * 1e6), at, on, usd }]
    )
  ];
}
function asReused(result) {
  return { ...result, reused: !0, parts: result.parts.map((part) => ({ ...part, reused: !0 })) };
}
function resultOf(decision, { cycleId, headSha, terms, plan, isNew }) {
  let { outcome, state, problems, skipped, override, independence } = decision, reviewers = decision.reviewers.map((one) => one.verdict && !isNew(one.id) ? asReused(one) : one), [a, b] = reviewers.map((one) => one.score), score = isScored(terms.stages) && a && b ? Math.min(a, b) : null, isOwed = isScored(terms.stages) && skipped === null && override === null, events = state?.events ?? [], findings = skipped === null && state ? findingsIn(state, reviewers) : [], here = ofKind(events, "examination").filter((one) => state && sameContent(one.on, state.on)), examinations = here.filter(
    (one) => !one.missing || !here.some((later) => later.at > one.at && later.during === one.during && later.slot === one.slot)
  ), costs = countedCosts(events);
  return {
    schema: 1,
    cycleId,
    baseSha: state?.on.baseSha ?? null,
    headSha,
    outcome,
    approved: outcome === "accepted",
    passed: passes(outcome),
    score,
    ...score === null && isOwed ? { review_score_missing: !0 } : {},
    independence,
    builder: plan?.inputs.builder ?? null,
    costUsd: totalCost([...reviewers, ...examinations.flatMap((one) => one.sessions)].map((one) => one.costUsd)),
    runCostUsd: totalCost(costs.filter(({ uid }) => isNew(uid)).map(({ usd }) => usd)),
    totalCostUsd: totalCost(costs.map(({ usd }) => usd)),
    problems,
    skipped,
    override,
    reviewers,
    findings: findings.filter(isLive),
    closedFindings: findings.filter((finding) => !isLive(finding)),
    sinceLastReview: state && skipped === null ? progressOf(state, findings) : null,
    examinations: examinations.map((one) => examinationSchema.parse(one)),
    plan
  };
}
function findingsIn(state, reviewers) {
  let verdicts = state.verdicts.filter(({ uid }) => reviewers.some(({ id }) => id === uid)), costly = new Set(verdicts.flatMap((verdict) => costingTheScore(verdict, state)).map(({ group }) => group));
  return mergeFindings(state.trackedFindings, state.events).map(
    (finding) => costly.has(finding.id) && !isBlocker(finding) ? { ...finding, costsScore: !0 } : finding
  );
}
function progressOf({ on, events, trackedFindings, verdicts }, findings) {
  let age = recency(events, on), [last] = verdicts.filter((event) => event.result.verdict !== null && !sameContent(event.on, on)).reverse().sort((a, b) => age(a.on) - age(b.on));
  if (!last) return null;
  let fixedHere = new Set(
    trackedFindings.flatMap(({ closure, group }) => closure && sameContent(closure.on, on) ? group : [])
  ), count = (status) => findings.filter((one) => one.status === status && (status !== "fixed" || fixedHere.has(one.id))).length;
  return { headSha: last.on.headSha, fixed: count("fixed"), open: count("open"), new: count("new") };
}
function setAsideVerdicts({ events, on }) {
  let setAside = setAsideIn(events);
  return ofKind(events, "verdict").filter((event) => setAside.has(event.uid) && event.result.verdict !== null && sameContent(event.on, on)).map(({ result }) => result);
}

// src/storage/hidden.ts
var import_node_zlib = __toESM(require_node_zlib(), 1);
var MAX_INFLATED_BYTES = 8e6;
function hide(kind, value) {
  return `<!-- countersign:${kind} ${(0, import_node_zlib.gzipSync)(JSON.stringify(value)).toString("base64")} -->`;
}
function reveal(kind, text, schema, maxBytes = MAX_INFLATED_BYTES) {
  let payload = new RegExp(`<!-- countersign:${kind} ([A-Za-z0-9+/=]+) -->`).exec(text)?.[1];
  if (payload !== void 0)
    try {
      let json = (0, import_node_zlib.gunzipSync)(Buffer.from(payload, "base64"), { maxOutputLength: maxBytes });
      return parseJson(json.toString(), schema);
    } catch {
      return;
    }
}

// src/storage/schema1.ts
var snapshotSchema = object({
  schema: literal(1),
  subject: subjectSchema,
  outcome: outcomeSchema,
  override: overrideSchema.nullable(),
  reviewers: array(reviewerResultSchema)
});
function decodeSnapshot(text) {
  return reveal("verdicts", text, snapshotSchema);
}
var trackedSchema = findingSchema.pick({ severity: !0, path: !0, line: !0, title: !0, body: !0, side: !0, quote: !0 }).extend({
  id: string().regex(/^f[0-9a-f]+$/),
  words: array(findingSchema.pick({ severity: !0, title: !0, body: !0 }).extend({ slot: slotSchema })),
  firstSha: shaSchema,
  lastSha: shaSchema,
  file: string().nullable(),
  fixedSha: shaSchema.nullable(),
  posted: boolean()
});
function decodeTracked(text) {
  return reveal("findings", text, object({ schema: literal(1), findings: array(trackedSchema) }))?.findings ?? [];
}
function decodePosted(instance, text) {
  let posted = reveal(
    "finding",
    text,
    object({ schema: literal(1), instance: string(), finding: trackedSchema })
  );
  return posted?.instance === instance ? posted.finding : void 0;
}
var PREFIX = "v1-";
function snapshotEvents({ subject, outcome, override, reviewers }, order = 0) {
  let on = { ...subject, content: null, text: "" }, at = Math.max(override?.at ?? 0, ...reviewers.flatMap(({ pairings }) => pairings.map((one) => one.at))), stamp = (...name) => ({ uid: PREFIX + digest([subject, ...name]).slice(0, 12), at, on }), uidOf = ({ key, slot }, round) => stamp(key, slot, round).uid, verdicts = reviewers.flatMap((result) => {
    let findings = result.findings.map((one) => ({
      ...one,
      id: citedBy(one) ?? `f${digest([subject.headSha, one.path, one.line, one.title]).slice(0, 8)}`
    })), parts = result.parts.map((part) => ({
      ...part,
      blockers: findings.flatMap((one) => isBlocker(one) && (one.stage ?? part.stage) === part.stage ? one.id : [])
    })), rev = [null, "approve", "request-changes"].indexOf(result.verdict), earlier = Array.from({ length: result.round }, (_, round) => uidOf(result, round));
    return [
      ...eventsFromResult({ ...result, id: uidOf(result, result.round), parts, findings }, { at, on, rev }, null),
      ...earlier.length > 0 ? [{ kind: "fresh", ...stamp(earlier), by: "fresh", verdicts: earlier }] : []
    ];
  }), skipped = outcome === "skipped" ? "It needed no review." : null, published = { outcome, key: reviewers[0]?.key ?? null, terms: termsBehind(reviewers), skipped };
  return [
    ...reviewers.length > 0 ? [{ kind: "head", ...stamp("head"), at: order }] : [],
    ...verdicts,
    ...override ? [{ kind: "override", ...stamp(override), ...override }] : [],
    { kind: "outcome", ...stamp(outcome, order), at: order, ...published }
  ];
}
function termsBehind([first]) {
  let stages = sessionStages([...new Set(first?.parts.map(({ stage }) => stage))]);
  return {
    stages: [...stages.length > 0 && (!isScored(stages) || first?.score) ? stages : ["code"]],
    minScore: 1,
    independence: "session",
    tools: [],
    exclude: [],
    guidelines: [],
    skills: null
  };
}
async function withFormat1Comments(events, pull, readComments) {
  let own = events.filter(({ on }) => on.pull === pull);
  return ofKind(own, "verdict").length === 0 || !own.every(isFromFormat1) ? events : [...events, ...trackedEvents(await readComments(), union(own))];
}
function isFromFormat1({ uid, kind }) {
  return uid.startsWith(PREFIX) || kind === "cost";
}
function trackedEvents(tracked, events) {
  let last = ofKind(events, "verdict").at(-1);
  if (!last) return [];
  let reports = ofKind(events, "finding");
  return tracked.flatMap(({ id, words, path, line, side, quote, fixedSha, lastSha }) => {
    let stamp = (name) => ({ uid: `${PREFIX}${id}.${name}`, at: 0, on: last.on }), own = reports.filter(
      ({ slot, finding }) => words.some((one) => one.slot === slot && one.title === clip(finding.title, 200) && path === finding.path)
    );
    return own.length > 0 ? [{ kind: "same", ...stamp("same"), ids: [id, ...own.map((report) => report.id)] }] : fixedSha !== null || reports.some((report) => report.id === id) ? [] : words.map(({ slot, severity, title, body }) => ({
      kind: "finding",
      ...stamp(slot),
      on: { ...last.on, headSha: lastSha, content: null },
      source: last.uid,
      slot,
      reviewer: null,
      id,
      finding: { severity: severity === "nit" ? "nit" : "warning", path, line, side, quote, title, body }
    }));
  });
}

// src/storage/rows.ts
var MAX_TITLES = 3, CONTENT_PREFIX_LENGTH = 10, findingRowSchema = object({
  id: string().regex(/^f[0-9a-f]{1,40}$/),
  slot: slotSchema,
  /** The id that it shares with the peer's finding, when that is another. */
  group: string().regex(/^f[0-9a-f]{1,40}$/).optional(),
  /** The verdict that it was first reported for, by which `fresh` names it. */
  source: string().max(100),
  severity: _enum(SEVERITIES),
  stage: _enum(STAGES).optional(),
  /** Its first title, and those of its repeats. */
  titles: array(string().max(300)).min(1).max(MAX_TITLES),
  path: string().max(4096).nullable(),
  line: int().positive().nullable(),
  /** Where it has been. An excerpt without a path is in the finding's own file. */
  sites: array(excerptSchema.partial({ path: !0 }).extend({ inBase: int().nonnegative().optional() })).max(5),
  /** These four tell where its reviewer last said that it is there. `text` matters only to one without a file. */
  content: string().min(1).max(130),
  baseSha: abbreviatedSha,
  headSha: abbreviatedSha,
  text: string().max(40).optional(),
  takenFrom: int().optional()
});
function rowOf(tracked, titleBytes) {
  let { id, group, slot, finding, reports, sightings } = tracked, first = reports[0], seen = sightings.at(-1)?.on ?? first.on, titles = new Set(wordingsOf(tracked).map((report) => clip(report.finding.title, titleBytes))), sites = sitesOf(tracked).map(({ lines, inBase }) => ({
    ...lines,
    path: lines.path === finding.path ? void 0 : lines.path,
    inBase
  }));
  return {
    id,
    slot,
    group: group === id ? void 0 : group,
    source: first.source,
    // Whether it is pre-existing is worked out anew for each merge base.
    severity: reports.some((report) => report.finding.severity === "blocker") ? "blocker" : finding.severity,
    stage: finding.stage,
    titles: [...titles].slice(0, MAX_TITLES),
    path: finding.path,
    line: finding.line,
    sites,
    content: abbreviatedContent(seen),
    baseSha: shortSha(seen.baseSha),
    headSha: shortSha(seen.headSha),
    text: finding.path === null ? seen.text : void 0,
    takenFrom: first.takenFrom
  };
}
function abbreviatedContent(on) {
  return on.content === null ? contentKey(on) : on.content.slice(0, CONTENT_PREFIX_LENGTH);
}
function lastBlobOf({ sightings }) {
  return sightings.flatMap((sighting) => siteOf(sighting)?.blob ?? []).at(-1);
}
function reportsOf(row, at, { pull, baseRef }) {
  let { id, slot, source, severity, stage, titles, path, line, sites, content, baseSha, headSha, takenFrom } = row, on = { pull, baseRef, baseSha, headSha, content, text: row.text ?? "-" };
  return Array.from({ length: Math.max(titles.length, sites.length) }, (_, index) => {
    let stored = sites[index], { inBase, ...lines } = stored ?? { hash: "", length: 0 }, site = stored && { lines: { ...lines, path: stored.path ?? path ?? "" }, blob: "", inBase }, title = titles[index] ?? titles[0] ?? "";
    return {
      kind: "finding",
      uid: index === 0 ? `${source}.${id}` : `${source}.${id}.${index}`,
      at: at + index / 1e3,
      on,
      source,
      slot,
      reviewer: null,
      id,
      finding: { severity, path, line, title, body: "", stage, site },
      takenFrom
    };
  });
}
function toColumns(rows) {
  let fields = new Set(rows.flatMap((row) => Object.keys(row).filter((field) => row[field] !== void 0)));
  return Object.fromEntries([...fields].map((field) => [field, rows.map((row) => row[field] ?? null)]));
}
function columnsOf(row, maxRows) {
  let fields = Object.entries(row.shape).map(([name, schema]) => ({
    name,
    absent: safeParse(schema, null).success ? null : void 0
  })), toRows = (columns) => {
    let length = Math.max(0, ...fields.map(({ name }) => columns[name]?.length ?? 0));
    return Array.from(
      { length },
      (_, index) => Object.fromEntries(fields.map(({ name, absent }) => [name, columns[name]?.[index] ?? absent]))
    );
  };
  return record(string(), array(unknown()).max(maxRows)).transform(toRows).pipe(array(row));
}

// src/storage/archive.ts
var MAX_ROWS = 2e4, endedRowSchema = findingRowSchema.extend({
  status: _enum(["fixed", "withdrawn", "dismissed"]),
  endedAt: number(),
  endedOn: abbreviatedSha,
  baseRef: string(),
  reason: string(),
  /** Who dismissed it. */
  by: string().optional(),
  /** What a fix or a withdrawal rests on. For a fix, `counts` say how often the lines of each of its sites occurred. */
  counts: array(int()).optional(),
  quotes: evidenceSchema.shape.quotes.optional(),
  files: string().optional(),
  config: string().optional(),
  fixedText: string().optional()
}), rejectionRowSchema = object({
  uid: string(),
  at: number(),
  slot: slotSchema,
  agent: _enum(AGENTS).nullable(),
  model: string().nullable(),
  vendor: string().nullable(),
  score: int().min(1).max(10).nullable(),
  byScore: literal(!0).optional(),
  content: string().min(1),
  headSha: abbreviatedSha
}), archiveSchema = object({
  pull: int().nullable(),
  findings: columnsOf(endedRowSchema, MAX_ROWS),
  rejections: columnsOf(rejectionRowSchema, MAX_ROWS)
});
function archive({ events, ended, oldRejections }, detail) {
  let rows = ended.flatMap((tracked) => endedRowOf(tracked, detail) ?? []).sort((a, b) => a.endedAt - b.endedAt), ids = new Set(rows.map(({ id }) => id)), uids = new Set(oldRejections.map(({ uid }) => uid)), isArchived = (event) => event.kind === "finding" ? ids.has(event.id) : event.kind === "verdict" ? uids.has(event.uid) : event.kind !== "examination" && "ids" in event && event.ids.every((id) => ids.has(id));
  return {
    rows: {
      pull: events[0]?.on.pull ?? null,
      findings: toColumns(rows),
      rejections: toColumns(oldRejections.map(rejectionRowOf))
    },
    rest: events.filter((event) => !isArchived(event))
  };
}
function unarchive({ pull, findings, rejections }) {
  return union([
    ...findings.flatMap((row) => eventsOfEnded(row, pull)),
    ...rejections.map((row) => verdictOf(row, pull))
  ]);
}
function endedRowOf(tracked, detail) {
  let { status, closure, dismissal } = tracked, row = rowOf(tracked, detail > 0 ? 120 : 40), howItEnded = ({ at, on }, reason) => ({
    endedAt: at,
    endedOn: shortSha(on.headSha),
    baseRef: on.baseRef,
    reason
  });
  if (dismissal)
    return { ...row, status: "dismissed", ...howItEnded(dismissal, clip(dismissal.reason, 200)), by: dismissal.by };
  if (!closure || status !== "fixed" && status !== "withdrawn") return;
  let grounds = closure.rulings.flatMap(({ evidence }) => evidence ?? []), last = grounds.at(-1);
  if (!last || grounds.length < closure.rulings.length) return;
  let quotes = new Map(grounds.flatMap((one) => one.quotes).map((quote) => [JSON.stringify(quote), quote])), countOf = (hash) => last.lines.find((lines) => lines.hash === hash)?.count ?? 0;
  return {
    ...row,
    status,
    ...howItEnded(closure, clip(closure.rulings.at(-1)?.reason ?? "", Math.min(detail, 200))),
    // Git can follow a quote's file through a rename only from a commit that it can fetch.
    ...quotes.size > 0 && detail > 0 && { endedOn: closure.on.headSha },
    counts: status === "fixed" ? sitesOf(tracked).map(({ lines }) => countOf(lines.hash)) : void 0,
    quotes: quotes.size > 0 ? [...quotes.values()] : void 0,
    files: last.files,
    config: last.config,
    fixedText: last.text
  };
}
function eventsOfEnded(row, pull) {
  let { id, slot, group, status, endedAt: at, endedOn, baseRef, reason } = row, reports = reportsOf(row, at - 1, { pull, baseRef }), on = { pull, baseRef, baseSha: endedOn, headSha: endedOn, content: `ended-${endedOn}`, text: "-" }, stamp = (name) => ({ uid: `${id}.${name}.${at}`, at, on }), link = group ? [{ kind: "same", ...stamp("same"), ids: [group, id] }] : [];
  if (status === "dismissed") {
    let mayOverride = row.severity === "blocker", by = row.by ?? "";
    return [...reports, ...link, { kind: "dismissal", ...stamp(status), ids: [id], by, reason, mayOverride }];
  }
  let ruling = { kind: "ruling", ids: [id], reason, during: null, evidence: evidenceIn(row, reports) }, rulings = status === "fixed" ? [{ ...ruling, ...stamp(slot), slot, ruling: "fixed" }] : SLOTS.map((each) => ({ ...ruling, ...stamp(each), slot: each, ruling: "refuted" }));
  return [...reports, ...link, ...rulings];
}
function evidenceIn({ counts = [], quotes = [], files = "", config, fixedText }, reports) {
  return { lines: counts.flatMap((count, index) => {
    let site = reports[index]?.finding.site;
    return site ? { ...site.lines, count } : [];
  }), quotes, files, config, text: fixedText };
}
function rejectionRowOf({ uid, at, on, result }) {
  let { slot, agent, model, vendor, score } = result, byScore = rejectsByScore(result) || void 0, content = abbreviatedContent(on);
  return { uid, at, slot, agent, model, vendor, score, byScore, content, headSha: shortSha(on.headSha) };
}
function verdictOf(row, pull) {
  let { uid, at, slot, agent, model, vendor, score, byScore, content, headSha } = row, judgement = { verdict: "request-changes", score, rationale: "", missing: null }, parts = [{ ...{
    ...judgement,
    byScore,
    stage: "code",
    shard: "",
    sessionId: null,
    shown: !0,
    reused: !1
  }, model: model ?? "" }];
  return {
    kind: "verdict",
    uid,
    at,
    on: { pull, baseRef: "", baseSha: headSha, headSha, content, text: "-" },
    basis: null,
    steeringSha: null,
    result: { ...absentResult(slot, missing("no-result", "")), ...judgement, id: uid, agent, model, vendor, parts }
  };
}

// src/storage/events.ts
var storedEventsSchema = object({ schema: literal([2, 3]), facts: array(eventSchema) });
function storedEvents(events) {
  return { schema: 3, facts: [...events] };
}

// src/storage/trim.ts
var MOST_DETAIL = 1e3, KEPT_OUTCOMES = 4, RECENT_CONTENTS = 3, KEPT_COSTS = 20, KEPT_RETRIES = 10;
function trim(all, detail, maxFindings = 1 / 0) {
  let events = union(all), on = (ofKind(events, "head").at(-1) ?? events.at(-1))?.on;
  if (!on) return { events: [], ended: [], oldRejections: [] };
  let outcomes = ofKind(events, "outcome").slice(-KEPT_OUTCOMES), current = [on, ...outcomes.slice(-1).map((outcome) => outcome.on)], heads = new Map(ofKind(events, "head").map((head) => [contentKey(head.on), head])), latest = [...new Map(events.map((event) => [contentKey(event.on), event])).values()].sort((a, b) => a.at - b.at).slice(-RECENT_CONTENTS), recent = [...current, ...latest.map((event) => event.on)], scope = { events, on, detail, isCurrent: (other) => current.some((one) => sameContent(one, other)), recent }, findings = keptFindings(scope).slice(0, maxFindings), about = indexBy(events, (event) => "ids" in event ? event.ids : []), ofFindings = findings.map((tracked) => eventsOfFinding(tracked, about.get(tracked.id) ?? [], scope)), { verdicts, oldRejections } = keptVerdicts(scope, findings), rechecks = current.flatMap((one) => ofKind(events, "recheck").findLast((last) => sameCode(last.on, one)) ?? []), kept = [
    ...[...recent, ...verdicts.map((verdict) => verdict.on)].flatMap((one) => heads.get(contentKey(one)) ?? []),
    ...outcomes,
    ...rechecks,
    ...verdicts,
    ...oldRejections,
    ...ofFindings.flat(),
    ...keptProofs(findings, detail),
    ...keptExaminations(scope, findings),
    ...keptCosts(events),
    ...ofKind(events, "override").map((event) => withShortReason(event, detail)),
    ...ofKind(events, "finding").filter(({ takenBack }) => takenBack),
    ...events.filter(({ kind }) => kind === "fresh" || kind === "overflow")
  ], ended = findings.filter(
    (tracked, index) => !isLive(tracked) && !ofFindings[index]?.some((event) => scope.isCurrent(event.on))
  );
  return { events: union(kept), ended, oldRejections };
}
function keptFindings({ events, on, detail }) {
  let all = trackFindings(events, on).sort(
    (a, b) => Number(isLive(b)) - Number(isLive(a)) || bySeverity(a.finding, b.finding)
  ), mayBlock = ({ status, reports }) => status !== "set-aside" && reports.some(({ finding }) => isBlocker(finding)), others = all.filter((tracked) => !mayBlock(tracked)).slice(0, detail), kept = /* @__PURE__ */ new Set([...all.filter(mayBlock), ...others]);
  return all.filter((tracked) => kept.has(tracked));
}
function eventsOfFinding(tracked, history, scope) {
  let { slot, reports, sightings, closure, reopened } = tracked, { on, detail, isCurrent, recent } = scope, isRecent = (event) => recent.some((one) => sameContent(one, event.on)), since = history.filter(({ at }) => at > (reopened?.closure.at ?? -1 / 0)), rulings = ofKind(since, "ruling"), isRoutine = (ruling) => ruling.ruling === "stands" && ruling.during === null, peers = rulings.filter((ruling) => ruling.slot !== slot), wordings = wordingsOf(tracked), deciding = [
    reports[0],
    reports.at(-1),
    reports.toSorted((a, b) => bySeverity(a.finding, b.finding))[0],
    reports.find(({ finding }) => !finding.preexisting),
    reports.findLast(({ finding }) => finding.line !== null),
    ...wordings.slice(detail > 50 ? -10 : -3),
    ...placedSightings(tracked),
    sightings.at(-1),
    ...recent.map((revision) => sightings.findLast((one) => sameContent(one.on, revision))),
    sightings.findLast((one) => sameCode(one.on, on)),
    ...closure?.rulings ?? [],
    ...reopened ? [...reopened.closure.rulings, reopened.by] : [],
    ...rulings.filter((ruling) => isRecent(ruling) && !isRoutine(ruling)),
    // It tells the cross-check that its reviewer need not be asked again.
    rulings.findLast((ruling) => ruling.slot === slot && isCurrent(ruling.on)),
    // Alone, the peer's last word withdraws nothing.
    isLive(tracked) || detail > 50 ? peers.at(-1) : void 0,
    ...ofKind(history, "dispute").filter((one, index, all) => isRecent(one) || index === all.length - 1),
    ...history.filter(({ kind }) => kind === "same" || kind === "dismissal")
  ];
  return [...new Set(deciding.filter((event) => event !== void 0))].map((event) => {
    switch (event.kind) {
      case "finding":
        return shortReport(event, tracked, wordings.includes(event), detail);
      case "ruling":
        return shortRuling(event, isRoutine(event) && !isCurrent(event.on), detail);
      case "dispute":
      case "dismissal":
        return withShortReason(event, detail);
      default:
        return event;
    }
  });
}
function prose(text, most, detail) {
  return clip(text, Math.min(most, Math.max(detail * 10, 60)));
}
function shortReport(report, tracked, saysMore, detail) {
  let { title, body, quote, suggestion, repeats, ...rest } = report.finding, isOpen = isLive(tracked), isShown = report === tracked.reports.findLast(({ finding: finding2 }) => finding2.line !== null), finding = {
    ...rest,
    title: detail === 0 && !isOpen ? clip(title, 80) : title,
    body: saysMore && (detail > 0 || isOpen) ? prose(body, isOpen ? 8e3 : 600, detail) : "",
    quote: isShown && quote && detail > 0 ? prose(quote, 4e3, detail) : void 0,
    suggestion: isShown && isOpen && detail >= 150 ? suggestion : void 0
  };
  return { ...report, finding };
}
function shortRuling(ruling, isOld, detail) {
  let quoteOf = (quote) => ruling.evidence ? prose(quote, 500, detail) : quote;
  return {
    ...ruling,
    reason: isOld ? clip(ruling.reason, Math.min(detail * 10, 60)) : prose(ruling.reason, 1500, detail),
    quote: ruling.quote && quoteOf(ruling.quote),
    moreQuotes: ruling.moreQuotes?.map(({ path, quote }) => ({ path, quote: quoteOf(quote) }))
  };
}
function withShortReason(event, detail) {
  return { ...event, reason: clip(event.reason, Math.max(detail * 10, 200)) };
}
function keptVerdicts({ events, on, detail, isCurrent }, findings) {
  let all = ofKind(events, "verdict"), setAside = setAsideIn(events), age = recency(events, on), given = all.filter(({ result, uid }) => result.verdict && !setAside.has(uid)), newestFirst = given.toReversed().sort((a, b) => age(a.on) - age(b.on)), followedUp = new Set(newestFirst.slice(0, 4)), recentContents = new Set(
    newestFirst.slice(0, 4 + Math.min(detail / 5, 40)).map((verdict) => contentKey(verdict.on))
  ), recent = new Set(given.filter((verdict) => recentContents.has(contentKey(verdict.on)))), isKept = (verdict) => recent.has(verdict) || isCurrent(verdict.on) && (detail > 0 || !setAside.has(verdict.uid)), reports = indexBy(ofKind(events, "finding"), ({ source, takenBack }) => takenBack ? [] : [source]), keptIds = new Set(findings.map(({ id }) => id)), replaced = new Set(given.flatMap(({ result }) => result.replaces)), hasBlocker = ({ uid, result }) => restsOn(result).length > 0 || (reports.get(uid) ?? []).some(({ finding }) => isBlocker(finding)), shorten = (verdict) => {
    let lost = (reports.get(verdict.uid) ?? []).filter(({ id }) => !keptIds.has(id)).length, result = shrink(verdict.result, isCurrent(verdict.on) || followedUp.has(verdict) ? Math.max(detail, 15) : 0);
    return { ...verdict, result: { ...result, omittedFindings: result.omittedFindings + lost } };
  }, oldRejections = given.filter(
    (verdict) => verdict.result.verdict === "request-changes" && !isKept(verdict) && !replaced.has(verdict.uid) && !hasBlocker(verdict)
  );
  return { verdicts: all.filter(isKept).map(shorten), oldRejections: oldRejections.map(shorten) };
}
function keptProofs(findings, detail) {
  return detail < MOST_DETAIL ? [] : findings.filter(isLive).flatMap(({ lastProof }) => lastProof ?? []);
}
function keptExaminations({ events, isCurrent }, findings) {
  let all = ofKind(events, "examination"), isFinal = ({ during, missing: missing2 }) => during !== RECONSIDER && !missing2, here = all.filter((one) => isCurrent(one.on)), earlier = indexBy(
    all.filter((one) => isFinal(one) && !isCurrent(one.on)),
    ({ ids }) => ids
  ), firsts = findings.filter(isLive).flatMap(({ id, group }) => (earlier.get(group) ?? earlier.get(id))?.[0] ?? []);
  return [
    ...here.filter(isFinal),
    ...here.filter((one) => !isFinal(one)).slice(-KEPT_RETRIES),
    ...firsts.map((one) => ({ ...one, sessions: [] }))
  ];
}
function keptCosts(events) {
  let costs = countedCosts(events), older = costs.slice(0, -KEPT_COSTS), last = older.at(-1);
  if (!last || older.length === 1) return costs;
  let upTo = last.at, summed = costs.filter(({ at }) => at <= upTo), usd = Number(summed.reduce((sum, cost) => sum + cost.usd, 0).toPrecision(10));
  return [{ kind: "cost", uid: `$until-${upTo}`, at: upTo, on: last.on, usd, upTo }, ...costs.slice(summed.length)];
}
function shrink(result, items) {
  let shorten = (judgement, bytes) => ({
    ...judgement,
    rationale: judgement.rationale && clip(judgement.rationale, items === 0 ? 4 : Math.min(bytes, items * 30)),
    missing: judgement.missing && { ...judgement.missing, reason: clip(judgement.missing.reason, 500) }
  }), { parts: all, verdict, coverage } = result, leads = STAGES.flatMap((stage) => decisive(all.filter((part) => part.stage === stage)) ?? []), models = new Map(all.map((part) => [part.model, part])).values(), gap = all.filter((part) => !isFinished(part) || part.failure !== void 0).slice(0, 1), blockers = restsOn(result), byScore = rejectsByScore(result) || void 0, parts = verdict ? [.../* @__PURE__ */ new Set([...leads, ...models, ...gap])].map(
    (part) => part.verdict === "request-changes" ? { ...part, blockers, byScore } : part
  ) : all.filter((part) => part.verdict === "approve").slice(0, items * 2);
  return {
    ...shorten(result, 4e3),
    coverage: coverage && { ...coverage, unshown: coverage.unshown.slice(0, Math.min(items, 10)) },
    parts: parts.map((part) => shorten(part, verdict ? 1e3 : 200)),
    pairings: (items === 0 ? [] : result.pairings.slice(-20)).map((pairing) => ({
      ...pairing,
      missing: pairing.missing && { ...pairing.missing, reason: clip(pairing.missing.reason, 200) }
    })),
    sessions: result.sessions.slice(0, items)
  };
}

// src/storage/record.ts
var MAX_RECORD_BYTES = 65e3, LEVELS2 = [
  { detail: 400, archives: !1 },
  { detail: 400, archives: !0 },
  { detail: 150, archives: !0 },
  { detail: 50, archives: !0 },
  { detail: 15, archives: !0 },
  { detail: 0, archives: !0 }
], recordSchema = storedEventsSchema.extend({
  /** It holds all events of earlier runs too, so older checks need not be read. */
  whole: boolean(),
  archive: archiveSchema.optional()
});
function encodeRecord(events, whole) {
  let encode = (trimmed, detail, archives) => {
    if (!archives) return hide("record", { ...storedEvents(trimmed.events), whole });
    let { rows, rest } = archive(trimmed, detail);
    return hide("record", { ...storedEvents(rest), whole, archive: rows });
  };
  for (let trimmed of withEverFewerProofs(trim(events, MOST_DETAIL))) {
    let block = encode(trimmed, MOST_DETAIL, !1);
    if (block.length <= MAX_RECORD_BYTES) return block;
  }
  for (let { detail, archives } of LEVELS2) {
    let block = encode(trim(events, detail), detail, archives);
    if (block.length <= MAX_RECORD_BYTES) return block;
  }
  for (let count = 400; ; count >>= 1) {
    let trimmed = trim(events, 0, count), block = encode(withOverflow(trimmed, count), 0, !0);
    if (block.length <= MAX_RECORD_BYTES || count === 0) return block;
  }
}
function* withEverFewerProofs(trimmed) {
  yield trimmed;
  let proofs = ofKind(trimmed.events, "proof");
  for (let kept = proofs.length; kept > 0; ) {
    kept = Math.floor(kept / 2);
    let dropped = new Set(proofs.slice(0, proofs.length - kept));
    yield { ...trimmed, events: trimmed.events.filter((event) => !dropped.has(event)) };
  }
}
function withOverflow({ events, ended, oldRejections }, count) {
  let { at, on, uid } = events.at(-1), lost = new Set(oldRejections), overrides = events.filter(({ kind }) => kind === "override");
  for (let override of overrides.slice(0, -count - 1)) lost.add(override);
  let overflow = { kind: "overflow", uid: `lost-${uid}`.slice(0, 60), at, on };
  return { events: [...events.filter((event) => !lost.has(event)), overflow], ended, oldRejections: [] };
}
function decodeRecord(text, order = 0) {
  if (text.includes("<!-- countersign:record")) {
    let record2 = reveal("record", text, recordSchema);
    return record2 ? { events: [...record2.facts, ...record2.archive ? unarchive(record2.archive) : []], whole: record2.whole } : "damaged";
  }
  if (!text.includes("<!-- countersign:verdicts")) return;
  let snapshot = decodeSnapshot(text);
  return snapshot ? {
    events: snapshotEvents(snapshot, order),
    whole: snapshot.reviewers.some(({ verdict }) => verdict !== null)
  } : "damaged";
}
function compact(events, detail = MOST_DETAIL) {
  return trim(events, detail).events;
}

export {
  storedEventsSchema,
  storedEvents,
  code,
  fenced,
  escapePhrase,
  escapeParagraphLine,
  OUTCOMES,
  hasProblem,
  headline,
  isWaiting,
  sinceWords,
  inheritanceLines,
  originLines,
  costWords,
  verdictWords,
  outOfTen,
  money,
  duration,
  placeOf,
  severityCounts,
  builderWords,
  caveats,
  unshownLines,
  guidelineLines,
  ruleLines,
  reasonsOf,
  poolRows,
  historyLine,
  USUAL_CHECK_NAMES,
  nextSteps,
  secretsAdvice,
  unfinishedExaminations,
  agentLine,
  challenge,
  hide,
  reveal,
  findingRowSchema,
  rowOf,
  lastBlobOf,
  reportsOf,
  toColumns,
  columnsOf,
  mergeFindings,
  fuse,
  newLinks,
  select,
  reviewStateOn,
  verdictFor,
  flawInApproval,
  flawIn,
  unruledFinding,
  levelReached,
  selfReview,
  isAnswered,
  answeredRejections,
  rationaleBlockers,
  eventsFromResult,
  asReused,
  resultOf,
  setAsideVerdicts,
  decodeTracked,
  decodePosted,
  withFormat1Comments,
  encodeRecord,
  decodeRecord,
  compact
};
