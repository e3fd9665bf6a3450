import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  answerAtOnce,
  applyCommand,
  askedFor,
  freshIn,
  gate,
  getsAnswer,
  givenPlan,
  givenSkip,
  judgeRight,
  objectionTo,
  overflowIn,
  overrideOf,
  passOf,
  plannedHead,
  plannedPolicy,
  policyOf,
  resultFor,
  underPlan
} from "./chunk-XXC3POHV.js";
import {
  findingsSection
} from "./chunk-AGXA55UX.js";
import {
  bindingFor,
  bundledRubric,
  circumstancesOf,
  instructionsAsGuidelines,
  instructionsFor,
  membersOf,
  policyFor,
  readRubrics,
  shellOf
} from "./chunk-LSCMIJ34.js";
import {
  DIFF_LEGEND,
  ENGINES,
  MAX_LINE_BYTES,
  MAX_PATCH_BYTES,
  attributesFiles,
  blobsOf,
  changedFiles,
  changedPaths,
  checkPlatform,
  closedOnEarlierCode,
  coverage,
  cut,
  examinationPrompt,
  excerptAt,
  excerptOf,
  excludeTest,
  filesToReview,
  findQuote,
  formatOf,
  gatherEvidence,
  generatedMarks,
  grounder,
  guidelinesFor,
  hasSourceName,
  holdSession,
  hunksAround,
  hunksOf,
  identifierFor,
  isBlob,
  isChanged,
  isRunTogether,
  isTakenInByBase,
  lastVerdict,
  linesMarked,
  listFiles,
  listFindings,
  locate,
  markBinary,
  movedByBase,
  obstacleTo,
  opening,
  paginate,
  parsePatch,
  pathsOf,
  pathsOf2,
  priceOf,
  profile,
  readGuidelines,
  readerFor,
  redactStored,
  reviewPrompt,
  roleByName,
  routeOf,
  rowsOf,
  rulingEvents,
  section,
  shardChange,
  showPath,
  siteAt,
  siteBroughtIn,
  slotsOf,
  unnumbered,
  whyItFails,
  withGitRanges,
  withHunks,
  withUnixLines,
  withoutReasoning,
  writeBlob
} from "./chunk-OL6PFEFY.js";
import {
  invalid,
  pLimit,
  require_node_child_process
} from "./chunk-PGO3VOPQ.js";
import {
  UNKNOWN_CONTENT,
  blockersAmong,
  writeEvents,
  writeMerged,
  writeReviewer
} from "./chunk-GHE2AUR7.js";
import {
  costEvents
} from "./chunk-R4JC2F4G.js";
import {
  blockText,
  collapsed,
  fitting,
  inlineText,
  table,
  trackRecords
} from "./chunk-VNYHKZXL.js";
import {
  agentLine,
  answeredRejections,
  asReused,
  builderWords,
  caveats,
  code,
  costWords,
  duration,
  eventsFromResult,
  fenced,
  flawInApproval,
  fuse,
  guidelineLines,
  hasProblem,
  headline,
  historyLine,
  inheritanceLines,
  isAnswered,
  isWaiting,
  levelReached,
  money,
  newLinks,
  nextSteps,
  originLines,
  outOfTen,
  poolRows,
  rationaleBlockers,
  reasonsOf,
  reportsOf,
  resultOf,
  reviewStateOn,
  ruleLines,
  select,
  selfReview,
  setAsideVerdicts,
  severityCounts,
  sinceWords,
  unruledFinding,
  unshownLines,
  verdictFor,
  verdictWords
} from "./chunk-M5LE6JHN.js";
import {
  CROSS_CHECK,
  MAX_COMMITS,
  MAX_DISPUTES,
  MODES,
  RECONSIDER,
  WENT_BACK,
  absentResult,
  bySeverity,
  combine,
  configOf,
  contentKey,
  examinedDisputes,
  findingsNamed,
  hasReadAll,
  identifyBuilder,
  indexBy,
  isBelowMinScore,
  isBlocker,
  isDetected,
  isLive,
  isLiveBlocker,
  lastRecheck,
  lineUp,
  mayBeBase,
  mayBeContent,
  noVerdict,
  ofKind,
  passes,
  recency,
  reviewerName,
  rulesDigestOf,
  sameCode,
  sameContent,
  sameSubject,
  seenUnfixedOn,
  setAsideIn,
  shortSha,
  siteOf,
  sitesOf,
  soleAgent,
  stripAnsi,
  subjectSchema,
  totalCost,
  vendorOf,
  wordingsOf
} from "./chunk-TIO3BX47.js";
import {
  decodeText
} from "./chunk-S4BGRWPM.js";
import {
  CAUSES,
  Problem,
  asProblem,
  messageOf,
  missing
} from "./chunk-CVFOXYTB.js";
import {
  require_promises
} from "./chunk-GGAW7MT2.js";
import {
  clip,
  digest,
  firstFew,
  plural,
  untrusted,
  withCommas
} from "./chunk-WPYT5YEP.js";
import {
  SLOTS,
  asInputs,
  differing,
  forBoth,
  isScored,
  reaches,
  sessionStages,
  stagesIn
} from "./chunk-KMNFVOTQ.js";
import {
  require_node_util
} from "./chunk-E57M2TG5.js";
import {
  require_node_crypto
} from "./chunk-72OP5BSC.js";
import {
  require_node_fs
} from "./chunk-4OG4SEZ5.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/pipeline/step.ts
function displayOf({ inlineComments, crossCheck: crossCheck3 }) {
  return { inlineComments, crossCheck: crossCheck3 };
}
function isStop(value) {
  return "stopped" in value;
}
async function next(before, step) {
  if (isStop(before)) return before;
  try {
    return await step(before);
  } catch (error) {
    return stopFor(error, before.scope);
  }
}
function stopFor(error, scope) {
  return { scope, stopped: "error", error };
}
function toProblem(error, { redact, signal }) {
  if (signal.aborted) return { code: "cancelled", message: "The run was cancelled." };
  let { code: code2, message, lacksKey } = asProblem(error);
  return { code: code2, message: redact(message), ...lacksKey && { lacksKey } };
}
function bareScope(settings, usualCycleId = "none", headSha = null) {
  let { terms, cycleId } = settings;
  return {
    cycleId: cycleId ?? usualCycleId,
    headSha,
    pull: null,
    plan: null,
    change: void 0,
    requirements: { terms, key: null, builders: [], builderVendorOnly: !1 },
    display: displayOf(settings),
    verdictsFrom: "this job"
  };
}

// src/pipeline/decide.ts
function asKnown({ scope }) {
  let eventLog = scope.pull?.eventLog;
  return { events: eventLog?.all() ?? [], on: eventLog?.state().on ?? null };
}
function decide(last, situation, context) {
  let { requirements, pull } = last.scope, { events, current, ...circumstances } = situation, damaged = pull?.eventLog.damaged, policy = {
    ...requirements,
    ...circumstances,
    damaged: damaged === void 0 ? void 0 : { code: "record", message: damaged },
    startOver: pull?.startOver
  };
  isStop(last) && last.stopped === "skipped" && (policy.skip = last.why), isStop(last) && last.stopped === "error" && (policy.problem = toProblem(last.error, context));
  let answer = gate(events, policy);
  return { last, situation, policy, answer, report: reportOf(last, situation, answer) };
}
function reportOf({ scope }, { current }, answer) {
  let { cycleId, headSha, plan: plan2, pull, change, requirements, verdictsFrom } = scope, { state, reviewers } = answer, isNew = pull?.eventLog.isNew ?? (() => !0), isRetargeted = current !== void 0 && pull !== null && current.baseRef !== pull.request.baseRef, isTooClose = reviewers.some((result) => result.missing?.cause === "not-independent"), isWhole = state !== null && pull?.eventLog.damaged === void 0, report = {
    result: resultOf(answer, { cycleId, headSha, terms: requirements.terms, plan: plan2, isNew }),
    display: scope.display,
    subject: state ? subjectSchema.parse(state.on) : void 0,
    change,
    blockers: isWhole ? blockersAmong(state.trackedFindings) : void 0,
    setAside: state ? setAsideVerdicts(state) : [],
    rerunAll: verdictsFrom === "unmergeable jobs" || verdictsFrom === "other jobs" && (isTooClose || isRetargeted),
    isCurrent: current?.headSha === headSha && !isRetargeted,
    others: []
  };
  return current?.open === !1 && (report.ended = current.merged ? "merged" : "closed"), report;
}
function othersOn(events, sharing, own) {
  return sharing.flatMap((pull) => {
    let last = lastOutcomeOf(events, pull), pass = passOf(events, pull) ?? (last && passes(last.outcome) ? last : void 0);
    if (!pass) return [];
    let onCommit = own?.open && own.headSha === pull.headSha ? [...sharing, own] : sharing, answer = gate(events, { ...policyOf(pass), base: pull, sharing: onCommit.filter((other) => other !== pull) }), cycleId = `pr-${pull.number}`, result = resultOf(answer, {
      cycleId,
      headSha: pull.headSha,
      terms: pass.terms,
      plan: null,
      isNew: () => !1
    });
    return [{ pull: pull.number, result }];
  });
}
function lastOutcomeOf(events, { number, headSha }) {
  return ofKind(events, "outcome").filter(({ on }) => on.pull === number && on.headSha === headSha).sort((a, b) => b.at - a.at)[0];
}

// src/pipeline/hand-on.ts
async function planResult(last, context) {
  return await last.scope.pull?.eventLog.flush(), isStop(last) ? unpublished(last, context) : { kind: "planned", plan: last.review.plan };
}
async function reviewerResult(last, slot, context) {
  let added = await addedBy(last), events = added.filter(({ kind }) => kind !== "verdict");
  if (isStop(last)) {
    let { report } = decide(last, asKnown(last), context), [problem2] = report.result.problems;
    return problem2 ? failedReviewer(slot, problem2, events, context) : { kind: "result", ...report };
  }
  let { plan: plan2, requirements } = last.review, { eventLog } = last.pull, own = resultFor(eventLog.state(), slot, requirements);
  if (!own) return unpublished(last, context);
  let [problem] = unfinishedExaminations(added);
  return { kind: "reviewer", result: eventLog.isNew(own.id) ? own : asReused(own), plan: plan2, events, problem };
}
async function crossCheckResult(last, known, context) {
  let { plan: plan2 } = last.scope, added = await addedBy(last), uids = new Set(known.map(({ uid }) => uid)), problems = isStop(last) && plan2 ? decide(last, asKnown(last), context).report.result.problems : [];
  return {
    kind: "cross-checked",
    key: plan2?.key ?? null,
    events: added.filter(({ uid }) => !uids.has(uid)),
    failures: [...problems.slice(0, 1), ...unfinishedExaminations(added)]
  };
}
function failedRun(error, settings, context) {
  let stop = stopFor(settings.fault ?? error, bareScope(settings)), { report } = decide(stop, asKnown(stop), context), [problem] = report.result.problems;
  return settings.slot && problem ? failedReviewer(settings.slot, problem, [], context) : { kind: "result", ...report };
}
function unpublished(last, context) {
  return { kind: "result", ...decide(last, asKnown(last), context).report };
}
async function addedBy({ scope }) {
  return await scope.pull?.eventLog.flush(), scope.pull?.eventLog.added() ?? [];
}
function unfinishedExaminations(events) {
  return ofKind(events, "examination").flatMap(
    ({ slot, missing: why }) => why ? [{ code: why.cause, message: `Reviewer ${slot} did not finish ruling on findings: ${why.reason}.` }] : []
  );
}
function failedReviewer(slot, problem, events, { attempt }) {
  let cause = CAUSES.find((one) => one === problem.code) ?? "none-available";
  return { kind: "reviewer", result: absentResult(slot, missing(cause, problem.message), attempt), plan: null, events, problem };
}

// src/pipeline/revoke.ts
function lastBlockerOn(events, headSha) {
  return ofKind(events, "finding").findLast(({ finding, on }) => isBlocker(finding) && on.headSha === headSha);
}
async function revokeLaterPass(slow, current, { store, publisher, settings }) {
  let own = slow.events, blocker = lastBlockerOn(own, slow.headSha);
  if (!blocker || !current.open || current.headSha === slow.headSha) return;
  let stored = await store.read(current.headSha), events = [...stored.events, ...own], shown = lastOutcomeOf(stored.events, current);
  if (!stored.isRunning && shown?.outcome !== "accepted") return;
  let unplanned = { on: { ...blocker.on, baseRef: current.baseRef, headSha: current.headSha, content: null }, key: null, terms: settings.terms, builders: [], builderVendorOnly: !1 }, policy = shown ? policyOf(shown) : unplanned, answer = gate(events, policy), { state } = answer;
  if (!state || passes(answer.outcome) || !state.trackedFindings.some(isLiveBlocker)) return;
  let context = { cycleId: `pr-${current.number}`, headSha: current.headSha, terms: policy.terms, plan: null }, report = {
    result: resultOf(answer, { ...context, isNew: () => !1 }),
    subject: subjectSchema.parse(state.on),
    change: void 0,
    blockers: blockersAmong(state.trackedFindings),
    setAside: [],
    rerunAll: !0,
    isCurrent: shown !== void 0,
    revokedBy: slow.headSha,
    others: []
  }, at = events.reduce((latest, event) => Math.max(latest, event.at), 0) + 1, outcome = shown && { ...shown, uid: `${shown.uid}.revoked`, at, outcome: answer.outcome };
  await publisher.revoke(report, outcome ? [...own, outcome] : own);
}

// src/review/reply/markers.ts
var DECORATION = /^(?:[\s*_#>•·‣◦–—\p{So}]|\ufe0f|[-+]\s|\d{1,3}[.)]\s)*/u, LABEL = /^(score|verdict|rationale)([*_]{0,3}) ?[:：]/i, LOOSE_LABEL = /^(?:(?:final|overall|my|review) )?(score|verdict|rationale)([*_]{0,3}) ?(?:[:：]|$)/i, FENCE = /^(?:[-+*•] |\d{1,3}[.)] )?(`{3,}|~{3,})([^`]*)$/;
function markersIn(lines, label = LABEL) {
  let markers = [], quotes = quotesOf(lines), unfilled;
  return lines.forEach((text, line) => {
    let quote = quotes[line], marker = markerOn(text, line, quote, label);
    marker ? (markers.push(marker), unfilled = marker.value === "" ? marker : void 0) : unfilled && unquote(text, quote) !== "" && (quote === unfilled.quote && (unfilled.value = unquote(text, quote).trim(), unfilled.line = line), unfilled = void 0);
  }), markers;
}
function isFence(line) {
  return FENCE.test(line.trimStart().slice(0, 100));
}
function textFrom({ value, line, quote }, lines) {
  let rest = lines.slice(line + 1, quote?.end).map((text) => unquote(text, quote));
  return [value, ...rest].join(`
`).trim();
}
function markerOn(line, index, quote, pattern) {
  let text = line.trimStart(), decoration = DECORATION.exec(text.slice(0, 100))?.[0] ?? "", body = /^`([^`]+)`$/.exec(text.slice(decoration.length))?.[1] ?? text.slice(decoration.length), [label, name, closed2] = pattern.exec(body) ?? [];
  if (!label || !name) return;
  let field = name.toUpperCase(), emphasis = closed2 ? "" : /[*_]{1,3}$/.exec(decoration)?.[0] ?? "", value = withoutCloser(body.slice(label.length), emphasis).trim(), isCode = quote?.kind === "fence" && name === name.toLowerCase(), isProse = field === "SCORE" && name !== field && new RegExp("^\\p{L}", "u").test(value);
  return isCode || isProse ? void 0 : { field, value, line: index, quote };
}
function withoutCloser(value, emphasis) {
  return value.startsWith(emphasis) ? value.slice(emphasis.length) : value.endsWith(emphasis) ? value.slice(0, -emphasis.length) : value;
}
function unquote(line, quote) {
  return quote?.kind === "blockquote" ? line.trimStart().replace(/^> ?/, "") : line;
}
function quotesOf(lines) {
  let open, opener = "";
  return lines.map((line, index) => {
    let text = line.trimStart(), [, fence = "", info] = FENCE.exec(text.slice(0, 100)) ?? [];
    if (open?.kind === "fence")
      fence.startsWith(opener) && info === "" && (open = void 0);
    else if (fence) {
      opener = fence, open = { kind: "fence", start: index, end: index + 1 };
      return;
    } else
      open = text.startsWith(">") ? open ?? { kind: "blockquote", start: index, end: index } : void 0;
    return open && (open.end = index + 1), open;
  });
}

// src/review/reply/normalize.ts
var UNPRINTED = /(?![\t\u200c\u200d])[\p{Cc}\p{Cf}]/gu, CLOSING_BANNER = /^(?:To resume this session|To continue this session|Resume this session with)\b/;
function normalize(raw) {
  let lines = stripAnsi(raw).split(`
`).flatMap((line) => paints(line)).map((line) => overstrike(line).replace(UNPRINTED, "").trimEnd());
  return lines.slice(0, lines.findLastIndex((line) => line !== "" && !CLOSING_BANNER.test(line)) + 1);
}
function paints(line) {
  if (!line.includes("\r")) return line;
  let all = line.split("\r").filter((paint) => paint !== "");
  return all.length === 0 ? "" : all.filter((paint, index) => !all[index + 1]?.startsWith(paint));
}
function overstrike(line) {
  if (!line.includes("\b")) return line;
  let kept = [];
  for (let character of line)
    character === "\b" ? kept.pop() : kept.push(character);
  return kept.join("");
}

// src/review/reply/unwrap.ts
function unwrap(lines) {
  let final;
  for (let event of eventsIn(lines)) {
    let message = event === void 0 ? { text: "", failed: !0 } : messageIn(fields(event));
    message && (final = message.failed && message.text === "" ? { ...message, text: final?.text ?? "" } : message);
  }
  return final;
}
function eventsIn(lines) {
  let start = lines.findIndex((line) => /^(?:\{|\[(?:\{|$))/.test(line.trimStart()));
  if (start === -1) return [];
  let document = parseJson(lines.slice(start).join(`
`));
  if (document !== void 0) return [document].flat();
  if (!opensEvent(lines.at(-1) ?? "")) return [];
  let events = [];
  for (let line of lines.filter(opensEvent))
    if (events.push(parseJson(line)), events.at(-1) === void 0) break;
  return events;
}
function opensEvent(line) {
  return line.trimStart().startsWith("{");
}
function messageIn(event) {
  if (event.event === "result") {
    let { response, status } = fields(event.result);
    return { text: textOf(response), failed: status !== "SUCCESS" };
  }
  if (event.type === "result" || event.type === void 0 && ("result" in event || "is_error" in event))
    return { text: textOf(event.result), failed: !!event.is_error || textOf(event.subtype).startsWith("error") };
  if (event.role === "assistant") return { text: textOf(event.content), failed: !1 };
  let message = fields(event.message), item = fields(event.item);
  switch (event.type) {
    // claude and cursor, when streaming; a message with a parent is a sub-agent's
    case "assistant":
      return event.parent_tool_use_id ? void 0 : { text: textOf(message.content), failed: !!event.error };
    // pi
    case "message_start":
      return message.role === "assistant" ? { text: "", failed: !0 } : void 0;
    case "message_end":
      return message.role !== "assistant" ? void 0 : { text: textOf(message.content), failed: (message.stopReason ?? "stop") !== "stop" };
    // codex, whose `error` events also occur in good runs
    case "item.completed":
      return item.type === "agent_message" ? { text: textOf(item.text), failed: !1 } : void 0;
    case "turn.failed":
      return { text: "", failed: !0 };
    default:
      return;
  }
}
function textOf(content) {
  return typeof content == "string" ? content : Array.isArray(content) ? content.map(fields).flatMap(({ type, text }) => type === "text" && typeof text == "string" ? [text] : []).join(`
`) : "";
}
function fields(value) {
  return typeof value == "object" && value !== null ? value : {};
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return;
  }
}

// src/review/reply/values.ts
var VERDICTS = /* @__PURE__ */ new Map([
  ["approve", "approve"],
  ["good", "approve"],
  ["ok", "approve"],
  ["request-changes", "request-changes"],
  ["regression", "request-changes"]
]), MAX_VALUE_BYTES = 300, WHOLE_NUMBER = /^(-?\d+)(?: ?\/ ?10| out of 10)?$/, VERDICT_WORD = "(?:approve|good|ok|request[-_ ]changes|regression)", REJECTION_WORDS = [
  "(?:request(?:s|ed|ing)?|needs?)[-_ ](?:changes?|work)",
  "changes?[-_ ](?:requested|required|needed)",
  "regression|reject(?:ed)?|not approved?|do not (?:approve|merge)"
].join("|"), OPENS_WITH_REJECTION = new RegExp(`^\\W*(?:${REJECTION_WORDS})(?![\\w-])`), OPENS_WITH_SCORE = /^([1-9](?:\.\d+)?)(?:(?: ?\/ ?| out of )10\b|(?![\w.]| ?\/| out of| ?(?:[-–]|to|or) ?\d))/, PLACEHOLDER = /^(?:<[^<>]*>|\.{2,}|…)$/, TEMPLATES = {
  SCORE: /^(?:[nx]|[[({]?(?:an? )?(?:integer |number )?(?:from )?1 ?(?:-|–|\.\.|to) ?10[\])}]?)(?:\/10)?$/,
  VERDICT: new RegExp(`^[[({]?${VERDICT_WORD}(?:(?: ?[|/,] ?|,? or )${VERDICT_WORD})+[\\])}]?$`),
  RATIONALE: /^one or more lines$/
};
function bare(value) {
  return clip(value, MAX_VALUE_BYTES).toLowerCase().replace(/[*`]|\b_+|_+\b/g, "").trim().replace(/(?<!\.)[.。]$/, "");
}
function scoreOf(value) {
  let score = Number(WHOLE_NUMBER.exec(bare(value))?.[1]);
  return score >= 1 && score <= 10 ? score : void 0;
}
function verdictOf(value) {
  return VERDICTS.get(bare(value).replace(/[_ ]/, "-"));
}
function roughScore(value) {
  return Number.parseFloat(bare(value));
}
function isObjection({ field, value }, minScore) {
  let text = bare(value);
  if (field !== "SCORE") return field === "VERDICT" && OPENS_WITH_REJECTION.test(text);
  let [, verdictOnSameLine = ""] = text.split("verdict:");
  return Number(OPENS_WITH_SCORE.exec(text)?.[1]) < minScore || OPENS_WITH_REJECTION.test(verdictOnSameLine);
}
function isPlaceholder({ field, value }) {
  let text = bare(value);
  return PLACEHOLDER.test(text) || TEMPLATES[field].test(text);
}
function faultIn({ field, value }) {
  let shown = JSON.stringify(clip(value, 60));
  return field === "VERDICT" ? `The verdict ${shown} is not supported. Write approve or request-changes, with nothing else on the line.` : WHOLE_NUMBER.test(bare(value)) ? `The score ${shown} is out of range. Write an integer from 1 to 10.` : `The score ${shown} is not an integer. Write one integer from 1 to 10, with nothing else on the line.`;
}

