// The question on the page, with its buttons or text field.

import { type Question, readAnswer } from "../question.ts";
import type { Reading } from "../validation.ts";
import { find, setText } from "./dom.ts";

function findAnswerButtons(): NodeListOf<HTMLElement> {
  return document.querySelectorAll("[data-answer]");
}

export function showMessage(message: string): void {
  setText("#note", "");
  setText("#question", message);
  find("#typing").hidden = true;
  for (const button of findAnswerButtons()) {
    button.hidden = true;
  }
}

/** Shows the buttons that this question offers, and makes each of them settle it. */
export function showQuestion<T>(
  question: Question<T>,
  problem: string,
  settle: (reading: Reading<T>) => void,
): void {
  const field = find<HTMLInputElement>("#field");
  setText("#note", problem || (question.news ?? ""));
  setText("#question", question.text);
  find("#note").className = problem ? "problem" : "";
  find("#typing").hidden = question.buttons.size > 0;
  find("#ok").onclick = () => settle(readAnswer(question, field.value));
  // Refused text stays in the field to be corrected.
  if (!problem) {
    field.value = question.prefill ?? "";
  }
  for (const button of findAnswerButtons()) {
    const reading = question.buttons.get(button.dataset.answer ?? "");
    button.hidden = reading === undefined;
    button.onclick = reading ? () => settle(reading) : null;
  }
}

/** Focuses the first answer, unless the player is busy elsewhere on the page. */
export function focusQuestion<T>(question: Question<T>): void {
  const [first] = question.buttons.keys();
  if (!document.activeElement?.matches("body, [hidden] *, [data-answer], #question, #typing *")) {
    return;
  }
  if (first === undefined) {
    find("#field").focus();
    find<HTMLInputElement>("#field").select();
  } else {
    find(`[data-answer="${first}"]`).focus();
  }
}

export function dropFocus(): void {
  document.querySelector<HTMLElement>(":focus")?.blur();
}
