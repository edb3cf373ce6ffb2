// The lines of the Space Battle assignment, each with its check.

import { type Check, cantTell, fail } from "../../scripts/checker/verdicts.ts";
import { isQuestion, type Message } from "../../scripts/checker/visit.ts";
import {
  checkChoice,
  checkLoss,
  checkRetreat,
  checkWin,
  findRetreat,
  goesOn,
  listSpareButtons,
} from "./endings.ts";
import { checkAliens, checkObjects, checkPlayerShip } from "./fleet.ts";
import { listSaid, type Mission } from "./mission.ts";
import type { SpaceGame } from "./reading.ts";
import { checkShots, checkWrecks } from "./shots.ts";
import { checkTurns } from "./turns.ts";
import { RETREAT } from "./words.ts";

function isPlayedByPopUps({ orders }: Mission): boolean {
  return orders.some(({ step }) => step.by === "pop-up");
}

/** The lines with words in them that the console got from the first shot on. */
function listLogged(mission: Mission): Message[] {
  const [first] = mission.shots;
  const said = first ? listSaid(mission, first.hit ? first.at - 1 : first.at) : [];
  return said.filter(({ kind, text }) => kind === "console" && /\p{L}/u.test(text));
}

async function checkPopUpsAndConsole(game: SpaceGame): Promise<void> {
  const missions = await game.playAll();
  const { visit } = missions[0] as Mission;
  const said = missions.flatMap((mission) => listSaid(mission, -1));
  if (!said.some(isQuestion)) {
    fail(
      "The game was played without one prompt or confirm. Expected the player to answer by pop-ups.",
      visit,
    );
  }
  if (missions.every((mission) => listLogged(mission).length === 0)) {
    fail(
      "Battles were fought, and the console got no word of them. Expected the battle to be told there, with console.log.",
      visit,
    );
  }
  // A line or two may be no more than the ending.
  if (
    !missions.some(isPlayedByPopUps) ||
    missions.every((mission) => listLogged(mission).length < 3)
  ) {
    cantTell("The page has pop-ups and a console, but the battle was not seen to use both.", visit);
  }
}

/** Whether a hit followed a press of a button, before any pop-up could have ordered it. */
function attacksByButton({ orders, hits }: Mission): boolean {
  const attacks = orders.filter(({ order }) => order === "attack");
  return hits.some((hit) => attacks.findLast(({ at }) => at < hit.at)?.step.by === "control");
}

function explainNoRetreat(labels: string[]): string {
  if (labels.some((label) => RETREAT.test(label))) {
    return "No script listens to the page's retreat button.";
  }
  return labels.length > 0 ? "The page has no button to retreat." : "The page has no buttons.";
}

async function checkButtons(game: SpaceGame): Promise<void> {
  const others = await game.playAll();
  const mission = await game.playRetreat(0, others.some(isPlayedByPopUps) || undefined);
  const missions = [...others, mission];
  const buttons = missions.flatMap(({ visit }) => Object.entries(visit.findings.buttons));
  const hasRetreat = buttons.some(([label, isWired]) => isWired && RETREAT.test(label));
  // Buttons can be seen only when no pop-up is open, and one for retreating may wait for a kill.
  const hasSeenAll = missions.some(
    ({ visit, kills }) => visit.findings.hasRested && kills.length > 0,
  );
  if (!hasRetreat && hasSeenAll && listSpareButtons(missions).length === 0) {
    const found = explainNoRetreat(buttons.map(([label]) => label));
    fail(`${found} Expected buttons that attack and retreat.`, mission.visit);
  }
  const attacks = missions.some(attacksByButton);
  const retreat = findRetreat(mission);
  const retreats =
    retreat?.step.by === "control" &&
    (retreat.step.messages.length > 0 || !goesOn(mission, retreat));
  if (!attacks || !(retreats || (hasRetreat && game.config.alienCount === 1))) {
    cantTell(`No button was seen to ${attacks ? "retreat" : "attack"}.`, mission.visit);
  }
}

export const CHECKS: Check<SpaceGame>[] = [
  {
    line: "S1",
    requirement: "The player answers by pop-ups, and the battle is told in the console.",
    run: checkPopUpsAndConsole,
  },
  { line: "S2", requirement: "Buttons on the page can attack and retreat.", run: checkButtons },
  {
    line: "S3",
    requirement:
      "Ships are objects with a hull, firepower and accuracy, and attacking is a method.",
    run: checkObjects,
  },
  {
    line: "S4",
    requirement: "The player's ship starts with the set hull, firepower and accuracy.",
    run: checkPlayerShip,
  },
  {
    line: "S5",
    requirement:
      "The set number of aliens each get a random hull, firepower and accuracy, from the set ranges.",
    run: checkAliens,
  },
  {
    line: "S6",
    requirement:
      "A shot hits when a draw is under the shooter's accuracy, and takes off the shooter's firepower.",
    run: checkShots,
  },
  {
    line: "S7",
    requirement: "A ship at hull 0 or less is destroyed, and fires no more.",
    run: checkWrecks,
  },
  {
    line: "S8",
    requirement:
      "Aliens are fought singly and in order. The player fires first, and the two take turns.",
    run: checkTurns,
  },
  {
    line: "S9",
    requirement: "After a kill, with aliens left, the player can attack or retreat.",
    run: checkChoice,
  },
  { line: "S10", requirement: "Retreating ends the game.", run: checkRetreat },
  {
    line: "S11",
    requirement: "Destroying all the aliens wins, and the page says so.",
    run: checkWin,
  },
  { line: "S12", requirement: "Being destroyed loses, and the page says so.", run: checkLoss },
];
