// The review on the page: the chance move by move, luck against skill, and the dice that fell.

import { addElement, find, setText } from "../../../../shared/common/dom.ts";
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
import { runWork } from "./slow-work.ts";

function describeMistake(match: PigMatch, { number, played, best, cost }: JudgedMove): string {
  const { own, other, turnTotal } = played.before;
  const points = cost < 0.0005 ? "under 0.1" : (cost * 100).toFixed(1);
  return (
    `Move ${number}: ${best === "roll" ? "held" : "rolled"} on a turn total of ${turnTotal}, ` +
    `with ${nameSeat(match, played.seat)} on ${own} and ${nameSeat(match, 1 - played.seat)} on ${other}. ` +
    `Better: ${best}. Cost: ${points} percentage points.`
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

function formatChange(change: number): string {
  const size = formatPercent(Math.abs(change));
  return size === formatPercent(0) ? size : `${change < 0 ? "−" : "+"}${size}`;
}

/** Both amounts are changes to the first player's chance. */
function describeVerdict(luck: number, skill: number, first: string, second: string): string {
  const [more, less] = Math.abs(luck) >= Math.abs(skill) ? ["Luck", "skill"] : ["Skill", "luck"];
  const better = Math.abs(skill) < 0.0005 ? "neither" : skill > 0 ? first : second;
  const lucky = luck > 0 ? first : second;
  return `${more} counted for more than ${less}. The dice favoured ${lucky}, and ${better} decided better.`;
}

function drawSplit(match: PigMatch, moves: JudgedMove[], result: number): void {
  const { start, luck, givenAway, received } = splitResult(moves);
  const [first, second] = [nameSeat(match, 0), nameSeat(match, 1)];
  const rows = [
    [`${first}'s chance at the start`, formatPercent(start)],
    ["Luck: what the dice did to it", formatChange(luck)],
    [`What ${first}'s decisions gave away`, formatChange(-givenAway)],
    [`What ${second}'s decisions gave away`, formatChange(received)],
    [`Result: ${first} ${result === 1 ? "won" : "lost"}`, formatPercent(result)],
  ];
  setText("#verdict", describeVerdict(luck, received - givenAway, first, second));
  find("#split").replaceChildren();
  for (const [label, amount] of rows) {
    const row = addElement(find("#split"), "tr");
    addElement(row, "th", "", label).setAttribute("scope", "row");
    addElement(row, "td", "", amount);
  }
}

/** Each is also marked on the chart, by its number. */
function listMistakes({ match, series }: Table, moves: JudgedMove[]): void {
  const section = find("#mistakes");
  section.replaceChildren();
  find("#marks").replaceChildren();
  for (let seat = 0; seat < series.people; seat++) {
    const mistakes = findCostliestMoves(moves, seat);
    const hasMoved = moves.some(({ played }) => played.seat === seat);
    const none = hasMoved
      ? "None. Every move was the best one."
      : "The game ended before their turn.";
    addElement(section, "h3", "", `Costliest decisions: ${nameSeat(match, seat)}`);
    addElement(section, "p", "", mistakes.length > 0 ? "" : none);
    for (const move of mistakes) {
      addElement(section, "p", "", describeMistake(match, move));
      const mark = addElement(find("#marks"), "b", "", String(move.number));
      mark.style.left = `${((move.number - 1) / moves.length) * 100}%`;
      mark.style.top = `${(1 - move.chance) * 100}%`;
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

/** The finished game on the board, if there is one. */
let reviewable: Table | null = null;

async function showReview(table: Table): Promise<void> {
  const { match, solver } = table;
  await runWork(solver?.work ?? []);
  // The next game may have begun while the solver worked.
  if (table !== reviewable) {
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
  if (table !== reviewable && !find("#review").hidden) {
    find("#review").hidden = true;
    document.documentElement.scrollTop = 0;
  }
  reviewable = table.match.winner && table;
  find("#open-review").hidden = reviewable === null;
  find("#open-review").onclick = () => showReview(table);
}
