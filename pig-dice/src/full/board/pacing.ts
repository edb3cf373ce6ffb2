// The computer's pace on the page: a move every beat, which the player can hurry or pause.

import type { Note } from "../../../../shared/full-games/asking.ts";
import { askOnPage, focusAnswer } from "../../../../shared/full-games/page/controls.ts";
import { find } from "../../../../shared/full-games/page/dom.ts";
import { usesPopups } from "../../../../shared/full-games/page/popups.ts";
import { sleep, waitFor } from "../../../../shared/full-games/page/waiting.ts";
import { makeChoice, type Question } from "../../../../shared/full-games/question.ts";
import { describeMove, describeOpening } from "../messages.ts";
import type { Table } from "../play/table.ts";
import { listMoveButtons } from "../questions.ts";
import type { PigMatch } from "../rules/match.ts";

const PACE_MS = 800;

/** Skip lasts until a person next moves, so it is kept as the person's move that came before. */
let skippedAfter: unknown;
let isPaused = false;

function findLastPersonMove({ match, visit }: Table): unknown {
  return match.history.findLast(({ seat }) => seat < visit.people) ?? match;
}

/** Pop-ups never wait for the computer. */
export function isHurried(table: Table): boolean {
  return usesPopups() || skippedAfter === findLastPersonMove(table);
}

function makeWatchQuestion(match: PigMatch, people: number): Question {
  const question = makeChoice(["skip", "next", "pause"], {
    topic: "turn",
    text: `${match.getMover().name} is playing.`,
    help: "Next makes one move, Skip makes them all, and Pause stops the clock.",
  });
  const buttons: Question["buttons"] = new Map(question.buttons);
  for (const [name, refusal] of listMoveButtons(match, people)) {
    buttons.set(name, refusal);
  }
  return { ...question, buttons };
}

/** Waits before a computer's move. Nothing that is pressed here changes the game. */
export async function watchComputer(table: Table): Promise<void> {
  const { match, visit } = table;
  const latest = match.history.at(-1);
  const question = makeWatchQuestion(match, visit.people);
  let note: Note = { text: latest ? describeMove(match, latest) : describeOpening(match) };
  let beat: Promise<undefined> | undefined;
  while (!isHurried(table)) {
    beat ??= sleep(PACE_MS);
    const pressed = askOnPage(question, note);
    focusAnswer(question, note);
    const reply = await waitFor(isPaused ? pressed : Promise.race([pressed, beat]));
    if (reply === undefined) {
      return;
    }
    if (typeof reply === "string") {
      note = { text: question.help };
    } else if (!reply.ok) {
      note = { text: reply.problem, isProblem: true };
    } else if (reply.value === "pause") {
      isPaused = !isPaused;
      find("[data-answer=pause]").setAttribute("aria-pressed", String(isPaused));
    } else if (reply.value === "skip") {
      skippedAfter = findLastPersonMove(table);
    } else {
      return;
    }
  }
}
