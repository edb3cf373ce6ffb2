import { drawDice } from "../../../shared/testing/draws.ts";
import { openGame } from "../../../shared/testing/page.ts";

const SEATED = "opponent=friend&player1=Ann&player2=Bob";

test.each(["hint", "?", " HINT! "])(
  "%j asks again with the chances, and draws nothing",
  async (hint) => {
    const answers = ["roll", "roll", "roll", "roll", hint];
    const page = await openGame("pig-dice", {
      query: SEATED,
      answers,
      draws: drawDice(5, 5, 5, 5),
    });
    expect(page.prompts.at(-1)).toMatch(
      /^Best: roll\..*roll 62\.0%, hold 61\.9%.*Turn Total: 20\nAnn/s,
    );
  },
);

test("coach=on advises at every decision, and is off by default", async () => {
  const options = { answers: ["roll", "hold"], draws: drawDice(5) };
  const coached = await openGame("pig-dice", { ...options, query: `${SEATED}&coach=on` });
  const plain = await openGame("pig-dice", { ...options, query: SEATED });
  expect(coached.prompts.map((text) => /roll [\d.]+%/.test(text))).toEqual([true, true, true]);
  expect(plain.prompts.join()).not.toContain("%");
});

test("the review charts each move and names the costly ones", async () => {
  const answers = ["hold", "roll", "roll", "hold", "n"];
  const page = await openGame("pig-dice", {
    query: `${SEATED}&goal=10`,
    answers,
    draws: drawDice(6, 6),
  });
  await page.click("#open-review");
  expect(page.find("#chart polyline").getAttribute("points").split(" ")).toHaveLength(5);
  expect(page.findAll("#moves li")[0].textContent).toContain("70.9%");
  // Passing turns 0.709424 into its complement.
  expect(page.read("#mistakes")).toMatch(/AnnMove 1: held.*Better: roll\. Cost: 41\.9 .*BobNone/);
});

describe("a long solve", () => {
  /** Makes every step of the solver seem slow, and stops at the first pause. */
  async function startSolve() {
    let now = 0;
    const patch = (window) => Object.assign(window.Date, { now: () => (now += 50) });
    const page = await openGame("pig-dice", { query: `${SEATED}&ui=buttons&goal=50`, patch });
    page.find("[data-answer=hint]").click();
    await page.settle(-1);
    return page;
  }

  test("shows progress and hands the page back between steps", async () => {
    const page = await startSolve();
    expect(page.find("#solving").hidden).toBe(false);
    await page.settle();
    expect(page.find("#solving").hidden).toBe(true);
    expect(page.read("#note")).toContain("roll 54.6%");
  });

  test("is dropped by New game", async () => {
    const page = await startSolve();
    await page.click("#new-game");
    expect(page.find("#solving").hidden).toBe(true);
    expect(page.read("#note")).not.toContain("%");
  });
});
