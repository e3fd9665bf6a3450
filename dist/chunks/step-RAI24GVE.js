import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  repositoryApi
} from "./chunk-EZCOFWTK.js";
import {
  GitHubStore,
  OwnPosts,
  PullOverview,
  copiesIn,
  misplacedCommand,
  parseCommand,
  postReviews,
  preloadArtifacts,
  readIssues,
  repliesIn,
  stateOf,
  threadFinder,
  uploadResults
} from "./chunk-CARIH4BT.js";
import {
  RECENT_COMMENTS,
  markerOf,
  postAnswer,
  react,
  statsIn,
  writeSticky
} from "./chunk-AKVRMMON.js";
import {
  CheckRecord,
  WORKFLOW_BOT,
  closeCheck,
  closedPullsFrom,
  compare,
  conclusionSchema,
  createCheck,
  findCheck,
  handleSchema,
  hasStatus,
  isOpen,
  listChecks,
  newHandle,
  openPulls,
  partOf,
  permissionOf,
  postStatus,
  readPull,
  stateOf as stateOf2,
  updateCheck,
  viewerOf
} from "./chunk-NYGT3MHE.js";
import {
  MAX_BODY_BYTES,
  createClient,
  endpointsIn,
  explain,
  isDenied
} from "./chunk-TN4CYGRP.js";
import {
  failureView,
  planView,
  progressLine,
  resultView
} from "./chunk-VDKJNMT3.js";
import {
  MAX_SUMMARY_FILE_BYTES,
  bareScope,
  decide,
  failedRun,
  jobOf,
  lastBlockerOn,
  next,
  partsOf,
  publish,
  renderReviewer,
  renderSummary,
  revokeLaterPass,
  runPipeline,
  saveResults
} from "./chunk-3DRIXEVL.js";
import {
  gate,
  matrixOf,
  missingAsProblem,
  noPlan,
  passOf,
  pathsChangedBy,
  policyOf
} from "./chunk-XXC3POHV.js";
import {
  inlineComment,
  wantsInlineComment
} from "./chunk-AGXA55UX.js";
import {
  tighten
} from "./chunk-LSCMIJ34.js";
import {
  policyFrom,
  touchesRules
} from "./chunk-D5IMDP4N.js";
import {
  FETCH,
  blobFetchArgs,
  borrowObjects,
  cancellation,
  configEnv,
  createRepository,
  createStore,
  exit,
  fieldsOf,
  isObjectId,
  keepHeapSmall,
  readSettings,
  redactorFor,
  runContext
} from "./chunk-OL6PFEFY.js";
import {
  pLimit,
  reapSessions
} from "./chunk-PGO3VOPQ.js";
import {
  RESULT_FILE,
  SARIF_FILE,
  copyBlockIn,
  encodeCopy,
  partDir,
  prepareFolder
} from "./chunk-GHE2AUR7.js";
import "./chunk-R4JC2F4G.js";
import {
  EMPTY_STATS,
  countRun,
  decodeStats,
  encodeStats,
  inlineText,
  sumRows
} from "./chunk-VNYHKZXL.js";
import {
  caveats,
  decodeRecord,
  encodeRecord,
  fenced,
  headline,
  hide,
  secretsAdvice
} from "./chunk-M5LE6JHN.js";
import {
  eventSchema,
  exitCode,
  isLive,
  isLiveBlocker,
  logText,
  ofKind,
  shaSchema,
  shortSha
} from "./chunk-TIO3BX47.js";
import {
  parseJson,
  readIfPresent,
  writeAtomic
} from "./chunk-S4BGRWPM.js";
import {
  require_promises
} from "./chunk-CEP3BSGJ.js";
import {
  Problem,
  asProblem,
  messageOf
} from "./chunk-CVFOXYTB.js";
import "./chunk-XQ3V5ITV.js";
import {
  require_promises as require_promises2
} from "./chunk-GGAW7MT2.js";
import {
  clip,
  digest
} from "./chunk-WPYT5YEP.js";
import {
  SLOTS
} from "./chunk-KMNFVOTQ.js";
import "./chunk-OYO2TR37.js";
import {
  readEnv
} from "./chunk-2GVMA3WW.js";
import "./chunk-WLBGBY5X.js";
import {
  _enum,
  array,
  boolean,
  int,
  number,
  object,
  string,
  unknown
} from "./chunk-HXERDO4Y.js";
import {
  error,
  getInput,
  info,
  saveState,
  setFailed,
  setOutput,
  summary,
  warning
} from "./chunk-LSZZBX62.js";
import "./chunk-TIR6G7NA.js";
import "./chunk-JQ2PV76V.js";
import "./chunk-VNC5D2OH.js";
import "./chunk-GYRED4YA.js";
import "./chunk-E57M2TG5.js";
import "./chunk-72OP5BSC.js";
import "./chunk-BBTT2SSL.js";
import {
  require_node_fs
} from "./chunk-4OG4SEZ5.js";
import {
  require_node_os
} from "./chunk-2GONZ7LA.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import "./chunk-5VALSG65.js";
import {
  Context
} from "./chunk-NFH5W3SR.js";
import "./chunk-2BBKGZ3M.js";
import "./chunk-ZBR3SXQV.js";
import "./chunk-BSQ6QNVI.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-25K3LOSS.js";

// stand-in:node:tls
var require_node_tls = __commonJS({
  "stand-in:node:tls"(exports, module) {
    module.exports = __require("node:tls");
  }
});

// src/action/step.ts
var import_node_fs3 = __toESM(require_node_fs(), 1), import_node_os = __toESM(require_node_os(), 1), import_node_path6 = __toESM(require_node_path(), 1), import_promises4 = __toESM(require_promises(), 1);

// in-part:@actions/github
var context = new Context();

