// Playing one mission, battle by battle.

import { joinLines } from "../../../../shared/full-games/text.ts";
import type { Ship } from "../../rules.ts";
import { describeArrival, describeBattle, describeShields } from "../messages.ts";
import { makeMissileQuestion, makeOrderQuestion, makeTargetQuestion } from "../questions/battle.ts";
import type { Scene, SpaceIo } from "./scene.ts";

/** Gives the news of it, which is none under classic rules. */
async function boostShields(io: SpaceIo, scene: Scene): Promise<string> {
  if (!scene.mission.bonuses.includes("shields")) {
    return "";
  }
  const boost = scene.mission.raiseShields(io.random);
  scene.battle.boost = boost;
  await io.tell({ type: "shields", scene, boost });
  return describeShields(boost);
}

async function chooseTarget(io: SpaceIo, scene: Scene, news: string): Promise<Ship> {
  const targets = scene.mission.findTargets();
  if (targets.length === 1) {
    return targets[0] as Ship;
  }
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
  const news = await boostShields(io, scene);
  const target = await chooseTarget(io, scene, news);
  const usesMissile =
    mission.missiles > 0 && (await io.ask(makeMissileQuestion(scene, target, news))) === "yes";
  const shots = usesMissile
    ? mission.fightWithMissile(target, io.random)
    : mission.fightBattle(target, io.random);
  scene.battle.shots = shots;
  await io.tell({ type: "battle", scene, shots });
  const arrival = target.isDestroyed() ? describeArrival(mission) : "";
  return joinLines(describeBattle(mission, shots), arrival);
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
