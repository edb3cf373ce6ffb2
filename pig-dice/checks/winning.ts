// The check on winning. Each player is taken to just under the goal, exactly to it, and past it.

import { listSentences } from "../../scripts/checker/playing/answers.ts";
import { listLines, listWords, removeNumbers } from "../../scripts/checker/playing/figures.ts";
import { cantTell, fail, type Note, quote } from "../../scripts/checker/verdicts.ts";
import { readShown } from "../../scripts/checker/visit.ts";
import { findGain, HOLD, listAnnouncements, type Played, readValue, WIN } from "./moves.ts";
import type { Move } from "./player.ts";
import type { PigGame } from "./reading.ts";

interface Win {
  move: Played;
  seat: number;
  /** What the page said, and which of its lines that was. */
  texts: string[];
}

/** The fewest rolls that make the total, or else the nearest total in the given direction. */
function planTotal(adding: Move[], total: number, direction: 1 | -1): Move[] {
  const ways: Move[][] = [[]];
  const largest = adding.at(-1) as Move;
  const run = Math.max(0, Math.floor(total / largest.face) - 3);
  const rest = total - run * largest.face;
  for (let sum = 1; sum <= rest + largest.face; sum++) {
    const last = adding.findLast(({ face }) => ways[sum - face] !== undefined);
    if (last) {
      ways[sum] = [...(ways[sum - last.face] ?? []), last];
    }
  }
  let sum = rest;
  while (ways[sum] === undefined) {
    sum += direction;
  }
  return [...Array<Move>(run).fill(largest), ...(ways[sum] ?? [])];
}

async function planRaces(game: PigGame): Promise<Move[][]> {
  const { adding, bust } = await game.listRolls();
  const { goal } = game.config;
  const smallest = adding[0] as Move;
  const pass = 2 * smallest.face < goal ? [smallest, HOLD] : [bust ?? HOLD];
  const near = planTotal(adding, goal - 1, -1);
  const over =
    near.length > 0 ? [...near, HOLD, ...pass, adding.at(-1) as Move, HOLD] : [smallest, HOLD];
  const exact = [...planTotal(adding, goal, 1), HOLD];
  return [over, exact, [...pass, ...over], [...pass, ...exact]];
}

/** Follows a race up to the move that should win it. Any announcement before that is a fail. */
async function findWin(game: PigGame, moves: Played[], note: Note): Promise<Win | undefined> {
  const { goal } = game.config;
  const { keys, moves: usual } = await game.playFourTurns();
  const addsUp = usual
    .filter(({ kind }) => kind === "hold")
    .every((hold, index) => findGain(hold, keys[index % 2]) === hold.stake);
  const scores = [0, 0];
  let player = 0;
  for (const move of moves) {
    const gainer = keys.findIndex((key) => findGain(move, key) > 0);
    player = move.kind === "hold" && gainer >= 0 ? gainer : player;
    const due = (scores[player] ?? 0) + (move.face === 1 ? 0 : move.stake);
    const total =
      (move.kind === "hold" && gainer >= 0 && readValue(move.after, keys[player])) || due;
    const texts = listAnnouncements(move);
    // Where the scores break other rules, or can't be read, only the first turn's total is sure.
    const isDecisive = texts.length > 0 || (move.kind === "hold" && total >= goal);
    if (isDecisive && gainer < 0 && !addsUp && move !== moves.find(({ kind }) => kind === "hold")) {
      cantTell(`${move.story} The score could not be followed as far as the goal.`, move.visit);
    }
    if (texts[0] && total < goal) {
      fail(
        `${move.story} That makes ${total}, under the goal of ${goal}. Expected no winner yet, but the page said ${quote(texts[0])}`,
        move.visit,
      );
    }
    if (total >= goal && (texts[0] || move.kind === "hold")) {
      if (move.kind === "roll") {
        note(
          `The roll that reaches ${goal} wins at once. In the assignment, the player has to hold first.`,
        );
      }
      return {
        move: { ...move, stake: total },
        seat: (player + (await game.findFirstSeat())) % 2,
        texts,
      };
    }
    if (move.kind === "hold" || move.face === 1) {
      scores[player] = total;
      player = 1 - player;
    }
  }
  return undefined;
}

/** A page may announce its winner in words of its own. Those are words that it has not used before. */
async function requireAnnouncement(game: PigGame, { move, seat, texts }: Win): Promise<string[]> {
  const { moves } = await game.playFourTurns();
  const known = new Set(listWords(moves[0].visit.steps.map(readShown).join(" ")));
  const novel = readShown(move.step)
    .split("\n")
    .filter((line) => listWords(line).some((word) => !known.has(word)));
  if (texts.length > 0 || novel.length > 0) {
    return texts.length > 0 ? texts : novel;
  }
  const story = `Player ${seat + 1} held at ${move.stake}.`;
  const countMarks = ({ classes }: Played) =>
    Object.values(classes).filter((names) => /win|won/i.test(names)).length;
  if (countMarks(move) > countMarks(moves[0]) || move.visit.cutShort) {
    cantTell(`${story} No winner was named in words.`, move.visit);
  }
  await game.findScoreKeys();
  return fail(
    `${story} Expected Player ${seat + 1} to be announced as the winner, but the page announced nobody.`,
    move.visit,
  );
}

