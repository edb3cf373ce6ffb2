import { drawDice } from "../../../../scripts/testing/draws.ts";
import { playGame } from "../../../../scripts/testing/play.ts";
import { GAME } from "../game.ts";

const SEATED = "opponent=friend&player1=Ann&player2=Bob";

function play(query, answers, dice = []) {
  return playGame(GAME, { query, answers, draws: drawDice(...dice) });
}

test("set-up asks for the opponent and two names, each filled in", async () => {
  const { dialogs } = await play("", ["friend", "Player 1", "Player 2"]);
  expect(dialogs.map(({ prefill }) => prefill)).toEqual(["friend", "Player 1", "Player 2", "roll"]);
});

test("P3 P8 a turn's prompt has the news, the scores and the mover's question", async () => {
  const answers = ["friend", "Player 1", "Player 2", "roll", "h", "r", "hold", "roll", "roll"];
  const { prompts } = await play("", answers, [5, 4, 4, 3]);
  expect(prompts.at(-1).split("\n")).toEqual([
    "Player 1 rolled 3.",
    "Player 1 Total Score: 5",
    "Player 2 Total Score: 4",
    "Turn Total: 7",
    expect.stringMatching(/^Player 1.*roll or hold/),
  ]);
});

test("playing again starts clean, keeps the tally, and alternates the first move", async () => {
  const win = ["roll", "roll", "hold", "y"];
  const { alerts, prompts } = await play(
    `${SEATED}&goal=10`,
    [...win, ...win, ...win],
    Array(6).fill(6),
  );
  expect(alerts).toEqual(["Ann is the winner!", "Bob is the winner!", "Ann is the winner!"]);
  expect(prompts.at(-2)).toMatch(/Review.*Ann has 2 wins and Bob has 1 win/s);
  expect(prompts.at(-1)).toMatch(/Ann Total Score: 0\nBob Total Score: 0\nTurn Total: 0\nBob/);
});

test.each([
  ["", ["friend", "Ann", " ann "], "Player 2"],
  ["", ["easy", "Computer"], "Player 1"],
  ["player2=Ada&opponent=friend", ["Ada"], "Player 1"],
  ["player1=computer", ["easy"], "Player 1"],
  ["", ["3", "Ann", "Bob", "ANN"], "Player 3"],
])("the names must differ: %s %j", async (query, answers, seat) => {
  const { prompts } = await play(query, answers);
  expect(prompts.at(-1)).toMatch(new RegExp(`is taken.*${seat}, what is your name`, "s"));
});

test("a computer's whole turn is summed up, and the log has every roll", async () => {
  const { prompts, log } = await play("player1=Ann", ["steady", "hold"], Array(10).fill(2));
  expect(prompts[2]).toMatch(/^Ann held 0\.\nComputer rolled 10 times, held 20\.\n/);
  expect(log.filter((line) => line === "Computer rolled 2.")).toHaveLength(10);
});

test("a computer's winning turn is told in the next prompt", async () => {
  const { alerts, prompts } = await play("player1=Ann&opponent=optimal&goal=10", ["hold"], [6, 5]);
  expect(alerts).toEqual(["Computer is the winner!"]);
  expect(prompts.at(-1)).toContain("Computer rolled 6, 5, held 11.");
});
