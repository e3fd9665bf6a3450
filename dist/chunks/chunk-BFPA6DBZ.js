import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addToStats,
  localRecord,
  readRecords,
  readStats,
  recordName,
  wasReviewedFrom
} from "./chunk-PUG33OM4.js";
import {
  repositoryAt,
  tokenIn
} from "./chunk-TNCE67SH.js";
import {
  readFlags
} from "./chunk-65SHMX73.js";
import {
  MAX_SUMMARY_FILE_BYTES,
  RunEventLog,
  asKnown,
  bareScope,
  contentOf,
  decide,
  failedRun,
  partsOf,
  renderSummary,
  runPipeline,
  saveResults,
  stopFor,
  takeJobResults
} from "./chunk-3DRIXEVL.js";
import {
  requireSame
} from "./chunk-XXC3POHV.js";
import {
  commitsBetween,
  fetchPull,
  mergeBase,
  mergeHeads,
  openCheckout,
  pullRemote,
  rebaseInProgress,
  resolveHead,
  resolveRef,
  shortName
} from "./chunk-YHQOYKZX.js";
import {
  MAX_PATCH_BYTES,
  blobFetchArgs,
  blobsOf,
  borrowObjects,
  changedPaths,
  checkPlatform,
  createRepository,
  createStore,
  fieldsOf,
  openGit,
  redactorFor,
  runContext,
  withHunks
} from "./chunk-OL6PFEFY.js";
import {
  invalid,
  list
} from "./chunk-PGO3VOPQ.js";
import {
  RESULT_FILE,
  partDir,
  prepareFolder,
  readJobResults,
  readMerged
} from "./chunk-GHE2AUR7.js";
import {
  identifyBuilder,
  passes,
  shortSha
} from "./chunk-TIO3BX47.js";
import {
  formatJson,
  parseJson,
  readIfPresent,
  writeAtomic
} from "./chunk-S4BGRWPM.js";
import {
  require_node_events
} from "./chunk-CEP3BSGJ.js";
import {
  Problem,
  messageOf
} from "./chunk-CVFOXYTB.js";
import {
  require_promises
} from "./chunk-GGAW7MT2.js";
import {
  firstFew,
  plural
} from "./chunk-WPYT5YEP.js";
import {
  SLOTS,
  asInputs
} from "./chunk-KMNFVOTQ.js";
import {
  readEnv
} from "./chunk-2GVMA3WW.js";
import {
  literal,
  object,
  record,
  string,
  unknown
} from "./chunk-HXERDO4Y.js";
import {
  require_node_crypto
} from "./chunk-72OP5BSC.js";
import {
  require_node_fs
} from "./chunk-4OG4SEZ5.js";
import {
  require_node_os
} from "./chunk-2GONZ7LA.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/forge/local/run.ts
var import_node_events = __toESM(require_node_events(), 1), import_node_fs2 = __toESM(require_node_fs(), 1), import_node_os2 = __toESM(require_node_os(), 1), import_node_path4 = __toESM(require_node_path(), 1);

// src/pipeline/merge-folder.ts
function mergeFolder(dir, settings) {
  let { last, situation, baseSha } = loadFolder(dir, settings), { report } = decide(last, situation, { redact: String, signal: new AbortController().signal });
  return { kind: "result", ...report, result: { ...report.result, baseSha } };
}
function loadFolder(dir, settings) {
  try {
    let jobResults = readJobResults(dir);
    if (settings.fault) throw settings.fault;
    return jobResults.some(({ part }) => part !== "cross-check") ? importJobResults(jobResults, settings) : readWholeResult(dir, settings);
  } catch (error) {
    let last = stopFor(error, bareScope(settings));
    return { last, situation: asKnown(last), baseSha: null };
  }
}
function importJobResults(jobResults, settings) {
  for (let { plan: plan2 } of jobResults) plan2 && requireSame(settings, asInputs(settings.terms), plan2);
  let first = jobResults.find((jobResult) => jobResult.plan)?.plan, unknown2 = { pull: null, baseRef: "", baseSha: "0".repeat(40), headSha: "0".repeat(40) }, text = jobResults.flatMap(({ events }) => events)[0]?.on.text ?? "", on = { ...first?.subject ?? unknown2, content: first?.content ?? null, text }, eventLog = new RunEventLog({ add: async () => {
  } }, { events: [] }, on, Date.now), builder = identifyBuilder({ input: settings.builder, session: settings.builderSession, commits: [] }), { plan, requirements } = takeJobResults(jobResults, eventLog, { expected: {}, terms: settings.terms, builder }), bare = bareScope(settings, "none", plan?.subject.headSha);
  return { last: { scope: { ...bare, cycleId: plan?.cycleId ?? bare.cycleId, plan: plan ?? null, requirements } }, situation: { events: eventLog.all(), on }, baseSha: plan?.subject.baseSha ?? null };
}
function readWholeResult(dir, settings) {
  let earlier = readMerged(dir);
  if (earlier?.reviewers.length !== 0 || passes(earlier.outcome) && earlier.outcome !== "skipped")
    throw invalid(
      `${dir} has neither reviewer-a/result.json nor reviewer-b/result.json. Copy both reviewers' results folders into it.`
    );
  let { cycleId, headSha, baseSha, outcome, skipped, problems } = earlier, scope = { ...bareScope(settings), cycleId, headSha }, { code = "internal", message = "The change is not known.", lacksKey } = problems[0] ?? {}, last = outcome === "skipped" ? { scope, stopped: "skipped", why: skipped ?? "" } : stopFor(new Problem(code, message, lacksKey), scope);
  return { last, situation: asKnown(last), baseSha };
}

