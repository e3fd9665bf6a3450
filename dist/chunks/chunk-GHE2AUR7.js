import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  columnsOf,
  findingRowSchema,
  hide,
  lastBlobOf,
  reveal,
  rowOf,
  storedEvents,
  storedEventsSchema,
  toColumns
} from "./chunk-M5LE6JHN.js";
import {
  CROSS_CHECK,
  RECONSIDER,
  SEVERITIES,
  combine,
  decisive,
  isBlocker,
  isLive,
  noVerdict,
  planSchema,
  require_dist,
  resultSchema,
  reviewerName,
  reviewerResultSchema,
  totalCost
} from "./chunk-TIO3BX47.js";
import {
  formatJson,
  parseJson,
  readIfPresent,
  writeAtomic
} from "./chunk-S4BGRWPM.js";
import {
  Problem,
  messageOf
} from "./chunk-CVFOXYTB.js";
import {
  clip,
  digest
} from "./chunk-WPYT5YEP.js";
import {
  SLOTS,
  isScored,
  sessionStages
} from "./chunk-KMNFVOTQ.js";
import {
  _enum,
  array,
  int,
  literal,
  object,
  string,
  union,
  unknown
} from "./chunk-HXERDO4Y.js";
import {
  require_node_fs
} from "./chunk-4OG4SEZ5.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/storage/roll.ts
var import_yaml = __toESM(require_dist(), 1);
function stageRecords({ plan, reviewers }) {
  let stages = sessionStages(plan?.terms.stages ?? ["code"]);
  return reviewers.flatMap((result) => stages.map((stage, index) => stageRecord(result, stage, index === 0)));
}
function scoreStage(stage, result) {
  if (isScored(result.plan?.terms.stages ?? []))
    return stage === "code" ? "score" : stage;
}
function workingAgent({ builder }) {
  return builder?.agents.map(({ name }) => name).join(",") || (builder?.kind ?? "unknown");
}
function stageRecord(result, stage, isFirst) {
  let parts = result.parts.filter((part) => part.stage === stage), pairing = result.pairings.findLast((one) => reviewerName(one) === result.requested), costs = result.sessions.filter((session) => session.pairing === pairing?.id).map((session) => ({ isOwn: session.stage === stage, usd: session.costUsd ?? 0 })), lost = costs.reduce((rest, { usd }) => rest - usd, pairing?.costUsd ?? 0);
  return {
    slot: result.slot,
    stage,
    peer: result.agent,
    model: result.model,
    reviewer: reviewerName(result),
    ...parts.length === 0 && result.missing ? noVerdict(result.missing) : combine(parts),
    findings: result.findings.filter((finding) => finding.stage === stage),
    cost: totalCost([...costs.flatMap(({ isOwn, usd }) => isOwn ? usd : []), isFirst && lost > 1e-6 ? lost : null]),
    sessionId: decisive(parts)?.sessionId ?? null,
    reused: parts.length > 0 && parts.every((part) => part.reused)
  };
}
function peerFiles(result, now) {
  let cycle = `cycle-${result.cycleId.replace(/[^\w.-]+/g, "-").slice(0, 100)}`, records = stageRecords(result), files = /* @__PURE__ */ new Map();
  for (let stage of result.plan?.terms.stages ?? []) {
    let own = records.filter((record) => record.stage === stage || stage === "score" && record.stage === "code");
    files.set(
      `peer/${cycle}${stage === "code" ? "" : `.${stage}`}.pair.json`,
      formatJson(pairFile(result, stage, own))
    );
  }
  for (let record of records.filter(({ score }) => score !== null)) {
    let stage = scoreStage(record.stage, result);
    stage && files.set(`notes/${cycle}.${stage}.${record.slot}.md`, note(result, stage, record, now));
  }
  return files;
}
function pairFile(result, stage, records) {
  let { verdict, score, rationale } = combine(records), scored = stage !== "code" && scoreStage(stage, result) !== void 0, complete = records.every((record) => record.score !== null), sessionId = records.find((record) => record.score === score)?.sessionId;
  return {
    schema: 1,
    cycleId: result.cycleId,
    workingAgent: workingAgent(result),
    peer: records.map(({ peer }) => peer).join(","),
    stage,
    verdict,
    findings: records.flatMap(({ findings }) => findings),
    cost: totalCost(records.map(({ cost }) => cost)),
    ...scored && (complete ? { score, rationale, sessionId } : { score: null, review_score_missing: !0 }),
    reviewers: records.map(({ reviewer: _, ...record }) => ({ ...record, stage, findings: record.findings.length }))
  };
}
function note({ cycleId }, stage, record, now) {
  return `---
${(0, import_yaml.stringify)({
    schema: 1,
    skill: stage === "score" ? "review" : stage,
    story: cycleId,
    score: record.score,
    verdict: record.verdict,
    ts: new Date(now).toISOString(),
    scoring: "pair",
    "scored-by": record.peer,
    model: record.model,
    "session-id": record.sessionId,
    stage
  })}---

${record.rationale ?? ""}
`;
}
function eventsOf(result, stages, now) {
  let { override, headSha } = result;
  return [
    ...noneAvailable(result, stages),
    ...earlierAttempts(result, stages),
    ...stageRecords(result).flatMap((record) => stageEvents(record, result)),
    ...examinationEvents(result),
    ...rulingEvents(result),
    ...override ? [{ type: "review:overridden", ts: override.at, by: override.by, reason: override.reason, headSha }] : []
  ].map(
    ({ type, ts = now, ...rest }) => `${JSON.stringify({ schema: 1, type, ts, cycleId: result.cycleId, ...rest })}
`
  ).join("");
}
function noneAvailable({ plan, problems }, stages) {
  let refusal = plan ? void 0 : problems.find(({ code }) => code === "none-available" || code === "not-independent"), reason = plan?.builderVendorOnly ? "no heterogeneous peer: the builder's is the only vendor configured" : refusal?.message;
  return reason ? sessionStages(stages).map((stage) => ({ type: "pair:none-available", stage, reason })) : [];
}
function earlierAttempts(result, stages) {
  return result.reviewers.flatMap(({ slot, pairings, requested }) => {
    let final = pairings.findLast((pairing) => reviewerName(pairing) === requested);
    return pairings.filter((pairing) => pairing !== final).flatMap(({ agent, model, at, findings, costUsd, missing }) => {
      let who = { ts: at, peer: agent, stage: stages[0], slot, model };
      return [
        { type: "pair:selected", ...who, workingAgent: workingAgent(result) },
        { type: "pair:verdict", ...who, verdict: null, findings, cost: costUsd, missing }
      ];
    });
  });
}
function stageEvents(record, result) {
  let { peer, stage, slot, model, verdict, score, cost, missing, reused } = record;
  if (peer === null) return [];
  let who = { peer, stage, slot, model }, ts = result.reviewers.find((one) => one.slot === slot)?.pairings.at(-1)?.at, scored = score === null ? void 0 : scoreStage(stage, result);
  return [
    { type: "pair:selected", ts, ...who, workingAgent: workingAgent(result) },
    { type: "pair:verdict", ...who, verdict, findings: record.findings.length, cost, missing, reused },
    ...scored ? [{ type: "pair:score", ...who, stage: scored, score, verdict, cost: cost && 0, reused }] : []
  ];
}
function examinationEvents({ examinations, reviewers }) {
  return examinations.map(({ during, slot, ids, missing, sessions }) => ({
    type: "pair:examined",
    peer: reviewers.find((one) => one.slot === slot)?.agent ?? null,
    slot,
    model: sessions.at(-1)?.model ?? null,
    during: during === CROSS_CHECK || during === RECONSIDER ? during : "dispute",
    ids,
    sessionIds: sessions.map(({ id }) => id),
    cost: totalCost(sessions.map(({ costUsd }) => costUsd)),
    missing
  }));
}
function rulingEvents({ findings, closedFindings }) {
  return [...findings, ...closedFindings].flatMap(
    ({ id, severity, status, rulings }) => rulings.map(({ at, ...ruling }) => ({ type: "finding:ruled", ts: at, id, severity, status, ...ruling }))
  ).sort((a, b) => a.ts - b.ts);
}

