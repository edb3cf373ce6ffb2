import { joinLines, listChoices, quoteText, tidyText } from "./text.ts";

test.each([
  [["one"], "one"],
  [["one", "two"], "one or two"],
  [["one", "two", "three"], "one, two or three"],
])("%j is listed as %s", (words, list) => {
  expect(listChoices(words)).toBe(list);
});

test("empty lines are left out", () => {
  expect(joinLines("a", "", undefined, "b")).toBe("a\nb");
});

test("tidying removes controls and direction overrides, and keeps joiners", () => {
  expect(tidyText(" a\t\r\n\0b\u202Ec\u200B\u2066 ")).toBe("a bc");
  expect(tidyText("می\u200Cخواهم")).toBe("می\u200Cخواهم");
});

test.each([
  ["abcdefghijkl", '"abcdefghijkl"'],
  ["abcdefghijklm", '"abcdefghijkl…"'],
  ["a\nb", '"a b"'],
  ["😀".repeat(13), `"${"😀".repeat(12)}…"`],
  [`${" ".repeat(200)}x`, '"x"'],
])("%j is quoted as %s", (typed, quoted) => {
  expect(quoteText(typed)).toBe(quoted);
});
