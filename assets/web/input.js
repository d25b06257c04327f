// Passes keyboard, mouse, touch and focus events on to miniquad.

import { reportFocus, reportHidden } from "./frames.js";

/** The keys that the game takes. Tab and the function keys are left to the browser. */
const GAME_KEYS =
  /^(Key|Digit|Arrow|Bracket|Shift|Page|Numpad(\d|Enter|Add|Subtract|Multiply|Divide|Decimal))|^(Space|Enter|Escape|Backspace|Delete|Insert|Home|End|Pause|Comma|Period|Minus|Equal|Semicolon|Backslash|Backquote)$/;
/** The numbers that miniquad's Rust code expects for the keys that gl.js gets wrong. */
const MISNUMBERED_KEYS = { Quote: 39, Slash: 47 };

/** miniquad's number for each phase of a touch. */
const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
/** The left and right buttons. Each number is miniquad's, and also a bit of `event.buttons`. */
const MOUSE_BUTTONS = [0, 1];

/** miniquad's bits for modifier keys. */
const SHIFT = 1;
const CTRL = 2;
/** One notch of a mouse wheel, in CSS pixels. */
const NOTCH = 40;

let heldButtons = 0;
/** CSS pixels scrolled since the last whole notch. */
let scrolled = 0;

/** @type {(event: {code: string}) => number | undefined} */
const keyNumber = ({ code }) =>
  GAME_KEYS.test(code) ? into_sapp_keycode(code) : MISNUMBERED_KEYS[code];

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
  // Undo and redo go by their letters, wherever the layout has them.
  const letter = isCommand && /^[zy]$/i.test(event.key) && `Key${event.key.toUpperCase()}`;
  const key = keyNumber(letter ? { code: letter } : event);
  const modifiers = letter ? CTRL | (event.shiftKey ? SHIFT : 0) : 0;
  const isGameKey = key && (letter || !(isCommand || event.altKey));
  if (isGameKey) {
    event.preventDefault();
    wasm_exports.key_down(key, modifiers, event.repeat);
  }
  if (!isCommand && [...event.key].length === 1) wasm_exports.key_press(event.key.codePointAt(0));
  // The browser may swallow a release, so each key is released at once. Repeats have their flag.
  if (isGameKey) wasm_exports.key_up(key, 0);
}

/**
 * A touchpad sends many small scrolls, so they are added up until they make a notch.
 * @param {WheelEvent} event
 */
function onWheel(event) {
  event.preventDefault();
  scrolled += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : NOTCH * event.deltaY;
  if (Math.abs(scrolled) < NOTCH) return;
  wasm_exports.mouse_wheel(0, -Math.sign(scrolled));
  scrolled = 0;
}

/**
 * Pressing a second button fires `pointermove`, so presses are found by comparing the held buttons.
 * @type {(buttons: number, x: number, y: number) => void}
 */
function reportMouse(buttons, x, y) {
  wasm_exports.mouse_move(x, y);
  for (const button of MOUSE_BUTTONS) {
    const mask = 1 << button;
    const report = buttons & mask ? wasm_exports.mouse_down : wasm_exports.mouse_up;
    if ((buttons ^ heldButtons) & mask) report(x, y, button);
  }
  heldButtons = buttons;
}

/** @param {PointerEvent} event */
function onPointer(event) {
  const x = event.clientX * devicePixelRatio;
  const y = event.clientY * devicePixelRatio;
  if (event.pointerType === "touch") {
    wasm_exports.touch(TOUCH_PHASES[event.type], event.pointerId, x, y);
  } else if (event.type === "pointerdown" || heldButtons !== 0) {
    reportMouse(event.buttons, x, y);
  } else {
    // A drag that began outside the canvas does not count as a press.
    reportMouse(0, x, y);
  }
}

export function watchInput() {
  addEventListener("keydown", onKeyDown);
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus({ preventScroll: true });
    // A release outside the canvas must still arrive.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  for (const type of Object.keys(TOUCH_PHASES)) canvas.addEventListener(type, onPointer);
  canvas.addEventListener("wheel", onWheel, { passive: false });
  // Safari zooms and selects on touches in spite of the CSS.
  for (const type of ["contextmenu", "touchstart"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  addEventListener("blur", () => reportFocus(false));
  addEventListener("focus", () => reportFocus(true));
  addEventListener("pagehide", reportHidden);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? reportHidden() : reportFocus(true),
  );
}