// src/review/reply/reply.ts
var MAX_REPLY_BYTES = 16 * 1024 * 1024, FIELDS = ["SCORE", "VERDICT", "RATIONALE"], FORMAT = "End the reply with three lines: SCORE, VERDICT and RATIONALE, each with a colon and its value.";
function parseReply(raw) {
  if (Buffer.byteLength(raw) > MAX_REPLY_BYTES)
    return refuse(`The reply is larger than ${MAX_REPLY_BYTES / 2 ** 20} MiB. Write a shorter one.`);
  let { lines, markers, failed } = finalMessage(raw), cause = markers.length === 0 ? "no-score-content" : "rejected-score-like";
  if (failed) return refuse(`The agent reported an error or did not finish its reply. ${FORMAT}`, cause);
  if (markers.length === 0) return refuse(`The reply has no SCORE, VERDICT or RATIONALE line. ${FORMAT}`, cause);
  let real = withoutTemplates(markers);
  if (real.length === 0)
    return refuse("The reply only repeats the template. Give your own score, verdict and rationale.");
  let hasOwnScore = markers.some(({ field, quote }) => field === "SCORE" && !quote), reply = lastBlock(hasOwnScore ? markers.filter(({ quote }) => !quote) : markers, lines);
  if (!reply.ok) return reply;
  for (let marker of real) {
    let doubt = doubtFrom(marker, reply, hasOwnScore && marker.quote !== void 0);
    if (doubt) return refuse(doubt);
  }
  return reply;
}
function hasRejection(raw, minScore) {
  let { lines, markers } = finalMessage(raw), own = markers.filter(({ quote }) => !quote), blockStart = lastBlock(own, lines).ok ? own.findLast(({ field }) => field === "SCORE")?.line : void 0, speaks = ({ quote, line, value }) => line >= (blockStart ?? 0) || !quote && (scoreOf(value) ?? verdictOf(value)) !== void 0;
  return withoutTemplates(blockStart === void 0 ? markersIn(lines, LOOSE_LABEL) : markers).some((marker) => speaks(marker) && isObjection(marker, minScore));
}
function hasApproval(raw) {
  return finalMessage(raw).markers.some((marker) => isVerdict(marker) && verdictOf(marker.value) === "approve");
}
function finalMessage(raw) {
  let outer = scanMessage(raw, !1);
  if (outer.failed || outer.markers.length > 0 || outer.lines.some(isFence)) return outer;
  let message = unwrap(outer.lines);
  return message ? scanMessage(message.text, message.failed) : outer;
}
function scanMessage(raw, failed) {
  let { text, isUnfinished } = withoutReasoning(raw), lines = normalize(text);
  return { lines, markers: markersIn(lines), failed: failed || isUnfinished };
}
function withoutTemplates(markers) {
  let echoed = new Set(markers.filter(isPlaceholder));
  return markers.forEach((score, index) => {
    let verdict = markers[index + 1], rationale = markers[index + 2];
    score.field === "SCORE" && verdict?.field === "VERDICT" && rationale?.field === "RATIONALE" && echoed.has(rationale) && (echoed.has(verdict) || verdictOf(verdict.value) === "approve") && echoed.add(score).add(verdict);
  }), markers.filter((marker) => !echoed.has(marker));
}
function lastBlock(markers, lines) {
  let absent = FIELDS.filter((field) => !markers.some((marker) => marker.field === field));
  if (absent.length > 0) return refuse(`The reply is missing ${absent.join(" and ")}. ${FORMAT}`);
  let [first, second, third, ...rest] = markers.slice(markers.findLastIndex(({ field }) => field === "SCORE"));
  if (!first || second?.field !== "VERDICT" || third?.field !== "RATIONALE" || rest.some(isVerdict))
    return refuse(
      markers.filter(isVerdict).length > 1 || markers.filter(({ field }) => field === "SCORE").length > 1 ? "The reply repeats a field, and its last block is incomplete. Give the three lines once, at the end." : "The fields are out of order. Write SCORE, then VERDICT, then RATIONALE."
    );
  let unfilled = [first, second, third].find(isPlaceholder);
  if (unfilled) return refuse(`The last ${unfilled.field} is the template's placeholder. Replace it with your own.`);
  let score = scoreOf(first.value), verdict = verdictOf(second.value), rationale = textFrom(third, lines);
  return score === void 0 ? refuse(faultIn(first)) : verdict === void 0 ? refuse(faultIn(second)) : rationale === "" ? refuse("The rationale is empty. Say why you gave this score and verdict.") : verdict === "approve" && ![first, second, third].every((marker) => speaksForReply(marker, lines)) ? refuse("The only verdict is inside a quotation. End the reply with your own three lines, as plain text.") : { ok: !0, score, verdict, rationale };
}
function speaksForReply({ quote }, lines) {
  return quote ? quote.kind === "fence" ? quote.end >= lines.length - 1 : quote.end === lines.length && quote.start === lines.findIndex((line) => line !== "") : !0;
}
function doubtFrom(marker, reply, quoted) {
  let approves = reply.verdict === "approve";
  if (marker.field === "RATIONALE" || marker.value === "" || quoted && !approves) return;
  if (marker.field === "VERDICT") {
    let verdict = verdictOf(marker.value);
    return verdict === void 0 ? approves ? faultIn(marker) : void 0 : verdict === reply.verdict ? void 0 : "The reply has conflicting verdicts. Give one VERDICT line, and quote no other.";
  }
  let score = scoreOf(marker.value);
  if (score === void 0) return approves && roughScore(marker.value) < reply.score ? faultIn(marker) : void 0;
  if (!(score === reply.score || quoted && score > reply.score))
    return `The reply has conflicting scores, ${score} and ${reply.score}. Give one SCORE line, and quote no other.`;
}
function isVerdict({ field }) {
  return field === "VERDICT";
}
function refuse(reason, cause = "rejected-score-like") {
  return { ok: !1, cause, reason };
}

// src/report/summary.ts
var ICONS = {
  accepted: "\u2705",
  rejected: "\u274C",
  retry: "\u23F3",
  failed: "\u{1F6D1}",
  skipped: "\u23ED\uFE0F",
  overridden: "\u{1F513}"
};
function renderSummary(result, context, { maxBytes, history }) {
  let { outcome, reviewers, problems } = result, reasons = reviewers.flatMap(reasonsOf), leading = reasons.filter(({ leads }) => leads && outcome === "rejected"), others = reasons.filter((reason) => !leading.includes(reason)), top = [
    `## ${isWaiting(result) ? "\u23F8\uFE0F" : ICONS[outcome]} ${title(result, context)}`,
    ...lead(result),
    ...inheritanceLines(result, (number) => pullLink(number, context)),
    // Each line is a fault of its own, and Markdown would run them together.
    ...problems.slice(0, 4).map(({ message }) => blockText(message.replaceAll(`
`, `

`), 2500)),
    ...nextSection(result, context),
    ...reviewers.length > 0 ? [reviewerTable(reviewers, context.setAside ?? [])] : [],
    ...originLines(result).followUps,
    ...caveats(result).slice(0, 6).map((caveat) => `\u26A0\uFE0F ${inlineText(caveat, 500)}`),
    ...leading.map(reasonBlock)
  ], details = [
    ...agentLine(result, context),
    ...maintainerSection(result, context),
    ...collapsed("The reviewers' reasons", others.map(reasonBlock)),
    ...aboutSection(result, context, history)
  ], bottom = [...details.length > 0 ? ["---"] : [], ...details, footer(result, context)], byteBudget = maxBytes - 5 - Buffer.byteLength([...top, ...bottom].join(`

`));
  return `${clip([...top, ...findingsSection(result, context, byteBudget), ...bottom].join(`

`), maxBytes - 1)}
`;
}
function renderReviewer(result) {
  let findings = result.findings.toSorted(bySeverity).map(
    (finding) => ({
      ...finding,
      id: finding.id ?? "",
      status: finding.earlier ? "open" : "new",
      raisedBy: [result.slot],
      aliases: [],
      confirmedBy: [],
      explanations: [],
      rulings: []
    })
  );
  return `${[
    `## Reviewer ${result.slot}: ${verdictWords(result)}`,
    reviewerTable([result], []),
    ...result.missing ? [blockText(result.missing.reason, 2500)] : reasonsOf(result).map(reasonBlock),
    ...findingsSection({ findings, closedFindings: [], examinations: [] }, void 0, 9e5)
  ].join(`

`)}
`;
}
function title(result, { gate: gate2, checkName, workflow }) {
  let words = [headline(result, gate2)];
  return workflow?.ended && words.push(`${workflow.ended} during the review`), `${checkName !== void 0 && !/^Countersign( \(advisory\))?$/.test(checkName) ? `${inlineText(checkName, 200)}: ` : ""}${words.join(" \xB7 ")}`;
}
function lead(result) {
  let { skipped, override, findings, closedFindings, reviewers } = result;
  if (skipped !== null) return [inlineText(skipped, 3e3)];
  let since = sinceWords(result), omitted = reviewers.reduce((sum, { omittedFindings }) => sum + omittedFindings, 0), isJudged = reviewers.length > 0 && reviewers.every(({ verdict }) => verdict), none = closedFindings.length > 0 ? "No open findings" : "No findings", counts = [
    since && `**${inlineText(since, 100)}**`,
    findings.length > 0 ? since ? `now ${severityCounts(findings)}` : `**${severityCounts(findings)}**` : isJudged && !since && none,
    ...["withdrawn", "dismissed"].map((ended) => {
      let count = closedFindings.filter(({ status }) => status === ended).length;
      return count > 0 && `${count} ${ended}`;
    }),
    omitted > 0 && `${omitted} more in the results of the run that first gave this verdict`
  ], overridden = override && `${code(clip(override.by, 60))} passed this commit: ${inlineText(override.reason, 1500)}`;
  return [
    counts.filter(Boolean).join(" \xB7 "),
    overridden ?? "",
    inlineText(originLines(result).carried.join(" "), 400)
  ].filter(Boolean);
}
function pullLink(number, { pullUrl }) {
  return pullUrl ? `[#${number}](${pullUrl(number)})` : `#${number}`;
}
function reviewerTable(reviewers, setAside) {
  let row = (result, remark) => {
    let { slot, model, verdict, score, costUsd, durationMs } = result, icon = verdict === null ? "\u26A0\uFE0F" : verdict === "approve" ? "\u2705" : "\u274C", ran = model === null ? ["\u2013", "\u2013"] : [money(costUsd), duration(durationMs)], name = model === null ? "\u2013" : code(clip(reviewerName(result), 120));
    return [slot, name, `${icon} ${verdictWords(result)}${remark}`, outOfTen(score), ...ran];
  };
  return table(
    ["Reviewer", "Model", "Verdict", "Score", "Cost", "Time"],
    [
      ...reviewers.map((result) => row(result, reuseRemark(result))),
      ...setAside.slice(0, 6).map((result) => row(result, " (earlier; set aside by `fresh`)"))
    ]
  );
}
function reuseRemark({ reused, carriedFrom, parts }) {
  if (carriedFrom) return " (carried over)";
  if (reused) return " (reused)";
  let kept = parts.filter((part) => part.reused).length;
  return kept > 0 ? ` (${kept} of ${parts.length} sessions reused)` : "";
}
function reasonBlock({ by, text, maxBytes }) {
  return `**${by}**
${blockText(text, maxBytes)}`;
}
function nextSection(result, context) {
  let steps = nextSteps(result, context);
  if (steps.length === 0) return [];
  let { workflow } = context, isAboutThisRun = result.outcome !== "rejected" && !isWaiting(result) && !workflow?.revokedBy, link = workflow && isAboutThisRun ? ` [Open this run](${workflow.runUrl}).` : "";
  return [`**What to do next:** ${steps.join(" ")}${link}`];
}
function maintainerSection(result, { workflow, gate: gate2 }) {
  let { passed, headSha, findings } = result;
  return !(!passed && gate2 === "required" && !isWaiting(result) && !hasProblem(result, "record")) || workflow?.commands === void 0 || headSha === null ? [] : workflow.commands ? [
    `A maintainer can ${findings.some(isBlocker) ? "accept one blocker with `/countersign dismiss <id> <reason>`, or " : ""}pass this version of the change by commenting:`,
    fenced(`/countersign override ${headSha} <reason>`)
  ] : [
    "To let maintainers override a result, set `commands: true` and add the `issue_comment` event to the workflow."
  ];
}
function footer(result, { workflow, checkName = "Countersign" }) {
  let { headSha, plan: plan2 } = result, items = [
    inlineText(checkName, 200),
    headSha && `commit ${code(shortSha(headSha))}`,
    plan2 && `pool from ${inlineText(plan2.source, 300)}`,
    workflow && `[this run](${workflow.runUrl})`
  ], cost = costWords(result, workflow ? "this pull request" : "this branch");
  return `<sub>${cost ? `${cost}<br>` : ""}${items.filter(Boolean).join(" \xB7 ")}</sub>`;
}
function aboutSection({ plan: plan2, reviewers, independence, examinations }, { crossCheck: crossCheck3 }, history) {
  if (!plan2) return [];
  let events = [
    `Pool: from ${inlineText(plan2.source, 300)}, ${plan2.inputs.strategy}`,
    `Builder: ${inlineText(builderWords(plan2.inputs.builder), 600)}`,
    `Independence: ${independence ?? "not reached"} (required: ${plan2.terms.independence})`,
    `Stages: ${plan2.terms.stages.join(", ")}`,
    ...reviewers.flatMap((reviewer) => coverageLine(reviewer, plan2)),
    ...crossCheck3 === "off" ? ["Cross-check: off, so blockers stand as raised"] : [],
    ...examinations.slice(-6).map(examinationLine),
    ...reviewers.flatMap(fallbackLines),
    ...ruleLines(plan2, pathCode),
    ...guidelineLines(plan2, pathCode),
    ...unshownLines(plan2, pathCode)
  ], rows = poolRows(plan2.pool, plan2.terms.stages, plan2.reviewers).slice(0, 20).map(({ mark, name, vendor, stages, role }) => [
    mark,
    code(clip(name, 100)),
    inlineText(vendor, 40),
    stages,
    inlineText(role, 200)
  ]), pool = [table(["", "Candidate", "Vendor", "Stages", "Role, or why it is out"], rows)];
  return [
    ...collapsed(
      "How this was reviewed",
      fitting(events, (event) => `- ${event}`, 8e3, `
`)
    ),
    ...history ? collapsed("Reviewer pool", [...pool, historyLine(history)]) : []
  ];
}
function coverageLine({ slot, coverage: coverage2, since }, { files }) {
  if (!coverage2) return [];
  let shown = `${withCommas(coverage2.shown)} of ${plural(coverage2.total, "hunk")}`, earlier = since ? ", counting its earlier reviews" : "", digests = files.digested.count > 0 ? `, with ${plural(files.digested.count, "file")} as a digest` : "", gaps = coverage2.unshown.length > 0 ? `; not shown: ${firstFew(coverage2.unshown.map(pathCode))}` : "";
  return [`Reviewer ${slot} was shown ${shown}${earlier}${digests}${gaps}`];
}
function examinationLine({ slot, during, ids, missing: missing2, sessions }) {
  let cost = totalCost(sessions.map(({ costUsd }) => costUsd)), failure = missing2 ? `, and failed: ${inlineText(missing2.reason, 200)}` : "";
  return `Reviewer ${slot} was asked to ${taskOf(during, ids.length)}${cost ? ` (${money(cost)})` : ""}${failure}`;
}
function taskOf(during, count) {
  let findings = plural(count, "finding");
  return during === CROSS_CHECK ? `cross-check ${findings}` : during !== RECONSIDER ? `weigh a dispute of ${findings}` : count > 0 ? `rule on ${findings}` : "give a new verdict";
}
function fallbackLines({ slot, pairings, requested }) {
  return pairings.filter((pairing) => reviewerName(pairing) !== requested).slice(-3).map(
    (one) => `Reviewer ${slot} also tried ${code(clip(reviewerName(one), 100))}: ${inlineText(one.missing?.reason ?? "", 200)}`
  );
}
function pathCode(path) {
  return code(clip(path, 100));
}

// src/pipeline/results.ts
var MAX_SUMMARY_FILE_BYTES = 9e5;
function partsOf(settings) {
  return settings.mode === "cross-check" ? ["cross-check"] : settings.mode === "all" ? ["a", "b", "cross-check"] : slotsOf(settings);
}
function sessionFolder({ mode }, slot) {
  return mode === "cross-check" ? "cross-check" : `reviewer-${slot}`;
}
function saveResults(dir, runResult, { settings, summary, withReviewers }) {
  if (runResult.kind === "cross-checked" && writeEvents(dir, "cross-check", runResult.key, runResult.events), runResult.kind === "reviewer" && (writeEvents(dir, runResult.result.slot, runResult.plan?.key ?? null, runResult.events), writeReviewer(dir, runResult.result, runResult.plan, renderReviewer(runResult.result))), runResult.kind !== "result") return;
  let { result } = runResult;
  for (let one of withReviewers ? result.reviewers : []) writeReviewer(dir, one, result.plan, renderReviewer(one));
  writeMerged(dir, result, result.plan?.terms.stages ?? settings.terms.stages, summary);
}

// src/review/explain.ts
var MAX_DIFF_BYTES = 4e4;
async function explain(review2, id, question) {
  let { eventLog, plan: plan2, background, context } = review2, { trackedFindings, on } = eventLog.state(), named = findingsNamed(trackedFindings, id), about = named.find(isLive) ?? named[0], slot = about?.slot ?? "a", seats = lineUp(plan2, slot), candidate = seats.find((one) => reviewerName(one) === about?.reviewer) ?? seats[0], instructions = bundledRubric("ask"), reader2 = { ...readerFor(review2, slot, candidate, Buffer.byteLength(instructions), []), hasOwnShell: !1 }, prompt = questionPrompt(review2, reader2, named, question), dir = `${review2.folderOf(slot)}/sessions/${context.attempt}.ask`, request = {
    slot,
    candidate,
    instructions,
    tools: reader2.tools,
    hasOwnShell: !1,
    trackedFindings,
    listed: [],
    identifier: identifierFor(trackedFindings, slot, background.change, on),
    hasFallback: !1
  };
  return { slot, candidate, about, output: await holdSession(review2, request, prompt, dir, () => {
  }) };
}
function questionPrompt(review2, reader2, named, question) {
  let { background, eventLog, requirements } = review2, { change, replies } = background, { byteBudget, slot } = reader2, state = eventLog.state(), diffBytes = Math.min(byteBudget.diff / 2, MAX_DIFF_BYTES), places = named.map(({ finding }) => finding), hunks = named.length > 0 ? hunksAround(change, places, diffBytes) : shardChange(change, diffBytes)[0]?.text, findings = named.length > 0 ? named : state.trackedFindings.filter(isLive), paths = named.length > 0 ? places.flatMap(({ path }) => path ?? []) : change.files.map(({ path }) => path), verdict = verdictFor(state, slot, requirements)?.result, ruled = ofKind(state.events, "ruling").filter(({ ids }) => named.some(({ id }) => ids.includes(id))).slice(-4).map((one) => `Reviewer ${one.slot} ruled "${one.ruling}": ${cut(one.reason, 600)}`), status = named.length > 0 && !named.some(isLive) ? `It has ended: it is ${named[0]?.status}.` : "";
  return [
    ...opening(background, reader2, "", paths),
    ...section("Files changed", untrusted(listFiles(change, byteBudget.files / 2))),
    ...section("Your verdict", verdict?.verdict ? lastVerdict(verdict, byteBudget.earlier / 5) : ""),
    ...section(
      named.length > 0 ? "The finding that you are asked about" : "Both reviewers' open findings",
      listFindings(findings, replies, byteBudget.earlier * 0.6).text,
      ruled.length > 0 ? untrusted(ruled.join(`
`)) : "",
      status
    ),
    ...hunks ? section("Diff", `The \`diff\` tool shows all of the change. ${DIFF_LEGEND}`, untrusted(hunks)) : [],
    ...section("The question", untrusted(question)),
    ...section("Your reply", "Your final message is the answer. Give no score or verdict.")
  ].join(`

`);
}

// src/pipeline/ask.ts
var MAX_ANSWER_BYTES = 12e3;
async function answerQuestion({ scope, pull, review: review2, waitReason }) {
  let command = pull.command?.command;
  if (command?.name !== "ask") throw new Error("There is no question");
  if (waitReason) throw waitReason;
  return { scope, ...await explain(review2, command.id, command.question) };
}
async function postAnswer(last, { publisher, context }) {
  if (isStop(last)) {
    let { message } = toProblem("error" in last ? last.error : last.stopped, context);
    return await publisher?.answer(`Not answered. ${blockText(message, 1e3)}`), { kind: "idle", why: `Not answered. ${message}` };
  }
  let { slot, candidate, about, output } = last, costUsd = output.costUsd ?? void 0, who = `**Reviewer ${slot}** (${code(reviewerName(candidate))})`, spent = costUsd === void 0 ? "" : ` It cost ${money(costUsd)}.`;
  if (output.failure || !output.reply) {
    let reason = output.failure?.reason ?? "its reply was empty";
    return await publisher?.answer(
      `${who} gave no answer: ${inlineText(reason, 500)}.${spent} Comment again to retry.`,
      costUsd
    ), { kind: "idle", why: `Reviewer ${slot} gave no answer: ${reason}.`, costUsd };
  }
  let subject = about ? ` about ${code(about.group)}` : "", quoted = blockText(output.reply, MAX_ANSWER_BYTES).trim().replace(/^/gm, "> "), closing = `An answer changes no finding or verdict.${spent}`;
  return await publisher?.answer([`${who} answers${subject}:`, quoted, closing].join(`

`), costUsd), { kind: "idle", why: `Reviewer ${slot} has answered the question.${spent}`, costUsd };
}