// src/storage/folder.ts
var import_node_fs = __toESM(require_node_fs(), 1), import_node_path = __toESM(require_node_path(), 1);

// src/storage/sarif.ts
var LEVELS = { blocker: "error", warning: "warning", nit: "note" }, MEANINGS = { blocker: "Must not merge", warning: "Should be fixed", nit: "Small and optional" };
function sarifOf(findings) {
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "Countersign", rules: SEVERITIES.map((id) => ({
      id,
      shortDescription: { text: MEANINGS[id] },
      defaultConfiguration: { level: LEVELS[id] }
    })) } }, results: findings.map(resultOf) }]
  };
}
function resultOf(finding) {
  let { severity, title, body, path, line, endLine, side, id, raisedBy, confirmedBy, preexisting } = finding, region = line === null || side === "base" ? void 0 : { startLine: line, endLine: endLine ?? line }, uri = path?.split("/").map(encodeURIComponent).join("/") ?? ".";
  return {
    ruleId: severity,
    level: LEVELS[severity],
    // SARIF reads [text](target) as a link.
    message: { text: `${title}

${body}`.replace(/[[\]\\]/g, "\\$&") },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
    partialFingerprints: { "countersign/v1": id || digest([path, title]) },
    properties: { raisedBy, confirmedBy, preexisting }
  };
}

