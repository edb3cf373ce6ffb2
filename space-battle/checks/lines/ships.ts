// The lines on the ships themselves.

import {
  cantTell,
  fail,
  pass,
  requireAll,
  type Verdict,
} from "../../../scripts/checker/verdicts.ts";
import type { Stats } from "../playing/watcher.ts";
import { countFleet, findAlien, isFoughtOut, listFleet, listOthers } from "../reading/fleet.ts";
import { type Flight, type SeenShip, scaleAccuracy } from "../reading/flight.ts";
import { has } from "../reading/shots.ts";
import type { Facts } from "../reading/study.ts";

const STATS = ["hull", "firepower", "accuracy"] as const;

function readStat({ stats }: SeenShip, stat: keyof Stats): number {
  return Number(
    (stat === "accuracy" ? scaleAccuracy(stats[stat]) : Number(stats[stat])).toFixed(3),
  );
}

export function judgeObjects({ duel: { hits, visit } }: Facts["shots"]): Verdict {
  if (hits.every(({ isMethod, inObject }) => !isMethod && !inObject)) {
    const cause = "Move the attack into the class, so that it is called as ship.attack(target).";
    return fail("The ships are objects, but a plain function does the damage.", visit, { cause });
  }
  return hits.every(({ isMethod }) => isMethod)
    ? pass(`Each of ${hits.length} hits came from a ship's method.`, visit)
    : cantTell("The ships are objects, but not every hit came from a method of theirs.", visit);
}

export function judgePlayerShip({ config, strong, weak }: Facts["ships"]): Verdict {
  const [player, other] = [weak, strong].map(({ ships }) =>
    ships.findLast(({ isPlayer }) => isPlayer),
  );
  if (!player || !other) {
    return cantTell("The player's ship was not the same from game to game.", weak.visit);
  }
  const hasShields = has(player, /shield/i) || player.stats.hull !== other.stats.hull;
  const wrong = STATS.find(
    (stat) =>
      readStat(player, stat) !== config[stat] &&
      !(stat === "hull" && hasShields && player.stats.hull > config.hull),
  );
  const values = STATS.map((stat) => `${stat} ${readStat(player, stat)}`).join(", ");
  return wrong
    ? fail(
        `The player's ship started with ${values}. Expected ${wrong} ${config[wrong]}.`,
        weak.visit,
      )
    : pass(`The player's ship started with ${values}.`, weak.visit);
}

/** With fair dice, the first few aliens that were made. A mega-ship would come after them. */
function listFirstMade(opening: Flight, most: number): SeenShip[] {
  const alien = findAlien(opening);
  const made = opening.ships.filter((ship) => !ship.isPlayer && ship.type === alien?.type);
  return made.filter(({ variable }) => variable === alien?.variable).slice(0, most);
}

function judgeStat({ config, opening, strong, weak }: Facts["ships"], stat: keyof Stats): Verdict {
  const { alienHull, alienFirepower, alienAccuracy } = config;
  const { min, max } = { hull: alienHull, firepower: alienFirepower, accuracy: alienAccuracy }[
    stat
  ];
  const firsts = [weak, strong, opening].flatMap((flight) => findAlien(flight) ?? []);
  const values = firsts.map((alien) => readStat(alien, stat));
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const { visit } = strong;
  const cause =
    "A whole number from min to max is Math.floor(Math.random() * (max - min + 1)) + min.";
  const remarks = {
    cause: stat === "accuracy" ? `Use ${min} + Math.random() * ${+(max - min).toFixed(2)}.` : cause,
  };
  if (firsts.length < 3) {
    return cantTell("No alien was seen.", visit);
  }
  if (!(low >= min && high <= max)) {
    return fail(
      `An alien had ${stat} ${low < min ? low : high}. Expected ${min} to ${max}.`,
      visit,
      remarks,
    );
  }
  if (low === high && min < max) {
    return fail(
      `The first alien had ${stat} ${low} in every game. Expected ${min} to ${max}, at random.`,
      visit,
      remarks,
    );
  }
  const ends = values.slice(0, 2).map(Math.round);
  if (stat !== "accuracy" && !(ends.includes(min) && ends.includes(max))) {
    const story = `From the lowest random number to the highest, an alien's ${stat} ran from ${low} to ${high}. Expected ${min} to ${max}.`;
    const isRigged =
      ends.includes(Math.round(low)) &&
      ends.includes(Math.round(high)) &&
      listOthers(strong).length < listFleet(strong).length;
    return isRigged ? fail(story, visit, remarks) : cantTell(story, visit);
  }
  const fair = listFirstMade(opening, config.alienCount).map((alien) => readStat(alien, stat));
  return fair.length > 4 && new Set(fair).size === 1 && min < max
    ? fail(`All the aliens had ${stat} ${fair[0]}. Expected each to get its own.`, opening.visit, {
        cause: "Draw the values inside the loop or the constructor that makes each alien.",
      })
    : pass(`The aliens' ${stat} ran from ${low} to ${high}.`, visit);
}

function countMade(flight: Flight): number {
  return flight.ships.filter(({ type }) => type === findAlien(flight)?.type).length;
}

function judgeCount({ config, opening, strong, weak }: Facts["ships"]): Verdict {
  const [count, other] = [strong, weak].map(countFleet);
  const fought = listFleet(strong).filter(({ hull }) => hull <= 0).length;
  const { visit } = strong;
  if (count === config.alienCount || (fought === config.alienCount && isFoughtOut(strong))) {
    return pass(
      `There were ${config.alienCount} aliens, and their values filled the ranges.`,
      visit,
    );
  }
  if (count && other && count !== other) {
    return pass(`There were ${other} aliens in one game and ${count} in another.`, visit);
  }
  const isPlain = listOthers(strong).length === 0 && count === fought && count === other;
  // The draw for a random fleet may not have been loaded, so fair dice must send as many.
  const isSteady = !isFoughtOut(opening) || countMade(opening) === countMade(strong);
  return isPlain && isSteady && isFoughtOut(strong)
    ? fail(`The game sent ${count} aliens. Expected ${config.alienCount}.`, visit, {
        cause: "Look at where the loop that makes them starts, and at < against <=.",
      })
    : cantTell("The checker could not count the fleet.", visit);
}

export function judgeAliens(facts: Facts["ships"]): Verdict {
  return facts.isLoaded
    ? requireAll([...STATS.map((stat) => judgeStat(facts, stat)), judgeCount(facts)])
    : cantTell(
        "The page's chance could not be loaded. Drawing with Math.random would help.",
        facts.opening.visit,
      );
}
