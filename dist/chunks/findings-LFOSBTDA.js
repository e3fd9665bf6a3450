import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  print,
  printJson
} from "./chunk-247WROQX.js";
import {
  readFindings
} from "./chunk-MRYOINB4.js";
import "./chunk-BFPA6DBZ.js";
import "./chunk-PUG33OM4.js";
import "./chunk-TNCE67SH.js";
import "./chunk-65SHMX73.js";
import {
  oneLine
} from "./chunk-VDKJNMT3.js";
import "./chunk-3DRIXEVL.js";
import "./chunk-XXC3POHV.js";
import {
  latestFirst,
  proofLines,
  rulingWords
} from "./chunk-AGXA55UX.js";
import "./chunk-YHQOYKZX.js";
import "./chunk-LSCMIJ34.js";
import "./chunk-D5IMDP4N.js";
import "./chunk-OL6PFEFY.js";
import "./chunk-PGO3VOPQ.js";
import "./chunk-GHE2AUR7.js";
import "./chunk-R4JC2F4G.js";
import "./chunk-VNYHKZXL.js";
import {
  OUTCOMES,
  outOfTen,
  placeOf,
  severityCounts
} from "./chunk-M5LE6JHN.js";
import {
  exitCode,
  isLive,
  printable2 as printable,
  shortSha
} from "./chunk-TIO3BX47.js";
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
