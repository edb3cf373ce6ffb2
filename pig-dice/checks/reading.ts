// Anyone's Pig Dice as the checks see it: a die to load, moves to make, and two scores.

import type { VisitPage } from "../../scripts/checker/check.ts";
import { LOWEST_DRAW } from "../../scripts/checker/playing/chance.ts";
import { spellPlayers } from "../../scripts/checker/playing/figures.ts";
import { NAMES } from "../../scripts/checker/playing/set-up.ts";
import { cantTell, once } from "../../scripts/checker/verdicts.ts";
import type { CONFIG } from "../src/config.ts";
import { hasSecondDie, planRoll, planSweep, readDice, readFace } from "./dice.ts";
import { findGain, HOLD, listAnnouncements, makeMoves, type Played } from "./moves.ts";
import type { Findings, Move, Scenario } from "./player.ts";
import { findScoreKeys, listTurnMarks } from "./scores.ts";

/** A turn is its rolls, each by its rank among the faces that add, and then how it ends. */
type Turn = [...ranks: number[], end: "hold" | "bust"];

export interface Hold extends Played {
  /** What each score rose by. Player 0 is the one who moves first. */
  gains: number[];
  /** What the hold added, to whichever score. */
  banked: number;
}

/** The four turns leave both scores under this, so a page with a low goal can still be read. */
export const LOW_GOAL = 20;

/** Only the words, in lower case and with a space around each, so that "Al" is not found in "Total". */
function spaceWords(text: string): string {
  return ` ${spellPlayers(text).toLowerCase()} `.replace(/[^\p{L}\d]+/gu, " ");
}

export class PigGame {
  visitPage: VisitPage<Scenario, Findings>;
  config: typeof CONFIG;

  constructor(visitPage: VisitPage<Scenario, Findings>, config: typeof CONFIG) {
    this.visitPage = visitPage;
    this.config = config;
  }

  play(moves: Move[], byButtons?: true): Promise<[Played, ...Played[]]> {
    return makeMoves(this.visitPage, { moves, goal: this.config.goal, byButtons });
  }

  readDice = once(async () => {
    const sides = this.config.dieSides;
    const bust: Move = { kind: "roll", face: 1, draw: LOWEST_DRAW };
    const [sweep, low] = await Promise.all([
      this.play(planSweep(sides)),
      this.play([planRoll(sides, sides), bust]),
    ]);
    if (hasSecondDie(sweep)) {
      cantTell(
        "A roll draws several numbers and scores double, as with two dice. The assignment has one die.",
        sweep[0].visit,
      );
    }
    const dice = readDice(sweep);
    const lowest = low[1] && readFace(low[1], dice);
    return {
      ...dice,
      sweep,
      all:
        low[1] && lowest !== undefined ? [...dice.rolls, { ...low[1], face: lowest }] : dice.rolls,
    };
  });

  /** A roll for each face that was seen to add, lowest first, and one that gives a 1. */
  listRolls = once(async () => {
    const { all, turnKey, sweep } = await this.readDice();
    const sides = this.config.dieSides;
    if (sweep.slice(1).every(({ step }) => step.draws.length === 0)) {
      cantTell(
        listAnnouncements(sweep[0]).length > 0
          ? "The game was won at the first roll, so nothing more could be tried."
          : "The die could not be loaded. Drawing each roll with Math.random would help.",
        sweep[0].visit,
      );
    }
    const seen = all.filter(
      (roll) => roll.face > 1 && (!turnKey || findGain(roll, turnKey) === roll.face),
    );
    const usual = Array.from({ length: sides - 1 }, (_, index) => planRoll(index + 2, sides));
    const byFace = new Map(
      (seen.length > 0 ? seen : usual).map(({ kind, face, draw }) => [face, { kind, face, draw }]),
    );
    const one =
      all.find(({ face }) => face === 1)?.draw ??
      (all.some(({ draw }) => draw === LOWEST_DRAW) ? undefined : LOWEST_DRAW);
    const bust: Move | undefined =
      one === undefined ? undefined : { kind: "roll", face: 1, draw: one };
    return { adding: [...byFace.values()].sort((first, second) => first.face - second.face), bust };
  });

