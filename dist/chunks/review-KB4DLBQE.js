import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  showProgress
} from "./chunk-S7FQZSQU.js";
import "./chunk-MF2VQCV7.js";
import {
  isStyled,
  print,
  printJson,
  redact,
  remark
} from "./chunk-247WROQX.js";
import {
  answerFinding,
  mergeLocal,
  runLocal
} from "./chunk-BFPA6DBZ.js";
import "./chunk-PUG33OM4.js";
import "./chunk-TNCE67SH.js";
import "./chunk-65SHMX73.js";
import {
  failureView,
  planView,
  resultView
} from "./chunk-VDKJNMT3.js";
import "./chunk-3DRIXEVL.js";
import {
  missingAsProblem
} from "./chunk-XXC3POHV.js";
import "./chunk-AGXA55UX.js";
import "./chunk-YHQOYKZX.js";
import "./chunk-LSCMIJ34.js";
import "./chunk-D5IMDP4N.js";
import {
  cancellation,
  keepHeapSmall
} from "./chunk-OL6PFEFY.js";
import "./chunk-PGO3VOPQ.js";
import "./chunk-GHE2AUR7.js";
import "./chunk-R4JC2F4G.js";
import "./chunk-VNYHKZXL.js";
import "./chunk-M5LE6JHN.js";
import {
  exitCode,
  logText
} from "./chunk-TIO3BX47.js";
import "./chunk-S4BGRWPM.js";
import "./chunk-CEP3BSGJ.js";
import "./chunk-CVFOXYTB.js";
import "./chunk-XQ3V5ITV.js";
import "./chunk-GGAW7MT2.js";
import "./chunk-WPYT5YEP.js";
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
import {
  require_node_fs
} from "./chunk-4OG4SEZ5.js";
import "./chunk-2GONZ7LA.js";
import "./chunk-KUNPKK6P.js";
import "./chunk-ZBR3SXQV.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/cli/review.ts
var import_node_fs = __toESM(require_node_fs(), 1);
function reviewCommand(paths, { json, ...flags }) {
  return runWithProgress(json, (caller) => runLocal(withPaths(flags, paths), caller));
}
function planCommand(paths, { json, ...flags }) {
  return runWithProgress(
    json,
    (caller) => runLocal(withPaths(flags, paths), { ...caller, observe: void 0 }, "plan")
  );
}
function findingCommand(name) {
  return (id, reason, { json, ...flags }) => runWithProgress(json, (caller) => answerFinding(name, id, reason.join(" "), flags, caller));
}
function mergeCommand(folder, { json, ...flags }) {
  return show(mergeLocal(folder, flags, { cwd: process.cwd(), env: process.env, warn: remark }), json);
}
function withPaths(flags, paths) {
  let isPath = (value) => typeof value == "string" && !/^(true|yes|on|1|false|no|off|0)$/i.test(value) && (0, import_node_fs.existsSync)(value), taken = ["fresh", "incremental", "allowUnconfined"].filter((name) => isPath(flags[name])), all = [...taken.map((name) => flags[name]), ...paths];
  return { ...flags, ...Object.fromEntries(taken.map((name) => [name, !0])), paths: all };
}
async function runWithProgress(json, run) {
  let { observe, say: warn, stop } = showProgress();
  keepHeapSmall();
  let caller = { cwd: process.cwd(), env: process.env, signal: cancellation(), observe, warn };
  return show(await run(caller).finally(stop), json);
}
function show({ runResult, context, savedIn }, json) {
  switch (runResult.kind) {
    case "planned":
      return json ? printJson(runResult.plan) : print(planView(runResult.plan)), 0;
    case "reviewer": {
      let { result, problem } = runResult, problems = problem ? [problem] : missingAsProblem(result);
      for (let { message } of problems) remark(message);
      return json ? printJson(result) : savedIn && print(`One reviewer decides nothing. With both results in one folder, run: countersign merge ${savedIn}`), result.missing ? exitCode({ outcome: result.missing.transient ? "retry" : "failed", problems }, context.gate) : 0;
    }
    case "cross-checked":
      for (let { message } of runResult.failures) remark(message);
      return json ? printJson({ failures: runResult.failures }) : savedIn && print(`The cross-check decides nothing by itself. Run: countersign merge ${savedIn}`), 0;
    case "result": {
      let { result, answer, setAside } = runResult, isReviewed = result.reviewers.length > 0;
      if (answer && json ? remark(answer) : answer && print(`${answer}
`), json && printJson(result), !isReviewed && !result.passed) remark(result.problems.map(({ message }) => message).join(`
`));
      else if (json)
        result.passed || remark(failureView(result, context));
      else {
        let view = resultView(result, { ...context, setAside, style: isStyled(process.stdout) });
        process.stdout.write(redact(`${view}
${savedIn && isReviewed ? `
Results: ${logText(savedIn)}
` : ""}`));
      }
      return exitCode(result, context.gate);
    }
  }
}
export {
  findingCommand,
  mergeCommand,
  planCommand,
  reviewCommand
};
