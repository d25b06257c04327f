// The game in a real window, on an X server of the test's own.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { PNG } from "pngjs";

import { BINARY, CROSSROADS, colours, temporaryFolder, until, verify } from "./game.js";

const NO_SOUND_CARD = "pcm.!default { type missing }\npcm.!pipewire { type missing }";

/** Starts a program that ends with the test. */
function start(test, command, args, options) {
  const child = spawn(command, args, options);
  const closed = once(child, "close");
  test.after(() => child.kill() && closed);
  return { child, closed };
}

export async function startDisplay(test) {
  const args = ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset"];
  const { child, closed } = start(test, "Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(child.stdout, "data");
  return { name: `:${String(number).trim()}`, stop: () => child.kill() && closed };
}

export async function openWindow(test, { level = CROSSROADS, alsa = NO_SOUND_CARD, layout } = {}) {
  const display = await startDisplay(test);
  const home = temporaryFolder(test);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_DATA_HOME: join(home, "data"),
    DISPLAY: display.name,
    LANG: "C.UTF-8",
  };
  if (layout) execFileSync("setxkbmap", [layout], { env });
  start(test, "openbox", ["--startup", "touch managed"], { env, cwd: home, stdio: "ignore" });
  await until("the window manager runs", () => existsSync(join(home, "managed")));

  writeFileSync(join(home, ".asoundrc"), alsa);
  writeFileSync(join(home, "level.toml"), level);
  return launch(test, env, ["level.toml"]);
}

async function launch(test, env, args) {
  const home = env.HOME;
  const xdotool = (...args) => String(execFileSync("xdotool", args.map(String), { env })).trim();
  const attempt = (command, ...args) => String(spawnSync(command, args, { env }).stdout).trim();
  const game = start(test, BINARY, [...args, "--record", "run.toml"], { env, cwd: home });
  let errors = "";
  game.child.stderr.on("data", (text) => (errors += text));

  const id = await until("the window opens", () =>
    attempt("xdotool", "search", "--onlyvisible", "--class", "grass-snake"),
  );
  await until("the window has the focus", () => attempt("xdotool", "getwindowfocus") === id);
  const picture = () => PNG.sync.read(execFileSync("import", ["-window", id, "png32:-"], { env }));
  await until("the board is drawn", () => colours(picture()) > 10);

  const recording = join(home, "run.toml");
  const result = () => existsSync(recording) && verify(recording)[0];
  const activity = () =>
    readFileSync(`/proc/${game.child.pid}/status`, "utf8")
      .match(/ctxt_switches.*/g)
      .join();
  return {
    id,
    home,
    /** A plain launch by the same user. */
    reopen: () => launch(test, env, []),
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
    /** The main thread is not run at all. */
    asleep: () =>
      until("the game sleeps", async () => {
        const before = activity();
        await sleep(600);
        return before === activity();
      }),
    async close(keys = ["alt+F4"]) {
      xdotool("key", ...keys);
      const [status] = await game.closed;
      return { status, errors };
    },
  };
}
