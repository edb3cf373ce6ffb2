// Plays random moves by buttons, then the same moves by a random mix of prompts, buttons and noise.

import fc from "fast-check";
import { listOversizeDialogs } from "../../shared/testing/dialogs.ts";
import { FORMS, openGame } from "../../shared/testing/page.ts";
import { anyText, checkProperty } from "../../shared/testing/properties.ts";

const MOVES_PER_GAME = 30;
/** Twelve characters each, the longest that a dialog must fit. */
const NAMES = ["Bartholomew!", "Wilhelmina W"];

const SETTINGS = {
  "odd-even": fc.constant({}),
  "pig-dice": fc.record({
    variant: fc.constantFrom("classic", "two-dice", "big"),
    goal: fc.integer({ min: 10, max: 40 }),
    coach: fc.constantFrom("on", "off"),
  }),
  "space-battle": fc.constant({}),
};

const step = fc.record({
  pick: fc.nat(),
  byPrompt: fc.boolean(),
  // The marks keep any text from being a choice, and the length from being a name.
  junk: fc.option(
    anyText.map((text) => `#${text}${"#".repeat(41)}`),
    { freq: 2 },
  ),
  strayClick: fc.boolean(),
});

/** The Roll of a person who is not to move. */
function findStrayButton(page) {
  return page.find(".seat:not(.active) [data-answer]:not([hidden])");
}

function listMoves(page) {
  if (!page.find("#typing").hidden) {
    const texts = page.find("#briefing")
      ? ["classic", "all", "swarm targeting", "megaship,missiles"]
      : NAMES;
    return texts.map((typed) => ({ typed }));
  }
  const isEnding = page.read("#question").includes("play again");
  return page
    .findAll("[data-answer]:not([hidden])")
    .filter(
      (button) =>
        !button.closest(".seat:not(.active)") && !(isEnding && button.dataset.answer === "no"),
    )
    .map(({ dataset }) => ({ button: dataset.answer, typed: dataset.answer.replace(/-\d/, "") }));
}

async function playOnPage(page, { typed, button }) {
  await (button ? page.click(button) : page.enter(typed));
  await page.settle(Infinity);
}

function summarise(page) {
  const log = page.log.filter((line) => !line.includes("NOT YOUR TURN")).slice(-100);
  return {
    log,
    board: page.read("#board"),
    question: page.read("#question"),
    offered: page.offered,
  };
}

/** Presses things at random, then New game while the last press is still at work. */
async function makeMess(page, picks) {
  for (const pick of picks) {
    const buttons = page
      .findAll("#ok, [data-answer], #use-popups")
      .filter((button) => !button.closest("[hidden]"));
    await page.settle();
    buttons[pick % buttons.length]?.click();
    await page.settle(-1);
  }
  page.find("[name=ui]").value = "buttons";
  await page.click("#new-game");
}

async function replay(page, steps) {
  for (const { move, byPrompt, junk, strayClick } of steps) {
    const opened = page.prompts.length;
    const answers = junk === null ? [move.typed] : [junk, move.typed];
    if (strayClick) {
      findStrayButton(page)?.click();
      await page.settle();
    }
    if (byPrompt) {
      await page.answer(...answers);
    } else {
      if (junk !== null && !move.button) {
        await page.enter(junk);
      }
      await playOnPage(page, move);
    }
    // One prompt for each answer and one that is cancelled: a second loop would open more.
    expect(page.prompts.length - opened).toBe(byPrompt ? answers.length + 1 : 0);
    expect(page.timers.size).toBe(0);
  }
}

describe.each(Object.keys(SETTINGS))("%s", (game) => {
  test.each(FORMS)(
    "the %s page plays the same game by buttons, by prompts and by any mix",
    async (form) => {
      const script = fc.array(step, { minLength: MOVES_PER_GAME, maxLength: MOVES_PER_GAME });
      const property = fc.asyncProperty(
        fc.nat(),
        SETTINGS[game],
        script,
        fc.array(fc.nat()),
        async (seed, settings, plan, mess) => {
          const query = String(new URLSearchParams({ ...settings, seed: `${form}${seed}` }));
          const byButtons = await openGame(game, { form, query: `${query}&ui=buttons` });
          const steps = [];
          for (const each of plan) {
            const moves = listMoves(byButtons);
            steps.push({ ...each, move: moves[each.pick % moves.length] });
            await playOnPage(byButtons, steps.at(-1).move);
          }

          const byPrompts = await openGame(game, {
            form,
            query,
            answers: steps.map(({ move }) => move.typed),
          });
          const mixed = await openGame(game, { form, query });
          await makeMess(mixed, mess);
          await replay(mixed, steps);

          expect(summarise(byPrompts)).toEqual(summarise(byButtons));
          expect(summarise(mixed)).toEqual(summarise(byButtons));
          expect(listOversizeDialogs([...byPrompts.dialogs, ...mixed.dialogs])).toEqual([]);
        },
      );
      await checkProperty(property, Number(process.env.STRESS_RUNS ?? 6));
    },
  );
});
