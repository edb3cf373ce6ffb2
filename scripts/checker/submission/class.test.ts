import { makeZip, wrapFiles } from "../../testing/files.ts";
import { listStudents } from "./class.ts";

/** Gives "name|id|its files" for each student. A file's content is empty unless it is given. */
async function sort(files) {
  const students = await listStudents(files);
  return students.map(({ name, id, files: own }) =>
    [name, id, own.map(({ path }) => path).join(" ")].join("|"),
  );
}

const fill = (paths) => Object.fromEntries(paths.map((path) => [path, ""]));
const choose = (...paths) => sort(paths.flatMap((path) => wrapFiles(fill([path]))));
const upload = (contents) => sort(wrapFiles({ "export.zip": makeZip(contents) }));

test.each([
  [["index.html"], "||index.html"],
  [["index.html", "app.js", "rules.html"], "||index.html app.js rules.html"],
  [["game.html", "planning.zip"], "||game.html planning.zip"],
  [["planning.zip"], "||planning.zip"],
  [
    ["Ada/pig/index.html", "Ada/pig/extra/rules.html", ".DS_Store"],
    "Ada||index.html extra/rules.html",
  ],
  [
    [
      "Ada/src/index.html",
      "Ada/dist/index.html",
      "Ada/.vscode/a",
      "Ada/coursework-bonuses/index.html",
    ],
    "Ada||src/index.html dist/index.html .vscode/a coursework-bonuses/index.html",
  ],
  [["game.html", "js/app.js", "planning/notes.html"], "||game.html js/app.js planning/notes.html"],
])("%j is one student's", async (paths, student) => {
  expect(await choose(...paths)).toEqual([student]);
});

test.each([
  ".vscode",
  "spec",
  "test",
  "tests",
  "script",
  "scripts",
  "style",
  "sound",
  "coursework",
  "coursework-bonuses",
])("a folder called %s is part of a project, and no student", async (folder) => {
  expect(await choose("game.html", `${folder}/a.js`)).toEqual([`||game.html ${folder}/a.js`]);
});

test("two zips are two students, whatever else their names hold, and nothing is one empty submission", async () => {
  expect(await choose("Ada.zip", "Bo.zip.zip")).toEqual(["Ada||Ada.zip", "Bo.zip||Bo.zip.zip"]);
  expect(await sort(wrapFiles({ "a.zip.b.zip": makeZip({ "index.html": "" }) }))).toEqual([
    "a.zip.b||index.html",
  ]);
  expect(await choose()).toEqual(["||"]);
});

test("a page whose name only holds the word index is a student's like any other", async () => {
  expect(await choose("reindex.html", "Ada/index.html")).toEqual([
    "Ada||index.html",
    "reindex||reindex.html",
  ]);
});

test.each([
  ["Export/ada_1_2_index.html", "ada|1|index.html"],
  ["Export/Ada B_1_assignsubmission_file/index.html", "Ada B|1|index.html"],
  ["Export/Lab_ada_attempt_2026-01-02-08-00-00_index.html", "ada|ada|index.html"],
])("a platform's files are known inside the folder of %s", async (path, student) => {
  expect(await choose(path)).toEqual([student]);
});

test("a student's own zip is named after its folder, or else after itself", async () => {
  expect(await upload(fill(["pig-main/index.html", "__MACOSX/pig-main/._index.html"]))).toEqual([
    "pig-main||index.html",
  ]);
  expect(await upload(fill(["index.html", "app.js"]))).toEqual(["export||index.html app.js"]);
});

test("in a class's folder, each folder, zip or page is a student, in the order of their names", async () => {
  expect(
    await choose(
      "7B/Zoë/index.html",
      "7B/Zoë/js/app.js",
      "7B/Ada.zip",
      "7B/Bo.v2.html",
      "7B/js/shared.js",
      "7B/notes.txt",
      "7B/Jessrc/essay.docx",
      "7B/Srcko/a.html",
    ),
  ).toEqual([
    "Ada||Ada.zip",
    "Bo.v2||Bo.v2.html notes.txt js/shared.js",
    "Jessrc||essay.docx",
    "Srcko||a.html",
    "Zoë||index.html js/app.js",
  ]);
});

