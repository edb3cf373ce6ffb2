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
      expect.stringMatching(`You ${isWon ? "win" : "lose"}[^]*\nPoints: ${points}\\b`),
    ]);
    endings.add(isWon);
  }
  expect(endings.size).toBe(2);
});

test("a wave is announced, scored, and followed by an upgrade and a course", async () => {
  const answers = ["campaign", "a", "a", "a", "a", "firepower", "onward"];
  const { prompts } = await playGame(GAME, { query: "seed=arcade", answers });
  expect(prompts[1]).toMatch(/^Wave 1 of 5: 4 alien ships attack!\nYou get shields:.*Points: 0 /s);
  expect(prompts[5]).toMatch(/Points: 40 \(40 at risk.*Upgrade hull/s);
  expect(prompts[6]).toMatch(/firepower 6.*base, or onward/s);
  expect(prompts[7]).toMatch(/^Wave 2.*targeting.*missiles.*40 at risk, kills x2/s);
});

test("retreat keeps all points, playing again starts afresh, and the hint rates the wave", async () => {
  const answers = ["a", "retreat", "y", "hint"];
  const { alerts, prompts } = await playGame(GAME, {
    query: "rules=campaign&seed=arcade",
    answers,
  });
  expect(alerts[0]).toMatch(/You retreat.*\nPoints: 10\./);
  expect(prompts.at(-1)).toMatch(
    /^Chance of beating this wave.*Wave 1 of 5\. Points: 0 .*hull: 20/s,
  );
});

function addUp(text, pattern) {
  return [...text.matchAll(pattern)].reduce((sum, [, number]) => sum + Number(number), 0);
}

test.each(["s0", "s1", "s2", "s3", "s4", "s5"])(
  "with seed %s, the pop-ups alone account for every change in hull and points",
  async (seed) => {
    const answers = [""];
    function reply(_text, prefill) {
      const answer = prefill === "base" && seed < "s3" ? "onward" : prefill;
      return answers[answers.push(answer) - 1] || undefined;
    }
    const { dialogs } = await playGame(GAME, { query: `rules=campaign&seed=${seed}`, reply });
    const shown = dialogs.slice(0, -1).map(({ text }) => text);
    const read = (text, pattern) => Number(pattern.exec(text)[1]);
    let [hull, points] = [20, 0];
    for (const [index, text] of shown.entries()) {
      const full = answers[index] === "base" ? read(shown[index - 1], /Full hull (\d+)/) : 0;
      hull = Math.max(hull, full) + (answers[index] === "hull" ? 6 : 0);
      hull += addUp(text, /Shields (?:added |\+)(\d+)/g) + addUp(text, /beaten!.* \+(\d+) hull/g);
      hull = text.includes("lost the rest of your hull")
        ? 0
        : hull - addUp(text, /took (\d+) damage/g);
      points += addUp(text, /\+(\d+) points/g) - addUp(text, /The (\d+) points at risk are lost/g);
      expect([read(text, /hull: (\d+)/), read(text, /Points: (\d+)/)]).toEqual([hull, points]);
    }
    expect(shown.length).toBeGreaterThan(15);
  },
);

test("a lost campaign keeps no medal for its lost points, and a new wave says why retreat must wait", async () => {
  const reply = (_text, prefill) => (prefill === "base" ? "onward" : prefill || undefined);
  const { events, alerts, prompts } = await playGame(GAME, {
    query: "rules=campaign&seed=s1",
    reply,
  });
  expect([events.at(-1).scene.campaign.medals, alerts[0]]).toEqual([
    [],
    expect.stringContaining("270 points at risk are lost"),
  ]);
  expect(prompts.find((text) => text.includes("Next aliens"))).toContain(
    "hull +2, firepower +1.\n",
  );
  const answers = ["a", "a", "a", "a", "hull", "base", "retreat"];
  const early = await playGame(GAME, { query: "rules=campaign&seed=arcade", answers });
  expect(early.prompts.at(-1)).toContain("once this wave has lost a ship");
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
