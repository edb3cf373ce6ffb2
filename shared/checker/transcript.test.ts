import { writeTranscript } from "./transcript.ts";

const step = (act, draws = [], messages = []) => ({ act, draws, messages });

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

test("the step of the verdict is marked and kept, and a changed value is told", () => {
  const steps = Array.from({ length: 900 }, (_, index) => step(`Move ${index}`));
  steps[450].meddling = ["The checker set a hull to 20."];
  expect(writeTranscript({ steps }, steps[450])).toContain(
    "Move 449\nMove 450 ◀ The verdict rests on this step.\n    (The checker set a hull to 20.)\nMove 451",
  );
});
