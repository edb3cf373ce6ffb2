import { readReply } from "./asking.ts";
import { makeAgainQuestion, makeChoice, makeYesNo } from "./question.ts";

test("a choice has a button for each word, and keeps its wording", () => {
  const question = makeChoice(["roll", "hold"], { text: "Roll or hold?", prefill: "roll" });
  expect(question).toMatchObject({ text: "Roll or hold?", prefill: "roll" });
  expect([...question.buttons]).toEqual([
    ["roll", { ok: true, value: "roll" }],
    ["hold", { ok: true, value: "hold" }],
  ]);
});

test("y, yes, n and no answer a y/n question", () => {
  const values = ["y", "YES", "n", "no"].map((typed) => readReply(makeYesNo({}), typed).value);
  expect(values).toEqual(["yes", "yes", "no", "no"]);
});

test("every game asks in the same words whether to play again, and may add its own news", () => {
  expect(makeAgainQuestion({ news: "You win." })).toMatchObject({
    topic: "again",
    text: "Would you like to play again? y/n",
    help: expect.stringContaining("keeps the tally"),
    news: "You win.",
  });
});

test("a refusal gives the reason, an example and the way out", () => {
  expect(readReply(makeYesNo({}), "maybe")).toEqual({
    ok: false,
    problem: '"maybe" is not yes or no.\nFor example, type y (or help, or quit)',
  });
});

test("commands are words of their own, and ? asks for the hint where there is one", () => {
  const plain = makeChoice(["roll", "hold"], {});
  const advised = { ...plain, adviser: {} };
  const typed = ["HELP", "quit.", "?", "hint", "h"];
  expect(typed.map((text) => readReply(advised, text))).toEqual([
    "help",
    "quit",
    "hint",
    "hint",
    { ok: true, value: "hold" },
  ]);
  expect([readReply(plain, "?"), readReply(plain, "hint").ok]).toEqual(["help", false]);
});

test("where any text is an answer, help and quit are answers too", () => {
  const question = { words: [], read: (value) => ({ ok: true, value }) };
  expect(["help", "quit"].map((typed) => readReply(question, typed).value)).toEqual([
    "help",
    "quit",
  ]);
});
