import { HIT, MISS, scriptDraws } from "../../../shared/testing/draws.ts";
import { ALIENS, FLEET_DRAWS, stageMission } from "../testing/missions.ts";
import { listTargets } from "./bonuses.ts";
import { Mission } from "./mission.ts";

test("S5 a classic mission draws six aliens and nothing else", () => {
  const random = scriptDraws(FLEET_DRAWS);
  const mission = new Mission(["classic"], random);
  expect(
    mission.enemies.map((ship) => [ship.hull, ship.firepower, Math.round(ship.accuracy * 100)]),
  ).toEqual(ALIENS);
  expect([random.left, mission.missiles, mission.findEnding()]).toEqual([[], 0, null]);
});

test("S8 the player shoots first, the two alternate, and a kill gets no reply", () => {
  const mission = stageMission(["classic"]);
  const shots = mission.fightBattle(
    mission.enemies[0],
    false,
    scriptDraws([MISS, HIT, HIT, MISS, HIT]),
  );
  expect(shots.map(({ shooter, damage }) => `${shooter.kind} ${damage}`)).toEqual([
    "player 0",
    "alien 4",
    "player 5",
    "alien 0",
    "player 5",
  ]);
  expect(mission.player.hull).toBe(16);
});

test("S8 only the first living alien can be fought", () => {
  const mission = stageMission(["classic"], 2);
  expect(listTargets(mission.rules, mission.listLivingEnemies())).toEqual([mission.enemies[2]]);
});

test.each([
  [0, false],
  [1, true],
  [5, true],
  [6, false],
])("S9 with %d destroyed, retreat is allowed: %s", (wrecks, allowed) => {
  expect(stageMission(["classic"], wrecks).canRetreat()).toBe(allowed);
});

test.each([
  [0, null],
  [1, "retreat"],
])("S10 retreating with %d destroyed ends in %s", (wrecks, ending) => {
  const mission = stageMission(["classic"], wrecks);
  mission.retreat();
  expect(mission.findEnding()).toBe(ending);
});

test("S11 destroying every enemy wins", () => {
  expect([5, 6].map((wrecks) => stageMission(["classic"], wrecks).findEnding())).toEqual([
    null,
    "win",
  ]);
});

test("S7 S12 being destroyed loses, and the wreck does not fire", () => {
  const mission = stageMission(["classic"], 1);
  mission.player.hull = 1;
  expect(mission.fightBattle(mission.enemies[1], false, scriptDraws([MISS, HIT]))).toHaveLength(2);
  expect([mission.player.hull, mission.findEnding(), mission.canRetreat()]).toEqual([
    0,
    "loss",
    false,
  ]);
});
