// Writes a prompt's text. Browsers hide what does not fit, so tips go in only where there is room.

import { joinLines } from "../common/text.ts";
import { listCommands, type Note } from "./asking.ts";
import type { Question } from "./question.ts";

const MOST_PROMPT_LINES = 8;
const CANCEL_TIP = "Cancel switches to buttons on the page.";
const COMMAND_TIP = "Type help to learn more, or quit to stop.";

/** Wraps at 50 characters, as a browser does. */
function fitsPrompt(text: string): boolean {
  const lines = text.match(/\S.{0,49}(?=\s|$)|\S{50}/gu) ?? [];
  return lines.length <= MOST_PROMPT_LINES;
}

export class PromptWriter {
  /** Each is said once, in the first prompt that has room for it. */
  tips: string[];

  constructor(notices: string[]) {
    this.tips = [...notices, CANCEL_TIP, COMMAND_TIP];
  }

  write(question: Question, note: Note): string {
    const top = joinLines(note.text, note.advice?.text);
    const ask = question.adviser ? `${question.text} (or hint)` : question.text;
    let bottom = joinLines(question.status, ask);
    // A prompt with nothing above its question is one that the assignment gives word for word.
    if (!question.news && !question.status) {
      return joinLines(top, bottom);
    }
    let middle = "";
    for (const tip of this.tips) {
      const isTimely = tip !== COMMAND_TIP || listCommands(question).length > 0;
      if (isTimely && fitsPrompt(joinLines(top, middle, tip, bottom))) {
        middle = joinLines(middle, tip);
        this.tips = this.tips.filter((each) => each !== tip);
      }
    }
    if (fitsPrompt(joinLines(top, middle, question.aside, bottom))) {
      bottom = joinLines(question.aside, bottom);
    }
    return joinLines(top, middle, bottom);
  }
}
