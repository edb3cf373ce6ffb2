import { drawDice } from "../../../shared/testing/draws.ts";
import { openGame } from "../../../shared/testing/page.ts";

function play(query, answers, dice) {
  return openGame("pig-dice", { query: `player1=Ann&${query}`, answers, draws: drawDice(...dice) });
}

test("C5 in prompts the whole turn is summed up, with no wait, and the log has every roll", async () => {
  const page = await play("", ["steady", "hold"], Array(10).fill(2));
  expect(page.prompts).toHaveLength(3);
  expect(page.prompts[2]).toMatch(/^Ann held 0\.\nComputer rolled 10 times, held 20\.\n/);
  expect(page.log.filter((line) => line === "Computer rolled 2.")).toHaveLength(10);
});

test("a computer's winning turn is told in the next prompt", async () => {
  const page = await play("opponent=optimal&goal=10", ["hold"], [6, 5]);
  expect(page.alerts).toEqual(["Computer is the winner!"]);
  expect(page.prompts.at(-1)).toContain("Computer rolled 6, 5, held 11.");
});

describe("on the page", () => {
  async function watch() {
    const page = await play("opponent=steady&ui=buttons", [], [6, 6, 6, 6]);
    await page.click("hold-0");
    return page;
  }

  test("each roll waits for one beat", async () => {
    const page = await watch();
    for (const turnTotal of [0, 6, 12, 18, 24]) {
      expect(page.read("#turn-total b")).toBe(String(turnTotal));
      expect(page.timers.size).toBe(1);
      [...page.timers.values()][0].run();
      await page.settle();
    }
    expect([page.read("#seat-1 .total b"), page.timers.size]).toEqual(["24", 0]);
  });

  test.each(["skip", "#use-popups"])("%s finishes the turn at once", async (button) => {
    const page = await watch();
    await page.click("next", button);
    expect([page.read("#seat-1 .total b"), page.timers.size]).toEqual(["24", 0]);
    expect(page.prompts.join()).not.toContain("The computer is playing");
  });

  test("P10 the person's buttons stay live, and are refused", async () => {
    const page = await watch();
    await page.click("roll-0");
    expect(page.read("#seat-0 .badge")).toBe("IT'S NOT YOUR TURN!");
    expect([page.random.left.length, page.timers.size]).toEqual([4, 1]);
  });

  test("New game ends the turn for good", async () => {
    const page = await watch();
    await page.click("next", "#new-game");
    await page.settle(Infinity);
    expect(page.random.left).toHaveLength(3);
    expect(page.log).toEqual(["First to 100 wins. Ann starts."]);
  });
});
