import type { Settings } from "../config/settings.ts";
import { blobsOf, changedPaths } from "../diff/patch.ts";
import { contentOf } from "../diff/since.ts";
import { isLive } from "../findings/life.ts";
import { overrideOf } from "../gate/gate.ts";
import type { Repository } from "../git/types.ts";
import { soleAgent } from "../model/agents.ts";
import { contentKey } from "../model/subject.ts";
import { digest } from "../model/text.ts";
import { inlineText } from "../report/text.ts";
import { redactStored } from "../review/redact.ts";
import { costEvents } from "../storage/answer-cost.ts";
import { restoreBlockers } from "../storage/restore.ts";
import { answerAtOnce, getsAnswer, objectionTo } from "./commands.ts";
import { RunEventLog } from "./event-log.ts";
import { plannedHead } from "./given-plan.ts";
import type { ChangeSource, PullRequest, Run, RunResult, Trigger } from "./ports.ts";
import { judgeRight } from "./rights.ts";
import { bareScope, type Job, type Opened, type OpenedPull, type Stop, stopFor, toProblem } from "./step.ts";

// How every run begins: it decides whether there is anything to do, and reads the pull request and its record.

type Idle = Extract<RunResult, { kind: "idle" }>;

/** Nothing is posted or paid before this has said that there is work. It throws when it cannot tell the commit. */
export function openPull(run: Run, job: Job): Promise<Opened | Stop | Idle> {
  return run.trigger.command ? openForCommand(run, job) : openForEvent(run, job);
}

async function openForEvent(run: Run, job: Job): Promise<Opened | Stop | Idle> {
  const { source, publisher, trigger, settings } = run;
  const reading = source.pullRequest();
  if (trigger.seen) inBackground(fetchAhead(source, trigger.seen));
  // When the event names the commit, a failure to read the rest can still be published on it.
  const request = await (trigger.seen ? reading.catch(() => undefined) : reading);
  if (request?.open === false && !(await hasResultsToFinish(run, job))) return { kind: "idle", why: closed(run) };

  const headSha = trigger.seen?.headSha ?? plannedHead(settings, source.number) ?? (await reading).headSha;
  const begun = publisher?.begin(headSha) ?? Promise.resolve();
  try {
    return await readPull(run, job, await reading, headSha, begun);
  } catch (error) {
    return stopFor(error, bareScope(settings, source.number ? `pr-${source.number}` : "none", headSha));
  }
}

/** More than a usual change has. The files of a larger one wait until it is known not to be refused. */
const MAX_FILES_AHEAD = 300;

/** Fetches what the event names while GitHub is asked. As a rule, the event's base is the merge base or near it. */
async function fetchAhead(source: ChangeSource, { baseSha, headSha }: NonNullable<Trigger["seen"]>): Promise<void> {
  const repository = await source.repository();
  await repository.fetch([headSha, baseSha]);
  const files = await changedPaths(repository, baseSha, headSha);
  if (files.length <= MAX_FILES_AHEAD) await repository.fetchBlobs(blobsOf(files));
}

async function openForCommand(run: Run, job: Job): Promise<Opened | Idle> {
  const { source, publisher, trigger, settings, context } = run;
  const command = trigger.command as NonNullable<typeof trigger.command>;
  const request = await source.pullRequest();
  if (!getsAnswer(command, request))
    return { kind: "idle", why: `${command.by} has no write permission, so the command is ignored.` };
  const refuse = async (why: string): Promise<Idle> => {
    await publisher?.answer(why);
    return { kind: "idle", why };
  };
  await publisher?.acknowledge();
  const answer = request.open ? answerAtOnce(command, settings) : closed(run);
  if (answer !== undefined) return refuse(answer);

  const planned = command.command.name === "override" ? undefined : plannedHead(settings, source.number);
  const headSha = planned ?? request.headSha;
  let opened: Opened;
  try {
    opened = await judgeRight(await readPull(run, job, request, headSha, Promise.resolve()), run);
  } catch (error) {
    return refuse(`Nothing was done. ${inlineText(toProblem(error, context).message, 1_000)}`);
  }
  const objection = objectionTo(opened.pull.command ?? command, opened.pull, context.attempt > 1);
  if (objection !== undefined) return refuse(objection);
  // Without a check of its own, a run stores no event.
  if (command.command.name !== "ask") await publisher?.begin(headSha);
  return opened;
}

function closed({ source }: Pick<Run, "source">): string {
  return `Pull request #${source.number} is closed, so there is nothing to review.`;
}

