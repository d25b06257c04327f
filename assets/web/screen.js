// The canvas: one of its pixels for each of the device's, and a context that can be restored.

import { frameEvents, reportFocus, requestFrame } from "./frames.js";
import { FULL_SCREEN, WINDOWED, post } from "./inbox.js";

const safeArea = document.querySelector("#safe-area");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const coarsePointer = matchMedia("(pointer: coarse)");

/** In CSS pixels, clockwise from the top. */
let insets = [0, 0, 0, 0];
let fittedRatio = 0;
let contextIsNew = false;

export const screenImports = {
  density: () => devicePixelRatio,
  /** @param {number} side */
  inset: (side) => insets[side] * devicePixelRatio,
  prefers_reduced_motion: () => reducedMotion.matches,
  prefers_touch: () => coarsePointer.matches,
  has_new_context() {
    const answer = contextIsNew;
    contextIsNew = false;
    return answer;
  },
};

/** @returns {boolean} whether there is WebGL; gl.js is then handed the same context */
export function openContext() {
  return canvas.getContext("webgl", { alpha: false, antialias: false, depth: false }) !== null;
}

/**
 * Only the browser knows how it rounds the canvas to device pixels. Some do not tell, and an
 * emulated device tells of the real screen; then the estimate has to do.
 * @param {number} cssPixels
 * @param {number | undefined} told
 */
function devicePixels(cssPixels, told) {
  const estimate = cssPixels * devicePixelRatio;
  return Math.max(1, Math.abs(told - estimate) <= 1 ? told : Math.round(estimate));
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

/** Zooming, or moving to another monitor, can change the ratio alone. */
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
    // This asks the browser to restore it.
    event.preventDefault();
    reportFocus(false);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    init_webgl(1);
    contextIsNew = true;
    requestFrame();
  });
}

export function watchScreen() {
  const tellsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  new ResizeObserver(([entry]) => {
    deviceBox = entry.devicePixelContentBoxSize?.[0];
    resize();
  }).observe(canvas, { box: tellsDevicePixels ? "device-pixel-content-box" : "content-box" });
  new ResizeObserver(resize).observe(safeArea);
  // Half a turn moves the notch and changes no size.
  screen.orientation?.addEventListener("change", resize);
  reducedMotion.addEventListener("change", requestFrame);
  frameEvents.addEventListener("frame", () => fittedRatio === devicePixelRatio || resize());
  document.addEventListener("fullscreenchange", reportFullScreen);
  watchPixelRatio();
  watchContext();
}

function reportFullScreen() {
  post(document.fullscreenElement ? FULL_SCREEN : WINDOWED);
}

/** @param {number} on */
export async function setFullScreen(on) {
  try {
    if (!on) await document.exitFullscreen();
    // Without a gesture, as when the page opens, asking would only earn a warning.
    else if (navigator.userActivation?.isActive === false) reportFullScreen();
    else await document.documentElement.requestFullscreen();
  } catch {
    // A frame or a phone may refuse, and the game goes on as it is.
    reportFullScreen();
  }
}