// src/forge/local/forge.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);

// src/git/local.ts
var import_node_fs = __toESM(require_node_fs(), 1), import_node_os = __toESM(require_node_os(), 1), import_node_path2 = __toESM(require_node_path(), 1);

// src/git/base.ts
var USUAL_DEFAULTS = ["main", "master", "trunk"], REMOTES = ["origin", "upstream"];
async function defaultBranch(checkout, use) {
  let { remote, local } = await defaultBranches(checkout), found = remote[0] ?? local;
  if (!found) throw noDefaultBranch(use);
  return found;
}
function noDefaultBranch(use) {
  return new Problem(
    "invalid-input",
    `Found no default branch: there is no origin/HEAD, main or master. Name the branch to ${use}.`
  );
}
async function nearestBase(checkout, head, isOwnWork) {
  let { remote, local } = await defaultBranches(checkout), mergeBaseOf = ({ sha }) => checkout.ask(["merge-base", sha, head.sha]), isNearer = async (sha, than) => sha === void 0 || sha === than ? !1 : than === void 0 || await checkout.ask(["merge-base", "--is-ancestor", than, sha]) !== void 0, [nearest] = remote;
  if (!nearest) return local;
  let start = await mergeBaseOf(nearest);
  for (let other of remote.slice(1)) {
    let otherStart = await mergeBaseOf(other);
    await isNearer(otherStart, start) && (nearest = other, start = otherStart);
  }
  if (!local || local.name === head.name || local.sha === nearest.sha) return nearest;
  let localStart = await mergeBaseOf(local);
  return localStart === head.sha || !await isNearer(localStart, start) || start && isOwnWork?.(local.name, start) ? nearest : { ...local, aheadOf: nearest.name };
}
async function defaultBranches(checkout) {
  let prefixes = REMOTES.map((remote2) => `refs/remotes/${remote2}/`), [configured, heads] = await Promise.all([
    checkout.ask(["config", "init.defaultBranch"]),
    checkout.run(["for-each-ref", "--format=%(symref:lstrip=3)", ...prefixes.map((prefix) => `${prefix}HEAD`)])
  ]), names = [...heads.split(`
`).filter(Boolean), ...USUAL_DEFAULTS, configured ?? "main"], patterns = [...prefixes, "refs/heads/"].flatMap((prefix) => ["HEAD", ...names].map((name) => prefix + name)), refs = (await checkout.run(["for-each-ref", "--format=%(refname) %(objectname) %(symref)", ...patterns])).split(`
`).map((line) => line.split(" ")), firstOf = (prefix, wanted) => {
    for (let name of wanted) {
      let [ref = "", sha, target] = refs.find(([one]) => one === prefix + name) ?? [];
      if (sha) return { name: shortName(target || ref), sha };
    }
  }, certain = prefixes.flatMap((prefix) => firstOf(prefix, ["HEAD"]) ?? []), guessed = prefixes.flatMap((prefix) => firstOf(prefix, ["HEAD"]) ? [] : firstOf(prefix, names) ?? []), remote = [...certain, ...guessed], localNames = remote.length > 0 ? remote.map(({ name }) => name.slice(name.indexOf("/") + 1)) : names;
  return { remote, local: firstOf("refs/heads/", localNames) };
}

