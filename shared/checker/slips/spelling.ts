// Which name was meant.

import { distance } from "fastest-levenshtein";

/** Letter case costs nothing, and two letters that have changed places count as one mistake. */
function countMistakes(first: string, second: string): number {
  const [one, other] = [first.toLowerCase(), second.toLowerCase()];
  const gap = distance(one, other);
  const at = [...one].findIndex((letter, index) => letter !== other[index]);
  const isSwap =
    gap === 2 && `${one.slice(0, at)}${one[at + 1]}${one[at]}${one.slice(at + 2)}` === other;
  return isSwap ? 1 : gap;
}

/** The name that is the fewest mistakes off, if that is at most `most`. */
export function findNearest(
  name: string,
  names: Iterable<string>,
  most: number,
): string | undefined {
  const near = [...names].filter(
    (each) => each !== name && Math.abs(each.length - name.length) <= most,
  );
  const gaps = near.map((each) => countMistakes(each, name));
  return near[gaps.indexOf(Math.min(most, ...gaps))];
}

/**
 * score2 is no misspelling of score1, nor values of value, nor _hull of hull. A name that is shorter
 * than `shortest` is near to too many.
 */
export function findMisspelt(
  name: string,
  names: Iterable<string>,
  shortest = 5,
): string | undefined {
  const findStem = (word: string) => word.toLowerCase().replace(/\d+|s$/g, "");
  const nearest = findNearest(name, names, name.length >= shortest ? 1 : 0) ?? "";
  const [one, other] = [name.toLowerCase(), nearest.toLowerCase()];
  const isTypo =
    one[0] === other[0] && findStem(one) !== findStem(other) && other.length >= shortest;
  return one === other || isTypo ? nearest : undefined;
}

/** Two names that differ only in their capitals look alike to a beginner, so that is pointed out. */
export function tellOfCase(name: string, meant: string): string {
  return name.toLowerCase() === meant.toLowerCase() ? " Letter case matters." : "";
}
