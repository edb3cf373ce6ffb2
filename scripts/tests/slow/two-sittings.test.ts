// A marking over two sittings, and by two graders, in a real browser.

import { readText } from "../../project/files.ts";
import { describeChromium, listAxeFaults } from "../../testing/chromium.ts";
import { makeZip } from "../../testing/files.ts";
import {
  BROKEN,
  choose,
  download,
  LOOP,
  openHandIn,
  press,
  readGrid,
  readSpreadsheet,
} from "../../testing/hand-in.ts";

const ZOE = `${LOOP}\n<!-- Zoë -->`;
const CLASS = { "ann/index.html": BROKEN, "ann/LICENSE": "a\nb\n", "Zoë/index.html": ZOE };
const save = (page) => download(page, "marking.json", "Save marking");
const comment = (page, text) => page.getByLabel("Comment for the student").fill(text);

async function openClass(files = CLASS, options = {}) {
  const page = await openHandIn("odd-even", options);
  await choose(page, files, "#class-folder");
  return page;
}

async function mark(page, name, ...marks) {
  await press(page, name);
  for (const each of marks) {
    await press(page, `Mark ${each}`);
  }
}

async function readColumns(page, ...names) {
  return (await readSpreadsheet(page)).map((row) => names.map((name) => row[name]).join("|"));
}

describeChromium("a marking", () => {
  test("holds through a clone with CRLF, names in NFD, feedback in a folder, and a late student's loose files", async () => {
    const page = await openClass();
    await mark(page, "ann", "O1 as fail");
    await mark(page, "Zoë", "O1 as half");
    const [marking, feedback] = [await save(page), await download(page, "feedback.zip")];
    const other = await openClass({
      "ann/index.html": BROKEN.replaceAll("\n", "\r\n"),
      "ann/LICENSE": "a\r\nb\r\n",
      "ann/feedback.html": '<!doctype html><body class="feedback">Even or odd',
      "Zoe\u0308/index.html": ZOE,
      "late.html": '<script src="late.js"></script>',
      "late.js": "let late;",
      "feedback.zip": feedback,
      "notes of mine.txt": marking,
    });
    expect(await readColumns(other, "O1")).toEqual(["fail", "can't tell", "half"]);
  });

  test("of a student who hands in again is out of date, until it is kept or made again", async () => {
    const page = await openClass();
    await mark(page, "Zoë", "O1 as fail", "O2 as fail");
    await comment(page, "Mend it");
    await choose(
      page,
      { "zoë.zip": makeZip({ "index.html": LOOP }), "bo.html": LOOP },
      "#add-files",
    );
    expect(await readColumns(page, "Name", "O1", "Points", "Comment")).toEqual([
      "ann|pass||",
      "bo|pass|14|",
      "Zoë|out of date||",
    ]);
    await mark(page, "Zoë", "O2 as pass");
    expect(await listAxeFaults(page)).toEqual([]);
    await press(page, "Keep these marks");
    expect((await readColumns(page, "O1", "O2", "Points", "Comment", "Notes"))[2]).toEqual(
      expect.stringMatching(/^fail\|pass\|13\|Mend it\|(?!.*out of date)/),
    );
  });

  test("by two graders adds up, and shows where they differ", async () => {
    const [first, second] = [await openClass(), await openClass()];
    await mark(first, "Zoë", "O1 as fail", "O2 as fail");
    await comment(first, "One");
    await mark(second, "Zoë", "O1 as half", "O3 as fail");
    await comment(second, "Two");
    await choose(first, { "theirs.json": await save(second) }, "#open");
    expect([
      (await readColumns(first, "O1", "O2", "O3", "Comment"))[1],
      await first.textContent("[data-line=O1]"),
    ]).toEqual([
      "can't tell|fail|fail|One Two",
      expect.stringContaining("The graders differ: fail and half."),
    ]);
    await press(first, "Mark O1 as pass");
    await choose(second, { "theirs.json": await save(first) }, "#open");
    expect([(await readColumns(second, "Points"))[1], await second.textContent("#left")]).toEqual([
      "12",
      "1 left to mark",
    ]);
  });

  test("is never mixed with another class's", async () => {
    const other = { "cy/index.html": "<script>let cy;</script>" };
    const page = await openClass();
    await press(page, "ann");
    await comment(page, "Private");
    await page.evaluate("window.confirm = () => false");
    await choose(page, other, "#class-folder");
    expect([await page.textContent("#refusal"), (await readGrid(page)).length]).toEqual([
      expect.stringContaining("another class"),
      2,
    ]);
    const first = await save(page);
    await choose(page, other, "#class-folder");
    await choose(page, { "first.json": first }, "#open");
    expect([await page.textContent("#refusal"), String(await save(page))]).toEqual([
      "first.json is the marking of another class. It changed no mark.",
      expect.not.stringMatching(/Private|ann/),
    ]);
  });

  test("lists and keeps the marks of someone who is not among the files", async () => {
    const page = await openClass();
    await press(page, "ann");
    await comment(page, "Kept");
    await choose(page, { "Zoë/index.html": ZOE }, "#class-folder");
    expect([await page.textContent("#absent pre"), String(await save(page))]).toEqual([
      "ann",
      expect.stringContaining("Kept"),
    ]);
  });

  test("that is too large is refused by its size", async () => {
    const page = await openClass();
    const huge = readText("scripts/tests/samples/marking-v1.json") + " ".repeat(10_000_000);
    await choose(page, { "huge.json": huge }, "#open");
    expect(await page.textContent("#refusal")).toBe(
      "huge.json is 10.01 MB, and the limit is 10 MB. It changed no mark.",
    );
  });

  const [GAME, OWN] = [
    "<script>let ann;</script>",
    readText("scripts/tests/samples/marking-v1.json"),
  ];
  const CANVAS = { "ann_1_2_ann.html": GAME, "ann_1_3_marking.json": OWN };

  test.each([
    ["a Canvas export", { "submissions.zip": makeZip(CANVAS) }, "#class-files"],
    ["Canvas's loose files", CANVAS, "#class-files"],
    ["their one folder", { "index.html": GAME, "marking.json": OWN }, "#class-folder"],
    ["late files", { "ann.html": GAME, "marking.json": OWN }, "#add-files"],
  ])("that a student hands in among %s marks nothing", async (_, files, chooser) => {
    const page = await openClass({ "bo/index.html": "<script>let bo;</script>" });
    await choose(page, files, chooser);
    expect(String(await save(page))).not.toContain("mark O4");
  });

  test("that version 1 left in the tab comes back with its class", async () => {
    const page = await openHandIn("odd-even");
    const text = OWN;
    await page.evaluate((state) => history.replaceState(state, ""), { text, isUnsaved: true });
    await page.reload();
    await choose(page, { "ann.html": "<script>let ann;</script>" }, "#class-files");
    expect(await readColumns(page, "O4", "O5", "Comment")).toEqual([
      `pass|fail|'=Zoë said "<b>hi</b>" Well done.`,
    ]);
  });
});
