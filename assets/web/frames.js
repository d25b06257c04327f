// Draws frames on request. While anything moves, the game requests each next frame. While it is
// idle, input events do.

let requested = false;
let timestamp = 0;
let inPlay = false;
/** @type {(() => void)[]} */
const afterFrameActions = [];

/** Fires `frame` just before each frame is drawn. */
export const frameEvents = new EventTarget();

export const frameImports = {
  /** The display's time for this frame, which is steadier than `performance.now()`. */
  frame_milliseconds: () => timestamp,
  /** @param {number} value whether the player is steering */
  set_in_play(value) {
    inPlay = Boolean(value);
  },
};

export function requestFrame() {
  if (requested) return;
  requested = true;
  requestAnimationFrame((time) => {
    frameEvents.dispatchEvent(new Event("frame"));
    requested = false;
    draw(time);
  });
}

/** @param {number} time */
function draw(time) {
  // A frame that was drawn in a gesture may be later than the display's time for the next.
  timestamp = Math.max(timestamp, time);
  if (!gl.isContextLost()) wasm_exports.frame();
  for (const action of afterFrameActions.splice(0)) action();
}

/**
 * Handles a key, click or tap at once, because Safari allows the clipboard, a file picker and a
 * phone's keyboard only inside the gesture's handler. Steering needs none of them, so it waits for
 * the display's next frame and costs no extra one.
 */
export function drawInGesture() {
  if (!inPlay) draw(performance.now());
}

/**
 * Runs `action` when the current frame has ended. Moving the focus fires events at once, and their
 * handlers must not call the game while it runs.
 * @param {() => void} action
 */
export function afterFrame(action) {
  afterFrameActions.push(action);
}

/** A tab that is hidden or closing gets no more frames, so the game must pause and save now. */
function reportHidden() {
  reportFocus(false);
  draw(timestamp);
}

/** @param {boolean} focused */
export function reportFocus(focused) {
  wasm_exports.focus(focused);
  requestFrame();
}

export function watchFocus() {
  addEventListener("blur", () => reportFocus(false));
  addEventListener("focus", () => reportFocus(true));
  addEventListener("pagehide", reportHidden);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? reportHidden() : reportFocus(true),
  );
}