// src/review/attempt.ts
var import_node_crypto2 = __toESM(require_node_crypto(), 1);

// src/diff/since.ts
var import_node_crypto = __toESM(require_node_crypto(), 1), import_node_path3 = __toESM(require_node_path(), 1);

// src/diff/digest/digest.ts
var import_node_child_process = __toESM(require_node_child_process(), 1), import_promises = __toESM(require_promises(), 1), import_node_path = __toESM(require_node_path(), 1), import_node_util = __toESM(require_node_util(), 1);
var MAX_BYTES = 64e6, MAX_BYTES_IN_HOST = 15e5, MAX_PARSE_MS = 12e4, LEGENDS = {
  lockfile: [
    'A row reads "names old->new [what is odd] {other fields that differ}", and holds for each of its names. "+" is added and "-" removed.',
    "Left out: layout, comments, unchanged packages, and references that only follow the versions listed here. Of a new version also: well-formed hashes, URLs that are the usual registry's for this name and version, file sizes and dates, the plain ranges that ask for it, and its description, funding and deprecation notes."
  ],
  notebook: [
    `Rows with "|" are the notebook's own text. Plain text outputs are cut short, images are named, and execution counts are left out.`
  ]
};
async function withDigests(repository, files) {
  let result = [], byteBudget = MAX_PATCH_BYTES;
  for (let file of files) {
    let digested = byteBudget > 0 ? await digestOf(repository, file) : void 0;
    for (let { lines } of digested?.hunks ?? [])
      for (let line of lines) byteBudget -= line.length;
    result.push(digested ?? file);
  }
  return result;
}
async function digestOf(repository, file) {
  let format = formatOf(file), entries = [file.base, file.head], areFiles = entries.every((entry) => !entry || entry.mode === MODES.file || entry.mode === MODES.executable);
  if (!format || !areFiles || file.base?.id === file.head?.id) return;
  let summary = await summaryOf(repository, format, entries);
  if (!summary) return;
  let kind = format === "notebook" ? format : "lockfile", hunks = "sections" in summary ? summary.sections.map(({ heading: heading2, rows }) => unnumbered(heading2, rows)) : await compareRows(repository, file, summary);
  if (!hunks) return;
  let heading = `A digest, not the file's lines (${digest(entries).slice(0, 12)}). \`diff\` with this path gives the raw text.`, legend = unnumbered(heading, [...LEGENDS[kind], ...hunks.length === 0 ? ["Nothing else differs."] : []]);
  return { ...file, digest: { kind }, hunks: [legend, ...hunks], commentable: !1 };
}
async function summaryOf(repository, format, entries) {
  let blobs = await Promise.all(entries.map((entry) => entry && repository.readBlob(entry.id, MAX_BYTES_IN_HOST))), size = Math.max(...blobs.map((blob) => blob?.size ?? 0));
  if (size > MAX_BYTES) return null;
  let { summarize, MODULE_URL } = await import("./summary-V443HTPH.js"), sides = blobs.map((blob) => blob?.bytes ?? null);
  if (size <= MAX_BYTES_IN_HOST) return summarize(format, sides);
  let { git } = repository, unpack = async ({ id }) => (0, import_node_path.join)(git.dir, (await git.run(["unpack-file", id])).trim()), paths = await Promise.all(entries.map((entry) => entry ? unpack(entry) : "")), args = ["--max-old-space-size=1500", "--eval", "import(process.argv[1]).then((module) => module.printSummary(...process.argv.slice(2)))", MODULE_URL, format, ...paths];
  try {
    let { stdout } = await (0, import_node_util.promisify)(import_node_child_process.execFile)(process.execPath, args, {
      env: {},
      maxBuffer: MAX_PATCH_BYTES,
      timeout: MAX_PARSE_MS
    });
    return JSON.parse(stdout);
  } catch {
    return null;
  } finally {
    await Promise.all(paths.map((path) => path && (0, import_promises.rm)(path, { force: !0 })));
  }
}
async function compareRows(repository, { path, status }, rows) {
  let entryOf = (side) => writeBlob(repository, rows[side].map((row2) => `${row2}
`).join("")), [base, head] = await Promise.all([entryOf("base"), entryOf("head")]), pair = {
    path,
    status,
    role: "review",
    added: 0,
    deleted: 0,
    hunks: [],
    commentable: !1,
    base,
    head
  }, [compared] = await withHunks(repository, [pair], MAX_PATCH_BYTES), row = 0, cell = 0;
  return compared?.hunks.map(({ newStart, lines }) => {
    let firstChange = newStart + lines.findIndex((line) => !line.startsWith(" "));
    for (; row < firstChange; row++)
      rows.head[row]?.startsWith("cell: ") && cell++;
    return { ...unnumbered(cell > 0 ? `From cell ${cell}` : "From the start", []), lines };
  });
}

// src/diff/limits.ts
var import_node_path2 = __toESM(require_node_path(), 1);
var PATHS_NAMED = 5, MAX_PATH_BYTES = 200;
function checkPaths(unpaired, { maxFiles }) {
  let sources = unpaired.filter(({ role, path }) => role === "review" && hasSourceName(path)), having = (status) => sources.filter((file) => file.status === status).length, fewest = having("modified") + Math.max(having("added"), having("deleted"));
  if (fewest > maxFiles) throw tooManyFiles(sources, `at least ${plural(fewest, "file")}`, maxFiles);
}
function checkLines(files, { maxLines }) {
  let sizes = files.map(({ path, added, deleted, digest: digest2, hunks }) => [path, digest2 ? hunks.reduce((sum, { lines: lines2 }) => sum + lines2.length, 0) : added + deleted]), lines = sizes.reduce((sum, [, size]) => sum + size, 0);
  if (lines > maxLines) {
    let excess = `${plural(lines, "changed line")} to review, and the limit is ${withCommas(maxLines)}`;
    throw tooLarge(excess, largest(sizes, "line"), "max-lines");
  }
  let long = files.filter((file) => longestChange(file) > MAX_LINE_BYTES);
  if (long.length === 0) return;
  let paths = largest(
    long.map((file) => [file.path, longestChange(file)]),
    "byte"
  ), ways = long.every(({ role }) => role === "review") ? "Leave the file out with `exclude`, mark it `linguist-generated` in the base branch's .gitattributes, or break the line up" : "A lockfile, or a `linguist-generated` file when nothing else changes, is reviewed. Leave it out with `exclude`";
  throw new Problem(
    "too-large",
    `A changed line is longer than the limit of ${MAX_LINE_BYTES / 1e6} MB: ${paths}. ${ways}.`
  );
}
function longestChange({ hunks }) {
  let longest = 0;
  for (let { lines } of hunks)
    for (let line of lines) line.startsWith(" ") || (longest = Math.max(longest, Buffer.byteLength(line) - 1));
  return longest;
}
async function tooManyBytes(repository, files) {
  let ids = files.map((file) => blobsOf([file])), input = `${ids.flat().join(`
`)}
`, bytes = (await repository.git.run(["cat-file", "--batch-check=%(objectsize)", "--buffer"], { input })).trim().split(`
`).map(Number).reverse(), sizes = files.map(
    ({ path }, index) => [path, Math.max(0, ...(ids[index] ?? []).map(() => bytes.pop() ?? 0))]
  );
  return tooLarge(`a diff of more than ${MAX_PATCH_BYTES / 1e6} MB, which is the limit`, largest(sizes, "byte"));
}
function tooManyFiles(files, amount, maxFiles) {
  let byDepth = [3, 2, 1].map((depth) => filesPerFolder(files, depth)), folders = byDepth.find((sizes) => sizes.some(([, size]) => size >= files.length / PATHS_NAMED)) ?? byDepth[2], excess = `${amount} to review, and the limit is ${withCommas(maxFiles)}`;
  return tooLarge(excess, largest(folders ?? [], "file"), "max-files");
}
function filesPerFolder(files, depth) {
  let folders = /* @__PURE__ */ new Map();
  for (let { path } of files) {
    let folder = `${import_node_path2.posix.dirname(path).split("/", depth).join("/")}/`;
    folders.set(folder, (folders.get(folder) ?? 0) + 1);
  }
  return [...folders];
}
function largest(sizes, unit) {
  return sizes.sort(([, a], [, b]) => b - a).slice(0, PATHS_NAMED).map(([path, size]) => `${clip(showPath(path), MAX_PATH_BYTES)} (${plural(size, unit)})`).join(", ");
}
function tooLarge(excess, paths, input) {
  let ways = [
    "Split the change",
    "leave paths out with `exclude`",
    "mark them `linguist-generated` in the base branch's .gitattributes",
    ...input ? [`raise \`${input}\``] : []
  ], last = ways.pop();
  return new Problem("too-large", `The change has ${excess}. Largest: ${paths}. ${ways.join(", ")}, or ${last}.`);
}

// src/diff/load.ts
var GITHUB_SHOWS = { files: 3e3, linesPerFile: 2e4, bytesPerFile: 5e5 };
async function loadChange(repository, options) {
  let { baseSha, headSha } = options, files = await filesWithRoles(repository, options), toReview = filesToReview(files);
  if (toReview.length > options.maxFiles)
    throw tooManyFiles(toReview, plural(toReview.length, "file"), options.maxFiles);
  let digested = await withDigests(repository, toReview);
  checkLines(digested, options);
  let patched = await withHunks(repository, digested, MAX_PATCH_BYTES);
  if (patched.length < toReview.length) throw await tooManyBytes(repository, toReview);
  checkLines(patched, options);
  for (let [index, file] of toReview.entries()) Object.assign(file, patched[index], { role: "review" });
  for (let [index, file] of files.entries()) file.commentable &&= index < GITHUB_SHOWS.files && fitsGitHub(file);
  return { repository, baseSha, headSha, files };
}
async function filesWithRoles(repository, options) {
  let { baseSha, headSha, steeringSha, maxFiles } = options;
  await repository.fetch([baseSha, headSha, steeringSha]);
  let unpaired = await changedPaths(repository, baseSha, headSha), paths = unpaired.map(({ path }) => path), attributes = await attributesFiles(repository, steeringSha, paths), blobs = blobsOf(unpaired), mayBeRefused = unpaired.length > maxFiles;
  await repository.fetchBlobs([...attributes.map(({ id }) => id), ...mayBeRefused ? [] : blobs]);
  let generated = await generatedMarks(repository, attributes, paths), excluded = excludeTest(options.exclude), withRole = (file) => ({ ...file, role: roleByName(file, excluded, generated) });
  mayBeRefused && (checkPaths(unpaired.map(withRole), options), await repository.fetchBlobs(blobs));
  let files = (await changedFiles(repository, baseSha, headSha)).map(withRole), suspects = files.filter(({ commentable, role }) => !commentable && role !== "excluded");
  return await Promise.all(suspects.map((file) => markBinary(repository, file))), files;
}
function fitsGitHub({ hunks }) {
  return hunks.reduce((sum, { lines }) => sum + lines.length, 0) > GITHUB_SHOWS.linesPerFile ? !1 : Buffer.byteLength(hunks.flatMap(({ lines }) => lines).join(`
`)) < GITHUB_SHOWS.bytesPerFile;
}

// src/diff/taken-out.ts
function linesTakenOut(hunks, earlier, current) {
  let added = new Set(linesOf(earlier, "+").map(({ line }) => line)), restored = restoredLines(hunks, earlier, current);
  return hunks.flatMap((hunk) => markOnly(hunk, added, restored));
}
function linesOf(file, mark) {
  return file?.hunks.flatMap((hunk) => linesMarked(hunk, mark)) ?? [];
}
function restoredLines(hunks, earlier, current) {
  let unrestored = /* @__PURE__ */ new Map();
  for (let { text } of linesOf(earlier, "-")) unrestored.set(text, (unrestored.get(text) ?? 0) + 1);
  for (let { text } of linesOf(current, "-")) unrestored.set(text, (unrestored.get(text) ?? 0) - 1);
  let places = new Set(
    earlier.hunks.flatMap(rowsOf).flatMap(({ mark, newLine }) => mark === "-" ? [newLine, newLine + 1] : [])
  ), additions = hunks.flatMap(rowsOf).filter(({ mark }) => mark === "+"), inPlace = additions.filter(({ oldLine }) => places.has(oldLine)), elsewhere = additions.filter(({ oldLine }) => !places.has(oldLine)), restored = /* @__PURE__ */ new Set();
  for (let { text, newLine } of [...inPlace, ...elsewhere]) {
    let count = unrestored.get(text) ?? 0;
    count > 0 && restored.add(newLine), unrestored.set(text, count - 1);
  }
  return restored;
}
function markOnly(hunk, deleted, added) {
  let pieces = [];
  for (let row of rowsOf(hunk)) {
    if (row.mark === "-" && !deleted.has(row.oldLine)) continue;
    let mark = row.mark === "+" && !added.has(row.newLine) ? " " : row.mark, piece = pieces.at(-1);
    (!piece || mark === "-" && piece.oldStart + piece.oldLines !== row.oldLine) && (piece = { ...hunk, oldStart: row.oldLine, oldLines: 0, newStart: row.newLine, newLines: 0, lines: [] }, pieces.push(piece)), piece.lines.push(mark + row.text, ...row.remarks), mark !== "+" && piece.oldLines++, mark !== "-" && piece.newLines++;
  }
  return pieces.some(({ lines }) => lines.some((line) => /^[+-]/.test(line))) ? pieces.map(withGitRanges) : [];
}
function digestRowsTakenOut(earlier, current) {
  let [legend, ...sections] = earlier.hunks, kept = new Set(current?.hunks.flatMap(({ lines }) => lines)), isContext = (row) => row.startsWith(" "), gone = sections.map((section2) => ({ ...section2, lines: section2.lines.filter((row) => isContext(row) || !kept.has(row)) })).filter(({ lines }) => !lines.every(isContext));
  return legend && gone.length > 0 ? [legend, ...gone] : [];
}

// src/diff/since.ts
var NOTES = {
  since: 'since the last review: "-" lines are those of the head reviewed then',
  whole: "whole diff against the base",
  left: 'left the change: "-" lines are those of the head reviewed last',
  lost: "left the change, as the base has moved or deleted it: its earlier diff, reversed",
  undone: 'taken back out since the last review: "-" lines are those of the head reviewed then',
  undoneRows: "taken back out since the last review: these rows of the digest reviewed then are no longer in the change"
};
async function contentOf(repository, shas) {
  let commits = [shas.baseSha, shas.headSha];
  await repository.fetch(commits);
  let args = ["diff-tree", "-r", "--raw", "--no-abbrev", "--no-renames", "--end-of-options", ...commits, "--"];
  return (0, import_node_crypto.hash)("sha256", await repository.git.run(args)).slice(0, 40);
}
async function changeSince(change, earlier) {
  try {
    let { files } = await loadChange(change.repository, earlier), included = await filesSince(change, files);
    return { ...change, files: [...included, ...excludedSince(change.files, files)] };
  } catch {
    return;
  }
}
function excludedSince(files, earlier) {
  let before = new Map(earlier.map((file) => [file.path, file])), paths = new Set(files.flatMap(pathsOf)), changed = files.filter((file) => !before.has(file.path) || !same(before.get(file.path)?.head, file.head)), left = earlier.filter(({ path }) => !paths.has(path)).map((file) => ({ ...file, note: "left the change" }));
  return [...changed, ...left].filter(({ role }) => role === "excluded");
}
async function filesSince(change, earlier) {
  let included = (files) => files.filter(({ role }) => role !== "excluded"), unpaired = new Set(included(earlier)), pairs = pairUp(included(change.files), unpaired), whole = [], steps = [];
  for (let file of included(change.files)) {
    let before = pairs.get(file), isOwed = file.role === "review", wasShown = before?.role === "review";
    if (before?.path === file.path && same(before.head, file.head) && (wasShown || !isOwed)) continue;
    let isAlike = !before?.binarySide && !file.binarySide && before?.digest?.kind === file.digest?.kind;
    wasShown && isOwed && isAlike ? steps.push({ file: between(before, file, NOTES.since) }) : (whole.push({ ...file, note: NOTES.whole }), wasShown && (isOwed || file.role === "binary") && unpaired.add(before));
  }
  let heirs = new Map(change.files.flatMap((file) => pathsOf(file).map((path) => [path, file]))), namesakes = new Map(whole.map((file) => [import_node_path3.posix.basename(file.path), file])), gone = await Promise.all([...unpaired].map((before) => takenOut(change, before, heirs, namesakes)));
  return [...whole, ...await patch(change.repository, [...steps, ...gone.flat()])];
}
function pairUp(files, earlier) {
  let pairs = /* @__PURE__ */ new Map(), origin = ({ path, oldPath = path, base }) => `${base?.mode} ${base?.id} ${oldPath}`, moved = (file) => file.base ? origin(file) : `${file.head?.id}`;
  for (let keyOf of [origin, moved]) {
    let known = new Map([...earlier].map((before) => [keyOf(before), before]));
    for (let file of files) {
      let before = known.get(keyOf(file));
      before && !pairs.has(file) && earlier.delete(before) && pairs.set(file, before);
    }
  }
  return pairs;
}
async function takenOut({ repository, baseSha, headSha }, before, heirs, namesakes) {
  let { path, oldPath = path } = before, placeIn = async (commit) => {
    for (let each of [path, oldPath]) {
      let head = await repository.entry(commit, each);
      if (head && head.mode !== MODES.folder) return { path: each, head };
    }
  }, heir = heirs.get(path) ?? heirs.get(oldPath);
  if (heir && (heir.role === "excluded" || before.role !== "review")) return [];
  let successor = heir ?? namesakes.get(import_node_path3.posix.basename(path)), isKept = successor !== void 0 && holds(successor, before);
  if (heir && isKept) return [];
  if (before.base && !await placeIn(baseSha))
    return isKept ? [] : [{ file: between(before, { path, head: before.base }, NOTES.lost) }];
  let now = heir ?? await placeIn(headSha);
  return [{ file: between(before, now ?? { path }, heir ? NOTES.undone : NOTES.left), undoing: same(before.base, now?.head) ? void 0 : before, heir }];
}
function holds(file, before) {
  let rowsOf2 = ({ hunks }) => hunks.flatMap(({ lines }) => lines.filter((row) => row[0] !== " "));
  if (file.head?.mode !== before.head?.mode) return !1;
  let spare = /* @__PURE__ */ new Map();
  for (let row of rowsOf2(file)) spare.set(row, (spare.get(row) ?? 0) + 1);
  return rowsOf2(before).every((row) => {
    let count = spare.get(row) ?? 0;
    return spare.set(row, count - 1), count > 0;
  });
}
function between(before, { path, head }, note) {
  let { head: base, role } = before, isRenamed = base && head && before.path !== path;
  return {
    path,
    ...isRenamed && { oldPath: before.path },
    status: isRenamed ? "renamed" : head ? base ? "modified" : "added" : "deleted",
    role,
    added: 0,
    deleted: 0,
    hunks: [],
    commentable: !1,
    base,
    head,
    note
  };
}
async function patch(repository, steps) {
  let owed = steps.filter(({ file, undoing }) => file.role === "review" && !undoing?.digest);
  await repository.fetchBlobs(blobsOf(owed.map(({ file }) => file))), await Promise.all(owed.map(({ file }) => markBinary(repository, file)));
  let texts = owed.filter(({ file }) => file.role === "review"), plain = texts.filter(({ undoing }) => undoing).map(({ file }) => file), digestible = texts.filter(({ undoing }) => !undoing).map(({ file }) => file), digested = await withDigests(repository, digestible), patched = await withHunks(repository, [...plain, ...digested], MAX_PATCH_BYTES);
  if (patched.length < texts.length) throw new Error("The difference between the heads is too large.");
  for (let [index, file] of [...plain, ...digestible].entries()) Object.assign(file, patched[index]);
  return steps.flatMap(withoutWorkOfBase);
}
function withoutWorkOfBase({ file, undoing, heir }) {
  if (!undoing) return [file];
  let hunks = undoing.digest ? digestRowsTakenOut(undoing, heir) : linesTakenOut(file.hunks, undoing, heir);
  if (hunks.length === 0 && heir) return [];
  if (undoing.digest) return [{ ...file, hunks, digest: undoing.digest, note: NOTES.undoneRows }];
  let count = (mark) => hunks.flatMap((hunk) => linesMarked(hunk, mark)).length;
  return [{ ...file, hunks, added: count("+"), deleted: count("-") }];
}
function same(a, b) {
  return a?.id === b?.id && a?.mode === b?.mode;
}

