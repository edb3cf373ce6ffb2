// The lines on the ships, from facts that are written down here, with no page.

import { CONFIG } from "../../src/config.ts";
import { judgeAliens, judgeObjects, judgePlayerShip } from "./ships.ts";

function makeShip([hull, firepower, accuracy], more) {
  return {
    type: "Ship",
    variable: "",
    extras: [],
    hull: 0,
    madeAt: 0,
    stats: { hull, firepower, accuracy },
    ...more,
  };
}

function makeFlight(ships) {
  return { ships, hits: [], kills: ships, orders: [], visit: { findings: {}, cutShort: "" } };
}

test.each([
  [[{ isMethod: true }], "pass"],
  [[{}], "fail"],
  [[{ isMethod: true }, {}], "can't tell"],
  [[{ inObject: true }], "can't tell"],
])("S3 on the hits %j is a %s", (hits, result) => {
  expect(judgeObjects({ duel: { hits } }).result).toBe(result);
});

test.each([
  [[20, 5, 0.7], [], "pass"],
  [[20, 5, 70], [], "pass"],
  [[25, 5, 0.7], [], "fail"],
  [[25, 5, 0.7], ["shields"], "pass"],
  [[15, 5, 0.7], ["shields"], "fail"],
  [[20, 5, 7], [], "pass"],
  [[20, 4, 0.7], [], "fail"],
  [[20, 5, 0.8], [], "fail"],
])("S4 on a ship of %j with %j is a %s", (stats, extras, result) => {
  const flight = makeFlight([makeShip(stats, { isPlayer: true, extras })]);
  expect(judgePlayerShip({ config: CONFIG, weak: flight, strong: flight }).result).toBe(result);
});

test.each([
  [[3, 2, 0.6], [6, 4, 0.8], [6, 6, 6], "pass"],
  [[3, 2, 0.6], [6, 4, 0.8], [4, 8, 5], "pass"],
  [[3, 2, 0.6], [6, 4, 0.8], [7, 7, 7], "fail"],
  [[3, 2, 0.6], [6, 4, 0.8], [7, 7, 9], "can't tell"],
  [[3, 2, 0.6], [5, 4, 0.8], [6, 6, 6], "fail"],
  [[3, 2, 0.6], [6, 5, 0.8], [6, 6, 6], "fail"],
  [[2, 2, 0.6], [6, 4, 0.8], [6, 6, 6], "fail"],
  [[3, 2, 0.6], [6, 4, 0.6], [6, 6, 6], "fail"],
  [[3, 2, 0.6], [6, 4, 1.6], [6, 6, 6], "fail"],
])("S5 on aliens from %j to %j, in fleets of %j, is a %s", (low, high, counts, result) => {
  const [weak, strong] = [low, high].map((stats, at) =>
    makeFlight(Array.from({ length: counts[at] }, () => makeShip(stats))),
  );
  const opening = makeFlight(
    Array.from({ length: counts[2] }, (_, at) => makeShip(at % 2 ? low : high)),
  );
  expect(judgeAliens({ config: CONFIG, opening, weak, strong, isLoaded: true }).result).toBe(
    result,
  );
});
