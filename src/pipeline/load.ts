import type { Binding } from "../config/binding/types.ts";
import { type Rules, readRules } from "../config/rules.ts";
import type { Settings } from "../config/settings.ts";
import type { ConfigSource } from "../config/source.ts";
import type { Change } from "../diff/change.ts";
import { isRunTogether } from "../diff/globs.ts";
import { loadChange } from "../diff/load.ts";
import { contentOf } from "../diff/since.ts";
import { checkPlatform } from "../engines/install/releases.ts";
import { recheck } from "../findings/recheck.ts";
import { overflowIn, overrideOf } from "../gate/gate.ts";
import { rationaleBlockers } from "../gate/rejection.ts";
import type { ApprovalRequirements } from "../gate/state.ts";
import { MAX_COMMITS } from "../git/types.ts";
import { soleAgent } from "../model/agents.ts";
import { ofKind } from "../model/event.ts";
import { type AppliedPolicy, type Builder, configOf, type Plan } from "../model/plan.ts";
import { Problem } from "../model/problem.ts";
import { type Revision, subjectSchema } from "../model/subject.ts";
import { digest, firstFew, plural } from "../model/text.ts";
import { identifyBuilder, isDetected } from "../selection/builder.ts";
import { addEvidence } from "../storage/schema2.ts";
import { applyCommand } from "./commands.ts";
import { bindingFor, type ChangePolicy, instructionsAsGuidelines, policyFor } from "./configure.ts";
import type { RunEventLog } from "./event-log.ts";
import { givenPlan, givenSkip, plannedPolicy, underPlan } from "./given-plan.ts";
import { skippedAuthor } from "./open.ts";
import type { Run } from "./ports.ts";
import { displayOf, type Opened, type OpenedPull, type Scope, type Stop } from "./step.ts";
import { takeOverBlockers } from "./take-over.ts";

/** All that is known of a review before reviewers are chosen. */
export interface Loaded {
  scope: Scope;
  pull: OpenedPull;
  /** With the policy file applied, and as the plan that was handed in has them, if one was. */
  settings: Settings;
  policy: AppliedPolicy;
  /** The plan that an earlier job has made. */
  givenPlan: Plan | undefined;
  change: Change;
  binding: Binding;
  rules: Rules;
  builder: Builder;
  /** What a verdict is bound to. Time and cost limits are left out, so that raising one keeps the verdicts. */
  bound: Pick<Plan, "key" | "basis" | "content" | "subject" | "steeringSha">;
  /** As far as they are known without a plan, which may yet rule the builder's vendor out. */
  requirements: ApprovalRequirements;
  /** Why no model may be asked in this run. */
  waitReason: Problem | undefined;
  notes: string[];
}

type LoadNeeds = Pick<Run, "settings" | "trigger" | "source" | "store" | "context">;

/** Applies the run's command. Unless that or the record settles it, reads the change and holds the record to it. */
export async function load(opened: Opened, needs: LoadNeeds): Promise<Loaded | Stop> {
  const { scope, pull, job } = opened;
  const { settings, store, context } = needs;
  const { eventLog } = pull;
  applyCommand(pull, settings, job.freshens, context);
  if (overrideOf(eventLog.state())) return { scope, stopped: "overridden" };
  if (settings.fault) throw settings.fault;
  checkPlatform();
  const why = skippedAuthor(settings, pull) ?? givenSkip(settings, eventLog.state().on);
  if (why !== undefined) return { scope, stopped: "skipped", why };
  if (eventLog.damaged !== undefined || overflowIn(eventLog.state())) return { scope, stopped: "unreadable record" };

  const config = await openConfig(pull, needs);
  const policy = await policyFor(config, settings, plannedPolicy(settings, config.subject)?.rules);
  const skippedByFile = skippedAuthor(policy.settings, pull);
  if (skippedByFile !== undefined) return { scope, stopped: "skipped", why: skippedByFile };

  const loaded = await readChange(opened, config, policy, needs);
  const isFirstRun = !ofKind(eventLog.state().events, "verdict").some(({ result }) => result.verdict !== null);
  if (isFirstRun && store.otherPulls && hasSomethingToRead(loaded.change))
    eventLog.addNew(await takeOverBlockers(await store.otherPulls(), loaded.change, eventLog.state(), context.now()));
  await holdRecordToChange(loaded);
  return loaded;
}

