import { readContextFiles } from "../config/context.ts";
import { guidelinesFor } from "../config/guidelines.ts";
import type { Settings } from "../config/settings.ts";
import type { Change, FileChange } from "../diff/change.ts";
import { profile } from "../engines/catalog.ts";
import { verdictFor } from "../gate/state.ts";
import { reviewerName } from "../model/agents.ts";
import type { Env } from "../model/env.ts";
import { ofKind } from "../model/event.ts";
import type { Candidate, Member, Plan, SelectionInputs, Strategy } from "../model/plan.ts";
import { SLOTS } from "../model/policy.ts";
import { Problem } from "../model/problem.ts";
import { clip, firstFew } from "../model/text.ts";
import type { ReviewerResult } from "../model/verdict.ts";
import { money } from "../report/wording.ts";
import { byteBudgetFor } from "../review/attempt.ts";
import type { RunContext } from "../review/context.ts";
import type { Review } from "../review/session.ts";
import { membersOf } from "../selection/members.ts";
import { select } from "../selection/select.ts";
import { type ReviewerStats, trackRecords } from "../storage/reviewer-stats.ts";
import { freshIn } from "./commands.ts";
import { circumstancesOf, shellOf } from "./configure.ts";
import { askedFor } from "./given-plan.ts";
import type { Loaded } from "./load.ts";
import { sessionFolder } from "./results.ts";
import type { OpenedPull, Scope } from "./step.ts";
import { keptVerdicts } from "./work.ts";

const LISTED_FILES = 30;

export interface Planned {
  scope: Scope;
  pull: OpenedPull;
  /** What all sessions share. */
  review: Review;
  /** While there is one, the verdicts that there are may be shown, and no model may be asked. */
  waitReason: Problem | undefined;
}

/**
 * How a job chooses the reviewers. One that plans `for other jobs` need hold no key. Jobs that each plan by themselves
 * must agree, whatever keys and history each has.
 */
export type Choosing = "for this job" | "for other jobs" | "as the peer's job does";

/** Throws when the review has to wait, unless both verdicts are already there. */
export async function requireGoAhead(loaded: Loaded): Promise<Loaded> {
  const { waitReason, pull, requirements } = loaded;
  if (waitReason && keptVerdicts(pull.eventLog.state(), requirements).length < SLOTS.length) throw waitReason;
  return loaded;
}

/** Chooses the reviewers, unless an earlier job has, and gathers what their sessions share. */
export async function plan(loaded: Loaded, context: RunContext, choosing: Choosing): Promise<Planned> {
  const { scope, pull, settings, change, rules, builder, givenPlan } = await requireGoAhead(loaded);
  const { request, comparison, eventLog } = pull;
  const attachments = readContextFiles(settings.context, context.cwd);
  const { allStats, replies, issues, notes } = await pull.conversation;
  const chosen = givenPlan
    ? { ...givenPlan }
    : choose({ ...loaded, notes: [...loaded.notes, ...notes] }, allStats, context, choosing);
  const requirements = {
    ...loaded.requirements,
    key: chosen.key,
    builders: [chosen.inputs.builder, builder],
    builderVendorOnly: chosen.builderVendorOnly,
  };
  const goal = { title: request.title, description: request.description, commits: comparison.commits, issues };
  const review: Review = {
    plan: chosen,
    requirements,
    settings,
    eventLog,
    context,
    rubrics: rules.rubrics,
    sandbox: undefined,
    folderOf: (slot) => sessionFolder(settings, slot),
    background: { change, goal, attachments, replies, guidelines: rules.guidelines, language: settings.language },
    spent: { a: 0, b: 0 },
    silent: new Map(),
  };
  if (!givenPlan && rules.guidelines.length > 0) chosen.guidelines = guidelinesThatFit(review);
  return {
    scope: { ...scope, cycleId: chosen.cycleId, plan: chosen, requirements },
    pull,
    review,
    waitReason: loaded.waitReason,
  };
}

/** Where reviewers have `bash`, makes sure of its sandbox before any model is paid. */
export async function withSandbox(planned: Planned): Promise<Planned> {
  const { review, pull, waitReason } = planned;
  const { plan: made, context, background, settings } = review;
  if (made.shell !== "sandbox" || pull.request.fork || waitReason) return planned;
  const sandbox = await context.openSandbox(background.change, settings.mount);
  return { ...planned, review: { ...review, sandbox } };
}

