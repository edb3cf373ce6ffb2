// Simulated captains, who play the campaign through its real rules.

import { seedRandom } from "../../shared/common/seeds.ts";
import type { BonusMission } from "../../space-battle/src/full/rules/bonus-mission.ts";
import { Campaign, type Upgrade, WAVES } from "../../space-battle/src/full/rules/campaign.ts";
import type { Ship } from "../../space-battle/src/rules.ts";

export interface Captain {
  chooseTarget(mission: BonusMission): Ship;
  wantsMissile(campaign: Campaign, target: Ship): boolean;
  chooseUpgrade(campaign: Campaign): Upgrade;
  wantsBase(campaign: Campaign): boolean;
}

/** Accepts every pre-filled answer. */
export const HASTY: Captain = {
  chooseTarget: (mission) => mission.findTargets()[0] as Ship,
  wantsMissile: () => true,
  chooseUpgrade: () => "hull",
  wantsBase: () => true,
};

function rateThreat({ hull, firepower, accuracy }: Ship, player: Ship): number {
  return (firepower * accuracy) / Math.ceil(hull / player.firepower);
}

/** Takes the most dangerous ship first, and saves missiles for a weak hull or a late wave. */
export const CAREFUL: Captain = {
  chooseTarget(mission) {
    const rate = (ship: Ship) => rateThreat(ship, mission.player);
    return mission.findTargets().sort((first, second) => rate(second) - rate(first))[0] as Ship;
  },
  wantsMissile: ({ wave, player }, target) =>
    player.hull <= 8 || (wave >= 4 && target.hull > player.firepower),
  chooseUpgrade: ({ wave }) => (wave < 4 ? "firepower" : "hull"),
  wantsBase: () => true,
};

export function playCampaign(captain: Captain, seed: string) {
  const random = seedRandom(seed);
  const campaign = new Campaign();
  while (true) {
    const mission = campaign.startWave(random);
    while (mission.findEnding() === null) {
      mission.raiseShields(random);
      const target = captain.chooseTarget(mission);
      if (mission.missiles > 0 && captain.wantsMissile(campaign, target)) {
        mission.fightWithMissile(target, random);
      } else {
        mission.tryBattle(target, random);
      }
    }
    campaign.endWave();
    const isWon = mission.findEnding() === "win";
    if (!isWon || campaign.wave === WAVES.length) {
      return { isWon, points: campaign.countPoints() };
    }
    campaign.upgrade(captain.chooseUpgrade(campaign));
    if (captain.wantsBase(campaign)) {
      campaign.returnToBase();
    } else {
      campaign.pressOnward();
    }
  }
}

/** The share of campaigns won, and the mean score. */
export function rateCaptain(captain: Captain, campaigns: number) {
  const total = { wins: 0, points: 0 };
  for (let index = 0; index < campaigns; index++) {
    const { isWon, points } = playCampaign(captain, `campaign ${index}`);
    total.wins += Number(isWon);
    total.points += points;
  }
  return { wins: total.wins / campaigns, points: total.points / campaigns };
}
