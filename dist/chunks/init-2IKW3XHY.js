import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  print
} from "./chunk-247WROQX.js";
import {
  openCheckout
} from "./chunk-YHQOYKZX.js";
import {
  circumstancesOf,
  membersOf,
  requireKnownModels,
  resolveBinding,
  reviewerLists
} from "./chunk-LSCMIJ34.js";
import {
  POLICY_PATH,
  policyOnDisk
} from "./chunk-D5IMDP4N.js";
import {
  ENGINES,
  canonicalRoute,
  isSignedIn,
  readSettings
} from "./chunk-OL6PFEFY.js";
import {
  invalid
} from "./chunk-PGO3VOPQ.js";
import {
  AGENTS,
  parseConfig,
  require_dist
} from "./chunk-TIO3BX47.js";
import {
  readIfPresent,
  writeAtomic
} from "./chunk-S4BGRWPM.js";
import "./chunk-CEP3BSGJ.js";
import {
  messageOf
} from "./chunk-CVFOXYTB.js";
import "./chunk-XQ3V5ITV.js";
import "./chunk-GGAW7MT2.js";
import {
  clip
} from "./chunk-WPYT5YEP.js";
import "./chunk-KMNFVOTQ.js";
import "./chunk-OYO2TR37.js";
import {
  readEnv
} from "./chunk-2GVMA3WW.js";
import "./chunk-WLBGBY5X.js";
import {
  array,
  object,
  record,
  string
} from "./chunk-HXERDO4Y.js";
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

