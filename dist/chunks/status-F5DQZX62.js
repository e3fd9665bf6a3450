import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  parseSince
} from "./chunk-IS4HB7TW.js";
import {
  showStep
} from "./chunk-S7FQZSQU.js";
import "./chunk-MF2VQCV7.js";
import {
  slugOf
} from "./chunk-T3OGV5MZ.js";
import {
  print,
  printJson,
  redact
} from "./chunk-247WROQX.js";
import {
  readRecords,
  readStats
} from "./chunk-PUG33OM4.js";
import {
  parseRepository,
  requireToken,
  tokenIn
} from "./chunk-TNCE67SH.js";
import {
  readFlags
} from "./chunk-65SHMX73.js";
import {
  oneLine,
  poolView
} from "./chunk-VDKJNMT3.js";
import "./chunk-AGXA55UX.js";
import {
  openCheckout
} from "./chunk-YHQOYKZX.js";
import {
  applyPolicy,
  circumstancesOf,
  machineConfig,
  membersOf,
  resolveBinding
} from "./chunk-LSCMIJ34.js";
import {
  policyOnDisk
} from "./chunk-D5IMDP4N.js";
import "./chunk-OL6PFEFY.js";
import {
  invalid,
  words
} from "./chunk-PGO3VOPQ.js";
import {
  collapsed,
  columns,
  inlineText,
  outcomeOf,
  sumOutcomes,
  sumRows,
  table
} from "./chunk-VNYHKZXL.js";
import {
  code,
  duration,
  fenced,
  mergeFindings,
  money,
  poolRows,
  reviewStateOn
} from "./chunk-M5LE6JHN.js";
import {
  CROSS_CHECK,
  contentKey,
  countedCosts,
  identifyBuilder,
  indexBy,
  isBlocker,
  isLive,
  logText,
  ofKind,
  parseConfig,
  passes,
  restsOn,
  reviewerName,
  totalCost,
  withoutBuilder
} from "./chunk-TIO3BX47.js";
import {
  readIfPresent
} from "./chunk-S4BGRWPM.js";
import "./chunk-CEP3BSGJ.js";
import "./chunk-CVFOXYTB.js";
import "./chunk-XQ3V5ITV.js";
import "./chunk-GGAW7MT2.js";
import {
  clip,
  plural,
  withCommas
} from "./chunk-WPYT5YEP.js";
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
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import "./chunk-ZBR3SXQV.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/cli/status.ts
var import_node_path = __toESM(require_node_path(), 1);

