// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These strings are pieces of a script.
// Small edits that a checker which spots words or places would misread, in either direction.

import { isCaught, listWrongRows, makePages } from "../../testing/made-pages.ts";
import { checkPage, checkSample, testBreaks } from "../support/checking.ts";

const [OWN, PROMPTS, CLASSES] = ["own-buttons.html", "prompts.html", "classes.html"];
const [LOOP, RECURSIVE] = ["loop.html", "recursive.html"];
const BOARD = "${names[0]}: ${banked[0]}\\n${names[1]}: ${banked[1]}\\n";
const HIT = 'console.log(this.name + " hits " + target.name);';
const CLICKS =
  '<p id="clicks"></p><script>var n = 0; addEventListener("click", () => { clicks.textContent = "Clicks: " + ++n });';

test.each([
  [
    "pig-dice",
    PROMPTS,
    "the mover's score first",
    "P10",
    [BOARD, "Your score: ${banked[seat]}\\nOpponent score: ${banked[1 - seat]}\\n"],
  ],
  [
    "pig-dice",
    PROMPTS,
    "scores only in an alert after a hold",
    "P10",
    [BOARD, ""],
    ["    stake = 0;", `alert(\`${BOARD}\`); stake = 0;`],
  ],
  [
    "pig-dice",
    OWN,
    "praise at each hold",
    "",
    ["pot = 0; /* held */", 'alert("Congrats, you banked " + pot + " points!"); pot = 0;'],
  ],
  [
    "pig-dice",
    OWN,
    "a Start that also rolls once",
    "",
    [
      "<script>",
      `<button onclick="this.remove(); pot = die = 2 + Math.floor(Math.random() * 5); draw()">Start</button><script>`,
    ],
  ],
  [
    "pig-dice",
    OWN,
    "undefined beside right sums",
    "",
    ['("pot").textContent = pot', '("pot").textContent = pot + " " + scores[2]'],
  ],
  [
    "odd-even",
    LOOP,
    "a count of rounds before the result",
    "",
    ["prompt(result", 'prompt("Rounds in total: " + (wins + losses) + ". " + result'],
  ],
  [
    "odd-even",
    RECURSIVE,
    "a timer that is given its code as text",
    "",
    ['onload="welcome()"', `onload="setTimeout('welcome()', 50)"`],
  ],
  [
    "space-battle",
    CLASSES,
    "aliens from Alpha to Omega",
    "",
    ['"Alien " + i', '["Alpha", "Beta", "Gamma", "Delta", "Sigma", "Omega"][i - 1]'],
  ],
  [
    "space-battle",
    CLASSES,
    "an idle offer of missiles",
    "",
    [
      "const alien = aliens[0];",
      'const alien = aliens[0]; confirm("You have 3 missiles. Use one?");',
    ],
  ],
  [
    "space-battle",
    CLASSES,
    "a random taunt at each shot",
    "",
    [
      "attack(target) {",
      'attack(target) { console.log(["Ha!", "Take that!"][Math.floor(Math.random() * 2)]);',
    ],
  ],
])("%s's %s still passes with %s", async (game, name, _change, untold, ...edits) => {
  expect(await checkSample(game, name, ...edits)).toMatchObject({ fails: "", untold, errors: [] });
});

testBreaks("space-battle", [
  [
    "S11 S12",
    CLASSES,
    "its win and loss swapped",
    ['0) return end("Victory!")', '0) return end("Game over")'],
    ['<= 0) return end("Game over")', '<= 0) return end("Victory!")'],
  ],
  ["S6", CLASSES, "hits that take nothing off", ["hull -= this", "hull - this"]],
  [
    "S11",
    CLASSES,
    "a spare alien, and no word of a win",
    [
      "const aliens",
      'const spare = new Ship("Spare", between(3, 6), between(2, 4), between(6, 8) / 10); const aliens',
    ],
    ['end("Victory!")', "isOver = true"],
  ],
  ["S10", CLASSES, "a retreat that says Victory", ["You fled", "Victory!"]],
  [
    "S6",
    CLASSES,
    "aliens that do 1 damage, and talk of shields",
    ["-= this.firepower", "-= this === uss ? this.firepower : 1"],
    [HIT, 'console.log("Through the shields!");'],
  ],
  ["S5", CLASSES, "one accuracy for every alien", ["between(6, 8) / 10", "0.6"]],
]);

