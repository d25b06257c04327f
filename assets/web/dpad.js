// Finds the D-pad of a gamepad that the browser has no standard mapping for.

/** On Windows and macOS, this one axis holds the D-pad's direction. */
const HAT_AXIS = 9;
/** That axis goes from -1 to 1 in eight positions, clockwise from up. Its rest is above 1. */
const HAT_DIRECTIONS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** The ids of gamepads whose hat axis has been seen at rest. */
const hasHat = new Set();
/** The ids of gamepads whose last two axes have been partly tilted, as a D-pad never is. */
const endsInAnalogAxes = new Set();

/**
 * @param {Gamepad} pad
 * @returns {number[] | undefined} the D-pad's x and y, each -1, 0 or 1, if it is on axes of its own
 */
export function dpadOnAxes({ id, mapping, axes }) {
  // The first two axes steer anyway.
  if (mapping === "standard" || axes.length < 4) return undefined;
  if (axes[HAT_AXIS] > 1) hasHat.add(id);
  if (hasHat.has(id)) return HAT_DIRECTIONS[Math.round((axes[HAT_AXIS] + 1) * 3.5)] ?? [0, 0];
  // On Linux, the D-pad is the last two axes. Without one, those are a stick or triggers.
  const lastTwo = axes.slice(-2);
  if (!lastTwo.every(Number.isInteger)) endsInAnalogAxes.add(id);
  return endsInAnalogAxes.has(id) ? undefined : lastTwo;
}
