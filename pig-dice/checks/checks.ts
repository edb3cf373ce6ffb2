// The lines of the Pig Dice assignment, each with its check.

import type { Check } from "../../scripts/checker/verdicts.ts";
import { checkBust, checkHold, checkOwnScores, checkTurnReset } from "./banking.ts";
import type { PigGame } from "./reading.ts";
import { checkFaces, checkNewDraws, checkTurnTotal } from "./rolling.ts";
import { checkBustPasses, checkHoldPasses, checkOutOfTurn } from "./turns.ts";
import { checkWinning } from "./winning.ts";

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
