// Keys on the full pages. The rules themselves have tables, beside acts.ts.

import { openGame } from "../testing/page.ts";

const PIG = "seed=dice4515&opponent=friend&player1=Ann&player2=Bob";
const CAMPAIGN = "seed=arcade&rules=campaign";

async function open(game, query) {
  let now = 0;
  const patch = (window) => Object.assign(window.performance, { now: () => now });
  const page = await openGame(game, { query: `${query}&ui=buttons`, patch });
  /** Keys come 0.4 seconds apart. One that the page leaves alone goes into the field. */
  page.press = async (key, init) => {
    const { document, KeyboardEvent } = page.window;
    const focus = document.activeElement;
    const options = { key, bubbles: true, cancelable: true, ...init };
    now += 400;
    if (focus.dispatchEvent(new KeyboardEvent("keydown", options)) && focus.id === "field") {
      focus.value += key;
    }
    await page.settle();
  };
  page.pause = () => {
    now += 3000;
    return page.settle();
  };
  return page;
}

/** In `keys`, a | is a long pause. */
test.each([
  ["odd-even", "seed=arcade", "Phil\n|eyes\n", /even or odd\?$/],
  ["odd-even", "seed=arcade", "Phil\n|oy|e", /you chose even.*1 win and 1/],
  ["odd-even", "seed=arcade", "Phil\n|?", /I add up the fingers/],
  ["pig-dice", PIG, "rh", /Ann held.*Bob, roll/],
  ["pig-dice", PIG, "rhold\n", /Ann held.*Bob, roll/],
  ["pig-dice", PIG, "rkh", /Ann held.*Bob, roll/],
  ["pig-dice", PIG, "rhr", /Bob rolled/],
  ["pig-dice", PIG, "rkz\n", /Bob rolled/],
  ["pig-dice", PIG, "?z\n", /Ann rolled/],
  ["pig-dice", "", "f\n\n", /Player 2, what is your name/],
  ["pig-dice", PIG, "qr", /Ann rolled/],
  ["pig-dice", PIG, "rrh?", /Win chance.*Bob, roll/],
  ["pig-dice", "seed=arcade&goal=10&opponent=steady&player1=Ann", "kxxxxxxx|", /play again/],
  ["pig-dice", "seed=arcade&opponent=steady&player1=Ann", "k?", /^Next makes one move/],
  ["pig-dice", "seed=arcade&opponent=steady&player1=Ann", "kpn", /Computer rolled.*paused/],
  ["pig-dice", "", "friend\n", /Player 1, what is your name/],
  ["space-battle", CAMPAIGN, "aaaaaa", /Upgrade hull/],
  ["space-battle", CAMPAIGN, "aaaaaa|a", /accuracy is upgraded/],
  ["space-battle", CAMPAIGN, "aaaahb|a1y", /^Alien 1 is destroyed.*attack or retreat/],
])("%s?%s: %j", async (game, query, keys, outcome) => {
  const page = await open(game, query);
  for (const key of keys) {
    await (key === "|" ? page.pause() : page.press(key === "\n" ? "Enter" : key));
  }
  expect(page.read("#words")).toMatch(outcome);
});

test("a Russian keyboard's R rolls, but not when it is held down, or with Ctrl", async () => {
  const page = await open("pig-dice", PIG);
  for (const init of [{}, { repeat: true }, { ctrlKey: true }]) {
    await page.press("к", { code: "KeyR", ...init });
  }
  expect(page.log).toHaveLength(2);
});

test("Safari's composing Enter submits nothing, and a held Enter only once", async () => {
  const page = await open("odd-even", "");
  page.find("#field").value = "花子";
  await page.press("Enter", { keyCode: 229 });
  expect(page.log).toEqual([]);
  for (const repeat of [false, true, true]) {
    await page.press("Enter", { repeat });
  }
  expect(page.read("#question")).toContain("even or odd?");
});

test("shortcuts rest while the focus is on the log or the form, and can be turned off", async () => {
  const [page, off] = [await open("pig-dice", PIG), await open("pig-dice", `${PIG}&keys=off`)];
  for (const selector of ["#log", "[name=seed]"]) {
    page.find(selector).focus();
    await page.press("r");
  }
  await off.press("r");
  expect([page.log.length, off.log.length]).toEqual([1, 1]);
});

test("Enter on a tick box in the form starts no game", async () => {
  const page = await open("space-battle", "seed=arcade&rules=classic");
  await page.click("attack");
  page.find("#form-bonuses [value=swarm]").focus();
  await page.press("Enter");
  expect(page.read("#note")).toContain("Alien 1 is destroyed");
});