/** Notes in the plan that its estimate is more than a reviewer may spend. */
export async function warnOfCost(planned: Planned): Promise<Planned> {
  const { plan: made, settings } = planned.review;
  const { maxCostUsd = Infinity } = settings;
  const costUsd = made.estimate?.costUsd ?? 0;
  if (costUsd <= maxCostUsd) return planned;
  const note = `The estimate for both reviewers, ${money(costUsd)}, is over max-cost, which is $${maxCostUsd} for each. A reviewer that reaches it gives no verdict.`;
  const warned = { ...made, notes: [...made.notes, note] };
  return { ...planned, scope: { ...planned.scope, plan: warned }, review: { ...planned.review, plan: warned } };
}

function guidelinesThatFit(review: Review): Plan["guidelines"] {
  const { change, guidelines } = review.background;
  const byteBudget = Math.min(
    ...review.plan.reviewers.map((seat) => byteBudgetFor(review, seat.slot, seat).guidelines),
  );
  const paths = change.files.map(({ path }) => path);
  const { used, cut } = guidelinesFor(guidelines, paths, byteBudget);
  return { used: used.slice(0, LISTED_FILES), cut: cut.slice(0, LISTED_FILES) };
}

function choose(loaded: Loaded, all: ReviewerStats[], { env, now }: RunContext, choosing: Choosing): Plan {
  const { settings, binding, builder, rules, change, bound, requirements } = loaded;
  const { number, request, eventLog } = loaded.pull;
  const { cycleId } = loaded.scope;
  const { terms } = settings;
  const circumstances = circumstancesOf(settings, env, request.fork);
  const byKeys = membersOf(binding.pool, circumstances);
  const isApart = choosing === "as the peer's job does";
  const isKeyless = choosing === "for other jobs" && !byKeys.some((member) => member.configured);
  const separateKeys = settings.reviewers !== undefined && number !== null && (isApart || isKeyless);
  const allStats = isApart ? [] : all;
  const state = eventLog.state();
  const results = SLOTS.flatMap((slot) => verdictFor(state, slot, requirements)?.result ?? []);
  const settled = results.filter(hasProgress);
  const stats = allStats.find((one) => one.cycleId === cycleId);
  // Without the comment, the record still tells who has had the pull request, and they can follow up.
  const earlier =
    stats || isApart || binding.strategy === "first-available"
      ? []
      : state.verdicts.map(({ result }) => result).filter(hasProgress);
  const inputs: SelectionInputs = {
    cycleId,
    strategy: binding.strategy,
    independence: terms.independence,
    members: withSettled(
      separateKeys ? membersOf(binding.pool, { ...circumstances, assumeKeys: true }) : byKeys,
      results.filter(({ key }) => key === requirements.key),
    ),
    builder,
    history: trackRecords(allStats, now()),
    incumbents: {
      ...incumbentsIn(stats, binding.strategy),
      ...Object.fromEntries([...earlier, ...settled].map(({ slot, requested }) => [slot, requested])),
    },
    settled: settled.map(({ slot }) => slot),
    separateKeys,
  };
  const selection = select(inputs);
  if (!selection.ok) {
    // A note may say why reviewers are needed at all, or why the pool is not the expected one.
    const lines = [`${selection.reason} The pool comes from ${binding.source}.`, ...loaded.notes];
    throw new Problem(selection.cause, lines.join("\n"), selection.lacksKey);
  }
  const { ok: _, notes, ...pair } = selection;
  const { incremental, crossCheck, language } = settings;
  const shell = shellOf(settings, request.fork);
  const round = ofKind(state.events, "fresh").length;
  return {
    schema: 1,
    cycleId,
    ...pair,
    source: binding.source,
    ...bound,
    terms,
    policy: { path: loaded.policy.path, settings: loaded.policy.settings },
    shell,
    asked: askedFor(settings),
    options: { incremental, crossCheck, language },
    rules: loaded.policy.rules,
    rulesDigest: rules.digest,
    rounds: { a: round, b: round },
    fresh: freshIn(eventLog),
    guidelines: { used: [], cut: [] },
    files: filesOf(change),
    notes: [
      ...loaded.notes,
      ...notes,
      ...passedOver(inputs.members, settings),
      ...unmet(pair.reviewers, settings, env),
      ...shellNotes(pair.reviewers, settings, shell),
    ],
    inputs,
  };
}

