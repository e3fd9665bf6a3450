import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MAX_REPOSITORIES,
  readReviewedPulls
} from "./chunk-4HBJBGAR.js";
import "./chunk-T3OGV5MZ.js";
import "./chunk-AKVRMMON.js";
import "./chunk-VJP225DB.js";
import "./chunk-NYGT3MHE.js";
import "./chunk-TN4CYGRP.js";
import "./chunk-R4JC2F4G.js";
import "./chunk-VNYHKZXL.js";
import "./chunk-M5LE6JHN.js";
import "./chunk-TIO3BX47.js";
import "./chunk-S4BGRWPM.js";
import "./chunk-CEP3BSGJ.js";
import "./chunk-CVFOXYTB.js";
import "./chunk-WPYT5YEP.js";
import "./chunk-KMNFVOTQ.js";
import "./chunk-2GVMA3WW.js";
import "./chunk-WLBGBY5X.js";
import "./chunk-HXERDO4Y.js";
import "./chunk-TIR6G7NA.js";
import "./chunk-VNC5D2OH.js";
import "./chunk-GYRED4YA.js";
import "./chunk-72OP5BSC.js";
import "./chunk-4OG4SEZ5.js";
import "./chunk-KUNPKK6P.js";
import "./chunk-2BBKGZ3M.js";
import "./chunk-25K3LOSS.js";
export {
  MAX_REPOSITORIES,
  readReviewedPulls
};
