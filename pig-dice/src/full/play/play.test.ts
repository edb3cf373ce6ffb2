import { drawDice } from "../../../shared/testing/draws.ts";
import { FORMS, openGame } from "../../../shared/testing/page.ts";

const SEATED = "opponent=friend&player1=Ann&player2=Bob";

describe.each(FORMS)("the %s page", (form) => {
  function play(query, answers, dice = []) {
    return openGame("pig-dice", { form, query, answers, draws: drawDice(...dice) });
  }

  test("set-up asks for the opponent and two names, each filled in", async () => {
    const page = await play("", ["friend", "Player 1", "Player 2"]);
    expect(page.dialogs.map(({ prefill }) => prefill)).toEqual([
      "friend",
      "Player 1",
      "Player 2",
      "roll",
    ]);
  });

  test("P3 P8 a turn's prompt has the news, the scores and the mover's question", async () => {
    const answers = ["friend", "Player 1", "Player 2", "roll", "h", "r", "hold", "roll", "roll"];
    const page = await play("", answers, [5, 4, 4, 3]);
    expect(page.prompts.at(-1).split("\n")).toEqual([
      "Player 1 rolled 3.",
      "Player 1 Total Score: 5",
      "Player 2 Total Score: 4",
      "Turn Total: 7",
      expect.stringMatching(/^Player 1.*roll or hold/),
    ]);
  });

  test("P7 a hold at 100 wins, and the board shows it behind the alert", async () => {
    const page = await play(SEATED, [...Array(20).fill("roll"), "hold", "n"], Array(20).fill(5));
    const alert = page.dialogs.find(({ kind }) => kind === "alert");
    expect(alert.text).toBe("Ann is the winner!");
    expect(alert.board).toMatch(/Winner! Ann Total Score: 100/);
    expect(page.alerts[1]).toContain("Ann has 1 win and Bob has 0 wins");
  });

  test("P7 the alert opens in play by buttons too", async () => {
    const page = await play(`${SEATED}&ui=buttons&goal=10`, [], [6, 6]);
    await page.click("hold-0", "roll-1", "roll-1", "hold-1");
    expect(page.dialogs).toMatchObject([{ kind: "alert", text: "Bob is the winner!" }]);
    expect(page.offered).toEqual(["yes", "no"]);
  });

  test.each(["roll-1", "hold-1"])("P10 %s out of turn is refused on the page", async (button) => {
    const page = await play(`${SEATED}&ui=buttons`, [], [5, 2]);
    await page.click("roll-0", button);
    expect(page.read("#seat-1 .badge")).toBe("IT'S NOT YOUR TURN!");
    expect(page.offered).toEqual(["roll-0", "hold-0", "roll-1", "hold-1", "hint"]);
    await page.click("roll-0");
    expect(page.read("#turn-total")).toBe("Turn Total: 7");
    expect(page.read("#board")).not.toContain("NOT YOUR TURN");
  });

  test("P9 a bust is shown, and the other panel becomes active", async () => {
    const page = await play(SEATED, ["roll", "roll"], [4, 1]);
    expect(page.findAll(".badge").map((badge) => badge.textContent)).toEqual([
      "Bust!",
      "▶ To move",
    ]);
    expect(page.findAll("#seat-0 .die").map((die) => die.childElementCount)).toEqual([4, 1]);
  });

  test("C8 playing again starts clean, keeps the tally, and alternates the first move", async () => {
    const win = ["roll", "roll", "hold", "y"];
    const page = await play(`${SEATED}&goal=10`, [...win, ...win, ...win], Array(6).fill(6));
    expect(page.alerts).toEqual(["Ann is the winner!", "Bob is the winner!", "Ann is the winner!"]);
    expect(page.prompts.at(-2)).toContain("Ann has 2 wins and Bob has 1 win");
    expect(page.prompts.at(-1)).toMatch(
      /Ann Total Score: 0\nBob Total Score: 0\nTurn Total: 0\nBob/,
    );
    expect(page.find(".winner")).toBeNull();
    expect(page.find("#open-review").hidden).toBe(true);
  });

  test.each([
    ["", ["friend", "Ann", " ann "], "Player 2"],
    ["", ["easy", "Computer"], "Player 1"],
    ["player2=Ada&opponent=friend", ["Ada"], "Player 1"],
    ["player1=Ann&player2=Ann&opponent=friend", [], "Player 2"],
    ["player1=computer", ["easy"], "Player 1"],
  ])("the names must differ: %s %j", async (query, answers, seat) => {
    const page = await play(query, answers);
    expect(page.prompts.at(-1)).toMatch(new RegExp(`is taken.*${seat}, what is your name`, "s"));
  });

  test("C7 the seed arcade deals the same game in every release", async () => {
    function holdAtTwenty(text) {
      const [, mover] = /^(Ann|Bob), roll/m.exec(text) ?? [];
      if (!mover) {
        return null;
      }
      const [own, turnTotal] = [`${mover} Total Score`, "Turn Total"].map((label) =>
        Number(text.match(`${label}: (\\d+)`)[1]),
      );
      return turnTotal >= 20 || own + turnTotal >= 100 ? "hold" : "roll";
    }
    const page = await openGame("pig-dice", {
      form,
      query: `${SEATED}&seed=arcade`,
      prompt: holdAtTwenty,
    });
    const dice = page.log.flatMap((line) => line.match(/(?<=rolled )\d/) ?? []);
    expect([dice.slice(0, 12).join(""), dice.length]).toEqual(["654421154314", 64]);
    expect(page.findAll(".total b").map((total) => total.textContent)).toEqual(["101", "67"]);
  });
});
