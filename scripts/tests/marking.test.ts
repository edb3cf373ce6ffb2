// The marking's file, in each of its versions.

import { ASSIGNMENT } from "../../odd-even/checks/assignment.ts";
import { readSettings } from "../../shared/checker/settings.ts";
import { readMarking, writeMarking } from "../../shared/marking/file.ts";
import { mergeMarkings } from "../../shared/marking/marking.ts";
import { readText } from "../project/files.ts";

const [FIRST, SECOND] = [1, 2].map((version) =>
  readText(`scripts/tests/samples/marking-v${version}.json`),
);
const ANN = { key: "ann 7", stamp: "1a", marks: { O1: "pass" }, comment: "Good" };
const read = (text) =>
  readMarking(text, "odd-even", (given) => readSettings(given, "odd-even", ASSIGNMENT));
const change = (text, values) => JSON.stringify({ ...JSON.parse(text), ...values });
const [MARK] = JSON.parse(SECOND).decisions;
const changeMark = (values) => change(SECOND, { decisions: [{ ...MARK, ...values }] });
const listValues = ({ decisions }) =>
  Object.fromEntries(decisions.map(({ topic, value }) => [topic, value]));

test("version 1 opens whole, and counts once if it is opened twice", () => {
  const marking = read(FIRST);
  expect(listValues(marking)).toEqual({
    "mark O4": "pass",
    "mark O5": "fail",
    comment: '=Zoë said "<b>hi</b>"\nWell done.',
  });
  expect(read(writeMarking(mergeMarkings(marking, read(FIRST))))).toEqual(marking);
});

test("version 2 opens whole, and is written the same", () => {
  const marking = read(SECOND);
  expect(listValues(marking)).toMatchObject({
    settings: { title: "Web 101", numbers: { maxFingers: 5 }, points: { O4: 2 } },
    ...{ page: "final.html", "mark O4": "half", "note O4": "Nearly.", "mark O5": null },
    ...{ comment: "Très bien.\nWell done.", adjustment: -1.5, seen: true },
  });
  expect(writeMarking(marking)).toBe(SECOND);
});

test.each([
  [FIRST.slice(0, -9), "is damaged, or is not a marking file"],
  ["", "is damaged"],
  ["null", "is not a marking file"],
  ['{ "name": "my-game" }', "is not a marking file"],
  [change(FIRST, { version: 3 }), "is from a later version"],
  [change(FIRST, { version: undefined }), "is damaged"],
  [change(FIRST, { version: 2 }), "is damaged"],
  [change(FIRST, { game: "pig-dice" }), "is for pig-dice, and this page is for odd-even"],
  [change(FIRST, { students: {} }), "is damaged"],
  [change(FIRST, { students: [ANN, { ...ANN, marks: { O1: "great" } }] }), "is damaged"],
  [change(FIRST, { students: [{ ...ANN, marks: null }] }), "is damaged"],
  [change(FIRST, { students: [{ ...ANN, comment: 5 }] }), "is damaged"],
  [
    change(FIRST, { students: Array(50_000).fill(ANN) }),
    "has over 5,000 students, which is the limit",
  ],
  [change(SECOND, { students: [] }), "is damaged"],
  [changeMark({ topic: "constructor" }), "is damaged"],
  [changeMark({ topic: "adjustment", value: "1" }), "is damaged"],
  [changeMark({ replaces: { [MARK.id]: MARK.edit } }), "is damaged"],
  [
    changeMark({ topic: "settings", student: "", stamp: "", value: { off: ["X1"] } }),
    "holds settings that can't",
  ],
])("case %# is refused whole, with its cause", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
