// The level editor, on the page and in a window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";

import { openGame } from "./support/browser.js";
import { openWindow } from "./support/desktop.js";
import { until, verify } from "./support/game.js";

const permissions = ["clipboard-read", "clipboard-write"];

async function openEditor(test, device) {
  const game = await openGame(test, { device: { permissions, ...device } });
  await game.press("Escape");
  await game.choose("Level editor");
  await game.choose("New level");
  await game.reach(/Editor: Level 1/);
  return game;
}

test("a level is drawn, played, and shared as a link that opens in a fresh browser", async (t) => {
  const game = await openEditor(t, { viewport: { width: 640, height: 360 } });
  const { mouse, keyboard } = game.page;
  // At this size a cell is 20 pixels, and the board's corner is at [192, 45].
  const over = (x, y) => mouse.move(202 + 20 * x, 55 + 20 * y);
  async function drag(from, to) {
    await over(...from);
    await mouse.down();
    await over(...to);
    await mouse.up();
    await game.advance(1, 0);
  }
  await game.press("l");
  await drag([10, 6], [10, 8]);
  await drag([0, 0], [16, 0]);
  await game.press("Control+z", "2");
  await drag([6, 7], [8, 7]);
  await game.press("Escape", "Enter");
  await keyboard.type("Three in a row");
  await game.press("Enter");
  await game.choose("Rules");
  await game.press("ArrowDown", "ArrowDown", "ArrowLeft", "Escape", "Escape");

  await game.press("t", "ArrowRight");
  await game.crashWith(3);
  await game.press("t");
  await game.reach(/Editor: Three in a row/);
  await game.page.reload();
  await game.reach(/Editor: Three in a row/);
  await game.press("Escape");
  await game.choose("Copy a link");
  await game.reach(/Copied\./);
  const link = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(verify(link)[0].walls, [6, 7, 8].map((y) => [10, y]));
  game.assertQuiet();

  const friend = await openGame(t, { address: new URL(link).hash });
  await friend.press("ArrowRight");
  await friend.crashWith(3);
  friend.assertQuiet();
});

test("a finger draws, and the page's dialog names the level", async (t) => {
  const game = await openEditor(t, { viewport: { width: 360, height: 640 }, hasTouch: true });
  async function tap(x, y) {
    await game.page.touchscreen.tap(x, y);
    await game.advance(1, 0);
  }
  await tap(180, 200);
  await tap(294, 22);
  await tap(180, 180);
  assert.equal(await game.page.getByRole("textbox").inputValue(), "Level 1");
  await game.page.keyboard.press("End");
  await game.page.keyboard.type(" by hand\n");
  await game.reach(/Name: Level 1 by hand/);
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.choose("Save")]);
  assert.equal(verify(await download.path())[0].walls.length, 1);
  game.assertQuiet();
});

test("in a window, a held key repeats, and the work is there after closing", async (t) => {
  const first = await openWindow(t);
  first.xdotool("key", "Escape", ...Array(6).fill("Up"), "Return", "Return");
  first.xdotool("key", "Up", "l", "space", "keydown", "Right", "sleep", 2, "keyup", "Right");
  first.xdotool("key", "space", "ctrl+z", "ctrl+y", "Escape", "Return");
  first.xdotool("type", "Long wall");
  first.xdotool("key", "Return");
  await first.asleep();
  await first.close();

  const second = await first.reopen();
  second.xdotool("key", "Escape", "Up", "Up", "Up", "Return");
  const code = await until("the level is copied", second.clipboard);
  assert.match(String(inflateRawSync(Buffer.from(code, "base64url"))), /"Long wall"[^]*\n\.{4}#{13}\n/);
});
