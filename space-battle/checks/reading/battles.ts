// Who fired, at whom and in what order. With every shot loaded to hit, the hulls alone show that.

import { listFleetHits, listOthers, showsSwarm } from "./fleet.ts";
import { type Flight, type Hit, hasUnknownButton, hitsPlayer, isPlayersHit } from "./flight.ts";
import { isAimedBy, type Volley } from "./shots.ts";

/** A way in which a battle's order was broken. "unclear" is one that a miss or a button may explain. */
export type Breach = "alien first" | "twice" | "left alive" | "shuffled" | "unanswered" | "unclear";

function listWrongTurns(duel: Flight): Breach[] {
  const live = listFleetHits(duel).filter(({ isFromWreck, from }) => !isFromWreck && from > 0);
  const hasSwarm = showsSwarm(duel);
  return live.flatMap((hit, index): Breach | [] => {
    const last = live[index - 1];
    const isNewBattle = !last || last.to <= 0;
    const isPlayers = isPlayersHit(hit);
    if (isNewBattle ? isPlayers || (hasSwarm && last) : last.shooter !== hit.shooter) {
      return [];
    }
    // The other side may have had its turn and missed, or may have been waiting for a button.
    const hadTurn = hit.draws.slice(0, -1).some((draw) => !isNewBattle || isAimedBy(true)(draw));
    if (hadTurn || (isPlayers && hasUnknownButton(duel))) {
      return "unclear";
    }
    return isNewBattle ? "alien first" : "twice";
  });
}

/** A page that never takes a hull to 0 may drop an alien in place of its last hit. */
function listWrongTargets({ orders }: Flight, all: Hit[], showsKills: boolean): Breach[] {
  const hits = all.filter(isPlayersHit);
  const isLeft = hits.some(
    ({ from, to, target }, index) =>
      to > (showsKills ? 0 : from - to) && (hits[index + 1]?.target ?? target) !== target,
  );
  const places = [...new Set(hits.map(({ target }) => target.madeAt))];
  const steps = places.slice(1).map((place, index) => Math.sign(place - Number(places[index])));
  const isChosen = orders.some(({ order }) => order === "target");
  return (isLeft || new Set(steps).size > 1) && !isChosen
    ? [isLeft ? "left alive" : "shuffled"]
    : [];
}

/** A miss is a turn too. That shows only where an alien's shot is known by its aim. */
function isMissUnanswered(duel: Flight, [player, alien]: Volley[]): boolean {
  const isAimSeen = duel.hits.some(
    (hit) => hitsPlayer(hit) && hit.draws.slice(-1).some(isAimedBy(false)),
  );
  return (
    isAimSeen && player?.hasAimed === true && !player.flight.hits[0] && alien?.hasAimed === false
  );
}

export function readTurns(duel: Flight, opening: Flight, miss: Volley[], alienCount: number) {
  const showsKills = duel.kills.length + opening.kills.length > 0;
  const isPlain = listOthers(duel).length === 0;
  const seenIn = ({ visit, hasScuttle }: Flight, found: Breach[]) =>
    found.map((breach) => ({ breach: hasScuttle ? "unclear" : breach, visit }));
  return {
    visit: duel.visit,
    battles: duel.kills.length,
    isSeen: duel.kills.length >= Math.min(2, alienCount) && duel.hits.some(hitsPlayer),
    breaches: [
      ...seenIn(duel, listWrongTurns(duel)),
      ...seenIn(duel, listWrongTargets(duel, listFleetHits(duel), showsKills)),
      ...seenIn(opening, isPlain ? listWrongTargets(opening, opening.hits, showsKills) : []),
      ...seenIn(miss[0]?.flight ?? duel, isMissUnanswered(duel, miss) ? ["unanswered"] : []),
    ],
  };
}

export function readWrecks(duel: Flight, loss: Flight) {
  const haunted = [duel, loss].find(({ hits }) => hits.some(({ isFromWreck }) => isFromWreck));
  const isClear = duel.hits.every(({ from, shooter }) => from > 0 && shooter);
  return {
    visit: (haunted ?? duel).visit,
    ghost: haunted?.hits.find(({ isFromWreck }) => isFromWreck),
    kills: duel.kills.length,
    isSeen: Boolean(duel.kills[0] && loss.death) && duel.hits.some(hitsPlayer) && isClear,
  };
}
