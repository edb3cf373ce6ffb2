// The checks on the ships themselves.

import { cantTell, fail } from "../../scripts/checker/verdicts.ts";
import type { Mission, Ship } from "./mission.ts";
import type { SpaceGame } from "./reading.ts";
import type { Stats } from "./watcher.ts";
import { BOSS } from "./words.ts";

const STATS = ["hull", "firepower", "accuracy"] as const;

export function formatStat(value: number): string {
  return String(Number(value.toFixed(3)));
}

export function isSame(first: number, second: number): boolean {
  return Math.abs(first - second) < 1e-6;
}

/** The enemies that hit or were hit, in that order. */
export function listFought({ hits }: Mission): Ship[] {
  return [...new Set(hits.flatMap(({ hit, shooter }) => [hit.target, shooter]))].filter(
    ({ isPlayer }) => !isPlayer,
  );
}

/** A mega-ship or a pod goes by its name, or comes last, after a fleet of ordinary hulls, with far more. */
export function isBoss(ship: Ship, mission: Mission, game: SpaceGame): boolean {
  const { alienHull, alienCount } = game.config;
  const fleet = listFought(mission);
  const isLast = fleet.pop() === ship && fleet.length >= Math.min(3, alienCount);
  const isOrdinary = ({ built }: Ship) => built.hull <= alienHull.max;
  const isAlike = new Set(fleet.map(({ built }) => built.hull)).size === 1;
  return (
    BOSS.test(ship.label) || (isLast && isAlike && fleet.every(isOrdinary) && !isOrdinary(ship))
  );
}

export async function listAliens(game: SpaceGame, mission: Mission): Promise<Ship[]> {
  const win = await game.playWin();
  const bosses = listFought(win).filter((ship) => isBoss(ship, win, game));
  const isLikeBoss = ({ label, built }: Ship) =>
    bosses.some((boss) => boss.label === label && built.hull > game.config.alienHull.max);
  return listFought(mission).filter((ship) => !isBoss(ship, mission, game) && !isLikeBoss(ship));
}

/** How many aliens a mission made. It may make them as it goes, and may make some that it never sends. */
export function countMade(game: SpaceGame, mission: Mission, before = Infinity): number {
  // The values that are passed to a constructor look like a ship too, but are of another class.
  const types = listFought(mission).map(({ type }) => type);
  return mission.ships.filter(
    (ship) =>
      ship.madeAt < before &&
      !ship.isPlayer &&
      types.includes(ship.type) &&
      !isBoss(ship, mission, game),
  ).length;
}

export async function hasRandomFleet(game: SpaceGame): Promise<boolean> {
  const missions = await game.playAll();
  const atStart = missions.map((mission) => countMade(game, mission, mission.shots[0]?.at));
  const beaten = missions.filter(
    ({ death, orders, visit }) =>
      !death &&
      !visit.findings.hasStalled &&
      !visit.cutShort.startsWith("endless") &&
      orders.every(({ order }) => order !== "retreat"),
  );
  const isMadeAsItGoes = (atStart[0] ?? 0) <= 1;
  return (
    new Set(isMadeAsItGoes ? beaten.map(({ kills }) => kills.length) : atStart.filter(Boolean))
      .size > 1
  );
}

export async function checkObjects(game: SpaceGame): Promise<void> {
  const missions = await game.playAll();
  const hits = missions.flatMap((mission) => mission.hits);
  const { visit } = missions[0] as Mission;
  if (hits.length > 0 && hits.every(({ hit }) => !hit.isMethod && !hit.inObject)) {
    fail(
      "The ships are objects, but a plain function does the damage. Expected attacking to be a method, as in ship.attack(target).",
      visit,
    );
  }
  if (hits.length === 0 || hits.some(({ hit }) => !hit.isMethod)) {
    cantTell(
      "The ships are objects, but not every hit was seen to come from a method of the ship that fired.",
      visit,
    );
  }
}

