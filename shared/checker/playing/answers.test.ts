import { asksForName, asksToPlayAgain, findAsking, listAnswers, sayYesOrNo } from "./answers.ts";

const ATTACK = /\b(attack|fight|continue)\b/i;
const RETREAT = /\b(retreat|flee)\b/i;
const prompt = (text, prefill = "") => ({ kind: "prompt", text, prefill });
const confirm = (text) => ({ kind: "confirm", text, prefill: "" });

function answerBoth(question) {
  return [
    listAnswers(question, ATTACK, RETREAT, "attack")[0],
    listAnswers(question, RETREAT, ATTACK, "retreat")[0],
  ];
}

test.each([
  ["Do you attack or retreat?", "attack", "retreat"],
  ["Hull: 4\nLeft: 6. Attack or retreat?", "attack", "retreat"],
  ["Accuracy 0.7 attack, or 0.6 retreat?", "attack", "retreat"],
  ["It's attack time, or don't retreat?", "attack", "retreat"],
  ["Alien 3 to attack or retreat?", "attack", "retreat"],
  ["Fight or flee? [attack/retreat]", "attack", "retreat"],
  ["Will you FIGHT or flee?", "fight", "flee"],
  ["Continue fighting? Type 'fight' or “flee”.", "fight", "flee"],
  ["Attack or retreat? (a/r)", "a", "r"],
  ["Attack or retreat? A or R", "A", "R"],
  ["Attack or retreat? Answer: a || r", "a", "r"],
  ["(A)ttack or [R]etreat?", "A", "R"],
  ['Type "x" to attack or "z" to retreat', "x", "z"],
  ["Enter [1] to Attack or [2] to Retreat", "1", "2"],
  ["Enter 1 if you want to attack, 0 for a quick retreat", "1", "0"],
  ["1. Attack\n2) Retreat", "1", "2"],
  ["1 = laser attack, 2: retreat", "1", "2"],
  ["Attack (1) or retreat (2)", "1", "2"],
  ["Retreat? (Press Q) Attack the next one (type 'w')", "w", "Q"],
  ["To attack enter 7, to retreat press 8", "7", "8"],
  ["Type a to attack, or Cancel to retreat", "a", null],
  ["Retreat? y/n", "n", "y"],
  ["Do you want to retreat? yes or no", "no", "yes"],
  ["Retreat, yes?", "no", "yes"],
  ["Continue, or flee? (y)", "y", "n"],
  ["Flee, or continue? Y or N", "n", "y"],
  ["Continue, or flee? yes / no", "yes", "no"],
  ["Continue, or flee? y, or  n", "y", "n"],
  ["A/R: attack or retreat?", "A", "R"],
  ["Attack or retreat? Say 'a' or 'r'", "a", "r"],
  ["Hit? No. Attack or retreat?", "attack", "retreat"],
  ["Attack the alien?", "yes", "no"],
  ["Type y to retreat", "n", "y"],
  ["Type n to retreat", "yes", "n"],
])("at %j, attack is %j and retreat is %j", (text, ...answers) => {
  expect(answerBoth(prompt(text))).toEqual(answers);
});

test.each([
  ["Attack?", "ok", null],
  ["You were attacked. Retreat?", null, "ok"],
  ["Attack or retreat?", "ok", null],
  ["Yes to attack, no to retreat", "ok", null],
  ["Retreat or attack?", null, "ok"],
  ["Cancel to attack, OK to retreat", null, "ok"],
  ["Retreat (cancel) or attack (ok)?", "ok", null],
  ["Retreat? Press Cancel to retreat.", "ok", null],
])("at the confirm %j, attack is %j and retreat is %j", (text, ...answers) => {
  expect(answerBoth(confirm(text))).toEqual(answers);
});

test("a fitting pre-filled answer comes first, and other spellings follow, each once", () => {
  expect(answerBoth(prompt("Attack or retreat?", "ATTACK"))).toEqual(["ATTACK", "retreat"]);
  expect(listAnswers(prompt("Attack or retreat? a/r"), ATTACK, RETREAT, "")).toEqual([
    "a",
    "attack",
    "Attack",
  ]);
  expect(listAnswers(prompt("Retreat? y/n"), ATTACK, RETREAT, "attack")).toEqual([
    "n",
    "no",
    "attack",
    "a",
    "Attack",
  ]);
});

test.each([
  ["More?", ["yes", "y", "Y", "Yes"], "no"],
  ["More? yes/no", ["yes", "y", "Y", "Yes"], "no"],
  ["More? y or yes", ["y", "yes", "Y", "Yes"], "n"],
  ["More? 1 for yes, 2 for no", ["1", "y", "yes", "Y", "Yes"], "2"],
])("at %j, yes is one of %j, and no is %j", (text, yes, no) => {
  expect([sayYesOrNo(prompt(text), true), sayYesOrNo(prompt(text), false)[0]]).toEqual([yes, no]);
});

test("no has the same spellings as yes, and an option that is not named is tried by its usual word", () => {
  expect(sayYesOrNo(prompt("More?"), false)).toEqual(["no", "n", "N", "No"]);
  expect(listAnswers(prompt("Your orders"), ATTACK, RETREAT, "attack")).toEqual([
    "yes",
    "y",
    "attack",
    "a",
    "Attack",
  ]);
});

test.each([
  ["You won! Why?  Again? y/n\nType it. ", "Again? y/n Type it."],
  ["one\ntwo\nthree\nfour\n", "two three four"],
  ["Go? now", "Go? now"],
  ["Go?\none\ntwo\nthree", "Go? one two three"],
  ["(A)ttack (s)o?", "A = Attack (s)o?"],
])("the question in %j is %j", (text, asking) => {
  expect(findAsking(text)).toBe(asking);
});

test("questions about a name, or about playing again, are known by their words", () => {
  const names = ["Your NAME?", "Who are you?", "What shall I call you?", "Who is playing?"];
  const agains = [
    "Play again?",
    "Playing it over?",
    "Another round?",
    "Another go?",
    "New game?",
    "Rematch?",
  ];
  const others = ["Nice name. Roll?", "Roll again?", "Display against?", "Play overtime?"];
  const all = [...names, ...agains, ...others];
  expect(all.filter((text) => asksForName(prompt(text)))).toEqual(names);
  expect(all.filter((text) => asksToPlayAgain(prompt(text)))).toEqual(agains);
  expect(asksForName(confirm("Keep your name?"))).toBe(false);
});
