// Finds out how a page rolls, and so how to load its die for every other game.

import { Doubt, Lack, once, type Subject } from "../../../shared/checker/study.ts";
import type { CONFIG } from "../../src/config.ts";
import type { Findings } from "../player/player.ts";
import { findKeys, readRolls } from "../reading/dice.ts";
import { hasDrawn, holdsValue, listNames, listPlayed, rollsNothing } from "../reading/moves.ts";
import { findAnnouncement } from "../reading/winners.ts";
import * as plans from "../scenarios.ts";

export type PigSubject = Subject<plans.Scenario, Findings, typeof CONFIG>;
export type Dice = ReturnType<typeof studyDice>;

const MOST_SWEEPS = 4;
/** Planning a turn takes a step for each of its points. */
const MOST_FACE = 1000;

export function studyDice({ visitPage, config, take }: PigSubject) {
  const { goal, dieSides } = config;
  const names = listNames([config.player1, config.player2]);

  const sweep = once(async () => {
    const moves = plans.planSweep(dieSides, take);
    const visit = await visitPage({ scenario: { moves, goal } });
    if (rollsNothing(visit)) {
      throw new Lack("roll", visit);
    }
    if (visit.findings.made.length === 0) {
      throw new Doubt(
        "no roll found",
        'No way to roll was found. The checker looks for a working button that says "roll".',
        visit,
      );
    }
    // The console counts only where the page itself shows neither figure.
    const readsConsole = !Object.values(findKeys(listPlayed(visit, moves))).some(Boolean);
    const game = listPlayed(visit, moves, readsConsole);
    // A roll that draws twice may have two dice, or may show one number and add another.
    const pairs = plans.planProbe(dieSides, take);
    const probe = game.some(({ steps }) => steps[0].draws.length > 1)
      ? listPlayed(await visitPage({ scenario: { moves: pairs, goal } }), pairs, readsConsole)
      : [];
    const sum = probe.reduce((total, { face }) => total + face, 0);
    const isPair = probe.slice(1).some(({ fresh }) => holdsValue(fresh, sum));
    return { visit, moves, game, probe, readsConsole, isPair, keys: isPair ? {} : findKeys(game) };
  });

  async function play(moves: plans.PlannedMove[], byButtons = false) {
    const { game, readsConsole } = await sweep();
    const firstSeat = game[0]?.seat ?? 0;
    const visit = await visitPage({ scenario: { moves, goal, firstSeat, byButtons } });
    if (visit.findings.lacks === "hold" && visit.crashes.length === 0) {
      throw new Lack("hold", visit);
    }
    return listPlayed(visit, moves, readsConsole);
  }

  /** A game counts as far as its first winner, or its first roll that the page did not take. */
  async function playFairly(moves: plans.PlannedMove[]) {
    const game = await play(moves);
    const refused = game.findIndex((move) => move.kind === "roll" && !hasDrawn(move));
    const taken = refused < 0 ? game : game.slice(0, refused);
    return taken.slice(0, findAnnouncement(taken, names)?.index);
  }

  /** A sweep that is cut short, by an early 1 or an early win, goes on in a new visit. */
  const rolls = once(async () => {
    const { moves, game, keys } = await sweep();
    const found = readRolls(game.slice(0, findAnnouncement(game, names)?.index), keys);
    for (let sweeps = 1; sweeps < MOST_SWEEPS && found[0] && moves[found.length]; sweeps++) {
      const more = await playFairly([...moves.slice(0, 1), ...moves.slice(found.length)]);
      found.push(...readRolls(more, keys).slice(1));
    }
    return found;
  });

  /** The rolls to plan games with. A die that was not read is taken to be fair, and the scores test that. */
  const loaded = once(async () => {
    const [{ game, moves, isPair, keys, visit }, seen] = [await sweep(), await rolls()];
    const headStart = Math.max(0, (seen[0]?.after ?? 0) - (seen[0]?.face ?? 0));
    const ways = { headStart, showsTotal: isPair || Boolean(keys.total), isRead: seen.length > 1 };
    if (isPair) {
      return { ...plans.planPairs(dieSides), ...ways };
    }
    if (!ways.isRead && game[0]?.steps[0].draws.length !== 1) {
      throw new Doubt(
        "unread roll",
        "No roll could be read, or loaded through Math.random.",
        visit,
      );
    }
    const adding = seen.filter(
      ({ face, before = 0, after }) => after === before + face || !ways.showsTotal,
    );
    const all = ways.isRead ? adding.map(({ move, face }) => ({ ...move, face })) : moves;
    const usable = all.filter(({ face }) => face > 1 && face <= MOST_FACE && face % 1 === 0);
    if (usable.length === 0) {
      throw new Doubt(
        "no adding",
        "No roll added its face to the turn total, so no game was planned.",
        visit,
      );
    }
    const byFace = new Map(usable.map(({ kind, face, draws }) => [face, { kind, face, draws }]));
    const one =
      seen.find(({ face }) => face === 1)?.move ??
      (seen.at(-1)?.move.face === 1 ? undefined : plans.ONE);
    return { rolls: [...byFace.values()], one: one && { ...plans.ONE, draws: one.draws }, ...ways };
  });

  const turns = once(async () => {
    const planned = plans.planTurns((await loaded()).rolls, goal, take);
    if (planned === undefined) {
      throw new Doubt(
        "near goal",
        "With this goal and these rolls, no game is long enough to show the rule.",
      );
    }
    return planned;
  });

  return { goal, take, names, sweep, play, playFairly, rolls, loaded, turns };
}
