import { listOversizeDialogs } from "../../../shared/testing/dialogs.ts";
import { HIT, MISS } from "../../../shared/testing/draws.ts";
import { openGame } from "../../../shared/testing/page.ts";
import { ALL_COMBINATIONS, FLEET_DRAWS, POD_DRAWS } from "../testing/missions.ts";

function play(rules, answers, draws = []) {
  return openGame("space-battle", {
    query: `rules=${rules}`,
    answers,
    draws: [...FLEET_DRAWS, ...draws],
  });
}

test("a battle goes attack, shields, target, missile, shots", async () => {
  const page = await play("shields,targeting,missiles", ["attack", "４", "y"], [0.999]);
  expect(page.prompts[1]).toMatch(/hull: 22\n.*Which target/s);
  expect(page.prompts[2]).toMatch(/missile at Alien 4\? y\/n/);
  expect(page.read("#board")).toMatch(/Shields \+2.*Missiles left: 1.*Alien 4 hull: 0/);
});

test("no missile is offered once both are spent", async () => {
  const page = await play("missiles", ["attack", "y", "attack", "y", "attack"], [HIT]);
  expect(page.prompts.filter((text) => text.includes("Open with a missile"))).toHaveLength(2);
  expect(page.prompts.at(-1)).toContain("Alien 3 is destroyed");
});

test("a dead or unknown target is refused, and the shields are not drawn again", async () => {
  const page = await play("targeting,shields", ["attack", "2", "attack", "2", "7"], [0, HIT, 0]);
  expect(page.prompts[4]).toContain("Alien 2 is already destroyed.");
  expect(page.prompts[5]).toContain('"7" is not 1, 3, 4, 5 or 6.');
  await page.click("2");
  expect(page.read("#note")).toBe("Alien 2 is already destroyed.");
});

test("the last alien is not asked for, pods go dark, and the main ship is protected", async () => {
  const fleet = ["1", "2", "3", "4", "5"].flatMap((number) => ["attack", number]);
  const shots = [HIT, MISS, HIT, HIT, HIT, HIT, MISS, HIT, HIT, HIT, HIT];
  const page = await play(
    "targeting,megaship",
    [...fleet, "attack", "attack", "4"],
    [...POD_DRAWS, ...shots],
  );
  expect(page.prompts.at(-1)).toMatch(/protected by its pods.*Which target: 1, 2 or 3\?/s);
  await page.click("1");
  expect(page.findAll(".pod").map((pod) => pod.classList.contains("wreck"))).toEqual([
    true,
    false,
    false,
  ]);
});

test("a hint gives the exact chance at each question, and the best answer where there is one", async () => {
  const classic = await play("classic", ["hint"]);
  expect(classic.prompts[1]).toMatch(/88\.0%.*Ready to attack/s);
  const targeted = await play("swarm,targeting", ["attack", "?"]);
  expect(targeted.prompts[2]).toMatch(/Best target: \d\.\n.*66\.0%.*Which target/s);
  // The first alien takes two hits and fires hardest, so it is worth a missile.
  const armed = await play("missiles", ["attack", "hint"]);
  expect(armed.prompts[2]).toMatch(/Best answer: yes\.\n.*99\.8%.*y\/n/s);
});

test("the tick boxes and the rules field follow each other", async () => {
  const page = await openGame("space-battle", { query: "rules=swarm&seed=a&ui=buttons" });
  expect(page.findAll("#form-bonuses :checked").map((box) => box.value)).toEqual(["swarm"]);
  await page.click("#form-bonuses [value=missiles]", "#start");
  expect(page.find("[name=rules]").value).toBe("missiles,swarm");
  expect(page.read("#missiles")).toContain("2");
});

test.each(ALL_COMBINATIONS.map(String))(
  "C5 %s: every dialog fits, with retries and hints",
  async (rules) => {
    let count = 0;
    function prompt(text, prefill) {
      const valid =
        prefill ||
        text.match(/Which target: (\d)/)?.[1] ||
        (text.includes("play again") ? "n" : "y");
      return ["w".repeat(99), "hint", valid][count++ % 3];
    }
    const page = await openGame("space-battle", { query: `rules=${rules}&seed=arcade`, prompt });
    expect(page.alerts.at(-1)).toContain("Goodbye");
    expect(listOversizeDialogs(page.dialogs)).toEqual([]);
  },
);
