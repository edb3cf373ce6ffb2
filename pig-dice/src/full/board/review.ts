// The review on the page: the chance move by move, luck against skill, and the dice that fell.

import { addElement, find, setText } from "../../../../shared/full-games/page/dom.ts";
import { runWork } from "../../../../shared/full-games/page/waiting.ts";
import { formatPercent } from "../../../../shared/full-games/percent.ts";
import { describeMove, nameSeat } from "../messages.ts";
import type { Table } from "../play/table.ts";
import type { PigMatch } from "../rules/match.ts";
import {
  countFaces,
  findCostliestMoves,
  type JudgedMove,
  judgeMoves,
  splitResult,
} from "../strategy/review.ts";
import { explainNoOdds } from "../strategy/solver.ts";

function describeMistake({ number, played, best, cost }: JudgedMove): string {
  const { own, other, turnTotal } = played.before;
  const points = cost < 0.0005 ? "under 0.1" : (cost * 100).toFixed(1);
  return (
    `Move ${number}: ${best === "roll" ? "held" : "rolled"} on a turn total of ${turnTotal}, ` +
    `at ${own} to ${other}. Better: ${best}. Cost: ${points} percentage points.`
  );
}

function drawChart(match: PigMatch, moves: JudgedMove[], result: number): void {
  const chances = [...moves.map((move) => move.chance), result];
  const points = chances.map(
    (chance, index) => `${(index / moves.length) * 100},${(1 - chance) * 100}`,
  );
  find("#chart polygon").setAttribute("points", `0,100 ${points.join(" ")} 100,100`);
  find("#chart polyline").setAttribute("points", points.join(" "));
  setText("#chart-title", `Chance that ${nameSeat(match, 0)} wins, over ${moves.length} moves`);

  find("#move-numbers").replaceChildren();
  const gap = Math.ceil(moves.length / 6);
  for (let index = 0; index < moves.length; index += gap) {
    const label = addElement(find("#move-numbers"), "span", "", String(index + 1));
    label.style.left = `${(index / moves.length) * 100}%`;
  }

  find("#moves").replaceChildren();
  for (const { number, played, chance } of moves) {
    const text = `${number}. Chance ${formatPercent(chance)}, then ${describeMove(match, played)}`;
    addElement(find("#moves"), "li", "", text);
  }
}

function drawSplit(match: PigMatch, moves: JudgedMove[], result: number): void {
  const { start, luck, givenAway, received } = splitResult(moves);
  const [first, second] = [nameSeat(match, 0), nameSeat(match, 1)];
  const rows = [
    [`${first}'s chance at the start`, formatPercent(start)],
    ["Luck: what the dice did to it", `${luck < 0 ? "−" : "+"}${formatPercent(Math.abs(luck))}`],
    [`What ${first}'s decisions gave away`, `−${formatPercent(givenAway)}`],
    [`What ${second}'s decisions gave away`, `+${formatPercent(received)}`],
    [`Result: ${first} ${result === 1 ? "won" : "lost"}`, formatPercent(result)],
  ];
  find("#split").replaceChildren();
  for (const [label, amount] of rows) {
    const row = addElement(find("#split"), "tr");
    addElement(row, "th", "", label).setAttribute("scope", "row");
    addElement(row, "td", "", amount);
  }
}

function listMistakes({ match, visit }: Table, moves: JudgedMove[]): void {
  const section = find("#mistakes");
  section.replaceChildren();
  for (let seat = 0; seat < visit.people; seat++) {
    const mistakes = findCostliestMoves(moves, seat).map(describeMistake);
    const hasMoved = moves.some(({ played }) => played.seat === seat);
    const none = hasMoved
      ? "None. Every move was the best one."
      : "The game ended before their turn.";
    addElement(section, "h3", "", `Costliest decisions: ${nameSeat(match, seat)}`);
    for (const text of mistakes.length > 0 ? mistakes : [none]) {
      addElement(section, "p", "", text);
    }
  }
}

function drawFaces(match: PigMatch): void {
  find("#faces").replaceChildren();
  for (const [seat, { name }] of match.players.entries()) {
    const counts = countFaces(match, seat);
    const expected = counts.reduce((sum, count) => sum + count) / counts.length;
    const most = Math.max(1, ...counts);
    const caption = `${name}: the line marks the ${expected.toFixed(1)} expected of each face.`;
    addElement(find("#faces"), "p", "", caption);
    const list = addElement(find("#faces"), "ol");
    list.style.setProperty("--expected", String(expected / most));
    for (const [index, count] of counts.entries()) {
      const row = addElement(list, "li", "", `Face ${index + 1}: ${count}`);
      addElement(row, "span").style.setProperty("--fell", String(count / most));
    }
  }
}

async function showReview(table: Table): Promise<void> {
  const { match, solver } = table;
  await runWork(solver?.work ?? []);
  // The next game may have begun while the solver worked.
  if (find("#open-review").hidden) {
    return;
  }
  find("#review").className = solver ? "card" : "card no-odds";
  setText("#no-odds", explainNoOdds(match.players.length, match.goal));
  if (solver) {
    const moves = judgeMoves(match, solver);
    const result = Number(match.winner === match.players[0]);
    drawChart(match, moves, result);
    drawSplit(match, moves, result);
    listMistakes(table, moves);
  }
  drawFaces(match);
  find("#review").hidden = false;
  find("#review h2").focus();
  find("#review").scrollIntoView();
}

export function offerReview(table: Table): void {
  const isOver = table.match.winner !== null;
  find("#open-review").hidden = !isOver;
  find("#open-review").onclick = () => showReview(table);
  find("#review").hidden ||= !isOver;
}
