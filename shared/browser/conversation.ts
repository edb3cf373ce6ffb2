// Talks to the player. Each question is settled once, by a pop-up or by the page.

import type { Io, Tone } from "../io.ts";
import { type Question, readAnswer } from "../question.ts";
import { joinLines } from "../text.ts";
import type { Reading } from "../validation.ts";
import { dropFocus, focusQuestion, showMessage, showQuestion } from "./controls.ts";
import { openAlert, openPrompt, waitForPaint } from "./dialogs.ts";
import { addToList, find } from "./dom.ts";

const MAX_LOG_LINES = 200;

interface Pending {
  question: Question<unknown>;
  problem: string;
  answer(typed: string): void;
}

export class Conversation implements Io {
  usesPopups = true;
  isStopped = false;
  /** Said in the first prompt only. */
  tip = "Cancel switches to buttons on the page.";
  /** The one open question, if any. */
  pending: Pending | null = null;

  async ask<T>(question: Question<T>): Promise<T> {
    let problem = "";
    while (true) {
      const reading = await this.waitFor(this.listen(question, problem));
      this.pending = null;
      this.tip = "";
      if (reading.ok) {
        return reading.value;
      }
      problem = reading.problem;
    }
  }

  /** Waits for one answer. A promise settles only once, so a second answer does nothing. */
  listen<T>(question: Question<T>, problem: string): Promise<Reading<T>> {
    return new Promise((settle) => {
      this.pending = { question, problem, answer: (typed) => settle(readAnswer(question, typed)) };
      showQuestion(question, problem, settle);
      if (this.usesPopups) {
        void this.askInPopup();
      } else {
        focusQuestion(question);
      }
    });
  }

  async askInPopup(): Promise<void> {
    const { pending } = this;
    await this.waitFor(waitForPaint());
    // The page may have answered while it was being drawn.
    if (pending === null || pending !== this.pending) {
      return;
    }
    const { question, problem } = pending;
    const message = joinLines(problem || question.news, this.tip, question.status, question.text);
    const typed = openPrompt(message, question.prefill);
    if (typed === null) {
      this.setPopups(false);
      focusQuestion(question);
    } else {
      pending.answer(typed);
    }
  }

  async tell(message: string): Promise<void> {
    showMessage(message);
    this.log(message, "loud");
    if (this.usesPopups) {
      await this.alert(message);
    }
  }

  async alert(message: string): Promise<void> {
    await this.waitFor(waitForPaint());
    openAlert(message);
  }

  log(line: string, tone: Tone = "plain"): void {
    addToList(find("#log ol"), MAX_LOG_LINES, tone, line);
  }

  /** A stopped game never wakes from here, so two loops can't run at once. */
  async waitFor<T>(work: Promise<T>): Promise<T> {
    const result = await work;
    return this.isStopped ? new Promise(() => {}) : result;
  }

  setPopups(on: boolean): void {
    this.usesPopups = on;
    // An extra Enter after a dialog would press whatever had the focus.
    dropFocus();
    document.body.classList.toggle("on-page", !on);
    find("#use-popups").hidden = on;
    find<HTMLSelectElement>("[name=ui]").value = on ? "prompts" : "buttons";
  }
}
