import { readConfig } from "./config.ts";

const STANDARD = { author: "", ship: "Ours", goal: 100, range: { min: 3, max: 6 } };
const listConfigProblems = ({ goal }) => (goal > 0 ? [] : ["Too low."]);
const read = (given) =>
  readConfig({ config: STANDARD, listConfigProblems, otherKeys: ["bonuses"] }, given);
const CLEAN = { config: STANDARD, problems: [], differences: {}, unknownKeys: [], otherValues: {} };

test("a page with no CONFIG gets the assignment's", () => {
  expect(read(null)).toEqual(CLEAN);
});

test("a page's values are used, and its numbers are named where they differ", () => {
  expect(
    read({ author: "Ada", ship: "Mine", GOAL: 50, range: [2, 6], colour: "red", bonuses: {} }),
  ).toEqual({
    config: { author: "Ada", ship: "Mine", goal: 50, range: { min: 2, max: 6 } },
    problems: [],
    differences: {
      goal: "goal is 50, where the assignment has 100.",
      range: "range is 2 to 6, where the assignment has 3 to 6.",
    },
    unknownKeys: ["colour"],
    otherValues: { bonuses: {} },
  });
});

test.each([
  [{ Goal: 50 }, "CONFIG has the key Goal. Did you mean goal? Letter case matters."],
  [{ goal: "50" }, 'CONFIG.goal is "50", but it must look like 100.'],
  [{ range: 5 }, "CONFIG.range is 5, but it must look like { min: 3, max: 6 }."],
  [{ range: { min: 1 } }, 'CONFIG.range is {"min":1}, but it must look like { min: 3, max: 6 }.'],
  [{ range: { max: 1 } }, 'CONFIG.range is {"max":1}, but it must look like { min: 3, max: 6 }.'],
  [{ goal: 0, range: [1, 2] }, "Too low."],
])("%j is a problem, and gives way to the assignment's values", (given, problem) => {
  expect(read(given)).toEqual({ ...CLEAN, problems: [problem] });
});

test("the author outlives a problem", () => {
  expect(read({ author: "Ada", goal: 0 }).config.author).toBe("Ada");
});
