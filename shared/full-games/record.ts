// The record of a game: all that it takes to play the game again up to the open question.
//   config  CONFIG as it was, to notice an edited page
//   query   the settings
//   visit   names and tally when this game began, or null during set-up
//   drawn   how many draws came before this game, which is a seed's position
//   log     the log when this game began
//   steps   every draw (a number) and answer (a text) since then, in order

import type { LogLine } from "./game.ts";
import { hashText } from "./seeds.ts";
import { accept, type Reading, refuse } from "./validation.ts";

export interface GameRecord {
  config: object;
  query: string;
  visit: unknown;
  drawn: number;
  log: LogLine[];
  steps: (number | string)[];
}

/** What outlives a reload: the game, the form, and the game that Undo would bring back. */
export interface Saved {
  record: GameRecord;
  form: string;
  undo: Saved | null;
}

const RECORD_VERSION = 1;
const MOST_RECORD_CHARACTERS = 1_000_000;

/** The checksum shows any damage, so what passes it needs no checking field by field. */
export function packSaved(saved: Saved) {
  const json = JSON.stringify(saved);
  return { version: RECORD_VERSION, json, checksum: hashText(json) };
}

function fitsConfig(record: GameRecord, config: object): boolean {
  return JSON.stringify({ ...config, ...record.config }) === JSON.stringify(config);
}

export function unpackSaved(stored: unknown, config: object): Reading<Saved> {
  const { version, json, checksum } = Object(stored);
  if (version > RECORD_VERSION) {
    return refuse("The saved game is from a newer version.");
  }
  const isSmall = typeof json === "string" && json.length <= MOST_RECORD_CHARACTERS;
  if (version !== RECORD_VERSION || !isSmall || hashText(json) !== checksum) {
    return refuse("The saved game is damaged or too large.");
  }
  const saved: Saved = JSON.parse(json);
  return fitsConfig(saved.record, config) ? accept(saved) : refuse("CONFIG has changed.");
}
