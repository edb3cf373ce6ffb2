// Turns keys and clicks into presses of buttons, by three rules. Nothing ever waits.
//
// 1. A key that belongs to a button presses it at once. Any other key does nothing.
// 2. The rest of the word that was just answered is passed over. So is its Enter, once a second
//    letter shows that it is a word, or within half a second of the key.
// 3. A quick second press counts only if it means what the first did. So steady clicks on Roll
//    all roll, but a second click on Yes can't press the button that has taken its place.
//    A press that is passed over delays no later one.

/** What the page offers at the moment of a key or click. Buttons are known by their names. */
export interface Offer {
  topic: string;
  keys: Map<string, string>;
  /** The keys that the buttons show. The others are the first letters of their words. */
  shownKeys: string[];
}

type Spot = { x: number; y: number };
type Key = { time: number; key: string; focus?: string; isInField?: boolean };
type Click = { time: number; button: string; count: number; isTouch: boolean } & Spot;
type Press = { time: number; meaning: string; keys?: string[]; isShown?: boolean } & Partial<Spot>;

export interface Memory {
  /** The last press that counted. */
  lastPress?: Press;
  /** The letters that may still follow the last answer's key, and whether any have. */
  tail?: { rest: string; isBegun: boolean; time: number };
}

export interface Outcome {
  memory: Memory;
  press?: string;
  /** The key is left to the browser. */
  isFree?: boolean;
  /** A word has ended, so whatever of it went into a field is no answer. */
  endsWord?: boolean;
}

/** Systems use the same time for a double click. */
const QUICK_MS = 500;
/** One A too many for attack must not buy accuracy, whose button shows another key. */
const UNSHOWN_QUICK_MS = 1200;
/** How long a slow typist may take over the next letter. */
const SLOWEST_LETTER_MS = 2500;
/** No finger clicks twice this fast, but a worn switch does. */
const BOUNCE_MS = 60;
const FINGER_PIXELS = 24;

function takePress(
  { lastPress }: Memory,
  press: Press,
  isRepeat: boolean,
  button: string,
): Outcome {
  return isRepeat && lastPress?.meaning !== press.meaning
    ? { memory: { lastPress } }
    : { memory: { lastPress: press }, press: button };
}

function pressKey(memory: Memory, { key, time }: Key, offer: Offer, button: string): Outcome {
  const last = memory.lastPress;
  const isShown = !offer.keys.has(key) || offer.shownKeys.includes(key);
  const quick = isShown && last?.isShown ? QUICK_MS : UNSHOWN_QUICK_MS;
  const isRepeat = last?.keys?.includes(key) === true && time - last.time < quick;
  // A button's two keys, such as K and H, are the same press.
  const twins = [...offer.keys.keys()].filter((each) => offer.keys.get(each) === button);
  const keys = offer.keys.has(key) ? twins : [key];
  const press = { time, keys, isShown, meaning: `${offer.topic} ${button}` };
  return takePress(memory, press, isRepeat, button);
}

/** Gives nothing for a key that is no part of the last answer. */
function passOverTail({ lastPress, tail }: Memory, act: Key, offer: Offer): Outcome | undefined {
  const { key, time, isInField } = act;
  if (!lastPress || !tail || time - tail.time > SLOWEST_LETTER_MS) {
    return undefined;
  }
  if (key === "Enter") {
    // In a field, half of a word may be a whole name.
    const isWord = tail.isBegun && !(isInField && tail.rest);
    const isHasty = !tail.isBegun && time - lastPress.time < QUICK_MS;
    const memory = isWord ? {} : { lastPress, tail: { ...tail, rest: "" } };
    return isWord || isHasty ? { memory, endsWord: true } : undefined;
  }
  // The E of "yes" is also the key for Even. Only at a typist's pace is it a word's second letter.
  const isOwnKey = offer.keys.has(key) && !tail.isBegun && time - tail.time >= QUICK_MS;
  const rest = { rest: tail.rest.slice(1), isBegun: true, time };
  return key === tail.rest[0] && !isOwnKey
    ? { memory: { lastPress, tail: rest }, isFree: isInField }
    : undefined;
}

function actOnKey(memory: Memory, act: Key, offer: Offer): Outcome {
  const { key, time, focus, isInField } = act;
  if (key === "Enter" || key === " " || isInField) {
    const presses = focus && (key === "Enter" || !isInField);
    return presses ? pressKey(memory, act, offer, focus) : { memory: {}, isFree: true };
  }
  const button = offer.keys.get(key);
  if (button === undefined) {
    return { memory };
  }
  const outcome = pressKey(memory, act, offer, button);
  const [word = ""] = button.split("-");
  outcome.memory.tail = { rest: word.startsWith(key) ? word.slice(1) : "", isBegun: false, time };
  return outcome;
}

export function readKey(memory: Memory, act: Key, offer: Offer): Outcome {
  return passOverTail(memory, act, offer) ?? actOnKey(memory, act, offer);
}

export function readClick(memory: Memory, click: Click, offer: Offer): Outcome {
  const { time, x, y, button } = click;
  const { time: before = 0, x: lastX = NaN, y: lastY = NaN } = memory.lastPress ?? {};
  // A mouse counts its own repeats, but not every touch screen does.
  const isNear = Math.hypot(x - lastX, y - lastY) < FINGER_PIXELS;
  const isRepeat = (click.count > 1 || (click.isTouch && isNear)) && time - before < QUICK_MS;
  // A second Undo would take back the first.
  const isIdle = isRepeat && (time - before < BOUNCE_MS || button === "undo");
  const meaning = isIdle ? "nothing" : `${offer.topic} ${button}`;
  return takePress(memory, { time, x, y, meaning }, isRepeat, button);
}
