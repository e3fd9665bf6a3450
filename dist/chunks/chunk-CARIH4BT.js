import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  COMMENTS,
  RECENT_COMMENTS,
  RECENT_PULLS_AT_ONCE,
  listComments,
  markerOf,
  stickiesIn
} from "./chunk-AKVRMMON.js";
import {
  AUTHOR,
  FORWARDS,
  HEADS,
  ask,
  authorSchema,
  isOwnPost,
  nodesOf,
  pageOf,
  partOf,
  permissionOf,
  pullPart,
  readPart,
  readPull
} from "./chunk-NYGT3MHE.js";
import {
  explain,
  isDenied,
  statusOf
} from "./chunk-TN4CYGRP.js";
import {
  UNKNOWN_CONTENT,
  decodeCopy,
  encodeCopy,
  partDir,
  partFiles,
  readJobResult,
  readJobResults,
  resultFiles
} from "./chunk-GHE2AUR7.js";
import {
  answerCostsIn
} from "./chunk-R4JC2F4G.js";
import {
  inlineText
} from "./chunk-VNYHKZXL.js";
import {
  code,
  decodePosted,
  decodeTracked,
  reveal,
  withFormat1Comments
} from "./chunk-M5LE6JHN.js";
import {
  isLive,
  shaSchema,
  shortSha
} from "./chunk-TIO3BX47.js";
import {
  Problem,
  messageOf
} from "./chunk-CVFOXYTB.js";
import {
  require_promises
} from "./chunk-GGAW7MT2.js";
import {
  clip,
  digest,
  firstFew,
  plural,
  suggest,
  withCommas
} from "./chunk-WPYT5YEP.js";
import {
  SLOTS,
  slotSchema
} from "./chunk-KMNFVOTQ.js";
import {
  readEnv
} from "./chunk-2GVMA3WW.js";
import {
  coerce_exports
} from "./chunk-WLBGBY5X.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  object,
  record,
  string
} from "./chunk-HXERDO4Y.js";
import {
  group
} from "./chunk-LSZZBX62.js";
import {
  require_node_crypto
} from "./chunk-72OP5BSC.js";
import {
  require_node_fs
} from "./chunk-4OG4SEZ5.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/forge/github/artifacts.ts
var import_node_fs = __toESM(require_node_fs(), 1), import_promises = __toESM(require_promises(), 1), import_node_path = __toESM(require_node_path(), 1);
var MIN_COMPRESSED_BYTES = 2e5, SERVED_HOSTS = /(^github\.com|\.ghe\.com|\.localhost)$/, WAY_OUT = 'Set "artifacts: false", and have the workflow carry results-dir from job to job if it needs to.';
async function uploadResults({ instance, part, attempt, dir }) {
  await withArtifacts("upload the results", async (client) => {
    let files = (await (0, import_promises.readdir)(dir, { recursive: !0, withFileTypes: !0 })).filter((entry) => entry.isFile()).map((entry) => (0, import_node_path.join)(entry.parentPath, entry.name)), ours = new Set((part === "all" ? resultFiles(dir) : partFiles(dir, part)).map((path) => (0, import_node_path.join)(dir, path))), uploaded = files.filter((path) => ours.has(path)), options = uploaded.reduce((sum, path) => sum + (0, import_node_fs.statSync)(path).size, 0) < MIN_COMPRESSED_BYTES ? { compressionLevel: 0 } : {};
    await client.uploadArtifact(`${prefixOf(instance)}${part}-${attempt}`, uploaded, dir, options);
  });
}
async function gatherJobResults(instance, { scratchDir, resultsDir }, isCopied, warn) {
  let downloads = await downloadJobResults({ instance, dir: (0, import_node_path.join)(scratchDir, "job-results") }), latest = new Map(downloads.toReversed().map((download2) => [download2.part, download2]));
  for (let { part, dir, error } of latest.values())
    error ? warn(error) : isCopied(part) && await (0, import_promises.cp)(dir, partDir(resultsDir, part), { recursive: !0 });
  return downloads.map(({ part, dir }) => readJobResult(dir, part) ?? { part, events: [] });
}
function downloadJobResults({ instance, dir }) {
  let pattern = new RegExp(`^${prefixOf(instance)}(a|b|cross-check)-(\\d+)$`);
  return withArtifacts("download the reviewers' results", async (client) => {
    let { artifacts } = await client.listArtifacts({ latest: !1 });
    await (0, import_promises.mkdir)(dir, { recursive: !0 });
    let downloads = artifacts.flatMap((artifact) => {
      let [, part, attempt] = pattern.exec(artifact.name) ?? [];
      return part ? download(client, artifact, { part, attempt: Number(attempt), dir }) : [];
    });
    return (await Promise.all(downloads)).sort((x, y) => y.attempt - x.attempt || x.part.localeCompare(y.part));
  });
}
async function download(client, artifact, { part, attempt, dir }) {
  let path = await (0, import_promises.mkdtemp)((0, import_node_path.join)(dir, `${part}-${attempt}-`));
  try {
    let { digestMismatch } = await client.downloadArtifact(artifact.id, { path, expectedHash: artifact.digest });
    if (digestMismatch) throw new Error("its content differs from what was uploaded");
    return { part, attempt, dir: path };
  } catch (error) {
    return await (0, import_promises.rm)(path, { recursive: !0, force: !0 }), { part, attempt, dir: path, error: `Could not download artifact ${artifact.name}: ${firstLine(error)}.` };
  }
}
function prefixOf(instance) {
  return `${(instance.toLowerCase().match(/[a-z0-9]+/g) ?? ["countersign"]).join("-").slice(0, 60)}-${digest(instance).slice(0, 12)}-`;
}
async function preloadArtifacts() {
  whyAbsent(process.env) || await import("./artifact-D2I2KGTR.js");
}
async function withArtifacts(doing, use) {
  let problem = (code2, why) => new Problem(code2, `Could not ${doing}: ${why}`), absent = whyAbsent(process.env);
  if (absent) throw problem("github", `${absent}. ${WAY_OUT}`);
  let { default: client } = await import("./artifact-D2I2KGTR.js");
  try {
    return await group(`Artifacts: ${doing}`, () => use(client));
  } catch (error) {
    let said = firstLine(error);
    throw said.includes("(409)") ? problem("github", 'this attempt already has them. Give each use of the action its own "check-name".') : /Unable to make request|after \d+ attempts|retry wait|stalled/.test(said) ? problem("network", `${said}. Re-run the job.`) : problem("github", `${said}. ${WAY_OUT}`);
  }
}
function whyAbsent(env) {
  let { hostname } = new URL(readEnv(env, "GITHUB_SERVER_URL") ?? "https://github.com");
  if (!SERVED_HOSTS.test(hostname)) return "GitHub Enterprise Server does not have this artifact service";
  let unset = ["ACTIONS_RUNTIME_TOKEN", "ACTIONS_RESULTS_URL"].find((name) => !readEnv(env, name));
  return unset && `this runner has no artifact service (${unset} is not set)`;
}
function firstLine(error) {
  return messageOf(error).replace(/\.?(\n.*)?$/s, "");
}

