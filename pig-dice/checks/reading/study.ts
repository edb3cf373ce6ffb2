// Plays the games that each fact about a Pig Dice needs, and reads the fact from them.

import { findFigure } from "../../../scripts/checker/reading/figures.ts";
import {
  Doubt,
  Lack,
  once,
  type Study,
  type Take,
  tryFor,
} from "../../../scripts/checker/study.ts";
import { quote } from "../../../scripts/checker/verdicts.ts";
import type { Visit, VisitPage } from "../../../scripts/checker/visit.ts";
import type { CONFIG } from "../../src/config.ts";
import type { Findings } from "../player.ts";
import * as plans from "../scenarios.ts";
import { findJoined, findKeys, findStuckFace, type Roll, readRolls } from "./dice.ts";
import { keepLedger, RIGHT_RULES, type Rules } from "./ledger.ts";
import { creditsRival, findMoverNames, hasTurnCue, swapsButtons } from "./marks.ts";
import { hasDrawn, holdsValue, listNames, listPlayed, type Played } from "./moves.ts";
import { breaks, explainBusts, explainHolds } from "./scores.ts";
import { findChangedHold, listTries, type Try } from "./tries.ts";
import { findAnnouncement, listFinishes } from "./winners.ts";

/** Games that ended their turns in one way, and every set of rules that explains their scores. */
export interface Turns {
  games: Played[][];
  readings: Rules[];
  /** Whether the games were played to their ends, by controls that were surely the right ones. */
  isWhole: boolean;
  isAgainstComputer: boolean;
  creditsRival: boolean;
  showsTotal: boolean;
  /** Whether the turn total still showed after the first hold. */
  showsStaleTotal: boolean;
  /** Whether the score may be only a turn total that is never cleared. */
  mayBeOneSum?: boolean;
}

export interface Passing {
  turns?: Turns;
  /** A roll that the same player was let make after their turn had ended. */
  repeat?: Try;
  /** The last move of a game in which the page marked each change of turn. */
  marked?: Played;
}

export interface Facts {
  dice: { sides: number; rolls: Roll[]; isWhole: boolean; stuckFace?: number; visit: Visit };
  adding: {
    rolls: Roll[];
    joined?: Played;
    holds?: Turns;
    /** A roll of the second player's that raised no figure. */
    unadded?: Played;
    visit: Visit;
  };
  holds: Turns;
  busts: Turns;
  afterHold: Passing;
  afterOne: Passing;
  winning: ReturnType<typeof listFinishes> & { goal: number; names: string[]; visit: Visit };
  tries: { tries: Try[]; changedHold?: Played; visit: Visit };
}

const MOST_SWEEPS = 4;
const MOST_ROLLS = 500;
/** Planning a turn takes a step for each of its points. */
const MOST_FACE = 1000;

/** Whether there was no Roll, or only one that drew nothing and showed nothing. */
function rollsNothing({ findings, steps, crashes, cutShort }: Visit<Findings>): boolean {
  const { made, lacks, hasOtherWays } = findings;
  const isDead =
    !hasOtherWays &&
    cutShort === "" &&
    steps.slice(made[0]?.step).every(({ draws, messages }) => draws.length + messages.length === 0);
  return crashes.length === 0 && (made.length === 0 ? lacks !== undefined : isDead);
}

class PigStudy {
  visitPage: VisitPage<plans.Scenario, Findings>;
  config: typeof CONFIG;
  take: Take;
  names: string[];

  constructor(visitPage: PigStudy["visitPage"], config: typeof CONFIG, take: Take) {
    [this.visitPage, this.config, this.take] = [visitPage, config, take];
    this.names = listNames([config.player1, config.player2]);
  }

