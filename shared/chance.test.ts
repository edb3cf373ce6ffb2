import { pickNumber } from "./chance.ts";

test.each([
  [0, 3],
  [0.2499, 3],
  [0.25, 4],
  [0.7499, 5],
  [0.75, 6],
  [1 - 2 ** -53, 6],
])("a draw of %d from 3 to 6 is %d", (draw, number) => {
  expect(pickNumber(3, 6, () => draw)).toBe(number);
});
