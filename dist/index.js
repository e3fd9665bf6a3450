import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readFindings
} from "./chunks/chunk-MRYOINB4.js";
import {
  answerFinding,
  mergeLocal,
  runLocal
} from "./chunks/chunk-BFPA6DBZ.js";
import "./chunks/chunk-PUG33OM4.js";
import "./chunks/chunk-TNCE67SH.js";
import "./chunks/chunk-65SHMX73.js";
import {
  progressLine
} from "./chunks/chunk-VDKJNMT3.js";
import "./chunks/chunk-3DRIXEVL.js";
import "./chunks/chunk-XXC3POHV.js";
import "./chunks/chunk-AGXA55UX.js";
import "./chunks/chunk-YHQOYKZX.js";
import "./chunks/chunk-LSCMIJ34.js";
import "./chunks/chunk-D5IMDP4N.js";
import "./chunks/chunk-OL6PFEFY.js";
import "./chunks/chunk-PGO3VOPQ.js";
import "./chunks/chunk-GHE2AUR7.js";
import "./chunks/chunk-R4JC2F4G.js";
import "./chunks/chunk-VNYHKZXL.js";
import "./chunks/chunk-M5LE6JHN.js";
import {
  logText
} from "./chunks/chunk-TIO3BX47.js";
import "./chunks/chunk-S4BGRWPM.js";
import "./chunks/chunk-CEP3BSGJ.js";
import {
  Problem
} from "./chunks/chunk-CVFOXYTB.js";
import "./chunks/chunk-XQ3V5ITV.js";
import "./chunks/chunk-GGAW7MT2.js";
import "./chunks/chunk-WPYT5YEP.js";
import "./chunks/chunk-KMNFVOTQ.js";
import "./chunks/chunk-OYO2TR37.js";
import "./chunks/chunk-2GVMA3WW.js";
import "./chunks/chunk-WLBGBY5X.js";
import "./chunks/chunk-HXERDO4Y.js";
import "./chunks/chunk-JQ2PV76V.js";
import "./chunks/chunk-VNC5D2OH.js";
import "./chunks/chunk-GYRED4YA.js";
import "./chunks/chunk-E57M2TG5.js";
import "./chunks/chunk-72OP5BSC.js";
import "./chunks/chunk-BBTT2SSL.js";
import "./chunks/chunk-4OG4SEZ5.js";
import "./chunks/chunk-2GONZ7LA.js";
import {
  require_node_path
} from "./chunks/chunk-KUNPKK6P.js";
import "./chunks/chunk-ZBR3SXQV.js";
import {
  __toESM
} from "./chunks/chunk-25K3LOSS.js";

// src/index.ts
var import_node_path = __toESM(require_node_path(), 1);
async function run(options = {}) {
  let [flags, caller] = split(options);
  return resultOf(await runLocal({ ...flags, mode: "all" }, caller));
}
async function plan(options = {}) {
  let ran = await runLocal(...split(options), "plan");
  if (ran.runResult.kind === "planned") return ran.runResult.plan;
  throw refusal(resultOf(ran));
}
async function review(options) {
  let [flags, caller] = split(options), ran = await runLocal({ ...flags, mode: "review" }, caller);
  if (ran.runResult.kind === "reviewer") {
    if (ran.runResult.problem) throw refusal({ problems: [ran.runResult.problem], skipped: null });
    return ran.runResult.result;
  }
  let result = resultOf(ran);
  if (result.outcome !== "skipped") throw refusal(result);
}
async function merge(dir, options = {}) {
  return resultOf(mergeLocal(dir, ...split(options)));
}
async function dispute(id, reason, options = {}) {
  return resultOf(await answerFinding("dispute", id, reason, ...split(options)));
}
async function dismiss(id, reason, options = {}) {
  return resultOf(await answerFinding("dismiss", id, reason, ...split(options)));
}
async function findings({
  cwd = ".",
  env = process.env,
  ...flags
} = {}) {
  return readFindings(flags, { cwd: (0, import_node_path.resolve)(cwd), env });
}
function split({ cwd = ".", env = process.env, signal, onProgress, ...flags }) {
  let tell = (progress) => {
    try {
      onProgress?.({ ...progress, text: progress.text && logText(progress.text) });
    } catch {
    }
  }, observe = (step) => tell({ type: step.type, slot: "slot" in step ? step.slot : void 0, text: progressLine(step) });
  return [flags, { cwd: (0, import_node_path.resolve)(cwd), env, signal, observe, warn: (text) => tell({ type: "warning", text }) }];
}
function resultOf({ runResult }) {
  if (runResult.kind === "result") return runResult.result;
  throw new Problem("invalid-input", "Invalid input slot: call review() to run one reviewer.");
}
function refusal({ problems, skipped }) {
  let code = problems[0]?.code ?? "nothing-to-review";
  return new Problem(code, skipped ?? problems.map(({ message }) => message).join(`
`));
}
export {
  dismiss,
  dispute,
  findings,
  merge,
  plan,
  review,
  run
};
