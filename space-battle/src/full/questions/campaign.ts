// The questions between two waves of the campaign.

import { makeChoice, type Question } from "../../../../shared/full-games/question.ts";
import { joinLines } from "../../../../shared/full-games/text.ts";
import { describeHull, describeWeapon } from "../../messages.ts";
import { describePoints } from "../messages.ts";
import { type Campaign, UPGRADES, type Upgrade, WAVES } from "../rules/campaign.ts";

function describeShipInDock(campaign: Campaign): string {
  const { player, fullHull } = campaign;
  return joinLines(
    describePoints(campaign),
    describeHull(player),
    `Full hull ${fullHull}, ${describeWeapon(player)}`,
  );
}

function describeNextWave({ wave }: Campaign): string {
  const { hull, firepower, brings } = WAVES[wave] as (typeof WAVES)[number];
  return `Next aliens: hull +${hull}, firepower +${firepower}, ${brings.at(-1)}.`;
}

export function makeUpgradeQuestion(campaign: Campaign, news: string): Question<Upgrade> {
  const { hull, firepower, accuracy } = UPGRADES;
  return makeChoice(["hull", "firepower", "accuracy"], {
    topic: "upgrade",
    news: joinLines(news, describeNextWave(campaign)),
    status: describeShipInDock(campaign),
    text: `Upgrade hull +${hull}, firepower +${firepower} or accuracy +${Math.round(accuracy * 100)}%?`,
    help: "hull lets you take more hits, firepower kills in fewer, and accuracy misses less. It lasts.",
    prefill: "hull",
  });
}

export function makeCourseQuestion(campaign: Campaign): Question<"base" | "onward"> {
  const choices =
    "base: repairs, banks the points, kills count x1.\n" +
    `onward: keeps damage and risk, kills count x${campaign.multiplier + 1}.`;
  return makeChoice(["base", "onward"], {
    topic: "course",
    news: joinLines(describeNextWave(campaign), choices),
    status: describeShipInDock(campaign),
    text: "Back to base, or onward?",
    help: `${choices}\nIf you are destroyed, the points at risk are lost.`,
    prefill: "base",
  });
}
