import { seedRandom } from "./seeds.ts";

// Calculated apart from this code, with FNV-1a and Mulberry32 in unbounded integers.
test.each([
  ["arcade", [4206032888, 3503981915, 2362404481, 2405244919]],
  ["é😀", [1003046429, 3652560054, 1001920759, 2786330058]],
])("the seed %s keeps its draws in every release", (seed, numerators) => {
  const random = seedRandom(seed);
  expect(numerators.map(() => random() * 2 ** 32)).toEqual(numerators);
  expect(seedRandom(seed, 3)() * 2 ** 32).toBe(numerators[3]);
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