// src/storage/change-summary.ts
var DAY_MS = 1440 * 60 * 1e3, BLOCKER_ENDS = ["fixed", "withdrawn", "dismissed", "overridden", "open"];
function summarizeChanges(histories, now) {
  let counted = /* @__PURE__ */ new Set();
  return histories.map((history) => ({ history, at: lastWorkAt(history.records.flatMap((one) => one.events)) })).sort((a, b) => b.at - a.at).flatMap(({ history: { records, commentStats, ...name } }) => {
    function claim(findings) {
      let unclaimed = findings.filter(({ id }) => !counted.has(`${name.repository} ${id}`));
      for (let { id } of unclaimed) counted.add(`${name.repository} ${id}`);
      return unclaimed;
    }
    let parts = [
      ...records.flatMap((record) => figuresOfRecord(record, claim) ?? []),
      // A writer can have put any time into a comment.
      ...commentStats.flatMap(figuresOfComment).filter(({ lastAt }) => lastAt > 0 && lastAt < now + DAY_MS)
    ];
    return parts.length > 0 ? [{ ...name, ...parts.reduce(addFigures) }] : [];
  }).sort((a, b) => b.lastAt - a.lastAt);
}
function lastWorkAt(events) {
  return events.filter(({ kind }) => ["verdict", "ruling", "dismissal", "override"].includes(kind)).reduce((latest, { at }) => Math.max(latest, at), 0);
}
function figuresOfRecord({ events, ownEvents }, claim) {
  let lastAt = lastWorkAt(ownEvents), latest = ofKind(events, "head").at(-1) ?? events.at(-1);
  if (lastAt === 0 || !latest) return;
  let { trackedFindings } = reviewStateOn(events, latest.on), findings = claim(trackedFindings), overrides = ofKind(ownEvents, "override").map(({ by, reason, at }) => ({ by, reason, at })), redAt = firstRedAt(ownEvents, trackedFindings), greenAt = redAt === void 0 ? void 0 : nextGreenAt(ownEvents, redAt);
  return {
    lastAt,
    costUsd: totalCost(countedCosts(ownEvents).map(({ usd }) => usd)),
    rejected: redAt !== void 0,
    overridden: overrides.length > 0,
    findings: outcomesByModel(findings, events),
    source: "record",
    blockers: blockerEnds(findings, events),
    overrides,
    redToGreenMs: redAt === void 0 || greenAt === void 0 ? null : Math.round(greenAt - redAt)
  };
}
function outcomesByModel(findings, events) {
  let verdicts = ofKind(events, "verdict");
  function modelOf({ reports: [first] }) {
    return first?.reviewer ?? verdicts.find(({ uid }) => uid === first?.source)?.result.requested ?? "unknown";
  }
  return sumOutcomes(
    [...indexBy(findings, (tracked) => [modelOf(tracked)])].flatMap(
      ([model, own]) => mergeFindings(own, events).map(({ status }) => outcomeOf(model, status))
    )
  );
}
function blockerEnds(findings, events) {
  let isOverridden = ofKind(events, "outcome").at(-1)?.outcome === "overridden", blockers = findings.filter(({ finding }) => isBlocker(finding)), ends = sumBlockers([]);
  for (let { status } of mergeFindings(blockers, events))
    status === "new" || status === "open" ? ends[isOverridden ? "overridden" : "open"]++ : ends[status]++;
  return ends;
}
function firstRedAt(events, findings) {
  let fellAtOnce = (tracked) => !isLive(tracked) && (tracked.closure?.rulings.some(({ during }) => during === CROSS_CHECK) ?? !1), neverBlocked = new Set(findings.filter(fellAtOnce).map(({ id }) => id)), reds = events.filter((event) => {
    if (event.kind === "outcome") return event.outcome === "rejected";
    if (event.kind === "finding")
      return !event.takenBack && !event.takenFrom && !event.restored && isBlocker(event.finding) && !neverBlocked.has(event.id);
    if (event.kind !== "verdict" || event.result.verdict !== "request-changes") return !1;
    let ids = restsOn(event.result);
    return ids.length === 0 || ids.some((id) => !neverBlocked.has(id));
  });
  return (reds.find(({ kind }) => kind !== "outcome") ?? reds[0])?.at;
}
function nextGreenAt(events, redAt) {
  let [oldestOutcome] = ofKind(events, "outcome"), approvals = /* @__PURE__ */ new Map();
  for (let event of events) {
    let isGreen = event.kind === "override" || event.kind === "outcome" && passes(event.outcome);
    if (event.kind === "verdict" && event.at < (oldestOutcome?.at ?? 0)) {
      let slots = approvals.get(contentKey(event.on)) ?? /* @__PURE__ */ new Set();
      event.result.verdict === "approve" && slots.add(event.result.slot), approvals.set(contentKey(event.on), slots), isGreen = slots.size === 2;
    }
    if (isGreen && event.at > redAt) return event.at;
  }
}
function figuresOfComment({ changes, rows }) {
  let unknown = { source: "comment", blockers: sumBlockers([]), overrides: [], redToGreenMs: null };
  if (changes) return changes.map(({ pull, cycleId, ...noted }) => ({ ...noted, ...unknown }));
  if (rows.length === 0) return [];
  let lastAt = Math.max(...rows.map((row) => row.lastAt)), costUsd = totalCost(rows.map((row) => row.costUsd));
  return [{ lastAt, costUsd, rejected: null, overridden: !1, findings: [], ...unknown }];
}
function addFigures(one, other) {
  let waits = [one, other].filter(({ rejected }) => rejected).map(({ redToGreenMs }) => redToGreenMs), known = waits.filter((ms) => ms !== null), isRepeated = ({ by, reason }) => one.overrides.some((first) => first.by === by && first.reason === reason);
  return {
    lastAt: Math.max(one.lastAt, other.lastAt),
    costUsd: totalCost([one.costUsd, other.costUsd]),
    rejected: one.rejected || (other.rejected ?? one.rejected),
    overridden: one.overridden || other.overridden,
    findings: sumOutcomes([...one.findings, ...other.findings]),
    source: one.source === other.source ? one.source : "comment",
    blockers: sumBlockers([one.blockers, other.blockers]),
    overrides: [...one.overrides, ...other.overrides.filter((override) => !isRepeated(override))],
    redToGreenMs: known.length > 0 && known.length === waits.length ? Math.max(...known) : null
  };
}
function sumBlockers(list) {
  let sum = { fixed: 0, withdrawn: 0, dismissed: 0, overridden: 0, open: 0 };
  for (let one of list) for (let end of BLOCKER_ENDS) sum[end] += one[end];
  return sum;
}
function changeName({ repository, pull, cycleId }) {
  return pull === null ? cycleId : `${repository}#${pull}`;
}

