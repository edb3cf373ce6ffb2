// Where each part of a Pig Dice is likely to stand in anyone's code. These pick excerpts, and judge nothing.

import type { Look } from "../../../shared/checker/where/excerpts.ts";

const SWITCHING = /(player|turn|active|mover|current)\w* ?=[^=]|switch|next|toggle|change/i;

export const DRAW: Look = { at: ["draw"], in: "roll", words: [/Math\.random/] };
export const ADDING: Look = { in: "roll", notIn: "hold", words: [/\+=|= ?[\w.[\]]+ ?\+ /] };
export const SHOWING: Look = { at: ["shown"], in: "roll", notIn: "hold" };
export const ONE: Look = { in: "roll", words: [/([=!]==?|>|<=) ?1\b|< ?2\b/, /\bif\b/] };
export const BUSTING: Look = { in: "roll", words: [/[^=!<>]= ?0\b/] };
export const BANKING: Look = {
  in: "hold",
  notIn: "roll",
  words: [/\+=|= ?[\w.[\]]+ ?\+ /, /score|total/i],
};
export const HOLDING: Look = { in: "hold", notIn: "roll", words: [/hold|bank|pass/i, /=/] };
export const CLEARING: Look = { in: "hold", words: [/[^=!<>]= ?0\b/] };
export const GOAL: Look = {
  in: "hold",
  words: [/\bif\b.*(>|<|\b100\b)/s, /\b100\b|goal|win|target/i],
};
export const WINNER: Look = { at: ["alert"], isRare: true, words: [/\b(win|won)/i, /["'`]/] };
export const SCORES: Look = { in: "open", words: [/(score|total)\w* ?[:=] ?[[0]/i] };
export const PASSING_AT_ONE: Look = { in: "roll", words: [SWITCHING] };
export const PASSING_AT_HOLD: Look = { in: "hold", words: [SWITCHING] };
export const TURN_TEST: Look = {
  in: "roll",
  words: [/\bif\b(?!.*(score|total)).*(turn|active|mover|current)/is],
};
export const ROLL_CONTROL: Look = { words: [/roll.*(click|submit)|(click|submit).*roll/is] };
export const BUTTON: Look = { words: [/^(?!\s*<!--).*<(button|input).*(roll|hold)/i] };
export const LOCKING: Look = { words: [/roll.*(disabled|\.(hide|show|toggle)\()|your turn/i] };
