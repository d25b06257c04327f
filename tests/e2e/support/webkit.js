// The page in WebKitGTK's MiniBrowser. WebDriver reads it, and the keys and clicks are real.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";

import { moveTo, serve, serveFrame } from "./browser.js";
import { remoteControl, start, startDesktop } from "./desktop.js";
import { until } from "./game.js";

/** Runs in the page: collects errors, and counts the keys that have been handled. */
function watchPage() {
  window.problems = [];
  console.error = (message) => window.problems.push(message);
  addEventListener("error", (event) => window.problems.push(event.message));
  addEventListener("unhandledrejection", (event) => window.problems.push(String(event.reason)));
  window.releasedKeys = 0;
  addEventListener("keyup", () => (window.releasedKeys += 1), { capture: true });
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens a browser, and returns a function that sends it a command. An alert fails the command. */
async function startSession(test, env) {
  const port = await freePort();
  async function request(method, path, body) {
    const options = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  const sessions = [];
  // Hooks run in order, and the browser would outlive its driver.
  test.after(() => Promise.allSettled(sessions.map((session) => request("DELETE", session))));
  start(test, "WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  await until("the driver listens", () => request("GET", "/status").catch(() => false));
  const alwaysMatch = { unhandledPromptBehavior: "dismiss and notify" };
  const { sessionId } = await request("POST", "/session", { capabilities: { alwaysMatch } });
  const session = `/session/${sessionId}`;
  sessions.push(session);
  return (path, body = {}) => request("POST", session + path, body);
}

export async function openWebKit(test, { address, framed, shows = /^Ready/ }) {
  const site = await serve(test);
  site.files.set("index.html", `${site.files.get("index.html")}<script>(${watchPage})()</script>`);
  const env = await startDesktop(test);
  const control = remoteControl(env);
  const command = await startSession(test, env);
  await command("/window/rect", { width: 480, height: 480 });
  const url = site.url + address;
  await command("/url", { url: framed ? await serveFrame(test, url, { crossSite: true }) : url });
  if (framed) await command("/frame", { id: 0 });

  const evaluate = (script) => command("/execute/sync", { script: `return (${script})()`, args: [] });
  const status = () => evaluate(() => document.querySelector("#status")?.textContent ?? "");
  const reach = (pattern, otherwise) =>
    until(`the status matches ${pattern}`, async () => {
      const now = await status();
      return pattern.test(now) || void (await otherwise?.(now));
    }).catch(async () => assert.match(await status(), pattern));
  async function press(key) {
    const before = await evaluate(() => window.releasedKeys);
    control.xdotool("key", key.replace("Arrow", ""));
    await until(`${key} arrives`, async () => (await evaluate(() => window.releasedKeys)) > before);
  }
  await reach(shows);
  await evaluate(() => document.querySelector("canvas").focus());
  return {
    ...control,
    env,
    site,
    id: control.xdotool("getactivewindow"),
    command,
    evaluate,
    status,
    reach,
    press,
    /** On a busy machine a frame may come so late that the game pauses itself. */
    playUntil: (pattern) => reach(pattern, (now) => now.startsWith("Paused") && press("p")),
    async choose(label) {
      await moveTo(label, status, press);
      await press("Return");
    },
    assertQuiet: async () => assert.deepEqual(await evaluate(() => window.problems), []),
  };
}
