import { addSightings, findKeys, isSameClass } from "./identity.ts";
import { startMarking } from "./marking.ts";

/** Each person is "name/files/id". */
const list = (text) =>
  text.split(" ").map((each) => {
    const [name, files, id = ""] = each.split("/");
    return { id, names: [name], files: [files] };
  });

const see = (text) => addSightings(startMarking("game"), list(text));

test.each([
  ["another name and other files, under one id", "ann/a/1 bo/b/2", "bob/y/2 anne/x/1", "bo ann"],
  ["renamed folders", "ann/a bo/b", "Lee/b Ng/a", "bo ann"],
  ["a name in capitals, and in NFD", "zoë/a bo/b", "ZOE\u0308/x bo/b", "zoë bo"],
  ["folders that were numbered afresh", "1/a 2/b 3/c", "1/b 2/c", "2 3"],
  ["a namesake with another id", "sam/a/1 bo/b/2", "sam/a/3 bo/b/2", "- bo"],
  ["two with the same files, of whom one has left", "ann/a bo/a cy/c", "ann/a cy/c", "ann cy"],
  ["a late copy of a classmate's files", "ann/a bo/b", "ann/a bo/b cy/a", "ann bo -"],
  ["no files to go by", "ann/ bo/", "bo/ cy/", "bo -"],
])("with %s, %s and then %s are known as %s", (_, before, now, due) => {
  const { students } = see(before);
  const name = (keys) => students.find(({ key }) => key === keys[0])?.name ?? "-";
  expect(findKeys(students, list(now)).map(name).join(" ")).toBe(due);
});

test("a student who hands in again, and is then renamed, is still known", () => {
  const marking = addSightings(see("ann/a"), list("ann/x"));
  expect(findKeys(marking.students, list("Ng/x"))).toEqual([[see("ann/a").students[0].key]]);
});

test.each([
  ["ann/a bo/b cy/c", "ann/x bo/y cy/z", true],
  ["ann/a bo/b cy/c", "ann/a bo/b cy/c di/d ed/e flo/f gus/g", true],
  ["ann/a bo/b cy/c", "bo/x", true],
  ["ann/a bo/b cy/c", "ann/x di/d ed/e", false],
  ["ann/a/1 bo/b/2", "cy/c/1 di/d/2", false],
])("%s and %s are one class: %s", (before, now, due) => {
  expect(isSameClass(see(before), list(now))).toBe(due);
});