// src/forge/github/event.ts
var withId = object({ id: number() }).nullish(), pullSchema = object({
  number: int(),
  head: object({ sha: shaSchema }),
  base: object({ ref: string(), sha: shaSchema, repo: withId })
}), pullEvent = object({ action: string().optional(), pull_request: pullSchema }), run = object({ pull_requests: array(pullSchema) }).optional(), runEvent = object({ repository: withId, workflow_run: run, check_suite: run, check_run: run }), issueEvent = object({ issue: object({ number: int(), pull_request: unknown().optional() }) }), commentEvent = object({
  action: string(),
  comment: object({
    id: number(),
    in_reply_to_id: number().nullish(),
    body: string().nullable(),
    created_at: string().optional(),
    user: object({ login: string() })
  })
}), queueEvent = object({ merge_group: object({ head_sha: shaSchema, base_ref: string() }) });
function triggerOf(name, payload, inputs) {
  let read = (schema) => {
    let event2 = schema.safeParse(payload);
    if (event2.success) return event2.data;
    let lacking = event2.error.issues[0]?.path.join(".");
    throw new Problem("unsupported-event", `The ${name} event lacks ${lacking}. Check GITHUB_EVENT_PATH.`);
  };
  if (name === "merge_group") {
    let group = read(queueEvent).merge_group;
    return { kind: "queue", headSha: group.head_sha, baseRef: group.base_ref.replace(/^refs\/heads\//, "") };
  }
  if (name === "issue_comment") {
    let { number: number2, pull_request } = read(issueEvent).issue;
    return commanded(pull_request ? { kind: "pull", number: number2 } : void 0, read(commentEvent), !1, inputs.commands);
  }
  let event = name.startsWith("pull_request") ? read(pullEvent) : pullEvent.safeParse(payload).data, pull = event?.pull_request ?? pullOfRun(payload), trigger = pull && {
    kind: "pull",
    number: pull.number,
    seen: { headSha: pull.head.sha, baseRef: pull.base.ref, baseSha: pull.base.sha },
    firstHead: event?.action === "opened" ? pull.head.sha : void 0
  };
  if (name === "pull_request_review_comment") return commanded(trigger, read(commentEvent), !0, inputs.commands);
  if (trigger && (inputs.pullRequest ?? trigger.number) === trigger.number) return trigger;
  if (inputs.pullRequest !== void 0) return { kind: "pull", number: inputs.pullRequest };
  throw new Problem(
    "unsupported-event",
    `A ${name} event names no pull request. Run Countersign on pull_request, or give the number in the pull-request input.`
  );
}
function pullOfRun(payload) {
  let event = runEvent.safeParse(payload).data, own = ((event?.workflow_run ?? event?.check_suite ?? event?.check_run)?.pull_requests ?? []).filter(({ base }) => base.repo?.id === event?.repository?.id);
  return own.length === 1 ? own[0] : void 0;
}
function commanded(trigger, { action, comment: { id, in_reply_to_id, body, user, created_at } }, inThread, commands) {
  let command = action === "created" ? parseCommand(body ?? "") ?? misplacedCommand(body ?? "") : void 0;
  if (!command || !trigger)
    return { kind: "ignored", why: "This comment is not a /countersign command on a pull request." };
  if (!commands) return { kind: "ignored", why: "Commands are off. Set commands: true to obey /countersign comments." };
  let thread = inThread ? in_reply_to_id ?? id : void 0, createdAt = Date.parse(created_at ?? "") || void 0;
  return { ...trigger, comment: { command, by: user.login, id, thread, createdAt } };
}

// src/forge/github/thread-updates.ts
var MAX_THREAD_UPDATES = 30;
function threadBody(finding, { instance, context: context2 }, { withSuggestion = !1, resolved = !1, id = finding.id }) {
  let mark = {
    id,
    shown: stateOf(finding),
    resolved,
    raisedBy: finding.raisedBy,
    wordings: finding.explanations.length,
    reopened: finding.reopened !== void 0
  }, signature = `<sub>${inlineText(instance, 200)}</sub>`, hidden = hide("finding", { schema: 2, instance, ...mark });
  return [inlineComment(finding, withSuggestion, context2), signature, hidden].join(`

`);
}
function isOutOfDate(mark, finding) {
  return mark.shown !== stateOf(finding) ? !0 : isLive(finding) ? mark.raisedBy.join() !== finding.raisedBy.join() || mark.wordings < finding.explanations.length || !mark.reopened && finding.reopened !== void 0 : !1;
}
var RESOLVE = "resolveReviewThread", UNRESOLVE = "unresolveReviewThread";
async function updateThreads({ client, instance }, threads, findings, context2) {
  let threadsOf = threadFinder(threads), calls = findings.flatMap(
    (finding) => threadsOf(finding).map(
      (thread, index) => index > 0 && thread.replies.length === 0 ? [["deletePullRequestReviewComment", { id: thread.comment.id }]] : mutationsFor(thread, finding, { instance, context: context2 })
    )
  ).filter((mutations) => mutations.length > 0).slice(0, MAX_THREAD_UPDATES).flat();
  if (calls.length === 0) return "unchanged";
  let parameters = calls.map(([field], index) => `$i${index}: ${field[0]?.toUpperCase()}${field.slice(1)}Input!`), fields = calls.map(([field], index) => `m${index}: ${field}(input: $i${index}) { clientMutationId }`), inputs = Object.fromEntries(calls.map(([, input], index) => [`i${index}`, input]));
  try {
    return await client.octokit.graphql(`mutation (${parameters.join(", ")}) { ${fields.join(" ")} }`, inputs), "updated";
  } catch (error2) {
    let errors = refusalSchema.safeParse(error2).data?.errors;
    if (!errors) throw error2;
    let fieldByAlias = new Map(calls.map(([field], index) => [`m${index}`, field])), forbidden = errors.filter(({ type }) => type === "FORBIDDEN").map(({ path }) => fieldByAlias.get(path[0] ?? ""));
    if (forbidden.some((field) => field !== RESOLVE && field !== UNRESOLVE)) throw error2;
    return forbidden.includes(RESOLVE) ? "not-resolved" : "updated";
  }
}
var refusalSchema = object({
  errors: array(object({ type: _enum(["NOT_FOUND", "FORBIDDEN"]), path: array(string()).default([]) }))
});
function mutationsFor(thread, finding, where) {
  let { id: threadId, mark, comment, isResolved } = thread;
  if (!isOutOfDate(mark, finding)) return [];
  let live = isLive(finding), resolves = !live && !isResolved, reopens = live && isResolved && mark.resolved, withSuggestion = live && comment.body.includes(fenced(finding.suggestion ?? "", "suggestion")), resolved = resolves || mark.resolved && !live, body = threadBody(finding, where, { withSuggestion, resolved, id: mark.id }), edit = ["updatePullRequestReviewComment", { pullRequestReviewCommentId: comment.id, body }];
  return resolves || reopens ? [edit, [resolves ? RESOLVE : UNRESOLVE, { threadId }]] : [edit];
}

// src/forge/github/inline.ts
var MAX_INLINE_COMMENTS = 20, MAX_SUGGESTION_BYTES = 2e4;
function inlineComments(findings, { files, headSha }, where) {
  let byPath = new Map(files.map((file) => [file.path, file]));
  return findings.flatMap((finding) => {
    let place = anchorOf(finding, byPath.get(finding.path ?? ""), (finding.headSha ?? headSha) === headSha);
    return place ? [{ finding, ...place }] : [];
  }).slice(0, MAX_INLINE_COMMENTS).map(({ finding, anchor, whole }) => {
    let body = threadBody(finding, where, { withSuggestion: whole && survives(finding.suggestion) });
    return { findingId: finding.id, comment: { ...anchor, body } };
  });
}
function survives(suggestion = "") {
  return Buffer.byteLength(suggestion) <= MAX_SUGGESTION_BYTES && fenced(suggestion).includes(suggestion);
}
function anchorOf({ line, endLine, side: version, quote }, file, isOfHead) {
  if (!file?.commentable || line === null) return;
  let side = version === "base" ? "LEFT" : "RIGHT", end = endLine ?? line;
  for (let hunk of file.hunks) {
    let inside = linesOf(hunk, side).filter(({ number: number2 }) => number2 >= line && number2 <= end), first = inside[0]?.number, last = inside.at(-1)?.number;
    if (first === void 0 || last === void 0 || !isOfHead && !holdsQuote(inside.map(({ text }) => text).join(" "), quote)) continue;
    let range = first < last ? { start_line: first, start_side: side } : {}, whole = isOfHead && side === "RIGHT" && first === line && last === end;
    return { anchor: { path: file.path, line: last, side, ...range }, whole };
  }
}
function holdsQuote(code, quote = "") {
  let words = (text2) => text2.replace(/\s+/g, " ").trim(), text = words(code), pieces = quote.split("***").map(words).filter(Boolean), from = 0;
  for (let piece of pieces) {
    let start = text.indexOf(piece, from);
    if (start < 0) return !1;
    from = start + piece.length;
  }
  return pieces.length > 0;
}
function linesOf({ oldStart, newStart, lines }, side) {
  let start = side === "RIGHT" ? newStart : oldStart, counted = side === "RIGHT" ? /^[ +]/ : /^[ -]/;
  return lines.filter((text) => counted.test(text)).flatMap(
    (text, index) => side === "RIGHT" || text[0] === "-" ? [{ number: start + index, text: text.slice(1) }] : []
  );
}

// src/forge/github/report-context.ts
function reportContextOf(step, pull, report) {
  let { settings, runUrl, repoUrl } = step, workflow = {
    runUrl,
    rerunAll: report.rerunAll ?? !1,
    fresh: settings.fresh
  };
  settings.mode === "merge" && (workflow.matrix = settings.plan ? "planned" : "apart"), pull.number === 0 ? workflow.queued = step.event === "merge_group" : (workflow.commands = report.ended ? void 0 : settings.commands, workflow.ended = report.ended, workflow.pull = report.subject?.pull ?? void 0, workflow.revokedBy = report.revokedBy, workflow.fork = pull.lastRead?.fork, workflow.withoutSecrets = whyWithoutSecrets(step, pull.lastRead?.fork ?? !1));
  let { crossCheck, inlineComments: inlineComments2 } = report.display ?? settings;
  return {
    gate: settings.gate,
    checkName: settings.checkName,
    crossCheck,
    inlineComments: inlineComments2,
    workflow,
    linkTo: permalinks(repoUrl, report),
    pullUrl: (number2) => `${repoUrl}/pull/${number2}`,
    setAside: report.setAside
  };
}
function whyWithoutSecrets({ event, actor }, isFork) {
  if (event.startsWith("pull_request"))
    return actor === "dependabot[bot]" ? "dependabot" : isFork && event !== "pull_request_target" ? "fork" : void 0;
}
function permalinks(repoUrl, { result, change }) {
  if (!result?.baseSha || !result.headSha) return;
  let oldPaths = new Map(change?.files.flatMap(({ path, oldPath }) => oldPath ? [[path, oldPath]] : []));
  return ({ path, line, endLine, side, headSha = result.headSha }) => {
    let sha = side === "base" ? result.baseSha : headSha, oldPath = side === "base" ? oldPaths.get(path ?? "") : void 0, file = encodePath(oldPath ?? path ?? ""), url = `${repoUrl}/blob/${sha}/${file}`;
    if (line === null) return url;
    let plain = /\.(md|markdown|rst|adoc|csv|tsv|svg|ipynb)$/i.test(file) ? "?plain=1" : "", range = endLine ? `L${line}-L${endLine}` : `L${line}`;
    return `${url}${plain}#${range}`;
  };
}
function encodePath(path) {
  return path.split("/").map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}

// src/forge/github/discussion.ts
var CANNOT_RESOLVE = 'GitHub refused to resolve the thread of a finding that has ended. If the branch requires resolved conversations, resolve it by hand, and give the workflow "contents: write" for later ones.', Discussion = class {
  #step;
  #overview;
  #posts;
  #threadsAreStale = !1;
  /** The ids of the findings that this run has tried to give a thread, and of the blockers that it has tried to hide. */
  #commented = /* @__PURE__ */ new Set();
  #hidden = /* @__PURE__ */ new Set();
  #stats;
  #otherStats = [];
  constructor(step, overview, posts) {
    this.#step = step, this.#overview = overview, this.#posts = posts;
  }
  async read() {
    let { github } = this.#step, [answer, threads, [sticky]] = await Promise.all([
      this.#overview.firstAnswer(),
      this.#posts.threads().catch(() => {
      }),
      this.#posts.stickies().catch(() => [])
    ]), own = decodeStats(sticky?.body ?? ""), elsewhere = (partOf(RECENT_COMMENTS, answer)?.nodes.flat() ?? []).filter(({ body }) => body !== sticky?.body);
    this.#stats ??= own, this.#otherStats = statsIn(elsewhere);
    let { issues, notes } = await readIssues(github, answer);
    return {
      allStats: own ? [own, ...this.#otherStats] : this.#otherStats,
      replies: await repliesIn(threads ?? [], github),
      issues,
      notes: threads ? notes : [...notes, "The review threads could not be read, so no reviewer saw replies in them."]
    };
  }
  /** What the statistics that this run has seen add up to. */
  history() {
    return this.#stats && sumRows([this.#stats, ...this.#otherStats].flatMap(({ rows }) => rows));
  }
  async acknowledge(comment) {
    await this.#attempt("react to the command", () => react(this.#step.github, comment));
  }
  async answer(comment, markdown, costUsd) {
    let { github, runUrl, context: context2 } = this.#step, answer = { markdown, costUsd, runUrl, isRerun: context2.attempt > 1 };
    await this.#attempt("answer the command", () => postAnswer(github, this.#overview.number, comment, answer));
  }
  /** Adds a result to the statistics, which the check shows too. Gives the writing. */
  async prepare(report, options) {
    let { comment } = this.#step.settings, { isCurrent, overlaps } = options, stickies = isCurrent && comment ? await this.#currentStickies(overlaps) : void 0;
    return this.#stats = countRun(decodeStats(stickies?.[0]?.body ?? "") ?? this.#stats ?? EMPTY_STATS, report.result), async (check) => {
      isCurrent && await this.#writeReviewsAndThreads(report, overlaps), await Promise.allSettled([check]);
      let others = (comment ? report.others : []).map(
        ({ pull, result }) => this.#attempt(`update the comment of #${pull}`, () => this.#rewriteComment(pull, result))
      );
      return await Promise.all(others), stickies && this.#attempt("post the comment", () => this.#writeComment(report, stickies, options));
    };
  }
  /** Undefined when they cannot be read, and the comment might then be doubled. */
  async #currentStickies(overlaps) {
    let known = await this.#posts.stickies().catch(() => []);
    return known.length > 0 && !overlaps ? known : this.#attempt("find the comment to update", () => this.#posts.listStickies());
  }
  async #writeComment(report, stickies, options) {
    let { github } = this.#step, pull = this.#overview.number, body = this.#commentBody(report, [
      encodeStats(this.#stats ?? EMPTY_STATS),
      // What format 1 kept here stays until a check holds it.
      options.isRecorded ? void 0 : hiddenIn(stickies[0], "findings"),
      report.blockers ? encodeCopy(github.instance, report.blockers, options.checkIds) : this.#copyIn(stickies)
    ]), sticky = await writeSticky(github, pull, stickies, body);
    if (options.overlaps && !stickies.some(({ id }) => id === sticky.id)) {
      let all = await this.#posts.listStickies();
      all.length > 1 && (sticky = await writeSticky(github, pull, all, body));
    }
    return this.#posts.wroteSticky(sticky), sticky.url;
  }
  async #rewriteComment(pull, result) {
    let stickies = await this.#posts.listStickies(pull);
    if (stickies.length === 0) return;
    let hidden = [hiddenIn(stickies[0], "ledger"), hiddenIn(stickies[0], "findings"), this.#copyIn(stickies)];
    await writeSticky(this.#step.github, pull, stickies, this.#commentBody({ result }, hidden));
  }
  #copyIn(stickies) {
    return stickies.map(({ body }) => copyBlockIn(this.#step.github.instance, body)).find(Boolean);
  }
  #commentBody(report, hidden) {
    let marker = markerOf(this.#step.github.instance), tail = hidden.filter(Boolean).join(`
`), maxBytes = MAX_BODY_BYTES - marker.length - Buffer.byteLength(tail) - 2, context2 = reportContextOf(this.#step, this.#overview, report);
    return `${marker}
${renderSummary(report.result, context2, { maxBytes })}
${tail}`;
  }
  async #writeReviewsAndThreads(report, overlaps) {
    let { github, settings, context: context2 } = this.#step, display = report.display ?? settings, findings = [...report.result.findings, ...report.result.closedFindings];
    if (!display.inlineComments || findings.length === 0 || context2.signal.aborted) return;
    let where = { instance: github.instance, context: reportContextOf(this.#step, this.#overview, report) }, reread = () => this.#posts.rereadThreads(), known = await this.#attempt(
      "read the review threads (the report has every finding)",
      () => overlaps || this.#threadsAreStale ? reread() : this.#posts.threads().catch(reread)
    ), comments = known && !report.ended ? this.#newComments(report, known, where) : [];
    if (report.ended || await this.#postReviews(report, comments, overlaps), !known) return;
    let threads = overlaps && comments.length > 0 ? await reread().catch(() => known) : known, updated = await this.#attempt(
      "update the review threads",
      () => updateThreads(github, threads, findings, where.context)
    ), wasTried = threads.some(({ mark }) => mark.resolved);
    updated === "not-resolved" && !wasTried && this.#step.warn(CANNOT_RESOLVE), this.#threadsAreStale = comments.length > 0 || updated !== "unchanged";
  }
  #newComments({ change, result }, threads, where) {
    if (!change) return [];
    let threadsOf = threadFinder(threads), wanted = result.findings.filter((finding) => wantsInlineComment(finding, where.context.inlineComments ?? "agreed")).filter((finding) => !this.#commented.has(finding.id) && threadsOf(finding).length === 0);
    return inlineComments(wanted, change, where);
  }
  async #postReviews(report, comments, overlaps) {
    let { headSha } = report.result;
    if (!headSha) return;
    let blockers = (report.blockers ?? []).filter(isLiveBlocker), untried = blockers.filter(({ id }) => !this.#hidden.has(id)), unheld = this.#notIn(await this.#posts.reviewBodies().catch(() => []), untried);
    overlaps && unheld.length > 0 && comments.length === 0 && (unheld = this.#notIn(await this.#posts.rereadReviewBodies().catch(() => []), unheld));
    for (let { findingId } of comments) this.#commented.add(findingId);
    for (let { id } of unheld) this.#hidden.add(id);
    await this.#attempt(
      "post every inline comment (the report has every finding)",
      () => postReviews(this.#step.github, { pull: this.#overview.number, headSha, comments, blockers, unheld })
    );
  }
  #notIn(reviewBodies, blockers) {
    if (blockers.length === 0) return [];
    let copies = copiesIn(this.#step.github.instance, reviewBodies).blockers, held = new Set(copies.map(({ id, slot }) => `${id} ${slot}`));
    return blockers.filter(({ id, slot }) => !held.has(`${id} ${slot}`));
  }
  /** What cannot be written is a warning. */
  async #attempt(doing, write) {
    try {
      return await write();
    } catch (error2) {
      this.#step.warn(explain(error2, doing, "pull-requests: write").message);
      return;
    }
  }
};
function hiddenIn(comment, kind) {
  return new RegExp(`<!-- countersign:${kind} \\S+ -->`).exec(comment?.body ?? "")?.[0];
}

// src/forge/github/note.ts
var import_node_fs = __toESM(require_node_fs(), 1), import_node_path = __toESM(require_node_path(), 1);
var COST_FACTOR = 20, WINDOW_MS = 1e4, FILE = "pending-check.json", noteSchema = object({
  handle: handleSchema.optional(),
  shown: conclusionSchema,
  events: array(eventSchema).readonly(),
  whole: boolean(),
  /** The events hold a rejection, and a newer check may have passed without it. */
  unexamined: boolean(),
  withStatus: boolean(),
  /** The check is closed. The note is kept only because a later head may have passed without its blockers. */
  isClosed: boolean().optional()
});
function readNote(scratchDir) {
  return parseJson(readIfPresent((0, import_node_path.join)(scratchDir, FILE)) ?? "", noteSchema);
}
function noteWriter(scratchDir, current) {
  let path = (0, import_node_path.join)(scratchDir, FILE), nextAt = -1 / 0, timer, now = () => {
    let note = current(), began = performance.now();
    clearTimeout(timer), timer = void 0;
    try {
      note ? writeAtomic(path, JSON.stringify(note)) : (0, import_node_fs.rmSync)(path, { force: !0 });
    } catch {
    }
    nextAt = Math.max(nextAt, began - WINDOW_MS) + (performance.now() - began) * COST_FACTOR;
  };
  return { now, soon: () => {
    let wait = nextAt - performance.now();
    wait <= 0 ? now() : timer ??= setTimeout(now, wait).unref();
  } };
}

// src/forge/github/own-check.ts
var NO_STATUS = {
  advisory: `The commit status from before this check became advisory could not be updated. Add "statuses: write" to the workflow's permissions, or push a commit.`,
  required: `No commit status was posted. Add "statuses: write" to the workflow's permissions: it prevents a required check from waiting for ever after a second run on one commit.`
};
function conclusionFor(passed, gate2) {
  return passed ? "success" : gate2 === "advisory" ? "neutral" : "failure";
}
var OwnCheck = class {
  #options;
  #note;
  #save;
  #opening;
  /** The writes so far. They go out in turn. */
  #writes = Promise.resolve();
  /** Ours on the commit as last listed, newest first. Undefined when the last listing failed. */
  #listed = [];
  #closed;
  #status;
  #rejected = !1;
  #denied = !1;
  #published = !1;
  #mayOweRevocation = !1;
  #annotated = !1;
  #lookedForStatus = !1;
  constructor(options, note) {
    let summary2 = `## \u23F3 Review incomplete

The step was ended before it could finish (cause: crash). Use "Re-run failed jobs" on [this run](${options.runUrl}); the verdicts already given are kept.`, shown = { conclusion: conclusionFor(!1, options.gate), title: "Review incomplete", summary: summary2 };
    this.#options = options, this.#note = note ?? {
      shown,
      events: [],
      whole: !1,
      unexamined: !1,
      withStatus: options.gate === "required"
    }, this.#save = noteWriter(options.scratchDir, () => this.#noteForPostStep());
  }
  #noteForPostStep() {
    if (!(this.#denied || !this.#note.handle))
      return this.#published ? this.#mayOweRevocation ? { ...this.#note, isClosed: !0 } : void 0 : this.#note;
  }
  /** While this is so, the post step looks at the pull request's later head, also if this check is closed. */
  mayOweRevocation(isSo) {
    isSo !== this.#mayOweRevocation && (this.#mayOweRevocation = isSo, this.#save.now());
  }
  /** Undefined until it is opened. */
  get headSha() {
    return this.#note.handle?.headSha;
  }
  /** Undefined when none was opened, or GitHub did not take it; closing then tries again. */
  async opened() {
    return this.#opening;
  }
  is({ externalId }) {
    return externalId === this.#note.handle?.externalId;
  }
  get isWhole() {
    return this.#note.whole && !this.#denied;
  }
  async open(headSha, pull) {
    let { github, runUrl } = this.#options, handle = newHandle({ headSha, pull });
    this.#note.handle = handle, this.#save.now();
    let output = {
      title: "Reviewing",
      summary: `Two reviewers are reading this change. [Follow the run](${runUrl}).`
    };
    this.#opening = createCheck(github, handle, { status: "in_progress", details_url: runUrl, output }).catch(
      (error2) => isDenied(error2) ? this.#failed(error2) : void 0
    ), this.#inTurn(async () => {
      let check = await this.#opening;
      handle.id = check?.id, this.#save.now(), check && await this.#mirror({ ...check, url: runUrl });
    }), await this.#opening;
  }
  /** Takes the run's events. The first rejection goes to GitHub at once. */
  async add(events, whole, rejects) {
    let isFirst = rejects && !this.#rejected && !this.#published;
    if (this.#rejected ||= rejects, this.#note.events = events, this.#note.whole = whole, this.#note.unexamined ||= isFirst, !isFirst) return this.#save.soon();
    this.#save.now(), await this.#inTurn(() => this.#shareRejection()).catch(() => {
    });
  }
  /** Takes a listing of the commit's checks. A status of ours may have landed after that of a newer one. */
  async saw(checks) {
    this.#listed = checks;
    let newer = this.#newer();
    this.#published && newer && !isOpen(newer) && stateOf2(newer) !== this.#status && await this.#inTurn(() => this.#mirror(newer));
  }
  /** Gives the check's URL. Unless it `yields`, it goes in front of any newer check. */
  close(place, shown, { annotations, yields }) {
    return this.#inTurn(async () => {
      if (this.#denied) return;
      let note = this.#note;
      note.shown = shown, note.handle ??= newHandle(place), this.#published = !1, this.#save.now();
      let opened = await this.#opening;
      !this.#listed && opened && await this.#list(opened), await this.#takeOverStatus(place.headSha);
      let mayBeBehind = this.#listed ? this.#newer() !== void 0 : note.unexamined || !this.#rejected;
      try {
        mayBeBehind && !yields && await this.#moveToFront(shown);
        let leftOpen = (this.#listed ?? []).filter(
          (other) => isOpen(other) && other.pull === place.pull && other.id < (note.handle?.id ?? 1 / 0)
        ), abandoned = { status: "completed", conclusion: "cancelled" }, others = leftOpen.filter(({ id }) => id !== this.#closed?.id);
        await Promise.allSettled(others.map(({ id }) => updateCheck(this.#options.github, id, abandoned)));
        let closed = await this.#write(shown, this.#annotated ? [] : annotations);
        return this.#annotated = !0, this.#published = mayBeBehind && yields || await this.#mirror(closed), this.#save.now(), closed.url;
      } catch (error2) {
        this.#failed(error2), shown.conclusion !== "success" && await this.#mirror({ ...shown, url: this.#options.runUrl });
        return;
      }
    });
  }
  /** Closes the check as the note says. It throws when GitHub does not take that. */
  async finish() {
    let { github } = this.#options, { handle, shown, unexamined, isClosed } = this.#note;
    if (!handle || isClosed) return;
    handle.id ??= (await findCheck(github, handle))?.id;
    let closed = await this.#write(shown);
    await this.#list(closed), await this.#takeOverStatus(handle.headSha), unexamined && this.#mayHavePassed() && (await this.#moveToFront(shown), closed = await this.#write(shown));
    let newest = this.#newer() ?? closed;
    this.#note.withStatus && !isOpen(newest) && await postStatus(github, handle.headSha, newest).catch((error2) => {
      if (!isDenied(error2)) throw explain(error2, "post the commit status", "statuses: write");
    });
  }
  /** An advisory run starts no status. But one that a required run has left under this name would go on blocking. */
  async #takeOverStatus(headSha) {
    if (this.#options.gate !== "advisory" || this.#lookedForStatus) return;
    this.#lookedForStatus = !0;
    let wasRequired = this.#listed?.some(({ conclusion }) => conclusion === "failure") ?? !1;
    this.#note.withStatus = await hasStatus(this.#options.github, headSha).catch(() => wasRequired);
  }
  async #shareRejection() {
    let { github, gate: gate2, runUrl } = this.#options, opened = await this.#opening;
    if (!opened) return;
    let words = { title: "Changes requested", summary: `A reviewer requests changes. The report follows when both have finished. [Follow the run](${runUrl}).` };
    if (await updateCheck(github, opened.id, { output: { ...words, text: this.#text() } }), await this.#list(opened), this.#mayHavePassed()) {
      let shown = { ...words, conclusion: conclusionFor(!1, gate2) };
      await this.#moveToFront(shown), await this.#mirror(await this.#write(shown));
    }
    this.#note.unexamined = !1, this.#save.now();
  }
  async #list({ author }) {
    let checks = await listChecks(this.#options.github, this.#note.handle?.headSha ?? "").catch(() => {
    });
    this.#listed = checks?.filter((check) => check.author === author);
  }
  #newer() {
    return this.#listed?.find(({ id }) => id > (this.#note.handle?.id ?? 1 / 0));
  }
  /** Whether a newer check may have passed without our rejection. An override would have passed with it too. */
  #mayHavePassed() {
    if (!this.#listed) return !0;
    let { id = 1 / 0, pull } = this.#note.handle ?? {}, last = this.#listed.find((check) => check.id > id && !isOpen(check)), record = last?.conclusion === "success" ? decodeRecord(last.text) : void 0, outcome = typeof record == "object" ? ofKind(record.events, "outcome").at(-1) : void 0;
    return last?.conclusion === "success" && !(last.pull === pull && outcome?.outcome === "overridden");
  }
  /** Ends the present check, so that the next write creates one. */
  async #moveToFront(shown) {
    let { handle } = this.#note;
    handle?.id !== void 0 && (handle.id !== this.#closed?.id && await this.#write(shown).catch(() => {
    }), this.#note.handle = newHandle(handle), this.#annotated = !1, this.#save.now());
  }
  async #write(shown, annotations = []) {
    let handle = this.#note.handle;
    return this.#closed = await closeCheck(this.#options.github, handle, { ...shown, text: this.#text() }, annotations), handle.id = this.#closed.id, this.#closed;
  }
  #text() {
    let { events, whole } = this.#note;
    return events.length > 0 ? encodeRecord(events, whole) : "";
  }
  /** False when the post step should try again. */
  async #mirror(check) {
    let { handle, withStatus } = this.#note;
    if (!withStatus || !handle || this.#denied) return !0;
    try {
      return await postStatus(this.#options.github, handle.headSha, check), this.#status = stateOf2(check), !0;
    } catch (error2) {
      let denied = isDenied(error2);
      return this.#note.withStatus = !denied, this.#options.warn(
        denied ? NO_STATUS[this.#options.gate] : explain(error2, "post the commit status", "statuses: write").message
      ), denied;
    }
  }
  #failed(error2) {
    this.#denied = isDenied(error2), this.#save.now(), this.#options.warn(explain(error2, "post the check", "checks: write").message);
  }
  #inTurn(write) {
    let written = this.#writes.then(write);
    return this.#writes = written.catch(() => {
    }), written;
  }
};

