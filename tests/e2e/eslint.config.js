// Lint rules for the page's scripts and for these tests.

import js from "@eslint/js";
import globals from "globals";

/** The globals that miniquad's gl.js and quad-snd's audio.js define. */
const engine = {
  audio_context: "writable",
  canvas: "readonly",
  gl: "readonly",
  GL: "readonly",
  importObject: "readonly",
  init_webgl: "readonly",
  into_sapp_keycode: "readonly",
  plugins: "readonly",
  register_plugins: "readonly",
  wasm_exports: "writable",
  wasm_memory: "writable",
};

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/web/*.js"], languageOptions: { globals: { ...globals.browser, ...engine } } },
  { files: ["assets/web/worker.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests hand functions to the browser.
  {
    files: ["tests/e2e/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
