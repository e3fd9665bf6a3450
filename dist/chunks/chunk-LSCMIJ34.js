import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  POLICY_PATHS,
  fittingRules,
  invalidOnBase,
  leftInvalid,
  nearMisses,
  readPolicy
} from "./chunk-D5IMDP4N.js";
import {
  DEFAULTS,
  POLICY_KEYS,
  changedPaths,
  defaultModels,
  everyGuidelinePath,
  foldersOf,
  keyNames,
  modelFix,
  policySettings,
  profile,
  siblingModels,
  signedInAgents,
  splitFrontMatter,
  withoutEffort
} from "./chunk-OL6PFEFY.js";
import {
  invalid
} from "./chunk-PGO3VOPQ.js";
import {
  AGENTS,
  MAX_CONFIG_BYTES,
  MAX_FAULTS_SHOWN,
  SCOPES,
  invalidConfig,
  isRouter,
  normalized,
  parseConfig,
  printable,
  quoted,
  reviewerName
} from "./chunk-TIO3BX47.js";
import {
  isUnreadable,
  readIfPresent
} from "./chunk-S4BGRWPM.js";
import {
  Problem,
  messageOf
} from "./chunk-CVFOXYTB.js";
import {
  clip,
  firstFew,
  nearMiss
} from "./chunk-WPYT5YEP.js";
import {
  LEVELS,
  STAGES,
  reaches,
  stagesIn
} from "./chunk-KMNFVOTQ.js";
import {
  readEnv
} from "./chunk-2GVMA3WW.js";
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

// src/config/policy/apply.ts
var FROM_INPUT = "an input or flag", ADDITIVE = ["stages", "instructions", "override"];
function applyPolicy(given, file, rules) {
  let { inputs } = given, values = { ...file?.values, ...inputs }, sources = /* @__PURE__ */ new Map(), notes = [], placeOf = (key, rule) => file.locationOf(rule ? ["rules", rule.index, key] : [key]), sourceOf = (key, rule) => `${file?.path}:${placeOf(key, rule).line}`, addSource = (key, rule) => {
    let earlier = ADDITIVE.includes(key) ? sources.get(key) ?? [] : [];
    sources.set(key, [...earlier, sourceOf(key, rule)]);
  };
  for (let key of POLICY_KEYS)
    key in inputs && sources.set(key, [FROM_INPUT]), file && key in file.values && (!(key in inputs) || key === "instructions") && addSource(key);
  for (let rule of rules) {
    let before = policySettings(values).terms, after = rule.kind === "touches" ? tighten(before, rule) : loosen(before, rule, inputs);
    for (let [key, field] of TERMS) {
      String(after[field]) !== String(before[field]) && (Object.assign(values, { [key]: after[field] }), addSource(key, rule));
      let isStricter = String(tighten(before, rule)[field]) !== String(before[field]);
      rule.kind === "only" && isStricter && !(key in inputs) && notes.push(`${sourceOf(key, rule)} would tighten ${key}, which only a "touches" rule can do.`);
    }
    rule.values.instructions && addSource("instructions", rule);
  }
  let [picker, ...passedOver] = rules.filter(
    (rule) => rule.values.reviewers && (rule.kind === "touches" || !inputs.reviewers)
  );
  if (picker && (values.reviewers = picker.values.reviewers, addSource("reviewers", picker)), passedOver.length > 0) {
    let others = firstFew(passedOver.map(({ index }) => `rules.${index}`));
    notes.push(`The reviewers of ${others} are passed over, since rules.${picker?.index} names its own first.`);
  }
  let instructions = [file?.values, ...rules.map((rule) => rule.values)].flatMap((one) => one?.instructions ?? []), allInstructions = [inputs.instructions ?? [], instructions].flat(), overrides = [values, ...rules.map((rule) => rule.values)].flatMap(({ override }) => override?.join(", ") ?? []);
  for (let rule of rules) rule.values.override && addSource("override", rule);
  let words = (key) => key === "instructions" ? allInstructions.join(" ") : key === "override" ? overrides.join("; and also ") : key === "timeout" ? `${(values.timeout ?? 0) / 1e3}s` : key === "reviewers" ? (values.reviewers ?? []).map(choiceName).join(", ") : [values[key]].flat().join(", ") || "none", isFromFile = picker !== void 0 || !inputs.reviewers;
  return {
    settings: { ...given, ...policySettings(values) },
    instructions,
    reviewers: values.reviewers && isFromFile ? { choices: values.reviewers, place: placeOf("reviewers", picker) } : void 0,
    applied: {
      path: file?.path ?? null,
      rules: rules.map(({ index, kind, globs }) => ({ index, kind, globs })),
      settings: POLICY_KEYS.filter((key) => sources.has(key)).map((key) => ({
        name: key,
        value: clip(words(key).replace(/\s+/g, " "), 120),
        from: firstFew(sources.get(key) ?? [])
      }))
    },
    notes
  };
}
function choiceName({ agent, model }) {
  return reviewerName({ agent, model: model ?? null });
}
var TERMS = [
  ["min-score", "minScore"],
  ["independence", "independence"],
  ["stages", "stages"]
];
function tighten(terms, { values }) {
  let { independence = terms.independence, stages = [] } = values;
  return {
    ...terms,
    minScore: Math.max(terms.minScore, values["min-score"] ?? terms.minScore),
    independence: reaches(independence, terms.independence) ? independence : terms.independence,
    stages: STAGES.filter((stage) => terms.stages.includes(stage) || stages.includes(stage))
  };
}
function loosen(terms, { values }, inputs) {
  let { "min-score": minScore = terms.minScore, independence = terms.independence, stages = terms.stages } = values, shared = terms.stages.filter((stage) => stages.includes(stage)), weaker = LEVELS.find((level) => level === independence || level === terms.independence) ?? terms.independence;
  return {
    ...terms,
    minScore: inputs["min-score"] ?? Math.min(terms.minScore, minScore),
    independence: inputs.independence ?? weaker,
    stages: inputs.stages ?? (shared.length > 0 ? shared : terms.stages)
  };
}
function reviewerLists(file) {
  return file ? [
    { choices: file.values.reviewers, keyPath: ["reviewers"] },
    ...file.rules.map(({ index, values }) => ({ choices: values.reviewers, keyPath: ["rules", index, "reviewers"] }))
  ].flatMap(({ choices, keyPath }) => choices ? { choices, place: file.locationOf(keyPath) } : []) : [];
}

