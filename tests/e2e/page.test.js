// The page around the game: the canvas, loading, iframes, offline play and updates.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PNG } from "pngjs";

import { openGame, openTab, serve } from "./support/browser.js";
import { CROSSROADS, LAPS, colours, shareCode, until } from "./support/game.js";

const canvasSize = (page) =>
  page.locator("canvas").evaluate(({ width, height }) => [width, height]);
const waitForWorker = (page) =>
  until("the worker is in control", () =>
    page.evaluate(() => Boolean(navigator.serviceWorker.controller)),
  );

for (const ratio of [1, 1.25, 2.625]) {
  test(`the canvas has the device's pixels at a ratio of ${ratio}`, async (t) => {
    const flags = [`--force-device-scale-factor=${ratio}`, "--window-size=601,503"];
    const game = await openGame(t, { flags, device: { viewport: null } });
    const drawn = await game.page.evaluate(() => {
      window.advance(1, 0);
      return document.querySelector("canvas").toDataURL();
    });
    const canvas = PNG.sync.read(Buffer.from(drawn.split(",")[1], "base64"));
    const shown = await game.picture();
    // A screenshot is a whole number of CSS pixels, so its last rows and columns may differ.
    assert.ok(
      Math.abs(canvas.width - shown.width) <= ratio &&
        Math.abs(canvas.height - shown.height) <= ratio,
    );
    const row = ({ data, width }, y) =>
      data.subarray(y * width * 4, (y * width + canvas.width - 3) * 4);
    for (let y = 0; y < canvas.height - 3; y++)
      assert.ok(row(canvas, y).equals(row(shown, y)), `row ${y} is resampled`);
    assert.ok(colours(shown) > 10);
    game.assertQuiet();
  });
}

test("turning pauses the game, zooming does not, and a notch moves the picture", async (t) => {
  const game = await openGame(t, { device: { viewport: null } });
  const devtools = await game.page.context().newCDPSession(game.page);
  async function resize(width, height, deviceScaleFactor) {
    await devtools.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    const expected = String([width * deviceScaleFactor, height * deviceScaleFactor]);
    await until(
      `the canvas is ${expected}`,
      async () => (await game.advance(1, 0)) && String(await canvasSize(game.page)) === expected,
    );
  }
  await resize(300, 500, 2);
  await game.press("ArrowUp");
  await game.reach(/^Playing/);
  await resize(500, 300, 2);
  await game.reach(/^Paused/);
  await game.press("p");
  await resize(500, 300, 1.5);
  await game.reach(/^Playing/);
  const drawn = () =>
    game.page.evaluate(() => window.advance(1, 0) && document.querySelector("canvas").toDataURL());
  const before = await drawn();
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, left: 60 } });
  await until("the picture makes room", async () => (await drawn()) !== before);
  await game.crashWith(2);
});

test("in an iframe, keys do not scroll the page, a drag may end outside, and Tab leaves", async (t) => {
  const host = `<link rel="icon" href="icon-32.png"><body style="margin: 0; height: 300vh">
    <iframe src="./#${shareCode(CROSSROADS)}" width="400" height="300" style="border: 0"></iframe><button>After</button>`;
  const game = await openGame(t, {
    address: "host.html",
    prepare: (_, site) => site.files.set("host.html", host),
  });
  const { page } = game;
  await page.mouse.move(390, 165);
  await page.mouse.down();
  await page.mouse.move(470, 165);
  await page.mouse.up();
  // A button that seemed held would now steer down.
  await page.mouse.move(200, 295);
  await game.crashWith(1);

  const inner = page.frames().at(-1);
  await inner.evaluate(() =>
    addEventListener("keydown", (event) => (window.prevented = event.defaultPrevented)),
  );
  for (const key of ["ArrowDown", "PageDown", "Space"]) {
    await page.keyboard.press(key);
    assert.ok(await inner.evaluate(() => window.prevented), key);
  }
  assert.equal(await page.evaluate(() => scrollY), 0);

  for (const key of ["r", "ArrowUp", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "BUTTON");
  await game.reach(/^Paused/);
  game.assertQuiet();
});

test("the page shows its progress, and says when the download fails", async (t) => {
  const site = await serve(t);
  const { page } = await openTab(t, { device: { serviceWorkers: "block" } });
  const wasm = site.files.get("game.wasm");
  const half = wasm.subarray(0, wasm.length / 2);
  const requested = new Promise((resolve) => page.route("**/game.wasm", resolve));
  await page.goto(site.url);
  assert.ok(await page.getByRole("progressbar").isVisible());
  await (await requested).fulfill({ body: half });
  await page.getByText("could not be loaded").waitFor();
  assert.equal(await page.locator("progress").evaluate(({ max }) => max), wasm.length);
  assert.ok(await page.locator("progress").evaluate(({ value }) => value > 0));
});

test("every module is preloaded, so that none waits for another's imports", async (t) => {
  const { page, site } = await openGame(t);
  const addresses = (selector) =>
    page.locator(selector).evaluateAll((tags) => tags.map((tag) => tag.href ?? tag.src));
  const requested = await addresses("link[rel=modulepreload], script[defer]");
  for (const name of site.files.keys()) {
    if (name.endsWith(".js") && name !== "worker.js")
      assert.ok(requested.includes(site.url + name), name);
  }
});

test("without WebGL the page says so", async (t) => {
  const site = await serve(t);
  const { page, problems } = await openTab(t, { flags: ["--disable-webgl"] });
  await page.goto(site.url);
  await page.getByText("needs WebGL").waitFor();
  assert.deepEqual(problems, []);
});

/** Runs in the page. */
function hideExtension(hidden) {
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    return name === hidden ? null : getExtension.call(this, name);
  };
}

