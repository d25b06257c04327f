// Measures each command from its start to its exit, on a small input and on a large one.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { BINARY, temporaryFolder } from "../support/game.js";
import { randomLevels } from "./levels.js";
import { median, ms, size } from "./tools.js";

const INPUTS = {
  short: "200 steps on 20×20",
  long: "a million steps on 1,000×1,000",
  small: "16×12 with rocks",
  large: "48×36 with rocks",
};
const REPLAYS = ["short", "long"];
const COMMANDS = [
  ["verify", REPLAYS],
  ["verify --json", REPLAYS],
  ["verify --trace", ["short"]],
  ["convert", REPLAYS],
  ["convert --code", REPLAYS],
  ["render -o out.png", REPLAYS],
  ["render -o out.gif", REPLAYS],
  ["bot --games 2 --threads 1", ["small", "large"]],
];
/** A command is run five times, or until it has had this long. */
const ENOUGH_MILLISECONDS = 1000;

/** Returns the milliseconds taken. GNU time writes the peak memory to the file `peak`. */
function run(folder, args) {
  const start = performance.now();
  execFileSync("time", ["-f", "%M", "-o", "peak", BINARY, ...args], {
    cwd: folder,
    stdio: ["ignore", "ignore", "inherit"],
  });
  return performance.now() - start;
}

function measure(folder, args) {
  const times = [];
  for (let spent = 0; times.length < 5 && spent < ENOUGH_MILLISECONDS; spent += times.at(-1))
    times.push(run(folder, args));
  return `${ms(median(times))}, ${size(readFileSync(join(folder, "peak"), "utf8") * 1024)}`;
}

export function commands() {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(randomLevels())) writeFileSync(join(folder, name), text);
  return COMMANDS.flatMap(([command, inputs]) =>
    inputs.map((input) => ({
      what: `\`${command}\`: ${INPUTS[input]}`,
      figure: measure(folder, [...command.split(" "), input]),
    })),
  );
}
