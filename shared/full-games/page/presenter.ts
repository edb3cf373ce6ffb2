// Shows a game's events on the page, and puts its questions to the player.

import { joinLines } from "../../common/text.ts";
import { askUntilAnswered, type Listener } from "../asking.ts";
import type { Narration } from "../game.ts";
import { PromptWriter } from "../prompt-text.ts";
import type { Question } from "../question.ts";
import type { Presenter } from "../session.ts";
import { listenForReply } from "./answering.ts";
import { addToLog, replaceLog } from "./log.ts";
import { openAlert } from "./popups.ts";
import { change, choose, showMessage, usesPopups } from "./state.ts";

export interface Board<Event> {
  /** Runs once, before the first game. */
  prepare?(): void;
  /** Runs once, when the cards below the game appear. */
  prepareCards?(): void;
  /** Draws the whole board. After a replay it gets the last event alone. */
  draw(event: Event): void;
  /** Adds what only a live game has: sound, motion, pauses and the console. */
  perform(event: Event, narration: Narration): void | Promise<void>;
  /** Acts on an announcement, as by keeping a best score, and gives a line to add to it. */
  remark?(event: Event): string;
  /** Asks how to go on while the computer plays. */
  watch?(question: Question): Promise<string>;
  /** Does the slow work that a hint needs. */
  runWork?: Listener["runWork"];
}

/** The notices are on the page already, and the first prompt repeats them. */
export function makePresenter<Event>(board: Board<Event>, notices: string[]): Presenter<Event> {
  const writer = new PromptWriter(notices);
  const listener: Listener = {
    async listen(question, note) {
      const reply = await listenForReply(question, note, () => writer.write(question, note));
      // Notices stay up until the player answers.
      change({ notice: "", problems: [] });
      return reply;
    },
    runWork: board.runWork,
    leavePopups: () => choose({ ui: "buttons" }),
  };
  let unread = "";
  return {
    ask(question) {
      // An announcement stays on the page above the question that follows it.
      if (unread) {
        change({ notice: unread });
        unread = "";
      }
      return askUntilAnswered(question, listener);
    },
    watch: board.watch,
    async show(event, narration) {
      addToLog(narration.lines);
      board.draw(event);
      const announcement =
        narration.announcement && joinLines(narration.announcement, board.remark?.(event));
      if (announcement) {
        showMessage(announcement);
        unread = announcement;
      }
      await board.perform(event, narration);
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
    offerDeal: (dealQuery) => change({ dealQuery }),
  };
}
