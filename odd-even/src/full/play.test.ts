import { drawHands } from "../../shared/testing/draws.ts";
import { FORMS, openGame } from "../../shared/testing/page.ts";

describe.each(FORMS)("the %s page", (form) => {
  function play(answers, hands = [], options = {}) {
    return openGame("odd-even", { form, answers, draws: drawHands(...hands), ...options });
  }

  test("O1 welcomes, greets, and then has the name in every dialog", async () => {
    const page = await play(["Phil", "", "odd", "what", "y", "even", "n"], [1, 2, 3, 4]);
    expect(page.prompts[0]).toMatch(/Welcome.*name\?$/s);
    expect(page.dialogs[1]).toMatchObject({ kind: "alert", text: "Hi Phil, let's play!" });
    expect(page.dialogs.slice(1).map(({ text }) => text.includes("Phil"))).toEqual(
      Array(8).fill(true),
    );
  });

  test("O2 asks for even or odd with the count of three, and nothing filled in", async () => {
    const page = await play(["Phil"]);
    expect(page.dialogs[2].text).toMatch(/count of three.*even or odd\?$/);
    expect(page.dialogs[2].prefill).toBe("");
  });

  test("O3 counts for at most 0.75 s, then draws twice and shows both hands", async () => {
    const page = await play(["Phil"], [3, 4]);
    page.find("[data-answer=even]").click();
    await page.settle(0);
    expect(page.find("#board").className).toBe("counting");
    expect(page.random.left).toHaveLength(2);
    await page.settle(750);
    expect(page.random.left).toEqual([]);
    expect(page.findAll(".hand").map((hand) => hand.style.getPropertyValue("--fingers"))).toEqual([
      "3",
      "4",
    ]);
  });

  test("O3 does not wait under reduced motion", async () => {
    const patch = (window) => Object.assign(window, { matchMedia: () => ({ matches: true }) });
    const page = await play(["Phil"], [3, 4], { patch });
    page.find("[data-answer=even]").click();
    await page.settle(0);
    expect(page.read("#sum")).toBe("3 + 4 = 7, odd");
  });

  test("O9 O11 one prompt holds the result, the tally and the question", async () => {
    const page = await play(["Phil", "ODD", "n"], [1, 2]);
    expect(page.dialogs.map(({ kind }) => kind)).toEqual([
      "prompt",
      "alert",
      "prompt",
      "prompt",
      "alert",
    ]);
    expect(page.prompts[2]).toBe(
      "Phil, you chose odd, the sum was 3, which is an odd number, you Win! That's 1 win and 0 losses! Would you like to play again? y/n",
    );
  });

  test("O11 the result prompt stays bare even as the first pop-up", async () => {
    const page = await play([], [2, 2], { query: "ui=buttons" });
    await page.enter("Phil");
    await page.click("odd");
    await page.answer();
    expect(page.prompts).toEqual([
      "Phil, you chose odd, the sum was 4, which is an even number, you Lose! That's 0 wins and 1 loss! Would you like to play again? y/n",
    ]);
  });

  test("O10 O12 counts wins and losses over many rounds, asking the name once", async () => {
    const hands = [1, 1, 2, 2, 1, 3, 1, 2, 2, 3, 1, 4, 4, 1, 3, 4];
    const page = await play(["Phil", ...Array(8).fill(["even", "y"]).flat().slice(0, -1)], hands);
    expect(page.prompts.at(-1)).toBe(
      "Phil, you chose even, the sum was 7, which is an odd number, you Lose! That's 3 wins and 5 losses! Would you like to play again? y/n",
    );
    expect([page.read("#wins"), page.read("#losses")]).toEqual(["3", "5"]);
    expect(page.prompts.filter((text) => text.includes("your name"))).toHaveLength(1);
  });

  test("O13 bad or empty input asks again with an example, and draws nothing", async () => {
    const page = await play(["", "Phil", "", "banana"]);
    expect(page.prompts[1]).toMatch(/blank.*For example, type Phil.*name\?$/s);
    expect(page.prompts[3]).toMatch(/empty.*For example, type even.*even or odd\?$/s);
    expect(page.prompts[4]).toMatch(/"banana".*For example, type even.*even or odd\?$/s);
  });

  test("O14 stores nothing", async () => {
    const touched = [];
    function patch(window) {
      for (const [owner, key] of [
        [window, "localStorage"],
        [window, "sessionStorage"],
        [window, "indexedDB"],
        [window.document, "cookie"],
      ]) {
        Object.defineProperty(owner, key, {
          get: () => touched.push(key),
          set: () => touched.push(key),
        });
      }
    }
    const page = await play(["Phil", "odd", "n"], [1, 2], { patch });
    expect(page.alerts.at(-1)).toContain("1 win and 0 losses");
    expect(touched).toEqual([]);
  });

  test("C7 the seed arcade deals the same game in every release", async () => {
    const page = await play(["Phil", ...Array(4).fill(["even", "y"]).flat(), "even"], [], {
      query: "seed=arcade",
    });
    const hands = page.log.slice(1).map((line) => line.match(/\d/g).slice(0, 2).join(""));
    expect(hands).toEqual(["44", "33", "21", "13", "32"]);
    expect([page.read("#wins"), page.read("#losses")]).toEqual(["3", "2"]);
  });
});
