// The desktop game in a real window, under X11 and Wayland.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openWindow, soundPipe, startDisplay } from "./support/desktop.js";
import {
  BINARY,
  CROSSROADS,
  LAPS,
  colours,
  shareCode,
  temporaryFolder,
  until,
  verify,
} from "./support/game.js";

test("keys eat, crash and restart, in silence without a sound device", async (t) => {
  const game = await openWindow(t);
  game.xdotool("key", "Up");
  await game.crashWith(2);
  game.xdotool("key", "r", "s");
  await game.crashWith(3);
  assert.deepEqual(await game.close(), { status: 0, errors: "" });
});

test("the mouse steers", async (t) => {
  const game = await openWindow(t);
  game.xdotool("mousemove", "--window", game.id, 480, 700, "click", 1);
  await game.crashWith(3);
});

test("a paused game sleeps, and a key wakes it", async (t) => {
  const game = await openWindow(t);
  game.xdotool("key", "--delay", 0, "Up", "p");
  await game.asleep();
  assert.equal(game.result(), false);
  game.xdotool("key", "p");
  await game.crashWith(2);
});

test("closing a sleeping window records the game so far", async (t) => {
  const game = await openWindow(t, {
    level: CROSSROADS.replace("200", "1000").replace("[rules]", "[rules]\nwrap = true"),
  });
  game.xdotool("key", "Right", "sleep", 1.5, "key", "Escape");
  await game.asleep();
  assert.equal((await game.close()).status, 0);
  assert.equal(game.result().outcome, "playing");
});

for (const state of ["playing", "paused"]) {
  test(`a game that is closed while ${state} comes back paused`, async (t) => {
    const first = await openWindow(t, { level: CROSSROADS.replace("[rules]", "[rules]\nwrap = true") });
    first.xdotool("key", "Up", "sleep", 1);
    if (state === "paused") first.xdotool("key", "p");
    await first.close();
    const left = first.result();
    assert.ok(left.outcome === "playing" && left.steps > 0);

    rmSync(join(first.home, "run.toml"));
    const second = await first.reopen();
    // Only a window that knows that it has the focus stops redrawing altogether.
    second.xdotool("key", "shift");
    await second.asleep();
    await second.close();
    assert.deepEqual(second.result(), left);
  });
}

test("a pasted link opens, and its run can be copied and saved", async (t) => {
  const game = await openWindow(t);
  const link = `https://example.org/snake/#${shareCode(LAPS)}`;
  const downloads = join(game.home, "Downloads");
  mkdirSync(downloads);
  await game.setClipboard(link);
  // Keys keep their order, so these reach the replay's dialog: Share, and its first item.
  game.xdotool("key", "ctrl+v", "Right", "Return", "Return");
  await until("the clipboard changes", () => game.clipboard() !== link);
  assert.deepEqual(verify(game.clipboard()), verify(link));
  assert.match(game.clipboardOffers(), /UTF8_STRING/);

  game.xdotool("key", "Up", "Return", "Return");
  await until("two files are saved", () => readdirSync(downloads).length === 2);
  await game.close();
  for (const name of readdirSync(downloads))
    assert.deepEqual(verify(join(downloads, name)), verify(link));
});

test("the picture follows the window's size", async (t) => {
  const game = await openWindow(t);
  assert.deepEqual([game.picture().width, game.picture().height], [960, 720]);
  game.xdotool("windowsize", game.id, 1100, 500);
  await until("the new edge is drawn", () => {
    const { width, data } = game.picture();
    return (
      width === 1100 && data.readUInt32BE(data.length - 4) !== 0x000000ff && colours({ data }) > 10
    );
  });
});

test("a Russian layout steers with the keys in the places of WASD", async (t) => {
  const game = await openWindow(t, { layout: "ru" });
  game.xdotool("key", "Cyrillic_tse");
  await game.crashWith(2);
});

test("sound reaches the output", async (t) => {
  const { pipe, alsa } = soundPipe();
  const listener = spawn("cat", [pipe]);
  t.after(() => listener.kill());
  let heard = false;
  listener.stdout.on("data", (samples) => (heard ||= samples.some(Boolean)));
  const game = await openWindow(t, { alsa });
  game.xdotool("key", "Up");
  await until("a sample is not silence", () => heard);
});

test("without a display the game prints one line and exits with status 1", async (t) => {
  const gone = await startDisplay(t);
  await gone.stop();
  const home = temporaryFolder();
  for (const display of [
    {},
    { DISPLAY: gone.name },
    { WAYLAND_DISPLAY: "gone", XDG_RUNTIME_DIR: home },
  ]) {
    const { status, stderr } = spawnSync(BINARY, {
      env: { HOME: home, ...display },
      encoding: "utf8",
      timeout: 60_000,
    });
    assert.match(stderr, /^.*display.*\n$/);
    assert.equal(status, 1);
  }
});

test("the menu's Quit closes the window and records the game", async (t) => {
  const game = await openWindow(t);
  const closed = await game.close(["BackSpace", "Up", "Return"]);
  assert.deepEqual(closed, { status: 0, errors: "" });
  assert.equal(game.result().steps, 0);
});

test("under Wayland keys and the mouse steer, a paused game sleeps, and Quit quits", async (t) => {
  const game = await openWindow(t, { wayland: true });
  game.xdotool("key", "--delay", 0, "Up", "p");
  await game.asleep();
  game.xdotool("key", "p");
  await game.crashWith(2);
  // Weston learns where the pointer is when it comes in, and miniquad only when it then moves.
  game.xdotool("mousemove", 0, 0);
  for (const y of [680, 690, 700]) game.xdotool("mousemove", "--window", game.id, 480, y);
  game.xdotool("key", "r", "click", 1);
  await game.crashWith(3);
  assert.equal((await game.close(["r", "BackSpace", "Up", "Return"])).status, 0);
});
