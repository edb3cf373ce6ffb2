import { drawDice, scriptDraws } from "../../../../scripts/testing/draws.ts";
import { PigMatch } from "./match.ts";
import { countSeats, findLevel, nameComputers } from "./seats.ts";
import { countDice } from "./variants.ts";

/** A step is "hold", or the dice that the mover rolls. */
function follow(variant, steps, names = ["Ann", "Bob"]) {
  const match = new PigMatch(names, { variant, goal: 100 }, 0);
  for (const step of steps) {
    match.play(step === "hold" ? "hold" : "roll", scriptDraws(drawDice(...[step].flat())));
  }
  return match;
}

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
  const match = follow(variant, [dice]);
  expect([match.history[0].kind, match.turnTotal, match.turn]).toEqual([
    kind,
    points,
    kind === "add" ? 0 : 1,
  ]);
});

test.each([
  [[1, 1], 0],
  [[1, 2], 9],
])("two-dice: after %j a total of 9 is %d", (dice, total) => {
  expect(follow("two-dice", [[4, 5], "hold", "hold", dice]).players[0].totalScore).toBe(total);
});

test("the history has each move with the position before it", () => {
  expect(follow("classic", [5, "hold", 1]).history).toEqual([
    { kind: "add", seat: 0, dice: [5], before: { own: 0, other: 0, turnTotal: 0 } },
    { kind: "hold", seat: 0, dice: [], before: { own: 0, other: 0, turnTotal: 5 } },
    { kind: "bust", seat: 1, dice: [1], before: { own: 0, other: 5, turnTotal: 0 } },
  ]);
  expect(follow("big", [[2, 5]]).history[0].dice).toEqual([2, 5]);
});

test.each([
  [[5, 2, "hold", 3], 0, [5, 2, "hold"]],
  [[5, 2, "hold", 3], 1, [3]],
  [[5, "hold", 1], 0, []],
  [[5, "hold", 1, 4, 6], 0, [4, 6]],
  [[5], 1, []],
])("after %j, seat %d's latest turn is %j", (steps, seat, turn) => {
  expect(
    follow("classic", steps)
      .listTurn(seat)
      .map(({ dice }) => dice[0] ?? "hold"),
  ).toEqual(turn);
});

test("at a larger table turns go round, and the rival is whoever leads", () => {
  const match = follow("classic", [6, "hold", 2, "hold", 4, "hold"], ["A", "B", "C"]);
  expect(match.history.map(({ seat }) => seat)).toEqual([0, 0, 1, 1, 2, 2]);
  expect(match.getPosition()).toEqual({ own: 6, other: 4, turnTotal: 0 });
});

test.each([
  ["friend", {}, 2, 0],
  ["easy", {}, 1, 1],
  ["friend", { people: 3 }, 3, 0],
  ["easy", { people: 3 }, 3, 1],
  ["easy", { people: 4 }, 4, 0],
  ["friend", { people: 1 }, 1, 1],
  ["friend", { computers: 2 }, 2, 2],
  ["friend", { computers: 3 }, 1, 3],
  ["easy", { computers: 0 }, 2, 0],
  ["easy", { computers: 2 }, 1, 2],
])("%s with %j seats %d people and %d computers", (opponent, given, people, computers) => {
  expect(countSeats(opponent, given)).toEqual({ people, computers });
});

test("computers are numbered only if there are several, and are steady beside friends", () => {
  expect([0, 1, 2].map(nameComputers)).toEqual([[], ["Computer"], ["Computer 1", "Computer 2"]]);
  expect(["friend", "sharp"].map(findLevel)).toEqual(["steady", "sharp"]);
});

test("classic Pig has one die, and each variant two", () => {
  expect(["classic", "two-dice", "big"].map(countDice)).toEqual([1, 2, 2]);
});
