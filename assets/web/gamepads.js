// Gamepads send no events for their buttons, so they are polled.

import { requestFrame } from "./frames.js";
import { unlockSound } from "./sound.js";

const POLL_MILLISECONDS = 16;

/** @type {(Gamepad | null)[]} */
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
  gamepad_button: (pad, button) => gamepads[pad]?.buttons[button]?.pressed ?? false,
  /** @type {(pad: number, axis: number) => number} */
  gamepad_axis: (pad, axis) => gamepads[pad]?.axes[axis] ?? 0,
};

/** @returns {(Gamepad | null)[]} */
function read() {
  try {
    return navigator.getGamepads();
  } catch {
    // An iframe may be denied access to gamepads.
    return [];
  }
}

/**
 * A string that changes when a button or a stick does.
 * @param {(Gamepad | null)[]} pads
 */
function snapshot(pads) {
  const state = (pad) => [
    pad.buttons.map((button) => button.pressed),
    pad.axes.map((axis) => axis.toFixed(1)),
  ];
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
