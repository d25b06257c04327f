// Keeps the canvas at the device's resolution, and handles a missing or lost WebGL context.

import { frameEvents, reportFocus, requestFrame } from "./frames.js";

const REQUIRED_EXTENSIONS = ["ANGLE_instanced_arrays", "OES_vertex_array_object"];

const safeArea = document.querySelector("#safe-area");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const coarsePointer = matchMedia("(pointer: coarse)");

/** What notches and system bars cover on each side, in CSS pixels, clockwise from the top. */
let insets = [0, 0, 0, 0];
/** The pixel ratio that the canvas was last sized for. */
let fittedRatio = 0;
let contextIsNew = false;

export const canvasImports = {
  density: () => devicePixelRatio,
  /** @param {number} side */
  inset: (side) => insets[side] * devicePixelRatio,
  prefers_reduced_motion: () => reducedMotion.matches,
  prefers_touch: () => coarsePointer.matches,
  has_new_context() {
    const wasNew = contextIsNew;
    contextIsNew = false;
    return wasNew;
  },
};

/** @returns {boolean} whether WebGL can run the game. gl.js later gets the same context. */
export function openContext() {
  // gl.js reports errors with `alert`. One is about depth textures, which the game does not use.
  window.alert = (message) => {
    if (!String(message).includes("WEBGL_depth_texture")) console.error(message);
  };
  const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  return REQUIRED_EXTENSIONS.every((name) => context?.getExtension(name));
}

/**
 * The length of a side of the canvas in device pixels. Only the browser knows how it rounds them.
 * Some browsers do not report it, and an emulated device reports the real screen's, so the reported
 * length counts only if it is close to the estimate.
 * @param {number} cssPixels
 * @param {number | undefined} reported
 */
function devicePixels(cssPixels, reported) {
  const estimate = cssPixels * devicePixelRatio;
  return Math.max(1, Math.abs(reported - estimate) <= 1 ? reported : Math.round(estimate));
}

/** @type {ResizeObserverSize | undefined} */
let deviceBox;

export function fitCanvas() {
  fittedRatio = devicePixelRatio;
  const box = canvas.getBoundingClientRect();
  const width = devicePixels(box.width, deviceBox?.inlineSize);
  const height = devicePixels(box.height, deviceBox?.blockSize);
  // Setting a size clears the picture, even if it is the same.
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const style = getComputedStyle(safeArea);
  insets = ["Top", "Right", "Bottom", "Left"].map(
    (side) => parseFloat(style[`padding${side}`]) || 0,
  );
}

function resize() {
  fitCanvas();
  wasm_exports.resize(canvas.width, canvas.height);
}

/** Zooming, or moving to another monitor, can change the pixel ratio without a resize. */
function watchPixelRatio() {
  const changed = () => {
    requestFrame();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
    once: true,
  });
}

function watchContext() {
  canvas.addEventListener("webglcontextlost", (event) => {
    // Preventing the default asks the browser to restore the context.
    event.preventDefault();
    reportFocus(false);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    init_webgl(1);
    contextIsNew = true;
    requestFrame();
  });
}

export function watchCanvas() {
  const reportsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  new ResizeObserver(([entry]) => {
    deviceBox = entry.devicePixelContentBoxSize?.[0];
    resize();
  }).observe(canvas, { box: reportsDevicePixels ? "device-pixel-content-box" : "content-box" });
  new ResizeObserver(resize).observe(safeArea);
  // Turning a phone by 180 degrees moves the notch without a resize.
  screen.orientation?.addEventListener("change", resize);
  reducedMotion.addEventListener("change", requestFrame);
  frameEvents.addEventListener("frame", () => {
    if (fittedRatio !== devicePixelRatio) resize();
  });
  watchPixelRatio();
  watchContext();
}
