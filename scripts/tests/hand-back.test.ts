// What goes back to Moodle and Canvas, from their own exports and sheets. The expected values are
// the platforms' rules, as docs/marking.md gives them.

import Papa from "papaparse";
import { sortFiles } from "../../shared/checker/submission/class.ts";
import { nameFeedback } from "../../shared/marking/feedback-names.ts";
import { listTargets } from "../../shared/marking/gradebooks/gradebooks.ts";
import { writeSheet } from "../../shared/marking/gradebooks/sheets.ts";
import { addMembers } from "../../shared/marking/members.ts";
import { readFileBytes, readText } from "../project/files.ts";
import { wrapFiles } from "../testing/files.ts";

const TOP = "scripts/tests/samples/exports";
const [PLAIN, ANONYMOUS, GROUPS, ODD] = ["-1", " anonymous-2", " groups-3", " odd cases-4"].map(
  (end) => `MADEUP101-Pig Dice${end}`,
);
const readWorksheet = (name, folder = "") =>
  readText(`${TOP}/moodle/worksheets/${folder}Grades-${name}.csv`);
const readGradebook = (end = "") => readText(`${TOP}/canvas-made/canvas-gradebook${end}.csv`);
const CANVAS = {
  "oexamplenunezzoe_101_9001_index.html": "<p>",
  "samplesam_102_9002_app.js": "1",
  "samplesam_102_9003_index-1.html": "<p>",
  "samplesam_103_9004_pig_dice.zip": "",
  "nothingnora_104_9005_index.html": "<p>",
  "textonlytex_105_text.html": "<p>",
  "latecomerlarry_LATE_106_9006_prompts.html": "<p>",
};

/** Everyone has 21 of 22 points, but for what `changes` has under their id or name. */
async function gradeFiles(files, changes = {}) {
  const members = await addMembers([], (await sortFiles(wrapFiles(files), "class")).students);
  return members.map((member) => ({
    ...{ member, name: member.label, report: { file: "" }, isChecked: true, left: 0 },
    ...{ points: 21, outOf: 22, comment: "", lines: [], adjustments: { values: [] } },
    ...changes[member.id || member.name],
  }));
}

function gradeExport(name, changes, form = "folders") {
  return gradeFiles({ "export.zip": readFileBytes(`${TOP}/moodle/${form}/${name}.zip`) }, changes);
}

function fill(text, students, at = 0) {
  const filling = listTargets(text.replace(/^\uFEFF/, ""), "Pig Dice")[at].fill(students);
  const csv = writeSheet(filling.sheet);
  const table = Papa.parse(csv.slice(1), {
    skipEmptyLines: true,
    delimiter: filling.sheet.delimiter,
  }).data;
  const column = (heading) => table.slice(1).map((row) => row[table[0].indexOf(heading)]);
  return { ...filling, csv, table, column };
}

const listPaths = (students) => nameFeedback(students).map(({ path }) => path);

describe.each(["folders", "flat"])("Moodle's export in %s", (form) => {
  // biome-ignore format: A table reads best with a row to a case.
  test.each([
    [PLAIN, ["Larry Latecomer_3", "Sam Sample_4", "Sam Sample_5", "Tex Textonly_2", "Zoë OExämple-Núñez_6"], [6, 5, 4, 2, 3]],
    [ANONYMOUS, [7, 8, 10, 11, 12].map((id) => `Participant_${id}`), [8, 7, 11, 10, 12]],
    [GROUPS, ["Team Blue 2_2", "Team Red_1"], [14, 17, 18, 13, 16, 15]],
    [ODD, ["Larry Latecomer_29", "Sam Sample_26", "Sam Sample_28", "Tex Textonly_31", "Zoë OExämple-Núñez_27"], [27, 28, 26, 31, 29]],
  ])("%s gets feedback and grades by its own ids", async (name, folders, ids) => {
    const students = await gradeExport(name, {}, form);
    const paths = nameFeedback(students).flatMap(({ path, obstacle }) => (obstacle ? [] : path));
    expect(paths.sort()).toEqual(folders.map((each) => `${each}_assignfeedback_file/feedback.html`).sort());
    const { table, column, csv } = fill(readWorksheet(name), students);
    expect(table[0]).toEqual(Papa.parse(readWorksheet(name).slice(1)).data[0]);
    expect(column("Identifier")).toEqual(ids.map((id) => `Participant ${id}`));
    expect(column("Grade")).toEqual(ids.map(() => "10.5"));
    expect(column("Last modified (grade)")).toEqual(ids.map(() => "-"));
    expect(column("Feedback comments")).toEqual(ids.map(() => "You have 21 of 22 points."));
    expect(csv).not.toMatch(/\\|<(?!br>)/);
  });
});

