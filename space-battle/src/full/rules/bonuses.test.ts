import fc from "fast-check";
import { drawFor, HIT, MISS, scriptDraws } from "../../../../scripts/testing/draws.ts";
import {
  ALL_COMBINATIONS,
  FLEET_DRAWS,
  stageMission,
} from "../../../../scripts/testing/missions.ts";
import { checkProperty } from "../../../../scripts/testing/properties.ts";
import { seedRandom } from "../../../../shared/common/seeds.ts";
import { startMission } from "./bonus-mission.ts";
import { listTargets } from "./bonuses.ts";
import { findKind } from "./mega-ship.ts";

function label(ship) {
  return ship.name.startsWith("USS") ? "us" : ship.name.toLowerCase();
}

/** Fights with exactly these draws, and lists who fired. */
function fight(mission, index, draws) {
  const random = scriptDraws(draws);
  const shots = mission.fightBattle(mission.enemies[index], random);
  expect(random.left).toEqual([]);
  return shots.map((shot) => label(shot.shooter));
}

test.each([
  [0, 4],
  [0.5, 6],
  [0.999, 8],
])("fleet: a first draw of %d sends %d ships", (draw, size) => {
  const { enemies } = startMission(["fleet"], scriptDraws([draw, ...FLEET_DRAWS, ...FLEET_DRAWS]));
  expect([enemies.length, enemies[0].hull]).toEqual([size, 6]);
});

test.each([
  [4, ["alien 5", "alien 6"]],
  [7, ["pod 2", "pod 3"]],
  [9, ["mega-ship"]],
  [10, []],
])("targeting: with %d destroyed, the targets are %j", (wrecks, targets) => {
  const mission = stageMission(["targeting", "megaship"], wrecks);
  expect(listTargets(mission.bonuses, mission.listLivingEnemies()).map(label)).toEqual(targets);
});

test("shields: add 0 to 2, past the starting hull", () => {
  const mission = stageMission(["shields"]);
  expect([0, 0.5, 0.999].map((draw) => mission.raiseShields(scriptDraws([draw])))).toEqual([
    0, 1, 2,
  ]);
  expect(mission.player.hull).toBe(23);
});

test("missiles: one of two does 10 damage with no draw, and a survivor fires back", () => {
  const mission = stageMission(["missiles", "megaship"], 9);
  const [first, ...rest] = mission.fightWithMissile(mission.enemies[9], scriptDraws([HIT, HIT]));
  expect(first).toMatchObject({ isMissile: true, damage: 10, hullLeft: 5 });
  expect(rest.map((shot) => [shot.isMissile, shot.damage])).toEqual([
    [undefined, 4],
    [undefined, 5],
  ]);
  expect(mission.missiles).toBe(1);
});

test("missiles: a kill gets no reply, and classic rules have none", () => {
  const mission = stageMission(["missiles"]);
  expect(mission.fightWithMissile(mission.enemies[0], scriptDraws([]))).toHaveLength(1);
  expect(stageMission([]).missiles).toBe(0);
});

test("numbers count from 1 at the front, and never shift", () => {
  const [fleet, pods] = [2, 7].map((wrecks) => stageMission(["targeting", "megaship"], wrecks));
  expect(fleet.findTargets().map((ship) => fleet.findNumber(ship))).toEqual([3, 4, 5, 6]);
  expect(pods.enemies.slice(7).map((ship) => pods.findNumber(ship))).toEqual([2, 3, 4]);
  expect([fleet.player, ...fleet.enemies].map((ship) => ship.fullHull)).toEqual([
    20, 6, 3, 5, 6, 4, 3, 4, 6, 7, 15,
  ]);
});

test.each([
  [1, ["alien 5"]],
  [2, ["alien 5", "alien 2"]],
  [3, ["alien 5", "alien 2", "alien 3"]],
])("swarm: %d fire, the target first and then in fleet order", (size, shooters) => {
  const draws = [MISS, drawFor(size, 1, 3), ...Array(size).fill(MISS), HIT];
  expect(fight(stageMission(["swarm", "targeting"], 1), 4, draws)).toEqual([
    "us",
    ...shooters,
    "us",
  ]);
});

