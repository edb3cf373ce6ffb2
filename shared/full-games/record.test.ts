import { packSaved, unpackSaved } from "./record.ts";

const CONFIG = { goal: 100, hull: { min: 3, max: 6 } };
const SAVED = { record: { config: CONFIG, steps: ["roll", 0.5] }, form: "ui=buttons", undo: null };
const DAMAGED = "The saved game is damaged or too large.";

test("C9 what is packed opens whole, also once CONFIG has gained a key", () => {
  expect(unpackSaved(packSaved(SAVED), { sides: 6, ...CONFIG })).toEqual({
    ok: true,
    value: SAVED,
  });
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
  ["a huge record", packSaved({ ...SAVED, form: "x".repeat(1_000_000) }), DAMAGED],
  [
    "a later version",
    { ...packSaved(SAVED), version: 2 },
    "The saved game is from a newer version.",
  ],
  ["other values", packSaved({ record: { config: { goal: 20 } } }), "CONFIG has changed."],
])("C9 %s is refused with the reason", (_kind, stored, problem) => {
  expect(unpackSaved(stored, CONFIG)).toEqual({ ok: false, problem });
});
