import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  explain,
  isDenied,
  statusOf
} from "./chunk-TN4CYGRP.js";
import {
  decodeRecord
} from "./chunk-M5LE6JHN.js";
import {
  MAX_COMMITS,
  ofKind,
  shaSchema,
  shortSha
} from "./chunk-TIO3BX47.js";
import {
  Problem
} from "./chunk-CVFOXYTB.js";
import {
  clip
} from "./chunk-WPYT5YEP.js";
import {
  _enum,
  array,
  boolean,
  int,
  number,
  object,
  record,
  string,
  unknown
} from "./chunk-HXERDO4Y.js";
import {
  require_node_crypto
} from "./chunk-72OP5BSC.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/forge/github/graphql.ts
var TYPES = {
  owner: "String!",
  repo: "String!",
  pull: "Int!",
  check: "String!",
  branch: "String!",
  cursor: "String"
}, partialSchema = object({ data: record(string(), unknown()) }), viewerSchema = object({ viewer: object({ login: string() }) });
function ask(github, parts, variables) {
  let roots = parts.map(({ name, fields }) => `${name}: repository(owner: $owner, name: $repo) { ${fields} }`), query = `query (${Object.entries(TYPES).filter(([name]) => roots.some((root) => root.includes(`$${name}`))).map(([name, type]) => `$${name}: ${type}`).join(", ")}) { viewer { login } ${roots.join(`
`)} }`;
  return github.client.octokit.graphql(query, { ...github.repo, check: github.instance, ...variables }).then(
    (data) => ({ data }),
    (error) => ({ data: partialSchema.safeParse(error).data?.data ?? {}, error })
  );
}
function partOf({ name, schema }, { data }) {
  return schema.safeParse(data[name]).data;
}
async function readPart(github, part, variables, atHand) {
  let known = atHand && partOf(part, atHand);
  if (known !== void 0) return known;
  let answer = await ask(github, [part], variables), value = partOf(part, answer);
  if (value === void 0) throw answer.error ?? new Error(`its answer lacks the ${part.name}`);
  return value;
}
var WORKFLOW_BOT = "github-actions[bot]";
function viewerOf({ data }) {
  return viewerSchema.safeParse(data).data?.viewer.login;
}
var FORWARDS = "pageInfo { more: hasNextPage cursor: endCursor }", BACKWARDS = "pageInfo { more: hasPreviousPage cursor: startCursor }";
function pageOf(node) {
  return object({ nodes: array(node), pageInfo: object({ more: boolean(), cursor: string().nullable() }) }).transform(({ nodes, pageInfo }) => ({ nodes, next: pageInfo.more && pageInfo.cursor || void 0 }));
}
function nodesOf(node) {
  return object({ nodes: array(node.nullable()) }).transform(({ nodes }) => nodes.filter((one) => one !== null));
}
function pullPart(name, fields, schema) {
  return {
    name,
    fields: `pullRequest(number: $pull) { ${fields} }`,
    schema: object({ pullRequest: schema }).transform(({ pullRequest }) => pullRequest)
  };
}
var AUTHOR = "author { __typename login }", authorSchema = object({ __typename: string(), login: string() }).nullable().transform((author) => author ? `${author.login}${author.__typename === "Bot" ? "[bot]" : ""}` : "");
function isOwnPost({ bot }, post) {
  return bot === void 0 ? post.viewerDidAuthor : post.author === bot;
}

