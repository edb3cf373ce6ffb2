// Flies the flights that each fact about a Space Battle needs.

import {
  Doubt,
  Lack,
  once,
  type Study,
  type Take,
  tryFor,
} from "../../../scripts/checker/study.ts";
import { isQuestion, type Visit, type VisitPage } from "../../../scripts/checker/visit.ts";
import type { CONFIG } from "../../src/config.ts";
import type { Findings } from "../player.ts";
import {
  type FlightPlan,
  planFlights,
  planOpening,
  type Scenario,
  type Ways,
} from "../scenarios.ts";
import { findHitAfter, findRetreat, readEndings, type SeenEnding } from "./endings.ts";
import { countFleet, findAlien, isFoughtOut, listFought, listOthers, showsSwarm } from "./fleet.ts";
import {
  type Flight,
  findStep,
  isPlayersHit,
  readFlight,
  type SeenShip,
  scaleAccuracy,
} from "./flight.ts";
import { has, isAimedBy, isWrong, listVolleys, missesOnEqual, type Volley } from "./shots.ts";
import { findPlayerMark, findShipyards } from "./ways.ts";

type Config = typeof CONFIG;

interface Controls {
  /** Every flight, and among them the one in which the pop-ups were cancelled. */
  flights: Flight[];
  byButtons: Flight;
  alienCount: number;
  /** Whether the source has what this way of giving orders needs. */
  isInSource: boolean;
}

export interface Facts {
  popUps: Controls;
  buttons: Controls;
  ships: { config: Config; opening: Flight; strong: Flight; weak: Flight; isLoaded: boolean };
  shots: { duel: Flight; volleys: Volley[]; missesOnEqual: boolean };
  battles: {
    opening: Flight;
    duel: Flight;
    loss: Flight;
    miss: Volley[];
    hasSwarm: boolean;
    alienCount: number;
  };
  choices: { duel: Flight; retreat: Flight; alienCount: number };
  endings: {
    win?: SeenEnding;
    loss?: SeenEnding;
    retreat?: SeenEnding;
    duel: Flight;
    dueKills: number;
    /** Whether the game stopped of itself, and not for want of the right button or answer. */
    hasStopped: boolean;
  };
}

const GUESSES = [0, 1, 2, 3];
const TYPINGS = [...GUESSES.map((guess) => ({ guess })), { guess: 0, shouts: true }];

/** Whether the page ran without an error, and never once waited for the player. */
function takesNoOrders({ steps, findings, crashes, cutShort }: Visit<Findings>): boolean {
  const isAsked = steps.some(({ messages }) => messages.some(isQuestion));
  const hasControl = Object.keys(findings.buttons).length > 0 || findings.takesOtherInput;
  return !isAsked && !hasControl && crashes.length === 0 && cutShort === "";
}

/** A game that keeps its hulls out of the watcher's sight would still come to an end. */
function firesInVain({ draws, visit }: Flight): boolean {
  const isEndless = visit.findings.hasStalled || visit.cutShort.startsWith("endless");
  return isEndless && visit.crashes.length === 0 && draws.filter(isAimedBy(true)).length > 10;
}

/** Whether the page's first error came with the last hit, or at an attack after it. */
function crashesAtLast(flight: Flight): boolean {
  const { visit, hits } = flight;
  const step = findStep(flight, hits.at(-1)?.at ?? 0);
  const crashStep = visit.crashes[0]?.step ?? -1;
  return crashStep === step || (crashStep > step && visit.steps[crashStep]?.aim === "attack");
}

function hitsBothWays({ hits }: Flight): boolean {
  return hits.some(isPlayersHit) && hits.some(({ target }) => target.isPlayer);
}

class SpaceStudy {
  visitPage: VisitPage<Scenario, Findings>;
  config: Config;
  take: Take;

  constructor(visitPage: SpaceStudy["visitPage"], config: Config, take: Take) {
    [this.visitPage, this.config, this.take] = [visitPage, config, take];
  }

