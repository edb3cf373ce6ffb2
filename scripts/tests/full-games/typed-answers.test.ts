import fc from "fast-check";
import { readName } from "../../../shared/full-games/names.ts";
import { extractWord, readChoice } from "../../../shared/full-games/typed-answers.ts";
import { anyText, checkProperty, HUGE_PASTE } from "../../testing/properties.ts";

const CALLS = ["even", "odd"];

describe("typed answers", () => {
  test.each([
    "even",
    "EvEn",
    "  even\r\n",
    "\u00A0even\u3000",
    '"even"',
    "'even'",
    "“even”",
    "‘even’",
    "„even“",
    "even.",
    "even !",
    '"even".',
    '" even! "',
    "ｅｖｅｎ",
    "ＥＶＥＮ！",
    "ev\u200Den\uFEFF",
    "\u2060even",
    "e",
    "E.",
  ])("%j means even", (typed) => {
    expect(readChoice(typed, CALLS)).toEqual({ ok: true, value: "even" });
  });

  test.each([
    "evn",
    "ev",
    "evens",
    "even odd",
    "even,odd",
    "ev en",
    "ev.en",
    "e'ven",
    ".even",
    "even?",
    ".",
    "0",
    "constructor",
  ])("%j is refused, with the choices", (typed) => {
    expect(readChoice(typed, CALLS)).toEqual({
      ok: false,
      problem: `"${typed}" is not even or odd.`,
    });
  });

  test.each(["", " \n"])("%j is called empty", (typed) => {
    expect(readChoice(typed, CALLS).problem).toBe("An empty answer is not even or odd.");
  });

  test("a first letter that two choices share picks neither", () => {
    expect(readChoice("s", ["easy", "steady", "sharp"]).ok).toBe(false);
    expect(readChoice("sharp", ["easy", "steady", "sharp"]).value).toBe("sharp");
  });

  test("any mix of harmless decoration is accepted", () => {
    const space = fc.string({ unit: fc.constantFrom(" ", "\n", "\t", "\u200B", "\u3000") });
    const quotes = fc.constantFrom(["", ""], ['"', '"'], ["“", "”"], ["‘", "’"]);
    const word = fc
      .constantFrom("odd", "ｏｄｄ", "o")
      .chain((text) => fc.mixedCase(fc.constant(text)));
    const stop = fc.constantFrom("", ".", "!", " .");
    checkProperty(
      fc.property(space, quotes, word, stop, space, (before, [open, close], text, end, after) => {
        expect(readChoice(before + open + text + close + end + after, CALLS).value).toBe("odd");
      }),
    );
  });

  test("any text gives a choice or one short line", () => {
    checkProperty(
      fc.property(anyText, (typed) => {
        const { value, problem } = readChoice(typed, CALLS);
        expect(value ?? problem).toMatch(/^(even|odd|[^\p{Cc}]{1,15} is not even or odd\.)$/u);
      }),
    );
  });
});

describe("huge input", () => {
  test("a 1 MB paste is refused without being normalised, searched or segmented", () => {
    const spies = [
      jest.spyOn(String.prototype, "normalize"),
      jest.spyOn(String.prototype, "replace"),
      jest.spyOn(Intl.Segmenter.prototype, "segment"),
    ];
    const readings = [readChoice(HUGE_PASTE, CALLS), readName(HUGE_PASTE)];
    const handled = [
      ...spies[0].mock.contexts,
      ...spies[1].mock.contexts,
      ...spies[2].mock.calls.flat(),
    ];
    jest.restoreAllMocks();
    expect(readings).toEqual([
      { ok: false, problem: '"x x x x x x …" is not even or odd.' },
      { ok: false, problem: expect.stringContaining("too long") },
    ]);
    expect(Math.max(...handled.map((text) => text.length))).toBeLessThanOrEqual(2000);
  });

  test("the limit is 2000, not counting surrounding space", () => {
    expect(extractWord("x".repeat(2000))).toHaveLength(2000);
    expect(extractWord("x".repeat(2001))).toBe("");
    expect(extractWord(`${" ".repeat(20_000)}odd`)).toBe("odd");
  });
});
