import {
  CAREFUL,
  HASTY,
  playCampaign,
  rateCaptain,
} from "../../../../scripts/bench/campaign-players.ts";
import { playGame } from "../../../../scripts/testing/play.ts";
import { GAME } from "../game.ts";

function acceptAll(_text, prefill) {
  return prefill || undefined;
}

test("accepting every answer plays the same campaigns as the simulation's hasty captain", async () => {
  const endings = new Set();
  for (const seed of "abcdefgh") {
    const { alerts } = await playGame(GAME, {
      query: `rules=campaign&seed=${seed}`,
      reply: acceptAll,
    });
    const { isWon, points } = playCampaign(HASTY, seed);
    expect(alerts).toEqual([
      expect.stringMatching(`You ${isWon ? "win" : "lose"}.*\nPoints: ${points}\\b`),
    ]);
    endings.add(isWon);
  }
  expect(endings.size).toBe(2);
});

test("K1 to K4 a wave is announced, scored, and followed by an upgrade and a course", async () => {
  const answers = ["campaign", "a", "a", "a", "a", "firepower", "onward"];
  const { prompts } = await playGame(GAME, { query: "seed=arcade", answers });
  expect(prompts[1]).toMatch(/^Wave 1: 4 alien ships attack!\nNew, shields:.*Points: 0 /s);
  expect(prompts[5]).toMatch(/Points: 40 \(40 at risk.*Upgrade hull/s);
  expect(prompts[6]).toMatch(/firepower 6.*base, or onward/s);
  expect(prompts[7]).toMatch(/^Wave 2.*targeting.*missiles.*40 at risk, kills x2/s);
});

test("K6 K8 retreat keeps all points, playing again starts afresh, and the hint rates the wave", async () => {
  const answers = ["a", "retreat", "y", "hint"];
  const { alerts, prompts } = await playGame(GAME, {
    query: "rules=campaign&seed=arcade",
    answers,
  });
  expect(alerts[0]).toMatch(/You retreat.*\nPoints: 10\./);
  expect(prompts.at(-1)).toMatch(/^Chance of beating this wave.*Wave 1\. Points: 0 .*hull: 20/s);
});

test("the choices matter", () => {
  const rate = (captain) => rateCaptain(captain, 1500);
  const hasty = rate(HASTY);
  const [never, byHull, always] = [0, 14, Infinity].map((hull) =>
    rate({ ...CAREFUL, wantsBase: ({ player }) => player.hull < hull }),
  );
  expect(Math.abs(hasty.wins - 0.375)).toBeLessThanOrEqual(0.125);
  expect(always.wins - hasty.wins).toBeGreaterThanOrEqual(0.15);
  expect(byHull.points / Math.max(never.points, always.points)).toBeGreaterThanOrEqual(1.15);
});
