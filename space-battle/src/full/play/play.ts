// The play loop: the whole game from top to bottom.

import { makeAgainQuestion } from "../../../../shared/full-games/question.ts";
import type { CommonSettings } from "../../../../shared/full-games/settings.ts";
import { addToTally } from "../../../../shared/scoring.ts";
import type { Ending } from "../../rules.ts";
import { describeStart, describeTally } from "../messages.ts";
import { makeRulesQuestion } from "../questions/rules.ts";
import { hasAssignmentShips } from "../rules/best-score.ts";
import { startMission } from "../rules/bonus-mission.ts";
import type { Scene, Series, SpaceIo } from "../scene.ts";
import { listBonuses, type SpaceSettings } from "../settings.ts";
import { playCampaign } from "./campaign.ts";
import { playMission } from "./mission.ts";

async function briefCaptain(io: SpaceIo, given: string | undefined): Promise<Series> {
  await io.tell({ type: "briefing" });
  const rules = given ?? (await io.ask(makeRulesQuestion()));
  return { rules, tally: { win: 0, loss: 0, retreat: 0, stalemate: 0 } };
}

async function playSingleMission(io: SpaceIo, series: Series): Promise<[Scene, string]> {
  const mission = startMission(listBonuses(series.rules), io.random);
  const scene = { series, mission, campaign: null, battle: {} };
  return [scene, await playMission(io, scene, describeStart(mission))];
}

export async function playSpaceBattle(
  io: SpaceIo,
  settings: Partial<SpaceSettings & CommonSettings>,
  saved?: Series,
): Promise<void> {
  const series = saved ?? (await briefCaptain(io, settings.rules));
  const playGame = series.rules === "campaign" ? playCampaign : playSingleMission;
  const counts = !settings.seed && hasAssignmentShips();
  while (true) {
    io.beginGame(series);
    const [scene, news] = await playGame(io, series);
    const ending = scene.mission.findEnding() as Ending;
    addToTally(series.tally, ending);
    await io.tell({ type: "ending", scene, ending, news, counts });

    const score = `That's ${describeTally(series.tally)}.`;
    if ((await io.ask(makeAgainQuestion({ news: score }))) === "no") {
      return io.tell({ type: "goodbye", scene });
    }
  }
}