test("pages that are all called index have no name yet", async () => {
  expect(await choose("index.html", "index (1).html", "reindex.html")).toEqual([
    "||index.html",
    "||index (1).html",
    "reindex||reindex.html",
  ]);
  expect(await choose("index.html", "Ada.html")).toEqual(["||index.html", "Ada||Ada.html"]);
});

test("Canvas", async () => {
  const paths = [
    "o'neilada_LATE_11_901_index-1.html",
    "o'neilada_LATE_11_902_script-1.js",
    "van_der_bergbo_22_903_my_game_1_2.zip",
    "readme.txt",
  ];
  expect(await upload(fill(paths))).toEqual([
    "o'neilada|11|index-1.html script-1.js",
    "van_der_bergbo|22|my_game_1_2.zip",
  ]);
});

test("Moodle, with folders or flat, and even with one student", async () => {
  const paths = [
    "Zoë Ng_31_assignsubmission_file_/js/app.js",
    "Zoë Ng_31_assignsubmission_file_/index.html",
    "Zoë Ng_32_assignsubmission_file/work.zip",
    "Al B_33_assignsubmission_file_index.html",
  ];
  expect(await upload(fill(paths))).toEqual([
    "Al B|33|index.html",
    "Zoë Ng|31|js/app.js index.html",
    "Zoë Ng|32|work.zip",
  ]);
  expect(await upload(fill(paths.slice(0, 2)))).toEqual(["Zoë Ng|31|js/app.js index.html"]);
});

test("Blackboard, where the last attempt counts and its note gives the name", async () => {
  const [old, last] = ["01-09", "01-10"].map((day) => `Lab_1_a_byron_attempt_2026-${day}-08-00-00`);
  expect(
    await upload({
      [`${last}.txt`]: "\uFEFFName: Ada Byron (a_byron)\r\nAssignment: Lab 1 (Pig)",
      ...fill([`${last}_index.html`, `${last}_notes.txt`, `${old}.txt`, `${old}_old.html`]),
      ...fill(["Lab_1_b_byron_attempt_2026-01-02-08-00-00_work.zip"]),
    }),
  ).toEqual(["Ada Byron|a_byron|index.html notes.txt", "byron|byron|work.zip"]);
});

test.each([
  [
    async () => new Blob(["Course Name: Web (w1)\nName:Ada Byron(ab)"]),
    9,
    "Ada Byron|ab|index.html",
  ],
  [async () => new Blob(["Name: Ada Byron (ab)"]), 2e6, "ada|ada|index.html"],
  [() => Promise.reject(new Error("Damaged")), 9, "ada|ada|index.html"],
])(
  "Blackboard's note is used only if it is small and can be read, in case %#",
  async (read, size, student) => {
    const stem = "Lab_ada_attempt_2026-01-02-08-00-00";
    expect(
      await sort([{ path: `${stem}.txt`, size, read }, ...wrapFiles(fill([`${stem}_index.html`]))]),
    ).toEqual([student]);
  },
);

test("one file that looks like a platform's does not make a class", async () => {
  expect(await choose("index.html", "die_1_2_big.png")).toEqual(["||index.html die_1_2_big.png"]);
});

describe("limits", () => {
  const claim = (count, size) =>
    Array.from({ length: count }, (_, index) => ({ path: `${index}/index.html`, size }));

  test("500 students and 500 MB are taken, and one more of either is not", async () => {
    expect(await listStudents(claim(500, 1e6))).toHaveLength(500);
    await expect(listStudents(claim(501, 1))).rejects.toThrow(
      "These are 501 submissions, and the limit is 500.",
    );
    await expect(listStudents(claim(11, 50e6))).rejects.toThrow(
      "This class is 550 MB, and the limit is 500 MB.",
    );
    await expect(listStudents([{ path: "a/all.zip", size: 501e6 }])).rejects.toThrow(
      /^all.zip is 501 MB/,
    );
  });

  test("an oversized student does not count against the class", async () => {
    expect(await listStudents(claim(2, 900e6))).toHaveLength(2);
  });
});
