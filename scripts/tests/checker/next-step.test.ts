// Next step names the cause, at its line, and says nothing that is false of the page.

import { describeNews } from "../../../shared/checker/news.ts";
import { readText } from "../../project/files.ts";
import { checkPage } from "../../testing/checking.ts";
import { applyEdits } from "../../testing/edits.ts";

const tell = ({ nextStep: { message, advice } }) => `${message} ${advice}`;

/** A Pig Dice with one Roll, which breaks no line. */
const PIG = `<!doctype html><meta charset="utf-8">
<button id="roll" onclick="roll()">Roll</button> <button id="hold">Hold</button>
<p>Die: <span id="die">0</span></p><p>Turn total: <span id="turn">0</span></p>
<p>Player 1: <span id="score0">0</span></p><p>Player 2: <span id="score1">0</span></p>
<script>
const scores = [0, 0];
let total = 0;
let mover = 0;
function endTurn() {
  total = 0;
  mover = 1 - mover;
}
function roll() {
  const die = Math.ceil(Math.random() * 6);
  total += die;
  if (die === 1) endTurn();
  document.getElementById("die").textContent = die;
  document.getElementById("turn").innerHTML = total;
}
function hold() {
  scores[mover] += total;
  document.getElementById("score" + mover).textContent = scores[mover];
  if (scores[mover] >= 100) alert("Player " + (mover + 1) + " wins!");
  endTurn();
  document.getElementById("turn").textContent = total;
}
document.getElementById("hold").addEventListener("click", hold);
</script>`;
const checkPig = (...edits) => checkPage("pig-dice", applyEdits(PIG, edits));
const LEFTOVER = [
  "function hold() {",
  'function hide() { document.getElementById("oldBanner").remove(); } function hold() {',
];

// biome-ignore format: A table reads best with a row to a case.
test.each([
  ["a wrong name in an onclick", 2, /nearest name is roll/, ['"roll()"', '"rol()"']],
  ["Math.random with no brackets", 14, /Write Math.random\(\)/, ["random()", "random"]],
  ["Math.celi, and a harmless slip", 14, /Write Math.ceil\. Line 14 stops with this error/, ["ceil", "celi"], LEFTOVER],
  ["Math.Ceil", 14, /Write Math.ceil. Letter case matters/, ["ceil", "Ceil"]],
  ["innerHtml", 18, /Write innerHTML. Letter case matters/, ["innerHTML", "innerHtml"]],
  ["an event called onclick", 27, /Write "click"/, ['"click"', '"onclick"']],
  ["a const that changes", 8, /line 11 changes it.*with let/, ["let mover", "const mover"]],
  ["a variable of another function", 25, /die is declared inside the function roll on line 14/, [".textContent = total", ".textContent = total + 0 * die.length"], ['id="die"', 'id="face"'], ['("die")', '("face")']],
  ["a built name that finds nothing", 22, /looks for "scor0".*"score0"/, ['"score" +', '"scor" +']],
  ["an empty lookup, after a slip with another lookup", 18, /"tun"/, ["total += die", 'total += die; let sum = die + document.getElementById("score0").textContent'], ['getElementById("turn").innerHTML', 'getElementById(["tu", "n"].join("")).innerHTML']],
  ["a use before its let", 6, /total is used before its declaration, on line 7/, ["[0, 0]", "[total, total]"]],
  ["a list that runs out", 21, /scores had nothing at mover \+ 2/, ["scores[mover] += total", "scores[mover + 2].points += total"]],
  ["a value that is called", 17, /textContent is a value, not a function/, ["textContent = die", "textContent(die)"]],
  ["a function that calls itself", 11, /keeps calling itself/, ["mover = 1 - mover;", "endTurn();"], ["  total = 0;\n", "\n"]],
  ["an endless loop", 15, /went round and round/, ["total += die;", "while (die > 0) total += die;"]],
  ["a failing line, and a harmless slip", 23, /^P7 fails/, [">= 100", ">= 50"], LEFTOVER],
  ["only a harmless slip", 20, /"oldBanner"/, LEFTOVER],
])("with %s, it names line %d", async (_what, line, words, ...edits) => {
  const report = await checkPig(...edits);
  expect([report.nextStep.place?.line, tell(report)]).toEqual([line, expect.stringMatching(words)]);
});

