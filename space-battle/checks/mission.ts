// Turns what the watcher saw in one visit into a mission: ships, shots and orders.

import type { Message, Step, Visit } from "../../scripts/checker/visit.ts";
import type { Findings } from "./player.ts";
import type { Sighting, Stats } from "./watcher.ts";
import { BOSS } from "./words.ts";

export interface Ship extends Stats {
  label: string;
  /** Its class. */
  type: string;
  /** What the story calls it. */
  name: string;
  isPlayer: boolean;
  /** Its values when it was made, and when it first hit or was hit. */
  built: Stats;
  entered?: Stats;
  /** Where it stands among the mission's sightings. */
  madeAt: number;
}

export interface Shot {
  at: number;
  shooter: Ship;
  /** The shooter's values as it fired. Its accuracy is from 0 to 1. */
  from: Stats;
  draw: number | undefined;
  /** A miss has none. */
  hit?: { target: Ship; before: number; after: number; isMethod: boolean; inObject: boolean };
}

export type Hit = Required<Shot>;

export interface Order {
  at: number;
  order: string;
  offersRetreat: boolean;
  step: Step;
}

export interface Mission {
  visit: Visit<Findings>;
  ships: Ship[];
  shots: Shot[];
  hits: Hit[];
  kills: Hit[];
  death: Hit | undefined;
  orders: Order[];
  /** Whether the player's hull ever rose. */
  hasRepairs: boolean;
}

type Draw = Extract<Sighting, { kind: "draw" }> & { at: number };

/** Which ship is the player's, and on which side of a draw the page reads the accuracy. */
export interface Habits {
  playerMark: string;
  aimsFirst: boolean;
}

/** Some pages count accuracy out of 10, or out of 100. */
export function scaleAccuracy(accuracy: number): number {
  return accuracy / (accuracy > 10 ? 100 : accuracy > 1.5 ? 10 : 1);
}

/** The hull is left out, since shields may add to it at random. */
export function markShip(label: string, { firepower, accuracy }: Stats): string {
  return `${label} ${firepower} ${accuracy}`;
}

function copyStats({ hull, firepower, accuracy }: Stats): Stats {
  return { hull, firepower, accuracy: scaleAccuracy(accuracy) };
}

class MissionReader {
  mission: Mission;
  habits: Habits;
  /** The draws since the last change of a hull. */
  draws: Draw[] = [];
  isOver = false;

  constructor(visit: Visit<Findings>, habits: Habits) {
    this.mission = {
      visit,
      ships: [],
      shots: [],
      hits: [],
      kills: [],
      death: undefined,
      orders: [],
      hasRepairs: false,
    };
    this.habits = habits;
  }

  findAimer(draw: Draw | undefined): Ship | undefined {
    return this.mission.ships[(this.habits.aimsFirst ? draw?.aimBefore : draw?.aimAfter) ?? -1];
  }

  /** A draw that was set against a ship's accuracy, and then hurt nobody, was a miss. */
  addMisses(draws: Draw[]): void {
    for (const draw of draws) {
      const shooter = this.findAimer(draw);
      if (shooter) {
        this.mission.shots.push({
          at: draw.at,
          shooter,
          from: copyStats(shooter),
          draw: draw.value,
        });
      }
    }
  }

  flushMisses(): void {
    this.addMisses(this.draws.splice(0));
  }

  findShooter(target: Ship, gunner: Ship | undefined): Ship | undefined {
    const { ships, hits } = this.mission;
    const lastTarget = hits.findLast(({ hit }) => !hit.target.isPlayer && hit.target.hull > 0)?.hit
      .target;
    const suspects = [gunner, this.findAimer(this.draws.at(-1)), lastTarget];
    const found = suspects.find((ship) => ship && ship.isPlayer !== target.isPlayer);
    return found ?? (target.isPlayer ? undefined : ships.findLast(({ isPlayer }) => isPlayer));
  }