// src/config/binding/resolve.ts
function resolveBinding({
  reviewers,
  ...files
}) {
  let { pool, ...rest } = choose(files, reviewers), facts = (model) => ({
    provider: setting(files, ({ models }) => models.get(normalized(model))?.provider),
    contextTokens: setting(files, ({ models }) => models.get(normalized(model))?.context_tokens)
  }), others = [files.machine, files.project].flatMap((config) => [...config?.models.keys() ?? []]).filter((id) => facts(id).contextTokens && !pool.some(({ model }) => model && normalized(model) === id)), windows = others.length > 0 ? Object.fromEntries(others.map((id) => [id, facts(id).contextTokens])) : void 0;
  return { ...rest, pool: pool.map((entry) => present({ ...entry, ...entry.model && facts(entry.model), windows })) };
}
function windowOf(pool, model) {
  let known = new Map(
    pool.flatMap(({ model: model2 = "", contextTokens, windows = {} }) => [
      [normalized(model2), contextTokens],
      ...Object.entries(windows)
    ])
  );
  return known.get(normalized(model)) ?? known.get(normalized(model.slice(model.indexOf("/") + 1)));
}
function choose(files, reviewers = []) {
  let entry = (choice) => ({ ...choice, excluded: disabled(choice.agent, files) });
  if (reviewers.length > 0)
    return { source: "the reviewers input", strategy: "first-available", pool: reviewers.map(entry) };
  let found = follow(chainOf("evaluate", files));
  if (!found) return { source: "the built-in binding", strategy: "health-aware", pool: [entry({ agent: "pi" })] };
  if ("fix" in found) throw invalidConfig([found]);
  let { binding, source } = found;
  if (binding.kind === "fixed") {
    let { agent } = binding, models = binding.model ? [binding.model] : modelsOf(agent, files);
    return { source, strategy: "first-available", pool: models.map((model) => entry({ agent, model })) };
  }
  let pool = candidates(binding).flatMap((agent) => {
    let excluded = unfit(agent, binding, files) ?? avoided(agent, binding, files);
    return modelsOf(agent, files).map((model) => ({ agent, model, excluded }));
  });
  return { source, strategy: binding.strategy, pool };
}
function chainOf(role, files) {
  return ["project", "machine"].flatMap((file) => {
    let config = files[file], link = (binding, ...keyPath) => config && binding ? [{ binding, file, config, keyPath: [...keyPath, "roles", role] }] : [];
    return [...link(config?.defaults.story?.roles[role], "defaults", "story"), ...link(config?.roles[role])];
  });
}
function follow([link, ...broader]) {
  if (!link) return;
  let { binding, file, config, keyPath } = link;
  if (binding.kind !== "inherit") return { binding, source: `${config.path} (${keyPath.join(".")})` };
  let { from } = binding;
  if (!from) return follow(broader);
  let place = config.find([...keyPath, "from"]), narrowness = (scope) => SCOPES.indexOf(scope);
  return (from === file ? keyPath[0] !== "defaults" : narrowness(from) > narrowness(file)) ? {
    place,
    what: `inheriting from "${from}" goes in a circle`,
    fix: 'Name a broader scope, or remove "from".'
  } : follow(broader.filter((next) => narrowness(next.file) <= narrowness(from))) ?? {
    place,
    what: `nothing to inherit from "${from}"`,
    fix: 'Bind the role there or here, or remove "from".'
  };
}
function setting({ project, machine }, read) {
  return (project && read(project)) ?? (machine && read(machine));
}
function candidates({ from }) {
  return from.length > 0 ? from : AGENTS;
}
function modelsOf(agent, files) {
  let declared = setting(files, (config) => config.agents[agent]?.models), ofRig = ({ rigs }) => [...rigs.values()].find((rig) => rig.agent === agent && rig.model)?.model;
  return declared?.length ? declared : [setting(files, ofRig)];
}
function present({ agent, ...optional }) {
  return { agent, ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value !== void 0)) };
}
function disabled(agent, files) {
  return setting(files, (config) => config.agents[agent]?.disabled ? `disabled in ${config.path}` : void 0);
}
function unfit(agent, { require: require2 }, files) {
  let isDeclared = setting(files, (config) => config.agents[agent]) !== void 0, capabilities = setting(files, (config) => config.agents[agent]?.capabilities) ?? [], lacking = isDeclared ? require2.find((role) => !capabilities.includes(role)) : void 0;
  return disabled(agent, files) ?? (lacking && `agents.${agent}.capabilities does not list ${lacking}`);
}
function avoided(agent, { avoid }, files) {
  let role = avoid.find((other) => other !== "evaluate" && holderOf(other, files) === agent);
  return role && `holds the avoided role ${role}`;
}
function holderOf(role, files) {
  let found = follow(chainOf(role, files));
  if (!found || "fix" in found) return;
  let { binding } = found;
  if (binding.kind === "fixed") return binding.agent;
  let eligible = candidates(binding).filter((agent) => !unfit(agent, binding, files));
  return eligible.length === 1 ? eligible[0] : void 0;
}

