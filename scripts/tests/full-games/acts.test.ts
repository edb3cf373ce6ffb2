import fc from "fast-check";
import { readClick, readKey } from "../../../shared/full-games/acts.ts";
import { checkProperty } from "../../testing/properties.ts";

/** Each question's buttons by their keys, and the keys that no button shows. */
const QUESTIONS = {
  call: [{ v: "even", e: "even", o: "odd" }, "e"],
  again: [{ y: "yes", n: "no" }],
  turn: [{ r: "roll-0", k: "hold-0", h: "hold-0" }, "h"],
  next: [{ r: "roll-1", k: "hold-1", h: "hold-1" }, "h"],
  watch: [{ s: "skip", x: "next", n: "next", p: "pause", h: "hold-0" }, "nh"],
  opponent: [{ f: "friend", t: "steady", s: "steady", a: "sharp" }, "s"],
  name: [{}],
  order: [{ a: "attack", r: "retreat" }],
  target: [{ 1: "1", 2: "2", 3: "3" }],
  missile: [{ y: "yes", n: "no" }],
  upgrade: [{ u: "hull", h: "hull", f: "firepower", i: "accuracy", a: "accuracy" }, "ha"],
  course: [{ b: "base", o: "onward" }],
};

function makeOffer(topic) {
  const [keys, unshown = ""] = QUESTIONS[topic];
  return {
    topic: topic === "next" ? "turn" : topic,
    keys: new Map(Object.entries(keys)),
    shownKeys: Object.keys(keys).filter((key) => !unshown.includes(key)),
  };
}

/** Each press moves on to the next question. A key that is left to the browser comes in [ ]. */
function play(questions, acts) {
  const topics = questions.split(" ");
  const answers = [];
  let [memory, index] = [{}, 0];
  for (const act of acts) {
    const topic = topics[Math.min(index, topics.length - 1)];
    const whole = { isInField: topic === "name", focus: `first-${topic}`, ...act };
    const outcome = (act.key ? readKey : readClick)(memory, whole, makeOffer(topic));
    memory = outcome.memory;
    answers.push(
      outcome.press,
      outcome.endsWord && topic === "name" && "(cleared)",
      outcome.isFree && `[${act.key}]`,
    );
    index += outcome.press ? 1 : 0;
  }
  return answers.filter(Boolean).join(" ");
}

/** In `keys`, a | is a pause of three seconds. */
function type(keys, gap) {
  const acts = [...keys].map((key, index) => ({
    key: key === "\n" ? "Enter" : key,
    time: index * gap + 3000 * (keys.slice(0, index + 1).split("|").length - 1),
  }));
  return acts.filter(({ key }) => key !== "|");
}

describe.each([100, 400, 1000, 2000])("with %i ms between keys", (gap) => {
  test.each([
    ["call again", "even\n", "even"],
    ["again call", "yv", "yes even"],
    ["again call", "yyo", "yes odd"],
    ["again call", "y|e", "yes even"],
    ["call", "zyo", "odd"],
    ["turn", "rrrk", "roll-0 roll-0 roll-0 hold-0"],
    ["turn", "h", "hold-0"],
    ["turn", "qr", "roll-0"],
    ["turn", "rzrqrr", "roll-0 roll-0 roll-0 roll-0"],
    ["turn", "roll\nroll\n", "roll-0 roll-0"],
    ["turn next", "hr", "hold-0 roll-1"],
    ["turn next", "hs", "hold-0"],
    ["turn next", "hold\n", "hold-0"],
    ["turn next", "hold\nhold\n", "hold-0 hold-1"],
    ["turn next", "h|\n", "hold-0 first-next"],
    ["opponent name", "friend\n", "friend [r] [i] [e] [n] [d] (cleared)"],
    ["opponent name", "frita\n", "friend [r] [i] [t] [a] first-name"],
    ["opponent name", "fri\n", "friend [r] [i] first-name"],
    ["opponent name", "aanna\n", "sharp [a] [n] [n] [a] first-name"],
    ["opponent name", "s", "steady"],
    ["name", "a b", "[a] [ ] [b]"],
    ["order", "attack\n", "attack"],
    ["order upgrade", "ai", "attack accuracy"],
    ["order upgrade", "a|a", "attack accuracy"],
    ["upgrade course", "accuracy\n", "accuracy"],
    ["upgrade course", "hb", "hull base"],
    ["course order", "onward\n", "onward"],
    ["turn", "\n\n ", "first-turn first-turn first-turn"],
  ])("at %s, %j gives: %s", (questions, keys, answers) => {
    expect(play(questions, type(keys, gap))).toBe(answers);
  });
});

