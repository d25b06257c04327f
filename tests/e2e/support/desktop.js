// The game in a real window, on an X server of the test's own.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { PNG } from "pngjs";

import { BINARY, CROSSROADS, colours, temporaryFolder, until, verify } from "./game.js";

export const SCREEN = { width: 1280, height: 900 };
/** X11's codes for keys, by their labels on a US keyboard. xdotool takes them on any layout. */
export const KEYS = { w: 25, semicolon: 47, v: 55 };
/** A level that goes on until the player ends it. */
export const ENDLESS = CROSSROADS.replace("[rules]", "[rules]\nwrap = true");
const NO_SOUND_CARD = "pcm.!default { type missing }\npcm.!pipewire { type missing }";

/** Starts a program that ends with the test. */
export function start(test, command, args, options) {
  const child = spawn(command, args, options);
  const closed = once(child, "close");
  test.after(() => child.kill() && closed);
  return { child, closed };
}

export async function startDisplay(test, extra = []) {
  const screen = ["-screen", "0", `${SCREEN.width}x${SCREEN.height}x24`];
  const args = ["-displayfd", "1", ...screen, "-nolisten", "tcp", "-noreset", ...extra];
  const { child, closed } = start(test, "Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(child.stdout, "data");
  return { name: `:${String(number).trim()}`, stop: () => child.kill() && closed };
}

/** The environment of a new user with this ALSA configuration, and no display. */
function newUser(alsa = NO_SOUND_CARD) {
  const home = temporaryFolder();
  writeFileSync(join(home, ".asoundrc"), alsa);
  return {
    PATH: process.env.PATH,
    HOME: home,
    XDG_DATA_HOME: join(home, "data"),
    // This user has no session bus, and none must be started.
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(home, "bus")}`,
    LANG: "C.UTF-8",
  };
}

/** Starts a new user's desktop and returns its environment. The pixels are in `~/Xvfb_screen0`. */
export async function startDesktop(test, { alsa, layout, server = [] } = {}) {
  const env = newUser(alsa);
  const home = env.HOME;
  env.DISPLAY = (await startDisplay(test, ["-fbdir", home, ...server])).name;
  if (layout) execFileSync("setxkbmap", [layout], { env });
  start(test, "openbox", ["--startup", "touch managed"], { env, cwd: home, stdio: "ignore" });
  await until("the window manager runs", () => existsSync(join(home, "managed")));
  return env;
}

export async function openWindow(test, options = {}) {
  const { level = CROSSROADS, binary = BINARY, wayland, variables, ...desktop } = options;
  const env = await startDesktop(test, desktop);
  if (wayland) await startCompositor(test, env);
  writeFileSync(join(env.HOME, "level.toml"), level);
  return launch(test, env, [binary], ["level.toml"], variables);
}

/** An ALSA configuration that plays into a pipe, and the path of that pipe. */
export function soundPipe() {
  const pipe = join(temporaryFolder(), "speaker");
  execFileSync("mkfifo", [pipe]);
  return { pipe, alsa: `pcm.!default { type file slave.pcm null file "${pipe}" format raw }` };
}

/** Functions that send input to the X server of `env`, and take screenshots of its windows. */
export const remoteControl = (env) => ({
  xdotool: (...args) => String(execFileSync("xdotool", args.map(String), { env })).trim(),
  /** What a command prints, even if it fails. */
  attempt: (command, ...args) => String(spawnSync(command, args, { env }).stdout).trim(),
  picture: (id) => PNG.sync.read(execFileSync("import", ["-window", id, "png32:-"], { env })),
});

/** Weston shows the game in an X window of its own, and passes that window's input on. */
async function startCompositor(test, env) {
  Object.assign(env, { XDG_RUNTIME_DIR: env.HOME, WAYLAND_DISPLAY: "weston" });
  const options = ["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--socket=weston"];
  const screen = ["--use-pixman", "--width=960", "--height=720"];
  start(test, "weston", [...options, ...screen], { env, stdio: "ignore" });
  await until("the compositor runs", () => existsSync(join(env.HOME, "weston")));
}

/**
 * Starts the game on a desktop, and waits for its picture.
 * @param {string[]} command the program, after any other that runs it
 * @param {string[]} args
 * @param {Record<string, string>} [variables] added to the game's environment only
 */
export async function launch(test, env, command, args, variables = {}) {
  const home = env.HOME;
  const control = remoteControl(env);
  const { xdotool, attempt } = control;
  // Given both displays, the game would choose X11.
  const display = env.WAYLAND_DISPLAY ? "" : env.DISPLAY;
  const options = { env: { ...env, DISPLAY: display, ...variables }, cwd: home };
  const [program, ...words] = [...command, ...args, "--record", "run.toml"];
  const game = start(test, program, words, options);
  let errors = "";
  game.child.stderr.on("data", (text) => (errors += text));

  const windowClass = env.WAYLAND_DISPLAY ? "weston" : "grass-snake";
  const id = await until("the window opens", () =>
    attempt("xdotool", "search", "--onlyvisible", "--class", windowClass),
  );
  await until("the window has the focus", () => attempt("xdotool", "getwindowfocus") === id);
  const picture = () => control.picture(id);
  await until("the board is drawn", () => colours(picture()) > 10);

  const recording = join(home, "run.toml");
  const result = () => existsSync(recording) && verify(recording)[0];
  const contextSwitches = () =>
    readFileSync(`/proc/${game.child.pid}/status`, "utf8")
      .match(/ctxt_switches.*/g)
      .join();
  const closed = async () => {
    const [status, signal] = await game.closed;
    return { status: status ?? signal, errors };
  };
  return {
    id,
    env,
    home,
    pid: game.child.pid,
    /** Launches the game again as the same user, with no level. */
    reopen: () => launch(test, env, command, [], variables),
    clipboard: () => attempt("xclip", "-selection", "clipboard", "-out"),
    clipboardOffers: () => attempt("xclip", "-selection", "clipboard", "-out", "-target", "TARGETS"),
    async setClipboard(text) {
      const options = { env, stdio: ["pipe", "ignore", "ignore"] };
      start(test, "xclip", ["-selection", "clipboard", "-quiet"], options).child.stdin.end(text);
      await until("the clipboard is set", () => this.clipboard() === text);
    },
    xdotool,
    picture,
    result,
    crashWith: (score) =>
      until(`a crash with a score of ${score} is recorded`, () => {
        const run = result();
        return run.outcome === "crashed" && run.snakes[0].score === score;
      }),
    /** Waits until the system stops scheduling the game's main thread. */
    asleep: () =>
      until("the game sleeps", async () => {
        const before = contextSwitches();
        await sleep(600);
        return before === contextSwitches();
      }),
    /** Waits for the exit. The status is a signal's name if that ended the game. */
    closed,
    close(keys = ["alt+F4"]) {
      xdotool("key", ...keys);
      return closed();
    },
  };
}
