import { formatCount } from "./scoring.ts";

test("only one takes the singular", () => {
  expect([0, 1, 2].map((count) => formatCount(count, "loss", "losses"))).toEqual([
    "0 losses",
    "1 loss",
    "2 losses",
  ]);
});
