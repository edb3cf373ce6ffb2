import { drawNumber, seedRandom } from "./random.ts";

test.each([
  [0, 3],
  [0.2499, 3],
  [0.25, 4],
  [0.7499, 5],
  [0.75, 6],
  [1 - 2 ** -53, 6],
])("C6 a draw of %d from 3 to 6 is %d", (draw, number) => {
  expect(drawNumber({ min: 3, max: 6 }, () => draw)).toBe(number);
});

// Calculated apart from this code, with FNV-1a and Mulberry32 in unbounded integers.
test.each([
  ["arcade", [4206032888, 3503981915, 2362404481, 2405244919]],
  ["é😀", [1003046429, 3652560054, 1001920759, 2786330058]],
])("C7 the seed %s keeps its draws in every release", (seed, numerators) => {
  const random = seedRandom(seed);
  expect(numerators.map(() => random() * 2 ** 32)).toEqual(numerators);
});

test("neighbouring seeds roll a fair first die", () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 0; seed < 6000; seed++) {
    counts[Math.floor(seedRandom(String(seed))() * 6)]++;
  }
  const chiSquare = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  // The 99.9th percentile for 5 degrees of freedom.
  expect(chiSquare).toBeLessThan(20.5);
});
