import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  policyFrom,
  touchesRules
} from "./chunk-D5IMDP4N.js";
import {
  ADMINS,
  changedPaths
} from "./chunk-OL6PFEFY.js";
import {
  invalid
} from "./chunk-PGO3VOPQ.js";
import {
  code,
  flawIn,
  levelReached,
  reviewStateOn,
  verdictFor
} from "./chunk-M5LE6JHN.js";
import {
  MAX_DISPUTES,
  absentResult,
  appliedRulesOf,
  examinedDisputes,
  findingsNamed,
  isBlocker,
  isLive,
  isLiveBlocker,
  lineUp,
  noVerdict,
  ofKind,
  passes,
  planSchema,
  problemSchema,
  rejects,
  reviewerName,
  sameContent,
  sameSubject,
  setAsideIn,
  shortSha,
  trackFindings
} from "./chunk-TIO3BX47.js";
import {
  parseJson
} from "./chunk-S4BGRWPM.js";
import {
  Problem,
  isTransient,
  missing
} from "./chunk-CVFOXYTB.js";
import {
  clip,
  digest,
  firstFew
} from "./chunk-WPYT5YEP.js";
import {
  SLOTS,
  asInputs,
  differing,
  forBoth,
  reaches
} from "./chunk-KMNFVOTQ.js";
import {
  array,
  literal,
  object,
  string,
  tuple,
  union
} from "./chunk-HXERDO4Y.js";

