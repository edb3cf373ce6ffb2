// Runs a hand-in page's own checker in a browser that is already installed.

import { statSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import type { Answer, Request } from "../../shared/hand-in/command.ts";
import { CHROMIUM_FLAGS, listBrowsers } from "../project/browsers.ts";
import { quote, removeCodes } from "./quote.ts";

/** The exit status where no check could be made. A game that fails gives 1. */
export const NOT_CHECKED = 2;

/** The sandbox forbids the network. These also stop what its policy does not cover. */
const OFFLINE_FLAGS = [
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
];

/** Playwright's message is a whole log. The browser's own complaint in it says the most. */
function findCause({ message }: Error): string {
  const log = stripVTControlCharacters(message);
  const complaints = [...log.matchAll(/\[err\] (?:\[.*?\] )?(.+)/g)].map(([, text]) => text);
  const cause = complaints.find((text) => /sandbox/i.test(text ?? "")) ?? complaints[0];
  return removeCodes(cause ?? log.split("\n")[0] ?? "").slice(0, 200);
}

async function startBrowser(chosen: string | undefined) {
  if (chosen !== undefined && !statSync(chosen, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`There is no browser at ${quote(chosen)}. Give --browser its program file.`);
  }
  const { chromium } = await import("playwright-core");
  // Chromium refuses to use its own sandbox for root.
  const chromiumSandbox = process.getuid?.() !== 0;
  const args = [...CHROMIUM_FLAGS, ...OFFLINE_FLAGS];
  const paths = chosen === undefined ? listBrowsers("chromium") : [chosen];
  for (const executablePath of paths) {
    try {
      return await chromium.launch({ executablePath, chromiumSandbox, args, timeout: 30_000 });
    } catch (error) {
      console.error(`${quote(executablePath)} did not start: ${findCause(error as Error)}`);
    }
  }
  const problem = paths.length > 0 ? "No browser would start" : "No browser was found";
  throw new Error(`${problem}. Install Chrome, Edge or Chromium, or name one with --browser PATH.`);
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