  sweep = once(async () => {
    const moves = plans.planSweep(this.config.dieSides, this.take);
    const visit = await this.visitPage({ scenario: { moves, goal: this.config.goal } });
    if (rollsNothing(visit)) {
      throw new Lack("roll", "Nothing on the page rolls the die.", visit);
    }
    if (visit.findings.made.length === 0) {
      throw new Doubt(
        'No way to roll was found. A button or a prompt that says "roll" would help.',
        visit,
      );
    }
    // The console counts only where the page itself shows neither figure.
    const readsConsole = !Object.values(findKeys(listPlayed(visit, moves))).some(Boolean);
    const game = listPlayed(visit, moves, readsConsole);
    const drawsTwice = game.some(({ steps }) => steps[0].draws.length > 1);
    const probe = drawsTwice ? await this.playProbe(readsConsole) : [];
    const sum = probe.reduce((total, { face }) => total + face, 0);
    const isPair = probe.slice(1).some(({ fresh }) => holdsValue(fresh, sum));
    return { visit, moves, game, probe, readsConsole, isPair, keys: isPair ? {} : findKeys(game) };
  });

  /** A roll that draws twice may have two dice, or may show one number and add another. */
  async playProbe(readsConsole: boolean): Promise<Played[]> {
    const moves = plans.planProbe(this.config.dieSides, this.take);
    const visit = await this.visitPage({ scenario: { moves, goal: this.config.goal } });
    return listPlayed(visit, moves, readsConsole);
  }

  async play(moves: plans.PlannedMove[], byButtons = false): Promise<Played[]> {
    const { game, readsConsole } = await this.sweep();
    const scenario = { moves, goal: this.config.goal, firstSeat: game[0]?.seat ?? 0, byButtons };
    const visit = await this.visitPage({ scenario });
    if (visit.findings.lacks === "hold" && visit.crashes.length === 0) {
      throw new Lack("hold", "A player can roll, but nothing on the page lets them hold.", visit);
    }
    return listPlayed(visit, moves, readsConsole);
  }

  /** A game counts as far as its first winner, or its first roll that the page did not take. */
  async playFairly(moves: plans.PlannedMove[]): Promise<Played[]> {
    const game = await this.play(moves);
    const refused = game.findIndex((move) => move.kind === "roll" && !hasDrawn(move));
    const taken = refused < 0 ? game : game.slice(0, refused);
    return taken.slice(0, findAnnouncement(taken, this.names)?.index);
  }

  /** A sweep that is cut short, by an early 1 or an early win, goes on in a new visit. */
  rolls = once(async () => {
    const { moves, game, keys } = await this.sweep();
    const read = (played: Played[]) =>
      readRolls(played.slice(0, findAnnouncement(played, this.names)?.index), keys);
    const rolls = read(game);
    for (
      let sweeps = 1;
      sweeps < MOST_SWEEPS && rolls.length > 0 && rolls.length < moves.length;
      sweeps++
    ) {
      const played = await this.play([...moves.slice(0, 1), ...moves.slice(rolls.length)]);
      rolls.push(...read(played).slice(1));
    }
    return rolls;
  });

  /** The rolls to plan games with. A die that could not be read is taken to be fair, and the scores test that. */
  loaded = once(async () => {
    const { game, moves, isPair, keys, visit } = await this.sweep();
    const { dieSides } = this.config;
    const seen = await this.rolls();
    const [first] = seen;
    const headStart = Math.max(0, (first?.after ?? 0) - (first?.face ?? 0));
    const showsTotal = isPair || keys.total !== undefined;
    const isRead = seen.length > 1;
    if (isPair) {
      return { ...plans.planPairs(dieSides), headStart, showsTotal, isRead };
    }
    if (!isRead && game[0]?.steps[0].draws.length !== 1) {
      throw new Doubt(
        "The die could not be loaded. Drawing it with Math.random would help.",
        visit,
      );
    }
    const adding = seen.filter(
      ({ face, before = 0, after }) => after === before + face || !showsTotal,
    );
    const all = isRead ? adding.map(({ move, face }) => ({ ...move, face })) : moves;
    const usable = all.filter(
      ({ face }) => face > 1 && face <= MOST_FACE && Number.isInteger(face),
    );
    if (usable.length === 0) {
      throw new Doubt("No roll added its face to the turn total, so no game was planned.", visit);
    }
    const rolls = [
      ...new Map(usable.map(({ kind, face, draws }) => [face, { kind, face, draws }])).values(),
    ];
    const one =
      seen.find(({ face }) => face === 1)?.move ??
      (seen.at(-1)?.move.face === 1 ? undefined : plans.ONE);
    return { rolls, one: one && { ...plans.ONE, draws: one.draws }, headStart, showsTotal, isRead };
  });