  /** Plays with fair dice, to learn the page's ways. A wrong answer for attack is tried again with another. */
  opening = once(async () => {
    const tried: (Ways & { flight: Flight })[] = [];
    for (const typing of TYPINGS) {
      const scenario = { ...planOpening(this.config, this.take), ...typing };
      const visit = await this.visitPage({ scenario });
      const playerMark = findPlayerMark(visit, this.config);
      const flight = readFlight(visit, playerMark);
      tried.push({ ...typing, flight, playerMark });
      const isTyped = visit.steps.some(
        ({ aim, act }) => aim === "attack" && act.startsWith("Type"),
      );
      if (!isTyped || flight.kills.length >= Math.min(2, this.config.alienCount)) {
        break;
      }
    }
    // A wrong answer may keep the player firing at a wreck, so kills count before hits.
    const [best] = tried.sort(
      ({ flight: first }, { flight: second }) =>
        second.kills.length - first.kills.length || second.hits.length - first.hits.length,
    );
    const { flight, ...ways } = best as (typeof tried)[number];
    return { flight, ways: { ...ways, shipyards: findShipyards(flight) } };
  });

  plans = once(async () => {
    const { flight } = await this.opening();
    const stats = flight.ships.findLast(({ isPlayer }) => isPlayer)?.stats;
    if (stats === undefined) {
      const reason =
        "No ships were found. Objects with a hull, a firepower and an accuracy would help.";
      throw new Doubt(reason, flight.visit);
    }
    return planFlights(
      this.config,
      { ...stats, accuracy: scaleAccuracy(stats.accuracy) },
      this.take,
    );
  });

  async fly(orders: FlightPlan): Promise<Flight> {
    const { ways } = await this.opening();
    const scenario = { ...planOpening(this.config, this.take), ...ways, ...orders };
    return readFlight(await this.visitPage({ scenario }), ways.playerMark);
  }

  /** The first duel in which both sides hit, or else the one that got furthest. */
  bestDuel = once(async () => {
    const flown: [Flight, FlightPlan][] = [];
    const hasShots = (await this.opening()).flight.draws.length > 0;
    for (const orders of (await this.plans()).duels) {
      const flight = await this.fly(orders);
      flown.push([flight, orders]);
      if (hitsBothWays(flight) || !hasShots) {
        return { flight, orders };
      }
    }
    const [[flight, orders] = []] = flown.sort(
      ([first], [second]) => second.kills.length - first.kills.length,
    );
    return { flight: flight as Flight, orders: orders as FlightPlan };
  });

  /** The duel, unless it broke down in its first battle. The rest of the game may still work. */
  war = once(async () => {
    const [duel, { planRout }] = [await this.bestDuel(), await this.plans()];
    if (
      duel.flight.hits.length === 0 ||
      duel.flight.kills.length >= Math.min(2, this.config.alienCount)
    ) {
      return duel;
    }
    const orders = planRout(duel.orders);
    const flight = await this.fly(orders);
    return flight.kills.length > duel.flight.kills.length ? { flight, orders } : duel;
  });

  /** The war, on a page that can be fought at all. */
  async fightWar(): Promise<Flight> {
    const { visit, kills } = (await this.opening()).flight;
    const flight = (await tryFor(this.bestDuel()))?.flight;
    if (takesNoOrders(visit) && kills.length === 0 && !flight?.kills.length) {
      const story = "The page asks nothing and has no working button, so no battle is ever won.";
      throw new Lack("orders", story, visit);
    }
    await this.duel();
    return (await this.war()).flight;
  }

  duel = once(async () => {
    const { flight } = await this.bestDuel();
    if (flight.hits.length === 0 && firesInVain(flight)) {
      const story =
        "Shot after shot was loaded to hit, and no hull went down. Look for - where -= is meant.";
      throw new Lack("damage", story, flight.visit);
    }
    if (flight.hits.length === 0) {
      const reason = 'No hit was seen. A button or a prompt that says "attack" would help.';
      throw new Doubt(reason, (await this.opening()).flight.visit);
    }
    return flight;
  });

