// What the checker is given: one game's assignment, and the means to play a page.

import type { Config, ConfigRules } from "./config.ts";
import type { Sandbox } from "./runner/frame.ts";
import type { Bundles } from "./runner/prepare.ts";
import type { Browser } from "./slips/browser.ts";
import type { Study, Subject } from "./study.ts";
import type { Line } from "./verdicts.ts";
import type { Visit } from "./visit.ts";

export type AnyFacts = Record<string, never>;

/** All that the checker knows of one game. Its player, which runs in the page, is bundled apart. */
export interface Assignment<C extends Config = Config, Facts = AnyFacts> extends ConfigRules<C> {
  /** Words that any page of this game uses a lot, by which it is known. */
  clues: string[];
  /** The scenario of the first visit, which also finds the page's CONFIG. */
  planOpening(config: C): unknown;
  /** Whether that visit got as far as a move. */
  isPlayed(opening: Visit<never>): boolean;
  study(subject: Subject<unknown, never, C>): Study<Facts>;
  lines: Line<Facts>[];
  /** What the report says of each part that a study may find missing. */
  lacks?: Record<string, string>;
}

export interface KnownGame {
  id: string;
  title: string;
  clues: string[];
}

export interface Checker {
  game: KnownGame;
  otherGames: KnownGame[];
  assignment: Assignment;
  bundles: Bundles;
  sandbox: Sandbox;
  browser: Browser;
}
