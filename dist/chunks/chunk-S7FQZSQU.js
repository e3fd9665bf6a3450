import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  require_node_readline
} from "./chunk-MF2VQCV7.js";
import {
  isStyled,
  remark
} from "./chunk-247WROQX.js";
import {
  progressLine
} from "./chunk-VDKJNMT3.js";
import {
  duration
} from "./chunk-M5LE6JHN.js";
import {
  plural
} from "./chunk-WPYT5YEP.js";
import {
  require_node_util
} from "./chunk-E57M2TG5.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/cli/progress.ts
var import_node_readline = __toESM(require_node_readline(), 1), import_node_util = __toESM(require_node_util(), 1);
var FRAMES = "\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
function showLive(lines) {
  let out = process.stderr, drawn = 0, erase = () => {
    drawn !== 0 && ((0, import_node_readline.cursorTo)(out, 0), (0, import_node_readline.moveCursor)(out, 0, -drawn), (0, import_node_readline.clearScreenDown)(out), drawn = 0);
  }, draw = () => {
    erase();
    let frame = FRAMES[Math.floor(Date.now() / 100) % FRAMES.length];
    for (let text of lines()) {
      let line = `${frame} ${text}`.slice(0, (out.columns || 80) - 1);
      out.write(`${isStyled(out) ? (0, import_node_util.styleText)("cyan", line, { validateStream: !1 }) : line}
`), drawn++;
    }
  }, timer = out.isTTY && process.env.TERM !== "dumb" ? setInterval(draw, 100) : void 0;
  return {
    say(text) {
      text && (erase(), remark(text));
    },
    stop() {
      clearInterval(timer), erase();
    }
  };
}
function showStep(first) {
  let step = first, { stop } = showLive(() => [step]);
  function onProgress(text) {
    step = text;
  }
  return { onProgress, stop };
}
function showProgress() {
  let rows = /* @__PURE__ */ new Map(), live = showLive(
    () => [...rows].sort().map(([slot, { since, parts, done, calls, last }]) => {
      let sessions = parts > 1 && `${done}/${parts} sessions`;
      return [`reviewer ${slot}`, duration(Date.now() - since), sessions, plural(calls, "tool call"), last].filter(Boolean).join(" \xB7 ");
    })
  );
  return {
    ...live,
    observe(progress) {
      if (live.say(progressLine(progress)), !("slot" in progress)) return;
      let row = rows.get(progress.slot);
      if (progress.type === "tool" && row && (row.calls++, row.last = progress.tool), progress.type === "part" && row && row.done++, (progress.type === "finished" || progress.type === "examined") && rows.delete(progress.slot), progress.type === "started" || progress.type === "examining") {
        let parts = progress.type === "started" ? progress.parts : 1;
        rows.set(progress.slot, { since: Date.now(), parts, done: 0, calls: 0, last: "" });
      }
    }
  };
}

export {
  showLive,
  showStep,
  showProgress
};