// src/forge/github/prose.ts
var OPENING_FENCE = /^\s*(?:[-+*] +|\d+[.)] +)?(`{3,}(?![^`]*`)|~{3,})/, INDENTED = /^(?: {4}| {0,3}\t)/, QUOTED = /^\s*>/, HTML_CODE_OR_QUOTE = /<(pre|code|blockquote)\b.*?(?:<\/\1>|$)/gis, HTML_COMMENT = /<!--.*?(?:-->|$)/gs, CODE_SPAN = /(?<!`)(`{1,3})(?!`)(?:(?!\n\s*\n).){1,1000}?(?<!`)\1(?!`)/gs;
function proseOf(markdown) {
  let lines = [], fence;
  for (let line of markdown.split(/\r\n?|\n/)) {
    if (fence) {
      closesFence(line, fence) && (fence = void 0);
      continue;
    }
    fence = OPENING_FENCE.exec(line)?.[1];
    let isIndentedCode = INDENTED.test(line) && !lines.at(-1), text = fence || isIndentedCode || QUOTED.test(line) ? "" : line.trim();
    (text !== "" || lines.at(-1)) && lines.push(text);
  }
  return lines.join(`
`).replace(CODE_SPAN, "\u2026").replace(HTML_COMMENT, "").replace(HTML_CODE_OR_QUOTE, "\u2026");
}
function closesFence(line, fence) {
  let text = line.trim();
  return text.startsWith(fence) && /^(?:`+|~+)$/.test(text);
}

// src/forge/github/command.ts
var VERBS = ["review", "override", "dispute", "dismiss", "ask", "help"], MAX_REASON_LENGTH = { override: 1e3, dismiss: 1e3, dispute: 4e3 }, MAX_QUESTION_LENGTH = 4e3;
function parseCommand(comment) {
  let [, typed, rest = ""] = /^\/countersign:?(?:\s+|$)([^\s:,.!]*)[:,.!]?(.*)$/is.exec(comment.trim()) ?? [];
  if (typed === void 0) return;
  let verb = typed.toLowerCase();
  switch (verb) {
    case "":
    case "help":
      return { name: "help" };
    case "review": {
      let word = /^[^\S\n]*(?:(?:--)?(fresh)[.!]?[^\S\n]*)?(?:\n|$)/i.exec(rest);
      return word ? { name: "review", fresh: word[1] !== void 0 } : malformed("Write `/countersign review` or `/countersign review fresh`, with nothing else on that line.");
    }
    case "override": {
      let [sha, reason] = argumentAndReason(rest, "[0-9a-f]{7,64}", MAX_REASON_LENGTH[verb]);
      return sha && reason ? { name: verb, sha, reason } : malformed("Write `/countersign override <sha> <reason>`, with the commit's SHA and your reason.");
    }
    case "dispute":
    case "dismiss": {
      let [id, reason] = argumentAndReason(rest, "f[0-9a-f]{7,}", MAX_REASON_LENGTH[verb]);
      return { name: verb, id, reason };
    }
    case "ask": {
      let [id, question] = argumentAndReason(rest, "f[0-9a-f]{7,}", 1 / 0);
      return question.length > MAX_QUESTION_LENGTH ? malformed(`A question can have ${withCommas(MAX_QUESTION_LENGTH)} characters. Ask a shorter one.`) : question ? { name: verb, id, question } : malformed("Write `/countersign ask [id] <question>`.");
    }
    default:
      return malformed(`That is not a command. ${suggest(verb, VERBS)} \`/countersign help\` says what each does.`);
  }
}
function misplacedCommand(comment) {
  if (!/^<!-- countersign:\w+ /m.test(comment) && /^ *\/countersign:?(?:\s|$)/im.test(proseOf(comment)))
    return malformed("Nothing was done: a command must come first in its comment. Post it again as a new comment.");
}
function malformed(why) {
  return { name: "malformed", why };
}
function argumentAndReason(text, shape, maxLength) {
  let pattern = new RegExp(`^(?:id:? ?)?[\`<]?(${shape})[\`>]?(?:[:,]|\\.?(?: [-\u2013\u2014])?(?=\\s|$))`, "i"), [lead = "", argument] = pattern.exec(text.trim()) ?? [], reason = text.trim().slice(lead.length).trim();
  return [argument?.toLowerCase(), /^<[\w ]+>$/.test(reason) ? "" : reason.slice(0, maxLength).toWellFormed()];
}

