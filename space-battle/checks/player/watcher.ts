// Watches the ships of anyone's Space Battle, from inside the page.

import type { Page } from "../../../shared/checker/in-page/page.ts";
import {
  type Build,
  describeShip,
  findKeys,
  markShip,
  readStats,
  type Stats,
  type Values,
} from "./ships.ts";

/** Ships go by number, in the order that they were made. */
export type Happening =
  | { kind: "ship"; ship: number; build: Build }
  /** `isDerived` if the old value had been read, as it is for an upgrade. */
  | { kind: "refit"; ship: number; stats: Stats; isDerived: boolean }
  /** `aims` are the ships whose accuracy was read just before the draw, or just after it. */
  | { kind: "draw"; value: number; calls: string[]; isForShip: boolean; aims: number[] }
  /** `gunner` is the ship whose firepower was just read, and `methodsOf` those in a method. */
  | {
      kind: "hull";
      ship: number;
      from: number;
      to: number;
      gunner?: number;
      methodsOf: number[];
      inObject: boolean;
    }
  | { kind: "order"; order: string; offersRetreat: boolean };

/** With its step, and how many of that step's messages came before it. */
export type Sighting = Happening & { step: number; said: number };

const ATTACK_NAME = /attack|^fire(?!power)|shoot|fight|strike/i;

/** A ship's object, and the values that now stand behind its three properties. */
interface Watched {
  object: Values;
  build: Omit<Build, "stats">;
  values: Record<keyof Stats, unknown>;
  statsRead: Set<keyof Stats>;
}

/** Where a new game began, or else -1. After a shot, a new player's ship or a whole fleet shows one. */
export function findNewGame(sightings: Sighting[], playerMark?: string): number {
  const marks = sightings.map((each) => each.kind === "ship" && markShip(each.build));
  const first = sightings.findIndex(({ kind }) => kind === "hull");
  let alike = 0;
  return marks.findIndex((mark, at) => {
    const isRepeat = mark !== false && at > first && marks.indexOf(mark) < first;
    alike = sightings[at]?.kind === "hull" ? 0 : alike + Number(isRepeat);
    return isRepeat && (mark === playerMark || alike > 2);
  });
}

export class Watcher {
  page: Page<unknown>;
  sightings: Sighting[] = [];
  numbers = new WeakMap<object, number>();
  wrapped = new WeakSet<object>();
  shipCount = 0;
  kills = 0;
  /** An object that is having a property set, and may be a ship once it has. */
  candidate: object | undefined;
  lastAim: { ship: number; calls: number } | undefined;
  /** How many calls the page had made at its last draw. */
  drawnAt = 0;
  /** Is asked, as a shot looks at a hull, for one to put in its place. */
  rigHull: (build: Build, ship: number) => number | undefined = () => undefined;
  noteShip: (build: Build) => void = () => {};
  lastGunner: number | undefined;
  methodsOf: number[] = [];
  /** The ship that last began a method named for attacking, which may finish after a delay. */
  lastAttacker: number[] = [];

  constructor(page: Page<unknown>) {
    this.page = page;
    page.onObject = (object, variable) => {
      this.lookAgain();
      this.candidate = this.watch(object as Values, variable) ? undefined : object;
    };
  }

  lookAgain(): void {
    const { candidate } = this;
    this.candidate = undefined;
    if (candidate) {
      this.watch(candidate as Values, "");
    }
  }

  record(happening: Happening): void {
    this.lookAgain();
    const { steps } = this.page;
    this.sightings.push({
      ...happening,
      step: steps.length - 1,
      said: steps.at(-1)?.messages.length ?? 0,
    });
  }

  recordDraw(value: number, calls: string[], isForShip: boolean): void {
    const { lastAim } = this;
    this.drawnAt = this.page.calls;
    const aims = lastAim && this.drawnAt - lastAim.calls <= 1 ? [lastAim.ship] : [];
    this.record({ kind: "draw", value, calls, isForShip, aims });
    [this.lastAim, this.lastGunner] = [undefined, undefined];
  }

