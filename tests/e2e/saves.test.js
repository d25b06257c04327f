// Saves, runs and levels in a browser's storage, with one tab and with two.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openGame } from "./support/browser.js";
import { ROOT, until } from "./support/game.js";

const KEY = "grass-snake.save";
/** Running straight up scores in these. */
const GARDEN = "?mode=garden&seed=70";
const ORCHARD = "?mode=orchard&seed=15";

const item = ({ page }, key) => page.evaluate((key) => localStorage.getItem(key), key);

/** Plays a game, and returns a pattern for its score as the best. */
async function setBest(game) {
  await game.press("ArrowUp");
  await game.reach(/^Game over/, 20);
  const [, score] = (await game.status()).match(/Score ([1-9]\d*)/);
  return new RegExp(`^Ready.*Best ${score}\\.`);
}

async function visit(game, address, shows) {
  await game.page.goto(game.site.url + address);
  await game.reach(shows);
}

test("two tabs keep each other's best scores, which are there after a reload", async (t) => {
  const first = await openGame(t, { address: GARDEN });
  const second = await first.openBeside({ address: ORCHARD });
  const bests = [await setBest(first), await setBest(second)];
  await visit(second, GARDEN, bests[0]);
  await visit(first, ORCHARD, bests[1]);
  first.assertQuiet();
});

test("a game comes back paused after its tab is closed with no frame to spare", async (t) => {
  const first = await openGame(t);
  const witness = await first.openBeside({});
  await first.press("ArrowUp");
  await first.reach(/^Playing.*Score 1/, 1);
  await first.page.close({ runBeforeUnload: true });
  await until("the other tab sees the run", () =>
    witness.page.evaluate(() => Object.keys(localStorage).some((key) => key.includes(".run."))),
  );
  await visit(witness, "", /^Paused.*Score 1/);
  await witness.press("p");
  await witness.crashWith(2);
  witness.assertQuiet();
});

test("a damaged or newer save is kept aside, and the player is told", async (t) => {
  const game = await openGame(t, { address: "" });
  for (const [text, cause, aside] of [
    ["?", /damaged/, `${KEY}.kept-1`],
    ["format = 2", /newer version/, `${KEY}.kept-2`],
  ]) {
    await game.page.evaluate((args) => localStorage.setItem(...args), [KEY, text]);
    await visit(game, "", cause);
    assert.equal(await item(game, aside), text);
  }
  game.assertQuiet();
});

test("with full storage the player is told, and the score is saved once there is room", async (t) => {
  const game = await openGame(t, { address: GARDEN });
  await game.page.evaluate(() => {
    for (let size = 2 ** 22, number = 0; size > 0; number++) {
      try {
        localStorage.setItem(number, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const best = await setBest(game);
  await game.reach(/Cannot save/);
  await game.page.evaluate(() => localStorage.clear());
  await game.press("m");
  await visit(game, GARDEN, best);
  game.assertQuiet();
});

test("with blocked storage the player is told, and the game plays", async (t) => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const prepare = (page) => page.addInitScript(block);
  const game = await openGame(t, { prepare, shows: /^Ready.*until you quit/ });
  await game.press("ArrowUp");
  await game.crashWith(2);
  game.assertQuiet();
});

/** Counts the page's reads of levels and its writes, in `window.uses`. */
function countStorageUses() {
  window.uses = { levelReads: 0, writes: 0 };
  const { getItem, setItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    if (key.includes(".level.")) window.uses.levelReads += 1;
    return getItem.call(this, key);
  };
  Storage.prototype.setItem = function (key, text) {
    window.uses.writes += 1;
    setItem.call(this, key, text);
  };
}

/** Adds the level "Half a pond" to the storage, as another tab would. */
const storeLevel = ({ page }) =>
  page.evaluate(
    (text) => localStorage.setItem("grass-snake.level.1", text),
    readFileSync(join(ROOT, "tests/fixtures/design.toml"), "utf8"),
  );

/** Whether the open menu has an item that matches. The focus ends on it if so. */
async function menuHas(game, pattern) {
  for (let step = 0; step < 8; step++) {
    await game.press("ArrowDown");
    if (pattern.test(await game.status())) return true;
  }
  return false;
}

test("a run that ends in one tab shows in a resting one, which writes nothing back", async (t) => {
  const first = await openGame(t, { address: GARDEN });
  await storeLevel(first);
  const prepare = (page) => page.addInitScript(countStorageUses);
  const second = await first.openBeside({ address: GARDEN, prepare });
  await second.press("Escape");
  await second.choose("Replays");
  assert.ok(!(await menuHas(second, /Garden/)));
  await second.rest();
  const before = await second.page.evaluate(() => window.uses);

  const best = await setBest(first);
  await until("the resting tab wakes", () => second.advance(1, 0));
  await until("the run is listed", () => menuHas(second, /Garden/));
  await second.press("Escape", "Escape");
  await second.reach(best);
  assert.deepEqual(await second.page.evaluate(() => window.uses), before);
  second.assertQuiet();
});

test("a level that is deleted in one tab is gone from the other", async (t) => {
  const first = await openGame(t, { address: GARDEN });
  const second = await first.openBeside({ address: GARDEN });
  await storeLevel(second);
  await second.page.evaluate(() =>
    // A tab hears nothing of its own writes, so this one stands for a page that was cached.
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
  );
  for (const game of [first, second]) {
    await game.press("Escape");
    await game.choose("Level editor");
    await until("the level is listed", () => menuHas(game, /Half a pond/));
  }
  await first.press("Enter");
  await first.choose("Delete");
  await first.choose("Delete it for good");
  await until("the level is gone", async () => !(await menuHas(second, /Half a pond/)));
  assert.equal(await item(second, "grass-snake.level.1"), null);
  second.assertQuiet();
});
