// Keys, the mouse and fingers, passed on as miniquad's events.

import { reportFocus, reportLeaving } from "./frames.js";

/** Tab and the function keys stay with the browser. */
const GAME_KEYS =
  /^(Key|Digit|Arrow|Bracket|Shift|Page|Numpad(\d|Enter|Add|Subtract|Multiply|Divide|Decimal))|^(Space|Enter|Escape|Backspace|Delete|Insert|Home|End|Pause|Comma|Period|Minus|Equal|Semicolon|Backslash|Backquote)$/;
/** gl.js numbers these differently from the Rust side. */
const MISNUMBERED_KEYS = { Quote: 39, Slash: 47 };

const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
/** Left and right: miniquad's numbers, and their places in the browser's set of held buttons. */
const MOUSE_BUTTONS = [0, 1];

/** miniquad's modifiers. */
const SHIFT = 1;
const CTRL = 2;
/** In CSS pixels. */
const NOTCH = 40;

let heldButtons = 0;
let turned = 0;

/** @type {(event: {code: string}) => number | undefined} */
const keyNumber = ({ code }) =>
  GAME_KEYS.test(code) ? into_sapp_keycode(code) : MISNUMBERED_KEYS[code];

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
  // Undo and redo go by their letters, wherever the layout has them.
  const letter = isCommand && /^[zy]$/i.test(event.key) && `Key${event.key.toUpperCase()}`;
  const key = keyNumber(letter ? { code: letter } : event);
  const modifiers = letter ? CTRL | (event.shiftKey ? SHIFT : 0) : 0;
  const isOurs = key && (letter || !(isCommand || event.altKey));
  if (isOurs) {
    event.preventDefault();
    wasm_exports.key_down(key, modifiers, event.repeat);
  }
  if (!isCommand && [...event.key].length === 1) wasm_exports.key_press(event.key.codePointAt(0));
  // The browser tells repeats apart, but may swallow a release; so no key is left held.
  if (isOurs) wasm_exports.key_up(key, 0);
}

/**
 * A touchpad sends many small turns, which add up to a notch.
 * @param {WheelEvent} event
 */
function wheel(event) {
  event.preventDefault();
  turned += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : NOTCH * event.deltaY;
  if (Math.abs(turned) < NOTCH) return;
  wasm_exports.mouse_wheel(0, -Math.sign(turned));
  turned = 0;
}

/**
 * A second button arrives as a move, so presses are read from the set of held ones.
 * @type {(buttons: number, x: number, y: number) => void}
 */
function mouse(buttons, x, y) {
  wasm_exports.mouse_move(x, y);
  for (const button of MOUSE_BUTTONS) {
    const mask = 1 << button;
    const report = buttons & mask ? wasm_exports.mouse_down : wasm_exports.mouse_up;
    if ((buttons ^ heldButtons) & mask) report(x, y, button);
  }
  heldButtons = buttons;
}

/** @param {PointerEvent} event */
function pointer(event) {
  const x = event.clientX * devicePixelRatio;
  const y = event.clientY * devicePixelRatio;
  if (event.pointerType === "touch") {
    wasm_exports.touch(TOUCH_PHASES[event.type], event.pointerId, x, y);
  } else if (event.type === "pointerdown" || heldButtons !== 0) {
    mouse(event.buttons, x, y);
  } else {
    // A drag that began outside is no press.
    mouse(0, x, y);
  }
}

export function watchInput() {
  addEventListener("keydown", keyDown);
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus({ preventScroll: true });
    // A release outside the canvas must still arrive.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  for (const type of Object.keys(TOUCH_PHASES)) canvas.addEventListener(type, pointer);
  canvas.addEventListener("wheel", wheel, { passive: false });
  // Safari zooms and selects on touches in spite of the style.
  for (const type of ["contextmenu", "touchstart"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  addEventListener("blur", () => reportFocus(false));
  addEventListener("focus", () => reportFocus(true));
  addEventListener("pagehide", reportLeaving);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? reportLeaving() : reportFocus(true),
  );
}
