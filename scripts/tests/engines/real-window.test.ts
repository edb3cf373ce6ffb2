// Chromium in a real window, with real clicks and keys and no debugger, which would hide both the
// system's click counts and what a switch of tab does to a prompt.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { CHROMIUM_FLAGS, findBrowser } from "../../project/browsers.ts";
import { startProgram, startScreen, stopPrograms } from "../support/programs.ts";
import { makeTempFolder } from "../support/temp-folder.ts";
import { waitUntil } from "../support/waiting.ts";
import { copyAlone } from "../support/whole-games.ts";

/** Runs in the page, and keeps its state in the window's title, where the test can read it. */
function reportInTitle() {
  const state = { prompts: 0 };
  function report() {
    const box = document.querySelector("[data-answer]:not([hidden])")?.getBoundingClientRect();
    document.title = JSON.stringify({
      ...state,
      log: document.querySelectorAll("#log li").length,
      topic: document.querySelector("#ask").dataset.topic,
      x: Math.round(screenX + box?.x + box?.width / 2),
      y: Math.round(screenY + outerHeight - innerHeight + box?.y + box?.height / 2),
    });
  }
  const open = window.prompt;
  window.prompt = (...args) => {
    state.prompts++;
    report();
    return open(...args);
  };
  setInterval(report, 50);
}

// Real input can't wait for a busy machine, which may stretch a gap or lose a key to another window.
jest.retryTimes(2, { logErrorsBeforeRetry: true });

const QUIET = [
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

(findBrowser("chromium") && findBrowser("xdotool") ? describe : describe.skip)(
  "in a real window",
  () => {
    let env = null;

    afterEach(stopPrograms);

    function xdotool(...args) {
      return execFileSync(findBrowser("xdotool"), args.map(String), {
        env,
        encoding: "utf8",
        stdio: "pipe",
      });
    }

    function readState() {
      return JSON.parse(/\{.*\}/.exec(xdotool("getactivewindow", "getwindowname", "%1"))[0]);
    }

    async function open(game, query) {
      const address = copyAlone(`${game}/index.html`, [
        ["</body>", `<script>(${reportInTitle})()</script></body>`],
      ]);
      const sandbox = process.getuid?.() === 0 ? ["--no-sandbox", "--test-type"] : [];
      const flags = [
        ...CHROMIUM_FLAGS,
        ...QUIET,
        ...sandbox,
        "--start-maximized",
        `--user-data-dir=${makeTempFolder()}`,
      ];
      env = await startScreen();
      startProgram(findBrowser("chromium"), [...flags, `${address}?${query}`, "about:blank"], {
        env,
      });
      await waitUntil(() => /"topic"/.test(xdotool("search", "--name", "topic", "getwindowname")));
      await sleep(1500);
    }

    function clickFirstAnswer(times, delay) {
      const { x, y } = readState();
      xdotool("mousemove", x, y, "click", "--repeat", times, "--delay", delay, 1);
    }

    async function expectState(expected) {
      await waitUntil(
        () => Object.entries(expected).every(([key, value]) => readState()[key] === value),
        20,
      ).catch(() => {});
      // Anything that was wrongly counted has time to show.
      await sleep(1000);
      expect(readState()).toMatchObject(expected);
    }

    test("C10 every steady click on Roll counts", async () => {
      await open("pig-dice", "ui=buttons&seed=dice4515&opponent=friend&player1=Ann&player2=Bob");
      clickFirstAnswer(8, 230);
      clickFirstAnswer(4, 400);
      await expectState({ log: 13 });
    });

    test("C10 typed words are one answer each, and a triple click on Yes is one too", async () => {
      await open("odd-even", "ui=buttons&seed=arcade");
      for (const [word, log, topic] of [
        ["Phil", 1, "call"],
        ["even", 2, "again"],
        ["yes", 2, "call"],
        ["odd", 3, "again"],
      ]) {
        xdotool("type", "--delay", 160, `${word}\n`);
        await expectState({ log, topic });
      }
      clickFirstAnswer(3, 170);
      await expectState({ log: 3, topic: "call" });
    });

    test("C10 a prompt comes back after a switch of tab, but not after Cancel", async () => {
      await open("odd-even", "seed=arcade");
      await expectState({ prompts: 1 });
      xdotool("key", "ctrl+Tab");
      await waitUntil(() => xdotool("getactivewindow", "getwindowname").includes("about:blank"));
      await sleep(1000);
      xdotool("key", "ctrl+Tab");
      await expectState({ prompts: 2 });
      xdotool("key", "Escape");
      await expectState({ prompts: 2, topic: "name" });
      xdotool("type", "--delay", 100, "Phil\n");
      await expectState({ prompts: 2, topic: "call" });
    });
  },
);