// src/forge/github/publisher.ts
var import_node_path2 = __toESM(require_node_path(), 1);
var GitHubPublisher = class {
  #step;
  #trigger;
  /** Null for a merge group's commit. */
  #pull;
  #needs;
  constructor(step, trigger, needs) {
    this.#step = step, this.#trigger = trigger, this.#pull = trigger?.number ?? null, this.#needs = needs;
  }
  openPulls() {
    return openPulls(this.#step.github);
  }
  async acknowledge() {
    this.#trigger?.comment && await this.#needs.discussion.acknowledge(this.#trigger.comment);
  }
  async answer(markdown, costUsd) {
    this.#trigger?.comment && await this.#needs.discussion.answer(this.#trigger.comment, markdown, costUsd);
  }
  begin(headSha) {
    return this.#needs.check.open(headSha, this.#pull);
  }
  async publish(report) {
    let { check, discussion } = this.#needs, { result, isCurrent } = report, headSha = check.headSha ?? result.headSha;
    if (!headSha) return {};
    let writeDiscussion = await discussion.prepare(report, {
      isCurrent: isCurrent && this.#pull !== null,
      overlaps: await this.#overlaps(),
      isRecorded: check.isWhole,
      checkIds: await this.#checkIds()
    });
    check.mayOweRevocation(!isCurrent && (report.blockers ?? []).some(isLiveBlocker));
    let onHead = result.findings.filter((finding) => (finding.headSha ?? headSha) === headSha), closing = check.close({ headSha, pull: this.#pull }, this.#conclusionOf(report), {
      annotations: this.reportContext(report).inlineComments ? [] : onHead,
      // It says only that the pull request has moved on, which a newer check knows better.
      yields: !isCurrent && result.outcome === "retry"
    }), [checkUrl, commentUrl] = await Promise.all([closing, writeDiscussion(closing)]);
    return { checkUrl, commentUrl };
  }
  async revoke(report, events) {
    let { github, settings, runUrl, context: context2, warn } = this.#step, { headSha } = report.result;
    if (!headSha) return;
    let writeDiscussion = await this.#needs.discussion.prepare(report, {
      isCurrent: report.isCurrent,
      overlaps: !0,
      isRecorded: !1,
      checkIds: await this.#checkIds()
    }), scratchDir = (0, import_node_path2.join)(context2.scratchDir, "revoked"), check = new OwnCheck({ github, gate: settings.gate, runUrl, scratchDir, warn });
    await check.add(events, !1, !1);
    let conclusion = this.#conclusionOf(report), closing = check.close({ headSha, pull: this.#pull }, conclusion, { annotations: [], yields: !1 }), [checkUrl] = await Promise.all([closing, writeDiscussion(closing)]);
    checkUrl !== void 0 && this.#needs.check.mayOweRevocation(!1);
  }
  /** Closes the check that a main step has left open. It throws when GitHub does not take that. */
  finishCheck() {
    return this.#needs.check.finish();
  }
  /** Where this step's reports are read. */
  reportContext(report = {}) {
    return reportContextOf(this.#step, this.#needs.overview, report);
  }
  summary(report, maxBytes) {
    let history = this.#needs.discussion.history();
    return renderSummary(report.result, this.reportContext(report), { maxBytes, history });
  }
  #conclusionOf(report) {
    let { gate: gate2 } = this.#step.settings, { result } = report, isPassedGroup = this.#pull === null && result.passed;
    return {
      conclusion: conclusionFor(result.passed, gate2),
      title: isPassedGroup ? "Every pull request in the group has passed" : headline(result, gate2),
      summary: this.summary(report, MAX_BODY_BYTES)
    };
  }
  /** Whether another run of this pull request may have written since this one began. */
  async #overlaps() {
    let own = await this.#needs.check.opened();
    return !own || this.#needs.checks.ownChecks().some(({ id, endedAt }) => id !== own.id && endedAt >= own.startedAt);
  }
  async #checkIds() {
    let ids = new Set(this.#needs.checks.ownChecks().map(({ id }) => id)), own = await this.#needs.check.opened();
    return own && ids.add(own.id), [...ids];
  }
};

