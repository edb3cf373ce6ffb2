// The whole game, but for its page.

import type { Game } from "../../../shared/full-games/game.ts";
import { CONFIG } from "../config.ts";
import { listConfigProblems } from "./config-limits.ts";
import { narratePig } from "./messages.ts";
import { playPigDice } from "./play/play.ts";
import type { PigEvent, Series } from "./play/table.ts";
import { findPigConflict, NAME_KEYS, PIG_READERS, type PigSettings } from "./settings.ts";

function describeSeating({ opponent, names, people, firstSeat }: Series): Record<string, string> {
  const deal: Record<string, string> = { opponent, first: String(firstSeat + 1) };
  for (const [seat, key] of NAME_KEYS.slice(0, people).entries()) {
    deal[key] = names[seat] as string;
  }
  return { ...deal, people: String(people), computers: String(names.length - people) };
}

export const GAME: Game<PigSettings, Series, PigEvent> = {
  config: CONFIG,
  listConfigProblems: () => listConfigProblems(CONFIG),
  readers: PIG_READERS,
  findConflict: findPigConflict,
  play: playPigDice,
  narrate: narratePig,
  listFigures: ({ table: { match } }) => [
    match.turn,
    match.turnTotal,
    ...match.players.map(({ totalScore }) => totalScore),
  ],
  describeDeal: describeSeating,
};
