// The hand-in page in a real browser. The verdicts themselves are tested beside each game's checks.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { ROOT, readFileBytes, readText } from "../../project/files.ts";
import { makeZip, misstateSize } from "../../testing/files.ts";
import { describeChromium, listAxeFaults, waitForText } from "../support/chromium.ts";
import { applyEdits } from "../support/edits.ts";
import { choose, download, openHandIn, readRows } from "../support/hand-in.ts";
import { writeFiles } from "../support/temp-folder.ts";

const LOOP = readText("odd-even/checks/samples/loop.html");
const BROKEN = applyEdits(LOOP, [["first + second", "first * second"]]);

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
    expect(zip.equals(readFileBytes(`${game}/${edition}/planning.zip`))).toBe(true);
  });

  test("a dropped folder is checked with the scripts inside it", async () => {
    const page = await openHandIn("pig-dice");
    const session = await page.context().newCDPSession(page);
    const data = {
      items: [],
      files: [join(ROOT, "pig-dice/checks/samples/panels")],
      dragOperationsMask: 1,
    };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
    await waitForText(page, "#status", "Checked");
    expect(await page.textContent("article")).toMatch(/^panels.*10 pass0 fail1 can't tell/s);
  });

  test("a failure comes first, each choice is kept, and all is clean and fits on a phone", async () => {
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
    expect(await page.textContent("article .actions")).toContain("leaves out the results");
    expect(await readRows(page, "#overview")).toHaveLength(3);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await listAxeFaults(page)).toEqual([]);
    }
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
    await choose(page, { "fading.html": fading, "veiled.html": veiled });
    expect(await readRows(page, "#overview")).toEqual([
      ["fading", "11", "0", "0", ""],
      ["veiled", "10", "0", "1", ""],
    ]);
  });

  test("a page reaches neither the network nor the hand-in page, and its text stays text", async () => {
    const requests = [];
    const server = createServer((request, response) =>
      response.end(String(requests.push(request.url))),
    ).listen(0, "127.0.0.1");
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}/`;
    const reaches = `fetch("${url}").catch(() => {}); new Image().src = "${url}"; try { parent.document.title = "changed"; } catch {}`;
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

describeChromium("a class", () => {
  test("a platform's zip becomes a spreadsheet, and a bad submission costs only its own row", async () => {
    const [, script] = /<script>(.*)<\/script>/s.exec(LOOP);
    const zip = makeZip({
      "ada_1_11_index-1.html": '<script src="js/script.js"></script>',
      "ada_1_12_script-1.js": script,
      "bo_LATE_2_21_work.zip": makeZip({ "work/index.html": BROKEN }),
      "cy_3_31_work.zip": "damaged",
      "di_4_41_work.zip": misstateSize(makeZip({ "index.html": new Uint8Array(9e6) }), 10),
      "=zoë_5_51_index.html": "<script>for (;;);</script>",
    });
    const page = await openHandIn("odd-even");
    await choose(page, { "submissions.zip": zip });
    const lines = String(await download(page, "results.csv"))
      .trim()
      .split("\r\n");
    expect(lines.map((line) => line.replaceAll('"', "").split(",").slice(0, 5).join(" "))).toEqual([
      "Name Platform id Pass Fail Can't tell",
      "'=zoë 5 0 0 14",
      "ada 1 14 0 0",
      "bo 2 12 1 1",
      "cy 3 0 0 14",
      "di 4 0 0 14",
    ]);
    expect(lines.slice(-2)).toEqual([
      expect.stringContaining("work.zip is damaged"),
      expect.stringContaining("larger than the zip says"),
    ]);
    await page.click("#overview >> text=bo");
    await page.emulateMedia({ media: "print" });
    expect(await page.innerText("body")).toMatch(/^bo\n.*O4.*O14[^\n]*(\n+[^\n]*){0,3}$/s);
    expect(await page.getByRole("button", { name: "planning.zip" }).count()).toBe(0);
  });

  test("a chosen folder gives a row for each student's folder, until Stop", async () => {
    const page = await openHandIn("odd-even");
    const names = Array.from({ length: 60 }, (_, index) => `student ${index + 10}`);
    await page.setInputFiles(
      "#folder",
      writeFiles(Object.fromEntries(names.map((name) => [`${name}/index.html`, LOOP]))),
    );
    await page.locator("#overview tbody tr").nth(1).waitFor();
    await page.click("#stop");
    await waitForText(page, "#status", "stopped");
    const rows = await readRows(page, "#overview");
    expect(rows).toEqual(names.slice(0, rows.length).map((name) => [name, "14", "0", "0", ""]));
  });
});
