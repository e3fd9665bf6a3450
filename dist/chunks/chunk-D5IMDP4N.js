import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  DEFAULTS,
  POLICY_KEYS,
  READERS,
  isRunTogether,
  ruleTest
} from "./chunk-OL6PFEFY.js";
import {
  invalid,
  list
} from "./chunk-PGO3VOPQ.js";
import {
  faultMessage,
  invalidConfig,
  isBlank,
  loadYaml,
  parseYamlFile,
  printable,
  section,
  shown
} from "./chunk-TIO3BX47.js";
import {
  isUnreadable,
  readIfPresent
} from "./chunk-S4BGRWPM.js";
import {
  Problem,
  messageOf
} from "./chunk-CVFOXYTB.js";
import {
  LEVELS
} from "./chunk-KMNFVOTQ.js";
import {
  NEVER,
  array,
  preprocess,
  unknown
} from "./chunk-HXERDO4Y.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/config/policy/schema.ts
var POLICY_PATH = ".github/countersign.yml", POLICY_PATHS = [POLICY_PATH, ".github/countersign.yaml"], MAX_POLICY_BYTES = 256e3, MAX_RULES = 500, RULE_KEYS = ["reviewers", "min-score", "independence", "stages", "instructions", "override"], LIST = { type: ["array", "string"], items: { type: "string" } }, TEXT = { type: "string" }, COUNT = { type: "integer", minimum: 1 }, HINTS = {
  reviewers: { ...LIST, description: "Each as agent[:model]. The first two that can run review." },
  stages: { ...LIST, description: "Any of code, score, design, test and cycle." },
  "min-score": { ...COUNT, maximum: 10, description: "The lowest score with which a reviewer approves." },
  independence: { enum: [...LEVELS], description: "What the two reviewers must not share." },
  tools: { ...LIST, description: "Any of read, grep, find, ls and bash." },
  timeout: { ...TEXT, description: "The time limit for each session, such as 10m." },
  "max-cost": { type: ["number", "string"], description: "US dollars for each reviewer in one run." },
  "max-files": { ...COUNT, description: "A change with more files to review is refused." },
  "max-lines": { ...COUNT, description: "A change with more lines to review is refused." },
  "max-tool-calls": { ...COUNT, description: "After this many calls a reviewer is asked for its verdict." },
  exclude: { ...LIST, description: "Globs of paths to leave out." },
  "skip-authors": { ...LIST, description: "Logins whose pull requests pass unreviewed." },
  guidelines: { ...LIST, description: "Files, folders or globs of house rules, or none." },
  instructions: { ...LIST, description: "House rules as text." },
  skills: { ...TEXT, description: "A folder of rubrics that replace the bundled ones." },
  language: { ...TEXT, description: "The language of findings and rationales." },
  "inline-comments": { enum: ["agreed", !0, !1], description: "Which findings get an inline comment." },
  "cross-check": { enum: ["blockers", "all", "off"], description: "Which findings the other reviewer examines." },
  incremental: { type: "boolean", description: "After a push, show reviewers only what changed." },
  drafts: { enum: ["review", "wait"], description: "With wait, a draft is not reviewed." },
  "wait-for-label": { ...TEXT, description: "The review waits until the pull request has this label." },
  override: { ...LIST, description: "Who may override, dismiss a blocker or start afresh: logins, admins, @org/team." }
};
function setting(read, hints) {
  let takesList = hints.items !== void 0, textOf = (typed) => {
    if (typeof typed == "string") return typed;
    if (!takesList || !Array.isArray(typed))
      throw invalid(`${shown(typed)} is not valid. Write ${takesList ? "a list, or text in quotes" : "one value"}.`);
    if (typed.some((item) => isBlank(item) || typeof item != "string"))
      throw invalid("an item is empty or not text. Put each item in quotes, or remove it.");
    return typed.join(`
`).trim();
  };
  return unknown().transform((typed, context) => {
    try {
      return read(textOf(typed));
    } catch (error) {
      return context.addIssue(faultMessage("an invalid value", asSentence(messageOf(error)))), NEVER;
    }
  }).meta(hints).optional();
}
function asSentence(message) {
  return printable(message.charAt(0).toUpperCase() + message.slice(1), 400);
}
function settings(keys) {
  return Object.fromEntries(keys.map((key) => [key, setting(READERS[key], HINTS[key])]));
}
function globs(text) {
  let named = list(text);
  if (named.every((glob) => glob.startsWith("!"))) throw invalid("it names no path. Write a glob, such as payments/.");
  return named;
}
function spellingsOf(key) {
  return [key, key.replaceAll("-", "_"), key.replaceAll("-", "")];
}
function strictMap(shape, elsewhere) {
  let bySpelling = (entries) => new Map(entries.flatMap(([key, value]) => spellingsOf(key).map((spelling) => [spelling, value]))), aliases = bySpelling(Object.keys(shape).map((key) => [key, key]));
  return section(shape, { closed: !0, aliases, misplaced: bySpelling(elsewhere) });
}
var INPUTS_ELSEWHERE = Object.keys(DEFAULTS).map((name) => [
  name,
  name in READERS ? "A rule cannot set it: move it to the top level." : `It stays in the workflow: put "${name}" under "with:".`
]), KINDS_ELSEWHERE = ["touches", "only"].map((kind) => [kind, 'Put it in an item of "rules".']), ruleSchema = strictMap(
  {
    touches: setting(globs, { ...LIST, description: "The rule fits when any changed file matches. It only tightens." }),
    only: setting(globs, { ...LIST, description: "The rule fits when every changed file matches. It only loosens." }),
    ...settings(RULE_KEYS)
  },
  INPUTS_ELSEWHERE
).superRefine((rule, context) => {
  if (!rule.touches && !rule.only && context.addIssue(faultMessage("a rule without paths", 'Add "touches" or "only".')), rule.touches && rule.only && context.addIssue(faultMessage('both "touches" and "only"', "Keep one, or write two rules.")), rule.only && "override" in rule) {
    let message = faultMessage('"override" beside "only"', 'Move it to a "touches" rule, or to the top level.');
    context.addIssue({ code: "custom", path: ["override"], message });
  }
}), rulesSchema = preprocess(
  (typed, context) => !Array.isArray(typed) || typed.length <= MAX_RULES ? typed : (context.addIssue(faultMessage(`more than ${MAX_RULES} rules`, "Join rules that have the same settings.")), []),
  array(ruleSchema, faultMessage("something other than a list", 'Start each rule with "- touches:" or "- only:".'))
), policyFileSchema = strictMap(
  {
    ...settings(POLICY_KEYS),
    rules: rulesSchema.meta({ maxItems: MAX_RULES, description: "Settings by changed path." }).optional()
  },
  [...INPUTS_ELSEWHERE, ...KINDS_ELSEWHERE]
);
function parsePolicy([file, second]) {
  if (!file) return;
  if (second) {
    let place = { file: second.path, line: 1, path: "" };
    throw invalidConfig([{ place, what: "a second policy", fix: `Move it into ${file.path}, and delete this file.` }]);
  }
  let yaml = loadYaml(file, MAX_POLICY_BYTES), { rules = [], ...values } = parseYamlFile(yaml, policyFileSchema);
  return {
    path: file.path,
    values,
    rules: rules.map(({ touches, only, ...own }, index) => ({
      index,
      kind: touches ? "touches" : "only",
      globs: touches ?? only ?? [],
      values: own
    })),
    locationOf: yaml.locationOf
  };
}