// src/forge/github/threads.ts
var FIXED_MARK = /^✅ \*\*Fixed\*\* in ([0-9a-f]{40,64})(, and resolved)?\.\s/, RAISERS = /\*\* · (?:both reviewers|reviewer ([ab]))\b/, markSchema = object({
  schema: literal(2),
  instance: string(),
  id: string(),
  /** The finding's state as the comment shows it. */
  shown: string().default(""),
  /** We asked GitHub to resolve the thread, so it is ours to open again. */
  resolved: boolean().default(!1),
  /** Whose findings the comment shows, and in how many wordings. Earlier releases left these three out. */
  raisedBy: array(slotSchema).max(2).optional(),
  wordings: int().optional(),
  /** The comment says that the finding has come back. */
  reopened: boolean().optional()
}), replySchema = object({
  id: string(),
  body: string(),
  createdAt: string(),
  author: authorSchema,
  authorAssociation: string(),
  viewerDidAuthor: boolean()
}), openingSchema = object({
  id: string(),
  fullDatabaseId: coerce_exports.number(),
  body: string(),
  author: authorSchema,
  viewerDidAuthor: boolean(),
  originalCommit: object({ oid: shaSchema }).nullable()
}), threadSchema = object({
  id: string(),
  isResolved: boolean(),
  path: string(),
  line: int().nullable(),
  opening: nodesOf(openingSchema),
  latest: nodesOf(replySchema)
}), THREADS = pullPart(
  "threads",
  `${AUTHOR} reviewThreads(first: 100, after: $cursor) { ${FORWARDS} nodes {
    id isResolved path line
    opening: comments(first: 1) { nodes { id fullDatabaseId body ${AUTHOR} viewerDidAuthor originalCommit { oid } } }
    latest: comments(last: 20) { nodes { id body createdAt ${AUTHOR} authorAssociation viewerDidAuthor } }
  } }`,
  object({ author: authorSchema, reviewThreads: pageOf(threadSchema.nullable()) })
);
async function readThreads(github, pull, atHand) {
  let threads = [], cursor;
  do {
    let { author, reviewThreads } = await readPart(github, THREADS, { pull, cursor }, cursor ? void 0 : atHand);
    for (let { opening, latest, ...thread } of reviewThreads.nodes.filter((node) => node !== null)) {
      let [first] = opening, about = first && isOwnPost(github, first) ? aboutOf(first.body, github.instance) : void 0;
      if (!first || !about) continue;
      let { id, fullDatabaseId, body, originalCommit } = first, comment = { id, fullDatabaseId, body, commitSha: originalCommit?.oid }, replies = latest.filter((reply) => reply.id !== id).map((reply) => ({ ...reply, viewerDidAuthor: isOwnPost(github, reply), byAuthor: reply.author === author }));
      threads.push({ ...thread, ...about, comment, replies });
    }
    cursor = reviewThreads.next;
  } while (cursor);
  return threads;
}
async function listThreadOpenings(github, pull, login) {
  let { octokit } = github.client, query = { ...github.repo, pull_number: pull, per_page: 100 };
  return (await octokit.paginate(octokit.rest.pulls.listReviewComments, query)).flatMap(({ id, node_id, body, path, line, user, in_reply_to_id, original_commit_id }) => {
    let about = user?.login === login && !in_reply_to_id ? aboutOf(body, github.instance) : void 0;
    if (!about) return [];
    let commitSha = shaSchema.safeParse(original_commit_id).data, comment = { id: node_id, fullDatabaseId: Number(id), body, commitSha };
    return [{ ...about, path, line: line ?? null, comment }];
  });
}
function aboutOf(body, instance) {
  let stored = reveal("finding", body, markSchema);
  if (stored) {
    if (stored.instance !== instance) return;
    let { id, shown, resolved: resolved2, raisedBy = raisersIn(body) } = stored, { wordings = raisedBy.length, reopened = body.includes("It has come back since.") } = stored;
    return { mark: { id, shown, resolved: resolved2, raisedBy, wordings, reopened } };
  }
  let posted = decodePosted(instance, body);
  if (!posted) return;
  let [, fixedSha = null, resolved] = FIXED_MARK.exec(body) ?? [];
  return { mark: {
    id: posted.id,
    shown: stateOf({ status: fixedSha ? "fixed" : "open", severity: posted.severity, confirmedBy: [] }),
    resolved: resolved !== void 0,
    raisedBy: SLOTS.filter((slot) => posted.words.some((words) => words.slot === slot)),
    wordings: posted.words.length,
    reopened: !1
  }, tracked: { ...posted, fixedSha } };
}
function raisersIn(body) {
  let lone = RAISERS.exec(body)?.[1];
  return SLOTS.filter((slot) => lone === void 0 || slot === lone);
}
function stateOf(finding) {
  return [isLive(finding) ? "live" : finding.status, finding.severity, ...finding.confirmedBy].join(" ");
}
function showsBlocker({ mark }) {
  return mark.shown.split(" ").includes("blocker");
}
function showsLive({ mark }) {
  return mark.shown.startsWith("live");
}
function threadFinder(threads) {
  let byId = /* @__PURE__ */ new Map();
  for (let thread of threads) byId.set(thread.mark.id, [...byId.get(thread.mark.id) ?? [], thread]);
  return ({ id, aliases }) => [.../* @__PURE__ */ new Set([id, ...aliases])].flatMap((one) => byId.get(one) ?? []).sort((a, b) => a.comment.fullDatabaseId - b.comment.fullDatabaseId);
}