  weak = once(async () => this.fly((await this.plans()).weak));

  loss = once(async () => {
    const [{ planLoss, miss }, { flight, orders }] = [await this.plans(), await this.bestDuel()];
    const alien = findAlien(flight) as SeenShip;
    // Real play hardly ever loses its first battle, so a page may not be ready for that.
    const isLate = this.take === 1 && flight.kills.length > 1;
    return this.fly(planLoss(hitsBothWays(flight) ? orders : miss, alien.stats.firepower, isLate));
  });

  /** Tries each likely way to say retreat, and gives the first flight that it ends, or else the first. */
  retreat = once(async () => {
    const { orders } = await this.war();
    for (const retreatGuess of GUESSES) {
      const flight = await this.fly({ ...orders, retreatGuess });
      const retreat = findRetreat(flight);
      if (!retreat?.step.act.startsWith("Type") || !findHitAfter(flight, retreat)) {
        return flight;
      }
    }
    return this.fly({ ...orders, retreatGuess: 0 });
  });

  async listVolleys(orders: FlightPlan): Promise<Volley[]> {
    return listVolleys(await this.fly(orders), orders.shotDraw);
  }

  async hasRandomFleet(): Promise<boolean> {
    const counts = [(await this.bestDuel()).flight, await this.weak()].map(countFleet);
    return counts.every(Boolean) && counts[0] !== counts[1];
  }

  controls = once(async () => {
    const flights = [(await this.opening()).flight, await this.fightWar(), await this.retreat()];
    const isAsked = flights.some(({ orders }) => orders.some(({ step }) => step.by === "pop-up"));
    const orders = { ...(await this.war()).orders, retreatGuess: 0, byButtons: true };
    const byButtons = isAsked ? await this.fly(orders) : await this.retreat();
    return { flights: [...flights, byButtons], byButtons, alienCount: this.config.alienCount };
  });

  endings = once(async (): Promise<Facts["endings"]> => {
    const duel = await this.fightWar();
    const [loss, retreat] = await Promise.all([this.loss(), this.retreat()]);
    const ends = Object.entries({
      win: [duel, isFoughtOut(duel) ? duel.kills.at(-1)?.at : undefined],
      loss: [loss, loss.death?.at],
      retreat: [retreat, findRetreat(retreat)?.at],
    }).filter(([, [, at]]) => at !== undefined) as [string, [Flight, number]][];
    const read = readEndings(
      ends.map(([, end]) => end),
      [duel, await this.weak()],
    );
    const dueKills = (await this.hasRandomFleet()) ? Infinity : this.config.alienCount;
    return {
      ...Object.fromEntries(ends.map(([name], index) => [name, read[index]])),
      duel,
      dueKills,
      hasStopped: takesNoOrders(duel.visit) || crashesAtLast(duel),
    };
  });

  async listBonuses(): Promise<string[]> {
    const [duel, weak] = [await this.duel(), await this.weak()];
    const isOffered =
      duel.orders.some(({ order }) => order === "laser") ||
      Object.values(duel.visit.findings.buttons).includes("missile");
    const armed = isOffered
      ? await this.fly({ ...(await this.bestDuel()).orders, usesMissiles: true })
      : duel;
    const [player, weakPlayer] = [duel, weak].map(({ ships }) =>
      ships.find((ship) => ship.isPlayer),
    );
    const firepower = player?.stats.firepower ?? Infinity;
    const seen = {
      fleet: await this.hasRandomFleet(),
      targeting: duel.orders.some(({ order, step }) => order === "target" && step.by === "pop-up"),
      shields: duel.hasRepairs || player?.stats.hull !== weakPlayer?.stats.hull,
      missiles:
        (isOffered || has(player, /missile/i)) &&
        armed.hits.some((hit) => isPlayersHit(hit) && hit.from - hit.to > firepower),
      swarm: showsSwarm(duel),
      megaship: listOthers(duel).some(
        (ship) => listFought(duel).indexOf(ship) > 1 && ship.stats.hull > this.config.alienHull.max,
      ),
    };
    return Object.entries(seen).flatMap(([bonus, isSeen]) => (isSeen ? [bonus] : []));
  }

