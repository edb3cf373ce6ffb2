import fc from "fast-check";
import { anyText, checkProperty, HUGE_PASTE } from "../../shared/testing/properties.ts";
import { readRules, SPACE_SETTINGS } from "./settings.ts";

const SIX = ["fleet", "targeting", "shields", "missiles", "swarm", "megaship"];

test.each([
  ["classic", ["classic"]],
  [" C. ", ["classic"]],
  ["ALL", SIX],
  ["swarm,fleet", ["fleet", "swarm"]],
  ['"swarm", "fleet" swarm,', ["fleet", "swarm"]],
  ["ｓｗａｒｍ，t", ["targeting", "swarm"]],
])("%j means %j", (typed, rules) => {
  expect(SPACE_SETTINGS.rules(typed)).toEqual({ ok: true, value: rules });
});

test.each([
  [
    "swarm lasers",
    '"lasers" is not classic, all, fleet, targeting, shields, missiles, swarm or megaship.',
  ],
  ["s", '"s" is not'],
  [",", '"," is not'],
  ["", "An empty answer"],
  ["classic swarm", "alone"],
  ["all fleet", "alone"],
])("%j is refused with the reason", (typed, reason) => {
  expect(readRules(typed).problem).toContain(reason);
});

test("a 1 MB paste is refused", () => {
  expect([HUGE_PASTE, "swarm ".repeat(200_000)].map((typed) => readRules(typed).ok)).toEqual([
    false,
    false,
  ]);
});

test("any bonuses in any order, with any separator, are read", () => {
  checkProperty(
    fc.property(
      fc.shuffledSubarray(SIX, { minLength: 1 }),
      fc.constantFrom(",", " ", " , ", "\n"),
      (names, gap) => {
        expect(readRules(names.join(gap)).value).toEqual(
          SIX.filter((name) => names.includes(name)),
        );
      },
    ),
  );
});

test("any text gives known rules or a one-line reason", () => {
  checkProperty(
    fc.property(anyText, (typed) => {
      const { value, problem } = readRules(typed);
      expect(
        value ? value.every((rule) => [...SIX, "classic"].includes(rule)) : /^.+\.$/.test(problem),
      ).toBe(true);
    }),
  );
});