// src/cli/init.ts
var import_node_fs = __toESM(require_node_fs(), 1), import_node_path = __toESM(require_node_path(), 1), import_yaml = __toESM(require_dist(), 1);
var FOLDER = ".github/workflows", FILE = "countersign.yml", STEP = ["jobs", "review", "steps", 0], PLACEHOLDER = "OWNER", YAML_STYLE = { lineWidth: 0, flowCollectionPadding: !1 };
async function initCommand(flags) {
  let { env } = process, typed = {
    reviewers: flags.reviewers,
    gate: flags.gate,
    "max-cost": flags.maxCost || "0"
  }, settings = readSettings((name) => typed[name]);
  if (settings.fault) throw settings.fault;
  let { root } = await openCheckout(process.cwd(), env), shown = (name) => (0, import_node_path.relative)(process.cwd(), (0, import_node_path.join)(root, FOLDER, name)), taken = flags.force ? void 0 : inTheWay((0, import_node_path.join)(root, FOLDER));
  if (taken) {
    let [what, forced] = taken === FILE ? ["is there", "replace it"] : ["runs Countersign", "write a second workflow"];
    throw invalid(`${shown(taken)} ${what} already, so nothing was written. Give --force to ${forced}.`);
  }
  let workflow = (0, import_yaml.parseDocument)((0, import_node_fs.readFileSync)(new URL("../../examples/required.yml", import.meta.url), "utf8")), uses = flags.action === void 0 ? String(workflow.getIn([...STEP, "uses"])) : actionNamed(flags.action), policy = await policyOnDisk(root), kept = policy?.values.reviewers, { pool, reviewers } = await poolFor(root, { ...settings, reviewers: settings.reviewers ?? kept }, env), ofRules = reviewerLists(policy).filter(({ choices }) => choices !== kept), pools = [pool, ...ofRules.map(({ choices }) => resolveBinding({ reviewers: choices }).pool)], needed = variablesFor(pools.flat(), settings, env), secrets = needed.length > 0 ? needed : ["ANTHROPIC_API_KEY", "OPENAI_API_KEY"];
  workflow.setIn([...STEP, "uses"], uses);
  let isPilot = settings.gate === "advisory";
  isPilot && (workflow.setIn([...STEP, "with", "gate"], "advisory"), workflow.commentBefore = " A pilot, which never blocks. To make the check required, remove the gate input."), workflow.setIn([...STEP, "with", "max-cost"], settings.maxCostUsd), workflow.setIn([...STEP, "env"], Object.fromEntries(secrets.map((name) => [name, `\${{ secrets.${name} }}`]))), write((0, import_node_path.join)(root, FOLDER, FILE), workflow.toString(YAML_STYLE));
  let policyPath = (0, import_node_path.join)(root, policy?.path ?? POLICY_PATH), newReviewers = reviewers === kept ? void 0 : reviewers?.map(choiceText);
  policy ? newReviewers && write(policyPath, withReviewers(readIfPresent(policyPath) ?? "", newReviewers)) : write(policyPath, newPolicy(uses, newReviewers));
  let policyDone = policy ? newReviewers ? "set the reviewers in " : "kept " : "", steps = [
    uses.startsWith(`${PLACEHOLDER}/`) && `In both files, replace ${PLACEHOLDER} with the account that you installed Countersign from. It cannot run until then.`,
    [
      needed.length > 0 ? "Add these secrets to the repository (Settings > Secrets and variables > Actions), or run:" : "No model key is set here, so it names the usual two. Add one or both as secrets of the repository:",
      ...secrets.map((name) => `     gh secret set ${name}`)
    ].join(`
`),
    'Commit both files and open a pull request. The policy and the "/countersign" commands work once it is merged.',
    isPilot ? `The check "${settings.checkName}" never blocks. When you trust it, remove "gate: advisory" and require "Countersign".` : `In the branch's rules, require the status check "${settings.checkName}", not the job "review". Pick GitHub Actions as its source,
   or anyone with write access can set it by hand.`
  ];
  return print(
    [
      `Wrote ${shown(FILE)} and ${policyDone}${(0, import_node_path.relative)(process.cwd(), policyPath)}. Each reviewer may spend $${settings.maxCostUsd} in a run (max-cost).
`,
      ...steps.filter(Boolean).map((step, index) => `${index + 1}. ${step}`),
      `
To see first what it would have blocked in your history, run: countersign backtest`
    ].join(`
`)
  ), 0;
}
function write(path, text) {
  try {
    writeAtomic(path, text);
  } catch (error) {
    throw invalid(`Cannot write ${(0, import_node_path.relative)(process.cwd(), path)}: ${messageOf(error)}. Make its folder writable.`);
  }
}
function newPolicy(uses, reviewers) {
  return [
    `# yaml-language-server: $schema=https://raw.githubusercontent.com/${uses.replace("@", "/")}/schemas/countersign.schema.json`,
    "# The action and the CLI read this file from the base branch. An input or a flag wins over its top level.",
    "",
    ...reviewers ? [withReviewers("", reviewers)] : [],
    '# exclude: ["*.snap"]',
    "# rules:",
    "#   - touches: [payments/, auth/]",
    "#     min-score: 8",
    "#     override: [admins]",
    ""
  ].join(`
`);
}
function withReviewers(policy, reviewers) {
  let document = (0, import_yaml.parseDocument)(policy);
  return document.set("reviewers", document.createNode(reviewers, { flow: !0 })), document.toString(YAML_STYLE);
}
var workflowSchema = object({
  jobs: record(string(), object({ steps: array(object({ uses: string().optional() })).default([]) }))
});
function inTheWay(folder) {
  if (!(0, import_node_fs.existsSync)(folder)) return;
  let names = (0, import_node_fs.readdirSync)(folder).filter((name) => /\.ya?ml$/.test(name)), runsIt = (name) => {
    try {
      let { jobs } = workflowSchema.parse((0, import_yaml.parseDocument)((0, import_node_fs.readFileSync)((0, import_node_path.join)(folder, name), "utf8")).toJS());
      return Object.values(jobs).some(({ steps }) => steps.some(({ uses = "" }) => /\/countersign@/i.test(uses)));
    } catch {
      return !1;
    }
  };
  return names.find((name) => name.toLowerCase() === FILE) ? FILE : names.find(runsIt);
}
function actionNamed(typed) {
  let text = typed.trim().replace(/^(github:|https:\/\/github\.com\/)/i, ""), [, repository, ref = "v1"] = /^([\w.-]+\/[\w.-]+?)(?:\.git)?\/?(?:[@#]([\w./-]+))?$/.exec(text) ?? [];
  if (repository) return `${repository}@${ref}`;
  throw invalid(
    `--action takes a repository and a tag or commit, such as acme/countersign@v1, not "${clip(typed, 100)}".`
  );
}
function choiceText({ agent, model }) {
  return model ? `${agent}:${model}` : agent;
}
async function poolFor(root, { config: path, reviewers: named }, env) {
  named && await requireKnownModels(named, env);
  let text = readIfPresent((0, import_node_path.join)(root, path)), project = text === void 0 ? void 0 : parseConfig({ path, text }), agents = resolveBinding({ project }).source !== resolveBinding({}).source ? [] : agentsFor(env), reviewers = named ?? (agents.some((agent) => agent !== "pi") ? agents.map((agent) => ({ agent })) : void 0);
  return { pool: resolveBinding({ project, reviewers }).pool, reviewers };
}
function agentsFor(env) {
  let byVendor = /* @__PURE__ */ new Map();
  for (let agent of ["pi", ...AGENTS.filter((one) => ENGINES[one].confined)])
    for (let provider of ENGINES[agent].providers)
      isSignedIn(provider, env) && !byVendor.has(provider.vendor) && byVendor.set(provider.vendor, agent);
  return [...new Set(byVendor.values())];
}
function variablesFor(pool, settings, env) {
  let names = membersOf(pool, { ...circumstancesOf(settings, env, !1), assumeKeys: !0 }).filter(({ configured, confined }) => configured && confined).flatMap(({ agent, model }) => {
    let { provider } = canonicalRoute(agent, model, env), all = [...provider.logins.flat(), ...provider.settings, ...provider.baseUrls, ...provider.headers];
    return [...isSignedIn(provider, env) ? [] : provider.logins[0] ?? [], ...all.filter((name) => readEnv(env, name))];
  });
  return [...new Set(names)];
}
export {
  initCommand
};
