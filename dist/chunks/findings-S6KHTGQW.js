import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  print,
  printJson
} from "./chunk-T7RES2RL.js";
import {
  readFindings
} from "./chunk-EMOAINCC.js";
import "./chunk-TB55E3M5.js";
import "./chunk-SC6WNOV7.js";
import "./chunk-DYV62ACA.js";
import "./chunk-3QO42XDG.js";
import {
  oneLine
} from "./chunk-JJZ3TIVO.js";
import "./chunk-PL5F7JBR.js";
import "./chunk-OXCTGA4C.js";
import {
  latestFirst,
  proofLines,
  rulingWords
} from "./chunk-KDIIDGWC.js";
import "./chunk-L6ORDBCO.js";
import "./chunk-2PI2RZJX.js";
import "./chunk-UMXA4G22.js";
import "./chunk-KSZCHJP5.js";
import "./chunk-PGO3VOPQ.js";
import "./chunk-6GJTSKOT.js";
import "./chunk-W4L3H2KY.js";
import "./chunk-VTXIZU5N.js";
import {
  OUTCOMES,
  outOfTen,
  placeOf,
  severityCounts
} from "./chunk-KJV2F2QU.js";
import {
  exitCode,
  isLive,
  printable2 as printable,
  shortSha
} from "./chunk-TKWDUWRV.js";
import "./chunk-S4BGRWPM.js";
import "./chunk-CEP3BSGJ.js";
import "./chunk-CVFOXYTB.js";
import "./chunk-XQ3V5ITV.js";
import "./chunk-GGAW7MT2.js";
import "./chunk-WPYT5YEP.js";
import "./chunk-KMNFVOTQ.js";
import "./chunk-OYO2TR37.js";
import "./chunk-2GVMA3WW.js";
import "./chunk-WLBGBY5X.js";
import "./chunk-HXERDO4Y.js";
import "./chunk-JQ2PV76V.js";
import "./chunk-VNC5D2OH.js";
import "./chunk-GYRED4YA.js";
import "./chunk-E57M2TG5.js";
import "./chunk-72OP5BSC.js";
import "./chunk-BBTT2SSL.js";
import "./chunk-4OG4SEZ5.js";
import "./chunk-2GONZ7LA.js";
import "./chunk-KUNPKK6P.js";
import "./chunk-ZBR3SXQV.js";
import "./chunk-25K3LOSS.js";

// src/report/findings-list.ts
function findingsView(report) {
  let { pull, headSha, outcome, running, notes, reviewers, findings, closedFindings = [] } = report, undecided = running ? "Review in progress" : "No verdict", subject = pull === null ? "This branch" : `#${pull} at ${shortSha(headSha)}`, counts = severityCounts(findings) || report.reviewedSha && "no open findings", title = [`${subject}: ${outcome ? OUTCOMES[outcome] : undecided}`, counts].filter(Boolean).join(" \xB7 "), reasons = reviewers.filter(({ verdict }) => verdict === "request-changes").map(({ slot, score, rationale }) => [
    `Reviewer ${slot} requests changes${score === null ? "" : `, ${outOfTen(score)}`}`,
    ...indented(rationale ?? "")
  ]);
  return [
    [title, ...notes.map((note) => oneLine(note, 2e3))],
    ...[...findings, ...latestFirst(closedFindings)].map((finding) => findingLines(finding, report)),
    ...reasons
  ].map((lines) => lines.join(`
`)).join(`

`);
}
function findingLines(finding, { headSha, pull, replies }) {
  let { id, severity, status, title, body, quote, suggestion, raisedBy, rulings } = finding, head = [id, isLive(finding) ? severity : `${severity} (${status})`, placeOf(finding), title], isOlder = pull !== null && finding.line !== null && finding.headSha !== headSha, marks = [
    `Raised by ${raisedBy.length > 1 ? "both reviewers" : `reviewer ${raisedBy[0]}`}.`,
    isOlder && finding.headSha && `Its line is as of ${shortSha(finding.headSha)}.`,
    finding.reopened && `Open again: ${finding.reopened}`,
    finding.costsScore && "It keeps the score under min-score.",
    finding.preexisting && "There before this change, and not blocking."
  ];
  return [
    head.map((cell) => oneLine(cell, 5e3)).filter(Boolean).join("  "),
    ...indented(body),
    ...indented(marks.filter(Boolean).join(" ")),
    ...quote ? labelled("Code", quote) : [],
    ...suggestion === void 0 ? [] : labelled("Suggestion", suggestion || "(delete these lines)"),
    ...finding.proof ? indented(proofLines(finding.proof).join(`
`)) : [],
    ...rulings.flatMap((ruling) => {
      let { who, did, commit } = rulingWords(ruling, finding);
      return labelled(`${who} ${did} ${commit}`, ruling.reason);
    }),
    ...replies.filter(({ findingId }) => findingId === id).flatMap(({ by, role, text }) => labelled(`${by} (${role}) replied`, text))
  ];
}
function labelled(label, text) {
  return [`    ${oneLine(label)}:`, ...indented(text, "    \u2502 ")];
}
function indented(text, margin = "    ") {
  let shown = printable(text).trimEnd();
  return shown === "" ? [] : shown.split(`
`).map((line) => (margin + line).trimEnd());
}

// src/cli/findings.ts
async function findingsCommand({ json, ...flags }) {
  let report = await readFindings(flags, { cwd: process.cwd(), env: process.env });
  return json ? printJson(report) : print(findingsView(report)), exitCode({ outcome: report.outcome ?? "retry", problems: [] }, "required");
}
export {
  findingsCommand
};
