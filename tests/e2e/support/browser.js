// The page in Chromium, served from a sub-folder, on a clock that the test drives.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

import { CROSSROADS, ROOT, shareCode, until } from "./game.js";

const DIST = resolve(ROOT, process.env.GRASS_SNAKE_DIST ?? "dist");
const FOLDER = "/games/snake/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--autoplay-policy=document-user-activation-required",
];
/** Console warnings from the software renderer, and about itch.io's list of permissions. */
const UNRELATED_WARNING = /GPU stall due to ReadPixels|^Unrecognized feature/;

/** The contents of the page's files, by name. */
export const readSite = (folder = DIST) =>
  new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));

/** Serves the page from `files`, which a test may change. */
export async function serve(test, files = readSite(), headers = {}) {
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0];
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || "index.html" : "";
    response.writeHead(files.has(name) ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      ...headers,
    });
    response.end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  test.after(stop);
  return { files, stop, url: `http://127.0.0.1:${server.address().port}${FOLDER}` };
}

/** What itch.io allows its frames. The clipboard is not among it. */
const ITCH_PERMISSIONS = `autoplay; fullscreen *; geolocation; microphone; camera; midi;
  monetization; xr-spatial-tracking; gamepad; gyroscope; accelerometer; xr; cross-origin-isolated;
  web-share`;
/** The least that a sandbox must allow. It is stricter than itch.io, whose frames have none. */
const SANDBOX = "allow-scripts allow-same-origin allow-downloads";

/**
 * Serves a page of another origin that shows `address` as itch.io does, and returns its URL. With
 * `crossSite` it is also another site, whose frames get no storage in a test's private window.
 */
export async function serveFrame(test, address, { crossSite }) {
  const html = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
    <iframe src="${address}" allow="${ITCH_PERMISSIONS}" sandbox="${SANDBOX}" scrolling="no"
      width="480" height="400" style="border: 0; display: block"></iframe>`;
  const { url } = await serve(test, new Map([["index.html", html]]));
  return crossSite ? url.replace("127.0.0.1", "localhost") : url;
}

/** Runs in the page: frames come only from `advance`, which returns how many were drawn. */
function installFakeClock() {
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  performance.now = () => now;
  window.advance = (frames, milliseconds) => {
    let drawn = 0;
    for (let frame = 0; frame < frames; frame++) {
      now += milliseconds;
      drawn += waiting.splice(0).map((callback) => callback(now)).length;
    }
    return drawn;
  };
}

/** Opens a tab in a new browser. `problems` collects its console messages, errors and dialogs. */
export async function openTab(test, { flags = [], device = {} } = {}) {
  const executablePath = process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim();
  const browser = await chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
  test.after(() => browser.close());
  return addTab(await browser.newContext({ viewport: { width: 480, height: 400 }, ...device }));
}

async function addTab(context) {
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  const problems = [];
  page.on("console", (message) => {
    if (!UNRELATED_WARNING.test(message.text())) problems.push(message.text());
  });
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("dialog", (dialog) => {
    problems.push(dialog.message());
    return dialog.dismiss();
  });
  return { page, problems };
}

/** Functions that read and advance the game in `frame`, which is a page or an iframe. */
function gameIn(frame) {
  const status = () => frame.getByRole("status").textContent();
  const advance = (frames, milliseconds = 50) =>
    frame.evaluate((args) => window.advance(...args), [frames, milliseconds]);
  /** Waits until the status matches, advancing `frames` between checks. With 0, no time passes. */
  const reach = (pattern, frames = 0) =>
    until(`the status matches ${pattern}`, async () => {
      // The page may be reloading.
      await advance(frames || 1, frames ? 50 : 0).catch(() => {});
      return pattern.test(await status());
    }).catch(async () => assert.match(await status(), pattern));
  return { status, advance, reach };
}

/** Moves the focus down and across a menu to the item with this label. */
export async function moveTo(label, status, press) {
  for (let step = 1; !(await status()).includes(label); step++) {
    assert.ok(step < 30, `no ${label} in the menu`);
    await press(step % 10 === 0 ? "ArrowRight" : "ArrowDown");
  }
}

export const openGame = async (test, options = {}) =>
  startGame(test, await serve(test, options.files), await openTab(test, options), options);

async function startGame(test, site, { page, problems }, options) {
  const { address = `#${shareCode(CROSSROADS)}`, framed, prepare, shows = /^Ready/ } = options;
  await page.addInitScript(installFakeClock);
  await prepare?.(page, site);
  const url = site.url + address;
  await page.goto(framed ? await serveFrame(test, url, options) : url);
  const frame = page.frames().at(-1);
  if (framed) await frame.locator("canvas").focus();
  const game = gameIn(frame);
  await game.reach(shows);
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
    await game.advance(1, 0);
  }
  return {
    ...game,
    page,
    frame,
    site,
    problems,
    press,
    /** Waits until the game requests no more frames. */
    rest: () => until("the game is idle", async () => (await game.advance(10, 100)) === 0),
    /** Another tab of the same browser. */
    openBeside: async (options) => startGame(test, site, await addTab(page.context()), options),
    moveTo: (label) => moveTo(label, game.status, press),
    /** Moves to the menu item with this label, and presses it. */
    async choose(label) {
      await moveTo(label, game.status, press);
      await press("Enter");
    },
    /** Plays on until the game is over, and checks its score. */
    async crashWith(score) {
      await game.reach(/^Game over/, 10);
      assert.match(await game.status(), new RegExp(`Score ${score}\\b`));
    },
    picture: async () => PNG.sync.read(await page.screenshot()),
    assertQuiet: () => assert.deepEqual(problems, []),
  };
}
