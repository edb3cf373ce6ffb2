import fc from "fast-check";
import { checkProperty } from "../../scripts/testing/properties.ts";
import { PAUSE_MS, readAct } from "./acts.ts";

/** Each question's words, its buttons by their keys, and the keys that no button shows. */
const QUESTIONS = {
  call: ["even odd", { v: "even", e: "even", o: "odd" }, "e"],
  again: ["yes no", { y: "yes", n: "no" }],
  turn: ["roll hold hint", { r: "roll-0", k: "hold-0", h: "hold-0" }, "h"],
  next: ["roll hold hint", { r: "roll-1", k: "hold-1", h: "hold-1" }, "h"],
  watch: ["skip next pause", { s: "skip", x: "next", n: "next", p: "pause", h: "hold-0" }, "nh"],
  opponent: ["friend steady sharp", { f: "friend", t: "steady", s: "steady", a: "sharp" }, "s"],
  name: ["", {}],
  order: ["attack retreat", { a: "attack", r: "retreat" }],
  target: ["1 2 3 10", { 1: "1", 2: "2", 3: "3", 10: "10" }],
  missile: ["yes no", { y: "yes", n: "no" }],
  upgrade: [
    "hull firepower accuracy",
    { u: "hull", h: "hull", f: "firepower", i: "accuracy", a: "accuracy" },
    "ha",
  ],
  course: ["base onward", { b: "base", o: "onward" }],
};

function makeOffer(topic, text = topic) {
  const [words, keys, unshown = ""] = QUESTIONS[topic];
  return {
    topic,
    text,
    words: words ? [...words.split(" "), "help", "quit"] : [],
    keys: new Map(Object.entries(keys)),
    shownKeys: Object.keys(keys).filter((key) => !unshown.includes(key)),
  };
}

/** Each answer moves on to the next question. A submitted word comes in quotes, and a free key in [ ]. */
function play(questions, acts) {
  const topics = questions.split(" ");
  const answers = [];
  let [memory, index] = [{}, 0];
  function give(act) {
    const topic = topics[Math.min(index, topics.length - 1)];
    const outcome = readAct(
      memory,
      { isInField: topic === "name", focus: `first-${topic}`, ...act },
      makeOffer(topic),
    );
    memory = outcome.memory;
    answers.push(
      outcome.press,
      outcome.submit && `"${outcome.submit}"`,
      outcome.wasTail && topic === "name" && "(cleared)",
      outcome.isFree && `[${act.key}]`,
    );
    index += outcome.press || outcome.submit || act.movesOn ? 1 : 0;
  }
  acts.forEach(give);
  return answers.filter(Boolean).join(" ");
}

/** In `keys`, a | is a pause. */
function type(keys, gap) {
  return [...keys].map((key, index) => ({
    type: key === "|" ? "pause" : "key",
    key: key === "\n" ? "Enter" : key,
    time: index * gap + 1200 * (keys.slice(0, index + 1).split("|").length - 1),
  }));
}

describe.each([100, 400, 1000])("with %i ms between keys", (gap) => {
  test.each([
    ["call again", "even\n|", "even"],
    ["call again", "e\n", "even"],
    ["again call", "yes\n|", "yes"],
    ["again call", "yse\n|", "yes"],
    ["again call", "yv", "yes even"],
    ["again call", "yo", "yes odd"],
    ["again call", "yyo", "yes odd"],
    ["again call", "ye|", "yes even"],
    ["again call again", "ye|y", "yes even yes"],
    ["again", "dunno\n", '"dunno"'],
    ["again", "dunno|", ""],
    ["call", "banana\n", '"banana"'],
    ["call", "banana|", ""],
    ["call", "z|o", "odd"],
    ["turn", "rrrk", "roll-0 roll-0 roll-0 hold-0"],
    ["turn", "h", ""],
    ["turn", "h|", "hold-0"],
    ["turn", "h\n", "hold-0"],
    ["turn", "hnit|", ""],
    ["turn", "hrlp|", ""],
    ["turn", "rokl|", "roll-0"],
    ["turn next", "hh|", "hold-0"],
    ["turn next", "h|r", "hold-0 roll-1"],
    ["turn", "hold\n|", '"hold"'],
    ["turn", "hint\n|", '"hint"'],
    ["turn", "hlep\n|", '"hlep"'],
    ["turn", "roll\n|", "roll-0"],
    ["turn", "rzrrr", "roll-0 roll-0"],
    ["watch", "help\n|", '"help"'],
    ["watch again", "xx|", "next"],
    ["watch watch again", "nnnn|", "next next"],
    ["opponent name", "friend\n|", "friend [r] [i] [e] [n] [d] (cleared)"],
    ["opponent name", "frita\n", "friend [r] [i] [t] [a] first-name"],
    ["opponent name", "aanna\n", "sharp [a] [n] [n] [a] first-name"],
    ["opponent name", "f\n|", "friend"],
    ["opponent name", "fjo\n", "friend [j] [o] first-name"],
    ["opponent name", "sharp\n|", '"sharp"'],
    ["opponent name", "t", "steady"],
    ["name", "a b", "[a] [ ] [b]"],
    ["order target", "attack\n|", "attack"],
    ["order target", "a|alien 3\n|", 'attack "alien 3"'],
    ["target", "10|", "10"],
    ["order upgrade", "aaa|", "attack"],
    ["order upgrade", "aai", "attack accuracy"],
    ["order upgrade", "a\na\n", "attack"],
    ["order upgrade", "attack\nattack\n", "attack"],
    ["order upgrade", "aa|a", "attack accuracy"],
    ["upgrade course", "accuracy\n", "accuracy"],
    ["upgrade", "help\n|", '"help"'],
    ["upgrade course", "h|b", "hull base"],
    ["upgrade course", "ub", "hull base"],
    ["course order", "base\n|", "base"],
    ["course order target missile", "ba|2y", "base attack 2 yes"],
    ["turn", "\n\n ", "first-turn first-turn first-turn"],
  ])("at %s, %j gives: %s", (questions, keys, answers) => {
    expect(play(questions, type(keys, gap))).toBe(answers);
  });
});

