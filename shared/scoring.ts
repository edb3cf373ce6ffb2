// Scoring

/** How often each outcome has happened. */
export type Tally<Outcome extends string> = Record<Outcome, number>;

/** Gives "1 win" but "2 wins". */
export function formatCount(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}
