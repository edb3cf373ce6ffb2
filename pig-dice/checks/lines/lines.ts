// The lines of the Pig Dice assignment. Each gives its verdict from the facts that it needs.

import type { Line } from "../../../shared/checker/verdicts.ts";
import type { Facts } from "../reading/facts.ts";
import { judgeAdding, judgeFaces, judgeNewDraws } from "./dice.ts";
import * as looks from "./looks.ts";
import { judgeBanking, judgeBusting, judgeClearing, judgeRule } from "./scores.ts";
import { judgePassing, judgeTries } from "./turns.ts";
import { judgeWinning } from "./winning.ts";

export const LACKS = {
  roll: "Nothing on the page rolls the die.",
  hold: "A player can roll, but nothing on the page lets them hold.",
};

export const LINES: Line<Facts>[] = [
  {
    line: "P1",
    requirement: "A roll can give each face of the die, and nothing else.",
    byHand: "roll thirty times, or read the line that uses Math.random.",
    looksAt: [looks.DRAW],
    needs: "dice",
    failsWithout: ["roll"],
    numbers: ["dieSides"],
    judge: judgeFaces,
  },
  {
    line: "P2",
    requirement: "Each roll is drawn anew.",
    byHand: "roll several times, and see that the die changes.",
    looksAt: [looks.DRAW, looks.ROLL_CONTROL],
    needs: "dice",
    failsWithout: ["roll"],
    judge: judgeNewDraws,
  },
  {
    line: "P3",
    requirement: "The rolls of a turn add up to a turn total.",
    byHand: "roll three times, and add the faces yourself.",
    looksAt: [looks.ADDING, looks.DRAW, looks.SHOWING],
    needs: "adding",
    failsWithout: ["roll"],
    judge: judgeAdding,
  },
  {
    line: "P4",
    requirement: "A 1 sets the turn total to 0, and banked points stay.",
    byHand: "bank some points, then roll until a 1 comes. Only that turn's points may go.",
    looksAt: [looks.ONE, looks.BUSTING],
    needs: "busts",
    failsWithout: ["roll"],
    judge: judgeBusting,
  },
  {
    line: "P5",
    requirement: "Holding adds the turn total to the mover's score, once. Rolling never does.",
    byHand: "hold in two turns of one player. Their score must be the two totals together.",
    looksAt: [looks.BANKING, looks.HOLDING, looks.ADDING, looks.BUTTON],
    needs: "holds",
    failsWithout: ["roll", "hold"],
    judge: judgeBanking,
  },
  {
    line: "P6",
    requirement: "Holding sets the turn total to 0.",
    byHand: "hold, and see that each player's next turn starts from 0.",
    looksAt: [looks.CLEARING, looks.BANKING, looks.HOLDING],
    needs: "holds",
    failsWithout: ["roll", "hold"],
    judge: judgeClearing,
  },
  {
    line: "P7",
    requirement:
      "A hold that reaches the goal announces that player as the winner. A hold under it does not.",
    byHand: "play each player to the goal, and read who is named.",
    looksAt: [looks.GOAL, looks.WINNER, looks.BANKING],
    needs: "winning",
    failsWithout: ["roll", "hold"],
    numbers: ["goal"],
    judge: judgeWinning,
  },
  {
    line: "P8",
    requirement: "Each player has their own score.",
    byHand: "hold once for each player, and see that two scores differ.",
    looksAt: [looks.BANKING, looks.SCORES],
    needs: "holds",
    judge: (holds: Facts["holds"]) => judgeRule(holds, "own scores"),
  },
  {
    line: "P9",
    requirement: "A 1 passes the turn, from either player.",
    byHand: "roll until a 1 comes, for each player, and see who goes next.",
    looksAt: [looks.ONE, looks.PASSING_AT_ONE],
    needs: "afterOne",
    failsWithout: ["roll"],
    judge: (facts: Facts["afterOne"]) => judgePassing(facts, "passing at a 1"),
  },
  {
    line: "P10",
    requirement: "Rolling out of turn shows an error and changes nothing.",
    byHand:
      "if each player has a Roll, press the waiting player's. If not, this line can't be broken.",
    looksAt: [
      looks.ROLL_CONTROL,
      looks.LOCKING,
      looks.TURN_TEST,
      looks.BUTTON,
      { ...looks.DRAW, isSpare: true },
    ],
    needs: "tries",
    judge: judgeTries,
  },
  {
    line: "P11",
    requirement: "Holding passes the turn, from either player.",
    byHand: "hold, for each player, and see who goes next.",
    looksAt: [looks.PASSING_AT_HOLD, looks.BANKING, looks.HOLDING],
    needs: "afterHold",
    failsWithout: ["roll", "hold"],
    judge: (facts: Facts["afterHold"]) => judgePassing(facts, "passing at a hold"),
  },
];
