// Turns keys and clicks into answers. Each answers the question that was on the page when it was
// pressed, or nothing. There are two rules.
//
// 1. Letters make a word, as in a pop-up, which ends at Enter or after a pause. A key that starts
//    one acts at once, unless it could start another answer, as H could: hold, hint or help?
// 2. A quick second press counts only if it means the same as the first. So steady clicks on Roll
//    all roll, but a second click on Yes can't press the button that has taken its place.

/** What the page offers at the moment of a key or click. Buttons are known by their names. */
export interface Offer {
  topic: string;
  text: string;
  words: string[];
  keys: Map<string, string>;
  /** The keys that the buttons show. The others are the first letters of their words. */
  shownKeys: string[];
}

type Spot = { x: number; y: number };

export type Act = { time: number } & (
  | { type: "key"; key: string; focus?: string; isInField?: boolean }
  | ({ type: "click"; button: string; count: number; isTouch: boolean } & Spot)
  | { type: "pause" | "other" }
);

interface Word {
  text: string;
  /** The answers that its first letter could start. */
  candidates: string[];
  hasActed: boolean;
  /** The button that it will press if no more letters come, and the question that it is for. */
  waiting?: string;
  question: string;
}

type Press = { time: number; meaning: string; key?: string; isShown?: boolean } & Partial<Spot>;

export interface Memory {
  word?: Word;
  lastPress?: Press;
}

export interface Outcome {
  memory: Memory;
  press?: string;
  submit?: string;
  /** The key is left to the browser. */
  isFree?: boolean;
  /** What was typed into a field was only the rest of the last answer. */
  wasTail?: boolean;
}

/** How long a slow typist may take over the next letter. */
export const PAUSE_MS = 1200;
/** Systems use the same time for a double click. */
const REPEAT_MS = 500;
/** Sooner than this, a second click is no decision at all. */
const BOUNCE_MS = 150;
const FINGER_PIXELS = 24;

function takePress({ lastPress }: Memory, press: Press, isRepeat: boolean, button?: string) {
  const { time, x, y } = press;
  return lastPress && isRepeat && lastPress.meaning !== press.meaning
    ? { memory: { lastPress: { ...lastPress, time, x, y } } }
    : { memory: { lastPress: press }, press: button };
}

/** A run of a key that no button shows is likelier another answer's tail, so it lasts longer. */
function pressKey(memory: Memory, key: string, time: number, offer: Offer, button?: string) {
  const { lastPress } = memory;
  const isShown = !offer.keys.has(key) || offer.shownKeys.includes(key);
  const quick = isShown && lastPress?.isShown ? REPEAT_MS : PAUSE_MS;
  const isRepeat = lastPress?.key === key && time - lastPress.time < quick;
  const press = { time, key, isShown, meaning: `${offer.topic} ${button}` };
  return takePress(memory, press, isRepeat, button);
}

function readClick(memory: Memory, click: Act & { type: "click" }, offer: Offer): Outcome {
  const { time, x, y, button } = click;
  const { time: before = 0, x: lastX = NaN, y: lastY = NaN } = memory.lastPress ?? {};
  // A mouse counts its own repeats, but not every touch screen does.
  const isNear = Math.hypot(x - lastX, y - lastY) < FINGER_PIXELS;
  const isRepeat = click.count > 1 || (click.isTouch && isNear && time - before < REPEAT_MS);
  // A second Undo would take back the first.
  const isIdle = isRepeat && (time - before < BOUNCE_MS || button === "undo");
  const meaning = isIdle ? "nothing" : `${offer.topic} ${button}`;
  return takePress(memory, { time, x, y, meaning }, isRepeat, button);
}

function startWord(memory: Memory, letter: string, time: number, offer: Offer): Outcome {
  const candidates = offer.words.filter((each) => each.startsWith(letter));
  const button = offer.keys.get(letter);
  const { press, memory: next } = pressKey(memory, letter, time, offer, button);
  const hasActed = button !== undefined && candidates.every((each) => button.startsWith(each));
  const waiting = hasActed ? undefined : press;
  const word = { text: letter, candidates, hasActed, waiting, question: offer.text };
  return { memory: { ...next, word }, press: hasActed ? press : undefined };
}

/** A word takes in typos too, or the N of "dunno" would press No. No word has a letter thrice. */
function continuesWord(word: Word, letter: string, { keys, words }: Offer): boolean {
  const isMeant = keys.has(letter) || words.some((each) => each.startsWith(letter));
  const isNextKey = word.hasActed && word.text.length === 1 && isMeant;
  const isSpelt = word.candidates.some((each) => each.startsWith(word.text + letter));
  return isSpelt || !(isNextKey || word.text.endsWith(letter + letter));
}

/** H twice is still H. The E of "ye" may be the rest of yes, or the key for Even. */
function addLetter(word: Word, letter: string, offer: Offer): Word {
  const text = word.text + letter;
  const waiting = offer.keys.get(text.slice(word.hasActed ? 1 : 0));
  const question = word.hasActed ? offer.text : word.question;
  const isRepeat = word.text === letter && !word.candidates.includes(text);
  return isRepeat ? word : { ...word, text, waiting, question };
}

function endWord({ word, lastPress }: Memory, offer: Offer, isEnter: boolean): Outcome {
  const stands = word?.question === offer.text;
  const isTyped = isEnter && stands && !word.hasActed && !word.waiting && word.text.length > 1;
  return {
    memory: { lastPress },
    press: stands ? word.waiting : undefined,
    submit: isTyped ? word.text : undefined,
    wasTail: word?.hasActed && word.candidates.includes(word.text),
  };
}

function readKey(memory: Memory, act: Act & { type: "key" }, offer: Offer): Outcome {
  const { word } = memory;
  const { key, time, focus, isInField } = act;
  // While its word goes on, a key is still being pressed.
  const held = { word, lastPress: memory.lastPress && { ...memory.lastPress, time } };
  const isName = isInField && word?.text.length !== 1 && !word?.candidates.includes(word.text);
  if (word && key === "Enter" && !isName) {
    return endWord(held, offer, true);
  }
  if (key === "Enter" || (key === " " && !word && !isInField)) {
    return focus ? pressKey(memory, key, time, offer, focus) : { memory: {}, isFree: true };
  }
  if (word && (isInField || continuesWord(word, key, offer))) {
    return { memory: { ...held, word: addLetter(word, key, offer) }, isFree: isInField };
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
  return act.type === "pause" ? endWord(memory, offer, false) : { memory: {} };
}
