import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  escapeParagraphLine,
  escapePhrase,
  fenced,
  hide,
  reveal
} from "./chunk-M5LE6JHN.js";
import {
  AGENTS,
  printable2 as printable,
  reviewerName,
  totalCost
} from "./chunk-TIO3BX47.js";
import {
  clip
} from "./chunk-WPYT5YEP.js";
import {
  slotSchema
} from "./chunk-KMNFVOTQ.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  partialRecord,
  string
} from "./chunk-HXERDO4Y.js";

// src/report/text.ts
function inlineText(text, maxBytes) {
  return fit(printable(text).replace(/\s+/g, " ").trim(), maxBytes, escapePhrase);
}
function blockText(text, maxBytes) {
  return fit(
    printable(text).trimEnd(),
    maxBytes,
    (part) => (
      // A fence only works on a line of its own, whatever the caller writes next to it.
      escapeBlocks(part).replace(/^`{3,}[^`\n]*\n/, `
$&`).replace(/\n`{3,}$/, `$&
`)
    )
  );
}
function fit(text, maxBytes, render) {
  let source = clip(text, maxBytes), whole = render(source);
  if (Buffer.byteLength(whole) <= maxBytes) return whole;
  let best = "", low = 0, high = Buffer.byteLength(source);
  for (; high - low > 1; ) {
    let middle = Math.floor((low + high) / 2), rendered = render(clip(source, middle));
    Buffer.byteLength(rendered) <= maxBytes ? (low = middle, best = rendered) : high = middle;
  }
  return best;
}
var HIGHLIGHTED = new Set(
  `bash c c# c++ console cpp cs csharp css dart diff dockerfile elixir go graphql haskell hcl html ini java javascript
   js json jsx kotlin lua makefile markdown md perl php powershell proto py python r rb rs ruby rust scala scss sh
   shell sql swift text toml ts tsx typescript vue xml yaml yml zig`.split(/\s+/)
), FENCE = /^( *)(`{3,}(?=[^`]*$)|~{3,}) *(\S*)/, LIST_MARK = /^ *(?:[-+*]|\d{1,9}[.)]) (?=.)/, INDENT = "    ";
function escapeBlocks(text) {
  let lines = text.split(`
`).map((line) => line.trimEnd()), written = [], inList = !1, isNested = !1;
  for (let index = 0; index < lines.length; ) {
    let block = fenceAt(lines, index) ?? (inList ? void 0 : indentedAt(lines, index));
    if (block) {
      written.push(fenced(block.content.join(`
`), block.language)), index = block.next, isNested = !1;
      continue;
    }
    let line = (lines[index++] ?? "").replaceAll("	", INDENT);
    inList = LIST_MARK.test(line) || inList && /^(?: |$)/.test(line), isNested = LIST_MARK.test(line) || isNested && inList, (line !== "" || written.at(-1)) && written.push(proseLine(isNested ? line : line.trimStart()));
  }
  return written.join(`
`).trim();
}
function proseLine(line) {
  let heading = /^#{1,6} (.+)/.exec(line)?.[1], title = heading && escapePhrase(heading.trim());
  if (title) return `**${title}**`;
  let lead = LIST_MARK.exec(line)?.[0] ?? " ".repeat(line.search(/[^ ]|$/));
  return lead + escapeParagraphLine(line.slice(lead.length).trim());
}
function fenceAt(lines, start) {
  let [, indent = "", fence, info = ""] = FENCE.exec(lines[start] ?? "") ?? [];
  if (!fence) return;
  let end = endOf(lines, start + 1, (line) => line.trimStart().startsWith(fence) && /^\s*(?:`+|~+)$/.test(line));
  return {
    content: lines.slice(start + 1, end).map((line) => line.startsWith(indent) ? line.slice(indent.length) : line),
    language: HIGHLIGHTED.has(info.toLowerCase()) ? info.toLowerCase() : "",
    next: end + 1
  };
}
function indentedAt(lines, start) {
  if (lines[start - 1] || !lines[start]?.startsWith(INDENT)) return;
  let end = endOf(lines, start, (line) => line !== "" && !line.startsWith(INDENT));
  for (; lines[end - 1] === ""; ) end--;
  return { content: lines.slice(start, end).map((line) => line.slice(INDENT.length)), language: "", next: end };
}
function endOf(lines, start, ends) {
  let index = start;
  for (; index < lines.length && !ends(lines[index] ?? ""); ) index++;
  return index;
}
var NOTICE_BYTES = 80;
function collapsed(title, blocks) {
  return blocks.length === 0 ? [] : [`<details><summary>${title}</summary>

${blocks.join(`

`)}

</details>`];
}
function fitting(items, render, maxBytes, joint = `

`) {
  let shown = [], left = maxBytes - NOTICE_BYTES;
  for (let item of items) {
    let text = render(item);
    if (left -= Buffer.byteLength(text + joint), left < 0) break;
    shown.push(text);
  }
  let rest = items.length - shown.length;
  return [
    ...shown.length > 0 ? [shown.join(joint)] : [],
    ...rest > 0 ? [`*${rest} more are in the result files.*`] : []
  ];
}
function table(head, rows) {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join(`
`);
}
function columns(rows) {
  let width = (index) => Math.max(...rows.map((row) => row[index]?.length ?? 0));
  return rows.map(
    (row) => row.map((cell, index) => cell.padEnd(width(index))).join("  ").trimEnd()
  );
}

// src/storage/reviewer-stats.ts
var MAX_ROWS = 50, MAX_MODELS = 12, REMEMBERED_ATTEMPTS = 100, FAILING_FOR_MS = 1440 * 60 * 1e3, count = int().nonnegative(), rowSchema = object({
  agent: _enum(AGENTS),
  model: string(),
  pairings: count,
  hits: count,
  findings: count,
  failures: count,
  costUsd: number().nonnegative().nullable(),
  lastAt: number(),
  lastFailed: boolean()
}), outcomesSchema = object({
  reviewer: string(),
  fixed: count,
  withdrawn: count,
  dismissed: count,
  open: count
}), changeSchema = object({
  pull: int().nullable(),
  cycleId: string(),
  /** Of its latest review, ruling or override. */
  lastAt: number(),
  costUsd: number().nonnegative().nullable(),
  /** At any push. Null where an earlier release did not note it. */
  rejected: boolean().nullable(),
  overridden: boolean(),
  findings: array(outcomesSchema)
}), reviewerStatsSchema = object({
  schema: literal(1),
  /** The pair that was last planned, and for which cycle. */
  cycleId: string(),
  pair: partialRecord(slotSchema, string()),
  rows: array(rowSchema),
  /** Ids of the latest attempts, since a re-run merges some of them again. */
  counted: array(string()),
  /** One, in a pull request's comment. An earlier release also kept one for each branch in the CLI's file. */
  changes: array(changeSchema).optional()
}), EMPTY_STATS = { schema: 1, cycleId: "", pair: {}, rows: [], counted: [] };
function encodeStats(stats) {
  return hide("ledger", stats);
}
function decodeStats(text) {
  return reveal("ledger", text, reviewerStatsSchema);
}
function countRun(stats, result) {
  let { cycleId, plan, reviewers } = result, fresh = reviewers.flatMap((reviewer) => withoutRepeats(reviewer, result)).filter(({ id }) => !stats.counted.includes(id)), keepsPair = stats.cycleId === cycleId && reviewers.some(({ parts }) => parts.some((part) => part.reused)), planned = { ...stats };
  return plan && !keepsPair && (planned.cycleId = cycleId, planned.pair = { a: reviewerName(plan.reviewers[0]), b: reviewerName(plan.reviewers[1]) }), {
    ...planned,
    rows: sumRows([...stats.rows, ...fresh.map(asRow)]).slice(0, MAX_ROWS),
    counted: [...stats.counted, ...fresh.map(({ id }) => id)].slice(-REMEMBERED_ATTEMPTS),
    changes: withChange(stats, result)
  };
}
function withoutRepeats({ pairings, findings }, result) {
  let known = new Set(
    result.findings?.flatMap(({ id, aliases, status }) => status === "open" ? [id, ...aliases] : [])
  ), first = findings.filter(({ id = "", earlier }) => !earlier && !known.has(id)).length;
  return pairings.map((one) => ({
    ...one,
    first: first < findings.length ? Math.min(first, one.findings) : one.findings
  }));
}
function withChange(stats, result) {
  let { cycleId, plan, reviewers, outcome, override } = result, findings = [...result.findings ?? [], ...result.closedFindings ?? []], times = [
    ...reviewers.flatMap(({ pairings }) => pairings.map(({ at }) => at)),
    ...findings.flatMap(({ rulings }) => rulings.at(-1)?.at ?? []),
    ...override ? [override.at] : []
  ];
  if (times.length === 0) return stats.changes;
  let [old] = stats.changes ?? [], spent = old ? null : totalCost(stats.rows.map(({ costUsd }) => costUsd));
  return [{
    pull: plan?.subject.pull ?? old?.pull ?? null,
    cycleId: clip(cycleId, 200),
    lastAt: times.reduce((a, b) => Math.max(a, b), old?.lastAt ?? 0),
    costUsd: Math.max(old?.costUsd ?? spent ?? 0, result.totalCostUsd ?? result.costUsd ?? 0) || null,
    rejected: old?.rejected === !0 || outcome === "rejected",
    overridden: old?.overridden === !0 || outcome === "overridden",
    findings: findings.length > 0 ? outcomesOf(findings, reviewers) : old?.findings ?? []
  }];
}
function outcomesOf(findings, reviewers) {
  let seated = new Map(reviewers.map((one) => [one.slot, reviewerName(one)])), each = findings.flatMap(({ status, raisedBy, explanations }) => {
    let names = raisedBy.map((slot) => explanations.find((own) => own.slot === slot)?.reviewer ?? seated.get(slot));
    return [...new Set(names)].map((name) => outcomeOf(name ?? "unknown", status));
  });
  return sumOutcomes(each).slice(0, MAX_MODELS);
}
function outcomeOf(reviewer, status) {
  return { ...{ reviewer: clip(reviewer, 120), fixed: 0, withdrawn: 0, dismissed: 0, open: 0 }, [status === "new" ? "open" : status]: 1 };
}
function sumOutcomes(list) {
  let sums = /* @__PURE__ */ new Map();
  for (let one of list) {
    let sum = sums.get(one.reviewer) ?? { reviewer: one.reviewer, fixed: 0, withdrawn: 0, dismissed: 0, open: 0 };
    for (let fate of ["fixed", "withdrawn", "dismissed", "open"]) sum[fate] += one[fate];
    sums.set(one.reviewer, sum);
  }
  return [...sums.values()].sort((a, b) => a.reviewer < b.reviewer ? -1 : 1);
}
function sumRows(rows) {
  let sums = /* @__PURE__ */ new Map();
  for (let row of rows.toSorted((a, b) => b.lastAt - a.lastAt)) {
    let sum = sums.get(reviewerName(row));
    sums.set(reviewerName(row), sum ? add(sum, row) : row);
  }
  return [...sums.values()];
}
function trackRecords(allStats, now) {
  return sumRows(allStats.flatMap((stats) => stats.rows)).map((row) => ({
    reviewer: reviewerName(row),
    pairings: row.pairings,
    hits: row.hits,
    lastAt: row.lastAt,
    failing: row.lastFailed && now - row.lastAt < FAILING_FOR_MS
  }));
}
function add(later, earlier) {
  return {
    ...later,
    pairings: later.pairings + earlier.pairings,
    hits: later.hits + earlier.hits,
    findings: later.findings + earlier.findings,
    failures: later.failures + earlier.failures,
    costUsd: totalCost([later.costUsd, earlier.costUsd])
  };
}
function asRow({ agent, model, findings, first, costUsd, at, missing }) {
  let failed = missing !== null && missing.cause !== "cancelled", hits = +(findings > 0);
  return {
    agent,
    model,
    pairings: 1,
    hits,
    findings: first,
    failures: Number(failed),
    costUsd,
    lastAt: at,
    lastFailed: failed
  };
}

export {
  inlineText,
  blockText,
  collapsed,
  fitting,
  table,
  columns,
  reviewerStatsSchema,
  EMPTY_STATS,
  encodeStats,
  decodeStats,
  countRun,
  outcomeOf,
  sumOutcomes,
  sumRows,
  trackRecords
};
