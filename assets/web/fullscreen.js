// Enters and leaves full screen, and keeps the game's setting true to the browser.

import { afterFrame } from "./frames.js";
import { Message, post } from "./inbox.js";

export const fullScreenImports = {
  /** @type {(on: number, isLaunch: number) => void} */
  set_full_screen(on, isLaunch) {
    // A page cannot open in full screen, and the player has not just asked for it.
    if (isLaunch) reportFullScreen();
    else afterFrame(on ? enter : leave);
  },
};

function reportFullScreen() {
  post(document.fullscreenElement ? Message.FULL_SCREEN : Message.WINDOWED);
}

async function enter() {
  try {
    await document.documentElement.requestFullscreen();
  } catch {
    reportFullScreen();
    // An iPhone has no full screen, and a frame may be denied it.
    post(document.fullscreenEnabled ? Message.NEEDS_GESTURE : Message.NO_FULL_SCREEN);
  }
}

function leave() {
  if (document.fullscreenElement) document.exitFullscreen().catch(reportFullScreen);
}

export function watchFullScreen() {
  document.addEventListener("fullscreenchange", reportFullScreen);
}
