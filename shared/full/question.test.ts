import { makeChoice, makeYesNo, PLAY_AGAIN, readAnswer } from "./question.ts";

test("C2 a choice has a button for each word, and keeps its wording", () => {
  const question = makeChoice(["roll", "hold"], { text: "Roll or hold?", prefill: "roll" });
  expect(question).toMatchObject({ text: "Roll or hold?", prefill: "roll" });
  expect([...question.buttons]).toEqual([
    ["roll", { ok: true, value: "roll" }],
    ["hold", { ok: true, value: "hold" }],
  ]);
});

test("C3 y, yes, n and no answer a y/n question", () => {
  const values = ["y", "YES", "n", "no"].map(
    (typed) => readAnswer(makeYesNo({ text: "" }), typed).value,
  );
  expect(values).toEqual(["yes", "yes", "no", "no"]);
});

test("C3 a refusal gives the reason and an example", () => {
  expect(readAnswer(makeYesNo({ text: "" }), "maybe")).toEqual({
    ok: false,
    problem: '"maybe" is not yes or no.\nFor example, type y',
  });
});

test("C8 the closing question is exact", () => {
  expect(PLAY_AGAIN).toBe("Would you like to play again? y/n");
});
