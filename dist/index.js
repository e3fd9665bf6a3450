import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readFindings
} from "./chunks/chunk-EMOAINCC.js";
import {
  answerFinding,
  mergeLocal,
  runLocal
} from "./chunks/chunk-TB55E3M5.js";
import "./chunks/chunk-SC6WNOV7.js";
import "./chunks/chunk-DYV62ACA.js";
import "./chunks/chunk-3QO42XDG.js";
import {
  progressLine
} from "./chunks/chunk-JJZ3TIVO.js";
import "./chunks/chunk-PL5F7JBR.js";
import "./chunks/chunk-OXCTGA4C.js";
import "./chunks/chunk-KDIIDGWC.js";
import "./chunks/chunk-L6ORDBCO.js";
import "./chunks/chunk-2PI2RZJX.js";
import "./chunks/chunk-UMXA4G22.js";
import "./chunks/chunk-KSZCHJP5.js";
import "./chunks/chunk-PGO3VOPQ.js";
import "./chunks/chunk-6GJTSKOT.js";
import "./chunks/chunk-W4L3H2KY.js";
import "./chunks/chunk-VTXIZU5N.js";
import "./chunks/chunk-KJV2F2QU.js";
import {
  logText
} from "./chunks/chunk-TKWDUWRV.js";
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
