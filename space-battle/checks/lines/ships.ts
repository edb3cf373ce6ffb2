// The lines on the ships themselves.

import {
  cantTell,
  fail,
  pass,
  requireAll,
  type Verdict,
} from "../../../shared/checker/verdicts.ts";
import type { Facts } from "../reading/facts.ts";

const STATS = ["hull", "firepower", "accuracy"] as const;
const RANGES = {
  hull: "alienHull",
  firepower: "alienFirepower",
  accuracy: "alienAccuracy",
} as const;
const WHOLE =
  "A whole number from min to max is Math.floor(Math.random() * (max - min + 1)) + min.";
const UNSURE = "An accuracy over 1 may be out of 10 or of 100, but no miss was seen to show that.";

export function judgeObjects({ hits, visit }: Facts["shots"]): Verdict {
  if (hits.every(({ isMethod, inObject }) => !isMethod && !inObject)) {
    const mend =
      "Make the attack a method of the ships, so that it is called as ship.attack(target).";
    return fail("The ships are objects, but a plain function does the damage.", visit, { mend });
  }
  return hits.every(({ isMethod }) => isMethod)
    ? pass(`Each of ${hits.length} hits came from a ship's method.`, visit)
    : cantTell("The ships are objects, but not every hit came from a method of theirs.", visit);
}

export function judgePlayerShip(facts: Facts["playerShip"]): Verdict {
  const { config, visit, stats, givenAccuracy, hasShields } = facts;
  if (!stats) {
    return cantTell("The player's ship was not the same from game to game.", visit);
  }
  const hull = hasShields ? Math.min(stats.hull, config.hull) : stats.hull;
  const wrong = STATS.find((stat) => ({ ...stats, hull })[stat] !== config[stat]);
  const story = `The player's ship started with hull ${stats.hull}, firepower ${stats.firepower}, accuracy ${givenAccuracy}.`;
  if (wrong) {
    return fail(`${story} Expected ${wrong} ${config[wrong]}.`, visit);
  }
  return facts.isScaleUnsure ? cantTell(`${story} ${UNSURE}`, visit) : pass(story, visit);
}

function judgeStat(facts: Facts["aliens"], stat: (typeof STATS)[number]): Verdict {
  const { visit, firsts, fair, areAlike } = facts;
  const { min, max } = facts.config[RANGES[stat]];
  const values = firsts.map((alien) => alien[stat]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const mend =
    stat === "accuracy"
      ? `A number in that range is ${min} + Math.random() * ${+(max - min).toFixed(2)}.`
      : WHOLE;
  const blame = (story: string) => fail(`${story} Expected ${min} to ${max}.`, visit, { mend });
  if (!(low >= min && high <= max)) {
    return blame(`An alien's ${stat} came to ${low < min ? low : high}.`);
  }
  if (low === high && min < max) {
    return blame(`The first alien's ${stat} came to ${low} in every game.`);
  }
  const ends = values.slice(0, 2).map(Math.round);
  const story = `From the lowest random number to the highest, an alien's ${stat} ran from ${low} to ${high}.`;
  if (stat !== "accuracy" && !(ends.includes(min) && ends.includes(max))) {
    const isLoaded = areAlike && [low, high].every((end) => ends.includes(Math.round(end)));
    return isLoaded ? blame(story) : cantTell(story, visit);
  }
  return fair.length > 4 && fair.every((alien) => alien[stat] === fair[0]?.[stat]) && min < max
    ? fail(`All the aliens had the same ${stat}. Expected each to get its own.`, visit, {
        mend: "Call Math.random anew for each alien.",
      })
    : pass(story, visit);
}

function judgeCount(facts: Facts["aliens"]): Verdict {
  const { config, visit, counts, fought, isCountSure } = facts;
  const [few, many] = counts;
  if (many === config.alienCount || fought === config.alienCount) {
    return pass(
      `There were ${config.alienCount} aliens, and their values filled the ranges.`,
      visit,
    );
  }
  if (few && many && few !== many) {
    return pass(`There were ${few} aliens in one game and ${many} in another.`, visit);
  }
  return isCountSure
    ? fail(`The game sent ${many} aliens. Expected ${config.alienCount}.`, visit)
    : cantTell("The checker could not count the fleet.", visit);
}

export function judgeAliens(facts: Facts["aliens"]): Verdict {
  if (facts.firsts.length < 3) {
    return cantTell("No alien was seen.", facts.visit);
  }
  if (facts.mayBeMegaShip) {
    const reason = "The first enemy that was fought is unlike the rest, and may be a mega-ship.";
    return cantTell(reason, facts.visit);
  }
  const scale = facts.isScaleUnsure ? [cantTell(UNSURE, facts.visit)] : [];
  return requireAll([...STATS.map((stat) => judgeStat(facts, stat)), ...scale, judgeCount(facts)]);
}
