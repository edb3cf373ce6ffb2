import { gradeStudent } from "./grades.ts";
import { writeSpreadsheet } from "./spreadsheet.ts";

const REPORT = {
  ...{ rows: [], file: "", settings: "", refusal: "", otherGame: null, stamp: "now" },
  ...{ errors: [], differences: [], notes: [], config: { author: "" }, seen: { bonuses: [] } },
};

/** Each decision is [topic, value], and then its stamp if it was made on other files. */
function grade(member, report, decided = [], points = {}) {
  const papers = {
    member: { name: member.label, id: "", identity: { files: [] }, ...member },
    report: { ...REPORT, ...report },
    decisions: decided.map(([topic, value, stamp = "now"]) => ({ topic, value, stamp })),
    isChecked: true,
  };
  return gradeStudent(papers, { points, off: [] });
}

const row = (line, result, reason = "", notes = []) => ({ line, result, reason, notes });

test("a row has the released columns in their order, and then the grade's", () => {
  const rows = [
    row("P1", "pass", "", ["Uneven."]),
    row("P2", "can't tell", "No die."),
    row("P4", "fail", "It kept 5."),
    row("P5", "pass", "Fine."),
  ];
  const report = {
    rows,
    errors: [{ message: 'Said\n"no".' }],
    differences: ["goal is 5."],
    file: "a.html",
    settings: "Ours.",
  };
  const decided = [
    ["mark P5", "fail"],
    ["comment", "=Good"],
  ];
  const student = grade({ label: "Ng, Zoë", id: "31", isLate: true }, report, decided);
  expect(writeSpreadsheet([student], ["P1", "P2", "P3"])).toBe(
    '\uFEFF"Name","Platform id","Pass","Fail","Can\'t tell","P1","P2","P3","Notes","Late","File","Settings","By hand","Comment","Half","Points","Out of","Bonuses"\r\n' +
      '"Ng, Zoë","31","1","2","1","pass","can\'t tell","off",' +
      '"Can\'t tell P2: No die. Said ""no"". goal is 5. P1: Uneven. P4 fails: It kept 5. P5 was failed by hand.",' +
      '"LATE","a.html","Ours.","P5","\'=Good","0","","4",""\r\n',
  );
});

test.each([
  ["the checker's verdicts", [], {}, "1", "2"],
  ["a half mark on a line worth 3", [["mark P2", "half"]], { P2: 3 }, "2.5", "4"],
  ["a mark that was taken back", [["mark P1", null]], {}, "1", "2"],
  ["a bonus", [["adjustment", 2]], {}, "3", "2"],
  ["an adjustment that would go under 0", [["adjustment", -5]], {}, "0", "2"],
  ["tenths", [["mark P2", "pass"]], { P1: 0.1, P2: 0.2 }, "0.3", "0.3"],
  [
    "two graders who agree",
    [
      ["mark P2", "pass"],
      ["mark P2", "pass"],
    ],
    {},
    "2",
    "2",
  ],
  [
    "two graders who differ",
    [
      ["mark P1", "pass"],
      ["mark P1", "fail"],
    ],
    {},
    "",
    "2",
  ],
  [
    "two adjustments",
    [
      ["adjustment", 1],
      ["adjustment", 2],
    ],
    {},
    "",
    "2",
  ],
  ["a mark on other files", [["mark P1", "pass", "old"]], {}, "", "2"],
  ["an adjustment on other files", [["adjustment", -1, "old"]], {}, "", "2"],
  [
    "a mark on other files, and one on these",
    [
      ["mark P1", "pass", "old"],
      ["mark P1", "fail"],
    ],
    {},
    "0",
    "2",
  ],
])("with %s, one pass and one fail make the points", (_, decided, points, due, outOf) => {
  const student = grade(
    { label: "a" },
    { rows: [row("P1", "pass"), row("P2", "fail")] },
    decided,
    points,
  );
  expect(writeSpreadsheet([student], [])).toContain(`,"${due}","${outOf}",""\r\n`);
});

test("a mark that is out of date is called that, in its cell and in the notes", () => {
  const student = grade({ label: "a" }, { rows: [row("P1", "pass")] }, [
    ["mark P1", "fail", "old"],
  ]);
  expect(writeSpreadsheet([student], ["P1"])).toContain(
    '"0","0","1","out of date","Some marks are out of date, because the files have changed.",',
  );
});

test("the notes name the wrong game, and each error is a sentence", () => {
  const report = { otherGame: { title: "Pig Dice" }, errors: [{ message: "A \n slip" }] };
  expect(writeSpreadsheet([grade({ label: "a" }, report)], [])).toContain(
    '"This looks like Pig Dice. A slip."',
  );
});

test.each([
  ["=1+1", "'=1+1"],
  ["\t+1", "'+1"],
  ["-1", "'-1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["a;=1", "a;'=1"],
  ["Anne-Marie", "Anne-Marie"],
  ["Good work, -2 for late", "Good work, -2 for late"],
  ["Good work; -2 for late", "Good work; -2 for late"],
  ["\u202E=a\u001B[2J", "'=a [2J"],
])("the text %j stays text", (label, cell) => {
  expect(writeSpreadsheet([grade({ label }, {})], [])).toContain(`\r\n"${cell}",`);
});
