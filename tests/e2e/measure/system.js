// Reads a process's memory and CPU time from /proc, and provides a fake sound card.

import { constants, closeSync, openSync, readFileSync, readSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { soundPipe } from "../support/desktop.js";

/** A tenth of a second of stereo floats at 44.1 kHz. */
const SOUND_BYTES = 4410 * 2 * 4;

/** @param {"Rss" | "Anonymous"} kind all that is resident, or only what is not a mapped file */
export const memoryBytes = (pid, kind) =>
  readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(`\n${kind}: +(\\d+) kB`)[1] * 1024;

const cpuNanoseconds = (pid) =>
  readdirSync(`/proc/${pid}/task`)
    .map((thread) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8")))
    .reduce((sum, time) => sum + time);

/** The CPU time of all of a process's threads, as a percentage of one core. */
export async function cpuPercent(pid, milliseconds) {
  const before = cpuNanoseconds(pid);
  await sleep(milliseconds);
  return (cpuNanoseconds(pid) - before) / milliseconds / 1e4;
}

/** The ALSA configuration of a device that takes sound at its true pace, so the mixer counts too. */
export function soundCard(test) {
  const { pipe, alsa } = soundPipe();
  const file = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
  const timer = setInterval(() => {
    try {
      readSync(file, Buffer.alloc(SOUND_BYTES));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }, 100);
  test.after(() => {
    clearInterval(timer);
    closeSync(file);
  });
  return alsa;
}
