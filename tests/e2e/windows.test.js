// The Windows program from the release archive, under Wine.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";

import { ENDLESS, KEYS, SCREEN, launch, remoteControl, start, startDesktop } from "./support/desktop.js";
import { BINARY, CROSSROADS, ROOT, temporaryFolder, until, verify } from "./support/game.js";
import { unpack } from "./support/release.js";

const WINE = {
  WINEPREFIX: temporaryFolder(),
  WINEDEBUG: "-all",
  // Wine would offer to download .NET and a browser, and add entries to the desktop's menu.
  WINEDLLOVERRIDES: "mscoree=;mshtml=;winemenubuilder.exe=",
};
const NO_DISPLAY = { PATH: process.env.PATH, HOME: temporaryFolder(), LANG: "C.UTF-8", ...WINE };
const PROGRAM = join(WINE.WINEPREFIX, "drive_c/grass-snake.exe");
const REPLAYS = join(ROOT, "tests/fixtures/replays");

/**
 * Runs a Windows program to its end, and returns what it printed.
 * @param {string[]} args
 */
function wine(args, options = {}) {
  // Wine's own services would keep a pipe for stderr open.
  const stdio = ["ignore", "pipe", "ignore"];
  return execFileSync("wine", args, { env: NO_DISPLAY, encoding: "utf8", stdio, ...options });
}

/** Ends this prefix's Wine, which keeps the display and the settings that it started with. */
function stopWine() {
  for (const option of ["--kill", "--wait"]) spawnSync("wineserver", [option], { env: NO_DISPLAY });
}

function dataFolder() {
  const users = join(WINE.WINEPREFIX, "drive_c/users");
  const user = readdirSync(users).find((name) => name !== "Public");
  return join(users, user, "AppData/Roaming/grass-snake");
}

/** The results of the stored runs. */
function storedRuns() {
  const runs = join(dataFolder(), "runs");
  return readdirSync(runs).map((name) => verify(join(runs, name))[0]);
}

/**
 * Starts a desktop on which Wine has a new player, and returns its environment.
 * @param {import("node:test").TestContext} t
 */
async function startWineDesktop(t, options = {}) {
  stopWine();
  t.after(stopWine);
  rmSync(dataFolder(), { recursive: true, force: true });
  return { ...(await startDesktop(t, options)), ...WINE };
}

/** @param {import("node:test").TestContext} t */
async function openWindow(t, { level = CROSSROADS, prepare, ...options } = {}) {
  const env = await startWineDesktop(t, options);
  prepare?.(env);
  writeFileSync(join(env.HOME, "level.toml"), level);
  return launch(t, env, ["wine", PROGRAM], ["level.toml"]);
}

/** @param {{width: number, height: number}} size */
const hasSize = (game, { width, height }) =>
  until(`the window is ${width} by ${height}`, () =>
    game.xdotool("getwindowgeometry", game.id).includes(`${width}x${height}`),
  );

before(() => {
  wine(["wineboot", "--init"], { stdio: "ignore" });
  const unpacked = unpack("windows");
  cpSync(join(unpacked, readdirSync(unpacked)[0], "grass-snake.exe"), PROGRAM);
  const library = join(WINE.WINEPREFIX, "drive_c/bcryptprimitives.dll");
  const source = join(import.meta.dirname, "support/process_prng.c");
  execFileSync("x86_64-w64-mingw32-gcc", ["-shared", "-o", library, source]);
});

test("the program has an icon, and needs only the libraries of Windows itself", () => {
  const headers = execFileSync("x86_64-w64-mingw32-objdump", ["-p", PROGRAM], { maxBuffer: 1e8 });
  const libraries = String(headers).match(/(?<=DLL Name: ).*/g);
  assert.ok(libraries.includes("kernel32.dll"));
  assert.deepEqual(libraries.filter((name) => /^(lib|vcruntime|msvcp)/i.test(name)), []);
  const icons = execFileSync("wrestool", ["--extract", "--type=group_icon", PROGRAM]);
  const sizes = execFileSync("identify", ["-format", "%w ", "ico:-"], { input: icons });
  assert.equal(String(sizes), "32 192 ");
});

