// The lines on the hands and their sum, from facts that are written down here, with no page.

import { judgeHands, judgeSum } from "./hands.ts";

const ROUND = { sum: 5, loaded: [0.1, 0.1], steps: [], visit: { steps: [] } };
const WRONG = { misadded: ROUND, areAdded: true };

/** A ladder is the sums as one hand climbs from its lowest to its highest, and the other stays low. */
test.each([
  ["nothing wrong", {}, "pass pass"],
  [
    "uneven odds",
    {
      ...WRONG,
      ladders: [
        [2, 3, 3, 4, 5],
        [2, 3, 4, 5],
      ],
    },
    "pass pass",
  ],
  [
    "a hand of 1 to 5",
    {
      ...WRONG,
      ladders: [
        [2, 3, 4, 5, 6],
        [2, 3, 4, 5],
      ],
    },
    "fail pass",
  ],
  [
    "two hands of 0 to 3",
    {
      ...WRONG,
      ladders: [
        [0, 1, 2, 3],
        [0, 1, 2, 3],
      ],
    },
    "fail pass",
  ],
  [
    "every sum 1 too high",
    {
      ...WRONG,
      ladders: [
        [3, 4, 5, 6],
        [3, 4, 5, 6],
      ],
    },
    "can't tell can't tell",
  ],
  ["hands on show, and a wrong sum", { misadded: ROUND, areShown: true }, "pass fail"],
  ["hands that are multiplied", { misadded: ROUND, areMiscombined: true }, "can't tell fail"],
  [
    "a third draw",
    { misadded: ROUND, areMiscombined: true, drawsInRound: 3 },
    "can't tell can't tell",
  ],
  [
    "one draw, and sums that follow none",
    { misadded: ROUND, drawsInRound: 1 },
    "can't tell can't tell",
  ],
  ["no draw in a round", { misadded: ROUND, drawsInRound: 0 }, "fail can't tell"],
  [
    "one draw for both hands",
    { misadded: ROUND, drawsInRound: 1, ladders: [[2, 4, 6, 8]] },
    "fail can't tell",
  ],
])("with %s, O3 and O4 get their due", (_what, more, due) => {
  const hands = {
    rounds: [ROUND, ROUND],
    fingers: { minFingers: 1, maxFingers: 4 },
    ladders: [],
    drawsInRound: 2,
    ...more,
  };
  expect(`${judgeHands(hands).result} ${judgeSum(hands).result}`).toBe(due);
});