  turns = once(async () => {
    const turns = plans.planTurns((await this.loaded()).rolls, this.config.goal, this.take);
    if (turns === undefined) {
      throw new Doubt("With this goal and these rolls, no game is long enough to show the rule.");
    }
    return turns;
  });

  async describeTurns(
    planned: plans.PlannedMove[][],
    games: Played[][],
    readings: Rules[],
  ): Promise<Turns> {
    const [{ keys }, { showsTotal, isRead }] = [await this.sweep(), await this.loaded()];
    const holds = games.flat().filter(({ kind }) => kind === "hold");
    // Where the die was not read, only a score that moves shows that the rolls went as planned.
    const isUnproven =
      !isRead &&
      holds.length > 0 &&
      readings.some((rules) => keepLedger(games[0] ?? [], rules).every(({ score }) => score === 0));
    const isGuess = isUnproven || holds.some((hold) => hold.isGuess);
    if (
      readings.length === 0 ||
      games.some((game) => game.length === 0) ||
      (isGuess && readings.some(({ flaws }) => flaws.length > 0))
    ) {
      const reason = "The scores that the page showed fit neither the rules nor a usual slip.";
      throw new Doubt(reason, games[0]?.[0]?.visit);
    }
    const isStale = findFigure(holds[0]?.figures ?? [], keys.total)?.value;
    return {
      games,
      readings,
      // The last hold is a spare.
      isWhole: games.every((game, index) => game.length >= (planned[index]?.length ?? 0) - 1),
      isAgainstComputer: holds.length > 0 && holds.every(hasDrawn),
      creditsRival: creditsRival(games[0] ?? [], readings[0] as Rules, this.names),
      showsTotal,
      showsStaleTotal: Boolean(isStale) && !findFigure(holds[0]?.fresh ?? [], keys.total),
    };
  }

  holdsAlone = once(async () => {
    const { headStart, showsTotal } = await this.loaded();
    const moves = plans.planHolds(await this.turns());
    const game = await this.playFairly(moves);
    if (game.length < moves.length - 1) {
      throw new Doubt("The game stopped before each player had held twice.", game[0]?.visit);
    }
    return this.describeTurns([moves], [game], explainHolds(game, headStart, showsTotal));
  });

  /** Students often write each player's half apart, and the sweep tries only the first. */
  async findUnadded(): Promise<Played | undefined> {
    const game = await this.playFairly(plans.planHolds(await this.turns()));
    const roll = game[game.findIndex(plans.endsTurn) + 2];
    const isAdded = roll?.fresh.some(
      ({ value }) => value > roll.face && holdsValue(roll.before, value - roll.face),
    );
    return roll?.kind === "roll" && !isAdded ? roll : undefined;
  }

  async planBusts(): Promise<[moves: plans.PlannedMove[][], known: Rules[]]> {
    const [turns, { one, headStart }] = [await this.turns(), await this.loaded()];
    if (one === undefined) {
      throw new Doubt("The die never gave a 1.", (await this.sweep()).visit);
    }
    const holds = await tryFor(this.holdsAlone());
    return holds
      ? [plans.planBusts(turns, one), holds.readings]
      : [[plans.endEach(turns, one)], [{ ...RIGHT_RULES, headStart }]];
  }