// src/selection/members.ts
var NO_KEY = "no key: set", ROUTER = "a router, which may pick the other reviewer's model or the builder's: name the model itself";
function membersOf(pool, here) {
  let listed = pool.flatMap((entry) => expand(entry, here).map((member, rank) => ({ member, rank }))).sort((a, b) => a.rank - b.rank).map(({ member }) => member), names = new Set(listed.map(reviewerName)), reserves = listed.filter((member) => member.excluded === null).flatMap(({ agent, model }) => siblingModels(agent, model).map((sibling) => describe({ agent }, sibling, here))).filter((member) => !names.has(reviewerName(member)) && names.add(reviewerName(member))).map((member) => ({ ...member, reserve: !0 }));
  return [...listed, ...reserves].map((one) => ({
    ...one,
    contextTokens: one.contextTokens ?? windowOf(pool, one.model) ?? windowOf(pool, withoutEffort(one.model))
  }));
}
function servedModel({ agent, model, provider }) {
  return agent === "pi" && provider && model && !model.includes("/") ? `${provider}/${model}` : model;
}
function expand(entry, here) {
  let named = servedModel(entry), models = named === void 0 ? defaultModels(entry.agent, here.env) : [named];
  if (models.length === 0 && entry.excluded !== void 0) return [absent(entry, entry.excluded)];
  if (models.length === 0) return [{ ...absent(entry, keyAdvice(entry.agent, here.env)), lacksKey: !0 }];
  try {
    return models.map((model) => describe(entry, model, here));
  } catch (error) {
    if (entry.excluded === void 0) throw error;
    return [absent(entry, entry.excluded)];
  }
}
function absent({ agent, model = "" }, excluded) {
  return { agent, model, vendor: "", confined: !0, configured: !1, excluded, reserve: !1 };
}
function keyAdvice(agent, env) {
  let [other] = signedInAgents(env);
  return `${NO_KEY} one of ${keyNames(agent).join(", ")}${other ? `; the key that is set works with reviewers: ${other}` : ""}`;
}
function describe(entry, model, here) {
  let facts = profile(entry.agent, model, here.env, entry.contextTokens), confined = facts.confined && !(here.shell && entry.agent === "pi"), keyless = facts.needs !== null && !here.assumeKeys ? `${NO_KEY} ${facts.needs}` : void 0, ruledOut = entry.excluded ?? (isRouter(facts.model) ? ROUTER : void 0) ?? keyless;
  return {
    agent: entry.agent,
    model: facts.model,
    vendor: facts.vendor,
    confined,
    contextTokens: entry.contextTokens,
    configured: ruledOut === void 0,
    excluded: ruledOut ?? (confined ? null : unconfinedRefusal(here)) ?? facts.unavailable,
    ...keyless && ruledOut === keyless && { lacksKey: !0 },
    reserve: !1
  };
}
function unconfinedRefusal({ fork, allowUnconfined }) {
  return fork ? "unconfined, which is refused for a fork's pull request: use a confined agent" : allowUnconfined ? null : "unconfined: set allow-unconfined to accept that it can reach the runner";
}
async function requireUsable({ pool }, file, env, thorough) {
  let allowed = pool.filter(({ excluded }) => excluded === void 0), faults = [];
  for (let entry of allowed) {
    let model = servedModel(entry), fix = model && await modelFix(entry.agent, model, env, thorough), place = fix && file.find(entry.model ?? "");
    fix && place && faults.push({ place, what: `unknown model ${quoted(entry.model ?? "")}`, fix });
  }
  if (thorough && allowed.length === 0) {
    let reasons = new Set(pool.map(({ agent, excluded }) => `${agent} is out (${excluded})`)), place = file.find("evaluate") ?? file.find("disabled") ?? { file: file.path, line: 1, path: "" };
    faults.push({ place, what: "no reviewer left", fix: `Allow one: ${[...reasons].join("; ")}.` });
  }
  if (faults.length > 0) throw invalidConfig(faults.slice(0, MAX_FAULTS_SHOWN), faults.length);
}
async function requireKnownModels(reviewers, env) {
  let faults = /* @__PURE__ */ new Set();
  for (let { agent, model } of reviewers) {
    let fix = model && await modelFix(agent, model, env, !0);
    fix && faults.add(`Invalid input reviewers: unknown model ${quoted(model)}. ${fix}`);
  }
  if (faults.size > 0) throw new Problem("invalid-input", [...faults].slice(0, MAX_FAULTS_SHOWN).join(`
`));
}

