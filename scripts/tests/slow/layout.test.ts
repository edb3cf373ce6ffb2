// Checks every state for access and fit. Set SHOTS to a folder to keep a picture of each.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GAMES, ROOT } from "../../project/files.ts";
import { describeChromium, listAxeFaults, openAddress, openAlone } from "../../testing/chromium.ts";
import { STATES } from "../../testing/states.ts";

/** A change of scheme restyles the whole page, so the dark screens come together. */
const SCREENS = [
  { width: 320, height: 568, colorScheme: "light" },
  { width: 844, height: 340, colorScheme: "light" },
  { width: 768, height: 1024, colorScheme: "light" },
  { width: 1366, height: 680, colorScheme: "light" },
  { width: 390, height: 720, colorScheme: "dark" },
  // A 1366 px window at 200% zoom.
  { width: 683, height: 325, colorScheme: "dark" },
  { width: 1024, height: 530, colorScheme: "dark" },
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
    } while (!holdsSolver && document.querySelector("#working:not([hidden])"));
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
  for (const element of visible(
    "body :not(svg *, #beams *, #reserve *, .wide, #art, .crowded *)",
  )) {
    const { left, right } = element.getBoundingClientRect();
    const spills =
      element.matches("p, button, .card, .seat") && element.scrollWidth > element.clientWidth + 1;
    const isTiny =
      [...element.childNodes].some((node) => node.data?.trim()) &&
      Number.parseFloat(getComputedStyle(element).fontSize) < 11;
    if (isTiny) {
      faults.push(`text under 11 px: ${name(element)}`);
    }
    if (((left < 0 || right > innerWidth) && !element.closest(".table")) || spills) {
      faults.push(`overflows: ${name(element)}`);
    }
  }
  for (const control of visible(
    "#game button, #cards :is(button, a, input, select), #game input",
  )) {
    const { width, height } = (
      control.type === "checkbox" ? control.parentElement : control
    ).getBoundingClientRect();
    if (Math.min(width, height) < 44) {
      faults.push(`too small to touch: ${name(control)}`);
    }
  }
  for (const element of visible(
    "#board, #ask, #game button:not(.crowded *), #question, #board :is(p, label, .ship):not(#reserve *, .crowded *)",
  )) {
    const { top, bottom } = element.getBoundingClientRect();
    const frame = element.parentElement
      .closest("#words, .ship, .seat, #ask, #board")
      ?.getBoundingClientRect();
    if (
      document.querySelector("#game") &&
      (bottom > innerHeight || top < frame?.top - 3 || bottom > frame?.bottom + 3)
    ) {
      faults.push(`is cut off: ${name(element)}`);
    }
  }
  return faults;
}

/** Runs in the page. Plays on, and notes where each button stands at each question. */
async function listMovingButtons(moves) {
  const faults = new Set();
  const places = new Map();
  let pressed = null;
  for (let move = 0; move < moves; move++) {
    const { topic } = document.querySelector("#ask").dataset;
    const shown = [...document.querySelectorAll("#game button")].filter((each) =>
      each.checkVisibility(),
    );
    for (const button of shown.filter((each) => !each.closest(".ship"))) {
      const box = button.getBoundingClientRect();
      const name = `${button.dataset.answer ?? button.id}${topic === "missile" && button.closest("#answers") ? " missile" : ""}`;
      places.set(name, places.get(name) ?? `${box.x} ${box.y}`);
      const isUnderFinger =
        pressed?.name !== name &&
        pressed?.box.left < box.right &&
        box.left < pressed.box.right &&
        pressed.box.top < box.bottom &&
        box.top < pressed.box.bottom;
      const endsGame =
        ["no", "new-game"].includes(name) ||
        (name === "retreat" && button.ariaDisabled === "false");
      if (places.get(name) !== `${box.x} ${box.y}` || (isUnderFinger && endsGame)) {
        faults.add(`${name} after ${pressed.name}`);
      }
    }
    const answers = shown.filter(
      (each) =>
        each.matches("#ok, [data-answer]:not(.quiet, .wreck *, .seat:not(.active) *)") &&
        !(topic === "again" && each.dataset.answer === "no"),
    );
    const button = answers[move % 3 === 0 ? answers.length - 1 : 0];
    pressed = { name: button.dataset.answer, box: button.getBoundingClientRect() };
    document.querySelector("#field").value ||= "Phil";
    button.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
  }
  return places.size > 5 ? [...faults] : ["too few buttons were seen"];
}

