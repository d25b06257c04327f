// What the tests of the window and of the page share.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateRawSync } from "node:zlib";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const BINARY = resolve(ROOT, process.env.GRASS_SNAKE ?? "target/debug/grass-snake");

/** Only a failing test waits this long. */
const TIMEOUT_MILLISECONDS = 60_000;

/** Waits until `condition` gives something truthy, and returns that. */
export async function until(what, condition, pause = 50) {
  const deadline = Date.now() + TIMEOUT_MILLISECONDS;
  while (Date.now() < deadline) {
    const result = await condition();
    if (result) return result;
    await sleep(pause);
  }
  throw new Error(`gave up waiting until ${what}`);
}

// Removed only on exit, when no program that a test started can still be writing there.
const SCRATCH = mkdtempSync(join(tmpdir(), "grass-snake-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 5 }));

export const temporaryFolder = () => mkdtempSync(join(SCRATCH, "test-"));

/** A level where going straight scores 1, up 2 and down 3, so the score shows the direction. */
export const CROSSROADS = `
map = """
.........
....*....
....*....
.........
..>>1..*.
.........
....*....
....*....
....*....
"""

[rules]
apples = 0
step_ms = 200
`;

/** A replay that laps the board and eats random apples, so its score tests the generator. */
export const LAPS = `
map = """
1.......
${"........\n".repeat(6)}"""

[rules]
step_ms = 10
apples = 2

[replay]
seed = 9007199254740993
moves = ["${"R 5D R 5U R 5D R 5U R 5D R 5U R 6D 7L 6U ".repeat(5)} U"]
`;

export const shareCode = (level) => deflateRawSync(level).toString("base64url");

/** The share code as the desktop game writes it. */
export const nativeCode = (level) =>
  String(execFileSync(BINARY, ["convert", "--code", "--", shareCode(level)])).trim();

export const verify = (fileOrCode, option = "--json") =>
  execFileSync(BINARY, ["verify", option, "--", fileOrCode], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** How many colours a decoded PNG has. A blank or a broken picture has only a few. */
export const colours = ({ data }) => new Set(new Uint32Array(Uint8Array.from(data).buffer)).size;
