import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  print,
  printJson,
  remark
} from "./chunk-247WROQX.js";
import {
  usualResultsDir
} from "./chunk-BFPA6DBZ.js";
import "./chunk-PUG33OM4.js";
import "./chunk-TNCE67SH.js";
import "./chunk-65SHMX73.js";
import {
  MAX_REPLY_BYTES,
  parseReply
} from "./chunk-3DRIXEVL.js";
import "./chunk-XXC3POHV.js";
import "./chunk-AGXA55UX.js";
import {
  openCheckout
} from "./chunk-YHQOYKZX.js";
import {
  OLD_CONFIG,
  resolveBinding
} from "./chunk-LSCMIJ34.js";
import "./chunk-D5IMDP4N.js";
import {
  DEFAULTS,
  checkPlatform,
  ensureEngine,
  isInstallable,
  pinnedVersion
} from "./chunk-OL6PFEFY.js";
import {
  invalid,
  words
} from "./chunk-PGO3VOPQ.js";
import {
  RESULT_FILE,
  readMerged,
  stageRecords
} from "./chunk-GHE2AUR7.js";
import "./chunk-R4JC2F4G.js";
import {
  columns
} from "./chunk-VNYHKZXL.js";
import {
  builderWords,
  headline,
  outOfTen,
  verdictWords
} from "./chunk-M5LE6JHN.js";
import {
  AGENT,
  AGENTS,
  SCHEMA,
  agentNamed,
  flag,
  list,
  loadYaml,
  name,
  normalized,
  parseChoice,
  parseConfig,
  parseYamlFile,
  quoted,
  record,
  require_dist,
  section,
  spellingHint
} from "./chunk-TIO3BX47.js";
import {
  readIfPresent,
  writeAtomic
} from "./chunk-S4BGRWPM.js";
import "./chunk-CEP3BSGJ.js";
import {
  asProblem,
  messageOf
} from "./chunk-CVFOXYTB.js";
import "./chunk-XQ3V5ITV.js";
import "./chunk-GGAW7MT2.js";
import "./chunk-WPYT5YEP.js";
import {
  stagesIn
} from "./chunk-KMNFVOTQ.js";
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
import {
  require_node_fs
} from "./chunk-4OG4SEZ5.js";
import "./chunk-2GONZ7LA.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import "./chunk-ZBR3SXQV.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/cli/commands.ts
var import_node_fs = __toESM(require_node_fs(), 1), import_node_path = __toESM(require_node_path(), 1);

