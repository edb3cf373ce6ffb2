// Where each part of a Space Battle is likely to stand in anyone's code. These pick excerpts, and judge nothing.

import type { Look } from "../../../shared/checker/where/excerpts.ts";

const SAYING = ["console", "alert", "shown"];
const HULL_TEST = /(hull|health|hp)\w*\)? ?([<>]=?|===?) ?[01]\b/i;

export const QUESTION: Look = {
  at: ["prompt", "confirm"],
  words: [/\b(prompt|confirm)\b/],
  ifAbsent: "The code has no prompt or confirm.",
};
export const LOG: Look = {
  at: ["console", "shown"],
  in: "attack",
  words: [/\bconsole\b/],
  ifAbsent: "The code never names the console.",
};
export const CONTROL: Look = { words: [/click/i, /attack|retreat|flee/i] };
export const BUTTON: Look = { words: [/<(button|input)/i, /retreat|flee/i] };
export const SHIP_PARTS: Look = { words: [/(hull|health|hp)\w* ?[:=][^=]|\bclass\b/i] };
export const PLAYER: Look = { at: ["player"], words: [/\.70?\b/, /\b20\b/] };
export const ALIEN: Look = {
  at: ["alien", "draw for a ship"],
  words: [/Math\.random\(\) ?\*|\* ?Math\.random/],
};
export const FLEET: Look = { at: ["alien"], words: [/\bfor\b.*\b[567]\b|length: ?\d/, /\bnew\b/] };
export const COUNT: Look = { words: [/(count|num|aliens|ships|fleet)\w* ?= ?[4-8]\b/i] };
export const AIM: Look = { at: ["draw for a shot"], words: [/acc\w* ?[<>]|[<>]=? ?[\w.[\]]*acc/i] };
export const DAMAGE: Look = { at: ["hull"], words: [/(hull|health|hp)\w* ?(-=|=.* - )/i] };
export const ROUND: Look = { in: "attack", words: [/\w*(attack|fire|shoot)\w*\(/i, /\bwhile\b/] };
export const WRECK: Look = { in: "attack", words: [HULL_TEST] };
export const CHOICE: Look = {
  at: ["prompt", "confirm"],
  words: [/retreat|flee/i],
  ifAbsent: 'Neither "retreat" nor "flee" stands anywhere in the code.',
};
export const RETREAT: Look = {
  in: "retreat",
  notIn: "attack",
  at: SAYING,
  words: [/retreat|flee/i],
};
export const LAST_ALIEN: Look = { words: [/\b(if|while)\b.*(length|[=>]=? ?[56]\b)/s] };
export const WIN: Look = { words: [/["'`].*\b(win|won|victor|congrat|all\b.*(destroy|defeat))/i] };
export const PLAYERS_WRECK: Look = { words: [HULL_TEST, /uss|player|hero|\bmy|user|target/i] };
export const LOSS: Look = { isRare: true, words: [/["'`].*\b(los[et]|game over|died?|dead)\b/i] };
