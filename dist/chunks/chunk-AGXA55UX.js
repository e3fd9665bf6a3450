import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  blockText,
  collapsed,
  fitting,
  inlineText
} from "./chunk-VNYHKZXL.js";
import {
  challenge,
  code,
  fenced,
  placeOf,
  unfinishedExaminations
} from "./chunk-M5LE6JHN.js";
import {
  indexBy,
  isAgreed,
  isBlocker,
  isDoubted,
  isLive,
  printable2 as printable,
  shortSha
} from "./chunk-TIO3BX47.js";
import {
  endWords,
  outcomeWords
} from "./chunk-S4BGRWPM.js";
import {
  clip,
  plural
} from "./chunk-WPYT5YEP.js";
import {
  SLOTS
} from "./chunk-KMNFVOTQ.js";

// src/report/proof.ts
var WARNING = "A model wrote this script. Read it before you run it.";
function sentenceOf(proof, subject) {
  return `${proof.reproduced ? "" : "Not reproduced. "}${subject} ${outcomeWords(proof)}.`;
}
function runsOf({ head, base, headSha }) {
  return [
    { heading: `On ${shortSha(headSha)}: ${endWords(head)}`, output: printable(head.output) },
    { heading: `On the base: ${endWords(base)}`, output: printable(base.output) }
  ];
}
function proofSection(proof) {
  let runs = runsOf(proof).flatMap(({ heading, output }) => [
    `**${inlineText(heading, 100)}**`,
    ...output ? [fenced(output, "text")] : []
  ]), script = fenced(printable(proof.script), "sh");
  return [sentenceOf(proof, "The script below"), ...collapsed("Script and output", [WARNING, script, ...runs])].join(
    `

`
  );
}
function proofSummary(proof) {
  return sentenceOf(proof, "Its script, which is in `result.json`,");
}
function proofLines(proof) {
  let quoted = (text) => text ? text.split(`
`).map((line) => `\u2502 ${line}`) : [];
  return [
    `${proof.reproduced ? "Reproduced. " : ""}${sentenceOf(proof, "The script below")} ${WARNING}`,
    ...quoted(printable(proof.script)),
    ...runsOf(proof).flatMap(({ heading, output }) => [heading, ...quoted(output)])
  ];
}

