import { answeredRejections, isAnswered } from "../gate/rejection.ts";
import {
  type ApprovalRequirements,
  flawInApproval,
  levelReached,
  type ReviewState,
  verdictFor,
} from "../gate/state.ts";
import { lineUp } from "../model/plan.ts";
import { forBoth, reaches, type Slot } from "../model/policy.ts";
import { sameContent } from "../model/subject.ts";
import type { ReviewerResult } from "../model/verdict.ts";
import { type Attempt, planAttempt, type Start } from "../review/attempt.ts";
import { canRevise } from "../review/examine.ts";
import { owedRulings } from "../review/reconsider.ts";
import type { Review } from "../review/session.ts";

/** What is left to do in a slot: nothing, some rulings, a new verdict, or a reading of the change. */
export type SlotWork = { slot: Slot } & (
  | { kind: "none" | "rule" | "verdict" }
  | { kind: "read"; attempt: Attempt; start: Start }
);

/** The verdicts on this content that need not be asked for again. Two approvals that are too close are none. */
export function keptVerdicts(state: ReviewState, requirements: ApprovalRequirements): ReviewerResult[] {
  const own = forBoth((slot) => verdictFor(state, slot, requirements)?.result);
  // A peer whose job was given another pool has its verdict under another key.
  const here = state.verdicts.filter(({ on }) => sameContent(on, state.on)).map(({ result }) => result);
  const [a, b] = forBoth((slot) => own.find((one) => one?.slot === slot) ?? here.findLast((one) => one.slot === slot));
  const isTooClose = a?.verdict && b?.verdict && !reaches(levelReached([a, b]), requirements.terms.independence);
  // An approval that only lacks a ruling is kept, and the ruling asked for.
  return own.filter(
    (one): one is ReviewerResult =>
      one?.verdict === "request-changes" || (one !== undefined && !isTooClose && !flawInApproval(one, requirements)),
  );
}

export function assign(review: Review, slots: readonly Slot[]): Promise<SlotWork[]> {
  const { eventLog, plan, requirements } = review;
  const state = eventLog.state();
  const kept = keptVerdicts(state, requirements);
  const workOf = async (slot: Slot): Promise<SlotWork> => {
    const event = verdictFor(state, slot, requirements);
    const read = async (start: Start): Promise<SlotWork> => {
      const attempt = await planAttempt(review, slot, lineUp(plan, slot)[0], start.resumed);
      return { slot, kind: "read", attempt, start };
    };
    if (!event || !kept.includes(event.result)) {
      // Another job's failure to start may be newer than the attempt that got some way.
      const resumed = state.verdicts.findLast(
        ({ result }) =>
          result.slot === slot && result.key === plan.key && result.verdict === null && result.agent !== null,
      );
      return read({ resumed: resumed?.result, replaces: [] });
    }
    if (owedRulings(state, event).length > 0) return { slot, kind: "rule" };
    if (!isAnswered(event, state)) return { slot, kind: "none" };
    return canRevise(review, event) ? { slot, kind: "verdict" } : read({ replaces: answeredRejections(state, slot) });
  };
  return Promise.all(slots.map(workOf));
}