// src/config/binding/migrate.ts
var import_yaml = __toESM(require_dist(), 1);
var stageList = list(name({ noun: "stage", names: ["code", "score", "design", "test", "cycle"] })).default([]), OLD_CONFIG_KEYS = {
  enabled: flag.optional(),
  stages: stageList,
  capability: record("agent", stageList).prefault(null)
}, HEADER = `schema: ${SCHEMA}
scope: project
inherits: machine
`;
function migrate({ pairing, agents }) {
  let source = loadYaml(pairing), old = parseYamlFile(source, section(OLD_CONFIG_KEYS)), notes = notesOn(old, source.value instanceof Map ? [...source.value.keys()].map(String) : []), target = withHeader(agents ?? { path: "agents.yaml", text: "" }), { roles, defaults } = parseConfig(target), scoring = [...old.capability].filter(([, stages]) => stages.includes("score")), scorers = [...new Set(scoring.flatMap(([typed]) => agentNamed(typed) ?? []))], unchanged = (why) => ({ text: target.text, changed: !1, notes: [why, ...notes] });
  if (defaults.story?.roles.evaluate ?? roles.evaluate)
    return unchanged(`${target.path} already binds evaluate, and that is kept. Remove the binding to replace it.`);
  if (scorers.length === 0)
    return unchanged(`No agent in ${pairing.path} has the score capability, so there is no binding to write.`);
  let { document } = loadYaml(target), comments = commentsIn(source.document);
  addBinding(document, scorers, comments.length > 0 ? [` Comments from ${pairing.path}:`, ...comments] : []);
  let text = render(document, agents?.text ? agents : pairing), { pool } = resolveBinding({ project: parseConfig({ path: target.path, text }) }), leftOut = pool.flatMap(({ agent, excluded }) => excluded ? `${agent} will not review: ${excluded}.` : []);
  return { text, changed: !0, notes: [...notes, ...new Set(leftOut)] };
}
function withHeader({ path, text }) {
  return loadYaml({ path, text }).value !== null ? { path, text } : { path, text: text.trim() ? `${text.trimEnd()}
${HEADER}` : HEADER };
}
function commentsIn(document) {
  let comments = [document.commentBefore];
  return (0, import_yaml.visit)(document, (_, node, ancestors) => {
    if (!(0, import_yaml.isNode)(node)) return;
    let key = ancestors.findLast(import_yaml.isPair)?.key, endsLine = (0, import_yaml.isScalar)(key) && ((0, import_yaml.isScalar)(node) || "flow" in node && node.flow);
    comments.push(node.commentBefore, node.comment && endsLine ? ` ${key.value}:${node.comment}` : node.comment);
  }), [...comments, document.comment].flatMap((comment) => comment?.split(`
`) ?? []).filter((line) => line.trim());
}
function addBinding(document, scorers, comments) {
  let flow = (items) => document.createNode(items, { flow: !0 }), key = document.createNode("evaluate");
  key.commentBefore = comments.join(`
`) || null;
  let binding = { kind: "select", from: flow(scorers), require: flow(["evaluate"]), strategy: "health-aware" }, map = document.contents;
  for (let step of ["defaults", "story", "roles"])
    map = ownMap(document, map, step);
  map.add(new import_yaml.Pair(key, document.createNode(binding)));
}
function ownMap(document, parent, key) {
  let isKey = (typed2) => normalized(String((0, import_yaml.isScalar)(typed2) ? typed2.value : typed2)) === key;
  parent.flow = !1;
  let pair = parent.items.find((item) => isKey(item.key));
  if ((0, import_yaml.isMap)(pair?.value))
    return pair.value.flow = !1, pair.value;
  let values = parent.toJS(document, { mapAsMap: !0 }), [typed = key, supplied] = [...values].find(([name2]) => isKey(name2)) ?? [], map = document.createNode(supplied || /* @__PURE__ */ new Map());
  return (0, import_yaml.isNode)(pair?.value) && (map.commentBefore = [pair.value.commentBefore, pair.value.comment].filter(Boolean).join(`
`)), pair ? pair.value = map : parent.add(new import_yaml.Pair(document.createNode(typed), map)), map;
}
function render(document, original) {
  let indent = 0;
  (0, import_yaml.visit)(loadYaml(original).document, {
    Map(_, { srcToken }) {
      srcToken?.type === "block-map" && (indent ||= srcToken.indent);
    }
  });
  let text = document.toString({ indent: Math.max(2, indent), lineWidth: 0, flowCollectionPadding: !1 });
  return (original.text.startsWith("\uFEFF") ? "\uFEFF" : "") + (original.text.includes(`\r
`) ? text.replaceAll(`
`, `\r
`) : text);
}
function notesOn({ enabled, stages, capability }, keys) {
  let notes = [...capability].flatMap(([typed, own]) => noteOnAgent(typed, own, stages) ?? []);
  return stages.length > 0 && notes.unshift(`"stages" is now an input: set "stages: ${stages.join(",")}", or pass --stages.`), enabled === !1 && notes.unshift(
    '"enabled: false" has no equivalent: remove the workflow, or set "gate: advisory" so that it never blocks.'
  ), [
    ...notes,
    ...keys.filter((key) => !Object.hasOwn(OLD_CONFIG_KEYS, normalized(key))).map((key) => `${quoted(key)} is not a key of the old format: copy it by hand if you need it.`)
  ];
}
function noteOnAgent(typed, stages, enabled) {
  let agent = agentNamed(typed);
  if (!agent) return `${quoted(typed)} is left out: it is not an agent. ${spellingHint(typed, AGENT)}`;
  if (!stages.includes("score"))
    return `${agent} is left out: it had no score capability. Add it to "from" to let it review.`;
  let gained = enabled.filter((stage) => !stages.includes(stage));
  if (gained.length !== 0)
    return `${agent} now also takes ${gained.join(", ")}: a reviewer takes every stage. Remove it from "from" if it must not.`;
}

