// A teacher's settings: their own numbers for the assignment, and the lines that they switched off.

import type { Assignment } from "./assignment.ts";
import { type Config, formatValue, readConfig } from "./config.ts";

export interface Settings {
  version: 1;
  game: string;
  /** The teacher's name for these settings, such as their course. */
  title: string;
  /** Values by their keys in CONFIG. */
  numbers: Record<string, unknown>;
  off: string[];
  /** Whether a page's own CONFIG is passed over, as it is unless someone asks otherwise. */
  strict: boolean;
}

export function listNumberKeys({ config }: Assignment): string[] {
  return Object.keys(config).filter((key) => typeof config[key] !== "string");
}

/** Fills in what is left out. Throws a message for a person at anything that can't be used. */
export function readSettings(given: unknown, game: string, assignment: Assignment): Settings {
  const {
    version = 1,
    game: ownGame = game,
    title = "",
    numbers,
    off = [],
    strict = true,
  } = Object(given);
  const { config, problems, unknownKeys } = readConfig(assignment, numbers);
  const lines = assignment.lines.map(({ line }) => line);
  const strays = [...unknownKeys, ...[off].flat().filter((line) => !lines.includes(line))];
  const left = lines.filter((line) => ![off].flat().includes(line));
  const [problem] = [
    version !== 1 && "They are from a later version of prompt-arcade.",
    ownGame !== game && `They are for ${ownGame}, and this is ${game}.`,
    strays.length > 0 && `The assignment has no ${strays.join(" or ")}.`,
    left.length === 0 && "Every line is switched off. Leave at least one on.",
    problems.join(" ").replaceAll("CONFIG.", ""),
  ].filter(Boolean);
  if (problem) {
    throw new Error(`These settings can't be used. ${problem}`);
  }
  const changed = listNumberKeys(assignment).filter(
    (key) => formatValue(config[key]) !== formatValue(assignment.config[key]),
  );
  return {
    version,
    game,
    title: String(title).trim(),
    numbers: Object.fromEntries(changed.map((key) => [key, config[key]])),
    off: lines.filter((line) => !left.includes(line)),
    strict: strict === true,
  };
}

export function applySettings(assignment: Assignment, { numbers, off }: Settings): Assignment {
  const config: Config = { ...assignment.config, ...numbers };
  return {
    ...assignment,
    config,
    lines: assignment.lines.filter(({ line }) => !off.includes(line)),
  };
}

/** Is empty where nothing differs from the assignment. */
export function describeSettings({ title, numbers, off, strict }: Settings): string {
  const parts = [
    ...Object.entries(numbers).map(([key, value]) => `${key} is ${formatValue(value)}`),
    ...(off.length > 0 ? [`${off.join(", ")} switched off`] : []),
    ...(strict ? [] : ["each page is judged by its own CONFIG"]),
  ];
  const changes = parts.join("; ") || "the assignment's own";
  return title || parts.length > 0 ? `Settings${title && ` for ${title}`}: ${changes}.` : "";
}