// src/git/remote.ts
var import_promises3 = __toESM(require_promises2(), 1), import_node_path4 = __toESM(require_node_path(), 1);

// src/git/transport.ts
var import_promises = __toESM(require_promises2(), 1), import_node_path3 = __toESM(require_node_path(), 1), import_promises2 = __toESM(require_promises(), 1), import_node_tls = __toESM(require_node_tls(), 1);
var RETRY_DELAYS_MS = [250, 1e3], STALL_SECONDS = 60, GONE = /not our ref|couldn't find remote ref|unadvertised object/i, UNTRUSTED = /certificate|CAfile|trust anchors/i, DENIED = /(error:|HTTP) 40[134]\b|authentication failed|could not read username|not found/i, TRANSIENT = /(error:|HTTP) (5\d\d|408|429)\b|unable to access|RPC failed|early EOF|hung up|disconnect|timed out|expected (flush|response end|')|bytes of (body|length)|bad (pack|line length)/i, FILTERED = [
  ["remote.origin.promisor", "true"],
  ["remote.origin.partialCloneFilter", "blob:none"]
];
async function openTransport(git, { url, token, env, signal }) {
  let credential = Buffer.from(`x-access-token:${token.trim()}`).toString("base64"), secrets = token.trim() ? [credential, token.trim()] : [], own = await networkSettings(git, env), variables = await networkVariables(git, env, own), settings = [
    ...own,
    ["remote.origin.url", url],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", String(STALL_SECONDS)],
    ["fetch.unpackLimit", "1"],
    // The repository is thrown away after the run, so nothing has to wait for the disk.
    ["core.fsync", "none"]
  ];
  return secrets.length > 0 && settings.push(["http.extraHeader", `Authorization: Basic ${credential}`]), async (args, { filtered = !0, ...options } = {}) => {
    let config = configEnv(filtered ? [...settings, ...FILTERED] : settings);
    for (let tries = 0; ; tries++) {
      let result = await git.attempt(args, { ...options, env: { ...variables, ...config, ...options.env } });
      if (result.code === 0) return result.stdout;
      let said = secrets.reduce((text, secret) => text.replaceAll(secret, "***"), result.stderr), problem = explain2(url, said.replace(/\/\/[^/\s]*@/g, "//").replace(/\s+/g, " ")), delay = RETRY_DELAYS_MS[tries];
      if (problem.code !== "network" || delay === void 0) throw problem;
      await (0, import_promises2.setTimeout)(delay, void 0, { signal }).catch(() => {
      });
    }
  };
}
function explain2(url, said) {
  let failed = `Could not fetch from ${url} (${said || "git was stopped"}).`;
  return GONE.test(said) ? new Problem("git", `${failed} The commit is gone, as after a force push. Review the newest commit.`) : UNTRUSTED.test(said) ? new Problem("git", `${failed} Name the file of your certificate authority in NODE_EXTRA_CA_CERTS.`) : !DENIED.test(said) && (TRANSIENT.test(said) || !said) ? new Problem("network", `${failed} Run it again; if that fails too, check the network and proxy settings.`) : new Problem("git", `${failed} Check that the token has the permission "contents: read".`);
}
async function networkSettings(git, env) {
  let sources = ["HOME", "XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM"], { stdout } = await git.attempt(["config", "--null", "--get-regexp", "^http\\.(.*\\.)?(proxy|ssl)[a-z]*$"], {
    env: Object.fromEntries(sources.map((name) => [name, env[name]]))
  });
  return fieldsOf(stdout).map((field) => {
    let [key = "", value = "true"] = field.split(`
`);
    return [key, value];
  });
}
async function networkVariables(git, env, own) {
  let proxies = ["http_proxy", "https_proxy", "all_proxy", "no_proxy"].map((name) => [
    name,
    readEnv(env, name) ?? readEnv(env, name.toUpperCase())
  ]), tls = Object.entries(env).filter(([name, value]) => value && /^(GIT_(PROXY_)?SSL_|SSL_CERT_)/.test(name)), authorities = own.some(([key]) => key.endsWith(".sslcainfo")) ? void 0 : await authoritiesFile(git, env);
  return { HOME: env.HOME, GIT_SSL_CAINFO: authorities, ...Object.fromEntries([...proxies, ...tls]) };
}
async function authoritiesFile(git, env) {
  let files = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "CURL_CA_BUNDLE"].flatMap((name) => readEnv(env, name) ?? []), extra = await Promise.all(files.map((file) => (0, import_promises.readFile)(file, "utf8").catch(() => "")));
  if (!extra.some(Boolean)) return;
  let bundle = (0, import_node_path3.join)(git.dir, "authorities.pem");
  return await (0, import_promises.writeFile)(bundle, [...import_node_tls.rootCertificates, ...extra].join(`
`)), bundle;
}

