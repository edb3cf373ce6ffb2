// The lines on shots: what they need, what they do, who may fire them, and in what order.

import {
  cantTell,
  fail,
  pass,
  requireAll,
  type Verdict,
} from "../../../scripts/checker/verdicts.ts";
import { listFleetHits, listOthers } from "../reading/fleet.ts";
import { type Flight, type Hit, isPlayersHit } from "../reading/flight.ts";
import { has, isAimedBy, isWrong, type Volley } from "../reading/shots.ts";
import type { Facts } from "../reading/study.ts";
import { hasUnknownButton } from "./orders.ts";

/** A page that cuts its random numbers down to tenths is up to this far off, for both sides alike. */
const ROUNDING = 0.105;

function nameSide(isPlayer: boolean): string {
  return isPlayer ? "The player" : "An alien";
}

function hitsOnOwnAim({ hits: [hit], isPlayer }: Volley): boolean {
  const draw = hit?.draws.at(-1);
  return draw !== undefined && (isAimedBy(isPlayer)(draw) || !isAimedBy(!isPlayer)(draw));
}

function judgeChance(volleys: Volley[], { visit }: Flight): Verdict {
  const wrong = volleys.filter(isWrong);
  const [worst] = [...wrong].sort(
    (a, b) => Math.abs(b.draw - b.accuracy) - Math.abs(a.draw - a.accuracy),
  );
  if (worst) {
    const { isPlayer, accuracy, draw, hits, flight } = worst;
    const story = `${nameSide(isPlayer)} had accuracy ${+accuracy.toFixed(3)}, and the random number was ${+draw.toFixed(3)}. Expected a ${hits.length > 0 ? "miss" : "hit"}.`;
    const isBothSides = new Set(wrong.map((each) => each.isPlayer)).size === 2;
    const cause = "Test Math.random() <= this.accuracy. Look for a > or for the target's accuracy.";
    return Math.abs(draw - accuracy) < ROUNDING && isBothSides && wrong.every(hitsOnOwnAim)
      ? cantTell(`${story} The page may round its random numbers.`, flight.visit)
      : fail(story, flight.visit, { cause });
  }
  const isSeen = [true, false].every((isPlayer) => {
    const own = volleys.filter((each) => each.isPlayer === isPlayer);
    const dueHit = own.find(({ accuracy, draw }) => draw <= accuracy);
    const misses = own.filter(({ accuracy, draw }) => draw > accuracy);
    const hasMissed = misses.some(
      ({ hasAimed, flight }) => hasAimed || flight.draws.length > flight.hits.length + 1,
    );
    return dueHit?.hits.length !== 0 && (misses.length === 0 || hasMissed);
  });
  return isSeen && volleys.length > 3
    ? pass(
        "Each side hit under its own accuracy, missed over it, and did its firepower's damage.",
        visit,
      )
    : cantTell("Not both sides were seen to hit and to miss.", visit);
}

function judgeDamage(hit: Hit, { visit }: Flight): Verdict[] {
  const { shooter, firepower: due, target, from, to, draws } = hit;
  const taken = from - to;
  const isBonus = target.isPlayer
    ? has(target, /shield/i) && taken < due
    : has(shooter, /missile/i) && taken > due;
  if (
    !shooter ||
    from <= 0 ||
    Math.abs(taken - due) < 1e-6 ||
    (to === 0 && taken < due) ||
    isBonus
  ) {
    return [];
  }
  const story = `${nameSide(shooter.isPlayer)}, with firepower ${due}, took a hull from ${from} to ${to}. Expected it to lose ${due}.`;
  const cause =
    "Take the shooter's firepower off the target's hull, and check each name's spelling.";
  const isPlain = draws.every(({ aims }) => aims.length > 0) || Number.isNaN(to);
  return [
    isPlain
      ? fail(story, visit, { cause })
      : cantTell(`${story} Chance may have changed it.`, visit),
  ];
}

export function judgeShots({ duel, volleys, missesOnEqual }: Facts["shots"]): Verdict {
  const hits = listFleetHits(duel);
  const story = `Hits: ${hits.length}. Random numbers drawn for them: ${duel.draws.length}. Expected a new one for each shot.`;
  const hasChance = duel.visit.findings.sightings.some(({ kind }) => kind === "draw");
  const isReused = hasChance && duel.draws.length < hits.length;
  const verdict = requireAll([
    ...(isReused
      ? [fail(story, duel.visit, { cause: "Call Math.random inside the attack." })]
      : []),
    ...hits.flatMap((hit) => judgeDamage(hit, duel)),
    judgeChance(volleys, duel),
  ]);
  const note =
    "A random number exactly equal to the accuracy misses. With <= in place of <, it would hit.";
  return { ...verdict, notes: verdict.result === "pass" && missesOnEqual ? [note] : [] };
}

