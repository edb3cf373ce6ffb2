import { hashText } from "../common/seeds.ts";
import { fitsConfig, packSaved, unpackSaved } from "./record.ts";

const CONFIG = { goal: 100, hull: { min: 3, max: 6 } };
const GAME = { config: CONFIG, steps: ["roll", 0.5] };
const SAVED = { game: GAME, previous: null, choices: { ui: "buttons" }, cancelledAt: 7 };
const DAMAGED = "The saved game is damaged or too large.";

test("what is packed opens whole", () => {
  expect(unpackSaved(packSaved({ ...SAVED, notice: "" }))).toEqual({ ok: true, value: SAVED });
});

test("a record fits a CONFIG that has gained a key, but not one with another value", () => {
  const configs = [
    { sides: 6, ...CONFIG },
    { ...CONFIG, hull: { min: 3, max: 7 } },
  ];
  expect(configs.map((config) => fitsConfig(GAME, config))).toEqual([true, false]);
});

test.each([
  ["a number", 7, DAMAGED],
  ["an empty object", {}, DAMAGED],
  [
    "a changed step",
    { ...packSaved(SAVED), json: JSON.stringify(SAVED).replace("0.5", "0.9") },
    DAMAGED,
  ],
  ["no text", { ...packSaved(SAVED), json: { length: 0 } }, DAMAGED],
  ["no version", { ...packSaved(SAVED), version: 0 }, DAMAGED],
  ["a huge record", packSaved({ ...SAVED, choices: { seed: "x".repeat(1_000_000) } }), DAMAGED],
  [
    "a later version",
    { ...packSaved(SAVED), version: 3 },
    "The saved game is from a newer version.",
  ],
])("%s is refused with the reason", (_kind, stored, problem) => {
  expect(unpackSaved(stored)).toEqual({ ok: false, problem });
});

test.each([
  [{ drawn: 0, steps: [0.5] }, false],
  [{ drawn: 0, steps: [0.5, "attack"] }, true],
  [{ drawn: 2, steps: [] }, true],
])("version 1 keeps its form and both games: %j has answers, %s", (record, hasAnswers) => {
  const undo = { record: { visit: "old", drawn: 0, steps: [] }, form: "", undo: null };
  const json = JSON.stringify({ record: { ...record, visit: "new" }, form: "sound=on", undo });
  const added = { marks: [], isPaused: false };
  expect(unpackSaved({ version: 1, json, checksum: hashText(json) }).value).toEqual({
    game: { ...record, ...added, series: "new", hasAnswers },
    previous: { drawn: 0, steps: [], ...added, series: "old", hasAnswers: true },
    choices: { sound: "on" },
    cancelledAt: 0,
  });
});
