// What the full game says, beyond the assignment's own messages.

import { joinLines, listChoices } from "../../../shared/common/text.ts";
import type { LogLine, Narration } from "../../../shared/full-games/game.ts";
import { formatPercent } from "../../../shared/full-games/percent.ts";
import { formatCount, type Tally } from "../../../shared/scoring.ts";
import { CONFIG } from "../config.ts";
import { describeHull, describeShot, describeWeapon, ENDINGS, STORY } from "../messages.ts";
import type { Ending, Ship, Shot } from "../rules.ts";
import type { AnyShot, BonusMission } from "./rules/bonus-mission.ts";
import { type Bonus, findFleetRange, MISSILES, SHIELD_BOOST, SWARM_SIZE } from "./rules/bonuses.ts";
import { type Campaign, LASTING_BONUSES, MEDALS, type Medal, WAVES } from "./rules/campaign.ts";
import { findKind, POD_COUNT, Pod } from "./rules/mega-ship.ts";
import type { Scene, SpaceEvent } from "./scene.ts";

export function explainBonus(bonus: Bonus, usualSize?: number): string {
  const { min, max } = findFleetRange(usualSize);
  const explanations = {
    fleet: `${min} to ${max} aliens`,
    targeting: "pick your target",
    shields: `${SHIELD_BOOST.min} to ${SHIELD_BOOST.max} hull a battle`,
    missiles: `${MISSILES.count} sure hits of ${MISSILES.damage}`,
    swarm: `up to ${SWARM_SIZE.max} fire back`,
    megaship: `a boss with ${POD_COUNT} pods`,
  };
  return explanations[bonus];
}

export function describeRules(rules: string): string {
  return `Rules: ${rules.replaceAll(",", ", ")}.`;
}

export function describeEnemy(ship: Ship): string {
  return `${ship.name}, hull ${ship.hull}, ${describeWeapon(ship)}`;
}

export function describeStart({ enemies }: BonusMission): string {
  const aliens = enemies.filter((enemy) => findKind(enemy) === "alien").length;
  const rest = aliens < enemies.length ? [`${POD_COUNT} pods`, "a mega-ship"] : [];
  const attackers = [formatCount(aliens, "alien ship", "alien ships"), ...rest];
  return `${listChoices(attackers, "and")} ${enemies.length > 1 ? "attack" : "attacks"}!`;
}

export function describeWave({ wave, mission }: Campaign): string {
  const { brings = [], ships = 0 } = WAVES[wave - 1] ?? {};
  const usualSize = Math.max(1, CONFIG.alienCount + ships);
  const news = brings.map((bonus) => {
    const owner = LASTING_BONUSES.includes(bonus) ? "You get" : "They have";
    return `${owner} ${bonus}: ${explainBonus(bonus, usualSize)}.`;
  });
  return joinLines(
    `Wave ${wave} of ${WAVES.length}: ${describeStart(mission as BonusMission)}`,
    ...news,
  );
}

export function describeShields(boost: number): string {
  return `Shields added ${boost} to your hull.`;
}

/** Explains the mega-ship once, when the last alien is gone and it is still unharmed. */
export function describeArrival(mission: BonusMission): string {
  const living = mission.listLivingEnemies();
  const hasArrived = living.length > POD_COUNT && living[0] instanceof Pod;
  return hasArrived ? "The mega-ship is here! Its pods protect it." : "";
}

/** Sums up a battle of any length in two lines. `boost` is what shields added, if that is news. */
export function describeBattle(
  { mission, campaign }: Scene,
  shots: Shot[],
  boost?: number,
): string {
  const { player } = mission;
  let fired = 0;
  let hits = 0;
  let damageTaken = 0;
  for (const { shooter, damage } of shots) {
    if (shooter === player) {
      fired++;
      hits += damage > 0 ? 1 : 0;
    } else {
      damageTaken += damage;
    }
  }
  const wreck = shots.find((shot) => shot.hullLeft === 0)?.target;
  const aim = `You hit with ${hits} of ${formatCount(fired, "shot", "shots")}`;
  const parts = [
    boost !== undefined && `Shields +${boost}.`,
    wreck && `${wreck.name} is destroyed!`,
    wreck && wreck !== player && campaign && `+${campaign.priceKill(wreck)} points.`,
  ];
  // The last shots at a wreck may add up to more than the hull that it had.
  const cost = player.isDestroyed() ? "lost the rest of your hull" : `took ${damageTaken} damage`;
  return joinLines(parts.filter(Boolean).join(" "), `${aim} and ${cost}.`);
}

export function describePoints(campaign: Campaign): string {
  const risk = `${campaign.countPointsAtRisk()} at risk, kills x${campaign.multiplier}`;
  return `Wave ${campaign.wave} of ${WAVES.length}. Points: ${campaign.countPoints()} (${risk})`;
}

export function describePowerUp({ missiles, hull }: Medal): string {
  return missiles > 0 ? `+${formatCount(missiles, "missile", "missiles")}` : `+${hull} hull`;
}

export function describeNextMedal({ medals }: Campaign): string {
  const medal = MEDALS[medals.length];
  return medal ? `A wave won at ${medal.points} points: medal, ${describePowerUp(medal)}.` : "";
}

export function describeCleared({ wave }: Campaign, medals: Medal[]): string {
  const names = medals.length > 1 ? `${medals.length} medals` : `A ${medals[0]?.name} medal`;
  const gifts = medals.map(describePowerUp).join(", ");
  return medals.length > 0 ? `Wave ${wave} beaten! ${names}: ${gifts}.` : `Wave ${wave} is beaten!`;
}

export function describeFinalScore(campaign: Campaign): string {
  const medal = campaign.medals.at(-1);
  return joinLines(
    campaign.lostPoints > 0 ? `The ${campaign.lostPoints} points at risk are lost.` : "",
    `Points: ${campaign.countPoints()}${medal ? `, and the ${medal.name} medal` : ""}.`,
  );
}

export function describeChance(chance: number, campaign: Campaign | null): string {
  const aim = campaign ? "beating this wave" : "winning";
  return `Chance of ${aim} by best play: ${formatPercent(chance)}.`;
}

export function describeTally(tally: Tally<Ending>): string {
  const wins = formatCount(tally.win, "win", "wins");
  const losses = formatCount(tally.loss, "loss", "losses");
  return `${wins}, ${losses} and ${formatCount(tally.retreat, "retreat", "retreats")}`;
}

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
  const { mission, campaign, series } = event.scene;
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
      const announcement = `Goodbye, Captain! You finished with ${describeTally(series.tally)}.`;
      return { lines: [[announcement, "loud"]], announcement };
    }
  }
}
