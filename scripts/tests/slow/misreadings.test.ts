// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These strings are pieces of a script.
// Small edits that a checker which spots words or places would misread, in either direction.

import { checkPage, checkSample, testBreaks } from "../../testing/checking.ts";
import { isCaught, listWrongRows, makePages } from "../../testing/made-pages.ts";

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
      advice: expect.stringContaining("A fair die is Math.floor"),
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

const DRAW_DIE = '("die").textContent = die';
const PIG_WIN = '"Player " + (turn + 1) + " wins!"';

// biome-ignore format: A table reads best with a row to a case.
test.each([
  ["odd-even", LOOP, ["Welcome! What is your name?", "Hello there. Tell me your name:"]],
  ["odd-even", LOOP, [", even or odd?", ", what's your call - ODD or EVEN?"]],
  ["odd-even", LOOP, [", even or odd?", ", two hands are hidden. Is the total even, or is it odd?"]],
  ["odd-even", LOOP, [", that won't do. Type even or odd.", ", no good. Try 'odd'."]],
  ["odd-even", LOOP, [", that won't do. Type even or odd.", ", try again: even or odd?"]],
  ["odd-even", LOOP, [", that won't do. Type even or odd.", ", that is not a valid name for a call. Type even."]],
  ["odd-even", LOOP, [", y or n, please.", ", wrong key! You lose nothing. Type y."]],
  ["odd-even", LOOP, [" Would you like to play again? (y/n)", "\\nOne more? [y/n]"]],
  ["odd-even", LOOP, [" Would you like to play again? (y/n)", " Even or odd, it's all luck. Play again? y/n"]],
  ["odd-even", LOOP, [/var tally = .*/, 'var tally = " Round " + (wins + losses) + ". W: " + wins + " L: " + losses + ".";']],
  ["odd-even", LOOP, [/var tally = .*/, 'var tally = " " + wins + " wins, " + losses + " losses. First to 10 wins!";']],
  ["odd-even", LOOP, [/var tally = .*/, 'var tally = " Aim for 10 wins! So far: " + wins + " wins, " + losses + " losses.";']],
  ["odd-even", LOOP, ['"Bye, " + who', '"Thanks " + who + ", you lost your chance to play on."']],
  ["odd-even", LOOP, ["var first", 'alert(who + ": 1... 2... 3! The sum is 2 hands together."); var first']],
  ["odd-even", LOOP, ["<title>", "<h1>Win or lose</h1><p>The sum was 7? You win with odd.</p><title>"]],
  ["pig-dice", OWN, [/Roll the die/g, "🎲 Throw!"], [/Bank it/g, "Stop & keep"]],
  ["pig-dice", OWN, [/Score:/g, "Out of 100:"]],
  ["pig-dice", OWN, ["This turn:", "At risk (lose it on a 1):"]],
  ["pig-dice", OWN, [PIG_WIN, '"Game over! Player " + (2 - turn) + " loses to Player " + (turn + 1)']],
  ["pig-dice", OWN, [PIG_WIN, '"Player " + (2 - turn) + " did not win."']],
  ["pig-dice", OWN, [PIG_WIN, '"Player " + (2 - turn) + ", your rival is the winner."']],
  ["pig-dice", OWN, [PIG_WIN, '"🏆 " + ["Red", "Blue"][turn] + " 🏆"']],
  ["pig-dice", OWN, ["Wait for your turn!", "🚫"]],
  ["pig-dice", OWN, ["pot = 0; /* bust */", 'alert("Pig! You lose " + pot + ". The die wins this one."); pot = 0;']],
  ["pig-dice", OWN, ["pot = 0; /* held */", 'alert(100 - scores[turn] + " more for victory"); pot = 0;']],
  ["pig-dice", OWN, ["pot = 0; /* held */", 'if (scores[turn] > 50) alert("Halfway to victory!"); pot = 0;']],
  ["pig-dice", OWN, [DRAW_DIE, '("die").textContent = ["", "one", "two", "three", "four", "five", "six"][die]']],
  ["pig-dice", OWN, [DRAW_DIE, '("die").textContent = "•".repeat(die)']],
  ["pig-dice", OWN, ["textContent = scores[0]", 'textContent = String(scores[0]).padStart(3, "0") + "/100"']],
  ["pig-dice", OWN, ["textContent = pot;", 'textContent = "+" + pot + ".0";']],
  ["pig-dice", OWN, ["<style>", "<style>div { float: left; position: relative } button { text-transform: uppercase }"]],
  ["pig-dice", PROMPTS, ["type 1 to roll or 2 to hold", "[1] Roll [2] Hold"]],
  ["pig-dice", PROMPTS, ["Congratulations, ${names[1 - seat]}!", "Hard cheese, ${names[seat]}!"]],
  ["space-battle", CLASSES, ["Victory!", "The aliens lose!"], ["Game over", "The aliens are victorious!"]],
  ["space-battle", CLASSES, ["Victory!", "Game over. Earth lives."], ["Game over\")", "Omega wins.\")"]],
  ["space-battle", CLASSES, ["Victory!", "You lost a wing, but they are gone."], ["Game over", "All hands were destroyed."]],
  ["space-battle", CLASSES, ["Game over", "All your crew were destroyed."]],
  ["space-battle", CLASSES, ["You fled", "You saved your skin. Game over."]],
  ["space-battle", CLASSES, ['" hits "', '" wins the exchange with "'], ['" misses"', '" loses its lock"']],
  ["space-battle", CLASSES, ["Attack or retreat? (a/r)", "Orders, captain? a: open fire, r: run away"]],
  ["space-battle", CLASSES, ["Attack or retreat? (a/r)", "Press on (a) or go home (r)?"]],
  ["space-battle", CLASSES, [">Attack<", ">🔥<"], [">Retreat<", ">🏳️<"]],
  ["space-battle", CLASSES, [/"retreat"/g, '"b"'], [">Retreat<", ">Warp home<"]],
  ["space-battle", CLASSES, ["aliens.shift();", 'aliens.shift(); console.log("You win this battle! " + aliens.length + " to go.");']],
  ["space-battle", CLASSES, [/hull/g, "health"], [/firepower/g, "damage"], [/accuracy/g, "hitChance"]],
])("%s's %s fails nothing when it is reworded or restyled by %j", async (game, name, ...edits) => {
  const { rows } = await checkSample(game, name, ...edits);
  expect(rows.flatMap((row) => (row.result === "fail" ? `${row.line} ${row.reason}` : []))).toEqual([]);
});
