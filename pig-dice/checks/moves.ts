// Makes moves in anyone's Pig Dice, and gives the figures that the page showed around each.

import type { VisitPage } from "../../scripts/checker/check.ts";
import { MOST_LOADED_DRAWS } from "../../scripts/checker/playing/chance.ts";
import { type Figures, readFigures, spellPlayers } from "../../scripts/checker/playing/figures.ts";
import { cantTell } from "../../scripts/checker/verdicts.ts";
import { readShown, type Step, type Visit } from "../../scripts/checker/visit.ts";
import type { Findings, Move, Scenario } from "./player.ts";

export interface Played extends Move {
  visit: Visit;
  step: Step;
  /** Whose own button made the move. Null for a shared one, or a pop-up. */
  seat: number | null;
  classes: Record<string, string>;
  before: Figures;
  after: Figures;
  /** By the rules, the turn total that a roll makes, or that a hold or a 1 puts at stake. */
  stake: number;
  /** The moves up to this one, in words. */
  story: string;
}

/** A hold needs no chance. A page that rolls by itself after one gets a middling die. */
export const HOLD: Move = { kind: "hold", draw: 0.6, face: 0 };

export const WIN = /\b(wins|won|winner|you win|victor\w*|champion|congrat\w*)\b/i;
const NO_WIN =
  /first\b.*\bwins|\d+( or more)?( points)? wins|\b(wins|won):? \d+\s*($|\D)(?!.*!)|won't/i;

export function listAnnouncements({ step }: Played): string[] {
  const lines = readShown(step).split(/\n/);
  return lines.filter((line) => WIN.test(line) && !NO_WIN.test(spellPlayers(line)));
}

export function endsTurn({ kind, face, isOutOfTurn }: Move): boolean {
  return !isOutOfTurn && (kind === "hold" || face === 1);
}

function tellTurn(turn: Move[]): string {
  const faces = turn.flatMap(({ kind, face, isOutOfTurn }) =>
    kind === "roll" && !isOutOfTurn ? [face] : [],
  );
  const total = faces.reduce((sum, face) => sum + face, 0);
  const rolls =
    faces.length > 5 ? `${faces.length} rolls that make ${total}` : `roll ${faces.join(", ")}`;
  return turn.at(-1)?.kind === "hold" ? `${rolls}, hold` : rolls;
}

export async function makeMoves(
  visitPage: VisitPage<Scenario, Findings>,
  scenario: Scenario,
): Promise<[Played, ...Played[]]> {
  const visit = await visitPage({ scenario });
  const played: Played[] = [];
  const turns: string[] = [];
  let turn: Move[] = [];
  let stake = 0;
  for (const [index, made] of (visit.findings.made ?? []).entries()) {
    const move = scenario.moves[index] as Move;
    const step = visit.steps[made.step] as Step;
    if (step.draws.length > MOST_LOADED_DRAWS) {
      cantTell("A move drew so many random numbers that the die could not be loaded.", visit);
    }
    turn.push(move);
    stake += endsTurn(move) || move.isOutOfTurn ? 0 : move.face;
    const before = played.at(-1)?.after ?? readFigures(visit.steps[made.step - 1] as Step);
    const story = `Moves: ${[...turns, tellTurn(turn)].join("; ")}.`;
    played.push({ ...move, ...made, visit, step, before, after: readFigures(step), stake, story });
    if (endsTurn(move)) {
      turns.push(tellTurn(turn));
      [turn, stake] = [[], 0];
    }
  }
  const [first, ...rest] = played;
  return [
    first ??
      cantTell(
        'No way to roll was found. A button or a prompt that says "roll" would help.',
        visit,
      ),
    ...rest,
  ];
}

export function readValue(figures: Figures, key: string | undefined): number | undefined {
  return key === undefined ? undefined : figures.get(key)?.value;
}

/** How much a figure rose in a move. One that did not show before counts as 0. */
export function findGain({ before, after }: Played, key: string | undefined): number {
  const value = readValue(after, key);
  return value === undefined ? 0 : value - (readValue(before, key) ?? 0);
}
