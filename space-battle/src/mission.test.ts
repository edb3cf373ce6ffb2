import { HIT, MISS, scriptDraws } from "../../scripts/testing/draws.ts";
import { FLEET_DRAWS } from "../../scripts/testing/missions.ts";
import { buildAliens, buildPlayer, Mission, Ship } from "./rules.ts";

function stageMission(wrecks = 0) {
  const mission = new Mission(buildPlayer(), buildAliens(6, scriptDraws(FLEET_DRAWS)));
  for (const enemy of mission.enemies.slice(0, wrecks)) {
    enemy.hull = 0;
  }
  return mission;
}

test("a battle is called off only if nobody in it can hit", () => {
  const fight = (own, theirs, draws) => {
    const mission = new Mission(new Ship("Us", 20, ...own), [new Ship("Them", 3, ...theirs)]);
    const shots = mission.tryBattle(mission.enemies[0], scriptDraws(draws));
    return [shots.length, mission.findEnding()];
  };
  expect(fight([5, 0], [2, 0], [])).toEqual([0, "stalemate"]);
  expect(fight([0, 1], [0, 1], [])).toEqual([0, "stalemate"]);
  expect(fight([5, 0], [20, 0.1], [MISS, MISS, MISS, HIT])).toEqual([4, "loss"]);
  expect(fight([5, 0.1], [2, 0], [...Array(2000).fill(MISS), HIT])).toEqual([2001, "win"]);
});

test("S8 the player shoots first, the two alternate, and a kill gets no reply", () => {
  const mission = stageMission();
  const shots = mission.fightBattle(mission.enemies[0], scriptDraws([MISS, HIT, HIT, MISS, HIT]));
  expect(shots.map(({ shooter, damage }) => `${shooter.name} ${damage}`)).toEqual([
    "USS Schwarzenegger 0",
    "Alien 1 4",
    "USS Schwarzenegger 5",
    "Alien 1 0",
    "USS Schwarzenegger 5",
  ]);
  expect(mission.player.hull).toBe(16);
});

test.each([
  [0, false],
  [1, true],
  [5, true],
])("S9 with %d destroyed, retreat is allowed: %s", (wrecks, allowed) => {
  expect(stageMission(wrecks).canRetreat()).toBe(allowed);
});

test("S10 retreating ends the mission", () => {
  const mission = stageMission(1);
  mission.retreat();
  expect(mission.findEnding()).toBe("retreat");
});

test("S11 destroying every enemy wins", () => {
  expect([5, 6].map((wrecks) => stageMission(wrecks).findEnding())).toEqual([null, "win"]);
});

test("S7 S12 being destroyed loses, and the wreck does not fire", () => {
  const mission = stageMission(1);
  mission.player.hull = 1;
  expect(mission.fightBattle(mission.enemies[1], scriptDraws([MISS, HIT]))).toHaveLength(2);
  expect([mission.player.hull, mission.findEnding()]).toEqual([0, "loss"]);
});
