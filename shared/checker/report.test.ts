import { describeCounts, listLineNames } from "./report.ts";

test("a report has three counts, and lists the lines behind each", () => {
  const rows = ["pass", "fail", "pass"].map((result, index) => ({ line: `X${index}`, result }));
  expect(describeCounts({ rows })).toBe("2 pass, 1 fail, 0 can't tell");
  expect(listLineNames({ rows }, "pass")).toEqual(["X0", "X2"]);
});