// src/forge/github/conversation.ts
var MAX_CHECKED_LOGINS = 10;
async function repliesIn(threads, github) {
  let said = threads.filter(showsLive).flatMap(({ mark, replies }) => replies.map((reply) => ({ ...reply, findingId: mark.id }))).filter(({ author, body, viewerDidAuthor }) => author && !viewerDidAuthor && !parseCommand(body)).sort((a, b) => a.createdAt.localeCompare(b.createdAt)), isKnown = ({ authorAssociation }) => Number(["OWNER", "MEMBER", "COLLABORATOR"].includes(authorAssociation)), others = said.filter(({ byAuthor }) => !byAuthor).reverse(), checked = [...new Set(others.sort((a, b) => isKnown(b) - isKnown(a)).map(({ author }) => author))].slice(0, MAX_CHECKED_LOGINS), permissions = await Promise.all(checked.map((login) => permissionOf(github, login).catch(() => "none"))), writers = new Set(checked.filter((_, index) => permissions[index] !== "none"));
  return said.filter(({ byAuthor, author }) => byAuthor || writers.has(author)).map(({ findingId, author, byAuthor, body }) => ({
    findingId,
    by: author,
    role: byAuthor ? "author" : "maintainer",
    text: body
  }));
}

// src/forge/github/issues.ts
var MAX_ISSUES = 5, KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[*_:]*\s+(?:[-*] +)?/, REPOSITORY = /[\w.-]{1,100}\/[\w.-]{1,100}/.source, REFERENCE = new RegExp(
  `[[<]?(?:#|GH-|(${REPOSITORY})#|https?://[\\w.:-]{1,100}/(${REPOSITORY})/issues/)([1-9]\\d{0,8})\\b(?:>|\\]\\(\\S{1,300}?\\))?`,
  "gi"
), SEPARATOR = /(?:,? and |, *| +|\n[-*] +)/, CLOSING_PHRASE = new RegExp(`${KEYWORD.source}(?:${REFERENCE.source}${SEPARATOR.source}?)+`, "gi"), issueSchema = object({ number: int(), title: string(), body: string() }), linkedSchema = issueSchema.extend({ repository: object({ nameWithOwner: string() }) }), LINKED_ISSUES = pullPart(
  "issues",
  `body closing: closingIssuesReferences(first: ${MAX_ISSUES}) { nodes { number title body repository { nameWithOwner } } }
  count: closingIssuesReferences(first: 1) { totalCount }`,
  object({
    body: string(),
    closing: nodesOf(linkedSchema).nullable(),
    count: object({ totalCount: int() }).nullable()
  })
);
function nameOf(repository, number, { repo }) {
  return `${!repository || repository.toLowerCase() === `${repo.owner}/${repo.repo}`.toLowerCase() ? "" : repository.toLowerCase()}#${number}`;
}
function issuesNamedIn(description, github) {
  let names = /* @__PURE__ */ new Set();
  for (let [phrase] of proseOf(description).matchAll(CLOSING_PHRASE))
    for (let [, named, inAddress, number = ""] of phrase.matchAll(REFERENCE))
      names.add(nameOf(named ?? inAddress, number, github));
  return [...names];
}
function aliasOf(name) {
  return name.replace("#", "issue");
}
function readable(names) {
  return names.filter((name) => name.startsWith("#")).slice(0, MAX_ISSUES);
}
function namedIssuesPart(names) {
  let fields = readable(names).map(
    (name) => `${aliasOf(name)}: issueOrPullRequest(number: ${name.slice(1)}) { ... on Issue { number title body } }`
  );
  if (fields.length !== 0)
    return { name: "named", fields: fields.join(`
`), schema: record(string(), issueSchema.partial().nullable()) };
}
async function readIssues(github, start) {
  let linked = partOf(LINKED_ISSUES, start);
  if (!linked)
    return {
      issues: [],
      notes: ["GitHub did not say which issues this pull request closes, so no reviewer saw any."]
    };
  let issues = (linked.closing ?? []).map(({ number, title, body, repository }) => ({
    name: nameOf(repository.nameWithOwner, number, github),
    title,
    body
  })), linkedAndUnread = (linked.count?.totalCount ?? 0) - issues.length, names = issuesNamedIn(linked.body, github).filter((name) => !issues.some((issue) => issue.name === name)), { named, error } = await readNamed(github, names, start), unseen = [];
  for (let name of names) {
    let found = named[aliasOf(name)];
    found && found.number === void 0 || (found && issues.length < MAX_ISSUES ? issues.push({ name, title: found.title ?? "", body: found.body ?? "" }) : unseen.push(name));
  }
  if (unseen.length === 0 && linkedAndUnread <= 0) return { issues, notes: [] };
  let which = unseen.length > 0 ? ` (${firstFew(unseen)})` : "", why = whyUnseen(unseen, issues.length, error ?? start.error);
  return { issues, notes: [`No reviewer saw some issues that this pull request closes${which}. ${why}`] };
}
async function readNamed(github, names, start) {
  let part = namedIssuesPart(names);
  if (!part) return { named: {} };
  let atHand = partOf(part, start) ?? {};
  if (readable(names).every((name) => aliasOf(name) in atHand)) return { named: atHand };
  let answer = await ask(github, [part], {});
  return { named: partOf(part, answer) ?? {}, error: answer.error };
}
function whyUnseen(unseen, seen, error) {
  return seen === MAX_ISSUES ? `Reviewers get the first ${MAX_ISSUES}.` : unseen.length > 0 && readable(unseen).length === 0 ? "Another repository's issue is read only when GitHub has linked it and the token may read it. Say in the description what it asks for." : error === void 0 || isDenied(error) ? `Add "issues: read" to the workflow's permissions.` : 'They could not be read. Check that they exist, and that the workflow has "issues: read".';
}

