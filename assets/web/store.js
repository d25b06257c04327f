// The save, the runs and the levels, in localStorage. These imports are declared in
// src/shell/store/local_storage.rs.

import { requestFrame } from "./frames.js";
import { copyToWasm, textAt } from "./memory.js";

const SAVE_KEY = "grass-snake.save";

const MISSING = -1;
const FULL = -2;
const BLOCKED = -3;

const SAVE_CHANGED = 1;
const RUNS_CHANGED = 2;
const LEVELS_CHANGED = 4;
const ALL_CHANGED = SAVE_CHANGED | RUNS_CHANGED | LEVELS_CHANGED;

/** What other tabs have changed since the game last asked, as a set of the bits above. */
let storageChanges = 0;

/** @param {string | null} key the key of a `storage` event, which is null if all were cleared */
function changeBits(key) {
  if (key === null) return ALL_CHANGED;
  if (key === SAVE_KEY) return SAVE_CHANGED;
  if (key.startsWith("grass-snake.run.")) return RUNS_CHANGED;
  if (key.startsWith("grass-snake.level.")) return LEVELS_CHANGED;
  return 0;
}

/** @param {number} bits */
function reportStorageChange(bits) {
  storageChanges |= bits;
  if (bits !== 0) requestFrame();
}

/**
 * Even naming localStorage throws where it is blocked, and nothing may be thrown into the game.
 * @param {() => number} action
 */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return error.name === "QuotaExceededError" ? FULL : BLOCKED;
  }
}

/**
 * An import that answers a key with a text: it returns the length, and copies the text if it fits.
 * @param {(key: string) => string | null} read
 * @returns {(key: number, keyLength: number, text: number, room: number) => number}
 */
const reader = (read) => (key, keyLength, text, room) =>
  attempt(() => {
    const answer = read(textAt(key, keyLength));
    return answer === null ? MISSING : copyToWasm(answer, text, room);
  });

export const storeImports = {
  read_item: reader((key) => localStorage.getItem(key)),

  list_items: reader((prefix) =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length))
      .join("\n"),
  ),

  /** @type {(key: number, keyLength: number, text: number, length: number) => number} */
  write_item: (key, keyLength, text, length) =>
    attempt(() => {
      localStorage.setItem(textAt(key, keyLength), textAt(text, length));
      return length;
    }),

  /** @type {(key: number, keyLength: number) => number} */
  remove_item: (key, keyLength) =>
    attempt(() => {
      localStorage.removeItem(textAt(key, keyLength));
      return 0;
    }),

  put_save_aside: () =>
    attempt(() => {
      let number = 1;
      while (localStorage.getItem(`${SAVE_KEY}.kept-${number}`) !== null) number += 1;
      localStorage.setItem(`${SAVE_KEY}.kept-${number}`, localStorage.getItem(SAVE_KEY));
      localStorage.removeItem(SAVE_KEY);
      return number;
    }),

  // The game calls this once it runs, since no frame may be requested before that.
  watch_storage() {
    addEventListener("storage", (event) => reportStorageChange(changeBits(event.key)));
    // A page gets no `storage` events while it is in the back/forward cache.
    addEventListener("pageshow", (event) => {
      if (event.persisted) reportStorageChange(ALL_CHANGED);
    });
  },

  take_storage_changes() {
    const bits = storageChanges;
    storageChanges = 0;
    return bits;
  },
};
