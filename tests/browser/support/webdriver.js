// Drives the system's Firefox and WebKit through the W3C WebDriver protocol, since Playwright
// can only drive builds of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** For each browser: the command that starts its driver, given a port, and the session to ask for. */
export const BROWSERS = {
  Firefox: {
    programs: ["geckodriver"],
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    // With no names to look up, it reaches nothing but the tests' own server.
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: { "network.dns.disabled": true } } },
  },
  WebKit: {
    programs: ["xvfb-run", "WebKitWebDriver"],
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function call(method, url, body) {
  const response = await fetch(url, { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Hands `use` a new browser with empty storage, and closes it afterwards. */
export async function withBrowser({ command, capabilities }, use) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn(program, args, { detached: true, stdio: "ignore" });
  try {
    const root = `http://127.0.0.1:${port}`;
    await expect(() => call("GET", `${root}/status`)).toPass({ timeout: 60_000 });
    const { sessionId } = await call("POST", `${root}/session`, { capabilities: { alwaysMatch: capabilities } });
    const session = `${root}/session/${sessionId}`;
    await use(tab(session)).finally(() => call("DELETE", session));
  } finally {
    process.kill(-driver.pid);
  }
}

function tab(session) {
  const post = (path, body = {}) => call("POST", `${session}/${path}`, body);
  const run = (script, ...args) => post("execute/sync", { script: `return (${script})(...arguments)`, args });
  const textsOf = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);

  /** Clicks the first match that is on show and enabled, once there is one. */
  const click = (selector, text = "") =>
    expect(async () => {
      const element = await run(
        (selector, text) => {
          const found = [...document.querySelectorAll(`${selector}:not([aria-disabled=true])`)].find(
            (each) => each.getClientRects().length > 0 && (!text || each.textContent.trim() === text),
          );
          found?.scrollIntoView({ block: "center" });
          return found;
        },
        selector,
        text,
      );
      expect(element, `${selector} ${text}`).toBeTruthy();
      await post(`element/${element[ELEMENT]}/click`);
    }).toPass({ timeout: 60_000 });

  return {
    click,
    run,
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    press: (name, within = "") => click(`${within} button`, name),
    /** Playwright's `expect`, polling how many elements match. */
    expectCount: (selector) => expect.poll(async () => (await run(textsOf, selector)).length, selector),
    /** The same, polling their text. */
    expectText: (selector) => expect.poll(async () => (await run(textsOf, selector)).join("\n"), selector),
  };
}