export function judgeWrecks({ duel, loss }: Facts["battles"]): Verdict {
  for (const { hits, visit } of [duel, loss]) {
    const ghost = hits.find(({ isFromWreck }) => isFromWreck);
    if (ghost) {
      const cause = "Before each shot, test that the shooter's hull is > 0.";
      const story = `${nameSide(!ghost.target.isPlayer)} had no hull left, and still fired and hit.`;
      return fail(story, visit, { cause, restsOn: ghost.target.isPlayer ? undefined : "sight" });
    }
  }
  const isUnclear = duel.hits.some(({ from, shooter }) => from <= 0 || !shooter);
  const isAnswered = duel.hits.some(({ target }) => target.isPlayer);
  return duel.kills.length > 0 && loss.death && isAnswered && !isUnclear
    ? pass(
        `${duel.kills.length} aliens and the player were destroyed, and none fired again.`,
        duel.visit,
      )
    : cantTell("Not both sides were seen to be destroyed and left alone.", duel.visit);
}

/** With every shot loaded to hit, the hulls alone show the order of fire. */
function judgeOrderOfFire({ duel, hasSwarm }: Facts["battles"]): Verdict[] {
  const live = listFleetHits(duel).filter(({ isFromWreck, from }) => !isFromWreck && from > 0);
  return live.flatMap((hit, index) => {
    const last = live[index - 1];
    const isNewBattle = !last || last.to <= 0;
    const isPlayers = isPlayersHit(hit);
    const isEarly = isNewBattle && !isPlayers && !(hasSwarm && last);
    if (!isEarly && (isNewBattle || last.shooter !== hit.shooter)) {
      return [];
    }
    const story = isEarly
      ? "An alien fired the first shot of its battle. Expected the player to fire first."
      : `${nameSide(isPlayers)} fired twice in a row. Expected the two ships to take turns.`;
    // The other side may have had its turn and missed, or may have been waiting for a button.
    const hadTurn =
      hit.draws.length > 1 && (hit.draws.slice(0, -1).some(isAimedBy(!isPlayers)) || !isEarly);
    const cause =
      "In each round of the battle the player attacks, and then the alien, if it lives.";
    return hadTurn || (isPlayers && hasUnknownButton(duel))
      ? cantTell(
          "Not every shot could be loaded to hit, so their order could not be followed.",
          duel.visit,
        )
      : fail(story, duel.visit, { cause });
  });
}

/** A page that never takes a hull to 0 may drop an alien in place of its last hit. */
function judgeOrderOfAliens(duel: Flight, fleetHits: Hit[], showsKills: boolean): Verdict[] {
  const hits = fleetHits.filter(isPlayersHit);
  const isLeft = hits.some(
    ({ from, to, target }, index) =>
      to > (showsKills ? 0 : from - to) && (hits[index + 1]?.target ?? target) !== target,
  );
  const places = [...new Set(hits.map(({ target }) => target.madeAt))];
  const steps = places.slice(1).map((place, index) => Math.sign(place - (places[index] ?? 0)));
  const story = isLeft
    ? "The player fired at another alien while the first still had hull. Expected one battle at a time."
    : "The aliens came in another order than they were made in. Expected them one by one, in order.";
  const isChosen = duel.orders.some(({ order }) => order === "target");
  return (isLeft || new Set(steps).size > 1) && !isChosen ? [fail(story, duel.visit)] : [];
}

/** A miss is a turn too. This is judged only where an alien's shot is known by its aim. */
function judgeAnswerToMiss({ duel, miss: [player, alien] }: Facts["battles"]): Verdict[] {
  const isAimSeen = duel.hits.some(
    ({ target, draws }) => target.isPlayer && draws.slice(-1).some(isAimedBy(false)),
  );
  const hasMissed = player?.hasAimed && player.hits.length === 0 && player.flight.hits.length === 0;
  return isAimSeen && hasMissed && alien && !alien.hasAimed
    ? [
        fail("The player missed, and the alien never fired back.", alien.flight.visit, {
          cause: "Let the alien attack after a miss too, not only inside the branch for a hit.",
        }),
      ]
    : [];
}

export function judgeTurns(facts: Facts["battles"]): Verdict {
  const { duel, opening, alienCount } = facts;
  const isSeen =
    duel.kills.length >= Math.min(2, alienCount) && duel.hits.some(({ target }) => target.isPlayer);
  const showsKills = duel.kills.length + opening.kills.length > 0;
  return requireAll([
    ...judgeOrderOfFire(facts),
    ...judgeOrderOfAliens(duel, listFleetHits(duel), showsKills),
    ...(listOthers(duel).length === 0 ? judgeOrderOfAliens(opening, opening.hits, showsKills) : []),
    ...judgeAnswerToMiss(facts),
    isSeen
      ? pass(
          `In ${duel.kills.length} battles the player fired first, and the two took turns.`,
          duel.visit,
        )
      : cantTell("Too few shots and battles were seen to follow their order.", duel.visit),
  ]);
}
