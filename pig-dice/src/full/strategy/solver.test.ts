import { withConfig } from "../../../../scripts/testing/play.ts";
import { iterateValues } from "../../../../scripts/testing/value-iteration.ts";
import { CONFIG } from "../../config.ts";
import { chooseBestMove, Solver } from "./solver.ts";

const solved = new Map();

function solve(variant, goal) {
  const key = `${variant} ${goal}`;
  if (!solved.has(key)) {
    const solver = new Solver({ variant, goal });
    solved.set(key, { progress: [...solver.work], solver });
  }
  return solved.get(key);
}

function rate(variant, goal, own, other, turnTotal) {
  return solve(variant, goal).solver.rateMoves({ own, other, turnTotal });
}

// The first is the 53.06% that Neller and Presser published in 2004.
test.each([
  ["classic", 0, 0, 0, 0.530593, 0.469407],
  ["classic", 0, 0, 20, 0.619878, 0.619257],
  ["classic", 0, 0, 21, 0.626246, 0.626939],
  ["classic", 41, 49, 22, 0.601274, 0.602305],
  ["classic", 41, 49, 27, 0.655582, 0.655365],
  ["classic", 99, 99, 0, 6 / 7, 1 / 7],
  ["two-dice", 0, 0, 0, 0.519559, 0.480441],
  ["two-dice", 76, 17, 13, 0.910087, 0.918746],
  ["big", 0, 0, 0, 0.535963, 0.464037],
  ["big", 41, 49, 27, 0.596428, 0.598166],
])("%s at %d, %d, %d: roll %d, hold %d", (variant, own, other, turnTotal, roll, hold) => {
  const chances = rate(variant, 100, own, other, turnTotal);
  expect(chances.roll).toBeCloseTo(roll, 6);
  expect(chances.hold).toBeCloseTo(hold, 6);
  expect(chooseBestMove(chances)).toBe(roll > hold ? "roll" : "hold");
});

test.each([
  [10, 0.709424],
  [25, 0.588109],
  [50, 0.546151],
  [200, 0.521529],
])("the first player's chance to %d is %d", (goal, chance) => {
  expect(rate("classic", goal, 0, 0, 0).roll).toBeCloseTo(chance, 6);
});

test("past the goal, holding is certain and rolling only risks a bust", () => {
  expect(rate("classic", 100, 99, 99, 500)).toEqual({
    hold: 1,
    roll: expect.closeTo(5 / 6 + 1 / 42, 9),
  });
});

describe.each(["classic", "two-dice", "big"])("%s", (variant) => {
  test.each([10, 27])("agrees with value iteration to 1e-9 on every state of goal %d", (goal) => {
    const oracle = iterateValues({ variant, goal });
    expect(oracle.findLargestGap(solve(variant, goal).solver)).toBeLessThan(1e-9);
  });

  test.each([3, 8])("agrees with it for dice of %d sides", (dieSides) =>
    withConfig(CONFIG, { dieSides }, () => {
      const rules = { variant, goal: 18 };
      expect(iterateValues(rules).findLargestGap(new Solver(rules))).toBeLessThan(1e-9);
    }),
  );

  test("holding at 0 is never best, so the solver may leave it out", () => {
    const { starts } = solve(variant, 100).solver;
    const passes = starts.filter(
      (chance, index) => chance < 1 - starts[(index % 100) * 100 + Math.floor(index / 100)],
    );
    expect(passes).toHaveLength(0);
  });

  test("progress only rises, and stays within 0 to 1", () => {
    const { progress } = solve(variant, 100);
    expect([0, ...progress, 1]).toEqual([0, ...progress, 1].sort((a, b) => a - b));
    expect(progress.at(-1)).toBeGreaterThan(0.8);
  });
});
