// Checks every state for access and fit. Set SHOTS to a folder to keep a picture of each.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { ROOT } from "../project.ts";
import { describeChromium, openAddress, openAlone } from "../testing/chromium.ts";
import { STATES } from "../testing/states.ts";

const SCREENS = [
  { width: 320, height: 568, colorScheme: "light", runsAxe: true },
  { width: 360, height: 640, colorScheme: "dark" },
  { width: 768, height: 1024, colorScheme: "light" },
  { width: 1024, height: 700, colorScheme: "dark", runsAxe: true },
  { width: 1366, height: 680, colorScheme: "light" },
];

/** Runs in the page. Long timers never fire, which holds the computer and the solver still. */
async function reachState(moves) {
  const start = window.setTimeout;
  for (const [index, [typed, button = "#ok"]] of moves.entries()) {
    const holdsSolver = index === moves.length - 1 && location.search.includes("goal=200");
    window.setTimeout = (run, delay) => (delay > 700 || holdsSolver ? 0 : start(run, delay));
    document.querySelector("#field").value = typed;
    document.querySelector(button.startsWith("#") ? button : `[data-answer="${button}"]`).click();
    do {
      await new Promise((resolve) => requestAnimationFrame(() => start(resolve, 5)));
    } while (!holdsSolver && document.querySelector("#solving:not([hidden])"));
  }
  window.setTimeout = start;
}

/** Runs in the page. */
function listLayoutFaults() {
  const faults = [];
  const visible = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (element) => element.outerHTML.slice(0, 70);
  scrollTo(0, 0);
  for (const element of visible("body :not(svg *, #beams *, #reserve *, .wide)")) {
    const { left, right } = element.getBoundingClientRect();
    const spills =
      element.matches("p, h2, button, .card, .seat") &&
      element.scrollWidth > element.clientWidth + 1;
    if (left < 0 || right > innerWidth || spills) {
      faults.push(`overflows: ${name(element)}`);
    }
  }
  for (const control of visible("button, a, input, select, summary")) {
    const { width, height } = (
      control.type === "checkbox" ? control.parentElement : control
    ).getBoundingClientRect();
    if (Math.min(width, height) < 44) {
      faults.push(`too small to touch: ${name(control)}`);
    }
  }
  for (const element of visible("#board, #ok, [data-answer]:not([data-answer=hint])")) {
    if (element.getBoundingClientRect().bottom > innerHeight) {
      faults.push(`needs scrolling: ${name(element)}`);
    }
  }
  return faults;
}

async function checkScreens(page, label) {
  await page.evaluate(axe.source);
  const faults = [];
  for (const { width, height, colorScheme, runsAxe } of SCREENS) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(listLayoutFaults);
    const { violations } = runsAxe ? await page.evaluate("axe.run()") : { violations: [] };
    found.push(...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
    faults.push(...found.map((fault) => `${width} px, ${fault}`));
    if (process.env.SHOTS) {
      await page.screenshot({
        path: join(process.env.SHOTS, `${width} ${label}.png`),
        fullPage: /review|menu/.test(label),
      });
    }
  }
  return faults;
}

describeChromium("access and fit", () => {
  test.each(STATES)("%s: %s", async (game, state, query, moves) => {
    const page = await openAlone(game, `ui=buttons&${query}`, { reducedMotion: "reduce" });
    await page.waitForSelector("#question:not(:empty)");
    await page.evaluate(reachState, moves);
    expect(await checkScreens(page, `${game} ${state}`)).toEqual([]);
  });

  test("the menu", async () => {
    const page = await openAddress(pathToFileURL(join(ROOT, "dist/index.html")).href);
    expect(await checkScreens(page, "menu")).toEqual([]);
  });
});
