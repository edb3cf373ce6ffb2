// The values you can change. Save the file and reload the page to try them.

export const CONFIG = {
  author: "", // Your name, shown under the title.
  shipName: "USS Schwarzenegger",
  hull: 20, // How much damage your ship can take.
  firepower: 5, // How much damage each of your hits does.
  accuracy: 0.7, // Your chance of a hit, from 0 to 1.
  alienCount: 6,
  // Each alien gets its own random value from each of these ranges.
  alienHull: { min: 3, max: 6 },
  alienFirepower: { min: 2, max: 4 },
  alienAccuracy: { min: 0.6, max: 0.8 },
  // The assignment's six bonuses. Set any of them to false to play without it.
  bonuses: {
    fleet: true,
    targeting: true,
    shields: true,
    missiles: true,
    swarm: true,
    megaship: true,
  },
  fleetSpread: 2, // How many aliens fewer, or more, may come.
  shieldBoost: { min: 0, max: 2 },
  missiles: { count: 2, damage: 10 },
  swarmSize: { min: 1, max: 3 },
  pods: { count: 3, hull: { min: 4, max: 7 }, firepower: 2, accuracy: 0.6 },
  megaShip: { hull: 15, firepower: 4, accuracy: 0.7 },
};
