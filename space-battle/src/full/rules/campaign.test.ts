import { withConfig } from "../../../../scripts/testing/play.ts";
import { CONFIG } from "../../config.ts";
import { hasAssignmentShips, makeBestScore, parseBestScore } from "./best-score.ts";
import { Campaign } from "./campaign.ts";

function winWave(campaign) {
  for (const enemy of campaign.startWave(() => 0).enemies) {
    enemy.hull = 0;
  }
  return campaign.endWave().map(({ name }) => name);
}

test("five waves grow stronger, bring in the six bonuses, and end with the mega-ship", () => {
  const campaign = new Campaign();
  const waves = [1, 2, 3, 4, 5].map(() => {
    const { enemies, bonuses, missiles } = campaign.startWave(() => 0);
    return `${enemies.length} ${enemies[0].hull}/${enemies[0].firepower} ${missiles} ${bonuses}`;
  });
  expect(waves).toEqual([
    "4 4/2 0 shields",
    "5 5/3 2 shields,targeting,missiles",
    "3 6/3 2 shields,targeting,missiles,fleet",
    "5 6/3 2 shields,targeting,missiles,swarm",
    "8 7/4 2 shields,targeting,missiles,megaship",
  ]);
  expect(campaign.mission.enemies.at(-1)).toMatchObject({
    name: "Mega-ship",
    hull: 15,
    firepower: 4,
  });
});

test("onward multiplies the points and keeps the damage; base repairs and banks", () => {
  const campaign = new Campaign();
  winWave(campaign);
  campaign.player.hull = 7;
  campaign.pressOnward();
  campaign.startWave(() => 0).enemies[0].hull = 0;
  expect([campaign.countPoints(), campaign.countPointsAtRisk(), campaign.player.hull]).toEqual([
    60, 60, 7,
  ]);
  campaign.mission.missiles--;
  campaign.endWave();
  campaign.returnToBase();
  expect(campaign).toMatchObject({
    safePoints: 60,
    multiplier: 1,
    missiles: 1,
    player: { hull: 20 },
  });
  expect([campaign.countPoints(), campaign.countPointsAtRisk()]).toEqual([60, 0]);
});

test("each upgrade improves its own part, and accuracy stops at 1", () => {
  const campaign = new Campaign();
  for (const part of ["hull", "firepower", "accuracy"]) {
    campaign.upgrade(part);
  }
  expect(campaign).toMatchObject({
    fullHull: 26,
    upgrades: ["hull", "firepower", "accuracy"],
    player: { hull: 26, firepower: 6, accuracy: 0.78 },
  });
  campaign.player.accuracy = 0.95;
  campaign.upgrade("accuracy");
  expect(campaign.player.accuracy).toBe(1);
});

test("medals come once each, at 100, 200 and 400 points, with their power-ups", () => {
  const campaign = new Campaign();
  const waves = [1, 2, 3, 4, 5].map(() => {
    const medals = winWave(campaign);
    campaign.pressOnward();
    return `${campaign.countPoints()} ${medals} ${campaign.missiles} ${campaign.fullHull}`;
  });
  expect(waves).toEqual([
    "40  0 20",
    "140 bronze 3 20",
    "230 silver 3 24",
    "430 gold 5 24",
    "1030  5 24",
  ]);
});

test("being destroyed keeps only the safe points, and no power-up revives the ship", () => {
  const campaign = Object.assign(new Campaign(), { safePoints: 200, carriedPoints: 300 });
  campaign.startWave(() => 0).player.hull = 0;
  campaign.endWave();
  expect([campaign.countPoints(), campaign.player.hull]).toEqual([200, 0]);
});

test("the waves follow CONFIG, and are never empty", () =>
  withConfig(CONFIG, { alienCount: 1, hull: 50 }, () => {
    const { enemies, player } = new Campaign().startWave(() => 0);
    expect([enemies.length, player.hull]).toEqual([1, 50]);
  }));

test.each([
  [{}, true],
  [{ author: "Ada", shipName: "HMS Teapot" }, true],
  [{ hull: 21 }, false],
  [{ alienHull: { min: 1, max: 6 } }, false],
])("with %j a best score counts: %s", (changes, counts) =>
  withConfig(CONFIG, changes, () => expect(hasAssignmentShips()).toBe(counts)),
);

test("a best score has a version and its highest medal", () => {
  expect([99, 100, 400].map(makeBestScore)).toEqual([
    { version: 1, points: 99, medal: null },
    { version: 1, points: 100, medal: "bronze" },
    { version: 1, points: 400, medal: "gold" },
  ]);
  expect(parseBestScore('{"version":1,"points":250}')).toEqual(makeBestScore(250));
});

test.each([
  null,
  "",
  "{",
  "null",
  '{"points":5}',
  '{"version":1,"points":"9"}',
  '{"version":1,"points":0}',
  '{"version":1,"points":1e99}',
])("the damaged value %j is no best score", (stored) => {
  expect(parseBestScore(stored)).toBeNull();
});
