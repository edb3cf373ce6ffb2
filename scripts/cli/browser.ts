// Runs a hand-in page's own checker in a browser that is already installed.

import { statSync } from "node:fs";
import type { Answer, Request } from "../../shared/hand-in/command.ts";
import { CHROMIUM_FLAGS, findBrowser } from "../project/browsers.ts";
import { quote } from "./quote.ts";

/** The sandbox forbids the network. These also stop what its policy does not cover. */
const OFFLINE_FLAGS = [
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
];

async function startBrowser(chosen: string | undefined) {
  const executablePath = chosen ?? findBrowser("chromium");
  if (executablePath === undefined) {
    throw new Error(
      "No browser was found. Install Chrome, Edge or Chromium, or name one with --browser PATH.",
    );
  }
  if (!statSync(executablePath, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(
      `There is no browser at ${quote(executablePath)}. Give --browser its program file.`,
    );
  }
  const { chromium } = await import("playwright-core");
  // Chromium refuses to use its own sandbox for root.
  const chromiumSandbox = process.getuid?.() !== 0;
  const args = [...CHROMIUM_FLAGS, ...OFFLINE_FLAGS];
  return chromium.launch({ executablePath, chromiumSandbox, args, timeout: 30_000 }).catch(() => {
    throw new Error(
      `The browser ${quote(executablePath)} did not start. It has to be Chrome, Edge or Chromium, on a system that lets it use its own sandbox.`,
    );
  });
}

/** `html` is the hand-in page. */
export async function askBrowser(html: string, request: Request, chosen?: string): Promise<Answer> {
  const browser = await startBrowser(chosen);
  try {
    const page = await browser.newPage({ acceptDownloads: false });
    await page.setContent(html);
    // Playwright gives up a whole page when one of its frames crashes, but a plain session does not.
    const session = await page.context().newCDPSession(page);
    const { result } = await session.send("Runtime.evaluate", {
      expression: `answerCommand(${JSON.stringify(request)}).then(JSON.stringify, (error) => JSON.stringify(error.message))`,
      awaitPromise: true,
    });
    const answer: Answer | string = JSON.parse(result.value);
    if (typeof answer === "string") {
      throw new Error(answer);
    }
    return answer;
  } finally {
    await browser.close();
  }
}
