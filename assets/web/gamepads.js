// Gamepads send no events for their buttons, so they are polled.

import { requestFrame } from "./frames.js";
import { unlockSound } from "./sound.js";

const POLL_MILLISECONDS = 16;

/** @type {(Gamepad | null)[]} */
let gamepads = [];
let polling = false;

export const gamepadImports = {
  read_gamepads: () => (gamepads = read()).length,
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
    // A frame may be denied gamepads.
    return [];
  }
}

/**
 * Wakes a still game on a change, for as long as a gamepad is plugged in.
 * @param {string} before
 */
function poll(before) {
  const pads = read().filter(Boolean);
  const describe = (pad) => [
    pad.buttons.map((button) => button.pressed),
    pad.axes.map((axis) => axis.toFixed(1)),
  ];
  const now = pads.map(describe).join();
  if (now !== before) {
    unlockSound();
    requestFrame();
  }
  polling = pads.length > 0;
  if (polling) setTimeout(poll, POLL_MILLISECONDS, now);
}

export function watchGamepads() {
  addEventListener("gamepadconnected", () => polling || poll(""));
  poll("");
}
