// Passes keys on to the game by their labels, and tells it where the player's layout has them.

import { isDialogOpen } from "./dialog.js";
import { drawInGesture } from "./frames.js";
import { Message, post } from "./inbox.js";

/** The game's names for the punctuation keys, by their labels. */
const PUNCTUATION = {
  "'": "Apostrophe",
  ",": "Comma",
  "-": "Minus",
  ".": "Period",
  "/": "Slash",
  ";": "Semicolon",
  "=": "Equal",
  "[": "LeftBracket",
  "\\": "Backslash",
  "]": "RightBracket",
  "`": "GraveAccent",
};
/** The game's names for the keys that the browser names differently. */
const RENAMED = {
  Backquote: "GraveAccent",
  BracketLeft: "LeftBracket",
  BracketRight: "RightBracket",
  Quote: "Apostrophe",
  ShiftLeft: "LeftShift",
  ShiftRight: "RightShift",
};
const CONTROL_KEYS =
  /^(Arrow\w+|Page\w+|Space|Enter|Escape|Backspace|Delete|Insert|Home|End|Pause)$/;
const KEYPAD_KEYS = /^Numpad(\d|Enter|Add|Subtract|Multiply|Divide|Decimal)$/;

/** @type {Map<string, string>} the labels that the game has been told, by position */
const labels = new Map();

/**
 * The game's name for a `KeyboardEvent.code`. Tab and the function keys have none, so that they
 * stay with the browser.
 * @param {string} code
 * @returns {string | undefined}
 */
function keyAt(code) {
  if (/^Key[A-Z]$/.test(code)) return code.replace("Key", "");
  if (/^Digit\d$/.test(code)) return code.replace("Digit", "Key");
  if (KEYPAD_KEYS.test(code)) return code.replace("Numpad", "Kp");
  if (CONTROL_KEYS.test(code)) return code.replace("Arrow", "");
  return Object.values(PUNCTUATION).includes(code) ? code : RENAMED[code];
}

/**
 * The game's name for a `KeyboardEvent.key` that is a Latin letter or punctuation.
 * @param {string} label
 * @returns {string | undefined}
 */
const keyLabelled = (label) => (/^[a-z]$/i.test(label) ? label.toUpperCase() : PUNCTUATION[label]);

/** @type {(key?: string) => boolean} */
const isLetter = (key) => key?.length === 1;

/**
 * Whether layouts differ in this position. The digits do not count: AZERTY has them with Shift.
 * @type {(position?: string) => boolean}
 */
const isInLetterBlock = (position) =>
  isLetter(position) || Object.values(PUNCTUATION).includes(position);

/** @type {(position: string, label: string) => void} */
function reportLabel(position, label) {
  if ((labels.get(position) ?? position) === label) return;
  labels.set(position, label);
  post(Message.KEY_LABEL, `${position} ${label}`);
}

/** @type {(position: string, label: string) => void} */
function learnLabel(position, label) {
  // Another position with this label is left over from the layout before.
  for (const [other, otherLabel] of labels) {
    if (other !== position && otherLabel === label) reportLabel(other, other);
  }
  reportLabel(position, label);
}

async function learnLayout() {
  try {
    for (const [code, label] of await navigator.keyboard.getLayoutMap()) {
      const position = keyAt(code);
      if (isInLetterBlock(position)) reportLabel(position, keyLabelled(label) ?? position);
    }
  } catch {
    // Only Chromium tells the layout, and not to a cross-origin frame. Presses tell it too.
  }
}

/**
 * The game's name for a key that is pressed without Ctrl, Alt or Cmd.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
function identify(event) {
  const position = keyAt(event.code);
  // Some players turn Caps Lock into Escape or Backspace.
  if (CONTROL_KEYS.test(event.key) && !KEYPAD_KEYS.test(event.code)) return keyAt(event.key);
  const label = keyLabelled(event.key);
  if (!isInLetterBlock(position)) return position ?? label;
  // A shifted symbol is not the key's label.
  if (event.shiftKey && !isLetter(label)) return labels.get(position) ?? position;
  learnLabel(position, label ?? position);
  return label ?? position;
}

/**
 * Takes undo and redo. Other shortcuts stay with the browser.
 * @param {KeyboardEvent} event
 */
function onShortcut(event) {
  const key = keyLabelled(event.key) ?? keyAt(event.code);
  if (key !== "Z" && key !== "Y") return;
  event.preventDefault();
  post(key === "Z" && !event.shiftKey ? Message.UNDO : Message.REDO);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (isDialogOpen()) return;
  // Windows reports AltGr as Ctrl with Alt.
  if ((event.ctrlKey && !event.altKey) || event.metaKey) {
    onShortcut(event);
    return;
  }
  const key = event.altKey || event.getModifierState("AltGraph") ? undefined : identify(event);
  if (key) {
    event.preventDefault();
    post(event.repeat ? Message.KEY_REPEATED : Message.KEY_PRESSED, key);
  }
  if ([...event.key].length === 1) post(Message.TYPED, event.key);
  if (key && !event.repeat) drawInGesture();
}

export function watchKeyboard() {
  addEventListener("keydown", onKeyDown);
  learnLayout();
}
