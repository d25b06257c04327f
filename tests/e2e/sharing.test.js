// Links, the clipboard, dropped files and downloads on the page.

import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openGame, readSite } from "./support/browser.js";
import { CROSSROADS, LAPS, nativeCode, shareCode, temporaryFolder, verify } from "./support/game.js";

const device = { permissions: ["clipboard-read", "clipboard-write"] };
/** Where the Share menu shows "Copy a link to the run". */
const COPY_ITEM = [240, 176];
const storage = (page) => page.evaluate(() => ({ ...localStorage }));
const levelWithPoints = (points) => `${CROSSROADS}points = ${points}`;

/** Copies a link to the replay whose dialog is open. */
async function copyLink(game) {
  await game.choose("Share");
  await game.choose("Copy a link to the run");
  await game.reach(/Copied\./);
  return game.page.evaluate(() => navigator.clipboard.readText());
}

/** Drops a file on the page, as a file manager would. */
async function drop({ page }, path) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
}

test("a run that is played here and copied as a link verifies natively", async (t) => {
  const crowded = `size = "9x9"\n[rules]\napples = 60\nstep_ms = 200`;
  const game = await openGame(t, { address: `?seed=7#${shareCode(crowded)}`, device });
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown"]) {
    await game.press(key);
    await game.advance(12);
  }
  await game.reach(/^Game over.*Play again/, 10);
  const score = Number((await game.status()).match(/Score (\d+)/)[1]);
  await game.advance(20);
  await game.choose("Replay");
  const link = await copyLink(game);
  assert.ok(link.startsWith(`${game.site.url}#`));

  const [{ outcome, snakes }] = verify(link);
  assert.ok(score > 2);
  assert.deepEqual([outcome, snakes[0].score], ["crashed", score]);
  game.assertQuiet();
});

test("a native code plays to the same score, and comes back with the same cells", async (t) => {
  const code = nativeCode(LAPS);
  const [{ snakes }] = verify(code);
  assert.ok(snakes[0].score > 15);
  const game = await openGame(t, { address: `#${code}`, shows: /^Playing.*Watch/, device });
  await game.press("Enter");
  await game.crashWith(snakes[0].score);
  await game.press("Escape");
  assert.deepEqual(verify(await copyLink(game), "--trace"), verify(code, "--trace"));
  game.assertQuiet();
});

test("a level's name stays text, on the page and in the name of a download", async (t) => {
  const name = "../<img src=x onerror=alert(1)>";
  const code = shareCode(`name = "${name}"\n${LAPS}`);
  const game = await openGame(t, { address: `#${code}`, shows: /Watch/ });
  assert.ok((await game.status()).includes(name));
  assert.equal(await game.page.locator("img").count(), 0);

  await game.choose("Share");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.choose("Save")]);
  assert.match(download.suggestedFilename(), /^snake-[a-z0-9-]+\.toml$/);
  assert.deepEqual(verify(await download.path()), verify(code));
  game.assertQuiet();
});

test("a link is pasted with the keys or from the menu", async (t) => {
  const game = await openGame(t, { device });
  const copy = (level) =>
    game.page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      `Try ${game.site.url}#${shareCode(level)}.`,
    );
  await copy(levelWithPoints(7));
  await game.press("Control+v", "Space");
  await game.crashWith(7);

  await copy(LAPS);
  await game.advance(20);
  await game.press("r", "Backspace");
  await game.choose("Replays");
  await game.choose("Paste a link");
  await game.reach(/Replay\. Watch/);
  game.assertQuiet();
});

test("links lead to the public address, if the build has one", async (t) => {
  const files = readSite();
  const html = String(files.get("index.html"));
  const meta = /(?<=name="public-address" content=")[^"]*/;
  files.set("index.html", html.replace(meta, "https://snake.example/play/"));
  const game = await openGame(t, { address: `#${shareCode(LAPS)}`, shows: /Watch/, device, files });
  const [address, code] = (await copyLink(game)).split("#");
  assert.equal(address, "https://snake.example/play/");
  assert.deepEqual(verify(code), verify(shareCode(LAPS)));
});

test("copying happens inside the handler of a key, a click or a tap, as Safari needs", async (t) => {
  const address = `#${shareCode(LAPS)}`;
  const game = await openGame(t, { address, shows: /Watch/, device: { hasTouch: true } });
  const { page } = game;
  await page.evaluate(() => {
    window.handlers = [];
    document.execCommand = () => window.handlers.push(window.event?.type);
  });
  await game.choose("Share");
  await game.advance(20);
  await game.press("Enter");
  await page.mouse.click(...COPY_ITEM);
  await page.touchscreen.tap(...COPY_ITEM);
  assert.deepEqual(await page.evaluate(() => window.handlers), ["keydown", "pointerup", "pointerup"]);
});

