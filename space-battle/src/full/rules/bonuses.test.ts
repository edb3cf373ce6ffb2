import fc from "fast-check";
import { seedRandom } from "../../../shared/random.ts";
import { drawFor, HIT, MISS, scriptDraws } from "../../../shared/testing/draws.ts";
import { checkProperty } from "../../../shared/testing/properties.ts";
import { ALL_COMBINATIONS, FLEET_DRAWS, stageMission } from "../testing/missions.ts";
import { listTargets } from "./bonuses.ts";
import { Mission } from "./mission.ts";

function label(ship) {
  return ship.kind === "player" ? "us" : `${ship.kind} ${ship.number}`;
}

/** Fights with exactly these draws, and lists who fired. */
function fight(mission, index, draws, useMissile = false) {
  const random = scriptDraws(draws);
  const shots = mission.fightBattle(mission.enemies[index], useMissile, random);
  expect(random.left).toEqual([]);
  return shots.map((shot) => label(shot.shooter));
}

test.each([
  [0, 4],
  [0.5, 6],
  [0.999, 8],
])("fleet: a first draw of %d sends %d ships", (draw, size) => {
  const { enemies } = new Mission(["fleet"], scriptDraws([draw, ...FLEET_DRAWS, ...FLEET_DRAWS]));
  expect([enemies.length, enemies[0].hull]).toEqual([size, 6]);
});

test.each([
  [4, ["alien 5", "alien 6"]],
  [7, ["pod 2", "pod 3"]],
  [9, ["mega-ship 4"]],
  [10, []],
])("targeting: with %d destroyed, the targets are %j", (wrecks, targets) => {
  const mission = stageMission(["targeting", "megaship"], wrecks);
  expect(listTargets(mission.rules, mission.listLivingEnemies()).map(label)).toEqual(targets);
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
  const [first, ...rest] = mission.fightBattle(mission.enemies[9], true, scriptDraws([HIT, HIT]));
  expect(first).toMatchObject({ weapon: "missile", damage: 10, hullLeft: 5 });
  expect(rest.map((shot) => [shot.weapon, shot.damage])).toEqual([
    ["laser", 4],
    ["laser", 5],
  ]);
  expect(mission.missiles).toBe(1);
});

test("missiles: with none left the laser fires instead", () => {
  const mission = stageMission(["classic"], 1);
  expect(fight(mission, 1, [HIT], true)).toEqual(["us"]);
  expect(mission.missiles).toBe(0);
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
    ...[4, 6, 7].map((hull) => ({ kind: "pod", hull, firepower: 2, accuracy: 0.6 })),
    { kind: "mega-ship", number: 4, hull: 15, firepower: 4, accuracy: 0.7 },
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
  const wave = stageMission(rules, wrecks).listWave();
  expect([wave.length, wave[0].kind]).toEqual([size, firstKind]);
});

/** Replays the shots on a ledger of hulls of its own. */
function auditShots(shots, hulls, pods) {
  for (const { shooter, target, damage, hullLeft } of shots) {
    expect(Math.min(hulls.get(shooter), hulls.get(target))).toBeGreaterThan(0);
    const involvesMainShip = [shooter.kind, target.kind].includes("mega-ship");
    expect(involvesMainShip && pods.some((pod) => hulls.get(pod) > 0)).toBe(false);
    hulls.set(target, Math.max(0, hulls.get(target) - damage));
    expect(hullLeft).toBe(hulls.get(target));
  }
}

test.each(ALL_COMBINATIONS.map(String))(
  "%s: missions end, wrecks never fire, pods protect, missiles last",
  (names) => {
    const rules = names.split(",");
    const property = fc.property(fc.string(), fc.infiniteStream(fc.nat()), (seed, picks) => {
      const random = seedRandom(seed);
      const mission = new Mission(rules, random);
      const pods = mission.enemies.filter((ship) => ship.kind === "pod");
      for (let battle = 0; battle < mission.enemies.length && !mission.findEnding(); battle++) {
        if (rules.includes("shields")) {
          mission.raiseShields(random);
        }
        const hulls = new Map(
          [mission.player, ...mission.enemies].map((ship) => [ship, ship.hull]),
        );
        const targets = listTargets(rules, mission.listLivingEnemies());
        const target = targets[picks.next().value % targets.length];
        auditShots(mission.fightBattle(target, picks.next().value % 2 === 0, random), hulls, pods);
        expect(mission.missiles).toBeGreaterThanOrEqual(0);
      }
      expect(["win", "loss"]).toContain(mission.findEnding());
    });
    checkProperty(property, 8);
  },
);
