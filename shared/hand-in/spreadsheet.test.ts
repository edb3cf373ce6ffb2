import { writeSpreadsheet } from "./spreadsheet.ts";

const REPORT = {
  rows: [],
  file: "",
  settings: "",
  refusal: "",
  otherGame: null,
  errors: [],
  differences: [],
  notes: [],
};
const STUDENT = { id: "", isLate: false };

test("a row has the released columns in their order, and then the marked lines and the comment", () => {
  const rows = [
    { line: "P1", result: "pass", notes: ["Uneven."] },
    { line: "P2", result: "can't tell", reason: "No die.", notes: [] },
    { line: "P4", result: "fail", reason: "It kept 5.", notes: [] },
    { line: "P5", result: "fail", checked: "pass", reason: "Fine.", notes: [] },
  ];
  const errors = [{ message: 'Said\n"no".' }];
  const report = {
    ...REPORT,
    rows,
    errors,
    differences: ["goal is 5."],
    file: "a.html",
    settings: "Ours.",
  };
  const entry = { name: "Ng, Zoë", student: { id: "31", isLate: true }, report, comment: "=Good" };
  expect(writeSpreadsheet([entry], ["P1", "P2", "P3"])).toBe(
    '\uFEFF"Name","Platform id","Pass","Fail","Can\'t tell","P1","P2","P3","Notes","Late","File","Settings","By hand","Comment"\r\n' +
      '"Ng, Zoë","31","1","2","1","pass","can\'t tell","off",' +
      '"Can\'t tell P2: No die. Said ""no"". goal is 5. P1: Uneven. P4 fails: It kept 5. P5 was failed by hand.",' +
      '"LATE","a.html","Ours.","P5","\'=Good"\r\n',
  );
});

test("the notes name the wrong game, and each error is a sentence", () => {
  const report = {
    ...REPORT,
    otherGame: { title: "Pig Dice" },
    errors: [{ message: "A \n slip" }],
  };
  expect(writeSpreadsheet([{ name: "", student: STUDENT, report, comment: "" }], [])).toContain(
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
])("the name %j stays text", (name, cell) => {
  expect(writeSpreadsheet([{ name, student: STUDENT, report: REPORT, comment: "" }], [])).toContain(
    `\r\n"${cell}",`,
  );
});
