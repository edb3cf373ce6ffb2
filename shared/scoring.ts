// Scoring

/** How often each outcome has happened. An outcome may be a word, or a player's seat. */
export type Tally<Outcome extends string | number> = Record<Outcome, number>;

export function addToTally<Outcome extends string | number>(
  tally: Tally<Outcome>,
  outcome: Outcome,
): void {
  tally[outcome] += 1;
}

/** Gives "1 win" but "2 wins". */
export function formatCount(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}
