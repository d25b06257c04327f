// Frames are drawn on request: the game asks for the next while anything moves, and events ask
// for one while it is still.

let requested = false;
let timestamp = 0;

/** Fires `frame` just before each one is drawn. */
export const frameEvents = new EventTarget();

export const frameImports = {
  /** The display's time for this frame, which is steadier than the clock. */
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
export function reportLeaving() {
  reportFocus(false);
  draw();
}

/** @param {boolean} focused */
export function reportFocus(focused) {
  wasm_exports.focus(focused);
  requestFrame();
}
