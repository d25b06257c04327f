// The page in a cross-origin frame, with the permissions that itch.io gives its frames.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame } from "./support/browser.js";
import { CROSSROADS, LAPS, shareCode, until, verify } from "./support/game.js";

const openReplay = (test) =>
  openGame(test, { framed: true, address: `#${shareCode(LAPS)}`, shows: /Watch/ });

/** Pastes into a field of the page around the frame, as a player would into a chat. */
async function pasteOutside({ page }) {
  await page.evaluate(() => document.body.append(document.createElement("input")));
  await page.getByRole("textbox").press("Control+v");
  return page.getByRole("textbox").inputValue();
}

test("in the frame, a game plays, comes back after a reload, and fills the screen", async (t) => {
  const game = await openGame(t, { framed: true });
  assert.notEqual(new URL(game.frame.url()).origin, new URL(game.page.url()).origin);
  await game.press("ArrowUp");
  await game.reach(/^Playing.*Score 1/, 1);
  await game.frame.evaluate(() => location.reload());
  await game.reach(/^Paused.*Score 1/);
  await game.press("p");
  await game.crashWith(2);
  await game.press("f");
  await until("the frame fills the screen", () =>
    game.page.evaluate(() => document.fullscreenElement?.tagName === "IFRAME"),
  );
  game.assertQuiet();
});

test("a frame that is denied storage says so, and plays", async (t) => {
  const game = await openGame(t, { framed: true, crossSite: true, shows: /^Ready.*until you quit/ });
  await game.press("ArrowUp");
  await game.crashWith(2);
  game.assertQuiet();
});

test("a link is copied in the frame, and a friend's browser opens it", async (t) => {
  const game = await openReplay(t);
  await game.choose("Share");
  await game.choose("Copy a link to the run");
  await game.reach(/Copied\./);
  const link = await pasteOutside(game);
  game.assertQuiet();

  const friend = await openGame(t, { address: "" });
  await friend.page.goto(link);
  await friend.reach(/Watch/);
  await friend.press("Enter");
  await friend.crashWith(verify(shareCode(LAPS))[0].snakes[0].score);
});

test("a file is downloaded from the frame, and picked in it", async (t) => {
  const game = await openReplay(t);
  await game.choose("Share");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.choose("Save")]);
  assert.deepEqual(verify(await download.path()), verify(shareCode(LAPS)));

  const other = await openGame(t, { framed: true });
  await other.press("Backspace");
  await other.choose("Replays");
  const [picker] = await Promise.all([
    other.page.waitForEvent("filechooser"),
    other.choose("Open a file"),
  ]);
  await picker.setFiles(await download.path());
  await other.reach(/Watch/);
  game.assertQuiet();
  other.assertQuiet();
});

test("the frame may not read the clipboard, so Paste shows a field", async (t) => {
  const game = await openGame(t, { framed: true });
  await game.press("Backspace");
  await game.choose("Replays");
  await game.choose("Paste a link");
  const field = game.frame.getByRole("textbox", { name: "Paste a link" });
  await field.fill(`${CROSSROADS}points = 7`);
  for (const key of ["Control+a", "Control+x", "Control+v", "Enter"]) await field.press(key);
  await game.reach(/^Ready/);
  await game.press("Space");
  await game.crashWith(7);
});
