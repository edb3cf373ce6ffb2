import { drawDice } from "../../../../scripts/testing/draws.ts";
import { playGame, withConfig } from "../../../../scripts/testing/play.ts";
import { CONFIG } from "../../config.ts";
import { GAME } from "../game.ts";

const SEATED = "opponent=friend&player1=Ann&player2=Bob";

function play(query, answers, dice = []) {
  return playGame(GAME, { query, answers, draws: drawDice(...dice) });
}

test("a hint asks again with the chances, and draws nothing", async () => {
  const { prompts } = await play(SEATED, ["roll", "roll", "roll", "roll", " HINT! "], [5, 5, 5, 5]);
  expect(prompts.at(-1)).toMatch(/^Best: roll\..*roll 62\.0%, hold 61\.9%.*Turn Total: 20\nAnn/s);
});

test("coach=on advises at every decision, also after a typo, and is off by default", async () => {
  const coached = await play(`${SEATED}&coach=on`, ["roll", "rol"], [5]);
  expect(coached.prompts.map((text) => /roll [\d.]+%/.test(text))).toEqual([true, true, true]);
  expect((await play(SEATED, ["roll"], [5])).prompts.join()).not.toContain("%");
});

test("the prompts name a variant, and explain a big double", async () => {
  const { prompts } = await play(`${SEATED}&variant=big`, ["roll"], [3, 3]);
  expect(prompts[1]).toMatch(
    /rolled 3\+3, a big double!.*big: doubles count twice.*Turn Total: 12/s,
  );
});

test("a goal too large to solve still plays, and declines the hint", () =>
  withConfig(CONFIG, { goal: 1000 }, async () => {
    const { prompts } = await play("", ["optimal", "friend", "Ann", "Bob", "hint"]);
    expect([prompts[1], prompts.at(-1)]).toEqual(
      Array(2).fill(expect.stringContaining("too large")),
    );
  }));

describe("a larger table", () => {
  test("4 at the opponent prompt seats four friends, who take turns in order", async () => {
    const { prompts } = await play(
      "",
      ["4", "A", "B", "C", "D", "r", "h", "h", "h", "r", "h"],
      [5, 3],
    );
    expect(prompts.at(-1)).toMatch(
      /A Total Score: 5\nB Total Score: 0\nC Total Score: 0\nD Total Score: 3\nTurn Total: 0\nA, roll/,
    );
  });

  test("computers are steady beside friends, and their turns are summed up together", async () => {
    const { prompts } = await play(`${SEATED}&computers=2`, ["hold", "hold"], [6, 6, 6, 2, 1]);
    expect(prompts.at(-1)).toMatch(/^Bob held 0, Computer 1 held 20, Computer 2 busted\.\n/);
  });

  test("the first move passes on from game to game", async () => {
    const win = ["roll", "roll", "hold", "y"];
    const query = `${SEATED}&people=3&player3=Cy&goal=10`;
    const { alerts } = await play(query, [...win, ...win, ...win, ...win], Array(8).fill(6));
    expect(alerts.map((text) => text.split(" ")[0])).toEqual(["Ann", "Bob", "Cy", "Ann"]);
  });

  test("optimal and the hint are declined, with the reason", async () => {
    const { prompts } = await play("people=2&player1=A&player2=B", ["optimal", "easy", "hint"]);
    expect([prompts[1], prompts[3]]).toEqual(
      Array(2).fill(expect.stringContaining("two players only")),
    );
  });
});
