import { randomBytes } from "node:crypto";
import { instructionsFor } from "../config/rubrics.ts";
import type { Change, Shard } from "../diff/change.ts";
import { shardChange } from "../diff/shards.ts";
import { changeSince } from "../diff/since.ts";
import { closedOnEarlierCode, pathsOf } from "../findings/evidence.ts";
import { indexBy, isLive, recency, type TrackedFinding } from "../findings/life.ts";
import { levelReached, selfReview, type VerdictEvent } from "../gate/state.ts";
import { reviewerName } from "../model/agents.ts";
import { ofKind } from "../model/event.ts";
import { type Candidate, lineUp } from "../model/plan.ts";
import { reaches, type Slot, type Stage, sessionStages, stagesIn } from "../model/policy.ts";
import { missing } from "../model/problem.ts";
import { absentResult, hasReadAll, noVerdict, type ReviewerResult, type ShardResult } from "../model/verdict.ts";
import type { Answer } from "./ask.ts";
import { listFindings } from "./listing.ts";
import { type ByteBudgets, type Reader, reviewPrompt } from "./prompt.ts";
import { type Question, type Review, readerFor } from "./session.ts";

export const SMALLEST_SHARD_BYTES = 1_000;

/** What a follow-up shows when only files that need no review have changed. */
export const NO_LINES: Shard = { id: "none", paths: [], text: "No line that needs a review has changed.", pieces: [] };

/** One candidate's work in a slot, filled in as it goes. */
export interface Attempt {
  id: string;
  slot: Slot;
  at: number;
  candidate: Candidate;
  /** For a follow-up, the verdict that it builds on. */
  last: VerdictEvent | undefined;
  /** One for each stage and shard. */
  tasks: Task[];
  /** The bytes that a shard may take. */
  byteBudget: number;
}

export interface Task {
  part: ShardResult;
  /** The whole change, or what has changed since `last`; and all its shards. */
  shown: Change;
  shards: Shard[];
  index: number;
  /** The reviewer's open findings that this session rules on. */
  open: TrackedFinding[];
  /** Its closed findings that this session is told of, since their files have changed. */
  stale: TrackedFinding[];
  /** Those of `open` that its prompt had room for. */
  listed?: readonly TrackedFinding[];
  answer?: Answer;
}

/** Lays out what a candidate has to read: what changed since its last verdict, if that is less than the whole. */
export async function planAttempt(
  review: Review,
  slot: Slot,
  candidate: Candidate,
  resumed?: ReviewerResult,
): Promise<Attempt> {
  const { plan, background, eventLog, context, settings } = review;
  const { change } = background;
  const byteBudget = byteBudgetFor(review, slot, candidate).diff;
  const split = (shown: Change): Shard[] => shardChange(shown, Math.max(SMALLEST_SHARD_BYTES, byteBudget));
  const size = (shards: Shard[]): number => shards.reduce((sum, { text }) => sum + text.length, 0);
  const whole = { shown: change, shards: split(change) };

  const earlier = settings.incremental ? lastReading(review, slot, candidate) : undefined;
  const limits = { exclude: plan.terms.exclude, maxFiles: Infinity, maxLines: Infinity };
  const delta =
    earlier?.steeringSha && (await changeSince(change, { ...earlier.on, steeringSha: earlier.steeringSha, ...limits }));
  const deltaShards = delta ? split(delta) : [];
  const followUp = delta &&
    size(deltaShards) < size(whole.shards) && {
      shown: delta,
      shards: deltaShards.length > 0 ? deltaShards : [NO_LINES],
    };
  const last = followUp ? earlier : undefined;

  const resumes = resumed?.requested === reviewerName(candidate) && resumed.since === (last?.on.headSha ?? null);
  const stages = sessionStages(plan.terms.stages);
  const { trackedFindings, on } = eventLog.state();
  const ofSlot = trackedFindings.filter((tracked) => tracked.slot === slot);
  const live = ofSlot.filter(isLive);
  const stale = await closedOnEarlierCode(change, ofSlot, on);
  const tasks = stages.flatMap((stage) => {
    const { shown, shards } = (stage !== "cycle" && followUp) || whole;
    // Each open finding goes to one session: that of its stage and its file, or else the first.
    const shardOf = new Map(
      shards.flatMap(({ paths }, index) => paths.map((path) => [path, index] as const)).reverse(),
    );
    const isOfStage = ({ finding }: TrackedFinding): boolean =>
      stage === (stages.find((one) => one === finding.stage) ?? stages[0]);
    const open = indexBy(live.filter(isOfStage), ({ finding }) => [String(shardOf.get(finding.path ?? "") ?? 0)]);
    const staleByShard = staleIn(stale.filter(isOfStage), shardOf);
    return shards.map(({ id }, index): Task => {
      const own = open.get(String(index)) ?? [];
      const isOwed = own.some(({ finding, reviewedOnHead }) => finding.severity === "blocker" && !reviewedOnHead);
      const approved =
        resumes &&
        !isOwed &&
        resumed.parts.find((one) => one.stage === stage && one.shard === id && one.verdict === "approve");
      const part = approved ? { ...approved, reused: true } : unstarted(stage, id, candidate.model);
      return { part, shown, shards, index, open: own, stale: staleByShard.get(String(index)) ?? [] };
    });
  });
  return { id: randomBytes(6).toString("hex"), slot, at: context.now(), candidate, last, tasks, byteBudget };
}