/** The later jobs of a matrix still report what its reviewers found before the pull request was merged or closed. */
async function hasResultsToFinish({ store }: Pick<Run, "store">, job: Job): Promise<boolean> {
  if (!job.imports) return false;
  const results = await store.jobResults().catch(() => []);
  return results.length > 0;
}

/** Reads the pull request's diff and its record. `begun` resolves once other runs can see this one. */
async function readPull(
  { source, store, trigger, settings, context }: Run,
  job: Job,
  request: PullRequest,
  headSha: string,
  begun: Promise<void>,
): Promise<Opened> {
  const { number } = source;
  // What other runs write is read only once they can see this one. The rest need not wait.
  const conversation = begun.then(() => source.conversation());
  const reading = inBackground(begun.then(() => store.read(headSha)));
  const opening = inBackground(source.repository());
  const comparison = await source.compare(request.baseRef, headSha);
  const subject = { pull: number, baseRef: request.baseRef, baseSha: comparison.mergeBaseSha, headSha };
  // The event's base commit is the one that a re-run does not move.
  const seen = job.followsEvent && trigger.seen?.baseRef === request.baseRef ? trigger.seen : undefined;
  const steeringSha = seen?.baseSha ?? comparison.baseTipSha;
  const fetching = inBackground(
    opening.then(async (repository) => {
      await repository.fetch([headSha, subject.baseSha, steeringSha]);
      return contentOf(repository, subject);
    }),
  );

  const stored = await reading;
  const events = stored.events.map((event) => redactStored(event, context.redact));
  const text = digest([request.title, request.description.replaceAll("\r\n", "\n").trim()]).slice(0, 12);
  const eventLog = new RunEventLog(store, { ...stored, events }, { ...subject, content: null, text }, context.now);
  const { command } = trigger;
  const startOver = `To start the review fresh, ${wayToStartOver(settings, number)}.`;
  const pull = { number, request, comparison, eventLog, conversation, command, steeringSha, startOver };
  if (job.seats.length > 0 && !job.imports && !request.draft && !events.some(({ kind }) => kind === "verdict")) {
    const agent = soleAgent(settings.reviewers ?? []);
    if (agent) context.sessions.prefetch(agent);
  }

  // An override and a skipped author need no repository, so a failure is left to the step that does.
  const isSettled = overrideOf(eventLog.state()) !== null || skippedAuthor(settings, pull) !== undefined;
  const content = eventLog.state().on.content ?? (isSettled ? null : await fetching.catch(() => null));
  if (content !== null) eventLog.setContent(content);
  eventLog.take(restoreBlockers(stored.copies ?? [], eventLog.state(), context.now()));
  eventLog.take(costEvents(stored.answerCosts ?? [], eventLog.state(), context.now()));
  if (content !== null && !isSettled) await fillInContents(eventLog, opening);

  const cycleId = number === null ? request.branch : `pr-${number}`;
  return { scope: { ...bareScope(settings, cycleId, headSha), pull }, pull, job };
}

/** Its failure is reported where it is awaited, if it ever is. */
function inBackground<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}

function wayToStartOver({ commands }: Settings, number: number | null): string {
  if (number === null) return "run it once with --fresh, or from a program with fresh: true";
  if (commands) return 'a maintainer can comment "/countersign review fresh"';
  return "a maintainer can set fresh: true in the workflow for one run";
}

export function skippedAuthor({ skipAuthors }: Settings, { request, comparison }: OpenedPull): string | undefined {
  const { author } = request;
  if (!skipAuthors.includes(author.toLowerCase()) || comparison.soleAuthor !== author) return undefined;
  return `${author} is in skip-authors, and every commit is verifiably theirs.`;
}

const MAX_FILLED_DIFFS = 5;

/**
 * Some events name only their commits: an override that needed no fetch, a blocker that only its thread tells of. They
 * count for another commit once their content is known.
 */
async function fillInContents(eventLog: RunEventLog, opening: Promise<Repository>): Promise<void> {
  const { events, trackedFindings } = eventLog.state();
  const last = events.findLast(({ kind }) => kind === "verdict" || kind === "override");
  const restored = trackedFindings.filter(isLive).flatMap(({ reports }) => reports.filter((one) => one.restored));
  const unknown = [...(last ? [last] : []), ...restored.toReversed()].filter(({ on }) => on.content === null);
  const oneForEachDiff = new Map(unknown.map((event) => [contentKey(event.on), event]));
  for (const event of [...oneForEachDiff.values()].slice(0, MAX_FILLED_DIFFS)) {
    try {
      const content = await contentOf(await opening, event.on);
      eventLog.take([{ ...event, on: { ...event.on, content } }]);
    } catch {
      // After a force-push its commit may be gone. A blocker still needs its ruling.
    }
  }
}