// src/report/status.ts
var MAX_OVERRIDES = 50, BOTH_MODELS = "A finding that both models raised counts for each.", PLAIN = {
  text: (text) => oneLine(text, 300),
  name: (text) => oneLine(text, 120),
  change: (change) => oneLine(changeName(change), 200)
}, MARKDOWN = {
  text: (text) => inlineText(logText(text), 600),
  name: (text) => code(clip(logText(text), 120)),
  change(change) {
    let name = MARKDOWN.name(changeName(change));
    return change.url === null ? name : `[${name}](${change.url})`;
  }
};
function totalsView(totals, noun) {
  let overrides = overrideRows(totals, PLAIN);
  return [
    [titleOf(totals, noun), ...columns(factRows(totals, PLAIN))],
    columns(repositoryRows(totals, PLAIN)),
    totals.models.length > 0 ? [...columns(modelRows(totals, PLAIN)), BOTH_MODELS] : [],
    [...columns(overrides), ...moreOverrides(totals)],
    totals.leftOut.map((note) => oneLine(note, 2e3))
  ].filter((lines) => lines.length > 0).map((lines) => lines.join(`
`)).join(`

`);
}
function totalsPage(totals, noun) {
  let section = (heading, [head, ...rows], ...after) => head && rows.length > 0 ? [`### ${heading}`, table(head, rows), ...after] : [], facts = factRows(totals, MARKDOWN).map(([label, value]) => `- **${label}:** ${value}`), leftOut = totals.leftOut.map((note) => `- ${inlineText(logText(note), 2e3)}`);
  return `${[
    `## ${titleOf(totals, noun)}`,
    facts.join(`
`),
    ...weekSection(totals, noun),
    ...section("Repositories", repositoryRows(totals, MARKDOWN)),
    ...section("Models", modelRows(totals, MARKDOWN), BOTH_MODELS),
    ...section("Overrides", overrideRows(totals, MARKDOWN), ...moreOverrides(totals)),
    ...leftOut.length > 0 ? ["### Left out", leftOut.join(`
`)] : []
  ].filter(Boolean).join(`

`)}
`;
}
function titleOf({ since, reviewed }, noun) {
  return `${noun} reviewed${since ? ` since ${since.slice(0, 10)}` : ""}: ${withCommas(reviewed)}`;
}
function factRows(totals, format) {
  let { reviewed, tracked, rejected, overridden, blockers, redToGreen } = totals;
  if (reviewed === 0) return [];
  let rows = [["Cost", costWords(totals, format)]], share = (count) => `${withCommas(count)} of ${withCommas(tracked)} (${percent(count, tracked)})`;
  tracked > 0 && rows.push(["Blocked", `${share(rejected)}, at least once`], ["Overridden", share(overridden)]);
  let ends = BLOCKER_ENDS.filter((end) => blockers[end] > 0);
  if (ends.length > 0) {
    let count = ends.reduce((sum, end) => sum + blockers[end], 0);
    rows.push([
      "Blockers",
      `${withCommas(count)} (${ends.map((end) => `${withCommas(blockers[end])} ${end}`).join(", ")})`
    ]);
  }
  if (redToGreen) {
    let { count, medianMs, longestMs } = redToGreen, spread = count > 1 ? ` as the median of ${withCommas(count)}, and at most ${span(longestMs)}` : "";
    rows.push(["Red to green", span(medianMs) + spread]);
  }
  return rows;
}
function costWords({ reviewed, costUsd, meanCostUsd, changes }, format) {
  if (costUsd === null) return "unknown";
  let [costliest] = changes.toSorted((a, b) => (b.costUsd ?? 0) - (a.costUsd ?? 0)), unpriced = changes.filter((one) => one.costUsd === null).length, parts = [`${money(meanCostUsd)} each on average, ${money(costUsd)} in all`];
  return reviewed > 1 && costliest && parts.push(`at most ${money(costliest.costUsd)} (${format.change(costliest)})`), unpriced > 0 && parts.push(`unknown for ${withCommas(unpriced)}`), parts.join("; ");
}
var COUNTS_HEAD = ["Reviewed", "Blocked", "Overridden", "Cost", "Each"];
function countCells({ reviewed, tracked, rejected, overridden, costUsd, meanCostUsd }) {
  if (reviewed === 0) return ["0", "\u2013", "\u2013", "\u2013", "\u2013"];
  let blocked = tracked > 0 ? `${withCommas(rejected)} (${percent(rejected, tracked)})` : "\u2013";
  return [withCommas(reviewed), blocked, withCommas(overridden), money(costUsd), money(meanCostUsd)];
}
function repositoryRows({ repositories }, format) {
  if (repositories.length < 2) return [];
  let rows = repositories.map((one) => [format.name(one.repository), ...countCells(one)]);
  return [["Repository", ...COUNTS_HEAD], ...rows];
}
function modelRows({ models }, format) {
  let rows = models.map(({ reviewer, findings, fixed, withdrawn, dismissed, open }) => [
    format.name(reviewer),
    ...[findings, fixed, withdrawn, dismissed, open].map(withCommas),
    percent(fixed, findings)
  ]);
  return [["Model", "Findings", "Fixed", "Withdrawn", "Dismissed", "Left open", "Share fixed"], ...rows];
}
function overrideRows({ changes }, format) {
  let rows = changes.flatMap((change) => change.overrides.map((override) => ({ change, ...override }))).sort((a, b) => b.at - a.at).slice(0, MAX_OVERRIDES).map(({ change, at, by, reason }) => [
    format.change(change),
    new Date(at).toISOString().slice(0, 10),
    format.name(by),
    format.text(reason)
  ]);
  return rows.length > 0 ? [["Override of", "On", "By", "Why"], ...rows] : [];
}
function moreOverrides({ changes }) {
  let more = changes.flatMap(({ overrides }) => overrides).length - MAX_OVERRIDES;
  return more > 0 ? [`With --json there are also ${plural(more, "older override")}.`] : [];
}
function weekSection({ weeks }, noun) {
  if (weeks.length < 2) return [];
  let chart = [
    '%%{init: {"xyChart": {"width": 900, "height": 320, "xAxis": {"labelFontSize": 11}}, "themeVariables": {"xyChart": {"plotColorPalette": "#54aeff, #cf222e"}}}}%%',
    "xychart-beta",
    `  x-axis "Week of" [${weeks.map(({ week }) => `"${week.slice(5)}"`).join(", ")}]`,
    `  y-axis "${noun}" 0 --> ${Math.max(10, ...weeks.map(({ reviewed }) => reviewed))}`,
    `  bar [${weeks.map(({ reviewed }) => reviewed).join(", ")}]`,
    `  line [${weeks.map(({ rejected }) => rejected).join(", ")}]`
  ], rows = weeks.map((one) => [one.week, ...countCells(one)]);
  return [
    "### By week",
    "Each counts in the week of its last review. The bars are those reviewed, and the red line those blocked.",
    fenced(chart.join(`