// src/git/remote.ts
async function openRemote(options) {
  let { dir, env, signal } = options, store = await createStore({ parent: dir, env }), { git } = store, stop = () => {
    git.close();
  };
  signal?.aborted && stop(), signal?.addEventListener("abort", stop);
  function close() {
    return signal?.removeEventListener("abort", stop), store.close();
  }
  try {
    let transport = await openTransport(git, options);
    return createRepository({ git, close }, await sourceOf(git, transport));
  } catch (error2) {
    throw await close(), error2;
  }
}
async function sourceOf(git, transport) {
  let snapshotDir = (0, import_node_path4.join)(git.dir, "snapshot");
  await (0, import_promises3.mkdir)((0, import_node_path4.join)(snapshotDir, "objects"), { recursive: !0 }), await borrowObjects(git.dir, (0, import_node_path4.join)(snapshotDir, "objects"));
  let fetched = /* @__PURE__ */ new Set(), inTurn = pLimit(1);
  return {
    commits: (shas) => inTurn(async () => {
      let wanted = [...new Set(shas)].filter((sha) => !fetched.has(sha)), invalid = wanted.find((sha) => !isObjectId(sha));
      if (invalid !== void 0) throw new Problem("git", `"${invalid}" is not a commit id. Give the full SHA.`);
      if (wanted.length === 0) return;
      let refspecs = wanted.map((sha) => `${sha}:refs/fetched/${sha}`);
      await transport([...FETCH, "--depth=1", "--filter=blob:none", "origin", ...refspecs]);
      for (let sha of wanted) fetched.add(sha);
    }),
    async blobs(ids) {
      await transport(blobFetchArgs("origin"), { input: `${ids.join(`
`)}
` });
    },
    async snapshot(commit) {
      let env = { GIT_DIR: snapshotDir };
      await git.run(["init", "--quiet", "--bare", "--template="], { env }), await transport([...FETCH, "--depth=1", "origin", commit], { env, filtered: !1 });
    }
  };
}

