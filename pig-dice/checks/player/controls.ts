// Finds a page's ways to roll and to hold, by everyday words.

import type { PopUp } from "../../../shared/checker/in-page/page.ts";
import { type Control, isWired, takesOtherInput } from "../../../shared/checker/in-page/screen.ts";
import {
  asksForName,
  asksToPlayAgain,
  findAsking,
} from "../../../shared/checker/playing/answers.ts";
import { findControls } from "../../../shared/checker/playing/set-up.ts";

export const WORDS = {
  roll: /\b(roll|throw|toss|hit|shake)/i,
  hold: /\b(hold|bank|pass\b|stay|stand\b|stick|keep|stop|save|cash|end (my |your )?turn)/i,
};
export const NO_MOVE =
  /comput|\b(cpu|ai|auto|rules?|how|new|reset|restart|again|name|start|first)\b/i;
const NO_ROLL = new RegExp(`${NO_MOVE.source.replace("again|", "")}|${WORDS.hold.source}`, "i");

export function isMoveQuestion(question: PopUp | null): boolean {
  const asking = findAsking(question?.text ?? "");
  const offersMove = WORDS.roll.test(asking) || WORDS.hold.test(asking);
  return question !== null && offersMove && !asksForName(question) && !asksToPlayAgain(question);
}

/** Gives one button that both players share, or each player's own. A click on the die may roll it. */
export function findButtons(buttons: Control[], kind: keyof typeof WORDS): Control[] {
  const wired = buttons.filter(isWired);
  const named = findControls(wired, WORDS[kind], kind === "roll" ? NO_ROLL : NO_MOVE);
  const found =
    named.length === 0 && kind === "roll" ? findControls(wired, /\b(die|dice)\b/i, NO_ROLL) : named;
  return found.filter(({ element }) => element.localName === found[0]?.element.localName);
}

const hasPageLink = () => document.querySelector("a[href*='.htm']") !== null;

export function hasOtherWays(buttons: Control[]): boolean {
  const moves = [...findButtons(buttons, "roll"), ...findButtons(buttons, "hold")];
  const hasOther = buttons.some((button) => isWired(button) && !moves.includes(button));
  return hasOther || takesOtherInput() || hasPageLink();
}

/** The game may be on another page, or behind a step that was not found. */
export function mayRollElsewhere(): boolean {
  const rolls = [...document.querySelectorAll("button")].filter(
    (element) => WORDS.roll.test(element.outerHTML) && isWired({ element }),
  );
  return rolls.length > 0 || hasPageLink();
}
