// Gets one reply to a question, from a pop-up or from the page.

import { find } from "../../common/dom.ts";
import { type Note, type Reply, readReply } from "../asking.ts";
import type { Question } from "../question.ts";
import type { Asking } from "./drawing.ts";
import { hasComeBack, openPrompt } from "./popups.ts";
import { change, choose, state, usesPopups } from "./state.ts";
import { waitFor, waitForPaint } from "./waiting.ts";

const NO_POPUP = "The pop-up was cancelled or blocked, so play on here.";

export function submitText(typed: string): void {
  state.asking?.settle(readReply(state.asking.question, typed));
}

export function returnToPopups(): void {
  choose({ ui: "prompts" });
  state.asking?.settle("pop-ups");
}

/** The advised answer, or else the first. A question with no buttons has the field. */
function findLikeliest({ question, note }: Asking): string {
  const [first] = question.buttons.keys();
  const name = note.advice?.button ?? first;
  return name === undefined ? "#field" : `[data-answer="${name}"]`;
}

/** The focus stays put, unless it is lost or the likeliest answer is new. */
function focusAnswer(asking: Asking, before: Asking | null): void {
  const selector = findLikeliest(asking);
  const isSame =
    before?.question.topic === asking.question.topic && findLikeliest(before) === selector;
  const focus = document.activeElement ?? document.body;
  const isLost = focus.matches("body, [hidden], [hidden] *");
  if (isLost || ((!isSame || asking.note.advice) && focus.closest("#board, #ask"))) {
    find(selector).focus({ preventScroll: true });
    find<HTMLInputElement>(selector).select?.();
  }
}

/** A question that the form also has starts from what was chosen there. */
export function resetField(question?: Question): void {
  const field = find<HTMLInputElement>("#field");
  field.value = state.choices[question?.topic ?? ""] ?? question?.prefill ?? "";
  field.setSelectionRange(0, field.value.length);
}

export function askOnPage(question: Question, note: Note): Promise<Reply | "pop-ups"> {
  const before = state.asking;
  // When the same question is asked again, what was typed stays in the field.
  if (question !== before?.question) {
    resetField(question);
  }
  return new Promise((settle) => {
    const asking = { question, note, settle, isPopup: usesPopups() };
    change({ asking });
    if (!usesPopups()) {
      find("#words").scrollTop = 0;
      focusAnswer(asking, before);
    }
  });
}

async function switchToButtons(asking: Asking, notice: string): Promise<void> {
  asking.isPopup = false;
  change({ choices: { ...state.choices, ui: "buttons" }, cancelledAt: Date.now(), notice });
  focusAnswer(asking, null);
  const hasLeft = await hasComeBack();
  change({ cancelledAt: 0 });
  if (hasLeft && state.asking?.question === asking.question && !usesPopups()) {
    returnToPopups();
  }
}

export async function listenForReply(
  question: Question,
  note: Note,
  write: () => string,
): Promise<Reply> {
  let message = "";
  for (let tries = 0; ; tries++) {
    const onPage = askOnPage(question, note);
    // The page may answer while it is being drawn, and then no prompt is needed.
    if (usesPopups() && !(await waitFor(Promise.race([onPage, waitForPaint()])))) {
      message ||= write();
      const hasDraft = question.buttons.size === 0 && !note.isProblem;
      const draft = hasDraft ? find<HTMLInputElement>("#field").value : question.prefill;
      const typed = openPrompt(message, draft ?? "");
      if (typed === null) {
        void switchToButtons(state.asking as Asking, tries > 0 ? NO_POPUP : state.notice);
      } else {
        submitText(typed);
      }
    }
    const reply = await onPage;
    if (reply !== "pop-ups") {
      return reply;
    }
  }
}
