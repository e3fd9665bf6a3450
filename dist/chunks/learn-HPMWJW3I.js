import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readReviewedPulls
} from "./chunk-4HBJBGAR.js";
import {
  parseSince
} from "./chunk-IS4HB7TW.js";
import {
  repositoryApi
} from "./chunk-EZCOFWTK.js";
import {
  showStep
} from "./chunk-S7FQZSQU.js";
import "./chunk-MF2VQCV7.js";
import {
  slugOf
} from "./chunk-T3OGV5MZ.js";
import "./chunk-AKVRMMON.js";
import {
  createReader,
  explainToReader
} from "./chunk-VJP225DB.js";
import {
  permissionOf
} from "./chunk-NYGT3MHE.js";
import {
  print,
  printJson,
  redact
} from "./chunk-247WROQX.js";
import "./chunk-TN4CYGRP.js";
import {
  findRepository,
  requireToken,
  tokenIn
} from "./chunk-TNCE67SH.js";
import {
  readFlags
} from "./chunk-65SHMX73.js";
import "./chunk-VDKJNMT3.js";
import {
  denialBy
} from "./chunk-XXC3POHV.js";
import "./chunk-AGXA55UX.js";
import {
  openCheckout
} from "./chunk-YHQOYKZX.js";
import {
  policyFrom,
  touchesRules
} from "./chunk-D5IMDP4N.js";
import {
  parentOf
} from "./chunk-OL6PFEFY.js";
import {
  invalid,
  pMemoize
} from "./chunk-PGO3VOPQ.js";
import "./chunk-R4JC2F4G.js";
import "./chunk-VNYHKZXL.js";
import {
  reviewStateOn
} from "./chunk-M5LE6JHN.js";
import {
  indexBy,
  ofKind,
  printable2 as printable
} from "./chunk-TIO3BX47.js";
import {
  decodeText
} from "./chunk-S4BGRWPM.js";
import "./chunk-CEP3BSGJ.js";
import {
  Problem,
  messageOf
} from "./chunk-CVFOXYTB.js";
import "./chunk-XQ3V5ITV.js";
import "./chunk-GGAW7MT2.js";
import {
  clip,
  firstFew,
  plural
} from "./chunk-WPYT5YEP.js";
import "./chunk-KMNFVOTQ.js";
import "./chunk-OYO2TR37.js";
import {
  redactStrings
} from "./chunk-2GVMA3WW.js";
import "./chunk-WLBGBY5X.js";
import "./chunk-HXERDO4Y.js";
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
import "./chunk-2GONZ7LA.js";
import {
  require_node_path
} from "./chunk-KUNPKK6P.js";
import "./chunk-2BBKGZ3M.js";
import "./chunk-ZBR3SXQV.js";
import {
  __toESM
} from "./chunk-25K3LOSS.js";

// src/cli/learn.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);

// src/forge/github/dismissals.ts
async function readDismissals(reader, query) {
  let { repo, since, onProgress } = query, read = await readReviewedPulls(reader, { repositories: [repo], since, onlyMerged: !0, onProgress }), dismissals = read.pulls.flatMap((pull) => pull.records.flatMap((events) => dismissalsIn(events, pull))).filter(({ rule }) => !query.isKnown(rule)).sort((a, b) => a.at - b.at), { mayOverride, unreadTeams } = rightsIn(reader.open(repo), query.override), rules = [], refused = [];
  try {
    for (let one of dismissals) (one.wasAuthorized || await mayOverride(one) ? rules : refused).push(one.rule);
  } catch (error) {
    throw explainToReader(error, `who may override in ${slugOf(repo)}`, reader);
  }
  let notes = [...read.notes], lost = read.pulls.filter(({ comments }) => comments.some(({ hasRecord }) => !hasRecord));
  if (lost.length > 0 && notes.push(
    `Left out: ${firstFew(lost.map(({ number }) => `#${number}`))}, whose checks have expired or need --check-name. A comment can be edited, so it proves no dismissal.`
  ), refused.length > 0) {
    let who = firstFew(refused.map(({ by, pull }) => `${by} in #${pull}`));
    notes.push(`Left out: ${plural(refused.length, "dismissal")} by people who may not override (${who}).`);
  }
  return unreadTeams.size > 0 && notes.push(`The token cannot read ${firstFew([...unreadTeams])}, which therefore has no members.`), { pulls: read.pulls.filter(({ records }) => records.length > 0).length, rules, notes, failures: read.failures };
}
function dismissalsIn(events, { number, url, author }) {
  let latest = ofKind(events, "head").at(-1) ?? events.at(-1);
  if (!latest) return [];
  let dismissed = reviewStateOn(events, latest.on).trackedFindings.filter(({ dismissal }) => dismissal);
  return [...indexBy(dismissed, ({ group }) => [group]).values()].flatMap((halves) => {
    let tracked = halves.find(({ dismissal }) => dismissal?.mayOverride) ?? halves[0];
    if (!tracked?.dismissal) return [];
    let { by, reason, at, mayOverride } = tracked.dismissal, { path, title } = tracked.finding;
    return [{ rule: { id: tracked.group, path, title, by, reason, pull: number, url }, at, pullAuthor: author, wasAuthorized: mayOverride }];
  });
}
function rightsIn(github, given) {
  let api = repositoryApi(github), readPolicy = pMemoize(() => policyFrom((path) => api.readText(path))), readPermission = pMemoize((login) => permissionOf(github, login)), unreadTeams = /* @__PURE__ */ new Set(), teamMembers = pMemoize(async (team) => {
    let members = await api.teamMembers(team);
    return members || unreadTeams.add(team), members;
  });
  async function mayOverride({ rule: { by, path }, pullAuthor }) {
    let login = by.toLowerCase(), permission = await readPermission(by), isAdmin = permission === "admin";
    if (!isAdmin && (permission === "none" || login === pullAuthor.toLowerCase())) return !1;
    let file = await readPolicy();
    if (file instanceof Problem) return isAdmin;
    let rules = touchesRules(file?.rules ?? [], path === null ? [] : [path]);
    for (let names of [given ?? file?.values.override, ...rules.map(({ values }) => values.override)])
      if (names && await denialBy(names, { by, permission }, { teamMembers })) return !1;
    return !0;
  }
  return { mayOverride, unreadTeams };
}

