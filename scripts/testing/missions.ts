// One known mission, for tests with exact values.

import { startMission } from "../../space-battle/src/full/rules/bonus-mission.ts";
import { drawAliens, drawFor, scriptDraws } from "./draws.ts";

export const ALIENS = [
  [6, 4, 80],
  [3, 2, 60],
  [5, 3, 70],
  [6, 2, 75],
  [4, 4, 65],
  [3, 3, 80],
];
export const FLEET_DRAWS = drawAliens(ALIENS);
export const POD_DRAWS = [4, 6, 7].map((hull) => drawFor(hull, 4, 7));

const NAMES = ["fleet", "targeting", "shields", "missiles", "swarm", "megaship"];

export const ALL_COMBINATIONS = Array.from({ length: 64 }, (_, bits) =>
  bits === 0 ? ["classic"] : NAMES.filter((_name, index) => bits & (1 << index)),
);

/** The known mission, with its first few enemies already destroyed. */
export function stageMission(rules, wrecks = 0) {
  const mission = startMission(rules, scriptDraws([...FLEET_DRAWS, ...POD_DRAWS]));
  for (const enemy of mission.enemies.slice(0, wrecks)) {
    enemy.hull = 0;
  }
  return mission;
}
