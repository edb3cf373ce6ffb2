import fc from "fast-check";
import { sortFiles } from "../../../shared/checker/submission/class.ts";
import { readFileBytes } from "../../project/files.ts";
import { makeZip, wrapFiles } from "../../testing/files.ts";

const GAME = "<script>Math.random()</script>";
const TEXT = "<body>About me";

const listStudents = async (files) => (await sortFiles(files, "class")).students;

/** Gives "name|id|its files" for each student, and then each file that was passed over. */
async function sort(files, grouping = "class") {
  const { students, passedOver } = await sortFiles(files, grouping);
  const rows = students.map(({ name, id, isLate, files: own }) =>
    [name, id + (isLate ? " late" : ""), own.map(({ path }) => path).join(" ")].join("|"),
  );
  return [...rows, ...passedOver];
}

/** Each page holds a game, and so does each zip. */
function fill(paths) {
  const write = (path) =>
    path.endsWith(".zip") ? makeZip({ "index.html": GAME }) : path.endsWith(".html") ? GAME : "";
  return Object.fromEntries(paths.map((path) => [path, write(path)]));
}

const choose = (...paths) => sort(wrapFiles(fill(paths)));
const upload = (contents, grouping) =>
  sort(wrapFiles({ "export.zip": makeZip(contents) }), grouping);

test.each([
  { "index.html": GAME, "about.html": "", "header.html": TEXT, "index copy.html": GAME },
  { "src/index.html": GAME, "dist/index.html": GAME },
  { "ann.zip": "", "bo.zip": "" },
  { "index.html": GAME, "die_1_2_big.png": "" },
])("in My game, %j is one student's", async (contents) => {
  expect(await sort(wrapFiles(contents), "one")).toEqual([`||${Object.keys(contents).join(" ")}`]);
});

test("in My game, a platform's export is still a class", async () => {
  expect(await upload(fill(["ann_1_2_a.html", "bo_3_4_a.zip"]), "one")).toEqual([
    "ann|1|a.html",
    "bo|3|a.zip",
  ]);
});

test.each([
  [
    ["package.json", "ann/index.html", "bo/index.html"],
    ["ann||index.html", "bo||index.html", "package.json"],
  ],
  [
    ["ann/index.html", "bo/essay.pdf"],
    ["ann||index.html", "bo||essay.pdf"],
  ],
  [
    ["index.html", "bob.html"],
    ["||index.html", "bob||bob.html"],
  ],
  [
    ["ann.7z", "bo.tar.gz"],
    ["ann||ann.7z", "bo||bo.tar.gz"],
  ],
])("in A class, each of %j at the top is a student", async (paths, rows) => {
  expect(await choose(...paths)).toEqual(rows);
});

test("no name makes a folder less of a student, and a loose page does not swallow the class", async () => {
  const names = ["ann", "bob-game-and-planning", "JS", "src"];
  expect(await choose(...names.map((name) => `${name}/index.html`), "index.html")).toEqual(
    ["", ...names].map((name) => `${name}||index.html`),
  );
});

test("a script beside the students' folders is within everyone's reach, and joins no two", async () => {
  expect(await choose("ann/index.html", "bo/index.html", "common.js")).toEqual([
    "ann||index.html ../common.js",
    "bo||index.html ../common.js",
    "common.js",
  ]);
});

test("a class may lie in one folder, and a game that was added to an export gets a row", async () => {
  expect(await choose("7B/ann/index.html", "7B/bo/index.html", "7B/marks.csv")).toEqual([
    "ann||index.html",
    "bo||index.html",
    "marks.csv",
  ]);
  expect(await upload(fill(["ann_1_2_a.html", "bo_3_4_a.zip", "cy/a.html"]))).toEqual([
    "ann|1|a.html",
    "bo|3|a.zip",
    "cy||a.html",
  ]);
});

test("two zips are two students, whatever else their names hold", async () => {
  expect(await choose("Ada.zip", "Bo.zip.zip")).toEqual(["Ada||Ada.zip", "Bo.zip||Bo.zip.zip"]);
  expect(await choose()).toEqual([]);
});

