#!/usr/bin/env node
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

// src/cli/main.ts
await prepareProcess();
await import("../chunks/program-62DSCE45.js");
