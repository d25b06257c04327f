// Compares the desktop game with GNOME Nibbles and macroquad's snake example, on one X server.

import { closeSync, fstatSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { SCREEN, remoteControl, start, startDesktop } from "../support/desktop.js";
import { BINARY, colours, temporaryFolder, until } from "../support/game.js";
import { randomLevels } from "./levels.js";
import { cpuPercent, memoryBytes, soundCard } from "./system.js";
import { cargo, interleave, median, ms, records, withCleanup, size } from "./tools.js";

const NIBBLES = "/usr/games/gnome-nibbles";
/** Keeps GTK from looking for services that a bare X server lacks, which would slow Nibbles. */
const NO_SERVICES = {
  DBUS_SESSION_BUS_ADDRESS: "disabled:",
  GSETTINGS_BACKEND: "memory",
  NO_AT_BRIDGE: "1",
};
const MAX_EXTRA_BYTES = 15e6;

const isNotBlack = (pixels) => pixels.some(Boolean);
/** An empty window is not yet a picture. */
const isPicture = (pixels) => colours({ data: pixels }) > 2;

/** Returns a function that reads some rows across the middle of the screen. */
function watchScreen(test, home) {
  const file = openSync(join(home, "Xvfb_screen0"));
  test.after(() => closeSync(file));
  const rowBytes = SCREEN.width * 4;
  const firstPixel = fstatSync(file).size - SCREEN.height * rowBytes;
  const row = (y) => {
    const pixels = Buffer.alloc(rowBytes / 4);
    readSync(file, pixels, 0, pixels.length, firstPixel + (y + 3 / 8) * rowBytes);
    return pixels;
  };
  return () => Buffer.concat([320, 380, 440, 500, 560].map(row));
}

/** Returns a function that opens a program for a new player, hands it to `use` and ends it. */
async function openDesktop(test, isOpen) {
  const env = { ...(await startDesktop(test, { alsa: soundCard(test) })), ...NO_SERVICES };
  const shown = watchScreen(test, env.HOME);
  const { xdotool } = remoteControl(env);
  // The pointer would count as a picture.
  xdotool("mousemove", 0, 0);
  return ([command, ...args], use) =>
    withCleanup(async (visit) => {
      await until("the screen is empty", () => !isNotBlack(shown()));
      const options = { env: { ...env, XDG_DATA_HOME: temporaryFolder() }, stdio: "ignore" };
      const began = performance.now();
      const { pid } = start(visit, command, args, options).child;
      await until(`${command} shows a picture`, () => isOpen(shown()), 2);
      return use({ pid, xdotool, launchTime: performance.now() - began });
    });
}

export async function launch(test) {
  const open = await openDesktop(test, isPicture);
  const level = join(temporaryFolder(), "huge.toml");
  writeFileSync(level, randomLevels().huge);
  const programs = [[BINARY], [NIBBLES], [BINARY, level]];
  const times = await interleave(10, programs, (program) => open(program, (it) => it.launchTime));
  // The first round fills the caches of shaders and fonts.
  const [game, peer, huge] = times.map((rounds) => median(rounds.slice(1)));
  return [
    {
      what: "launch to first picture",
      target: "at most half the peer's",
      figure: `${ms(game)}, or ${(game / peer).toFixed(2)} of it`,
      peer: `GNOME Nibbles: ${ms(peer)}`,
      met: game <= peer / 2,
    },
    { what: "launch with a 1,000×1,000 level", figure: ms(huge) },
  ];
}

/** Builds the snake example of the locked macroquad, with the game's release profile. */
function buildExample() {
  const options = ["--release", "--package", "macroquad", "--example", "snake"];
  const messages = records(cargo("build", "--message-format=json-render-diagnostics", ...options));
  return messages.findLast((message) => message.executable).executable;
}

/** Plays for a while, so that the sounds are made, and then presses pause. */
async function playAndPause({ pid, xdotool }) {
  await sleep(500);
  xdotool("key", "b");
  await sleep(500);
  const playing = await cpuPercent(pid, 2000);
  xdotool("key", "p");
  await sleep(1500);
  return { playing, paused: await cpuPercent(pid, 2000), memory: memoryBytes(pid, "Rss") };
}

export async function whilePaused(test) {
  const programs = [[BINARY], [buildExample()]];
  const open = await openDesktop(test, isNotBlack);
  const results = await interleave(3, programs, (program) => open(program, playAndPause));
  const medians = (key) => results.map((rounds) => median(rounds.map((round) => round[key])));
  const percents = (key) => medians(key).map((percent) => `${percent.toFixed(1)}% of a core`);
  const [paused, memory] = ["paused", "memory"].map(medians);
  return [
    {
      what: "CPU when paused",
      target: "at most a tenth of the peer's",
      figure: percents("paused")[0],
      peer: `macroquad's snake: ${percents("paused")[1]}`,
      met: paused[0] <= paused[1] / 10,
    },
    {
      what: "memory",
      target: `within ${size(MAX_EXTRA_BYTES)} of the peer's`,
      figure: size(memory[0]),
      peer: `macroquad's snake: ${size(memory[1])}`,
      met: memory[0] <= memory[1] + MAX_EXTRA_BYTES,
    },
    {
      what: "CPU when playing, with software OpenGL and no vsync",
      figure: percents("playing").join("; macroquad's snake: "),
    },
  ];
}
