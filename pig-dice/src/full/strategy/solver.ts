// The solver: the exact chance of winning from any position, by dynamic programming.
//
// Four ideas keep it small and quick:
// 1. Only the chance at the start of a turn is stored. The rest of a turn follows from that
//    table in one backward pass (planTurn).
// 2. Holding only raises a score, so high scores are solved first (solveRow).
// 3. A bust changes no score, so "my turn" and "your turn" at the same scores depend on each
//    other. That circle is two linear equations, which can be solved outright (improvePair).
// 4. Two-dice needs many sweeps. From one score to the next, most of the sum over its rolls stays
//    the same, so it keeps a running sum and adds only the change (planTwoDiceTurn).

import { CONFIG } from "../../config.ts";
import type { Move } from "../../rules.ts";
import type { HouseRules, Position } from "../rules/match.ts";
import { countRollOdds, type RollOdds } from "./roll-odds.ts";

/** The mover's chance of winning after each move, if both sides then play their best. */
export type Chances = Record<Move, number>;

const PRECISION = 1e-10;
const SOLVER_LIMITS = { goal: 300, dieSides: 12 };

export class Solver {
  goal: number;
  odds: RollOdds;
  isTwoDice: boolean;
  /** The mover's chance at the start of a turn, for every pair of total scores. */
  starts: Float64Array;
  /** For the turn last planned, by the score that a hold would give: the chance of winning. */
  wins: Float64Array;
  /** Likewise: the chance that the turn goes on to a bust. */
  busts: Float64Array;
  /** The one run of solve(), which each caller carries on from where the last left off. */
  work: Generator<number>;

  constructor({ variant, goal }: HouseRules) {
    this.goal = goal;
    this.odds = countRollOdds(variant);
    this.isTwoDice = variant === "two-dice";
    const size = goal + Math.max(...this.odds.points) + 2;
    this.starts = new Float64Array(goal * goal).fill(0.5);
    // From the goal up the player holds and has won, so those entries stay 1 and 0.
    this.wins = new Float64Array(size).fill(1);
    this.busts = new Float64Array(size);
    this.work = this.solve();
  }

  rateMoves({ own, other, turnTotal }: Position): Chances {
    // Finishes whatever the page has not had time to.
    Array.from(this.work);
    this.planTurn(own, other);
    const score = own + turnTotal;
    let roll = this.rateLosingRolls(own, other);
    for (const [index, points] of this.odds.points.entries()) {
      roll += (this.odds.chances[index] as number) * (this.wins[score + points] ?? 1);
    }
    return { roll, hold: score >= this.goal ? 1 : 1 - this.getStart(other, score) };
  }

  /** Fills the table. After each row it yields its progress, from 0 to 1, so the page can draw. */
  private *solve(): Generator<number> {
    // A wipe sends a score back to 0, which is solved last. So a game with wipes needs many
    // sweeps, each several times as exact as the one before.
    const expectedSweeps = this.odds.wipe > 0 ? 4 - Math.log10(PRECISION) : 1;
    let rowsDone = 0;
    let error: number;
    do {
      error = 0;
      for (let low = this.goal - 1; low >= 0; low--) {
        error = Math.max(error, this.solveRow(low));
        yield Math.min(++rowsDone / (this.goal * expectedSweeps), 1);
      }
    } while (error > PRECISION);
  }

  private getStart(own: number, other: number): number {
    return this.starts[own * this.goal + other] as number;
  }

  private setStart(own: number, other: number, chance: number): void {
    this.starts[own * this.goal + other] = chance;
  }

  /** Solves each pair whose lower score is `low`, and gives the largest error left. */
  private solveRow(low: number): number {
    let largestError = 0;
    for (let high = this.goal - 1; high >= low; high--) {
      // With wipes, polishing one pair would be wasted: the next sweep moves it again.
      const error = this.odds.wipe > 0 ? this.improvePair(low, high) : this.solvePair(low, high);
      largestError = Math.max(largestError, error);
    }
    return largestError;
  }

  private solvePair(low: number, high: number): number {
    // With a point more on each side the game is much the same, which makes a good first guess.
    if (high + 1 < this.goal) {
      this.setStart(low, high, this.getStart(low + 1, high + 1));
      this.setStart(high, low, this.getStart(high + 1, low + 1));
    }
    // Once the best moves stop changing, the error is gone.
    let error: number;
    do {
      error = this.improvePair(low, high);
    } while (error > PRECISION);
    return error;
  }

