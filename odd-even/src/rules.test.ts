import { drawHands, scriptDraws } from "../../shared/testing/draws.ts";
import { CALLS, judgeRound, throwHands } from "./rules.ts";

test("O2 the calls are even and odd", () => {
  expect(CALLS).toEqual(["even", "odd"]);
});

test("O3 a throw is two draws, each from 1 to 4", () => {
  expect(throwHands(scriptDraws([0, 0.999]))).toEqual([1, 4]);
  expect(throwHands(scriptDraws(drawHands(3, 2)))).toEqual([3, 2]);
});

test("O4 the sums 2 to 8 occur 1, 2, 3, 4, 3, 2 and 1 times, and 8 of 16 are even", () => {
  const rounds = [1, 2, 3, 4].flatMap((left) =>
    [1, 2, 3, 4].map((right) => judgeRound("even", [left, right])),
  );
  const counts = [2, 3, 4, 5, 6, 7, 8].map(
    (sum) => rounds.filter((round) => round.sum === sum).length,
  );
  expect(counts).toEqual([1, 2, 3, 4, 3, 2, 1]);
  expect(rounds.filter((round) => round.parity === "even")).toHaveLength(8);
});

test.each([
  ["O5", "even", [1, 3], 4, "even", "win"],
  ["O6", "even", [3, 4], 7, "odd", "loss"],
  ["O7", "odd", [2, 1], 3, "odd", "win"],
  ["O8", "odd", [4, 4], 8, "even", "loss"],
])("%s calling %s on %j", (_line, call, hands, sum, parity, outcome) => {
  expect(judgeRound(call, hands)).toEqual({ call, hands, sum, parity, outcome });
});
