// Each line's verdict on facts that are written down here, with no page.

import { LINES } from "./lines.ts";

const judge = (name, facts) => LINES.find(({ line }) => line === name).judge(facts);
const roll = (face, more) => ({ face, move: { face, steps: [{ draws: [] }] }, ...more });
const FAIR = [6, 5, 4, 3, 2, 1];

test.each([
  ["P1", FAIR, {}, "pass"],
  ["P1", [7, ...FAIR], { isWhole: false }, "fail"],
  ["P1", [...FAIR, 0], {}, "fail"],
  ["P1", [...FAIR, 2.5], {}, "fail"],
  ["P1", FAIR.slice(1), {}, "fail"],
  ["P1", FAIR.slice(1), { isWhole: false }, "can't tell"],
  ["P2", [6, 5], {}, "pass"],
  ["P2", [6, 6], {}, "can't tell"],
  ["P2", [], { stuckFace: 4 }, "fail"],
])("%s on the faces %j and %j is a %s", (line, faces, more, result) => {
  const facts = { rolls: faces.map((face) => roll(face)), sides: 6, isWhole: true, ...more };
  expect(judge(line, facts).result).toBe(result);
});

test.each([
  [[6, 11, 15], "pass"],
  [[6, 11, 14], "fail"],
  [[6, 11], "can't tell"],
  [[6, 11, 0], "can't tell"],
])("P3 on rolls of 6, 5 and 4 with the totals %j is a %s", (totals, result) => {
  const rolls = totals.map((after, at) => roll(FAIR[at], { before: totals[at - 1], after }));
  expect(judge("P3", { rolls }).result).toBe(result);
});

test.each([
  [["Ann", "Bo"], {}, "pass"],
  [["Bo", "Ann"], {}, "fail"],
  [["Ann", "Ann"], {}, "fail"],
  [["Bo", "Cy"], {}, "pass"],
  [["Ann", "Di"], {}, "pass"],
  [["Di", "Cy"], {}, "fail"],
  [["Ann", "Ann"], { isPlain: false }, "can't tell"],
  [[undefined, undefined], { saysYou: true }, "pass"],
  [[undefined, undefined], { place: "one place" }, "can't tell"],
  [[undefined, undefined], { isIgnored: true }, "fail"],
])("P7, where Ann's and Bo's wins name %j with %j, is a %s", (named, more, result) => {
  const finishes = [0, 1, 0, 1].map((seat) => ({
    move: { steps: [] },
    seat,
    named: named[seat],
    words: "",
    saysWin: true,
    isPlain: true,
    ...more,
  }));
  expect(judge("P7", { finishes, names: ["Ann", "Bo", "Cy", "Di"] }).result).toBe(result);
});

test.each([
  [[], undefined, "can't tell"],
  [[{ error: "Wait!" }], undefined, "pass"],
  [[{ error: "Wait!" }], {}, "fail"],
  [[{ error: "Wait!" }, { error: "" }], undefined, "fail"],
  [[{ error: "Wait!", isAccepted: true }], undefined, "fail"],
  [[{ error: "", hasOtherAnswer: true }], undefined, "can't tell"],
])("P10 on the tries %j, with the changed hold %j, is a %s", (given, changedHold, result) => {
  const tries = given.map((each) => ({ move: { steps: [] }, after: {}, ...each }));
  expect(judge("P10", { tries, changedHold, polite: [] }).result).toBe(result);
});

const GAME = [3, 0, 4, 0].map((face) => ({ kind: face ? "roll" : "hold", face, steps: [] }));

/** Each explanation is one fault, or none. */
test.each([
  [[""], {}, "P P P P"],
  [[""], { isWhole: false }, "? ? ? ?"],
  [["banksTwice"], {}, "F P P P"],
  [["keepsTotalAtHold"], {}, "P F P P"],
  [["sharesScore"], {}, "P P F ?"],
  [["keepsTurnAtHold"], {}, "P P ? F"],
  [["keepsTurnAtHold"], { isAgainstComputer: true }, "P P ? ?"],
  [["banksTwice", "keepsTotalAtHold"], {}, "? ? P P"],
  [["banksEachRoll"], {}, "F ? P P"],
  [[""], { creditsRival: true }, "? P P P"],
])("the explanations %j with %j give P5, P6, P8 and P11 as %s", (faults, more, due) => {
  const explanations = faults.map((fault) => ({
    flaws: fault ? [{ fault, seats: [0, 1] }] : [],
    headStart: 0,
  }));
  const turns = { games: [GAME], explanations, isWhole: true, showsTotal: true, ...more };
  const verdicts = [
    ...["P5", "P6", "P8"].map((line) => judge(line, turns)),
    judge("P11", { scoring: turns }),
  ];
  expect(verdicts.map(({ result }) => ({ pass: "P", fail: "F" })[result] ?? "?").join(" ")).toBe(
    due,
  );
});

test("P7 stays open unless all four games reached the goal", () => {
  const finishes = [0, 1].map((seat) => ({
    move: { steps: [] },
    seat,
    words: "",
    saysWin: true,
    saysYou: true,
  }));
  expect(judge("P7", { finishes, names: [] }).reason).toBe("Not every game reached the goal.");
});
