import { HIT, MISS } from "../../../../scripts/testing/draws.ts";
import { FLEET_DRAWS, POD_DRAWS } from "../../../../scripts/testing/missions.ts";
import { playGame, withConfig } from "../../../../scripts/testing/play.ts";
import { CONFIG } from "../../config.ts";
import { GAME } from "../game.ts";

function play(rules, answers, draws = []) {
  return playGame(GAME, { query: `rules=${rules}`, answers, draws: [...FLEET_DRAWS, ...draws] });
}

test.each(["４", "Alien 4", "alien4", "4)", "#4"])(
  "a battle goes attack, shields, target %j, missile, shots",
  async (target) => {
    const { prompts } = await play("shields,targeting,missiles", ["attack", target, "y"], [0.999]);
    expect(prompts[0]).not.toContain("Next:");
    expect(prompts[1]).toMatch(/hull: 22\n.*Which target/s);
    expect(prompts[2]).toMatch(/missile at Alien 4\? y\/n/);
    expect(prompts[3]).toMatch(/Alien 4 is destroyed.*Missiles: 1/s);
  },
);

test("no missile is offered once both are spent", async () => {
  const { prompts } = await play("missiles", ["attack", "y", "attack", "y", "attack"], [HIT]);
  expect(prompts.filter((text) => text.includes("Open with a missile"))).toHaveLength(2);
  expect(prompts.at(-1)).toContain("Alien 3 is destroyed");
});

test("a dead or unknown target is refused, and the shields are not drawn again", async () => {
  const { prompts } = await play(
    "targeting,shields",
    ["attack", "2", "attack", "2", "7"],
    [0, HIT, 0],
  );
  expect(prompts[4]).toContain("Alien 2 is already destroyed.");
  expect(prompts[5]).toContain('"7" is not 1, 3, 4, 5 or 6.');
});

test("the last alien is not asked for, the mega-ship is announced, and it is protected", async () => {
  const fleet = ["1", "2", "3", "4", "5"].flatMap((number) => ["attack", number]);
  const shots = [HIT, MISS, HIT, HIT, HIT, HIT, MISS, HIT, HIT, HIT];
  const { prompts } = await play(
    "targeting,megaship",
    [...fleet, "attack", "attack", "mega-ship"],
    [...POD_DRAWS, ...shots],
  );
  expect(prompts[0]).toMatch(/6 alien ships, 3 pods and a mega-ship.*Enemies left: 10/s);
  expect(prompts.at(-3)).toContain("The mega-ship is here! Its pods protect it.");
  expect(prompts.at(-1)).toMatch(/protected by its pods.*Which target: 1, 2 or 3\?/s);
});

test("a hint gives the exact chance at each question, and the best answer where there is one", async () => {
  expect((await play("classic", ["hint"])).prompts[1]).toMatch(/88\.0%.*Ready to attack/s);
  const targeted = await play("swarm,targeting", ["attack", "?"]);
  expect(targeted.prompts[2]).toMatch(/Best target: \d\.\n.*66\.0%.*Which target/s);
  // The first alien takes two hits and fires hardest, so it is worth a missile.
  const armed = await play("missiles", ["attack", "hint"]);
  expect(armed.prompts[2]).toMatch(/Best answer: yes\.\n.*99\.8%.*y\/n/s);
});

test.each([
  ["targeting", { alienCount: 20 }, "too large"],
  ["classic", { alienCount: 20 }, "%"],
  ["classic", { accuracy: 0, alienAccuracy: { min: 0, max: 0 } }, " 0.0%"],
])("under %s with %j the hint says %j", (rules, changes, words) =>
  withConfig(CONFIG, changes, async () => {
    const { prompts } = await playGame(GAME, { query: `seed=a&rules=${rules}`, answers: ["hint"] });
    expect(prompts[1].split("\n")[0]).toContain(words);
  }),
);
