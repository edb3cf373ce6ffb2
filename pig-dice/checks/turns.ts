// The checks on whose turn it is.

import { cantTell, fail } from "../../scripts/checker/verdicts.ts";
import { readShown } from "../../scripts/checker/visit.ts";
import { findGain, HOLD, type Played } from "./moves.ts";
import type { Move } from "./player.ts";
import type { Hold, PigGame } from "./reading.ts";

/** Who a hold scored for. Player 0 moves first, and any score but theirs is the other player's. */
function findScorer(hold: Hold): number {
  return hold.gains[0] === 0 ? 1 : 0;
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

export async function checkOutOfTurn(game: PigGame): Promise<void> {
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
  const [hold] = await game.listHolds(moves);
  if (hold && hold.banked !== hold.stake && (await game.banksFirstHold())) {
    fail(
      `${tell(tries[0] as Played)} Expected nothing to change, but the hold that followed banked ${hold.banked}, not ${hold.stake}.`,
      hold.visit,
    );
  }
}

/** Where anyone's button works at any time, a score going to the right player shows nothing of turns. */
async function requireTurns(game: PigGame): Promise<void> {
  const { moves, marks } = await game.playFourTurns();
  const namesMover = (mark: string) =>
    game.listNamedSeats(mark).length === 1 || /^\..*(turn|active|current|mover)/i.test(mark);
  const isFreeForAll =
    moves[0].seat !== null && (await findAccepted(game, await playOutOfTurn(game)));
  if (isFreeForAll && !marks.some(namesMover)) {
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
    (hold, index) => hold && hold.banked > 0 && findScorer(hold) !== due[index],
  );
  if (wrong) {
    fail(
      `${wrong.story} Expected the turn to pass after ${cause}, but the same player went on, and got the last points.`,
      wrong.visit,
    );
  }
  if (holds.length < 2 || holds.some((hold) => hold === undefined || hold.banked <= 0)) {
    cantTell(`The turns after ${cause} could not be followed.`, moves[0].visit);
  }
  await requireTurns(game);
}

export async function checkBustPasses(game: PigGame): Promise<void> {
  const { first, second } = await game.playBusts();
  await checkPassing(game, "a 1", [first, second], [1, 0]);
}

export async function checkHoldPasses(game: PigGame): Promise<void> {
  const holds = await game.listUsualHolds();
  await checkPassing(game, "a hold", holds.slice(1), [1, 0, 1]);
}
