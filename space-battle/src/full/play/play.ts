// The play loop: the whole game from top to bottom.

import { makeAgainQuestion } from "../../../../shared/full-games/question.ts";
import type { CommonSettings } from "../../../../shared/full-games/settings.ts";
import { addToTally } from "../../../../shared/scoring.ts";
import type { Ending } from "../../rules.ts";
import { describeStart, describeTally } from "../messages.ts";
import { makeRulesQuestion } from "../questions/rules.ts";
import { hasAssignmentShips } from "../rules/best-score.ts";
import { startMission } from "../rules/bonus-mission.ts";
import { listBonuses, type SpaceSettings } from "../settings.ts";
import { playCampaign } from "./campaign.ts";
import { playMission } from "./mission.ts";
import type { Scene, SpaceIo, Visit } from "./scene.ts";

async function briefCaptain(io: SpaceIo, given: string | undefined): Promise<Visit> {
  await io.tell({ type: "briefing" });
  const rules = given ?? (await io.ask(makeRulesQuestion()));
  return { rules, tally: { win: 0, loss: 0, retreat: 0, stalemate: 0 } };
}

async function playSingleMission(io: SpaceIo, visit: Visit): Promise<[Scene, string]> {
  const mission = startMission(listBonuses(visit.rules), io.random);
  const scene = { visit, mission, campaign: null, battle: {} };
  return [scene, await playMission(io, scene, describeStart(mission))];
}

export async function playSpaceBattle(
  io: SpaceIo,
  settings: Partial<SpaceSettings & CommonSettings>,
  saved?: Visit,
): Promise<void> {
  const visit = saved ?? (await briefCaptain(io, settings.rules));
  const playGame = visit.rules === "campaign" ? playCampaign : playSingleMission;
  const counts = !settings.seed && hasAssignmentShips();
  while (true) {
    io.beginGame(visit);
    const [scene, news] = await playGame(io, visit);
    const ending = scene.mission.findEnding() as Ending;
    addToTally(visit.tally, ending);
    await io.tell({ type: "ending", scene, ending, news, counts });

    const status = `That's ${describeTally(visit.tally)}.`;
    if ((await io.ask(makeAgainQuestion({ status }))) === "no") {
      return io.tell({ type: "goodbye", scene });
    }
  }
}
