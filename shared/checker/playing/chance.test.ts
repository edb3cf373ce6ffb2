import { drawFor, loadDraws, MOST_LOADED_DRAWS } from "./chance.ts";

test("a draw lies within its value's share of the range", () => {
  expect([drawFor(3, 3, 6), drawFor(6, 3, 6), drawFor(4, 3, 6, 0)]).toEqual([0.125, 0.875, 0.25]);
});

test("loaded draws go round, and then turn fair, so that a page that redraws a tie ends", () => {
  const draws = Array.from({ length: MOST_LOADED_DRAWS + 20 }, loadDraws([0.25, 0.5]));
  expect(draws.splice(0, MOST_LOADED_DRAWS)).toEqual(
    Array(MOST_LOADED_DRAWS / 2)
      .fill([0.25, 0.5])
      .flat(),
  );
  expect(new Set([0.25, 0.5, ...draws]).size).toBe(22);
});
