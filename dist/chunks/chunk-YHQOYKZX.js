import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  FETCH,
  gitFailed,
  gitMissing
} from "./chunk-OL6PFEFY.js";
import {
  require_node_child_process
} from "./chunk-PGO3VOPQ.js";
import {
  MAX_COMMITS
} from "./chunk-TIO3BX47.js";
import {
  readIfPresent
} from "./chunk-S4BGRWPM.js";
import {
  Problem,
  messageOf
} from "./chunk-CVFOXYTB.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/git/checkout.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);

// src/git/operation.ts
var import_node_path = __toESM(require_node_path(), 1);
function mergeHeads(ownDir) {
  return (readIfPresent((0, import_node_path.join)(ownDir, "MERGE_HEAD")) ?? "").split(`
`).filter(Boolean);
}
function rebaseInProgress(ownDir) {
  for (let backend of ["rebase-merge", "rebase-apply"]) {
    let name = readIfPresent((0, import_node_path.join)(ownDir, backend, "head-name"))?.trim();
    if (name) return { ref: name.startsWith("refs/") ? name : void 0 };
  }
}

// src/git/checkout.ts
var READ_ONLY = { GIT_NO_REPLACE_OBJECTS: "1", GIT_GRAFT_FILE: "/dev/null/none", GIT_OPTIONAL_LOCKS: "0" };
async function openCheckout(cwd, env) {
  let exec = (args, extra) => new Promise((resolve, reject) => {
    let options = { env: { ...env, ...READ_ONLY, LC_ALL: "C", ...extra }, maxBuffer: 1 / 0 };
    (0, import_node_child_process.execFile)("git", ["-C", cwd, ...args], options, (error, stdout, stderr) => {
      typeof error?.code == "string" ? reject(gitMissing(error.message)) : resolve({ ok: !error, stdout, stderr });
    });
  }), paths = ["--show-toplevel", "--git-common-dir", "--git-dir", "--git-path", "objects", "--git-path", "index"], facts = ["--show-object-format", "--is-shallow-repository"], found = await exec(["rev-parse", "--path-format=absolute", ...paths, ...facts]);
  if (/not a git repository|must be run in a work tree|cannot change to/.test(found.stderr))
    throw new Problem("not-a-repository", `${cwd} is not a git repository's working tree. Run Countersign inside one.`);
  if (!found.ok) throw gitFailed(["rev-parse"], found.stderr.trim());
  let [root = "", gitDir = "", ownDir = "", objectsDir = "", indexFile = "", objectFormat = "", shallow] = found.stdout.split(`
`), under = (usual) => ({
    root,
    gitDir,
    ownDir,
    objectsDir,
    indexFile,
    objectFormat,
    shallow: shallow === "true",
    async ask(args) {
      let { ok, stdout } = await exec(args, usual);
      return ok ? stdout.trimEnd() : void 0;
    },
    async run(args, extra) {
      let { ok, stdout, stderr } = await exec(args, { ...usual, ...extra });
      if (!ok) throw gitFailed(args, stderr.trim());
      return stdout;
    },
    using: (dir) => under({ GIT_OBJECT_DIRECTORY: dir })
  });
  return under({});
}
function commitAt(checkout, revision) {
  return checkout.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
}
async function resolveRef(checkout, flag, name) {
  for (let revision of [name, `refs/remotes/origin/${name}`]) {
    let sha = await commitAt(checkout, revision);
    if (sha && !sha.startsWith("^")) return { name, sha, revision };
  }
  let branch = name.replace(/^origin\//, ""), fetch = `git fetch ${checkout.shallow ? "--unshallow " : ""}origin ${branch}:refs/remotes/origin/${branch}`;
  throw new Problem(
    "invalid-input",
    `${flag} "${name}" is not a branch, tag or commit of this repository. Check the spelling, or fetch that branch: ${fetch}`
  );
}
async function resolveHead(checkout, head, flag = "--head") {
  let { sha, revision } = head ? await resolveRef(checkout, flag, head) : { sha: await commitAt(checkout, "HEAD"), revision: "HEAD" };
  if (!sha) throw new Problem("git", "This branch has no commits yet. Make a first commit to compare against.");
  let named = await checkout.ask(["rev-parse", "--verify", "--symbolic-full-name", "--end-of-options", revision]), ref = named === "HEAD" ? rebaseInProgress(checkout.ownDir)?.ref : named;
  return { name: /^refs\/(?:heads\/|tags\/|remotes\/[^/]+\/)?(.+)/.exec(ref ?? "")?.[1] ?? sha.slice(0, 7), sha };
}
async function mergeBase(checkout, base, head) {
  let sha = await checkout.ask(["merge-base", base.sha, head.sha]);
  if (sha) return sha;
  let fix = checkout.shallow ? 'This clone is shallow: run "git fetch --unshallow", or check out with "fetch-depth: 0".' : "They share no history: name another base with --base.";
  throw new Problem("unknown-merge-base", `Found no merge base of ${base.name} and ${head.name}. ${fix}`);
}
async function commitsBetween(checkout, baseSha, headSha) {
  return (await checkout.run([
    "rev-list",
    "--reverse",
    `--max-count=${MAX_COMMITS}`,
    "--encoding=UTF-8",
    "--format=%an%n%ae%n%cn%n%ce%n%B%x00",
    `${baseSha}..${headSha}`,
    "--"
  ])).split(`\0
`).slice(0, -1).map((record) => {
    let [header = "", authorName = "", authorEmail = "", committerName = "", committerEmail = "", ...body] = record.split(`
`);
    return { sha: header.replace("commit ", ""), message: body.join(`
`).trimEnd(), authorName, authorEmail, committerName, committerEmail };
  });
}
async function mergedChanges(checkout, tipSha, count) {
  return (await checkout.run([
    "rev-list",
    "--first-parent",
    "--min-parents=1",
    `--max-count=${count}`,
    "--encoding=UTF-8",
    "--format=%P%n%cI%n%B%x00",
    tipSha,
    "--"
  ])).split(`\0
`).slice(0, -1).map((record) => {
    let [header = "", parents = "", date = "", subject = "", ...body] = record.split(/\r?\n/), [, pull, branch] = /^Merge (?:pull request (#\d+) from [^/]+\/|(?:remote-tracking )?branch ')([^' ]+)/.exec(subject) ?? [], rest = body.join(`
`).trim(), message = pull && rest ? rest.replace(/$/m, ` (${pull})`) : `${subject}
${rest}`, [title = "", ...description] = message.split(`
`);
    return {
      baseSha: parents.split(" ")[0] ?? "",
      headSha: header.replace("commit ", ""),
      date,
      title,
      description: description.join(`
`).trim(),
      branch
    };
  });
}
async function pullRemote(checkout) {
  let names = (await checkout.run(["remote"])).split(`
`), name = ["upstream", "origin"].find((usual) => names.includes(usual)) ?? names[0];
  if (name) return { name, url: await checkout.ask(["config", `remote.${name}.url`]) ?? "" };
  throw new Problem("invalid-input", "--pr needs a remote to fetch from. Add one: git remote add origin URL");
}
async function fetchPull(checkout, pull) {
  let { remote, number, baseRef } = pull, refs = [`refs/pull/${number}/head`, baseRef ? `refs/heads/${baseRef}` : "HEAD"], talk = (args) => checkout.run(args).catch((error) => {
    let fix = `Check that "git fetch ${remote}" works here.`;
    throw new Problem("git", `Could not fetch pull request #${number}. ${fix} ${messageOf(error)}`);
  }), listed = (await talk(["ls-remote", "--symref", "--", remote, ...refs])).split(`
`).map((row) => row.split("	")), [head, base] = refs.map((ref) => listed.findLast(([, name]) => name === ref)?.[0]);
  if (!head) throw new Problem("invalid-input", `${remote} has no pull request #${number}. Check the number.`);
  if (!base)
    throw new Problem(
      "invalid-input",
      `${remote} no longer has the branch that #${number} is against. Review its commits with --base A...B.`
    );
  await talk([...FETCH, "--refmap=", "--", remote, ...refs]);
  let usual = listed.find(([target, name]) => name === "HEAD" && target?.startsWith("ref: "))?.[0]?.slice(5);
  return {
    head: { name: `pr-${number}`, sha: head },
    base: { name: baseRef ?? shortName(usual ?? "HEAD"), sha: base }
  };
}
function shortName(ref) {
  return ref.replace(/^refs\/(heads|remotes)\//, "");
}

export {
  mergeHeads,
  rebaseInProgress,
  openCheckout,
  resolveRef,
  resolveHead,
  mergeBase,
  commitsBetween,
  mergedChanges,
  pullRemote,
  fetchPull,
  shortName
};
