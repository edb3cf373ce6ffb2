import { HIT, MISS } from "../../../shared/testing/draws.ts";
import { FORMS, openGame } from "../../../shared/testing/page.ts";
import { FLEET_DRAWS } from "../testing/missions.ts";

/** Two aliens need two hits. Each fires back once, for 4 and for 2. */
const WINNING_SHOTS = [HIT, HIT, HIT, HIT, HIT, HIT, HIT, HIT, HIT, HIT];
const LOSING_SHOTS = Array(5).fill([MISS, HIT]).flat();

describe.each(FORMS)("the %s page", (form) => {
  function play(answers, shots = [], query = "rules=classic") {
    return openGame("space-battle", { form, query, answers, draws: [...FLEET_DRAWS, ...shots] });
  }

  test("the first prompt offers classic and names the bonuses", async () => {
    const page = await play(["classic"], [], "");
    expect(page.dialogs.map(({ prefill }) => prefill)).toEqual(["classic", "attack"]);
    expect(page.prompts[0]).toMatch(/fleet, targeting, shields, missiles, swarm or megaship/);
  });

  test("S1 every shot, wreck and ending goes to the styled console and the log", async () => {
    const page = await play(["attack", "retreat"], [MISS, HIT, HIT, MISS, HIT]);
    const events = [
      /6 alien/,
      /USS.* at Alien 1 and misses/,
      /^Alien 1.* hits for 4/,
      /USS.* hits for 5/,
      /^Alien 1.* misses/,
      /USS.* hits for 5/,
      /Alien 1 is destroyed/,
      /You retreat/,
    ].map((pattern) => expect.stringMatching(pattern));
    expect(page.consoleCalls).toEqual(
      events.map((event) => ["%c%s", expect.stringContaining("color"), event]),
    );
    expect(page.log).toEqual(events);
  });

  test("S2 the buttons play a whole game with no dialog", async () => {
    const page = await play([], WINNING_SHOTS, "ui=buttons");
    await page.enter("classic");
    expect(page.read("[data-answer=attack]")).toBe("Attack");
    await page.click(...Array(6).fill("attack"));
    expect(page.read("#banner")).toContain("You win");
    expect(page.dialogs).toEqual([]);
  });

  test("S8 one answer fights a whole battle, which the next prompt sums up", async () => {
    const page = await play(["attack"], [HIT, HIT, HIT]);
    expect(page.dialogs).toHaveLength(2);
    expect(page.prompts[1]).toMatch(
      /Alien 1 is destroyed.*\nUSS Schwarzenegger hull: 16\nEnemies left: 5.*Alien 2, hull 3, firepower 2, accuracy 60%/s,
    );
    expect(page.dialogs[1].board).toContain("Alien 1 hull: 0");
  });

  test("S9 retreat is not offered before a kill, and is refused with the reason", async () => {
    const page = await play(["r"], [HIT, MISS, HIT]);
    expect(page.prompts[0]).not.toContain("retreat");
    expect(page.prompts[1]).toContain("only retreat after destroying a ship");
    await page.click("retreat");
    expect(page.read("#note")).toContain("only retreat after destroying a ship");
    await page.click("attack");
    expect(page.read("#question")).toContain("attack or retreat");
  });

  test.each([
    [
      "S10",
      ["attack", "retreat"],
      [HIT, HIT, HIT],
      16,
      "You retreat",
      "0 wins, 0 losses and 1 retreat",
    ],
    [
      "S11",
      Array(6).fill("attack"),
      WINNING_SHOTS,
      14,
      "You win",
      "1 win, 0 losses and 0 retreats",
    ],
    ["S12", ["attack"], LOSING_SHOTS, 0, "You lose", "0 wins, 1 loss and 0 retreats"],
  ])(
    "%s the ending has its words, the hull and then the tally",
    async (_line, answers, shots, hull, words, tally) => {
      const page = await play(answers, shots);
      expect(page.alerts).toEqual([
        expect.stringContaining(`USS Schwarzenegger hull: ${hull}\n${words}`),
      ]);
      expect(page.prompts.at(-1)).toContain(tally);
      expect([page.random.left, page.offered]).toEqual([[], ["yes", "no"]]);
    },
  );

  test("C8 playing again brings a whole ship and a new fleet, under the same rules", async () => {
    const page = await play(
      ["classic", "attack", "y"],
      [...LOSING_SHOTS, ...Array(18).fill(0)],
      "",
    );
    expect(page.prompts.at(-1)).toMatch(/hull: 20\nEnemies left: 6.*Alien 1, hull 3/s);
    expect([page.read("#banner"), page.read("#tally")]).toEqual([
      "",
      "0 wins, 1 loss and 0 retreats",
    ]);
  });

  test.each([
    ["classic", "6 5 3 4 6 4", "20 16 16 16 16 12 12", "You win"],
    [
      "fleet,shields,missiles,swarm,megaship",
      "6 4 5 3 6 6 5 5 5 5 4 15",
      "20 21 23 25 25 19 15 5 7 7 5 6 0",
      "You lose",
    ],
  ])(
    "C7 the seed arcade deals the same %s game in every release",
    async (rules, enemies, hulls, ending) => {
      const prompt = (text) =>
        text.includes("play again") ? null : text.includes("y/n") ? "y" : "attack";
      const page = await openGame("space-battle", {
        form,
        query: `seed=arcade&rules=${rules}`,
        prompt,
      });
      const battles = page.dialogs.filter(({ text }) => !text.includes("y/n"));
      expect(
        battles[0].board
          .match(/(?<=hull: )\d+/g)
          .slice(1)
          .join(" "),
      ).toBe(enemies);
      expect(battles.map(({ text }) => text.match(/hull: (\d+)/)[1]).join(" ")).toBe(hulls);
      expect(page.read("#banner")).toContain(ending);
    },
  );
});