// src/git/snapshot.ts
var import_promises = __toESM(require_promises(), 1), import_node_path = __toESM(require_node_path(), 1);
var MAX_KEPT = { packs: 100, bytes: 2e8 }, QUIET = ["core.splitIndex=false", "core.fsmonitor=", "core.hooksPath=/dev/null", "core.safecrlf=false"].flatMap(
  (setting) => ["-c", setting]
), SNAPSHOT_EMAIL = "countersign@localhost", STAMP = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((who) => [
    [`GIT_${who}_NAME`, "Countersign"],
    [`GIT_${who}_EMAIL`, SNAPSHOT_EMAIL],
    [`GIT_${who}_DATE`, "2000-01-01T00:00:00Z"]
  ])
);
async function snapshot(checkout, git, headSha, what) {
  let env = { GIT_INDEX_FILE: (0, import_node_path.join)(git.dir, "snapshot-index") }, run = (...args) => checkout.run(["-C", checkout.root, ...QUIET, ...args], env), index = await (0, import_promises.stat)(checkout.indexFile).catch(() => {
  });
  index ? (await (0, import_promises.copyFile)(checkout.indexFile, env.GIT_INDEX_FILE), await (0, import_promises.utimes)(env.GIT_INDEX_FILE, index.atime, Math.floor(index.mtimeMs / 1e3))) : await run("read-tree", headSha);
  let unmerged = fieldsOf(await run("ls-files", "-z", "--unmerged"));
  if (unmerged.length > 0) {
    let paths = [...new Set(unmerged.map((row) => row.slice(row.indexOf("	") + 1)))], fix = 'Resolve them and "git add" the files, then review.';
    throw new Problem("invalid-input", `There are merge conflicts in ${firstFew(paths)}. ${fix}`);
  }
  if (what.staged || await run("add", "--update"), what.adding?.length) {
    let list2 = (0, import_node_path.join)(git.dir, "snapshot-paths");
    await (0, import_promises.writeFile)(list2, what.adding.join("\0")), await run("--literal-pathspecs", "add", `--pathspec-from-file=${list2}`, "--pathspec-file-nul");
  }
  let tree = (await run("write-tree", "--missing-ok")).trim();
  return commit(git, tree, [headSha, ...mergeHeads(checkout.ownDir)], "Uncommitted changes");
}
async function untrackedFiles(checkout, paths) {
  let args = [
    "-C",
    checkout.root,
    "--literal-pathspecs",
    ...QUIET,
    "ls-files",
    "-z",
    "--others",
    "--exclude-standard"
  ];
  return fieldsOf(await checkout.run([...args, "--", ...paths])).filter((path) => !path.endsWith("/"));
}
async function baseFor(git, baseSha, headSha, paths) {
  let env = { GIT_INDEX_FILE: (0, import_node_path.join)(git.dir, "base-index") }, input = (await git.run(["diff-tree", "-r", "--no-renames", baseSha, headSha, "--", ...paths])).replace(/^:(\d+) \d+ (\w+) \w+ \w+/gm, "$1 $2");
  await git.run(["read-tree", headSha], { env }), await git.run(["update-index", "--index-info"], { env, input });
  let tree = (await git.run(["write-tree", "--missing-ok"], { env })).trim();
  return commit(git, tree, [baseSha], "Changes that are not under review");
}
async function treeOf(git, sha) {
  return (await git.run(["rev-parse", `${sha}^{tree}`])).trim();
}
async function commit(git, tree, parents, message) {
  if (parents.length === 1 && tree === await treeOf(git, parents[0])) return parents[0];
  let args = ["commit-tree", ...parents.flatMap((parent) => ["-p", parent]), "-m", message, tree];
  return (await git.run(args, { env: STAMP })).trim();
}
async function keepCommits(git, dir, commits, held) {
  let own = commits.filter((sha) => !held.includes(sha));
  if (own.length === 0) return;
  let trees = [...own.map((sha) => `${sha}^{tree}`), ...held.map((sha) => `^${sha}^{tree}`)], objects = await git.run(["rev-list", "--objects", "--no-object-names", "--missing=allow-any", ...trees]), packs = (0, import_node_path.join)(dir, "pack");
  await (0, import_promises.mkdir)(packs, { recursive: !0 });
  let env = { GIT_OBJECT_DIRECTORY: dir, GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify((0, import_node_path.join)(git.dir, "objects")) }, input = `${own.join(`
`)}
${objects}`;
  await git.run(["pack-objects", "--quiet", "--window=0", (0, import_node_path.join)(packs, "pack")], { env, input });
  let names = (await (0, import_promises.readdir)(packs)).filter((name) => /^pack-\w+\.pack$/.test(name)), found = await Promise.all(names.map(async (name) => ({ name, ...await (0, import_promises.stat)((0, import_node_path.join)(packs, name)) }))), bytes = 0;
  for (let [newer, { name, size }] of found.sort((a, b) => b.mtimeMs - a.mtimeMs).entries())
    if (bytes += size, !(newer < MAX_KEPT.packs && bytes <= MAX_KEPT.bytes))
      for (let end of ["idx", "rev", "pack"]) await (0, import_promises.rm)((0, import_node_path.join)(packs, name.replace(/pack$/, end)), { force: !0 });
}

