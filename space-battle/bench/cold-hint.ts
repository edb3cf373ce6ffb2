// One cold run of the hint: with "all" bonuses, or in the campaign's wave of that number.

import { measure } from "../../scripts/bench/measure.ts";
import { startMission } from "../src/full/rules/bonus-mission.ts";
import { BONUSES } from "../src/full/rules/bonuses.ts";
import { Campaign } from "../src/full/rules/campaign.ts";
import { findBestOpening } from "../src/full/strategy/advice.ts";

/** The highest draws give the worst case: the most aliens, each with the most hull. */
function drawHighest(): number {
  return 0.999;
}

/** With more hull and missiles than a captain is likely to bring, each of which adds work. */
function stageWave(wave: number) {
  const campaign = Object.assign(new Campaign(), { wave: wave - 1, missiles: 3 });
  campaign.player.hull = 50;
  return campaign.startWave(drawHighest);
}

measure((wave) =>
  findBestOpening(wave === "all" ? startMission(BONUSES, drawHighest) : stageWave(Number(wave))),
);
