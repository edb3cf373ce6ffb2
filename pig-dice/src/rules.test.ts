import { drawDice, scriptDraws } from "../../../shared/testing/draws.ts";
import { CLASSIC_RULES, MOVES, PigGame, SEATS } from "./game.ts";

function startGame(rules = CLASSIC_RULES) {
  return new PigGame(["Ann", "Bob"], rules, 0);
}

/** A step is "hold", or the dice that the mover rolls. Gives Ann's `field` after each. */
function follow(game, steps, field) {
  return steps.map((step) => {
    const dice = step === "hold" ? [] : [step].flat();
    game.makeMove(game.turn, step === "hold" ? "hold" : "roll", scriptDraws(drawDice(...dice)));
    return game.players[0][field];
  });
}

test("a game starts at 0, with two seats and two moves", () => {
  const game = new PigGame(["Ann", "Bob"], CLASSIC_RULES, 1);
  expect(game.players).toEqual(
    ["Ann", "Bob"].map((name) => ({ name, totalScore: 0, turnTotal: 0, rolls: [] })),
  );
  expect(game).toMatchObject({ turn: 1, winner: null, history: [] });
  expect([SEATS, MOVES]).toEqual([
    [0, 1],
    ["roll", "hold"],
  ]);
});

test("P3 rolls add up to the turn total", () => {
  expect(follow(startGame(), [5, 2, 4], "turnTotal")).toEqual([5, 7, 11]);
});

test("P4 a 1 sets the turn total to 0, and spares the total score", () => {
  expect(follow(startGame(), [2, 4, 4, 2, 1], "turnTotal")).toEqual([2, 6, 10, 12, 0]);
  expect(follow(startGame(), [4, "hold", "hold", 1], "totalScore").at(-1)).toBe(4);
});

test("P5 only a hold adds to the total score", () => {
  expect(follow(startGame(), [4, 3, "hold"], "totalScore")).toEqual([0, 0, 7]);
});

test("P6 a hold sets the turn total to 0", () => {
  expect(follow(startGame(), [4, "hold"], "turnTotal")).toEqual([4, 0]);
});

test.each([
  [[6, 6, "hold"], 0],
  [[5, "hold"], 0],
  [[4, "hold"], null],
  [[6, 6], null],
])("P7 from 95, %j makes the winner %s", (steps, winner) => {
  const game = startGame();
  game.players[0].totalScore = 95;
  follow(game, steps);
  expect(game.winner).toBe(winner);
});

test("P8 each player has their own total", () => {
  const game = startGame();
  follow(game, [5, "hold", 4, "hold"]);
  expect(game.players.map((player) => player.totalScore)).toEqual([5, 4]);
});

test.each([
  ["P9", [3, 1], 1],
  ["P9", [3, 2], 0],
  ["P11", [3, "hold"], 1],
  ["P11", ["hold"], 1],
  ["P11", ["hold", "hold"], 0],
])("%s after %j it is seat %d's turn", (_line, steps, turn) => {
  const game = startGame();
  follow(game, steps);
  expect(game.turn).toBe(turn);
});

test.each(["roll", "hold"])("P10 a %s out of turn changes and draws nothing", (move) => {
  const game = startGame();
  follow(game, [5]);
  const before = JSON.stringify(game);
  expect(game.makeMove(1, move, scriptDraws([]))).toMatchObject({
    kind: "refused",
    seat: 1,
    dice: [],
  });
  expect(JSON.stringify(game)).toBe(before);
});

test("C8 a finished game takes no more moves", () => {
  const game = startGame({ variant: "classic", goal: 10 });
  follow(game, [6, 6, "hold"]);
  expect([0, 1].map((seat) => game.makeMove(seat, "roll", scriptDraws([])).kind)).toEqual([
    "refused",
    "refused",
  ]);
});

test("two 1s in two-dice wipe the total score and pass the turn", () => {
  const game = startGame({ variant: "two-dice", goal: 100 });
  expect(follow(game, [[4, 5], "hold", "hold", [2, 2], [1, 1]], "totalScore")).toEqual([
    0, 9, 9, 9, 0,
  ]);
  expect([game.turn, game.players[0].turnTotal]).toEqual([1, 0]);
});

test("the history has each move with the position before it", () => {
  const game = startGame();
  follow(game, [5, "hold", 1]);
  expect(game.history).toEqual([
    { kind: "add", seat: 0, dice: [5], before: { own: 0, other: 0, turnTotal: 0 } },
    { kind: "hold", seat: 0, dice: [], before: { own: 0, other: 0, turnTotal: 5 } },
    { kind: "bust", seat: 1, dice: [1], before: { own: 0, other: 5, turnTotal: 0 } },
  ]);
});

test("a player's rolls stay until their next turn", () => {
  const game = startGame();
  expect(follow(game, [5, 2, "hold", 3], "rolls").at(-1)).toEqual([[5], [2]]);
  expect(follow(game, ["hold"], "rolls")).toEqual([[]]);
});