test.each([
  ["\n\n\n", 499, "first-again"],
  ["\n\n", 500, "first-again first-call"],
  ["\n ", 100, "first-again first-call"],
])("at two questions, %j with %i ms between gives: %s", (keys, gap, answers) => {
  expect(play("again call", type(keys, gap))).toBe(answers);
});

test("a key that waited does not answer a question that has come since", () => {
  const [key, pause] = type("h|", 0);
  expect(play("watch turn", [{ ...key, movesOn: true }, pause])).toBe("");
});

test("any other act ends a word, and Enter is free where there is no button", () => {
  const [key, enter] = type("h\n", 100);
  expect(play("turn", [key, { type: "other" }, { ...enter, focus: undefined }])).toBe("[Enter]");
});

test.each([
  ["steady clicks", "turn", {}, 150, "a a a"],
  ["a bounce", "turn", {}, 149, "a"],
  ["a triple click into another question", "again call", {}, 300, "a"],
  ["single clicks", "again call", { count: 1 }, 300, "a a a"],
  ["taps on one spot", "again call", { count: 1, isTouch: true }, 499, "a"],
  ["slow taps", "again call", { count: 1, isTouch: true }, 500, "a a a"],
  ["taps that creep", "again call", { count: 1, isTouch: true, step: 16 }, 300, "a"],
  ["taps on other spots", "again call", { count: 1, isTouch: true, step: 17 }, 300, "a a a"],
])("%s", (_kind, questions, { step = 0, ...click }, gap, answers) => {
  const clicks = [0, 1, 2].map((index) => {
    const spot = { x: 50 + index * step, y: 90 + index * step };
    return {
      type: "click",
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
    type: "click",
    button: "undo",
    count,
    time: 300 * count,
  }));
  expect(play("turn", clicks)).toBe("undo");
});

/** Gives each answer, with the acts that were made while its question stood and are not yet spent. */
function listAnswers(topics, moves) {
  const answers = [];
  let [memory, index, time, unspent] = [{}, 0, 0, []];
  const findOffer = () => makeOffer(topics[index % topics.length], `question ${index}`);
  function give(act) {
    const offer = findOffer();
    const outcome = readAct(memory, act, offer);
    memory = outcome.memory;
    unspent.push(act.button ?? act.key);
    if (outcome.press || outcome.submit) {
      answers.push({ ...outcome, offer, unspent });
      [index, unspent] = [index + 1, []];
    }
  }
  for (const [gap, move] of moves) {
    if (gap >= PAUSE_MS) {
      give({ type: "pause", time: time + PAUSE_MS });
    }
    time += gap;
    if (move === "the computer moves") {
      [index, unspent] = [index + 1, []];
    } else if (move === "click") {
      const [button] = findOffer().keys.values();
      give({ type: "click", button, count: gap < 500 ? 2 : 1, time, x: 0, y: 0 });
    } else {
      give({ type: "key", key: move, time });
    }
  }
  return answers;
}

test("no act answers a question that appeared after it", () => {
  const topics = fc.array(
    fc.constantFrom(...Object.keys(QUESTIONS).filter((each) => each !== "name")),
    { minLength: 1 },
  );
  const move = fc.constantFrom(..."hhhrkyeenoabs1", "Enter", "click", "the computer moves");
  const moves = fc.array(fc.tuple(fc.constantFrom(80, 300, 800, 1500), move), {
    minLength: 30,
    maxLength: 40,
  });
  const property = fc.property(topics, moves, (order, run) => {
    const answers = listAnswers(order, [[1500, "click"], ...run, [1500, "Enter"]]);
    const unasked = answers.filter(({ press, submit, offer, unspent }) =>
      submit
        ? !unspent.join("").includes(submit.slice(1))
        : !unspent.some((act) => act === press || offer.keys.get(act) === press),
    );
    expect([unasked, answers.length > 0]).toEqual([[], true]);
  });
  return checkProperty(property, 300);
});