test.each([
  ["Export/ada_1_2_index.html", "ada|1|index.html"],
  ["Export/Ada B_1_assignsubmission_file/index.html", "Ada B|1|index.html"],
  ["Export/Lab_ada_attempt_2026-01-02-08-00-00_index.html", "ada|ada|index.html"],
])("a platform's files are known inside the folder of %s", async (path, student) => {
  expect(await choose(path)).toEqual([student]);
});

test("a student's own zip is named after its folder, or else after itself", async () => {
  const folder = fill(["pig-main/index.html", "__MACOSX/pig-main/._index.html"]);
  expect(await upload(folder, "one")).toEqual(["pig-main||index.html"]);
  expect(await upload(fill(["index.html", "app.js"]), "one")).toEqual([
    "export||index.html app.js",
  ]);
});

test("in a class's folder, each folder, zip or page is a student, with the files that it names", async () => {
  const paths = [
    "Zoë/index.html",
    "Zoë/js/app.js",
    "Ada.zip",
    "js/bo.js",
    "js/more.js",
    "bo.css",
    "notes.txt",
    "Jess/essay.docx",
    "index (1).html",
  ];
  const bo = '<link href="css/bo.css"><script src="js/bo.js"></script>';
  expect(await upload({ ...fill(paths), "Bo.v2.html": bo })).toEqual([
    "||index (1).html",
    "Ada||Ada.zip",
    "Bo.v2||Bo.v2.html js/bo.js js/more.js bo.css",
    "Jess||essay.docx ../bo.css",
    "Zoë||index.html js/app.js ../bo.css",
    "notes.txt",
  ]);
});

test("Canvas", async () => {
  const paths = [
    "o'neilada_LATE_11_901_index-1.html",
    "o'neilada_LATE_11_902_script-1.js",
    "van_der_bergbo_22_903_my_game_1_2.zip",
    "readme.txt",
  ];
  expect(await upload(fill(paths))).toEqual([
    "o'neilada|11 late|index-1.html script-1.js",
    "van_der_bergbo|22|my_game_1_2.zip",
    "readme.txt",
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
  ).toEqual([
    `Ada Byron|a_byron|${last}.txt index.html notes.txt`,
    "byron|byron|work.zip",
    `${old}.txt`,
    `${old}_old.html`,
  ]);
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
    ).toEqual([student.replace("index", `${stem}.txt index`)]);
  },
);

test("Blackboard's name may have brackets of its own", async () => {
  const stem = "Lab_ccy_attempt_2026-01-02-08-00-00";
  const [row] = await upload({
    [`${stem}.txt`]: "Name: Cy (Cyrus) C (ccy)",
    [`${stem}_a.html`]: "",
  });
  expect(row).toMatch(/^Cy \(Cyrus\) C\|ccy\|/);
});

test("zips that only wrap one another count towards the limit of three", async () => {
  const nest = (depth) => (depth > 0 ? { "a.zip": makeZip(nest(depth - 1)) } : { "b.html": GAME });
  await expect(sort(wrapFiles(nest(5)), "one")).rejects.toThrow("too deep");
});

/** Each writes the path of one file of a student's. An entry is a link or a text that they typed. */
const LAYOUTS = {
  canvas: ({ name, id, late }, file, at) =>
    `${name}${late ? "_LATE" : ""}_${id}_${file ? `9${at}_${file}` : "link.html"}`,
  anonymous: ({ id, late }, file, at) =>
    `${late ? "LATE_" : ""}anon_aB${id}_${file ? `9${at}_${file}` : "text.html"}`,
  moodle: ({ name, id }, file) =>
    `${name}_${id}_assignsubmission_${file ? `file/${file}` : "onlinetext/onlinetext.html"}`,
  groups: ({ name, id }, file) =>
    `${name} ${id}_assignsubmission_${file ? `file_${file}` : "onlinetext_onlinetext.html"}`,
  blackboard: ({ id }, file) =>
    `Lab 1_u${id}_attempt_2026-01-02-08-00-00${file ? `_${file}` : ".txt"}`,
  folders: ({ name, id }, file) => `${name} ${id}/${file || "link.txt"}`,
};