// src/git/local.ts
async function openLocal(options, opened) {
  let { cwd, env, staged, pull } = options, user = opened ?? await openCheckout(cwd, env), paths = pathsFromRoot(user.root, cwd, options.paths ?? []), parent = readEnv(env, "TMPDIR") ?? (0, import_node_os.tmpdir)(), store = await createStore({ parent, env, objectFormat: user.objectFormat });
  try {
    let { git } = store;
    await borrowObjects(git.dir, user.objectsDir);
    let checkout = user.using((0, import_node_path2.join)(git.dir, "objects")), named2 = await namedEnds(checkout, options), { head, isCommitted } = named2, [others, promisor] = await Promise.all([
      isCommitted || staged ? [] : untrackedFiles(checkout, paths),
      promisorOf(checkout)
    ]), adding = options.untracked ? others : [], untracked = options.untracked ? [] : others, headSha = isCommitted ? head.sha : await snapshot(checkout, git, head.sha, { staged, adding }), { base, start, isPart } = await startOf(checkout, named2, headSha, options), commits = (await commitsBetween(checkout, isPart ? start : base.sha, headSha)).filter(({ sha }) => sha === head.sha || sha !== headSha), baseSha = paths.length > 0 ? await baseFor(git, start, headSha, paths) : start, repository = promisor ? overPartialClone(store, cwd, env, promisor) : createRepository(store), trees = await Promise.all([baseSha, headSha].map((sha) => treeOf(git, sha)));
    await requirePaths(git, user.root, paths, [start, headSha]);
    let kept = (0, import_node_path2.join)(user.gitDir, "countersign", "objects");
    return (0, import_node_fs.existsSync)(kept) && await borrowObjects(git.dir, kept), {
      repository,
      gitDir: user.gitDir,
      root: user.root,
      branch: head.name,
      baseRef: base.name,
      baseTipSha: base.sha,
      baseSha,
      headSha,
      commits,
      untracked,
      baseAheadOf: base.aheadOf,
      isMidRebase: !isCommitted && rebaseInProgress(user.ownDir) !== void 0,
      part: { paths, from: isPart ? start : void 0 },
      isEmpty: trees[0] === trees[1],
      keep: () => keepCommits(git, kept, [baseSha, headSha], pull ? [start] : [start, head.sha])
    };
  } catch (error) {
    throw await store.close(), error;
  }
}
async function namedEnds(checkout, { staged, untracked, pull, ...typed }) {
  let baseName = typed.base?.trim() || void 0, headName = typed.head?.trim() || void 0, [, from, dots, to] = /^(.*?)(\.{2,3})(.*)$/.exec(baseName ?? "") ?? [], heads = {
    "--head": headName,
    "a range in --base": dots,
    "--pr": pull,
    "--staged": staged,
    "--untracked": untracked
  }, [first, second] = Object.entries(heads).flatMap(([name, given]) => given ? name : []);
  if (second) throw new Problem("invalid-input", `${first} and ${second} each say what to review. Give one of them.`);
  if (dots) {
    let base2 = await resolveRef(checkout, "--base", from || "HEAD"), head2 = await resolveHead(checkout, to || "HEAD", "--base");
    return { base: base2, head: head2, dots, isCommitted: !0 };
  }
  let fetched = pull && await fetchPull(checkout, pull), head = fetched?.head ?? await resolveHead(checkout, headName);
  return { base: baseName ? await resolveRef(checkout, "--base", baseName) : fetched?.base, head, isCommitted: !!(headName || pull) };
}
async function startOf(checkout, { base: namedBase, head, dots }, tipSha, { staged, isOwnWork }) {
  let tip = { name: head.name, sha: tipSha }, base = namedBase ?? await nearestBase(checkout, tip, isOwnWork) ?? (staged ? head : void 0);
  if (!base) throw noDefaultBranch("compare against with --base");
  if (dots === "..") return { base, start: base.sha, isPart: !0 };
  if (staged && !namedBase && mergeHeads(checkout.ownDir).length === 0) {
    let isWhole = await checkout.ask(["merge-base", base.sha, head.sha]) === head.sha;
    return { base, start: head.sha, isPart: !isWhole };
  }
  return { base, start: await mergeBase(checkout, base, tip), isPart: dots !== void 0 };
}
function pathsFromRoot(root, cwd, typed) {
  let real = (path) => (0, import_node_fs.existsSync)(path) ? (0, import_node_fs.realpathSync)(path) : (0, import_node_path2.join)(real((0, import_node_path2.dirname)(path)), (0, import_node_path2.basename)(path)), paths = typed.map((path) => {
    let full = (0, import_node_path2.resolve)(cwd, path), inside = real(full) === root ? "" : (0, import_node_path2.relative)(root, (0, import_node_path2.join)(real((0, import_node_path2.dirname)(full)), (0, import_node_path2.basename)(full)));
    if (!/^\.\.(\/|$)/.test(inside)) return inside;
    throw new Problem("invalid-input", `"${path}" is outside this repository. Name files or folders under ${root}.`);
  });
  return paths.includes("") ? [] : [...new Set(paths)].sort();
}
async function requirePaths(git, root, paths, commits) {
  for (let path of paths.filter((one) => !(0, import_node_fs.existsSync)((0, import_node_path2.join)(root, one)))) {
    if ((await Promise.all(commits.map((sha) => git.run(["ls-tree", sha, "--", path])))).some(Boolean)) continue;
    let fix = "Check the spelling. A branch or commit goes after --base or --head.";
    throw new Problem("invalid-input", `There is no file or folder "${path}" in this repository. ${fix}`);
  }
}
async function promisorOf(checkout) {
  return (await checkout.ask(["config", "--type=bool", "--get-regexp", "^remote\\..*\\.promisor$"]))?.match(/^remote\.(.*)\.promisor true$/m)?.[1];
}
function overPartialClone(store, cwd, env, remote) {
  let clone = openGit(cwd, { ...env, GIT_OBJECT_DIRECTORY: (0, import_node_path2.join)(store.git.dir, "objects") });
  async function blobs(ids) {
    await clone.run(blobFetchArgs(remote), { input: `${ids.join(`
`)}
` });
  }
  return createRepository({ git: store.git, close: () => clone.close().then(store.close) }, { blobs });
}

// src/forge/local/follow.ts
var import_node_path3 = __toESM(require_node_path(), 1);