/** Reads the change for a question about it. That takes nothing over and rechecks nothing, whatever the record says. */
export async function loadForQuestion(opened: Opened, needs: LoadNeeds): Promise<Loaded> {
  if (needs.settings.fault) throw needs.settings.fault;
  checkPlatform();
  const config = await openConfig(opened.pull, needs);
  return readChange(opened, config, await policyFor(config, needs.settings, undefined), needs);
}

/** Fetches the commits, among them the one whose files steer the review. */
async function openConfig(pull: OpenedPull, { source, trigger, settings }: LoadNeeds): Promise<ConfigSource> {
  const subject = subjectSchema.parse(pull.eventLog.state().on);
  const steeringSha = plannedPolicy(settings, subject)?.steeringSha ?? pull.steeringSha;
  const repository = await source.repository();
  await repository.fetch([subject.headSha, subject.baseSha, steeringSha]);
  return { repository, subject, steeringSha, config: trigger.config };
}

/** Reads the change, and the base branch's binding, rubrics and guidelines. */
async function readChange(
  { scope, pull, job }: Opened,
  config: ConfigSource,
  policy: ChangePolicy,
  { context }: LoadNeeds,
): Promise<Loaded> {
  const { request, comparison, eventLog } = pull;
  const { repository, subject, steeringSha } = config;
  const given = givenPlan(policy.settings, subject, job.seats);
  const settings = underPlan(policy.settings, given);
  const { terms, maxFiles, maxLines } = settings;

  const content = eventLog.state().on.content ?? (await contentOf(repository, subject));
  eventLog.setContent(content);
  const waitReason = reasonToWait(settings, pull);
  const isUnread = !eventLog.state().verdicts.some(({ on }) => on.content === content);
  const willRead = job.seats.length > 0 && !job.imports && !waitReason && isUnread;
  const reading = bindingFor(config, policy, { env: context.env, fork: request.fork }).then((read) => {
    const agent = soleAgent(read.binding.pool);
    if (willRead && agent) context.sessions.prefetch(agent);
    return read;
  });
  const loading = loadChange(repository, { ...subject, steeringSha, exclude: terms.exclude, maxFiles, maxLines });
  // Of several failures, the one in the binding is the one to report.
  await Promise.allSettled([reading, loading]);
  const { binding, notes } = await reading;
  const change = await loading;
  const included = change.files.filter(({ role }) => role !== "excluded");
  const rules = await readRules(
    config,
    terms,
    included.map(({ path }) => path),
    instructionsAsGuidelines(settings, policy),
  );

  const builder = identifyBuilder({
    input: settings.builder,
    session: settings.builderSession,
    author: request.author,
    branch: request.branch,
    commits: comparison.commits,
  });
  // The base branch's name is no part of these, so a stacked pull request that is retargeted keeps its verdicts.
  const basis = digest([terms, rules.digest, binding.pool, settings.builder]).slice(0, 16);
  const roles = change.files.flatMap(({ path, role }) => (role === "review" ? [] : [[path, role]]));
  const key = digest([basis, content, roles]);
  return {
    scope: { ...scope, change, display: displayOf(settings), requirements: { ...scope.requirements, terms } },
    pull,
    settings,
    policy: policy.applied,
    givenPlan: given,
    change,
    binding,
    rules,
    builder,
    bound: { key, basis, content, subject, steeringSha },
    requirements: { terms, key: given?.key ?? key, builders: [builder], builderVendorOnly: true },
    waitReason,
    notes: [...request.notes, ...policy.notes, ...notes, ...rules.notes, ...doubts(settings, pull, change)],
  };
}