// src/storage/folder.ts
var RESULT_FILE = "result.json", SARIF_FILE = "findings.sarif", MERGED_FILES = [SARIF_FILE, "summary.md", "events.ndjson", RESULT_FILE], EVENTS_FILE = "facts.json", UNFINISHED_FILE = ".countersign-unfinished.json", eventsFileSchema = storedEventsSchema.extend({ key: string().nullable() }), PART_FILES = ["report.md", "plan.json", EVENTS_FILE, RESULT_FILE], SESSION_FILES = ["transcript.ndjson", "stderr.txt"], SESSION_NAME = /^\d+\.[\w-]+-[0-9a-f]+(-again)?$/, ownFileSchema = union([
  object({ schema: int(), slot: _enum(SLOTS) }),
  object({ schema: int(), facts: array(unknown()) }),
  object({ schema: int(), cycleId: string(), subject: object({ headSha: string() }) })
]);
function partDir(resultsDir, part) {
  return (0, import_node_path.join)(resultsDir, part === "cross-check" ? part : `reviewer-${part}`);
}
function prepareFolder(dir, parts) {
  writing(dir, () => {
    (0, import_node_fs.mkdirSync)(dir, { recursive: !0 }), removeMerged(dir);
    for (let part of parts) requireOwn(dir, part);
    for (let part of parts) removePart(dir, part);
    (0, import_node_fs.rmdirSync)((0, import_node_fs.mkdtempSync)((0, import_node_path.join)(dir, ".probe-")));
  });
}
function partFiles(own, part) {
  return [...sessionsIn(own).flatMap((session) => SESSION_FILES.map((name) => (0, import_node_path.join)(session, name))), ...namesIn(part)].filter((path) => (0, import_node_fs.existsSync)((0, import_node_path.join)(own, path)));
}
function resultFiles(dir) {
  let merged = readMerged(dir), ofParts = [...SLOTS, "cross-check"].flatMap(
    (part) => partFiles(partDir(dir, part), part).map((path) => (0, import_node_path.join)(partDir("", part), path))
  );
  return merged ? [...MERGED_FILES, ...peerFiles(merged, 0).keys(), ...ofParts] : ofParts;
}
function namesIn(part) {
  return part === "cross-check" ? [EVENTS_FILE] : PART_FILES;
}
function sessionsIn(own) {
  let sessions = (0, import_node_path.join)(own, "sessions");
  return (isFolder(sessions) ? (0, import_node_fs.readdirSync)(sessions, { withFileTypes: !0 }) : []).filter((one) => one.isDirectory() && SESSION_NAME.test(one.name)).map(({ name }) => `sessions/${name}`);
}
function requireOwn(dir, part) {
  let own = partDir(dir, part), name = (0, import_node_path.basename)(own);
  for (let folder of [name, `${name}/sessions`])
    if ((0, import_node_fs.existsSync)((0, import_node_path.join)(dir, folder)) && !isFolder((0, import_node_path.join)(dir, folder))) throw notOurs(folder);
  let present = namesIn(part).filter((file) => (0, import_node_fs.existsSync)((0, import_node_path.join)(own, file))), isOurs = present.some((file) => parseJson(readIfPresent((0, import_node_path.join)(own, file)) ?? "", ownFileSchema));
  if (present.length > 0 && !isOurs) throw notOurs(`${name}/${present[0]}`);
}
function removePart(dir, part) {
  let own = partDir(dir, part);
  for (let path of partFiles(own, part)) (0, import_node_fs.rmSync)((0, import_node_path.join)(own, path), { force: !0 });
  for (let folder of [...sessionsIn(own), "sessions", "."])
    try {
      (0, import_node_fs.rmdirSync)((0, import_node_path.join)(own, folder));
    } catch {
    }
}
function isFolder(path) {
  return (0, import_node_fs.existsSync)(path) && (0, import_node_fs.statSync)(path).isDirectory();
}
function notOurs(path) {
  return new Error(`its ${path} is not from a Countersign run, so move that away`);
}
function removeMerged(dir) {
  let earlier = readMerged(dir), unfinished = parseJson(
    readIfPresent((0, import_node_path.join)(dir, UNFINISHED_FILE)) ?? "",
    array(string().regex(/^(peer\/|notes\/)?\w[\w.-]*$/))
  ), ours = earlier ? [...peerFiles(earlier, 0).keys(), ...MERGED_FILES] : unfinished, foreign = !ours && MERGED_FILES.find((name) => (0, import_node_fs.existsSync)((0, import_node_path.join)(dir, name)));
  if (foreign) throw notOurs(foreign);
  for (let path of [...ours ?? [], UNFINISHED_FILE]) (0, import_node_fs.rmSync)((0, import_node_path.join)(dir, path), { force: !0 });
}
function readMerged(dir) {
  return parseJson(readIfPresent((0, import_node_path.join)(dir, RESULT_FILE)) ?? "", resultSchema);
}
function writeReviewer(dir, result, plan, report) {
  let own = partDir(dir, result.slot);
  writing(dir, () => {
    requireOwn(dir, result.slot), plan && writeAtomic((0, import_node_path.join)(own, "plan.json"), formatJson(plan)), writeAtomic((0, import_node_path.join)(own, RESULT_FILE), formatJson(result)), writeAtomic((0, import_node_path.join)(own, "report.md"), report);
  });
}
function writeMerged(dir, result, stages, summary) {
  let now = Date.now(), files = peerFiles(result, now).set("events.ndjson", eventsOf(result, stages, now)).set(SARIF_FILE, formatJson(sarifOf(result.findings))).set("summary.md", summary).set(RESULT_FILE, formatJson(result));
  writing(dir, () => {
    removeMerged(dir);
    let foreign = [...files.keys()].find((path) => (0, import_node_fs.existsSync)((0, import_node_path.join)(dir, path)));
    if (foreign) throw notOurs(foreign);
    writeAtomic((0, import_node_path.join)(dir, UNFINISHED_FILE), JSON.stringify([...files.keys()]));
    for (let [path, text] of files) writeAtomic((0, import_node_path.join)(dir, path), text);
    (0, import_node_fs.rmSync)((0, import_node_path.join)(dir, UNFINISHED_FILE));
  });
}
function writeEvents(dir, part, key, events) {
  writing(dir, () => {
    requireOwn(dir, part), writeAtomic((0, import_node_path.join)(partDir(dir, part), EVENTS_FILE), formatJson({ ...storedEvents(events), key }));
  });
}
function readJobResult(dir, part) {
  let [result, plan, events] = [RESULT_FILE, "plan.json", EVENTS_FILE].map((name) => readIfPresent((0, import_node_path.join)(dir, name)));
  if ((part === "cross-check" ? events : result) === void 0) return;
  let added = parseJson(events ?? "", eventsFileSchema);
  return {
    part,
    result: events === void 0 || added !== void 0 ? parseJson(result ?? "", reviewerResultSchema) : void 0,
    plan: parseJson(plan ?? "", planSchema),
    key: added?.key,
    events: added?.facts ?? []
  };
}
function readJobResults(resultsDir) {
  return [...SLOTS, "cross-check"].flatMap((part) => readJobResult(partDir(resultsDir, part), part) ?? []);
}
function writing(dir, write) {
  try {
    write();
  } catch (error) {
    throw new Problem(
      "results-dir",
      `Cannot write to ${dir}: ${messageOf(error)}. Set results-dir to a writable folder of its own.`
    );
  }
}

