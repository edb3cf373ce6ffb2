// The lines of the Pig Dice assignment, each with its check.

import { type Check, cantTell, fail } from "../../scripts/checker/verdicts.ts";
import { readShown } from "../../scripts/checker/visit.ts";
import { findGain, HOLD, type Played, readValue } from "./moves.ts";
import type { Move } from "./player.ts";
import type { Hold, PigGame } from "./reading.ts";
import { checkWinning } from "./winning.ts";

type Note = (advice: string) => void;

const NO_DIE = "Neither the die nor the turn total was found. Showing one as a number would help.";

/** The faces that the page's die gave, and whether each roll took a draw. */
async function readFaces(game: PigGame) {
  const { all, rolls, sweep } = await game.readDice();
  const { visit } = sweep[0];
  if (rolls.length < 3) {
    cantTell(NO_DIE, visit);
  }
  const isRedrawn = rolls.every(({ step }) => step.draws.length > 0);
  return {
    all,
    visit,
    isRedrawn,
    faces: [...new Set(all.map(({ face }) => face))].sort((low, high) => low - high),
  };
}

async function checkFaces(game: PigGame, note: Note): Promise<void> {
  const { all, faces, visit, isRedrawn } = await readFaces(game);
  const sides = game.config.dieSides;
  const stray = all.find(({ face }) => face < 1 || face > sides || !Number.isInteger(face));
  if (stray) {
    fail(`A roll gave ${stray.face}. Expected only 1 to ${sides}.`, stray.visit);
  }
  const { sweep } = await game.readDice();
  if (
    faces.length < sides &&
    isRedrawn &&
    all.length > sweep.length - 3 &&
    all.at(-1)?.visit !== visit
  ) {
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

async function checkNewDraws(game: PigGame): Promise<void> {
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

async function checkTurnTotal(game: PigGame): Promise<void> {
  const { rolls, turnKey, dieKey } = await game.readDice();
  await game.listRolls();
  // A face that loses the turn total is the business of the line on rolling a 1.
  const adding = rolls.filter((roll) => roll.face > 1 && findGain(roll, turnKey) >= 0);
  const wrong = turnKey && adding.slice(1).find((roll) => findGain(roll, turnKey) !== roll.face);
  if (wrong) {
    const before = readValue(wrong.before, turnKey) ?? 0;
    fail(
      `At a turn total of ${before}, the player rolled ${wrong.face}. Expected ${before + wrong.face}, but the page showed ${readValue(wrong.after, turnKey)}.`,
      wrong.visit,
    );
  }
  if (turnKey && adding[0] && readValue(adding[0].after, turnKey) === adding[0].face) {
    return;
  }
  // With no turn total on show, a hold tells what it was.
  const [hold] = (await game.listHolds((await game.playFourTurns()).moves)) as [Hold];
  if (
    hold.gains[0] !== hold.stake &&
    dieKey &&
    [...hold.before.values()].some(({ value }) => value === hold.gains[0])
  ) {
    fail(
      `${hold.story} Expected a turn total of ${hold.stake}, but the page showed ${hold.gains[0]} and banked that.`,
      hold.visit,
    );
  }
  if (hold.gains[0] !== hold.stake) {
    cantTell("No turn total was found. Showing it would help.", hold.visit);
  }
}

function addGains({ gains }: Hold): number {
  return gains.find((gain) => gain !== 0) ?? 0;
}

/** Who a hold scored for. Player 0 moves first, and any score but theirs is the other player's. */
function findScorer(hold: Hold): number {
  return hold.gains[0] === 0 ? 1 : 0;
}

async function playBusts(game: PigGame) {
  const plans = await Promise.all([
    game.planTurns([
      [3, "bust"],
      [2, "hold"],
    ]),
    game.planTurns([
      [3, 2, "bust"],
      [1, 4, "bust"],
      [2, "hold"],
      [3, "hold"],
      [4, "bust"],
      [1, "bust"],
      [1, "hold"],
      [2, "hold"],
    ]),
  ]);
  const [short, long] = await Promise.all([game.play(plans[0]), game.play(plans[1])]);
  const [first] = await game.listHolds(short);
  const [second, ...later] = await game.listHolds(long);
  return { first, second, later, short, long };
}

async function checkBust(game: PigGame, note: Note): Promise<void> {
  const { first, second, later, short, long } = await playBusts(game);
  const keys = await game.findScoreKeys();
  const { turnKey } = await game.readDice();
  for (const bust of [...short, ...long].filter(({ face }) => face === 1)) {
    const key = keys.find((each) => findGain(bust, each) !== 0);
    if (key) {
      fail(
        `${bust.story} Expected the scores to stay as they were, but one went from ${readValue(bust.before, key) ?? 0} to ${readValue(bust.after, key)}.`,
        bust.visit,
      );
    }
  }
  const [fourTurns] = await game.listHolds((await game.playFourTurns()).moves);
  for (const hold of [first, second]) {
    if (hold && addGains(hold) > hold.stake && fourTurns?.gains[0] === fourTurns?.stake) {
      fail(
        `${hold.story} Expected the points before a 1 to be lost, and the hold to bank ${hold.stake}. It banked ${addGains(hold)}.`,
        hold.visit,
      );
    }
  }
  const kept = later[0];
  const lost = long.filter(({ face }) => face === 1)[1];
  if (
    kept &&
    lost &&
    addGains(kept) >= kept.stake + lost.stake + 0 &&
    addGains(kept) !== kept.stake + (second?.stake ?? 0) &&
    fourTurns?.gains[0] === fourTurns?.stake
  ) {
    fail(
      `${kept.story} Expected the points before a 1 to be lost, and the hold to bank ${kept.stake}. It banked ${addGains(kept)}.`,
      kept.visit,
    );
  }
  const wiped = later
    .slice(1)
    .find((hold) => addGains(hold) < hold.stake && hold.gains.some((gain) => gain !== 0));
  const { moves } = await game.playFourTurns();
  if (wiped && (await game.listHolds(moves)).every((hold) => addGains(hold) === hold.stake)) {
    fail(
      `${wiped.story} Expected the banked points to stay and ${wiped.stake} to be added, but the score changed by ${addGains(wiped)}.`,
      wiped.visit,
    );
  }
  if (
    !first ||
    !second ||
    addGains(second) !== second.stake ||
    (later.length < 2 && game.config.goal >= 20)
  ) {
    cantTell("The turns after a 1 could not be followed.", long[0]?.visit);
  }
  if (short[1] && readValue(short[1].after, turnKey) === short[1].stake) {
    note("After a 1, the old turn total stays on show, though it no longer counts.");
  }
}

/** Whether a hold banked an earlier hold's points a second time. */
function banksTwice(hold: Hold, earlier: Hold[]): boolean {
  return earlier.some((each) => addGains(hold) === hold.stake + addGains(each));
}

async function checkHold(game: PigGame): Promise<void> {
  const { moves, keys, marks } = await game.playFourTurns();
  const { turnKey } = await game.readDice();
  await game.refuseSelfPlay();
  const later = moves.filter(
    ({ kind }, index) =>
      kind === "roll" && moves.slice(0, index).some((move) => move.kind === "hold"),
  );
  const climbing = keys[0]
    ? keys
    : [...moves[0].after.keys()].filter(
        (key) =>
          /^(?!.*(turn|round|current)).*(score|bank)/i.test(moves[0].after.get(key)?.label ?? "") &&
          moves.slice(0, 2).every((roll) => findGain(roll, key) === roll.face) &&
          later.every((roll) => findGain(roll, key) >= 0) &&
          findGain(moves[2] ?? moves[0], key) >= 0,
      );
  const scoring = later.find((roll) => climbing.some((key) => findGain(roll, key) === roll.face));
  if (scoring) {
    fail(
      `${scoring.story} The last roll went straight into a score. Expected only a hold to do that.`,
      scoring.visit,
    );
  }
  const holds = await game.listHolds(moves);
  for (const [index, hold] of holds.entries()) {
    if (
      addGains(hold) !== hold.stake &&
      !banksTwice(hold, holds.slice(0, index)) &&
      (keys[1] || addGains(hold) !== 0)
    ) {
      if (turnKey === undefined && index === 0) {
        cantTell(
          "The first hold banked another amount than the rolls make, and no turn total was found.",
          hold.visit,
        );
      }
      fail(
        `${hold.story} Expected the last hold to add ${hold.stake} to the player's score, but the score changed by ${addGains(hold)}.`,
        hold.visit,
      );
    }
  }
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
  if (holds.length < 3 || holds.some((hold) => addGains(hold) === 0)) {
    cantTell("Too few holds could be followed.", moves[0].visit);
  }
}

async function checkTurnReset(game: PigGame, note: Note): Promise<void> {
  const { moves } = await game.playFourTurns();
  const holds = await game.listHolds(moves);
  const twice = holds.find((hold, index) => banksTwice(hold, holds.slice(0, index)));
  if (twice && holds[0]?.gains[0] === holds[0]?.stake) {
    fail(
      `${twice.story} Expected the last turn to start from 0 and bank ${twice.stake}. It banked ${addGains(twice)}, so an earlier turn total still counted.`,
      twice.visit,
    );
  }
  if (holds.length < 3 || holds.some((hold) => addGains(hold) !== hold.stake)) {
    cantTell(
      "This can be judged only once holding adds the turn total to the score.",
      moves[0].visit,
    );
  }
  if (holds[0] && readValue(holds[0].after, (await game.readDice()).turnKey) === holds[0].stake) {
    note("After a hold, the old turn total stays on show, though it no longer counts.");
  }
}

async function checkOwnScores(game: PigGame): Promise<void> {
  const { moves, keys, marks } = await game.playFourTurns();
  const holds = await game.listHolds(moves);
  const shared = keys[1]
    ? holds.find(({ gains }) => gains.every((gain) => gain !== 0))
    : holds[1]?.gains[0]
      ? holds[1]
      : undefined;
  if (shared && (keys[1] || marks.length > 0)) {
    fail(
      `${shared.story} The turn passed each time, but the last hold changed the score that the other player's hold had.`,
      shared.visit,
    );
  }
  if (!keys[1] || holds.length < 2) {
    cantTell("Only one player's score was seen to change.", moves[0].visit);
  }
}

/** Plays a roll, a roll by the other player's button, and on to a hold. Then the same the other way round. */
async function playOutOfTurn(game: PigGame): Promise<Played[]> {
  const { adding } = await game.listRolls();
  const [small, large] = [adding[0], adding.at(-1)] as [Move, Move];
  const turn = [small, { ...large, isOutOfTurn: true }, HOLD];
  return game.play(small.face < game.config.goal ? [...turn, ...turn] : turn, true);
}

async function findAccepted(game: PigGame, moves: Played[]): Promise<Played | undefined> {
  const { keys } = await game.playFourTurns();
  const countFace = (move: Played, side: "before" | "after") =>
    [...move[side].values()].filter(
      ({ value }) => value === move.face || value === move.face + move.stake,
    ).length;
  return moves.find((move, index) => {
    const hold = moves[index + 1];
    const banked = hold && keys.map((key) => findGain(hold, key)).find((gain) => gain !== 0);
    const changesFigure =
      move.step.draws.length > 0 && countFace(move, "after") > countFace(move, "before");
    return move.isOutOfTurn && (changesFigure || banked === move.stake + move.face);
  });
}

async function checkOutOfTurn(game: PigGame): Promise<void> {
  const moves = await playOutOfTurn(game);
  const tries = moves.filter(({ isOutOfTurn }) => isOutOfTurn);
  if (tries.length === 0) {
    cantTell(
      "Nobody can try to roll out of turn: there is one shared Roll, or the other player's is hidden, covered or disabled.",
      moves[0]?.visit,
    );
  }
  const tell = ({ seat }: Played) =>
    `Player ${(seat ?? 0) + 1} pressed Roll in the other player's turn.`;
  const accepted = await findAccepted(game, moves);
  if (accepted) {
    fail(`${tell(accepted)} Expected nothing to change, but the die was rolled.`, accepted.visit);
  }
  const { turnKey } = await game.readDice();
  const changed = tries.find(
    (move) => move.after.has(turnKey ?? "") && findGain(move, turnKey) !== 0,
  );
  if (changed) {
    fail(`${tell(changed)} Expected nothing to change, but the turn total did.`, changed.visit);
  }
  const error = readShown((tries[0] as Played).step);
  const silent = tries.find(
    ({ step }) => readShown(step) === "" && !step.screen.some(({ text }) => text === error),
  );
  if (silent) {
    fail(`${tell(silent)} Expected an error message, but none showed.`, silent.visit);
  }
  const holds = await game.listHolds(moves);
  const [usual] = await game.listHolds((await game.playFourTurns()).moves);
  if (holds[0] && addGains(holds[0]) !== holds[0].stake && usual?.gains[0] === usual?.stake) {
    fail(
      `${tell(tries[0] as Played)} Expected nothing to change, but the hold that followed banked ${addGains(holds[0])}, not ${holds[0].stake}.`,
      holds[0].visit,
    );
  }
}

/** Where anyone's button works at any time, a score going to the right player shows nothing of turns. */
async function requireTurns(game: PigGame): Promise<void> {
  const { moves, marks } = await game.playFourTurns();
  if (
    moves[0].seat !== null &&
    (await findAccepted(game, await playOutOfTurn(game))) &&
    !marks.some(
      (mark) =>
        game.listNamedSeats(mark).length === 1 || /^\..*(turn|active|current|mover)/i.test(mark),
    )
  ) {
    cantTell(
      "Either player can roll at any time, and the page does not show whose turn it is.",
      moves[0].visit,
    );
  }
}

/** `due` is the player whose score each hold should raise. */
async function checkPassing(
  game: PigGame,
  cause: string,
  holds: (Hold | undefined)[],
  due: number[],
): Promise<void> {
  const { keys, marks, moves } = await game.playFourTurns();
  if (!keys[1] && marks.length > 0) {
    cantTell("The page marks each turn, but only one score was seen to change.", moves[0].visit);
  }
  const wrong = holds.find(
    (hold, index) => hold && addGains(hold) > 0 && findScorer(hold) !== due[index],
  );
  if (wrong) {
    fail(
      `${wrong.story} Expected the turn to pass after ${cause}, but the same player went on, and got the last points.`,
      wrong.visit,
    );
  }
  if (holds.length < 2 || holds.some((hold) => hold === undefined || addGains(hold) <= 0)) {
    cantTell(`The turns after ${cause} could not be followed.`, moves[0].visit);
  }
  await requireTurns(game);
}

async function checkBustPasses(game: PigGame): Promise<void> {
  const { first, second } = await playBusts(game);
  await checkPassing(game, "a 1", [first, second], [1, 0]);
}

async function checkHoldPasses(game: PigGame): Promise<void> {
  const holds = await game.listHolds((await game.playFourTurns()).moves);
  await checkPassing(game, "a hold", holds.slice(1), [1, 0, 1]);
}

export const CHECKS: Check<PigGame>[] = [
  {
    line: "P1",
    requirement: "A roll can give each face of the die, and nothing else.",
    run: checkFaces,
  },
  { line: "P2", requirement: "Each roll is drawn anew.", run: checkNewDraws },
  { line: "P3", requirement: "The rolls of a turn add up to a turn total.", run: checkTurnTotal },
  {
    line: "P4",
    requirement: "A 1 sets the turn total to 0, and banked points stay.",
    run: checkBust,
  },
  {
    line: "P5",
    requirement: "Holding adds the turn total to the mover's score, once. Rolling never does.",
    run: checkHold,
  },
  { line: "P6", requirement: "Holding sets the turn total to 0.", run: checkTurnReset },
  {
    line: "P7",
    requirement:
      "A hold that reaches the goal announces that player as the winner. A hold under it does not.",
    run: checkWinning,
  },
  { line: "P8", requirement: "Each player has their own score.", run: checkOwnScores },
  { line: "P9", requirement: "A 1 passes the turn, from either player.", run: checkBustPasses },
  {
    line: "P10",
    requirement: "Rolling out of turn shows an error and changes nothing.",
    run: checkOutOfTurn,
  },
  {
    line: "P11",
    requirement: "Holding passes the turn, from either player.",
    run: checkHoldPasses,
  },
];
