// What the parts share: statistics, rows of the table, and cargo.

import { execFileSync } from "node:child_process";

import { ROOT } from "../support/game.js";

/**
 * A line of the report. One with a target goes in the first table, and any other in the second.
 * @typedef {{what: string, figure: string, target?: string, peer?: string, met?: boolean}} Row
 */

export const percentile = (values, percent) =>
  values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)];

export const median = (values) => percentile(values, 50);

export const count = (value) => value.toLocaleString("en");
const brief = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const ms = (milliseconds) =>
  milliseconds < 1000 ? `${brief(milliseconds)} ms` : `${brief(milliseconds / 1000)} s`;

export const size = (bytes) =>
  bytes < 1e6 ? `${brief(bytes / 1e3)} KB` : `${brief(bytes / 1e6)} MB`;

export const spread = (times) =>
  `median ${ms(median(times))}, 99th percentile ${ms(percentile(times, 99))}`;

/** What cargo prints. Its progress goes to the terminal. */
export const cargo = (...args) =>
  execFileSync("cargo", args, { cwd: ROOT, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** The lines of `text` that are JSON objects. */
export const records = (text) => (text.match(/^{.*}$/gm) ?? []).map((line) => JSON.parse(line));

export const bench = (name) => records(cargo("bench", "--bench", name));

/** Calls `work` with a stand-in for a test's context, and then runs the cleanups that it added. */
export async function withCleanup(work) {
  const cleanups = [];
  try {
    return await work({ after: (cleanup) => cleanups.unshift(cleanup) });
  } finally {
    for (const cleanup of cleanups) await cleanup();
  }
}

/** Measures each subject in turn, round after round, so that a busy moment affects all alike. */
export async function interleave(rounds, subjects, measure) {
  const results = subjects.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, subject] of subjects.entries()) results[index].push(await measure(subject));
  return results;
}
