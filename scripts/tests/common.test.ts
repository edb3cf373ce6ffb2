import { countWrappedLines, listOversizeDialogs } from "../../shared/testing/dialogs.ts";
import { drawHands } from "../../shared/testing/draws.ts";
import { openGame } from "../../shared/testing/page.ts";

/** For each game, answers that meet every kind of question, as [typed, button]. */
const TOURS = [
  [
    "odd-even",
    "seed=arcade",
    [["Phil"], ["even", "even"], ["y", "yes"], ["odd", "odd"], ["n", "no"]],
  ],
  [
    "pig-dice",
    "seed=arcade&goal=10",
    [
      ["friend", "friend"],
      ["Ann"],
      ["Bob"],
      ["roll", "roll-0"],
      ["hint", "hint"],
      ["roll", "roll-0"],
      ["hold", "hold-0"],
      ["n", "no"],
    ],
  ],
  [
    "space-battle",
    "seed=arcade",
    [["all"], ["attack", "attack"], ["2", "2"], ["y", "yes"], ["retreat", "retreat"], ["n", "no"]],
  ],
];

describe.each(TOURS)("%s", (game, query, tour) => {
  const typed = tour.map(([text]) => text);

  async function finishOnPage(page, from) {
    for (const [text, button] of tour.slice(from)) {
      await (button ? page.click(button) : page.enter(text));
    }
  }

  test("C1 the first prompt opens by itself, but only after the page has painted", async () => {
    const frames = [];
    const paints = [];
    function patch(window) {
      window.requestAnimationFrame = (run) => frames.push(run);
      window.performance.getEntriesByType = () => paints;
    }
    const page = await openGame(game, { query, patch });
    frames.shift()();
    await page.settle();
    expect(page.dialogs).toEqual([]);
    paints.push("first-paint");
    frames.shift()();
    await page.settle();
    expect(page.prompts).toHaveLength(1);
  });

  test("C1 a browser that never reports a paint still gets its prompt", async () => {
    const patch = (window) => Object.assign(window.performance, { getEntriesByType: () => [] });
    expect((await openGame(game, { query, patch })).prompts).toHaveLength(1);
  });

  test("C2 the page and the first prompt say what Cancel does", async () => {
    const page = await openGame(game, { query, answers: typed });
    expect(page.read("header")).toMatch(/Cancel.*buttons/);
    expect(page.prompts.filter((text) => /Cancel.*buttons/.test(text))).toEqual([page.prompts[0]]);
  });

  test.each(typed.map((_text, index) => index))(
    "C2 Cancel at question %d loses nothing, and Use pop-ups returns",
    async (index) => {
      const whole = await openGame(game, { query, answers: typed });
      const page = await openGame(game, { query, answers: typed.slice(0, index) });
      expect(page.prompts).toEqual(whole.prompts.slice(0, index + 1));
      expect(page.read("#question")).toBe(page.prompts.at(-1).split("\n").at(-1));
      expect(
        page.window.document.activeElement.matches(tour[index][1] ? "[data-answer]" : "#field"),
      ).toBe(true);
      await page.answer();
      expect(page.prompts.slice(index)).toEqual([whole.prompts[index], whole.prompts[index]]);
      await finishOnPage(page, index);
      expect([page.log, page.read("#board")]).toEqual([whole.log, whole.read("#board")]);
    },
  );

  test("C2 where dialogs throw, the game plays on the page and every alert is written there", async () => {
    function block() {
      throw new Error("not supported");
    }
    const whole = await openGame(game, { query, answers: typed });
    const page = await openGame(game, {
      query,
      patch: (window) => Object.assign(window, { prompt: block, alert: block }),
    });
    await finishOnPage(page, 0);
    expect(page.log).toEqual(expect.arrayContaining(whole.alerts));
  });

  test("C3 C5 junk at every question asks it again, fits, and changes nothing", async () => {
    const whole = await openGame(game, { query, answers: typed });
    const page = await openGame(game, {
      query,
      answers: typed.flatMap((text) => ["", "w".repeat(1_000_000), text]),
    });
    expect(page.prompts.filter((text) => text.includes("For example"))).toHaveLength(
      2 * typed.length,
    );
    expect(page.log).toEqual(whole.log);
    expect(listOversizeDialogs(page.dialogs)).toEqual([]);
  });

  test("C6 Math.random is looked up when it is needed", async () => {
    const page = await openGame(game, { query: query.replace("seed=arcade", "ui=buttons") });
    page.window.Math.random = jest.fn(() => 0.7);
    await finishOnPage(page, 0);
    // Two rounds of two hands; two rolls; the fleet size, 7 aliens, 3 pods and one shield.
    const draws = { "odd-even": 4, "pig-dice": 2, "space-battle": 26 };
    expect(page.window.Math.random).toHaveBeenCalledTimes(draws[game]);
  });

  test("C7 ui=buttons opens no prompt, and New game restarts the seed", async () => {
    const page = await openGame(game, { query: `${query}&ui=buttons&unknown=1` });
    await finishOnPage(page, 0);
    const { log } = page;
    await page.click("#new-game");
    expect(page.log).toEqual([]);
    await finishOnPage(page, 0);
    expect([page.log, page.prompts, page.read("#problems")]).toEqual([log, [], ""]);
  });

  test("C7 a game is seeded only when asked, and its link deals it again", async () => {
    const page = await openGame(game, { query: "ui=buttons" });
    expect([page.find("#deal-again").hidden, page.find("[name=seed]").value]).toEqual([true, ""]);
    await page.click("#pick-seed", "#start");
    const link = page.find("#deal-again:not([hidden])").search.slice(1);
    const again = await openGame(game, { query: link });
    for (const each of [page, again]) {
      await (game === "pig-dice"
        ? each.click("friend", "#ok", "#ok", "roll-0")
        : each.enter("classic"));
      await each.click(each.offered[0]);
    }
    expect(link).toMatch(/seed=\w+/);
    expect(again.log).toEqual(page.log);
  });

  test("C7 a bad value is reported as text, and the default is used", async () => {
    const page = await openGame(game, { query: `ui=${encodeURIComponent("<b>x</b>")}` });
    expect(page.read("#problems")).toBe(
      'Bad setting for ui: "<b>x</b>" is not prompts or buttons.',
    );
    expect(page.prompts).toHaveLength(1);
  });

  test("C8 the ending asks with nothing filled in, says goodbye with the tally, and leaves New game", async () => {
    const page = await openGame(game, { query, answers: typed });
    expect(page.dialogs.slice(-2)).toMatchObject([
      { text: expect.stringMatching(/Would you like to play again\? y\/n$/), prefill: "" },
      { kind: "alert", text: expect.stringMatching(/^Goodbye.*\d/s) },
    ]);
    expect([page.offered, page.read("#new-game")]).toEqual([[], "New game"]);
  });
});