// src/forge/github/copies.ts
var MAX_CHECK_IDS = 3, FINDING_ID = /^f[0-9a-f]{1,40}$/, UNKNOWN_COMMIT = "0000000", WORDS = /^(?:\S+ )?Blocker(?: · Reproduced)?: \*\*(.+?)\*\* · .*\s+(.*)/m;
function copiesIn(instance, texts, threads = []) {
  let found = texts.map((text) => decodeCopy(instance, text)).filter((copy) => copy !== void 0), decoded = found.filter((copy) => copy !== "damaged"), hidden = decoded.flatMap((copy) => copy.blockers), hiddenIds = new Set(hidden.flatMap(({ id, group: group2 }) => [id, group2])), uncopied = threads.filter((thread) => showsBlocker(thread) && !hiddenIds.has(thread.mark.id)), checkIds = [...new Set(decoded.flatMap((copy) => copy.checks))].sort((a, b) => b - a);
  return {
    blockers: [...hidden, ...uncopied.filter(showsLive).flatMap(blockersOfThread)],
    endedThreads: uncopied.filter((thread) => !showsLive(thread)).flatMap(blockersOfThread),
    checkIds: checkIds.slice(0, MAX_CHECK_IDS),
    isBroken: decoded.length < found.length || decoded.some((copy) => copy.incomplete)
  };
}
function blockersOfThread({ mark, tracked, comment, path, line }) {
  if (!FINDING_ID.test(mark.id)) return [];
  let [, title = "A blocker whose thread has been edited", body = ""] = WORDS.exec(comment.body) ?? [], commit = tracked?.lastSha ?? comment.commitSha;
  return (mark.raisedBy.length > 0 ? mark.raisedBy : ["a", "b"]).map((slot) => ({
    id: mark.id,
    slot,
    source: `thread-${mark.id}-${slot}`,
    titles: [clip(tracked?.title ?? withoutEscapes(title), 300)],
    body: clip(tracked?.body ?? withoutEscapes(body), 1500),
    path,
    line,
    sites: [],
    content: UNKNOWN_CONTENT,
    baseSha: UNKNOWN_COMMIT,
    headSha: commit ?? UNKNOWN_COMMIT,
    seenAt: 0
  }));
}
function withoutEscapes(markdown) {
  return markdown.replace(/\\([^\w\s]|_)/g, "$1").replaceAll("\u200B", "").replaceAll("&lt;", "<").replaceAll("&amp;", "&");
}

