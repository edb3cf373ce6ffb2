// Gets one reply to a question, from a pop-up or from the page, whichever the player is using.

import type { Note, Reply } from "../asking.ts";
import type { PromptWriter } from "../prompt-text.ts";
import type { Question } from "../question.ts";
import { askOnPage, focusAnswer, submitText } from "./controls.ts";
import { find, setText } from "./dom.ts";
import { waitForPaint } from "./paint.ts";
import { openPrompt, reopenOnReturn, setPopups, usesPopups } from "./popups.ts";
import { waitFor } from "./waiting.ts";

const NO_POPUP = "The pop-up was cancelled or blocked, so play on here.";

export async function listenForReply<T extends string>(
  question: Question<T>,
  note: Note,
  writer: PromptWriter,
): Promise<Reply<T>> {
  let message = "";
  for (let tries = 0; ; tries++) {
    const onPage = askOnPage(question, note);
    const wasPrompted = usesPopups();
    // The page may answer while it is being drawn, and then no prompt is needed.
    if (wasPrompted && !(await waitFor(Promise.race([onPage, waitForPaint()])))) {
      message ||= writer.write(question, note);
      const hasDraft = question.buttons.size === 0 && !note.isProblem;
      const draft = hasDraft ? find<HTMLInputElement>("#field").value : question.prefill;
      const typed = openPrompt(message, draft ?? "");
      if (typed === null) {
        setPopups(false);
        void reopenOnReturn();
        if (tries > 0) {
          setText("#notice", NO_POPUP);
        }
      } else {
        submitText(typed);
      }
    }
    if (!usesPopups()) {
      focusAnswer(question, note);
    }
    // A reload closes a prompt as Cancel does, so the switch to buttons is not saved yet.
    const reply = await (wasPrompted ? onPage : waitFor(onPage));
    if (reply !== "pop-ups") {
      return reply;
    }
  }
}
