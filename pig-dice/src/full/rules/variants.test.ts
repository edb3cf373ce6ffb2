import { drawDice, scriptDraws } from "../../../shared/testing/draws.ts";
import { judgeRoll, rollDice, VARIANT_NAMES } from "./variants.ts";

test("P1 a roll is one draw from 1 to 6", () => {
  const rolls = [0, 0.17, 0.34, 0.5, 0.67, 0.999].map((draw) =>
    rollDice("classic", scriptDraws([draw])),
  );
  expect(rolls).toEqual([[1], [2], [3], [4], [5], [6]]);
});

test("P2 each die of each roll is a new draw", () => {
  const random = scriptDraws(drawDice(2, 5, 3, 4, 6));
  expect(VARIANT_NAMES.map((variant) => rollDice(variant, random))).toEqual([[2], [5, 3], [4, 6]]);
});

test.each([
  ["classic", [1], "bust", 0],
  ["classic", [6], "add", 6],
  ["two-dice", [2, 5], "add", 7],
  ["two-dice", [4, 4], "add", 8],
  ["two-dice", [1, 5], "bust", 0],
  ["two-dice", [5, 1], "bust", 0],
  ["two-dice", [1, 1], "wipe", 0],
  ["big", [2, 5], "add", 7],
  ["big", [4, 4], "add", 16],
  ["big", [3, 1], "bust", 0],
  ["big", [1, 1], "add", 25],
])("%s: %j is %s %d", (variant, dice, kind, points) => {
  expect(judgeRoll(variant, dice)).toEqual({ kind, points });
});
