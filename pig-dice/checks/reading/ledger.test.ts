import { keepLedger, RIGHT_RULES } from "./ledger.ts";

/** A digit is a roll, and h a hold. */
const MOVES = [..."34h5h26h41h3h"].map((sign) =>
  sign === "h" ? { kind: "hold", face: 0 } : { kind: "roll", face: Number(sign) },
);

/** Gives the mover, A or B, and their score at each hold. */
function listHolds(rules) {
  const holds = keepLedger(MOVES, { ...RIGHT_RULES, ...rules }).filter(
    (_, at) => MOVES[at].kind === "hold",
  );
  return holds.map(({ seat, score }) => "AB"[seat] + score).join(" ");
}

test.each([
  ["", "A7 B5 A15 A15 B8"],
  ["keepsTurnAtHold", "A7 A12 A20 B0 B3"],
  ["keepsTotalAtHold", "A7 B12 A27 A27 B15"],
  ["replacesScore", "A7 B5 A8 A0 B3"],
  ["banksTwice", "A14 B10 A30 A30 B16"],
  ["banksNothing", "A0 B0 A0 A0 B0"],
  ["banksAsText", "A7 B5 A78 A780 B53"],
  ["banksLastRoll", "A4 B5 A10 A11 B8"],
  ["ignoresHold", "A0 A0 A0 B0 B0"],
  ["sharesScore", "A7 B12 A20 A20 B23"],
  ["keepsTurnAtOne", "A7 B5 A15 B5 A18"],
  ["keepsTotalAtOne", "A7 B5 A15 A19 B8"],
  ["addsOne", "A7 B5 A15 A20 B8"],
  ["wipesScore", "A7 B5 A15 A15 B3"],
  ["banksAtOne", "A7 B5 A15 A15 B12"],
])("with the fault %j, the holds give %s", (fault, holds) => {
  expect(listHolds({ flaws: [{ fault, seats: [0, 1] }] })).toBe(holds);
});

test("a fault may be one player's, a turn total each player's own, and a game may start with a roll", () => {
  const keeps = [{ fault: "keepsTotalAtHold", seats: [0, 1] }];
  expect([
    listHolds({ flaws: [{ fault: "banksTwice", seats: [1] }] }),
    listHolds({ flaws: keeps, hasOwnTotals: true }),
    listHolds({ headStart: 2 }),
  ]).toEqual(["A7 B10 A15 A15 B16", "A7 B5 A22 A37 B8", "A9 B5 A17 A17 B8"]);
});