/** Where an announcement points on the page: at the first line with a word of its own, or else at itself. */
function findPosition(win: Win, rival: Win): number {
  const lines = listLines(win.move.step).map(({ text }) => text);
  const rivalWords = listWords(rival.texts.join(" "));
  const own = listWords(win.texts.join(" ")).filter((word) => !rivalWords.includes(word));
  const isSaid = (line: string) => win.texts.includes(line);
  return lines.findIndex((line) =>
    own.length > 0
      ? !isSaid(line) && listWords(line).some((word) => own.includes(word))
      : isSaid(line),
  );
}

/** The seats that an announcement names: in its sentences about winning if they name any, or else in all of it. */
function listNamed(game: PigGame, { texts }: Win): number[] {
  const sentences = texts.flatMap(listSentences).filter((sentence) => WIN.test(sentence));
  const named = sentences.flatMap((sentence) => game.listNamedSeats(sentence));
  return named.length > 0 ? named : texts.flatMap((text) => game.listNamedSeats(text));
}

/** Words that name both players may be right in either order, so they never count as wrong. */
function namesOnlyLoser(game: PigGame, win: Win): boolean {
  const named = listNamed(game, win);
  return named.length > 0 && !named.includes(win.seat) && win.texts.some((text) => WIN.test(text));
}

async function checkWinnersName(game: PigGame, wins: Win[]): Promise<void> {
  const wrong = wins.find((win) => namesOnlyLoser(game, win));
  if (wrong === undefined) {
    return;
  }
  const { keys, moves } = await game.playFourTurns();
  const { seat, move, texts } = wrong;
  const said = quote(texts.join(" "));
  // After one question about a name, or three, it is not certain whose name is whose.
  const nameCount = moves[0].visit.steps.filter(({ aim }) => aim === "name").length;
  const isSameForBoth =
    wins.some((win) => win.seat !== seat) &&
    new Set(wins.map((win) => removeNumbers(String(win.texts)))).size === 1;
  if (keys[0] && keys[1] && (nameCount === 0 || nameCount === 2 || isSameForBoth)) {
    fail(
      `Player ${seat + 1} reached ${move.stake}. Expected Player ${seat + 1} to win, but the page said ${said}`,
      move.visit,
    );
  }
  cantTell(`The page said ${said} It was not clear whose name that is.`, move.visit);
}

/** A page with a tiny goal is won before its scores can be found. It may have rolled once by itself. */
async function checkFirstRoll(game: PigGame): Promise<void> {
  const { goal, dieSides } = game.config;
  const [first] = (await game.readDice()).sweep;
  const [text] = listAnnouncements(first);
  if (text && first.step.draws.length > 0 && 2 * dieSides < goal) {
    fail(
      `${first.story} Expected no winner before the goal of ${goal}, but the page said ${quote(text)}`,
      first.visit,
    );
  }
}

export async function checkWinning(game: PigGame, note: Note): Promise<void> {
  await checkFirstRoll(game);
  const { keys, moves } = await game.playFourTurns();
  if (keys[0]) {
    await game.findScoreKeys();
  }
  const races = await Promise.all((await planRaces(game)).map((race) => game.play(race)));
  const wins: Win[] = [];
  let unfinished: Played | undefined;
  for (const race of [moves, ...races]) {
    const win = await findWin(game, race, note);
    unfinished ??= win === undefined && race !== moves ? race[0] : undefined;
    wins.push(...(win ? [{ ...win, texts: await requireAnnouncement(game, win) }] : []));
  }
  const [first, second] = [0, 1].map((seat) => wins.find((win) => win.seat === seat));
  await checkWinnersName(game, wins);
  if (!first || !second || unfinished) {
    cantTell(
      "The checker could not take each player to the goal in turn.",
      (unfinished ?? moves[0]).visit,
    );
  }
  const canHitGoal = (await game.listRolls()).adding.length > 1 && game.config.goal > 1;
  if (canHitGoal && !wins.some(({ move }) => move.stake === game.config.goal)) {
    cantTell("No score of exactly the goal could be reached.", first.move.visit);
  }
  const position = findPosition(first, second);
  const pointsAtWinner = position >= 0 && position < findPosition(second, first);
  if (!pointsAtWinner && wins.some((win) => listNamed(game, win)[0] !== win.seat)) {
    cantTell(
      `The page said ${quote(first.texts.join(" "))} Naming the winner would help.`,
      first.move.visit,
    );
  }
}
