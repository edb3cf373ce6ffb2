import { drawHands } from "../../../scripts/testing/draws.ts";
import { playGame } from "../../../scripts/testing/play.ts";
import { GAME } from "./game.ts";

function play(answers, hands = []) {
  return playGame(GAME, { answers, draws: drawHands(...hands) });
}

test("O1 the name is in every later dialog, retries, help and the goodbye too", async () => {
  const { dialogs } = await play(["Phil", "", "help", "odd", "what", "help", "n"], [1, 2]);
  expect(dialogs[1]).toEqual({ kind: "alert", text: "Hi Phil, let's play!" });
  expect(dialogs.slice(1).map(({ text }) => text.includes("Phil"))).toEqual(Array(8).fill(true));
});

test("O9 to O12 the result prompts are the assignment's, to the character", async () => {
  const first = await play(["Phil", "ODD"], [1, 2]);
  expect(first.prompts[2]).toBe(
    "Phil, you chose odd, the sum was 3, which is an odd number, you Win! That's 1 win and 0 losses! Would you like to play again? y/n",
  );
  const hands = [1, 1, 2, 2, 1, 3, 1, 2, 2, 3, 1, 4, 4, 1, 3, 4];
  const later = await play(["Phil", ...Array(8).fill(["even", "y"]).flat().slice(0, -1)], hands);
  expect(later.prompts.at(-1)).toBe(
    "Phil, you chose even, the sum was 7, which is an odd number, you Lose! That's 3 wins and 5 losses! Would you like to play again? y/n",
  );
});

test("O11 the result prompt stays bare even as the first pop-up", async () => {
  const { record, prompts } = await play(["Phil", "odd"], [2, 2]);
  expect((await playGame(GAME, { record })).prompts).toEqual([prompts.at(-1)]);
});

test("the first prompts say how to leave the pop-ups and get help, and quit leaves them", async () => {
  const { prompts, hasQuit, random } = await play(["Phil", "quit"], [1, 1]);
  expect(prompts.map((text) => [/Cancel/.test(text), /help.*quit/.test(text)]).slice(0, 2)).toEqual(
    [
      [true, false],
      [false, true],
    ],
  );
  expect([hasQuit, random.left.length]).toEqual([true, 2]);
});

test("the record and the log stay short, however long the visit", async () => {
  const answers = ["Phil", ...Array(250).fill(["odd", "y"]).flat(), "odd"];
  const { record, log } = await playGame(GAME, { query: "seed=a", answers });
  expect([record.steps.length, record.drawn, record.series.recent.length, log.length]).toEqual([
    3, 500, 8, 200,
  ]);
});
