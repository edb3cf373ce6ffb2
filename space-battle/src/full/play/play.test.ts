import { HIT, MISS } from "../../../../scripts/testing/draws.ts";
import { FLEET_DRAWS } from "../../../../scripts/testing/missions.ts";
import { playGame, withConfig } from "../../../../scripts/testing/play.ts";
import { CONFIG } from "../../config.ts";
import { GAME } from "../game.ts";

/** Two aliens need two hits. Each fires back once, for 4 and for 2. */
const WINNING_SHOTS = Array(10).fill(HIT);
const LOSING_SHOTS = Array(5).fill([MISS, HIT]).flat();

function play(answers, shots = [], query = "rules=classic") {
  return playGame(GAME, { query, answers, draws: [...FLEET_DRAWS, ...shots] });
}

test("the first prompt tells the story, offers classic, and explains the bonuses on help", async () => {
  const { dialogs, prompts } = await play(["help", "classic"], [], "");
  expect(dialogs.map(({ prefill }) => prefill)).toEqual(["classic", "classic", "attack"]);
  expect(prompts[0]).toMatch(
    /Earth.*console.*fleet, targeting, shields, missiles, swarm or megaship/s,
  );
  expect(prompts[1]).toMatch(/fleet: 4 to 8 aliens.*megaship: a boss/);
  expect(prompts[2]).toContain("Rules: classic.");
});

test("S1 the log has every shot and the ending, each once", async () => {
  const { log } = await play(["attack", "retreat"], [MISS, HIT, HIT, MISS, HIT]);
  const events = [
    /Earth/,
    /6 alien/,
    /USS.* at Alien 1 and misses/,
    /^Alien 1.* hits for 4/,
    /USS.* hits for 5/,
    /^Alien 1.* misses/,
    /hits for 5. Alien 1 is destroyed/,
    /^You retreat/,
  ];
  expect(log).toEqual(events.map((pattern) => expect.stringMatching(pattern)));
});

test("S8 one answer fights a whole battle, which the next prompt sums up", async () => {
  const { prompts } = await play(["attack"], [HIT, HIT, HIT]);
  expect(prompts[1]).toMatch(
    /Alien 1 is destroyed!\nYou hit with 2 of 2 shots and took 4.*hull: 16\nEnemies left: 5.*Alien 2, hull 3, firepower 2, accuracy 60%/s,
  );
});

test("S9 retreat is not offered before a kill, and is refused with the reason", async () => {
  const { prompts, question } = await play(["r"]);
  expect(prompts[0]).not.toContain("retreat");
  expect([prompts[1], question.buttons.get("retreat").problem]).toEqual(
    Array(2).fill(expect.stringContaining("only retreat after destroying a ship")),
  );
});

test.each([
  [
    "S10",
    ["attack", "retreat"],
    [HIT, HIT, HIT],
    "16\nYou retreat",
    "0 wins, 0 losses and 1 retreat",
  ],
  ["S11", Array(6).fill("attack"), WINNING_SHOTS, "14\nYou win", "1 win, 0 losses and 0 retreats"],
  ["S12", ["attack"], LOSING_SHOTS, "0\nYou lose", "0 wins, 1 loss and 0 retreats"],
])(
  "%s the ending has its words, the hull and then the tally",
  async (_line, answers, shots, words, tally) => {
    const { alerts, prompts, random } = await play(answers, shots);
    expect(alerts).toEqual([expect.stringContaining(`USS Schwarzenegger hull: ${words}`)]);
    expect([prompts.at(-1), random.left]).toEqual([expect.stringContaining(tally), []]);
  },
);

test("a battle in which nobody can hit is called off, and counts for nothing", () =>
  withConfig(CONFIG, { accuracy: 0, alienAccuracy: { min: 0, max: 0 } }, async () => {
    const { alerts, prompts } = await play(["attack"], [MISS, MISS]);
    expect([alerts[0], prompts.at(-1)]).toEqual([
      expect.stringContaining("hull: 20\nNobody can win"),
      expect.stringContaining("0 wins, 0 losses and 0 retreats"),
    ]);
  }));

test("a long battle is fought to its end, as the hint takes it to be", () => {
  const ships = { hull: 1000, firepower: 1, accuracy: 1, alienCount: 1 };
  const range = (value) => ({ min: value, max: value });
  const aliens = { alienHull: range(1000), alienFirepower: range(1), alienAccuracy: range(1) };
  return withConfig(CONFIG, { ...ships, ...aliens }, async () => {
    const query = "rules=classic&seed=a";
    const { alerts, prompts } = await playGame(GAME, { query, answers: ["hint", "attack"] });
    // Every shot hits, and the player fires first.
    expect([prompts[1], alerts[0]]).toEqual([
      expect.stringContaining("100.0%"),
      expect.stringContaining("hull: 1\nYou win"),
    ]);
  });
});

test("playing again brings a whole ship and a new fleet, under the same rules", async () => {
  const { prompts } = await play(
    ["classic", "attack", "y"],
    [...LOSING_SHOTS, ...Array(18).fill(0)],
    "",
  );
  expect(prompts.at(-1)).toMatch(/hull: 20\nEnemies left: 6.*Alien 1, hull 3/s);
});