export async function checkPlayerShip(game: SpaceGame): Promise<void> {
  const [weak, strong] = await Promise.all([game.playWeak(), game.playStrong()]);
  const findPlayer = ({ ships }: Mission) =>
    ships.find((ship) => ship.isPlayer && ship.entered) ?? ships.findLast((ship) => ship.isPlayer);
  const player =
    findPlayer(weak) ??
    cantTell(
      "The player's ship was not the same from game to game, so it could not be told from the aliens.",
      weak.visit,
    );
  const hasShields =
    /shield/i.test(player.label) || player.built.hull !== findPlayer(strong)?.built.hull;
  for (const stat of STATS) {
    const due = game.config[stat];
    const fits = [player.built, player.entered].some((stats) => stats && isSame(stats[stat], due));
    if (!fits && !(stat === "hull" && hasShields && player.built.hull > due)) {
      fail(
        `The player's ship started with ${stat} ${formatStat(player.built[stat])}. Expected ${due}.`,
        weak.visit,
      );
    }
  }
}

async function checkStat(game: SpaceGame, stat: keyof Stats): Promise<void> {
  const { alienHull, alienFirepower, alienAccuracy } = game.config;
  const { min, max } = { hull: alienHull, firepower: alienFirepower, accuracy: alienAccuracy }[
    stat
  ];
  const readValues = async (mission: Mission) =>
    (await listAliens(game, mission)).map(({ entered }) => entered?.[stat] ?? NaN);
  const missions = await game.playAll();
  const values = await Promise.all(missions.map(readValues));
  for (const [index, own] of values.entries()) {
    const stray = own.find((value) => !(value > min - 1e-6 && value < max + 1e-6));
    if (stray !== undefined) {
      fail(
        `An alien had ${stat} ${formatStat(stray)}. Expected ${min} to ${max}.`,
        (missions[index] as Mission).visit,
      );
    }
  }
  const [[low] = [], [high] = []] = values;
  const [lowest, highest] = [Math.min(...values.flat()), Math.max(...values.flat())];
  const { visit } = missions[1] as Mission;
  if (low === undefined || high === undefined) {
    cantTell("No alien was seen in battle.", visit);
  }
  const repeatsFirstGame = (own: number[]) =>
    own.every((value, index) => value === (values[0]?.[index] ?? value));
  const isFixed = lowest === highest || values.every(repeatsFirstGame);
  if (min < max && isFixed && values.every(([first]) => first === low)) {
    fail(
      `The first alien had ${stat} ${formatStat(low)} in every game, whatever was drawn. Expected a random one, from ${min} to ${max}.`,
      visit,
    );
  }
  if (stat !== "accuracy" && (Math.round(lowest) > min || Math.round(highest) < max)) {
    const story = `With draws from the lowest to the highest, the aliens' ${stat} ran from ${formatStat(lowest)} to ${formatStat(highest)}. Expected both ${min} and ${max} to come up.`;
    (low === lowest && high === highest ? fail : cantTell)(story, visit);
  }
  // A whole fleet can be alike by chance, but not three fleets in a row.
  const isAlike = (own: number[]) => own.length > 3 && new Set(own).size === 1;
  if (min < max && isAlike(values.at(-1) ?? [])) {
    const shotDraws = [(await game.explore()).hit];
    const more = await Promise.all(
      ["second", "third"].map((seed) => game.play({ seed, shotDraws })),
    );
    if ((await Promise.all(more.map(readValues))).every(isAlike)) {
      fail(
        `In three games, all the aliens of a game had the same ${stat}. Expected each to get its own.`,
        (missions.at(-1) as Mission).visit,
      );
    }
  }
}

export async function checkAliens(game: SpaceGame): Promise<void> {
  const results = await Promise.allSettled(STATS.map((stat) => checkStat(game, stat)));
  const verdicts = results.flatMap((each) => (each.status === "rejected" ? [each.reason] : []));
  const failure = verdicts.find(({ result }) => result === "fail");
  if (failure) {
    throw failure;
  }
  const win = await game.playWin();
  const [fought, made] = [(await listAliens(game, win)).length, countMade(game, win)];
  const due = game.config.alienCount;
  if (fought !== due && made !== due && !(await hasRandomFleet(game))) {
    const isWhole = fought === made && fought < 40 && !win.death && win.kills.length >= fought;
    const isMadeAtOnce =
      win.ships.every(({ madeAt }) => madeAt < (win.shots[0]?.at ?? 0)) && made > 1;
    if (isWhole && (isMadeAtOnce || fought > 1)) {
      fail(`The game sent ${fought} aliens, whatever was drawn. Expected ${due}.`, win.visit);
    }
    cantTell("The checker could not fight the whole fleet, and so could not count it.", win.visit);
  }
  if (verdicts.length > 0) {
    throw verdicts[0];
  }
}
