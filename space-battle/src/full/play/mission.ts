// Playing one mission, battle by battle.

import { joinLines } from "../../../../shared/common/text.ts";
import type { Ship } from "../../rules.ts";
import { describeArrival, describeBattle, describeShields } from "../messages.ts";
import { makeMissileQuestion, makeOrderQuestion, makeTargetQuestion } from "../questions/battle.ts";
import type { Scene, SpaceIo } from "../scene.ts";

async function boostShields(io: SpaceIo, scene: Scene): Promise<number> {
  const boost = scene.mission.raiseShields(io.random);
  scene.battle.boost = boost;
  await io.tell({ type: "shields", scene, boost });
  return boost;
}

async function chooseTarget(io: SpaceIo, scene: Scene, news: string): Promise<Ship> {
  const number = await io.ask(makeTargetQuestion(scene, news));
  const target = scene.mission.listFront()[Number(number) - 1] as Ship;
  scene.battle.target = target;
  await io.tell({ type: "aim", scene });
  return target;
}

/** Fights one battle, and sums it up. Under classic rules this asks nothing. */
async function playBattle(io: SpaceIo, scene: Scene): Promise<string> {
  const { mission } = scene;
  scene.battle = {};
  const boost = mission.bonuses.includes("shields") ? await boostShields(io, scene) : undefined;
  // The shields are told once: in the battle's first question, or else in its summary.
  const news = boost === undefined ? "" : describeShields(boost);
  const targets = mission.findTargets();
  const [asksTarget, asksMissile] = [targets.length > 1, mission.missiles > 0];
  const target = asksTarget ? await chooseTarget(io, scene, news) : (targets[0] as Ship);
  const usesMissile =
    asksMissile &&
    (await io.ask(makeMissileQuestion(scene, target, asksTarget ? "" : news))) === "yes";
  const shots = usesMissile
    ? mission.fightWithMissile(target, io.random)
    : mission.tryBattle(target, io.random);
  scene.battle.shots = shots;
  await io.tell({ type: "battle", scene, shots });
  const summary = describeBattle(scene, shots, asksTarget || asksMissile ? undefined : boost);
  return joinLines(summary, target.isDestroyed() ? describeArrival(mission) : "");
}

/** Plays until the mission ends, and sums up its last battle. */
export async function playMission(io: SpaceIo, scene: Scene, opening: string): Promise<string> {
  await io.tell({ type: "start", scene });
  let news = opening;
  while (scene.mission.findEnding() === null) {
    if ((await io.ask(makeOrderQuestion(scene, news))) === "attack") {
      news = await playBattle(io, scene);
    } else {
      scene.mission.retreat();
      news = "";
    }
  }
  return news;
}
