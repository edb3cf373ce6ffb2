// Loads the dice and the hulls of anyone's Space Battle, as a scenario asks.

import type { Page } from "../../../shared/checker/in-page/page.ts";
import { listCalls } from "../../../shared/checker/in-page/scripts.ts";
import { seedRandom } from "../../../shared/common/seeds.ts";
import type { Scenario } from "../scenarios.ts";
import { markShip } from "./ships.ts";
import type { Sighting, Watcher } from "./watcher.ts";

/** A page that draws until its number differs from the last would never end on one draw. */
const MOST = { drawsAtOnePlace: 100, blindDraws: 30, drawsInBattle: 60 };

function isBlindDraw(sighting: Sighting): boolean {
  return sighting.kind === "draw" && sighting.aims.length === 0;
}

function loadHulls(page: Page, scenario: Scenario): Watcher["rigHull"] {
  const { playerMark, playerHull, alienHulls, isRepaired } = scenario;
  const rigged = new Set<number>();
  let aliens = 0;
  return (build, ship) => {
    const isPlayer = markShip(build) === playerMark;
    const isNew = !rigged.has(ship);
    rigged.add(ship);
    const isDue = isNew || (isPlayer && isRepaired);
    const hull = !isDue
      ? undefined
      : isPlayer
        ? playerHull
        : alienHulls?.[aliens++ % alienHulls.length];
    if (hull && hull !== build.stats.hull) {
      page.meddle(`The checker set ${isPlayer ? "the player" : "an alien"}'s hull to ${hull}.`);
    }
    return hull;
  };
}

export function loadChance(
  page: Page<{ hasStalled: boolean }>,
  scenario: Scenario,
  watcher: Watcher,
) {
  const { shipyards, shipDraw, shotDraw, firstDraw } = scenario;
  const drawFairly = seedRandom(scenario.seed);
  const uses = new Map<string, number>();
  const count = { shots: 0, kills: 0, inBattle: 0 };
  watcher.rigHull = loadHulls(page, scenario);
  // Until the opening has been flown, nobody knows which ship is which.
  watcher.noteShip = (build) =>
    scenario.playerMark &&
    page.witness(markShip(build) === scenario.playerMark ? "player" : "alien");

  function drawForShip(place: string): number | undefined {
    uses.set(place, (uses.get(place) ?? 0) + 1);
    return (uses.get(place) ?? 0) > MOST.drawsAtOnePlace ? undefined : shipDraw;
  }

  function drawForShot(): number | undefined {
    count.inBattle = count.kills === watcher.kills ? count.inBattle + 1 : 0;
    count.kills = watcher.kills;
    if (count.inBattle > MOST.drawsInBattle && shipyards) {
      page.findings.hasStalled = true;
      page.stop();
    }
    const recent = watcher.sightings.slice(-MOST.blindDraws);
    const isStuck = recent.length === MOST.blindDraws && recent.every(isBlindDraw);
    return isStuck ? undefined : ((count.shots++ === 0 ? firstDraw : undefined) ?? shotDraw);
  }

  return () => {
    // The calls that led here tell a ship's draw from a shot's.
    const calls = listCalls(new Error());
    const isForShip = (shipyards ?? []).some((yard) =>
      yard.every((call, at) => calls[at] === call),
    );
    const value = (isForShip ? drawForShip(String(calls)) : drawForShot()) ?? drawFairly();
    // Only the opening has to tell where its draws came from.
    watcher.recordDraw(value, shipyards ? [] : calls, isForShip);
    if (shipyards) {
      page.witness(isForShip ? "draw for a ship" : "draw for a shot");
    }
    return value;
  };
}
