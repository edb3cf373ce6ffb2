import fc from "fast-check";
import { readSettings } from "../../shared/settings.ts";
import { anyText, checkProperty } from "../../shared/testing/properties.ts";
import { PIG_SETTINGS } from "./settings.ts";

function read(query) {
  return readSettings(PIG_SETTINGS, new URLSearchParams(query));
}

test("C7 every setting is read", () => {
  const settings = {
    opponent: "sharp",
    player1: "Ann",
    player2: "Bob",
    variant: "two-dice",
    goal: 50,
    coach: "on",
  };
  expect(read(settings)).toEqual({ settings, problems: [] });
  expect(read("coach=off").settings).toEqual({ coach: "off" });
});

test.each([
  ["10", 10],
  ["200", 200],
  [" ５０ ", 50],
])("the goal %j is %d", (goal, value) => {
  expect(read({ goal }).settings.goal).toBe(value);
});

test.each(["9", "201", "-50", "+50", "50.5", "1e2", "0x20", "ten"])(
  "the goal %j is reported with the range",
  (goal) => {
    expect(read({ goal })).toEqual({
      settings: {},
      problems: [`Bad setting for goal: "${goal}" is not a whole number from 10 to 200.`],
    });
  },
);

test("C7 any text for any setting is kept or reported, never both", () => {
  checkProperty(
    fc.property(fc.constantFrom(...Object.keys(PIG_SETTINGS)), anyText, (key, text) => {
      const { settings, problems } = read({ [key]: text });
      expect(Object.keys(settings).length + problems.length).toBe(text.trim() ? 1 : 0);
    }),
  );
});
