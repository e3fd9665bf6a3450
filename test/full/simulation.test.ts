import { bundledSimulation } from "../rig/simulation/bundle.ts";

// A part of what test/long/simulation.test.ts plays, and the proof that its rules can fail.

const FIRST = Number(process.env.SEED ?? 1);

test.each(["honest", "erratic"])(
  "100 %s histories break no rule",
  async (kind) => {
    const { counts, violations } = await (await bundledSimulation())(kind, FIRST, 100);
    expect([counts.history, violations]).toEqual([100, []]);
  },
  300_000,
);

/**
 * Each has what is wrong with the product, a seed, the rules that may catch it, and the mutations that make it so. The
 * search starts at the seed. When the histories change it only takes longer, until the seed is brought up to date.
 */
const FAULTS = {
  honest: [
    [
      "a report takes the id of a finding on its line, and replaces its words",
      60,
      "lost blocker|hidden blocker",
      ["findings/identify.ts", "JSON.stringify([file, title, code])", "JSON.stringify([file, code])"],
      ["findings/life.ts", "title: first.title, body: first.body, ", ""],
      ["findings/life.ts", "  return reports.filter(\n", "  return reports.slice(-1).filter(\n"],
    ],
    [
      "no ruling is held to later code",
      100,
      "lost blocker|hidden blocker",
      ["findings/recheck.ts", "if (reason) reopenings", "if (false) reopenings"],
    ],
    [
      "a ruling outlives its quote",
      111,
      "lost blocker|hidden blocker",
      ["findings/evidence.ts", "found.length < quote.count", "false"],
    ],
    [
      "a fix needs no quote while its lines are there",
      15,
      "unquoted fix",
      ["tools/rule.ts", "evidence.lines.some(({ count }) => count > 0)", "false"],
    ],
    [
      "a reviewer decides what is pre-existing",
      50,
      "lost blocker|hidden blocker|excused by an old base",
      ["tools/ground.ts", "if (isOld) {", "if (true) {"],
    ],
    [
      "lines that the base has taken in still block",
      53,
      "blocked by the base",
      ["findings/recheck.ts", "if (await isTakenInByBase(change, tracked))", "if (false)"],
    ],
    [
      "what was once pre-existing always is",
      123,
      "excused by an old base",
      ["findings/recheck.ts", "if (site) raised", "if (false) raised"],
    ],
    [
      "the base cannot fix a blocker",
      94,
      "stuck blocker",
      ["review/reconsider.ts", "return hasBaseMoved(tracked, on) && !wasAsked(tracked)", "return false"],
    ],
    [
      "a rejection needs no finding",
      23,
      "nothing to answer",
      ["gate/rejection.ts", 'groundsOf(verdict, state) !== "rationale"', "true"],
    ],
    [
      "the end of a warning brings no new verdict",
      89,
      "no new verdict",
      ["gate/rejection.ts", "if (dismissal) return dismissal.at > verdict.at", "if (dismissal) return false"],
    ],
    [
      "nothing can be taken back",
      3,
      "shown though taken back",
      ["review/ask.ts", "!takenBack || output?.failure !== null", "true"],
    ],
    [
      "an approval is bound to the base branch's name",
      16,
      "needless session",
      ["pipeline/load.ts", "digest([basis, content, roles])", "digest([basis, content, roles, subject.baseRef])"],
    ],
    [
      "an approval carries to other guidelines",
      75,
      "unearned approval",
      ["pipeline/load.ts", "[terms, rules.digest, binding.pool", "[terms, binding.pool"],
    ],
    [
      "a row forgets what its ruling rests on",
      1232,
      "lost blocker|hidden blocker",
      ["storage/archive.ts", "return { lines, quotes, files,", "return { lines: [], quotes: [], files,"],
    ],
    [
      "a blocker expires with its checks",
      4,
      "lost blocker|hidden blocker|second roll",
      ["pipeline/open.ts", "restoreBlockers(stored.copies ?? [],", "restoreBlockers([],"],
    ],
    [
      "a new pull request sheds its blockers",
      7,
      "lost blocker|hidden blocker|second roll",
      ["pipeline/load.ts", "if (isFirstRun && ", "if (false && "],
    ],
    [
      "no touches rule applies",
      6,
      "wrong min-score",
      ["config/policy/match.ts", "const touched = touchesRules(rules, paths)", "const touched = []"],
    ],
  ],
  erratic: [
    [
      "one approval is enough",
      4,
      "false pass",
      [
        "gate/gate.ts",
        'pair.results.every(({ verdict }) => verdict === "approve")',
        'pair.results.some(({ verdict }) => verdict === "approve")',
      ],
    ],
    [
      "an override covers later pushes",
      1,
      "false pass",
      ["gate/gate.ts", "sameContent(one.on, on) && one.on.baseRef", "one.on.baseRef"],
    ],
    [
      "the merge queue ignores the merge base",
      1,
      "false pass",
      ["gate/gate.ts", "passOf(events, pull)?.on.baseSha !== pull.baseSha", "!passOf(events, pull)"],
    ],
    [
      "nothing is ever accepted",
      1,
      "wrong result|cause not named",
      ["gate/gate.ts", "key !== null && pair", "false && pair"],
    ],
    [
      "a verdict belongs to a commit",
      55,
      "re-roll|repeated reading",
      ["model/subject.ts", "return content ?? ", "return "],
    ],
    [
      "one refutation withdraws a blocker",
      9,
      "blocker ended without the right|false pass",
      ["findings/life.ts", 'if (both) close("withdrawn", both)', 'close("withdrawn", both ?? [event])'],
    ],
    [
      "a push ends a blocker",
      4,
      "blocker ended without a recorded ruling|false pass",
      ["findings/life.ts", '? "new" : "open"', '? "new" : "fixed"'],
    ],
    [
      "the author may override",
      11,
      "blocker ended without the right|false pass",
      ["pipeline/commands.ts", " && !isAuthor(given, pull))", ")"],
    ],
    [
      "a follow-up leaves a file out",
      1,
      "unseen line",
      ["diff/since.ts", "await filesSince(change, files)", "(await filesSince(change, files)).slice(1)"],
    ],
    [
      "a run does not look again before it publishes",
      32,
      "two answers|false pass|re-roll|blocker ended",
      ["pipeline/publish.ts", "eventLog.take(news);", ""],
    ],
  ],
};

describe.each(Object.entries(FAULTS))("%s histories", (kind, faults) => {
  test.each(faults)(
    "catch a product in which %s",
    async (_, seed, rules, ...mutations) => {
      const { violations } = await (await bundledSimulation(mutations))(kind, seed, 1_000, 1);
      expect(violations).toEqual([expect.stringMatching(new RegExp(`^(${rules})`))]);
    },
    300_000,
  );
});
