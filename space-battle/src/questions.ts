// What the game asks.

import { makeChoice, makeYesNo, PLAY_AGAIN, type Question } from "../../shared/question.ts";
import type { Tally } from "../../shared/scoring.ts";
import { joinLines, listChoices } from "../../shared/text.ts";
import {
  accept,
  extractWord,
  type Reading,
  readChoice,
  refuse,
  refuseChoice,
} from "../../shared/validation.ts";
import {
  describeEnemy,
  describeHull,
  describeTally,
  formatAccuracy,
  nameShip,
} from "./messages.ts";
import { BONUSES, type Rules } from "./rules/bonuses.ts";
import type { Ending, Mission } from "./rules/mission.ts";
import type { Ship } from "./rules/ship.ts";
import { readRules } from "./settings.ts";

const TARGETS_PER_LINE = 4;

export const RULES_QUESTION: Question<Rules> = {
  news: "Welcome to Space Battle, Captain!",
  text: `Which rules: classic, all, or any of the bonuses ${listChoices(BONUSES)}?`,
  prefill: "classic",
  example: "classic",
  buttons: new Map(),
  read: readRules,
};

function describeSituation(mission: Mission): string {
  const living = mission.listLivingEnemies();
  const missiles = mission.rules.includes("missiles") ? ` Missiles: ${mission.missiles}.` : "";
  return joinLines(
    describeHull(mission),
    `Enemies left: ${living.length}.${missiles}`,
    `Next: ${describeEnemy(living[0] as Ship)}`,
  );
}

export function makeOrderQuestion(mission: Mission, news: string): Question<"attack" | "retreat"> {
  const wording = { news, status: describeSituation(mission), prefill: "attack" };
  if (mission.canRetreat()) {
    return makeChoice(["attack", "retreat"], { ...wording, text: "Do you attack or retreat?" });
  }
  // Retreat is not offered yet, but a player who tries it should hear why.
  const tooEarly = refuse("You can only retreat after destroying a ship.");
  const question = makeChoice<"attack" | "retreat">(["attack"], {
    ...wording,
    text: "Ready to attack?",
  });
  return {
    ...question,
    buttons: question.buttons.set("retreat", tooEarly),
    read: (typed) => (readChoice(typed, ["retreat"]).ok ? tooEarly : question.read(typed)),
  };
}

function judgeTarget(ship: Ship, targets: Ship[]): Reading<Ship> {
  if (ship.isDestroyed()) {
    return refuse(`${nameShip(ship)} is already destroyed.`);
  }
  return targets.includes(ship) ? accept(ship) : refuse("The mega-ship is protected by its pods.");
}

function tabulateTargets(targets: Ship[]): string {
  let table = "Number) hull/firepower/accuracy";
  for (const [index, ship] of targets.entries()) {
    table += index % TARGETS_PER_LINE === 0 ? "\n" : "  ";
    table += `${ship.number}) ${ship.hull}/${ship.firepower}/${formatAccuracy(ship)}`;
  }
  return table;
}

export function makeTargetQuestion(
  mission: Mission,
  targets: Ship[],
  news: string,
): Question<Ship> {
  const numbers = targets.map((ship) => String(ship.number));
  // Living targets go first, for the focus. The rest of the wave can be tried, and is refused.
  const buttons = new Map<string, Reading<Ship>>();
  for (const ship of [...targets, ...mission.listWave()]) {
    buttons.set(String(ship.number), judgeTarget(ship, targets));
  }
  return {
    news,
    status: joinLines(describeHull(mission), tabulateTargets(targets)),
    text: `Which target: ${listChoices(numbers)}?`,
    example: numbers[0] as string,
    buttons,
    read: (typed) => buttons.get(extractWord(typed)) ?? refuseChoice(typed, numbers),
  };
}

export function makeMissileQuestion(mission: Mission, target: Ship, news: string) {
  return makeYesNo({
    news,
    status: joinLines(
      describeHull(mission),
      describeEnemy(target),
      `Missiles: ${mission.missiles}.`,
    ),
    text: `Open with a missile at ${nameShip(target)}? y/n`,
  });
}

export function makeAgainQuestion(tally: Tally<Ending>) {
  return makeYesNo({ status: `That's ${describeTally(tally)}.`, text: PLAY_AGAIN });
}
