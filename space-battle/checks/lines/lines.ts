// The lines of the Space Battle assignment. Each gives its verdict from the facts that it needs.

import type { Line } from "../../../shared/checker/verdicts.ts";
import type { Facts } from "../reading/facts.ts";
import { judgeShots, judgeTurns, judgeWrecks } from "./battles.ts";
import { judgeLoss, judgeRetreat, judgeWin } from "./endings.ts";
import * as looks from "./looks.ts";
import { judgeButtons, judgeChoice, judgePopUps } from "./orders.ts";
import { judgeAliens, judgeObjects, judgePlayerShip } from "./ships.ts";

export const LACKS = {
  orders: "The page asks nothing and has no working button, so no battle is ever won.",
  damage: "Shot after shot was loaded to hit, and no hull went down.",
  prompts: "The script has no prompt or confirm.",
  clicks: "Nothing in the page or its script listens for a click.",
};

export const LINES: Line<Facts>[] = [
  {
    line: "S1",
    requirement: "The player answers by pop-ups, and the battle is told in the console.",
    byHand: "play a battle, and watch the console.",
    looksAt: [looks.QUESTION, looks.LOG, { ...looks.DAMAGE, isSpare: true }],
    needs: "popUps",
    failsWithout: ["orders", "prompts"],
    judge: judgePopUps,
  },
  {
    line: "S2",
    requirement: "Buttons on the page can attack and retreat.",
    byHand: "cancel any pop-up, and press each button.",
    looksAt: [looks.CONTROL, looks.BUTTON, looks.RETREAT],
    needs: "buttons",
    failsWithout: ["orders", "clicks"],
    judge: judgeButtons,
  },
  {
    line: "S3",
    requirement:
      "Ships are objects with a hull, firepower and accuracy, and attacking is a method.",
    byHand: "find the ships in the script, and see where a hull is lowered.",
    looksAt: [looks.DAMAGE, looks.SHIP_PARTS],
    needs: "shots",
    judge: judgeObjects,
  },
  {
    line: "S4",
    requirement: "The player's ship starts with the set hull, firepower and accuracy.",
    byHand: "read the line that makes the player's ship.",
    looksAt: [looks.PLAYER, looks.SHIP_PARTS],
    needs: "playerShip",
    numbers: ["hull", "firepower", "accuracy"],
    judge: judgePlayerShip,
  },
  {
    line: "S5",
    requirement:
      "The set number of aliens each get a random hull, firepower and accuracy, from the set ranges.",
    byHand: "read the lines that make the aliens, with Math.random as 0 and as 0.99.",
    looksAt: [looks.ALIEN, looks.FLEET, looks.COUNT],
    needs: "aliens",
    numbers: ["alienCount", "alienHull", "alienFirepower", "alienAccuracy"],
    judge: judgeAliens,
  },
  {
    line: "S6",
    requirement:
      "A shot hits when a random number is at or under the shooter's accuracy, and takes off the shooter's firepower.",
    byHand: "read the test for a hit, and follow one hit from each side.",
    looksAt: [looks.AIM, looks.DAMAGE],
    needs: "shots",
    failsWithout: ["damage"],
    judge: judgeShots,
  },
  {
    line: "S7",
    requirement: "A ship at hull 0 or less is destroyed, and fires no more.",
    byHand: "follow a battle to a kill, and see that no shot comes after it.",
    looksAt: [looks.WRECK, looks.ROUND],
    needs: "wrecks",
    judge: judgeWrecks,
  },
  {
    line: "S8",
    requirement:
      "Aliens are fought singly and in order. The player fires first, and the two take turns.",
    byHand: "follow two battles shot by shot.",
    looksAt: [looks.ROUND, looks.WRECK],
    needs: "turns",
    judge: judgeTurns,
  },
  {
    line: "S9",
    requirement: "After a kill, with aliens left, the player can attack or retreat.",
    byHand: "destroy an alien, and look for both choices.",
    looksAt: [looks.CHOICE, looks.WRECK],
    needs: "choices",
    failsWithout: ["orders"],
    judge: judgeChoice,
  },
  {
    line: "S10",
    requirement: "Retreating ends the game, and is not told as a win.",
    byHand: "retreat after a kill, and then try to attack.",
    looksAt: [looks.RETREAT, looks.CHOICE, { ...looks.ROUND, isSpare: true }],
    needs: "endings",
    judge: judgeRetreat,
  },
  {
    line: "S11",
    requirement: "Destroying all the aliens wins, and the page says so.",
    byHand: "play to a win, or read what the source does after the last alien.",
    looksAt: [looks.WIN, looks.LAST_ALIEN, { ...looks.ROUND, isSpare: true }],
    needs: "endings",
    failsWithout: ["orders"],
    judge: judgeWin,
  },
  {
    line: "S12",
    requirement: "Being destroyed loses, and the page says so.",
    byHand: "play to a loss, or read what the source does at a hull of 0.",
    looksAt: [looks.LOSS, looks.PLAYERS_WRECK, { ...looks.DAMAGE, isSpare: true }],
    needs: "endings",
    failsWithout: ["orders"],
    judge: judgeLoss,
  },
];
