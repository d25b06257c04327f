// Gamepads send no events for their buttons, so they are polled.

import { dpadOnAxes } from "./dpad.js";
import { requestFrame } from "./frames.js";
import { unlockSound } from "./sound.js";

const POLL_MILLISECONDS = 16;
/** In the standard mapping, the D-pad's up, down, left and right follow from this button on. */
const FIRST_DPAD_BUTTON = 12;

/** @typedef {{buttons: boolean[], axes: number[]} | null} PadState null for an empty slot */

/** @type {PadState[]} */
let gamepads = [];
let polling = false;
/** The snapshot of the gamepads as the game last read them. */
let lastRead = "";

export const gamepadImports = {
  read_gamepads() {
    gamepads = read();
    lastRead = snapshot(gamepads);
    return gamepads.length;
  },
  /** @type {(pad: number, button: number) => boolean} */
  gamepad_button: (pad, button) => gamepads[pad]?.buttons[button] ?? false,
  /** @type {(pad: number, axis: number) => number} */
  gamepad_axis: (pad, axis) => gamepads[pad]?.axes[axis] ?? 0,
};

/**
 * @param {Gamepad} pad
 * @returns {PadState} the state, with the D-pad where the standard mapping has it
 */
function standardState(pad) {
  const buttons = pad.buttons.map((button) => button.pressed);
  const dpad = dpadOnAxes(pad);
  if (dpad) {
    const [x, y] = dpad;
    for (const [index, pressed] of [y < 0, y > 0, x < 0, x > 0].entries()) {
      buttons[FIRST_DPAD_BUTTON + index] = pressed;
    }
  }
  return { buttons, axes: pad.axes };
}

/** @returns {PadState[]} */
function read() {
  try {
    return Array.from(navigator.getGamepads(), (pad) => pad && standardState(pad));
  } catch {
    // An iframe may be denied access to gamepads.
    return [];
  }
}

/**
 * A string that changes when a button or a stick does.
 * @param {PadState[]} pads
 */
function snapshot(pads) {
  const state = (pad) => [pad.buttons, pad.axes.map((axis) => axis.toFixed(1))];
  return pads.filter(Boolean).map(state).join();
}

/**
 * Wakes an idle game on a change that it has not read. Repeats while a gamepad is plugged in.
 * @param {string} before the snapshot from the previous poll
 */
function poll(before) {
  const now = snapshot(read());
  if (now !== before) unlockSound();
  if (now !== lastRead) requestFrame();
  polling = now !== "";
  if (polling) setTimeout(poll, POLL_MILLISECONDS, now);
}

export function watchGamepads() {
  addEventListener("gamepadconnected", () => {
    if (!polling) poll("");
  });
  poll("");
}