// src/forge/github/source.ts
var GitHubSource = class {
  number;
  api;
  #step;
  #trigger;
  #needs;
  /** By head. */
  #comparisons = /* @__PURE__ */ new Map();
  #repository;
  constructor(step, trigger, needs) {
    this.number = trigger?.number ?? null, this.api = repositoryApi(step.github), this.#step = step, this.#trigger = trigger, this.#needs = needs;
  }
  /** The command that started the run. One that is given in a finding's thread gets that finding's id. */
  async command() {
    if (!this.#trigger?.comment) return;
    let { id, by, thread, command, createdAt } = this.#trigger.comment, permission = await permissionOf(this.#step.github, by), uid = `${thread === void 0 ? "comment" : "reply"}-${id}`, given = { command, by, permission, uid, at: createdAt };
    if (thread === void 0 || permission === "none" || !("id" in command) || command.id) return given;
    let own = (await this.#needs.posts.threads().catch((error2) => {
      throw explain(error2, "find the thread's finding", "pull-requests: read");
    })).find(({ comment }) => comment.fullDatabaseId === thread);
    return { ...given, command: { ...command, id: own?.mark.id } };
  }
  pullRequest() {
    return this.#needs.overview.readPull();
  }
  async compare(baseRef, headSha) {
    let seen = this.#trigger?.seen, baseTipSha = this.#needs.overview.lastRead?.merged && seen?.baseRef === baseRef ? seen.baseSha : void 0, earlier = this.#comparisons.get(headSha), comparison = await compare(this.#step.github, baseRef, headSha, { baseTipSha, earlier });
    return this.#comparisons.set(headSha, comparison), comparison;
  }
  async repository() {
    let { repoUrl: url, token, context: context2 } = this.#step;
    this.#repository ??= openRemote({ url, token, env: context2.env, dir: context2.scratchDir, signal: context2.signal });
    let repository = await this.#repository;
    return setImmediate(() => this.#step.onFetch?.()), repository;
  }
  conversation() {
    return this.#needs.discussion.read();
  }
  async close() {
    await (await this.#repository?.catch(() => {
    }))?.close();
  }
};

