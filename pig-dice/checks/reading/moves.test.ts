import { findName, listNames } from "./moves.ts";

test.each([
  ["Bo wins", "Bo"],
  ["Player One: Ann", "Ann"],
  ["Ann beats Bo", undefined],
  ["Player Two beats Ann", undefined],
  ["Somebody wins", undefined],
])("%j names %s alone", (text, name) => {
  expect(findName(text, listNames(["Ann", "Bo"]))).toBe(name);
});
