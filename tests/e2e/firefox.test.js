// The page in Firefox, with real keys and clicks. Playwright drives only its own build of Firefox,
// so here the page shows its status in the window's title.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { serve } from "./support/browser.js";
import { remoteControl, start, startDesktop } from "./support/desktop.js";
import { CROSSROADS, colours, shareCode, until } from "./support/game.js";

/** No first-run pages, and no DNS, so that Firefox reaches only the test's server. */
const PREFERENCES = {
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "termsofuse.bypassNotification": true,
};

/** Runs in the page: copies the status, or any error, into the title. */
function showStatusInTitle() {
  let problems = "";
  addEventListener("error", (event) => (problems += event.message));
  addEventListener("unhandledrejection", (event) => (problems += event.reason));
  setInterval(() => {
    const text = (id) => document.getElementById(id).textContent;
    const [{ type }] = performance.getEntriesByType("navigation");
    document.title = problems || text("problem") || `${text("status")} (${type})`;
    // With the link gone from the address, a reload is a plain visit.
    if (text("status").startsWith("Playing")) history.replaceState(null, "", location.pathname);
  }, 50);
}

async function openFirefox(test, address) {
  const site = await serve(test);
  site.files.set("index.html", `${site.files.get("index.html")}<script>(${showStatusInTitle})()</script>`);
  const env = await startDesktop(test);
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(env.HOME, "user.js"), lines.join(""));
  const args = ["--profile", env.HOME, "--width", "640", "--height", "560", site.url + address];
  start(test, "firefox-esr", args, { env, stdio: "ignore" });

  const control = remoteControl(env);
  const title = () => control.attempt("xdotool", "getactivewindow", "getwindowname");
  const reach = (pattern, otherwise) =>
    until(`the title matches ${pattern}`, () => {
      const now = title();
      return pattern.test(now) || void otherwise?.(now);
    }).catch(() => assert.match(title(), pattern));
  // On a busy machine a frame may come so late that the game pauses itself.
  const resume = (now) => now.startsWith("Paused") && control.xdotool("key", "p", "sleep", 2);
  await reach(/^Ready/);
  const id = control.xdotool("getactivewindow");
  return { ...control, id, reach, playUntil: (pattern) => reach(pattern, resume) };
}

test("in Firefox a link opens, keys and the mouse steer, and a paused game comes back", async (t) => {
  // Up or down, the snake goes round and round, and meets five apples.
  const level = CROSSROADS.replace("[rules]", "[rules]\nwrap = true");
  const game = await openFirefox(t, `#${shareCode(level)}`);
  assert.ok(colours(game.picture(game.id)) > 30);
  game.xdotool("mousemove", "--window", game.id, 320, 540, "click", 1);
  await game.playUntil(/Score 5/);
  game.xdotool("key", "r");
  await game.reach(/^Ready/);
  game.xdotool("key", "Up");
  await game.playUntil(/^Playing.*Score 5/);
  game.xdotool("key", "p");
  await game.reach(/^Paused/);
  game.xdotool("key", "F5");
  await game.reach(/^Paused.*Score 5.*reload/);
});