// src/forge/github/forge.ts
function githubPorts(step, trigger, note) {
  let { github, settings, runUrl, context: context2, warn } = step, overview = new PullOverview(step, trigger), check = new OwnCheck({ github, gate: settings.gate, runUrl, scratchDir: context2.scratchDir, warn }, note);
  function recordOf(pull, firstAnswer, firstHead) {
    async function ownLogin() {
      return viewerOf(await firstAnswer()) ?? (await check.opened())?.author ?? WORKFLOW_BOT;
    }
    async function checkAuthor() {
      let login = (await check.opened())?.author ?? viewerOf(await firstAnswer());
      return login?.endsWith("[bot]") ? login : WORKFLOW_BOT;
    }
    return {
      checks: new CheckRecord({ github, pull, firstAnswer, checkAuthor, firstHead, isOwn: (one) => check.is(one) }),
      posts: new OwnPosts({ github, pull, firstAnswer, ownLogin })
    };
  }
  let record = recordOf(overview.number, () => overview.firstAnswer(), trigger?.firstHead), discussion = new Discussion(step, overview, record.posts);
  return {
    source: new GitHubSource(step, trigger, { overview, discussion, posts: record.posts }),
    store: new GitHubStore(step, { overview, check, record, recordOf }),
    publisher: new GitHubPublisher(step, trigger, { overview, discussion, check, checks: record.checks })
  };
}

// src/forge/github/queue.ts
async function pullsInGroup(github, baseRef, headSha) {
  let { client, repo } = github, ref = `heads/gh-readonly-queue/${baseRef}/pr-`, { data } = await client.octokit.rest.git.listMatchingRefs({ ...repo, ref }).catch((error2) => {
    throw explain(error2, "read the merge queue", "contents: read");
  }), { mergeBaseSha } = await compare(github, baseRef, headSha), entries = new Map(data.map((entry) => [entry.object.sha, entry.ref.slice(`refs/${ref}`.length)])), numbers = [];
  for (let sha = headSha; sha !== mergeBaseSha || numbers.length === 0; ) {
    let [, number2, builtOn] = /^(\d+)-([0-9a-f]+)$/.exec(entries.get(sha) ?? "") ?? [];
    if (!builtOn)
      throw new Problem(
        "github",
        `Commit ${shortSha(sha)} of this merge group cannot be traced to a pull request in the queue of ${baseRef}. Add the pull requests to the queue again.`
      );
    numbers.unshift(Number(number2)), entries.delete(sha), sha = builtOn;
  }
  let pulls = await Promise.all(numbers.map((number2) => readPull(github, number2))), branches = /* @__PURE__ */ new Set([baseRef, ...pulls.filter(({ fork }) => !fork).map(({ branch }) => branch)]);
  return Promise.all(
    pulls.map(async (pull) => pull.stackBaseRef !== baseRef || branches.has(pull.baseRef) ? pull : { ...pull, mergedBelowSha: await mergedHeadOf(github, pull.baseRef, baseRef) })
  );
}
async function mergedHeadOf(github, branch, baseRef) {
  let [last] = await closedPullsFrom(github, branch);
  return last?.merged && (last.stackBaseRef ?? last.baseRef) === baseRef ? last.headSha : void 0;
}

// src/pipeline/merge-group.ts
async function runMergeGroup(group, run2) {
  let { settings, publisher, context: context2 } = run2;
  if (!jobOf(settings).publishes)
    return { kind: "idle", why: "A merge group needs no reviewer: the merge job checks it." };
  await publisher?.begin(group.headSha);
  let scope = bareScope(settings, `queue-${shortSha(group.headSha)}`, group.headSha), loaded = await next({ scope }, (start) => loadGroup(start, group, run2)), decision = decide(loaded, "situation" in loaded ? loaded.situation : { events: [], on: null }, context2);
  return delete decision.report.result.review_score_missing, publish(decision, run2);
}
async function loadGroup({ scope }, { baseRef, headSha, pulls, storeOf }, { settings, source }) {
  if (settings.fault) throw settings.fault;
  let read = async (pull) => {
    let [stored, { mergeBaseSha, baseTipSha }] = await Promise.all([
      storeOf(pull.number).read(pull.headSha),
      source.compare(baseRef, pull.headSha)
    ]);
    return { events: stored.damaged ? [] : stored.events, pull: { ...pull, baseSha: mergeBaseSha }, baseTipSha };
  }, members = await Promise.all((await pulls()).map(read)), events = members.flatMap((member) => member.events), rules = members[0] ? await rulesOfGroup(members[0].baseTipSha, headSha, source) : [];
  for (let { pull } of members) await requireRulesMet(pull, events, rules, source);
  return { scope, situation: { events, on: null, group: { baseRef, pulls: members.map(({ pull }) => pull) } } };
}
async function rulesOfGroup(baseTipSha, headSha, { api }) {
  let [base, merged] = await Promise.all(
    [baseTipSha, headSha].map((sha) => policyFrom(async (path) => api?.readText(path, sha)))
  );
  if (base instanceof Problem) return [];
  if (merged instanceof Problem)
    throw new Problem("invalid-config", `This merge group leaves the policy file invalid:
${merged.message}`);
  return base?.rules ?? [];
}
async function requireRulesMet(pull, events, rules, source) {
  let pass = passOf(events, pull);
  if (pass?.outcome !== "accepted" || rules.length === 0) return;
  let terms = touchesRules(rules, await pathsChangedBy(pass.on, source)).reduce(tighten, pass.terms);
  if (gate(events, { ...policyOf(pass), terms }).outcome !== "accepted")
    throw new Problem(
      "not-passed",
      `#${pull.number} passed before the policy file had the stricter rule that now fits it. Update its branch, so that it is reviewed under that rule.`
    );
}

// src/action/outputs.ts
var import_node_fs2 = __toESM(require_node_fs(), 1), import_node_path5 = __toESM(require_node_path(), 1);
var MAX_ANNOTATION_BYTES = 4e3, MAX_LOGGED_BYTES = 6e4;
async function announce(runResult, { summary: summary2, where, unsaved }, step) {
  let { redact } = step.context;
  for (let [name, value] of Object.entries(outputsOf(runResult, step))) setOutput(name, value ?? "");
  let say = (text) => info(logText(redact(clip(text, MAX_LOGGED_BYTES)))), complain = (text, fails) => {
    let message = logText(redact(clip(text, MAX_ANNOTATION_BYTES)));
    (fails ? error : warning)(message, { title: step.github.instance }), fails && (process.exitCode = 1);
  }, summarise = (markdown) => summary.addRaw(redact(markdown)).write().catch((error2) => step.warn(`Could not write the job summary: ${messageOf(error2)}`)), failJob = (own, repeats) => {
    let problems = own.length === 0 && unsaved ? [unsaved] : own;
    if (problems.length === 0) return;
    let rerun = where.gate === "advisory" ? "" : ` "Re-run failed jobs" repeats only ${repeats}.`, advice = secretsAdvice(own, where) ?? [`The merge job's report says what to do.${rerun}`], fails = exitCode({ outcome: "failed", problems }, where.gate) !== 0;
    complain([...problems.map(({ message }) => message), ...advice].join(`
`), fails);
  };
  switch (runResult.kind) {
    case "idle":
      return say(runResult.why);
    case "planned":
      return say(planView(runResult.plan));
    case "reviewer":
      return await summarise(renderReviewer(runResult.result)), failJob(runResult.problem ? [runResult.problem] : missingAsProblem(runResult.result), "this reviewer");
    case "cross-checked":
      return failJob(runResult.failures, "what did not finish");
    case "result": {
      let { result } = runResult;
      await summarise(summary2);
      for (let caveat of caveats(result)) step.warn(caveat);
      (result.passed || result.reviewers.length > 0) && say(resultView(result, where)), result.passed || complain(failureView(result, where), exitCode(result, where.gate) !== 0);
    }
  }
}
function costOf(runResult) {
  return runResult.kind === "idle" ? runResult.costUsd : "result" in runResult ? runResult.result.costUsd : void 0;
}
function outputsOf(runResult, { settings, context: { resultsDir } }) {
  let result = runResult.kind === "result" ? runResult.result : void 0, plan = runResult.kind === "planned" ? runResult.plan : null, written = (...parts) => runResult.kind !== "idle" && (0, import_node_fs2.existsSync)((0, import_node_path5.join)(...parts)) ? (0, import_node_path5.join)(...parts) : void 0, outputs = {
    outcome: result?.outcome,
    approved: result?.approved ?? !1,
    passed: result?.passed ?? !1,
    score: result?.score,
    cost: costOf(runResult),
    "results-dir": resultsDir,
    "result-path": written(resultsDir, RESULT_FILE),
    "sarif-path": written(resultsDir, SARIF_FILE)
  };
  for (let slot of SLOTS) outputs[`reviewer-${slot}-result`] = written(partDir(resultsDir, slot), RESULT_FILE);
  return runResult.kind === "result" && (outputs["comment-url"] = runResult.commentUrl, outputs["check-url"] = runResult.checkUrl), settings.mode === "plan" && (outputs.plan = plan ?? noPlan(result), outputs.matrix = matrixOf(plan)), outputs;
}

