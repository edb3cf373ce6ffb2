import { addToTally, formatCount } from "./scoring.ts";

test("a tally counts by outcome, or by seat", () => {
  const [outcomes, seats] = [{ win: 2, loss: 5 }, [0, 3]];
  addToTally(outcomes, "win");
  addToTally(seats, 1);
  expect([outcomes, seats]).toEqual([{ win: 3, loss: 5 }, [0, 4]]);
});

test("only one takes the singular", () => {
  expect([0, 1, 2].map((count) => formatCount(count, "loss", "losses"))).toEqual([
    "0 losses",
    "1 loss",
    "2 losses",
  ]);
});
