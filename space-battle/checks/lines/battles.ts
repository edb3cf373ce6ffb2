// The lines on shots: what they need, what they do, who may fire them, and in what order.

import {
  cantTell,
  fail,
  pass,
  requireAll,
  type Verdict,
} from "../../../shared/checker/verdicts.ts";
import type { Breach } from "../reading/battles.ts";
import type { Facts } from "../reading/facts.ts";
import type { Hit } from "../reading/flight.ts";

const ROUND = "In each round of the battle the player attacks, and then the alien, if it lives.";
const BREACHES: Record<Breach, [story: string, mend?: string]> = {
  "alien first": ["An alien fired first in its battle. Expected the player to fire first.", ROUND],
  twice: ["One ship fired twice in a row. Expected the two ships to take turns.", ROUND],
  "left alive": ["The player fired at another alien while the first still had hull."],
  shuffled: ["The aliens came in another order than they were made in."],
  unanswered: ["The player missed, and the alien never fired back.", ROUND],
  unclear: ["Not every shot could be loaded to hit, so their order could not be followed."],
};

function nameSide(isPlayer: boolean): string {
  return isPlayer ? "The player" : "An alien";
}

function judgeChance({ visit, worst, isScaleUnsure, mayRound, isSeen }: Facts["shots"]): Verdict {
  if (!worst) {
    return isSeen
      ? pass(
          "Each side hit under its own accuracy, missed over it, and did its firepower's damage.",
          visit,
        )
      : cantTell("Not both sides were seen to hit and to miss.", visit);
  }
  const { isPlayer, given, draw, hits, flight } = worst;
  const story = `${nameSide(isPlayer)} had accuracy ${+given.toFixed(3)}, and ${hits[0] ? "hit" : "missed"} when Math.random gave ${+draw.toFixed(3)}.`;
  const mend = "A shot hits when Math.random() <= the accuracy of the ship that fires it.";
  if (isScaleUnsure || mayRound) {
    const doubt = isScaleUnsure ? "It never missed." : "The page may round its random numbers.";
    return cantTell(`${story} ${doubt}`, flight.visit);
  }
  const step = (hits[0] ?? flight.draws[0])?.step;
  return fail(`${story} Expected a ${hits[0] ? "miss" : "hit"}.`, flight.visit, { mend, step });
}

function judgeDamage(
  { firepower, target, from, to, draws, step }: Hit,
  { visit }: Facts["shots"],
): Verdict {
  const story = `${nameSide(!target.isPlayer)}, with firepower ${firepower}, took a hull from ${from} to ${to}. Expected it to lose ${firepower}.`;
  const mend = "Take the shooter's firepower off the target's hull, once.";
  return draws.every(({ aims }) => aims.length > 0) || Number.isNaN(to)
    ? fail(story, visit, { mend, step })
    : cantTell(`${story} Chance may have changed it.`, visit);
}

export function judgeShots(shots: Facts["shots"]): Verdict {
  if (shots.hasTooFewDraws) {
    const story = "There were more hits than random numbers. Expected a new one for each shot.";
    return fail(story, shots.visit, { mend: "Call Math.random for each shot." });
  }
  const verdict = requireAll([
    ...shots.wrongDamages.map((hit) => judgeDamage(hit, shots)),
    judgeChance(shots),
  ]);
  const note = "A random number exactly equal to the accuracy misses. With <= it would hit.";
  return { ...verdict, notes: verdict.result === "pass" && shots.missesOnEqual ? [note] : [] };
}

export function judgeWrecks({ visit, ghost, kills, isSeen }: Facts["wrecks"]): Verdict {
  if (ghost) {
    const mend = "Let a ship fire only while its own hull is > 0.";
    const story = `${nameSide(!ghost.target.isPlayer)} had no hull left, and still fired and hit.`;
    const restsOn = ghost.target.isPlayer ? undefined : "sight";
    return fail(story, visit, { mend, step: ghost.step, restsOn });
  }
  return isSeen
    ? pass(`${kills} aliens and the player were destroyed, and none fired again.`, visit)
    : cantTell("Not both sides were seen to be destroyed and left alone.", visit);
}

export function judgeTurns({ visit, battles, isSeen, breaches }: Facts["turns"]): Verdict {
  const verdicts = breaches.map(({ breach, visit }) => {
    const [story, mend] = BREACHES[breach];
    return breach === "unclear" ? cantTell(story, visit) : fail(story, visit, { mend });
  });
  const whole = isSeen
    ? pass(`In ${battles} battles the player fired first, and the two took turns.`, visit)
    : cantTell("Too few shots and battles were seen to follow their order.", visit);
  return requireAll([...verdicts, whole]);
}
