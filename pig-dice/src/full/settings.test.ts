import fc from "fast-check";
import { anyText, checkProperty } from "../../../scripts/testing/properties.ts";
import { readSettings } from "../../../shared/full-games/settings.ts";
import { GAME } from "./game.ts";

function read(query) {
  return readSettings(GAME, String(new URLSearchParams(query)));
}

test("every setting is read", () => {
  const settings = {
    opponent: "sharp",
    player1: "Ann",
    player2: "Bob",
    variant: "two-dice",
    goal: 50,
    people: 1,
    computers: 1,
    first: 2,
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

test("any text for any setting is kept or reported, never both", () => {
  checkProperty(
    fc.property(fc.constantFrom(...Object.keys(GAME.readers)), anyText, (key, text) => {
      const { settings, problems } = read({ [key]: text });
      expect(Object.keys(settings).length + problems.length).toBe(text.trim() ? 1 : 0);
    }),
  );
});

test.each([
  ["people=5", 'people: "5" is not a whole number from 1 to 4.'],
  ["computers=4", 'computers: "4" is not a whole number from 0 to 3.'],
  ["people=3&computers=2", "computers: A table seats 2 to 4 players, not 5."],
  ["people=1&computers=0", "computers: A table seats 2 to 4 players, not 1."],
  [
    "people=2&opponent=optimal",
    "opponent: optimal can't play. The odds are exact for two players only.",
  ],
  ["people=3&coach=on", "coach: The odds are exact for two players only."],
  ["player1=Ada&player2=ada", 'player2: "ada" is taken. The names must differ.'],
  ["people=4&player2=Al&player4=AL", 'player4: "AL" is taken. The names must differ.'],
  ["computers=2&player1=computer 2", 'player1: "computer 2" is taken. The names must differ.'],
])("%s is reported", (query, problem) => {
  expect(read(query).problems).toEqual([`Bad setting for ${problem}`]);
});

test.each([
  "opponent=easy&player1=Ada&player2=Ada",
  "people=4&opponent=optimal",
  "opponent=optimal&coach=on",
  "people=2&computers=2",
])("%s goes together", (query) => {
  expect(read(query).problems).toEqual([]);
});
