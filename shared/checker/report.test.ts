import { describeCounts, listLineNames, writeTranscript } from "./report.ts";

const step = (act, draws = [], messages = []) => ({ act, draws, messages });

test("a report has three counts, and lists the lines behind each", () => {
  const rows = ["pass", "fail", "pass"].map((result, index) => ({ line: `X${index}`, result }));
  expect(describeCounts({ rows })).toBe("2 pass, 1 fail, 0 can't tell");
  expect(listLineNames({ rows }, "pass")).toEqual(["X0", "X2"]);
});

test("a transcript has each act with its first draws, and each message on one short line", () => {
  const messages = [
    { kind: "alert", text: "You\n  win" },
    { kind: "page", text: "x".repeat(301) },
  ];
  const steps = [
    step("Open"),
    step("Roll", [0.12345, 0.5], messages),
    step("Hold", Array(14).fill(0)),
  ];
  expect(writeTranscript({ steps }).split("\n")).toEqual([
    "Open",
    "Roll (draws: 0.123, 0.500)",
    "    alert: You win",
    `    page: ${"x".repeat(300)}`,
    `Hold (draws: ${Array(12).fill("0.000").join(", ")} and 2 more)`,
  ]);
});

test("a transcript of over 200 lines keeps its start and its end", () => {
  const list = (length) =>
    writeTranscript({ steps: Array.from({ length }, (_, index) => step(index + 1)) }).split("\n");
  expect(list(200)).toHaveLength(200);
  expect(list(205).slice(99, 102)).toEqual(["100", "(5 lines are left out)", "106"]);
});
