// Firefox, an old Firefox and WebKit, from file:// and by real dialogs.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { readText } from "../../project/files.ts";
import { applyEdits } from "../../testing/edits.ts";
import { makeZip } from "../../testing/files.ts";
import { LOOP } from "../../testing/hand-in.ts";
import { expectEveryStudent, makeExport } from "../../testing/made-class.ts";
import { stopPrograms } from "../../testing/programs.ts";
import { makeTempFolder, writeFiles } from "../../testing/temp-folder.ts";
import { waitUntil } from "../../testing/waiting.ts";
import { canDrive, startSession } from "../../testing/webdriver.ts";
import { COURSEWORK_ENDINGS, copyAlone, WHOLE_GAMES } from "../../testing/whole-games.ts";

/** A full game is slow to check, so each browser checks one game's, and every coursework page. */
const FULL_GAMES = { firefox: "space-battle", "Firefox 115": "pig-dice", WebKit: "odd-even" };
const LINES = { "odd-even": 14, "pig-dice": 11, "space-battle": 12 };

for (const [name, fullGame] of Object.entries(FULL_GAMES)) {
  (canDrive(name) ? describe : describe.skip)(name, () => {
    const downloads = makeTempFolder();
    let send = null;

    beforeAll(async () => {
      send = await startSession(name, downloads);
    });

    afterAll(async () => {
      await send?.("", undefined, "DELETE").catch(() => {});
      await stopPrograms();
    });

    const run = (script) => send("/execute/sync", { script: `return ${script}`, args: [] });

    const press = (name) =>
      run(`setTimeout(() => [...document.querySelectorAll("button")]
          .find((each) => (each.getAttribute("aria-label") ?? each.textContent) === "${name}").click())`);
    const readGrid = () =>
      run("[...document.querySelectorAll('#overview tbody tr')].map((row) => row.textContent)");
    const waitFor = (selector, words) =>
      waitUntil(() =>
        run(`document.querySelector("${selector}")?.textContent.includes("${words}")`),
      );

    async function open(address, readySelector) {
      await send("/url", { url: address });
      await waitUntil(() =>
        run(
          `location.href === "${address}" && document.readyState === "complete" && !!document.querySelector("${readySelector}")`,
        ),
      );
    }

    async function findElement(selector) {
      return Object.values(await send("/element", { using: "css selector", value: selector }))[0];
    }

    async function choose(chooser, files) {
      const [folder, names] = [writeFiles(files), Object.keys(files)];
      const text = names.map((each) => join(folder, each)).join("\n");
      await send(`/element/${await findElement(chooser)}/value`, { text });
      await waitUntil(
        () => run("document.querySelector('#status').textContent.startsWith('Checked')"),
        150,
      );
    }

    /** Answers every dialog until the ending has been said, and gives all that was said. */
    async function playByDialogs(address, answers, ending) {
      const left = [...answers];
      let said = "";
      await send("/url", { url: address });
      while (!ending.test(said)) {
        const text = await waitUntil(() => send("/alert/text"));
        said += `${text}\n`;
        if (/(\?|y\/n|hint\))$/.test(text)) {
          await send("/alert/text", { text: left.shift() });
        }
        await send("/alert/accept", {});
      }
      expect([left, await run("document.querySelector('#error').textContent")]).toEqual([[], ""]);
    }

    test.each(WHOLE_GAMES)("$game deals the same whole game", ({ game, query, moves, ending }) => {
      const answers = moves.map(([typed]) => typed);
      return playByDialogs(
        `${copyAlone(`${game}/index.html`)}?${query}`,
        answers,
        new RegExp(`Goodbye.*${ending.slice(-20)}`, "s"),
      );
    });

    test.each(COURSEWORK_ENDINGS)("%s plays to its end", (game, edits, answers, ending) =>
      playByDialogs(copyAlone(`${game}/index.html`, edits), answers, ending),
    );

    test("a reload carries on", async () => {
      await open(
        `${copyAlone("space-battle/index.html")}?ui=buttons&seed=arcade&rules=campaign`,
        ".next",
      );
      await send(`/element/${await findElement("[data-answer=attack]")}/click`, {});
      await send("/refresh", {});
      await waitUntil(() => run("document.querySelector('#notice').textContent"));
      expect(await run("document.querySelector('#words').textContent")).toMatch(
        /Carrying on.*Alien 1 is destroyed/s,
      );
    });

    test("the menu is drawn", async () => {
      await open(copyAlone("index.html"), ".play");
      expect(await run("getComputedStyle(document.querySelector('.card')).borderTopWidth")).toBe(
        "2px",
      );
    });

    (name === "firefox" ? test : test.skip)(
      "a platform's zip gives each student one row",
      async () => {
        await open(copyAlone("odd-even/hand-in.html"), "#files");
        await choose("#class-files", { "submissions.zip": makeExport() });
        await run("document.querySelector('#spreadsheet').click()");
        const saved = join(downloads, "results.csv");
        expectEveryStudent(await waitUntil(() => existsSync(saved) && readFileSync(saved, "utf8")));
      },
    );

    test("Play opens real pop-ups, an endless game can be left, and a mark outlasts a reload", async () => {
      const page = '<script>console.log("Hello"); for (;;) prompt("Even or odd?");</script>';
      async function openClass() {
        await choose("#class-files", { "ann.html": page });
        await press("ann");
      }
      await open(copyAlone("odd-even/hand-in.html"), "#files");
      await openClass();
      await press("Mark O1 as pass");
      await press("Play");
      for (const question of [/Even or odd/, /Even or odd/, /Cancel leaves the game/]) {
        await waitUntil(async () => question.test(await send("/alert/text")));
        await send("/alert/dismiss", {});
      }
      await waitFor("#pane", "You left the game.");
      await waitFor(".console", "Hello");
      await press("Save marking");
      await waitUntil(() =>
        run("!document.querySelector('#left').textContent.includes('Not saved')"),
      );
      await send("/refresh", {});
      await waitFor("#status", "Your marks are kept");
      await openClass();
      await waitFor("[data-line=O1] .by-hand", "Marked by hand");
      await press("Save marking");
    });

    test("Next step names an error's line, the source opens there, and the Console takes a line", async () => {
      const page = "<button>Roll</button><script>\nlet ship, hull = 5;\nship.fire();\n</script>";
      await open(copyAlone("pig-dice/hand-in.html"), "#files");
      await choose("#files", { "index.html": page });
      const words = name === "WebKit" ? "tell the checker why" : "ship is declared on line 2";
      await waitFor(".next-step", words);
      await press("Go to line 3");
      await waitFor(".cm-line.marked", "ship.fire()");
      await press("Play");
      await waitFor(".console", name === "WebKit" ? "Script error" : "line 3");
      await send(`/element/${await findElement(".command input")}/value`, {
        text: "hull * 9\uE007",
      });
      await waitFor(".console", "45");
      expect(await run("document.querySelector('.next-step .loud').textContent")).toMatch(
        /^index.html, line 3: /,
      );
    });

    test(`a class survives an endless loop, and the full ${fullGame} passes`, async () => {
      await open(copyAlone(`${fullGame}/hand-in.html`), "#files");
      await choose("#class-files", {
        "endless.html": "<script>while (true) Math.random();</script>",
        "whole.html": readText(`${fullGame}/index.html`),
      });
      const lines = LINES[fullGame];
      expect(await readGrid()).toEqual([
        expect.stringContaining(`endless${"?".repeat(lines)}${lines} leftCan't tell`),
        `whole${"✓".repeat(lines)}${lines}`,
      ]);
    });

    test("each visit has its styles and its size from the page's first line", async () => {
      const probe = `<style>hr { display: none }</style><hr id="rule"><script>
        if (getComputedStyle(rule).display !== "none" || innerWidth !== 1280) throw "Not laid out";`;
      const page = applyEdits(LOOP, [["<script>", probe]]);
      await open(copyAlone("odd-even/hand-in.html"), "#files");
      await choose("#class-files", { "a.html": page, "b.html": page, "c.html": page });
      expect(await readGrid()).toEqual([..."abc"].map((each) => `${each}${"✓".repeat(14)}14`));
    });

    test("a move that a library from the network cuts short fails no line", async () => {
      const page = applyEdits(readText("pig-dice/checks/samples/own-buttons.html"), [
        ["<script>", '<script src="https://example.com/confetti.js"></script><script>'],
        ["pot = 0; /* bust */", "confetti(); pot = 0;"],
      ]);
      await open(copyAlone("pig-dice/hand-in.html"), "#files");
      await choose("#files", { "index.html": page });
      expect(await run("document.querySelector('article').textContent")).toMatch(
        /pass0 fail.*P4can't tell.*confetti.js could not be loaded/s,
      );
    });

    test.each([
      ["odd-even", "maxFingers: 4", "maxFingers: 5", /13 are even/],
      ["pig-dice", "goal: 100", "goal: 50", /50 or more/],
      ["space-battle", "hull: 20", "hull: 25", /hull 25/],
    ])("%s/hand-in.html checks a zip, and writes a pack", async (game, before, after, claim) => {
      await open(copyAlone(`${game}/hand-in.html`), "#files");
      const edits = [
        [before, after],
        ['author: ""', 'author: "Zoë"'],
      ];
      const zip = makeZip({
        "work/index.html": applyEdits(readText(`${game}/coursework/index.html`), edits),
      });
      await run("document.querySelector('#own-config').click()");
      await choose("#files", { "work.zip": zip });
      expect(await run("document.querySelector('article').textContent")).toMatch(
        new RegExp(`^work, by Zoë.*${LINES[game]} pass0 fail`),
      );
      // WebKit's test browser asks where to save, in a window that the driver can't answer.
      if (name !== "WebKit") {
        const saved = join(downloads, "planning.zip");
        await run("document.querySelector('.tools button:last-of-type').click()");
        const pack = await waitUntil(() => existsSync(saved) && unzipSync(readFileSync(saved)));
        rmSync(saved);
        expect(strFromU8(pack["start-here.html"])).toMatch(
          new RegExp(`By Zoë.*${claim.source}`, "s"),
        );
      }
    });
  });
}
