// Tells of something at a line of the student's, with the line itself.

import type { PageError, Place } from "../report.ts";
import { nameFile } from "../submission/files.ts";

export type Sources = Map<string, string>;

const MOST_COLUMNS = 300;

export function listSourceLines(sources: Sources, path: string): string[] {
  const lines = sources.get(path)?.split("\n") ?? [];
  return lines.map((line) => line.slice(0, MOST_COLUMNS));
}

/** Quotes the line with the one above it, or else with `second`. */
export function tellAt(
  sources: Sources,
  place: Place,
  problem: string,
  advice: string,
  second = place.line - 1,
): PageError & { place: Place } {
  const lines = listSourceLines(sources, place.path);
  const numbers = [...new Set([second, place.line])]
    .filter((each) => lines[each - 1] !== undefined)
    .sort((a, b) => a - b);
  const pad = (number: number) => String(number).padStart(String(numbers.at(-1)).length);
  const excerpt = numbers
    .map((number) => `${pad(number)}  ${lines[number - 1]?.slice(0, 160)}`)
    .join("\n");
  return {
    message: `${nameFile(place.path)}, line ${place.line}: ${problem}`,
    place,
    excerpt,
    advice,
  };
}

/** What was said, without its place, which moves as the student edits. */
export function dropPlace({ message }: PageError): string {
  return message.replace(/^.*?, line \d+: /, "");
}
