// Where each part of an Odd or Even is likely to stand in anyone's code. These pick excerpts, and judge nothing.

import type { Look } from "../../../shared/checker/where/excerpts.ts";

const POP_UPS = ["prompt", "alert", "confirm"];

export const NAME: Look = { at: ["prompt"], words: [/\bname\b.*["'`?]/i] };
export const POP_UP: Look = { at: POP_UPS };
export const CALL: Look = { at: ["prompt"], words: [/even\W+or\W+odd|odd\W+or\W+even/i] };
export const LETTER_CASE: Look = { words: [/to(Lower|Upper)Case/] };
export const DRAW: Look = { at: ["draw"], words: [/Math\.random/] };
export const SUM: Look = { words: [/(sum|total)\w* ?=[^=]/i, /= ?[\w.()[\]]+ ?\+ ?[\w.()[\]]+/] };
export const PARITY: Look = { words: [/% ?2/] };
export const VERDICT: Look = { in: "call", words: [/[=!]==?|\bif\b/, /\b(win|won|lose)/i] };
export const SENTENCE: Look = { words: [/you chose|sum was/i, /you (win|lose)/i] };
export const COUNT: Look = { words: [/\b\w*(win|won|los)\w* ?(\+\+|[-+]?=[^=])/i, /\+\+|\+= ?1/] };
export const TALLY: Look = { words: [/wins?\b.*\bloss/i, /["'`]/] };
export const AGAIN: Look = { at: ["prompt", "confirm"], words: [/again/i] };
export const LOOP: Look = { in: "again", words: [/\b(while|for|do)\b/, /["'](y|yes|n|no)["']/i] };
export const RETRY: Look = { in: "typo call", notIn: "call", words: [/\b(while|if)\b/, /prompt/] };
export const VALIDITY: Look = { words: [/[=!]==? ?["'](even|odd|y|n)|includes/i, /\bwhile\b/] };
export const STORAGE: Look = { words: [/Storage|cookie/] };
