// Measures memory over an hour of games on autopilot, with sound, saves and stored runs.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { openWindow } from "../support/desktop.js";
import { memoryBytes, soundCard } from "./system.js";
import { bench, size } from "./tools.js";

/** The bot fills this in about a minute. */
const LEVEL = 'size = "14x12"\nrules.step_ms = 20';
/** A game that has not ended by then was paused by a stall, and is restarted. */
const LONGEST_GAME_SECONDS = 120;
const MAX_GROWTH_BYTES = 1e6;

/** Compares the peaks of the second and the last ten minutes, since caches fill in the first. */
function memoryRow(what, { minutes, games }) {
  const [early, late] = [10, 50].map((from) => Math.max(...minutes.slice(from, from + 10)));
  return {
    what,
    target: "flat: under 1 MB more",
    figure: `${size(early)} by minute 20, ${size(late)} by minute 60; ${games} games`,
    met: late - early < MAX_GROWTH_BYTES,
  };
}

export function simulatedHour() {
  const [hour] = bench("hour");
  return [memoryRow("memory over a simulated hour of bot play", hour)];
}

export async function realHour(test) {
  const game = await openWindow(test, { level: LEVEL, alsa: soundCard(test) });
  game.xdotool("windowsize", game.id, 320, 280, "key", "b");
  const hour = { minutes: [], games: 0 };
  const start = performance.now();
  for (let second = 1, began = 0; second <= 3600; second++) {
    await sleep(Math.max(0, start + second * 1000 - performance.now()));
    // Linux takes back idle pages of libraries, which would hide a leak.
    if (second % 60 === 0) hour.minutes.push(memoryBytes(game.pid, "Anonymous"));
    const result = game.result();
    if (result || second - began > LONGEST_GAME_SECONDS) {
      hour.games += Number(result.outcome === "won");
      game.xdotool("key", "r", "b", "sleep", 0.5);
      rmSync(join(game.home, "run.toml"), { force: true });
      began = second;
    }
  }
  console.error(`memory by minute: ${hour.minutes.map(size).join(", ")}`);
  return [memoryRow("memory over an hour of bot play in a window", hour)];
}
