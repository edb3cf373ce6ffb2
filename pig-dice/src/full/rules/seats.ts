// Who sits at the table: two to four players, people first.

export const OPPONENTS = ["friend", "easy", "steady", "sharp", "optimal"] as const;
export const MOST_SEATS = 4;

export type Opponent = (typeof OPPONENTS)[number];
export type Level = Exclude<Opponent, "friend">;

export interface Seating {
  people: number;
  computers: number;
}

/** A count that the settings leave out follows from the opponent, within a table of 2 to 4. */
export function countSeats(opponent: Opponent, given: Partial<Seating>): Seating {
  const room = MOST_SEATS - (given.computers ?? 0);
  const wantsFriend = opponent === "friend" || given.computers === 0;
  const people = given.people ?? Math.min(wantsFriend ? 2 : 1, room);
  const wantsComputer = people === 1 || (opponent !== "friend" && people < MOST_SEATS);
  return { people, computers: given.computers ?? (wantsComputer ? 1 : 0) };
}

export function findLevel(opponent: Opponent): Level {
  return opponent === "friend" ? "steady" : opponent;
}

export function nameComputers(count: number): string[] {
  const numbered = Array.from({ length: count }, (_, index) => `Computer ${index + 1}`);
  return count === 1 ? ["Computer"] : numbered;
}
