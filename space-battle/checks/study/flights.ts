// Flies the flights that the facts about a Space Battle are read from, each at most once.

import { Doubt, Lack, once, type Subject, tryFor } from "../../../shared/checker/study.ts";
import type { CONFIG } from "../../src/config.ts";
import type { Findings } from "../player/captain.ts";
import { findHitAfter, findRetreat } from "../reading/endings.ts";
import { findAlien } from "../reading/fleet.ts";
import {
  type Flight,
  hitsPlayer,
  isPlayersHit,
  readFlight,
  scaleAccuracy,
} from "../reading/flight.ts";
import { takesNoOrders } from "../reading/orders.ts";
import { findPlayer } from "../reading/ships.ts";
import { firesInVain } from "../reading/shots.ts";
import { findPlayerMark, findShipyards } from "../reading/ways.ts";
import { type FlightPlan, planFlights, planOpening, type Scenario } from "../scenarios.ts";

export type SpaceSubject = Subject<Scenario, Findings, typeof CONFIG>;

const GUESSES = [0, 1, 2, 3];
const TYPINGS = [...GUESSES.map((guess) => ({ guess })), { guess: 0, shouts: true }];

function hitsBothWays({ hits }: Flight): boolean {
  return hits.some(isPlayersHit) && hits.some(hitsPlayer);
}

/** A wrong answer may keep the player firing at a wreck, so kills count before hits. */
function findFurthest<T extends { flight: Flight }>(tried: T[]): T {
  const rate = ({ flight }: T) => 1e6 * flight.kills.length + flight.hits.length;
  return tried.sort((first, second) => rate(second) - rate(first))[0] as T;
}

export function studyFlights({ visitPage, config, take }: SpaceSubject) {
  const getsOn = ({ kills }: Flight) => kills.length >= Math.min(2, config.alienCount);

  /** Plays with fair dice, to learn the page's ways. Each likely answer for attack is tried. */
  const opening = once(async () => {
    const tried = [];
    for (const typing of TYPINGS) {
      const visit = await visitPage({ scenario: { ...planOpening(config, take), ...typing } });
      const playerMark = findPlayerMark(visit, config);
      const flight = readFlight(visit, playerMark);
      tried.push({ flight, ways: { ...typing, playerMark, shipyards: findShipyards(flight) } });
      if (
        getsOn(flight) ||
        !visit.steps.some(({ aim, act }) => aim === "attack" && act.startsWith("Type"))
      ) {
        break;
      }
    }
    return findFurthest(tried);
  });

  const plans = once(async () => {
    const { flight } = await opening();
    const stats = findPlayer(flight)?.stats;
    if (stats === undefined) {
      const help =
        "The checker looks for an object whose hull, firepower and accuracy are numbers.";
      throw new Doubt("no ships", `No ships were found. ${help}`, flight.visit);
    }
    return planFlights(config, { ...stats, accuracy: scaleAccuracy(stats.accuracy) }, take);
  });

  async function fly(plan: FlightPlan): Promise<Flight> {
    const { ways } = await opening();
    const scenario = { ...planOpening(config, take), ...ways, ...plan };
    return readFlight(await visitPage({ scenario }), ways.playerMark);
  }

  /** The first duel in which both sides hit, or else the one that got furthest. */
  const bestDuel = once(async () => {
    const flown = [];
    for (const plan of (await plans()).duels) {
      const flight = await fly(plan);
      if (hitsBothWays(flight)) {
        return { flight, plan };
      }
      flown.push({ flight, plan });
    }
    return findFurthest(flown);
  });

  /** The duel, unless it broke down in its first battle. The rest of the game may still work. */
  const bestWar = once(async () => {
    const best = await bestDuel();
    const plan = (await plans()).planRout(best.plan);
    const flight = best.flight.hits[0] && !getsOn(best.flight) ? await fly(plan) : best.flight;
    return flight.kills.length > best.flight.kills.length ? { flight, plan } : best;
  });

  const duel = once(async () => {
    const { flight } = await bestDuel();
    if (flight.hits.length === 0) {
      const reason =
        'No hit was seen. The checker looks for a button or a prompt that says "attack", and then for a hull that goes down.';
      throw firesInVain(flight)
        ? new Lack("damage", flight.visit)
        : new Doubt("no hit", reason, (await opening()).flight.visit);
    }
    return flight;
  });

  /** The war, on a page that can be fought at all. */
  const war = once(async () => {
    const { flight } = await opening();
    if (takesNoOrders(flight) && !flight.kills[0] && !(await tryFor(bestDuel()))?.flight.kills[0]) {
      throw new Lack("orders", flight.visit);
    }
    await duel();
    return (await bestWar()).flight;
  });

  const loss = once(async () => {
    const [{ planLoss, miss }, { flight, plan }] = [await plans(), await bestDuel()];
    const firepower = Number(findAlien(flight)?.stats.firepower);
    // Real play hardly ever loses its first battle, so a page may not be ready for that.
    const isLate = take === 1 && flight.kills.length > 1;
    return fly(planLoss(hitsBothWays(flight) ? plan : miss, firepower, isLate));
  });

  /** Tries each likely way to say retreat. Gives the first flight that it ends, or else the first. */
  const retreat = once(async () => {
    const { plan } = await bestWar();
    for (const retreatGuess of GUESSES) {
      const flight = await fly({ ...plan, retreatGuess });
      const order = findRetreat(flight);
      if (!order?.step.act.startsWith("Type") || !findHitAfter(flight, order)) {
        return flight;
      }
    }
    return fly({ ...plan, retreatGuess: 0 });
  });

  const weak = once(async () => fly((await plans()).weak));
  return { opening, plans, fly, bestDuel, bestWar, duel, war, loss, retreat, weak };
}