test("the game plays without depth textures, and says nothing about them", async (t) => {
  const prepare = (page) => page.addInitScript(hideExtension, "WEBGL_depth_texture");
  const game = await openGame(t, { prepare });
  assert.ok(colours(await game.picture()) > 10);
  await game.press("ArrowUp");
  await game.crashWith(2);
  game.assertQuiet();
});

test("when WebGL lacks what the game needs or fails, no alert appears", async (t) => {
  const site = await serve(t);
  const { page, problems } = await openTab(t);
  await page.addInitScript(hideExtension, "OES_vertex_array_object");
  await page.goto(site.url);
  await page.getByText("needs WebGL").waitFor();
  assert.deepEqual(problems, []);

  const game = await openGame(t);
  const alerts = [];
  game.page.on("dialog", (dialog) => alerts.push(dialog.message()));
  // This `assert` is gl.js's own.
  await game.page.evaluate(() => window.assert(false, "unimplemented"));
  assert.deepEqual(game.problems, ["unimplemented"]);
  assert.deepEqual(alerts, []);
});

test("reloading a mode's address in mid-game brings back the paused game", async (t) => {
  const game = await openGame(t, { address: "?mode=rush" });
  await game.press("ArrowUp");
  await game.advance(6);
  assert.match(await game.status(), /^Playing/);
  await game.page.reload();
  await game.reach(/^Paused/);
  await game.press("r");
  await game.reach(/^Ready.*Rush/);
  game.assertQuiet();
});

for (const [what, level, shows] of [
  ["level", CROSSROADS, /^Ready/],
  ["replay", LAPS, /Watch/],
]) {
  test(`after a link to a ${what}, a reload brings back the game that was played next`, async (t) => {
    const game = await openGame(t, { address: `#${shareCode(level)}`, shows });
    await game.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, `${CROSSROADS}points = 7`);
    await game.press("ArrowUp");
    await game.reach(/^Playing.*Score 7/, 1);
    await game.page.reload();
    await game.reach(/^Paused.*Score 7/);
    await game.press("p");
    await game.crashWith(14);
    game.assertQuiet();
  });
}

test("a lost context pauses the game, which comes back as it was", async (t) => {
  const game = await openGame(t);
  const { page } = game;
  const interrupt = (event, method) =>
    page.evaluate(
      async ([event, method]) => {
        const canvas = document.querySelector("canvas");
        window.loseContextExtension ??= canvas.getContext("webgl").getExtension("WEBGL_lose_context");
        const happened = new Promise((resolve) => canvas.addEventListener(event, resolve));
        window.loseContextExtension[method]();
        await happened;
      },
      [event, method],
    );
  const loseAndRestore = async () => {
    await interrupt("webglcontextlost", "loseContext");
    await game.advance(5);
    await interrupt("webglcontextrestored", "restoreContext");
    await game.reach(/^Paused/);
  };
  await page.keyboard.press("ArrowUp");
  await game.reach(/^Playing/);
  await loseAndRestore();
  await page.keyboard.press("p");
  await game.crashWith(2);

  for (const key of ["r", "ArrowUp", "p"]) await page.keyboard.press(key);
  await game.rest();
  const before = await game.picture();
  await loseAndRestore();
  assert.ok(colours(before) > 10);
  assert.ok(before.data.equals((await game.picture()).data));
  assert.deepEqual(
    game.problems.filter((text) => !text.includes("CONTEXT_LOST_WEBGL")),
    [],
  );
});

test("it installs, and plays offline after one visit", async (t) => {
  const game = await openGame(t, { address: "" });
  await waitForWorker(game.page);
  const devtools = await game.page.context().newCDPSession(game.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  game.site.stop();
  await game.page.goto(`${game.site.url}index.html?seed=5#${shareCode(CROSSROADS)}`);
  await game.reach(/^Ready/);
  await game.page.keyboard.press("ArrowDown");
  await game.crashWith(3);
});

/** Changes the served files as if a new build had been uploaded. */
function publish({ files }) {
  const edit = (name, from, to) => files.set(name, String(files.get(name)).replace(from, to));
  edit("index.html", "<title>", "<title>New ");
  edit("worker.js", /[0-9a-f]{16}/, "next");
}

test("a page that nobody has touched moves to a new build by itself", async (t) => {
  const { page, site } = await openGame(t);
  await waitForWorker(page);
  publish(site);
  const comeBack = () => document.dispatchEvent(new Event("visibilitychange")) && document.title;
  // The page may be reloading.
  await until("it has the new title", async () =>
    (await page.evaluate(comeBack).catch(() => "")).startsWith("New"),
  );
});

test("in mid-game a new build waits for the next visit", async (t) => {
  const game = await openGame(t);
  const { page, site } = game;
  await waitForWorker(page);
  await page.keyboard.press("ArrowUp");
  await game.reach(/^Playing/);

  publish(site);
  await page.evaluate(() =>
    navigator.serviceWorker.addEventListener("controllerchange", () => (window.replaced = true)),
  );
  await until("the new worker is in control", () =>
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")) && window.replaced),
  );
  await game.reach(/^Playing.*Score 1/, 1);
  assert.equal(await page.title(), "Grass Snake");

  await page.goto(site.url);
  await game.reach(/^Paused.*Score 1/);
  assert.equal(await page.title(), "New Grass Snake");
  await until("the old build is gone", () =>
    page.evaluate(async () => (await caches.keys()).length === 1),
  );
  game.assertQuiet();
});
