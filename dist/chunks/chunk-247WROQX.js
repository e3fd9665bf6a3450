import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  redactorFor
} from "./chunk-OL6PFEFY.js";
import {
  logText
} from "./chunk-TIO3BX47.js";
import {
  formatJson
} from "./chunk-S4BGRWPM.js";

// src/cli/output.ts
var redact = redactorFor(process.env);
function print(text) {
  process.stdout.write(`${logText(redact(text))}
`);
}
function printJson(value) {
  process.stdout.write(redact(formatJson(value)).replaceAll("##[", "##\\u005b"));
}
function remark(text) {
  process.stderr.write(`${logText(redact(text))}
`);
}
function isStyled(stream) {
  return !!stream.isTTY && process.env.TERM !== "dumb" && !process.env.NO_COLOR;
}

export {
  redact,
  print,
  printJson,
  remark,
  isStyled
};
