// The hand-in page in a real browser. The verdicts themselves are tested beside each game's checks.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { stampZip } from "../../build/keep-edits.ts";
import { ROOT, readFileBytes, readText } from "../../project/files.ts";
import { describeChromium, listAxeFaults, waitForText } from "../../testing/chromium.ts";
import { applyEdits } from "../../testing/edits.ts";
import {
  BROKEN,
  choose,
  download,
  LOOP,
  openHandIn,
  readGrid,
  readRows,
} from "../../testing/hand-in.ts";
import { writeFiles } from "../../testing/temp-folder.ts";

async function drop(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}

describeChromium("one student", () => {
  test.each([
    ["odd-even", "coursework"],
    ["pig-dice", "coursework"],
    ["space-battle", "coursework"],
    ["space-battle", "coursework-bonuses"],
  ])("the unedited %s/%s passes, and gives the committed zip", async (game, edition) => {
    const page = await openHandIn(game);
    await choose(page, { "index.html": readText(`${game}/${edition}/index.html`) });
    expect(await page.textContent(".counts")).toMatch(/^1[124] pass0 fail0 can't tell$/);
    const zip = await download(page, "planning.zip");
    expect(stampZip(zip).equals(readFileBytes(`${game}/${edition}/planning.zip`))).toBe(true);
  });

  test("a dropped folder is checked with the scripts inside it", async () => {
    const page = await openHandIn("pig-dice");
    await drop(page, join(ROOT, "pig-dice/checks/samples/panels"));
    await waitForText(page, "#status", "Checked");
    expect(await page.textContent("article")).toMatch(/^panels.*10 pass0 fail1 can't tell/s);
  });

  test("a failure comes first, a second try replaces the first, and all is clean and fits on a phone", async () => {
    const page = await openHandIn("odd-even", { viewport: { width: 320, height: 568 } });
    const slip = applyEdits(readText("odd-even/coursework/index.html"), [
      ['author: "",', 'author: "Zoë"'],
    ]);
    await choose(page, { "index.html": slip });
    expect(await page.textContent("article")).toMatch(/^Zoë.*author: "Zoë".*comma is missing/s);
    await choose(page, { "index.html": readText("pig-dice/coursework/index.html") });
    expect([
      await page.getAttribute("article a", "href"),
      await page.getByRole("button", { name: "planning.zip" }).count(),
    ]).toEqual(["../pig-dice/hand-in.html", 0]);
    await choose(page, { "index.html": BROKEN });
    expect((await readRows(page, ".lines"))[0]).toEqual([
      "O4",
      "fail",
      expect.stringContaining(
        "The hands were 1 and 1, and the page gave their sum as 1. Expected 2.",
      ),
    ]);
    expect(await page.textContent("article .tools")).toContain("leaves out the results");
    expect(await readGrid(page)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await listAxeFaults(page)).toEqual([]);
    }
  });

  test("Next step names the slip, is in sight and has the focus, and Check again says what changed", async () => {
    const own = readText("pig-dice/checks/samples/own-buttons.html");
    const page = await openHandIn("pig-dice", { viewport: { width: 1366, height: 768 } });
    await choose(page, { "index.html": applyEdits(own, [["die == 1", "die = 1"]]) });
    const { y, height } = await page.locator(".counts").boundingBox();
    expect([
      await page.textContent(":focus"),
      await page.evaluate("scrollY"),
      y + height < 768,
    ]).toEqual([
      expect.stringMatching(/^Next stepindex.html, line 27: die = 1 sets die.*write die === 1/s),
      0,
      true,
    ]);
    expect(await page.locator("details[open]:not(#choosers)").count()).toBe(0);
    await page.click("text=Go to line 27");
    expect(await page.textContent("#pane .marked")).toContain("if (die = 1)");
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.click("text=Check again"),
    ]);
    await chooser.setFiles(join(writeFiles({ "index.html": own }), "index.html"));
    await waitForText(page, ".tools", "P6 now passes.");
    expect([await page.locator("article").count(), await page.textContent(".next-step")]).toEqual([
      1,
      expect.stringContaining("your game is done"),
    ]);
  });

  test("Check again reads a dropped folder anew", async () => {
    const folder = writeFiles({ "index.html": BROKEN });
    const page = await openHandIn("odd-even");
    await drop(page, folder);
    await waitForText(page, ".next-step", "O4 fails");
    writeFileSync(join(folder, "index.html"), LOOP);
    await page.click("text=Check again");
    await waitForText(page, ".tools", "O4 now passes.");
    expect(await page.textContent(".counts")).toBe("14 pass0 fail0 can't tell");
  });

  test.each([
    ["an error of 200,000 letters", '<script>throw Error("a".repeat(2e5) + " is")</script>'],
    ["3,000 @media rules with no {", `<style>${"@media (min-width: 1px) ".repeat(3000)}</style>`],
    ["a very long author", `<script>const CONFIG = { author: "a ".repeat(2e5) }</script>`],
    [
      "a flood of long lines",
      '<script>for (let n = 0; n < 9e3; n++) console.log("1 ".repeat(9e3))</script>',
    ],
  ])("a page with %s gets a report of a readable size", async (_, extra) => {
    const page = await openHandIn("odd-even");
    await choose(page, { "index.html": extra + LOOP });
    expect(await readRows(page, ".lines")).toHaveLength(14);
    expect((await page.innerText("article")).length).toBeLessThan(30_000);
  });

  test("what needs a browser's own layout is judged: a veil over the other's buttons, and a fading error", async () => {
    const own = readText("pig-dice/checks/samples/own-buttons.html");
    const veil = `<style>div { position: relative } .wait i { position: absolute; inset: 0 }</style>`;
    const veiled = applyEdits(own, [
      ["return seat != turn", "return false"],
      [/<div>/g, "<div><i></i>"],
      [
        "function draw() {",
        'function draw() { document.querySelectorAll("div").forEach((div, seat) => div.classList.toggle("wait", seat != turn));',
      ],
      ["<style>", `${veil}<style>`],
    ]);
    const fading = applyEdits(own, [
      [
        /<style>.*/,
        "<style>.error { opacity: 0 } .on { animation: flash 2s } @keyframes flash { 50% { opacity: 1 } }</style>",
      ],
    ]);
    const page = await openHandIn("pig-dice");
    await choose(page, { "fading.html": fading, "veiled.html": veiled }, "#class-files");
    expect(await readGrid(page)).toEqual([
      ["fading", "11", "0", "0", ""],
      ["veiled", "10", "0", "1", expect.stringMatching(/^Can't tell P10: Nobody can/)],
    ]);
  });

  test("each visit has a window of its full size from the page's first line", async () => {
    const edit = ["var wins", 'if (innerWidth !== 1280) throw new Error("No size"); var wins'];
    const page = await openHandIn("odd-even");
    const sized = applyEdits(LOOP, [edit]);
    await choose(page, { "a.html": sized, "b.html": sized }, "#class-files");
    expect(await readGrid(page)).toEqual(["a", "b"].map((name) => [name, "14", "0", "0", ""]));
  });

  test("a page reaches neither the network nor the hand-in page, and its text stays text", async () => {
    const requests = [];
    const server = createServer((request, response) =>
      response.end(String(requests.push(request.url))),
    ).listen(0, "127.0.0.1");
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}/`;
    const reaches = `fetch("${url}").catch(() => {}); new Image().src = "${url}"; try { top.document.title = "changed"; } catch {}`;
    const page = await openHandIn("odd-even");
    await choose(page, {
      "index.html": applyEdits(LOOP, [
        ["var wins", `${reaches} var wins`],
        ["which is", "<i id=x>"],
        ["<title>", `<link rel=stylesheet href=${url}><title>`],
      ]),
    });
    const text = await page.textContent("article");
    await choose(page, { "index.html": `<script>location.href = "${url}";</script>` });
    server.close();
    expect([requests, await page.title(), await page.locator("#x").count()]).toEqual([
      [],
      "Odd or Even: check and hand in",
      0,
    ]);
    expect(text).toContain("<i id=x>");
  });
});
