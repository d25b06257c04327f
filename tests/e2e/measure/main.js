// Runs the chosen parts and prints their figures as Markdown. See docs/performance.md.

import { availableParallelism, cpus, loadavg } from "node:os";

import { commands } from "./commands.js";
import { editor, frames, latency, rules } from "./engine.js";
import { realHour, simulatedHour } from "./hour.js";
import { pageFrames, pageLoad } from "./page.js";
import { sizes } from "./sizes.js";
import { withCleanup } from "./tools.js";
import { launch, whilePaused } from "./window.js";

const DEFAULT_PARTS = {
  latency,
  frames,
  editor,
  launch,
  rest: whilePaused,
  leaks: simulatedHour,
  sizes,
  load: pageLoad,
  page: pageFrames,
  rules,
  commands,
};
const PARTS = { ...DEFAULT_PARTS, hour: realHour };

function printTable(headings, rows) {
  if (rows.length === 0) return;
  console.log();
  for (const cells of [headings, headings.map(() => "---"), ...rows])
    console.log(`| ${cells.join(" | ")} |`);
}

/** @param {import("./tools.js").Row[]} rows */
function printReport(rows) {
  const load = loadavg()[1].toFixed(1);
  console.log(`\n${availableParallelism()} cores of ${cpus()[0].model}, at a load of ${load}.`);
  printTable(
    ["what", "target", "figure", "peer", "result"],
    rows
      .filter((row) => row.target)
      .map((row) => [row.what, row.target, row.figure, row.peer, row.met ? "met" : "**missed**"]),
  );
  printTable(
    ["what", "figure"],
    rows.filter((row) => !row.target).map((row) => [row.what, row.figure]),
  );
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(DEFAULT_PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`error: no part is called ${unknown}; there are ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}

const rows = [];
for (const name of chosen) {
  console.error(`== ${name} (at ${Math.round(process.uptime())} s)`);
  try {
    rows.push(...(await withCleanup(PARTS[name])));
  } catch (error) {
    // The figures of the other parts are still worth having.
    console.error(error);
    rows.push({ what: name, figure: "**not measured**: see the error above" });
    process.exitCode = 1;
  }
}
printReport(rows);
