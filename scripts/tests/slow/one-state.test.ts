// Random runs of moves, reloads, New game, Undo, Pause, Sound and Cancel, against a small model
// that knows which games must still exist, and what the player has chosen.

import fc from "fast-check";
import { seedRandom } from "../../../shared/common/seeds.ts";
import { openGame } from "../../testing/page.ts";
import { checkProperty } from "../../testing/properties.ts";

const ACTS = ["move", "move", "move", "reload", "new", "undo", "pause", "sound", "cancel"];
/** The buttons that make a move, in the order in which they are tried. */
const MOVES = ["next", "yes", "even", "attack", "hold-0"];

function readGame(page) {
  return [page.log, page.read("#board"), page.read("#question"), page.offered];
}

/** The model holds each game as it last looked, and whether it had an answer. */
async function perform(act, page, model) {
  const { game, previous } = model;
  if (act === "move") {
    const move = MOVES.find((name) => page.offered.includes(name));
    await (move ? page.click(move) : page.enter("Phil"));
    model.game = { looks: readGame(page), hasAnswers: game.hasAnswers || move !== "next" };
  } else if (act === "new") {
    await page.click("#new-game");
    model.previous = game.hasAnswers ? game : previous;
    model.game = { looks: readGame(page), hasAnswers: false };
  } else if (act === "undo" && previous) {
    await page.click("#undo");
    [model.game, model.previous] = [previous, game];
  } else if (act === "pause" && page.offered.includes("next")) {
    await page.click("pause");
    expect(page.read("#question")).not.toBe(game.looks[2]);
    game.looks = readGame(page);
  } else if (act === "sound") {
    await page.click("#sound");
    model.hasSound = !model.hasSound;
  } else if (act === "cancel" && !page.offered.includes("next")) {
    await page.click("#use-popups");
  }
}

test.each([
  ["odd-even", "sound=on"],
  ["pig-dice", "sound=on&opponent=easy&player1=Ann&goal=10"],
  ["space-battle", "sound=on&rules=shields"],
])("%s loses no game and no choice", async (name, query) => {
  const acts = fc.array(fc.constantFrom(...ACTS), { minLength: 25, maxLength: 25 });
  const property = fc.asyncProperty(acts, fc.string(), async (run, seed) => {
    const random = seedRandom(seed);
    const patch = (window) => Object.assign(window.Math, { random });
    // The first prompt gets a Cancel, so no later load may open another.
    let page = await openGame(name, { query, patch });
    const model = { game: { looks: readGame(page) }, previous: null, hasSound: true };
    for (const act of run) {
      if (act === "reload") {
        page = await openGame(name, { ...page.saved, patch });
        expect(page.prompts).toEqual([]);
      }
      await perform(act, page, model);
      expect([
        readGame(page),
        page.find("#undo").hidden,
        page.find("#sound").getAttribute("aria-pressed"),
        page.find("#tip").hidden,
      ]).toEqual([model.game.looks, !model.previous, String(model.hasSound), true]);
    }
  });
  await checkProperty(property, 6);
});

test("the previous game outlives a goodbye and a reload", async () => {
  const page = await openGame("space-battle", { query: "ui=buttons&seed=arcade&rules=classic" });
  await page.click("attack", "attack");
  const first = readGame(page);
  await page.click("#new-game", "attack", "retreat", "no");
  const reloaded = await openGame("space-battle", page.saved);
  await reloaded.click("#new-game", "#undo");
  expect(readGame(reloaded)).toEqual(first);
});

test.each([[[]], [["#new-game", "#undo"]]])(
  "after %j and a goodbye, New game and Undo bring back the finished game",
  async (before) => {
    const page = await openGame("odd-even", { query: "ui=buttons&seed=arcade" });
    await page.enter("Phil");
    await page.click("even");
    const finished = readGame(page);
    await page.click(...before, "no", "#new-game", "#undo");
    expect(readGame(page)).toEqual(finished);
  },
);

test("ticked bonuses outlive a reload, and OK then starts their game", async () => {
  const page = await openGame("space-battle", { query: "ui=buttons&seed=arcade" });
  page.find(".bonuses [value=megaship]").click();
  const reloaded = await openGame("space-battle", page.saved);
  await reloaded.click("#ok");
  expect(reloaded.read("#board")).toContain("Mega-ship");
});

test("Deal this game again keeps the player's choices, and can be undone", async () => {
  const page = await openGame("space-battle", { query: "seed=arcade&rules=classic&sound=on" });
  const start = page.read("#board");
  await page.click("attack", "#sound");
  const played = readGame(page);
  await page.click("#deal-again");
  expect([
    page.read("#board"),
    page.prompts.length,
    page.find("#sound").getAttribute("aria-pressed"),
  ]).toEqual([start, 1, "false"]);
  await page.click("#undo");
  expect(readGame(page)).toEqual(played);
});

test("Help in the computer's turn pauses it, and so stays on the page", async () => {
  const page = await openGame("pig-dice", {
    query: "ui=buttons&seed=arcade&opponent=steady&player1=Ann",
  });
  await page.click("hold-0", "help");
  await page.settle(2000);
  expect(page.read("#words")).toMatch(/^Next makes one move.*paused/);
});

test("a coach who can't advise three friends says so, and a finished campaign has its tally", async () => {
  const pig = await openGame("pig-dice", { query: "coach=on", answers: ["3", "A", "B", "C"] });
  const space = await openGame("space-battle", { query: "ui=buttons&seed=arcade&rules=campaign" });
  await space.click("attack", "retreat");
  expect([pig.prompts.at(-1), space.read("#words")]).toEqual([
    expect.stringContaining("The coach is off"),
    expect.stringContaining("0 wins, 0 losses and 1 retreat"),
  ]);
});

test("a saved game whose version does not fit its shape is called damaged", async () => {
  const page = await openGame("odd-even", { query: "ui=buttons" });
  await page.enter("Phil");
  const reloaded = await openGame("odd-even", {
    ...page.saved,
    state: { ...page.saved.state, version: 1 },
  });
  expect(reloaded.read("#words")).toMatch(/is damaged.*name/);
});
