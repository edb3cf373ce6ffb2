// The coursework pages in Chromium: after the edits that students make, and on a phone.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, readText } from "../../project/files.ts";
import { describeChromium, openAddress } from "../../testing/chromium.ts";
import { applyEdits } from "../../testing/edits.ts";
import { choose, openHandIn } from "../../testing/hand-in.ts";
import { writeFiles } from "../../testing/temp-folder.ts";
import { waitUntil } from "../../testing/waiting.ts";

/** A WAV file of a moment's silence. */
const SOUND = Buffer.concat([
  Buffer.from("UklGRkQDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YSADAAA=", "base64"),
  Buffer.alloc(800, 128),
]);

/** Adds a button, a question, a sound and a colour, and moves the script to app.js. */
function makeItYourOwn(path, question) {
  const page = readText(`${path}/index.html`);
  const [tag, script] = /<script>\s+(\/\/ =====.*)<\/script>/s.exec(page);
  const cheer = `
    const sound = new Audio("cheer.wav");
    find("cheer").addEventListener("click", () => sound.play());`;
  return {
    "index.html": applyEdits(page, [
      [tag, '<script src="app.js"></script>'],
      ["</main>", '<button id="cheer">Cheer</button></main>'],
      ["background: gold", "background: hotpink"],
    ]),
    "app.js": applyEdits(script, [["// ===== Helpers", `${question}\n// ===== Helpers`]]) + cheer,
    "cheer.wav": SOUND,
  };
}

const ASK_SHIP = 'CONFIG.shipName = prompt("What is your ship\'s name?");';

describeChromium("five edits", () => {
  test.each([
    ["odd-even/coursework", 'CONFIG.author = prompt("What is your name?");', ["Ann", "even"], 14],
    ["pig-dice/coursework", 'CONFIG.player1 = prompt("Player 1, your name?");', ["roll"], 11],
    ["space-battle/coursework", ASK_SHIP, ["attack"], 12],
    ["space-battle/coursework-bonuses", ASK_SHIP, ["attack"], 12],
  ])("to %s all work, and it still passes", async (path, question, answers, lines) => {
    const files = makeItYourOwn(path, question);
    const address = pathToFileURL(join(writeFiles(files), "index.html")).href;
    const page = await openAddress(address, { answers: ["Teapot", ...answers] });
    // Alerts aside, the dialog after the last answer is the one that gets Cancel.
    await waitUntil(
      () => page.dialogs.filter((text) => /[?n]$/.test(text)).length > answers.length + 1,
    );
    const text = await page.innerText("body");
    await page.click("#cheer");
    await page.waitForFunction("sound.ended");
    expect([text, await page.innerText("body")]).toEqual([expect.stringContaining("Teapot"), text]);
    const colour = await page.$eval("#cheer", (each) => getComputedStyle(each).backgroundColor);
    expect(colour).toBe("rgb(255, 105, 180)");

    const handIn = await openHandIn(path.split("/")[0]);
    await choose(handIn, files);
    expect(await handIn.textContent(".counts")).toBe(`${lines} pass0 fail0 can't tell`);
  });
});

/** Runs in the page. Presses each button that it can in turn, and gives every box that each has had. */
function listBoxes() {
  let seed = 1;
  Math.random = () => (++seed * 0.618) % 1;
  // A fleet of another size may take another row, but only in a new game.
  Object.assign(CONFIG.bonuses ?? {}, { fleet: false });
  document.querySelector("#new-game").click();
  const buttons = [...document.querySelectorAll("button[id]")];
  const boxes = new Set();
  for (let move = 0; move < 60; move++) {
    const moves = [...document.querySelectorAll("button:enabled:not(#pop-ups, #new-game)")];
    (moves[move % moves.length] ?? document.querySelector("#new-game")).click();
    for (const button of buttons) {
      const { x, y, width, height } = button.getBoundingClientRect();
      boxes.add(`${button.id} ${x} ${y + scrollY} ${Math.min(width, height) >= 44}`);
    }
  }
  return [...boxes];
}

describeChromium.each([320, 390, 1366])("at %d px", (width) => {
  test.each([
    ["pig-dice/coursework", 6],
    ["space-battle/coursework", 4],
    ["space-battle/coursework-bonuses", 6],
  ])("each button of %s is large enough to touch, and stays where it is", async (path, count) => {
    const address = pathToFileURL(join(ROOT, path, "index.html")).href;
    const page = await openAddress(address, { viewport: { width, height: 600 } });
    await waitUntil(() => page.dialogs.length > 0);
    expect(await page.evaluate(listBoxes)).toEqual(
      Array(count).fill(expect.stringMatching(/true$/)),
    );
  });
});

/** Runs in the page. */
function listOffScreen(selector) {
  const all = [...document.querySelectorAll(selector)];
  const off = all.filter((each) => each.getBoundingClientRect().bottom > innerHeight);
  return [all.length, off.map((each) => each.outerHTML.slice(0, 40))];
}

describeChromium("what a player needs is on screen", () => {
  test.each([
    ["pig-dice/coursework", 740, 340, "section, #felt, #notices", 4],
    ["odd-even/coursework", 740, 340, "section p, h2, #paused", 6],
    ["space-battle/coursework-bonuses", 740, 340, "#orders, #fleet > :first-child span", 2],
    ["", 1366, 650, "a", 13],
    ["", 1280, 680, "a", 13],
  ])("in %s/index.html at %d by %d", async (path, width, height, selector, count) => {
    const address = pathToFileURL(join(ROOT, path, "index.html")).href;
    const page = await openAddress(address, { viewport: { width, height } });
    expect(await page.evaluate(listOffScreen, selector)).toEqual([count, []]);
  });

  test.each([
    [1366, 657],
    [1024, 680],
  ])("the bonus page with its largest fleet fits on %d by %d", async (width, height) => {
    const address = pathToFileURL(join(ROOT, "space-battle/coursework-bonuses/index.html")).href;
    const prepare = (each) => each.addInitScript("Math.random = () => 0.99");
    const page = await openAddress(address, { viewport: { width, height }, prepare });
    await waitUntil(() => page.dialogs.length > 0);
    expect(await page.evaluate(listOffScreen, "li, button")).toEqual([6 + 6 + 12, []]);
  });

  test.each([1024, 1280, 1366])(
    "both editions' buttons on the menu stand in line at %d px",
    async (width) => {
      const address = pathToFileURL(join(ROOT, "index.html")).href;
      const page = await openAddress(address, { viewport: { width, height: 680 } });
      const tops = await page.$$eval(".play", (all) => all.map((each) => each.offsetTop));
      expect(tops).toEqual(Array(6).fill(tops[0]));
    },
  );
});