// src/cli/commands.ts
async function rolesCommand(folder) {
  let dir = folder ?? usualResultsDir(await openCheckout(process.cwd(), process.env)), result = readMerged(dir);
  if (!result)
    throw invalid(
      `${dir} has no readable ${RESULT_FILE}. Run "countersign review" first, or name a run's results folder.`
    );
  let rows = stageRecords(result).flatMap(
    (record2) => stagesIn(record2.stage, result.plan?.terms.stages ?? [record2.stage]).map((stage) => [
      record2.slot,
      stage,
      record2.reviewer || "\u2013",
      record2.verdict && stage !== "code" && record2.score !== null ? `${verdictWords(record2)}, ${outOfTen(record2.score)}` : describeStage(record2)
    ])
  ), builder = result.builder ? [`Builder: ${builderWords(result.builder)}`] : [], problems = rows.length === 0 ? result.problems.map(({ message }) => message) : [];
  return print([`${result.cycleId}: ${headline(result, "required")}`, ...builder, ...columns(rows), ...problems].join(`
`)), 0;
}
function describeStage(record2) {
  let { missing } = record2;
  return missing ? `${{
    "rejected-score-like": "score-like text, not accepted",
    "no-score-content": "no score content"
  }[missing.cause] ?? "no verdict"} (${missing.cause}): ${missing.reason.replace(/\s+/g, " ")}` : verdictWords(record2);
}
async function migrateCommand({ dryRun }) {
  let { root } = await openCheckout(process.cwd(), process.env).catch(() => ({ root: process.cwd() })), [pairing, agents] = [OLD_CONFIG, DEFAULTS.config].map((path) => {
    let text2 = readIfPresent((0, import_node_path.join)(root, path));
    return text2 === void 0 ? void 0 : { path, text: text2 };
  });
  if (!pairing)
    return print(`There is no ${OLD_CONFIG}, so there is nothing to migrate.`), 0;
  let { text, changed, notes } = migrate({ pairing, agents });
  changed && dryRun ? process.stdout.write(text) : changed && writeAtomic((0, import_node_path.join)(root, DEFAULTS.config), text);
  let done = dryRun ? `Would write the above to ${DEFAULTS.config}.` : `Wrote ${DEFAULTS.config}. ${OLD_CONFIG} is left as it is, and is never read.`, message = [changed ? done : `${DEFAULTS.config} is left as it is.`, ...notes.map((note) => `- ${note}`)].join(`
`);
  return dryRun ? remark(message) : print(message), 0;
}
async function parseCommand(file = "-") {
  let chunks = [], size = 0;
  try {
    for await (let chunk of file === "-" ? process.stdin : (0, import_node_fs.createReadStream)(file))
      if (chunks.push(chunk), size += chunk.length, size > MAX_REPLY_BYTES + 3) break;
  } catch (error) {
    throw invalid(`Cannot read the reply: ${messageOf(error)}.`);
  }
  let reply = parseReply(new TextDecoder().decode(Buffer.concat(chunks)));
  return printJson(reply), reply.ok ? 0 : 1;
}
async function installCommand(names) {
  checkPlatform();
  let named = words(names.join(",")).map((name2) => parseChoice(name2).agent), agents = new Set(named.length > 0 ? named : AGENTS.filter(isInstallable));
  return (await Promise.all(
    [...agents].map(async (agent) => {
      try {
        let { command, args } = await ensureEngine(agent, process.env);
        return print(`${[agent, pinnedVersion(agent)].filter(Boolean).join(" ")}: ${args.at(-1) ?? command}`), !1;
      } catch (error) {
        return remark(asProblem(error).message), !0;
      }
    })
  )).includes(!0) ? 2 : 0;
}
export {
  installCommand,
  migrateCommand,
  parseCommand,
  rolesCommand
};
