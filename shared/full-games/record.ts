// What outlives a reload, and the form in which it is stored.

import { hashText } from "../common/seeds.ts";
import type { LogLine } from "./game.ts";
import { accept, type Parsed, refuse } from "./typed-answers.ts";

/** All that it takes to play a game again, up to its open question. */
export interface GameRecord {
  /** CONFIG as it was, to notice an edited value. */
  config: object;
  /** The settings. */
  query: string;
  /** The names and the tally when this game began, or null during set-up. */
  series: unknown;
  /** How many draws came before this game, which is a seed's position. */
  drawn: number;
  /** The log when this game began. */
  log: LogLine[];
  /** Every draw (a number) and answer (a text) since then, in order. */
  steps: (number | string)[];
  /** A hash of the scores at each question, to notice an edited rule. */
  marks: number[];
  /** Whether the player has answered anything, and so has something to lose. */
  hasAnswers: boolean;
  isPaused: boolean;
}

export interface Saved {
  /** Null once the player has said goodbye. */
  game: GameRecord | null;
  previous: GameRecord | null;
  /** By the names of the form's fields. */
  choices: Record<string, string>;
  /** When a prompt closed with no answer, or 0 once the player is seen to have stayed. */
  cancelledAt: number;
}

interface SavedAsVersion1 {
  record: Omit<GameRecord, "series" | "marks" | "hasAnswers" | "isPaused"> & { visit: unknown };
  form: string;
  undo: SavedAsVersion1 | null;
}

const RECORD_VERSION = 2;
const MOST_RECORD_CHARACTERS = 1_000_000;

/** The checksum shows any damage, so what passes it needs no checking field by field. */
export function packSaved({ game, previous, choices, cancelledAt }: Saved) {
  const json = JSON.stringify({ game, previous, choices, cancelledAt });
  return { version: RECORD_VERSION, json, checksum: hashText(json) };
}

/** Version 1 saved an unanswered game only if there was one for Undo too. */
function upgradeRecord({ record: { visit, ...record }, undo }: SavedAsVersion1): GameRecord {
  const hasAnswers =
    !undo || record.drawn > 0 || record.steps.some((step) => typeof step === "string");
  return { ...record, series: visit, marks: [], hasAnswers, isPaused: false };
}

function upgradeSaved(old: SavedAsVersion1): Saved {
  const choices = Object.fromEntries(new URLSearchParams(old.form));
  const previous = old.undo && upgradeRecord(old.undo);
  return { game: upgradeRecord(old), previous, choices, cancelledAt: 0 };
}

export function unpackSaved(stored: unknown): Parsed<Saved> {
  const { version, json, checksum } = Object(stored);
  if (version > RECORD_VERSION) {
    return refuse("The saved game is from a newer version.");
  }
  const isSmall = typeof json === "string" && json.length <= MOST_RECORD_CHARACTERS;
  const data = isSmall && hashText(json) === checksum ? JSON.parse(json) : null;
  // The checksum does not cover the version, so that has to agree with the shape.
  if (data === null || version !== ("record" in data ? 1 : 2)) {
    return refuse("The saved game is damaged or too large.");
  }
  return accept(version === 1 ? upgradeSaved(data) : data);
}

/** A key that CONFIG has gained since does not count as a change. */
export function fitsConfig(record: GameRecord, config: object): boolean {
  return JSON.stringify({ ...config, ...record.config }) === JSON.stringify(config);
}