// src/review/attempt.ts
var SMALLEST_SHARD_BYTES = 1e3, NO_LINES = { id: "none", paths: [], text: "No line that needs a review has changed.", pieces: [] };
async function planAttempt(review2, slot, candidate, resumed) {
  let { plan: plan2, background, eventLog, context, settings } = review2, { change } = background, byteBudget = byteBudgetFor(review2, slot, candidate).diff, split = (shown) => shardChange(shown, Math.max(SMALLEST_SHARD_BYTES, byteBudget)), size = (shards) => shards.reduce((sum, { text }) => sum + text.length, 0), whole = { shown: change, shards: split(change) }, earlier = settings.incremental ? lastReading(review2, slot, candidate) : void 0, limits = { exclude: plan2.terms.exclude, maxFiles: 1 / 0, maxLines: 1 / 0 }, delta = earlier?.steeringSha && await changeSince(change, { ...earlier.on, steeringSha: earlier.steeringSha, ...limits }), deltaShards = delta ? split(delta) : [], followUp = delta && size(deltaShards) < size(whole.shards) && {
    shown: delta,
    shards: deltaShards.length > 0 ? deltaShards : [NO_LINES]
  }, last = followUp ? earlier : void 0, resumes = resumed?.requested === reviewerName(candidate) && resumed.since === (last?.on.headSha ?? null), stages = sessionStages(plan2.terms.stages), { trackedFindings, on } = eventLog.state(), ofSlot = trackedFindings.filter((tracked) => tracked.slot === slot), live = ofSlot.filter(isLive), stale = await closedOnEarlierCode(change, ofSlot, on), tasks = stages.flatMap((stage) => {
    let { shown, shards } = stage !== "cycle" && followUp || whole, shardOf = new Map(
      shards.flatMap(({ paths }, index) => paths.map((path) => [path, index])).reverse()
    ), isOfStage = ({ finding }) => stage === (stages.find((one) => one === finding.stage) ?? stages[0]), open = indexBy(live.filter(isOfStage), ({ finding }) => [String(shardOf.get(finding.path ?? "") ?? 0)]), staleByShard = staleIn(stale.filter(isOfStage), shardOf);
    return shards.map(({ id }, index) => {
      let own = open.get(String(index)) ?? [], isOwed = own.some(({ finding, reviewedOnHead }) => finding.severity === "blocker" && !reviewedOnHead), approved = resumes && !isOwed && resumed.parts.find((one) => one.stage === stage && one.shard === id && one.verdict === "approve");
      return { part: approved ? { ...approved, reused: !0 } : unstarted(stage, id, candidate.model), shown, shards, index, open: own, stale: staleByShard.get(String(index)) ?? [] };
    });
  });
  return { id: (0, import_node_crypto2.randomBytes)(6).toString("hex"), slot, at: context.now(), candidate, last, tasks, byteBudget };
}
function staleIn(stale, shardOf) {
  let shardsOf = (tracked) => {
    let quotes = tracked.closure?.rulings.flatMap(({ evidence }) => evidence?.quotes ?? []) ?? [];
    return [...new Set(pathsOf2(tracked, quotes).flatMap((path) => shardOf.get(path) ?? []))].map(String);
  }, newestFirst = stale.toReversed(), byShard = indexBy(newestFirst, shardsOf), elsewhere = newestFirst.filter((tracked) => shardsOf(tracked).length === 0);
  return byShard.set("0", [...byShard.get("0") ?? [], ...elsewhere]);
}
function lastReading({ eventLog, plan: plan2, requirements }, slot, candidate) {
  let { verdicts, events, on } = eventLog.state(), age = recency(events, on), freshAt = ofKind(events, "fresh").at(-1)?.at ?? -1 / 0, [{ model, vendor }] = lineUp(plan2, slot === "a" ? "b" : "a"), peer = { ...absentResult(slot, missing("no-result", "")), model, vendor };
  return verdicts.filter(({ at, result }) => at > freshAt && reaches(levelReached([result, peer]), requirements.terms.independence)).filter(({ result, basis }) => result.slot === slot && basis === plan2.basis && result.key !== plan2.key).filter(({ result }) => result.requested === reviewerName(candidate) && hasReadAll(result)).reverse().sort((a, b) => age(a.on) - age(b.on)).find(({ result }) => selfReview(result, requirements) === null);
}
function unstarted(stage, shard, model) {
  let judgement = noVerdict(missing("cancelled", "the run was cancelled"));
  return { stage, shard, ...judgement, model, sessionId: null, shown: !1, reused: !1 };
}
function reader(review2, slot, candidate, open) {
  let { stages } = review2.plan.terms, longest = Math.max(...stages.map((stage) => Buffer.byteLength(instructionsFor(stage, stages, review2.rubrics))));
  return readerFor(review2, slot, candidate, longest, open.length > 0 ? ["report", "rule"] : ["report"]);
}
function byteBudgetFor(review2, slot, candidate) {
  return reader(review2, slot, candidate, []).byteBudget;
}
function questionOf(review2, { slot, candidate, last }, task, trackedFindings, shard) {
  let { background, rubrics, plan: plan2 } = review2, who = reader(review2, slot, candidate, task.open), open = listFindings(task.open, background.replies, who.byteBudget.earlier * 0.6), prompt = {
    shard,
    open,
    trackedFindings,
    stale: task.stale,
    shardNumber: task.index + 1,
    shardCount: task.shards.length,
    stages: stagesIn(task.part.stage, plan2.terms.stages),
    followUp: last && task.shown !== background.change ? { last: { ...last.result, headSha: last.on.headSha }, delta: task.shown } : void 0
  };
  return {
    tools: who.tools,
    hasOwnShell: who.hasOwnShell,
    listed: open.listed,
    instructions: instructionsFor(task.part.stage, plan2.terms.stages, rubrics),
    prompt: (correction) => reviewPrompt(background, who, prompt, correction)
  };
}
function promptSizes(review2, attempt) {
  let { trackedFindings } = review2.eventLog.state();
  return attempt.tasks.filter(({ part }) => !part.reused).map((task) => {
    let shard = task.shards[task.index], { instructions, prompt } = questionOf(review2, attempt, task, trackedFindings, { ...shard, text: "" });
    return Buffer.byteLength(instructions + prompt()) + Buffer.byteLength(shard.text);
  });
}

// src/review/ask.ts
async function ask(review2, question, onProgress) {
  let { slot, candidate } = question, tries = [], sessions = [], answer = () => answerOf(tries, sessions, question, review2.plan.terms);
  async function tryOnce(correction2) {
    let dir = `${review2.folderOf(slot)}/sessions/${review2.context.attempt}.${question.name}${correction2 ? "-again" : ""}`, current = {
      said: { findings: [], rulings: [] },
      isForFindings: correction2?.rationale !== void 0
    };
    tries.push(current);
    let output = await holdSession(review2, question, question.prompt(correction2), dir, (said) => {
      current.said = said, onProgress?.(answer());
    });
    current.output = output;
    let { sessionId: id, usage, costUsd, durationMs } = output;
    review2.spent[slot] += costUsd ?? 0, output.silent && output.failure && review2.silent.set(reviewerName(candidate), output.failure);
    let model = output.model ?? candidate.model, tools = [...question.tools, ...question.hasOwnShell ? ["bash"] : []];
    sessions.push({ id, dir, ...question.session, model, tools, usage, costUsd, durationMs }), onProgress?.(answer());
  }
  await tryOnce();
  let correction = correctionOf(answer(), question, review2);
  return correction && await tryOnce(correction), answer();
}
function answerOf(tries, sessions, question, policy) {
  let findings = tries.flatMap(({ said, output: output2 }) => said.findings.filter(({ takenBack }) => !takenBack || output2?.failure !== null).map(({ takenBack, ...finding }) => ({ ...finding, stage: question.session.stage }))), judged = tries.filter(({ isForFindings }) => !isForFindings), outputs = judged.flatMap(({ output: output2 }) => output2 ?? []), output = outputs.at(-1), isClean = judged.at(-1)?.output?.failure === null, rulings = /* @__PURE__ */ new Map();
  for (let [index, { said }] of judged.entries())
    for (let one of said.rulings)
      !(index > 0 && rulings.get(one.group)?.ruling === "stands") && (isClean || one.ruling === "stands") && rulings.set(one.group, one);
  let reported = new Set(findings.map(({ id }) => id));
  for (let [group, { ruling, ids }] of rulings)
    ruling !== "stands" && ids.some((id) => reported.has(id)) && rulings.delete(group);
  let owed = question.listed.filter((tracked) => tracked.slot === question.slot && isLiveBlocker(tracked)), rulingOn = ({ id, group }) => reported.has(id) ? "stands" : rulings.get(group)?.ruling, unruled = owed.filter((tracked) => rulingOn(tracked) === void 0), unfixed = owed.filter((tracked) => rulingOn(tracked) !== "fixed"), hasBlocker = findings.some(isBlocker) || owed.some((tracked) => rulingOn(tracked) === "stands"), verdict = judge(outputs, hasBlocker, policy), isByScore = verdict.verdict === "request-changes" && !hasBlocker && !outputs.some(requestsChanges);
  return {
    judgement: verdict.verdict === "approve" && unruled.length > 0 ? noVerdict(unruledFinding(unruled)) : verdict,
    blockers: [...new Set([...unfixed, ...findings.filter(isBlocker)].map(({ id }) => id))],
    byScore: isByScore || void 0,
    findings,
    rulings: [...rulings.values()],
    unruled,
    sessions,
    output,
    shown: !isCut(outputs) && (findings.length > 0 || outputs.some((one) => one.reply || one.failure === null || one.usage?.outputTokens))
  };
}
function requestsChanges({ reply, replaced }) {
  let parsed = parseReply(reply ?? "");
  return (parsed.ok ? parsed.verdict === "request-changes" : hasRejection(reply ?? "", 1)) || replaced.some((text) => hasRejection(text, 1));
}
function correctionOf(answer, question, review2) {
  let { output, judgement, unruled, findings: reported } = answer;
  if (output?.failure) return;
  let ids = [...new Set(unruled.map(({ group }) => group))].join(", "), parsed = parseReply(output?.reply ?? "");
  return question.owes === "rulings" && unruled.some(({ reviewedOnHead }) => !reviewedOnHead) ? { reason: `You gave no ruling on ${ids}. Call \`rule\`.`, reported } : question.owes === "verdict" && !parsed.ok ? { reason: parsed.reason, reported } : question.owes === "verdict" && judgement.missing?.cause === "unruled-finding" ? { reason: `You approved without ruling on ${ids}. Call \`rule\` first.`, reported } : !(parsed.ok && judgement.verdict === "request-changes" && question.tools.includes("report")) || hasGrounds(answer, question, review2) ? void 0 : { reason: answer.byScore ? "Your score keeps the change from passing, and no finding says why. Report what lowers it, so that the author can answer." : "You requested changes without a blocker. Report the blocker that you mean, so that the author can answer it.", reported, rationale: parsed.rationale };
}
function hasGrounds({ findings, rulings, byScore }, { slot }, { eventLog }) {
  let ended = new Set(rulings.flatMap(({ ruling, ids }) => ruling === "stands" ? [] : ids)), earlier = eventLog.state().trackedFindings.filter((tracked) => tracked.slot === slot && isLive(tracked) && !ended.has(tracked.id));
  return [...findings, ...earlier.map(({ finding }) => finding)].some((finding) => isBlocker(finding) || byScore && !finding.preexisting);
}
function isCut([first]) {
  return first?.failure?.cause === "prompt-cut";
}
function judge(outputs, hasBlocker, terms) {
  let { reply, failure } = outputs.at(-1) ?? { reply: null, failure: missing("cancelled", "the run was cancelled") };
  if (failure && isCut(outputs) && !hasBlocker) return noVerdict(failure);
  let parsed = parseReply(reply ?? ""), score = parsed.ok && isScored(terms.stages) ? parsed.score : null, rationale = parsed.ok ? parsed.rationale : null, rejection = { verdict: "request-changes", score, rationale, missing: null };
  if (hasBlocker || parsed.ok && (parsed.verdict === "request-changes" || isBelowMinScore(score, terms)))
    return rejection;
  let minScore = isScored(terms.stages) ? terms.minScore : 1, objections = outputs.flatMap((one) => [...one.replaced, one.reply ?? ""]).filter((text) => hasRejection(text, minScore));
  if (!parsed.ok && !failure && objections.every(hasApproval)) return noVerdict(missing(parsed.cause, parsed.reason));
  let [objection2] = objections;
  if (objection2) {
    let why = `An unfinished or malformed reply requested changes, and that stands:

${objection2.slice(-1500)}`;
    return { ...rejection, rationale: why, score: null };
  }
  return failure ? noVerdict(failure) : { verdict: "approve", score, rationale, missing: null };
}

// src/review/examine.ts
function canRevise({ plan: plan2 }, { result }) {
  return lineUp(plan2, result.slot).some((candidate) => reviewerName(candidate) === result.requested) && result.key === plan2.key && hasReadAll(result);
}
async function examine(review2, examination) {
  let { findings } = examination;
  for (; ; ) {
    let { left, isFinished, wasAskedForVerdict } = await examineSome(review2, { ...examination, findings });
    if (left.length === 0 || !isFinished) return wasAskedForVerdict;
    findings = left;
  }
}
async function examineSome(review2, { slot, during, task, findings, objections, withReplies, moved, mayEnd }) {
  let { eventLog, plan: plan2, background, context, rubrics } = review2, state = eventLog.state(), { trackedFindings, on } = state, verdict = verdictFor(state, slot, review2.requirements), seats = lineUp(plan2, slot), candidate = seats.find((one) => reviewerName(one) === verdict?.result.requested) ?? seats[0], [stage = "code"] = sessionStages(plan2.terms.stages), instructions = during === RECONSIDER ? instructionsFor(stage, plan2.terms.stages, rubrics) : rubrics["cross-check"] ?? "", instructionBytes = Buffer.byteLength(instructions), { byteBudget } = readerFor(review2, slot, candidate, instructionBytes, []), listing = listFindings(findings, withReplies ? background.replies : [], byteBudget.diff / 2, objections), groups = [...new Set(listing.listed.map(({ group }) => group))], endable = mayEnd?.filter((group) => groups.includes(group)), revises = verdict && endable && listing.left.length === 0 && canRevise(review2, verdict) && isAnswered(verdict, state, endable) ? verdict : void 0, tools = [...revises ? ["report"] : [], ...groups.length > 0 ? ["rule"] : []], reader2 = readerFor(review2, slot, candidate, instructionBytes, tools), prompt = {
    task,
    isOwnReview: during === RECONSIDER,
    findings: listing,
    trackedFindings,
    moved,
    last: revises?.result,
    own: trackedFindings.filter((one) => one.slot === slot && isLive(one) && !groups.includes(one.group))
  }, stamp = eventLog.stamp(), examination = { kind: "examination", ...stamp, during, slot, ids: groups }, outcome = { left: listing.left, wasAskedForVerdict: revises !== void 0 }, obstacle = obstacleTo(review2, slot, candidate);
  if (obstacle)
    return eventLog.add([{ ...examination, missing: obstacle, sessions: [] }]), { ...outcome, isFinished: !1 };
  let why = during === CROSS_CHECK || during === RECONSIDER ? during : "dispute", owes = "nothing";
  during === RECONSIDER && (owes = revises ? "verdict" : "rulings"), context.observe({ type: "examining", slot, reviewer: reviewerName(candidate), findings: groups.length, why });
  let answer = await ask(review2, {
    slot,
    candidate,
    instructions,
    trackedFindings,
    tools: reader2.tools,
    hasOwnShell: reader2.hasOwnShell,
    listed: listing.listed,
    hasFallback: !1,
    prompt: (correction) => examinationPrompt(background, reader2, prompt, correction),
    identifier: identifierFor(trackedFindings, slot, background.change, on),
    owes,
    name: `${why}-${stamp.uid.slice(0, 4)}`,
    session: { stage, shard: why, pairing: stamp.uid }
  });
  context.observe({ type: "examined", slot });
  let { output, judgement, rulings, sessions } = answer, failure = output?.failure ?? (owes === "verdict" ? judgement.missing : null), usd = totalCost(sessions.map(({ costUsd }) => costUsd)), events = [{ ...examination, missing: failure, sessions }];
  if (usd !== null && events.push({ kind: "cost", ...eventLog.stamp(), usd }), failure || events.push(...rulingEvents(review2, slot, rulings, during === RECONSIDER ? null : during)), revises) {
    let ending = during === RECONSIDER ? "fixed" : "refuted", ended = rulings.flatMap(({ ruling, group }) => ruling === ending && endable?.includes(group) ? group : []), isAnew = !failure && judgement.verdict !== null && isAnswered(revises, state, ended), replaced = answeredRejections(state, slot, ended);
    events.push(...isAnew ? newVerdict(review2, revises, answer, replaced) : newReports(review2, revises, answer));
  }
  return eventLog.add(events), { ...outcome, isFinished: !failure };
}
function newVerdict({ eventLog, plan: plan2 }, { result }, answer, replaced) {
  let stamp = eventLog.stamp(), replaces = [.../* @__PURE__ */ new Set([result.id, ...replaced, ...result.replaces])], verdict = { ...revised(result, answer, stamp), replaces };
  return eventsFromResult(verdict, stamp, plan2).filter(({ kind }) => kind !== "cost");
}
function newReports({ eventLog, plan: plan2 }, { result }, answer) {
  let stamp = eventLog.stamp();
  return ofKind(eventsFromResult({ ...result, findings: answer.findings }, stamp, plan2), "finding").map((report) => ({ ...report, uid: `${stamp.uid}.${report.id}` }));
}
function revised(old, answer, { uid: id, at }) {
  let { judgement, byScore, findings, sessions } = answer, blockers = answer.blockers.filter((blocker) => findings.some((finding) => finding.id === blocker)), judged = { ...judgement, blockers, byScore, reused: !1 }, anew = old.parts.map((part) => part.verdict === "approve" ? part : { ...part, ...judged }), added = sessions.map(({ stage, shard, model, id: sessionId }) => ({
    ...judged,
    stage,
    shard,
    model,
    sessionId,
    shown: !0
  })), parts = [...anew, ...added];
  return {
    ...old,
    ...combine(parts),
    rationale: judgement.rationale,
    id,
    parts,
    // A matrix's merge job dates a verdict by its last attempt, and this one is newer than what has ended.
    pairings: old.pairings.map((pairing) => pairing === old.pairings.at(-1) ? { ...pairing, at } : pairing),
    findings
  };
}

// src/review/reconsider.ts
var TASKS = {
  base: "The change is as you last saw it, but the base branch has moved under it. Rule on each finding below with the rule tool: `stands`, or `fixed` with a `path` and `quote` from a file that the base changed.",
  text: "The code is as you last saw it, but the title or the description has changed. Rule on each finding below with the rule tool: `stands`, or `fixed` if the text as it is now puts it right.",
  open: "You have given your verdict on this change, but these findings of yours still need a ruling on the code as it is now. Trace each, and rule `stands`, `fixed` or `refuted` with the rule tool.",
  verdict: "The code is as you last saw it, but findings that you raised no longer count."
};
function owedRulings({ trackedFindings, events, on }, verdict, unlisted = []) {
  let { slot } = verdict.result, own = trackedFindings.filter((one) => one.slot === slot && isLive(one) && one.finding.severity !== "nit"), isBlocked = own.some((tracked) => isLiveBlocker(tracked) && tracked.reviewedOnHead), finished = ofKind(events, "examination").filter(
    (one) => one.during === RECONSIDER && one.slot === slot && !one.missing && sameCode(one.on, on)
  ), wasAsked = ({ group, finding, reopened }) => finished.some(
    (one) => one.ids.includes(group) && one.at > (reopened?.closure.at ?? -1 / 0) && (finding.path !== null || one.on.text === on.text)
  );
  return own.filter((tracked) => {
    if (tracked.reviewedOnHead) return hasBaseMoved(tracked, on) && !wasAsked(tracked);
    if (isLiveBlocker(tracked) && (!isBlocked || unlisted.includes(tracked.id))) return !0;
    let { reopened } = tracked, hasOpenedSince = reopened !== void 0 && sameCode(reopened.by.on, on) && !sameCode(verdict.on, on), needsNoRuling = !isLiveBlocker(tracked) && (tracked.finding.preexisting || isBackWhereItWasSeen(tracked, on)), isNews = hasOpenedSince && !needsNoRuling;
    return (isAboutText(tracked, on) || isNews) && !wasAsked(tracked);
  });
}
function isBackWhereItWasSeen(tracked, on) {
  let closure = tracked.reopened?.closure;
  return closure?.status === "fixed" && !sameContent(closure.on, on) && seenUnfixedOn(tracked, on).length > 0;
}
function hasBaseMoved(tracked, on) {
  let { reviewedOn } = tracked;
  return isLiveBlocker(tracked) && reviewedOn.length > 0 && !reviewedOn.some((one) => mayBeBase(one, on));
}
function isAboutText({ finding, sightings }, on) {
  return finding.path === null && sightings.at(-1)?.on.text !== on.text;
}
async function askForRulings(review2, slot, findings) {
  let { on } = review2.eventLog.state(), underMovedBase = findings.filter((tracked) => hasBaseMoved(tracked, on)), others = findings.filter((tracked) => !underMovedBase.includes(tracked)), usual = { slot, during: RECONSIDER, withReplies: !0 }, earlierBase = underMovedBase[0]?.reviewedOn.at(-1)?.baseSha;
  if (earlierBase !== void 0) {
    let moved = await movedByBase(review2.background.change, earlierBase);
    await examine(review2, { ...usual, task: TASKS.base, findings: underMovedBase, moved, mayEnd: void 0 });
  }
  if (others.length === 0) return !1;
  let task = others.every((tracked) => isAboutText(tracked, on) && !tracked.reopened) ? TASKS.text : TASKS.open;
  return examine(review2, { ...usual, task, findings: others, mayEnd: others.map(({ group }) => group) });
}
async function askForVerdict(review2, slot) {
  await examine(review2, {
    slot,
    during: RECONSIDER,
    task: TASKS.verdict,
    findings: [],
    withReplies: !1,
    mayEnd: []
  });
}

// src/pipeline/work.ts
function keptVerdicts(state, requirements) {
  let own = forBoth((slot) => verdictFor(state, slot, requirements)?.result), here = state.verdicts.filter(({ on }) => sameContent(on, state.on)).map(({ result }) => result), [a, b] = forBoth((slot) => own.find((one) => one?.slot === slot) ?? here.findLast((one) => one.slot === slot)), isTooClose = a?.verdict && b?.verdict && !reaches(levelReached([a, b]), requirements.terms.independence);
  return own.filter(
    (one) => one?.verdict === "request-changes" || one !== void 0 && !isTooClose && !flawInApproval(one, requirements)
  );
}
function assign(review2, slots) {
  let { eventLog, plan: plan2, requirements } = review2, state = eventLog.state(), kept = keptVerdicts(state, requirements), workOf = async (slot) => {
    let event = verdictFor(state, slot, requirements), read = async (start) => {
      let attempt = await planAttempt(review2, slot, lineUp(plan2, slot)[0], start.resumed);
      return { slot, kind: "read", attempt, start };
    };
    if (!event || !kept.includes(event.result)) {
      let resumed = state.verdicts.findLast(
        ({ result }) => result.slot === slot && result.key === plan2.key && result.verdict === null && result.agent !== null
      );
      return read({ resumed: resumed?.result, replaces: [] });
    }
    return owedRulings(state, event).length > 0 ? { slot, kind: "rule" } : isAnswered(event, state) ? canRevise(review2, event) ? { slot, kind: "verdict" } : read({ replaces: answeredRejections(state, slot) }) : { slot, kind: "none" };
  };
  return Promise.all(slots.map(workOf));
}

