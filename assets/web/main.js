// Loads the game and joins it to the page. The globals come from miniquad's gl.js and quad-snd's
// audio.js; the `page` imports are declared in src/shell/page.rs.

import { atlasImports, decodeAtlas } from "./atlas.js";
import { frameImports, requestFrame } from "./frames.js";
import { gamepadImports, watchGamepads } from "./gamepads.js";
import { inboxImports } from "./inbox.js";
import { watchInput } from "./input.js";
import { hand, textAt } from "./memory.js";
import { fitCanvas, openContext, screenImports, setFullScreen, watchScreen } from "./screen.js";
import { sharingImports, watchSharing } from "./sharing.js";
import { soundImports, watchSound } from "./sound.js";
import { storeImports } from "./store.js";
import { keepUpToDate, setDisposable } from "./updates.js";

const cover = document.querySelector("#cover");
const progress = document.querySelector("progress");
const status = document.querySelector("#status");

const pageImports = {
  /** @type {(name: number, nameLength: number, text: number, room: number) => number} */
  address_part(name, nameLength, text, room) {
    const key = textAt(name, nameLength);
    const parts = { "#": location.hash.slice(1), "/": location.href.split(/[?#]/)[0] };
    return hand(parts[key] ?? new URLSearchParams(location.search).get(key) ?? "", text, room);
  },

  /** @type {(text: number, length: number, disposable: number) => void} */
  present(text, length, disposable) {
    const words = textAt(text, length);
    // Screen readers speak on every write.
    if (status.textContent !== words) status.textContent = words;
    if (!cover.hidden) cover.hidden = true;
    setDisposable(Boolean(disposable));
  },
};

/** Replaces the parts of gl.js that trap Tab, lose drags and blur at fractional pixel ratios. */
const miniquadImports = {
  setup_canvas_size: fitCanvas,
  sapp_schedule_update: requestFrame,
  sapp_set_fullscreen: setFullScreen,
  sapp_set_cursor_grab() {},
  run_animation_loop() {
    watchScreen();
    watchInput();
    watchGamepads();
    watchSharing();
    requestFrame();
  },
};

/** @param {string} name a file that index.html has asked for */
async function download(name) {
  const response = await window.downloads[name];
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return response;
}

/**
 * @param {Response} response
 * @returns {Response} the game's code, which moves the progress bar as it is read
 */
function showProgress(response) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

async function start() {
  watchSound();
  register_plugins(plugins);
  const imports = {
    env: { ...importObject.env, ...miniquadImports },
    page: {
      ...pageImports,
      ...atlasImports,
      ...frameImports,
      ...screenImports,
      ...gamepadImports,
      ...inboxImports,
      ...sharingImports,
      ...soundImports,
      ...storeImports,
    },
  };
  const [{ instance }] = await Promise.all([
    WebAssembly.instantiateStreaming(download("game.wasm").then(showProgress), imports),
    download("atlas.png").then(decodeAtlas),
  ]);
  wasm_exports = instance.exports;
  wasm_memory = instance.exports.memory;
  wasm_exports.main();
}

/** @param {string} message */
function showProblem(message) {
  progress.hidden = true;
  status.textContent = "";
  document.querySelector("#problem").textContent = message;
}

if (openContext()) {
  start()
    .catch((error) => showProblem(`The game could not be loaded (${error.message}).`))
    .then(keepUpToDate);
} else {
  showProblem("This game needs WebGL, which is missing or turned off in this browser.");
}
