// Measures the page's load time and frame time in Chromium.

import { openGame, openTab, serve } from "../support/browser.js";
import { shareCode } from "../support/game.js";
import { randomLevels } from "./levels.js";
import { gzippedSite } from "./sizes.js";
import { interleave, median, ms, withCleanup, spread } from "./tools.js";

const LAPTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 412, height: 823 }, isMobile: true, hasTouch: true };
/** Lighthouse's slow 4G. */
const SLOW_NETWORK = { downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8, latency: 150 };
const LOAD_MILLISECONDS = 4000;

/** Runs in the page: `firstPicture` gives the time at which the first frame had been drawn. */
function watchFirstPicture() {
  const { promise, resolve } = Promise.withResolvers();
  window.firstPicture = promise;
  // The first frame hides the loading screen, and the next one starts after that is shown.
  const observer = new MutationObserver(() => {
    if (document.querySelector("#loading-screen")?.hidden)
      requestAnimationFrame(() => resolve(performance.now()));
  });
  observer.observe(document, { subtree: true, attributeFilter: ["hidden"] });
}

/** The time until the first frame shows. It uses a new browser, so that nothing is cached. */
const timeToPicture = ({ address = "", device = LAPTOP, isSlow }) =>
  withCleanup(async (test) => {
    const site = await serve(test, gzippedSite(), { "Content-Encoding": "gzip" });
    const { page } = await openTab(test, { device });
    if (isSlow) {
      const tools = await page.context().newCDPSession(page);
      await tools.send("Network.enable");
      await tools.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_NETWORK });
      await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    }
    await page.addInitScript(watchFirstPicture);
    await page.goto(site.url + address);
    return page.evaluate(() => window.firstPicture);
  });

export async function pageLoad() {
  const visits = [{ device: PHONE, isSlow: true }, {}, { address: `#${shareCode(randomLevels().huge)}` }];
  const [slow, plain, huge] = (await interleave(3, visits, timeToPicture)).map(median);
  return [
    {
      what: "first picture on the page, at 1.6 Mbit/s with the CPU slowed 4×",
      target: `under ${ms(LOAD_MILLISECONDS)}`,
      figure: ms(slow),
      met: slow < LOAD_MILLISECONDS,
    },
    { what: "first picture on the page, at full speed", figure: ms(plain) },
    { what: "the same with a link to a 1,000×1,000 level", figure: ms(huge) },
  ];
}

/** Runs in the page: the time and the WebGL draw calls of each of the next frames. */
function watchFrames(count) {
  const canvas = document.querySelector("canvas");
  const context = canvas.getContext("webgl2") ?? canvas.getContext("webgl");
  const drawApis = [context, context.getExtension("ANGLE_instanced_arrays") ?? {}];
  // The fake clock has replaced `performance.now`.
  const now = () => Performance.prototype.now.call(performance);
  let calls = 0;
  for (const api of drawApis)
    for (const name in api) {
      if (!/^draw(Arrays|Elements|RangeElements)/.test(name)) continue;
      const draw = api[name].bind(api);
      api[name] = (...args) => {
        calls++;
        return draw(...args);
      };
    }
  return Array.from({ length: count }, () => {
    calls = 0;
    const start = now();
    window.advance(1, 1000 / 60);
    const time = now() - start;
    // Waits for the software renderer, which would otherwise take the processor from the next.
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    return { time, calls };
  });
}

const playFrames = (address, count, begin) =>
  withCleanup(async (test) => {
    const game = await openGame(test, { address, device: LAPTOP, shows: /^(?!Loading)./ });
    await begin(game);
    const frames = await game.page.evaluate(watchFrames, count);
    if (frames.some(({ calls }) => calls === 0)) throw new Error("a frame drew nothing");
    return frames;
  });

/** The most draw calls in a frame of this replay. The desktop uses the same renderer. */
export async function drawCalls(code) {
  const frames = await playFrames(`#${code}`, 20, (game) => game.press("Enter"));
  return Math.max(...frames.map(({ calls }) => calls));
}

async function autopilot(game) {
  await game.press("b");
  // The music is rendered in the first frames.
  await game.advance(30, 1000 / 60);
}

async function fastestDemo(game) {
  await game.press("Backspace");
  await game.choose("Demo");
  await game.press(...Array(8).fill("ArrowUp"));
}

export async function pageFrames() {
  const rows = [];
  for (const [what, address, begin] of [
    ["Garden on autopilot", "?mode=garden", autopilot],
    ["a 1,000×1,000 level on autopilot", `#${shareCode(randomLevels().huge)}`, autopilot],
    ["the fastest demo of Garden", "?mode=garden", fastestDemo],
    ["the fastest demo of Arcade", "?mode=arcade", fastestDemo],
  ]) {
    const times = (await playFrames(address, 120, begin)).map(({ time }) => time);
    rows.push({ what: `a frame on the page: ${what}`, figure: spread(times) });
  }
  return rows;
}
