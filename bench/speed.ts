// Measures the built action beside its baselines: npm run bench -- [ROW...] [--action FOLDER]
import { availableParallelism, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { messageOf } from "../src/model/problem.ts";
import { cli } from "./speed/cli.ts";
import { digests } from "./speed/digests.ts";
import { cellsOf, type Figure, isMet } from "./speed/figure.ts";
import { flood } from "./speed/flood.ts";
import { install } from "./speed/install.ts";
import { memory, shards } from "./speed/load.ts";
import { policyRules } from "./speed/policy.ts";
import { life, promptSize, pushes, requests } from "./speed/pushes.ts";
import { recordSize } from "./speed/record.ts";
import { sandbox } from "./speed/sandbox.ts";
import { scale } from "./speed/scale.ts";
import { search } from "./speed/search.ts";
import { start } from "./speed/start.ts";
import { whole } from "./speed/whole.ts";
import { prepareSubject, type Subject } from "./subject.ts";
import { table } from "./table.ts";

/** Rows that count milliseconds come first. Later ones leave this process large, which slows each program that it starts. */
const ROWS: Record<string, (subject: Subject) => Promise<Figure[]>> = {
  whole,
  cli,
  search,
  sandbox,
  install,
  start,
  prompt: promptSize,
  pushes,
  life,
  requests,
  digests,
  scale,
  shards,
  memory,
  flood,
  policy: policyRules,
  record: recordSize,
};

try {
  const { values, positionals } = parseArgs({ options: { action: { type: "string" } }, allowPositionals: true });
  const unknown = positionals.find((name) => !Object.hasOwn(ROWS, name));
  if (unknown) throw new Error(`There is no row "${unknown}". Choose from: ${Object.keys(ROWS).join(", ")}.`);

  const load = loadavg()[0];
  const subject = await prepareSubject(values.action);
  const figures: Figure[] = [];
  for (const name of positionals.length > 0 ? positionals : Object.keys(ROWS)) {
    console.error(`Measuring ${name}…`);
    figures.push(...(await ROWS[name](subject)));
  }
  console.log(table(["Work", "Figure", "Baseline", "Ratio", "Target", "Result"], figures.map(cellsOf)));
  console.log(`\n${figures.flatMap(({ work, detail }) => (detail ? `- ${work}: ${detail}` : [])).join("\n")}\n`);
  const machine = `${process.platform}-${process.arch}, ${availableParallelism()} cores`;
  console.log(`${machine}, load ${load.toFixed(1)} at the start; ${subject.pi.spec}.`);
  // Rows share a repository, whose git processes are still open.
  process.exit(figures.every(isMet) ? 0 : 1);
} catch (error) {
  console.error(messageOf(error));
  // A row that failed may have left its servers open.
  process.exit(2);
}
