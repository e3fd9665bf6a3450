import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  latestFirst,
  proofLines,
  rulingWords,
  tellingRulings,
  whyItStands
} from "./chunk-AGXA55UX.js";
import {
  columns
} from "./chunk-VNYHKZXL.js";
import {
  builderWords,
  caveats,
  challenge,
  costWords,
  duration,
  guidelineLines,
  headline,
  inheritanceLines,
  money,
  nextSteps,
  originLines,
  outOfTen,
  placeOf,
  poolRows,
  reasonsOf,
  ruleLines,
  severityCounts,
  sinceWords,
  unfinishedExaminations,
  unshownLines,
  verdictWords
} from "./chunk-M5LE6JHN.js";
import {
  isBlocker,
  logText,
  printable2 as printable,
  reviewerName,
  shortSha
} from "./chunk-TIO3BX47.js";
import {
  clip,
  plural
} from "./chunk-WPYT5YEP.js";
import {
  require_node_util
} from "./chunk-E57M2TG5.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/report/terminal.ts
var import_node_path = __toESM(require_node_path(), 1), import_node_util = __toESM(require_node_util(), 1);
var COLOURS = { blocker: "red", warning: "yellow", nit: "gray" }, QUOTED_LINES = 8, CLOSED_SHOWN = 10;
function paragraphs(...blocks) {
  return blocks.filter((lines) => lines.length > 0).map((lines) => lines.join(`
`)).join(`

`);
}
function indented(text) {
  return printable(text).replace(/^(?=.)/gm, "    ");
}
function oneLine(text, maxBytes = 600) {
  return clip(printable(text).replace(/\s+/g, " ").trim(), maxBytes);
}
function resultView(result, context) {
  let { outcome, passed, reviewers, findings, closedFindings, problems, skipped, override, plan } = result, paint = (text, format) => context.style && format && text ? (0, import_node_util.styleText)(format, logText(text), { validateStream: !1 }) : logText(text), lines = (texts, format) => texts.flatMap((text) => text ? [paint(text, format)] : []), rows = reviewers.map((one) => [
    one.slot,
    reviewerName(one),
    verdictWords(one),
    outOfTen(one.score),
    money(one.costUsd),
    duration(one.durationMs)
  ]), { carried, followUps } = originLines(result), unfinished = unfinishedExaminations(result, context), older = closedFindings.length - CLOSED_SHOWN;
  return paragraphs(
    [
      paint(headline(result, context.gate), ["bold", passed ? "green" : outcome === "retry" ? "yellow" : "red"]),
      ...lines([sinceWords(result), skipped, override && `${override.by}: ${override.reason}`, ...carried]),
      ...lines(inheritanceLines(result))
    ],
    lines([...columns(rows), ...followUps]),
    lines(problems.map(({ message }) => message)),
    lines(reviewers.flatMap(reasonsOf).map(({ by, text, maxBytes }) => `${by}: ${clip(text, maxBytes)}`)),
    findings.length > 0 ? [paint(`${severityCounts(findings)}:`, "bold")] : [],
    ...findings.map((finding) => [
      ...findingLines(finding, result, context, paint),
      ...lines(
        [unfinished(finding) ?? whyItStands(finding), isBlocker(finding) ? challenge(finding.id, context) : ""].map(
          (line) => indented(line ?? "")
        ),
        "dim"
      )
    ]),
    lines(
      [
        ...latestFirst(closedFindings).slice(0, CLOSED_SHOWN).flatMap(closedLines),
        older > 0 ? `${older} more that have ended are in result.json.` : ""
      ],
      "dim"
    ),
    lines([costWords(result, context.workflow ? "this pull request" : "this branch")], "dim"),
    lines(
      plan ? [
        `The pool comes from ${plan.source}.`,
        ...ruleLines(plan),
        ...guidelineLines(plan),
        ...unshownLines(plan),
        ...caveats(result)
      ] : []
    ),
    lines(nextSteps(result, context), "bold")
  );
}
function findingLines(finding, result, { root = "" }, paint) {
  let { severity, path, line, side, title, id, raisedBy, status, headSha, quote = "" } = finding, place = placeOf({ path: path && (0, import_node_path.join)(root, path), line, side }), head = [
    paint(severity, ["bold", COLOURS[severity]]),
    paint(oneLine(place), "cyan"),
    paint(oneLine(title), "bold"),
    paint(oneLine(id), "dim"),
    paint(`(${raisedBy.join(" and ")})`, "dim")
  ], quoted = quote.trim() === "" ? [] : printable(quote).trimEnd().split(`
`), code = quoted.slice(0, QUOTED_LINES).map((text) => `    \u2502 ${clip(text, 200)}`), isOlder = line !== null && headSha && headSha !== result.headSha && status === "open", marks = [
    status === "open" && `Still open${isOlder ? `, with its line as of ${shortSha(headSha)}` : ""}.`,
    finding.preexisting && "There before this change, and not blocking."
  ];
  return [
    head.filter(Boolean).join("  "),
    paint(indented(finding.body)),
    paint([...code, ...quoted.length > QUOTED_LINES ? ["    \u2502 \u2026"] : []].join(`
`), "cyan"),
    paint(indented(finding.proof ? proofLines(finding.proof).join(`
`) : "")),
    paint(indented(marks.filter(Boolean).join(" ")), "dim"),
    paint(rulingLines(finding, 600).join(`
`))
  ].filter(Boolean);
}
function closedLines(finding) {
  let { status, title, id } = finding;
  return [
    [status, placeOf(finding), title, id].map((cell) => oneLine(cell)).filter(Boolean).join("  "),
    ...rulingLines(finding, 240)
  ];
}
function rulingLines(finding, maxBytes) {
  return tellingRulings(finding).map((one) => {
    let { who, did, commit } = rulingWords(one, finding);
    return `    ${oneLine(`${who} ${did} ${commit}: ${one.reason}`, maxBytes)}`;
  });
}
function failureView(result, context) {
  let counts = severityCounts(result.findings), causes = result.problems.map(({ message }) => clip(message, 1400));
  return [
    `${headline(result, context.gate)}${counts && ` \xB7 ${counts}`}.`,
    ...causes,
    ...nextSteps(result, context)
  ].join(`
`);
}
function poolView(rows) {
  return columns(rows.map(({ mark, name, vendor, stages, role }) => [mark, name, vendor, stages, role]));
}
function planView(plan) {
  let { subject, inputs, terms, estimate } = plan;
  return paragraphs(
    plan.reviewers.map((seat) => `Reviewer ${seat.slot}: ${reviewerName(seat)} (${seat.vendor})`),
    columns([
      [
        "Change",
        `${plural(plan.files.changed, "file")}, ${shortSha(subject.baseSha)}..${shortSha(subject.headSha)} against ${subject.baseRef}`
      ],
      ["Pool", `from ${plan.source}, ${inputs.strategy}`],
      ["Cycle", `${plan.cycleId}, ${inputs.history.length > 0 ? "with" : "no"} history`],
      ["Builder", builderWords(inputs.builder)],
      ["Independence", `${plan.independence} (required: ${terms.independence})`],
      ...estimate ? [
        ["Estimate", estimateWords(estimate)],
        ["", estimate.method]
      ] : []
    ]),
    poolView(poolRows(plan.pool, terms.stages, plan.reviewers)),
    settingLines(plan),
    [...ruleLines(plan), ...guidelineLines(plan), ...unshownLines(plan), ...caveats({ plan, reviewers: [] })]
  );
}
function settingLines({ policy }) {
  let rows = (policy?.settings ?? []).map(({ name, value, from }) => [name, `${value} (from ${from})`]);
  return rows.length > 0 ? [...columns(rows), "Every other setting has its default."] : [];
}
function progressLine(progress) {
  switch (progress.type) {
    case "planned":
      return progress.plan.estimate && `Estimate: ${estimateWords(progress.plan.estimate)}.`;
    case "started": {
      let { slot, reviewer, parts, since, after } = progress, sessions = parts > 1 ? `, in ${plural(parts, "session")}` : "";
      return after ? `Reviewer ${slot}: ${after.replace(/\.$/, "")}. Moving to ${reviewer}${sessions}.` : `Reviewer ${slot}: ${reviewer} is reading${since ? ` what changed since ${shortSha(since)}` : ""}${sessions}.`;
    }
    case "finished": {
      let { slot, reused, carriedFrom, durationMs } = progress.result, when = reused ? "reused from an earlier run" : `after ${duration(durationMs)}`;
      return `Reviewer ${slot}: ${verdictWords(progress.result)}, ${carriedFrom ? `carried over from ${shortSha(carriedFrom)}` : when}.`;
    }
    case "examining": {
      let { slot, reviewer, findings, why } = progress, task = {
        "cross-check": `cross-checking ${plural(findings, "finding")}`,
        dispute: "weighing the dispute",
        reconsider: "reconsidering, since the description has changed or its blockers have ended"
      };
      return `Reviewer ${slot}: ${reviewer} is ${task[why]}.`;
    }
    default:
      return;
  }
}
function estimateWords({ sessions, inputTokens, costUsd }) {
  if (sessions === 0) return "no session and no cost, since the verdicts carry over";
  let cost = costUsd === null ? "cost unknown" : money(costUsd);
  return `${plural(sessions, "session")}, about ${plural(inputTokens, "input token")}, ${cost}`;
}

export {
  oneLine,
  resultView,
  failureView,
  poolView,
  planView,
  progressLine
};