// src/gate/gate.ts
function gate(events, policy) {
  let state = policy.on && reviewStateOn(events, policy.on), pair = state && reviewersOf(state, policy), override = state && overrideOf(state), unreadable = recordProblem(state, policy), firstRowThatFits = () => {
    let { group, skip, problem, key } = policy, shown = pair?.results.some(({ verdict }) => verdict !== null) ? pair : void 0, reviewed = { reviewers: shown?.results ?? [], independence: shown?.independence ?? null }, fault = problem ?? unreadable;
    if (group) return mergeGroup(events, group);
    if (override) return { outcome: "overridden", override, ...reviewed };
    if (skip !== void 0 && !fault) return { outcome: "skipped", skipped: skip };
    if (pair?.results.some(({ verdict }) => verdict === "request-changes"))
      return { outcome: "rejected", ...reviewed, problems: fault ? [fault] : pair.results.flatMap(missingAsProblem) };
    if (fault || !pair) return refusal(fault ?? { code: "internal", message: "The change is not known." });
    let both = { reviewers: pair.results, independence: pair.independence };
    return key !== null && pair.results.every(({ verdict }) => verdict === "approve") ? { outcome: "accepted", ...both } : { outcome: pair.results.every((result) => result.missing?.transient ?? !0) ? "retry" : "failed", ...both, problems: pair.results.flatMap(missingAsProblem) };
  }, vetoed = (row, veto) => veto && passes(row.outcome) ? { ...row, ...refusal(veto) } : row, own = vetoed(firstRowThatFits(), policy.rereadError ?? movedBase(policy)), shared = passes(own.outcome) ? vetoed(own, sharedCommit(events, policy)) : own;
  return { ...{ problems: [], skipped: null, override: null, reviewers: [], independence: null }, ...shared, own: own.outcome, state };
}
function refusal(problem) {
  return { outcome: isTransient(problem.code) || problem.code === "draft" ? "retry" : "failed", problems: [problem] };
}
function reviewersOf(state, policy) {
  let last = state.verdicts.findLast((event) => sameContent(event.on, state.on)), requirements = { ...policy, key: policy.key ?? last?.result.key ?? null }, results = forBoth((slot) => {
    let result = resultFor(state, slot, requirements) ?? absentResult(slot, unasked(policy.problem)), isBlocked = state.trackedFindings.some(
      (tracked) => tracked.slot === slot && isLiveBlocker(tracked) && tracked.reviewedOnHead
    ), evidence = { ...result, findings: [] };
    if (isBlocked || rejects(evidence, requirements.terms))
      return { ...result, verdict: "request-changes", missing: null };
    let flaw = flawIn(evidence, state, requirements);
    return flaw ? withoutApproval(result, flaw) : result;
  }), independence = levelReached(results);
  if (results.some(({ verdict }) => verdict === null) || reaches(independence, requirements.terms.independence))
    return { results, independence };
  let why = closeness(results, independence, requirements.terms), vet = (one) => one.verdict === "approve" ? withoutApproval(one, why) : one;
  return { results: [vet(results[0]), vet(results[1])], independence };
}
function resultFor(state, slot, requirements) {
  let event = verdictFor(state, slot, requirements);
  if (!event) return;
  let { baseSha, headSha } = state.on, findings = state.trackedFindings.filter((tracked) => tracked.slot === slot && isLive(tracked)).map(
    ({ finding, id, source }) => ({
      ...finding,
      id,
      ...source !== event.uid && { earlier: !0 }
    })
  ), carriedFrom = event.on.headSha === headSha ? event.result.carriedFrom : event.on.headSha;
  return { ...event.result, baseSha, headSha, carriedFrom, findings };
}
function unasked(problem) {
  return missing("no-result", problem ? "it was not asked" : "it left no result");
}
function withoutApproval(result, why) {
  return { ...result, ...noVerdict(why), parts: why.cause === "not-independent" ? [] : result.parts };
}
function closeness([a, b], level, { independence }) {
  let shared = { vendor: "", model: `vendor (${a.vendor})`, session: `model (${a.model}, ${b.model})` }, what = level === null ? "session" : shared[level];
  return missing("not-independent", `both reviewers ran on one ${what}, which is below independence: ${independence}`);
}
function missingAsProblem({ slot, model, missing: missing2 }) {
  if (!missing2) return [];
  let message = `Reviewer ${slot}${model ? ` (${model})` : ""} gave no verdict: ${missing2.reason.replace(/\.$/, "")}.`;
  return [{ code: missing2.cause, message }];
}
function overrideOf({ events, on }) {
  let event = ofKind(events, "override").findLast((one) => sameContent(one.on, on) && one.on.baseRef === on.baseRef);
  if (!event) return null;
  let { by, reason, at } = event;
  return { by, reason, at, ...event.on.headSha !== on.headSha && { carriedFrom: event.on.headSha } };
}
function recordProblem(state, policy) {
  let { damaged, startOver = "Start over with fresh." } = policy, problem = damaged ?? (state ? overflowIn(state) : void 0);
  return problem && { ...problem, message: `${problem.message} ${startOver}` };
}
function overflowIn({ events }) {
  let setAside = setAsideIn(events);
  return ofKind(events, "overflow").some(({ uid }) => !setAside.has(uid)) ? { code: "record", message: "This pull request has had more blockers and rejections than its record can hold." } : void 0;
}
function movedBase({ on, base }) {
  return !on || !base || base.baseRef === on.baseRef && (base.baseSha ?? on.baseSha) === on.baseSha ? void 0 : { code: "no-result", message: `${base.baseRef === on.baseRef ? `The merge base with ${on.baseRef} moved` : `The base branch changed from ${on.baseRef} to ${base.baseRef}`} during the review, so this result is for another diff.` };
}
function sharedCommit(events, { sharing = [] }) {
  let waiting = sharing.filter((pull) => !passOf(events, pull));
  if (waiting.length === 0) return;
  let names = firstFew(waiting.map(({ number }) => `#${number}`));
  return {
    code: "shared-commit",
    message: `This pull request passed, but its head commit is also the head of ${names}, which has not, and a check counts for both. Get ${names} through its review, close it, or push another commit to either.`
  };
}
function mergeGroup(events, { baseRef, pulls }) {
  let named = (list) => list.map((one) => `#${one.number} (${shortSha(one.headSha)})`).join(", "), failing = [], passedHeads = /* @__PURE__ */ new Set();
  for (let pull of pulls)
    (pull.baseRef === baseRef ? passOf(events, pull)?.on.baseSha !== pull.baseSha : pull.stackBaseRef !== baseRef || !layerHasPassed(events, pull, passedHeads)) ? failing.push(pull) : passedHeads.add(pull.headSha);
  if (pulls.length > 0 && failing.length === 0)
    return {
      outcome: "skipped",
      skipped: `Every pull request in this merge group has already passed: ${named(pulls)}.`
    };
  let cause = `In this merge group, ${named(failing)} has not passed on the diff that it now has against ${baseRef}.`, layers = failing.some(({ stackBaseRef }) => stackBaseRef !== void 0) ? " A layer of a stack must have passed on the very head of the layer below, which must have passed too." : "";
  return refusal({ code: "not-passed", message: `${cause}${layers} Re-run its last review, or push to it.` });
}
function layerHasPassed(events, layer, passedHeads) {
  let reviewedFrom = passOf(events, layer)?.on.baseSha;
  return reviewedFrom === void 0 ? !1 : reviewedFrom === layer.baseSha || reviewedFrom === layer.mergedBelowSha || passedHeads.has(reviewedFrom);
}
function passOf(events, { number, baseRef, headSha }) {
  let [last] = ofKind(events, "outcome").filter(({ on }) => on.pull === number && on.headSha === headSha).sort((a, b) => b.at - a.at || b.uid.localeCompare(a.uid));
  if (!(!last || last.on.baseRef !== baseRef || !passes(last.outcome)))
    return last.outcome !== "accepted" || gate(events, policyOf(last)).outcome === "accepted" ? last : void 0;
}
function policyOf({ on, key, keyOfB, terms, skipped }) {
  return { on, key, keyOfB, terms, builders: [], builderVendorOnly: !1, skip: skipped ?? void 0 };
}