/** The pair that this cycle has had. Under `health-aware`, one that has failed twice and never judged it gives way. */
function incumbentsIn(stats: ReviewerStats | undefined, strategy: Strategy): SelectionInputs["incumbents"] {
  if (!stats || strategy === "first-available") return {};
  const hopeless = stats.rows.filter(({ pairings, failures }) => failures >= 2 && failures === pairings);
  const gone = strategy === "health-aware" ? hopeless.map(reviewerName) : [];
  return Object.fromEntries(Object.entries(stats.pair).filter(([, name]) => !gone.includes(name)));
}

function hasProgress({ parts, verdict, requested }: ReviewerResult): boolean {
  return requested !== null && (verdict !== null || parts.some((part) => part.verdict !== null));
}

/** A reviewer that has already given its verdict needs no key in this run. */
function withSettled(members: readonly Member[], state: readonly ReviewerResult[]): Member[] {
  return state.reduce(
    (all, { agent, requested, vendor, confined, verdict }) => {
      const usable = all.some(
        (member) => reviewerName(member) === requested && member.excluded === null && !member.reserve,
      );
      if (usable || verdict === null || agent === null || requested === null || vendor === null) return all;
      const member = {
        agent,
        model: requested.slice(agent.length + 1),
        vendor,
        confined,
        configured: true,
        excluded: null,
        reserve: false,
      };
      return [...all.filter((other) => reviewerName(other) !== requested), member];
    },
    [...members],
  );
}

function filesOf({ files }: Change): Plan["files"] {
  const list = (matching: FileChange[]): Plan["files"]["excluded"] => ({
    count: matching.length,
    paths: matching.slice(0, LISTED_FILES).map(({ path }) => clip(path, 200)),
  });
  // Text that has turned binary is shown as deleted, and what took its place is unread.
  const of = (...roles: FileChange["role"][]): Plan["files"]["excluded"] =>
    list(files.filter(({ role, binarySide }) => roles.includes(binarySide === "head" ? "binary" : role)));
  return {
    changed: files.length,
    excluded: of("excluded"),
    binary: of("binary"),
    generated: of("lockfile", "generated"),
    digested: list(files.filter((file) => file.digest)),
  };
}

/** Those that `reviewers` puts first, and that cannot run here. */
function passedOver(members: readonly Member[], { reviewers = [] }: Settings): string[] {
  return members
    .slice(0, Math.min(reviewers.length, 2))
    .flatMap((member) =>
      member.excluded ? [`${reviewerName(member)} is in reviewers, but is out (${member.excluded}).`] : [],
    );
}

/** Settings that a chosen reviewer cannot honour. */
function unmet(seats: Plan["reviewers"], { maxCostUsd }: Settings, env: Env): string[] {
  const unmetered = (candidates: readonly Candidate[], who: string): string[] => {
    const names = candidates.filter(({ agent, model }) => !profile(agent, model, env).enforcesBudget).map(reviewerName);
    return names.length === 0
      ? []
      : [
          `max-cost cannot stop ${who} (${firstFew(names)}), whose cost is not known while it runs. Only timeout bounds it.`,
        ];
  };
  if (maxCostUsd === undefined) return [];
  return seats.flatMap(({ slot, fallbacks, ...seated }) => [
    ...unmetered([seated], `reviewer ${slot}`),
    ...unmetered(fallbacks, `a fallback of reviewer ${slot}`),
  ]);
}

function shellNotes(seats: Plan["reviewers"], { terms, mount }: Settings, shell: Plan["shell"]): string[] {
  if (shell === "sandbox") return [];
  if (!shell && terms.tools.includes("bash")) return ["A fork's pull request is reviewed without bash."];
  const without = shell ? seats.filter(({ agent }) => agent !== "pi") : [];
  return [
    ...without.map(
      ({ slot, agent }) => `Reviewer ${slot} (${agent}) has no bash: only pi takes it under allow-unconfined.`,
    ),
    ...(mount.length > 0 ? ["mount has no effect, since reviewers have no bash in a sandbox."] : []),
  ];
}
