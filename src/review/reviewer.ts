import pLimit from "p-limit";
import type { Shard } from "../diff/change.ts";
import { widenShards } from "../diff/widen.ts";
import { profile } from "../engines/catalog.ts";
import { type Identifier, identifierFor } from "../findings/identify.ts";
import type { TrackedFinding } from "../findings/life.ts";
import { eventsFromResult } from "../gate/result.ts";
import { reviewerName } from "../model/agents.ts";
import { type EventOf, ofKind } from "../model/event.ts";
import { lineUp } from "../model/plan.ts";
import { type Cause, missing, type NoVerdictReason } from "../model/problem.ts";
import { combine, noVerdict, type ReviewerResult } from "../model/verdict.ts";
import { type Answer, ask } from "./ask.ts";
import {
  type Attempt,
  NO_LINES,
  planAttempt,
  questionOf,
  SMALLEST_SHARD_BYTES,
  type Start,
  type Task,
} from "./attempt.ts";
import { obstacleTo, type Question, type Review, rulingEvents } from "./session.ts";
import { tally } from "./tally.ts";

const SESSIONS_AT_ONCE = 3;
const MAX_PROGRESS_RECORDS = 25;

/** The candidate could not be reached, or will not review this change, so another may try. */
const UNREACHABLE: readonly Cause[] = ["auth", "quota", "rate-limit", "provider-error", "network", "safety-refusal"];
/** The remaining shards would only fail the same way. */
const HOPELESS: readonly Cause[] = ["auth", "quota", "not-installed", "budget", "cancelled", "prompt-cut"];

/**
 * Has a slot read the change, moving to its fallbacks while they cannot be reached. All that it says goes on record.
 * Gives the ids of its open findings that no prompt had room for.
 */
export async function runReviewer(review: Review, first: Attempt, start: Start): Promise<string[]> {
  const { plan, eventLog, context, background } = review;
  const { slot } = first;
  const { trackedFindings, on } = eventLog.state();
  const identifier = identifierFor(trackedFindings, slot, background.change, on);
  const attempts: [Attempt, ...Attempt[]] = [first];
  let rev = 0;
  let recorded: EventOf<"finding">[] = [];
  const record = (): ReviewerResult => {
    const result = tally(review, attempts, start);
    // What a resumed result has cost is on record, and is not this run's.
    const events = eventsFromResult(result, { ...eventLog.stamp(), rev: ++rev }, plan);
    // A blocker goes on record at once, so one that is gone by now must be struck from it.
    const reports = ofKind(events, "finding");
    const uids = new Set(reports.map(({ uid }) => uid));
    const struck = recorded.filter(({ uid }) => !uids.has(uid)).map((report) => asTakenBack(report, rev));
    recorded = reports;
    eventLog.addNew([...events, ...struck]);
    return result;
  };

  const usable = lineUp(plan, slot)
    .slice(1)
    .filter(({ agent, model }) => profile(agent, model, context.env).needs === null);
  let after: string | undefined;
  for (let attempt = first; ; ) {
    await makeAttempt(review, attempt, {
      trackedFindings,
      identifier,
      record,
      after,
      number: attempts.length,
      hasFallback: usable.length > 0,
    });
    const parts = attempt.tasks.map(({ part }) => part);
    const isOut = attempt.tasks.every(({ part: { verdict, missing } }) =>
      missing ? UNREACHABLE.includes(missing.cause) : verdict === "approve",
    );
    after = combine(parts).missing?.reason;
    const next = after !== undefined && isOut && !context.signal.aborted && usable.shift();
    if (!next) {
      record();
      return attempt.tasks.flatMap(({ open, listed = open }) =>
        open.filter((one) => !listed.includes(one)).map(({ id }) => id),
      );
    }
    attempt = await planAttempt(review, slot, next, start.resumed);
    attempts.push(attempt);
  }
}

function asTakenBack(report: EventOf<"finding">, rev: number): EventOf<"finding"> {
  const finding = { severity: report.finding.severity, path: null, line: null, title: "", body: "" };
  return { ...report, rev, takenBack: true, finding };
}

interface AttemptOptions {
  trackedFindings: readonly TrackedFinding[];
  identifier: Identifier;
  /** Puts the slot's result so far on record. */
  record: () => unknown;
  number: number;
  hasFallback: boolean;
  after: string | undefined;
}

async function makeAttempt(review: Review, attempt: Attempt, options: AttemptOptions): Promise<void> {
  const { context, settings, eventLog } = review;
  const { slot, candidate, last, tasks, byteBudget } = attempt;
  const { trackedFindings, identifier, record, hasFallback, after } = options;
  const owed = tasks.filter(({ part }) => !part.reused);
  const since = last?.on.headSha ?? null;
  context.observe({ type: "started", slot, reviewer: reviewerName(candidate), parts: owed.length, since, after });

  let hopeless: NoVerdictReason | null | undefined;
  const obstacle = (): NoVerdictReason | null | undefined => {
    const cramped = missing("too-large", "the rubrics leave no room for the diff in this model's context");
    return obstacleTo(review, slot, candidate) ?? (byteBudget < SMALLEST_SHARD_BYTES ? cramped : hopeless);
  };

  const read = async (task: Task): Promise<void> => {
    const { part, shown, shards, index } = task;
    const narrow = shards[index] as Shard;
    const [shard = narrow] = narrow === NO_LINES ? [] : await widenShards(shown, [narrow], byteBudget).catch(() => []);
    const update = (answer: Answer): void => {
      const { judgement, output, blockers, sessions } = answer;
      const newlyRejects = judgement.verdict === "request-changes" && part.verdict !== "request-changes";
      const { model = part.model, id: sessionId = null } = sessions.at(-1) ?? {};
      task.answer = answer;
      Object.assign(part, judgement, { model, sessionId, shown: answer.shown, failure: output?.failure?.cause });
      const rejects = judgement.verdict === "request-changes";
      part.blockers = rejects ? blockers : undefined;
      part.byScore = answer.byScore;
      if (newlyRejects) record();
    };
    const question: Question = {
      ...questionOf(review, attempt, task, trackedFindings, shard),
      slot,
      candidate,
      trackedFindings,
      identifier,
      hasFallback,
      owes: "verdict",
      name: `${options.number}-${part.stage}-${index + 1}`,
      session: { stage: part.stage, shard: part.shard, pairing: attempt.id },
    };
    task.listed = question.listed;
    const { rulings, output } = await ask(review, question, update);
    // Only a session that gave a verdict has ended anything.
    const isFinished = part.verdict !== null && part.rationale !== null;
    eventLog.add(
      rulingEvents(
        review,
        slot,
        rulings.filter(({ ruling }) => isFinished || ruling === "stands"),
        null,
      ),
    );
    // A fallback starts over, so more shards would only delay it.
    const ending = hasFallback ? [...HOPELESS, ...UNREACHABLE] : HOPELESS;
    if (part.missing && ending.includes(part.missing.cause)) hopeless ??= output?.failure;
  };

  // Recording takes time for each shard that there is. A rejection does not wait for this.
  const recordEvery = Math.ceil(owed.length / MAX_PROGRESS_RECORDS);
  let finished = 0;
  // Sessions side by side could each spend the whole of what is left.
  await pLimit(settings.maxCostUsd === undefined ? SESSIONS_AT_ONCE : 1).map(owed, async (task) => {
    const blocked = obstacle();
    if (blocked) Object.assign(task.part, noVerdict(blocked));
    else await read(task);
    if (!blocked && owed.length > 1 && ++finished % recordEvery === 0) record();
    context.observe({ type: "part", slot });
  });
}
