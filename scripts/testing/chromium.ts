// Drives the installed Chromium, Chrome or Edge. Without one, its tests are skipped.

import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, findBrowser } from "../project/browsers.ts";
import { readText } from "../project/files.ts";
import { copyAlone } from "./whole-games.ts";

const executablePath = findBrowser("chromium");
let browser = null;
/** A new tab costs half of what a new window does, so the tests share one. */
let sharedWindow = null;
const pages = [];
let errors = [];

export const describeChromium = executablePath ? describe : describe.skip;

afterEach(async () => {
  await Promise.all(pages.splice(0).map((page) => page.close()));
  const [error] = errors;
  errors = [];
  if (error) {
    throw error;
  }
});

afterAll(() => browser?.close());

/** Prompts get `answers` in turn, and then Cancel. An error fails the test, unless the page `hasErrors`. */
export async function openAddress(
  address,
  { answers = [], prepare, hasErrors, viewport, javaScriptEnabled, ...media } = {},
) {
  browser ??= await chromium.launch({
    executablePath,
    args: CHROMIUM_FLAGS,
    // People's browsers do limit how often a page may change its history.
    ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
  });
  sharedWindow ??= (await browser.newContext().then((context) => context.newPage())).context();
  const page = await (javaScriptEnabled === false
    ? browser.newPage({ javaScriptEnabled })
    : sharedWindow.newPage());
  pages.push(page);
  await Promise.all([viewport && page.setViewportSize(viewport), page.emulateMedia(media)]);
  const left = [...answers];
  Object.assign(page, { dialogs: [], addresses: [] });
  page.on("pageerror", (error) => hasErrors || errors.push(error));
  page.on("request", (request) => page.addresses.push(request.url()));
  page.on("dialog", (dialog) => {
    page.dialogs.push(dialog.message());
    const answer = dialog.type() === "prompt" ? left.shift() : "";
    // A test may end while its last dialog is still closing.
    (answer === undefined ? dialog.dismiss() : dialog.accept(answer)).catch(() => {});
  });
  await prepare?.(page);
  await page.goto(address);
  return page;
}

export function openAlone(game, query, options) {
  return openAddress(`${copyAlone(`${game}/index.html`)}?${query}`, options);
}

/** Takes a selector, or the data-answer of a button. */
export function press(page, name) {
  return page.click(/^[#[]/.test(name) ? name : `[data-answer="${name}"]`);
}

export async function playOnPage(page, moves) {
  for (const [typed, button] of moves) {
    if (button) {
      await press(page, button);
    } else {
      await page.fill("#field", typed);
      await page.press("#field", "Enter");
    }
  }
}

export function waitForText(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).waitFor();
}

export async function listAxeFaults(page) {
  await page.evaluate(readText("node_modules/axe-core/axe.min.js"));
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
}
