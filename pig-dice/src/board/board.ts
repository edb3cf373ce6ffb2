// The board: a panel for each player, and the dice between them.

import { addElement, find, setText } from "../../../shared/browser/dom.ts";
import type { Tally } from "../../../shared/scoring.ts";
import { NOT_YOUR_TURN } from "../messages.ts";
import { MOVES, type MoveEvent, type PigGame, SEATS, type Seat } from "../rules/game.ts";
import { VARIANTS } from "../rules/variants.ts";
import { drawDie } from "./dice.ts";
import { hideReview } from "./review.ts";
import { stopPacing } from "./waiting.ts";

/** Each state of a panel is a CSS class, and is also spelt out on its badge. */
const BADGES = {
  active: "▶ To move",
  waiting: "Waiting",
  hold: "Held",
  bust: "Bust!",
  wipe: "Wiped out!",
  refused: NOT_YOUR_TURN,
  winner: "★ Winner!",
  loser: "Good game",
};

function findPanelState(game: PigGame, seat: Seat, event?: MoveEvent): keyof typeof BADGES {
  if (game.winner !== null) {
    return game.winner === seat ? "winner" : "loser";
  }
  if (game.turn === seat) {
    return "active";
  }
  const ownMove =
    event?.kind === "refused" ? event : game.history.findLast((each) => each.seat === seat);
  return ownMove === undefined || ownMove.kind === "add" ? "waiting" : ownMove.kind;
}

function drawPanel(game: PigGame, seat: Seat, state: keyof typeof BADGES): void {
  const { name, totalScore, turnTotal, rolls } = game.players[seat];
  const panel = find(`#seat-${seat}`);
  panel.className = `seat ${state}`;
  panel.style.setProperty("--banked", String(totalScore / game.rules.goal));
  panel.style.setProperty("--at-risk", String((totalScore + turnTotal) / game.rules.goal));
  setText(".badge", BADGES[state], panel);
  setText("h2", name, panel);
  setText(".total b", totalScore, panel);
  setText(".total i", turnTotal > 0 ? `+${turnTotal}` : "", panel);

  const list = find(".rolls", panel);
  list.replaceChildren();
  for (const dice of rolls) {
    const item = addElement(list, "li");
    for (const face of dice) {
      drawDie(item, face);
    }
  }
}

/** R and H belong to one person at a time. */
function assignShortcuts(owner: Seat): void {
  for (const seat of SEATS) {
    for (const move of MOVES) {
      const button = find(`[data-answer=${move}-${seat}]`);
      if (seat === owner) {
        button.setAttribute("aria-keyshortcuts", move.charAt(0).toUpperCase());
      } else {
        button.removeAttribute("aria-keyshortcuts");
      }
    }
  }
}

function drawBigDice(faces: number[]): void {
  find("#dice").replaceChildren();
  for (const face of faces) {
    drawDie(find("#dice"), face);
  }
}

export function showGame(
  game: PigGame,
  people: Seat[],
  tally: Tally<Seat>,
  event?: MoveEvent,
): void {
  stopPacing();
  hideReview();
  for (const seat of SEATS) {
    drawPanel(game, seat, people.length === 0 ? "waiting" : findPanelState(game, seat, event));
    setText(`#seat-${seat} .games`, `Games won: ${tally.count(seat)}`);
  }
  assignShortcuts(people.includes(game.turn) ? game.turn : 0);
  setText("#turn-total b", game.getPosition().turnTotal);
  setText("#goal", `First to ${game.rules.goal}, ${game.rules.variant} rules`);
  // Dice tumble when they are drawn, so leave them be unless they were just rolled.
  if (event?.dice.length) {
    drawBigDice(event.dice);
  } else if (game.history.length === 0) {
    drawBigDice(new Array<number>(VARIANTS[game.rules.variant].dice).fill(0));
  }
}
