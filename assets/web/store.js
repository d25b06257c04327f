// The save, the runs and the levels, in localStorage. These imports are declared in
// src/shell/store/local_storage.rs.

import { requestFrame } from "./frames.js";
import { copyToWasm, textAt } from "./memory.js";

const SAVE_KEY = "grass-snake.save";
const RUN_PREFIX = "grass-snake.run.";
/** A question that the player ignores for this long counts as refused. */
const PROMPT_MILLISECONDS = 30_000;

const MISSING = -1;
const FULL = -2;
const BLOCKED = -3;

const SAVE_CHANGED = 1;
const RUNS_CHANGED = 2;
const LEVELS_CHANGED = 4;
const ALL_CHANGED = SAVE_CHANGED | RUNS_CHANGED | LEVELS_CHANGED;
const PERSISTENCE_CHANGED = 8;

/** What other tabs have changed since the game last asked, as a set of the bits above. */
let storageChanges = 0;

/** @type {Set<string>} the keys of the runs that any tab has changed since the game read them */
const changedRuns = new Set();
/** @type {Set<string>} the key of every run that has been noted as changed, even a removed one */
const knownRuns = new Set();

let hasAskedToPersist = false;
let isTemporary = false;

/** @param {string} key */
function noteChange(key) {
  if (!key.startsWith(RUN_PREFIX)) return;
  changedRuns.add(key);
  knownRuns.add(key);
}

function noteAllChanged() {
  knownRuns.forEach(noteChange);
  attempt(() => Object.keys(localStorage).forEach(noteChange));
}

/** @param {string | null} key the key of a `storage` event, which is null if all were cleared */
function changeBits(key) {
  if (key === null) return ALL_CHANGED;
  if (key === SAVE_KEY) return SAVE_CHANGED;
  if (key.startsWith(RUN_PREFIX)) return RUNS_CHANGED;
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
 * @param {() => number | void} action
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

/** @type {(keys: Iterable<string>, prefix: string) => string} */
const listAfterPrefix = (keys, prefix) =>
  [...keys]
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .join("\n");

/** @returns {Promise<boolean>} whether the browser promises to keep the storage */
async function persist() {
  // These throw if the storage is blocked, and in a cross-origin frame, whose storage may end with
  // the browser's session whatever the answer is.
  localStorage.getItem(SAVE_KEY);
  top.location.toString();
  return navigator.storage.persist();
}

/** @param {boolean} isLasting */
function reportPersistence(isLasting) {
  isTemporary = !isLasting;
  reportStorageChange(PERSISTENCE_CHANGED);
}

export const storeImports = {
  read_item: reader((key) => localStorage.getItem(key)),

  list_items: reader((prefix) => listAfterPrefix(Object.keys(localStorage), prefix)),

  list_changed_runs: reader((prefix) => listAfterPrefix(changedRuns, prefix)),

  forget_changed_runs: () => changedRuns.clear(),

  /** @type {(key: number, keyLength: number, text: number, length: number) => number} */
  write_item: (key, keyLength, text, length) =>
    attempt(() => {
      noteChange(textAt(key, keyLength));
      localStorage.setItem(textAt(key, keyLength), textAt(text, length));
      return length;
    }),

  /** @type {(key: number, keyLength: number) => number} */
  remove_item: (key, keyLength) =>
    attempt(() => {
      noteChange(textAt(key, keyLength));
      localStorage.removeItem(textAt(key, keyLength));
      return 0;
    }),

  put_save_aside: () =>
    attempt(() => {
      const save = localStorage.getItem(SAVE_KEY);
      let number = 1;
      while (![null, save].includes(localStorage.getItem(`${SAVE_KEY}.kept-${number}`))) number += 1;
      localStorage.setItem(`${SAVE_KEY}.kept-${number}`, save);
      return number;
    }),

  // The game calls this once it runs, since no frame may be requested before that.
  watch_storage() {
    noteAllChanged();
    addEventListener("storage", ({ key }) => {
      if (key === null) noteAllChanged();
      else noteChange(key);
      reportStorageChange(changeBits(key));
    });
    // A page gets no `storage` events while it is in the back/forward cache.
    addEventListener("pageshow", (event) => {
      if (!event.persisted) return;
      noteAllChanged();
      reportStorageChange(ALL_CHANGED);
    });
  },

  ask_to_persist() {
    if (hasAskedToPersist) return;
    hasAskedToPersist = true;
    const timer = setTimeout(reportPersistence, PROMPT_MILLISECONDS, false);
    persist()
      .catch(() => false)
      .then((isLasting) => {
        clearTimeout(timer);
        reportPersistence(isLasting);
      });
  },

  storage_is_temporary: () => isTemporary,

  tab_number: () => crypto.getRandomValues(new Uint32Array(1))[0],

  take_storage_changes() {
    const bits = storageChanges;
    storageChanges = 0;
    return bits;
  },
};
