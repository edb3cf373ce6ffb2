// What a full game is: a loop that takes settings, draws and answers, and tells what happened.

import type { Random } from "../random.ts";
import type { Question } from "./question.ts";
import type { SettingRules } from "./settings.ts";

/** All that a play loop knows of the world. A visit is what lasts from one game to the next. */
export interface Io<Visit, Event> {
  random: Random;
  /** Asks until the answer is valid. */
  ask<T extends string>(question: Question<T>): Promise<T>;
  /** Tells the board, the log and the rest, and waits until they have shown it. */
  tell(event: Event): Promise<void>;
  /** Starts the record anew. Given this visit, the loop must be able to carry on from here. */
  beginGame(visit: Visit): void;
}

export type Tone = "plain" | "good" | "bad" | "loud";
export type LogLine = [text: string, tone: Tone];

export interface Narration {
  lines: LogLine[];
  /** Goes into an alert, and onto the page. */
  announcement?: string;
}

export interface Game<Settings, Visit, Event> extends SettingRules<Settings> {
  config: { author: string };
  listConfigProblems(): string[];
  play(io: Io<Visit, Event>, settings: Partial<Settings>, saved?: Visit): Promise<void>;
  narrate(event: Event): Narration;
  /** The settings that a link needs, besides the seed, to deal this game. */
  describeDeal?(visit: Visit): Record<string, string>;
}