testBreaks("pig-dice", [
  [
    "P10",
    OWN,
    "no error, but a count of clicks",
    [/document.querySelector\(".error.*/, ""],
    ["<script>", CLICKS],
  ],
  [
    "P5 P6",
    OWN,
    "a hold that overwrites, and a total that never clears",
    ["scores[turn] += pot", "scores[turn] = pot"],
    ["pot = 0; /* held */", ""],
  ],
  ["P5 P6 P7 P11", OWN, "no Hold", [/<button onclick="hold.*?<\/button>/g, ""]],
]);

testBreaks("odd-even", [
  [
    "O13",
    RECURSIVE,
    "a retry with no return",
    [/return answers.includes\(typed\) \? typed :/, "if (answers.includes(typed)) return typed;"],
  ],
  ["O2", LOOP, "a retry with no toLowerCase", [/(?<=odd\."\))\.toLowerCase\(\)/, ""]],
]);

test("a page that crashes before its first shot is told so, and no line is blamed", async () => {
  const report = await checkSample("space-battle", CLASSES, ["aliens[0]", "alein[0]"]);
  expect(report).toMatchObject({
    doesNotRun: true,
    fails: "",
    errors: [{ message: expect.stringMatching(/line 27: .*alein/) }],
  });
});

test("a fail comes with its likely cause, and an open line with the way to settle it", async () => {
  const { rows } = await checkSample("pig-dice", PROMPTS, ["Math.floor", "Math.round"]);
  expect([rows[0], rows[9]]).toMatchObject([
    {
      result: "fail",
      reason: "A roll gave 7. Expected only 1 to 6.",
      advice: expect.stringContaining("Look for Math.round"),
    },
    { result: "can't tell", advice: expect.stringMatching(/^To settle it by hand/) },
  ]);
});

/** What a student may add to any page, and that changes no rule. */
const HARMLESS = [
  "<p>Rules: the first to 100 wins! Lose all 6 lives and it is game over. Try again, Player 2.</p><script>",
  '<p id="time"></p><script>setInterval(() => { time.textContent = "Time: " + new Date().getSeconds() }, 1000);',
  CLICKS,
  '<script src="https://example.com/confetti.js"></script><img src="logo.png"><script>',
].map((addition) => [/<script>(?![\s\S]*<script>)/, addition]);

test.each([
  ["pig-dice", OWN, [">= 100", ">= 90"], "P7"],
  ["odd-even", LOOP, ["losses++", "wins++"], "O10"],
  ["space-battle", CLASSES, ["if (alien.hull > 0) alien.attack", "alien.attack"], "S7"],
])("harmless changes to %s's %s neither hide a fail nor make one", async (game, name, bug, due) => {
  expect(await checkSample(game, name, ...HARMLESS, bug)).toMatchObject({ fails: due });
  expect(await checkSample(game, name, ...HARMLESS)).toMatchObject({ fails: "", untold: "" });
});

test.each(["odd-even", "pig-dice", "space-battle"])(
  "no made page of %s gets a wrong verdict",
  async (game) => {
    const { MAKER } = await import(`../../../${game}/checks/testing/maker.ts`);
    const outcomes = [];
    for (const made of makePages(MAKER, 12)) {
      const report = await checkPage(game, made.page);
      outcomes.push([listWrongRows(made, report), isCaught(made, report)]);
    }
    // Every other page has a bug.
    expect(outcomes).toEqual(Array.from({ length: 12 }, (_, index) => [[], index % 2 === 1]));
  },
);
