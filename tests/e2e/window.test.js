// The desktop game in a real window, under X11 and Wayland.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { ENDLESS, KEYS, openWindow, soundPipe, startDisplay } from "./support/desktop.js";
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
import { D_PAD_Y, START, STICK_Y, fakeGamepads } from "./support/gamepads.js";

const DISPLAYS = { X11: {}, Wayland: { wayland: true } };
const FOUR_APPLES = CROSSROADS.replace("..>>1..*.", "..>>1****");

/** @param {string} path relative to the game's data folder */
const stored = (game, path) => join(game.home, "data/grass-snake", path);

function muted(game) {
  const save = stored(game, "save.toml");
  return until("muting is saved", () => existsSync(save) && /muted = true/.test(readFileSync(save)));
}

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
    level: ENDLESS.replace("200", "1000"),
  });
  game.xdotool("key", "Right", "sleep", 1.5, "key", "Escape");
  await game.asleep();
  assert.equal((await game.close()).status, 0);
  assert.equal(game.result().outcome, "playing");
});

for (const state of ["playing", "paused"]) {
  test(`a game that is closed while ${state} comes back paused`, async (t) => {
    const first = await openWindow(t, { level: ENDLESS });
    first.xdotool("key", "Up", "sleep", 1);
    if (state === "paused") first.xdotool("key", "p");
    await first.close();
    const left = first.result();
    assert.ok(left.outcome === "playing" && left.steps > 0);

    rmSync(join(first.home, "run.toml"));
    const second = await first.reopen();
    await second.asleep();
    const [run] = readdirSync(stored(second, "runs"));
    assert.deepEqual(verify(stored(second, `runs/${run}`)), [left]);
    second.xdotool("key", "p");
    await until("the game goes on", () => verify(stored(second, `runs/${run}`))[0].steps > left.steps);
    await second.close();
    assert.deepEqual(second.result().size, left.size);
  });
}

for (const [signal, state, display] of [
  ["SIGINT", "playing", "X11"],
  ["SIGTERM", "asleep", "X11"],
  ["SIGHUP", "playing", "X11"],
  ["SIGTERM", "asleep", "Wayland"],
]) {
  test(`${signal} while ${state} under ${display} stores the run and the recording`, async (t) => {
    const game = await openWindow(t, { level: ENDLESS, ...DISPLAYS[display] });
    game.xdotool("key", "Up", "sleep", 1);
    if (state === "asleep") {
      game.xdotool("key", "p");
      await game.asleep();
    }
    process.kill(game.pid, signal);
    assert.equal((await game.closed()).status, 0);
    assert.ok(game.result().steps > 0);
    assert.equal(readdirSync(stored(game, "runs")).length, 1);
  });
}

for (const signals of [["SIGTERM"], ["SIGTERM", "SIGINT"]]) {
  test(`a game that hangs while it closes ends after ${signals.join(" and ")}`, async (t) => {
    const game = await openWindow(t, { level: ENDLESS });
    // Writing the recording to a pipe that nobody reads waits for ever.
    execFileSync("mkfifo", [join(game.home, "run.toml")]);
    game.xdotool("key", "Up");
    for (const signal of signals) {
      // Signals that come together count as one.
      await sleep(2000);
      process.kill(game.pid, signal);
    }
    assert.equal((await game.closed()).status, signals.at(-1));
  });
}

for (const [display, options] of Object.entries(DISPLAYS)) {
  test(`under ${display} gamepads steer, also one plugged in while the game sleeps`, async (t) => {
    const gamepads = fakeGamepads();
    const first = gamepads.plugIn();
    const game = await openWindow(t, { variables: gamepads.env, ...options });
    first(D_PAD_Y, -1, 0);
    await game.crashWith(2);
    game.xdotool("key", "--delay", 0, "r", "Down", "p");
    await game.asleep();
    gamepads.plugIn()(START, 1, 0);
    await game.crashWith(3);
    game.xdotool("key", "r", "sleep", 1);
    first(STICK_Y, 100, 0, 128);
    await game.crashWith(2);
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

test("a file opens from the system's dialog, and the game goes on meanwhile", async (t) => {
  const folder = temporaryFolder();
  const [level, choice] = ["picked.toml", "choice"].map((name) => join(folder, name));
  writeFileSync(level, FOUR_APPLES);
  // This stands in for the dialog, and answers with what the test writes to the pipe.
  execFileSync("mkfifo", [choice]);
  const dialog = `#!/bin/sh\ntouch "${folder}/shown"\nexec cat "${choice}"\n`;
  writeFileSync(join(folder, "zenity"), dialog, { mode: 0o755 });
  const game = await openWindow(t, { variables: { PATH: `${folder}:${process.env.PATH}` } });
  // The menu, Runs, and Open a file.
  game.xdotool("key", "BackSpace", ...Array(5).fill("Up"), "Return", "Down", "Return");
  await until("the dialog shows", () => existsSync(join(folder, "shown")));
  game.xdotool("key", "m");
  await muted(game);
  writeFileSync(choice, `${level}\n`);
  await until("the picked level is played", () => {
    game.xdotool("key", "Right");
    return game.result().snakes?.[0].score === 4;
  });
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

for (const [display, options] of Object.entries(DISPLAYS)) {
  for (const layout of ["de", "fr", "ru"]) {
    test(`under ${display} the "${layout}" layout steers with the places of WASD`, async (t) => {
      const game = await openWindow(t, { layout, ...options });
      game.xdotool("key", KEYS.w);
      await game.crashWith(2);
    });
  }
}

test("keys follow a change of the layout, and commands go by their labels", async (t) => {
  const game = await openWindow(t);
  const setLayout = (layout) => execFileSync("setxkbmap", [layout], { env: game.env });
  setLayout("fr");
  game.xdotool("key", KEYS.semicolon);
  await muted(game);
  game.xdotool("key", KEYS.w);
  await game.crashWith(2);

  setLayout("ru");
  await game.setClipboard(FOUR_APPLES.trim());
  game.xdotool("key", `ctrl+${KEYS.v}`, "Right");
  await game.crashWith(4);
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

test("the menu's Quit closes the window, and a game with no move is not recorded", async (t) => {
  const game = await openWindow(t);
  const closed = await game.close(["BackSpace", "Up", "Return"]);
  assert.deepEqual(closed, { status: 0, errors: "" });
  assert.equal(game.result(), false);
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
