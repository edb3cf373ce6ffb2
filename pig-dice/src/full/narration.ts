// Puts each event into words, for the log and for alerts.

import type { Narration, Tone } from "../../../shared/full-games/game.ts";
import { announceWinner } from "../messages.ts";
import type { Player } from "../rules.ts";
import type { PigEvent } from "./play/table.ts";
import type { PlayedMove } from "./rules/match.ts";
import { describeMove, describeOpening, describeWins } from "./sentences.ts";

const MOVE_TONES: Partial<Record<PlayedMove["kind"], Tone>> = {
  hold: "good",
  bust: "bad",
  wipe: "bad",
};

function announce(announcement: string): Narration {
  return { lines: [[announcement, "loud"]], announcement };
}

export function narratePig(event: PigEvent): Narration {
  const { match, visit } = event.table;
  switch (event.type) {
    case "start":
      return { lines: [[describeOpening(match), "loud"]] };
    case "move":
      return {
        lines: [[describeMove(match, event.played), MOVE_TONES[event.played.kind] ?? "plain"]],
      };
    case "win":
      return announce(announceWinner(match.winner as Player));
    case "goodbye":
      return announce(`Goodbye, and thanks for playing!\n${describeWins(visit.names, visit.wins)}`);
    default:
      return { lines: [] };
  }
}
