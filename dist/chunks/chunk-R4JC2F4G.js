import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  hide,
  reveal
} from "./chunk-M5LE6JHN.js";
import {
  literal,
  number,
  object,
  string
} from "./chunk-HXERDO4Y.js";

// src/storage/answer-cost.ts
var MAX_INFLATED_BYTES = 2e3, answerCostSchema = object({
  schema: literal(3),
  instance: string(),
  /** Of the question. */
  commentId: number(),
  at: number().nonnegative(),
  usd: number().min(0).max(1e3)
});
function encodeAnswerCost(instance, cost) {
  return hide("cost", { schema: 3, instance, ...cost });
}
function answerCostsIn(instance, texts) {
  return texts.flatMap((text) => reveal("cost", text, answerCostSchema, MAX_INFLATED_BYTES) ?? []).filter((cost) => cost.instance === instance);
}
function costEvents(costs, { on, events }, now) {
  let known = new Set(events.map(({ uid }) => uid));
  return costs.map(({ commentId, at, usd }) => ({ kind: "cost", uid: `$answer-${commentId}`, at, on, usd })).filter(({ uid, at }) => !known.has(uid) && at <= now);
}

export {
  encodeAnswerCost,
  answerCostsIn,
  costEvents
};
