/** In registry order, which is the order of a binding that names no agents. */
export const AGENTS = ["claude", "kimi", "codex", "pi", "agy", "reasonix", "cursor"] as const;
export type Agent = (typeof AGENTS)[number];

export const AGENT_ALIASES: ReadonlyMap<string, Agent> = new Map([
  ["openai", "codex"],
  ["deepseek", "pi"],
  ["antigravity", "agy"],
  ["gemini", "agy"],
]);

/** The agent that a typed name stands for, whatever its letter case or padding. */
export function agentNamed(name: string): Agent | undefined {
  const key = name.trim().toLowerCase();
  return AGENTS.find((agent) => agent === key) ?? AGENT_ALIASES.get(key);
}

/** An agent, with the model it was asked to use when one was named. */
export interface AgentChoice {
  agent: Agent;
  model?: string;
}

/** The agent that all the choices have, so that it will run whichever of them is taken. */
export function soleAgent(choices: readonly Pick<AgentChoice, "agent">[]): Agent | undefined {
  const [agent, other] = new Set(choices.map((choice) => choice.agent));
  return other ? undefined : agent;
}

/** What follows a model's name to say how hard it thinks, or how fast, cheaply or where it is served. */
const SERVING =
  `off minimal low medium high xhigh max thinking fast ultra-?fast highspeed ultraspeed nitro floor exacto online
  batch spot flex free contributor tee us preview`.split(/\s+/);
/** No two of these match the same text, or a long name would make the pattern slow. */
const DATES = ["(?:\\d{4}-\\d{2}-\\d{2}|\\d{8}|latest)(?:-v(?!1\\b)\\d+)?", "\\d{4}", "v?\\d+:\\d+", "v1"];
const SUFFIX = new RegExp(`(?:[-:@](?:${[...SERVING, ...DATES].join("|")})|\\[\\w+\\])+$`);

/**
 * The same for every spelling of one model: through any gateway or cloud, with a date, a revision or a thinking level.
 * It errs toward "same", because two names for one model must never pass as two reviewers.
 */
export function modelIdentity(model: string): string {
  return model
    .toLowerCase()
    .slice(model.lastIndexOf("/") + 1)
    .replace(/^([a-z-]+\.)+(?=[a-z])(?![vr]\d)/, "")
    .replace(/^(?:zai|nvidia)-/, "")
    .replace(/^(?=k\d)/, "kimi-")
    .replace(SUFFIX, "")
    .replace(/[._]|(?<=\d)p(?=\d)/g, "-");
}

/** Whether a name stands for whichever model its server picks for a request. */
export function isRouter(model: string): boolean {
  return /(?:^|\/)(?:auto|[\w-]*router)$|^openrouter\/openrouter\//i.test(model);
}

/** A reviewer as the `reviewers` input spells it. */
export function reviewerName({ agent, model }: { agent: Agent | null; model: string | null }): string {
  return [agent, model].filter(Boolean).join(":");
}

/** Makers of models, each with the start of its model families' names. */
const FAMILIES: Readonly<Record<string, RegExp>> = {
  anthropic: /^(claude|opus|sonnet|haiku)/,
  openai: /^(gpt|chatgpt|codex|chat-latest|o\d)/,
  google: /^(gemini|gemma)/,
  deepseek: /^deepseek/,
  moonshot: /^(kimi|moonshot|k\d(-|$))/,
  xai: /^grok/,
  mistral: /^(mistral|mixtral|ministral|magistral|devstral|codestral|pixtral|voxtral)/,
  alibaba: /^(qwen|qwq)/,
  meta: /^(llama|codellama|muse-)/,
  zhipu: /^(zai-)?glm/,
  minimax: /^minimax/,
  amazon: /^(nova|(amazon-)?ergo(-|$))/,
  xiaomi: /^mimo-/,
  nvidia: /^(nvidia-)?nemotron/,
  bytedance: /^seed-\d/,
  meituan: /^longcat/,
  tencent: /^hy\d/,
  inclusionai: /^ling(sante)?-\d/,
  stepfun: /^step-\d/,
  cohere: /^command-[ar]/,
  ibm: /^granite-/,
  thinkingmachines: /^inkling/,
};

export const VENDORS: readonly string[] = Object.keys(FAMILIES);

/** The maker of a model, whichever agent or gateway serves it; undefined when its name does not tell. */
export function makerOf(model: string): string | undefined {
  const words = model
    .toLowerCase()
    .split(/[/.:@_ ]/)
    .reverse();
  for (const word of words) {
    const vendor = VENDORS.find((name) => FAMILIES[name]?.test(word));
    if (vendor) return vendor;
  }
  return undefined;
}

/** The maker of `[provider/]model`: by its family, else by the folder that a gateway files it in, else `server`. */
export function vendorOf(model: string, server: string): string {
  const [, folder] = /^[^/]+\/~?([^/]+)\/[^/]+$/.exec(model.toLowerCase()) ?? [];
  // The provider's name is left out, or every model of a proxy called "claude-proxy" would be Anthropic's.
  return makerOf(model.slice(model.indexOf("/") + 1)) ?? folder ?? server;
}