  /** Picks the best moves for the pair's present guesses, then makes the guesses fit them. */
  private improvePair(mine: number, yours: number): number {
    const myGuess = this.getStart(mine, yours);
    const yourGuess = this.getStart(yours, mine);
    this.planAnyTurn(mine, yours);
    const myError = (this.wins[mine] as number) - myGuess;
    const myBust = this.busts[mine] as number;
    this.planAnyTurn(yours, mine);
    const yourError = (this.wins[yours] as number) - yourGuess;
    const yourBust = this.busts[yours] as number;

    // What you gain, I lose whenever I bust, and the other way round:
    //   myStep = myError - myBust * yourStep
    //   yourStep = yourError - yourBust * myStep
    const myStep = (myError - myBust * yourError) / (1 - myBust * yourBust);
    this.setStart(mine, yours, myGuess + myStep);
    this.setStart(yours, mine, yourGuess + yourError - yourBust * myStep);
    return Math.abs(myError) + Math.abs(yourError);
  }

  private planAnyTurn(own: number, other: number): void {
    if (this.isTwoDice) {
      this.planTwoDiceTurn(own, other);
    } else {
      this.planTurn(own, other);
    }
  }

  /** Works back from the goal to the start of the turn, taking the better move at each score. */
  private planTurn(own: number, other: number): void {
    const { wins, busts } = this;
    const { points, chances, bust: bustNow } = this.odds;
    const losingRolls = this.rateLosingRolls(own, other);
    for (let score = this.goal - 1; score >= own; score--) {
      let roll = losingRolls;
      let bust = bustNow;
      for (let index = 0; index < points.length; index++) {
        const next = score + (points[index] as number);
        const chance = chances[index] as number;
        roll += chance * (wins[next] as number);
        bust += chance * (busts[next] as number);
      }
      const hold = 1 - this.getStart(other, score);
      const holds = score > own && hold > roll;
      wins[score] = holds ? hold : roll;
      busts[score] = holds ? 0 : bust;
    }
  }

  /**
   * The same as planTurn. The chances of the sums of two dice rise and fall in straight lines, so
   * a weighted sum changes its slope only at the three corners of that triangle.
   */
  private planTwoDiceTurn(own: number, other: number): void {
    const { wins, busts, starts, goal } = this;
    const sides = CONFIG.dieSides;
    const [foot, peak, end] = [4, sides + 3, 2 * sides + 2];
    const oneRoll = 1 / sides ** 2;
    // At the goal, every roll that adds anything wins.
    let roll = this.rateLosingRolls(own, other) + 1 - this.odds.bust - this.odds.wipe;
    let bust = this.odds.bust;
    let rollSlope = 0;
    let bustSlope = 0;
    for (let score = goal - 1; score >= own; score--) {
      const winBend = (wins[score + foot] as number) + (wins[score + end] as number);
      const bustBend = (busts[score + foot] as number) + (busts[score + end] as number);
      rollSlope += oneRoll * (winBend - 2 * (wins[score + peak] as number));
      bustSlope += oneRoll * (bustBend - 2 * (busts[score + peak] as number));
      roll += rollSlope;
      bust += bustSlope;
      const hold = 1 - (starts[other * goal + score] as number);
      const holds = score > own && hold > roll;
      wins[score] = holds ? hold : roll;
      busts[score] = holds ? 0 : bust;
    }
  }

  /** The part of a roll's worth that comes from busts and wipes, where the other player moves. */
  private rateLosingRolls(own: number, other: number): number {
    const { bust, wipe } = this.odds;
    return bust * (1 - this.getStart(other, own)) + wipe * (1 - this.getStart(other, 0));
  }
}

/** Says why the exact odds can't be had, or gives "" if they can. */
export function explainNoOdds(seats: number, goal: number): string {
  if (seats > 2) {
    return "The odds are exact for two players only.";
  }
  const isLarge = goal > SOLVER_LIMITS.goal || CONFIG.dieSides > SOLVER_LIMITS.dieSides;
  return isLarge ? "This game is too large to work out the odds." : "";
}

export function chooseBestMove({ roll, hold }: Chances): Move {
  return roll > hold ? "roll" : "hold";
}
