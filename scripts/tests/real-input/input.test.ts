// Real keys, clicks and motion.

import { describeChromium, openAlone, press, waitForText } from "../../testing/chromium.ts";
import { WHOLE_GAMES } from "../../testing/whole-games.ts";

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

describeChromium("at a human pace", () => {
  test.each([100, 800])("H twice, %d ms apart, holds for one player", async (delay) => {
    const page = await openAlone("pig-dice", PIG);
    await page.keyboard.type("rhh", { delay });
    await waitForText(page, "#question", "Bob");
    await page.keyboard.press("r");
    await waitForText(page, "#note", "Bob rolled");
    expect(await countLog(page)).toBe(4);
  });

  test("clicks on Roll, 140 ms apart, all roll", async () => {
    const page = await openAlone("pig-dice", PIG.replace("seed=dice4515&", ""), {
      prepare: (each) => each.addInitScript("Math.random = () => 0.5"),
    });
    await page.hover("[data-answer=roll-0]");
    for (let clickCount = 1; clickCount <= 10; clickCount++) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await page.waitForTimeout(140);
    }
    expect(await page.innerText("#board")).toMatch(/Turn Total\D*40/i);
  });

  test.each(["fAnna\n", "friend\nAnna\n"])("typing %j gives the whole name", async (keys) => {
    const page = await openAlone("pig-dice", "ui=buttons&player2=Bob");
    await page.keyboard.type(keys, { delay: 150 });
    expect(await page.textContent("#question")).toBe("Anna, roll or hold?");
  });

  test("Pause counts while the computer works out its odds", async () => {
    const page = await openAlone(
      "pig-dice",
      "ui=buttons&opponent=optimal&player1=Ann&variant=two-dice&goal=200",
    );
    await page.keyboard.press("k");
    await page.locator("#working").waitFor();
    await page.keyboard.press("p");
    await page.locator("[data-answer=next]").waitFor();
    expect(await page.textContent("#question")).toBe("The computer is paused.");
  });

  test.each([
    ["n", "#review h2"],
    ["y", "[data-answer=roll-1]"],
  ])("Review and then %s both work", async (key, due) => {
    const page = await openAlone("pig-dice", `${PIG}&goal=150&variant=big`, {
      prepare: (each) => each.addInitScript("Math.random = () => 0.9"),
    });
    await page.goto(page.url().replace("seed=dice4515&", ""));
    for (const move of [...Array(15).fill("roll-0"), "hold-0"]) {
      await page.keyboard.press(move === "roll-0" ? "r" : "k");
    }
    await press(page, "#open-review");
    if (key === "y") {
      await page.locator("#review h2:focus").waitFor();
    }
    await page.keyboard.press(key);
    await page.locator(due).waitFor();
    expect(await page.isVisible("#working")).toBe(false);
  });

  test("an address that is opened afresh stays a new game at a reload", async () => {
    const page = await openAlone("odd-even", "ui=buttons");
    await page.keyboard.type("Phil\n");
    await waitForText(page, "#question", "even or odd");
    await page.goto(page.url());
    await page.reload();
    await waitForText(page, "#question", "name");
    expect(await countLog(page)).toBe(0);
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
