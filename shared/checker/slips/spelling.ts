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

/** score2 is no misspelling of score1, nor values of value. A short name is near to too many. */
export function findMisspelt(name: string, names: Iterable<string>): string | undefined {
  const findStem = (word: string) => word.toLowerCase().replace(/\d+|s$/g, "");
  const nearest = findNearest(name, names, name.length > 4 ? 1 : 0);
  const isCase = nearest?.toLowerCase() === name.toLowerCase();
  return nearest && (isCase || (findStem(nearest) !== findStem(name) && nearest.length > 4))
    ? nearest
    : undefined;
}
