// Turns keys and clicks into answers, so that one act is one answer. There are three rules.
//
// 1. Letters make a word, as in a pop-up. The word ends at Enter, or after a pause.
// 2. A shortcut key acts at once, and the rest of its word is passed over. But a key that could
//    be a letter of another word waits until that is clear, as H does: hold, hint or help?
// 3. A quick second press counts only if it means the same as the first. So steady clicks on Roll
//    all roll, but a second click on Yes can't press the button that has taken its place.

/** What the page offers at the moment of a key or click. Buttons are known by their names. */
export interface Offer {
  topic: string;
  text: string;
  words: string[];
  /** The buttons that show, by their keys. */
  keys: Map<string, string>;
  /** Every key of the page, for any question. */
  allKeys: string[];
}

interface Spot {
  x: number;
  y: number;
}

export type Act = { time: number } & (
  | { type: "key"; key: string; focus?: string; isInField?: boolean }
  | ({ type: "click"; button: string; count: number; isTouch: boolean } & Spot)
  | { type: "pause" | "other" }
);

interface Word {
  text: string;
  /** The question that stood when the first letter was typed. */
  question: string;
  /** The answers to it that start with that letter. */
  candidates: string[];
  hasActed: boolean;
}

export interface Memory {
  word?: Word;
  lastPress?: { time: number; meaning: string; key?: string } & Partial<Spot>;
}

export interface Outcome {
  memory: Memory;
  press?: string;
  submit?: string;
  /** The key is left to the browser. */
  isFree?: true;
  /** This key ended the wait of an earlier one. Send it again once the next question is up. */
  comesAgain?: true;
}

/** How long a slow typist may take over the next letter. */
export const PAUSE_MS = 1200;
/** Systems use the same time for a double click. */
const REPEAT_MS = 500;
/** Sooner than this, a second click is no decision at all. */
const BOUNCE_MS = 150;
const FINGER_PIXELS = 24;

type Press = NonNullable<Memory["lastPress"]>;

function pressButton(
  { lastPress }: Memory,
  press: Press,
  button: string,
  isRepeat: boolean,
): Outcome {
  const isRefused = isRepeat && lastPress?.meaning !== press.meaning;
  const meaning = isRefused ? (lastPress?.meaning ?? "") : press.meaning;
  return { memory: { lastPress: { ...press, meaning } }, press: isRefused ? undefined : button };
}

function pressByKey(
  memory: Memory,
  key: string,
  time: number,
  offer: Offer,
  button?: string,
): Outcome {
  const { lastPress } = memory;
  const isRepeat = lastPress?.key === key && time - lastPress.time < REPEAT_MS;
  const press = { time, key, meaning: `${offer.topic} ${button}` };
  return button ? pressButton(memory, press, button, isRepeat) : { memory: { lastPress } };
}

function readClick(memory: Memory, click: Act & { type: "click" }, offer: Offer): Outcome {
  const { time, x, y, button } = click;
  const { time: before = 0, x: lastX = NaN, y: lastY = NaN } = memory.lastPress ?? {};
  // A mouse counts its own repeats, but not every touch screen does.
  const isNear = Math.hypot(x - lastX, y - lastY) < FINGER_PIXELS;
  const isRepeat = click.count > 1 || (click.isTouch && isNear && time - before < REPEAT_MS);
  const meaning = isRepeat && time - before < BOUNCE_MS ? "bounce" : `${offer.topic} ${button}`;
  return pressButton(memory, { time, x, y, meaning }, button, isRepeat);
}

/** The key that is waiting in a word, if one is: H in "h", or A in "ba" once B has acted. */
function findWaitingKey({ text, hasActed, question }: Word, offer: Offer): string {
  const rest = text.slice(hasActed ? 1 : 0);
  return offer.keys.has(rest) && (hasActed || question === offer.text) ? rest : "";
}

function endWord(memory: Memory, word: Word, time: number, offer: Offer): Outcome {
  const key = findWaitingKey(word, offer);
  return pressByKey(memory, key, time, offer, offer.keys.get(key));
}

/** A longer word takes in typos too, or the E of "yse" would press Even. */
function continuesWord(word: Word, letter: string, offer: Offer, isInField: boolean): boolean {
  if (word.candidates.some((each) => each.startsWith(word.text + letter))) {
    return true;
  }
  if (!isInField && !offer.allKeys.includes(letter)) {
    return word.text !== letter;
  }
  return word.text.length > 1 && !word.text.endsWith(letter) && !findWaitingKey(word, offer);
}

function startWord(memory: Memory, letter: string, time: number, offer: Offer): Outcome {
  const candidates = offer.words.filter((each) => each.startsWith(letter));
  const button = offer.keys.get(letter);
  // A key acts at once only if every word that starts with it means the same button.
  const isClear = candidates.every((each) => button?.startsWith(each));
  const outcome = pressByKey(memory, letter, time, offer, isClear ? button : undefined);
  const word = { text: letter, question: offer.text, candidates, hasActed: isClear && !!button };
  return { ...outcome, memory: { ...outcome.memory, word } };
}

function readKey(memory: Memory, act: Act & { type: "key" }, offer: Offer): Outcome {
  const { word } = memory;
  const { key, time, focus, isInField = false } = act;
  if (word && key === "Enter") {
    const ended = endWord(memory, word, time, offer);
    return word.hasActed || ended.press ? ended : { ...ended, submit: word.text };
  }
  if (key === "Enter" || (key === " " && !word && !isInField)) {
    return focus ? pressByKey(memory, key, time, offer, focus) : { memory, isFree: true };
  }
  if (word && continuesWord(word, key, offer, isInField)) {
    return { memory: { ...memory, word: { ...word, text: word.text + key } } };
  }
  if (word && findWaitingKey(word, offer)) {
    return { ...endWord(memory, word, time, offer), comesAgain: true };
  }
  return isInField ? { memory: {}, isFree: true } : startWord(memory, key, time, offer);
}

export function readAct(memory: Memory, act: Act, offer: Offer): Outcome {
  if (act.type === "key") {
    return readKey(memory, act, offer);
  }
  if (act.type === "click") {
    return readClick(memory, act, offer);
  }
  return act.type === "pause" && memory.word
    ? endWord(memory, memory.word, act.time, offer)
    : { memory: {} };
}