// src/git/history.ts
async function originsOf(git, shas) {
  let input = [...new Set(shas)].map((sha) => `${sha}
`).join(""), listed = await git.run(["cat-file", "--batch"], { input }), origins = /* @__PURE__ */ new Map(), header = /^(\w+) commit \d+\ntree \w+\n(?:parent (\w+)\n)?(?:parent \w+\n)*author [^<\n]*<(.*)> (\d+)/gm;
  for (let [, sha = "", parent, email, seconds] of listed.matchAll(header))
    origins.set(sha, { parent, authorship: `${email} ${seconds}`, isSnapshot: email === SNAPSHOT_EMAIL });
  return origins;
}
async function localBranches(checkout) {
  return (await checkout.run(["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"])).split(`
`).filter(Boolean);
}
async function branchesLeft(checkout) {
  let listed = await checkout.ask(["log", "--walk-reflogs", "--no-show-signature", "--format=%gs", "HEAD", "--"]);
  return [...new Set(listed?.match(/(?<=^checkout: moving from )\S+/gm))];
}
async function branchLog(checkout, branch) {
  let args = ["log", "--walk-reflogs", "--no-show-signature", "--date=unix", "--format=%H %gd %gs"], listed = await checkout.ask([...args, `refs/heads/${branch}`, "--"]) ?? "", log = { formerNames: [], createdAt: void 0, made: [] };
  for (let [, sha = "", seconds, what = ""] of listed.matchAll(/^(\w+) \S+@\{(\d+)\} (.*)$/gm)) {
    let formerName = /^branch: renamed refs\/heads\/(\S+) to /i.exec(what)?.[1];
    formerName && log.formerNames.push(formerName), what.startsWith("branch: Created from") && (log.createdAt = Number(seconds)), /^(commit|rebase|cherry-pick|revert)\b/.test(what) && log.made.push(sha);
  }
  return log;
}

// src/forge/local/same-lines.ts
function lineMatcher(local) {
  let { repository } = local, current;
  return async ({ baseSha, headSha }, parentSha) => {
    try {
      current ??= await changedLines(repository, local.baseSha, local.headSha);
      let whole = await changedLines(repository, baseSha, headSha);
      if (whole.size === 0 || !hasHalf(current, [...whole])) return !1;
      let lastStep = [...await changedLines(repository, parentSha, headSha)].filter((line) => whole.has(line));
      return hasHalf(current, lastStep);
    } catch {
      return !1;
    }
  };
}
function hasHalf(current, lines) {
  return lines.filter((line) => current.has(line)).length * 2 >= lines.length;
}
async function changedLines(repository, from, to) {
  let files = await changedPaths(repository, from, to);
  await repository.fetchBlobs(blobsOf(files));
  let lines = (await withHunks(repository, files, MAX_PATCH_BYTES)).flatMap(({ path, hunks, added }) => {
    let mark = added > 0 ? "+" : "-";
    return hunks.flatMap((hunk) => hunk.lines).filter((row) => row.startsWith(mark) && /[\p{L}\p{N}]/u.test(row)).map((row) => `${path}
${mark}${row.slice(1).trim()}`);
  });
  return new Set(lines);
}

// src/forge/local/follow.ts
var MAX_COMPARED = 20;
async function followWork(local, checkout) {
  let { repository, part } = local, branches = await localBranches(checkout), branch = await nameOf(local, checkout, branches), all = readRecords(local.gitDir), own = all.find(({ name }) => name === recordName(branch, part));
  if (local.isEmpty) return { branch, succession: { files: own?.work?.files, inherited: [] } };
  let files = (await changedPaths(repository, local.baseSha, local.headSha)).map(({ path }) => path);
  if (all.length === 0) return { branch, succession: { files, inherited: [] } };
  let evidence = await gatherEvidence(local, checkout, files, all), displaced = own && !await goesOn(own, evidence) ? own : void 0, isFirstReview = own === void 0 || displaced !== void 0 || lastChange(own) === void 0, branchOf = new Map(branches.map((name) => [recordName(name, part), name])), formerNames = new Set(evidence.log.formerNames.map((name) => recordName(name, part))), left = all.some(({ work }) => !work) ? await branchesLeft(checkout) : [], knownNames = /* @__PURE__ */ new Set([...branchOf.keys(), ...formerNames, ...left.map((name) => recordName(name, part))]), isSamePart = ({ name, work }) => work ? String(work.part.paths) === String(part.paths) && !work.part.from == !part.from : knownNames.has(name) || name === recordName(name.replace(/-\w+$/, ""), part), hasItsLines = lineMatcher(local), compared = 0;
  async function eventsFrom(record2) {
    let { name, events } = record2, home = branchOf.get(name);
    if (!home && formerNames.has(name) && await goesOn(record2, evidence)) return events;
    let certain = upToLast(record2, (on) => isPartOfWork(on, evidence));
    if (certain.length === events.length || home && !isFirstReview || !(await filesOf(record2, evidence))?.some((path) => evidence.files.has(path))) return certain;
    let made = home ? (await branchLog(checkout, home)).made : [], likely = upToLast(
      record2,
      (on) => isPartOfWork(on, evidence) || wasRewritten(on, evidence) || wasLeftUncommitted(on, made, evidence)
    );
    if (likely.length === events.length || ++compared > MAX_COMPARED) return likely;
    let last = lastChange(record2), parent = last && evidence.origins.get(last.headSha)?.parent;
    return last && parent && await hasItsLines(last, parent) ? events : likely;
  }
  let inherited = [];
  for (let record2 of all.filter((one) => one !== own && isSamePart(one))) inherited.push(await eventsFrom(record2));
  return { branch, succession: { files, inherited: inherited.flat(), displaced } };
}
async function nameOf({ branch }, checkout, branches) {
  return checkout.ownDir === checkout.gitDir || branches.includes(branch) ? branch : branch === shortSha(await checkout.ask(["rev-parse", "HEAD"]) ?? "") ? `${branch} in ${(0, import_node_path3.basename)(checkout.ownDir)}` : branch;
}
async function gatherEvidence(local, checkout, files, records) {
  let commits = local.commits.map(({ sha }) => sha), reviewed = records.flatMap(({ events }) => events.map(({ on }) => on.headSha)), [content, origins, log] = await Promise.all([
    contentOf(local.repository, local),
    originsOf(local.repository.git, [...commits, ...reviewed]),
    branchLog(checkout, local.branch)
  ]), authorships = new Set(commits.flatMap((sha) => origins.get(sha)?.authorship ?? []));
  return { local, content, files: new Set(files), commits: new Set(commits), authorships, origins, log };
}
function upToLast({ events, ownEvents }, isOurs) {
  let last = ownEvents.findLast(({ on }) => isOurs(on));
  return last ? events.slice(0, events.indexOf(last) + 1) : [];
}
function isPartOfWork(on, { content, commits }) {
  return on.content === content || commits.has(on.headSha);
}
function wasRewritten({ headSha }, { origins, authorships }) {
  return authorships.has(origins.get(headSha)?.authorship);
}
function wasLeftUncommitted({ headSha }, made, { origins, commits }) {
  let origin = origins.get(headSha);
  return !origin?.isSnapshot || !origin.parent ? !1 : commits.has(origin.parent) && made.includes(origin.parent);
}
async function goesOn(record2, evidence) {
  let { local, files, commits, origins, log } = evidence, last = lastChange(record2), theirFiles = await filesOf(record2, evidence);
  if (!last || !theirFiles || local.isMidRebase || theirFiles.some((path) => files.has(path)) || record2.ownEvents.some(({ on }) => isPartOfWork(on, evidence) || wasRewritten(on, evidence))) return !0;
  let origin = origins.get(last.headSha);
  if (!origin?.isSnapshot || !origin.parent) return !1;
  let lastReviewedAt = Math.floor((record2.events.at(-1)?.at ?? 0) / 1e3);
  return !(log.createdAt !== void 0 && log.createdAt >= lastReviewedAt) && (commits.has(origin.parent) || last.baseSha === local.baseSha);
}
function lastChange({ ownEvents }) {
  return ownEvents.findLast(({ on }) => on.baseSha !== on.headSha)?.on;
}
async function filesOf(record2, { local }) {
  let last = lastChange(record2);
  return record2.work?.files || !last ? record2.work?.files : (await changedPaths(local.repository, last.baseSha, last.headSha).catch(() => {
  }))?.map(({ path }) => path);
}

