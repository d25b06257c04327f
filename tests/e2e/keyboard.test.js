// Keys on the page: other layouts, and the frame in which a key is handled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";

import { openGame } from "./support/browser.js";

/** Presses the key in the position `code`, to which the layout gives the label `key`. */
async function press(game, code, key, modifiers = {}) {
  const event = { code, key, ...modifiers };
  await game.page.evaluate((event) => dispatchEvent(new KeyboardEvent("keydown", event)), event);
  await game.advance(1, 0);
}

async function restart(game) {
  await game.advance(20);
  await game.press("r");
  await game.reach(/^Ready/);
}

test("the key in W's position steers up on every layout, also as layouts change", async (t) => {
  const game = await openGame(t);
  for (const [label, modifiers] of [
    ["z"],
    ["w"],
    [","],
    ["<", { shiftKey: true }],
    ["ц"],
    ["é"],
    ["Dead"],
    ["Z", { shiftKey: true }],
  ]) {
    await press(game, "KeyW", label, modifiers);
    assert.match(await game.status(), /^Playing/, label);
    await game.crashWith(2);
    await restart(game);
  }
  game.assertQuiet();
});

test("on a German keyboard, the key labelled Z rewinds and the one labelled Y does not", async (t) => {
  const game = await openGame(t);
  await game.press("ArrowUp");
  await game.crashWith(2);
  await game.advance(20);
  await press(game, "KeyZ", "y");
  await game.advance(20);
  assert.match(await game.status(), /^Game over/);
  await press(game, "KeyY", "z");
  await game.reach(/^(?!Game over)/, 1);
});

test("where the browser tells the layout, the game names its keys before any press", async (t) => {
  const useAzerty = () => {
    const layout = { KeyW: "z", KeyZ: "w", KeyA: "q", KeyQ: "a", Digit4: "'", Quote: "ù" };
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries(layout));
  };
  const game = await openGame(t, { prepare: (page) => page.addInitScript(useAzerty) });
  await game.press("Backspace");
  await game.choose("Settings");
  await game.choose("Controls");
  await game.choose("Keys");
  await game.reach(/\bZ\b/);
  assert.doesNotMatch(await game.status(), /\bW\b/);
});

test("in the editor, undo and redo go by label, and digits by position", async (t) => {
  const game = await openGame(t);
  await game.press("Escape");
  await game.choose("Level editor");
  await game.choose("New level");
  await game.press("ArrowUp", "ArrowUp");
  const statusAfter = async (...keys) => {
    await game.press(...keys);
    return game.status();
  };
  const appleTool = await statusAfter("2");
  assert.notEqual(await statusAfter("1"), appleTool);
  await press(game, "Digit2", "é");
  assert.equal(await game.status(), appleTool);

  const storedLevel = async () => {
    await game.advance(40);
    const items = await game.page.evaluate(() => Object.entries(localStorage));
    const [, stored] = items.find(([key]) => key.includes(".level."));
    return String(inflateRawSync(Buffer.from(stored.match(/code = "(.*)"/)[1], "base64url")));
  };
  await game.press("Space");
  assert.match(await storedLevel(), /\.\*\./);
  for (const [code, label, hasApple] of [
    ["KeyY", "z", false],
    ["KeyZ", "y", true],
    ["KeyZ", "я", false],
  ]) {
    await press(game, code, label, { ctrlKey: true });
    assert.equal(/\.\*\./.test(await storedLevel()), hasApple, label);
  }
});

test("a menu's key is handled inside its handler, and steering costs no extra frame", async (t) => {
  const game = await openGame(t);
  await game.page.keyboard.press("Backspace");
  const first = await game.status();
  await game.page.keyboard.press("ArrowDown");
  assert.notEqual(await game.status(), first);
  await game.press("Escape", "ArrowUp");
  await game.reach(/^Playing/);

  await game.page.evaluate(() => {
    const context = document.querySelector("canvas").getContext("webgl");
    const { drawElementsInstanced } = context;
    window.drawCalls = 0;
    context.drawElementsInstanced = (...args) => {
      window.drawCalls += 1;
      drawElementsInstanced(...args);
    };
  });
  const drawCalls = () => game.page.evaluate(() => window.drawCalls);
  for (const key of ["ArrowLeft", "ArrowUp", "p"]) await game.page.keyboard.press(key);
  assert.equal(await drawCalls(), 0);
  assert.equal(await game.advance(1, 0), 1);
  assert.ok((await drawCalls()) > 0);
  assert.match(await game.status(), /^Paused/);
});
