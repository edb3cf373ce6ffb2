// The questions between two waves of the campaign.

import { joinLines } from "../../../../shared/common/text.ts";
import { makeChoice, type Question } from "../../../../shared/full-games/question.ts";
import { describeHull, describeWeapon } from "../../messages.ts";
import { describePoints } from "../messages.ts";
import type { Bonus } from "../rules/bonuses.ts";
import { type Campaign, UPGRADES, type Upgrade, WAVES } from "../rules/campaign.ts";

/** What the aliens of a wave bring, in the few words that a line has room for. */
const THREATS: Partial<Record<Bonus, string>> = {
  fleet: ", any number",
  swarm: ", ganging up",
  megaship: ", and a boss",
};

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
  const threats = brings.map((bonus) => THREATS[bonus] ?? "").join("");
  return `Next aliens: hull +${hull}, firepower +${firepower}${threats}.`;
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

export function makeCourseQuestion(campaign: Campaign, news: string): Question<"base" | "onward"> {
  const choices =
    "base: full hull, banks the points, kills count x1.\n" +
    `onward: keeps damage and risk, kills count x${campaign.multiplier + 1}.`;
  return makeChoice(["base", "onward"], {
    topic: "course",
    news: joinLines(news, describeNextWave(campaign), choices),
    status: describeShipInDock(campaign),
    text: "Back to base, or onward?",
    help: `${choices}\nIf you are destroyed, the points at risk are lost.`,
    prefill: "base",
  });
}
