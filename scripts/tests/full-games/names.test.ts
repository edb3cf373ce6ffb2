import fc from "fast-check";
import { readName } from "../../../shared/full-games/names.ts";
import { anyText, checkProperty } from "../../testing/properties.ts";

const TOO_LONG = { ok: false, problem: "That name is too long. Use 1 to 40 characters." };
const BLANK = { ok: false, problem: "That name is blank. Use 1 to 40 characters." };

describe("names", () => {
  test.each([
    "Phil",
    "O'Brien",
    "José",
    "Jose\u0301",
    "李小龍",
    "محمد",
    "👩‍👩‍👧‍👦",
    "<b>x</b>",
    "$&",
    "%c",
    "0",
    "__proto__",
    '"Al".',
    "ＡＢ",
    "x".repeat(40),
    "👩‍👩‍👧‍👦".repeat(40),
    "e\u0301".repeat(40),
  ])("%j is kept as typed", (name) => {
    expect(readName(name)).toEqual({ ok: true, value: name });
  });

  test("white space is trimmed and collapsed before counting", () => {
    expect(readName(`  Mary ${" ".repeat(50)}\n Ann `).value).toBe("Mary Ann");
  });

  test.each(["", "  ", "\u200B\u200D", "\u3164", "\u2800", "\u0301", "\0", "\uFFF9"])(
    "%j is blank",
    (name) => {
      expect(readName(name)).toEqual(BLANK);
    },
  );

  test.each(["x", "😀"])("41 of %s are too many", (character) => {
    expect(readName(character.repeat(41))).toEqual(TOO_LONG);
  });

  test("any accepted name is one tidy line, and reads the same again", () => {
    checkProperty(
      fc.property(anyText, (typed) => {
        const { ok, value, problem } = readName(typed);
        expect(ok ? value : problem).not.toMatch(/^$|^\s|\s$|\s\s|[\p{Cc}\u202E]/u);
        expect(ok && readName(value).value).toBe(ok && value);
      }),
    );
  });
});

test.each(["x", "👩‍👩‍👧‍👦", "👍🏽", "e\u0301", "🇳🇿", "कि", "❤️"])(
  "without Intl.Segmenter, %s still counts as one",
  (character) => {
    const { Segmenter } = Intl;
    Intl.Segmenter = undefined;
    const fits = [40, 41].map((count) => readName(character.repeat(count)).ok);
    Intl.Segmenter = Segmenter;
    expect(fits).toEqual([true, false]);
  },
);
