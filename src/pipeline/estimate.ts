import { ENGINES, routeOf } from "../engines/agents/index.ts";
import { priceOf } from "../engines/usage.ts";
import { reviewerName } from "../model/agents.ts";
import { type Candidate, lineUp } from "../model/plan.ts";
import { SLOTS } from "../model/policy.ts";
import { withCommas } from "../model/text.ts";
import { type Attempt, promptSizes } from "../review/attempt.ts";
import type { Review } from "../review/session.ts";
import type { Planned } from "./plan.ts";
import { assign, type SlotWork } from "./work.ts";

// In a trial with a real model, a session made about five requests, and read about 68,000 input tokens in all.
const BYTES_PER_TOKEN = 4;
const REQUESTS = 5;
const TOOL_TOKENS = 30_000;
const OUTPUT_TOKENS = 3_000;
const SHORT_PROMPT_TOKENS = 3_000;
const METHOD = `each session sends its prompt (${BYTES_PER_TOKEN} bytes a token) ${REQUESTS} times, reads ${withCommas(TOOL_TOKENS)} more tokens through tools and writes ${withCommas(OUTPUT_TOKENS)}, at list prices without caching; a cross-check is extra`;

/** Puts the price of what the reviewers still owe into the plan. */
export async function estimate(planned: Planned): Promise<Planned> {
  if (!planned.waitReason) await priceWork(planned.review, await assign(planned.review, SLOTS));
  return planned;
}

/** Puts the price of the work into the plan, and gives what each reading costs at the least. */
export async function priceWork(
  review: Review,
  work: readonly SlotWork[],
): Promise<{ attempt: Attempt; tokens: number; floorUsd: number | null }[]> {
  const { plan, context } = review;
  const priced = await Promise.all(
    work
      .flatMap((one) => (one.kind === "none" ? [] : one))
      .map(async (one) => {
        const attempt = one.kind === "read" ? one.attempt : undefined;
        const prompts = attempt
          ? promptSizes(review, attempt).map((bytes) => Math.ceil(bytes / BYTES_PER_TOKEN))
          : [SHORT_PROMPT_TOKENS];
        const tokens = prompts.reduce((sum, prompt) => sum + prompt, 0);
        const inputTokens = tokens * REQUESTS + prompts.length * TOOL_TOKENS;
        const rate = await ratesOf(attempt?.candidate ?? lineUp(plan, one.slot)[0], context.env);
        const usd = rate && inputTokens * rate.input + prompts.length * OUTPUT_TOKENS * rate.output;
        return { attempt, sessions: prompts.length, tokens, inputTokens, usd, floorUsd: rate && tokens * rate.input };
      }),
  );
  const sum = (field: "sessions" | "tokens" | "inputTokens"): number =>
    priced.reduce((total, one) => total + one[field], 0);
  const dollars = (field: "usd" | "floorUsd"): number | null =>
    priced.some((one) => one[field] === null)
      ? null
      : Number(priced.reduce((total, one) => total + (one[field] ?? 0), 0).toFixed(4));
  plan.estimate = {
    sessions: sum("sessions"),
    inputTokens: sum("inputTokens"),
    costUsd: dollars("usd"),
    floorTokens: sum("tokens"),
    floorCostUsd: dollars("floorUsd"),
    method: METHOD,
  };
  context.observe({ type: "planned", plan });
  return priced.flatMap(({ attempt, tokens, floorUsd }) => (attempt ? { attempt, tokens, floorUsd } : []));
}

const rates = new Map<string, Promise<{ input: number; output: number } | null>>();

/** List prices in US dollars for one token. */
function ratesOf(
  { agent, model }: Candidate,
  env: Review["context"]["env"],
): Promise<{ input: number; output: number } | null> {
  const name = reviewerName({ agent, model });
  const price = async (inputTokens: number, outputTokens: number): Promise<number | null> => {
    const route = routeOf(agent, model, env);
    const own = ENGINES[agent].listPrice?.(route);
    if (own) return (inputTokens * own.input + outputTokens * own.output) / 1e6;
    const bare = (ENGINES[agent].pricedAs?.(route.model) ?? route.model)
      .replace(`${route.provider.id}/`, "")
      .replace(/:\w+$/, "");
    return priceOf([{ inputTokens, outputTokens, cacheReadTokens: 0, cacheWriteTokens: 0 }], { ...route, model: bare });
  };
  const found =
    rates.get(name) ??
    Promise.all([price(1_000, 0), price(0, 1_000)]).then(
      ([input, output]) => (input && output ? { input: input / 1_000, output: output / 1_000 } : null),
      () => null,
    );
  rates.set(name, found);
  return found;
}
