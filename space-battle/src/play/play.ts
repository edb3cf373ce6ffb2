// The play loop: the whole game from top to bottom.

import { askWithHint } from "../../../shared/hint.ts";
import { Tally } from "../../../shared/scoring.ts";
import { joinLines } from "../../../shared/text.ts";
import {
  describeBattle,
  describeChance,
  describeHull,
  describeShot,
  describeStart,
  describeWreck,
  ENDINGS,
  sayFarewell,
} from "../messages.ts";
import { makeAgainQuestion, makeOrderQuestion, RULES_QUESTION } from "../questions.ts";
import { type Ending, Mission } from "../rules/mission.ts";
import type { SpaceSettings } from "../settings.ts";
import { rateAttack } from "../strategy/advice.ts";
import { planBattle } from "./battle-plan.ts";
import { type Bridge, report } from "./bridge.ts";

/** Fights one battle, reports every shot, and sums it up. */
async function playBattle(bridge: Bridge, mission: Mission): Promise<string> {
  const { target, useMissile, boost, news } = await planBattle(bridge, mission);
  const shots = mission.fightBattle(target, useMissile, bridge.random);
  for (const shot of shots) {
    const hitTone = shot.target === mission.player ? "bad" : "good";
    report(bridge, describeShot(shot), shot.damage > 0 ? hitTone : "plain");
  }
  const wreck = target.isDestroyed() ? target : mission.player;
  report(bridge, describeWreck(wreck), "loud");
  bridge.board.showMission(mission, { boost, shots });
  return joinLines(news, describeBattle(wreck, shots));
}

/** Plays until the mission ends, and sums up its last battle. */
async function playMission(bridge: Bridge, mission: Mission): Promise<string> {
  let news = describeStart(mission);
  report(bridge, news, "loud");
  bridge.board.showMission(mission);

  while (mission.findEnding() === null) {
    const giveHint = () => describeChance(rateAttack(mission));
    const order = await askWithHint(bridge.io, makeOrderQuestion(mission, news), giveHint);
    if (order === "attack") {
      news = await playBattle(bridge, mission);
    } else {
      mission.retreat();
      bridge.board.showMission(mission);
      news = "";
    }
  }
  return news;
}

export async function playSpaceBattle(
  bridge: Bridge,
  settings: Partial<SpaceSettings>,
): Promise<void> {
  const { io, board, random } = bridge;
  const tally = new Tally<Ending>();
  board.showBriefing();
  board.showTally(tally);
  const rules = settings.rules ?? (await io.ask(RULES_QUESTION));

  let again = "yes";
  while (again === "yes") {
    const mission = new Mission(rules, random);
    const news = await playMission(bridge, mission);
    const ending = mission.findEnding() as Ending;
    tally.add(ending);
    board.showTally(tally);
    board.logToConsole(ENDINGS[ending], "loud");
    await io.tell(joinLines(news, describeHull(mission), ENDINGS[ending]));
    again = await io.ask(makeAgainQuestion(tally));
  }
  await io.tell(sayFarewell(tally));
}
