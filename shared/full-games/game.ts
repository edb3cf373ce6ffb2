// What a full game is: a loop that takes settings, draws and answers, and tells what happened.

import type { Random } from "../chance.ts";
import type { Question } from "./question.ts";
import type { SettingRules } from "./settings.ts";

/** All that a play loop knows of the world. A series is the names and tally of several games. */
export interface Io<Series, Event> {
  random: Random;
  /** Asks until the answer is valid. */
  ask<T extends string>(question: Question<T>): Promise<T>;
  /** Asks how to go on while the computer plays. The answer is no move, so it is not recorded. */
  watch(question: Question): Promise<string | undefined>;
  /** Tells the board, the log and the rest, and waits until they have shown it. */
  tell(event: Event): Promise<void>;
  /** Starts the record anew. Given this series, the loop must be able to carry on from here. */
  beginGame(series: Series): void;
}

export type Tone = "plain" | "good" | "bad" | "loud";
export type LogLine = [text: string, tone: Tone];

export interface Narration {
  lines: LogLine[];
  /** Goes into an alert, and onto the page. */
  announcement?: string;
}

export interface Game<Settings, Series, Event> extends SettingRules<Settings> {
  config: { author: string };
  listConfigProblems(): string[];
  play(io: Io<Series, Event>, settings: Partial<Settings>, saved?: Series): Promise<void>;
  narrate(event: Event): Narration;
  /** How the game stands, in numbers. Saved games hold a hash of these, so they must not change. */
  listFigures(event: Event): number[];
  /** The settings that a link needs, besides the seed, to deal this game. */
  describeDeal?(series: Series): Record<string, string>;
}
