// The save and the runs, in localStorage. These imports are declared in src/shell/store/web.rs.

import { hand, textAt } from "./memory.js";

const KEY = "grass-snake.save";

const MISSING = -1;
const FULL = -2;
const BLOCKED = -3;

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
    return answer === null ? MISSING : hand(answer, text, room);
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
      while (localStorage.getItem(`${KEY}.kept-${number}`) !== null) number += 1;
      localStorage.setItem(`${KEY}.kept-${number}`, localStorage.getItem(KEY));
      localStorage.removeItem(KEY);
      return number;
    }),
};