// src/config/policy/read.ts
var import_node_path = __toESM(require_node_path(), 1);
async function readPolicy({ repository, subject, steeringSha }) {
  let [base, before, head] = await Promise.all(
    [steeringSha, subject.baseSha, subject.headSha].map((sha) => versionAt(repository, sha))
  ), isEdited = head !== before, [file, proposed] = await Promise.all([
    base ? policyAt(repository, steeringSha) : void 0,
    isEdited ? policyAt(repository, subject.headSha) : void 0
  ]);
  if (proposed instanceof Problem) throw leftInvalid(proposed.message);
  if (file instanceof Problem) {
    if (!isEdited) throw invalidOnBase(subject.baseRef, file.message);
    if (before !== base)
      throw new Problem(
        "invalid-config",
        `The policy file on ${subject.baseRef} is invalid, and has changed since this branch left it. Update the branch, and repair it there.
${file.message}`
      );
    let note = `The policy file is invalid on ${subject.baseRef} and this change repairs it, so this review is without it.`;
    return { file: void 0, isEdited, proposed, notes: [note] };
  }
  return { file, isEdited, proposed, notes: isEdited ? ["This change edits the policy file. That takes effect once it is merged."] : [] };
}
function leftInvalid(faults) {
  return new Problem("invalid-config", `This change leaves the policy file invalid:
${faults}`);
}
function invalidOnBase(baseRef, faults) {
  return new Problem(
    "invalid-config",
    `The policy file on ${baseRef} is invalid. A change that repairs it can still be reviewed.
${faults}`
  );
}
async function versionAt(repository, sha) {
  let ids = await Promise.all(POLICY_PATHS.map((path) => repository.objectId(sha, path)));
  return ids.some(Boolean) ? ids.join() : "";
}
function policyAt(repository, sha) {
  return policyFrom((path) => repository.readText(sha, path, MAX_POLICY_BYTES));
}
async function policyFrom(read) {
  try {
    let files = await Promise.all(POLICY_PATHS.map(async (path) => ({ path, text: await read(path) })));
    return parsePolicy(files.flatMap(({ path, text }) => text === void 0 ? [] : { path, text }));
  } catch (error) {
    if (isUnreadable(error)) return error;
    throw error;
  }
}
async function policyOnDisk(root) {
  let policy = await policyFrom(async (path) => readIfPresent((0, import_node_path.join)(root, path)));
  if (policy instanceof Problem) throw policy;
  return policy;
}

// src/config/policy/match.ts
function touchesRules(rules, paths) {
  return rules.filter(({ kind, globs: globs2 }) => kind === "touches" && paths.some(ruleTest(globs2)));
}
function fittingRules(rules, paths) {
  let touched = touchesRules(rules, paths);
  if (touched.length > 0 || paths.length === 0) return touched;
  let only = rules.find(({ kind, globs: globs2 }) => kind === "only" && paths.every(ruleTest(globs2)));
  return only ? [only] : [];
}
function nearMisses(rules, fitting, paths) {
  let folders = new Set(paths.flatMap((path) => path.split("/").slice(0, -1)));
  return rules.filter((rule) => rule.kind === "touches" && !fitting.includes(rule)).flatMap(
    ({ index, globs: globs2 }) => globs2.flatMap((glob) => folders.has(glob) ? `In rules.${index}, "${glob}" names only a file. For the folder, write "${glob}/".` : isRunTogether(glob, paths) ? `In rules.${index}, "${glob}" is one glob. Put commas between globs.` : [])
  );
}

export {
  POLICY_PATH,
  POLICY_PATHS,
  MAX_POLICY_BYTES,
  touchesRules,
  fittingRules,
  nearMisses,
  readPolicy,
  leftInvalid,
  invalidOnBase,
  policyFrom,
  policyOnDisk
};
