// What each full game's own board shows, also after an edit to CONFIG.

import { drawDice, drawFor, drawHands, HIT, MISS } from "../testing/draws.ts";
import { FLEET_DRAWS } from "../testing/missions.ts";
import { openGame } from "../testing/page.ts";

const SEATED = "ui=buttons&opponent=friend&player1=Ann&player2=Bob";
const BEST_KEY = "prompt-arcade.space-battle.best-score";

test.each([
  [
    "odd-even",
    "maxFingers: 4",
    "maxFingers: 0",
    "CONFIG.maxFingers is 0, but it must be a whole number from 1 to 100.",
  ],
  ["pig-dice", "goal: 100", 'goal: "20"', 'CONFIG.goal is "20", but it must be a whole number'],
  [
    "space-battle",
    "accuracy: 0.7",
    "accuracy: 70",
    "CONFIG.accuracy is 70, but it must be a number from 0 to 1",
  ],
  ["space-battle", "firepower: 5", "firepower: 0", "CONFIG.firepower is 0"],
  ["space-battle", "hull: 20", "hull: 20.5", "CONFIG.hull is 20.5"],
  ["space-battle", "min: 0.6, max: 0.8", "min: 60, max: 80", "CONFIG.alienAccuracy.min is 60"],
])("%s names a value that can't work: %s becomes %s", async (game, before, after, message) => {
  const page = await openGame(game, { edits: [[before, after]] });
  expect([page.read("#error"), page.dialogs]).toEqual([expect.stringContaining(message), []]);
});

describe("Odd or Even", () => {
  test("O3 counts with no answer on offer, then draws twice", async () => {
    const page = await openGame("odd-even", { answers: ["Phil"], draws: drawHands(3, 4) });
    page.find("[data-answer=even]").click();
    await page.settle(0);
    expect([page.find("#board").className, page.offered, page.random.left.length]).toEqual([
      "counting",
      [],
      2,
    ]);
    await page.settle(750);
    expect(page.read("#sum")).toBe("3 + 4 = 7, odd");
  });

  test("New game during the count of three leaves nothing behind", async () => {
    const page = await openGame("odd-even", { answers: ["Phil"] });
    page.find("[data-answer=even]").click();
    await page.settle(0);
    await page.click("#new-game");
    expect([page.read("#question"), page.log, page.find("#board").className]).toEqual([
      "What is your name?",
      [],
      "ready",
    ]);
  });

  test("under reduced motion it does not wait, and hands of 0 to 9 follow CONFIG", async () => {
    const page = await openGame("odd-even", {
      edits: [
        ["minFingers: 1", "minFingers: 0"],
        ["maxFingers: 4", "maxFingers: 9"],
        ['author: ""', 'author: "<Ada>"'],
      ],
      answers: ["Phil"],
      draws: [drawFor(0, 0, 9), drawFor(9, 0, 9)],
      patch: (window) => Object.assign(window, { matchMedia: () => ({ matches: true }) }),
    });
    page.find("[data-answer=even]").click();
    await page.settle(0);
    expect(
      page.findAll(".hand").map((hand) => `${hand.textContent.trim()} ${hand.className}`),
    ).toEqual(["0 hand", "9 hand number-only"]);
    expect(page.read("main")).toMatch(/Odd or Even <Ada>.*shows 0 to 9 fingers/);
  });
});

