// What the full game says, beyond the assignment's own messages.

import { listChoices } from "../../../shared/common/text.ts";
import type { Narration, Tone } from "../../../shared/full-games/game.ts";
import { formatPercent } from "../../../shared/full-games/percent.ts";
import { formatCount } from "../../../shared/scoring.ts";
import { CONFIG } from "../config.ts";
import { announceWinner } from "../messages.ts";
import type { Player } from "../rules.ts";
import type { PigEvent } from "./play/table.ts";
import type { PigMatch, PlayedMove } from "./rules/match.ts";
import type { VariantName } from "./rules/variants.ts";
import { type Chances, chooseBestMove } from "./strategy/solver.ts";

const MOST_ROLLS_LISTED = 3;

const VARIANT_REMINDERS: Record<VariantName, string> = {
  classic: "",
  "two-dice": "two-dice: 1+1 wipes your total.",
  big: "big: doubles count twice, 1+1 is 25.",
};

export function nameSeat(match: PigMatch, seat: number): string {
  return match.players[seat]?.name ?? "";
}

export function describeOpening(match: PigMatch): string {
  const firstSeat = match.history[0]?.seat ?? match.turn;
  return `First to ${match.goal} wins. ${nameSeat(match, firstSeat)} starts.`;
}

/** Is empty under the assignment's own rules. */
export function describeHouseRules({ goal, variant }: PigMatch): string {
  const reminder = VARIANT_REMINDERS[variant];
  if (reminder) {
    return `Goal: ${goal}. ${reminder}`;
  }
  return goal === CONFIG.goal ? "" : `Goal: ${goal}`;
}

function describeTurnEnd({ kind, before }: PlayedMove): string {
  if (kind === "wipe") {
    return "lost every point";
  }
  if (kind === "hold") {
    return `held ${before.turnTotal}`;
  }
  return before.turnTotal > 0 ? `busted and lost ${before.turnTotal}` : "busted";
}

export function describeMove(match: PigMatch, played: PlayedMove): string {
  const name = nameSeat(match, played.seat);
  const rolled = `${name} rolled ${played.dice.join("+")}`;
  if (played.kind === "add") {
    const isSpecial = match.variant === "big" && played.dice[0] === played.dice[1];
    return isSpecial ? `${rolled}, a big double!` : `${rolled}.`;
  }
  return `${played.kind === "hold" ? name : `${rolled},`} ${describeTurnEnd(played)}.`;
}

/** Sums up a seat's last turn, briefly enough for a dialog. */
export function describeTurn(match: PigMatch, seat: number): string {
  const moves = match.listTurn(seat);
  const rolls = moves.filter(({ dice }) => dice.length > 0).map(({ dice }) => dice.join("+"));
  const rolled = rolls.length > MOST_ROLLS_LISTED ? `${rolls.length} times` : rolls.join(", ");
  const end = describeTurnEnd(moves.at(-1) as PlayedMove);
  return `${nameSeat(match, seat)} rolled ${rolled}, ${end}.`;
}

/** At a larger table, two lines must do for everyone's turn. */
export function describeTurnEnds(match: PigMatch, ends: PlayedMove[]): string {
  const parts = ends.map(({ seat, kind, before }) => {
    const end = kind === "hold" ? `held ${before.turnTotal}` : "busted";
    return `${nameSeat(match, seat)} ${kind === "wipe" ? "lost all" : end}`;
  });
  return `${parts.join(", ")}.`;
}

export function describeHint(chances: Chances): string {
  const both = `roll ${formatPercent(chances.roll)}, hold ${formatPercent(chances.hold)}`;
  return `Best: ${chooseBestMove(chances)}. Win chance: ${both}.`;
}

export function describeWins(names: string[], wins: number[]): string {
  const parts = names.map(
    (name, seat) => `${name} has ${formatCount(wins[seat] ?? 0, "win", "wins")}`,
  );
  return `${listChoices(parts, "and")}.`;
}

const MOVE_TONES: Partial<Record<PlayedMove["kind"], Tone>> = {
  hold: "good",
  bust: "bad",
  wipe: "bad",
};

function announce(announcement: string): Narration {
  return { lines: [[announcement, "loud"]], announcement };
}

export function narratePig(event: PigEvent): Narration {
  const { match, series } = event.table;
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
      return announce(
        `Goodbye, and thanks for playing!\n${describeWins(series.names, series.wins)}`,
      );
    default:
      return { lines: [] };
  }
}
