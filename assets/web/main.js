// Loads the wasm, gives it its imports and starts it. The globals come from miniquad's gl.js and
// quad-snd's audio.js. The `page` imports are declared in src/shell/page/.

import { atlasImports, decodeAtlas } from "./atlas.js";
import { canvasImports, fitCanvas, openContext, watchCanvas } from "./canvas.js";
import { dialogImports, watchDialog } from "./dialog.js";
import { fileImports, watchFilePicker } from "./files.js";
import { frameImports, requestFrame, watchFocus } from "./frames.js";
import { fullScreenImports, watchFullScreen } from "./fullscreen.js";
import { gamepadImports, watchGamepads } from "./gamepads.js";
import { inboxImports } from "./inbox.js";
import { watchKeyboard } from "./keyboard.js";
import { copyToWasm, textAt } from "./memory.js";
import { watchPointer } from "./pointer.js";
import { sharingImports, watchSharing } from "./sharing.js";
import { soundImports, watchSound } from "./sound.js";
import { storeImports } from "./store.js";
import { keepUpToDate, setDisposable } from "./updates.js";

const loadingScreen = document.querySelector("#loading-screen");
const problem = document.querySelector("#problem");
const progress = document.querySelector("progress");
const status = document.querySelector("#status");
const publicAddress = document.querySelector("meta[name=public-address]").content;

const pageImports = {
  /** @type {(name: number, nameLength: number, text: number, capacity: number) => number} */
  address_part(name, nameLength, text, capacity) {
    const key = textAt(name, nameLength);
    const parts = {
      "#": location.hash ? location.href : "",
      // A page around this frame would not pass a link's `#CODE` on, so links never lead to it.
      "/": publicAddress || location.href.split(/[?#]/)[0],
    };
    const value = parts[key] ?? new URLSearchParams(location.search).get(key) ?? "";
    return copyToWasm(value, text, capacity);
  },

  /** @type {(text: number, length: number, disposable: number) => void} */
  present(text, length, disposable) {
    const description = textAt(text, length);
    // Screen readers speak on every write.
    if (status.textContent !== description) status.textContent = description;
    if (!loadingScreen.hidden) loadingScreen.hidden = true;
    setDisposable(Boolean(disposable));
  },
};

/** Overrides the parts of gl.js that trap Tab, lose drags and blur at fractional pixel ratios. */
const miniquadImports = {
  setup_canvas_size: fitCanvas,
  sapp_schedule_update: requestFrame,
  // Miniquad would call this a frame after the gesture, so the game calls `set_full_screen`.
  sapp_set_fullscreen() {},
  sapp_set_cursor_grab() {},
  run_animation_loop() {
    watchCanvas();
    watchFocus();
    watchFullScreen();
    watchKeyboard();
    watchPointer();
    watchGamepads();
    watchDialog();
    watchFilePicker();
    watchSharing();
    requestFrame();
  },
};

/** @param {string} name a file that index.html has started to fetch */
async function download(name) {
  const response = await window.downloads[name];
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return response;
}

/**
 * @param {Response} response
 * @returns {Response} the same wasm file, which moves the progress bar as it is read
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
      ...canvasImports,
      ...dialogImports,
      ...fileImports,
      ...frameImports,
      ...fullScreenImports,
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
  problem.textContent = message;
}

/** @param {Error} error */
function showLoadFailure(error) {
  showProblem(problem.dataset.loadFailed.replace("{reason}", () => error.message));
}

if (openContext()) {
  start().catch(showLoadFailure).then(keepUpToDate);
} else {
  showProblem(problem.dataset.needsWebgl);
}