test("in any made class, each student has one row with all of their files, and each stray is listed", async () => {
  const student = fc.record({
    name: fc.constantFrom("ann", "o'neil_bo", "planning", "Zoë"),
    late: fc.boolean(),
    files: fc.subarray(["", "index.html", "my_game_1_2.zip", "app.js", "essay.pdf"], {
      minLength: 1,
    }),
  });
  const strays = fc.subarray(["readme.txt", "a_1.png", "marks.csv"]);
  const layouts = fc.constantFrom(...Object.values(LAYOUTS));
  const property = fc.asyncProperty(
    layouts,
    fc.array(student, { maxLength: 6 }),
    strays,
    async (layout, others, loose) => {
      const all = [
        { name: "cy", files: ["index.html"] },
        { name: "cy", files: ["a.zip"] },
        ...others,
      ];
      const owned = all.map((each, id) =>
        wrapFiles(fill(each.files.map((file, at) => layout({ ...each, id }, file, at)))),
      );
      const { students, passedOver } = await sortFiles(
        [...wrapFiles(fill(loose)), ...owned.flat()],
        "class",
      );
      const findOwner = ({ read }) =>
        owned.findIndex((files) => files.some((file) => file.read === read));
      const rows = students.map(({ files }) => files.map(findOwner)).sort();
      expect([rows, passedOver]).toEqual([owned.map((files, id) => files.map(() => id)), loose]);
      expect(new Set(students.map(({ name, id }) => `${name} ${id}`)).size).toBe(all.length);
    },
  );
  await fc.assert(property, { seed: 27, numRuns: 100 });
});

describe("limits", () => {
  const claim = (count, size) =>
    Array.from({ length: count }, (_, index) => ({ path: `${index}/index.html`, size }));

  test("500 students and 500 MB are taken, and one more of either is not", async () => {
    expect(await listStudents(claim(500, 1e6))).toHaveLength(500);
    await expect(listStudents(claim(501, 1))).rejects.toThrow(
      "has over 500 submissions, which is the limit.",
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

describe("an export stays an export", () => {
  const real = (path) => readFileBytes(`scripts/tests/samples/exports/moodle/${path}`);
  const EXPORT = { "export.zip": real("folders/MADEUP101-Pig Dice-1.zip") };
  const CLASS = [
    "Larry Latecomer|3",
    "Sam Sample|5",
    "Sam Sample|4",
    "Tex Textonly|2",
    "Zoë OExämple-Núñez|6",
  ];
  const listNames = async (contents, grouping) =>
    (await sort(wrapFiles(contents), grouping)).map((row) => row.split("|").slice(0, 2).join("|"));

  test.each(["one", "class", "more"])(
    "in %s, beside a late page and a worksheet",
    async (grouping) => {
      const chosen = {
        ...EXPORT,
        "Zuzu.html": GAME,
        "Grades.csv": "",
        "feedback.zip": makeZip(fill(["a_1_2_b.html", "c_3_4_d.html"])),
      };
      const rows = await listNames(chosen, grouping);
      expect([rows.slice(0, 6), rows.slice(6).sort()]).toEqual([
        [...CLASS, "Zuzu|"],
        ["Grades.csv", "feedback.zip"],
      ]);
    },
  );

  test("beside a second export, of whose students the later counts", async () => {
    const later = makeZip(
      fill(["Tex Textonly_2_assignsubmission_file/a.html", "Al_9_assignsubmission_file/a.html"]),
    );
    const rows = await sort(wrapFiles({ ...EXPORT, "later.zip": later }));
    expect([rows.length, rows[0], rows[4], rows[6]]).toEqual([
      7,
      "Al|9|a.html",
      "Tex Textonly|2|a.html",
      "Tex Textonly_2_assignsubmission_onlinetext/onlinetext.html",
    ]);
  });

  test("but a student's own file that looks like Canvas's or Blackboard's makes none", async () => {
    const paths = [
      "ann/lab_1_2_a.html",
      "bo/index.html",
      "bo/my_best_shot_2026-01-02-08-00-00_a.png",
    ];
    expect(await listNames(fill(paths))).toEqual(["ann|", "bo|"]);
  });
});

test("Blackboard's word for an attempt may be in any language", async () => {
  expect(await choose("Lab_ada_poging_2026-01-02-08-00-00_a.html")).toEqual(["ada|ada|a.html"]);
});

test.each(["class", "more"])("in %s, one student's zip is named after itself", async (grouping) => {
  const [row, ...others] = await sort(wrapFiles(fill(["Ada.zip"])), grouping);
  expect([row.split("|")[0], others]).toEqual(["Ada", []]);
});
