import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  prepareProcess
} from "../chunks/chunk-P54O4D25.js";
import "../chunks/chunk-OYO2TR37.js";
import "../chunks/chunk-2GVMA3WW.js";
import "../chunks/chunk-BAB53O46.js";
import "../chunks/chunk-2GONZ7LA.js";
import "../chunks/chunk-KUNPKK6P.js";
import "../chunks/chunk-25K3LOSS.js";

// src/action/main.ts
process.noDeprecation = !0;
await prepareProcess();
await (await import("../chunks/step-RAI24GVE.js")).mainStep();