// src/config/binding.ts
var import_node_os = __toESM(require_node_os(), 1), import_node_path = __toESM(require_node_path(), 1);
var OLD_CONFIG = ".roll/pairing.yaml";
function machineConfig(env) {
  let path = (0, import_node_path.join)(readEnv(env, "ROLL_HOME") ?? (0, import_node_path.join)((0, import_node_os.homedir)(), ".roll"), "agents.yaml"), text = readIfPresent(path);
  return text === void 0 ? void 0 : parseConfig({ path, text });
}
var UnknownModels = class extends Error {
  list;
  constructor(list, cause) {
    let why = messageOf(cause).replaceAll("Invalid input reviewers: ", "");
    super(`${list.place.file}:${list.place.line}: ${why}`), this.list = list;
  }
};
async function readBinding(source, { config: path, reviewers: fromInput, mode, plan }, env, { named, proposed: proposedLists } = { proposed: [] }) {
  let { repository, subject, steeringSha } = source, reviewers = named?.choices ?? fromInput, picks = mode !== "merge" && plan === void 0, machine = machineConfig(env), [base, before, head, old] = await Promise.all([
    repository.objectId(steeringSha, path),
    repository.objectId(subject.baseSha, path),
    repository.objectId(subject.headSha, path),
    repository.objectId(steeringSha, OLD_CONFIG)
  ]), notes = old ? [`${OLD_CONFIG} is not read. Run "countersign migrate" to convert it, then delete it.`] : [], requireKnown = ({ pool }) => requireKnownModels(
    pool.map((entry) => ({ agent: entry.agent, model: servedModel(entry) })),
    env
  ), using = async (project) => {
    let lists = named ? [...proposedLists, named] : proposedLists;
    for (let list of picks ? lists : [])
      await requireKnown(resolveBinding({ machine, project, reviewers: list.choices })).catch((error) => {
        throw error instanceof Problem ? new UnknownModels(list, error) : error;
      });
    let binding = resolveBinding({ machine, project, reviewers });
    return named ? { ...binding, source: named.place.file } : (picks && reviewers && await requireKnown(binding), binding);
  }, edited = head !== before, parse = async (file, thorough) => {
    let project = parseConfig(file), binding = resolveBinding({ machine, project });
    return picks && (thorough || !reviewers) && await requireUsable(binding, project, env, thorough), project;
  };
  if (source.config) return { binding: await using(await parse(source.config, !1)), notes };
  let read = async (sha) => {
    try {
      let text = await repository.readText(sha, path, MAX_CONFIG_BYTES, String);
      return text === void 0 ? void 0 : await parse({ path, text }, edited);
    } catch (error) {
      if (isUnreadable(error)) return error;
      throw error;
    }
  }, [current, proposed] = await Promise.all([read(steeringSha), edited ? read(subject.headSha) : void 0]);
  if (proposed instanceof Problem)
    throw new Problem("invalid-config", `This change leaves the binding invalid:
${proposed.message}`);
  if (current instanceof Problem) {
    if (!edited)
      throw new Problem(
        "invalid-config",
        `The binding on ${subject.baseRef} is invalid. A change that repairs it can still be reviewed.
${current.message}`
      );
    if (before !== base)
      throw new Problem(
        "invalid-config",
        `The binding on ${subject.baseRef} is invalid, and has changed since this branch left it. Update the branch, and repair it there.
${current.message}`
      );
    let binding = await using();
    return {
      binding,
      notes: [
        ...notes,
        `${path} is invalid on ${subject.baseRef} and this change repairs it, so the reviewers come from ${binding.source}.`
      ]
    };
  }
  if (base === void 0 && head === void 0 && path !== DEFAULTS.config)
    throw new Problem(
      "invalid-input",
      `Invalid input config: ${subject.baseRef} has no file ${path}. Correct the path, or commit the file there.`
    );
  return edited && notes.push(`This change edits ${path}. That takes effect once it is merged.`), { binding: await using(current), notes };
}

