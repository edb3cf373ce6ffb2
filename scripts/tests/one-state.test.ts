// Random runs of moves, reloads, New game, Undo, Pause, Sound and Cancel, against a small model
// that knows which games must still exist, and what the player has chosen.

import fc from "fast-check";
import { seedRandom } from "../../shared/full-games/seeds.ts";
import { checkProperty } from "../testing/properties.ts";
import { openGame } from "./support/page.ts";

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
  } else if (act === "pause" && page.offered.includes("pause")) {
    await page.click("pause");
    expect(page.read("#question")).not.toBe(game.looks[2]);
    game.looks = readGame(page);
  } else if (act === "sound") {
    await page.click("#sound");
    model.hasSound = !model.hasSound;
  } else if (act === "cancel" && !page.offered.includes("pause")) {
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
