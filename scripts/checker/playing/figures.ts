// The numbers that a page shows. Nothing here knows what they mean: a game's reading finds its
// figures by how they change.

import { isDialog, type Line, type Step } from "../visit.ts";

export interface Figure {
  value: number;
  /** The words before it, and the place where it stands. */
  label: string;
  /** Its rank among the numbers of the step, in reading order. */
  order: number;
}

/** Each number stands under several keys, since one of them must hold from step to step. */
export type Figures = Map<string, Figure>;

const NUMBER = /(?:\B-)?\d+(?:\.\d+)?|\bNaN\b/g;

/** The 1 of "Player 1" is a name, not a figure. */
export function spellPlayers(text: string): string {
  return text.replace(/\b(?:player ?#?|p)(?:(1|one)|2|two)\b/gi, (_name, first) =>
    first ? "player one" : "player two",
  );
}

export function removeNumbers(text: string): string {
  return spellPlayers(text).replace(NUMBER, "#").toLowerCase();
}

export function listWords(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}']+/gu) ?? [];
}

/** The page's lines, and then those of the step's pop-ups. */
export function listLines({ screen, messages }: Step): Line[] {
  const spoken = messages.filter(isDialog).flatMap(({ kind, text }) =>
    text
      .split("\n")
      .reverse()
      .map((line, fromEnd) => ({ place: `${kind} ${fromEnd}`, text: line }))
      .reverse(),
  );
  return [...screen, ...spoken];
}

export function readFigures(step: Step): Figures {
  const figures: Figures = new Map();
  const counts = new Map<string, number>();
  let order = 0;
  for (const line of listLines(step)) {
    const text = spellPlayers(line.text);
    const numbers = [...text.matchAll(NUMBER)];
    const leads = text.split(NUMBER);
    for (const [index, [digits]] of numbers.entries()) {
      const words = listWords(leads[index]?.split(/[.!?,;|]/).at(-1) ?? "")
        .slice(-4)
        .join(" ");
      const figure = { value: Number(digits), label: `${words} ${line.place}`, order: order++ };
      const count = counts.get(words) ?? 0;
      counts.set(words, count + 1);
      figures.set(`${line.place} first ${index}`, figure);
      figures.set(`${line.place} last ${numbers.length - index}`, figure);
      if (words !== "") {
        figures.set(`"${words}" ${count}`, figure).set(`"${words}" latest`, figure);
      }
    }
  }
  return figures;
}

/** The key with the highest score above 0. Of equals, the first. */
export function findBestKey(
  keys: Iterable<string>,
  rate: (key: string) => number,
): string | undefined {
  let best: [key: string | undefined, score: number] = [undefined, 0];
  for (const key of keys) {
    const score = rate(key);
    best = score > best[1] ? [key, score] : best;
  }
  return best[0];
}
