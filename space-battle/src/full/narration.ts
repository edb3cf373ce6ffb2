// Puts each event into words, for the log, the console and alerts.

import type { LogLine, Narration } from "../../../shared/full-games/game.ts";
import { joinLines } from "../../../shared/full-games/text.ts";
import { describeHull, describeShot, ENDINGS, STORY } from "../messages.ts";
import type { Scene, SpaceEvent } from "./play/scene.ts";
import type { AnyShot } from "./rules/bonus-mission.ts";
import {
  describeArrival,
  describeCleared,
  describeFinalScore,
  describeShields,
  describeStart,
  describeTally,
  describeWave,
} from "./sentences.ts";

function narrateBattle({ mission }: Scene, shots: AnyShot[]): LogLine[] {
  const lines = shots.map((shot): LogLine => {
    const text = describeShot(shot);
    const hitTone = shot.target === mission.player ? "bad" : "good";
    const tone = shot.damage > 0 ? hitTone : "plain";
    return [shot.isMissile ? `Missile away! ${text}` : text, tone];
  });
  const arrival = mission.findEnding() === null ? describeArrival(mission) : "";
  return arrival ? [...lines, [arrival, "loud"]] : lines;
}

export function narrateSpace(event: SpaceEvent): Narration {
  if (event.type === "briefing") {
    return { lines: [[STORY, "loud"]] };
  }
  const { mission, campaign, visit } = event.scene;
  switch (event.type) {
    case "start":
      return { lines: [[campaign ? describeWave(campaign) : describeStart(mission), "loud"]] };
    case "shields":
      return { lines: [[describeShields(event.boost), "plain"]] };
    case "aim":
      return { lines: [] };
    case "battle":
      return { lines: narrateBattle(event.scene, event.shots) };
    case "cleared":
      return { lines: [[describeCleared(event.campaign, event.medals), "loud"]] };
    case "refit":
      return { lines: [[event.news, "good"]] };
    case "ending": {
      const line = joinLines(ENDINGS[event.ending], campaign ? describeFinalScore(campaign) : "");
      const announcement = joinLines(event.news, describeHull(mission.player), line);
      return { lines: [[line, "loud"]], announcement };
    }
    case "goodbye": {
      const announcement = `Goodbye, Captain! You finished with ${describeTally(visit.tally)}.`;
      return { lines: [[announcement, "loud"]], announcement };
    }
  }
}
