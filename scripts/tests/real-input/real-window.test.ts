// Chromium in a real window, with real clicks and keys and no debugger, which would hide both the
// system's click counts and what a switch of tab does to a prompt.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { CHROMIUM_FLAGS, findBrowser } from "../../project/browsers.ts";
import { startProgram, startScreen, stopPrograms } from "../../testing/programs.ts";
import { makeTempFolder, writeFiles } from "../../testing/temp-folder.ts";
import { waitUntil } from "../../testing/waiting.ts";
import { copyAlone } from "../../testing/whole-games.ts";

/** Runs in the page, and keeps its state in the window's title, where the test can read it. */
function reportInTitle() {
  const state = { opened: 0, closed: 0, shifts: 0 };
  const timers = new Set();
  function report() {
    const box = document.querySelector("[data-answer]:not([hidden])")?.getBoundingClientRect();
    document.title = JSON.stringify({
      ...state,
      isIdle: timers.size === 0 && document.hasFocus() && outerWidth === screen.width,
      log: document.querySelectorAll("#log li").length,
      topic: document.querySelector("#ask").dataset.topic,
      x: Math.round(screenX + box?.x + box?.width / 2),
      y: Math.round(screenY + outerHeight - innerHeight + box?.y + box?.height / 2),
    });
  }
  const { prompt, setTimeout, clearTimeout } = window;
  window.prompt = (...args) => {
    state.opened++;
    report();
    const typed = prompt(...args);
    state.closed++;
    return typed;
  };
  window.setTimeout = (run, delay, ...args) => {
    const timer = setTimeout(() => timers.delete(timer) && run(...args), delay);
    timers.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => timers.delete(timer) && clearTimeout(timer);
  addEventListener("keyup", ({ key }) => {
    state.shifts += key === "Shift" ? 1 : 0;
  });
  document.addEventListener("visibilitychange", () =>
    localStorage.setItem("game", document.visibilityState),
  );
  setInterval(report, 50);
}

/** A hidden tab's title can't be read, so the other tab says when the game knows that it is hidden. */
const OTHER_TAB =
  "<script>setInterval(() => { document.title = localStorage.game; }, 50);</script>";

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

    function readTitle() {
      return xdotool("getactivewindow", "getwindowname", "%1");
    }

    function readState() {
      return JSON.parse(/\{.*\}/.exec(readTitle())[0]);
    }

    async function open(game, query) {
      const address = copyAlone(`${game}/index.html`, [
        ["</body>", `<script>(${reportInTitle})()</script></body>`],
      ]);
      const otherTab = join(writeFiles({ "other.html": OTHER_TAB }), "other.html");
      const sandbox = process.getuid?.() === 0 ? ["--no-sandbox", "--test-type"] : [];
      const flags = [
        ...CHROMIUM_FLAGS,
        ...QUIET,
        ...sandbox,
        "--start-maximized",
        `--user-data-dir=${makeTempFolder()}`,
      ];
      env = await startScreen();
      startProgram(findBrowser("chromium"), [...flags, `${address}?${query}`, otherTab], {
        env,
      });
      await waitUntil(readState);
    }

    /** For a key that does no harm twice. A window that is not ready yet drops it. */
    function pressUntil(key, hasWorked) {
      return waitUntil(() => {
        xdotool("key", key);
        return hasWorked(readState());
      });
    }

    /**
     * Input arrives in order. So once the page has seen a Shift, it has seen all that came before,
     * and once it has no timer left, it has done all that it will.
     */
    async function readSettledState() {
      const { shifts } = readState();
      await pressUntil("shift", (state) => state.shifts > shifts);
      return waitUntil(() => [readState()].find(({ isIdle }) => isIdle));
    }

    async function clickFirstAnswer(times, delay) {
      const { x, y } = await readSettledState();
      xdotool("mousemove", x, y, "click", "--repeat", times, "--delay", delay, 1);
    }

    test("every steady click on Roll counts", async () => {
      await open("pig-dice", "ui=buttons&seed=dice4515&opponent=friend&player1=Ann&player2=Bob");
      await clickFirstAnswer(8, 230);
      await clickFirstAnswer(4, 400);
      expect(await readSettledState()).toMatchObject({ log: 13 });
    });

    test("typed words are one answer each, and a triple click on Yes is one too", async () => {
      await open("odd-even", "ui=buttons&seed=arcade");
      await readSettledState();
      for (const [word, log, topic] of [
        ["phil", 1, "call"],
        ["even", 2, "again"],
        ["yes", 2, "call"],
        ["odd", 3, "again"],
      ]) {
        xdotool("type", "--delay", 160, `${word}\n`);
        expect(await readSettledState()).toMatchObject({ log, topic });
      }
      await clickFirstAnswer(3, 170);
      expect(await readSettledState()).toMatchObject({ log: 3, topic: "call" });
    });

    test("pop-ups are still on after Back and Forward", async () => {
      await open("odd-even", "ui=buttons");
      await readSettledState();
      const address = copyAlone("odd-even/index.html", [
        ["</body>", `<script>(${reportInTitle})()</script></body>`],
      ]);
      xdotool("key", "ctrl+l");
      xdotool("type", "--delay", 20, `${address}\n`);
      await waitUntil(() => readState().opened === 1);
      // A prompt takes the keys, so this is the browser's own Back button.
      xdotool("mousemove", 22, 63, "click", 1);
      await waitUntil(() => readState().opened === 0);
      xdotool("mousemove", 58, 63, "click", 1);
      const state = await waitUntil(() =>
        [readState()].find(({ opened, closed }) => opened > closed),
      );
      expect(state.opened - state.closed).toBe(1);
    });

    test("a prompt comes back after a switch of tab, but not after Cancel", async () => {
      await open("odd-even", "seed=arcade");
      await waitUntil(() => readState().opened === 1);
      await waitUntil(() => xdotool("key", "ctrl+2") || readTitle().startsWith("hidden"));
      await pressUntil("ctrl+1", ({ opened }) => opened === 2);
      await pressUntil("Escape", ({ closed }) => closed === 2);
      expect(await readSettledState()).toMatchObject({ opened: 2, topic: "name" });
      xdotool("type", "--delay", 100, "phil\n");
      expect(await readSettledState()).toMatchObject({ opened: 2, topic: "call" });
    });
  },
);