// src/pipeline/given-plan.ts
var noPlanSchema = object({
  schema: literal(1),
  reviewers: tuple([]),
  problems: array(problemSchema),
  skip: object({ baseSha: string().nullable(), headSha: string().nullable(), why: string() }).optional()
});
function noPlan(result) {
  let skip = result?.skipped ? { baseSha: result.baseSha, headSha: result.headSha, why: result.skipped } : void 0;
  return { schema: 1, reviewers: [], problems: result?.problems ?? [], skip };
}
function matrixOf(plan) {
  return {
    slot: SLOTS,
    ...plan && { include: plan.reviewers.map(({ slot, agent, model }) => ({ slot, agent, model })) }
  };
}
function handedIn({ plan }) {
  return plan === void 0 ? void 0 : parseJson(plan, union([planSchema, noPlanSchema]));
}
function givenSkip(settings, { baseSha, headSha }) {
  let given = handedIn(settings), skip = given && "problems" in given ? given.skip : void 0;
  return skip?.baseSha === baseSha && skip.headSha === headSha ? skip.why : void 0;
}
function plannedHead(settings, pull) {
  let given = pull === null ? void 0 : handedIn(settings);
  return given && "problems" in given ? given.skip?.headSha ?? void 0 : given?.subject.pull === pull ? given?.subject.headSha : void 0;
}
function plannedFresh(settings, subject) {
  let given = handedIn(settings);
  return given && "subject" in given && sameSubject(given.subject, subject) ? given.fresh : void 0;
}
function plannedPolicy(settings, subject) {
  let given = handedIn(settings);
  if (!(!given || !("subject" in given) || !sameSubject(given.subject, subject)))
    return { steeringSha: given.steeringSha, rules: appliedRulesOf(given) };
}
function givenPlan(settings, subject, seats) {
  if (settings.plan === void 0) return;
  let plan = handedIn(settings);
  if (!plan)
    throw invalid(
      "Invalid input plan: it is not a plan. Pass on the whole plan output of mode: plan, or of countersign plan --json."
    );
  if ("problems" in plan) {
    let [problem] = plan.problems;
    throw problem ? new Problem(problem.code, problem.message, problem.lacksKey) : outdated("The plan needed no reviewers, but was made for another diff");
  }
  if (!sameSubject(plan.subject, subject))
    throw outdated(
      `The plan is for ${shortSha(plan.subject.headSha)} against ${plan.subject.baseRef}, which is not this diff`
    );
  requireSame(settings, { ...asInputs(settings.terms), ...askedFor(settings) }, plan);
  let unconfined = seats.flatMap((slot) => lineUp(plan, slot)).find(({ agent, confined }) => !confined || agent === "pi" && plan.shell === "unconfined");
  if (unconfined && !settings.allowUnconfined)
    throw invalid(
      `Invalid input plan: its reviewer ${reviewerName(unconfined)} is unconfined. Set allow-unconfined here too, to accept that it can reach this machine.`
    );
  return plan;
}
function outdated(what) {
  return new Problem("none-available", `${what}. Make a new one: in a workflow, use "Re-run all jobs".`);
}
function underPlan(settings, plan) {
  if (!plan) return settings;
  let own = (name, value, planned) => settings.chosen.includes(name) ? value : planned;
  return {
    ...settings,
    terms: plan.terms,
    inputs: { ...settings.inputs, instructions: plan.asked.instructions },
    builder: plan.asked.builder ?? settings.builder,
    maxFiles: own("max-files", settings.maxFiles, 1 / 0),
    maxLines: own("max-lines", settings.maxLines, 1 / 0),
    incremental: own("incremental", settings.incremental, plan.options?.incremental ?? settings.incremental),
    crossCheck: own("cross-check", settings.crossCheck, plan.options?.crossCheck ?? settings.crossCheck),
    language: settings.inputs.language ?? plan.options?.language
  };
}
function askedFor({ reviewers = [], builder, builderSession = "", inputs }) {
  let asked = {
    reviewers: reviewers.map(({ agent, model = null }) => reviewerName({ agent, model })).join(","),
    builder: builder.toLowerCase(),
    "builder-session": builderSession
  };
  return inputs.instructions && (asked.instructions = inputs.instructions), asked;
}
function requireSame({ chosen }, inputs, plan) {
  let planned = { ...asInputs(plan.terms), ...plan.asked }, shown = (value) => clip(String(value ?? ""), 300), faults = differing(inputs, planned).filter((name) => chosen.some((one) => one === name)).map(
    (name) => `Invalid input ${name}: it is "${shown(inputs[name])}" here, and the plan was made with "${shown(planned[name])}". Set it where the plan is made.`
  );
  if (faults.length > 0) throw invalid(faults.join(`
`));
}