test("every replay fixture has the same result as on Linux", (t) => {
  t.after(stopWine);
  const names = readdirSync(REPLAYS).filter((name) => name.endsWith(".toml"));
  assert.ok(names.length >= 24);
  for (const name of names) {
    const args = ["verify", "--json", name];
    const onLinux = execFileSync(BINARY, args, { cwd: REPLAYS, encoding: "utf8" });
    assert.equal(wine([PROGRAM, ...args], { cwd: REPLAYS }), onLinux, name);
  }
});

test("a shell waits for a command, redirects its output and sees its failure", (t) => {
  t.after(stopWine);
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "x"), CROSSROADS);
  const game = "C:\\grass-snake.exe";
  const commands = `${game} convert x > y && copy y z & ${game} convert missing 2> errors`;
  assert.throws(() => wine(["cmd", "/c", commands], { cwd }), { status: 1 });
  const onLinux = execFileSync(BINARY, ["convert", "x"], { cwd, encoding: "utf8" });
  assert.equal(readFileSync(join(cwd, "z"), "utf8"), onLinux);
  assert.match(readFileSync(join(cwd, "errors"), "utf8"), /missing/);
});

test("keys play, a paused game sleeps, and the run and the save are stored", async (t) => {
  const game = await openWindow(t);
  game.xdotool("key", "--delay", 0, "Up", "p");
  await game.asleep();
  game.xdotool("key", "p");
  await game.crashWith(2);
  assert.equal((await game.close()).status, 0);
  assert.ok(existsSync(join(dataFolder(), "save.toml")));
  assert.ok(storedRuns().some((run) => run.snakes[0].score === 2));
});

test("full screen fills the screen, and leaving it brings the old size back", async (t) => {
  const game = await openWindow(t);
  await hasSize(game, { width: 960, height: 720 });
  game.xdotool("key", "f");
  await hasSize(game, SCREEN);
  game.xdotool("key", "f");
  await hasSize(game, { width: 960, height: 720 });
});

test("at 200% the first window is as large as the screen allows", async (t) => {
  const setting = ["HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/f"];
  const prepare = () => {
    wine(["reg", "add", ...setting, "/t", "REG_DWORD", "/d", "192"]);
    stopWine();
  };
  const game = await openWindow(t, { prepare });
  t.after(() => wine(["reg", "delete", ...setting]));
  await hasSize(game, { width: 1080, height: 810 });
});

test("on AZERTY, the key labelled M mutes, and the key in the place of W steers", async (t) => {
  const game = await openWindow(t, { layout: "fr" });
  const save = join(dataFolder(), "save.toml");
  game.xdotool("key", KEYS.semicolon);
  await until("muting is saved", () => existsSync(save) && /muted = true/.test(readFileSync(save)));
  game.xdotool("key", KEYS.w);
  await game.crashWith(2);
});

for (const [event, send] of [
  ["a logout", (game) => wine(["wineboot", "--end-session"], { env: game.env, stdio: "ignore" })],
  ["Ctrl+C", (game) => process.kill(game.pid, "SIGINT")],
]) {
  test(`${event} stores the run and the recording of a sleeping window`, async (t) => {
    const game = await openWindow(t, { level: ENDLESS });
    game.xdotool("key", "Up", "sleep", 1, "key", "p");
    await game.asleep();
    send(game);
    await game.closed();
    assert.ok(game.result().steps > 0);
    assert.deepEqual(storedRuns().map((run) => run.steps), [game.result().steps]);
  });
}

test("without OpenGL, a double click shows a message", async (t) => {
  const env = await startWineDesktop(t, { server: ["-extension", "GLX"] });
  const { attempt } = remoteControl(env);
  start(t, "wine", ["start", "/wait", "/unix", PROGRAM], { env, stdio: "ignore" });
  // The game's own window is never shown.
  await until("the message shows", () =>
    attempt("xdotool", "search", "--onlyvisible", "--name", "^Grass Snake$"),
  );
});
