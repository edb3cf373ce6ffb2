// A visit as a list of moves, each with the figures that the page showed after it.

import { NAMES } from "../../../shared/checker/playing/set-up.ts";
import { type Figure, listFigures, listFresh } from "../../../shared/checker/reading/figures.ts";
import {
  listScreenLines,
  listSentences,
  matchNames,
} from "../../../shared/checker/reading/text.ts";
import type { ScreenLine, Step, Visit } from "../../../shared/checker/visit.ts";
import type { Findings, Made } from "../player/player.ts";
import { endsTurn, type PlannedMove } from "../scenarios.ts";

export interface Played extends PlannedMove, Omit<Made, "step"> {
  visit: Visit<Findings>;
  /** The move's own step, and those that led on to the next move. */
  steps: [Step, ...Step[]];
  lines: ScreenLine[];
  figures: Figure[];
  before: Figure[];
  fresh: Figure[];
  /** The moves up to this one, in words. */
  story: string;
}

const PLAYERS = ["Player One", "Player Two"];

/** The 1 of "Player 1" is a name, not a figure. */
export function spellPlayers(text: string): string {
  return text.replace(
    /\b(?:player[ -]?#?|p)(?:1|one|(2|two))\b|\bplayer I(I)?\b/gi,
    (_name, two, roman) => PLAYERS[two || roman ? 1 : 0] as string,
  );
}

/** Takes a line or a sentence back from that spelling, so that a quotation is exact. */
export function findOwnWords({ steps }: Played, spelt: string): string {
  const texts = steps.flatMap(({ messages, screen }) => [...messages, ...screen]);
  const lines = texts.flatMap(({ text }) => [...text.split("\n"), ...listSentences(text)]);
  return lines.find((line) => spellPlayers(line) === spelt) ?? spelt;
}

/** The players' names, in pairs: those that were typed, the page's own, and the usual ones. */
export function listNames(own: string[]): string[] {
  return [...NAMES.slice(0, 2), ...own.map(spellPlayers), ...PLAYERS];
}

/** The one player whom a text names. "Player One: Zelda" is one, since both names are a first player's. */
export function findName(text: string, names: string[]): string | undefined {
  const found = (text.match(matchNames(names)) ?? []).map((name) => name.toLowerCase());
  const places = found.map((name) => names.findIndex((each) => each.toLowerCase() === name));
  return new Set(places.map((place) => place % 2)).size === 1
    ? names[Math.min(...places)]
    : undefined;
}

function tellTurn(turn: PlannedMove[]): string {
  const faces = turn.flatMap(({ face, isOutOfTurn }) => (face > 0 && !isOutOfTurn ? [face] : []));
  const total = faces.reduce((sum, face) => sum + face, 0);
  const rolls =
    faces.length > 5 ? `${faces.length} rolls that make ${total}` : `roll ${faces.join(", ")}`;
  return [faces.length > 0 ? rolls : [], turn.at(-1)?.kind === "hold" ? "hold" : []]
    .flat()
    .join(", ");
}

function readLines(step: Step, readsConsole: boolean): ScreenLine[] {
  const logged = step.messages.filter(({ kind }) => readsConsole && kind === "console");
  const lines = [
    ...listScreenLines(step),
    ...logged.map(({ text }, index) => ({ place: `console ${index}`, text })),
  ];
  return lines.map(({ place, text }) => ({ place, text: spellPlayers(text) }));
}

export function listPlayed(
  visit: Visit<Findings>,
  moves: PlannedMove[],
  readsConsole = false,
): Played[] {
  const { made } = visit.findings;
  const played: Played[] = [];
  const turns: PlannedMove[][] = [[]];
  for (const [index, { step: first, ...how }] of made.entries()) {
    const move = moves[index] as PlannedMove;
    const steps = visit.steps.slice(first, made[index + 1]?.step) as Played["steps"];
    const lines = steps.map((step) => readLines(step, readsConsole));
    const figures = lines.flatMap(listFigures);
    const before =
      played.at(-1)?.figures ?? listFigures(readLines(visit.steps[first - 1] as Step, false));
    turns.at(-1)?.push(move);
    const story = `Moves: ${turns.map(tellTurn).join("; ")}.`;
    const fresh = listFresh(figures, before);
    played.push({
      ...move,
      ...how,
      visit,
      steps,
      lines: lines.flat(),
      figures,
      before,
      fresh,
      story,
    });
    turns.push(...(endsTurn(move) ? [[]] : []));
  }
  return played;
}

export function hasDrawn({ steps }: Played): boolean {
  return steps.some(({ draws }) => draws.length > 0);
}

export function holdsValue(figures: Figure[], value: number): boolean {
  return figures.some((figure) => figure.value === value);
}

/** Whether there was no Roll, or only one that drew nothing and showed nothing. */
export function rollsNothing({ findings, steps, crashes, cutShort }: Visit<Findings>): boolean {
  const { made, lacks, hasOtherWays } = findings;
  const isDead =
    !hasOtherWays &&
    cutShort === "" &&
    steps.slice(made[0]?.step).every(({ draws, messages }) => draws.length + messages.length === 0);
  return crashes.length === 0 && (made.length === 0 ? lacks !== undefined : isDead);
}
