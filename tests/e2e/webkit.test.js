// The page in WebKit, the engine of Safari.

import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { CROSSROADS, LAPS, colours, shareCode, until, verify } from "./support/game.js";
import { openWebKit } from "./support/webkit.js";

test("in WebKit the page opens with no alert, keys work, and a paused game comes back", async (t) => {
  // The snake goes round and round, and meets five apples.
  const level = CROSSROADS.replace("[rules]", "[rules]\nwrap = true");
  const game = await openWebKit(t, { address: `#${shareCode(level)}` });
  assert.ok(colours(game.picture(game.id)) > 30);
  await game.press("Up");
  await game.playUntil(/^Playing.*Score 5/);
  await game.press("f");
  await until("the page fills the screen", () =>
    game.evaluate(() => document.fullscreenElement !== null),
  );
  await game.assertQuiet();
  await game.command("/refresh");
  await game.reach(/^Paused.*Score 5/);
  await game.assertQuiet();
});

for (const framed of [false, true]) {
  const place = framed ? "in a frame in WebKit" : "in WebKit";

  test(`${place} a run is copied as a link, downloaded and pasted`, async (t) => {
    const code = shareCode(LAPS);
    const game = await openWebKit(t, { address: `#${code}`, shows: /Watch/, framed });
    await game.choose("Share");
    await game.choose("Copy a link to the run");
    const link = await until("the link is copied", () =>
      game.attempt("xclip", "-selection", "clipboard", "-out"),
    );
    assert.ok(link.startsWith(`${game.site.url}#`));
    assert.deepEqual(verify(link), verify(code));

    await game.choose("Save");
    const download = join(game.env.HOME, "snake-custom-level.toml");
    await until("the file is downloaded", () => existsSync(download));
    assert.deepEqual(verify(download), verify(code));

    game.xdotool("key", "ctrl+v");
    await game.reach(/Watch/);
    await game.assertQuiet();
  });

  test(`${place} a key opens the file picker, and the picked file opens`, async (t) => {
    const game = await openWebKit(t, { address: "", framed });
    await game.evaluate(() =>
      document.querySelector("#file-picker").addEventListener("cancel", () => (window.picked = true)),
    );
    await game.press("BackSpace");
    await game.choose("Replays");
    await game.choose("Open a file");
    // Under WebDriver, a picker that opens is cancelled at once.
    await until("the picker has opened", () => game.evaluate(() => window.picked));

    const path = join(game.env.HOME, "laps.toml");
    writeFileSync(path, LAPS);
    const picker = await game.command("/element", { using: "css selector", value: "#file-picker" });
    await game.command(`/element/${Object.values(picker)[0]}/value`, { text: path });
    await game.reach(/Watch/);
    await game.assertQuiet();
  });
}