// src/forge/local/forge.ts
async function openPorts({ target, goal, config, settings }, place, command) {
  let { checkout, cwd, env, replay } = place, remote = target.pr === void 0 ? void 0 : { ...await pullRemote(checkout), number: target.pr }, described = remote ? await describePull(remote, place) : replay ?? {}, pull = remote && { remote: remote.name, number: remote.number, baseRef: described.baseRef }, local = await openLocal({ cwd, env, ...target, pull, isOwnWork: (name, sha) => wasReviewedFrom(checkout.gitDir, name, sha) }, checkout), { repository, gitDir, branch, baseRef, baseTipSha, baseSha, headSha, commits } = local, record2;
  try {
    local.isEmpty && await requireNoWork(local, target, place), local.isEmpty && settings.mode !== "plan" && requireBase(local, target), record2 = await recordOf(local, target, place);
  } catch (error) {
    throw await repository.close(), error;
  }
  let pullRequest = {
    open: !0,
    draft: !1,
    headSha,
    baseRef,
    title: described.title ?? commits[0]?.message.split(`
`)[0] ?? `Uncommitted changes on ${branch}`,
    description: goal ?? described.description ?? "",
    author: described.author ?? "",
    branch: described.branch ?? branch,
    fork: described.fork ?? !1,
    notes: [...described.notes ?? [], ...notesOn(local, target)]
  }, by = command && (await checkout.ask(["config", "user.name"]) || "you"), given = command && by ? { command, by, permission: "admin", uid: (0, import_node_crypto.randomUUID)() } : void 0, source = {
    number: null,
    pullRequest: async () => pullRequest,
    compare: async () => ({
      baseTipSha: replay?.steeringSha ?? baseTipSha,
      mergeBaseSha: baseSha,
      commits,
      soleAuthor: void 0
    }),
    repository: async () => repository,
    conversation: async () => ({ allStats: [readStats(gitDir)], replies: [], issues: [], notes: [] })
  }, store = { ...record2, jobResults: async () => readJobResults(place.resultsDir) };
  return { source, store, trigger: { command: given, config }, close: repository.close };
}
async function recordOf(local, { pr }, { checkout, replay, warn }) {
  if (pr !== void 0) return localRecord({ ...local, branch: `pull ${pr}` }, warn);
  if (replay) return localRecord(local, warn);
  let { branch, succession } = await followWork(local, checkout);
  return localRecord({ ...local, branch }, warn, succession);
}
function notesOn(local, { staged }) {
  let { isEmpty, isMidRebase, baseRef, baseAheadOf, untracked, part } = local, partial = "This review is partial: it covers only";
  return [
    isEmpty && `The base is ${baseRef}; name another with --base.`,
    baseAheadOf && `The base is your local ${baseRef}, which is ahead of ${baseAheadOf}. To review those commits too, give --base ${baseAheadOf}.`,
    isMidRebase && "A rebase is in progress, so this review lacks any commits that are still to be applied.",
    part.paths.length > 0 && `${partial} ${firstFew(part.paths)}.`,
    staged && part.from && `${partial} what is staged, not the commits up to ${shortSha(part.from)}.`,
    untracked.length > 0 && `Not sent: ${named(untracked)}. ${INCLUDE}`
  ].filter((note) => typeof note == "string");
}
var INCLUDE = 'Use "git add" to include one, or --untracked for all.';
function named(untracked) {
  return `${plural(untracked.length, "untracked file")} (${firstFew(untracked)})`;
}
async function requireNoWork(local, target, place) {
  let why = await workElsewhere(local, target, place);
  if (why) throw new Problem("nothing-to-review", `Nothing was reviewed: ${why}`);
}
function requireBase({ branch, baseRef }, { base, head, pr }) {
  if (!(branch !== baseRef || base || head || pr))
    throw new Problem(
      "nothing-to-review",
      `Nothing was reviewed: ${branch} is the default branch, and there is no origin/${branch} to compare it with. Name the commit that your work starts from, as in --base HEAD~1, or work on another branch.`
    );
}
async function workElsewhere(local, target, place) {
  let { untracked, part, baseRef, branch, commits } = local, { checkout, cwd, env } = place;
  if (untracked.length > 0) return `the only change is ${named(untracked)}. ${INCLUDE}`;
  if (part.paths.length > 0) {
    let how = target.staged ? "has a staged change" : `differs from ${baseRef}`;
    return `no tracked file in ${firstFew(part.paths)} ${how}. Name other paths, or none.`;
  }
  if (target.staged) {
    let whole = await openLocal({ cwd, env, base: local.baseTipSha }, checkout);
    if (await whole.repository.close(), !whole.isEmpty || (await untrackedFiles(checkout, [])).length > 0) return 'nothing is staged. Stage your work with "git add", or leave out --staged.';
  }
  if (!(commits.length > 0)) {
    if (target.pr)
      return `${baseRef} already has all of #${target.pr}. Name the commit that it started from with --base.`;
    if (part.from) return `${branch} has no commit that ${baseRef} lacks. In a range, the older end comes first.`;
    if (checkout.shallow)
      return `this clone is shallow, and its base ${baseRef} is the head itself. Run "git fetch --unshallow origin BRANCH:refs/remotes/origin/base" with the branch that the work started from, and give --base origin/base.`;
  }
}
async function describePull({ url, number }, place) {
  let { env, signal } = place, token = tokenIn(env), unread = (fix) => ({
    fork: !0,
    notes: [`The title, description and base branch of #${number} were not read, and it counts as a fork's. ${fix}`]
  }), named2 = repositoryAt(url, env);
  if (!named2) return unread("The remote is not on github.com, so name its API in GITHUB_API_URL.");
  let { owner, repo } = named2, { createClient, endpointsIn } = await import("./client-QOG6TSRU.js");
  try {
    let { octokit } = createClient({ token, env, signal, ...endpointsIn(env) }), { title, body, user, head, base } = (await octokit.rest.pulls.get({ owner, repo, pull_number: number })).data, fork = head.repo?.full_name !== base.repo.full_name;
    return { title, description: body ?? "", author: user?.login, branch: head.ref, baseRef: base.ref, fork };
  } catch (error) {
    if (!token) return unread("Set GITHUB_TOKEN or GH_TOKEN for that.");
    let fix = "Check the number, and that GITHUB_TOKEN or GH_TOKEN may read its pull requests.";
    throw new Problem("github", `Could not read #${number} of ${owner}/${repo}: ${messageOf(error)}. ${fix}`);
  }
}