// src/forge/github/pulls.ts
var PER_PAGE = 100;
function stateOf(pull) {
  return {
    number: pull.number,
    open: pull.state === "open",
    headSha: shaSchema.parse(pull.head.sha),
    baseRef: pull.base.ref,
    merged: !!pull.merged_at,
    stackBaseRef: pull.stack?.base?.ref
  };
}
async function readPull({ client, repo }, number2) {
  let { data } = await client.octokit.rest.pulls.get({ ...repo, pull_number: number2 }).catch((error) => {
    throw explain(error, `read pull request #${number2}`, "pull-requests: read");
  });
  return {
    ...stateOf(data),
    title: data.title,
    description: data.body ?? "",
    author: data.user?.login ?? "",
    branch: data.head.ref,
    // A deleted fork has no repository.
    fork: data.head.repo?.full_name !== data.base.repo.full_name,
    draft: data.draft ?? !1,
    labels: data.labels.map(({ name }) => name),
    notes: [],
    createdAt: Date.parse(data.created_at),
    headRepository: data.head.repo?.full_name
  };
}
function openPulls({ client: { octokit }, repo }) {
  return octokit.paginate(octokit.rest.pulls.list, { ...repo, state: "open", per_page: 100 }, ({ data }) => data.map(stateOf)).catch((error) => {
    throw explain(error, "list the open pull requests", "pull-requests: read");
  });
}
async function closedPullsFrom({ client, repo }, branch) {
  let query = { ...repo, state: "closed", head: `${repo.owner}:${branch}` }, { data } = await client.octokit.rest.pulls.list(query).catch((error) => {
    throw explain(error, `list the pull requests from ${branch}`, "pull-requests: read");
  });
  return data.map(stateOf);
}
async function permissionOf({ client, repo }, username) {
  try {
    let { permission } = (await client.octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username })).data;
    return permission === "admin" || permission === "write" ? permission : "none";
  } catch (error) {
    if (statusOf(error) === 404) return "none";
    throw explain(error, "check the commenter's permission", "contents: read");
  }
}
async function compare(github, baseRef, headSha, { baseTipSha, earlier } = {}) {
  let base = baseTipSha ?? `refs/heads/${baseRef}`, data = await commitsBetween(github, base, headSha, earlier ? 0 : MAX_COMMITS).catch((error) => {
    throw statusOf(error) !== 404 ? explain(error, "find the merge base", "contents: read") : new Problem(
      "unknown-merge-base",
      `GitHub knows no merge base of ${baseRef} and ${shortSha(headSha)}. Rebase the branch onto ${baseRef}, and check that the workflow has "contents: read".`
    );
  });
  if (earlier)
    return earlier.mergeBaseSha !== data.merge_base_commit.sha ? compare(github, baseRef, headSha, { baseTipSha }) : { ...earlier, baseTipSha: shaSchema.parse(data.base_commit.sha) };
  let { commits } = data, author = commits[0]?.author?.login, vouched = commits.every(
    (one) => one.commit.verification?.verified && one.author?.login === author && [author, "web-flow"].includes(one.committer?.login)
  );
  return {
    baseTipSha: shaSchema.parse(data.base_commit.sha),
    mergeBaseSha: shaSchema.parse(data.merge_base_commit.sha),
    commits: commits.map(({ sha, commit }) => ({
      sha,
      message: commit.message,
      authorName: commit.author?.name ?? "",
      authorEmail: commit.author?.email ?? "",
      committerName: commit.committer?.name ?? "",
      committerEmail: commit.committer?.email ?? ""
    })),
    soleAuthor: vouched && data.total_commits === commits.length ? author : void 0
  };
}
async function commitsBetween({ client, repo }, base, head, max) {
  let { compareCommitsWithBasehead } = client.octokit.rest.repos, { data } = await compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}` }), total = data.total_commits;
  if (Math.min(total, max) <= data.commits.length) return data;
  let basehead = `${data.base_commit.sha}...${head}`, skipped = Math.floor(Math.max(total - max, 0) / PER_PAGE), newest = data.commits.at(-1)?.sha === head ? data.commits : [], listed = [...(await Promise.all(
    Array.from(
      { length: Math.ceil((total - newest.length) / PER_PAGE) - skipped },
      (_, index) => compareCommitsWithBasehead({ ...repo, basehead, per_page: PER_PAGE, page: skipped + index + 1 })
    )
  )).flatMap((page) => page.data.commits), ...newest], bySha = new Map(listed.map((commit) => [commit.sha, commit]));
  return { ...data, commits: [...bySha.values()].slice(-max) };
}

// src/forge/github/checks.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var ANNOTATIONS_AT_ONCE = 50, LEVELS = { blocker: "failure", warning: "warning", nit: "notice" }, MAX_STATUS_LENGTH = 140, handleSchema = object({
  headSha: string(),
  pull: int().nullable(),
  externalId: string(),
  id: number().optional()
}), conclusionSchema = object({
  conclusion: _enum(["success", "failure", "neutral"]),
  title: string(),
  summary: string()
});
function newHandle({ headSha, pull }) {
  return { headSha, pull, externalId: `countersign:${pull ?? "queue"}:${(0, import_node_crypto.randomUUID)()}` };
}
function checkOf({ id, html_url, external_id, conclusion, app, output, ...times }) {
  return {
    id: Number(id),
    url: html_url ?? "",
    author: `${app?.slug}[bot]`,
    externalId: external_id ?? "",
    pull: Number(/^countersign:(\d+):/.exec(external_id ?? "")?.[1]) || void 0,
    startedAt: Date.parse(times.started_at ?? "") || 0,
    endedAt: Date.parse(times.completed_at ?? "") || 1 / 0,
    conclusion,
    title: output.title ?? "",
    text: output.text ?? ""
  };
}
function isOpen({ conclusion }) {
  return conclusion === null;
}
async function listChecks({ client: { octokit }, repo, instance }, ref) {
  let query = { ...repo, ref, check_name: instance, filter: "all", per_page: 100 };
  return (await octokit.paginate(octokit.rest.checks.listForRef, query)).map(checkOf).sort((a, b) => b.id - a.id);
}
async function readCheck(github, id) {
  try {
    let { data } = await github.client.octokit.rest.checks.get({ ...github.repo, check_run_id: id });
    return data.name === github.instance ? { sha: data.head_sha, check: checkOf(data) } : void 0;
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    return;
  }
}
async function findCheck(github, { headSha, externalId }) {
  return (await listChecks(github, headSha)).find((check) => check.externalId === externalId);
}
function createCheck(github, handle, fields) {
  let { client, repo, instance } = github, body = { ...repo, name: instance, head_sha: handle.headSha, external_id: handle.externalId, ...fields };
  return client.writeOnce(
    async () => checkOf((await client.octokit.rest.checks.create(body)).data),
    () => findCheck(github, handle)
  );
}
async function updateCheck({ client, repo }, id, fields) {
  return checkOf((await client.octokit.rest.checks.update({ ...repo, check_run_id: id, ...fields })).data);
}
async function closeCheck(github, handle, { conclusion, ...texts }, findings = []) {
  let annotations = annotationsOf(findings), output = annotations.length > 0 ? { ...texts, annotations } : texts, fields = { status: "completed", conclusion, output }, create = () => createCheck(github, { ...handle, externalId: `${handle.externalId}:closed` }, fields), { id } = handle;
  if (id === void 0) return create();
  let update = () => updateCheck(github, id, fields), landed = async () => (await listChecks(github, handle.headSha)).find(
    (check) => check.id === id && check.text === texts.text && !isOpen(check)
  );
  try {
    return await (annotations.length === 0 ? update() : github.client.writeOnce(update, landed));
  } catch (error) {
    if (![403, 404, 422].includes(statusOf(error) ?? 0)) throw error;
    return create();
  }
}
function annotationsOf(findings) {
  return findings.flatMap(({ path, line, endLine, side, severity, title, body }) => {
    if (path === null || line === null || side === "base") return [];
    let words = { title: clip(title, 255), message: clip(body || title, 8e3) };
    return [{ path, start_line: line, end_line: endLine ?? line, annotation_level: LEVELS[severity], ...words }];
  }).slice(0, ANNOTATIONS_AT_ONCE);
}
function stateOf2({ conclusion }) {
  return conclusion === null ? "pending" : conclusion === "success" || conclusion === "neutral" ? "success" : "failure";
}
var statusSchema = object({
  object: object({ status: object({ context: object({ state: string() }).nullable() }).nullable() })
});
async function hasStatus(github, sha) {
  let part = { name: "status", fields: `object(oid: "${sha}") { ... on Commit { status { context(name: $check) { state } } } }`, schema: statusSchema }, answer = await ask(github, [part], {});
  if (answer.error) throw answer.error;
  return !!partOf(part, answer)?.object.status?.context;
}
async function postStatus({ client, repo, instance }, sha, check) {
  let description = clip(check.title.replace(/[\u{10000}-\u{10ffff}]/gu, "").trim(), MAX_STATUS_LENGTH), fields = { context: instance, state: stateOf2(check), description, target_url: check.url };
  await client.octokit.rest.repos.createCommitStatus({ ...repo, sha, ...fields });
}

// src/forge/github/heads.ts
var COMMITS_AT_ONCE = 50, COMMIT = `oid checkSuites(first: 20) { ${FORWARDS} nodes { app { slug }
  checkRuns(first: 10, filterBy: { checkName: $check, checkType: ALL }) {
    ${FORWARDS} nodes { databaseId externalId conclusion startedAt completedAt text }
  }
} }`, optional = string().nullable(), runSchema = object({
  databaseId: number(),
  externalId: optional,
  conclusion: optional,
  startedAt: optional,
  completedAt: optional,
  text: optional
}), suiteSchema = object({ app: object({ slug: string() }).nullable(), checkRuns: pageOf(runSchema) }), commitSchema = object({ oid: shaSchema, checkSuites: pageOf(suiteSchema).nullable().catch(null) }).transform(({ oid, checkSuites: suites }) => {
  let isPartial = ({ app, checkRuns }) => checkRuns.next !== void 0 || !app && checkRuns.nodes.length > 0;
  if (!suites || suites.next || suites.nodes.some(isPartial)) return { sha: oid, checks: void 0 };
  let checks = suites.nodes.flatMap(
    ({ app, checkRuns }) => checkRuns.nodes.map(
      (run) => checkOf({
        id: run.databaseId,
        html_url: null,
        external_id: run.externalId,
        conclusion: run.conclusion,
        started_at: run.startedAt,
        completed_at: run.completedAt,
        app,
        output: run
      })
    )
  );
  return { sha: oid, checks };
}), pushSchema = object({
  createdAt: string().transform(Date.parse),
  beforeCommit: commitSchema.nullable(),
  afterCommit: object({ oid: shaSchema }).nullable()
}), forcePushes = (count) => `isCrossRepository timelineItems(last: ${count}, before: $cursor, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) { ${BACKWARDS}
    nodes { ... on HeadRefForcePushedEvent { createdAt beforeCommit { ${COMMIT} } afterCommit { oid } } }
  }`, forcePushesSchema = object({ isCrossRepository: boolean(), timelineItems: pageOf(pushSchema) });
function pushesIn({ isCrossRepository, timelineItems }) {
  if (!isCrossRepository) return timelineItems;
  let nodes = timelineItems.nodes.map((push) => ({
    ...push,
    beforeCommit: push.beforeCommit && { sha: push.beforeCommit.sha, checks: void 0 }
  }));
  return { ...timelineItems, nodes };
}
var BASE_CHANGES = `baseChanges: timelineItems(last: 100, itemTypes: [BASE_REF_CHANGED_EVENT]) {
  nodes { ... on BaseRefChangedEvent { previousRefName } }
}`, HEADS = pullPart(
  "heads",
  `baseRefName headRefOid commits(last: 20) { ${BACKWARDS} nodes { commit { ${COMMIT} } } } ${forcePushes(4)} ${BASE_CHANGES}`,
  forcePushesSchema.extend({
    baseRefName: string(),
    headRefOid: shaSchema,
    baseChanges: nodesOf(object({ previousRefName: string() })),
    commits: pageOf(object({ commit: commitSchema }))
  })
), EARLIER_PUSHES = pullPart("pushes", forcePushes(COMMITS_AT_ONCE), forcePushesSchema);
async function readHeads(github, pull, atHand) {
  try {
    let heads = await readPart(github, HEADS, { pull }, atHand), { baseRefName, headRefOid, commits } = heads, recent = commits.nodes.map(({ commit }) => commit).reverse(), earlierBases = new Set(heads.baseChanges.map(({ previousRefName }) => previousRefName));
    return {
      baseRef: baseRefName,
      headSha: headRefOid,
      recent,
      hasMore: commits.next !== void 0,
      pushes: pushesIn(heads),
      earlierBases: earlierBases.size > 0 ? [...earlierBases] : void 0
    };
  } catch (outage) {
    let { baseRef, headSha } = await readPull(github, pull), { octokit } = github.client, query = { ...github.repo, issue_number: pull, per_page: 100 }, events = await octokit.paginate(octokit.rest.issues.listEvents, query), pushes = { nodes: lastForcePush(events), next: void 0 }, earlierBases = events.some(({ event }) => event === "base_ref_changed") ? [] : void 0;
    return { baseRef, headSha, recent: [], hasMore: !0, pushes, earlierBases, outage };
  }
}
function lastForcePush(events) {
  let times = events.flatMap(
    ({ event, created_at }) => event === "head_ref_force_pushed" ? Date.parse(created_at) : []
  );
  return times.length > 0 ? [{ createdAt: Math.max(...times), beforeCommit: null, afterCommit: null }] : [];
}
async function earlierPushes(github, pull, cursor) {
  return pushesIn(await readPart(github, EARLIER_PUSHES, { pull, cursor }));
}
async function readHistory(github, sha, cursor) {
  let history = `history(first: ${COMMITS_AT_ONCE}, after: $cursor) { ${FORWARDS} nodes { ${COMMIT} } }`, part = {
    name: "history",
    fields: `object(oid: "${sha}") { ... on Commit { ${history} } }`,
    schema: object({ object: object({ history: pageOf(commitSchema) }).nullable() })
  };
  return (await readPart(github, part, { cursor })).object?.history;
}
async function readCommits(github, shas) {
  let part = { name: "commits", fields: shas.map((sha, index) => `c${index}: object(oid: "${sha}") { ... on Commit { ${COMMIT} } }`).join(`