/** Opens again each finding whose ruling rests on code that is gone, and gives every rejection something to answer. */
export async function holdRecordToChange(loaded: Loaded): Promise<void> {
  const { change, settings, bound, pull, requirements } = loaded;
  const { eventLog } = pull;
  const limits = {
    steeringSha: bound.steeringSha,
    exclude: settings.terms.exclude,
    maxFiles: Infinity,
    maxLines: Infinity,
  };
  const changeAt = ({ baseSha, headSha }: Revision): Promise<Change> =>
    loadChange(change.repository, { ...limits, baseSha, headSha });
  eventLog.addNew(await addEvidence(eventLog.state(), change, changeAt));
  await recheckRulings(eventLog, change, loaded.givenPlan ?? bound);
  eventLog.addNew(rationaleBlockers(eventLog.state(), requirements, eventLog.stamp()));
}

export async function recheckRulings(eventLog: RunEventLog, change: Change, plan: Pick<Plan, "basis">): Promise<void> {
  const { events, trackedFindings } = eventLog.state();
  const stamp = eventLog.stamp();
  eventLog.addNew(await recheck({ change, events, trackedFindings, stamp, config: configOf(plan) }));
}

function hasSomethingToRead({ files }: Change): boolean {
  return files.some(({ role }) => role !== "excluded");
}

export async function skipIfNothingToRead(loaded: Loaded): Promise<Loaded | Stop> {
  const { scope, change, pull, policy } = loaded;
  if (hasSomethingToRead(change)) return loaded;
  const paths = change.files.map(({ path }) => path);
  const isFromFile = policy.settings.some(({ name, from }) => name === "exclude" && from.startsWith(`${policy.path}:`));
  const exclude = isFromFile ? `exclude key of ${policy.path}` : "exclude input";
  const reason =
    paths.length === 0
      ? "The diff is empty, so there is nothing to review."
      : `The ${exclude} covers the whole change (${plural(paths.length, "file")}): ${firstFew(paths)}.`;
  return { scope, stopped: "skipped", why: [reason, ...pull.request.notes].join(" ") };
}

function reasonToWait(
  { drafts, waitForLabel }: Settings,
  { number, request, command }: OpenedPull,
): Problem | undefined {
  if (command?.permission === "none") {
    const why = "This commit has no review yet, and only a writer can start one, with /countersign review.";
    return new Problem("no-result", why);
  }
  if (drafts === "wait" && request.draft && !command)
    return new Problem("draft", "This pull request is a draft, so its review waits until it is marked ready.");
  const hasLabel = request.labels?.some((label) => label.toLowerCase() === waitForLabel?.toLowerCase());
  if (waitForLabel !== undefined && number !== null && !hasLabel)
    return new Problem("no-label", `The review waits until this pull request has the label "${waitForLabel}".`);
  return undefined;
}

/** Settings that may not do what their user meant. */
function doubts({ skipAuthors, builder, terms }: Settings, pull: OpenedPull, { files }: Change): string[] {
  const { author } = pull.request;
  const paths = files.map(({ path }) => path);
  const notes: string[] = [];
  if (skipAuthors.includes(author.toLowerCase()))
    notes.push(`${author} is in skip-authors, but not every commit is verifiably theirs, so the change is reviewed.`);
  if (pull.comparison.commits.length >= MAX_COMMITS && isDetected(builder))
    notes.push(
      `The builder was looked for in the newest ${plural(MAX_COMMITS, "commit")} only. If an agent wrote an earlier one, name it in builder.`,
    );
  for (const glob of terms.exclude.filter((one) => isRunTogether(one, paths)))
    notes.push(
      `The exclude input reads "${glob}" as one glob, which matches nothing. Put commas or line breaks between globs.`,
    );
  return notes;
}
