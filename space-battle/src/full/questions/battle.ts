// The questions of a battle, each with its hint.

import { joinLines, listChoices } from "../../../../shared/common/text.ts";
import {
  type Advice,
  type Adviser,
  makeChoice,
  makeYesNo,
  type Question,
} from "../../../../shared/full-games/question.ts";
import {
  accept,
  extractWord,
  type Parsed,
  readChoice,
  refuse,
  refuseChoice,
} from "../../../../shared/full-games/typed-answers.ts";
import { describeHull, TOO_EARLY } from "../../messages.ts";
import type { Ship } from "../../rules.ts";
import {
  describeChance,
  describeEnemy,
  describeNextMedal,
  describePoints,
  describeRules,
} from "../messages.ts";
import { MISSILES } from "../rules/bonuses.ts";
import type { Scene } from "../scene.ts";
import { findBestOpening, isTooLargeToRate, rateAttack } from "../strategy/advice.ts";

const TARGETS_PER_LINE = 4;

function makeAdviser({ mission }: Scene, advise: () => Advice): Adviser {
  const declined = { text: "No hint: this battle is too large to work out." };
  return { advise: () => (isTooLargeToRate(mission) ? declined : advise()) };
}

function describeShip({ mission, campaign }: Scene): string {
  return joinLines(campaign ? describePoints(campaign) : "", describeHull(mission.player));
}

function describeSituation(scene: Scene): string {
  const { mission } = scene;
  const targets = mission.findTargets();
  const missiles = mission.bonuses.includes("missiles") ? ` Missiles: ${mission.missiles}.` : "";
  return joinLines(
    describeShip(scene),
    `Enemies left: ${mission.listLivingEnemies().length}.${missiles}`,
    targets.length > 1 ? "You pick the target next." : `Next: ${describeEnemy(targets[0] as Ship)}`,
  );
}

export function makeOrderQuestion(scene: Scene, news: string): Question<"attack" | "retreat"> {
  const { mission, campaign, series } = scene;
  const question = makeChoice(["attack", "retreat"], {
    topic: "order",
    news,
    aside: campaign ? describeNextMedal(campaign) : describeRules(series.rules),
    status: describeSituation(scene),
    text: "Do you attack or retreat?",
    help:
      "attack trades shots until one ship is destroyed.\n" +
      `After a kill, retreat ${campaign ? "stops and keeps all points" : "ends the game in safety"}.`,
    prefill: "attack",
    adviser: makeAdviser(scene, () => ({ text: describeChance(rateAttack(mission), campaign) })),
  });
  if (mission.canRetreat()) {
    return question;
  }
  // Retreat is not offered yet, but a player who tries it should hear why.
  const tooEarly = refuse(campaign ? "You can retreat once this wave has lost a ship." : TOO_EARLY);
  return {
    ...question,
    text: "Ready to attack?",
    buttons: question.buttons.set("retreat", tooEarly),
    read(typed) {
      const order = readChoice(typed, ["yes"]).ok ? "attack" : typed;
      return readChoice(order, ["retreat"]).ok ? tooEarly : readChoice(order, ["attack"]);
    },
  };
}

function tabulateTargets({ mission }: Scene): string {
  let table = "Number) hull/firepower/accuracy";
  for (const [index, ship] of mission.findTargets().entries()) {
    const stats = `${ship.hull}/${ship.firepower}/${Math.round(ship.accuracy * 100)}%`;
    table += `${index % TARGETS_PER_LINE === 0 ? "\n" : " "}${mission.findNumber(ship)}) ${stats}`;
  }
  return table;
}

/** Living targets go first, so that one gets the focus. Picking any other ship is refused. */
function listTargetButtons({ mission }: Scene): Map<string, Parsed<string>> {
  const targets = mission.findTargets();
  const buttons = new Map<string, Parsed<string>>();
  for (const ship of [...targets, ...mission.listFront()]) {
    const number = String(mission.findNumber(ship));
    const reason = ship.isDestroyed()
      ? `${ship.name} is already destroyed.`
      : "The mega-ship is protected by its pods.";
    buttons.set(number, targets.includes(ship) ? accept(number) : refuse(reason));
  }
  return buttons;
}

/** Takes a target as the game prints it, too: "3)", "Alien 3" or "Mega-ship". */
function extractNumber({ mission }: Scene, typed: string): string {
  const squeeze = (text: string) => extractWord(text).replace(/[ -]/g, "");
  const named = mission.listFront().find(({ name }) => squeeze(name) === squeeze(typed));
  return named ? String(mission.findNumber(named)) : extractWord(typed).replace(/^#|\)$/g, "");
}

export function makeTargetQuestion(scene: Scene, news: string): Question {
  const { mission, campaign } = scene;
  const numbers = mission.findTargets().map((ship) => String(mission.findNumber(ship)));
  const buttons = listTargetButtons(scene);
  return {
    topic: "target",
    news,
    status: joinLines(describeShip(scene), tabulateTargets(scene)),
    text: `Which target: ${listChoices(numbers)}?`,
    help: "Type a ship's number, or tap it on the page.\nYou then fight it to the end.",
    prefill: campaign ? numbers[0] : "",
    example: numbers[0] as string,
    words: numbers,
    buttons,
    read: (typed) => buttons.get(extractNumber(scene, typed)) ?? refuseChoice(typed, numbers),
    adviser: makeAdviser(scene, () => {
      const { target, chance } = findBestOpening(mission);
      const button = String(mission.findNumber(target));
      return { text: `Best target: ${button}.\n${describeChance(chance, campaign)}`, button };
    }),
  };
}

export function makeMissileQuestion(scene: Scene, target: Ship, news: string) {
  const { mission, campaign } = scene;
  const question = makeYesNo({
    topic: "missile",
    news,
    status: joinLines(describeShip(scene), describeEnemy(target), `Missiles: ${mission.missiles}.`),
    text: `Open with a missile at ${target.name}? y/n`,
    help: `A missile always hits, for ${MISSILES.damage}.\nn saves it, and opens with the laser.`,
    prefill: campaign ? "y" : "",
    adviser: makeAdviser(scene, () => {
      const { useMissile, chance } = findBestOpening(mission, target);
      const button = useMissile ? "yes" : "no";
      return { text: `Best answer: ${button}.\n${describeChance(chance, campaign)}`, button };
    }),
  });
  function read(typed: string): Parsed<"yes" | "no"> {
    const weapon = readChoice(typed, ["missile", "laser"]);
    return weapon.ok ? accept(weapon.value === "missile" ? "yes" : "no") : question.read(typed);
  }
  return { ...question, read };
}
