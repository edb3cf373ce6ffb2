// Which of the assignment's bonuses were seen at work.

import { listTrue } from "../../../shared/checker/study.ts";
import { hasRandomFleet, listFought, listOthers, showsSwarm } from "./fleet.ts";
import { type Flight, hasButton, isPlayersHit } from "./flight.ts";
import { findPlayer } from "./ships.ts";
import { has } from "./shots.ts";

export function offersMissiles(flight: Flight): boolean {
  return flight.orders.some(({ order }) => order === "laser") || hasButton(flight, "missile");
}

/** In `armed`, the player took every missile that was offered. */
export function listBonuses(duel: Flight, weak: Flight, armed: Flight, mostHull: number): string[] {
  const [player, fought] = [findPlayer(duel), listFought(duel)];
  // A hull that rises before an older alien is hit again was not raised for a new game.
  const isMidGame = (at: number) =>
    duel.hits.some((hit) => isPlayersHit(hit) && hit.at > at && hit.target.madeAt < at);
  return listTrue({
    fleet: hasRandomFleet(duel, weak),
    targeting: duel.orders.some(({ order, step }) => order === "target" && step.by === "pop-up"),
    shields: duel.repairs.some(isMidGame) || player?.stats.hull !== findPlayer(weak)?.stats.hull,
    missiles:
      (offersMissiles(duel) || has(player, /missile/i)) &&
      armed.hits.some((hit) => isPlayersHit(hit) && hit.from - hit.to > hit.firepower),
    swarm: showsSwarm(duel),
    megaship: listOthers(duel).some(
      (ship) => fought.indexOf(ship) > 1 && ship.stats.hull > mostHull,
    ),
  });
}
