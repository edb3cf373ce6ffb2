// The checks on what a hold banks, and what a 1 loses.

import { cantTell, fail, type Note } from "../../scripts/checker/verdicts.ts";
import { findGain, type Played, readValue } from "./moves.ts";
import { type Hold, LOW_GOAL, type PigGame } from "./reading.ts";

const SCORE_BUT_NOT_TURN = /^(?!.*(turn|round|current)).*(score|bank)/i;

function isRight({ banked, stake }: Hold): boolean {
  return banked === stake;
}

function failForKeeping({ story, stake, banked, visit }: Hold): never {
  return fail(
    `${story} Expected the points before a 1 to be lost, and the hold to bank ${stake}. It banked ${banked}.`,
    visit,
  );
}

async function checkScoresStay(game: PigGame, busts: Played[]): Promise<void> {
  const keys = await game.findScoreKeys();
  for (const bust of busts) {
    const key = keys.find((each) => findGain(bust, each) !== 0);
    if (key) {
      fail(
        `${bust.story} Expected the scores to stay as they were, but one went from ${readValue(bust.before, key) ?? 0} to ${readValue(bust.after, key)}.`,
        bust.visit,
      );
    }
  }
}

/** Points that a 1 left standing show in the next hold: the other player's, or the same player's. */
async function checkPointsAreLost(game: PigGame): Promise<void> {
  const { first, second, later, long } = await game.playBusts();
  for (const hold of [first, second]) {
    if (hold && hold.banked > hold.stake) {
      failForKeeping(hold);
    }
  }
  const [own] = later;
  const [, lost] = long.filter(({ face }) => face === 1);
  // A hold that banks the last hold's points again breaks another line.
  const repeatsLastHold = own && own.banked === own.stake + (second?.stake ?? 0);
  if (own && lost && own.banked >= own.stake + lost.stake && !repeatsLastHold) {
    failForKeeping(own);
  }
}

export async function checkBust(game: PigGame, note: Note): Promise<void> {
  const { first, second, later, short, long } = await game.playBusts();
  await checkScoresStay(
    game,
    [...short, ...long].filter(({ face }) => face === 1),
  );
  // A hold can show what a 1 did only if holds are right where no 1 is rolled.
  if (await game.banksFirstHold()) {
    await checkPointsAreLost(game);
  }
  const wiped = later.slice(1).find(({ banked, stake }) => banked !== 0 && banked < stake);
  if (wiped && (await game.listUsualHolds()).every(isRight)) {
    fail(
      `${wiped.story} Expected the banked points to stay and ${wiped.stake} to be added, but the score changed by ${wiped.banked}.`,
      wiped.visit,
    );
  }
  if (!first || !second || !isRight(second) || (later.length < 2 && game.config.goal >= LOW_GOAL)) {
    cantTell("The turns after a 1 could not be followed.", long[0].visit);
  }
  if (short[1] && readValue(short[1].after, (await game.readDice()).turnKey) === short[1].stake) {
    note("After a 1, the old turn total stays on show, though it no longer counts.");
  }
}

/** Whether a hold banked an earlier hold's points a second time. */
function banksTwice(hold: Hold, index: number, holds: Hold[]): boolean {
  return holds.slice(0, index).some(({ banked }) => hold.banked === hold.stake + banked);
}

async function checkRollsBankNothing(game: PigGame): Promise<void> {
  const { moves, keys } = await game.playFourTurns();
  const firstHold = moves.findIndex(({ kind }) => kind === "hold");
  const laterRolls = moves.slice(firstHold).filter(({ kind }) => kind === "roll");
  // If rolls score, no figure waits for a hold. A score is then known by its label, and never falls.
  const climbs = (key: string) =>
    SCORE_BUT_NOT_TURN.test(moves[0].after.get(key)?.label ?? "") &&
    moves.slice(0, 2).every((roll) => findGain(roll, key) === roll.face) &&
    [...moves.slice(2, 3), ...laterRolls].every((move) => findGain(move, key) >= 0);
  const scores = keys[0] ? keys : [...moves[0].after.keys()].filter(climbs);
  const scoring = laterRolls.find((roll) =>
    scores.some((key) => findGain(roll, key) === roll.face),
  );
  if (scoring) {
    fail(
      `${scoring.story} The last roll went straight into a score. Expected only a hold to do that.`,
      scoring.visit,
    );
  }
}

async function checkAmounts(game: PigGame): Promise<void> {
  const { keys } = await game.playFourTurns();
  const holds = await game.listUsualHolds();
  // Where the second score was not found, a hold that seems to bank nothing may have gone there.
  const wrong = holds.find(
    (hold, index) =>
      !isRight(hold) && !banksTwice(hold, index, holds) && (keys[1] || hold.banked !== 0),
  );
  if (wrong && wrong === holds[0] && (await game.readDice()).turnKey === undefined) {
    cantTell(
      "The first hold banked another amount than the rolls make, and no turn total was found.",
      wrong.visit,
    );
  }
  if (wrong) {
    fail(
      `${wrong.story} Expected the last hold to add ${wrong.stake} to the player's score, but the score changed by ${wrong.banked}.`,
      wrong.visit,
    );
  }
}

export async function checkHold(game: PigGame): Promise<void> {
  const { moves, keys, marks } = await game.playFourTurns();
  await game.refuseSelfPlay();
  await checkRollsBankNothing(game);
  await checkAmounts(game);
  const holds = await game.listUsualHolds();
  const [named] = marks
    .filter((mark) => !/next|wait|^\./i.test(mark))
    .flatMap((mark) => game.listNamedSeats(mark));
  const mover = moves[0].seat ?? named;
  if (keys[1] && mover !== undefined && mover !== (await game.findFirstSeat())) {
    fail(
      `${holds[0]?.story} Player ${mover + 1} made those moves, but the points went to the other player's score.`,
      moves[0].visit,
    );
  }
  if (holds.length < 3 || holds.some(({ banked }) => banked === 0)) {
    cantTell("Too few holds could be followed.", moves[0].visit);
  }
}

export async function checkTurnReset(game: PigGame, note: Note): Promise<void> {
  const holds = await game.listUsualHolds();
  const [first] = holds;
  const twice = holds.find(banksTwice);
  if (twice && (await game.banksFirstHold())) {
    fail(
      `${twice.story} Expected the last turn to start from 0 and bank ${twice.stake}. It banked ${twice.banked}, so an earlier turn total still counted.`,
      twice.visit,
    );
  }
  if (!first || holds.length < 3 || !holds.every(isRight)) {
    cantTell(
      "This can be judged only once holding adds the turn total to the score.",
      first?.visit,
    );
  }
  if (readValue(first.after, (await game.readDice()).turnKey) === first.stake) {
    note("After a hold, the old turn total stays on show, though it no longer counts.");
  }
}

export async function checkOwnScores(game: PigGame): Promise<void> {
  const { moves, keys, marks } = await game.playFourTurns();
  const holds = await game.listUsualHolds();
  const raisingBoth = holds.find(({ gains }) => gains.every((gain) => gain !== 0));
  // With one score in sight, only a mark of whose turn it is shows that the second hold was another's.
  const raisingFirst = marks.length > 0 && holds[1]?.gains[0] ? holds[1] : undefined;
  const shared = keys[1] ? raisingBoth : raisingFirst;
  if (shared) {
    fail(
      `${shared.story} The turn passed each time, but the last hold changed the score that the other player's hold had.`,
      shared.visit,
    );
  }
  if (!keys[1] || holds.length < 2) {
    cantTell("Only one player's score was seen to change.", moves[0].visit);
  }
}
