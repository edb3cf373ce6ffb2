// Keeps the score of a game by the rules, or by rules with a flaw in them. A page is then read by
// asking which rules would have made the numbers that it showed.

import type { PlannedMove } from "../scenarios.ts";

/** The usual ways to get a hold wrong, each with the rules that it breaks. */
export const HOLD_FAULTS = {
  keepsTurnAtHold: ["passing at a hold"],
  keepsTotalAtHold: ["clearing"],
  replacesScore: ["banking"],
  banksTwice: ["banking"],
  banksNothing: ["banking"],
  banksAsText: ["banking"],
  banksEachRoll: ["banking"],
  banksLastRoll: ["banking"],
  ignoresHold: ["banking", "clearing", "passing at a hold"],
  sharesScore: ["own scores"],
} as const;

export const ONE_FAULTS = {
  keepsTurnAtOne: ["passing at a 1"],
  keepsTotalAtOne: ["busting"],
  addsOne: ["busting"],
  wipesScore: ["busting"],
  banksAtOne: ["busting"],
} as const;

export const FAULTS = { ...HOLD_FAULTS, ...ONE_FAULTS };

export type Fault = keyof typeof FAULTS;

export type Rule = (typeof FAULTS)[Fault][number];

/** Students often write each player's half apart, so a fault may be one player's alone. */
export interface Flaw {
  fault: Fault;
  seats: number[];
}

export interface Rules {
  flaws: Flaw[];
  /** Whether each player has a turn total of their own. That shows only where one is not cleared. */
  hasOwnTotals: boolean;
  /** The turn total at the first move, where the Start button has already rolled. */
  headStart: number;
}

export const RIGHT_RULES: Rules = { flaws: [], hasOwnTotals: false, headStart: 0 };

/** The game just after a move, as the player who made it has it. Seat 0 is whoever began. */
export interface LedgerEntry {
  seat: number;
  /** At a hold or a 1, this is what was at stake. */
  total: number;
  scoreBefore: number;
  score: number;
  rivalScore: number;
}

type Has = (...faults: Fault[]) => boolean;

export function hasFault({ flaws }: Rules, seat: number): Has {
  return (...faults) =>
    flaws.some(({ fault, seats }) => faults.includes(fault) && seats.includes(seat));
}

function bank(score: number, total: number, lastRoll: number, has: Has): number {
  const points = has("banksLastRoll") ? lastRoll : has("banksTwice") ? 2 * total : total;
  if (has("banksNothing", "ignoresHold")) {
    return score;
  }
  if (has("banksAsText")) {
    return Number(`${score}${points}`);
  }
  return has("replacesScore") ? points : score + points;
}

export function keepLedger(moves: PlannedMove[], rules: Rules): LedgerEntry[] {
  const scores = [0, 0];
  const totals = [rules.headStart, 0];
  const entries: LedgerEntry[] = [];
  let seat = 0;
  for (const [index, { kind, face }] of moves.entries()) {
    const has = hasFault(rules, seat);
    const [owner, pot] = [has("sharesScore") ? 0 : seat, rules.hasOwnTotals ? seat : 0];
    const scoreBefore = scores[owner] as number;
    const total = (totals[pot] as number) + (face > 1 || has("addsOne") ? face : 0);
    let [score, keepsTotal, keepsTurn] = [scoreBefore, true, true];
    if (kind === "hold") {
      score = bank(scoreBefore, total, moves[index - 1]?.face ?? 0, has);
      keepsTotal = has("keepsTotalAtHold", "ignoresHold");
      keepsTurn = has("keepsTurnAtHold", "ignoresHold");
    } else if (face === 1) {
      score = has("wipesScore") ? 0 : scoreBefore + (has("banksAtOne") ? total : 0);
      keepsTotal = has("keepsTotalAtOne", "addsOne");
      keepsTurn = has("keepsTurnAtOne");
    }
    scores[owner] = score;
    totals[pot] = keepsTotal ? total : 0;
    entries.push({ seat, total, scoreBefore, score, rivalScore: scores[1 - owner] as number });
    seat = keepsTurn ? seat : 1 - seat;
  }
  return entries;
}

/** These rules with one or two of the faults added, in every way. */
export function listVariants(rules: Rules, faults: object): Rules[] {
  const singles = (Object.keys(faults) as Fault[]).flatMap((fault) =>
    [[0, 1], [0], [1]].map((seats) => ({ fault, seats })),
  );
  const pairs = singles.flatMap((first, index) =>
    singles
      .slice(index)
      .flatMap((second) => (second.fault === first.fault ? [] : [[first, second]])),
  );
  return [...singles.map((flaw) => [flaw]), ...pairs].flatMap((added) =>
    [false, true].map((hasOwnTotals) => ({
      ...rules,
      flaws: [...rules.flaws, ...added],
      hasOwnTotals,
    })),
  );
}
