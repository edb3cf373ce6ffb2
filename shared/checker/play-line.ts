// What the hand-in page and a game in Play say to each other, as JSON.

export const CHANCES = ["Real", "Low", "High"] as const;
export const MOST_CONSOLE_LINES = 500;

export type Chance = (typeof CHANCES)[number];
export type ConsoleLine = [kind: "log" | "error" | "typed" | "result", text: string];

/** `code` is the typed line with its guards. */
export type PlayOrder = { chance: Chance } | { typed: string; code?: string };

export interface PlayNews {
  lines: ConsoleLine[];
  /** The choice that was just typed into a prompt. */
  chance?: Chance;
  /** Why the game has ended early, if it has. */
  end?: string;
}
