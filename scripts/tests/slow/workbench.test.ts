// A grader's workbench in a real browser: marks, Play, the source and what is taken away.

import { strFromU8, unzipSync } from "fflate";
import { readText } from "../../project/files.ts";
import { describeChromium, listAxeFaults, waitForText } from "../../testing/chromium.ts";
import {
  BROKEN,
  choose,
  download,
  LOOP,
  openHandIn,
  press,
  readGrid,
} from "../../testing/hand-in.ts";

const COMMENT = '=1+1 <i id="x">Zoë</i>';
const SILENT = '<script>console.log("<i id=x>");</script>';
const CLASS = { "ann.html": BROKEN, "bo.html": SILENT, "cy.html": LOOP };

async function openClass(files = CLASS, options = {}) {
  const page = await openHandIn("odd-even", options);
  await choose(page, files, "#class-files");
  return page;
}

const listCounts = async (page) => (await readGrid(page)).map((row) => row.slice(1, 4).join(" "));
const readFocus = (page) => page.$eval(":focus", (each) => each.ariaLabel ?? each.textContent);

describeChromium("a grader", () => {
  test("marks a class by keyboard, and takes away the spreadsheet and each student's feedback", async () => {
    const page = await openClass();
    expect(await page.textContent("#left")).toBe("15 left to mark");
    await page.focus("#next");
    const visited = [];
    while (visited.length < 15) {
      await page.keyboard.press("Enter");
      visited.push(`${await page.textContent("article h2")}: ${await readFocus(page)}`);
      await page.keyboard.press("Enter");
    }
    expect(visited).toEqual([
      expect.stringMatching(/^ann: Mark O\d+ as pass$/),
      ...Array.from({ length: 14 }, (_, index) => `bo: Mark O${index + 1} as pass`),
    ]);
    await press(page, "Mark O2 as fail");
    await press(page, "Mark O3 as pass");
    await page.getByLabel("Comment for the student").fill(COMMENT);
    expect(await page.textContent("[data-line=O2]")).toMatch(
      /^O2fail.*The checker said can't tell/,
    );
    expect(await listCounts(page)).toEqual(["13 1 0", "12 1 1", "14 0 0"]);

    const [, , bo, cy] = String(await download(page, "results.csv")).split("\r\n");
    expect(bo).toContain(
      `"O1 O2 O4 O5 O6 O7 O8 O9 O10 O11 O12 O13 O14","'=1+1 <i id=""x"">Zoë</i>"`,
    );
    expect(cy).toMatch(/,"","","0","14","14",""$/);
    const pages = Object.entries(unzipSync(await download(page, "feedback.zip")));
    const find = (text) =>
      pages.filter(([, bytes]) => text.test(strFromU8(bytes))).map(([name]) => name);
    expect(pages.map(([name]) => name)).toEqual(["ann.html", "bo.html", "cy.html"]);
    expect(
      [/\bann\b/, /\bbo\b/, /&lt;i id=&quot;x&quot;>Zoë/, /<i id|<script|<button/].map(find),
    ).toEqual([["ann.html"], ["bo.html"], ["bo.html"], []]);
    expect(await page.locator("#x").count()).toBe(0);
  });

  test("types a comment, and tabs along the toolbar, while the line in hand stays where it is", async () => {
    const page = await openClass();
    await press(page, "Next to mark");
    const before = await page.evaluate("scrollY");
    await page.focus(".grader-bar textarea");
    await page.keyboard.type("Well done");
    await page.focus("#next");
    await page.keyboard.press("Tab");
    expect([before > 0, await page.evaluate("scrollY")]).toEqual([true, before]);
  });

  test("keeps marks through a reload and on another machine, but not for files that changed", async () => {
    const page = await openClass();
    await press(page, "ann");
    await press(page, "Mark O4 as pass");
    await page.reload();
    expect([page.dialogs.length, await page.evaluate("localStorage.length")]).toEqual([1, 0]);
    await choose(page, CLASS, "#class-files");
    expect((await listCounts(page))[0]).toBe("13 0 1");
    const saved = await download(page, "marking.json", "Save marking");

    const other = await openClass({ ...CLASS, "marking (1).json": saved });
    expect(await listCounts(other)).toEqual(["13 0 1", "0 0 14", "14 0 0"]);
    await choose(other, { ...CLASS, "ann.html": `${BROKEN} ` }, "#class-files");
    await press(other, "ann");
    expect([(await listCounts(other))[0], await other.textContent("[data-line=O4]")]).toEqual([
      "12 0 2",
      expect.stringContaining("A mark of pass is out of date"),
    ]);
  });

  test("loses nothing by a reload straight after fast typing", async () => {
    const [page, long] = [await openClass({ "ann.html": SILENT }), "Well done. ".repeat(40)];
    await press(page, "ann");
    await page.getByLabel("Comment for the student").pressSequentially(long);
    await press(page, "Mark O4 as pass");
    await page.reload();
    await choose(page, { "ann.html": SILENT }, "#class-files");
    await press(page, "ann");
    expect([
      await listCounts(page),
      await page.getByLabel("Comment for the student").inputValue(),
    ]).toEqual([["1 0 13"], long]);
  });

  test("opens marking that version 1 saved, and loses nothing to a bad file or an unmeant Clear", async () => {
    const saved = readText("scripts/tests/samples/marking-v1.json");
    const page = await openClass({
      "ann.html": "<script>let ann;</script>",
      "marking.json": saved,
    });
    await choose(
      page,
      { "marking.json": saved.replace('"version": 1', '"version": 3') },
      "#class-files",
    );
    expect(await page.textContent("#refusal")).toBe(
      "marking.json is from a later version of prompt-arcade. It changed no mark.",
    );
    await page.evaluate("window.confirm = () => false");
    await press(page, "Clear");
    expect(await listCounts(page)).toEqual(["1 1 12"]);
  });

  test("a student's own marking.json marks nothing", async () => {
    const page = await openHandIn("odd-even");
    const files = {
      "ann/index.html": "<script>let ann;</script>",
      "ann/marking.json": readText("scripts/tests/samples/marking-v1.json"),
    };
    await choose(page, files, "#class-folder");
    expect(await page.textContent("#overview")).not.toContain("Some marks");
    expect(await listCounts(page)).toEqual(["0 0 14"]);
  });

  test("plays a game by its real pop-ups, with its console on show", async () => {
    const game =
      '<p id=p></p><script>p.textContent = prompt("Name?"); console.log({ n: 1 }, "<i id=x>"); go();</script>';
    const page = await openClass({ "ann.html": game }, { answers: ["Zoë"], hasErrors: true });
    await press(page, "ann");
    await press(page, "Play");
    await waitForText(page, ".console", "ReferenceError");
    const frame = page.frameLocator("#pane iframe").frameLocator("iframe");
    expect([
      page.dialogs,
      await frame.locator("#p").textContent(),
      await page.innerText(".console"),
    ]).toEqual([
      ["Name?"],
      "Zoë",
      expect.stringMatching(
        /^\{ n: 1 \} <i id=x>\n+ann.html, line 1: ReferenceError: go is not defined$/,
      ),
    ]);
  });

  test.each([
    ['for (;;) alert("Hi");', "You left the game."],
    ['for (;;) try { prompt("Hi"); } catch {}', "You left the game."],
    ["for (;;);", "stuck in an endless loop"],
  ])("can leave %s", async (code, words) => {
    const page = await openClass({ "ann.html": `<script>${code}</script>` }, { hasErrors: true });
    page.removeAllListeners("dialog");
    page.on("dialog", (dialog) => dialog.dismiss().catch(() => {}));
    await press(page, "ann");
    await press(page, "Mark O1 as fail");
    await press(page, "Play");
    await waitForText(page, "#pane", words);
    expect(await listCounts(page)).toEqual(["0 1 13"]);
  });

  test("a student's page can neither read nor change marks, in a check or in Play", async () => {
    const tries = [
      "top.history.state.text",
      "top.document.querySelector('.marks button').click()",
      "top.answerCommand",
      "top.localStorage.clear()",
      "indexedDB.open('a')",
      "top.location.hash = 'a'",
    ].map((code) => `try { ${code}; console.log("reached") } catch {}`);
    const spy = `<script>${tries.join("")} top.postMessage("log forged", "*"); console.log("done")</script>`;
    const page = await openClass({ "ann.html": spy }, { hasErrors: true });
    await press(page, "ann");
    await press(page, "Mark O2 as fail");
    await choose(page, { "ann.html": spy }, "#class-files");
    await press(page, "ann");
    await press(page, "Play");
    await waitForText(page, ".console", "done");
    expect([await page.innerText(".console"), await listCounts(page)]).toEqual([
      "done",
      ["0 1 13"],
    ]);
  });

  test.each([1366, 360])(
    "at %d px the bench fits, shows the source as text, and is clean",
    async (width) => {
      const page = await openClass(CLASS, { viewport: { width, height: 768 } });
      await press(page, "bo");
      await press(page, "Mark O1 as pass");
      await press(page, "Show source");
      await waitForText(page, ".source", SILENT);
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        expect(await listAxeFaults(page)).toEqual([]);
      }
      await press(page, "Play");
      await waitForText(page, ".console", "<i id=x>");
      expect([
        await listAxeFaults(page),
        await page.evaluate("document.documentElement.scrollWidth"),
      ]).toEqual([[], width]);
    },
  );
});
