// The checks on the die, and on the turn total that its rolls make.

import { cantTell, fail, type Note } from "../../scripts/checker/verdicts.ts";
import { findGain, readValue } from "./moves.ts";
import type { Hold, PigGame } from "./reading.ts";

/** The faces that the page's die gave, and whether each roll took a draw. */
async function readFaces(game: PigGame) {
  const { all, rolls, sweep } = await game.readDice();
  const { visit } = sweep[0];
  if (rolls.length < 3) {
    cantTell(
      "Neither the die nor the turn total was found. Showing one as a number would help.",
      visit,
    );
  }
  const isRedrawn = rolls.every(({ step }) => step.draws.length > 0);
  const sides = game.config.dieSides;
  const shares = new Set(all.map(({ draw }) => Math.floor(draw * sides)));
  // The lowest draw is tried in a visit of its own, since a 1 ends the turn.
  const coversAllDraws = shares.size === sides && all.at(-1)?.visit !== visit;
  const faces = [...new Set(all.map(({ face }) => face))].sort((low, high) => low - high);
  return { all, visit, isRedrawn, coversAllDraws, faces };
}

export async function checkFaces(game: PigGame, note: Note): Promise<void> {
  const { all, faces, visit, isRedrawn, coversAllDraws } = await readFaces(game);
  const sides = game.config.dieSides;
  const stray = all.find(({ face }) => face < 1 || face > sides || !Number.isInteger(face));
  if (stray) {
    fail(`A roll gave ${stray.face}. Expected only 1 to ${sides}.`, stray.visit);
  }
  if (faces.length < sides && isRedrawn && coversAllDraws) {
    fail(
      `With draws from the lowest to the highest, the die gave only ${faces.join(", ")}. Expected each of 1 to ${sides}.`,
      visit,
    );
  }
  if (faces.length < sides) {
    cantTell(`Only the faces ${faces.join(", ")} could be seen.`, visit);
  }
  if (all.some(({ face, draw }) => face !== 1 + Math.floor(draw * sides))) {
    note(
      "Some faces come up more often than others. Math.floor gives even odds, and Math.round does not.",
    );
  }
}

export async function checkNewDraws(game: PigGame): Promise<void> {
  const { all, faces, visit, isRedrawn } = await readFaces(game);
  if (!isRedrawn && faces.length === 1 && game.config.dieSides > 2) {
    fail(
      `The die gave ${faces[0]} in all ${all.length} rolls, and no new random number was drawn for them.`,
      visit,
    );
  }
  if (!isRedrawn || faces.length === 1) {
    cantTell(
      "The rolls did not follow the loaded dice. Drawing each with Math.random would help.",
      visit,
    );
  }
}

/** With no turn total on show, a hold tells what it was. */
async function checkTurnTotalByHold(game: PigGame): Promise<void> {
  const { dieKey } = await game.readDice();
  const [hold] = (await game.listUsualHolds()) as [Hold];
  const [banked] = hold.gains;
  if (banked === hold.stake) {
    return;
  }
  if (dieKey && [...hold.before.values()].some(({ value }) => value === banked)) {
    fail(
      `${hold.story} Expected a turn total of ${hold.stake}, but the page showed ${banked} and banked that.`,
      hold.visit,
    );
  }
  cantTell("No turn total was found. Showing it would help.", hold.visit);
}

export async function checkTurnTotal(game: PigGame): Promise<void> {
  const { rolls, turnKey } = await game.readDice();
  await game.listRolls();
  // A face that loses the turn total is the business of the line on rolling a 1.
  const [first, ...later] = rolls.filter((roll) => roll.face > 1 && findGain(roll, turnKey) >= 0);
  const wrong = turnKey && later.find((roll) => findGain(roll, turnKey) !== roll.face);
  if (wrong) {
    const before = readValue(wrong.before, turnKey) ?? 0;
    fail(
      `At a turn total of ${before}, the player rolled ${wrong.face}. Expected ${before + wrong.face}, but the page showed ${readValue(wrong.after, turnKey)}.`,
      wrong.visit,
    );
  }
  if (!first || readValue(first.after, turnKey) !== first.face) {
    await checkTurnTotalByHold(game);
  }
}
