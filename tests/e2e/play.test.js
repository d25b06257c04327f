// Playing on the page with keys, the mouse, touch and gamepads, and its sound and settings.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame } from "./support/browser.js";
import { CROSSROADS, shareCode, until } from "./support/game.js";

const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

test("keys eat, pause, crash and restart", async (t) => {
  const game = await openGame(t);
  const { keyboard } = game.page;
  await keyboard.press("ArrowUp");
  await game.reach(/^Playing/);
  await keyboard.press("Control+p");
  await game.advance(1);
  assert.match(await game.status(), /^Playing/);

  await keyboard.press("p");
  await game.advance(100);
  assert.match(await game.status(), /^Paused.*Score 0/);
  assert.equal(await game.advance(100), 0, "a paused game draws no frames");
  await game.advance(1, 60_000);
  await keyboard.press("Escape");
  await game.advance(1);
  assert.match(await game.status(), /^Playing.*Score 0/, "the time asleep is not played");
  await game.crashWith(2);

  await keyboard.press("r");
  await game.reach(/^Ready.*Score 0/);
  await keyboard.press("s");
  await game.crashWith(3);
  game.assertQuiet();
});

test("the mouse steers", async (t) => {
  const game = await openGame(t);
  await game.page.mouse.click(240, 390);
  await game.crashWith(3);
  game.assertQuiet();
});

test("a swipe steers, and neither scrolls nor zooms", async (t) => {
  const game = await openGame(t, { device: PHONE });
  const devtools = await game.page.context().newCDPSession(game.page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 180, y: 200 });
  for (const y of [230, 260, 290]) await touch("touchMove", { x: 180, y });
  await touch("touchEnd");
  await game.crashWith(3);

  await touch("touchStart", { x: 170, y: 300, id: 0 }, { x: 190, y: 300, id: 1 });
  for (const gap of [50, 100, 150])
    await touch("touchMove", { x: 180 - gap, y: 300, id: 0 }, { x: 180 + gap, y: 300, id: 1 });
  await touch("touchEnd");
  assert.deepEqual(await game.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
  game.assertQuiet();
});

test("a tap counts as a click, which iOS needs for its full frame rate", async (t) => {
  const game = await openGame(t, { device: PHONE });
  await game.page.evaluate(() => addEventListener("click", () => (window.clicked = true)));
  await game.page.touchscreen.tap(180, 600);
  await until("the click arrives", () => game.page.evaluate(() => window.clicked));
  await game.reach(/^Playing/);
});

test("the D-pad steers", async (t) => {
  const address = `#${shareCode(`${CROSSROADS}[look]\ndpad = true`)}`;
  const game = await openGame(t, { address, device: PHONE });
  // The D-pad's up button is below the snake, where a plain tap would steer down.
  await game.page.touchscreen.tap(270, 490);
  await game.crashWith(2);
  game.assertQuiet();
});

