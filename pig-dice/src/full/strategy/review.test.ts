import { CLASSIC_RULES } from "../rules/game.ts";
import { findCostliestMoves, judgeMoves } from "./review.ts";
import { Solver } from "./solver.ts";

const solver = new Solver(CLASSIC_RULES);
Array.from(solver.solve());

const history = [
  [0, "hold", 0, 0, 20],
  [1, "add", 0, 0, 0],
  [0, "hold", 99, 99, 0],
  [0, "bust", 41, 49, 22],
  [0, "hold", 0, 0, 0],
].map(([seat, kind, own, other, turnTotal]) => ({ seat, kind, before: { own, other, turnTotal } }));
const moves = judgeMoves({ history }, solver);

test("the chart follows the first seat's chance", () => {
  expect(moves.slice(0, 2).map((move) => move.chance)).toEqual([
    expect.closeTo(0.619878, 6),
    expect.closeTo(0.469407, 6),
  ]);
});

test("the three costliest decisions come dearest first, with the better move", () => {
  expect(findCostliestMoves(moves, 0)).toMatchObject([
    { number: 3, best: "roll", cost: expect.closeTo(5 / 7, 6) },
    { number: 5, best: "roll", cost: expect.closeTo(0.530593 - 0.469407, 5) },
    { number: 4, best: "hold", cost: expect.closeTo(0.602305 - 0.601274, 5) },
  ]);
});

test("best play has no costly decisions", () => {
  expect(findCostliestMoves(moves, 1)).toEqual([]);
});
