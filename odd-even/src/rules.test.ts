import { drawHands, scriptDraws } from "../../scripts/testing/draws.ts";
import { playRound } from "./rules.ts";

function play(call, ...hands) {
  return playRound(call, scriptDraws(drawHands(...hands)));
}

test("O3 a throw is two draws, each from 1 to 4", () => {
  expect(playRound("odd", scriptDraws([0, 0.999]))).toMatchObject({ left: 1, right: 4 });
});

test("O4 the sums 2 to 8 occur 1, 2, 3, 4, 3, 2 and 1 times, and 8 of 16 are even", () => {
  const rounds = [1, 2, 3, 4].flatMap((left) =>
    [1, 2, 3, 4].map((right) => play("even", left, right)),
  );
  const counts = [2, 3, 4, 5, 6, 7, 8].map(
    (sum) => rounds.filter((round) => round.sum === sum).length,
  );
  expect(counts).toEqual([1, 2, 3, 4, 3, 2, 1]);
  expect(rounds.filter((round) => round.parity === "even")).toHaveLength(8);
});

test.each([
  ["O5", "even", 1, 3, 4, "even", "win"],
  ["O6", "even", 3, 4, 7, "odd", "loss"],
  ["O7", "odd", 2, 1, 3, "odd", "win"],
  ["O8", "odd", 4, 4, 8, "even", "loss"],
])("%s calling %s on %d and %d", (_line, call, left, right, sum, parity, outcome) => {
  expect(play(call, left, right)).toEqual({ call, left, right, sum, parity, outcome });
});
