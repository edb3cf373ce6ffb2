import { readAct } from "./acts.ts";

/** Each question's words, and its buttons by their keys. */
const QUESTIONS = {
  call: ["even odd", { v: "even", e: "even", o: "odd" }],
  again: ["yes no", { y: "yes", n: "no" }],
  turn: ["roll hold hint", { r: "roll-0", k: "hold-0", h: "hold-0" }],
  watch: ["skip next pause", { s: "skip", x: "next", p: "pause", h: "hold-0" }],
  opponent: ["friend steady sharp", { f: "friend", t: "steady", s: "steady", a: "sharp" }],
  name: ["", {}],
  order: ["attack retreat", { a: "attack", r: "retreat" }],
  target: ["1 2 3 10", { 1: "1", 2: "2", 3: "3", 10: "10" }],
  missile: ["yes no", { y: "yes", n: "no" }],
  upgrade: ["hull firepower accuracy", { u: "hull", h: "hull", f: "firepower", i: "accuracy" }],
  course: ["base onward", { b: "base", o: "onward" }],
};
const GAMES = [
  "call again",
  "turn watch opponent name again",
  "order target missile upgrade course",
];

function makeOffer(topic, topics) {
  const [words, keys] = QUESTIONS[topic];
  const game = GAMES.find((each) => topics.every((name) => each.includes(name)));
  return {
    topic,
    text: topic,
    words: [...words.split(" "), "help", "quit"],
    keys: new Map(Object.entries(keys)),
    allKeys: game.split(" ").flatMap((name) => Object.keys(QUESTIONS[name][1])),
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
      makeOffer(topic, topics),
    );
    memory = outcome.memory;
    answers.push(
      outcome.press,
      outcome.submit && `"${outcome.submit}"`,
      outcome.isFree && `[${act.key}]`,
    );
    index += outcome.press || outcome.submit || act.movesOn ? 1 : 0;
    return outcome.comesAgain && give(act);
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
    ["again call again", "yey", "yes even yes"],
    ["call", "banana\n", '"banana"'],
    ["call", "banana|", ""],
    ["call", "zo", "odd"],
    ["turn", "rrrk", "roll-0 roll-0 roll-0 hold-0"],
    ["turn", "h", ""],
    ["turn", "h|", "hold-0"],
    ["turn", "h\n", "hold-0"],
    ["turn", "hr", "hold-0 roll-0"],
    ["turn", "hh|", "hold-0 hold-0"],
    ["turn", "hold\n|", '"hold"'],
    ["turn", "hint\n|", '"hint"'],
    ["turn", "hlep\n|", '"hlep"'],
    ["turn", "roll\n|", "roll-0"],
    ["turn", "rzrr", "roll-0 roll-0"],
    ["watch", "help\n|", '"help"'],
    ["watch again", "xx|", "next"],
    ["opponent name", "friend\n|", "friend"],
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
    ["upgrade", "a\n", '"a"'],
    ["upgrade", "accuracy\n", '"accuracy"'],
    ["upgrade", "help\n|", '"help"'],
    ["upgrade course", "hb", "hull base"],
    ["upgrade course", "ub", "hull base"],
    ["course order", "base\n|", "base"],
    ["course order target missile", "ba2y", "base attack 2 yes"],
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
