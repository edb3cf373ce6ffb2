// Playing the campaign: a loop over missions, with a refit between each two.

import { joinLines } from "../../../../shared/common/text.ts";
import { describeCleared, describeWave } from "../messages.ts";
import { makeCourseQuestion, makeUpgradeQuestion } from "../questions/campaign.ts";
import { Campaign, WAVES } from "../rules/campaign.ts";
import type { Scene, Series, SpaceIo } from "../scene.ts";
import { playMission } from "./mission.ts";

async function playRefit(io: SpaceIo, scene: Scene, campaign: Campaign, news: string) {
  const part = await io.ask(makeUpgradeQuestion(campaign, news));
  campaign.upgrade(part);
  const upgraded = `Your ${part} is upgraded.`;
  await io.tell({ type: "refit", scene, news: upgraded });

  if ((await io.ask(makeCourseQuestion(campaign, upgraded))) === "base") {
    campaign.returnToBase();
    await io.tell({ type: "refit", scene, news: "Base repairs your hull and banks your points." });
  } else {
    campaign.pressOnward();
    await io.tell({ type: "refit", scene, news: `Onward! Kills count x${campaign.multiplier}.` });
  }
}

/** Gives the last scene, and the news of how it ended. */
export async function playCampaign(io: SpaceIo, series: Series): Promise<[Scene, string]> {
  const campaign = new Campaign();
  while (true) {
    const scene = { series, campaign, mission: campaign.startWave(io.random), battle: {} };
    const news = await playMission(io, scene, describeWave(campaign));
    const medals = campaign.endWave();
    if (scene.mission.findEnding() !== "win" || campaign.wave === WAVES.length) {
      campaign.bankPoints();
      return [scene, news];
    }
    await io.tell({ type: "cleared", scene, campaign, medals });
    await playRefit(io, scene, campaign, joinLines(news, describeCleared(campaign, medals)));
  }
}