`), "mermaid"),
    ...collapsed("The same as a table, with the cost", [table(["Week of", ...COUNTS_HEAD], rows)])
  ];
}
function percent(part, whole) {
  return whole === 0 ? "\u2013" : `${Math.round(100 * part / whole)}%`;
}
function span(ms) {
  let minutes = Math.round(ms / 6e4);
  if (minutes < 60) return duration(ms);
  let hours = Math.floor(minutes / 60);
  return hours < 24 ? `${hours}h ${minutes % 60}m` : `${Math.floor(hours / 24)}d ${hours % 24}h`;
}

// src/storage/totals.ts
var WEEK_MS = 7 * DAY_MS, MAX_WEEKS = 26;
function totalsOf(all, { since, repositories, leftOut }) {
  let changes = all.filter(({ lastAt }) => since === null || lastAt >= since), models = sumOutcomes(changes.flatMap(({ findings }) => findings)).map((model) => {
    let findings = model.fixed + model.withdrawn + model.dismissed + model.open;
    return { ...model, findings, fixedShare: findings === 0 ? 0 : model.fixed / findings };
  });
  return {
    since: since === null ? null : new Date(since).toISOString(),
    ...countsOf(changes),
    blockers: sumBlockers(changes.map(({ blockers }) => blockers)),
    redToGreen: redToGreenOf(changes),
    models,
    repositories: repositories.map((repository) => ({
      repository,
      ...countsOf(changes.filter((change) => change.repository === repository))
    })),
    weeks: weeksOf(changes),
    changes,
    leftOut: [...leftOut, ...partlyCounted(changes)]
  };
}
function countsOf(changes) {
  let costs = changes.flatMap(({ costUsd }) => costUsd ?? []);
  return {
    reviewed: changes.length,
    tracked: changes.filter(({ rejected }) => rejected !== null).length,
    rejected: changes.filter(({ rejected }) => rejected).length,
    overridden: changes.filter(({ overridden }) => overridden).length,
    costUsd: totalCost(costs),
    meanCostUsd: totalCost(costs.map((cost) => cost / costs.length))
  };
}
function redToGreenOf(changes) {
  let waits = changes.flatMap(({ redToGreenMs }) => redToGreenMs ?? []).sort((a, b) => a - b), middle = (waits.length - 1) / 2, [lower, upper] = [waits[Math.floor(middle)], waits[Math.ceil(middle)]];
  return lower === void 0 || upper === void 0 ? null : { count: waits.length, medianMs: Math.round((lower + upper) / 2), longestMs: Math.max(...waits) };
}
function weeksOf(changes) {
  if (changes.length === 0) return [];
  let mondays = changes.map(({ lastAt }) => mondayOf(lastAt)), last = Math.max(...mondays), first = Math.max(Math.min(...mondays), last - (MAX_WEEKS - 1) * WEEK_MS), byWeek = indexBy(changes, ({ lastAt }) => [String(mondayOf(lastAt))]), weeks = [];
  for (let monday = first; monday <= last; monday += WEEK_MS) {
    let week = new Date(monday).toISOString().slice(0, 10);
    weeks.push({ week, ...countsOf(byWeek.get(String(monday)) ?? []) });
  }
  return weeks;
}
function mondayOf(at) {
  let midnight = new Date(at).setUTCHours(0, 0, 0, 0);
  return midnight - (new Date(midnight).getUTCDay() + 6) % 7 * DAY_MS;
}
function partlyCounted(changes) {
  let fromComments = changes.filter(({ source }) => source === "comment").length, untracked = changes.filter(({ rejected }) => rejected === null).length, notes = [];
  return fromComments > 0 && notes.push(
    `For ${fromComments} of the pull requests no check was read, so the figures are their comments', which lack blockers, times and the reasons for overrides. Checks expire, and one with another name needs --check-name.`
  ), untracked > 0 && notes.push(`For ${untracked} of those an earlier release noted only the cost.`), notes;
}