  busts = once(async () => {
    const [planned, known] = await this.planBusts();
    const games = await Promise.all(planned.map((moves) => this.playFairly(moves)));
    const { showsTotal } = await this.loaded();
    return this.describeTurns(planned, games, explainBusts(games, known, showsTotal));
  });

  /** Rules that explain the holds must explain the 1s too, which leaves fewer of them. */
  holds = once(async (): Promise<Turns> => {
    const [holds, busts] = [await this.holdsAlone(), await tryFor(this.busts())];
    if (busts?.isWhole && holds.readings.some(({ flaws }) => flaws.length > 0)) {
      return { ...holds, readings: busts.readings, games: [...holds.games, ...busts.games] };
    }
    // A hidden turn total is known to be apart from the score only when a 1 takes it alone.
    const isApart = holds.showsTotal || busts?.readings.every((rules) => !breaks(rules, "busting"));
    return { ...holds, mayBeOneSum: !isApart };
  });

  /** Plays a game as it is, and again with tries by the player whose turn it is not. */
  async tryOutOfTurn(moves: plans.PlannedMove[], when: Parameters<typeof plans.addTries>[2]) {
    const byButtons = (await this.sweep()).game[0]?.place === "";
    const roll = (await this.loaded()).rolls[this.take] ?? (moves[0] as plans.PlannedMove);
    const polite = await this.play(moves, byButtons);
    const hasOwnButtons = polite.some(({ seat }) => seat !== null);
    const game = hasOwnButtons ? await this.play(plans.addTries(moves, roll, when), byButtons) : [];
    return { polite, game, tries: listTries(game, polite, this.names) };
  }

  tries = once(async (): Promise<Facts["tries"]> => {
    const holds = await tryFor(this.holds());
    const turns = await this.turns();
    const moves = holds ? plans.planHolds(turns) : turns[0];
    const { polite, game, tries } = await this.tryOutOfTurn(moves, "mid-turn");
    const entries = keepLedger(polite, holds?.readings[0] ?? RIGHT_RULES);
    const scores = entries
      .filter((_, at) => plans.endsTurn(polite[at] as Played))
      .map(({ score }) => score);
    const visit = game[0]?.visit ?? (await this.sweep()).visit;
    return { tries, changedHold: findChangedHold(game, polite, scores), visit };
  });

  /** The scores tell of the turns, unless they can't be followed or anyone may roll at any time. */
  async readPassing(scores: Promise<Turns>, end: plans.PlannedMove | undefined): Promise<Passing> {
    const turns = await tryFor(scores);
    const isFree = (await tryFor(this.tries()))?.tries.some(({ isAccepted }) => isAccepted);
    const isPlain = turns?.isWhole && turns.readings.every(({ flaws }) => flaws.length === 0);
    if (!end || (isPlain && !isFree && turns.games.flat().some(({ kind }) => kind === "hold"))) {
      return { turns: await scores };
    }
    const moves = plans.endEach(await this.turns(), end);
    const game = await this.playFairly(moves);
    const hasCue = hasTurnCue(game, this.names) || swapsButtons(game);
    const { tries = [] } = isFree && !hasCue ? await this.tryOutOfTurn(moves, "between turns") : {};
    const repeat = tries.find(({ isAccepted }) => isAccepted);
    const marked = hasCue ? game[moves.length - 1] : undefined;
    return { repeat, marked, turns: repeat || marked ? turns : await scores };
  }

