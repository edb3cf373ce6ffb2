// The values of CONFIG that can work.

import { checkCount, describeBadValue } from "../../../shared/full-games/config-limits.ts";
import type { CONFIG } from "../config.ts";

const MOST_STRENGTH = 1000;

function checkChance(key: string, value: number, min: number): string[] {
  const fits = typeof value === "number" && value >= min && value <= 1;
  return fits ? [] : describeBadValue(key, value, `a number from ${min} to 1, such as 0.7`);
}

export function listConfigProblems(config: typeof CONFIG): string[] {
  const { shipName, alienAccuracy } = config;
  const hasName = typeof shipName === "string" && shipName.trim() !== "";
  const problems = [
    ...(hasName ? [] : describeBadValue("shipName", shipName, "a name in quotes")),
    ...checkCount("hull", config.hull, 1, MOST_STRENGTH),
    ...checkCount("firepower", config.firepower, 1, MOST_STRENGTH),
    ...checkChance("accuracy", config.accuracy, 0),
    ...checkCount("alienCount", config.alienCount, 1, 40),
    ...checkChance("alienAccuracy.min", alienAccuracy.min, 0),
    ...checkChance(
      "alienAccuracy.max",
      alienAccuracy.max,
      alienAccuracy.min <= 1 ? alienAccuracy.min : 0,
    ),
  ];
  for (const key of ["alienHull", "alienFirepower"] as const) {
    const { min, max } = config[key];
    problems.push(...checkCount(`${key}.min`, min, 1, MOST_STRENGTH));
    problems.push(...checkCount(`${key}.max`, max, min, MOST_STRENGTH));
  }
  return problems;
}
