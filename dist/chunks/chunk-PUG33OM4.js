import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  EMPTY_STATS,
  countRun,
  reviewerStatsSchema
} from "./chunk-VNYHKZXL.js";
import {
  compact,
  storedEvents,
  storedEventsSchema
} from "./chunk-M5LE6JHN.js";
import {
  union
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
  digest
} from "./chunk-WPYT5YEP.js";
import {
  array,
  object,
  string
} from "./chunk-HXERDO4Y.js";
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

// src/forge/local/record.ts
var import_node_crypto = __toESM(require_node_crypto(), 1), import_node_fs = __toESM(require_node_fs(), 1), import_node_path = __toESM(require_node_path(), 1);
var workSchema = object({
  branch: string(),
  part: object({ paths: array(string()), from: string().optional() }),
  /** The paths that the work changed when it was last reviewed. */
  files: array(string()).optional(),
  /** The uids of the events that came from other records. */
  inherited: array(string()).optional()
});
function recordName(branch, { paths, from }) {
  return `${branch.replace(/[^\w-]+/g, "-").slice(0, 60)}-${digest([branch, paths, from])}`;
}
function recordsDir(gitDir) {
  return (0, import_node_path.join)(gitDir, "countersign", "records");
}
function localRecord({ gitDir, branch, part, keep }, warn, { files: changed, inherited, displaced } = { inherited: [] }) {
  let dir = (0, import_node_path.join)(recordsDir(gitDir), recordName(branch, part)), foreign = new Set(displaced?.events.map(({ uid }) => uid)), eventsIn = (files) => [
    ...files.flatMap(({ events }) => events ?? []).filter(({ uid }) => !foreign.has(uid)),
    ...inherited
  ], toMove = displaced, keeping, reported, hasWarned = !1;
  return {
    async read() {
      try {
        let files = readFiles(dir), damaged = files.flatMap(({ path, events }) => events ? [] : path);
        return reported ??= damaged, {
          events: union(eventsIn(files)),
          damaged: damaged[0] && `${damaged[0]} is damaged, or from a newer Countersign.`
        };
      } catch (error) {
        throw new Problem(
          "record",
          `Cannot read earlier reviews: ${messageOf(error)}. Make ${dir} readable, or delete it.`
        );
      }
    },
    async add(added, { whole }) {
      try {
        let files = readFiles(dir);
        toMove && writeFile(`${dir}-${digest([...foreign])}`, toMove.events, toMove.work ?? { branch, part }), toMove = void 0;
        let events = compact(union([...eventsIn(files), ...added])), copies = inheritedUids(files, inherited), uids = events.map(({ uid }) => uid).filter((uid) => copies.has(uid));
        writeFile(dir, events, { branch, part, files: changed, inherited: uids });
        for (let file of files)
          (file.events || whole && reported?.includes(file.path)) && (0, import_node_fs.rmSync)(file.path, { force: !0 });
      } catch (error) {
        hasWarned || warn(`This review is not remembered: ${messageOf(error)}. Make ${dir} writable.`), hasWarned = !0;
      }
      keeping ??= keep().catch(() => {
      }), await keeping;
    }
  };
}
function inheritedUids(files, inherited) {
  let stored = new Set(files.flatMap(({ events }) => events ?? []).map(({ uid }) => uid)), earlier = files.flatMap(({ work }) => work?.inherited ?? []);
  return /* @__PURE__ */ new Set([...earlier, ...inherited.map(({ uid }) => uid).filter((uid) => !stored.has(uid))]);
}
function writeFile(dir, events, work) {
  writeAtomic((0, import_node_path.join)(dir, `${(0, import_node_crypto.randomUUID)()}.json`), JSON.stringify({ ...storedEvents(events), work }));
}
function readRecords(gitDir) {
  let dir = recordsDir(gitDir), latest = ({ events }) => events.at(-1)?.at ?? 0;
  try {
    return (0, import_node_fs.readdirSync)(dir).flatMap((name) => readRecord((0, import_node_path.join)(dir, name)) ?? []).sort((a, b) => latest(b) - latest(a));
  } catch {
    return [];
  }
}
function readRecord(dir) {
  try {
    let files = readFiles(dir), events = union(files.flatMap((file) => file.events ?? []));
    if (events.length === 0) return;
    let copies = inheritedUids(files, []), ownEvents = events.filter(({ uid }) => !copies.has(uid));
    return { name: (0, import_node_path.basename)(dir), events, ownEvents, work: files.find(({ work }) => work)?.work };
  } catch {
    return;
  }
}
function wasReviewedFrom(gitDir, branch, baseSha) {
  return readRecord((0, import_node_path.join)(recordsDir(gitDir), recordName(branch, { paths: [] })))?.events.some(({ on }) => on.baseSha === baseSha && on.headSha !== baseSha) ?? !1;
}
var withWorkSchema = object({ work: workSchema });
function readFiles(dir) {
  let list = () => (0, import_node_fs.existsSync)(dir) ? (0, import_node_fs.readdirSync)(dir).filter((name) => name.endsWith(".json")) : [];
  for (; ; ) {
    let names = list(), files = names.map((name) => {
      let path = (0, import_node_path.join)(dir, name), text = readIfPresent(path) ?? "";
      return { path, events: parseJson(text, storedEventsSchema)?.facts, work: parseJson(text, withWorkSchema)?.work };
    });
    if (list().join() === names.join()) return files;
  }
}
function statsPath(gitDir) {
  return (0, import_node_path.join)(gitDir, "countersign", "ledger.json");
}
function readStats(gitDir) {
  try {
    return parseJson(readIfPresent(statsPath(gitDir)) ?? "", reviewerStatsSchema) ?? EMPTY_STATS;
  } catch {
    return EMPTY_STATS;
  }
}
function addToStats(gitDir, result) {
  try {
    let { changes, ...stats } = countRun(readStats(gitDir), result);
    result.plan && writeAtomic(statsPath(gitDir), formatJson(stats));
  } catch {
  }
}

export {
  recordName,
  localRecord,
  readRecords,
  wasReviewedFrom,
  readStats,
  addToStats
};
