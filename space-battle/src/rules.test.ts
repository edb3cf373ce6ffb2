import { HIT, scriptDraws } from "../../scripts/testing/draws.ts";
import { buildAliens, buildPlayer, Ship } from "./rules.ts";

function buildTarget(hull) {
  return new Ship("Alien 1", hull, 2, 0.6);
}

test("S3 a ship has hull, firepower, accuracy and an attack method", () => {
  const [ship, target] = [buildTarget(4), buildPlayer()];
  expect(ship).toMatchObject({ hull: 4, firepower: 2, accuracy: 0.6 });
  expect(ship.attack(target, () => HIT)).toEqual({
    shooter: ship,
    target,
    damage: 2,
    hullLeft: 18,
  });
});

test("S4 the USS Schwarzenegger has hull 20, firepower 5 and accuracy 0.7", () => {
  expect(buildPlayer()).toMatchObject({
    name: "USS Schwarzenegger",
    hull: 20,
    firepower: 5,
    accuracy: 0.7,
  });
});

test("S5 each alien draws hull, firepower and accuracy, in that order", () => {
  expect(buildAliens(3, scriptDraws([0, 0, 0, 0.999, 0.999, 0.999, 0.3, 0.9, 0.5]))).toMatchObject([
    { name: "Alien 1", hull: 3, firepower: 2, accuracy: 0.6 },
    { name: "Alien 2", hull: 6, firepower: 4, accuracy: 0.8 },
    { name: "Alien 3", hull: 4, firepower: 4, accuracy: 0.7 },
  ]);
});

test.each([
  [0, 1],
  [0.7, 1],
  [0.7000001, 6],
])("S6 a draw of %d leaves hull %d of 6", (draw, hull) => {
  const target = buildTarget(6);
  buildPlayer().attack(target, scriptDraws([draw]));
  expect(target.hull).toBe(hull);
});

test.each([
  [6, 1, false],
  [5, 0, true],
  [3, 0, true],
])("S7 a hit on hull %d leaves %d", (before, after, destroyed) => {
  const target = buildTarget(before);
  buildPlayer().attack(target, () => HIT);
  expect([target.hull, target.isDestroyed()]).toEqual([after, destroyed]);
});