// src/forge/local/review-files.ts
var import_node_fs = __toESM(require_node_fs(), 1), import_node_path = __toESM(require_node_path(), 1);

// src/report/learned-rules.ts
var HEADING = "## Dismissed findings", INTRODUCTION = "A maintainer dismissed each of these findings. It covers the case that it names, and not a new defect nearby.", MARK = "<!-- countersign:learned", MARK_LINE = /^[ \t]*<!-- countersign:learned([^>]*)-->/gm, KEY = /\d+\/f[0-9a-f]+/g;
function keyOf({ pull, id }) {
  return `${pull}/${id}`;
}
function learnedKeysIn(text) {
  return [...text.matchAll(MARK_LINE)].flatMap(([, keys = ""]) => keys.match(KEY) ?? []);
}
function ruleLine(rule) {
  let { by, reason, pull, url } = rule;
  return `${subjectOf(rule)} Dismissed by ${plain(by, 60)} in [#${pull}](${url}): ${plain(reason, 500)}`;
}
function subjectOf({ path, title }) {
  let place = path === null ? "" : ` in ${plain(`\`${path}\``, 500)}`;
  return `- "${plain(title, 300)}"${place}.`;
}
function plain(text, maxBytes) {
  return clip(printable(text).replace(/\s+/g, " ").trim(), maxBytes).replace(/(`[^`@<\\]+`)|[\\`*_[\]<>&@~]/g, (special, span) => span ?? `\\${special}`);
}
function addRules(text, rules) {
  let newline = /\r\n|\n|\r/.exec(text)?.[0] ?? `
`, present = text.split(/\r\n|\n|\r/), added = [];
  for (let rule of rules)
    present.some((line) => line.startsWith(subjectOf(rule))) || (present.push(ruleLine(rule)), added.push(rule));
  let { before, keys, after, hasHeading } = sectionIn(text, newline), lines = [...hasHeading ? [] : [HEADING, "", INTRODUCTION, ""], ...added.map(ruleLine)], mark = `${MARK} ${[.../* @__PURE__ */ new Set([...keys, ...rules.map(keyOf)])].join(" ")} -->`;
  lines.length > 0 && lines.push("");
  let continuesList = hasHeading && added.length > 0 && /^(?:- |[ \t]+\S).*$/.test(lastLineOf(before)), separator = before.trim() === "" ? "" : missingBreaks(before, continuesList ? 1 : 2, newline);
  return { text: (continuesList ? before.replace(/(\r\n|\n|\r)\s*$/, "$1") : before) + separator + [...lines, mark].join(newline) + after, added };
}
function sectionIn(text, newline) {
  let [mark] = text.matchAll(MARK_LINE);
  if (mark) {
    let after2 = text.slice(mark.index + mark[0].length);
    return { before: text.slice(0, mark.index), keys: learnedKeysIn(mark[0]), after: after2, hasHeading: !0 };
  }
  let heading = new RegExp(`^\uFEFF?${HEADING}[ 	]*$`, "im").exec(text), start = heading ? heading.index + heading[0].length : text.length, length = text.slice(start).search(/^#{1,2} /m), end = length < 0 ? text.length : start + length, after = length < 0 ? newline : newline + newline + text.slice(end);
  return { before: text.slice(0, end), keys: [], after, hasHeading: heading !== null };
}
function lastLineOf(text) {
  return text.trimEnd().split(/\n|\r/).at(-1) ?? "";
}
function missingBreaks(text, wanted, newline) {
  let breaks = text.slice(text.trimEnd().length).match(/\r\n|\n|\r/g) ?? [];
  return newline.repeat(Math.max(0, wanted - breaks.length));
}

// src/forge/local/review-files.ts
var ROOT_FILE = "REVIEW.md", ANY_FILE = ":(top,glob,icase)**/REVIEW.md";
async function listReviewFiles(checkout) {
  let args = ["ls-files", "-z", "--full-name", "--cached", "--others", "--exclude-standard", "--", ANY_FILE], paths = (await checkout.run(args)).split("\0").filter(Boolean);
  return [...new Set(paths)].filter((path) => (0, import_node_fs.lstatSync)((0, import_node_path.join)(checkout.root, path), { throwIfNoEntry: !1 }));
}
function nearestReviewFile(files, path) {
  for (let folder = parentOf(path ?? ""); ; folder = parentOf(folder)) {
    let found = files.find((file) => parentOf(file) === folder) ?? files.find((file) => parentOf(file) === (0, import_node_path.join)(folder, ".github"));
    if (found) return found;
    if (folder === "") return ROOT_FILE;
  }
}
function locationOf({ root }, path) {
  let file = (0, import_node_path.join)(root, path);
  if (!(0, import_node_fs.lstatSync)(file, { throwIfNoEntry: !1 })?.isSymbolicLink()) return file;
  let refusal = invalid(`${path} links to a file that is missing or outside this repository. Commit a copy instead.`), target;
  try {
    target = (0, import_node_fs.realpathSync)(file);
  } catch {
    throw refusal;
  }
  if (!target.startsWith(root + import_node_path.sep) || target.split(import_node_path.sep).includes(".git")) throw refusal;
  return target;
}
function readReviewFile(checkout, path) {
  let file = locationOf(checkout, path);
  if (!(0, import_node_fs.lstatSync)(file, { throwIfNoEntry: !1 })) return "";
  let bytes = (0, import_node_fs.readFileSync)(file);
  return decodeText(bytes, path), bytes.toString();
}
async function keysInHistory(checkout) {
  let options = ["--patch", "--unified=0", "--format=", "--text", "--no-color", "--no-ext-diff", "--no-textconv"], patches = await checkout.ask(["log", ...options, "--no-show-signature", "HEAD", "--", ANY_FILE]) ?? "";
  return learnedKeysIn(patches.replace(/^[+-]/gm, ""));
}

// src/cli/learn.ts
var SHALLOW = 'This clone is shallow, so a rule that was deleted with its whole section may come back. Run "git fetch --unshallow".';
async function learnCommand(options) {
  let { env } = process, { dryRun = !1 } = options, since = parseSince(options.since, Date.now()), { settings } = readFlags({ override: options.override }, process.cwd());
  if (settings.fault) throw settings.fault;
  let checkout = await openCheckout(process.cwd(), env), repo = await findRepository(options.repo, process.cwd(), env);
  requireToken(env, "learn");
  let paths = await listReviewFiles(checkout), onDisk = paths.flatMap((path) => learnedKeysIn(readReviewFile(checkout, path))), known = /* @__PURE__ */ new Set([...onDisk, ...await keysInHistory(checkout)]), reader = createReader({ env, token: tokenIn(env), bot: options.bot, checkNames: options.checkName ?? [] }), { onProgress, stop } = showStep("Reading GitHub"), { pulls, rules, notes, failures } = await readDismissals(reader, {
    repo,
    since,
    override: settings.inputs.override,
    isKnown: (rule) => known.has(keyOf(rule)),
    onProgress
  }).finally(stop), files = [...indexBy(redactStrings(rules, redact, ["path"]), ({ path }) => [nearestReviewFile(paths, path)])].map(([path, own]) => {
    let { text, added } = addRules(readReviewFile(checkout, path), own);
    return dryRun || write(checkout, path, text), { path, rules: added };
  }), report = {
    schema: 1,
    repository: slugOf(repo),
    since: new Date(since).toISOString(),
    dryRun,
    pulls,
    files,
    leftOut: [...failures.map(({ message }) => message), ...notes]
  };
  return checkout.shallow && files.length > 0 && report.leftOut.push(SHALLOW), options.json ? printJson(report) : print(reportView(report)), failures.length > 0 ? 2 : 0;
}
function write(checkout, path, text) {
  try {
    (0, import_node_fs2.writeFileSync)(locationOf(checkout, path), text);
  } catch (error) {
    throw invalid(`Cannot write ${path}: ${messageOf(error)}. Make it writable, and run this again.`);
  }
}
function reportView({ repository, since, dryRun, pulls, files, leftOut }) {
  let read = `Read ${plural(pulls, "reviewed pull request")} of ${repository}, merged since ${since.slice(0, 10)}.`, changes = files.map(({ path, rules }) => rules.length === 0 ? `${path} has these rules already. It only notes that they were dismissed again.` : [`${dryRun ? "Would add" : "Added"} ${plural(rules.length, "rule")} to ${path}:`, ...rules.map(ruleLine)].join(`
`)), next = dryRun ? "Nothing was written." : "Reword or delete any rule, then commit. It applies once it is merged.", end = files.length === 0 ? "There is no new dismissal to learn from." : next;
  return [read, ...changes, leftOut.join(`
`), end].filter(Boolean).join(`

`);
}
export {
  learnCommand
};
