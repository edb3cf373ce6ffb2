// Real keys, clicks and motion.

import { describeChromium, openAlone, press, waitForText } from "../support/chromium.ts";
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

describeChromium("one press is one answer", () => {
  test("a double click rolls once, and so does a held key", async () => {
    const page = await openAlone("pig-dice", PIG);
    await page.dblclick("[data-answer=roll-0]");
    for (const key of ["Enter", "Enter", "Enter", "r", "r", "r"]) {
      await page.keyboard.down(key);
    }
    expect(await countLog(page)).toBe(4);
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
