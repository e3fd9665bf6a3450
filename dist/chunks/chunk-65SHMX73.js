import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readSettings
} from "./chunk-OL6PFEFY.js";
import {
  invalid,
  whole
} from "./chunk-PGO3VOPQ.js";
import {
  readIfPresent
} from "./chunk-S4BGRWPM.js";
import {
  asProblem,
  messageOf
} from "./chunk-CVFOXYTB.js";
import {
  suggest
} from "./chunk-WPYT5YEP.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/forge/local/options.ts
var import_node_path = __toESM(require_node_path(), 1);
var FLAGS = {
  base: ["<ref>", "what to compare with, or a range A..B or A...B (default: the default branch)"],
  head: ["<ref>", "what to review (default: the working tree)"],
  staged: ["", "review what is staged, against the last commit or --base"],
  untracked: ["", "also send untracked files that git does not ignore"],
  pr: ["<number>", "fetch a pull request and review it; posts nothing"],
  goal: ["<text>", "what the change sets out to do, as a pull request's description says"],
  fresh: ["[bool]", "set earlier verdicts and findings aside, and ask again"],
  reviewers: ["<list>", "the pool, as agent[:model], in order"],
  config: ["<file>", "a binding on disk, in place of the base branch's"],
  builder: ["<who>", "agent[:model] or vendor that wrote the change; human; auto"],
  "builder-session": ["<id>", "the builder's session id"],
  stages: ["<list>", "code, score, design, test, cycle"],
  gate: ["<gate>", "required, or advisory to exit 0 whatever the outcome"],
  "min-score": ["<n>", "lowest score that approves"],
  independence: ["<level>", "lowest level accepted: vendor, model, session"],
  incremental: ["[bool]", "false reads changed content whole, not only what is new"],
  "cross-check": ["<what>", "what the peer examines: blockers, all, off"],
  language: ["<name>", "of findings and rationales (default: English)"],
  context: ["<files>", "files for reviewers to read, such as a linter's output"],
  tools: ["<list>", "reviewers' tools; bash runs in a sandbox"],
  mount: ["<folders>", "what bash may read beside the commit, such as node_modules"],
  "allow-unconfined": ["[bool]", "accept reviewers that can reach this machine"],
  timeout: ["<time>", "hard limit for each session"],
  "max-cost": ["<usd>", "limit for each reviewer"],
  "max-tool-calls": ["<n>", "limit for each session"],
  "max-files": ["<n>", "refuse a change with more files"],
  "max-lines": ["<n>", "refuse a change with more changed lines"],
  exclude: ["<globs>", "paths to leave out"],
  guidelines: ["<files>", "house rules on the base branch, or none"],
  instructions: ["<text>", "house rules as text, beside the guideline files"],
  override: ["<who>", "has no effect outside a workflow"],
  "wait-for-label": ["<label>", "has no effect outside a workflow"],
  skills: ["<folder>", "rubrics on the base branch that replace the bundled ones"],
  "results-dir": ["<folder>", "where results go (default: under the git dir)"],
  "cycle-id": ["<id>", "seeds selection, names evidence (default: the branch)"],
  mode: ["<mode>", "all; review, which --slot implies; or cross-check, of two slots' results"],
  slot: ["<slot>", "run only reviewer a or b, for a later merge"],
  plan: ["<file>", "replay the output of plan --json"]
};
function camelCase(name) {
  return name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}
function readFlags(flags, cwd) {
  let text = (name) => {
    let value = flags[camelCase(name)] ?? void 0;
    return Array.isArray(value) ? value.join(`
`) : value?.toString();
  }, mode = text("mode")?.trim().toLowerCase() ?? (text("slot") ? "review" : "all"), special = { config: "", mode }, settings = readSettings((name) => special[name] ?? text(name), "as typed"), target = {
    base: text("base"),
    head: text("head"),
    staged: !!flags.staged,
    untracked: !!flags.untracked,
    pr: void 0,
    paths: [flags.paths ?? []].flat().map(String)
  }, inputs = { settings, target, goal: text("goal"), config: void 0 };
  try {
    let known = [...Object.keys(FLAGS).map(camelCase), "paths"], unknown = Object.keys(flags).find((name) => !known.includes(name));
    if (unknown) throw invalid(`Unknown option "${unknown}". ${suggest(unknown, known)}`);
    if (mode === "plan" || mode === "merge") throw invalid(`Invalid input mode: run "countersign ${mode}" for that.`);
    let [pr, config, plan] = [text("pr"), text("config"), flags.plan];
    pr !== void 0 && (target.pr = pullNumber(pr)), config !== void 0 && (inputs.config = { path: config, text: readFile("config", cwd, config) }), plan && (settings.plan = typeof plan == "string" ? readFile("plan", cwd, plan) : JSON.stringify(plan));
  } catch (error) {
    settings.fault = asProblem(error);
  }
  return inputs;
}
function pullNumber(text) {
  try {
    return whole(1, 2 ** 31 - 1)(text.trim());
  } catch (error) {
    throw invalid(`Invalid input pr: ${messageOf(error)} Give the pull request's number.`);
  }
}
function readFile(what, cwd, path) {
  let text;
  try {
    text = readIfPresent((0, import_node_path.resolve)(cwd, path));
  } catch (error) {
    throw invalid(`Cannot read the ${what} in ${path}: ${messageOf(error)}.`);
  }
  if (text === void 0) throw invalid(`Cannot read the ${what}: there is no file ${path}.`);
  return text;
}

export {
  FLAGS,
  readFlags
};
