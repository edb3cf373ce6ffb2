// Watches the ships of anyone's Space Battle, from inside the page. A ship is any object with a
// hull, a firepower and an accuracy, by whatever names.

import type { Page } from "../../../scripts/checker/in-page/page.ts";

export interface Stats {
  hull: number;
  firepower: number;
  accuracy: number;
}

export interface Build {
  /** The name of its variable, and of its class. */
  variable: string;
  type: string;
  /** Its own texts, by which the page's messages may call it. */
  names: string[];
  /** The keys of its other numbers, such as shields. */
  extras: string[];
  stats: Stats;
}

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

const NAMES: Record<keyof Stats, RegExp> = {
  hull: /hull|health|^(\w*[a-z])?hp$|hit_?points|^li[fv]es?$|^armou?r$/i,
  firepower: /fire|power|damage|dmg|^(attack|atk|fp)$|strength|^lasers?$/i,
  accuracy: /acc|^aim$|chance|precision/i,
};
const BOUNDS = /max|min|full|start|initial|original|base|range|missile|bar$/i;
const ATTACK_NAME = /attack|^fire(?!power)|shoot|fight|strike/i;

type Keys = Record<keyof Stats, string>;
type Values = Record<string, unknown>;

/** A ship's object, and the values that now stand behind its three properties. */
interface Watched {
  object: Values;
  build: Omit<Build, "stats">;
  values: Record<keyof Stats, unknown>;
  statsRead: Set<keyof Stats>;
}

/** Knows the player's ship again in another visit. Its hull is left out, since shields may vary it. */
export function markShip({ variable, type, stats }: Build): string {
  return `${variable} ${type} ${stats.firepower} ${stats.accuracy}`;
}

function findKeys(object: Values): Keys | undefined {
  const all = Object.keys(object);
  const [hull, firepower, accuracy] = Object.values(NAMES).map((name) =>
    all.find(
      (key) =>
        name.test(key) &&
        !BOUNDS.test(key) &&
        isNumeric(Object.getOwnPropertyDescriptor(object, key)),
    ),
  );
  return hull && firepower && accuracy ? { hull, firepower, accuracy } : undefined;
}

function isNumeric(property: PropertyDescriptor | undefined): boolean {
  const value = property?.writable && property.configurable ? property.value : undefined;
  return typeof value === "number" || (typeof value === "string" && /^[\d.]+$/.test(value));
}

function describeShip(object: Values, variable: string, own: Keys): Watched["build"] {
  const others = Object.entries(Object.getOwnPropertyDescriptors(object)).filter(
    ([key]) => !Object.values(own).includes(key),
  );
  return {
    variable,
    type: String(object.constructor?.name),
    names: others.flatMap(([, { value }]) => (typeof value === "string" ? [value] : [])),
    extras: others.flatMap(([key, { value }]) => (typeof value === "string" ? [] : [key])),
  };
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
      const values = {
        hull: object[keys.hull],
        firepower: object[keys.firepower],
        accuracy: object[keys.accuracy],
      };
      const ship = {
        object,
        build: describeShip(object, variable, keys),
        values,
        statsRead: new Set<keyof Stats>(),
      };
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
    this.numbers.set(object, this.shipCount);
    this.record({
      kind: "ship",
      ship: this.shipCount++,
      build: { ...build, stats: readStats(values) },
    });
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
    } else if (shot && shot.aims.length === 0 && this.page.calls - this.drawnAt <= 2) {
      shot.aims.push(ship);
      this.page.keepWaiting();
    } else {
      shot?.aims.push(...(this.page.calls === this.drawnAt ? [ship] : []));
      this.lastAim = { ship, calls: this.page.calls };
    }
    return values[stat];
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
    this.page.keepWaiting();
  }

  /** Wraps the methods of a ship and of its classes, to know which ships are in one. */
  wrapMethods(ship: Values): void {
    const watcher = this;
    for (
      let owner = ship;
      owner && owner !== Object.prototype && !this.wrapped.has(owner);
      owner = Object.getPrototypeOf(owner)
    ) {
      this.wrapped.add(owner);
      for (const [name, { value: method, writable }] of Object.entries(
        Object.getOwnPropertyDescriptors(owner),
      )) {
        if (typeof method === "function" && writable && name !== "constructor") {
          owner[name] = function (this: object, ...args: unknown[]) {
            return watcher.runMethod(
              watcher.numbers.get(this) ?? watcher.numbers.get(ship) ?? -1,
              name,
              () => (method as () => unknown).apply(this, args as []),
            );
          };
        }
      }
    }
  }

  runMethod(ship: number, name: string, run: () => unknown): unknown {
    this.lastAttacker = ATTACK_NAME.test(name) ? [ship] : this.lastAttacker;
    this.methodsOf.push(ship);
    try {
      return run();
    } finally {
      this.methodsOf.pop();
    }
  }
}

function readStats({ hull, firepower, accuracy }: Record<keyof Stats, unknown>): Stats {
  return { hull: Number(hull), firepower: Number(firepower), accuracy: Number(accuracy) };
}
