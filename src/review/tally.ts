import type { Change, Coverage } from "../diff/change.ts";
import { coverage } from "../diff/shards.ts";
import { indexBy } from "../findings/life.ts";
import { fuse } from "../findings/merge.ts";
import { reviewerName, vendorOf } from "../model/agents.ts";
import { missing } from "../model/problem.ts";
import { type AttemptRecord, absentResult, combine, type ReviewerResult, totalCost } from "../model/verdict.ts";
import type { Attempt, Start, Task } from "./attempt.ts";
import type { Review } from "./session.ts";

/** A slot's result. One attempt gives the verdict; the findings and cost of all of them count. */
export function tally(
  review: Review,
  attempts: readonly [Attempt, ...Attempt[]],
  { resumed, replaces }: Start,
): ReviewerResult {
  const { plan, context } = review;
  const attempt = attempts.reduce((best, next) => (promise(next) > promise(best) ? next : best));
  const { slot, candidate, last } = attempt;
  const parts = attempt.tasks.map(({ part }) => ({ ...part }));
  const judgement = combine(parts);
  const model = parts.find((part) => part.shown)?.model ?? candidate.model;
  const others = attempts.filter((other) => other !== attempt).map(asAttemptRecord);
  const alsoTried = others.map((other) => `; also tried ${other.model}: ${other.missing?.reason}`).join("");
  const pairings = [...(resumed?.pairings ?? []), ...attempts.map(asAttemptRecord)];
  const answers = attempts.flatMap(({ tasks }) => tasks.flatMap(({ answer }) => answer ?? []));
  const reports = indexBy(
    answers.flatMap(({ findings }) => findings),
    ({ id = "" }) => [id],
  );
  return {
    ...absentResult(slot, missing("no-result", ""), context.attempt),
    ...judgement,
    missing: judgement.missing && { ...judgement.missing, reason: judgement.missing.reason + alsoTried },
    id: attempts[0].id,
    agent: candidate.agent,
    model,
    vendor: vendorOf(model, candidate.vendor),
    baseSha: plan.subject.baseSha,
    headSha: plan.subject.headSha,
    costUsd: totalCost(pairings.map((pairing) => pairing.costUsd)),
    durationMs: context.now() - attempts[0].at,
    requested: reviewerName(candidate),
    confined: candidate.confined,
    key: plan.key,
    round: plan.rounds?.[slot] ?? 0,
    since: last?.on.headSha ?? null,
    replaces,
    coverage: coverageOf(review.background.change, attempt.tasks),
    parts,
    pairings,
    sessions: [...(resumed?.sessions ?? []), ...answers.flatMap(({ sessions }) => sessions)],
    findings: [...reports.values()].map(fuse),
  };
}

/** A follow-up's coverage is the earlier one, which was whole, less the files of its own that were not shown. */
function coverageOf(change: Change, tasks: readonly Task[]): Coverage {
  const each = [...new Set(tasks.map(({ shown }) => shown))].map((shown): Coverage => {
    const own = tasks.filter((task) => task.shown === shown);
    const unseen = new Set(own.flatMap(({ part, index }) => (part.shown ? [] : index)));
    const reached = coverage(shown, own[0]?.shards.filter((_, index) => !unseen.has(index)) ?? []);
    if (shown === change) return reached;
    const { total } = coverage(change, []);
    return { total, shown: total - Math.min(total, reached.total - reached.shown), unshown: reached.unshown };
  });
  return each.reduce((least, other) => (other.shown < least.shown ? other : least));
}

/** An attempt with a verdict is best; else the one that a re-run is likeliest to finish. */
function promise({ tasks }: Attempt): number {
  const { verdict, missing } = combine(tasks.map(({ part }) => part));
  if (verdict) return 4;
  return (missing?.transient ? 2 : 0) + tasks.filter(({ part }) => part.verdict).length / tasks.length;
}

function asAttemptRecord({ id, at, candidate: { agent, model, vendor }, tasks }: Attempt): AttemptRecord {
  const answers = tasks.flatMap(({ answer }) => answer ?? []);
  const costUsd = totalCost(answers.flatMap(({ sessions }) => sessions.map((session) => session.costUsd)));
  const findings = answers.reduce((sum, answer) => sum + answer.findings.length, 0);
  return { id, at, agent, model, vendor, findings, costUsd, missing: combine(tasks.map(({ part }) => part)).missing };
}