test("a gamepad that is plugged in later steers, pauses and wakes the game", async (t) => {
  const game = await openGame(t);
  await game.page.evaluate(() => {
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  const holdStart = (pressed) =>
    game.page.evaluate((pressed) => (window.pad.buttons[9].pressed = pressed), pressed);
  await game.page.evaluate(() => (window.pad.axes = [0.1, -0.9]));
  await game.reach(/^Playing/);
  await holdStart(true);
  await game.reach(/^Paused/);
  await holdStart(false);
  await until("the release is seen", () => game.advance(1));
  await game.rest();
  await holdStart(true);
  await game.crashWith(2);
  game.assertQuiet();
});

const REST = 9 / 7;
/** Each gamepad's axes at rest, and then with its D-pad up. */
const UNMAPPED_GAMEPADS = {
  "its last two axes": [
    [0, 0, -1, 0, 0, -1, 0, 0],
    [0, 0, -1, 0, 0, -1, 0, -1],
  ],
  "one hat axis": [
    [0, 0, 0, 0, 0, 0, 0, 0, 0, REST],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, -1],
  ],
};

async function setUnmappedAxes(game, axes) {
  await game.page.evaluate((axes) => {
    navigator.getGamepads = () => [{ id: "pad", mapping: "", buttons: [], axes }];
  }, axes);
  await game.advance(1, 0);
}

for (const [where, [atRest, up]] of Object.entries(UNMAPPED_GAMEPADS)) {
  test(`a gamepad with its D-pad on ${where} steers`, async (t) => {
    const game = await openGame(t);
    await setUnmappedAxes(game, atRest);
    assert.match(await game.status(), /^Ready/);
    await setUnmappedAxes(game, up);
    await game.crashWith(2);
  });
}

test("a gamepad's second stick is not taken for a D-pad", async (t) => {
  const game = await openGame(t);
  for (const y of [0, -0.4, -1]) await setUnmappedAxes(game, [0, 0, 0, y]);
  assert.match(await game.status(), /^Ready/);
});

test("sound reaches the output, and stops while the tab is hidden", async (t) => {
  const tapOutput = () => {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode)
        connect.call(this, (window.tap ??= this.context.createAnalyser()));
      return connect.call(this, target);
    };
  };
  const game = await openGame(t, { prepare: (page) => page.addInitScript(tapOutput) });
  const heard = () => {
    const samples = new Float32Array(2048);
    window.tap?.getFloatTimeDomainData(samples);
    return samples.some(Boolean);
  };
  await until("a sample is not silence", async () => {
    for (const key of ["r", "ArrowUp"]) await game.page.keyboard.press(key);
    await game.advance(10);
    return game.page.evaluate(heard);
  });

  for (const [hidden, state] of [
    [true, "suspended"],
    [false, "running"],
  ]) {
    await game.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await until(
      `sound is ${state}`,
      async () => (await game.page.evaluate(() => window.tap.context.state)) === state,
    );
  }
  game.assertQuiet();
});

test("a seed in the address gives the same picture, and another seed another", async (t) => {
  const game = await openGame(t);
  const picture = async (seed) => {
    await game.page.goto(`${game.site.url}?mode=orchard&seed=${seed}`);
    await game.reach(/^Ready/);
    await game.advance(20);
    return (await game.picture()).data;
  };
  const first = await picture(1);
  assert.ok(!first.equals(await picture(2)));
  assert.ok(first.equals(await picture(1)));
});

test("reduced motion follows the browser", async (t) => {
  const game = await openGame(t);
  const picturesWhileWaiting = async (reducedMotion) => {
    await game.page.emulateMedia({ reducedMotion });
    return game.page.evaluate(() => {
      const look = () => window.advance(3, 50) && document.querySelector("canvas").toDataURL();
      return new Set(Array.from({ length: 8 }, look)).size;
    });
  };
  assert.ok((await picturesWhileWaiting("reduce")) < (await picturesWhileWaiting("no-preference")));
});

test("the full screen setting follows the browser", async (t) => {
  const game = await openGame(t);
  const isFull = () => game.page.evaluate(() => document.fullscreenElement !== null);
  await game.press("Backspace");
  await game.choose("Settings");
  await game.choose("Full screen");
  await until("the page fills the screen", () => game.advance(1, 0).then(isFull));
  await game.reach(/Full screen: on/);
  await game.page.evaluate(() => document.exitFullscreen());
  await game.reach(/Full screen: off/);

  await game.page.evaluate(() => {
    document.documentElement.requestFullscreen = () => Promise.reject(new TypeError("refused"));
  });
  await game.press("Enter");
  await game.reach(/Full screen: off/);
  game.assertQuiet();
});

test("on a phone without full screen, the setting stays off and the game says why", async (t) => {
  const removeFullScreen = () => {
    delete Element.prototype.requestFullscreen;
    for (const name of ["exitFullscreen", "fullscreenElement", "fullscreenEnabled"])
      delete Document.prototype[name];
  };
  const game = await openGame(t, { prepare: (page) => page.addInitScript(removeFullScreen) });
  await game.press("Backspace");
  await game.choose("Settings");
  await game.choose("Full screen");
  assert.match(await game.status(), /Full screen: off.*has no full screen/);
  game.assertQuiet();
});