test.each([
  // A word's second letter may also be the next question's key.
  ["again call", "yes\n", 499, "yes"],
  ["again call again call", "yeye", 500, "yes even yes even"],
  ["course order", "base\n", 499, "base"],
  ["course order", "baa", 499, "base attack"],
  ["course order", "baa", 500, "base attack attack"],
  ["watch turn", "skip\n", 499, "skip"],
  ["turn next", "hodl\n", 400, "hold-0"],
  // After a lone key, only a hasty Enter is passed over.
  ["call again", "e\n", 499, "even"],
  ["call again", "e\n", 500, "even first-again"],
  ["turn next", "h\n", 499, "hold-0"],
  ["turn turn next", "rk\n", 500, "roll-0 hold-0 first-next"],
  ["opponent name", "f\n", 499, "friend (cleared)"],
  ["opponent name", "f\n", 500, "friend first-name"],
  // A quick second press.
  ["turn next", "kh", 300, "hold-0"],
  ["turn next", "hk", 1199, "hold-0"],
  ["turn next", "kqk", 200, "hold-0"],
  ["turn next", "kk", 500, "hold-0 hold-1"],
  ["turn next", "hh", 1200, "hold-0 hold-1"],
  ["turn next", "rr", 499, "roll-0"],
  ["turn next", "h\n\n", 249, "hold-0"],
  ["order upgrade", "aaaa", 399, "attack"],
  ["watch watch again", "nnn", 1199, "next next"],
  // One that is passed over delays no later one.
  ["turn next", "rrr", 250, "roll-0 roll-1"],
  ["turn next", "h\n\n", 250, "hold-0 first-next"],
  ["turn next", "hold\n\n", 100, "hold-0 first-next"],
  ["turn next", "kk\n", 250, "hold-0 first-next"],
  ["order upgrade", "aaaa", 400, "attack accuracy"],
])("at %s, %j with %i ms between gives: %s", (questions, keys, gap, answers) => {
  expect(play(questions, type(keys, gap))).toBe(answers);
});

test.each([
  ["\n\n\n", 249, "first-again"],
  ["\n\n\n", 250, "first-again first-call"],
  ["\n\n", 500, "first-again first-call"],
  ["\n ", 100, "first-again first-call"],
])("at two questions, %j with %i ms between gives: %s", (keys, gap, answers) => {
  expect(play("again call", type(keys, gap))).toBe(answers);
});

test("Enter is left to the browser where no button has the focus", () => {
  expect(play("turn", [{ key: "Enter", time: 0, focus: undefined }])).toBe("[Enter]");
});

test.each([
  ["steady clicks", "turn", {}, 60, "a a a"],
  ["a bounce", "turn", {}, 29, "a"],
  ["a bounce, which delays no later click", "turn", {}, 30, "a a"],
  ["a triple click into another question", "again call", {}, 249, "a"],
  ["clicks that go on into another question", "again call", {}, 400, "a a"],
  ["single clicks", "again call", { count: 1 }, 300, "a a a"],
  ["taps on one spot", "again call", { count: 1, isTouch: true }, 249, "a"],
  ["slow taps", "again call", { count: 1, isTouch: true }, 500, "a a a"],
  ["taps that creep", "again call", { count: 1, isTouch: true, step: 8 }, 200, "a"],
  ["taps on other spots", "again call", { count: 1, isTouch: true, step: 17 }, 300, "a a a"],
])("%s", (_kind, questions, { step = 0, ...click }, gap, answers) => {
  const clicks = [0, 1, 2].map((index) => {
    const spot = { x: 50 + index * step, y: 90 + index * step };
    return {
      button: "a",
      count: index + 1,
      time: 5000 + index * gap,
      ...spot,
      ...click,
    };
  });
  expect(play(questions, clicks)).toBe(answers);
});