test.each(["<b>x</b>", "$&", "%c", "0", "__proto__", "{{script}}"])(
  "C4 the name %s shows as typed everywhere",
  async (name) => {
    const odd = await openGame("odd-even", { answers: [name, "odd"], draws: drawHands(1, 2) });
    expect(odd.alerts).toEqual([`Hi ${name}, let's play!`]);
    expect(odd.read("#question")).toContain(`${name}, you chose odd`);

    const query = `seed=arcade&goal=10&opponent=easy&player1=${encodeURIComponent(name)}`;
    const pig = await openGame("pig-dice", { query, answers: ["roll", "roll", "hold"] });
    await pig.click("#open-review");
    expect(pig.alerts).toEqual([`${name} is the winner!`]);
    expect(pig.read("#seat-0 h2")).toBe(name);
    expect(pig.read("#mistakes h3")).toBe(`Costliest decisions: ${name}`);
    expect(pig.find("#log b, #review b")).toBeNull();
  },
);

test("C7 a bad value in the form is reported, and the game in progress is kept", async () => {
  const page = await openGame("pig-dice", {
    query: "seed=arcade",
    answers: ["friend", "Ann", "Bob", "roll"],
  });
  page.find("[name=goal]").value = "5";
  await page.click("#start");
  expect(page.read("#problems")).toContain("from 10 to 200");
  expect(page.read("#turn-total b")).toBe("6");
});

test("a refused name stays in the field to be corrected", async () => {
  const page = await openGame("odd-even");
  await page.enter("x".repeat(41));
  expect(page.read("#note")).toContain("too long");
  expect(page.find("#field").value).toBe("x".repeat(41));
});

test("the log and the recent rounds stay bounded", async () => {
  const answers = ["Phil", ...Array(250).fill(["odd", "y"]).flat()];
  const page = await openGame("odd-even", { query: "seed=a", answers });
  expect([page.log.length, page.findAll("#recent li").length]).toEqual([200, 8]);
});

test("the tests' ruler wraps at 50 characters", () => {
  const texts = ["x".repeat(50), "x".repeat(51), `${"x".repeat(48)} yy`, "a\n\nb"];
  expect(texts.map(countWrappedLines)).toEqual([1, 2, 2, 3]);
});