// src/config/policy/steering.ts
var import_node_path3 = __toESM(require_node_path(), 1);

// src/config/rubrics.ts
var import_node_fs = __toESM(require_node_fs(), 1), import_node_path2 = __toESM(require_node_path(), 1);
var RUBRIC_NAMES = ["review", "cross-check", ...STAGES], MAX_RUBRIC_BYTES = 32e3, bundled = {};
function bundledRubric(name) {
  return bundled[name] ??= splitFrontMatter(
    (0, import_node_fs.readFileSync)(new URL(`../../skills/${name}/SKILL.md`, import.meta.url), "utf8")
  ).body, bundled[name];
}
function instructionsFor(session, stages, rubrics) {
  return [rubrics.review, ...stagesIn(session, stages).map((stage) => rubrics[stage])].join(`

`);
}
async function readRubrics(source, { skills, stages }) {
  let { own, notes } = skills === null ? { own: [], notes: [] } : await ownRubrics(source, skills), rubric = (name) => {
    let skill = own[RUBRIC_NAMES.indexOf(name)];
    return skill ? splitFrontMatter(skill).body : bundledRubric(name);
  }, staged = Object.fromEntries(stages.map((stage) => [stage, rubric(stage)]));
  return { rubrics: { review: rubric("review"), "cross-check": rubric("cross-check"), ...staged }, notes };
}
async function ownRubrics({ repository, steeringSha, subject }, skills) {
  let fileAt = async (sha, name) => {
    let path = await foldersOf(repository, sha).pathAsCommitted(import_node_path2.posix.join(skills, name, "SKILL.md"));
    return { id: await repository.objectId(sha, path), text: () => repository.readText(sha, path, MAX_RUBRIC_BYTES) };
  }, read = async (name) => {
    let [base, before, head] = await Promise.all([
      fileAt(steeringSha, name),
      fileAt(subject.baseSha, name),
      fileAt(subject.headSha, name)
    ]);
    if (before.id === head.id) return { current: await base.text() };
    let proposed = await head.text();
    try {
      return { current: await base.text(), proposed };
    } catch (error) {
      if (!isUnreadable(error) || before.id !== base.id) throw error;
      return { proposed: proposed ?? "" };
    }
  }, rubrics = await Promise.all(RUBRIC_NAMES.map(read)), isWritten = rubrics.map(({ current, proposed }) => current || proposed !== void 0);
  if (!isWritten.some(Boolean))
    throw invalid(
      `Invalid input skills: ${subject.baseRef} has no ${skills}/<name>/SKILL.md with a rubric in it, where the name is one of: ${RUBRIC_NAMES.join(", ")}.`
    );
  let folders = foldersOf(repository, steeringSha), notes = [...(await folders.list(await folders.pathAsCommitted(skills))).keys()].flatMap((name) => {
    let meant = RUBRIC_NAMES.find(
      (rubric, index) => !isWritten[index] && nearMiss(name.replace(/\.md$/i, ""), [rubric])
    ), fix = meant === name ? "Write the rubric in a file named SKILL.md there." : `Did you mean "${meant}${/\.md$/i.test(name) ? "/SKILL.md" : ""}"?`;
    return meant ? `${skills}/${name} replaces no rubric. ${fix}` : [];
  });
  return rubrics.some(({ current, proposed }) => !current && proposed !== void 0) && notes.unshift(
    `The rubrics in ${skills} take effect once they are merged. This review used the bundled ones in their place.`
  ), { own: rubrics.map(({ current }) => current), notes };
}

