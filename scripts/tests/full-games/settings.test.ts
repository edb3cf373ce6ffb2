import fc from "fast-check";
import { readSettings } from "../../../shared/full-games/settings.ts";
import { anyText, checkProperty, HUGE_PASTE } from "../../testing/properties.ts";

function read(query) {
  return readSettings({ readers: {} }, String(new URLSearchParams(query)));
}

test.each([
  ["ui=Buttons&seed=+Two++Words", { ui: "buttons", seed: "Two Words" }],
  ["ui=prompts&seed=0", { ui: "prompts", seed: "0" }],
  ["sound=on&keys=off&skip=12", { sound: "on", keys: "off", skip: 12 }],
  ["ui=&seed=+", {}],
  ["colour=red&__proto__=x&constructor=y", {}],
])("%s is read without complaint", (query, settings) => {
  expect(read(query)).toEqual({ settings, problems: [] });
});

test("a bad value is reported with the allowed ones, and the rest are kept", () => {
  expect(read("ui=voice&seed=a")).toEqual({
    settings: { seed: "a" },
    problems: ['Bad setting for ui: "voice" is not prompts or buttons.'],
  });
});

test.each([
  ["huge", HUGE_PASTE],
  ["invisible", "\u200B"],
])("a %s seed is refused", (_kind, seed) => {
  expect(read({ seed }).problems).toEqual(["Bad setting for seed: Use 1 to 2000 characters."]);
});

test("whatever is accepted survives a trip through a link", () => {
  checkProperty(
    fc.property(anyText, anyText, (ui, seed) => {
      const { settings } = read({ ui, seed });
      expect(read(String(new URLSearchParams(settings)))).toEqual({ settings, problems: [] });
    }),
  );
});