// src/forge/local/run.ts
function usualResultsDir({ ownDir }) {
  return (0, import_node_path4.join)(ownDir, "countersign", "results");
}
async function runLocal(flags, caller, task) {
  let { cwd, env, replay, warn = () => {
  } } = caller, inputs = readFlags(flags, cwd), settings = task === "plan" ? { ...inputs.settings, mode: "plan", slot: void 0 } : inputs.settings, context = { gate: settings.gate, crossCheck: settings.crossCheck }, redact = redactorFor(env), cancelled = caller.signal ?? new AbortController().signal, failed = (error) => notIdle(failedRun(error, { ...settings, slot: void 0 }, { redact, signal: cancelled, attempt: 1 })), stop = new AbortController(), close = async () => {
  }, scratchDir;
  try {
    if (settings.fault) throw settings.fault;
    checkPlatform();
    let checkout = { ...await openCheckout(cwd, env), ...replay && { gitDir: replay.dir, ownDir: replay.dir } };
    context.root = (0, import_node_path4.relative)(cwd, checkout.root);
    let resultsDir = (0, import_node_path4.resolve)(cwd, settings.resultsDir ?? usualResultsDir(checkout));
    scratchDir = (0, import_node_fs2.mkdtempSync)((0, import_node_path4.join)(readEnv(env, "TMPDIR") ?? (0, import_node_os2.tmpdir)(), "countersign-run-"));
    let writes = heldWrites(() => prepareFolder(resultsDir, partsOf(settings)), stop), signal = AbortSignal.any([stop.signal, cancelled]);
    (0, import_node_events.setMaxListeners)(0, signal);
    let observe = (progress) => {
      (progress.type === "started" || progress.type === "examining") && writes.release(), !(typeof task == "object" && progress.type === "planned") && (stop.signal.aborted || caller.observe?.(progress));
    }, running = runContext({
      env,
      cwd,
      workspace: checkout.root,
      attempt: 1,
      resultsDir,
      scratchDir,
      redact,
      signal,
      observe
    }), place = { checkout, cwd, env, resultsDir, signal, warn, replay }, runResult = await openPorts({ ...inputs, settings }, place, task === "plan" ? void 0 : task).then(({ source, store, trigger, ...ports }) => (close = ports.close, runPipeline({ settings, trigger, source, store: writes.hold(store), context: running })), failed).then(notIdle);
    return runResult.kind === "result" && runResult.display && (context.crossCheck = runResult.display.crossCheck), task === "plan" || isBadInput(runResult, inputs) ? { runResult, context } : (await writes.release(), stop.signal.throwIfAborted(), runResult.kind === "result" && addToStats(checkout.gitDir, runResult.result), runResult.kind === "reviewer" && runResult.plan && addToStats(checkout.gitDir, {
      cycleId: runResult.plan.cycleId,
      plan: runResult.plan,
      reviewers: [runResult.result]
    }), !task && !replay && runResult.kind === "result" && runResult.result.plan && remember(checkout, flags, cwd), runResult.kind === "result" && (runResult.answer &&= plainText(runResult.answer)), save({ runResult, context }, resultsDir, settings, warn));
  } catch (error) {
    return { runResult: failed(error), context };
  } finally {
    await close(), scratchDir && (0, import_node_fs2.rmSync)(scratchDir, { recursive: !0, force: !0 });
  }
}
function heldWrites(clear, stop) {
  let releasing, last = async () => {
  };
  return {
    hold: (record2) => ({
      ...record2,
      async add(events, options) {
        last = () => record2.add(events, options), releasing && !stop.signal.aborted && await last();
      }
    }),
    release() {
      try {
        releasing || clear(), releasing ??= last();
      } catch (error) {
        releasing = Promise.resolve(stop.abort(error));
      }
      return releasing;
    }
  };
}
function notIdle(runResult) {
  if (runResult.kind === "idle") throw invalid(plainText(runResult.why));
  return runResult;
}
function plainText(markdown) {
  let entities = { "&lt;": "<", "&amp;": "&" };
  return markdown.replace(
    /(`+).*?\1|\\([!-/:-@[-`{-~])|\*\*|&lt;|&amp;/g,
    (match, ticks, escaped) => ticks ? match : escaped ?? entities[match] ?? ""
  );
}
function isBadInput(runResult, { config }) {
  let problems = runResult.kind === "result" ? runResult.result.problems : runResult.kind === "reviewer" ? [runResult.problem] : [], isTyped = (code) => code === "invalid-input" || code === "invalid-config" && !!config;
  return problems.some((problem) => isTyped(problem?.code));
}
function mergeLocal(folder, flags, { cwd, warn = () => {
} }) {
  let dir = (0, import_node_path4.resolve)(cwd, folder), settings = { ...readFlags(flags, cwd).settings, mode: "merge" }, run = { runResult: notIdle(mergeFolder(dir, settings)), context: { gate: settings.gate } };
  return SLOTS.some((slot) => (0, import_node_fs2.existsSync)((0, import_node_path4.join)(partDir(dir, slot), RESULT_FILE))) ? save(run, dir, settings, warn) : run;
}
function save(run, dir, settings, warn) {
  let { runResult, context } = run;
  try {
    let limit = { maxBytes: MAX_SUMMARY_FILE_BYTES }, summary = runResult.kind === "result" ? renderSummary(runResult.result, context, limit) : "";
    return saveResults(dir, runResult, { settings, summary, withReviewers: settings.mode !== "merge" }), { ...run, savedIn: dir };
  } catch (error) {
    return warn(messageOf(error)), run;
  }
}
var lastSchema = object({ schema: literal(1), flags: record(string(), unknown()) }), TARGET_FLAGS = ["base", "head", "staged", "untracked", "pr", "paths"];
function lastPath({ ownDir }) {
  return (0, import_node_path4.join)(ownDir, "countersign", "last-review.json");
}
function remember(checkout, { fresh, plan, mode, ...flags }, cwd) {
  let items = (typed) => typed && list([typed].flat().join(`
`)), files = { ...flags, context: items(flags.context), mount: items(flags.mount) }, absolute = ["paths", "config", "context", "mount", "resultsDir"].filter((name) => files[name]).map((name) => [name, [files[name]].flat().map((path) => (0, import_node_path4.resolve)(cwd, String(path)))]);
  try {
    writeAtomic(lastPath(checkout), formatJson({ schema: 1, flags: { ...flags, ...Object.fromEntries(absolute) } }));
  } catch {
  }
}
async function answerFinding(name, id, reason, flags, caller) {
  let checkout = await openCheckout(caller.cwd, caller.env).catch(() => {
  }), last = checkout && parseJson(readIfPresent(lastPath(checkout)) ?? "", lastSchema), hasTarget = TARGET_FLAGS.some((flag) => flags[flag] !== void 0), earlier = Object.entries(last?.flags ?? {}).filter(([flag]) => !(hasTarget && TARGET_FLAGS.includes(flag))), given = Object.entries(flags).filter(([, value]) => value !== void 0), command = { name, id: id.trim().toLowerCase(), reason: reason.trim() };
  return runLocal(Object.fromEntries([...earlier, ...given]), caller, command);
}

export {
  defaultBranch,
  openPorts,
  usualResultsDir,
  runLocal,
  mergeLocal,
  answerFinding
};
