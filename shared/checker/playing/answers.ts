// Works out what to type at a pop-up, from what it asks.

import type { PopUp } from "../in-page/page.ts";
import { listSentences, listWords } from "../reading/text.ts";

/** Null is Cancel, which is a confirm's way to say no. */
export type Answer = string | null;

const KEY = String.raw`\b(?<key>\w|yes|no|ok|cancel)(?![\w%])`;
const CLOSERS = String.raw`["'”’\])>]*`;
const YES_OR_NO = /\b(y|yes)\b\W*(or\W*)?\b(n|no)\b|["'(]y(es)?["')]|\byes\?/i;
const PLAY_AGAIN =
  /\b(play|go|start)\w* (\w+ )?(again|over)\b|another (round|game|go|try)|new game|restart|replay|rematch/i;

/** "(A)ttack" gives its key inside the word. It becomes "A = Attack". */
function spellKeys(text: string): string {
  return text.replace(/[([](\w)[)\]](?=[a-z]{2})/gi, "$1 = $1");
}

/** The question itself, without the news that stands before it. */
export function findAsking(text: string): string {
  const sentences = listSentences(spellKeys(text));
  const last = sentences.findLastIndex((sentence) => sentence.includes("?"));
  return (last < 0 ? spellKeys(text).trim().split("\n").slice(-3) : sentences.slice(last)).join(
    " ",
  );
}

export function asksToPlayAgain({ text }: PopUp): boolean {
  return PLAY_AGAIN.test(findAsking(text));
}

export function asksForName({ kind, text }: PopUp): boolean {
  return (
    kind === "prompt" && /\bname\b|who are you|call you|who is playing/i.test(findAsking(text))
  );
}

function findLast(text: string, pattern: string): string | undefined {
  return [...text.matchAll(new RegExp(pattern, "gi"))].at(-1)?.groups?.key;
}

/** The key that a question gives for an option: `1 = attack`, `type "a" to attack`, `attack (a)`. */
function findKeys(text: string, options: RegExp[]): (string | undefined)[] {
  const find = (write: (option: string) => string) =>
    options.map(({ source }) => findLast(text, write(`(?:${source})`)));
  const linked = find((option) => `${KEY}${CLOSERS} (?:to|for|if) (?:[a-z]+ ){0,4}?${option}`);
  const before = find((option) => `${KEY}${CLOSERS} ?[.):=-]? ?(?:[a-z]+ )?${option}`);
  const after = find(
    (option) =>
      String.raw`${option}(?: [a-z]+){0,4}?[?,]? ?(?:[(\[=:-] ?(?:press |type |enter )?|(?:press|type|enter) )["'“‘]?${KEY}`,
  );
  const isPair = ([first, second]: (string | undefined)[]) => first && second && first !== second;
  // A lone number is more likely a score than a key.
  return (
    [linked, before, after].find(isPair) ?? linked.map((key) => (Number(key) ? undefined : key))
  );
}

export function sayYesOrNo({ kind, text }: PopUp, isYes: boolean): Answer[] {
  if (kind === "confirm") {
    return [isYes ? "ok" : null];
  }
  const words = isYes ? ["y", "yes", "Y", "Yes"] : ["n", "no", "N", "No"];
  const key = findKeys(text, [/\byes\b/, /\bno\b/])[isYes ? 0 : 1];
  const [letter, word] = words as [string, string];
  return [...new Set([key ?? (/\by\b/i.test(text) ? letter : word), ...words])];
}

/** The answers that may choose the wanted option rather than the other, likeliest first. */
export function listAnswers(
  question: PopUp,
  wanted: RegExp,
  other: RegExp,
  word: string,
): Answer[] {
  // The s of "it's" is no key, and nor is the 7 of 0.7.
  const text = spellKeys(question.text).replace(/(\w)['’](\w)|(\d)\.(\d)/g, "$1$2$3$4");
  const [key, otherKey] = findKeys(text, [wanted, other]);
  const asking = findAsking(text);
  const [place = -1, otherPlace = -1] = [wanted, other].map((option) => asking.search(option));
  const isAskedAbout = otherPlace < 0 || (place >= 0 && place < otherPlace);
  const isYes = key
    ? /^(y|yes|ok)$/i.test(key)
    : otherKey
      ? /^(n|no|cancel)$/i.test(otherKey)
      : isAskedAbout;
  if (question.kind === "confirm") {
    return sayYesOrNo(question, isYes);
  }
  // In "Attacking? Type attack", the usual word is the one to type.
  const own = listWords(asking).includes(word)
    ? word
    : (asking.match(wanted)?.[0].toLowerCase() ?? word);
  const initials = /\b([a-z])\W{1,6}(?:or\W+)?([a-z])\b/i.exec(asking)?.slice(1) ?? [];
  const offersBoth = place >= 0 && otherPlace >= 0;
  const quoted = [...asking.matchAll(/["'“‘](\w+)["'”’]/g)].map(([, each = ""]) => each);
  const answers = [
    wanted.test(question.prefill) ? question.prefill : undefined,
    /^cancel$/i.test(key ?? "") ? null : key,
    quoted.find((each) => wanted.test(each)),
    ...(YES_OR_NO.test(asking) ? sayYesOrNo(question, isYes).slice(0, 2) : []),
    initials.find((letter) => letter.toLowerCase() === own[0]),
    ...(offersBoth ? [] : sayYesOrNo(question, isYes).slice(0, 2)),
    own,
    own[0],
    own.charAt(0).toUpperCase() + own.slice(1),
  ];
  return [...new Set(answers.filter((answer) => answer !== undefined))];
}