  /** Says whether the object is a ship. */
  watch(object: Values, variable: string): boolean {
    const keys = this.numbers.has(object) || Array.isArray(object) ? undefined : findKeys(object);
    if (keys) {
      const { [keys.hull]: hull, [keys.firepower]: firepower, [keys.accuracy]: accuracy } = object;
      const [build, values] = [describeShip(object, variable, keys), { hull, firepower, accuracy }];
      const ship: Watched = { object, build, values, statsRead: new Set() };
      this.launch(ship);
      for (const stat of ["hull", "firepower", "accuracy"] as const) {
        Object.defineProperty(object, keys[stat], {
          get: () => this.read(ship, stat),
          set: (value) => this.write(ship, stat, value),
        });
      }
      this.wrapMethods(object);
    }
    return this.numbers.has(object);
  }

  launch({ object, build, values }: Watched): void {
    const built = { ...build, stats: readStats(values) };
    this.numbers.set(object, this.shipCount);
    this.record({ kind: "ship", ship: this.shipCount++, build: built });
    this.noteShip(built);
  }

  read(watched: Watched, stat: keyof Stats): unknown {
    const { values, build } = watched;
    const ship = this.numbers.get(watched.object) as number;
    const last = this.sightings.at(-1);
    const shot = last?.kind === "draw" && !last.isForShip ? last : undefined;
    watched.statsRead.add(stat);
    if (stat === "hull") {
      const canRig = shot && Number(values.hull) > 0;
      values.hull =
        (canRig && this.rigHull({ ...build, stats: readStats(values) }, ship)) || values.hull;
    } else if (stat === "firepower") {
      this.lastGunner = ship;
    } else {
      this.noteAim(ship, shot);
    }
    return values[stat];
  }

  /** An accuracy belongs to the draw just before it, if that has none yet, or else to the next. */
  noteAim(ship: number, shot?: { aims: number[] }): void {
    const callsSince = this.page.calls - this.drawnAt;
    const isFirst = shot?.aims.length === 0 && callsSince <= 2;
    if (isFirst || callsSince === 0) {
      shot?.aims.push(ship);
    }
    if (isFirst) {
      this.page.keepWaiting();
    } else {
      this.lastAim = { ship, calls: this.page.calls };
    }
  }

  write(watched: Watched, stat: keyof Stats, value: unknown): void {
    const ship = this.numbers.get(watched.object) as number;
    const before = Number(watched.values.hull);
    watched.values[stat] = value;
    const stats = readStats(watched.values);
    const isDerived = watched.statsRead.has(stat);
    if (before <= 0 && stats.hull > 0) {
      // A wreck that is given a new hull is the next ship.
      this.launch(watched);
    } else if (stat !== "hull" || (!isDerived && stats.hull > 0)) {
      // Damage is worked out from the old hull. Until that has been read, the ship is being built.
      this.record({ kind: "refit", ship, stats, isDerived });
    } else {
      this.kills += Number(before > 0 && stats.hull <= 0);
      this.noteHull(ship, before, stats.hull);
    }
  }

  noteHull(ship: number, from: number, to: number): void {
    if (this.sightings.every(({ kind }) => kind !== "hull")) {
      this.page.look();
    }
    const { lastThis } = this.page;
    // Outside its methods, a ship is `this` only in its own setters.
    const isSetter = this.methodsOf.length === 0 && this.numbers.get(lastThis as object) === ship;
    const inObject =
      Object(lastThis) === lastThis && !(lastThis instanceof EventTarget) && !isSetter;
    const methodsOf = [...this.methodsOf, ...this.lastAttacker];
    this.record({ kind: "hull", ship, from, to, gunner: this.lastGunner, methodsOf, inObject });
    this.lastGunner = undefined;
    this.page.witness("hull");
    this.page.keepWaiting();
  }

  /** Wraps the methods of a ship and of its classes, to know which ships are in one. */
  wrapMethods(ship: Values, owner: Values | null = ship): void {
    if (!owner || owner === Object.prototype || this.wrapped.has(owner)) {
      return;
    }
    const watcher = this;
    this.wrapped.add(owner);
    for (const [name, { value, writable }] of Object.entries(
      Object.getOwnPropertyDescriptors(owner),
    )) {
      if (typeof value === "function" && writable && name !== "constructor") {
        owner[name] = function (this: object, ...args: unknown[]) {
          const own = watcher.numbers.get(this) ?? watcher.numbers.get(ship) ?? -1;
          watcher.lastAttacker = ATTACK_NAME.test(name) ? [own] : watcher.lastAttacker;
          watcher.methodsOf.push(own);
          try {
            return Reflect.apply(value, this, args);
          } finally {
            watcher.methodsOf.pop();
          }
        };
      }
    }
    this.wrapMethods(ship, Object.getPrototypeOf(owner));
  }
}