async function checkScreens(page, label) {
  // axe is slow, so a state's name picks one screen for it: small and light, or wide and dark.
  const axeWidth = label.length % 2 === 0 ? 320 : 1024;
  const faults = [];
  for (const { width, height, colorScheme } of SCREENS) {
    await Promise.all([
      page.setViewportSize({ width, height }),
      page.emulateMedia({ colorScheme }),
    ]);
    const found = await page.evaluate(listLayoutFaults);
    found.push(...(width === axeWidth ? await listAxeFaults(page) : []));
    faults.push(...found.map((fault) => `${width} px, ${fault}`));
    if (process.env.SHOTS) {
      await page.screenshot({
        path: join(process.env.SHOTS, `${width} ${label}.png`),
        fullPage: /review|html/.test(label),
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

  test.each([
    "index.html",
    "space-battle/hand-in.html",
    "space-battle/coursework-bonuses/index.html",
    ...GAMES.map((game) => `${game}/coursework/index.html`),
  ])("%s", async (path) => {
    const page = await openAddress(pathToFileURL(join(ROOT, path)).href);
    expect(await checkScreens(page, path.replaceAll("/", " "))).toEqual([]);
  });

  test("the check of fit finds a page that does not", async () => {
    const page = await openAlone("odd-even", "ui=buttons");
    await page.addStyleTag({
      content:
        "#game { width: 200vw; height: 200vh; font-size: 9px } #ok { min-width: 0; width: 30px }",
    });
    const kinds = (await page.evaluate(listLayoutFaults)).map((fault) => fault.split(":")[0]);
    expect(new Set(kinds).size).toBe(4);
  });

  test.each([
    ["odd-even", "", 30],
    ["pig-dice", "opponent=friend&goal=20&player1=Wolfeschlegelsteinhausen", 60],
    ["space-battle", "rules=campaign", 90],
  ])(
    "in %s no button moves, and none that ends a game takes an answer's place",
    async (game, query, moves) => {
      const options = { reducedMotion: "reduce", viewport: { width: 390, height: 720 } };
      const page = await openAlone(game, `ui=buttons&seed=s6&${query}`, options);
      expect(await page.evaluate(listMovingButtons, moves)).toEqual([]);
    },
  );

  test.each([
    [320, 568],
    [568, 320],
  ])("at %d by %d, each of four scores has its label, on one line", async (width, height) => {
    const query = "ui=buttons&opponent=easy&people=1&computers=3&player1=Ann";
    const page = await openAlone("pig-dice", query, { viewport: { width, height } });
    await page.waitForSelector("#seat-3");
    const lines = await page.$$eval(".total span", (all) =>
      all.map((each) => each.getClientRects().length),
    );
    expect(lines).toEqual([1, 1, 1, 1]);
  });

  test("in forced colours the dice and the way to the goal keep their colours", async () => {
    const page = await openAlone("pig-dice", "ui=buttons&seed=arcade&opponent=easy&player1=A", {
      forcedColors: "active",
    });
    await page.click("[data-answer=roll-0]");
    const colours = await page.evaluate(() =>
      [["#dice .die"], ["#dice i"], [".seat"], [".track", "::after"]].map(
        ([selector, part]) =>
          getComputedStyle(document.querySelector(selector), part).backgroundColor,
      ),
    );
    expect([colours[0] === colours[1], colours[2] === colours[3]]).toEqual([false, false]);
  });
});
