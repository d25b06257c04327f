// Gamepads send no events for their buttons, so they are polled.

import { requestFrame } from "./frames.js";
import { unlockSound } from "./sound.js";

const POLL_MILLISECONDS = 16;

/** @type {(Gamepad | null)[]} */
let gamepads = [];
let polling = false;
/** What the game found when it last looked. */
let seen = "";

export const gamepadImports = {
  read_gamepads() {
    gamepads = read();
    seen = describe(gamepads);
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
    // A frame may be denied gamepads.
    return [];
  }
}

/** @param {(Gamepad | null)[]} pads */
function describe(pads) {
  const state = (pad) => [
    pad.buttons.map((button) => button.pressed),
    pad.axes.map((axis) => axis.toFixed(1)),
  ];
  return pads.filter(Boolean).map(state).join();
}

/**
 * Wakes a still game on a change that it has not seen, for as long as a gamepad is plugged in.
 * @param {string} before
 */
function poll(before) {
  const now = describe(read());
  if (now !== before) unlockSound();
  if (now !== seen) requestFrame();
  polling = now !== "";
  if (polling) setTimeout(poll, POLL_MILLISECONDS, now);
}

export function watchGamepads() {
  addEventListener("gamepadconnected", () => polling || poll(""));
  poll("");
}
