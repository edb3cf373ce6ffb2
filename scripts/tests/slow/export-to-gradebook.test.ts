// From a platform's export to its gradebook and its zip of feedback, in a real browser.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { ROOT, readText } from "../../project/files.ts";
import { describeChromium, listAxeFaults, waitForText } from "../../testing/chromium.ts";
import { applyEdits } from "../../testing/edits.ts";
import { makeZip } from "../../testing/files.ts";
import { choose, download, openHandIn, press, settle } from "../../testing/hand-in.ts";

const TOP = join(ROOT, "scripts/tests/samples/exports");
const PIG = readText("pig-dice/checks/samples/own-buttons.html");

async function takeSheet(page, act) {
  const [file] = await Promise.all([page.waitForEvent("download"), act()]);
  const text = readFileSync(await file.path(), "utf8").slice(1);
  return [file.suggestedFilename(), Papa.parse(text, { header: true, skipEmptyLines: true }).data];
}

describeChromium("a class goes back", () => {
  test("to Moodle", async () => {
    const page = await openHandIn("pig-dice");
    await page.setInputFiles("#class-files", join(TOP, "moodle/folders/MADEUP101-Pig Dice-1.zip"));
    await settle(page);
    await press(page, "Tex Textonly");
    await press(page, "Fail the open lines");
    await press(page, "Next student");
    await press(page, "Mark P7 as half");
    await page.getByLabel("Note for P7").fill("Name the <winner>.");
    await page.getByLabel("Adjustment").fill("-1");
    await page.getByLabel("Comment for the student").fill("Good work, -1 for late");
    const [name, rows] = await takeSheet(page, () =>
      page.setInputFiles(
        "#gradebook",
        join(TOP, "moodle/worksheets/Grades-MADEUP101-Pig Dice-1.csv"),
      ),
    );
    expect(name).toBe("Grades-MADEUP101-Pig Dice-1 filled.csv");
    expect(rows.map((row) => [row.Identifier, row.Grade])).toEqual([
      ["Participant 6", "9.5"],
      ["Participant 2", "0"],
    ]);
    expect(rows[0]["Feedback comments"]).toMatch(
      /^You have 9.5 of 11 points.*<br>Good work, -1 for late<br>P7, half met: .* Name the &lt;winner&gt;\.$/,
    );
    expect(await page.textContent(":focus")).toMatch(
      /has 2 grades.*Sam Sample: 1 line is left.*Nora Nothing/s,
    );
    expect(await listAxeFaults(page)).toEqual([]);
    const zip = unzipSync(await download(page, "feedback.zip"));
    expect(Object.keys(zip)).toHaveLength(5);
    const reader = await page.context().newPage();
    await reader.setViewportSize({ width: 360, height: 640 });
    await reader.setContent(
      strFromU8(zip["Zoë OExämple-Núñez_6_assignfeedback_file/feedback.html"]),
    );
    expect(await reader.innerText("main")).toMatch(
      /You have 9.5 of 11.*P7: half met.*Name the <winner>\./s,
    );
    expect(await reader.innerText("main")).not.toMatch(/Sam|Tex|Larry/);
    expect([
      await reader.evaluate("document.documentElement.scrollWidth"),
      await listAxeFaults(reader),
    ]).toEqual([360, []]);
  });

  test("to Canvas, after a wrong sheet and a question", async () => {
    const page = await openHandIn("pig-dice");
    const broken = applyEdits(PIG, [["* 6", "* 7"]]);
    const files = {
      "samplesam_102_9002_index.html": broken,
      "samplesam_103_9004_pig.zip": makeZip({ "index.html": PIG }),
    };
    await choose(page, { "submissions.zip": makeZip(files) }, "#class-files");
    await page.setInputFiles("#gradebook", join(TOP, "canvas-made/canvas-gradebook-anonymous.csv"));
    await waitForText(page, "#refusal", "anonymous marking");
    const sheet = readFileSync(join(TOP, "canvas-made/canvas-gradebook.csv"), "utf8").replace(
      "Pig Dice",
      "Lab",
    );
    await choose(page, { "grades.csv": sheet }, "#gradebook");
    const [, rows] = await takeSheet(page, () => press(page, "Lab (5001)"));
    expect(rows.map((row) => [row.ID, row["Lab (5001)"]])).toEqual([
      ["", "11.00"],
      ["102", "10"],
      ["103", "11"],
    ]);
    const zip = unzipSync(await download(page, "feedback.zip"));
    expect(strFromU8(zip["samplesam_102_9002_feedback.html"])).toMatch(
      /P1: not met.*class="excerpt"/s,
    );
    expect(strFromU8(unzipSync(zip["samplesam_103_9004_feedback.zip"])["feedback.html"])).toContain(
      "11 of 11",
    );
  });
});
