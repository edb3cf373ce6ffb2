// The review on the page: a chart, the same in words, and the costliest decisions.

import { addElement, find, setText } from "../../../shared/browser/dom.ts";
import { formatPercent } from "../../../shared/hint.ts";
import { describeMove } from "../messages.ts";
import type { PigGame, Seat } from "../rules/game.ts";
import { findCostliestMoves, type JudgedMove } from "../strategy/review.ts";

function describeMistake({ number, event, best, cost }: JudgedMove): string {
  const { own, other, turnTotal } = event.before;
  const points = cost < 0.0005 ? "under 0.1" : (cost * 100).toFixed(1);
  return (
    `Move ${number}: ${best === "roll" ? "held" : "rolled"} on a turn total of ${turnTotal}, ` +
    `at ${own} to ${other}. Better: ${best}. Cost: ${points} percentage points.`
  );
}

function drawChart(game: PigGame, moves: JudgedMove[]): void {
  const chances = [...moves.map((move) => move.chance), game.winner === 0 ? 1 : 0];
  const points = chances.map(
    (chance, index) => `${(index / moves.length) * 100},${(1 - chance) * 100}`,
  );
  find("#chart polygon").setAttribute("points", `0,100 ${points.join(" ")} 100,100`);
  find("#chart polyline").setAttribute("points", points.join(" "));
  setText("#chart-title", `Chance that ${game.players[0].name} wins, over ${moves.length} moves`);

  const list = find("#moves");
  list.replaceChildren();
  for (const { number, event, chance } of moves) {
    const text = `${number}. Chance ${formatPercent(chance)}, then ${describeMove(game, event)}`;
    addElement(list, "li", "", text);
  }
}

function listMistakes(game: PigGame, people: Seat[], moves: JudgedMove[]): void {
  const section = find("#mistakes");
  section.replaceChildren();
  for (const seat of people) {
    const mistakes = findCostliestMoves(moves, seat).map(describeMistake);
    addElement(section, "h3", "", `Costliest decisions: ${game.players[seat].name}`);
    for (const text of mistakes.length > 0 ? mistakes : ["None. Every move was the best one."]) {
      addElement(section, "p", "", text);
    }
  }
}

export function offerReview(
  game: PigGame,
  people: Seat[],
  judge: () => Promise<JudgedMove[]>,
): void {
  const button = find("#open-review");
  button.hidden = false;
  button.onclick = async () => {
    const moves = await judge();
    // The next game may have begun while the solver worked.
    if (!button.hidden) {
      drawChart(game, moves);
      listMistakes(game, people, moves);
      find("#review").hidden = false;
      find("#review h2").focus();
      find("#review").scrollIntoView?.({ block: "nearest" });
    }
  };
}

export function hideReview(): void {
  find("#open-review").hidden = true;
  find("#review").hidden = true;
}
