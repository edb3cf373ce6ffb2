// Knows a ship: any object with a hull, a firepower and an accuracy, by whatever names.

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

const NAMES: Record<keyof Stats, RegExp> = {
  hull: /hull|health|^(\w*[a-z])?hp$|hit_?points|^li[fv]es?$|^armou?r$/i,
  firepower: /fire|power|damage|dmg|^(attack|atk|fp)$|strength|^lasers?$/i,
  accuracy: /acc|^aim$|chance|precision/i,
};
const BOUNDS = /max|min|full|start|initial|original|base|range|missile|bar$/i;

type Keys = Record<keyof Stats, string>;
export type Values = Record<string, unknown>;

/** Knows the player's ship again in another visit. Its hull is left out, since shields may vary it. */
export function markShip({ variable, type, stats }: Build): string {
  return `${variable} ${type} ${stats.firepower} ${stats.accuracy}`;
}

export function findKeys(object: Values): Keys | undefined {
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

export function describeShip(object: Values, variable: string, own: Keys): Omit<Build, "stats"> {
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

export function readStats({ hull, firepower, accuracy }: Record<keyof Stats, unknown>): Stats {
  return { hull: Number(hull), firepower: Number(firepower), accuracy: Number(accuracy) };
}
