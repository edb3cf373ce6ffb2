// Between the computer's moves, waits for the player or the clock.

import { askUntilAnswered, type Note, type Reply } from "../../../../shared/full-games/asking.ts";
import { askOnPage } from "../../../../shared/full-games/page/answering.ts";
import { change, state, usesPopups } from "../../../../shared/full-games/page/state.ts";
import { sleep, waitFor } from "../../../../shared/full-games/page/waiting.ts";
import type { Question } from "../../../../shared/full-games/question.ts";
import { accept } from "../../../../shared/full-games/typed-answers.ts";

export function togglePause(isPaused = !state.game?.isPaused): void {
  change({ game: state.game && Object.assign(state.game, { isPaused }) });
}

export async function watchComputer(question: Question): Promise<string> {
  const beat = sleep(question.beat ?? 0);
  async function listen(_question: Question, note: Note): Promise<Reply> {
    const onPage = askOnPage(question, note);
    const reply = await waitFor(state.game?.isPaused ? onPage : Promise.race([onPage, beat]));
    // The next move would take the help away.
    if (reply === "help" || reply === "pause") {
      togglePause(reply === "help" || undefined);
    }
    return reply === undefined || reply === "pop-ups" ? accept("next") : reply;
  }
  return question.beat && !usesPopups() ? askUntilAnswered(question, { listen }) : "next";
}