  addHit(sighting: Extract<Sighting, { kind: "hull" }>, target: Ship, at: number): void {
    const { mission } = this;
    const shooter = this.findShooter(target, mission.ships[sighting.gunner ?? -1]);
    const draws = this.draws.splice(0);
    const aimed = draws.findLastIndex((draw) => this.findAimer(draw) === shooter);
    const own = aimed >= 0 && aimed >= draws.length - 2 ? aimed : draws.length - 1;
    this.addMisses(draws.slice(0, Math.max(0, own)));
    // Where two numbers are drawn before either is used, the shot may have been the lower one's.
    const candidates = draws
      .slice(Math.max(0, own - 1), own + 1)
      .filter((draw) => draw === draws[own] || !this.findAimer(draw));
    const draw =
      candidates.length > 0 ? Math.min(...candidates.map(({ value }) => value)) : undefined;
    if (shooter) {
      target.entered ??= copyStats(target);
      shooter.entered ??= copyStats(shooter);
      const isMethod = sighting.methodsOf.some((ship) => ship !== sighting.ship);
      const hit = {
        target,
        before: target.hull,
        after: sighting.to ?? NaN,
        isMethod,
        inObject: sighting.inObject,
      };
      const shot = { at, shooter, from: copyStats(shooter), draw, hit };
      mission.shots.push(shot);
      mission.hits.push(shot);
      if (hit.before > 0 && hit.after <= 0 && target.isPlayer) {
        mission.death ??= shot;
      } else if (hit.before > 0 && hit.after <= 0) {
        mission.kills.push(shot);
      }
    }
  }

  addShip({ ship, label, type, stats }: Extract<Sighting, { kind: "ship" }>, at: number): void {
    const isPlayer = markShip(label, stats) === this.habits.playerMark;
    // A new ship for the player is a new game, and so is a second fleet after a whole first one.
    const { kills, ships, hits } = this.mission;
    const isNextWave =
      kills.length > 2 &&
      kills.every(({ hit }) => hit.target.madeAt < (hits[0]?.at ?? 0)) &&
      ships.every((each) => each.isPlayer || each.hull <= 0) &&
      !BOSS.test(label);
    this.isOver = isNextWave || (isPlayer && hits.length > 0);
    if (this.isOver) {
      return;
    }
    this.mission.ships[ship] = {
      ...stats,
      label,
      type,
      name: isPlayer ? "the player" : "an alien",
      isPlayer,
      built: copyStats(stats),
      madeAt: at,
    };
    this.draws = [];
  }

  add(sighting: Sighting, at: number): void {
    const { mission } = this;
    const ship = "ship" in sighting ? mission.ships[sighting.ship] : undefined;
    if (sighting.kind === "ship") {
      this.addShip(sighting, at);
    } else if (sighting.kind === "draw") {
      this.draws.push({ ...sighting, at });
    } else if (sighting.kind === "order") {
      this.flushMisses();
      const step = mission.visit.steps[sighting.step + 1];
      mission.orders.push(...(step ? [{ ...sighting, at, step }] : []));
    } else if (ship && sighting.kind === "refit") {
      Object.assign(ship, sighting.stats);
    } else if (ship && sighting.kind === "hull") {
      // What is not a number arrives as null.
      const hull = sighting.to ?? NaN;
      // No shot does under 1, so a living ship that loses less has only had its hull rounded.
      const isRounded = hull > 0 && Math.abs(ship.hull - hull) < 1 && this.draws.length === 0;
      const isLower = hull < ship.hull || (Number.isNaN(hull) && !Number.isNaN(ship.hull));
      // Some pages end the game at a retreat by setting a hull to 0.
      const isScuttled =
        hull <= 0 &&
        this.draws.length === 0 &&
        mission.orders.some(({ order }) => order === "retreat");
      if (isLower && !isScuttled && !isRounded) {
        this.addHit(sighting, ship, at);
      } else if (hull > ship.hull && ship.hull > 0 && !isRounded) {
        mission.hasRepairs ||= ship.isPlayer;
        this.draws.pop();
      }
      ship.hull = hull;
    }
  }
}

export function readMission(visit: Visit<Findings>, habits: Habits): Mission {
  const reader = new MissionReader(visit, habits);
  for (const [at, sighting] of (visit.findings.sightings ?? []).entries()) {
    if (!reader.isOver) {
      reader.add(sighting, at);
    }
  }
  reader.flushMisses();
  const { mission } = reader;
  const fought = new Set(
    mission.hits
      .flatMap(({ hit, shooter }) => [hit.target, shooter])
      .filter(({ isPlayer }) => !isPlayer),
  );
  for (const [index, alien] of [...fought].entries()) {
    alien.name = `alien ${index + 1}`;
  }
  return mission;
}

/** All that the page said from a sighting on, up to another or to the end. */
export function listSaid({ visit }: Mission, from: number, to?: number): Message[] {
  const { sightings } = visit.findings;
  const count = (at: number) => {
    const { step = 0, said = 0 } = sightings[at] ?? {};
    return visit.steps.slice(0, step).reduce((sum, { messages }) => sum + messages.length, said);
  };
  return visit.steps
    .flatMap(({ messages }) => messages)
    .slice(count(from), to === undefined ? undefined : count(to));
}