// src/forge/github/reviews.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var MAX_REVIEW_TRIES = 12, BLOCKERS_AT_ONCE = 60, MAX_LISTED_TITLES = 5, REVIEWS = pullPart(
  "reviews",
  `reviews(first: 100, after: $cursor) { ${FORWARDS} nodes { body viewerDidAuthor ${AUTHOR} } }`,
  object({ reviews: pageOf(object({ body: string(), viewerDidAuthor: boolean(), author: authorSchema })) })
);
async function readReviewBodies(github, pull, atHand) {
  let bodies = [], cursor;
  do {
    let { reviews } = await readPart(github, REVIEWS, { pull, cursor }, cursor ? void 0 : atHand);
    for (let review of reviews.nodes) isOwnPost(github, review) && bodies.push(review.body);
    cursor = reviews.next;
  } while (cursor);
  return bodies;
}
async function listReviewBodies({ client, repo }, pull, login) {
  let { octokit } = client;
  return (await octokit.paginate(octokit.rest.pulls.listReviews, { ...repo, pull_number: pull, per_page: 100 })).filter(({ user }) => login === void 0 || user?.login === login).map(({ body }) => body);
}
async function postReviews(github, reviews) {
  let unheld = new Set(reviews.unheld);
  async function post(comments) {
    let commented = reviews.blockers.filter(({ group: group2 }) => comments.some(({ findingId }) => findingId === group2)), hidden = [.../* @__PURE__ */ new Set([...commented, ...unheld])].slice(0, BLOCKERS_AT_ONCE);
    await postReview(github, reviews, comments, hidden);
    for (let blocker of hidden) unheld.delete(blocker);
  }
  let refusal = reviews.comments.length > 0 ? await postInHalves(reviews.comments, post) : void 0;
  for (; unheld.size > 0; ) await post([]);
  if (refusal) throw refusal;
}
async function postInHalves(comments, post) {
  let tries = 0, refusal;
  async function postOrHalve(some, isKnownToFail) {
    if (!isKnownToFail && tries++ < MAX_REVIEW_TRIES)
      try {
        return await post(some), !0;
      } catch (error) {
        if (statusOf(error) !== 422) throw error;
        refusal = error;
      }
    let half = Math.floor(some.length / 2);
    if (half === 0) return !1;
    let isFirstHalfTaken = await postOrHalve(some.slice(0, half), !1);
    return await postOrHalve(some.slice(half), isFirstHalfTaken && some.length > 2), !1;
  }
  return await postOrHalve(comments, !1), refusal;
}
async function postReview(github, { pull, headSha }, inline, hidden) {
  let { client, repo, instance } = github, words = inline.length > 0 ? `${plural(inline.length, "finding")} on ${shortSha(headSha)}.` : listOf(hidden), mark = `<!-- countersign:review ${(0, import_node_crypto.randomUUID)()} -->`, copy = hidden.length > 0 ? `
${encodeCopy(instance, hidden, [])}` : "", review = {
    ...repo,
    pull_number: pull,
    commit_id: headSha,
    event: "COMMENT",
    body: `${inlineText(instance, 200)}: ${words}

${mark}${copy}`,
    comments: inline.map(({ comment }) => comment)
  };
  await client.writeOnce(
    () => client.octokit.rest.pulls.createReview(review),
    async () => (await listReviewBodies(github, pull)).find((body) => body.includes(mark))
  );
}
function listOf(blockers) {
  let titles = new Map(blockers.toReversed().map(({ group: group2, finding }) => [group2, finding.title])), items = [...titles].reverse().map(([id, title]) => `- ${inlineText(title, 240)} \xB7 ${code(clip(id, 40))}`);
  return `${`${plural(titles.size, "blocker")} to fix or answer. The report has the details.`}

${items.slice(0, MAX_LISTED_TITLES).join(`
`)}`;
}

// src/forge/github/other-pulls.ts
var WINDOW_MS = 720 * 60 * 60 * 1e3, MAX_PAGES = 5, MAX_PULLS_THROUGH_REST = 30, time = string().transform(Date.parse), ownBodies = nodesOf(object({ body: string(), viewerDidAuthor: boolean() })).transform(
  (posts) => posts.filter(({ viewerDidAuthor }) => viewerDidAuthor).map(({ body }) => body)
), listedSchema = object({
  number: int(),
  state: _enum(["OPEN", "CLOSED", "MERGED"]),
  author: authorSchema,
  headRepository: object({ nameWithOwner: string() }).nullable(),
  headRefName: string(),
  baseRefOid: shaSchema,
  headRefOid: shaSchema,
  updatedAt: time,
  closedAt: time.nullable(),
  comments: ownBodies,
  reviews: ownBodies
}).transform(
  (pull) => ({
    number: pull.number,
    state: pull.state.toLowerCase(),
    author: pull.author,
    headRepository: pull.headRepository?.nameWithOwner,
    branch: pull.headRefName,
    baseSha: pull.baseRefOid,
    headSha: pull.headRefOid,
    updatedAt: pull.updatedAt,
    closedAt: pull.closedAt ?? void 0,
    comments: pull.comments,
    reviews: pull.reviews
  })
);
function pullsPart(filter) {
  return {
    name: RECENT_COMMENTS.name,
    fields: `pullRequests(first: ${RECENT_PULLS_AT_ONCE}, after: $cursor, ${filter} orderBy: { field: UPDATED_AT, direction: DESC }) {
      ${FORWARDS} nodes {
        number state ${AUTHOR} headRepository { nameWithOwner } headRefName baseRefOid headRefOid updatedAt closedAt
        comments(first: 30) { nodes { body viewerDidAuthor ${AUTHOR} } }
        reviews(last: 30) { nodes { body viewerDidAuthor } }
      }
    }`,
    schema: object({ pullRequests: pageOf(listedSchema) }).transform(({ pullRequests }) => pullRequests)
  };
}
var RECENT_PULLS = pullsPart(""), PULLS_OF_BRANCH = pullsPart("headRefName: $branch,");
async function listOtherPulls(github, own, login, atHand) {
  let since = own.createdAt - WINDOW_MS, recent = (await queryPulls(github, own, since, atHand).catch(
    (outage) => listThroughRest(github, own, since, login, outage)
  )).filter(({ number, closedAt, updatedAt }) => number !== own.number && (closedAt ?? updatedAt) >= since), others = [];
  for (let pull of recent) {
    let { number, state, headSha } = pull, stickies = pull.comments.filter((body) => body.startsWith(markerOf(github.instance))), copies = copiesIn(github.instance, [...stickies, ...pull.reviews]).blockers, hasSameBranch = isFromSameBranch(pull, own), paths = [...hasSameBranch && state === "closed" ? await changedPaths(github, pull) : [], ...copies.flatMap(({ path }) => path ?? [])];
    others.push({ number, state, headSha, hasSameBranch, paths, copies });
  }
  return others;
}
function isFromSameBranch(other, own) {
  return other.branch !== own.branch ? !1 : other.headRepository === void 0 || own.headRepository === void 0 ? other.author === own.author : other.headRepository === own.headRepository;
}
async function queryPulls(github, own, since, atHand) {
  let byNumber = /* @__PURE__ */ new Map(), cursor;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    let page = await readPart(github, RECENT_PULLS, { cursor }, cursor ? void 0 : atHand);
    for (let pull of page.nodes) byNumber.set(pull.number, pull);
    if (!page.next || page.nodes.some(({ updatedAt }) => updatedAt < since)) return [...byNumber.values()];
    cursor = page.next;
  }
  let ofBranch = await readPart(github, PULLS_OF_BRANCH, { branch: own.branch });
  for (let pull of ofBranch.nodes) byNumber.set(pull.number, pull);
  return [...byNumber.values()];
}
async function listThroughRest(github, own, since, login, outage) {
  let { client, repo, instance } = github, query = { ...repo, state: "all", sort: "updated", direction: "desc", per_page: 100 }, { data } = await client.octokit.rest.pulls.list(query), recent = data.filter((pull) => pull.number !== own.number && Date.parse(pull.updated_at) >= since);
  if (recent.length > MAX_PULLS_THROUGH_REST) throw outage;
  let listed = [];
  for (let pull of recent) {
    let [comments, reviews] = await Promise.all([
      listComments(github, pull.number),
      listReviewBodies(github, pull.number, login)
    ]);
    listed.push({
      number: pull.number,
      state: pull.merged_at ? "merged" : pull.state,
      author: pull.user?.login ?? "",
      headRepository: pull.head.repo?.full_name,
      branch: pull.head.ref,
      baseSha: shaSchema.parse(pull.base.sha),
      headSha: shaSchema.parse(pull.head.sha),
      updatedAt: Date.parse(pull.updated_at),
      closedAt: pull.closed_at ? Date.parse(pull.closed_at) : void 0,
      comments: stickiesIn(comments, instance, login).map(({ body }) => body),
      reviews
    });
  }
  return listed;
}
async function changedPaths({ client, repo }, { baseSha, headSha }) {
  try {
    let query = { ...repo, basehead: `${baseSha}...${headSha}`, per_page: 1 }, { data } = await client.octokit.rest.repos.compareCommitsWithBasehead(query);
    return (data.files ?? []).flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? filename]);
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    return [];
  }
}

