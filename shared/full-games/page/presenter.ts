// Shows a game's events on the page, and puts its questions to the player.

import { askUntilAnswered, type Listener } from "../asking.ts";
import { PromptWriter } from "../prompt-text.ts";
import type { Presenter } from "../session.ts";
import { showMessage } from "./controls.ts";
import { setText } from "./dom.ts";
import { listenForReply } from "./listening.ts";
import { addToLog, replaceLog } from "./log.ts";
import { openAlert, setPopups, usesPopups } from "./popups.ts";
import { runBlockingWork } from "./waiting.ts";

export interface Board<Event> {
  /** Runs once, before the first game. */
  prepare?(): void;
  /** Runs once, when the cards below the game appear. */
  prepareCards?(): void;
  /** Draws the whole state. After a replay it gets the last event alone. */
  draw(event: Event): void;
  /** Adds what only a live game has: sound, motion, pauses and the console. */
  perform(event: Event): void | Promise<void>;
}

/** The notices are on the page already, and the first prompt repeats them. */
export function makePresenter<Event>(board: Board<Event>, notices: string[]): Presenter<Event> {
  const writer = new PromptWriter(notices);
  let unread = "";
  const listener: Listener = {
    async listen(question, note) {
      // An announcement stays on the page above the question that follows it.
      if (unread) {
        setText("#notice", unread);
        unread = "";
      }
      const reply = await listenForReply(question, note, writer);
      setText("#notice", "");
      setText("#problems", "");
      return reply;
    },
    runWork: runBlockingWork,
    leavePopups: () => setPopups(false),
  };
  return {
    ask: (question) => askUntilAnswered(question, listener),
    async show(event, { lines, announcement }) {
      addToLog(lines);
      board.draw(event);
      if (announcement) {
        showMessage(announcement);
        unread = announcement;
      }
      await board.perform(event);
      if (announcement && usesPopups()) {
        await openAlert(announcement);
      }
    },
    catchUp(log, event) {
      replaceLog(log);
      if (event !== undefined) {
        board.draw(event);
      }
    },
  };
}