  async listUnderstood(): Promise<[string, string][]> {
    const { win, loss, retreat, duel } = await this.endings();
    const describe = (ship: SeenShip | undefined) =>
      ship && `${ship.names[0] ?? (ship.variable || ship.type)}, with hull ${ship.stats.hull}`;
    const found = {
      "The player's ship": describe(duel.ships.find(({ isPlayer }) => isPlayer)),
      "The first alien": describe(findAlien(duel)),
      "To attack": duel.orders.find(({ order }) => order === "attack")?.step.act,
      "To retreat": retreat && findRetreat(retreat.flight)?.step.act,
      "After a win": win?.news.join(" ").slice(0, 200),
      "After a loss": loss?.news.join(" ").slice(0, 200),
      "After a retreat": retreat?.news.join(" ").slice(0, 200),
    };
    return Object.entries(found).filter((entry): entry is [string, string] => Boolean(entry[1]));
  }
}

export function studySpace(
  visitPage: SpaceStudy["visitPage"],
  config: Config,
  take: Take,
  source: string,
): Study<Facts> {
  const study = new SpaceStudy(visitPage, config, take);
  const { alienCount } = config;

  /** Even a Space Battle that can't be played is known to lack what its source never uses. */
  async function readControls(needed: RegExp, lack: string): Promise<Controls> {
    const isInSource = needed.test(source.replace(/^\s*\/\/.*/gm, ""));
    if (!isInSource && /hull/i.test(source) && !(await tryFor(study.controls()))) {
      throw new Lack("orders", lack, (await study.opening()).flight.visit);
    }
    return { ...(await study.controls()), isInSource };
  }

  return {
    popUps: () => readControls(/\b(prompt|confirm)\b/, "The script has no prompt or confirm."),
    buttons: () =>
      readControls(
        /click|mouse|pointer|touch|submit|javascript:/i,
        "Nothing in the page or its script listens for a click.",
      ),
    async ships() {
      const [{ flight, ways }, strong, weak] = await Promise.all([
        study.opening(),
        study.war(),
        study.weak(),
      ]);
      const isLoaded = ways.shipyards.length > 0 || flight.draws.length > 0;
      return { config, opening: flight, strong: strong.flight, weak, isLoaded };
    },
    async shots() {
      const [duel, { duels, weak, miss }] = [await study.duel(), await study.plans()];
      const volleys = await Promise.all(
        [...duels.slice(0, 1), weak, miss].map((each) => study.listVolleys(each)),
      );
      // A shot that is only a little off may be rounding. One that is far off settles it.
      const far = volleys.flat().some(isWrong)
        ? await study.listVolleys(duels[2] as FlightPlan)
        : [];
      return {
        duel,
        volleys: [...volleys.flat(), ...far],
        missesOnEqual: missesOnEqual(await study.weak()),
      };
    },
    async battles() {
      const [duel, loss] = [await study.duel(), await study.loss()];
      const miss = await study.listVolleys((await study.plans()).miss);
      const opening = (await study.opening()).flight;
      return { opening, duel, loss, miss, hasSwarm: showsSwarm(duel), alienCount };
    },
    choices: async () => ({
      duel: await study.fightWar(),
      retreat: await study.retreat(),
      alienCount,
    }),
    endings: study.endings,
    async sightings() {
      const { flight } = await study.opening();
      return {
        understood: await study.listUnderstood(),
        bonuses: await study.listBonuses(),
        habits: [],
        playthrough: flight.visit,
      };
    },
  };
}