// src/cli/status.ts
function statusCommand(options) {
  let since = options.since === void 0 ? null : parseSince(options.since, Date.now());
  return options.repo ? statusOnGitHub(options.repo, since, options) : localStatus(since, options);
}
async function localStatus(since, options) {
  let { env } = process, { since: _, checkName, bot, json, markdown, ...flags } = options, { settings: given, config } = readFlags(flags, process.cwd());
  if (given.fault) throw given.fault;
  let { gitDir, root } = await openCheckout(process.cwd(), env), { settings, reviewers: named } = applyPolicy(given, await policyOnDisk(root), []), text = readIfPresent((0, import_node_path.join)(root, settings.config)), file = config ?? (text === void 0 ? void 0 : { path: settings.config, text }), binding = resolveBinding({
    machine: machineConfig(env),
    project: file && parseConfig(file),
    reviewers: settings.reviewers
  }), source = named?.place.file ?? binding.source, { members } = withoutBuilder(
    membersOf(binding.pool, circumstancesOf(settings, env, !1)),
    identifyBuilder({ input: settings.builder, commits: [] })
  ), pool = members.filter((member) => !member.reserve), history = usedSince(readStats(gitDir).rows, since), branches = readRecords(gitDir).map((record) => ({
    repository: null,
    pull: null,
    url: null,
    cycleId: record.work?.branch ?? record.name.replace(/-\w+$/, ""),
    records: [record],
    commentStats: []
  })), value = totalsOf(summarizeChanges(branches, Date.now()), { since, repositories: [], leftOut: [] }), rows = poolView(poolRows(pool, settings.terms.stages, [])), poolText = [`Pool: from ${source}, ${binding.strategy}`, ...rows].join(`
`);
  return json ? printJson({ source, strategy: binding.strategy, pool, history, value }) : markdown ? printPage(totalsPage(value, "Branches")) : print([poolText, totalsView(value, "Branches"), pairingsView(history)].join(`

`)), 0;
}
async function statusOnGitHub(typed, since, options) {
  let { env } = process, [{ createReader }, { MAX_REPOSITORIES, readReviewedPulls }] = await Promise.all([
    import("./reader-ZZRPQ3BY.js"),
    import("./reviewed-pulls-UDKAQ6XQ.js")
  ]), named = words(typed.join(",")).map(parseRepository), repositories = [...new Map(named.map((repo) => [slugOf(repo).toLowerCase(), repo])).values()];
  if (repositories.length === 0 || repositories.length > MAX_REPOSITORIES)
    throw invalid(`--repo takes 1 to ${MAX_REPOSITORIES} repositories as OWNER/NAME, not ${repositories.length}.`);
  requireToken(env, "--repo");
  let reader = createReader({ env, token: tokenIn(env), bot: options.bot, checkNames: options.checkName ?? [] }), { onProgress, stop } = showStep("Reading GitHub"), query = { repositories, since, onlyMerged: !1, onProgress }, { pulls, notes, failures, isIncomplete } = await readReviewedPulls(reader, query).finally(stop), histories = pulls.map(({ repository, number, url, records, comments }) => ({
    repository,
    pull: number,
    url,
    cycleId: `pr-${number}`,
    records: records.map((events) => ({ events, ownEvents: events })),
    commentStats: comments.filter(({ hasRecord }) => !hasRecord).map(({ stats }) => stats)
  })), leftOut = [...failures.map(({ message }) => message), ...notes], value = totalsOf(summarizeChanges(histories, Date.now()), {
    since,
    repositories: repositories.map(slugOf),
    leftOut
  }), rows = pulls.flatMap(({ comments }) => comments.flatMap(({ stats }) => stats.rows));
  return options.json ? printJson({ history: sumRows(usedSince(rows, since)), value }) : options.markdown ? printPage(totalsPage(value, "Pull requests")) : print(totalsView(value, "Pull requests")), isIncomplete ? 2 : 0;
}
function usedSince(rows, since) {
  return rows.filter(({ lastAt }) => since === null || lastAt >= since);
}
function printPage(markdown) {
  process.stdout.write(redact(markdown));
}
function pairingsView(rows) {
  if (rows.length === 0) return "No pairings to date.";
  let lines = rows.map((row) => [reviewerName(row), plural(row.pairings, "pairing"), `${row.failures} failed`]);
  return [`Pairings to date: ${rows.reduce((sum, row) => sum + row.pairings, 0)}`, ...columns(lines)].join(`
`);
}
export {
  statusCommand
};
