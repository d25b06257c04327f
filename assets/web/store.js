// The save, in localStorage. These imports are declared in src/shell/store/web.rs.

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

export const storeImports = {
  /** @type {(text: number, room: number) => number} */
  read_save: (text, room) =>
    attempt(() => {
      const save = localStorage.getItem(KEY);
      if (save === null) return MISSING;
      const bytes = new TextEncoder().encode(save);
      if (bytes.length <= room) new Uint8Array(wasm_memory.buffer, text, room).set(bytes);
      return bytes.length;
    }),

  /** @type {(text: number, length: number) => number} */
  write_save: (text, length) =>
    attempt(() => {
      localStorage.setItem(KEY, new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, text, length)));
      return length;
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
