// The checks on the two hands and their sum. The hands may never show, so the sums tell of them.

import { LOWEST_DRAW } from "../../scripts/checker/playing/chance.ts";
import { readFigures } from "../../scripts/checker/playing/figures.ts";
import { cantTell, fail, type Note } from "../../scripts/checker/verdicts.ts";
import type { OddEvenGame, Round } from "./reading.ts";

interface Throws {
  rounds: Round[];
  /** For each hand, the sums as its draw rises and the other's stays at its lowest. */
  ladders: number[][];
  /** A round whose sum is not what its two hands give when each is tried alone. */
  misfit: Round | undefined;
  drawsInRound: number;
}

function requireSums(rounds: Round[]): void {
  const blind = rounds.find(({ sum }) => sum === undefined);
  if (blind) {
    cantTell(
      'No sum was found in the result. Words such as "the sum was 7" would help.',
      blind.visit,
    );
  }
}

function findMisadded(game: OddEvenGame, rounds: Round[]): Round | undefined {
  return rounds.find((round) => round.sum !== game.addHands(round));
}

/** Whether two of the page's figures were the loaded hands in every round. */
function showsHands(game: OddEvenGame, rounds: Round[]): boolean {
  const figures = rounds.map(({ steps }) => steps.slice(0, 1).map(readFigures)[0]);
  return [0, 1].every((side) =>
    [...(figures[0]?.keys() ?? [])].some((key) =>
      rounds.every(
        ({ loaded }, index) =>
          figures[index]?.get(key)?.value === game.countFingers(loaded[side] ?? 0),
      ),
    ),
  );
}

function studyThrows(game: OddEvenGame, rounds: Round[]): Throws {
  const findSum = (first: number, second: number) =>
    rounds.findLast(({ loaded }) => loaded[0] === first && loaded[1] === second)?.sum;
  const probes = game.listProbes();
  const ladders = [
    probes.map((draw) => findSum(draw, LOWEST_DRAW)),
    probes.map((draw) => findSum(LOWEST_DRAW, draw)),
  ];
  const isSteady = rounds.every(({ loaded, sum }) => Object.is(sum, findSum(...loaded)));
  if (ladders.flat().includes(undefined) || !isSteady) {
    cantTell(
      "The hands did not follow the loaded dice. Drawing them with Math.random would help.",
      rounds[0]?.visit,
    );
  }
  const climb = (side: number, draw: number) =>
    ladders[side]?.[probes.findIndex((probe) => Math.abs(probe - draw) < 1e-9)] ?? NaN;
  const lowest = climb(0, LOWEST_DRAW);
  const misfit = rounds.find(
    ({ loaded, sum }) => sum !== climb(0, loaded[0]) + climb(1, loaded[1]) - lowest,
  );
  const drawsInRound = rounds[1]?.steps.flatMap(({ draws }) => draws).length ?? 0;
  return { rounds, ladders: ladders as number[][], misfit, drawsInRound };
}

function isFlat(ladder: number[]): boolean {
  return new Set(ladder).size === 1;
}

function isRising(ladder: number[]): boolean {
  return ladder.every((sum, index) => sum >= (ladder[index - 1] ?? sum));
}

/** Whether the sums come of adding two numbers that each rise with their own draw. */
function isAdded({ misfit, ladders }: Throws): boolean {
  return misfit === undefined && ladders.every((ladder) => isRising(ladder) && !isFlat(ladder));
}

/** An odd shift of every sum may be one hand's fault, or the adding's. Nothing tells which. */
function refuseOddShift(game: OddEvenGame, { ladders, rounds }: Throws): void {
  const lowest = ladders[0]?.[0] ?? 0;
  if ((lowest - 2 * game.min) % 2 !== 0) {
    cantTell(
      `The lowest sum was ${lowest}, not ${2 * game.min}. Either a hand or the adding is off by ${Math.abs(lowest - 2 * game.min)}. Showing both hands would tell which.`,
      rounds[0]?.visit,
    );
  }
}

export async function checkHands(game: OddEvenGame, note: Note): Promise<void> {
  const { min, max } = game;
  const rounds = await game.playLongVisit();
  const { visit, sum } = rounds[0] as Round;
  requireSums(rounds);
  if (rounds.length < game.listThrows().length) {
    cantTell(
      `The page stopped after ${rounds.length} rounds, which is too few to try every hand.`,
      visit,
    );
  }
  if (!findMisadded(game, rounds) || showsHands(game, rounds)) {
    return;
  }
  if (
    rounds.every((round) => Object.is(round.sum, sum)) &&
    rounds[1]?.steps.every(({ draws }) => draws.length === 0)
  ) {
    fail(
      `The sum was ${sum} in all ${rounds.length} rounds. Expected two new numbers in each round.`,
      visit,
    );
  }
  const throws = studyThrows(game, rounds);
  if (throws.drawsInRound === 1) {
    fail("A round draws only one random number. Expected one for each hand.", visit);
  }
  if (!isAdded(throws)) {
    cantTell(
      "The hands can't be told from a sum that is not theirs. Showing both would help.",
      visit,
    );
  }
  const spans = throws.ladders.map((ladder) => [...new Set(ladder)].length);
  const [[lowest = 0, ...first] = [], second = []] = throws.ladders;
  const highest = (first.at(-1) ?? 0) + (second.at(-1) ?? 0) - lowest;
  const span = spans.find((each) => each !== max - min + 1);
  if (span !== undefined) {
    fail(
      `One hand showed ${span} different numbers, and the sums ran from ${lowest} to ${highest}. Expected each of ${min} to ${max}, and no other.`,
      visit,
    );
  }
  refuseOddShift(game, throws);
  if (lowest !== 2 * min || highest !== 2 * max) {
    fail(
      `The sums ran from ${lowest} to ${highest}. Two hands of ${min} to ${max} give ${2 * min} to ${2 * max}.`,
      visit,
    );
  }
  note(
    "Some numbers come up more often than others. Math.floor gives even odds, and Math.round does not.",
  );
}

export async function checkSum(game: OddEvenGame): Promise<void> {
  const rounds = await game.playEveryThrow();
  requireSums(rounds);
  const wrong = findMisadded(game, rounds);
  if (wrong === undefined) {
    return;
  }
  const [left, right] = wrong.loaded.map((draw) => game.countFingers(draw));
  const story = `The hands were ${left} and ${right}, and the page gave their sum as ${wrong.sum}. Expected ${game.addHands(wrong)}.`;
  if (showsHands(game, rounds)) {
    fail(story, wrong.visit);
  }
  const throws = studyThrows(game, rounds);
  if (isAdded(throws)) {
    refuseOddShift(game, throws);
  } else if (
    throws.drawsInRound === 2 &&
    (throws.misfit || !throws.ladders.every(isFlat)) &&
    throws.ladders.some(isRising)
  ) {
    fail(story, wrong.visit);
  } else {
    cantTell("The sums did not follow two hands. Showing both hands would help.", wrong.visit);
  }
}