describe("Moodle's worksheet", () => {
  test("a comment is written as in the sheet that Moodle took", async () => {
    const comment =
      'Très bien, Zoë.\nYour <button id="roll"> & <script> are fine; so is \\"this\\", too.';
    const accepted = Papa.parse(readText(`${TOP}/moodle/accepted/Grades-${PLAIN} filled.csv`))
      .data[1];
    const { table } = fill(
      readWorksheet(PLAIN),
      await gradeExport(PLAIN, { 6: { points: 22, comment } }),
    );
    expect(table[1]).toEqual([
      ...accepted.slice(0, -1),
      `You have 22 of 22 points.<br>${accepted.at(-1)}`,
    ]);
  });

  test("nobody gets a silent zero, and no old comment is erased or sent back", async () => {
    const students = await gradeExport(PLAIN, {
      6: { points: undefined, left: 2 },
      2: { points: 0 },
      3: { points: 30 },
    });
    const { column, csv, unfilled, remarks } = fill(
      readWorksheet(PLAIN, "after-marking/"),
      students,
    );
    expect([column("Identifier"), column("Grade")]).toEqual([
      [5, 4, 2, 3].map((id) => `Participant ${id}`),
      ["10.5", "10.5", "0", "11"],
    ]);
    expect(csv).not.toMatch(/script|Half a point/);
    expect(unfilled).toEqual([
      "Participant 6, Zoë O'Exämple-Núñez: 2 lines are left to mark.",
      expect.stringMatching(/Nora Nothing: No work of theirs.*No submission/),
    ]);
    expect(remarks.at(-1)).toMatch(
      /no more than 11, so 15 was cut.*1 day late.*replaces a grade of 9.00/,
    );
  });

  test("each member gets their own group's grade, and the group with no id gets no file", async () => {
    const students = await gradeExport(GROUPS, {
      1: { points: 2 },
      2: { points: 4 },
      "Default group": { points: 6 },
    });
    expect(fill(readWorksheet(GROUPS), students).column("Grade")).toEqual([
      "1",
      "2",
      "3",
      "1",
      "2",
      "3",
    ]);
    expect(nameFeedback(students)[0]).toMatchObject({
      path: "Default group.html",
      obstacle: expect.stringMatching(/no id/),
    });
  });

  test("a line is told by the grader's note, and no text can start a formula", async () => {
    const line = {
      line: "P7",
      requirement: "It wins.",
      reason: "Seen.",
      checked: "pass",
      result: "half",
      note: "Nearly;=1+1, -2",
    };
    const sheet = readWorksheet(PLAIN).replace("My game is on", "=HYPERLINK()");
    const { column } = fill(sheet, await gradeExport(PLAIN, { 6: { lines: [line] } }));
    expect(column("Feedback comments")[0]).toBe(
      "You have 21 of 22 points.<br>P7, half met: It wins. Nearly;&#61;1+1, -2",
    );
    expect(column("Online text")[3]).toMatch(/^&#61;HYPERLINK/);
  });

  test.each([
    ["by an English spreadsheet", ",", "11"],
    ["by a German spreadsheet", ";", "11,00"],
  ])(
    "saved again %s, it gives the same grades, with commas and decimal points",
    async (_, delimiter, most) => {
      const rows = Papa.parse(readWorksheet(PLAIN).slice(1).trim()).data;
      const saved = Papa.unparse(
        [...rows.map((row) => row.map((cell) => cell.replace("11.00", most))), Array(11).fill("")],
        { delimiter },
      );
      const { column, sheet } = fill(saved, await gradeExport(PLAIN));
      expect([sheet.delimiter, column("Grade")]).toEqual([",", Array(5).fill("10.5")]);
    },
  );

  test.each([
    [PLAIN, "", 5],
    [GROUPS, "Gruppe,", 6],
  ])("%s in German keeps its headings and its decimal comma", async (name, group, count) => {
    const headings = `ID,Vollständiger Name,E-Mail-Adresse,Status,${group}Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Texteingabe online,Zuletzt geändert (Bewertung),Feedback als Kommentar`;
    const german = readWorksheet(name)
      .replace(/.*/, headings)
      .replaceAll("Participant ", "Teilnehmer/in")
      .replaceAll("11.00,Yes", '"11,00",Ja');
    const { table, column } = fill(german, await gradeExport(name));
    expect([table[0].join(), column("Bewertung"), column("Feedback als Kommentar")]).toEqual([
      headings,
      Array(count).fill("10,5"),
      Array(count).fill("You have 21 of 22 points."),
    ]);
  });

  test("with comments switched off, the last date is left alone", async () => {
    const sheet = readWorksheet(ANONYMOUS).replace(/,("Feedback comments")?$/gm, "");
    expect(fill(sheet, await gradeExport(ANONYMOUS)).column("Last modified (grade)")).toEqual(
      Array(5).fill("-"),
    );
  });
});

describe("Canvas", () => {
  test.each([
    ["", ",", "11.00", "10.5"],
    ["-semicolon-bom-manual", ";", "11,00", "10,5"],
  ])(
    "the gradebook%s goes back with one assignment, and its own signs",
    async (end, delimiter, most, grade) => {
      const students = await gradeFiles(CANVAS, { 105: { points: undefined, left: 11 } });
      const { table, sheet, unfilled } = fill(readGradebook(end), students);
      const section = "Made-up Programming 101";
      expect([sheet.delimiter, table[0]]).toEqual([
        delimiter,
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Pig Dice (5001)"],
      ]);
      expect(table.slice(-6)).toEqual([
        ["    Points Possible", "", "", "", "", most],
        ...[
          ["Latecomer, Larry", 106],
          ["Nothing, Nora", 104],
          ["O'Exämple-Núñez, Zoë", 101],
          ["Sample, Sam", 102],
          ["Sample, Sam", 103],
        ].map(([name, id]) => [name, `${id}`, `00${id}`, `madeup${id}`, section, grade]),
      ]);
      expect(unfilled).toEqual([
        "Textonly, Tex: 11 lines are left to mark.",
        expect.stringMatching(/^Student, Test: No work/),
      ]);
    },
  );

  test("where no title names the game it asks, and an excused student stays excused", async () => {
    const sheet = readGradebook()
      .replace("Pig Dice", "Homework")
      .replace("Student,ID", "LastName,FirstName,ID")
      .replace(/^"(\S+), (\S+)"/gm, "$1,$2")
      .replace("Points Possible,", "Points Possible,,");
    expect(listTargets(sheet, "Pig Dice").map(({ heading }) => heading)).toEqual([
      "Warm-up (5000)",
      "Homework (5001)",
    ]);
    const { column, unfilled } = fill(sheet, await gradeFiles(CANVAS));
    expect([column("ID"), column("Warm-up (5000)")]).toEqual([
      ["", "106", "101", "102", "103", "105"],
      ["5.00", ...Array(5).fill("4.77")],
    ]);
    expect(unfilled[0]).toBe("Nothing, Nora: Canvas has this student as excused.");
  });

  test("feedback goes under the id of a page, or as a zip under a zip's, and a text gets none", async () => {
    const students = await gradeFiles({ ...CANVAS, "anon_Ab3dE_9007_index.html": "<p>" });
    expect(listPaths(students)).toEqual([
      "anon_Ab3dE_9007_feedback.html",
      "latecomerlarry_106_9006_feedback.html",
      "nothingnora_104_9005_feedback.html",
      "oexamplenunezzoe_101_9001_feedback.html",
      "samplesam_102_9003_feedback.html",
      "samplesam_103_9004_feedback.zip",
      "textonlytex 105.html",
    ]);
    expect(nameFeedback(students).filter(({ obstacle }) => obstacle)).toHaveLength(1);
  });
});

test.each([
  [
    "Canvas's anonymous gradebook",
    () => readGradebook("-anonymous"),
    "canvas",
    /anonymous marking/,
  ],
  ["Canvas's gradebook for a Moodle class", readGradebook, PLAIN, /no student in this class/],
  ["another assignment's worksheet", () => readWorksheet(ODD), PLAIN, /not the one for/],
  [
    "a worksheet whose ids are those of groups by chance",
    () => readWorksheet(PLAIN),
    GROUPS,
    /not the one for/,
  ],
  [
    "a worksheet that is cut short",
    () => readWorksheet(PLAIN).slice(0, 400),
    PLAIN,
    /damaged or cut short in row 3/,
  ],
  [
    "a worksheet with a scale",
    () => readWorksheet(PLAIN).replaceAll("11.00", '"Bad,Good"'),
    PLAIN,
    /graded in points/,
  ],
  [
    "a worksheet in another encoding",
    () => readWorksheet(PLAIN).replace("ë", "\uFFFD"),
    PLAIN,
    /CSV UTF-8/,
  ],
  ["a workbook", () => "PK\x03\x04", PLAIN, /is a workbook/],
  ["results.csv", () => '"Name","Platform id","Pass"\n"Sam","5","11"', PLAIN, /is neither/],
  ["an empty file", () => "", PLAIN, /is neither/],
])("%s is refused by name", async (_, read, name, words) => {
  const students = await (name === "canvas" ? gradeFiles(CANVAS) : gradeExport(name));
  expect(() => fill(read(), students)).toThrow(words);
});

test("other names can be unpacked on any disk", async () => {
  const names = ["CON", "aux.b", "漢".repeat(90), `${"漢".repeat(90)}字`, "a:b?", "Ann", "ANN."];
  const files = Object.fromEntries(names.map((name) => [`${name}/index.html`, "<p>"]));
  expect(listPaths(await gradeFiles({ ...files, "index.html": "<p>" })).sort()).toEqual(
    ["CON_", "aux_.b", "漢".repeat(50), `${"漢".repeat(50)}_`, "a_b_", "Ann", "ANN_", "index"]
      .map((name) => `${name}.html`)
      .sort(),
  );
});
