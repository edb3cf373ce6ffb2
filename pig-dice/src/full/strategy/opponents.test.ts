import { PigMatch } from "../rules/match.ts";
import { chooseComputerMove } from "./opponents.ts";
import { Solver } from "./solver.ts";

const COMPUTERS = ["easy", "steady", "sharp", "optimal"];
const solver = new Solver({ variant: "classic", goal: 100 });

function decide(computer, own, other, turnTotal, { rolls = 1, goal = 100 } = {}) {
  const game = new PigMatch(["Computer", "Ann"], { variant: "classic", goal }, 0);
  Object.assign(game, { turnTotal, history: Array(rolls).fill({ seat: 0 }) });
  game.players[0].totalScore = own;
  game.players[1].totalScore = other;
  return chooseComputerMove(computer, game, solver);
}

describe.each(COMPUTERS)("%s", (computer) => {
  test("holds whenever that wins", () => {
    for (const [own, other, turnTotal] of [
      [98, 99, 2],
      [95, 0, 6],
      [0, 99, 100],
      [80, 80, 25],
    ]) {
      expect(decide(computer, own, other, turnTotal)).toBe("hold");
    }
  });

  test("rolls at least once", () => {
    expect(decide(computer, 99, 0, 0, { rolls: 0 })).toBe("roll");
  });
});

test("sharp rolls at least once even when its threshold is 0", () => {
  expect(decide("sharp", 170, 0, 0, { rolls: 0, goal: 200 })).toBe("roll");
});

test("easy holds after its second roll", () => {
  expect([1, 2].map((rolls) => decide("easy", 0, 0, 6, { rolls }))).toEqual(["roll", "hold"]);
});

test.each([
  ["steady", 0, 0, 20],
  ["sharp", 0, 0, 21],
  ["sharp", 10, 50, 26],
  ["sharp", 70, 10, 14],
  ["sharp", 71, 10, 29],
  ["sharp", 10, 71, 90],
  ["optimal", 0, 0, 21],
  ["optimal", 41, 49, 22],
])("%s at %d to %d first holds at %d", (computer, own, other, threshold) => {
  expect([threshold - 1, threshold].map((total) => decide(computer, own, other, total))).toEqual([
    "roll",
    "hold",
  ]);
});

test("optimal is no threshold: at 41 to 49 it rolls again at 27", () => {
  expect(decide("optimal", 41, 49, 27)).toBe("roll");
});

/** Follows one turn forwards: the chance of a bust, and of holding at each score. */
function listTurnEnds(computer, own, other) {
  const reach = Array(107).fill(0).fill(1, 0, 1);
  const ends = { bust: 0, holds: [] };
  for (let total = 0; total < reach.length; total++) {
    if (reach[total] > 0 && decide(computer, own, other, total) === "hold") {
      ends.holds.push([own + total, reach[total]]);
    } else if (reach[total] > 0) {
      ends.bust += reach[total] / 6;
      for (let die = 2; die <= 6; die++) {
        reach[total + die] += reach[total] / 6;
      }
    }
  }
  return ends;
}

/** The exact share of games that `first` wins, averaged over who starts. */
function playMatch(first, second) {
  const wins = [first, second].map(() => Array.from({ length: 100 }, () => []));
  function rateHolds({ holds }, rivalWins) {
    return holds.reduce(
      (sum, [score, chance]) => sum + chance * (score >= 100 ? 1 : 1 - rivalWins[score]),
      0,
    );
  }
  for (let a = 99; a >= 0; a--) {
    for (let b = 99; b >= 0; b--) {
      const [endsA, endsB] = [listTurnEnds(first, a, b), listTurnEnds(second, b, a)];
      const [heldA, heldB] = [rateHolds(endsA, wins[1][b]), rateHolds(endsB, wins[0][a])];
      wins[0][a][b] =
        (heldA + endsA.bust * (1 - heldB - endsB.bust)) / (1 - endsA.bust * endsB.bust);
      wins[1][b][a] = heldB + endsB.bust * (1 - wins[0][a][b]);
    }
  }
  return (wins[0][0][0] + 1 - wins[1][0][0]) / 2;
}

test.each([
  ["steady", 0.53992],
  ["sharp", 0.50461],
])("against %s, optimal wins %d", (rival, share) => {
  expect(playMatch("optimal", rival)).toBeCloseTo(share, 6);
});
