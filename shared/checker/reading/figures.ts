// The numbers that a page shows. Nothing here knows what they mean: a game's reading finds its
// figures by how they change.

import { Doubt } from "../study.ts";
import type { ScreenLine } from "../visit.ts";
import { listWords } from "./text.ts";

export interface Figure extends ScreenLine {
  value: number;
  /** Ways to know it again in another step: by its place, or by the words before it. */
  keys: string[];
}

const NUMBER = /(?:\B-)?\d+(?:\.\d+)?|\bNaN\b/g;

const MOST_FIGURES = 2000;
const indexes = new WeakMap<Figure[], Map<string, Figure>>();

/** Gives them in reading order. */
export function listFigures(lines: ScreenLine[]): Figure[] {
  const figures: Figure[] = [];
  const counts = new Map<string, number>();
  for (const { place, text } of lines) {
    const numbers = text.match(NUMBER) ?? [];
    const leads = text.split(NUMBER);
    for (const [index, digits] of numbers.entries()) {
      const clause = leads[index]?.split(/[.!?,;|]/).at(-1) ?? "";
      const words = listWords(clause).slice(-4).join(" ");
      const count = counts.get(words) ?? 0;
      counts.set(words, count + 1);
      const byPlace = [`${place} first ${index}`, `${place} last ${numbers.length - index}`];
      const byWords = words ? [`"${words}" ${count}`, `"${words}" latest`] : [];
      figures.push({ place, text, value: Number(digits), keys: [...byPlace, ...byWords] });
    }
  }
  if (figures.length > MOST_FIGURES) {
    throw new Doubt("many numbers", "The page shows more numbers than the checker can read.");
  }
  return figures;
}

export function findFigure(figures: Figure[], key: string | undefined): Figure | undefined {
  const index =
    indexes.get(figures) ?? new Map(figures.flatMap((each) => each.keys.map((own) => [own, each])));
  indexes.set(figures, index);
  return index.get(key ?? "");
}

export function listKeys(figures: Figure[]): string[] {
  return [...new Set(figures.flatMap(({ keys }) => keys))];
}

/** The figures that did not stand there, with that value, a step before. */
export function listFresh(now: Figure[], before: Figure[]): Figure[] {
  const describe = ({ keys, value }: Figure) => `${keys[0]} ${keys[3]} ${value}`;
  const old = new Set(before.map(describe));
  return now.filter((figure) => !old.has(describe(figure)));
}
