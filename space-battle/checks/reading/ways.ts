// What a flight with fair dice shows of a page: which ship is the player's, and which draws build ships.

import type { Visit } from "../../../shared/checker/visit.ts";
import type { CONFIG } from "../../src/config.ts";
import type { Findings } from "../player/captain.ts";
import { markShip } from "../player/ships.ts";
import { type Flight, readFlight, type SeenShip, scaleAccuracy } from "./flight.ts";

/** The player's ship is like the assignment's, and fights more ships than any one alien does. */
export function findPlayerMark(visit: Visit<Findings>, config: typeof CONFIG): string | undefined {
  const { ships, draws } = readFlight(visit);
  const changes = visit.findings.sightings.filter((each) => each.kind === "hull");
  const foes = ships.map((_, own) => {
    const fought = changes.filter(({ ship, gunner = ship }) => (ship === own) !== (gunner === own));
    return new Set(fought.map(({ ship, gunner }) => (ship === own ? gunner : ship))).size;
  });
  const rate = (own: SeenShip, number: number) => {
    const { stats, names, variable, type } = own;
    const label = `${names} ${variable} ${type}`;
    const signs = [
      stats.hull === config.hull,
      stats.firepower === config.firepower,
      scaleAccuracy(stats.accuracy) === config.accuracy,
      /uss|player|hero|human|user|captain|\bmy/i.test(label),
    ];
    const isActive =
      changes.some(({ ship, gunner }) => ship === number || gunner === number) ||
      draws.filter(({ aims }) => aims.includes(own)).length > 1;
    const count = signs.filter(Boolean).length;
    const fightsMost = foes.every((other, at) => at === number || other < Number(foes[number]));
    // Fighting outweighs one sign. The larger hull breaks a tie.
    const weight = (isActive ? 2 : 0) + (fightsMost ? 2 : 0) + stats.hull / 1e4;
    return count === 0 ? 0 : count + weight;
  };
  const ratings = ships.map(rate);
  const best = ships[ratings.indexOf(Math.max(1, ...ratings))];
  return best && markShip(best);
}

/** The shortest chains of calls that lead to a ship's draws, and to no shot's. */
export function findShipyards({ visit, hits, draws }: Flight): string[][] {
  const { sightings } = visit.findings;
  const shots = [
    ...hits.map((hit) => hit.draws.at(-1)),
    ...draws.filter(({ aims }) => aims.length > 0),
  ];
  const [building, shooting]: [string[][], string[][]] = [[], []];
  let next = "";
  for (const [at, sighting] of [...sightings.entries()].reverse()) {
    // A draw that is followed by a new ship may still be the shot that cleared the way for it.
    const isBuilding = next === "ship" || next === "refit";
    const isEarly = at < (hits[0]?.at ?? 0) || sightings[at + 1]?.kind === next;
    if (sighting.kind !== "draw") {
      next = sighting.kind;
    } else if (shots.some((shot) => shot?.at === at) && !(isBuilding && isEarly)) {
      shooting.push(sighting.calls);
      next = "shot";
    } else if (isBuilding) {
      building.push(sighting.calls);
    }
  }
  const starts = (calls: string[], depth: number) => String(calls.slice(0, depth + 1));
  const yards = building.map((calls) => {
    const depth = calls.findIndex((_, at) =>
      shooting.every((shot) => starts(shot, at) !== starts(calls, at)),
    );
    return calls.slice(0, depth + 1);
  });
  return [...new Map(yards.map((yard) => [String(yard), yard])).values()].filter(
    (yard) => yard.length > 0,
  );
}