// src/report/findings.ts
var LABELS = { blocker: "\u{1F534} Blocker", warning: "\u{1F7E1} Warning", nit: "\u26AA Nit" }, CLOSED = { fixed: "\u2705 **Fixed**", withdrawn: "\u21A9\uFE0F **Withdrawn**", dismissed: "\u2611\uFE0F **Dismissed**" }, SHOWN_IN_FULL = 3, LISTED = 10, MAX_WORDINGS = 4, RESERVED = 0.06, FOLD_BYTES = 200;
function wantsInlineComment(finding, inlineComments) {
  return inlineComments && finding.costsScore ? !0 : !inlineComments || finding.preexisting || finding.severity === "nit" || isDoubted(finding) ? !1 : inlineComments === !0 || isBlocker(finding) || isAgreed(finding);
}
function stopsTheChange(finding) {
  return isBlocker(finding) || finding.costsScore === !0;
}
function findingsSection(result, context, maxBytes) {
  let unfinished = unfinishedExaminations(result, context), proofs = proofsThatFit(result.findings, maxBytes / 3), whole = (finding) => paragraphs(
    lineOf(finding, context),
    explanation(finding, 2500),
    proofs.get(finding),
    proposal(finding),
    rulingList(finding, tellingRulings(finding), 600),
    unfinished(finding) ?? inlineText(whyItStands(finding) ?? "", 600),
    originOf(finding),
    context && stopsTheChange(finding) && challenge(finding.id, context)
  ), ended = (finding) => paragraphs(
    lineOf(finding, context),
    blockText(finding.body, 600),
    rulingList(finding, tellingRulings(finding), 600)
  ), open = (list, byteBudget) => {
    if (list.length <= SHOWN_IN_FULL) return fitting(list, whole, byteBudget);
    let lines = fitting(list.slice(0, LISTED), (one) => `1. ${lineOf(one, context)}`, byteBudget / 2, `
`), title = list.length > LISTED ? `All ${list.length}, with explanations` : "Explanations", anyOfThem = context && list.some(stopsTheChange) && challenge("<id>", context);
    return anyOfThem && lines.push(anyOfThem), [...lines, ...collapsed(title, fitting(list, whole, byteBudget - bytesOf(lines)))];
  }, fold = (title, render = whole) => (list, byteBudget) => collapsed(title(list.length), fitting(list, render, byteBudget)), views = {
    blockers: open,
    warnings: open,
    lone: fold((count) => `${plural(count, "warning")} that only one reviewer raised`),
    preexisting: fold((count) => `${plural(count, "finding")} from before this change`),
    doubted: fold((count) => `${plural(count, "warning")} that the other reviewer refuted`),
    nits: fold((count) => plural(count, "nit")),
    fixed: fold((count) => `Fixed (${count})`, ended),
    withdrawn: fold((count) => `Withdrawn (${count})`, ended),
    dismissed: fold((count) => `Dismissed (${count})`, ended)
  }, foldsLone = context !== void 0 && (context.inlineComments ?? "agreed") === "agreed", groupOf = (finding) => isLive(finding) ? isBlocker(finding) ? "blockers" : finding.costsScore ? "warnings" : finding.preexisting ? "preexisting" : finding.severity === "nit" ? "nits" : isDoubted(finding) ? "doubted" : foldsLone && !isAgreed(finding) ? "lone" : "warnings" : finding.status, all = [...result.findings, ...latestFirst(result.closedFindings)], groups = Object.entries(views).map(([name, view]) => ({ view, list: all.filter((finding) => groupOf(finding) === name) })).filter(({ list }) => list.length > 0), blocks = groups.length > 0 ? ["### Findings"] : [];
  for (let [index, { view, list }] of groups.entries()) {
    let reserved = (groups.length - 1 - index) * RESERVED * maxBytes;
    blocks.push(...view(list, maxBytes - bytesOf(blocks) - reserved - FOLD_BYTES));
  }
  return blocks;
}
function proofsThatFit(findings, maxBytes) {
  let texts = /* @__PURE__ */ new Map(), left = maxBytes;
  for (let finding of findings) {
    if (!finding.proof) continue;
    let section = proofSection(finding.proof);
    left -= Buffer.byteLength(section), texts.set(finding, left >= 0 ? section : proofSummary(finding.proof));
  }
  return texts;
}
function inlineComment(finding, withSuggestion, context) {
  let { status, suggestion } = finding, words = [headOf(finding, []), explanation(finding, 8e3)];
  if (status !== "new" && status !== "open") {
    let rulings = tellingRulings(finding), sha = rulings.at(-1)?.headSha ?? finding.headSha, mark = `${CLOSED[status]}${sha ? ` in ${inlineText(sha, 64)}` : ""}.`;
    return paragraphs(mark, rulingList(finding, rulings, 2e3, !1), "---", ...words);
  }
  return paragraphs(
    ...words,
    finding.proof && proofSection(finding.proof),
    withSuggestion && suggestion !== void 0 ? fenced(suggestion, "suggestion") : proposal(finding),
    rulingList(finding, tellingRulings(finding), 2e3),
    inlineText(whyItStands(finding) ?? "", 600),
    originOf(finding),
    stopsTheChange(finding) && challenge(void 0, context)
  );
}
function whyItStands(finding) {
  let rulings = tellingRulings(finding);
  return finding.reopened ? `${rulings.at(-1)?.ruling === "fixed" ? "It has come back since." : "It had been closed, and is open again."} ${finding.reopened}` : isBlocker(finding) && rulings.some(({ ruling }) => ruling === "refuted") ? "It stands, since a blocker falls only when both reviewers refute it." : void 0;
}
function originOf({ takenFrom, restored }) {
  return takenFrom !== void 0 ? `Taken over from #${takenFrom}, where it was still open.` : restored && "Restored from this pull request's comments, since no check holds it any more.";
}
function lineOf(finding, context) {
  let url = finding.path === null ? void 0 : context?.linkTo?.(finding), place = code(shortened(placeOf(finding))), head = headOf(finding, [url && url.length < 600 ? `[${place}](${url})` : place]);
  return finding.reopened ? `${head} \xB7 reopened` : finding.status === "open" ? `${head} \xB7 still open` : head;
}
function headOf(finding, place) {
  let { severity, title, raisedBy, id } = finding, label = isLive(finding) ? LABELS[severity] : LABELS[severity].replace(/^\S+ /, ""), raisers = raisedBy.length > 1 ? "both reviewers" : `reviewer ${raisedBy[0]}`, marks = [
    ...isLive(finding) ? finding.confirmedBy.map((slot) => `confirmed by reviewer ${slot}`) : [],
    finding.costsScore && "keeps the score under `min-score`",
    finding.preexisting && "there before this change, and not blocking"
  ], reproduced = finding.proof?.reproduced ? " \xB7 Reproduced" : "";
  return [`${label}${reproduced}: **${inlineText(title, 240)}**`, ...place, raisers, ...marks, code(clip(id, 40))].filter(Boolean).join(" \xB7 ");
}
function shortened(place) {
  let characters = [...place];
  return characters.length > 80 ? `\u2026${characters.slice(-79).join("")}` : place;
}
function explanation(finding, maxBytes) {
  let wordings = [
    ...indexBy(finding.explanations, ({ path, title, body }) => [`${path}\0${title}\0${body}`]).values()
  ];
  if (wordings.length < 2) return blockText(finding.body, maxBytes);
  let shown = wordings.slice(0, MAX_WORDINGS);
  return shown.map((alike) => {
    let [own] = alike, who = alike.every(({ slot }) => slot === own.slot) ? `Reviewer ${own.slot}` : "Both reviewers", elsewhere = placeOf(own) !== placeOf(finding) && own.path !== null ? ` at ${code(shortened(placeOf(own)))}` : "", title = own.title === finding.title ? "" : ` ${inlineText(own.title, 240)}`, body = blockText(own.body, maxBytes / shown.length), joint = title === "" && !/^(\n|[-+*] |\d+[.)] )/.test(body) ? " " : `
`;
    return `*${who}${elsewhere}:*${title}${joint}${body}`;
  }).join(`

`);
}
function proposal({ suggestion }) {
  return suggestion && Buffer.byteLength(suggestion) <= 1500 ? `Suggested:

${fenced(suggestion)}` : "";
}
function rulingList(finding, rulings, maxBytes, withCommit = !0) {
  return rulings.map((one) => {
    let { who, did, commit } = rulingWords(one, finding, (login) => code(clip(login, 60))), quotes = [one, ...one.moreQuotes ?? []].flatMap(({ path, quote }) => {
      let words = quote ? `: ${code(clip(quote.trim().replace(/\s+/g, " "), 120))}` : "";
      return path ? `${code(shortened(path))}${words}` : [];
    }), evidence = quotes.length > 0 ? ` (${quotes.join("; ")})` : "", when = withCommit ? ` ${inlineText(commit, 40)}` : "", reason = inlineText(one.reason, maxBytes);
    return `> ${who} **${did}**${when}${reason ? `: ${reason}` : "."}${evidence}`;
  }).join(`
>
`);
}
function latestFirst(closed) {
  let endedAt = ({ rulings }) => rulings.at(-1)?.at ?? 0;
  return closed.toSorted((a, b) => endedAt(b) - endedAt(a));
}
var ENDED_BY = {
  fixed: ["fixed"],
  withdrawn: ["disputed", "refuted"],
  dismissed: ["dismissed", "set-aside"]
};
function tellingRulings({ rulings, status }) {
  let last = /* @__PURE__ */ new Map();
  for (let one of rulings.filter(({ ruling }) => ENDED_BY[status]?.includes(ruling) ?? !0)) {
    let voice = isByPerson(one) ? "person" : one.by;
    last.delete(voice), last.set(voice, one);
  }
  return [...last.values()].slice(-3);
}
function isByPerson({ ruling }) {
  return ruling === "disputed" || ruling === "dismissed" || ruling === "set-aside";
}
function rulingWords(one, { raisedBy }, format = String) {
  let did = {
    stands: raisedBy.some((slot2) => slot2 === one.by) ? "upheld it" : "confirmed it",
    fixed: "ruled it fixed",
    refuted: "refuted it",
    disputed: "disputed it",
    dismissed: "dismissed it",
    "set-aside": "set it aside with fresh"
  }[one.ruling], slot = SLOTS.find((name) => name === one.by && !isByPerson(one));
  return { who: slot ? `Reviewer ${slot}` : format(one.by), did, commit: `in ${shortSha(one.headSha)}` };
}
function paragraphs(...blocks) {
  return blocks.filter(Boolean).join(`

`);
}
function bytesOf(blocks) {
  return blocks.reduce((sum, block) => sum + Buffer.byteLength(block) + 2, 0);
}

export {
  proofLines,
  wantsInlineComment,
  findingsSection,
  inlineComment,
  whyItStands,
  latestFirst,
  tellingRulings,
  rulingWords
};
