// A page's own CONFIG.

export type Config = { author: string } & Record<string, unknown>;

export interface ConfigRules<C> {
  config: C;
  /** Keys that a page's CONFIG may also have, and that change no verdict. */
  otherKeys?: string[];
  listConfigProblems(config: C): string[];
}

interface PageConfig<C> {
  /** The page's values, with the assignment's for any that it leaves out or that can't work. */
  config: C;
  /** Mistakes that may have broken the game. */
  problems: string[];
  /** By its key, each value that is not the assignment's. */
  differences: Record<string, string>;
  unknownKeys: string[];
  /** The values of the other keys, for the plan. */
  otherValues: Record<string, unknown>;
}

export function formatValue(value: unknown): string {
  return typeof value === "object" ? Object.values(value ?? {}).join(" to ") : String(value);
}

/** Gives undefined for a value of the wrong shape. A range may also be written [3, 6]. */
function reshape(standard: unknown, given: unknown): unknown {
  if (typeof standard !== "object") {
    return typeof given === typeof standard ? given : undefined;
  }
  const [min, max] = Array.isArray(given) ? given : [Object(given).min, Object(given).max];
  return typeof min === "number" && typeof max === "number" ? { min, max } : undefined;
}

export function readConfig<C extends Config>(
  { config: standard, listConfigProblems, otherKeys = [] }: ConfigRules<C>,
  given: unknown,
): PageConfig<C> {
  const found: PageConfig<C> = {
    config: standard,
    problems: [],
    differences: {},
    unknownKeys: [],
    otherValues: {},
  };
  const own: Record<string, unknown> = Object(given);
  const values: Record<string, unknown> = { ...standard };
  for (const [key, value] of Object.entries(own)) {
    const meant = Object.keys(standard).find((each) => each.toLowerCase() === key.toLowerCase());
    if (otherKeys.includes(key)) {
      found.otherValues[key] = value;
    } else if (meant === undefined) {
      found.unknownKeys.push(key);
    } else if (meant !== key && !(meant in own) && key !== key.toUpperCase()) {
      found.problems.push(`CONFIG has the key ${key}. Did you mean ${meant}? Letter case matters.`);
    } else if (reshape(standard[meant], value) === undefined) {
      const example = JSON.stringify(standard[meant])
        .replace(/"(\w+)":/g, " $1: ")
        .replace("}", " }");
      found.problems.push(
        `CONFIG.${key} is ${JSON.stringify(value)}, but it must look like ${example}.`,
      );
    } else {
      values[meant] = reshape(standard[meant], value);
    }
  }
  const outOfRange = listConfigProblems(values as C);
  found.problems.push(...outOfRange);
  found.config = outOfRange.length > 0 ? { ...standard, author: values.author } : (values as C);
  for (const [key, value] of Object.entries(standard)) {
    const ownValue = formatValue(found.config[key]);
    if (typeof value !== "string" && ownValue !== formatValue(value)) {
      found.differences[key] =
        `${key} is ${ownValue}, where the assignment has ${formatValue(value)}.`;
    }
  }
  return found;
}