describe("Pig Dice", () => {
  test("P9 P10 a bust and a move out of turn are shown on the panels", async () => {
    const page = await openGame("pig-dice", { query: SEATED, draws: drawDice(4, 1) });
    const readBadges = () => page.findAll(".seat .badge").map((badge) => badge.textContent);
    await page.click("roll-0", "hold-1");
    expect(readBadges()).toEqual(["▶ To move", "IT'S NOT YOUR TURN!"]);
    await page.click("roll-0");
    expect(readBadges()).toEqual(["Bust!", "▶ To move"]);
    expect(page.findAll("#seat-0 .die").map((die) => die.childElementCount)).toEqual([1, 4]);
  });

  test("a face with no pips shows its number", async () => {
    const page = await openGame("pig-dice", {
      query: SEATED,
      edits: [["dieSides: 6", "dieSides: 8"]],
      draws: [0.99],
    });
    await page.click("roll-0");
    expect(page.read("#dice")).toBe("8");
  });

  test("P7 the alert opens over the won board, and the review follows until the next game", async () => {
    const page = await openGame("pig-dice", { query: `${SEATED}&goal=10`, draws: drawDice(6, 6) });
    await page.click("hold-0", "roll-1", "roll-1", "hold-1", "#open-review");
    expect(page.dialogs).toMatchObject([
      { text: "Bob is the winner!", board: expect.stringMatching(/Winner! Bob Total Score: 12/) },
    ]);
    // Passing turns 0.709424 into its complement.
    expect(page.read("#mistakes")).toMatch(
      /AnnMove 1: held.*with Ann on 0 and Bob on 0\. Better: roll\. Cost: 41\.9 .*BobNone/,
    );
    expect(page.findAll("#split td").map((cell) => cell.textContent)).toEqual([
      "70.9%",
      "−29.1%",
      "−41.9%",
      "0.0%",
      "0.0%",
    ]);
    expect([page.read("#verdict"), page.read("#marks")]).toEqual([
      "Skill counted for more than luck. The dice favoured Bob, and Bob decided better.",
      "1",
    ]);
    expect([page.read("#move-numbers"), page.read("#faces ol:last-child li:last-child")]).toEqual([
      "1234",
      "Face 6: 2",
    ]);
    await page.click("yes");
    expect([page.find(".winner"), page.find("#review").hidden]).toEqual([null, true]);
  });

  test("Undo closes the review of the other game", async () => {
    const draws = drawDice(6, 6, 5, 5);
    const page = await openGame("pig-dice", { query: `${SEATED}&goal=10`, draws });
    const win = ["roll-0", "roll-0", "hold-0"];
    await page.click(...win, "#new-game", ...win, "#open-review", "#undo");
    expect(page.find("#review").hidden).toBe(true);
    await page.click("#open-review");
    expect(page.read("#moves")).toContain("Ann held 12");
  });

  test("the names in CONFIG are pre-filled, and a table of three has no Hint button", async () => {
    const page = await openGame("pig-dice", {
      edits: [['player2: "Player 2"', 'player2: "Zoë"']],
      answers: ["3", "a", "b", "c"],
    });
    expect(page.dialogs.slice(1, 4).map(({ prefill }) => prefill)).toEqual([
      "Player 1",
      "Zoë",
      "Player 3",
    ]);
    expect([page.offered.includes("hint"), page.prompts[4].includes("hint")]).toEqual([
      false,
      false,
    ]);
  });

  test.each([
    ["", "#mistakes", "The game ended before their turn."],
    ["&computers=1", "#no-odds", "two players only"],
  ])("the review of a first-turn win %s says so", async (table, selector, words) => {
    const page = await openGame("pig-dice", {
      query: `${SEATED}&goal=10${table}`,
      draws: drawDice(6, 6),
    });
    await page.click("roll-0", "roll-0", "hold-0", "#open-review");
    expect(page.read(selector)).toContain(words);
  });

  describe("the computer on the page", () => {
    async function watch() {
      const page = await openGame("pig-dice", {
        query: "ui=buttons&opponent=steady&player1=Ann",
        draws: drawDice(6, 6, 6, 6),
      });
      await page.click("hold-0");
      return page;
    }

    test("a move out of turn does not hold up its beat", async () => {
      const page = await watch();
      const [beat] = page.timers.values();
      await page.click("roll-0");
      expect([page.read("#note"), page.timers.size]).toEqual([
        "IT'S NOT YOUR TURN! Ann must wait.",
        1,
      ]);
      beat.run();
      await page.settle();
      expect(page.read("#turn-total b")).toBe("6");
    });

    test.each(["skip", "#use-popups"])("%s finishes its turn at once", async (button) => {
      const page = await watch();
      await page.click("next", button);
      expect(page.read("#seat-1 .total b")).toBe("24");
    });

    test.each(["pause", "#new-game"])("%s stops it", async (button) => {
      const page = await watch();
      await page.click("next", button);
      await page.settle(Infinity);
      expect(page.random.left).toHaveLength(3);
    });

    test("a reload in its turn carries on from the same roll", async () => {
      const page = await watch();
      await page.click("next", "next");
      const reloaded = await openGame("pig-dice", { ...page.saved, draws: drawDice(1) });
      expect(reloaded.log).toEqual(page.log);
      await reloaded.click("next");
      expect(reloaded.log.at(-1)).toBe("Computer rolled 1, busted and lost 12.");
    });

    test("paused before its winning hold, it stays so after a reload and an Undo, and then wins aloud", async () => {
      const query = "ui=buttons&opponent=steady&player1=Ann&goal=10";
      const page = await openGame("pig-dice", { query, draws: drawDice(6, 6) });
      await page.click("hold-0", "pause", "next", "next");
      const reloaded = await openGame("pig-dice", page.saved);
      await reloaded.click("#new-game", "#undo");
      await reloaded.settle(Infinity);
      expect([reloaded.read("#question"), reloaded.alerts]).toEqual([
        "The computer is paused.",
        [],
      ]);
      await reloaded.click("next", "yes");
      expect([reloaded.alerts, reloaded.read("#question")]).toEqual([
        ["Computer is the winner!"],
        "Computer is playing.",
      ]);
    });
  });

  test("a long solve takes the question down, shows progress, and is dropped by New game", async () => {
    let now = 0;
    const patch = (window) => Object.assign(window.Date, { now: () => (now += 50) });
    const page = await openGame("pig-dice", { query: `${SEATED}&goal=10`, patch });
    page.find("[data-answer=hint]").click();
    await page.settle(-1);
    expect([page.find("#working").hidden, page.offered]).toEqual([false, ["pause"]]);
    await page.click("#new-game");
    expect([page.find("#working").hidden, page.read("#note")]).toEqual([
      true,
      "First to 10 wins. Ann starts.",
    ]);
  });
});

