// The hand-in page in Chromium, as a teacher uses it.

import { pathToFileURL } from "node:url";
import { readText } from "../../project/files.ts";
import { describeChromium, listAxeFaults, waitForText } from "../../testing/chromium.ts";
import {
  BROKEN,
  choose,
  download,
  LOOP,
  openHandIn,
  readGrid,
  settle,
} from "../../testing/hand-in.ts";
import { expectEveryStudent, makeExport } from "../../testing/made-class.ts";
import { writeFiles } from "../../testing/temp-folder.ts";

describeChromium("a class", () => {
  test("a platform's zip gives each student one row, and the overview and each report print", async () => {
    const page = await openHandIn("odd-even");
    await choose(page, { "submissions.zip": makeExport() }, "#class-files");
    expectEveryStudent(await download(page, "results.csv"));
    expect(new Set(await page.locator("#grid tbody th").allTextContents()).size).toBe(30);
    await page.emulateMedia({ media: "print" });
    expect(await page.innerText("body")).toMatch(
      /Odd or Even: checked so far.*id 3, LATE.*Passed over.*marks.txt$/s,
    );
    await page.getByRole("button", { name: "bo", exact: true }).click();
    expect(await page.innerText("body")).toMatch(
      /^bo\n+Odd or Even, judged on index-1.html, id 3, LATE(?!.*checked so far).*O14/s,
    );
    expect(await page.getByRole("button", { name: "planning.zip" }).count()).toBe(0);
  });

  test("after Stop every student still has a row, and choosing the class again fills those rows for good", async () => {
    const page = await openHandIn("odd-even");
    const names = Array.from({ length: 14 }, (_, index) => `student ${index + 10}`);
    const folder = writeFiles(
      Object.fromEntries(names.map((name) => [`${name}/index.html`, LOOP])),
    );
    await page.setInputFiles("#class-folder", folder);
    await waitForText(page, "#status", /Checking [3-9] /);
    await page.click("#stop");
    await waitForText(page, "#status", "stopped");
    const rows = await readGrid(page);
    expect([rows.length, rows[0][1], rows.at(-1)[4]]).toEqual([
      14,
      "14",
      expect.stringMatching(/^Not checked/),
    ]);
    await page.setInputFiles("#class-folder", folder);
    await waitForText(page, "#status", "Checked 14");
    expect(await readGrid(page)).toEqual(names.map((name) => [name, "14", "0", "0", ""]));
    await page.setInputFiles("#class-folder", folder);
    await page.evaluate('document.querySelector("#stop")?.click()');
    await settle(page);
    expect(String(await download(page, "results.csv")).match(/"14","0","0"/g)).toHaveLength(14);
  });

  test("one press takes the files the other way, and one judges another page", async () => {
    const page = await openHandIn("odd-even");
    await choose(page, { "new.html": LOOP, "old.html": BROKEN }, "#class-files");
    expect(await readGrid(page)).toHaveLength(2);
    await page.click("text=Take them for one student's");
    await waitForText(page, ".subject", "new.html");
    await page.click("article button >> text=old.html");
    await waitForText(page, ".subject", "old.html");
    expect([await readGrid(page), await page.textContent(".counts")]).toEqual([
      [],
      "12 pass1 fail1 can't tell",
    ]);
  });

  test("settings that change during a run judge every row, and a changed file gives no second row", async () => {
    const page = await openHandIn("odd-even");
    const files = Object.fromEntries([..."abcd"].map((name) => [`${name}.html`, LOOP]));
    await page.click("#teacher summary");
    const checking = choose(page, files, "#class-files");
    await waitForText(page, "#status", "Checking");
    await page.fill("[name=maxFingers]", "");
    await page.fill("[name=maxFingers]", "5");
    await checking;
    await settle(page);
    const listColumn = async (at) => (await readGrid(page)).map((row) => row[at]);
    expect(await listColumn(2)).toEqual(Array(4).fill("1"));
    await page.fill("[name=maxFingers]", "4");
    await choose(page, { ...files, "a.html": BROKEN }, "#class-files");
    expect(await listColumn(1)).toEqual(["12", ...Array(3).fill("14")]);
  });

  test("a teacher's settings are checked, judged by, stated, and kept as text in a copy", async () => {
    const files = {
      "a.html": readText("pig-dice/checks/samples/own-buttons.html").replace("100", "50"),
    };
    const title = '</script><i id="x"><!-- $& Zoë';
    const page = await openHandIn("pig-dice", { viewport: { width: 320, height: 568 } });
    await page.click("#teacher summary");
    await page.fill("[name=goal]", "fifty");
    await choose(page, files);
    expect([await page.textContent("#refusal"), await page.isDisabled("#copy")]).toEqual([
      expect.stringContaining('goal is "fifty"'),
      true,
    ]);
    await page.fill("[name=goal]", "50");
    await page.fill("[name=title]", title);
    await page.uncheck("[name=P10]");
    expect([
      await listAxeFaults(page),
      await page.evaluate("document.documentElement.scrollWidth"),
    ]).toEqual([[], 320]);
    const copy = await download(page, "hand-in.html", "Download a copy");
    await page.goto(pathToFileURL(`${writeFiles({ "copy.html": copy })}/copy.html`).href);
    await choose(page, files);
    expect(await page.textContent("article")).toContain(
      `10 pass0 fail0 can't tellSettings for ${title}: goal is 50; P10 switched off.`,
    );
    expect(await page.locator("#x").count()).toBe(0);
  });
});
