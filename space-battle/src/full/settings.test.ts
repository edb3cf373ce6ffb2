import fc from "fast-check";
import { anyText, checkProperty, HUGE_PASTE } from "../../../scripts/testing/properties.ts";
import { listBonuses, readRules } from "./settings.ts";

const SIX = ["fleet", "targeting", "shields", "missiles", "swarm", "megaship"];

test.each([
  ["classic", ["classic"]],
  [" C. ", ["classic"]],
  ["ALL", ["all"]],
  ["a", ["all"]],
  ["Campaign", ["campaign"]],
  ["mega-ship", ["megaship"]],
  ["mega ship, missile", ["missiles", "megaship"]],
  ["shield+target", ["targeting", "shields"]],
  ["fleet and swarm", ["fleet", "swarm"]],
  ["swarm or megaship", ["swarm", "megaship"]],
  ["swarm,fleet", ["fleet", "swarm"]],
  ['"swarm", "fleet" swarm,', ["fleet", "swarm"]],
  ["ｓｗａｒｍ，t", ["targeting", "swarm"]],
])("%j means %j", (typed, rules) => {
  expect(readRules(typed)).toEqual({ ok: true, value: rules.join() });
});

test.each([
  [
    "swarm lasers",
    '"lasers" is not classic, campaign, all, fleet, targeting, shields, missiles, swarm or megaship.',
  ],
  ["s", '"s" is not'],
  [",", '"," is not'],
  ["", "An empty answer"],
  ["classic swarm", "alone"],
  ["all fleet", "alone"],
  ["campaign all", "alone"],
])("%j is refused with the reason", (typed, reason) => {
  expect(readRules(typed).problem).toContain(reason);
});

test("all is the six bonuses, and classic and campaign are none of them", () => {
  expect(["all", "classic", "campaign"].map(listBonuses)).toEqual([SIX, [], []]);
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
        expect(listBonuses(readRules(names.join(gap)).value)).toEqual(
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
        value
          ? value.split(",").every((rule) => [...SIX, "classic", "all"].includes(rule))
          : /^.+\.$/.test(problem),
      ).toBe(true);
    }),
  );
});
