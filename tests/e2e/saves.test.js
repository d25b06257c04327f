// Saves, runs and levels in a browser's storage, with one tab and with two.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openGame, serve } from "./support/browser.js";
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
  // A game that waits in this tab would be stored later, and the next launch would open on it.
  first.site.files.set("blank.html", '<link rel="icon" href="icon-32.png">');
  await witness.page.goto(`${first.site.url}blank.html`);
  const runs = () =>
    witness.page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.includes(".run."))
        .join(),
    );
  await first.press("ArrowUp");
  await first.reach(/^Playing.*Score 1/, 1);
  await first.page.close({ runBeforeUnload: true });
  await until("the other tab sees the run", async () => /^score = 1$/m.test(await runs()));
  await visit(witness, "", /^Paused.*Score 1/);
  await witness.press("p");
  await witness.crashWith(2);
  witness.assertQuiet();
});

test("a damaged or newer save is kept aside and stays in use, and the player is told", async (t) => {
  const game = await openGame(t, { address: "" });
  for (const [text, cause, aside] of [
    ["[best\ngarden = { normal = 57 }", /damaged/, `${KEY}.kept-1`],
    ["format = 2\nbest.garden.normal = 57", /newer version/, `${KEY}.kept-2`],
  ]) {
    await game.page.evaluate((args) => localStorage.setItem(...args), [KEY, text]);
    await visit(game, "", cause);
    assert.equal(await item(game, aside), text);
    await visit(game, GARDEN, /^Ready.*Best 57\./);
  }
  game.assertQuiet();
});

/** Runs in the page: leaves no room in the storage. */
function fillStorage() {
  for (let size = 2 ** 22, number = 0; size > 0; number++) {
    try {
      localStorage.setItem(number, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

test("with full storage the player is told, and the score is saved once there is room", async (t) => {
  const game = await openGame(t, { address: GARDEN });
  await game.page.evaluate(fillStorage);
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

/** Counts the page's reads of levels and its writes, in `window.uses`, and notes the runs read. */
function countStorageUses() {
  window.uses = { levelReads: 0, writes: 0 };
  window.readRuns = new Set();
  const { getItem, setItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    if (key.includes(".level.")) window.uses.levelReads += 1;
    if (key.includes(".run.")) window.readRuns.add(key);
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
  const prepare = async (page) => {
    await page.addInitScript(countStorageUses);
    // A refusal would bring the reminder to export, which is stored.
    await page.addInitScript(() => (navigator.storage.persist = async () => true));
  };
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

/** Adds copies of a finished run, with the ids 1 to `count`. */
const storeRuns = ({ page }, count) =>
  page.evaluate(
    ([text, count]) => {
      for (let id = 1; id <= count; id++) localStorage.setItem(`grass-snake.run.${id}`, text);
    },
    [readFileSync(join(ROOT, "tests/fixtures/run.toml"), "utf8"), count],
  );

test("a tab rereads only the run that another tab has stored", async (t) => {
  const first = await openGame(t, { address: GARDEN });
  await storeRuns(first, 10);
  const prepare = (page) => page.addInitScript(countStorageUses);
  const second = await first.openBeside({ address: GARDEN, prepare });
  const readRuns = () => second.page.evaluate(() => [...window.readRuns]);
  assert.equal((await readRuns()).length, 10);
  await second.page.evaluate(() => window.readRuns.clear());
  await setBest(first);
  await until("the run is read", async () => {
    await second.advance(1, 0);
    return (await readRuns()).length > 0;
  });
  assert.equal((await readRuns()).length, 1);
});

test("no run is given up for a save that does not fit even then", async (t) => {
  const game = await openGame(t, { address: GARDEN });
  await storeRuns(game, 10);
  await game.page.evaluate((key) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (name, text) {
      setItem.call(this, name, name === key ? text.padEnd(100_000) : text);
    };
  }, KEY);
  await game.page.evaluate(fillStorage);
  const contents = () => game.page.evaluate(() => Object.keys(localStorage).sort());
  const before = await contents();
  await game.press("m");
  await game.reach(/Cannot save/);
  assert.deepEqual(await contents(), before);
});

/**
 * Runs in the page: starts games and gives each up after a step, which writes the save every time.
 * @param {number} games
 */
async function playQuickly(games) {
  const status = document.querySelector("#status");
  const press = (code, key) => {
    const event = new KeyboardEvent("keydown", { code, key, bubbles: true });
    document.querySelector("canvas").dispatchEvent(event);
    window.advance(1, 0);
  };
  for (let game = 1; game <= games; game++) {
    press("ArrowUp", "ArrowUp");
    window.advance(4, 100);
    press("KeyR", "r");
    if (!status.textContent.startsWith("Ready")) throw new Error(status.textContent);
    // Between these pauses the tab hears nothing of the other's writes.
    if (game % 3 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  window.advance(1, 0);
}

test("two tabs that write many times at once lose nothing and count nothing twice", async (t) => {
  const device = { viewport: { width: 200, height: 200 } };
  const first = await openGame(t, { address: GARDEN, device });
  const second = await first.openBeside({ address: ORCHARD });
  const witness = await first.openBeside({});
  await first.press("m");
  await Promise.all(
    [first, second].map(async ({ page }) => {
      await page.evaluate(playQuickly, 40);
      await page.close();
    }),
  );
  // The next write includes whatever the closed tabs had no time to repair.
  await visit(witness, GARDEN, /^Ready/);
  await witness.page.evaluate(playQuickly, 1);
  const save = await item(witness, KEY);
  assert.match(save, /^games = 81$/m);
  assert.match(save, /^muted = true$/m);
});

/**
 * Runs in the page: counts requests to persist in `window.requests`, and notes what the game is
 * told in `window.isTemporary`.
 * @param {boolean | null} answer the browser's answer, or null if it has no such function
 */
function watchPersistence(answer) {
  window.requests = 0;
  const persist = async () => {
    window.requests += 1;
    return answer;
  };
  Object.defineProperty(navigator, "storage", { value: answer === null ? undefined : { persist } });
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const isTemporary = imports.page.storage_is_temporary;
    imports.page.storage_is_temporary = () => (window.isTemporary = isTemporary());
    return instantiateStreaming(source, imports);
  };
}

for (const [situation, answer, isFramed, expected] of [
  ["granted", true, false, { requests: 1, isTemporary: false }],
  ["refused", false, false, { requests: 1, isTemporary: true }],
  ["missing", null, false, { requests: 0, isTemporary: true }],
  ["useless in a cross-origin frame", true, true, { requests: 0, isTemporary: true }],
]) {
  test(`lasting storage is wanted from the fifth game, and is ${situation}`, async (t) => {
    const frame = `<iframe src="${(await serve(t)).url}${GARDEN}"></iframe>`;
    const game = await openGame(t, {
      address: isFramed ? "host.html" : GARDEN,
      prepare(page, site) {
        site.files.set("host.html", frame);
        return page.addInitScript(watchPersistence, answer);
      },
    });
    const inner = game.page.frames().at(-1);
    const state = () =>
      inner.evaluate(() => ({ requests: window.requests, isTemporary: window.isTemporary }));
    await inner.evaluate(playQuickly, 4);
    assert.deepEqual(await state(), { requests: 0, isTemporary: undefined });
    await inner.evaluate(playQuickly, 2);
    await game.advance(2, 0);
    assert.deepEqual(await state(), expected);
  });
}