// src/action/step.ts
var UPLOAD_MS = 6e4, MODELS_THINK_AFTER_MS = 2e3;
async function mainStep() {
  return await runStep().catch((error2) => {
    (getInput("gate").toLowerCase() === "advisory" ? warning : setFailed)(logText(asProblem(error2).message));
  }), exit();
}
async function postStep(scratchDir) {
  await reapSessions(scratchDir);
  let note = readNote(scratchDir);
  if (note) {
    let step = createStep(readSettings(getInput), { scratchDir, resultsDir: scratchDir });
    try {
      await finishFrom(note, step);
    } catch (error2) {
      (step.settings.gate === "advisory" || isDenied(error2) ? warning : setFailed)(logText(explain(error2, "post the check", "checks: write").message));
    }
  }
  (0, import_node_fs3.rmSync)(scratchDir, { recursive: !0, force: !0 });
}
async function finishFrom(note, step) {
  let { github, settings } = step, { handle, events } = note;
  if (!handle) return;
  let { pull, headSha } = handle, { store, publisher } = githubPorts(step, pull === null ? void 0 : { kind: "pull", number: pull }, note);
  note.isClosed || (await publisher.finishCheck(), info(`Closed the ${logText(settings.checkName)} check that the main step left open.`)), pull !== null && lastBlockerOn(events, headSha) && await revokeLaterPass({ events, headSha }, await readPull(github, pull), { store, publisher, settings });
}
async function runStep() {
  let given = readSettings(getInput), temp = process.env.RUNNER_TEMP || (0, import_node_os.tmpdir)(), scratchDir = (0, import_node_fs3.mkdtempSync)((0, import_node_path6.join)(temp, "countersign-run-"));
  saveState("scratch", scratchDir);
  let resultsDir = (0, import_node_path6.resolve)(given.resultsDir ?? (0, import_node_path6.join)(temp, `countersign-${digest(given.checkName).slice(0, 8)}`)), step = createStep(withCleanFolder(given, resultsDir), { scratchDir, resultsDir }, cancellation()), { ports, runResult } = await follow(step), { source, publisher } = ports, report = runResult.kind === "result" ? runResult : void 0, summary2 = report ? publisher.summary(report, MAX_SUMMARY_FILE_BYTES) : "", [unsaved] = await Promise.all([handOn(runResult, summary2, step), source.close()]);
  await announce(runResult, { summary: summary2, unsaved, where: publisher.reportContext(report) }, step), readNote(scratchDir) || (0, import_node_fs3.rmSync)(scratchDir, { recursive: !0, force: !0 });
}
function createStep(settings, { scratchDir, resultsDir }, signal = new AbortController().signal) {
  let { env } = process, { repo, serverUrl, runId } = context, token = getInput("github-token"), client = createClient({ token, env, signal, ...endpointsIn(env) }), repoUrl = `${serverUrl.replace(/\/+$/, "")}/${repo.owner}/${repo.repo}`, redact = redactorFor(env, token), observe = (progress) => {
    let line = progressLine(progress);
    line && info(logText(redact(line)));
    let wait = progress.type === "started" ? MODELS_THINK_AFTER_MS : 0;
    (progress.type === "started" || progress.type === "finished") && settings.artifacts && setTimeout(() => preloadArtifacts().catch(() => {
    }), wait).unref();
  }, attempt = context.runAttempt || 1, cwd = process.cwd();
  return {
    github: { client, repo, instance: settings.checkName },
    token,
    repoUrl,
    runUrl: `${repoUrl}/actions/runs/${runId}/attempts/${attempt}`,
    settings,
    context: runContext({ env, cwd, workspace: cwd, attempt, resultsDir, scratchDir, redact, signal, observe }),
    event: context.eventName,
    actor: context.actor,
    onFetch: keepHeapSmall,
    warn: (message) => warning(logText(redact(message)))
  };
}
function withCleanFolder(settings, resultsDir) {
  let downloads = settings.artifacts && (settings.mode === "merge" || settings.mode === "cross-check");
  try {
    return prepareFolder(resultsDir, downloads ? ["a", "b", "cross-check"] : partsOf(settings)), settings;
  } catch (error2) {
    return { ...settings, fault: settings.fault ?? asProblem(error2) };
  }
}
async function follow(step) {
  let { settings, context: context2 } = step, ports = githubPorts(step);
  try {
    let trigger = triggerOf(step.event, context.payload, settings);
    if (trigger.kind === "ignored") return { ports, runResult: { kind: "idle", why: trigger.why } };
    if (trigger.kind === "queue") {
      let { baseRef, headSha } = trigger;
      return { ports, runResult: await runMergeGroup({
        baseRef,
        headSha,
        pulls: () => pullsInGroup(step.github, baseRef, headSha),
        storeOf: (pull) => ports.store.storeOf(pull)
      }, { ...ports, settings, trigger: {}, context: context2 }) };
    }
    ports = githubPorts(step, trigger);
    let started = { seen: trigger.seen, command: await ports.source.command() };
    return { ports, runResult: await runPipeline({ ...ports, settings, trigger: started, context: context2 }) };
  } catch (error2) {
    return { ports, runResult: failedRun(error2, settings, context2) };
  }
}
function partOf2(runResult) {
  return runResult.kind === "reviewer" ? runResult.result.slot : runResult.kind === "cross-checked" ? "cross-check" : "all";
}
async function handOn(runResult, summary2, step) {
  let { settings, context: context2, github, warn } = step, { resultsDir, attempt, signal } = context2, part = partOf2(runResult), isCarried = settings.slot !== void 0 && !settings.artifacts;
  if (!(part === "all" && !(runResult.kind === "result" && (jobOf(settings).publishes || isCarried))))
    try {
      saveResults(resultsDir, runResult, {
        settings,
        summary: summary2,
        withReviewers: settings.mode === "all" || settings.artifacts
      });
      let dir = part === "all" ? resultsDir : partDir(resultsDir, part), upload = () => uploadResults({ instance: github.instance, part, attempt, dir });
      if (!settings.artifacts) return;
      if (runResult.kind !== "result") await upload();
      else if (runResult.result.headSha !== null && !signal.aborted) {
        let givenUp = (0, import_promises4.setTimeout)(UPLOAD_MS, void 0, { signal, ref: !1 }).then(
          () => warn("Gave up uploading the results."),
          () => {
          }
        );
        await Promise.race([upload(), givenUp]);
      }
    } catch (error2) {
      let { code, message } = asProblem(error2);
      if (runResult.kind !== "result") return { code, message };
      runResult.result.problems.some((problem) => problem.code === "results-dir") || warn(messageOf(error2));
    }
}
export {
  mainStep,
  postStep
};