// src/pipeline/commands.ts
var HELP = "| Comment | Does | Who |\n|---|---|---|\n| `/countersign dispute <id> <reason>` | Both reviewers examine a finding with your argument. It falls if both refute it. | A writer |\n| `/countersign dismiss <id> <reason>` | Accepts a finding for the life of this pull request | A writer other than the author, or an admin. The author may dismiss what is no blocker. |\n| `/countersign ask [id] <question>` | The finding's reviewer answers, or else reviewer a. It changes nothing. | A writer |\n| `/countersign review` | Reviews the head now, keeping the verdicts that it has | A writer |\n| `/countersign review fresh` | Starts over | After a rejection, a writer other than the author, or an admin |\n| `/countersign override <sha> <reason>` | Passes that version of the change | A writer other than the author, or an admin |\n\nThe `override` setting can narrow who may override, dismiss a blocker or start over. In a finding's thread, leave the id out. A plain reply there reaches the reviewer at its next session.", ASK_ANOTHER = "the author of a pull request needs admin permission for that. Ask another maintainer.";
function isAuthor({ by }, { author }) {
  return by.toLowerCase() === author.toLowerCase();
}
function getsAnswer(given, pull) {
  return given.permission !== "none" || isAuthor(given, pull);
}
function mayOverride(given, pull) {
  return given.denial !== void 0 ? !1 : given.permission === "admin" || given.permission === "write" && !isAuthor(given, pull);
}
function answerAtOnce({ command, permission }, { mode }) {
  if (command.name === "help") return HELP;
  if (command.name === "malformed") return command.why;
  if (permission === "none" && command.name !== "dismiss")
    return `\`/countersign ${command.name}\` needs write permission, so ask a maintainer. You can reply in a finding's thread, which its reviewer reads after your next push.`;
  if (command.name === "ask" && mode !== "all")
    return "`/countersign ask` does not work in a matrix, which this workflow is. Nothing was spent. If you think a finding is wrong, comment `/countersign dispute <id> <reason>`, and its reviewer explains its ruling.";
}
function objectionTo(given, pull, isRerun) {
  let { command } = given, { eventLog, request } = pull;
  if (!(isRerun && eventLog.state().events.some(({ uid }) => uid === given.uid)))
    switch (command.name) {
      case "review": {
        let isContested = eventLog.isContested() || overflowIn(eventLog.state());
        return command.fresh && !isRerun && isContested && !mayOverride(given, request) ? `A fresh review would set a rejection aside, and ${given.denial ?? ASK_ANOTHER}` : void 0;
      }
      case "override": {
        let why = objectionToOverride(command.sha, given, pull, isRerun);
        return why && `Not overridden: ${why}`;
      }
      case "dispute":
      case "dismiss": {
        let why = objectionToChallenge(command, given, pull, isRerun);
        return why && `Not ${command.name === "dispute" ? "disputed" : "dismissed"}: ${why}`;
      }
      case "ask": {
        let why = objectionToQuestion(command.id, pull, isRerun);
        return why && `Not answered: ${why}`;
      }
      default:
        return;
    }
}
function objectionToQuestion(id, { eventLog }, isRerun) {
  let { trackedFindings } = eventLog.state();
  if (isRerun) return "a re-run does not repeat a question. Comment again.";
  if (!(id === void 0 || findingsNamed(trackedFindings, id).length > 0))
    return `there is no finding ${code(id.slice(0, 40))}. ${openChoices(trackedFindings)}`;
}
function openChoices(trackedFindings) {
  let open = [...new Set(trackedFindings.filter(isLive).map(({ group }) => `\`${group}\``))];
  return open.length > 0 ? `The open findings are ${firstFew(open)}.` : "No finding is open.";
}
function objectionToOverride(sha, given, { request, eventLog }, isRerun) {
  let { on, events } = eventLog.state();
  if (!mayOverride(given, request)) return given.denial ?? ASK_ANOTHER;
  if (!on.headSha.startsWith(sha))
    return `\`${shortSha(sha)}\` is not the head of this pull request, which is now \`${shortSha(on.headSha)}\`. Read that commit, then name it.`;
  if (isRerun) return "a re-run does not repeat an override. Comment again if it still holds.";
  let outcomes = ofKind(events, "outcome").filter((one) => one.on.headSha === on.headSha), judged = outcomes.at(-1)?.on;
  if (judged && judged.baseRef !== on.baseRef)
    return `the base branch is now ${code(on.baseRef)}, and the last result is against ${code(judged.baseRef)}. Comment \`/countersign review\` first.`;
  if (sha !== on.headSha && !outcomes.some((one) => sameSubject(one.on, on)))
    return "this commit has no result yet, so give its full SHA.";
}
function objectionToChallenge({ name, id, reason }, given, { number, request, eventLog }, isRerun) {
  let { trackedFindings, events, on } = eventLog.state(), usage = (shown = "<id>") => `\`${number === null ? "" : "/"}countersign ${name} ${shown} <reason>\``, choices = openChoices(trackedFindings), named = findingsNamed(trackedFindings, id), live = named.filter(isLive), [first] = named;
  return isRerun ? "a re-run does not repeat a command. Comment again if it still holds." : id === void 0 ? `name the finding, as in ${usage()}, or comment in its thread. ${choices}` : first ? live.length === 0 ? `\`${first.group}\` is already ${first.status.replace("-", " ")}. ${choices}` : reason.trim() === "" ? `give your reason, as in ${usage(first.group)}.` : name === "dismiss" ? live.some(hasBeenBlocker) && !mayOverride(given, request) ? `\`${first.group}\` is a blocker, and ${given.denial ?? ASK_ANOTHER} If it is wrong, a writer can comment \`/countersign dispute ${first.group} <reason>\`.` : void 0 : examinedDisputes(events, idsOf(live), on).length >= MAX_DISPUTES ? `\`${first.group}\` has been disputed ${MAX_DISPUTES} times on this code. Change the code, or ask a maintainer to dismiss it.` : void 0 : `there is no finding ${code(id.slice(0, 40))}. ${choices}`;
}
function idsOf(trackedFindings) {
  return [...new Set(trackedFindings.map(({ id }) => id))];
}
function applyCommand(pull, settings, slots, { redact, attempt }) {
  let { eventLog, request } = pull, given = attempt === 1 ? pull.command : void 0;
  request.headSha === eventLog.state().on.headSha && eventLog.markHead();
  let fresh = plannedFresh(settings, eventLog.state().on) ?? askedFresh(pull, given, settings, slots);
  if (fresh && (eventLog.damaged = void 0, eventLog.addNew([{ kind: "fresh", ...eventLog.stamp(), uid: digest(fresh).slice(0, 12), ...fresh }])), !given || !("reason" in given.command)) return;
  let { command } = given, said = { ...eventLog.stamp(), uid: given.uid, by: given.by, reason: redact(command.reason) };
  if (command.name === "override")
    eventLog.addNew([{ kind: "override", ...said }]);
  else if (command.name === "dispute") {
    let live = findingsNamed(eventLog.state().trackedFindings, command.id).filter(isLive);
    eventLog.addNew([{ kind: "dispute", ...said, ids: idsOf(live) }]);
  } else {
    let shown = shownWhenGiven(eventLog.state(), command.id, given.at), endsBlockers = mayOverride(given, request) && shown.some(hasBeenBlocker);
    eventLog.addNew([{ kind: "dismissal", ...said, ids: idsOf(shown), mayOverride: endsBlockers }]);
  }
}
function shownWhenGiven(state, id, givenAt = 1 / 0) {
  let { trackedFindings, events, on } = state, live = findingsNamed(trackedFindings, id).filter(isLive), publishedAt = ofKind(events, "outcome").findLast(({ at }) => at <= givenAt)?.at ?? givenAt, published = trackFindings(
    events.filter(({ at }) => at <= publishedAt),
    on
  ), shown = findingsNamed(published, id).filter((tracked) => idsOf(live).includes(tracked.id));
  return shown.length > 0 ? shown : live.filter((tracked) => tracked.id === id || live.length === 1);
}
function hasBeenBlocker({ reports }) {
  return reports.some(({ finding }) => isBlocker(finding));
}
function askedFresh({ eventLog, request }, given, settings, slots) {
  let isCommanded = given?.command.name === "review" && given.command.fresh;
  if (!(settings.fresh || isCommanded) || settings.fault) return;
  let by = isCommanded && given.by || "fresh", { events } = eventLog.state(), done = setAsideIn(events), uids = events.flatMap((event) => event.kind === "verdict" ? slots.includes(event.result.slot) ? event.uid : [] : event.kind === "finding" ? slots.includes(event.slot) ? event.source : [] : event.kind === "overflow" ? event.uid : []), isLimited = isCommanded && !settings.fresh && !mayOverride(given, request), objections = events.flatMap((event) => event.kind === "verdict" ? event.result.verdict === "request-changes" ? event.uid : [] : event.kind === "finding" && isBlocker(event.finding) ? event.source : []), kept = new Set(isLimited ? objections : []), verdicts = [...new Set(uids)].filter((uid) => !done.has(uid) && !kept.has(uid));
  return verdicts.length > 0 || eventLog.damaged !== void 0 ? { by, verdicts } : void 0;
}
function freshIn(eventLog) {
  let [event] = ofKind(eventLog.added(), "fresh");
  return event && { by: event.by, verdicts: event.verdicts };
}

