// Passes the mouse and touches on to miniquad.

import { isDialogOpen } from "./dialog.js";
import { drawInGesture } from "./frames.js";

/** miniquad's number for each phase of a touch. */
const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
/** The left and right buttons. Each number is miniquad's, and also a bit of `event.buttons`. */
const MOUSE_BUTTONS = [0, 1];

/** One notch of a mouse wheel, in CSS pixels. */
const NOTCH = 40;

let heldButtons = 0;
/** CSS pixels scrolled since the last whole notch. */
let scrolled = 0;

/**
 * A touchpad sends many small scrolls, so they are added up until they make a notch.
 * @param {WheelEvent} event
 */
function onWheel(event) {
  event.preventDefault();
  scrolled += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : NOTCH * event.deltaY;
  if (Math.abs(scrolled) < NOTCH) return;
  wasm_exports.mouse_wheel(0, -Math.sign(scrolled));
  scrolled = 0;
}

/**
 * Pressing a second button fires `pointermove`, so presses are found by comparing the held buttons.
 * @type {(buttons: number, x: number, y: number) => void}
 */
function reportMouse(buttons, x, y) {
  wasm_exports.mouse_move(x, y);
  for (const button of MOUSE_BUTTONS) {
    const mask = 1 << button;
    const report = buttons & mask ? wasm_exports.mouse_down : wasm_exports.mouse_up;
    if ((buttons ^ heldButtons) & mask) report(x, y, button);
  }
  heldButtons = buttons;
}

/** @param {PointerEvent} event */
function onPointer(event) {
  const x = event.clientX * devicePixelRatio;
  const y = event.clientY * devicePixelRatio;
  if (event.pointerType === "touch") {
    wasm_exports.touch(TOUCH_PHASES[event.type], event.pointerId, x, y);
  } else if (event.type === "pointerdown" || heldButtons !== 0) {
    reportMouse(event.buttons, x, y);
  } else {
    // A drag that began outside the canvas does not count as a press.
    reportMouse(0, x, y);
  }
  // Menus act on the release.
  if (event.type === "pointerup") drawInGesture();
}

export function watchPointer() {
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus({ preventScroll: true });
    // A release outside the canvas must still arrive.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  for (const type of Object.keys(TOUCH_PHASES)) canvas.addEventListener(type, onPointer);
  canvas.addEventListener("wheel", onWheel, { passive: false });
  // Safari zooms on a pinch in spite of the CSS. Cancelling `touchstart` would stop that too, but
  // then no tap would count as a click, and iOS halves a frame's rate until its first click.
  for (const type of ["contextmenu", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.preventDefault());
  }
  // iOS sends clicks only to elements that listen for them.
  canvas.addEventListener("click", () => {});
  canvas.addEventListener("touchend", (event) => {
    // The tap that opened the dialog must not also click on it.
    if (isDialogOpen()) event.preventDefault();
  });
}
