// Draws all of the page but the board and the log, from the state.

import { find, findAll, setText } from "../../common/dom.ts";
import { joinLines } from "../../common/text.ts";
import type { Note, Reply } from "../asking.ts";
import type { Question } from "../question.ts";
import type { GameRecord, Saved } from "../record.ts";
import { drawForm } from "./form.ts";

export interface Asking {
  question: Question;
  note: Note;
  /** Whether a prompt is open for it, or on its way. */
  isPopup: boolean;
  /** Only the first reply counts. */
  settle(reply: Reply | "pop-ups"): void;
}

export interface Showing {
  asking: Asking | null;
  /** Stands in the question's place while there is none. */
  message: string;
  notice: string;
  problems: string[];
  /** How far the odds have been worked out, from 0 to 1. */
  progress: number | null;
  dealQuery: string;
  /** The game that the player has said goodbye to. */
  finished: GameRecord | null;
}

/** What each button means, by its data-answer. The computer can be paused while it works out odds. */
function listReplies({ asking, progress }: Showing): Map<string, Reply> {
  const { buttons, adviser, beat } = asking?.question ?? {};
  const replies = new Map<string, Reply>(buttons);
  if (asking ? beat !== undefined : progress !== null) {
    replies.set("pause", "pause");
  }
  if (adviser) {
    replies.set("hint", "hint");
  }
  return asking ? replies.set("help", "help") : replies;
}

function drawQuestion(shown: Saved & Showing): void {
  const { asking, message, game } = shown;
  const { question, note } = asking ?? {};
  const replies = listReplies(shown);
  const isPaused = replies.has("pause") && game?.isPaused === true;
  setText("#note", joinLines(note?.text, note?.advice?.text));
  setText("#question", isPaused ? "The computer is paused." : (question?.text ?? message));
  find("#note").className = note?.isProblem ? "problem" : "";
  find("#ask").dataset.topic = question?.topic ?? "";
  find("#typing").hidden = question?.buttons.size !== 0;
  for (const button of findAll("[data-answer]")) {
    const reply = replies.get(button.dataset.answer ?? "");
    button.hidden = reply === undefined;
    button.onclick = reply ? () => asking?.settle(reply) : null;
    if (reply === "pause") {
      button.setAttribute("aria-pressed", String(isPaused));
    }
  }
}

export function drawPage(shown: Saved & Showing): void {
  const { choices, progress, dealQuery } = shown;
  drawQuestion(shown);
  drawForm(choices);
  setText("#notice", shown.notice);
  setText("#problems", shown.problems.join("\n"));
  Object.assign(find("#working"), { hidden: progress === null, value: progress ?? 0 });
  Object.assign(find("#deal-again"), { hidden: dealQuery === "", href: `?${dealQuery}` });
  find("#undo").hidden = shown.previous === null;
  find("#tip").hidden = choices.ui === "buttons" || shown.previous !== null;
  find("#use-popups").hidden = choices.ui !== "buttons" && shown.asking?.isPopup !== false;
  find("#new-game").className = shown.game ? "quiet" : "";
  find("#sound").setAttribute("aria-pressed", String(choices.sound === "on"));
  document.body.dataset.keys = choices.keys ?? "on";
}