test("where copying is refused, the link is shown, and a button copies it", async (t) => {
  const game = await openGame(t, { address: `#${shareCode(LAPS)}`, shows: /Watch/, device });
  const { page } = game;
  await page.evaluate(() => (document.execCommand = () => false));
  await game.choose("Share");
  await game.choose("Copy a link to the run");
  const link = await page.getByLabel("did not let the game copy").last().inputValue();
  assert.deepEqual(verify(link), verify(shareCode(LAPS)));
  const before = await game.status();
  assert.doesNotMatch(before, /Copied/);
  await game.press("ArrowDown", "Escape");
  assert.equal(await game.status(), before, "keys in the dialog do not reach the game");

  await game.press("Enter");
  await page.evaluate(() => delete document.execCommand);
  await page.getByRole("button", { name: "Copy" }).click();
  await game.reach(/Copied\./);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
  game.assertQuiet();
});

test("a gamepad closes the dialog, and is told when only a gesture will do", async (t) => {
  const game = await openGame(t);
  await game.page.evaluate(() => {
    delete Navigator.prototype.clipboard;
    Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
  });
  async function pressConfirm() {
    for (const pressed of [true, false]) {
      await game.page.evaluate((pressed) => {
        navigator.getGamepads = () => [{ buttons: [{ pressed }], axes: [] }];
        dispatchEvent(new Event("focus"));
      }, pressed);
      await game.advance(1, 0);
    }
  }
  await game.press("Backspace");
  await game.choose("Replays");
  await game.moveTo("Paste a link");
  await pressConfirm();
  assert.ok(await game.page.getByRole("dialog").isVisible());
  await pressConfirm();
  assert.ok(await game.page.getByRole("dialog").isHidden());

  await game.moveTo("Open a file");
  await pressConfirm();
  await game.reach(/only with a key, a click or a tap/);
});

test("a picked file opens, also in UTF-16 and for a second time", async (t) => {
  const game = await openGame(t);
  const path = join(temporaryFolder(), "notepad.txt");
  writeFileSync(path, `\ufeff${levelWithPoints(7)}`, "utf16le");
  for (let time = 0; time < 2; time++) {
    await game.press("Backspace");
    await game.choose("Replays");
    const [picker] = await Promise.all([
      game.page.waitForEvent("filechooser"),
      game.choose("Open a file"),
    ]);
    await picker.setFiles(path);
    await game.reach(/^Ready.*Custom level\.$/);
    await game.press("Space");
    await game.crashWith(7);
    await game.advance(20);
    await game.press("r");
  }
  game.assertQuiet();
});

test("a dropped file wakes the game and opens, and a bad one is refused with its cause", async (t) => {
  const game = await openGame(t);
  const folder = temporaryFolder();
  const file = (name, contents) => {
    const path = join(folder, name);
    writeFileSync(path, contents);
    return path;
  };
  const huge = file("huge", "");
  truncateSync(huge, 2 ** 26 + 1);
  await game.press("ArrowUp", "p");
  const before = await storage(game.page);
  for (const [path, cause] of [
    [huge, /64 MiB/],
    [folder, /folder/],
    [file("letter", "Dear snake"), /No level found/],
  ]) {
    await game.rest();
    await drop(game, path);
    await game.reach(cause);
  }
  assert.deepEqual(await storage(game.page), before);

  await drop(game, file("level.toml", levelWithPoints(7)));
  await game.reach(/^Ready.*Custom level\.$/);
  await game.press("Space");
  await game.crashWith(7);
  game.assertQuiet();
});

test("a new code in the address opens in place, and a bad one changes nothing", async (t) => {
  const game = await openGame(t);
  game.page.on("load", () => game.problems.push("the page was reloaded"));
  const open = (code) => game.page.evaluate((code) => (location.hash = code), code);
  await game.press("ArrowUp");
  await game.reach(/Score 1/, 1);
  await game.press("p");
  const before = await storage(game.page);
  const cut = shareCode(LAPS).slice(0, 40);
  await open(cut);
  await game.reach(/^Paused.*Score 1.*cut off/);
  assert.deepEqual(await storage(game.page), before);

  await open(shareCode(levelWithPoints(7)));
  await game.reach(/^Ready/);
  await game.press("Space");
  await game.crashWith(7);
  await game.openBeside({ address: `#${cut}`, shows: /cut off/ });
  game.assertQuiet();
});
