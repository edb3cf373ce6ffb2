// The hand-in page in Chromium, with a whole class.

import { makeZip, misstateSize } from "../../testing/files.ts";
import { describeChromium, waitForText } from "../support/chromium.ts";
import { BROKEN, choose, download, LOOP, openHandIn, readRows } from "../support/hand-in.ts";
import { writeFiles } from "../support/temp-folder.ts";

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
