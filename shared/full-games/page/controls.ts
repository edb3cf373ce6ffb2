// The question on the page, with its buttons or its text field.

import { type Note, type Reply, readReply } from "../asking.ts";
import type { Question } from "../question.ts";
import { joinLines } from "../text.ts";
import { find, findAll, setText } from "./dom.ts";

interface OpenQuestion {
  question: Question;
  settle(reply: Reply | "pop-ups"): void;
}

/** The one question that the page's controls answer, if any. */
let openQuestion: OpenQuestion | null = null;
let lastQuestion: Question | null = null;
let focusedFor = "";

export function getOpenQuestion(): Question | undefined {
  return openQuestion?.question;
}

/** A question is settled once. Until the next one opens, the controls do nothing. */
export function settleQuestion(reply: Reply | "pop-ups"): void {
  openQuestion?.settle(reply);
  openQuestion = null;
}

export function submitText(typed: string): void {
  if (openQuestion) {
    settleQuestion(readReply(openQuestion.question, typed));
  }
}

/** What each button means at a question, by its data-answer. */
function listReplies(question: Question): Map<string, Reply> {
  const replies = new Map<string, Reply>(question.buttons).set("help", "help");
  return question.adviser ? replies.set("hint", "hint") : replies;
}

function offerButtons(replies: Map<string, Reply>): void {
  for (const button of findAll("[data-answer]")) {
    const reply = replies.get(button.dataset.answer ?? "");
    button.hidden = reply === undefined;
    button.onclick = reply ? () => settleQuestion(reply) : null;
  }
}

/** Shows text where the question stands, with nothing to press. */
export function showMessage(message: string): void {
  openQuestion = null;
  setText("#note", "");
  setText("#question", message);
  find("#typing").hidden = true;
  offerButtons(new Map());
}

export function askOnPage<T extends string>(
  question: Question<T>,
  note: Note,
): Promise<Reply<T> | "pop-ups"> {
  setText("#note", joinLines(note.text, note.advice?.text));
  setText("#question", question.text);
  find("#note").className = note.isProblem ? "problem" : "";
  find("#ask").dataset.topic = question.topic;
  find("#typing").hidden = question.buttons.size > 0;
  // When the same question is asked again, what was typed stays in the field.
  if (question !== lastQuestion) {
    find<HTMLInputElement>("#field").value = question.prefill ?? "";
  }
  lastQuestion = question;
  offerButtons(listReplies(question));
  return new Promise((settle) => {
    openQuestion = { question, settle: settle as OpenQuestion["settle"] };
  });
}

/** Focuses the advised answer, or else the first, unless the player has put the focus elsewhere. */
export function focusAnswer(question: Question, note: Note): void {
  const [first] = question.buttons.keys();
  const name = note.advice?.button ?? first;
  const focus = document.activeElement ?? document.body;
  const isLost = focus.matches("body, [hidden], [hidden] *, #use-popups");
  const isNew = focusedFor !== `${question.topic} ${name}` || note.advice !== undefined;
  focusedFor = `${question.topic} ${name}`;
  if (isLost || (isNew && focus.closest("#board, #ask"))) {
    const control = find(name === undefined ? "#field" : `[data-answer="${name}"]`);
    control.focus({ preventScroll: true });
    if (control instanceof HTMLInputElement) {
      control.select();
    }
  }
}

export function dropFocus(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}
