// A checked page's own CONFIG: reading it safely, and lending it to the rules.

import type { Plan } from "../../../shared/planning/types.ts";

export type Config = Plan["config"];

/** Keeps only the keys that the game has. One that the page leaves out has the assignment's value. */
export function adoptConfig<T extends object>(standard: T, given: unknown): T {
  const entries = Object.entries(standard).map(([key, value]) => {
    const own = Object(given)[key] ?? value;
    return [key, typeof value === "object" ? adoptConfig(value, own) : own];
  });
  return Object.fromEntries(entries);
}

/** The rules read the one CONFIG, so it holds the page's values while `work` runs. */
export function useConfig<T>(plan: Plan, config: Config, work: () => T): T {
  const standard = { ...plan.config };
  Object.assign(plan.config, config);
  try {
    return work();
  } finally {
    Object.assign(plan.config, standard);
  }
}

export function formatValue(value: unknown): string {
  return typeof value === "object" ? Object.values(value ?? {}).join(" to ") : String(value);
}

export function listDifferences(standard: Config, config: Config): string[] {
  const differences: string[] = [];
  for (const [key, value] of Object.entries(standard)) {
    const own = formatValue(Object(config)[key]);
    if (key !== "author" && own !== formatValue(value)) {
      differences.push(`${key} is ${own}, where the assignment has ${formatValue(value)}.`);
    }
  }
  return differences;
}