// src/forge/github/overview.ts
var RECORD_PARTS = [HEADS, COMMENTS, THREADS, REVIEWS], PullOverview = class {
  /** 0 for a merge group's commit, about which nothing is asked. */
  number;
  lastRead;
  #step;
  #isJustOpened;
  #answer;
  constructor(step, trigger) {
    this.number = trigger?.number ?? 0, this.#step = step, this.#isJustOpened = trigger?.firstHead !== void 0;
  }
  async readPull() {
    return this.lastRead = await readPull(this.#step.github, this.number), this.lastRead;
  }
  /** All that a run needs to know at its start, in one request. */
  firstAnswer() {
    if (this.#answer) return this.#answer;
    let { github, settings } = this.#step, parts = [...RECORD_PARTS, LINKED_ISSUES];
    settings.mode !== "review" && parts.push(this.#isJustOpened ? RECENT_PULLS : RECENT_COMMENTS);
    let namedIssues = namedIssuesPart(issuesNamedIn(this.lastRead?.description ?? "", github));
    return namedIssues && parts.push(namedIssues), this.#answer = ask(github, parts, { pull: this.number }), this.#answer;
  }
};

// src/forge/github/own-posts.ts
var OwnPosts = class {
  #needs;
  #stickies;
  #threads;
  #reviewBodies;
  #copies;
  constructor(needs) {
    this.#needs = needs;
  }
  ownLogin() {
    return this.#needs.ownLogin();
  }
  /** This instance's sticky comments as last read or written, oldest first. */
  stickies() {
    return this.#stickies ??= this.#needs.firstAnswer().then(async (answer) => {
      let page = partOf(COMMENTS, answer), found = stickiesIn(page?.nodes ?? [], this.#needs.github.instance, await this.ownLogin()), hasSeenAll = page !== void 0 && !page.next;
      return found.length > 0 || hasSeenAll ? found : this.listStickies();
    }), this.#stickies;
  }
  /** As they are now, on this pull request or another. */
  async listStickies(pull = this.#needs.pull) {
    let { github } = this.#needs;
    return stickiesIn(await listComments(github, pull), github.instance, await this.ownLogin());
  }
  wroteSticky(sticky) {
    this.#stickies = Promise.resolve([sticky]);
  }
  threads() {
    let { github, pull, firstAnswer } = this.#needs;
    return this.#threads ??= firstAnswer().then((answer) => readThreads(github, pull, answer)), this.#threads;
  }
  rereadThreads() {
    return this.#threads = readThreads(this.#needs.github, this.#needs.pull), this.#threads;
  }
  /** Of every instance. */
  reviewBodies() {
    let { github, pull, firstAnswer } = this.#needs;
    return this.#reviewBodies ??= firstAnswer().then((answer) => readReviewBodies(github, pull, answer)).catch(async () => listReviewBodies(github, pull, await this.ownLogin())), this.#reviewBodies;
  }
  async rereadReviewBodies() {
    return this.#reviewBodies = listReviewBodies(this.#needs.github, this.#needs.pull, await this.ownLogin()), this.#reviewBodies;
  }
  /** As they were when the run began. It never fails: `error` says why some may be missing. */
  copies() {
    return this.#copies ??= this.#readCopies(), this.#copies;
  }
  async #readCopies() {
    let { github, pull } = this.#needs, error, noteFailure = (failure) => (error ??= failure, []), [stickies, reviewBodies, threads] = await Promise.all([
      this.stickies().catch(noteFailure),
      this.reviewBodies().catch(noteFailure),
      this.threads().catch(async () => listThreadOpenings(github, pull, await this.ownLogin())).catch(noteFailure)
    ]), texts = [...stickies.map(({ body }) => body), ...reviewBodies];
    return { ...copiesIn(github.instance, texts, threads), error };
  }
  /** From the comments and threads that the first answer holds. It never fails, and asks GitHub nothing more. */
  async answerCosts() {
    try {
      let [answer, login] = await Promise.all([this.#needs.firstAnswer(), this.ownLogin()]), replies = partOf(THREADS, answer)?.reviewThreads.nodes.flatMap((thread) => thread?.latest ?? []) ?? [], own = [...partOf(COMMENTS, answer)?.nodes ?? [], ...replies].filter(({ author }) => author === login);
      return answerCostsIn(
        this.#needs.github.instance,
        own.map(({ body }) => body)
      );
    } catch {
      return [];
    }
  }
  /** The findings of a sticky comment of format 1, and any that only their inline comments still tell of. */
  async format1Findings() {
    let [threads, [sticky]] = await Promise.all([this.threads().catch(() => []), this.stickies().catch(() => [])]), inThreads = threads.flatMap(({ tracked }) => tracked ?? []), byId = /* @__PURE__ */ new Map();
    for (let finding of [...decodeTracked(sticky?.body ?? ""), ...inThreads])
      byId.has(finding.id) || byId.set(finding.id, finding);
    return [...byId.values()];
  }
};

// src/forge/github/store.ts
var BROKEN_COPY = "No check holds this pull request's verdicts any more, and the copy of its blockers in our comment or reviews cannot be read whole.", GitHubStore = class {
  #step;
  #needs;
  constructor(step, needs) {
    this.#step = step, this.#needs = needs;
  }
  async read(headSha) {
    let { overview, check, record: record2 } = this.#needs, isOwnHead = (check.headSha ?? headSha) === headSha, stored = await readRecord(record2, headSha).catch(async (error) => {
      throw isOwnHead && await check.saw(void 0), error;
    });
    isOwnHead && await check.saw(record2.checks.checksOn(headSha));
    let ownId = (await check.opened())?.id;
    return {
      ...stored,
      events: await withFormat1Comments(stored.events, overview.number, () => record2.posts.format1Findings()),
      answerCosts: await record2.posts.answerCosts(),
      isRunning: record2.checks.runningOn(headSha).some(({ id }) => id !== ownId)
    };
  }
  async add(events, { whole, rejects }) {
    let { check, record: record2 } = this.#needs;
    if (check.headSha === void 0) return;
    let isAlone = record2.checks.busyHeads(check.headSha).length === 0;
    await check.add(events, whole && isAlone, rejects);
  }
  async jobResults() {
    let { settings, context, github, warn } = this.#step;
    return settings.artifacts ? gatherJobResults(github.instance, context, (part) => part !== settings.mode, warn) : readJobResults(context.resultsDir);
  }
  async otherPulls() {
    let { overview, record: record2 } = this.#needs, own = overview.lastRead ?? await overview.readPull(), login = await record2.posts.ownLogin();
    return (await listOtherPulls(this.#step.github, own, login, await overview.firstAnswer()).catch((error) => {
      throw explain(error, "look for blockers in recent pull requests", "pull-requests: read");
    })).map(({ headSha, ...other }) => ({ ...other, read: () => this.#readOther(other.number, headSha) }));
  }
  /** The checks of a pull request in a merge group. Only they can show that it has passed. */
  storeOf(pull) {
    let answer = ask(this.#step.github, [HEADS], { pull });
    return this.#needs.recordOf(pull, () => answer).checks;
  }
  async #readOther(pull, headSha) {
    let answer = ask(this.#step.github, RECORD_PARTS, { pull }), record2 = this.#needs.recordOf(pull, () => answer);
    try {
      return await readRecord(record2, headSha);
    } catch (error) {
      if (!(error instanceof Problem && error.code === "record")) throw error;
      let { blockers, endedThreads } = await record2.posts.copies();
      return { events: [], copies: [...blockers, ...endedThreads] };
    }
  }
};
async function readRecord({ checks, posts }, headSha) {
  let copying = posts.copies(), checkIds = copying.then((copies) => copies.checkIds), stored = await checks.read(headSha, checkIds), { blockers, endedThreads, isBroken, error } = await copying;
  if (checks.hasWholeCheck()) return { ...stored, copies: blockers };
  if (error) throw explain(error, "read the blockers in this pull request's comments", "pull-requests: read");
  let damaged = stored.damaged ?? (isBroken ? BROKEN_COPY : void 0);
  return { ...stored, copies: [...blockers, ...endedThreads], damaged };
}

export {
  uploadResults,
  preloadArtifacts,
  parseCommand,
  misplacedCommand,
  stateOf,
  threadFinder,
  repliesIn,
  copiesIn,
  readIssues,
  postReviews,
  RECORD_PARTS,
  PullOverview,
  OwnPosts,
  GitHubStore,
  readRecord
};