  /** Stops at a hold that would win. Under a low goal, a turn that is held has one small roll. */
  async planTurns(turns: Turn[]): Promise<Move[]> {
    const { adding, bust } = await this.listRolls();
    const scores = [0, 0];
    const moves: Move[] = [];
    for (const [index, turn] of turns.entries()) {
      const isHeld = turn.at(-1) === "hold";
      const ranks = isHeld && this.config.goal < LOW_GOAL ? [0] : (turn.slice(0, -1) as number[]);
      const rolls = ranks.map((rank) => adding[rank % adding.length] as Move);
      moves.push(...rolls, isHeld ? HOLD : (bust ?? cantTell("The die never showed a 1.")));
      scores[index % 2] = rolls.reduce(
        (sum, { face }) => sum + (isHeld ? face : 0),
        scores[index % 2] ?? 0,
      );
      if (Math.max(...scores) >= this.config.goal) {
        break;
      }
    }
    return moves;
  }

  playFourTurns = once(async () => {
    const moves = await this.play(
      await this.planTurns([
        [0, 3, "hold"],
        [1, 0, 2, "hold"],
        [4, 0, "hold"],
        [2, 4, "hold"],
      ]),
    );
    return { moves, keys: findScoreKeys(moves), marks: listTurnMarks(moves) };
  });

  /** A computer player, or a first roll made unasked, would upset every count of turns. */
  async refuseSelfPlay(): Promise<void> {
    const { moves } = await this.playFourTurns();
    const index = moves.findIndex(({ kind }) => kind === "hold");
    const hold =
      moves[index] ??
      cantTell(
        'No way to hold was found. A button or a prompt that says "hold" would help.',
        moves[0].visit,
      );
    if (hold.step.draws.length > 0) {
      const scenario = moves.slice(0, index).map(({ kind, face, draw }) => ({ kind, face, draw }));
      const other = (await this.play([...scenario, { ...HOLD, draw: LOWEST_DRAW }])).at(-1);
      const spell = (move?: Played) =>
        [...(move?.after.values() ?? [])].map(({ value }) => value).join();
      if (spell(other) !== spell(hold)) {
        cantTell(
          "After a hold the page rolls by itself. A way for two people to make every move would help.",
          hold.visit,
        );
      }
    }
  }

  async findScoreKeys(): Promise<[string, string | undefined]> {
    await this.refuseSelfPlay();
    const { keys, moves } = await this.playFourTurns();
    return [
      keys[0] ??
        cantTell("No score was found. Showing both players' scores would help.", moves[0].visit),
      keys[1],
    ];
  }

  async listHolds(moves: Played[]): Promise<Hold[]> {
    const keys = await this.findScoreKeys();
    return moves
      .filter(({ kind }) => kind === "hold")
      .map((hold) => {
        const gains = keys.map((key) => findGain(hold, key));
        return { ...hold, gains, banked: gains.find((gain) => gain !== 0) ?? 0 };
      });
  }

  /** The holds of four turns in which no 1 is rolled. */
  listUsualHolds = once(async () => this.listHolds((await this.playFourTurns()).moves));

  async banksFirstHold(): Promise<boolean> {
    const [first] = await this.listUsualHolds();
    return first?.gains[0] === first?.stake;
  }

  /** A short game in which the first player rolls a 1, and a long one in which both do, twice. */
  playBusts = once(async () => {
    const playTurns = async (...turns: Turn[]) => this.play(await this.planTurns(turns));
    const [short, long] = await Promise.all([
      playTurns([3, "bust"], [2, "hold"]),
      playTurns(
        [3, 2, "bust"],
        [1, 4, "bust"],
        [2, "hold"],
        [3, "hold"],
        [4, "bust"],
        [1, "bust"],
        [1, "hold"],
        [2, "hold"],
      ),
    ]);
    const [first] = await this.listHolds(short);
    const [second, ...later] = await this.listHolds(long);
    return { first, second, later, short, long };
  });

  /** The seat of the first mover's score, by its order on the page. */
  async findFirstSeat(): Promise<number> {
    const { moves, keys } = await this.playFourTurns();
    const [first = 0, second = Infinity] = keys.map(
      (key) => moves.at(-1)?.after.get(key ?? "")?.order,
    );
    return first < second ? 0 : 1;
  }

  /** The seats that a text names, in its order. */
  listNamedSeats(text: string): number[] {
    const { player1, player2 } = this.config;
    const names = [
      [NAMES[0], "player one", player1],
      [NAMES[1], "player two", player2],
    ];
    // A page may leave out the space after a name, as in "Zeldawins".
    const spaced = spaceWords(text.replace(new RegExp(NAMES.join("|"), "g"), " $& "));
    const findPlace = (name = "") => {
      const place = spaced.indexOf(spaceWords(name));
      return place < 0 ? Infinity : place;
    };
    const places = names.map((own) => Math.min(...own.map(findPlace)));
    const [first = Infinity, second = Infinity] = places;
    return (first <= second ? [0, 1] : [1, 0]).filter(
      (seat) => places[seat] !== Infinity && first !== second,
    );
  }
}
