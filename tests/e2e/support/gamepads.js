// Gamepads for the Linux game, made of named pipes.

import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";

import { temporaryFolder } from "./game.js";

/** The type and the code of a control's events, from linux/input-event-codes.h. */
export const START = [1, 0x13b];
export const STICK_Y = [3, 0x01];
export const D_PAD_Y = [3, 0x11];
const REPORT = [0, 0];

/**
 * The bytes of a `struct input_event`.
 * @param {number[]} control
 * @param {number} value
 */
function event([type, code], value) {
  const bytes = Buffer.alloc(24);
  bytes.writeUInt16LE(type, 16);
  bytes.writeUInt16LE(code, 18);
  bytes.writeInt32LE(value, 20);
  return bytes;
}

/** Returns the environment in which the game sees fake gamepads, and a function that adds one. */
export function fakeGamepads() {
  const folder = temporaryFolder();
  const library = join(folder, "fake_gamepads.so");
  const devices = join(folder, "input");
  const source = join(import.meta.dirname, "fake_gamepads.c");
  execFileSync("cc", ["-shared", "-fPIC", "-o", library, source]);
  mkdirSync(devices);
  let count = 0;
  return {
    env: { LD_PRELOAD: library, FAKE_GAMEPADS: devices },
    /** @returns {(control: number[], ...values: number[]) => void} moves a control of the pad */
    plugIn() {
      const device = join(devices, `event${count++}`);
      execFileSync("mkfifo", [device]);
      return (control, ...values) => {
        const events = values.flatMap((value) => [event(control, value), event(REPORT, 0)]);
        appendFileSync(device, Buffer.concat(events));
      };
    },
  };
}
