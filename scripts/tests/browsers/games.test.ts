// The games in Chromium, from file://.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ROOT, readText } from "../../project/files.ts";
import {
  describeChromium,
  openAddress,
  openAlone,
  playOnPage,
  press,
  waitForText,
} from "../../testing/chromium.ts";
import { waitUntil } from "../../testing/waiting.ts";
import { COURSEWORK_ENDINGS, copyAlone, WHOLE_GAMES } from "../../testing/whole-games.ts";

describeChromium.each(WHOLE_GAMES)("$game in Chromium", ({ game, query, moves, ending }) => {
  const answers = moves.map(([typed]) => typed);

  async function expectEnding(page) {
    await page.waitForSelector("#new-game:not(.quiet)");
    expect(await page.textContent("#question")).toContain(ending);
  }

  test("plays alone from disk, requests nothing, and is freshly painted under each real dialog", async () => {
    function watchPaint() {
      let isDrawn = false;
      const changes = { subtree: true, childList: true, characterData: true };
      new MutationObserver((records) => {
        // The parser may still add white space after the script, which shows nothing.
        isDrawn &&= records.every(
          ({ target }) => !document.querySelector("main")?.contains(target),
        );
      }).observe(document, changes);
      const requestFrame = window.requestAnimationFrame;
      window.requestAnimationFrame = (run) =>
        requestFrame(() => {
          isDrawn = true;
          run();
        });
      // The page gives up waiting for a paint after 3 s, which a busy computer must not bring on.
      performance.now = () => 0;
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
    expect([page.dialogs.at(-1), page.addresses]).toEqual([
      expect.stringContaining(ending),
      [page.url()],
    ]);
  });

  test("the bundled form in dist/ plays to its end by pop-ups", async () => {
    const address = pathToFileURL(join(ROOT, "dist", game, "index.html")).href;
    await expectEnding(await openAddress(`${address}?${query}`, { answers }));
  });

  test("the bundled form opens from the menu, and plays by buttons after Cancel", async () => {
    const page = await openAddress(pathToFileURL(join(ROOT, "dist/index.html")).href);
    await page.click(`.play[href="${game}/index.html"]`);
    await page.waitForSelector("#use-popups:visible");
    const question = await page.textContent("#question");
    await playOnPage(page, moves.slice(0, 1));
    expect(await page.textContent("#question")).not.toBe(question);
  });
});

describeChromium("what every page shares", () => {
  const { game, query, moves, ending } = WHOLE_GAMES[1];

  test('it plays in an <iframe sandbox="allow-scripts">', async () => {
    const host = new URL("host.html", copyAlone(`${game}/index.html`));
    writeFileSync(
      fileURLToPath(host),
      `<iframe sandbox="allow-scripts" src="index.html?${query}" width="1100" height="700"></iframe>`,
    );
    const page = await openAddress(host.href);
    const frame = page.frames()[1];
    await frame.waitForSelector("#use-popups:visible");
    await frame.press("[name=seed]", "Enter");
    await playOnPage(frame, moves);
    await waitForText(frame, "#question", ending);
    expect(page.dialogs).toEqual([]);
  });

  test("a reload and Back then Forward carry on, but the same link afresh does not", async () => {
    const page = await openAlone(game, query, {
      answers: moves.slice(0, 4).map(([typed]) => typed),
    });
    await page.waitForSelector("#use-popups:visible");
    await press(page, "#sound");
    const read = () =>
      page.evaluate(
        `[document.querySelectorAll("#log li").length, document.querySelector("#sound").ariaPressed]`,
      );
    await page.reload();
    expect([await read(), await page.isVisible("#use-popups")]).toEqual([[2, "true"], true]);
    await page.goBack();
    await page.goForward();
    expect(await read()).toEqual([2, "true"]);
    await page.goto(page.url());
    expect(await read()).toEqual([0, "false"]);
  });

  test.each([
    ["index.html", "return min + Maths.floor", ["friend", "A", "B", "roll"]],
    ["coursework/index.html", "retrun min + Math.floor", []],
  ])("%s shows a slip with its line", async (name, slip, answers) => {
    const lines = readText(`${game}/${name}`).split("\n");
    const line = lines.findIndex((text) => text.includes("return min + Math.floor")) + 1;
    const address = copyAlone(`${game}/${name}`, [["return min + Math.floor", slip]]);
    const page = await openAddress(address, { answers, hasErrors: true });
    await waitForText(page, "#error", `Error on line ${line}:`);
    expect(await page.isVisible("#error")).toBe(true);
  });

  test("it says so when JavaScript is off", async () => {
    const page = await openAlone(game, "", { javaScriptEnabled: false });
    expect(await page.textContent("#error:visible")).toContain("Download this file");
  });
});

describeChromium("the coursework pages in Chromium", () => {
  test.each(COURSEWORK_ENDINGS)(
    "%s plays to its end by real prompts",
    async (game, edits, answers, ending) => {
      const page = await openAddress(copyAlone(`${game}/index.html`, edits), {
        answers,
      });
      await waitUntil(() => ending.test(page.dialogs.join("\n")));
      expect(page.addresses).toEqual([page.url()]);
    },
  );
});

describeChromium("the extras in Chromium", () => {
  // The dice are 6, 5, 4, 4: Ann banks the 6, and the computer rolls the rest.
  const AGAINST_COMPUTER = "seed=arcade&goal=10&opponent=optimal&player1=Ann";

  test("the computer plays to a win on the page by itself, and the review follows", async () => {
    const page = await openAlone("pig-dice", `${AGAINST_COMPUTER}&ui=buttons`);
    await press(page, "roll-0");
    await press(page, "hold-0");
    await press(page, "#open-review");
    await waitForText(page, "#mistakes", "Move 2: held");
    expect(page.dialogs).toEqual(["Computer is the winner!"]);
  });

  test("every sound is short and quiet", async () => {
    function renderOffline() {
      window.AudioContext = class extends OfflineAudioContext {
        constructor() {
          super(1, 44100 * 4, 44100);
          window.rendered = this;
        }
        state = "running";
        resume = async () => {};
      };
    }
    const prepare = (each) => each.addInitScript(renderOffline);
    const page = await openAlone("space-battle", "seed=earth8&rules=classic&ui=buttons&sound=on", {
      prepare,
    });
    await press(page, "attack");
    const { peak, seconds } = await page.evaluate(async () => {
      const samples = (await window.rendered.startRendering()).getChannelData(0).map(Math.abs);
      const peak = samples.reduce((most, sample) => Math.max(most, sample));
      return { peak, seconds: samples.findLastIndex((sample) => sample > 0) / 44100 };
    });
    expect([peak > 0.02, peak < 0.2, seconds < 2]).toEqual([true, true, true]);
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
