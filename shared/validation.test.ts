import { findChoice } from "./validation.ts";

test.each([
  ["hold", "hold"],
  ["  RoLL ", "roll"],
  ["H", "hold"],
  ["", null],
  ["ho", null],
  ["rolls", null],
])("%j means %j", (typed, choice) => {
  expect(findChoice(typed, ["roll", "hold"])).toBe(choice);
});
