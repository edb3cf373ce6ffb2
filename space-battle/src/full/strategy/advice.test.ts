import { ALL_COMBINATIONS, stageMission } from "../../../../scripts/testing/missions.ts";
import { seedRandom } from "../../../../shared/common/seeds.ts";
import { startMission } from "../rules/bonus-mission.ts";
import { listTargets } from "../rules/bonuses.ts";
import { Campaign } from "../rules/campaign.ts";
import { findBestOpening, isTooLargeToRate, rateAttack } from "./advice.ts";

test.each([
  ["classic", 0.879816],
  ["targeting", 0.879816],
  ["shields", 0.958712],
  ["missiles", 0.997648],
  ["swarm", 0.454298],
  ["swarm,targeting", 0.660042],
  ["megaship", 0.115705],
  ["targeting,shields,missiles,swarm,megaship", 0.843341],
])("the known mission under %s is won with chance %d", (rules, chance) => {
  expect(rateAttack(stageMission(rules.split(",")))).toBeCloseTo(chance, 6);
});

test.each([
  ["classic", 0.912085, 0.005, 2000],
  ["fleet", 0.9, 0.015, 2000],
  ["shields", 0.97, 0.01, 500],
  ["missiles", 0.996, 0.01, 200],
  ["swarm", 0.63, 0.02, 2000],
  ["swarm,targeting", 0.73, 0.025, 500],
  ["megaship", 0.23, 0.015, 1000],
  ["fleet,targeting,shields,missiles,swarm,megaship", 0.84, 0.04, 40],
])("random missions under %s average %d", (rules, expected, tolerance, missions) => {
  const random = seedRandom("average");
  let sum = 0;
  for (let count = 0; count < missions; count++) {
    sum += rateAttack(startMission(rules.split(","), random));
  }
  expect(Math.abs(sum / missions - expected)).toBeLessThan(tolerance);
});

test("one hit from death, the laser must hit before the alien does, and a missile is certain", () => {
  const mission = stageMission(["missiles"], 5);
  mission.player.hull = 1;
  expect(findBestOpening(mission)).toMatchObject({ useMissile: true, chance: 1 });
  mission.missiles = 0;
  expect(findBestOpening(mission)).toMatchObject({
    useMissile: false,
    chance: expect.closeTo(0.7 / (1 - 0.3 * 0.2), 12),
  });
});

test.each(ALL_COMBINATIONS.map(String))(
  "%s: advice is a legal move, and changes nothing",
  (rules) => {
    const mission = startMission(rules.split(","), seedRandom(rules));
    const before = JSON.stringify(mission);
    const { target, useMissile, chance } = findBestOpening(mission);
    expect(listTargets(mission.bonuses, mission.enemies)).toContain(target);
    expect(isTooLargeToRate(mission)).toBe(false);
    expect(useMissile && mission.missiles === 0).toBe(false);
    expect(Math.abs(chance - 0.5)).toBeLessThanOrEqual(0.5 + 1e-12);
    expect(JSON.stringify(mission)).toBe(before);
  },
);

/** A campaign's wave, always with the same ships, for a captain who took firepower each time. */
function stageWave(wave) {
  const campaign = new Campaign();
  Object.assign(campaign, { wave: wave - 1, missiles: 1 });
  campaign.upgrade("firepower");
  return campaign.startWave(seedRandom("wave"));
}

test.each([
  ["classic", () => stageMission([])],
  ["swarm,targeting", () => stageMission(["swarm", "targeting"])],
  ["missiles,megaship", () => stageMission(["missiles", "megaship"])],
  ["wave 4", () => stageWave(4)],
  ["wave 5", () => stageWave(5)],
])(
  "%s: following the advice through the real rules wins as often as calculated",
  (_name, stage) => {
    const GAMES = 4000;
    const random = seedRandom("simulation");
    const plans = new Map();
    let wins = 0;
    for (let game = 0; game < GAMES; game++) {
      const mission = stage();
      while (mission.findEnding() === null) {
        if (mission.bonuses.includes("shields")) {
          mission.raiseShields(random);
        }
        const state = [
          mission.missiles,
          mission.player.hull,
          ...mission.enemies.map((ship) => ship.hull),
        ].join();
        if (!plans.has(state)) {
          const { target, useMissile } = findBestOpening(mission);
          plans.set(state, [mission.enemies.indexOf(target), useMissile]);
        }
        const [index, useMissile] = plans.get(state);
        mission[useMissile ? "fightWithMissile" : "fightBattle"](mission.enemies[index], random);
      }
      wins += Number(mission.findEnding() === "win");
    }
    const chance = rateAttack(stage());
    const standardError = Math.sqrt((chance * (1 - chance)) / GAMES);
    expect(Math.abs(wins / GAMES - chance)).toBeLessThan(3.5 * standardError);
  },
);