// src/pipeline/estimate.ts
var BYTES_PER_TOKEN = 4, REQUESTS = 5, TOOL_TOKENS = 3e4, OUTPUT_TOKENS = 3e3, SHORT_PROMPT_TOKENS = 3e3, METHOD = `each session sends its prompt (${BYTES_PER_TOKEN} bytes a token) ${REQUESTS} times, reads ${withCommas(TOOL_TOKENS)} more tokens through tools and writes ${withCommas(OUTPUT_TOKENS)}, at list prices without caching; a cross-check is extra`;
async function estimate(planned) {
  return planned.waitReason || await priceWork(planned.review, await assign(planned.review, SLOTS)), planned;
}
async function priceWork(review2, work) {
  let { plan: plan2, context } = review2, priced = await Promise.all(
    work.flatMap((one) => one.kind === "none" ? [] : one).map(async (one) => {
      let attempt = one.kind === "read" ? one.attempt : void 0, prompts = attempt ? promptSizes(review2, attempt).map((bytes) => Math.ceil(bytes / BYTES_PER_TOKEN)) : [SHORT_PROMPT_TOKENS], tokens = prompts.reduce((sum2, prompt) => sum2 + prompt, 0), inputTokens = tokens * REQUESTS + prompts.length * TOOL_TOKENS, rate = await ratesOf(attempt?.candidate ?? lineUp(plan2, one.slot)[0], context.env), usd = rate && inputTokens * rate.input + prompts.length * OUTPUT_TOKENS * rate.output;
      return { attempt, sessions: prompts.length, tokens, inputTokens, usd, floorUsd: rate && tokens * rate.input };
    })
  ), sum = (field) => priced.reduce((total, one) => total + one[field], 0), dollars = (field) => priced.some((one) => one[field] === null) ? null : Number(priced.reduce((total, one) => total + (one[field] ?? 0), 0).toFixed(4));
  return plan2.estimate = {
    sessions: sum("sessions"),
    inputTokens: sum("inputTokens"),
    costUsd: dollars("usd"),
    floorTokens: sum("tokens"),
    floorCostUsd: dollars("floorUsd"),
    method: METHOD
  }, context.observe({ type: "planned", plan: plan2 }), priced.flatMap(({ attempt, tokens, floorUsd }) => attempt ? { attempt, tokens, floorUsd } : []);
}
var rates = /* @__PURE__ */ new Map();
function ratesOf({ agent, model }, env) {
  let name = reviewerName({ agent, model }), price = async (inputTokens, outputTokens) => {
    let route = routeOf(agent, model, env), own = ENGINES[agent].listPrice?.(route);
    if (own) return (inputTokens * own.input + outputTokens * own.output) / 1e6;
    let bare2 = (ENGINES[agent].pricedAs?.(route.model) ?? route.model).replace(`${route.provider.id}/`, "").replace(/:\w+$/, "");
    return priceOf([{ inputTokens, outputTokens, cacheReadTokens: 0, cacheWriteTokens: 0 }], { ...route, model: bare2 });
  }, found = rates.get(name) ?? Promise.all([price(1e3, 0), price(0, 1e3)]).then(
    ([input, output]) => input && output ? { input: input / 1e3, output: output / 1e3 } : null,
    () => null
  );
  return rates.set(name, found), found;
}

// src/gate/job-results.ts
var NO_RESULT = "its job left no result. If that job passed, its results have expired or went under another check-name, and it must run again too";
function admit(jobResults, expected) {
  let latest = forBoth((slot) => jobResults.find((jobResult) => jobResult.part === slot)), plan2 = latest.find((jobResult) => jobResult?.plan && !objection(jobResult, expected))?.plan, agreed = plan2 ? { ...expected, subject: plan2.subject, terms: plan2.terms, rulesDigest: rulesDigestOf(plan2) } : expected, isSound = (jobResult) => jobResult.part === "cross-check" ? jobResult.key === (plan2 ?? expected.plan)?.key : !objection(jobResult, agreed), sound = jobResults.filter(isSound), results = forBoth((slot) => {
    let jobResult = latest[slot === "a" ? 0 : 1], fault = jobResult ? objection(jobResult, agreed) : void 0;
    return jobResult?.result && !fault ? jobResult.result : absentResult(
      slot,
      missing("no-result", fault ? `its result ${fault}` : NO_RESULT),
      jobResult?.result?.attempt
    );
  });
  return {
    results,
    rejections: sound.flatMap(
      ({ result }) => result?.verdict === "request-changes" && !results.includes(result) ? result : []
    ),
    events: sound.flatMap(({ events }) => events),
    plans: latest.flatMap((jobResult) => jobResult?.plan && isSound(jobResult) ? jobResult.plan : []),
    unmergeable: latest.some((jobResult) => jobResult && !isSound(jobResult))
  };
}
function objection({ part, result, plan: plan2 }, expected) {
  let { subject, terms, rulesDigest } = expected;
  if (result?.slot !== part) return "is damaged, or from another slot or a newer Countersign";
  let saysOnlyWhy = result.key === null && result.verdict === null && result.findings.length === 0;
  if (!plan2) return saysOnlyWhy ? void 0 : "has no readable plan.json";
  if (result.headSha !== (subject ?? plan2.subject).headSha)
    return `is for another commit (${shortSha(result.headSha ?? "none")})`;
  let isCarried = result.reused && result.verdict === "request-changes";
  if (result.key !== plan2.key && !isCarried || result.baseSha !== plan2.subject.baseSha)
    return "does not belong to its plan";
  if (subject && !sameSubject(subject, plan2.subject)) return "is for another pull request or base";
  let others = differing(asInputs(terms ?? plan2.terms), asInputs(plan2.terms));
  return others.length > 0 ? `was made with other settings (${others.join(", ")}); give every job the same` : expected.plan && expected.plan.key !== plan2.key ? "follows another plan; give every job the plan" : rulesDigest !== void 0 && rulesDigest !== rulesDigestOf(plan2) ? "was made with other rubrics or guidelines" : void 0;
}

// src/config/rules.ts
async function readRules(source, policy, changedPaths2 = [], instructions = []) {
  let [{ rubrics, notes }, { guidelines: files, notes: more }] = await Promise.all([
    readRubrics(source, policy),
    readGuidelines(source, policy.guidelines, changedPaths2)
  ]), guidelines = [...instructions, ...files], texts = guidelines.map(({ text }) => text).sort();
  return { rubrics, guidelines, digest: digest([rubrics, texts]), notes: [...notes, ...more] };
}

// src/findings/recheck.ts
async function recheck({ change, events, trackedFindings, stamp, config }) {
  let { on } = stamp, unchecked = trackedFindings.filter(({ needsRecheck }) => needsRecheck), onOtherBases = trackedFindings.filter(
    (tracked) => (isLive(tracked) || tracked.needsRecheck) && tracked.reports.some((one) => mayHaveOtherBase(one, on))
  );
  await fetchFiles(change, [...unchecked, ...onOtherBases]);
  let reopenings = [];
  for (let tracked of unchecked) {
    let closure = tracked.closure, reason = hasGoneBack(tracked, closure, events, on) ? WENT_BACK : void 0;
    for (let ruling of closure.rulings) reason ??= await whyItFails(change, ruling, { on, config });
    reason && reopenings.push(reopeningOf(tracked, closure, on, reason));
  }
  let reopened = new Set(reopenings.flatMap(({ ids }) => ids)), preexisting = [], raised = [];
  for (let tracked of onOtherBases) {
    if (!isLive(tracked) && !reopened.has(tracked.id)) continue;
    await isTakenInByBase(change, tracked) && preexisting.push(tracked.id);
    let site = isExcusedAsOld(tracked) ? await siteBroughtIn(change, tracked) : void 0;
    site && raised.push(asBlocker(tracked, site));
  }
  let known = lastRecheck(events, on)?.preexisting ?? [];
  return unchecked.length === 0 && preexisting.join() === known.join() ? raised : [...reopenings, ...raised, { kind: "recheck", ...stamp, preexisting }];
}
function mayHaveOtherBase({ on: reportedOn, finding, restored, takenFrom }, on) {
  return reportedOn.baseSha !== on.baseSha || !!(finding.preexisting || restored || takenFrom);
}
function isExcusedAsOld({ reports, finding }) {
  return finding.severity === "warning" && reports.every((report) => report.finding.preexisting);
}
function asBlocker({ id, reports, sightings }, site) {
  let last = reports.at(-1), source = `${last.source}.added`, at = (sightings.at(-1) ?? last).at + 0.25, { preexisting: _, ...finding } = last.finding;
  return { ...last, uid: `${source}.${id}`, source, at, finding: { ...finding, severity: "blocker", site } };
}
function reopeningOf({ id }, closure, on, reason) {
  return { kind: "reopening", uid: digest([id, closure.at, on]).slice(0, 12), at: closure.at + 0.5, on, ids: [id], reason };
}
function hasGoneBack(tracked, closure, events, on) {
  return closure.status !== "fixed" || mayBeContent(closure.on, on) ? !1 : tracked.sightings.some((one) => mayBeContent(one.on, on)) ? !0 : ofKind(events, "verdict").some(
    ({ result, at, on: judged }) => result.slot === tracked.slot && result.verdict !== null && at < closure.at && sameContent(judged, on)
  );
}
async function fetchFiles({ repository, headSha }, findings) {
  let excerpts = findings.flatMap((tracked) => [
    ...sitesOf(tracked).map(({ lines }) => lines),
    ...tracked.closure?.rulings.flatMap(({ evidence }) => evidence?.quotes ?? []) ?? []
  ]), paths = [...new Set(excerpts.map(({ path }) => path))], ids = (await Promise.all(paths.map((path) => repository.entry(headSha, path)))).flatMap((entry) => entry && isBlob(entry) ? entry.id : []);
  ids.length > 0 && await repository.fetchBlobs(ids);
}

// src/storage/schema2.ts
async function addEvidence({ trackedFindings, on }, current, load2) {
  let changes = /* @__PURE__ */ new Map([[diffOf(on), Promise.resolve(current)]]), changeAt = (revision) => {
    let loading = changes.get(diffOf(revision)) ?? load2(revision).catch(() => {
    });
    return changes.set(diffOf(revision), loading), loading;
  }, events = [];
  for (let tracked of trackedFindings) {
    let { closure, status } = tracked, bare2 = status === "fixed" || status === "withdrawn" ? closure?.rulings.filter(({ evidence }) => !evidence) ?? [] : [];
    if (!isLive(tracked) && bare2.length === 0) continue;
    let placed = await withSites(tracked, changeAt);
    events.push(...placed.reports.filter((report) => !tracked.reports.includes(report)));
    for (let ruling of bare2) {
      let evidence = await (ruling.ruling === "fixed" ? evidenceOfFix : evidenceOfRefutation)(ruling, placed, await changeAt(ruling.on) ?? current);
      evidence ? events.push({ ...ruling, rev: (ruling.rev ?? 0) + 1, evidence }) : holdsWithoutEvidence(ruling, on) || events.push(reopeningOf(tracked, closure, on, RESTS_ON_NOTHING));
    }
  }
  return events;
}
var RESTS_ON_NOTHING = "Its ruling is from an earlier release, and names no code that can be looked for.", UNKNOWN_CONFIG = "unknown";
function holdsWithoutEvidence({ ruling, on: ruledOn }, on) {
  return ruling === "fixed" ? sameContent(ruledOn, on) : sameCode(ruledOn, on);
}
function diffOf({ baseSha, headSha }) {
  return `${baseSha}..${headSha}`;
}
async function withSites(tracked, changeAt) {
  if (tracked.finding.path === null || sitesOf(tracked).length > 0) return tracked;
  let reports = [];
  for (let report of tracked.reports) {
    let site = await siteOf2(report, await changeAt(report.on));
    reports.push(site ? { ...report, rev: (report.rev ?? 0) + 1, finding: { ...report.finding, site } } : report);
  }
  return { ...tracked, reports, sightings: reports };
}
async function siteOf2({ finding }, change) {
  let { severity, title: title2, body, path, line, endLine, side, quote } = finding;
  if (path === null) return;
  if (change && line === null) return siteAt(change, path);
  if (change && line !== null)
    return (await grounder(change)({ severity, title: title2, body, path, line, endLine, side })).finding.site;
  let lines = excerptOf(path, side ?? "head", quote?.replace(/[^\n]*…$/, "") ?? "");
  return lines && { lines, blob: "" };
}
async function evidenceOfFix(ruling, tracked, change) {
  let lines = sitesOf(tracked).map((site) => site.lines), evidence = await gatherEvidence(change, tracked, { lines, quotes: [] });
  return tracked.finding.path === null ? tracked.sightings.at(-1)?.on.text !== ruling.on.text ? { ...evidence, text: ruling.on.text } : evidence : lines.length > 0 && evidence.lines.every(({ count }) => count === 0) ? evidence : void 0;
}
async function evidenceOfRefutation(ruling, tracked, change) {
  let quote = ruling.quote?.replace(/…$/, "") ?? "", passages = await findQuote(change, ruling.path ?? "", quote).catch(() => []);
  if (passages.length === 0) return;
  let quotes = await Promise.all(passages.map((passage) => excerptAt(change, passage)));
  return { ...await gatherEvidence(change, tracked, { lines: [], quotes }), config: UNKNOWN_CONFIG };
}

// src/storage/restore.ts
var FOREIGN = "copy-";
function foreignSource(source) {
  return source.startsWith(FOREIGN) ? source : FOREIGN + source;
}
function restoreBlockers(copies, state, now) {
  let { events, trackedFindings, on } = state, setAside = setAsideIn(events), takenBack = new Set(events.flatMap((event) => event.kind === "finding" && event.takenBack ? event.id : [])), known = indexBy(trackedFindings, ({ id }) => [id]), isSetAside = ({ source }) => setAside.has(source) || setAside.has(foreignSource(source)) || setAside.has(source.slice(FOREIGN.length)), heldGroups = new Set(trackedFindings.filter(hasBeenBlocker).map(({ group }) => group)), held = new Set(trackedFindings.flatMap(({ id, group }) => heldGroups.has(group) ? [id, group] : [])), isHeldThread = ({ id, content }) => content === UNKNOWN_CONTENT && held.has(id), counted = copies.filter((copy) => !isSetAside(copy) && !isHeldThread(copy)), lost = counted.filter(({ id }) => !known.has(id) && !takenBack.has(id)), restored = [...indexBy(lost, ({ id, slot }) => [`${id} ${slot}`]).values()].flatMap(
    (same2) => reportsOfLost(same2, on, now)
  ), repeats = counted.flatMap((copy) => {
    let tracked = known.get(copy.id)?.find(({ slot }) => slot === copy.slot);
    return tracked ? lostRepeat(copy, tracked, on, now) : [];
  });
  return [...restored, ...linksAmong(lost, restored), ...repeats];
}
function hasBeenBlocker({ reports }) {
  return reports.some(({ finding }) => isBlocker(finding));
}
function reportsOfLost(copies, on, now) {
  let told = copies.filter(({ content }) => content !== UNKNOWN_CONTENT), fullestFirst = (told.length > 0 ? told : copies).toSorted((a, b) => sizeOf(b) - sizeOf(a)), distinct = [...indexBy(fullestFirst, ({ content, text }) => [`${content} ${text}`]).values()], [words] = fullestFirst;
  return distinct.flatMap(([copy], number) => {
    let row = { ...copy, severity: "blocker", source: foreignSource(words.source) }, at = row.seenAt * 1e3 > now ? 0 : row.seenAt * 1e3;
    return reportsOf({ ...row, titles: words.titles }, at, on).map((report, index) => {
      let site = report.finding.site && { ...report.finding.site, blob: row.blob ?? "" };
      return {
        ...report,
        // Should its check turn up after all, the report there takes the place of this one.
        uid: number + index === 0 ? `${words.source}.${row.id}` : `${report.uid}.${digest(report.on).slice(0, 8)}`,
        rev: -1,
        on: placeOf(report.on, on),
        finding: { ...report.finding, body: words.body ?? "", site },
        restored: !0
      };
    });
  });
}
function sizeOf({ titles, body = "" }) {
  return titles.join("").length + body.length;
}
function placeOf(stood, on) {
  let here = { ...stood, pull: on.pull, baseRef: on.baseRef };
  return stood.content === UNKNOWN_CONTENT ? { ...here, baseSha: on.baseSha, content: null, text: on.text } : mayBeContent(stood, on) ? { ...here, baseSha: on.baseSha } : here;
}
function linksAmong(lost, restored) {
  let reports = new Map(restored.map((report) => [report.id, report]));
  return lost.flatMap(({ id, group }) => {
    let report = reports.get(id);
    return !report || group === void 0 || !reports.has(group) ? [] : [{ kind: "same", uid: `${id}.same`, at: report.at, on: report.on, ids: [group, id] }];
  });
}
function lostRepeat(copy, tracked, on, now) {
  let { reports, sightings, closure, dismissal, status } = tracked, at = copy.seenAt * 1e3, knownUntil = Math.max(sightings.at(-1)?.at ?? 0, closure?.at ?? 0);
  if (!(at > knownUntil || !closure && !hasBeenBlocker(tracked)) || at > now || dismissal?.mayOverride || status === "set-aside") return [];
  let { id, slot, finding } = tracked, source = foreignSource(copy.source), { content, baseSha, headSha, text = "-" } = copy, stood = placeOf({ ...on, content, baseSha, headSha, text }, on);
  return [
    {
      kind: "finding",
      uid: `${source}.${id}.${copy.seenAt}`,
      at: Math.max(at, (reports[0]?.at ?? 0) + 1),
      on: { ...stood, baseSha: on.baseSha },
      source,
      slot,
      reviewer: tracked.reviewer,
      id,
      finding: { severity: "blocker", path: finding.path, line: null, title: finding.title, body: "" },
      restored: !0
    }
  ];
}

