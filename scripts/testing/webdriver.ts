// Plain WebDriver, for the installed Firefox and WebKit, which Playwright can't drive.

import { once } from "node:events";
import { createServer } from "node:net";
import { findBrowser } from "../project/browsers.ts";
import { startProgram, startScreen } from "./programs.ts";
import { waitUntil } from "./waiting.ts";

async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

function describeFirefox(name, downloads) {
  const prefs = {
    // The driver relaxes this, which would hide faults that users meet on file://.
    "security.fileuri.strict_origin_policy": true,
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
  };
  return { "moz:firefoxOptions": { binary: findBrowser(name), args: ["-headless"], prefs } };
}

export function canDrive(name) {
  return name === "WebKit"
    ? findBrowser("WebKitWebDriver")
    : findBrowser(name) && findBrowser("geckodriver");
}

/** Gives a function that sends a command: a GET, or with a body a POST. */
export async function startSession(name, downloads) {
  const isWebKit = name === "WebKit";
  const port = await findFreePort();
  const args = isWebKit
    ? [`--port=${port}`]
    : [`--port=${port}`, `--websocket-port=${await findFreePort()}`];
  startProgram(findBrowser(isWebKit ? "WebKitWebDriver" : "geckodriver"), args, {
    env: isWebKit ? await startScreen() : process.env,
  });
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${value.error}: ${value.message}`);
    }
    return value;
  }
  await waitUntil(() => send("/status"));
  const alwaysMatch = {
    pageLoadStrategy: "none",
    unhandledPromptBehavior: "ignore",
    ...(isWebKit ? {} : describeFirefox(name, downloads)),
  };
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch } });
  return (path, body, method) => send(`/session/${sessionId}${path}`, body, method);
}
