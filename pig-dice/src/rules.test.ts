import { drawDice, scriptDraws } from "../../scripts/testing/draws.ts";
import { PigGame, Player } from "./rules.ts";

function startGame() {
  return new PigGame([new Player("Ann"), new Player("Bob")]);
}

/** A step is "hold", or the die that the mover rolls. Gives the game's or Ann's `field` after each. */
function follow(game, steps, field) {
  return steps.map((step) => {
    game.makeMove(game.turn, step === "hold" ? "hold" : "roll", scriptDraws(drawDice(step)));
    return game[field] ?? game.players[0][field];
  });
}

test("P1 P2 each roll is one new draw, from 1 to 6", () => {
  const game = startGame();
  const random = scriptDraws([0, 0.17, 0.34, 0.5, 0.67, 0.999]);
  const rolls = [1, 2, 3, 4, 5, 6].map(
    () => `${game.makeMove(game.turn, "roll", random)} ${game.die}`,
  );
  expect(rolls).toEqual(["bust 1", "add 2", "add 3", "add 4", "add 5", "add 6"]);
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
  [[6, 6, "hold"], "Ann"],
  [[5, "hold"], "Ann"],
  [[4, "hold"], null],
  [[6, 6], null],
])("P7 from 95, %j makes the winner %s", (steps, winner) => {
  const game = startGame();
  game.players[0].totalScore = 95;
  follow(game, steps);
  expect(game.winner?.name ?? null).toBe(winner);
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
  expect(game.makeMove(1, move, scriptDraws([]))).toBe("refused");
  expect(JSON.stringify(game)).toBe(before);
});

test("a finished game takes no more moves", () => {
  const game = Object.assign(startGame(), { goal: 10 });
  follow(game, [6, 6, "hold"]);
  expect([0, 1].map((seat) => game.makeMove(seat, "roll", scriptDraws([])))).toEqual([
    "refused",
    "refused",
  ]);
});
