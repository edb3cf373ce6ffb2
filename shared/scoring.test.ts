import { Tally } from "./scoring.ts";

test("each outcome is counted apart, from 0", () => {
  const tally = new Tally();
  for (const outcome of ["win", "loss", "win"]) {
    tally.add(outcome);
  }
  expect(["win", "loss", "retreat"].map((outcome) => tally.count(outcome))).toEqual([2, 1, 0]);
  expect(new Tally().count("win")).toBe(0);
});