describe("Space Battle", () => {
  test("the ship's name is one edit, and a hint puts the focus on its answer", async () => {
    const page = await openGame("space-battle", {
      query: "ui=buttons&rules=targeting,missiles",
      edits: [['"USS Schwarzenegger"', '"HMS %c Teapot"']],
      draws: [...FLEET_DRAWS, MISS, HIT, HIT],
    });
    await page.click("attack", "2");
    expect(page.read(".next .name")).toBe("Alien 2");
    await page.click("hint");
    expect([page.read("#note"), page.window.document.activeElement.dataset.answer]).toEqual([
      expect.stringContaining("Best answer: no"),
      "no",
    ]);
    await page.click("no");
    expect(page.read("main")).not.toContain("Schwarzenegger");
    expect(page.consoleCalls.at(-1)).toEqual([
      "%c%s",
      expect.any(String),
      expect.stringMatching(/^HMS %c Teapot fires/),
    ]);
  });

  test("both sets of tick boxes, the field, the prompt and New game agree", async () => {
    const page = await openGame("space-battle", { query: "seed=a" });
    await page.click("#briefing [value=swarm]", "#form-bonuses [value=missiles]", "#use-popups");
    expect([page.findAll(".bonuses :checked").length, page.dialogs.at(-1).prefill]).toEqual([
      4,
      "missiles,swarm",
    ]);
    await page.click("#briefing [value=campaign]", "#new-game");
    expect([page.saved.query, page.read("#wave-number")]).toEqual([
      "rules=campaign&ui=buttons&seed=a",
      "Wave 1 of 5",
    ]);
  });

  test("a tick in the form in mid-game leaves the next prompt alone", async () => {
    const page = await openGame("space-battle", { query: "seed=a&rules=classic" });
    await page.click("#form-bonuses [value=swarm]", "#use-popups");
    expect(page.dialogs.at(-1).prefill).toBe("attack");
  });

  /** Kills one alien of the campaign and retreats, with 10 points. */
  function scoreTen(stored, options) {
    const patch = (window) => stored && window.localStorage.setItem(BEST_KEY, stored);
    return openGame("space-battle", {
      query: "rules=campaign",
      answers: ["attack", "retreat"],
      draws: Array(20).fill(0),
      patch,
      ...options,
    });
  }

  function fillStorage(window) {
    window.Storage.prototype.setItem = () => null.full;
  }

  function refuseStorage(window) {
    Object.defineProperty(window, "localStorage", { get: () => null.refused });
  }

  const NEW = "A new best score!";
  const UNKEPT = "A best score, but this browser can't keep it.";

  test.each([
    ["none", "", {}, "Best: 10", NEW],
    ["a damaged one", "{", {}, "Best: 10", NEW],
    ["a better one", '{"version":1,"points":250}', {}, "Best: 250, silver", "Points: 10."],
    ["a seed", "", { query: "rules=campaign&seed=arcade" }, "", "Points: 10."],
    ["an edit", "", { edits: [["hull: 20", "hull: 99"]] }, "", "Points: 10."],
    [
      "a new key in CONFIG",
      "",
      { edits: [["hull: 20,", 'hull: 20, colour: "red",']] },
      "Best: 10",
      NEW,
    ],
    ["full storage", "", { patch: fillStorage }, "", UNKEPT],
    ["no storage", "", { patch: refuseStorage }, "", UNKEPT],
  ])("the best score with %s", async (_kind, stored, options, best, lastLine) => {
    const page = await scoreTen(stored, options);
    expect([page.read("#campaign .best"), page.alerts[0].split("\n").at(-1)]).toEqual([
      best,
      lastLine,
    ]);
  });

  test("the best score can be forgotten", async () => {
    const page = await scoreTen();
    await page.click("#forget-best");
    expect([page.window.localStorage.length, page.read(".best")]).toEqual([0, ""]);
  });
});
