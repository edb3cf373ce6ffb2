import { seedRandom } from "../../../../shared/common/seeds.ts";
import { PigMatch } from "../rules/match.ts";
import { countFaces, findCostliestMoves, judgeMoves, splitResult } from "./review.ts";
import { Solver } from "./solver.ts";

const solver = new Solver({ variant: "classic", goal: 100 });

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

test.each(["classic", "two-dice", "big"])(
  "%s: the parts add up to the result, and luck averages 0",
  (variant) => {
    const rules = { variant, goal: 30 };
    const judge = new Solver(rules);
    const random = seedRandom(variant);
    let totalLuck = 0;
    for (let game = 0; game < 400; game++) {
      const match = new PigMatch(["Ann", "Bob"], rules, game % 2);
      while (match.winner === null) {
        match.play(random() < 0.7 ? "roll" : "hold", random);
      }
      const { start, luck, givenAway, received } = splitResult(judgeMoves(match, judge));
      expect(start + luck - givenAway + received).toBeCloseTo(
        Number(match.winner.name === "Ann"),
        7,
      );
      totalLuck += luck;
    }
    // One game's luck has a standard deviation under 1, so this is at least three standard errors.
    expect(Math.abs(totalLuck / 400)).toBeLessThan(0.15);
  },
);

test("a pass to 10 gives away 0.418848, and two sixes are the rest as bad luck", () => {
  const rules = { variant: "classic", goal: 10 };
  const match = new PigMatch(["Ann", "Bob"], rules, 0);
  for (const move of ["hold", "roll", "roll", "hold"]) {
    match.play(move, () => 0.99);
  }
  expect(splitResult(judgeMoves(match, new Solver(rules)))).toEqual({
    start: expect.closeTo(0.709424, 6),
    givenAway: expect.closeTo(0.418848, 5),
    luck: expect.closeTo(-0.290576, 6),
    received: 0,
  });
  expect([0, 1].map((seat) => countFaces(match, seat))).toEqual([
    [0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 2],
  ]);
});
