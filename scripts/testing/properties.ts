// Seeded property tests, and text of every kind to feed them.

import fc from "fast-check";

export function checkProperty(property, numRuns = 300) {
  return fc.assert(property, { seed: 2718, numRuns });
}

const TRICKY = [
  " ",
  "\n",
  "\t",
  "\0",
  "\u200B",
  "\u200D",
  "\u202E",
  "\uD83D",
  "\u0301",
  "\uFDFA",
  '"',
  ".",
  ",",
  "a",
  "1",
  "👩‍👩‍👧‍👦",
];

export const anyText = fc.oneof(
  fc.string({ unit: "binary", maxLength: 60 }),
  fc.string({ unit: "grapheme", maxLength: 60, size: "max" }),
  fc.string({ unit: fc.constantFrom(...TRICKY), maxLength: 30 }),
);

export const HUGE_PASTE = "x ".repeat(500_000);