test("a double click on Undo swaps once", () => {
  const clicks = [1, 2].map((count) => ({
    button: "undo",
    count,
    time: 300 * count,
  }));
  expect(play("turn", clicks)).toBe("undo");
});

const PACE = fc.integer({ min: 100, max: 2000 });

/** Plays the moves in turn. Gives what each of a move's keys pressed, with strays among them. */
function pressAll(moves) {
  let [memory, time] = [{}, 0];
  return moves.map(({ topic, keys, wait, pace }) => {
    time += wait - pace;
    return keys.map((key, index) => {
      time += pace;
      // From a move's second key on, the page has gone on to the next question.
      const offer = makeOffer(topic[Math.min(index, 1)]);
      const outcome = readKey(memory, { key, time, focus: offer.keys.get("r") }, offer);
      memory = outcome.memory;
      return outcome.press;
    });
  });
}

test("at any pace, a Pig move is made by its first key, and never spills into the next turn", () => {
  const move = fc.record({
    typed: fc.constantFrom("r", "r\n", "roll", "roll\n", "k", "h", "h\n", "hold", "hold\n"),
    slip: fc.constantFrom("none", "stray", "bounce"),
    isBust: fc.boolean(),
    wait: PACE,
    pace: PACE,
  });
  const property = fc.property(fc.array(move, { minLength: 20, maxLength: 30 }), (run) => {
    let [seat, last] = [0, { isRoll: true, passes: false }];
    const moves = run.flatMap(({ typed, slip, isBust, wait, pace }) => {
      const isRoll = typed.startsWith("r");
      const passes = isBust || !isRoll;
      const seats = [seat, passes ? 1 - seat : seat];
      const topic = seats.map((each) => ["turn", "next"][each]);
      const keys = [...typed].map((key) => (key === "\n" ? "Enter" : key));
      // The next person needs a moment to make the very same move.
      const isEcho = last.passes && last.isRoll === isRoll;
      // Enter belongs to a lone key only if it comes within half a second.
      pace = keys[1] === "Enter" ? Math.min(pace, 499) : pace;
      const due = [`${isRoll ? "roll" : "hold"}-${seat}`, ...keys.slice(1).map(() => undefined)];
      const own = { topic, keys, wait: isEcho ? Math.max(wait, 1200) : wait, pace, due };
      [seat, last] = [seats[1], { isRoll, passes }];
      const extra = { topic: [topic[1]], pace, due: [undefined] };
      if (slip === "bounce" && passes && typed.length === 1) {
        return [own, { ...extra, keys: [isRoll ? "r" : "k"], wait: Math.min(pace, 499) }];
      }
      return slip === "stray" ? [own, { ...extra, keys: ["q"], wait: pace }] : [own];
    });
    expect(pressAll(moves)).toEqual(moves.map(({ due }) => due));
  });
  return checkProperty(property);
});

test("at any pace, each key of any question presses its button at once, whatever strays came before", () => {
  const topics = Object.keys(QUESTIONS).filter((topic) => topic !== "name");
  const presses = topics.flatMap((topic) =>
    [...makeOffer(topic).keys].map((key) => [topic, ...key]),
  );
  const move = fc.tuple(fc.constantFrom(...presses), PACE, fc.boolean());
  const property = fc.property(fc.array(move, { minLength: 20, maxLength: 30 }), (run) => {
    const moves = run.flatMap(([[topic, key, button], pace, hasStray], index) => {
      const [lastTopic = topic, , lastButton = ""] = run[index - 1]?.[0] ?? [];
      // The rules pass over just these two: a word's second letter, and the same press again.
      const isSpelt = key === lastButton[1];
      const isEcho = makeOffer(lastTopic).keys.get(key) === lastButton;
      const wait = Math.max(pace, isSpelt ? 500 : 0, isEcho ? 1200 : 0);
      const own = { topic: [topic], keys: [key], wait, pace, due: [button] };
      return hasStray ? [{ ...own, keys: ["z"], wait: pace, due: [undefined] }, own] : [own];
    });
    expect(pressAll(moves)).toEqual(moves.map(({ due }) => due));
  });
  return checkProperty(property);
});