test("a script above its elements is named, though it puts their names together", async () => {
  const page = `<script>\nfor (const seat of [0, 1]) {\n document.getElementById("roll" + seat).onclick = () => {};\n}</script>
    <button id="roll0">Roll</button><button id="roll1">Roll</button>`;
  expect(tell(await checkPage("pig-dice", page))).toMatch(
    /line 3: .*runs before.*Move the <script>/,
  );
});

test("figures in a comment are named before a leftover lookup", async () => {
  const page = `<button id="roll">Roll</button><button id="hold">Hold</button><!-- <b id="die"></b> -->
    <script src="https://code.jquery.com/jquery.js"></script><script>
    $("#roll").click(() => { $("#oldBanner").hide();
    $("#die").text(Math.ceil(Math.random() * 6)); });</script>`;
  expect(tell(await checkPage("pig-dice", page))).toMatch(/line 4: .*inside an HTML comment/);
});

test("a name that is undefined because its script could not be read is no second error", async () => {
  const { errors } = await checkPig(["function roll() {", "function roll( {"]);
  expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining("can't read")]);
});

test.each([
  ["", /is empty.*<script>/],
  ["<h1>Odd or Even</h1>", /no <script> tag/],
  ["<script></script>", /The <script> in index.html is empty/],
])("the page %j is told how to begin", async (page, words) => {
  expect(tell(await checkPage("odd-even", page))).toMatch(words);
});

test("with nothing to mend, it says what is left to try, or that the game is done", async () => {
  expect(tell(await checkPig())).toMatch(/^No line fails\. P10 is left to try by hand/);
  const done = await checkPage("odd-even", readText("odd-even/checks/samples/loop.html"));
  expect(done.nextStep.kind).toBe("done");
});

test("the news tells of a mended slip, and compares no two different pages", async () => {
  const [before, now] = [await checkPig(LEFTOVER), await checkPig()];
  expect(describeNews(before, now)).toMatch(/^Mended on line 20: .*"oldBanner"/);
  expect(describeNews(await checkPig(["ceil", "celi"]), now).match(/Mended/g)).toHaveLength(1);
  expect(describeNews(now, before)).toBe("There is a new error or slip.");
  expect(describeNews(before, { ...now, file: "final.html" })).toBe("");
});

describe("the code behind a line", () => {
  const listMarked = ({ excerpts }) =>
    excerpts.flatMap(({ lines }) =>
      lines.filter(({ isMarked }) => isMarked).map(({ number }) => number),
    );
  const findRow = ({ rows }, name) => rows.find(({ line }) => line === name);

  test.each([
    ["P1", 14, ["* 6", "* 7"]],
    ["P5", 21, ["scores[mover] += total", "scores[mover] += 2 * total"]],
    ["P7", 23, [">= 100", "> 100"]],
    ["P4", 16, ["die === 1) endTurn()", "die === 1) mover = 1 - mover"]],
  ])("a failing %s marks line %d, and a pass has no code", async (name, line, edit) => {
    const report = await checkPig(edit);
    const row = findRow(report, name);
    expect([row.result, listMarked(row)]).toEqual(["fail", expect.arrayContaining([line])]);
    expect(findRow(report, "P2").excerpts).toEqual([]);
  });

  test("code that no game came to is said never to have run", async () => {
    const report = await checkPig(['"click", hold', '"keyup", hold']);
    const [excerpt] = findRow(report, "P7").excerpts;
    expect([excerpt.hasRun, listMarked({ excerpts: [excerpt] })]).toEqual([
      false,
      expect.arrayContaining([23]),
    ]);
    const page = applyEdits(PIG, [['"click", hold', '"keyup", hold']]);
    const texts = report.neverRan["index.html"].map(([from, to]) => page.slice(from, to));
    expect(texts).toHaveLength(5);
    expect(texts).toContain("scores[mover] += total;");
  });

  test("a script that can't be read is searched for the line's words", async () => {
    const report = await checkPig(["let mover = 0;", "let mover = ;"]);
    expect(listMarked(findRow(report, "P1"))).toEqual([14]);
  });
});