// src/storage/copy.ts
var MAX_COPY_BYTES = 2e4, MAX_INFLATED_BYTES = 1e6, MAX_BLOCKERS = 2e3, MAX_CHECK_IDS = 3, copiedBlockerSchema = findingRowSchema.omit({ severity: !0 }).extend({
  /** When its reviewer last said that it is there, in seconds. */
  seenAt: int().nonnegative(),
  /** Only an open one has these: the start of its explanation, and of the id of the blob that it was last seen in. */
  body: string().max(2e3).optional(),
  blob: string().max(64).optional()
}), UNKNOWN_CONTENT = "unknown", copySchema = object({
  schema: literal(3),
  /** The ids of the pull request's newest checks. */
  checks: array(int().positive()).max(MAX_CHECK_IDS),
  blockers: columnsOf(copiedBlockerSchema, MAX_BLOCKERS),
  /** Not every open blocker had room. */
  incomplete: literal(!0).optional()
}), LEVELS2 = [
  { titleBytes: 300, bodyBytes: 1500 },
  { titleBytes: 120, bodyBytes: 400 },
  { titleBytes: 80, bodyBytes: 100 },
  { titleBytes: 40, bodyBytes: 0 }
];
function blockersAmong(findings) {
  return findings.filter(
    ({ status, reports }) => status !== "set-aside" && reports.some(({ finding }) => isBlocker(finding))
  );
}
function encodeCopy(instance, blockers, checkIds) {
  let checks = checkIds.toSorted((a, b) => b - a).slice(0, MAX_CHECK_IDS), open = blockers.filter(isLive), ended = blockers.filter((tracked) => !isLive(tracked)).sort((a, b) => lastSeenAt(b) - lastSeenAt(a)), all = [...open, ...ended], encode = (count2, level) => {
    let rows = all.slice(0, count2).map((tracked) => copyOf(tracked, level.titleBytes, level.bodyBytes)), incomplete = count2 < open.length || void 0;
    return hide(kindOf(instance), { schema: 3, checks, blockers: toColumns(rows), incomplete });
  }, count = Math.min(all.length, MAX_BLOCKERS);
  for (let level of LEVELS2) {
    let block = encode(count, level);
    if (block.length <= MAX_COPY_BYTES) return block;
  }
  for (; ; ) {
    count = Math.floor(count * 0.9);
    let block = encode(count, LEVELS2[3]);
    if (block.length <= MAX_COPY_BYTES) return block;
  }
}
function copyOf(tracked, titleBytes, bodyBytes) {
  let { severity, ...row } = rowOf(tracked, titleBytes), seenAt = Math.floor(lastSeenAt(tracked) / 1e3);
  return isLive(tracked) ? { ...row, seenAt, body: clip(tracked.finding.body, bodyBytes) || void 0, blob: lastBlobOf(tracked) } : { ...row, seenAt };
}
function lastSeenAt({ sightings }) {
  return sightings.at(-1)?.at ?? 0;
}
function decodeCopy(instance, text) {
  let block = copyBlockIn(instance, text);
  if (block !== void 0)
    return reveal(kindOf(instance), block, copySchema, MAX_INFLATED_BYTES) ?? "damaged";
}
function copyBlockIn(instance, text) {
  let start = text.indexOf(`<!-- countersign:${kindOf(instance)}`);
  if (start < 0) return;
  let rest = text.slice(start, start + MAX_COPY_BYTES), end = rest.indexOf("-->");
  return end < 0 ? `${rest.slice(0, 100).split(`
`)[0]} -->` : rest.slice(0, end + 3);
}
function kindOf(instance) {
  return `blockers:${digest(instance).slice(0, 12)}`;
}

export {
  stageRecords,
  RESULT_FILE,
  SARIF_FILE,
  partDir,
  prepareFolder,
  partFiles,
  resultFiles,
  readMerged,
  writeReviewer,
  writeMerged,
  writeEvents,
  readJobResult,
  readJobResults,
  UNKNOWN_CONTENT,
  blockersAmong,
  encodeCopy,
  decodeCopy,
  copyBlockIn
};