test("swarm: the size is drawn even for the last alien, and pods never join in", () => {
  expect(fight(stageMission(["swarm", "megaship"], 5), 5, [MISS, 0.999, MISS, HIT])).toEqual([
    "us",
    "alien 6",
    "us",
  ]);
});

test("swarm: firing stops once the player is destroyed", () => {
  const mission = stageMission(["swarm"]);
  mission.player.hull = 4;
  expect(fight(mission, 0, [MISS, 0.999, HIT])).toEqual(["us", "alien 1"]);
});

test("megaship: three pods and the main ship follow the fleet", () => {
  expect(stageMission(["megaship"]).enemies.slice(6)).toMatchObject([
    ...[4, 6, 7].map((hull) => ({ hull, firepower: 2, accuracy: 0.6 })),
    { name: "Mega-ship", hull: 15, firepower: 4, accuracy: 0.7 },
  ]);
});

test("megaship: every living pod fires in order, with no swarm draw", () => {
  const mission = stageMission(["megaship", "swarm", "targeting"], 7);
  expect(fight(mission, 8, [HIT, MISS, MISS, HIT])).toEqual(["us", "pod 2", "pod 3", "us"]);
});

test.each([
  [6, 15],
  [8, 15],
  [9, 10],
])("megaship: with %d destroyed, a hit leaves the main ship %d", (wrecks, hull) => {
  const { player, enemies } = stageMission(["megaship"], wrecks);
  expect(player.attack(enemies[9], () => HIT).hullLeft).toBe(hull);
});

test.each([
  [["classic"], 6, 6, "alien"],
  [["megaship"], 5, 6, "alien"],
  [["megaship"], 6, 4, "pod"],
  [["megaship"], 10, 4, "pod"],
])("the wave under %j with %d destroyed has %d ships", (rules, wrecks, size, firstKind) => {
  const wave = stageMission(rules, wrecks).listFront();
  expect([wave.length, findKind(wave[0])]).toEqual([size, firstKind]);
});

/** Replays the shots on a ledger of hulls of its own. */
function auditShots(shots, hulls, pods) {
  for (const { shooter, target, damage, hullLeft } of shots) {
    expect(Math.min(hulls.get(shooter), hulls.get(target))).toBeGreaterThan(0);
    const involvesMainShip = [shooter, target].map(findKind).includes("mega-ship");
    expect(involvesMainShip && pods.some((pod) => hulls.get(pod) > 0)).toBe(false);
    hulls.set(target, Math.max(0, hulls.get(target) - damage));
    expect(hullLeft).toBe(hulls.get(target));
  }
}

test.each(ALL_COMBINATIONS.map(String))(
  "%s: missions end, wrecks never fire, pods protect",
  (names) => {
    const rules = names.split(",");
    const property = fc.property(fc.string(), fc.infiniteStream(fc.nat()), (seed, picks) => {
      const random = seedRandom(seed);
      const mission = startMission(rules, random);
      const pods = mission.enemies.filter((ship) => findKind(ship) === "pod");
      for (let battle = 0; battle < mission.enemies.length && !mission.findEnding(); battle++) {
        if (rules.includes("shields")) {
          mission.raiseShields(random);
        }
        const hulls = new Map(
          [mission.player, ...mission.enemies].map((ship) => [ship, ship.hull]),
        );
        const targets = listTargets(rules, mission.listLivingEnemies());
        const target = targets[picks.next().value % targets.length];
        const fires = mission.missiles > 0 && picks.next().value % 2 === 0;
        auditShots(
          mission[fires ? "fightWithMissile" : "fightBattle"](target, random),
          hulls,
          pods,
        );
      }
      expect(["win", "loss"]).toContain(mission.findEnding());
    });
    checkProperty(property, 3);
  },
);
