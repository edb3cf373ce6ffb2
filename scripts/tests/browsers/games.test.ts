import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ROOT } from "../project.ts";
import {
  describeChromium,
  openAddress,
  openAlone,
  playOnPage,
  press,
  waitForText,
} from "../testing/chromium.ts";
import { copyAlone, WHOLE_GAMES } from "../testing/whole-games.ts";

describeChromium.each(WHOLE_GAMES)("$game in Chromium", ({ game, query, moves, ending }) => {
  const answers = moves.map(([typed]) => typed);

  async function expectEnding(page) {
    await page.waitForSelector("#new-game:not(.quiet)");
    expect(await page.textContent("#question")).toContain(ending);
  }

  test("C1 plays alone from disk through real dialogs, and requests nothing else", async () => {
    const page = await openAlone(game, query, { answers });
    await expectEnding(page);
    expect(page.dialogs.at(-1)).toContain(ending);
    expect(page.addresses).toEqual([page.url()]);
  });

  test("C1 has painted, and run a frame since the last change, when each dialog opens", async () => {
    function watchPaint() {
      let isDrawn = false;
      const changes = { subtree: true, childList: true, characterData: true };
      new MutationObserver(() => {
        isDrawn = false;
      }).observe(document, changes);
      const requestFrame = window.requestAnimationFrame;
      window.requestAnimationFrame = (run) =>
        requestFrame(() => {
          isDrawn = true;
          run();
        });
      window.painted = [];
      for (const name of ["prompt", "alert"]) {
        const open = window[name];
        window[name] = (...args) => {
          window.painted.push(isDrawn && performance.getEntriesByType("paint").length > 0);
          return open(...args);
        };
      }
    }
    const page = await openAlone(game, query, {
      answers,
      prepare: (each) => each.addInitScript(watchPaint),
    });
    await expectEnding(page);
    expect(await page.evaluate("painted")).toEqual(page.dialogs.map(() => true));
  });

  test("the bundled form plays from the menu, by buttons after Cancel", async () => {
    const page = await openAddress(pathToFileURL(join(ROOT, "dist/index.html")).href);
    await page.click(`.play[href^=${game}]`);
    await page.waitForSelector("#use-popups:visible");
    await page.fill("[name=seed]", new URLSearchParams(query).get("seed"));
    await page.press("[name=seed]", "Enter");
    await playOnPage(page, moves);
    await expectEnding(page);
  });

  test("C2 Cancel and Use pop-ups hand the same question back and forth", async () => {
    const page = await openAlone(game, query, {
      answers: [answers[0], undefined, ...answers.slice(1)],
    });
    await press(page, "#use-popups");
    await expectEnding(page);
  });

  test('C2 plays in an <iframe sandbox="allow-scripts">', async () => {
    const address = copyAlone(game);
    const host = new URL("host.html", address);
    writeFileSync(
      fileURLToPath(host),
      `<iframe sandbox="allow-scripts" src="index.html?${query}" width="1100" height="700"></iframe>`,
    );
    const page = await openAddress(host.href);
    const frame = page.frames()[1];
    await frame.waitForSelector("#use-popups:visible");
    await press(frame, "#start");
    await playOnPage(frame, moves);
    await expectEnding(frame);
    expect(page.dialogs).toEqual([]);
  });

  test("C2 plays where prompt throws", async () => {
    const prepare = (page) =>
      page.addInitScript('window.prompt = () => { throw new Error("no prompt"); }');
    const page = await openAlone(game, query, { prepare });
    await page.waitForSelector("#use-popups:visible");
    await playOnPage(page, moves);
    await expectEnding(page);
  });

  test("says so when JavaScript is off", async () => {
    const page = await openAlone(game, "", { javaScriptEnabled: false });
    expect(await page.locator("noscript p").boundingBox()).not.toBeNull();
  });
});

describeChromium("the extras in Chromium", () => {
  // The dice are 6, 5, 4, 4: Ann banks the 6, and the computer rolls the rest.
  const AGAINST_COMPUTER = "seed=arcade&goal=10&opponent=optimal&player1=Ann";

  test("the computer plays to a win by prompts", async () => {
    const page = await openAlone("pig-dice", AGAINST_COMPUTER, { answers: ["roll", "hold", "n"] });
    await waitForText(page, "#question", "Goodbye");
    expect(page.dialogs).toContain("Computer is the winner!");
    expect(page.dialogs.join()).toContain("Computer rolled 5, 4, 4, held 13.");
  });

  test("the computer plays to a win on the page by itself, and the review follows", async () => {
    const page = await openAlone("pig-dice", `${AGAINST_COMPUTER}&ui=buttons`);
    await press(page, "roll-0");
    await press(page, "hold-0");
    await press(page, "#open-review");
    await waitForText(page, "#mistakes", "Move 2: held");
    expect(page.dialogs).toEqual(["Computer is the winner!"]);
  });

  test("S1 clicking a ship targets it, and the console has the styled shot", async () => {
    const page = await openAlone("space-battle", "seed=earth28&rules=targeting&ui=buttons");
    const logged = page.waitForEvent("console", (message) =>
      message.text().includes("Alien 6 is destroyed"),
    );
    await press(page, "attack");
    await page.locator(".ship", { hasText: "Alien 6" }).click();
    expect((await logged).text()).toMatch(/^%c/);
  });
});
