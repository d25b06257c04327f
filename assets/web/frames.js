// Draws frames on request. While anything moves, the game requests each next frame. While it is
// idle, input events do.

let requested = false;
let timestamp = 0;

/** Fires `frame` just before each frame is drawn. */
export const frameEvents = new EventTarget();

export const frameImports = {
  /** The display's time for this frame, which is steadier than `performance.now()`. */
  frame_milliseconds: () => timestamp,
};

export function requestFrame() {
  if (requested) return;
  requested = true;
  requestAnimationFrame((time) => {
    frameEvents.dispatchEvent(new Event("frame"));
    requested = false;
    timestamp = time;
    draw();
  });
}

function draw() {
  if (!gl.isContextLost()) wasm_exports.frame();
}

/** A tab that is hidden or closing gets no more frames, so the game must pause and save now. */
export function reportHidden() {
  reportFocus(false);
  draw();
}

/** @param {boolean} focused */
export function reportFocus(focused) {
  wasm_exports.focus(focused);
  requestFrame();
}
