// What the page has to tell the game, kept until its next frame.

import { requestFrame } from "./frames.js";
import { hand } from "./memory.js";

/** The kinds of message, as src/shell/page.rs numbers them. */
export const REPLY = 1;
export const OPENED = 2;
export const FULL_SCREEN = 3;
export const WINDOWED = 4;
export const ANSWER = 5;
export const NO_ANSWER = 6;

/** @type {{kind: number, body: string | Uint8Array}[]} */
const waiting = [];
let current;

export const inboxImports = {
  next_message: () => (current = waiting.shift())?.kind ?? 0,
  /** @type {(start: number, room: number) => number} */
  message_body: (start, room) => hand(current.body, start, room),
};

/** @type {(kind: number, body?: string | Uint8Array) => void} */
export function post(kind, body = "") {
  waiting.push({ kind, body });
  requestFrame();
}