`), schema: record(string(), commitSchema.nullable()) };
  return Object.values(await readPart(github, part, {})).filter((commit) => commit !== null);
}

// src/forge/github/record.ts
var MAX_SEARCHED_COMMITS = 3e3, MAX_UNRELATED_COMMITS = 1e3, MAX_FALLEN_COMMITS = 200, MAX_SEARCH_STEPS = 100, MAX_JOB_MS = 360 * 60 * 1e3, CheckRecord = class {
  #needs;
  /** Our checks, by commit. */
  #checks = /* @__PURE__ */ new Map();
  /** Commits that GraphQL was asked about. Those that it gave no whole answer for are left to REST. */
  #asked = /* @__PURE__ */ new Set();
  #decoded = /* @__PURE__ */ new Map();
  /** When the last force-push was made whose earlier heads cannot all be found. */
  #lostAt = 0;
  /** Why GraphQL gave no answer. REST can follow the head back as far as its last force-push. */
  #outage;
  #author = "";
  #steps = 0;
  #searched = !1;
  constructor(needs) {
    this.#needs = needs;
  }
  /** Our checks on a commit as last listed, newest first. */
  checksOn(sha) {
    return this.#checks.get(sha) ?? [];
  }
  /** This pull request's checks on any commit. */
  ownChecks() {
    return [...this.#checks.values()].flat().filter(({ pull }) => pull === this.#needs.pull);
  }
  /** The checks of this pull request's runs that may still be under way on a commit. */
  runningOn(sha) {
    let open = this.checksOn(sha).filter((check) => check.pull === this.#needs.pull && isOpen(check));
    if (open.length === 0) return [];
    let now = this.ownChecks().reduce((latest, { startedAt }) => Math.max(latest, startedAt), 0);
    return open.filter(({ startedAt }) => now - startedAt < MAX_JOB_MS);
  }
  /** Other commits on which a run of this pull request may still be under way. */
  busyHeads(headSha) {
    return [...this.#checks.keys()].filter((sha) => sha !== headSha && this.runningOn(sha).length > 0);
  }
  hasWholeCheck() {
    return this.#newestWhole() !== void 0;
  }
  /** `namedIds` are those of checks that a copy names. They can only add to what the search finds. */
  async read(headSha, namedIds) {
    let { github, firstAnswer, checkAuthor } = this.#needs, answer = firstAnswer(), listed = await listChecks(github, headSha).catch((error) => {
      if (!isDenied(error)) throw explain(error, "read this commit's earlier verdicts", "checks: read");
    });
    if (!listed) return { events: [] };
    this.#author = await checkAuthor(), this.#keep(headSha, listed);
    try {
      this.#searched ? await Promise.all(this.busyHeads(headSha).map((sha) => this.#list(sha))) : (await this.#search(await answer), await this.#addNamed(await namedIds ?? []));
    } catch (error) {
      throw explain(error, "read the verdicts on this pull request's earlier commits", "checks: read");
    }
    return this.#searched = !0, this.#stored(headSha);
  }
  async #addNamed(ids) {
    for (let id of ids.toSorted((a, b) => b - a)) {
      if (id < (this.#newestWhole()?.id ?? 0) || this.ownChecks().some((check) => check.id === id)) continue;
      let found = await readCheck(this.#needs.github, id);
      found?.check.pull === this.#needs.pull && this.#keep(found.sha, [found.check, ...this.checksOn(found.sha)]);
    }
  }
  #newestWhole() {
    return this.ownChecks().sort((a, b) => b.id - a.id).find((check) => this.#isWhole(check));
  }
  /** A whole check has the events of every check that ended before it began. */
  #stored(headSha) {
    let own = this.ownChecks().sort((a, b) => b.id - a.id), whole = this.#newestWhole(), since = whole?.startedAt ?? 0, needed = /* @__PURE__ */ new Set([...this.checksOn(headSha), ...own.filter((one) => one === whole || one.endedAt >= since)]), events = [], damaged = this.#lostAt > since ? "A commit that was this pull request's head before a force-push can no longer be found." : void 0;
    for (let check of needed) {
      let record2 = this.#decode(check);
      if (typeof record2 == "object") {
        let unknown2 = this.#needs.isOwn?.(check) ? ofKind(record2.events, "overflow") : record2.events;
        for (let event of unknown2) events.push(event);
      } else record2 === "damaged" && check.id > (whole?.id ?? 0) && (damaged = `What check run ${check.id} has stored cannot be decoded.`);
    }
    return { events, damaged };
  }
  /** Between two force-pushes the head only moves forwards. Those stretches are searched from the last to the first. */
  async #search(firstAnswer) {
    let { github, pull, firstHead } = this.#needs, heads = await readHeads(github, pull, firstAnswer), recent = heads.recent.map((commit) => this.#learn(commit)), stretch = { tip: heads.headSha, known: recent, isAll: !heads.hasMore };
    this.#outage = heads.outage, this.#steps = 0;
    for await (let push of this.#forcePushes(heads.pushes)) {
      let first = push ? push.afterCommit?.oid : firstHead, since = push?.createdAt ?? 0, { tip, known, isAll } = stretch, ended = await this.#scan(known, first, since), mayHaveFallenOut = heads.earlierBases !== void 0;
      if (!ended && tip && (!isAll || mayHaveFallenOut && first)) {
        let range = await this.#commitsUpTo(tip, first ?? `refs/heads/${heads.baseRef}`);
        if (range ? ended = await this.#scan(first ? [...range.shas, first] : range.shas, first, since) : ended = await this.#scanUnrelated(tip, first, since), range?.isCut && ended !== "covered") throw this.#tooLong();
      }
      if (!ended && tip && mayHaveFallenOut && (ended = await this.#scanFallenOut(heads, tip, since)), ended === "covered" || !push) return;
      if (this.#outage) throw this.#outage;
      let before = push.beforeCommit?.sha;
      before || (this.#lostAt ||= push.createdAt), stretch = { tip: before, known: before ? [before] : [], isAll: !1 };
    }
  }
  /** Newest first, and then undefined for the opening of the pull request. */
  async *#forcePushes(page) {
    let earlierHeads = page.nodes.flatMap(({ beforeCommit }) => beforeCommit ?? []);
    for (let commit of earlierHeads) commit.checks && this.#learn(commit);
    if (await this.#fetch(earlierHeads.map(({ sha }) => sha)), yield* page.nodes.toReversed(), !page.next) return yield void 0;
    this.#step();
    let { github, pull } = this.#needs;
    yield* this.#forcePushes(await earlierPushes(github, pull, page.next));
  }
  /**
   * Goes back through commits until one has a whole check that began after `since`, or the stretch's first is reached.
   * An older whole check is from before a force-push back to its commit, and knows nothing of the heads in between.
   */
  async #scan(shas, first, since) {
    for (let [index, sha] of shas.entries()) {
      if (!this.#checks.has(sha) && !this.#asked.has(sha) && !this.#outage && await this.#fetch(shas.slice(index, index + COMMITS_AT_ONCE)), this.#checks.has(sha) || (this.#step(), await this.#list(sha).catch((error) => {
        if (statusOf(error) !== 422) throw error;
        this.#lostAt ||= since + 1;
      })), this.checksOn(sha).some((check) => check.startedAt > since && this.#isWhole(check))) return "covered";
      if (sha === first) return "first";
    }
  }
  /** Scans the commits that were the pull request's under its earlier bases. Those branches may have moved or gone. */
  async #scanFallenOut({ earlierBases = [] }, tip, since) {
    if (this.#outage) throw this.#outage;
    for (let base of earlierBases) {
      let range = await this.#commitsUpTo(tip, `refs/heads/${base}`), ended2 = await this.#scan(range?.shas ?? [], void 0, since);
      if (ended2) return ended2;
    }
    let ended = await this.#scanHistory(tip, void 0, since, MAX_FALLEN_COMMITS);
    return ended === "cut short" ? void 0 : ended;
  }
  /** Scans the ancestors of a tip that shares no history with the base any more. */
  async #scanUnrelated(tip, first, since) {
    let ended = await this.#scanHistory(tip, first, since, MAX_UNRELATED_COMMITS);
    if (ended !== "cut short") return ended;
    this.#lostAt ||= since + 1;
  }
  async #scanHistory(tip, first, since, maxCommits) {
    let cursor;
    for (let read = 0; read < maxCommits; read += COMMITS_AT_ONCE) {
      this.#step();
      let page = await readHistory(this.#needs.github, tip, cursor);
      if (!page) break;
      let shas = page.nodes.map((commit) => this.#learn(commit)), ended = await this.#scan(shas, first, since);
      if (ended || !page.next) return ended;
      cursor = page.next;
    }
    return "cut short";
  }
  /** Newest first. Undefined when the two share no history. */
  async #commitsUpTo(tip, base) {
    this.#step();
    try {
      let { commits, total_commits } = await commitsBetween(this.#needs.github, base, tip, MAX_SEARCHED_COMMITS);
      return { shas: commits.map(({ sha }) => shaSchema.parse(sha)).reverse(), isCut: total_commits > commits.length };
    } catch (error) {
      if (statusOf(error) !== 404) throw error;
      return;
    }
  }
  async #fetch(shas) {
    let wanted = shas.filter((sha) => !this.#checks.has(sha));
    if (wanted.length !== 0) {
      this.#step();
      for (let commit of await readCommits(this.#needs.github, wanted)) this.#learn(commit);
      for (let sha of wanted) this.#asked.add(sha);
    }
  }
  async #list(sha) {
    this.#keep(sha, await listChecks(this.#needs.github, sha));
  }
  #learn({ sha, checks }) {
    return this.#asked.add(sha), checks && !this.#checks.has(sha) && this.#keep(sha, checks), sha;
  }
  #keep(sha, checks) {
    let ours = checks.filter(({ author }) => author === this.#author);
    this.#checks.set(sha, ours);
  }
  #isWhole(check) {
    let record2 = check.pull === this.#needs.pull ? this.#decode(check) : void 0;
    return typeof record2 == "object" && record2.whole;
  }
  #decode({ id, text }) {
    return this.#decoded.has(text) || this.#decoded.set(text, decodeRecord(text, id)), this.#decoded.get(text);
  }
  #step() {
    if (++this.#steps > MAX_SEARCH_STEPS) throw this.#outage ?? this.#tooLong();
  }
  #tooLong() {
    return new Problem(
      "record",
      `Pull request #${this.#needs.pull} has had too many commits and force-pushes since its last review to search them all for earlier verdicts. Open a new pull request from its branch.`
    );
  }
};

export {
  ask,
  partOf,
  readPart,
  WORKFLOW_BOT,
  viewerOf,
  FORWARDS,
  pageOf,
  nodesOf,
  pullPart,
  AUTHOR,
  authorSchema,
  isOwnPost,
  readPull,
  openPulls,
  closedPullsFrom,
  permissionOf,
  compare,
  handleSchema,
  conclusionSchema,
  newHandle,
  isOpen,
  listChecks,
  findCheck,
  createCheck,
  updateCheck,
  closeCheck,
  stateOf2 as stateOf,
  hasStatus,
  postStatus,
  COMMITS_AT_ONCE,
  HEADS,
  readCommits,
  MAX_JOB_MS,
  CheckRecord
};