  winning = once(async (): Promise<Facts["winning"]> => {
    const { goal } = this.config;
    const [{ rolls, headStart }, { visit }] = [await this.loaded(), await this.sweep()];
    if (goal > MOST_ROLLS * Math.max(...rolls.map(({ face }) => face))) {
      throw new Doubt("The goal is too far off to play to.", visit);
    }
    const holds = await tryFor(this.holds());
    const [rules = { ...RIGHT_RULES, headStart }] = holds?.readings ?? [];
    // Until a page's holds are understood, only its first turn can be followed.
    const planned = plans.planWins(rolls, goal, headStart, this.take);
    const isFollowed = holds || !(await tryFor(this.turns()));
    const firstTurns = planned
      .slice(0, 2)
      .map((moves) => moves.slice(0, moves.indexOf(plans.HOLD) + 1));
    const games = await Promise.all(
      (isFollowed ? planned : firstTurns).map((moves) => this.play(moves)),
    );
    const finishes = listFinishes(games, rules, goal, this.names);
    // With no mark of the mover, and no draw for who begins, the first name does.
    const isDrawn = visit.steps
      .slice(0, visit.findings.made[0]?.step)
      .some(({ draws }) => draws.length > 0);
    const movers = holds && findMoverNames(holds.games[0] ?? [], rules, this.names);
    return { ...finishes, goal, names: movers ?? (isDrawn ? [] : this.names), visit };
  });

  async listUnderstood(): Promise<[string, string][]> {
    const { game, keys } = await this.sweep();
    const hold = (await tryFor(this.holds()))?.games[0]?.findLast(
      ({ fresh, kind }, at, all) => kind === "hold" && fresh && at < all.length - 1,
    );
    const describe = (key: string | undefined) => findFigure(game[1]?.figures ?? [], key)?.text;
    const found = {
      "To roll": game[0]?.steps[0].act,
      "To hold": hold?.steps[0].act,
      "The die": describe(keys.die),
      "The turn total": describe(keys.total),
      "After a hold": hold?.fresh
        .map(({ text }) => text)
        .filter((text, at, all) => all.indexOf(text) === at)
        .join(" / "),
    };
    return Object.entries(found).flatMap(([what, text]): [string, string][] =>
      text ? [[what, what.startsWith("To") ? text : quote(text)]] : [],
    );
  }
}

export function studyPig(
  visitPage: PigStudy["visitPage"],
  config: typeof CONFIG,
  take: Take,
): Study<Facts> {
  const study = new PigStudy(visitPage, config, take);
  return {
    async dice() {
      const [{ visit, game, moves, isPair }, rolls] = [await study.sweep(), await study.rolls()];
      if (isPair) {
        throw new Doubt("The page rolls two dice, and the assignment has one.", visit);
      }
      const isWhole = rolls.length === moves.length;
      return { sides: config.dieSides, rolls, isWhole, stuckFace: findStuckFace(game), visit };
    },
    async adding() {
      const [{ visit, probe, keys }, swept] = [await study.sweep(), await study.rolls()];
      const rolls = [...swept, ...readRolls(probe.slice(1, 2), keys)];
      const holds = await tryFor(study.holds());
      const unadded = holds ? undefined : await tryFor(study.findUnadded());
      return { rolls, joined: findJoined(rolls), holds, unadded, visit };
    },
    holds: study.holds,
    busts: study.busts,
    afterHold: () => study.readPassing(study.holds(), plans.HOLD),
    afterOne: async () => study.readPassing(study.busts(), (await study.loaded()).one),
    winning: study.winning,
    tries: study.tries,
    async sightings() {
      const { tries = [] } = (await tryFor(study.tries())) ?? {};
      const { finishes = [] } = (await tryFor(study.winning())) ?? {};
      const habits = {
        refusesOutOfTurn: tries.length > 0 && tries.every((each) => each.error && !each.isAccepted),
        winsOnRoll: finishes.some(({ isOnRoll, saysWin }) => isOnRoll && saysWin),
      };
      return {
        understood: await study.listUnderstood(),
        bonuses: [],
        habits: Object.entries(habits).flatMap(([name, isSeen]) => (isSeen ? name : [])),
        playthrough: (await tryFor(study.busts()))?.games[0]?.[0]?.visit ?? null,
      };
    },
  };
}
