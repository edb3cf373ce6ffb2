// The games of Pig Dice that the checker plays, as moves and the draws that load them.

import { drawFor, HIGHEST_DRAW, LOWEST_DRAW } from "../../shared/checker/playing/chance.ts";
import type { Take } from "../../shared/checker/study.ts";

export interface PlannedMove {
  kind: "roll" | "hold";
  draws: number[];
  /** What the draws should add to the turn total. A hold has 0. */
  face: number;
  isOutOfTurn?: boolean;
}

export interface Scenario {
  moves: PlannedMove[];
  goal: number;
  /** Where each player has their own buttons, whose to try first. */
  firstSeat?: number;
  /** Cancels the pop-ups, to get at the page's buttons. */
  byButtons?: boolean;
}

/** A hold needs no chance. A page that rolls by itself after one gets a middling die. */
export const HOLD: PlannedMove = { kind: "hold", draws: [0.6], face: 0 };
export const ONE: PlannedMove = { kind: "roll", draws: [LOWEST_DRAW], face: 1 };

export function endsTurn({ face, isOutOfTurn }: PlannedMove): boolean {
  return face <= 1 && !isOutOfTurn;
}

function planRoll(face: number, sides: number, within = 0.5): PlannedMove {
  return { kind: "roll", face, draws: [drawFor(face, 1, sides, within)] };
}

/** Each face twice, from the highest draw to the lowest. Low ones come last: they may end the turn. */
export function planSweep(sides: number, take: Take): PlannedMove[] {
  const faces = Array.from({ length: sides - 1 }, (_, index) => sides - index);
  const withins = sides > 12 ? [0.5] : [0.8 - take / 10, 0.2 + take / 10];
  const [, ...rolls] = withins.flatMap((at) => faces.map((face) => planRoll(face, sides, at)));
  return [
    { kind: "roll", face: sides, draws: [HIGHEST_DRAW] },
    ...rolls.filter(({ face }) => face > 2),
    ...rolls.filter(({ face }) => face === 2),
    ONE,
  ];
}

/** Rolls of two dice. None is a double, since those often have rules of their own. */
export function planPairs(sides: number): { rolls: PlannedMove[]; one: PlannedMove } {
  const draw = (face: number) => drawFor(face, 1, sides);
  const rolls: PlannedMove[] = [];
  for (let high = 3; high <= sides; high++) {
    for (let low = 2; low < high; low++) {
      rolls.push({ kind: "roll", face: low + high, draws: [draw(low), draw(high)] });
    }
  }
  return { rolls, one: { ...ONE, draws: [draw(1), draw(sides)] } };
}

/** Two rolls whose draws differ, and a hold. They show which of its draws a page's roll really uses. */
export function planProbe(sides: number, take: Take): PlannedMove[] {
  const { rolls } = planPairs(sides);
  return [...(take === 0 ? rolls.slice(-2) : rolls.slice(1, 3)), HOLD];
}

/** A few of these rolls that make the total exactly, if any do. Neighbours differ where they can. */
function planTotal(total: number, rolls: PlannedMove[]): PlannedMove[] | undefined {
  const ways: (PlannedMove[] | undefined)[] = [[]];
  for (let sum = 1; sum <= total; sum++) {
    let lowestCost = Infinity;
    for (const roll of rolls) {
      const way = ways[sum - roll.face];
      const cost = (way?.length ?? Infinity) + (way?.at(-1)?.face === roll.face ? 1.5 : 0);
      if (way && cost < lowestCost) {
        [ways[sum], lowestCost] = [[...way, roll], cost];
      }
    }
  }
  return ways[total];
}

type Turn = PlannedMove[];

/** Four turns to hold and one to lose. Their totals, and the scores they make, can't be confused. */
export type FiveTurns = [Turn, Turn, Turn, Turn, Turn];

const TOTALS = [
  [7, 9, 11, 10, 8],
  [8, 10, 7, 9, 11],
] as const;
const SMALL_TOTALS = [
  [2, 3, 4, 5, 7],
  [3, 2, 5, 4, 7],
] as const;

export function planTurns(rolls: PlannedMove[], goal: number, take: Take): FiveTurns | undefined {
  const lowest = Math.min(...rolls.map(({ face }) => face));
  const usual = rolls.filter(({ face }) => face <= lowest + 4);
  const scaled = SMALL_TOTALS[take].map((total) => total * lowest);
  for (const totals of [TOTALS[take], scaled, SMALL_TOTALS[take]]) {
    const [first = 0, second = 0, third = 0, fourth = 0] = totals;
    const turns = totals.map((total) => planTotal(total, usual));
    if (Math.max(first + third, second + fourth) < goal && turns.every(Boolean)) {
      return turns as FiveTurns;
    }
  }
  return undefined;
}

/** The last hold banks nothing. It brings back a score that shows only in its player's turn. */
function holdEach(turns: Turn[]): PlannedMove[] {
  return [...turns, []].flatMap((turn) => [...turn, HOLD]);
}

export function planHolds(turns: FiveTurns): PlannedMove[] {
  return holdEach(turns.slice(0, 4));
}

/** With points in the bank, the first player rolls a 1. In the second game, both do. */
export function planBusts(
  [first, second, third, fourth, lost]: FiveTurns,
  one: PlannedMove,
): PlannedMove[][] {
  const start = [...first, HOLD, ...second, HOLD, ...lost, one];
  return [
    [...start, ...holdEach([fourth, third])],
    [...start, ...lost, one, ...holdEach([third, fourth])],
  ];
}

/** Four turns that all end in one way. */
export function endEach(turns: FiveTurns, end: PlannedMove): PlannedMove[] {
  return turns.slice(0, 4).flatMap((turn) => [...turn, end]);
}

/** The player whose turn it is not rolls as well: after a turn's last roll, or else after its end. */
export function addTries(
  moves: PlannedMove[],
  roll: PlannedMove,
  when: "mid-turn" | "between turns",
): PlannedMove[] {
  return moves.flatMap((move, index) => {
    const isDue =
      when === "mid-turn" ? !endsTurn(move) && endsTurn(moves[index + 1] ?? HOLD) : endsTurn(move);
    return isDue ? [move, { ...roll, isOutOfTurn: true }] : [move];
  });
}

/** Each player holds at the goal in one game, and in another just under it and then over it. */
export function planWins(
  rolls: PlannedMove[],
  goal: number,
  headStart: number,
  take: Take,
): PlannedMove[][] {
  const order = take === 0 ? rolls : [...rolls].reverse();
  const plan = (total: number, step: number) =>
    planTotal(total, order) ?? planTotal(total + step, order) ?? [];
  const lowest = Math.min(...rolls.map(({ face }) => face));
  const small = lowest < goal ? [...plan(lowest, 1), HOLD] : [ONE];
  const over = [...order.slice(0, 1), ...plan(lowest, 1), HOLD];
  return [0, 1].flatMap((seat) => {
    const [lead, due] = seat === 0 ? [[], goal - headStart] : [small, goal];
    return [
      [...lead, ...plan(due, 1), HOLD],
      [...lead, ...plan(due - 1, -1), HOLD, ...small, ...over],
    ];
  });
}