/** Closed findings by the shard that has one of their files. The first shard gets the others too, after its own. */
function staleIn(
  stale: readonly TrackedFinding[],
  shardOf: ReadonlyMap<string, number>,
): Map<string, TrackedFinding[]> {
  const shardsOf = (tracked: TrackedFinding): string[] => {
    const quotes = tracked.closure?.rulings.flatMap(({ evidence }) => evidence?.quotes ?? []) ?? [];
    return [...new Set(pathsOf(tracked, quotes).flatMap((path) => shardOf.get(path) ?? []))].map(String);
  };
  const newestFirst = stale.toReversed();
  const byShard = indexBy(newestFirst, shardsOf);
  const elsewhere = newestFirst.filter((tracked) => shardsOf(tracked).length === 0);
  return byShard.set("0", [...(byShard.get("0") ?? []), ...elsewhere]);
}

/**
 * This candidate's verdict on the latest other version that it read to the end, under the same rules and as independent.
 * That may be this very content, when a file's role has changed since.
 */
function lastReading(
  { eventLog, plan, requirements }: Review,
  slot: Slot,
  candidate: Candidate,
): VerdictEvent | undefined {
  const { verdicts, events, on } = eventLog.state();
  const age = recency(events, on);
  const freshAt = ofKind(events, "fresh").at(-1)?.at ?? -Infinity;
  const [{ model, vendor }] = lineUp(plan, slot === "a" ? "b" : "a");
  const peer = { ...absentResult(slot, missing("no-result", "")), model, vendor };
  return verdicts
    .filter(({ at, result }) => at > freshAt && reaches(levelReached([result, peer]), requirements.terms.independence))
    .filter(({ result, basis }) => result.slot === slot && basis === plan.basis && result.key !== plan.key)
    .filter(({ result }) => result.requested === reviewerName(candidate) && hasReadAll(result))
    .reverse()
    .sort((a, b) => age(a.on) - age(b.on))
    .find(({ result }) => selfReview(result, requirements) === null);
}

function unstarted(stage: Stage, shard: string, model: string): ShardResult {
  const judgement = noVerdict(missing("cancelled", "the run was cancelled"));
  return { stage, shard, ...judgement, model, sessionId: null, shown: false, reused: false };
}

function reader(review: Review, slot: Slot, candidate: Candidate, open: TrackedFinding[]): Reader {
  const { stages } = review.plan.terms;
  const longest = Math.max(...stages.map((stage) => Buffer.byteLength(instructionsFor(stage, stages, review.rubrics))));
  return readerFor(review, slot, candidate, longest, open.length > 0 ? ["report", "rule"] : ["report"]);
}

export function byteBudgetFor(review: Review, slot: Slot, candidate: Candidate): ByteBudgets {
  return reader(review, slot, candidate, []).byteBudget;
}

/** What a task's session is told. */
export function questionOf(
  review: Review,
  { slot, candidate, last }: Attempt,
  task: Task,
  trackedFindings: readonly TrackedFinding[],
  shard: Shard,
): Pick<Question, "tools" | "hasOwnShell" | "listed" | "instructions" | "prompt"> {
  const { background, rubrics, plan } = review;
  const who = reader(review, slot, candidate, task.open);
  const open = listFindings(task.open, background.replies, who.byteBudget.earlier * 0.6);
  const prompt = {
    shard,
    open,
    trackedFindings,
    stale: task.stale,
    shardNumber: task.index + 1,
    shardCount: task.shards.length,
    stages: stagesIn(task.part.stage, plan.terms.stages),
    followUp:
      last && task.shown !== background.change
        ? { last: { ...last.result, headSha: last.on.headSha }, delta: task.shown }
        : undefined,
  };
  return {
    tools: who.tools,
    hasOwnShell: who.hasOwnShell,
    listed: open.listed,
    instructions: instructionsFor(task.part.stage, plan.terms.stages, rubrics),
    prompt: (correction) => reviewPrompt(background, who, prompt, correction),
  };
}

/** The bytes that each session of an attempt is sent before its first tool call, less the widening of hunks. */
export function promptSizes(review: Review, attempt: Attempt): number[] {
  const { trackedFindings } = review.eventLog.state();
  return attempt.tasks
    .filter(({ part }) => !part.reused)
    .map((task) => {
      const shard = task.shards[task.index] as Shard;
      const { instructions, prompt } = questionOf(review, attempt, task, trackedFindings, { ...shard, text: "" });
      return Buffer.byteLength(instructions + prompt()) + Buffer.byteLength(shard.text);
    });
}

/** What a reading takes up from the slot's standing result. */
export interface Start {
  /** An unfinished result that it carries on. */
  resumed?: ReviewerResult;
  /** A rejection whose blockers have all ended, and which a new verdict takes the place of. */
  replaces: string[];
}