// src/pipeline/rights.ts
async function judgeRight(opened, needs) {
  let { command, request, number } = opened.pull;
  if (!command || number === null || !needsRight(command.command) || !mayOverride(command, request)) return opened;
  let denial = await denialOf(command, opened.pull, needs), pull = { ...opened.pull, command: { ...command, denial } };
  return { ...opened, pull, scope: { ...opened.scope, pull } };
}
function needsRight(command) {
  return command.name === "override" || command.name === "dismiss" || command.name === "review" && command.fresh;
}
async function denialOf(given, pull, { source, settings }) {
  let file = await policyFrom(async (path) => source.api?.readText(path));
  if (file instanceof Problem)
    return given.permission === "admin" ? void 0 : "only an admin may do that while the policy file on the default branch is invalid.";
  let rules = await rulesFor(given, pull, file?.rules.filter(({ values }) => values.override) ?? [], source), lists = [settings.inputs.override ?? file?.values.override, ...rules.map(({ values }) => values.override)], distinct = new Map(lists.flatMap((names) => names ? [[names.join(), names]] : []));
  for (let names of distinct.values()) {
    let denial = await denialBy(names, given, source.api);
    if (denial !== void 0) return denial;
  }
}
async function rulesFor({ command }, { eventLog }, rules, source) {
  if (rules.length === 0) return [];
  let { on, trackedFindings } = eventLog.state(), paths = await pathsChangedBy(on, source).catch(() => {
  });
  if (!paths) return rules;
  let blockers = command.name === "override" ? [] : trackedFindings.filter(hasBeenBlocker);
  return touchesRules(rules, [...paths, ...blockers.flatMap(({ finding }) => finding.path ?? [])]);
}
async function pathsChangedBy({ baseSha, headSha }, source) {
  let listed = await source.api?.changedPaths(baseSha, headSha);
  if (listed) return listed;
  let repository = await source.repository();
  return await repository.fetch([baseSha, headSha]), (await changedPaths(repository, baseSha, headSha)).map(({ path }) => path);
}
async function denialBy(names, { by, permission }, api) {
  let login = by.toLowerCase();
  if (names.some((name) => name === ADMINS ? permission === "admin" : name === login)) return;
  let unread = [];
  for (let team of names.filter((name) => name.includes("/"))) {
    let members = await api?.teamMembers(team);
    if (members?.some((member) => member.toLowerCase() === login)) return;
    members || unread.push(team);
  }
  let named = (list) => firstFew(list.map((name) => code(name))), denial = `the \`override\` setting leaves that to ${named(names)}.`;
  return unread.length === 0 ? denial : `${denial} The token cannot read ${named(unread)}, which therefore has no members. Check the name, and give \`github-token\` an app's token with \`members: read\`.`;
}

export {
  gate,
  resultFor,
  missingAsProblem,
  overrideOf,
  overflowIn,
  passOf,
  policyOf,
  noPlan,
  matrixOf,
  givenSkip,
  plannedHead,
  plannedPolicy,
  givenPlan,
  underPlan,
  askedFor,
  requireSame,
  getsAnswer,
  answerAtOnce,
  objectionTo,
  applyCommand,
  freshIn,
  judgeRight,
  pathsChangedBy,
  denialBy
};