// src/config/policy/steering.ts
var WORKFLOWS_AND_ATTRIBUTES = /^\.github\/(workflows|actions)\/|(^|\/)\.gitattributes$/i;
async function editedSteeringFile(source, { config, terms }, changedPaths2) {
  let { repository, subject } = source, { skills } = terms, rubrics = skills === null ? [] : RUBRIC_NAMES.map((name) => import_node_path3.posix.join(skills, name, "SKILL.md")), steering = [...POLICY_PATHS, config, ...rubrics, ...await everyGuidelinePath(source, terms.guidelines)], names = new Set(steering.map((path) => path.toLowerCase())), named = changedPaths2.find((path) => WORKFLOWS_AND_ATTRIBUTES.test(path) || names.has(path.toLowerCase()));
  if (named !== void 0) return named;
  for (let path of steering) {
    let [before, after] = await Promise.all([
      repository.objectId(subject.baseSha, path),
      repository.objectId(subject.headSha, path)
    ]);
    if (before !== after) return path;
  }
}

// src/pipeline/configure.ts
var MAX_NEAR_MISSES = 3;
async function policyFor(source, inputs, planned) {
  let base = await readPolicy(source), isPlanned = (rule) => planned?.some(({ index }) => index === rule.index) ?? !1, { rules, notes } = planned ? { rules: base.file?.rules.filter(isPlanned) ?? [], notes: [] } : await rulesFor(source, inputs, base.file), effective = applyPolicy(inputs, base.file, rules);
  return { ...effective, base, notes: [...base.notes, ...notes, ...effective.notes] };
}
async function rulesFor(source, inputs, file) {
  if (!file?.rules.length) return { rules: [], notes: [] };
  let { repository, subject } = source, paths = (await changedPaths(repository, subject.baseSha, subject.headSha)).map(({ path }) => path), rules = fittingRules(file.rules, paths), notes = nearMisses(file.rules, rules, paths).slice(0, MAX_NEAR_MISSES), [first] = rules;
  if (first?.kind !== "only") return { rules, notes };
  let steering = await editedSteeringFile(source, applyPolicy(inputs, file, []).settings, paths);
  if (steering === void 0) return { rules, notes };
  let note = `rules.${first.index} does not apply, since this change edits ${printable(steering, 200)}, which steers reviews.`;
  return { rules: [], notes: [...notes, note] };
}
function instructionsAsGuidelines({ inputs }, { instructions, applied }) {
  return [
    { path: "instructions", text: inputs.instructions ?? "" },
    { path: applied.path ?? "", text: instructions.join(`

`) }
  ].filter(({ text }) => text).map(({ path, text }) => ({ path, text, folders: [""], globs: [] }));
}
async function bindingFor(source, { settings, reviewers, base }, { env, fork }) {
  let byInputs = { ...settings, reviewers: settings.inputs.reviewers }, proposed = reviewerLists(base.proposed), read = async (named) => {
    try {
      return await readBinding(source, byInputs, env, { named, proposed });
    } catch (error) {
      if (!(error instanceof UnknownModels)) throw error;
      if (proposed.includes(error.list)) throw leftInvalid(error.message);
      if (!base.isEdited) throw invalidOnBase(source.subject.baseRef, error.message);
      let { binding: binding2, notes: notes2 } = await read(), note2 = `The policy file names a model that is not known, so the reviewers come from ${binding2.source}.`;
      return { binding: binding2, notes: [...notes2, note2] };
    }
  }, usual = await read(reviewers), own = (!base.file || reviewers) && !fork && base.proposed?.values.reviewers ? proposed[0] : void 0;
  if (!own || usual.binding.source !== resolveBinding({}).source || membersOf(usual.binding.pool, circumstancesOf(settings, env, fork)).some(({ configured }) => configured)) return usual;
  let { binding, notes } = await read(own);
  return { binding, notes: [...notes, "No built-in reviewer has a key, so the reviewers are those that this change names in the policy file."] };
}
function circumstancesOf(settings, env, fork) {
  let shell = shellOf(settings, fork) === "unconfined";
  return { env, assumeKeys: !1, shell, allowUnconfined: settings.allowUnconfined, fork };
}
function shellOf({ terms, inputs, allowUnconfined }, fork) {
  if (!(fork || !terms.tools.includes("bash")))
    return allowUnconfined && inputs.tools?.includes("bash") ? "unconfined" : "sandbox";
}

export {
  applyPolicy,
  tighten,
  reviewerLists,
  bundledRubric,
  instructionsFor,
  readRubrics,
  resolveBinding,
  membersOf,
  requireKnownModels,
  OLD_CONFIG,
  machineConfig,
  policyFor,
  instructionsAsGuidelines,
  bindingFor,
  circumstancesOf,
  shellOf
};
