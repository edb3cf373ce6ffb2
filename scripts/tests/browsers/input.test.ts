import {
  describeChromium,
  openAlone,
  playOnPage,
  press,
  waitForText,
} from "../testing/chromium.ts";
import { WHOLE_GAMES } from "../testing/whole-games.ts";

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
    await page.waitForSelector("#new-game:focus");
    expect(await page.textContent("[aria-live]")).toContain(ending);
    expect(await page.getByRole("log").textContent()).toContain(ending);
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