// src/pipeline/event-log.ts
var import_node_crypto3 = __toESM(require_node_crypto(), 1);
var RunEventLog = class {
  #store;
  #now;
  #on;
  #read = [];
  #added = /* @__PURE__ */ new Map();
  #state;
  #latest = 0;
  #writing = Promise.resolve();
  /** Says what cannot be decoded, until `fresh` starts the record over. */
  damaged;
  constructor(store, stored, on, now) {
    this.#store = store, this.#on = on, this.#now = now, this.damaged = stored.damaged, this.take(stored.events);
  }
  /** Other pull requests' too. */
  all() {
    return [...this.#read, ...this.#added.values()];
  }
  added() {
    return [...this.#added.values()];
  }
  isNew = (uid) => this.#added.has(uid);
  state() {
    return this.#state ??= reviewStateOn(this.all(), this.#on), this.#state;
  }
  /** Takes in events that this run has read and not made. They are stored along with the next that it adds. */
  take(events) {
    events.length !== 0 && (this.#read = [...this.#read, ...events], this.#latest = events.reduce((latest, { at }) => Math.max(latest, at), this.#latest), this.#state = void 0);
  }
  setContent(content) {
    this.#on = { ...this.#on, content }, this.#state = void 0;
  }
  /** Later than every known event, whatever the clock of the machine that added it. */
  stamp() {
    this.#latest = Math.max(this.#now(), Math.floor(this.#latest) + 1);
    let on = this.#on.content === null ? this.state().on : this.#on;
    return { uid: (0, import_node_crypto3.randomBytes)(6).toString("hex"), at: this.#latest, on };
  }
  add(events) {
    if (events.length === 0) return;
    for (let event of events) this.#added.set(event.uid, event);
    this.#state = void 0;
    let rejects = ofKind(events, "verdict").some(({ result }) => result.verdict === "request-changes"), storing = this.#store.add(this.state().events, { whole: this.damaged === void 0, rejects });
    this.#writing = Promise.all([this.#writing, storing]);
  }
  /** Adds those of `events` that are not known yet, as a command or another job's work may come twice. */
  addNew(events) {
    let known = new Map(this.state().events.map((event) => [event.uid, event.rev ?? 0]));
    this.add(events.filter(({ uid, rev = 0 }) => rev > (known.get(uid) ?? -1)));
  }
  /** Notes that the pull request is at this revision, unless that is the last thing known of it. */
  markHead() {
    let { events, on } = this.state(), last = ofKind(events, "head").at(-1)?.on;
    (!last || !sameSubject(last, on) || !sameContent(last, on) || last.text !== on.text) && this.add([{ kind: "head", ...this.stamp() }]);
  }
  /** Joins the findings that are one defect. */
  link() {
    this.add(newLinks(this.state().trackedFindings).map((ids) => ({ kind: "same", ...this.stamp(), ids })));
  }
  /** Whether something stands in the way that only a ruling, `fresh` or an override can end. */
  isContested() {
    let { on, trackedFindings, verdicts } = this.state();
    return verdicts.some((event) => event.result.verdict === "request-changes" && sameContent(event.on, on)) || trackedFindings.some(isLiveBlocker) || this.damaged !== void 0;
  }
  /** Resolves once the record has all that was added. */
  async flush() {
    await this.#writing;
  }
};

// src/pipeline/open.ts
function openPull(run, job) {
  return run.trigger.command ? openForCommand(run, job) : openForEvent(run, job);
}
async function openForEvent(run, job) {
  let { source, publisher, trigger, settings } = run, reading = source.pullRequest();
  if (trigger.seen && inBackground(fetchAhead(source, trigger.seen)), (await (trigger.seen ? reading.catch(() => {
  }) : reading))?.open === !1 && !await hasResultsToFinish(run, job)) return { kind: "idle", why: closed(run) };
  let headSha = trigger.seen?.headSha ?? plannedHead(settings, source.number) ?? (await reading).headSha, begun = publisher?.begin(headSha) ?? Promise.resolve();
  try {
    return await readPull(run, job, await reading, headSha, begun);
  } catch (error) {
    return stopFor(error, bareScope(settings, source.number ? `pr-${source.number}` : "none", headSha));
  }
}
var MAX_FILES_AHEAD = 300;
async function fetchAhead(source, { baseSha, headSha }) {
  let repository = await source.repository();
  await repository.fetch([headSha, baseSha]);
  let files = await changedPaths(repository, baseSha, headSha);
  files.length <= MAX_FILES_AHEAD && await repository.fetchBlobs(blobsOf(files));
}
async function openForCommand(run, job) {
  let { source, publisher, trigger, settings, context } = run, command = trigger.command, request = await source.pullRequest();
  if (!getsAnswer(command, request))
    return { kind: "idle", why: `${command.by} has no write permission, so the command is ignored.` };
  let refuse2 = async (why) => (await publisher?.answer(why), { kind: "idle", why });
  await publisher?.acknowledge();
  let answer = request.open ? answerAtOnce(command, settings) : closed(run);
  if (answer !== void 0) return refuse2(answer);
  let headSha = (command.command.name === "override" ? void 0 : plannedHead(settings, source.number)) ?? request.headSha, opened;
  try {
    opened = await judgeRight(await readPull(run, job, request, headSha, Promise.resolve()), run);
  } catch (error) {
    return refuse2(`Nothing was done. ${inlineText(toProblem(error, context).message, 1e3)}`);
  }
  let objection2 = objectionTo(opened.pull.command ?? command, opened.pull, context.attempt > 1);
  return objection2 !== void 0 ? refuse2(objection2) : (command.command.name !== "ask" && await publisher?.begin(headSha), opened);
}
function closed({ source }) {
  return `Pull request #${source.number} is closed, so there is nothing to review.`;
}
async function hasResultsToFinish({ store }, job) {
  return job.imports ? (await store.jobResults().catch(() => [])).length > 0 : !1;
}
async function readPull({ source, store, trigger, settings, context }, job, request, headSha, begun) {
  let { number } = source, conversation = begun.then(() => source.conversation()), reading = inBackground(begun.then(() => store.read(headSha))), opening2 = inBackground(source.repository()), comparison = await source.compare(request.baseRef, headSha), subject = { pull: number, baseRef: request.baseRef, baseSha: comparison.mergeBaseSha, headSha }, steeringSha = (job.followsEvent && trigger.seen?.baseRef === request.baseRef ? trigger.seen : void 0)?.baseSha ?? comparison.baseTipSha, fetching = inBackground(
    opening2.then(async (repository) => (await repository.fetch([headSha, subject.baseSha, steeringSha]), contentOf(repository, subject)))
  ), stored = await reading, events = stored.events.map((event) => redactStored(event, context.redact)), text = digest([request.title, request.description.replaceAll(`\r
`, `
`).trim()]).slice(0, 12), eventLog = new RunEventLog(store, { ...stored, events }, { ...subject, content: null, text }, context.now), { command } = trigger, startOver = `To start the review fresh, ${wayToStartOver(settings, number)}.`, pull = { number, request, comparison, eventLog, conversation, command, steeringSha, startOver };
  if (job.seats.length > 0 && !job.imports && !request.draft && !events.some(({ kind }) => kind === "verdict")) {
    let agent = soleAgent(settings.reviewers ?? []);
    agent && context.sessions.prefetch(agent);
  }
  let isSettled = overrideOf(eventLog.state()) !== null || skippedAuthor(settings, pull) !== void 0, content = eventLog.state().on.content ?? (isSettled ? null : await fetching.catch(() => null));
  content !== null && eventLog.setContent(content), eventLog.take(restoreBlockers(stored.copies ?? [], eventLog.state(), context.now())), eventLog.take(costEvents(stored.answerCosts ?? [], eventLog.state(), context.now())), content !== null && !isSettled && await fillInContents(eventLog, opening2);
  let cycleId = number === null ? request.branch : `pr-${number}`;
  return { scope: { ...bareScope(settings, cycleId, headSha), pull }, pull, job };
}
function inBackground(promise2) {
  return promise2.catch(() => {
  }), promise2;
}
function wayToStartOver({ commands }, number) {
  return number === null ? "run it once with --fresh, or from a program with fresh: true" : commands ? 'a maintainer can comment "/countersign review fresh"' : "a maintainer can set fresh: true in the workflow for one run";
}
function skippedAuthor({ skipAuthors }, { request, comparison }) {
  let { author } = request;
  if (!(!skipAuthors.includes(author.toLowerCase()) || comparison.soleAuthor !== author))
    return `${author} is in skip-authors, and every commit is verifiably theirs.`;
}
var MAX_FILLED_DIFFS = 5;
async function fillInContents(eventLog, opening2) {
  let { events, trackedFindings } = eventLog.state(), last = events.findLast(({ kind }) => kind === "verdict" || kind === "override"), restored = trackedFindings.filter(isLive).flatMap(({ reports }) => reports.filter((one) => one.restored)), unknown = [...last ? [last] : [], ...restored.toReversed()].filter(({ on }) => on.content === null), oneForEachDiff = new Map(unknown.map((event) => [contentKey(event.on), event]));
  for (let event of [...oneForEachDiff.values()].slice(0, MAX_FILLED_DIFFS))
    try {
      let content = await contentOf(await opening2, event.on);
      eventLog.take([{ ...event, on: { ...event.on, content } }]);
    } catch {
    }
}

// src/pipeline/take-over.ts
async function takeOverBlockers(others, change, { on, trackedFindings }, now) {
  let paths = new Set(change.files.flatMap(pathsOf)), isPredecessor = (pull) => pull.hasSameBranch && pull.state === "closed" && pull.paths.some((path) => paths.has(path)), writes = blobTest(change), isAlike = (copy) => writes(copy.path, copy.blob) || mayBeContent({ ...on, content: copy.content }, on), related = others.filter((pull) => pull.hasSameBranch || pull.copies.some(isAlike)), ids = new Set(related.flatMap(({ copies }) => copies.map(({ id }) => id))), informed = others.filter((pull) => related.includes(pull) || pull.copies.some(({ id }) => ids.has(id)));
  if (!related.some((pull) => isPredecessor(pull) || pull.copies.some(isAlike))) return [];
  let held = (await Promise.all(informed.map((pull) => blockersOf(pull, now)))).flat(), isBound = ({ pull, tracked }) => isPredecessor(pull) || tracked.sightings.some((one) => mayBeContent(one.on, on) || writes(tracked.finding.path, siteOf(one)?.blob)), known = new Set(trackedFindings.map(({ id }) => id)), taken = [];
  for (let [id, chain] of indexBy(held, ({ tracked }) => [tracked.id])) {
    let newest = chain.sort((a, b) => lastWordOf(a) - lastWordOf(b) || a.pull.number - b.pull.number).at(-1);
    !known.has(id) && chain.some(isBound) && await isOpenIn(change, newest.tracked, on) && taken.push(newest);
  }
  return taken.flatMap((one) => eventsOf(one, taken, on));
}
function blobTest({ files }) {
  let written = files.filter(({ head, base }) => head && head.id !== base?.id), byBlob = indexBy(written, ({ head }) => [head?.id.slice(0, 12) ?? ""]);
  return (path, blob = "") => byBlob.get(blob)?.some((file) => file.path === path || file.added > 0) ?? !1;
}
async function blockersOf(pull, now) {
  let stored = await pull.read(), events = stored.events.filter((event) => event.on.pull === pull.number), on = ofKind(events, "head").sort((a, b) => a.at - b.at).at(-1)?.on ?? { pull: pull.number, baseRef: "", baseSha: "", headSha: "", content: "", text: "-" }, restored = restoreBlockers(stored.copies ?? pull.copies, reviewStateOn(events, on), now);
  return reviewStateOn([...events, ...restored], on).trackedFindings.filter(({ reports }) => reports.some(({ finding }) => isBlocker(finding))).map((tracked) => ({ pull, tracked }));
}
function lastWordOf({ tracked: { sightings, closure, dismissal } }) {
  return Math.floor(Math.max(sightings.at(-1)?.at ?? 0, closure?.at ?? 0, dismissal?.at ?? 0) / 1e3);
}
async function isOpenIn(change, tracked, on) {
  if (isLive(tracked)) return !0;
  if (tracked.status !== "fixed" && tracked.status !== "withdrawn" || !(await locate(change, tracked)).some(({ site, range }) => isChanged(change, { ...range, side: site.lines.side ?? "head" }))) return !1;
  for (let ruling of tracked.closure?.rulings ?? [])
    if (await whyItFails(change, ruling, { on, config: ruling.evidence?.config ?? "" })) return !0;
  return !1;
}
function eventsOf({ pull, tracked }, taken, on) {
  let { id, group, slot, reviewer, finding, sightings } = tracked, first = tracked.reports[0], seen = sightings.findLast((one) => mayBeContent(one.on, on)) ?? sightings.at(-1) ?? first, stamp = { at: sightings.at(-1)?.at ?? first.at, on: placeOf(seen.on, on) }, source = foreignSource(first.source), wordings = wordingsOf(tracked).map((report) => report.finding), sites = sitesOf(tracked), reports = Array.from({ length: Math.max(wordings.length, sites.length) }, (_, index) => {
    let { title: title2, body } = wordings[index] ?? finding, words = { ...finding, severity: "blocker", preexisting: void 0, title: title2, body, site: sites[index] }, uid = `${source}.${id}.taken-${index}`, at = stamp.at + index / 1e3;
    return {
      kind: "finding",
      uid,
      at,
      on: stamp.on,
      source,
      slot,
      reviewer,
      id,
      finding: words,
      takenFrom: pull.number
    };
  });
  return group !== id && taken.some((other) => other.tracked.id === group) ? [...reports, { kind: "same", uid: `${id}.same`, ...stamp, ids: [group, id] }] : reports;
}

// src/pipeline/load.ts
async function load(opened, needs) {
  let { scope, pull, job } = opened, { settings, store, context } = needs, { eventLog } = pull;
  if (applyCommand(pull, settings, job.freshens, context), overrideOf(eventLog.state())) return { scope, stopped: "overridden" };
  if (settings.fault) throw settings.fault;
  checkPlatform();
  let why = skippedAuthor(settings, pull) ?? givenSkip(settings, eventLog.state().on);
  if (why !== void 0) return { scope, stopped: "skipped", why };
  if (eventLog.damaged !== void 0 || overflowIn(eventLog.state())) return { scope, stopped: "unreadable record" };
  let config = await openConfig(pull, needs), policy = await policyFor(config, settings, plannedPolicy(settings, config.subject)?.rules), skippedByFile = skippedAuthor(policy.settings, pull);
  if (skippedByFile !== void 0) return { scope, stopped: "skipped", why: skippedByFile };
  let loaded = await readChange(opened, config, policy, needs);
  return !ofKind(eventLog.state().events, "verdict").some(({ result }) => result.verdict !== null) && store.otherPulls && hasSomethingToRead(loaded.change) && eventLog.addNew(await takeOverBlockers(await store.otherPulls(), loaded.change, eventLog.state(), context.now())), await holdRecordToChange(loaded), loaded;
}
async function loadForQuestion(opened, needs) {
  if (needs.settings.fault) throw needs.settings.fault;
  checkPlatform();
  let config = await openConfig(opened.pull, needs);
  return readChange(opened, config, await policyFor(config, needs.settings, void 0), needs);
}
async function openConfig(pull, { source, trigger, settings }) {
  let subject = subjectSchema.parse(pull.eventLog.state().on), steeringSha = plannedPolicy(settings, subject)?.steeringSha ?? pull.steeringSha, repository = await source.repository();
  return await repository.fetch([subject.headSha, subject.baseSha, steeringSha]), { repository, subject, steeringSha, config: trigger.config };
}
async function readChange({ scope, pull, job }, config, policy, { context }) {
  let { request, comparison, eventLog } = pull, { repository, subject, steeringSha } = config, given = givenPlan(policy.settings, subject, job.seats), settings = underPlan(policy.settings, given), { terms, maxFiles, maxLines } = settings, content = eventLog.state().on.content ?? await contentOf(repository, subject);
  eventLog.setContent(content);
  let waitReason = reasonToWait(settings, pull), isUnread = !eventLog.state().verdicts.some(({ on }) => on.content === content), willRead = job.seats.length > 0 && !job.imports && !waitReason && isUnread, reading = bindingFor(config, policy, { env: context.env, fork: request.fork }).then((read) => {
    let agent = soleAgent(read.binding.pool);
    return willRead && agent && context.sessions.prefetch(agent), read;
  }), loading = loadChange(repository, { ...subject, steeringSha, exclude: terms.exclude, maxFiles, maxLines });
  await Promise.allSettled([reading, loading]);
  let { binding, notes } = await reading, change = await loading, included = change.files.filter(({ role }) => role !== "excluded"), rules = await readRules(
    config,
    terms,
    included.map(({ path }) => path),
    instructionsAsGuidelines(settings, policy)
  ), builder = identifyBuilder({
    input: settings.builder,
    session: settings.builderSession,
    author: request.author,
    branch: request.branch,
    commits: comparison.commits
  }), basis = digest([terms, rules.digest, binding.pool, settings.builder]).slice(0, 16), roles = change.files.flatMap(({ path, role }) => role === "review" ? [] : [[path, role]]), key = digest([basis, content, roles]);
  return {
    scope: { ...scope, change, display: displayOf(settings), requirements: { ...scope.requirements, terms } },
    pull,
    settings,
    policy: policy.applied,
    givenPlan: given,
    change,
    binding,
    rules,
    builder,
    bound: { key, basis, content, subject, steeringSha },
    requirements: { terms, key: given?.key ?? key, builders: [builder], builderVendorOnly: !0 },
    waitReason,
    notes: [...request.notes, ...policy.notes, ...notes, ...rules.notes, ...doubts(settings, pull, change)]
  };
}
async function holdRecordToChange(loaded) {
  let { change, settings, bound, pull, requirements } = loaded, { eventLog } = pull, limits = {
    steeringSha: bound.steeringSha,
    exclude: settings.terms.exclude,
    maxFiles: 1 / 0,
    maxLines: 1 / 0
  }, changeAt = ({ baseSha, headSha }) => loadChange(change.repository, { ...limits, baseSha, headSha });
  eventLog.addNew(await addEvidence(eventLog.state(), change, changeAt)), await recheckRulings(eventLog, change, loaded.givenPlan ?? bound), eventLog.addNew(rationaleBlockers(eventLog.state(), requirements, eventLog.stamp()));
}
async function recheckRulings(eventLog, change, plan2) {
  let { events, trackedFindings } = eventLog.state(), stamp = eventLog.stamp();
  eventLog.addNew(await recheck({ change, events, trackedFindings, stamp, config: configOf(plan2) }));
}
function hasSomethingToRead({ files }) {
  return files.some(({ role }) => role !== "excluded");
}
async function skipIfNothingToRead(loaded) {
  let { scope, change, pull, policy } = loaded;
  if (hasSomethingToRead(change)) return loaded;
  let paths = change.files.map(({ path }) => path), exclude = policy.settings.some(({ name, from }) => name === "exclude" && from.startsWith(`${policy.path}:`)) ? `exclude key of ${policy.path}` : "exclude input", reason = paths.length === 0 ? "The diff is empty, so there is nothing to review." : `The ${exclude} covers the whole change (${plural(paths.length, "file")}): ${firstFew(paths)}.`;
  return { scope, stopped: "skipped", why: [reason, ...pull.request.notes].join(" ") };
}
function reasonToWait({ drafts, waitForLabel }, { number, request, command }) {
  if (command?.permission === "none") {
    let why = "This commit has no review yet, and only a writer can start one, with /countersign review.";
    return new Problem("no-result", why);
  }
  if (drafts === "wait" && request.draft && !command)
    return new Problem("draft", "This pull request is a draft, so its review waits until it is marked ready.");
  let hasLabel = request.labels?.some((label) => label.toLowerCase() === waitForLabel?.toLowerCase());
  if (waitForLabel !== void 0 && number !== null && !hasLabel)
    return new Problem("no-label", `The review waits until this pull request has the label "${waitForLabel}".`);
}
function doubts({ skipAuthors, builder, terms }, pull, { files }) {
  let { author } = pull.request, paths = files.map(({ path }) => path), notes = [];
  skipAuthors.includes(author.toLowerCase()) && notes.push(`${author} is in skip-authors, but not every commit is verifiably theirs, so the change is reviewed.`), pull.comparison.commits.length >= MAX_COMMITS && isDetected(builder) && notes.push(
    `The builder was looked for in the newest ${plural(MAX_COMMITS, "commit")} only. If an agent wrote an earlier one, name it in builder.`
  );
  for (let glob of terms.exclude.filter((one) => isRunTogether(one, paths)))
    notes.push(
      `The exclude input reads "${glob}" as one glob, which matches nothing. Put commas or line breaks between globs.`
    );
  return notes;
}

// src/pipeline/import.ts
async function importResults(loaded, store) {
  let { scope, pull, settings, bound, rules, builder, givenPlan: givenPlan2 } = loaded, { terms } = settings, merging = { expected: { subject: bound.subject, terms, rulesDigest: rules.digest, plan: givenPlan2 }, terms, builder }, { plan: plan2, requirements, unmergeable } = takeJobResults(await store.jobResults(), pull.eventLog, merging), imported = {
    ...loaded,
    givenPlan: plan2,
    requirements,
    scope: {
      ...scope,
      cycleId: plan2?.cycleId ?? scope.cycleId,
      plan: plan2 ?? null,
      requirements,
      verdictsFrom: unmergeable ? "unmergeable jobs" : "other jobs"
    }
  };
  return await holdRecordToChange(imported), imported;
}
function takeJobResults(jobResults, eventLog, { expected, terms, builder }) {
  let { results, rejections, events, plans, unmergeable } = admit(jobResults, expected), plan2 = plans[0] ?? expected.plan, key = plan2?.key ?? null, { on } = eventLog.state(), theirs = events.filter((event) => sameSubject(event.on, on));
  ofKind(theirs, "fresh").length > 0 && (eventLog.damaged = void 0), eventLog.addNew(theirs);
  let dismissals = ofKind(theirs, "dismissal").filter(({ uid }) => eventLog.isNew(uid));
  eventLog.add(dismissals.sort((a, b) => b.at - a.at));
  for (let result of [...rejections, ...results]) {
    let known = eventLog.state(), ids = new Set(known.trackedFindings.map(({ id }) => id)), findings = result.findings.filter(({ id = "" }) => !ids.has(id)), stamp = eventLog.stamp(), { text } = theirs.find(({ kind }) => kind === "head")?.on ?? on, at = result.pairings.at(-1)?.at ?? stamp.at, given = eventsFromResult(
      { ...result, key: result.key ?? key, findings },
      { at, on: { ...stamp.on, text } },
      plans.find((one) => one.key === result.key) ?? plan2 ?? null
    );
    eventLog.addNew(given);
  }
  eventLog.link();
  let builders = [...plans.map((one) => one.inputs.builder), builder], builderVendorOnly = (plan2 ? [plan2, ...plans] : []).every((one) => one.builderVendorOnly), keyOfB = plans.find((one) => one.key !== key)?.key;
  return { plan: plan2, unmergeable, requirements: { terms: plan2?.terms ?? terms, key, keyOfB, builders, builderVendorOnly } };
}

// src/config/context.ts
var import_node_fs = __toESM(require_node_fs(), 1), import_node_path4 = __toESM(require_node_path(), 1);
var MAX_CONTEXT_BYTES = 3e4;
function readContextFiles(paths, cwd) {
  let total = 0, read = (path) => {
    let file = (0, import_node_path4.resolve)(cwd, path), stats = (0, import_node_fs.statSync)(file, { throwIfNoEntry: !1 });
    if (!stats) throw invalid(`there is no file ${path} in ${cwd}. Write it in an earlier step, or correct the path.`);
    if (!stats.isFile())
      throw invalid(`${path} is ${stats.isDirectory() ? "a folder" : "not a regular file"}. Name each file to read.`);
    if (total += stats.size, total <= MAX_CONTEXT_BYTES) return withUnixLines(decodeText((0, import_node_fs.readFileSync)(file), path)).trimEnd();
    throw invalid(
      `${path} has ${stats.size} bytes, and the limit is ${MAX_CONTEXT_BYTES} for all the files together. Shorten it to what concerns the change.`
    );
  };
  try {
    return [...new Set(paths)].map((path) => ({ path, text: read(path) }));
  } catch (error) {
    throw invalid(`Invalid input context: ${messageOf(error)}`);
  }
}

// src/pipeline/plan.ts
var LISTED_FILES = 30;
async function requireGoAhead(loaded) {
  let { waitReason, pull, requirements } = loaded;
  if (waitReason && keptVerdicts(pull.eventLog.state(), requirements).length < SLOTS.length) throw waitReason;
  return loaded;
}
async function plan(loaded, context, choosing) {
  let { scope, pull, settings, change, rules, builder, givenPlan: givenPlan2 } = await requireGoAhead(loaded), { request, comparison, eventLog } = pull, attachments = readContextFiles(settings.context, context.cwd), { allStats, replies, issues, notes } = await pull.conversation, chosen = givenPlan2 ? { ...givenPlan2 } : choose({ ...loaded, notes: [...loaded.notes, ...notes] }, allStats, context, choosing), requirements = {
    ...loaded.requirements,
    key: chosen.key,
    builders: [chosen.inputs.builder, builder],
    builderVendorOnly: chosen.builderVendorOnly
  }, goal = { title: request.title, description: request.description, commits: comparison.commits, issues }, review2 = {
    plan: chosen,
    requirements,
    settings,
    eventLog,
    context,
    rubrics: rules.rubrics,
    sandbox: void 0,
    folderOf: (slot) => sessionFolder(settings, slot),
    background: { change, goal, attachments, replies, guidelines: rules.guidelines, language: settings.language },
    spent: { a: 0, b: 0 },
    silent: /* @__PURE__ */ new Map()
  };
  return !givenPlan2 && rules.guidelines.length > 0 && (chosen.guidelines = guidelinesThatFit(review2)), {
    scope: { ...scope, cycleId: chosen.cycleId, plan: chosen, requirements },
    pull,
    review: review2,
    waitReason: loaded.waitReason
  };
}
async function withSandbox(planned) {
  let { review: review2, pull, waitReason } = planned, { plan: made, context, background, settings } = review2;
  if (made.shell !== "sandbox" || pull.request.fork || waitReason) return planned;
  let sandbox = await context.openSandbox(background.change, settings.mount);
  return { ...planned, review: { ...review2, sandbox } };
}
async function warnOfCost(planned) {
  let { plan: made, settings } = planned.review, { maxCostUsd = 1 / 0 } = settings, costUsd = made.estimate?.costUsd ?? 0;
  if (costUsd <= maxCostUsd) return planned;
  let note = `The estimate for both reviewers, ${money(costUsd)}, is over max-cost, which is $${maxCostUsd} for each. A reviewer that reaches it gives no verdict.`, warned = { ...made, notes: [...made.notes, note] };
  return { ...planned, scope: { ...planned.scope, plan: warned }, review: { ...planned.review, plan: warned } };
}
function guidelinesThatFit(review2) {
  let { change, guidelines } = review2.background, byteBudget = Math.min(
    ...review2.plan.reviewers.map((seat) => byteBudgetFor(review2, seat.slot, seat).guidelines)
  ), paths = change.files.map(({ path }) => path), { used, cut: cut2 } = guidelinesFor(guidelines, paths, byteBudget);
  return { used: used.slice(0, LISTED_FILES), cut: cut2.slice(0, LISTED_FILES) };
}
function choose(loaded, all, { env, now }, choosing) {
  let { settings, binding, builder, rules, change, bound, requirements } = loaded, { number, request, eventLog } = loaded.pull, { cycleId } = loaded.scope, { terms } = settings, circumstances = circumstancesOf(settings, env, request.fork), byKeys = membersOf(binding.pool, circumstances), isApart = choosing === "as the peer's job does", isKeyless = choosing === "for other jobs" && !byKeys.some((member) => member.configured), separateKeys = settings.reviewers !== void 0 && number !== null && (isApart || isKeyless), allStats = isApart ? [] : all, state = eventLog.state(), results = SLOTS.flatMap((slot) => verdictFor(state, slot, requirements)?.result ?? []), settled = results.filter(hasProgress), stats = allStats.find((one) => one.cycleId === cycleId), earlier = stats || isApart || binding.strategy === "first-available" ? [] : state.verdicts.map(({ result }) => result).filter(hasProgress), inputs = {
    cycleId,
    strategy: binding.strategy,
    independence: terms.independence,
    members: withSettled(
      separateKeys ? membersOf(binding.pool, { ...circumstances, assumeKeys: !0 }) : byKeys,
      results.filter(({ key }) => key === requirements.key)
    ),
    builder,
    history: trackRecords(allStats, now()),
    incumbents: {
      ...incumbentsIn(stats, binding.strategy),
      ...Object.fromEntries([...earlier, ...settled].map(({ slot, requested }) => [slot, requested]))
    },
    settled: settled.map(({ slot }) => slot),
    separateKeys
  }, selection = select(inputs);
  if (!selection.ok) {
    let lines = [`${selection.reason} The pool comes from ${binding.source}.`, ...loaded.notes];
    throw new Problem(selection.cause, lines.join(`
`), selection.lacksKey);
  }
  let { ok: _, notes, ...pair } = selection, { incremental, crossCheck: crossCheck3, language } = settings, shell = shellOf(settings, request.fork), round = ofKind(state.events, "fresh").length;
  return {
    schema: 1,
    cycleId,
    ...pair,
    source: binding.source,
    ...bound,
    terms,
    policy: { path: loaded.policy.path, settings: loaded.policy.settings },
    shell,
    asked: askedFor(settings),
    options: { incremental, crossCheck: crossCheck3, language },
    rules: loaded.policy.rules,
    rulesDigest: rules.digest,
    rounds: { a: round, b: round },
    fresh: freshIn(eventLog),
    guidelines: { used: [], cut: [] },
    files: filesOf(change),
    notes: [
      ...loaded.notes,
      ...notes,
      ...passedOver(inputs.members, settings),
      ...unmet(pair.reviewers, settings, env),
      ...shellNotes(pair.reviewers, settings, shell)
    ],
    inputs
  };
}
function incumbentsIn(stats, strategy) {
  if (!stats || strategy === "first-available") return {};
  let hopeless = stats.rows.filter(({ pairings, failures }) => failures >= 2 && failures === pairings), gone = strategy === "health-aware" ? hopeless.map(reviewerName) : [];
  return Object.fromEntries(Object.entries(stats.pair).filter(([, name]) => !gone.includes(name)));
}
function hasProgress({ parts, verdict, requested }) {
  return requested !== null && (verdict !== null || parts.some((part) => part.verdict !== null));
}
function withSettled(members, state) {
  return state.reduce(
    (all, { agent, requested, vendor, confined, verdict }) => {
      if (all.some(
        (member2) => reviewerName(member2) === requested && member2.excluded === null && !member2.reserve
      ) || verdict === null || agent === null || requested === null || vendor === null) return all;
      let member = {
        agent,
        model: requested.slice(agent.length + 1),
        vendor,
        confined,
        configured: !0,
        excluded: null,
        reserve: !1
      };
      return [...all.filter((other) => reviewerName(other) !== requested), member];
    },
    [...members]
  );
}
function filesOf({ files }) {
  let list = (matching) => ({
    count: matching.length,
    paths: matching.slice(0, LISTED_FILES).map(({ path }) => clip(path, 200))
  }), of = (...roles) => list(files.filter(({ role, binarySide }) => roles.includes(binarySide === "head" ? "binary" : role)));
  return {
    changed: files.length,
    excluded: of("excluded"),
    binary: of("binary"),
    generated: of("lockfile", "generated"),
    digested: list(files.filter((file) => file.digest))
  };
}
function passedOver(members, { reviewers = [] }) {
  return members.slice(0, Math.min(reviewers.length, 2)).flatMap(
    (member) => member.excluded ? [`${reviewerName(member)} is in reviewers, but is out (${member.excluded}).`] : []
  );
}
function unmet(seats, { maxCostUsd }, env) {
  let unmetered = (candidates, who) => {
    let names = candidates.filter(({ agent, model }) => !profile(agent, model, env).enforcesBudget).map(reviewerName);
    return names.length === 0 ? [] : [
      `max-cost cannot stop ${who} (${firstFew(names)}), whose cost is not known while it runs. Only timeout bounds it.`
    ];
  };
  return maxCostUsd === void 0 ? [] : seats.flatMap(({ slot, fallbacks, ...seated }) => [
    ...unmetered([seated], `reviewer ${slot}`),
    ...unmetered(fallbacks, `a fallback of reviewer ${slot}`)
  ]);
}
function shellNotes(seats, { terms, mount }, shell) {
  return shell === "sandbox" ? [] : !shell && terms.tools.includes("bash") ? ["A fork's pull request is reviewed without bash."] : [
    ...(shell ? seats.filter(({ agent }) => agent !== "pi") : []).map(
      ({ slot, agent }) => `Reviewer ${slot} (${agent}) has no bash: only pi takes it under allow-unconfined.`
    ),
    ...mount.length > 0 ? ["mount has no effect, since reviewers have no bash in a sandbox."] : []
  ];
}

// src/pipeline/answers.ts
function answerTo({ command, uid }, scope, result, gate2) {
  let { pull } = scope, outcome = `**${headline(result, gate2)}**${result.headSha ? ` on \`${shortSha(result.headSha)}\`` : ""}.`, causes = [...result.problems.slice(0, 2).map(({ message }) => blockText(message, 1e3)), ...stillOwed(result)];
  if (!pull || command.name !== "dispute" && command.name !== "dismiss") return [outcome, ...causes].join(`

`);
  let lastLines = pull.number === null ? stillOwed(result) : [outcome, ...causes], { trackedFindings, events } = pull.eventLog.state(), named = findingsNamed(trackedFindings, command.id);
  return [...command.name === "dismiss" ? answerToDismissal(named) : answerToDispute(named, events, uid, scope.verdictsFrom !== "this job"), ...lastLines].filter(Boolean).join(`

`);
}
function nameOf(tracked) {
  return `\`${tracked?.group}\` (${inlineText(tracked?.finding.title ?? "", 200)})`;
}
function answerToDismissal(named) {
  let dismissed = named.find(({ status }) => status === "dismissed"), open = named.find(isLive);
  return [
    dismissed ? `Dismissed ${nameOf(dismissed)} for the life of this change.` : "",
    open ? `${nameOf(open)} is still open: the report did not show it as it is now when you wrote. Read it, and dismiss it again if you mean to.` : ""
  ];
}
function answerToDispute(named, events, uid, isMatrix) {
  let examinations = ofKind(events, "examination").filter(({ during }) => during === uid), rulings = SLOTS.flatMap((slot) => {
    let examination = examinations.findLast((one) => one.slot === slot), ruling = ofKind(events, "ruling").findLast((one) => one.during === uid && one.slot === slot), who = named.some((tracked) => tracked.slot === slot) ? `Reviewer ${slot}, who raised it,` : `Reviewer ${slot}`;
    return ruling ? `- ${who} ${ruling.ruling === "stands" ? "upholds" : "refutes"} it: ${inlineText(ruling.reason, 1500)}` : examination?.missing ? `- ${who} did not finish: ${inlineText(examination.missing.reason, 500)}` : examination ? `- ${who} did not refute it.` : [];
  });
  if (!named.some(isLive)) return [`${nameOf(named[0])} is ${named[0]?.status}.`, rulings.join(`
`)];
  let advice = "The examination did not finish, which changes nothing. Run the review again to finish it.";
  return SLOTS.every((slot) => examinations.some((one) => one.slot === slot && !one.missing)) ? advice = "It falls only when both reviewers refute it, or a maintainer dismisses it." : isMatrix && examinations.length === 0 && (advice = "It was not examined. In a matrix, that takes a job with `mode: cross-check`."), [`${nameOf(named[0])} stands. ${advice}`, rulings.join(`
`)];
}
function stillOwed({ outcome, examinations }) {
  return examinations.flatMap(
    ({ during, slot, missing: missing2 }) => outcome === "rejected" && during === RECONSIDER && missing2 ? `Reviewer ${slot} has yet to give a new verdict: ${inlineText(missing2.reason, 500)}. Run the review again to ask for it.` : []
  );
}

// src/pipeline/publish.ts
var MAX_ROUNDS = 3;
async function lookAgain(last, needs) {
  await last.scope.pull?.eventLog.flush();
  let { error } = await readNews(last, needs);
  return readPulls(last, needs, error);
}
async function publish(first, needs) {
  let { publisher, store, settings } = needs, { scope } = first.last, decision = first, links = await show(decision, publisher);
  for (let round = 1; publisher && scope.pull && round < MAX_ROUNDS; round++) {
    let crossed = await decideAgain(decision, needs);
    if (!crossed) break;
    decision = crossed, links = await show(decision, publisher);
  }
  let { report, situation } = decision, { pull } = scope;
  if (publisher && pull && situation.current) {
    let { events, on } = pull.eventLog.state(), slow = { events, headSha: on.headSha };
    await revokeLaterPass(slow, situation.current, { store, publisher, settings }).catch(() => {
    });
  }
  let answer = pull?.command && answerTo(pull.command, scope, report.result, settings.gate);
  return answer && await publisher?.answer(answer), { kind: "result", ...report, ...links, answer };
}
async function show({ last, situation, answer, policy, report }, publisher) {
  let eventLog = last.scope.pull?.eventLog, { key, keyOfB, terms } = policy, { own: outcome, skipped } = answer;
  eventLog?.add([{ kind: "outcome", ...eventLog.stamp(), outcome, key, keyOfB, terms, skipped }]), await eventLog?.flush();
  let others = othersOn(eventLog?.all() ?? [], situation.sharing ?? [], situation.current);
  return publisher?.publish({ ...report, others }) ?? {};
}
async function decideAgain(shown, needs) {
  if (shown.situation.rereadError) return;
  let { last } = shown, { news, error } = await readNews(last, needs);
  if (news.length === 0) return;
  let decision = decide(last, await readPulls(last, needs, error), needs.context), isContradicted = ofKind(news, "outcome").some(
    ({ on, outcome }) => on.headSha === last.scope.headSha && outcome !== shown.answer.own
  ), hasChanged = decision.answer.outcome !== shown.answer.outcome || ofKind(news, "finding").length > 0;
  return isContradicted || hasChanged ? decision : void 0;
}
async function readNews({ scope: { pull, headSha, change, plan: plan2 } }, { store, context }) {
  if (!pull || !headSha) return { news: [] };
  let { eventLog } = pull, known = new Set(eventLog.all().map(({ uid, rev }) => `${uid} ${rev}`)), news = [];
  try {
    let { events } = await store.read(headSha);
    return news = events.filter(({ uid, rev }) => !known.has(`${uid} ${rev}`)), news.length === 0 ? { news } : (eventLog.take(news), eventLog.link(), change && plan2 && await recheckRulings(eventLog, change, plan2), { news });
  } catch (error) {
    return { news, error: toProblem(error, context) };
  }
}
async function readPulls(last, needs, earlierError) {
  let { source, publisher, context } = needs, { number } = source, { headSha } = last.scope, known = { ...asKnown(last), rereadError: earlierError };
  if (!publisher || number === null) return known;
  let rereadError = earlierError, failed = (error) => {
    rereadError ??= toProblem(error, context);
  }, isPassing = passes(decide(last, asKnown(last), context).answer.outcome), needsAll = isPassing || known.events.some((event) => event.on.pull !== number), listPulls = async () => {
    let open = needsAll ? await publisher.openPulls() : [];
    return open.some((one) => one.number === number) ? open : [...open, { ...await source.pullRequest(), number }];
  }, [pulls, comparison] = await Promise.all([
    listPulls().catch(failed),
    isPassing && known.on ? source.compare(known.on.baseRef, known.on.headSha).catch(failed) : void 0
  ]), current = pulls?.find((one) => one.number === number), isInBase = current?.merged === !0 && comparison?.mergeBaseSha === headSha;
  return {
    ...known,
    rereadError,
    current,
    base: current && { baseRef: current.baseRef, baseSha: isInBase ? void 0 : comparison?.mergeBaseSha },
    sharing: pulls?.filter((one) => one.number !== number && one.headSha === headSha)
  };
}

// src/review/cross-check.ts
var TASKS2 = {
  peer: "The findings below were raised by someone else. Trace each in the code, and rule `stands` or `refuted` with the rule tool.",
  raiser: "You raised the findings below, and they are challenged. Trace each again with the objection in mind, and rule `stands` or `refuted` with the rule tool."
};
async function crossCheck(review2) {
  let held = !1;
  for (let step of ["peer", "raiser"]) {
    let state = review2.eventLog.state(), cases = casesIn(review2, state), sessions = SLOTS.map(async (slot) => {
      let due = cases.filter((one) => isDue(one, slot, step));
      if (!(due.length === 0 || !verdictFor(state, slot, review2.requirements)?.result.verdict)) {
        held = !0;
        for (let [during, alike] of indexBy(due, (one) => [one.during])) await hear(review2, slot, during, alike);
      }
    });
    await Promise.all(sessions);
  }
  return held;
}
function casesIn({ settings }, { trackedFindings, events, on }) {
  let about = indexBy(events, (event) => "ids" in event ? event.ids : []);
  return [...indexBy(trackedFindings, ({ group }) => [group])].flatMap(([group, all]) => {
    let findings = all.filter(isLive);
    if (findings.length === 0) return [];
    let ids = findings.map(({ id }) => id), history = [...new Set([group, ...ids].flatMap((id) => about.get(id) ?? []))].sort((a, b) => a.at - b.at), openedAt = Math.max(...findings.map(({ reopened }) => reopened?.closure.at ?? -1 / 0)), said = history.filter((event) => event.at > openedAt && sameContent(event.on, on)), dispute = ofKind(said, "dispute").at(-1), earlier = dispute ? examinedDisputes(events, ids, on).filter((other) => other !== dispute) : [];
    if (dispute && earlier.length < MAX_DISPUTES) return [{ group, findings, during: dispute.uid, dispute, said }];
    let isBlocking = findings.some(isLiveBlocker), isWarning = findings.some(({ finding }) => finding.severity === "warning" && !finding.preexisting);
    if (settings.crossCheck === "off" || !(isBlocking || settings.crossCheck === "all" && isWarning)) return [];
    if (!findings.some(({ reviewedOnHead }) => reviewedOnHead)) return [];
    let raisers = new Set(all.flatMap(({ slot, status }) => status === "set-aside" ? [] : slot)), examined = ofKind(history, "examination").filter((one) => !one.missing && one.during !== RECONSIDER), isFirst = raisers.size === 1 && findings.every(({ reopened }) => !reopened) && examined.every((one) => said.includes(one) && one.during === CROSS_CHECK), isDoubted = isBlocking && ofKind(said, "ruling").some((one) => !one.during && one.ruling === "refuted");
    return isFirst || isDoubted ? [{ group, findings, during: CROSS_CHECK, said }] : [];
  });
}
function rulingOf({ findings, during, said }, slot) {
  let last = ofKind(said, "ruling").findLast(
    (one) => one.slot === slot && [during, null].includes(one.during) && findings.some(({ id }) => one.ids.includes(id))
  );
  return last?.ruling === "refuted" && !findings.every(({ id }) => last.ids.includes(id)) ? void 0 : last;
}
function isDue(one, slot, step) {
  let hasFinished = (who) => ofKind(one.said, "examination").some((done) => done.slot === who && done.during === one.during && !done.missing), peer = peerOf(slot), isSoleRaiser = one.findings.every((tracked) => tracked.slot === slot);
  if (hasFinished(slot) || isSoleRaiser !== (step === "raiser")) return !1;
  if (one.dispute) return step === "peer" || hasFinished(peer);
  if (step === "raiser") return one.findings.some(isLiveBlocker) && rulingOf(one, peer)?.ruling === "refuted";
  let isHeldByBoth = one.findings.some((tracked) => tracked.slot === slot);
  return rulingOf(one, slot) === void 0 && !(isHeldByBoth && rulingOf(one, peer)?.ruling === "stands");
}
function peerOf(slot) {
  return slot === "a" ? "b" : "a";
}
async function hear(review2, slot, during, cases) {
  let findings = cases.flatMap((one) => one.findings), isRaiser = findings.some((tracked) => tracked.slot === slot), refutationOf = (one) => {
    let ruling = rulingOf(one, peerOf(slot));
    return ruling?.ruling === "refuted" ? ruling : void 0;
  }, objections = (group) => {
    let one = cases.find((each) => each.group === group), refutation = isRaiser ? refutationOf(one) : void 0, raised = [];
    if (one.dispute && raised.push(["A person disputes it", one.dispute.reason]), refutation) {
      let quotes = [refutation, ...refutation.moreQuotes ?? []].map(({ path, quote }) => `${path}:
${quote}`);
      raised.push(["Another reader refutes it", [refutation.reason, ...quotes].join(`
`)]);
    }
    return raised;
  };
  await examine(review2, {
    slot,
    during,
    task: isRaiser ? TASKS2.raiser : TASKS2.peer,
    findings,
    objections,
    withReplies: isRaiser,
    mayEnd: cases.filter(refutationOf).map(({ group }) => group)
  });
}

// src/review/proofs.ts
var MAX_RERUNS = 10;
async function rerunProofs({ sandbox, eventLog }, slots) {
  if (!sandbox) return;
  let { trackedFindings, on } = eventLog.state(), stale = trackedFindings.filter(isLive).sort((a, b) => bySeverity(a.finding, b.finding)).flatMap(({ id, slot, finding, lastProof, proof }) => lastProof ? !proof || wasCutOff(proof) || isBlocker(finding) && !sameCode(lastProof.on, on) ? { id, slot, script: lastProof.proof.script } : [] : []), due = slots.flatMap((slot) => stale.filter((one) => one.slot === slot).slice(0, MAX_RERUNS));
  for (let { id, script } of due) {
    let proof = await sandbox.prove(script);
    eventLog.add([{ kind: "proof", ...eventLog.stamp(), ids: [id], proof }]);
  }
}
function wasCutOff({ head, base }) {
  return [head, base].some(({ stoppedBy }) => stoppedBy === "cancelled" || stoppedBy === "sandbox");
}

// src/diff/widen.ts
var import_node_crypto4 = __toESM(require_node_crypto(), 1), import_promises2 = __toESM(require_promises(), 1), import_node_path5 = __toESM(require_node_path(), 1);

// src/diff/imports.ts
var MAX_LINE_CHARS = 400, IMPORT_STARTS = [
  /^import\s/,
  /^from \S+ import\s/,
  /^export .* from ["']/,
  /^(const|let|var) [^=]+= require\([^()]+\);?$/,
  /^#\s*(include|import)\b/,
  /^(pub(\(\w+\))? )?use\s/,
  /^(global )?using [\w.= ]+;$/,
  /^require(_relative|_once)?[ (]/,
  /^@(import|use)\s/
], LISTED_NAMES = /^(\s[\w\s,.:*$"/{}-]*)?$/, END_OF_LIST = /^[)}]/;
function changesOnlyImports(hunk) {
  let isInList = opensList(hunk.heading ?? ""), hasImport = !1;
  for (let { mark, text } of rowsOf(hunk)) {
    let line = text.trimEnd(), isListed = isInList && LISTED_NAMES.test(line), isImport = isListed || isInList && END_OF_LIST.test(line) || startsImport(line);
    if (isInList = isListed || opensList(line), !(mark === " " || line === "")) {
      if (!isImport) return !1;
      hasImport = !0;
    }
  }
  return hasImport;
}
function startsImport(line) {
  return line.length <= MAX_LINE_CHARS && IMPORT_STARTS.some((start) => start.test(line));
}
function opensList(line) {
  return startsImport(line) && /[({]$/.test(line);
}

// src/diff/widen.ts
var REACHES = [50, 25, 10], MAX_CONTEXT_CHARS = 400, MAX_CONTEXT_BYTES2 = 16e6, MIN_ROOM_BYTES = 200, DRIVERS = `default astro cjs clj cts dart hs js jsx lua mjs ml mts proto r scala sql svelte swift tf ts tsx vue zig
ada adb ads
bash bash sh zsh
cpp c cc cpp cu cxx h hh hpp
csharp cs
css css less scss
elixir ex exs
fortran f90 f95
golang go
java groovy java
kotlin kt kts
objc m mm
pascal pas
perl pl pm
php php
python py pyi
ruby rake rb
rust rs
scheme rkt scm`.split(`
`).map((row) => row.split(" "));
async function widenShards(change, shards, maxBytes) {
  let roomy = shards.filter(
    ({ text, pieces }) => Buffer.byteLength(text) + MIN_ROOM_BYTES <= maxBytes && pieces.every(({ parts }) => parts === 1)
  ), indexes = new Set(roomy.flatMap(({ pieces }) => pieces.map(({ file }) => file))), files = change.files.filter((file, index) => indexes.has(index) && canWiden(file)), contexts = await contextsOf(change.repository, files);
  function widened({ pieces }) {
    let lasts = new Map(pieces.map(({ file, hunk }) => [file, hunk])), firsts = pieces.filter(({ file }, at) => file !== pieces[at - 1]?.file);
    for (let reach of REACHES) {
      let shown = firsts.flatMap(({ file: index, hunk: first }) => {
        let file = change.files[index];
        if (!file) return [];
        let hunks = file.hunks.slice(first, (lasts.get(index) ?? first) + 1), note = [file.note, first > 0 && "continued"].filter(Boolean).join(", ");
        return { ...file, note, hunks: widen(hunks, contexts.get(file), reach) };
      }), [page, more] = paginate([shown], maxBytes);
      if (!more) return page?.text;
    }
  }
  let texts = new Map(contexts.size > 0 ? roomy.map((shard) => [shard, widened(shard)]) : []);
  return shards.map((shard) => ({ ...shard, text: texts.get(shard) ?? shard.text }));
}
function driverOf({ path }) {
  let extension = import_node_path5.posix.extname(path).slice(1).toLowerCase();
  return DRIVERS.findIndex((row) => row.includes(extension, 1));
}
function canWiden(file) {
  return [file.base, file.head].every(
    (entry) => entry?.mode === MODES.file || entry?.mode === MODES.executable
  ) && file.hunks.length > 0 && !file.binarySide && !file.digest && !file.utf16 && driverOf(file) >= 0;
}
async function contextsOf({ git }, files) {
  if (files.length === 0) return /* @__PURE__ */ new Map();
  let names = files.map((file, index) => (index + 1) * 100 + driverOf(file)), entriesOf = (side) => files.map((file, index) => `100644 blob ${file[side]?.id}	${names[index]}
`).join(""), attributes = (0, import_node_path5.join)(git.dir, `drivers-${(0, import_node_crypto4.randomUUID)()}`), rules = DRIVERS.map(([driver], index) => `*${String(index).padStart(2, "0")} diff=${driver}
`), [trees] = await Promise.all([
    git.run(["mktree", "--batch"], { input: `${entriesOf("base")}
${entriesOf("head")}` }),
    (0, import_promises2.writeFile)(attributes, rules.join(""))
  ]), chunks = [], bytes = 0, args = [
    "diff-tree",
    "--patch",
    "--text",
    "--no-renames",
    "--function-context",
    ...trees.trim().split(`
`),
    "--"
  ], { code: code2 } = await git.stream(["-c", `core.attributesFile=${attributes}`, ...args], (chunk) => (chunks.push(chunk), bytes += chunk.length, bytes <= MAX_CONTEXT_BYTES2));
  await (0, import_promises2.rm)(attributes, { force: !0 });
  let patch2 = Buffer.concat(chunks).toString(), isWhole = code2 === 0 && bytes <= MAX_CONTEXT_BYTES2, wide = parsePatch(isWhole ? patch2 : patch2.slice(0, patch2.lastIndexOf(`
diff --git `) + 1));
  return new Map(files.map((file, index) => [file, contextIn(wide.get(names[index] ?? 0) ?? [])]));
}
function contextIn(hunks) {
  let rows = hunks.flatMap(rowsOf).filter(({ mark, text }) => mark === " " && text.length < MAX_CONTEXT_CHARS);
  return new Map(rows.map((row) => [row.newLine, row]));
}
function widen(hunks, context, reach) {
  if (!context) return hunks;
  let rows = hunks.flatMap((hunk, index) => {
    if (changesOnlyImports(hunk)) return rowsOf(hunk);
    let earlier = hunks[index - 1], later = hunks[index + 1], outwards = (from, step, stop) => {
      let found = [];
      for (let line = from; found.length < reach && line !== stop; line += step) {
        let row = context.get(line);
        if (!row) break;
        found.push(row);
      }
      return found;
    }, { oldStart, oldLines, newStart, newLines, heading } = hunk, above = outwards(newStart - 1, -1, earlier ? earlier.newStart + earlier.newLines - 1 : 0).reverse(), below = outwards(newStart + newLines, 1, later?.newStart ?? 0);
    return [
      ...above.map((row, at) => ({ ...row, heading, oldLine: oldStart - above.length + at })),
      ...rowsOf(hunk),
      ...below.map((row, at) => ({ ...row, heading, oldLine: oldStart + oldLines + at }))
    ];
  }), seen = /* @__PURE__ */ new Set(), unique = [];
  for (let row of rows) {
    if (row.mark === " ") {
      if (seen.has(row.newLine)) continue;
      seen.add(row.newLine);
    }
    unique.push(row);
  }
  return hunksOf(unique);
}

// src/review/tally.ts
function tally(review2, attempts, { resumed, replaces }) {
  let { plan: plan2, context } = review2, attempt = attempts.reduce((best, next2) => promise(next2) > promise(best) ? next2 : best), { slot, candidate, last } = attempt, parts = attempt.tasks.map(({ part }) => ({ ...part })), judgement = combine(parts), model = parts.find((part) => part.shown)?.model ?? candidate.model, alsoTried = attempts.filter((other) => other !== attempt).map(asAttemptRecord).map((other) => `; also tried ${other.model}: ${other.missing?.reason}`).join(""), pairings = [...resumed?.pairings ?? [], ...attempts.map(asAttemptRecord)], answers = attempts.flatMap(({ tasks }) => tasks.flatMap(({ answer }) => answer ?? [])), reports = indexBy(
    answers.flatMap(({ findings }) => findings),
    ({ id = "" }) => [id]
  );
  return {
    ...absentResult(slot, missing("no-result", ""), context.attempt),
    ...judgement,
    missing: judgement.missing && { ...judgement.missing, reason: judgement.missing.reason + alsoTried },
    id: attempts[0].id,
    agent: candidate.agent,
    model,
    vendor: vendorOf(model, candidate.vendor),
    baseSha: plan2.subject.baseSha,
    headSha: plan2.subject.headSha,
    costUsd: totalCost(pairings.map((pairing) => pairing.costUsd)),
    durationMs: context.now() - attempts[0].at,
    requested: reviewerName(candidate),
    confined: candidate.confined,
    key: plan2.key,
    round: plan2.rounds?.[slot] ?? 0,
    since: last?.on.headSha ?? null,
    replaces,
    coverage: coverageOf(review2.background.change, attempt.tasks),
    parts,
    pairings,
    sessions: [...resumed?.sessions ?? [], ...answers.flatMap(({ sessions }) => sessions)],
    findings: [...reports.values()].map(fuse)
  };
}
function coverageOf(change, tasks) {
  return [...new Set(tasks.map(({ shown }) => shown))].map((shown) => {
    let own = tasks.filter((task) => task.shown === shown), unseen = new Set(own.flatMap(({ part, index }) => part.shown ? [] : index)), reached = coverage(shown, own[0]?.shards.filter((_, index) => !unseen.has(index)) ?? []);
    if (shown === change) return reached;
    let { total } = coverage(change, []);
    return { total, shown: total - Math.min(total, reached.total - reached.shown), unshown: reached.unshown };
  }).reduce((least, other) => other.shown < least.shown ? other : least);
}
function promise({ tasks }) {
  let { verdict, missing: missing2 } = combine(tasks.map(({ part }) => part));
  return verdict ? 4 : (missing2?.transient ? 2 : 0) + tasks.filter(({ part }) => part.verdict).length / tasks.length;
}
function asAttemptRecord({ id, at, candidate: { agent, model, vendor }, tasks }) {
  let answers = tasks.flatMap(({ answer }) => answer ?? []), costUsd = totalCost(answers.flatMap(({ sessions }) => sessions.map((session) => session.costUsd))), findings = answers.reduce((sum, answer) => sum + answer.findings.length, 0);
  return { id, at, agent, model, vendor, findings, costUsd, missing: combine(tasks.map(({ part }) => part)).missing };
}

// src/review/reviewer.ts
var SESSIONS_AT_ONCE = 3, MAX_PROGRESS_RECORDS = 25, UNREACHABLE = ["auth", "quota", "rate-limit", "provider-error", "network", "safety-refusal"], HOPELESS = ["auth", "quota", "not-installed", "budget", "cancelled", "prompt-cut"];
async function runReviewer(review2, first, start) {
  let { plan: plan2, eventLog, context, background } = review2, { slot } = first, { trackedFindings, on } = eventLog.state(), identifier = identifierFor(trackedFindings, slot, background.change, on), attempts = [first], rev = 0, recorded = [], record = () => {
    let result = tally(review2, attempts, start), events = eventsFromResult(result, { ...eventLog.stamp(), rev: ++rev }, plan2), reports = ofKind(events, "finding"), uids = new Set(reports.map(({ uid }) => uid)), struck = recorded.filter(({ uid }) => !uids.has(uid)).map((report) => asTakenBack(report, rev));
    return recorded = reports, eventLog.addNew([...events, ...struck]), result;
  }, usable = lineUp(plan2, slot).slice(1).filter(({ agent, model }) => profile(agent, model, context.env).needs === null), after;
  for (let attempt = first; ; ) {
    await makeAttempt(review2, attempt, {
      trackedFindings,
      identifier,
      record,
      after,
      number: attempts.length,
      hasFallback: usable.length > 0
    });
    let parts = attempt.tasks.map(({ part }) => part), isOut = attempt.tasks.every(
      ({ part: { verdict, missing: missing2 } }) => missing2 ? UNREACHABLE.includes(missing2.cause) : verdict === "approve"
    );
    after = combine(parts).missing?.reason;
    let next2 = after !== void 0 && isOut && !context.signal.aborted && usable.shift();
    if (!next2)
      return record(), attempt.tasks.flatMap(
        ({ open, listed = open }) => open.filter((one) => !listed.includes(one)).map(({ id }) => id)
      );
    attempt = await planAttempt(review2, slot, next2, start.resumed), attempts.push(attempt);
  }
}
function asTakenBack(report, rev) {
  let finding = { severity: report.finding.severity, path: null, line: null, title: "", body: "" };
  return { ...report, rev, takenBack: !0, finding };
}
async function makeAttempt(review2, attempt, options) {
  let { context, settings, eventLog } = review2, { slot, candidate, last, tasks, byteBudget } = attempt, { trackedFindings, identifier, record, hasFallback, after } = options, owed = tasks.filter(({ part }) => !part.reused), since = last?.on.headSha ?? null;
  context.observe({ type: "started", slot, reviewer: reviewerName(candidate), parts: owed.length, since, after });
  let hopeless, obstacle = () => {
    let cramped = missing("too-large", "the rubrics leave no room for the diff in this model's context");
    return obstacleTo(review2, slot, candidate) ?? (byteBudget < SMALLEST_SHARD_BYTES ? cramped : hopeless);
  }, read = async (task) => {
    let { part, shown, shards, index } = task, narrow = shards[index], [shard = narrow] = narrow === NO_LINES ? [] : await widenShards(shown, [narrow], byteBudget).catch(() => []), update = (answer) => {
      let { judgement, output: output2, blockers, sessions } = answer, newlyRejects = judgement.verdict === "request-changes" && part.verdict !== "request-changes", { model = part.model, id: sessionId = null } = sessions.at(-1) ?? {};
      task.answer = answer, Object.assign(part, judgement, { model, sessionId, shown: answer.shown, failure: output2?.failure?.cause });
      let rejects = judgement.verdict === "request-changes";
      part.blockers = rejects ? blockers : void 0, part.byScore = answer.byScore, newlyRejects && record();
    }, question = {
      ...questionOf(review2, attempt, task, trackedFindings, shard),
      slot,
      candidate,
      trackedFindings,
      identifier,
      hasFallback,
      owes: "verdict",
      name: `${options.number}-${part.stage}-${index + 1}`,
      session: { stage: part.stage, shard: part.shard, pairing: attempt.id }
    };
    task.listed = question.listed;
    let { rulings, output } = await ask(review2, question, update), isFinished = part.verdict !== null && part.rationale !== null;
    eventLog.add(
      rulingEvents(
        review2,
        slot,
        rulings.filter(({ ruling }) => isFinished || ruling === "stands"),
        null
      )
    );
    let ending = hasFallback ? [...HOPELESS, ...UNREACHABLE] : HOPELESS;
    part.missing && ending.includes(part.missing.cause) && (hopeless ??= output?.failure);
  }, recordEvery = Math.ceil(owed.length / MAX_PROGRESS_RECORDS), finished = 0;
  await pLimit(settings.maxCostUsd === void 0 ? SESSIONS_AT_ONCE : 1).map(owed, async (task) => {
    let blocked = obstacle();
    blocked ? Object.assign(task.part, noVerdict(blocked)) : await read(task), !blocked && owed.length > 1 && ++finished % recordEvery === 0 && record(), context.observe({ type: "part", slot });
  });
}

// src/pipeline/review.ts
var PRICES_AFTER_MS = 2e3;
async function review(planned, slots) {
  return planned.waitReason || (await rerunProofs(planned.review, slots), await reviewSlots(planned.review, await assign(planned.review, slots))), planned;
}
async function crossCheck2(planned) {
  return planned.waitReason || (planned.pull.eventLog.link(), await crossCheck(planned.review) && await finishRejections(planned.review)), planned;
}
async function reviewSlots(review2, work) {
  let { maxCostUsd } = review2.settings, isFree = work.every(({ kind }) => kind !== "read"), estimating = maxCostUsd !== void 0 || isFree ? priceWork(review2, work) : void 0;
  for (let { attempt, floorUsd, tokens } of await estimating ?? [])
    if (!(floorUsd === null || floorUsd <= (maxCostUsd ?? 1 / 0)))
      throw new Problem(
        "budget",
        `Reviewer ${attempt.slot} (${reviewerName(attempt.candidate)}) would cost ${money(floorUsd)} for its prompts alone (${plural(tokens, "token")}), and max-cost is $${maxCostUsd}. Nothing was paid. Raise max-cost, exclude files, or split the change.`
      );
  let estimateNow = () => (estimating ??= priceWork(review2, work), estimating), timer = setTimeout(() => estimateNow().catch(() => {
  }), PRICES_AFTER_MS);
  await Promise.all(work.map((one) => doWork(review2, one))).finally(() => clearTimeout(timer)), await estimateNow();
}
async function doWork(review2, work) {
  let { eventLog, requirements, context } = review2, { slot } = work, before = verdictFor(eventLog.state(), slot, requirements), unlisted = work.kind === "read" ? await runReviewer(review2, work.attempt, work.start) : [];
  work.kind === "verdict" && await askForVerdict(review2, slot), (work.kind === "read" || work.kind === "rule") && await finishRulings(review2, slot, unlisted, work.kind === "read"), eventLog.addNew(rationaleBlockers(eventLog.state(), requirements, eventLog.stamp()));
  let result = resultFor(eventLog.state(), slot, requirements);
  result && context.observe({ type: "finished", slot, result: result.id === before?.uid ? asReused(result) : result });
}
async function finishRulings(review2, slot, unlisted, hasRead) {
  let asked = /* @__PURE__ */ new Set(), stillOwed2 = () => {
    let state = review2.eventLog.state(), verdict = verdictFor(state, slot, review2.requirements);
    return (verdict?.result.verdict ? owedRulings(state, verdict, unlisted) : []).filter((tracked) => !asked.has(tracked.id) && (!hasRead || isLiveBlocker(tracked)));
  }, wasAskedForVerdict = !1;
  for (let owed = stillOwed2(); owed.length > 0; owed = stillOwed2()) {
    for (let { id } of owed) asked.add(id);
    wasAskedForVerdict = await askForRulings(review2, slot, owed);
  }
  if (asked.size === 0) return;
  let [next2] = await assign(review2, [slot]);
  next2?.kind === "verdict" && !wasAskedForVerdict && await askForVerdict(review2, slot), next2?.kind === "read" && await runReviewer(review2, next2.attempt, next2.start);
}
async function finishRejections(review2) {
  await askOwingReviewers(review2), hasLateBlocker(review2.eventLog.state()) && await crossCheck(review2) && await askOwingReviewers(review2);
}
function hasLateBlocker({ events, trackedFindings, on }) {
  let examinations = ofKind(events, "examination").filter((one) => sameContent(one.on, on)), begunAt = examinations[0]?.at ?? 1 / 0;
  return trackedFindings.filter(isLiveBlocker).filter(({ group }) => !examinations.some(({ ids }) => ids.includes(group))).some(({ reports }) => reports.every(({ at }) => at > begunAt));
}
async function askOwingReviewers(review2) {
  let { eventLog, requirements } = review2, state = eventLog.state(), owing = SLOTS.filter((slot) => {
    let verdict = verdictFor(state, slot, requirements);
    if (verdict?.result.verdict !== "request-changes") return !1;
    let blockers = state.trackedFindings.filter((tracked) => tracked.slot === slot && isLiveBlocker(tracked));
    return blockers.length > 0 && !blockers.some(({ reviewedOnHead }) => reviewedOnHead) || isAnswered(verdict, state);
  });
  await Promise.all((await assign(review2, owing)).map((work) => doWork(review2, work))), eventLog.addNew(rationaleBlockers(eventLog.state(), requirements, eventLog.stamp()));
}

// src/pipeline/run.ts
async function runAll(opened, run) {
  let loaded = await next(opened, (pull) => load(pull, run)), needed = await next(loaded, skipIfNothingToRead), planned = await next(needed, (change) => plan(change, run.context, "for this job")), ready = await next(planned, withSandbox), reviewed = await next(ready, (work) => review(work, SLOTS)), checked = await next(reviewed, crossCheck2), decision = decide(checked, await lookAgain(checked, run), run.context);
  return publish(decision, run);
}
async function runPlan(opened, run) {
  let loaded = await next(opened, (pull) => load(pull, run)), needed = run.source.number === null ? loaded : await next(loaded, skipIfNothingToRead), planned = await next(needed, (change) => plan(change, run.context, "for other jobs")), estimated = await next(planned, estimate), warned = await next(estimated, warnOfCost);
  return planResult(warned, run.context);
}
async function runReview(opened, run) {
  let slot = run.settings.slot, loaded = await next(opened, (pull) => load(pull, run)), needed = await next(loaded, skipIfNothingToRead), planned = await next(needed, (change) => plan(change, run.context, "as the peer's job does")), ready = await next(planned, withSandbox), reviewed = await next(ready, (work) => review(work, [slot]));
  return reviewerResult(reviewed, slot, run.context);
}
async function runCrossCheck(opened, run) {
  let loaded = await next(opened, (pull) => load(pull, run)), needed = await next(loaded, skipIfNothingToRead), imported = await next(needed, (change) => importResults(change, run.store)), known = imported.scope.pull?.eventLog.added() ?? [], planned = await next(imported, (change) => plan(change, run.context, "for this job")), ready = await next(planned, withSandbox), checked = await next(ready, crossCheck2);
  return crossCheckResult(checked, known, run.context);
}
async function runMerge(opened, run) {
  let loaded = await next(opened, (pull) => load(pull, run)), needed = await next(loaded, skipIfNothingToRead), imported = await next(needed, (change) => importResults(change, run.store)), allowed = await next(imported, requireGoAhead), decision = decide(allowed, await lookAgain(allowed, run), run.context);
  return publish(decision, run);
}
async function runAsk(opened, run) {
  let loaded = await next(opened, (pull) => loadForQuestion(pull, run)), planned = await next(loaded, (change) => plan(change, run.context, "for this job")), answered = await next(planned, answerQuestion);
  return postAnswer(answered, run);
}
var MODES2 = { all: runAll, plan: runPlan, review: runReview, "cross-check": runCrossCheck, merge: runMerge };
function jobOf({ mode, slot }) {
  let own = slot ? [slot] : [];
  switch (mode) {
    case "all":
      return { publishes: !0, seats: SLOTS, freshens: SLOTS, followsEvent: !1, imports: !1 };
    case "plan":
      return { publishes: !1, seats: [], freshens: SLOTS, followsEvent: !1, imports: !1 };
    case "review":
      return { publishes: !1, seats: own, freshens: own, followsEvent: !0, imports: !1 };
    case "cross-check":
      return { publishes: !1, seats: SLOTS, freshens: [], followsEvent: !0, imports: !0 };
    case "merge":
      return { publishes: !0, seats: [], freshens: [], followsEvent: !0, imports: !0 };
  }
}
async function runPipeline(given) {
  let { settings, context } = given, job = jobOf(settings), run = job.publishes ? given : { ...given, publisher: void 0 };
  try {
    let opened = await openPull(run, job);
    return "kind" in opened ? opened : await (run.trigger.command?.command.name === "ask" ? runAsk : MODES2[settings.mode])(opened, run);
  } catch (error) {
    return failedRun(error, settings, context);
  } finally {
    await context.sessions.close();
  }
}

export {
  renderSummary,
  renderReviewer,
  next,
  stopFor,
  bareScope,
  asKnown,
  decide,
  failedRun,
  contentOf,
  restoreBlockers,
  RunEventLog,
  lastBlockerOn,
  revokeLaterPass,
  publish,
  MAX_REPLY_BYTES,
  parseReply,
  takeJobResults,
  MAX_SUMMARY_FILE_BYTES,
  partsOf,
  saveResults,
  jobOf,
  runPipeline
};
