import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  require_node_fs
} from "../chunks/chunk-4OG4SEZ5.js";
import {
  __toESM
} from "../chunks/chunk-25K3LOSS.js";

// src/action/post.ts
var import_node_fs = __toESM(require_node_fs(), 1), scratchDir = process.env.STATE_scratch;
scratchDir && (0, import_node_fs.existsSync)(scratchDir) && await (await import("../chunks/step-RAI24GVE.js")).postStep(scratchDir);
