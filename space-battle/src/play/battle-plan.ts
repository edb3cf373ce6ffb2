// Bonus steps before the first shot: shields, then the target, then a missile.

import { askWithHint } from "../../../shared/hint.ts";
import { describeChance, describeShields } from "../messages.ts";
import { makeMissileQuestion, makeTargetQuestion } from "../questions.ts";
import { listTargets } from "../rules/bonuses.ts";
import type { Mission } from "../rules/mission.ts";
import type { Ship } from "../rules/ship.ts";
import { findBestPlan } from "../strategy/advice.ts";
import { type Bridge, report } from "./bridge.ts";

function boostShields(bridge: Bridge, mission: Mission): number {
  const boost = mission.raiseShields(bridge.random);
  report(bridge, describeShields(boost), "plain");
  bridge.board.showMission(mission, { boost });
  return boost;
}

async function chooseTarget({ io }: Bridge, mission: Mission, news: string): Promise<Ship> {
  const targets = listTargets(mission.rules, mission.listLivingEnemies());
  if (targets.length === 1) {
    return targets[0] as Ship;
  }
  return askWithHint(io, makeTargetQuestion(mission, targets, news), () => {
    const { target, chance } = findBestPlan(mission);
    return `Best target: ${target.number}.\n${describeChance(chance)}`;
  });
}

async function chooseMissile(
  { io }: Bridge,
  mission: Mission,
  target: Ship,
  news: string,
): Promise<boolean> {
  const answer = await askWithHint(io, makeMissileQuestion(mission, target, news), () => {
    const { useMissile, chance } = findBestPlan(mission, target);
    return `Best answer: ${useMissile ? "yes" : "no"}.\n${describeChance(chance)}`;
  });
  return answer === "yes";
}

/** Under classic rules this asks nothing: the next alien, and the laser. */
export async function planBattle(bridge: Bridge, mission: Mission) {
  const boost = mission.rules.includes("shields") ? boostShields(bridge, mission) : undefined;
  const news = boost === undefined ? "" : describeShields(boost);
  const target = await chooseTarget(bridge, mission, news);
  const useMissile = mission.missiles > 0 && (await chooseMissile(bridge, mission, target, news));
  return { target, useMissile, boost, news };
}
