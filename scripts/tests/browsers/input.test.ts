import {
  describeChromium,
  openAlone,
  playOnPage,
  press,
  waitForText,
} from "../support/chromium.ts";
import { WHOLE_GAMES } from "../support/whole-games.ts";

const PIG = "ui=buttons&seed=dice4515&opponent=friend&player1=Ann&player2=Bob";

function countLog(page) {
  return page.locator("#log li").count();
}

describeChromium.each(WHOLE_GAMES)("$game by keyboard", ({ game, query, moves, ending }) => {
  test("the shown keys play a whole game, and the focus stays visible", async () => {
    const page = await openAlone(game, `${query}&ui=buttons`);
    for (const [typed, answer] of moves) {
      const control = page.locator(answer ? `[data-answer="${answer}"]` : "#field");
      await control.waitFor();
      const focus = page.locator(":focus-visible:is([data-answer], #field):visible");
      await focus.waitFor();
      expect(await focus.evaluate((element) => getComputedStyle(element).outlineWidth)).toBe("3px");
      if (answer) {
        const shown = await control.evaluate(
          (button) => getComputedStyle(button, "::after").content,
        );
        await page.keyboard.press(shown[1].toLowerCase());
      } else {
        await page.keyboard.type(`${typed}\n`);
      }
    }
    await page.waitForSelector("#new-game:not(.quiet)");
    expect(
      await page.locator("[aria-live=polite], [role=log]:not([aria-live])").allTextContents(),
    ).toEqual([expect.stringContaining(ending)]);
    expect(await page.getByRole("log").textContent()).toContain(ending);
  });
});

describeChromium("C10 typing on the page does what it does in a pop-up", () => {
  const SPACE = "seed=arcade&rules=campaign";

  /** In `keys`, a | is a long pause. Other keys come every 0.4 seconds. The rules have tables of their own. */
  test.each([
    ["odd-even", "seed=arcade", "Phil\n", "|e|yes\n|", /even or odd\?$/],
    ["odd-even", "seed=arcade", "Phil\n", "|o|ye||", /you chose even.*1 win and 1/],
    ["odd-even", "seed=arcade", "Phil\n", "|?", /I add up the fingers/],
    ["pig-dice", PIG, "", "rrh|hint\n", /Win chance.*Bob, roll/],
    ["pig-dice", "seed=arcade&goal=10&opponent=steady&player1=Ann", "", "kxxxxxxx|", /play again/],
    ["pig-dice", "", "", "friend\n|Jo\n", /Player 2, what is your name/],
    ["space-battle", SPACE, "", "aaaaaa|help\n", /^hull lets you.*Upgrade hull/],
    ["space-battle", SPACE, "", "aaaahba1y", /^Alien 1 is destroyed.*attack or retreat/],
  ])("%s?%s: %j, then %j", async (game, query, start, keys, outcome) => {
    const prepare = (each) => each.clock.install();
    const page = await openAlone(game, `${query}&ui=buttons`, { prepare });
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.type(start);
    for (const key of keys) {
      if (key !== "|") {
        await page.keyboard.type(key);
      }
      await page.clock.runFor(key === "|" ? 1300 : 400);
    }
    expect((await page.innerText("#words")).replace(/\s+/g, " ")).toMatch(outcome);
  });

  test("C11 a Russian keyboard's R rolls, and Safari's composing Enter submits nothing", async () => {
    const send = (page, init) =>
      page.evaluate(
        (each) =>
          document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { bubbles: true, ...each }),
          ),
        init,
      );
    const pig = await openAlone("pig-dice", PIG);
    await send(pig, { key: "к", code: "KeyR" });
    const odd = await openAlone("odd-even", "ui=buttons");
    await odd.fill("#field", "花子");
    await send(odd, { key: "Enter", keyCode: 229 });
    expect([await countLog(pig), await countLog(odd)]).toEqual([2, 0]);
  });

  test("C11 shortcuts rest while the focus is on the log, and can be turned off", async () => {
    const page = await openAlone("pig-dice", PIG);
    await page.press("#log", "r");
    await page.selectOption("[name=keys]", "off");
    await page.press("[data-answer=roll-0]", "r");
    expect(await countLog(page)).toBe(1);
  });

  test("Enter on a tick box in the form starts no game", async () => {
    const page = await openAlone("space-battle", "seed=arcade&rules=classic&ui=buttons");
    await press(page, "attack");
    await page.press("#form-bonuses [value=swarm]", "Enter");
    expect(await page.textContent("#note")).toContain("Alien 1 is destroyed");
  });
});

describeChromium("one press is one answer", () => {
  test("a double click rolls once", async () => {
    const page = await openAlone("pig-dice", PIG);
    await page.dblclick("[data-answer=roll-0]");
    expect(await countLog(page)).toBe(2);
  });

  test.each(["Enter", "r"])("a held %s rolls once", async (key) => {
    const page = await openAlone("pig-dice", PIG);
    for (let repeat = 0; repeat < 5; repeat++) {
      await page.keyboard.down(key);
    }
    expect(await countLog(page)).toBe(2);
  });

  test("Enter held in the name field does not go on to make the call", async () => {
    const page = await openAlone("odd-even", "ui=buttons", { reducedMotion: "reduce" });
    await page.keyboard.type("Joe");
    await page.keyboard.down("Enter");
    await page.keyboard.down("Enter");
    expect(await page.textContent("#question")).toContain("even or odd?");
  });

  test("letters typed in the form, and Ctrl keys, are not shortcuts", async () => {
    const page = await openAlone("pig-dice", PIG);
    await page.keyboard.press("Control+Alt+h");
    await page.locator("[name=seed]").pressSequentially("rh");
    expect(await countLog(page)).toBe(1);
  });

  test("New game during the count of three leaves nothing behind", async () => {
    const page = await openAlone("odd-even", "ui=buttons&seed=arcade", {
      prepare: (each) => each.clock.install(),
    });
    await page.clock.pauseAt(Date.now() + 60_000);
    await playOnPage(page, [["Phil"], ["even", "even"], ["", "#new-game"]]);
    await page.clock.runFor(5000);
    expect(await page.textContent("#question")).toBe("What is your name?");
    expect([await countLog(page), await page.getAttribute("#board", "class")]).toEqual([
      0,
      "ready",
    ]);
  });
});

describeChromium("animation", () => {
  const BATTLE = "ui=buttons&seed=arcade&rules=classic";

  test("never blocks a button, and New game clears it", async () => {
    const page = await openAlone("space-battle", BATTLE);
    await page.addStyleTag({ content: "*, ::after { animation-play-state: paused !important }" });
    await press(page, "attack");
    expect(await page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(0);
    await press(page, "attack");
    await waitForText(page, "#note", "Alien 2 is destroyed");
    await press(page, "#new-game");
    expect(await page.locator("#beams *, .wreck").count()).toBe(0);
  });

  test.each([
    ["space-battle", BATTLE, "attack"],
    ["pig-dice", PIG, "roll-0"],
  ])("is off in %s under reduced motion", async (game, query, button) => {
    const page = await openAlone(game, query, { reducedMotion: "reduce" });
    const running = await page.evaluate(async (answer) => {
      document.querySelector(`[data-answer=${answer}]`).click();
      await new Promise(requestAnimationFrame);
      return document.getAnimations().length;
    }, button);
    expect(running).toBe(0);
  });
});
