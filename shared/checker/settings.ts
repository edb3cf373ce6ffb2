// A teacher's settings: their own numbers, the lines that they switched off, and what each is worth.

import type { Assignment } from "./assignment.ts";
import { type Config, formatValue, readConfig } from "./config.ts";

export interface Settings {
  version: 2;
  game: string;
  /** The teacher's name for these settings, such as their course. */
  title: string;
  /** Values by their keys in CONFIG. */
  numbers: Record<string, unknown>;
  off: string[];
  /** For each line that is not worth 1 point. Version 1 had none. */
  points: Record<string, number>;
  /** Whether a page's own CONFIG is passed over, as it is unless someone asks otherwise. */
  strict: boolean;
}

export const MOST_POINTS = 1000;

function isWorth(worth: unknown): boolean {
  return typeof worth === "number" && worth >= 0 && worth <= MOST_POINTS;
}

export function listNumberKeys({ config }: Assignment): string[] {
  return Object.keys(config).filter((key) => typeof config[key] !== "string");
}

/** Fills in what is left out. Throws a message for a person at anything that can't be used. */
export function readSettings(given: unknown, game: string, assignment: Assignment): Settings {
  const {
    version = 2,
    game: ownGame = game,
    title = "",
    numbers,
    off = [],
    points = {},
    strict = true,
  } = Object(given);
  const { config, problems, unknownKeys } = readConfig(assignment, numbers);
  const lines = assignment.lines.map(({ line }) => line);
  const worths = Object.entries(Object(points));
  const named = [...[off].flat(), ...worths.map(([line]) => line)];
  const strays = [...unknownKeys, ...named.filter((line) => !lines.includes(line))];
  const [badLine, badWorth] = worths.find(([, worth]) => !isWorth(worth)) ?? [];
  const left = lines.filter((line) => ![off].flat().includes(line));
  const [problem] = [
    version !== 1 && version !== 2 && "They are from a later version of prompt-arcade.",
    ownGame !== game && `They are for ${ownGame}, and this is ${game}.`,
    strays.length > 0 && `The assignment has no ${strays.join(" or ")}.`,
    left.length === 0 && "Every line is switched off. Leave at least one on.",
    badLine &&
      `${badLine} is worth ${JSON.stringify(badWorth)}, but points go from 0 to ${MOST_POINTS}.`,
    problems.join(" ").replaceAll("CONFIG.", ""),
  ].filter(Boolean);
  if (problem) {
    throw new Error(`These settings can't be used. ${problem}`);
  }
  const changed = listNumberKeys(assignment).filter(
    (key) => formatValue(config[key]) !== formatValue(assignment.config[key]),
  );
  return {
    version: 2,
    game,
    title: String(title).trim(),
    numbers: Object.fromEntries(changed.map((key) => [key, config[key]])),
    off: lines.filter((line) => !left.includes(line)),
    points: Object.fromEntries(
      lines.filter((line) => (points?.[line] ?? 1) !== 1).map((line) => [line, points[line]]),
    ),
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
export function describeSettings({ title, numbers, off, points, strict }: Settings): string {
  const parts = [
    ...Object.entries(numbers).map(([key, value]) => `${key} is ${formatValue(value)}`),
    ...(off.length > 0 ? [`${off.join(", ")} switched off`] : []),
    ...Object.entries(points).map(([line, worth]) => `${line} is worth ${worth}`),
    ...(strict ? [] : ["each page is judged by its own CONFIG"]),
  ];
  const changes = parts.join("; ") || "the assignment's own";
  return title || parts.length > 0 ? `Settings${title && ` for ${title}`}: ${changes}.` : "";
}
