// A queue of messages from the page to the game, which reads them in its next frame.

import { requestFrame } from "./frames.js";
import { copyToWasm } from "./memory.js";

/** The kinds of message. src/shell/page/inbox.rs has the same numbers, and words the replies. */
export const Message = Object.freeze({
  NONE: 0,
  /** The body is a link, a level's text or the bytes of a file. */
  OPENED: 1,
  FULL_SCREEN: 2,
  WINDOWED: 3,
  /** The body is what the player typed into the browser's dialog. */
  PROMPT_ANSWERED: 4,
  PROMPT_CANCELLED: 5,
  COPIED: 6,
  COPY_BLOCKED: 7,
  PASTE_BLOCKED: 8,
  NO_TEXT: 9,
  FILE_TOO_LARGE: 10,
  FILE_UNREADABLE: 11,
  /** The body is the file's name. */
  DOWNLOADING: 12,
});

/** @type {{kind: number, body: string | Uint8Array}[]} */
const queue = [];
/** The message that the game is reading. */
let current;

export const inboxImports = {
  next_message() {
    current = queue.shift();
    return current?.kind ?? Message.NONE;
  },
  /** @type {(start: number, capacity: number) => number} */
  message_body: (start, capacity) => copyToWasm(current.body, start, capacity),
};

/** @type {(kind: number, body?: string | Uint8Array) => void} */
export function post(kind, body = "") {
  queue.push({ kind, body });
  requestFrame();
}
