// The files that `cargo pack` made, unpacked and run as a player would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openGame, readSite } from "./support/browser.js";
import { openWindow } from "./support/desktop.js";
import { unpack } from "./support/release.js";

test("the desktop archive plays, in a window that its launcher knows", async (t) => {
  const unpacked = unpack("linux");
  const [only, ...others] = readdirSync(unpacked);
  assert.deepEqual(others, []);
  const folder = join(unpacked, only);
  const launcher = join(folder, "grass-snake.desktop");
  assert.equal(String(execFileSync("desktop-file-validate", [launcher])), "");
  const field = (key) => readFileSync(launcher, "utf8").match(new RegExp(`^${key}=(\\S+)`, "m"))[1];
  for (const name of ["LICENSE", "README.md", "docs", `${field("Icon")}.png`])
    assert.ok(readdirSync(folder).includes(name), name);

  const game = await openWindow(t, { binary: join(folder, field("Exec")) });
  assert.equal(game.xdotool("search", "--class", `^${field("StartupWMClass")}$`), game.id);
  game.xdotool("key", "Up");
  await game.crashWith(2);
});

test("the zip for itch.io plays from its root", async (t) => {
  const game = await openGame(t, { files: readSite(unpack("web")) });
  await game.press("ArrowUp");
  await game.crashWith(2);
  game.assertQuiet();
});
