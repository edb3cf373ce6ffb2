// The whole game, but for its page.

import { checkCount, describeBadValue } from "../../../shared/full/config-limits.ts";
import type { Game } from "../../../shared/full/game.ts";
import { CONFIG } from "../config.ts";
import { narrateSpace } from "./narration.ts";
import { playSpaceBattle } from "./play/play.ts";
import type { SpaceEvent, Visit } from "./play/scene.ts";
import { SPACE_READERS, type SpaceSettings } from "./settings.ts";

const MOST_STRENGTH = 1000;

function checkChance(key: string, value: number, min: number): string[] {
  const fits = typeof value === "number" && value >= min && value <= 1;
  return fits ? [] : describeBadValue(key, value, `a number from ${min} to 1, such as 0.7`);
}

function listConfigProblems(): string[] {
  const { shipName, alienAccuracy } = CONFIG;
  const hasName = typeof shipName === "string" && shipName.trim() !== "";
  const problems = [
    ...(hasName ? [] : describeBadValue("shipName", shipName, "a name in quotes")),
    ...checkCount("hull", CONFIG.hull, 1, MOST_STRENGTH),
    ...checkCount("firepower", CONFIG.firepower, 1, MOST_STRENGTH),
    ...checkChance("accuracy", CONFIG.accuracy, 0),
    ...checkCount("alienCount", CONFIG.alienCount, 1, 40),
    ...checkChance("alienAccuracy.min", alienAccuracy.min, 0),
    ...checkChance(
      "alienAccuracy.max",
      alienAccuracy.max,
      alienAccuracy.min <= 1 ? alienAccuracy.min : 0,
    ),
  ];
  for (const key of ["alienHull", "alienFirepower"] as const) {
    const { min, max } = CONFIG[key];
    problems.push(...checkCount(`${key}.min`, min, 1, MOST_STRENGTH));
    problems.push(...checkCount(`${key}.max`, max, min, MOST_STRENGTH));
  }
  return problems;
}

export const GAME: Game<SpaceSettings, Visit, SpaceEvent> = {
  config: CONFIG,
  listConfigProblems,
  readers: SPACE_READERS,
  play: playSpaceBattle,
  narrate: narrateSpace,
  describeDeal: ({ rules }) => ({ rules }),
};
