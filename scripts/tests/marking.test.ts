import {
  applyMarks,
  findMarked,
  findOutOfDate,
  mergeMarking,
  putMarked,
  readMarking,
  writeMarking,
} from "../../shared/hand-in/marking.ts";
import { readText } from "../project/files.ts";

const SAVED = readText("scripts/tests/samples/marking-v1.json");
const ANN = { key: "ann 7", stamp: "1a", marks: { O1: "pass" }, comment: "Good" };
const change = (values) => JSON.stringify({ ...JSON.parse(SAVED), ...values });

test("marking that was saved as version 1 opens whole, and is written the same", () => {
  const marking = readMarking(SAVED, "odd-even");
  expect(marking).toMatchObject([
    { key: "ann", marks: { O4: "pass", O5: "fail" }, comment: '=Zoë said "<b>hi</b>"\nWell done.' },
  ]);
  expect(JSON.parse(writeMarking("odd-even", marking))).toEqual(JSON.parse(SAVED));
});

test.each([
  [SAVED.slice(0, -9), "is damaged, or is not a marking file"],
  ["", "is damaged"],
  ["null", "is not a marking file"],
  ['{ "name": "my-game" }', "is not a marking file"],
  [change({ version: 2 }), "is from a later version"],
  [change({ version: undefined }), "is damaged"],
  [change({ game: "pig-dice" }), "is for pig-dice, and this page is for odd-even"],
  [change({ students: {} }), "is damaged"],
  [change({ students: [ANN, { ...ANN, marks: { O1: "great" } }] }), "is damaged"],
  [change({ students: [{ ...ANN, marks: null }] }), "is damaged"],
  [change({ students: [{ ...ANN, comment: 5 }] }), "is damaged"],
])("case %# is refused whole, with its cause", (text, cause) => {
  expect(() => readMarking(text, "odd-even")).toThrow(cause);
});

test("a mark counts only for the files that it was made on", () => {
  const changed = { key: "ann 7", stamp: "2b" };
  expect([findMarked([ANN], changed).marks, findOutOfDate([ANN], changed)]).toEqual([{}, ANN]);
  expect([findMarked([ANN], ANN), findOutOfDate([ANN], ANN)]).toEqual([ANN, undefined]);
  expect(findOutOfDate([ANN], { key: "bo", stamp: "2b" })).toBeUndefined();
});

test("two graders' marking adds up, and a student with nothing said leaves the file", () => {
  const other = { ...ANN, marks: { O2: "fail" }, comment: "" };
  expect(mergeMarking([ANN], [other])).toEqual([{ ...ANN, marks: { O1: "pass", O2: "fail" } }]);
  expect(putMarked([ANN], { ...other, marks: {} })).toEqual([]);
});

test("a mark gives the result, and the checker's own verdict stays beside it", () => {
  const rows = ["O1", "O2"].map((line) => ({ line, result: "fail" }));
  expect(applyMarks({ rows }, ANN).rows).toEqual([
    { line: "O1", result: "pass", checked: "fail" },
    rows[1],
  ]);
});
