import { writeSpreadsheet } from "./spreadsheet.ts";

const REPORT = { rows: [], refusal: "", otherGame: null, errors: [], differences: [], notes: [] };

test("a row has the name, the id, three counts, each line and the notes", () => {
  const rows = [
    { line: "P1", result: "pass", notes: ["Uneven."] },
    { line: "P2", result: "can't tell", notes: [] },
  ];
  const report = {
    ...REPORT,
    rows,
    errors: [{ message: 'Said\n"no".' }],
    differences: ["goal is 5."],
  };
  expect(writeSpreadsheet([{ name: "Ng, Zoë", id: "31", report }])).toBe(
    '\uFEFF"Name","Platform id","Pass","Fail","Can\'t tell","P1","P2","Notes"\r\n' +
      '"Ng, Zoë","31","1","0","1","pass","can\'t tell","Said ""no"". goal is 5. P1: Uneven."\r\n',
  );
});

test("the notes name the wrong game, and each error is a sentence", () => {
  const report = {
    ...REPORT,
    otherGame: { title: "Pig Dice" },
    errors: [{ message: "A \n slip" }],
  };
  expect(writeSpreadsheet([{ name: "", id: "", report }])).toContain(
    '"This looks like Pig Dice. A slip."',
  );
});

test("with no student, there is only the heading", () => {
  expect(writeSpreadsheet([])).toBe(
    '\uFEFF"Name","Platform id","Pass","Fail","Can\'t tell","Notes"\r\n',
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
  expect(writeSpreadsheet([{ name, id: "", report: REPORT }])).toContain(`\r\n"${cell}",`);
});
