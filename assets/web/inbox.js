// A queue of messages from the page to the game, which reads them in its next frame.

import { requestFrame } from "./frames.js";
import { copyToWasm } from "./memory.js";

/** The kinds of message. src/shell/page/inbox.rs has the same numbers, and words the replies. */
export const Message = Object.freeze({
  NONE: 0,
  /** The body is text that was pasted or dropped, or a link. */
  OPENED: 1,
  FULL_SCREEN: 2,
  WINDOWED: 3,
  /** The body is what the player typed into the dialog. */
  PROMPT_ANSWERED: 4,
  PROMPT_CANCELLED: 5,
  COPIED: 6,
  NEEDS_GESTURE: 7,
  NO_FULL_SCREEN: 8,
  NO_TEXT: 9,
  FILE_TOO_LARGE: 10,
  FILE_UNREADABLE: 11,
  /** The body is the file's name. */
  DOWNLOADING: 12,
  /** The body is the file's name, a null character and the file's text. */
  OPENED_FILE: 13,
  /** The body of these two is the game's name for the key. */
  KEY_PRESSED: 14,
  KEY_REPEATED: 15,
  /** The body is the names of a position and of its label, with a space between them. */
  KEY_LABEL: 16,
  /** The body is one character. */
  TYPED: 17,
  UNDO: 18,
  REDO: 19,
});

/** @type {{kind: number, body: Uint8Array}[]} */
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

/** @type {(kind: number, body?: string) => void} */
export function post(kind, body = "") {
  queue.push({ kind, body: new TextEncoder().encode(body) });
  requestFrame();
}
