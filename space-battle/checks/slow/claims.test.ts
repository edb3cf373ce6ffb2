// What the checker says of a game, where saying more would be false. Each special case has a row.

import { readText } from "../../../scripts/project/files.ts";
import { checkPage, checkSample, testClaims } from "../../../scripts/testing/checking.ts";
import { applyEdits } from "../../../scripts/testing/edits.ts";

const [CLASSES, LITERALS, TIMED, BONUSES] = ["classes", "literals", "timed", "bonuses"].map(
  (name) => `${name}.html`,
);
const TEST = "Math.random() < this.accuracy";
const REPLY = "if (alien.hull > 0) alien.attack(uss);";
const DAMAGE = "target.hull -= this.firepower;";
const NO_BUTTONS = [/<button.*|^document.*/gm, ""];
const MYSTERY = ["<script>", '<button onclick="isOver">Hyperdrive</button><script>'];
const FLEET = /const aliens = \[\];\n(for.*\n.*\n\})/;

/** The only button builds the ships and begins. `reset` gives the player a fresh ship. */
function startByButton(reset) {
  const build = `aliens.length = 0; for (let i = 1; i <= 6; i++) aliens.push(new Ship("Alien " + i, between(3, 6), between(2, 4), between(6, 8) / 10));`;
  return [
    [/<button.*/, '<button onclick="start()">Start Battle</button>'],
    ["const uss", "let uss"],
    [FLEET, `const aliens = []; function start() { ${reset}; ${build} isOver = false; battle(); }`],
    [/^(document.*|battle\(\);)/gm, ""],
  ];
}

// biome-ignore format: A table reads best with a row to a case.
testClaims("space-battle", [
  ["nothing changed", CLASSES, "PPPPPPPPPPPP", { S3: "Each of 18 hits", S4: "hull 20, firepower 5, accuracy 0.7.", S6: "With <= it would hit", S7: "6 aliens", S8: "In 6 battles", S9: /each of 5 kills, the player could attack or retreat.$/, S10: '(Type "r")', S11: '"Victory!"', S12: '"Game over"' }],
  ["<= for a hit", CLASSES, "PPPPPPPPPPPP", { S6: /damage\.$/ }, ["< this.accuracy", "<= this.accuracy"]],
  ["a retreat on offer from the start", CLASSES, "PPPPPPPPPPPP", { S9: "before the first kill too" }, [/^battle\(\);/m, "ask();"]],

  // Endings
  ["a win that counts the hull lost", CLASSES, "PPPPPPPPPP?P", { S11: "You lost 7 hull on the way." }, ["Victory!", "The last alien is gone. You lost 7 hull on the way."]],
  ["a loss that congratulates", CLASSES, "PPPPPPPPPPP?", { S12: "Earth is saved!" }, ["Game over", "Congratulations, Earth is saved!"]],
  ["a retreat that congratulates", CLASSES, "PPPPPPPPP?PP", { S10: "may tell of a win" }, ["You fled", "Congratulations, you got away!"]],
  ["an ending that is a picture", CLASSES, "PPPPPPPPPP?P", { S11: "no new words" }, ['end("Victory!")', '(isOver = true, document.body.className = "won")']],
  ["a win in words that every kill has", CLASSES, "PPPPPPPPPP?P", {}, ["aliens.shift();", 'aliens.shift(); console.log("You win!");'], ['end("Victory!")', "(isOver = true)"]],
  ["a silent win beside an unknown button", CLASSES, "PPPPPPPPPP?P", {}, MYSTERY, ['end("Victory!")', "(isOver = true)"]],
  ["a silent win that reloads", CLASSES, "PPPPPPPPPP?P", {}, ['end("Victory!")', "location.reload()"]],
  ["a win that shows only a figure", CLASSES, "PPPPPPPPPPFP", { S11: "said nothing new" }, ["Victory!", "*** 6 ***"]],
  ["a loss after which the win can still come", CLASSES, "PPPPPPFPPPPP", { S7: "The player had no hull left" }, ['return end("Game over")', 'if (!uss.isLost) return (uss.isLost = true), console.log("You lose"), ask()'], ["alien.hull > 0 && uss.hull > 0", "alien.hull > 0 && (uss.hull > 0 || uss.isLost)"]],
  ["a retreat that asks on and never fights", CLASSES, "PPPPPPPPP?PP", { S10: "kept on asking" }, ['"r") flee();', '"r") { flee(); while (prompt("Attack or retreat? (a/r)")); }']],
  ["an early win from a fleet of any size", CLASSES, "PPPPPPPPPP?P", { S11: "aliens destroyed" }, ["let i = 1; i <= 6", "let i = 1, n = between(4, 8); i <= n"], ["length === 0", "length === 1"]],
  ["an early win", CLASSES, "PPPPPPPPPPFP", { S11: 'with 5 of 6 aliens destroyed. Expected a win only after the last, but the page said "Victory!"' }, ["length === 0", "length === 1"]],
  ["a spare alien", CLASSES, "PPPPPPPPPPPP", {}, ["const aliens", 'const spare = new Ship("Spare", between(3, 6), between(2, 4), between(6, 8) / 10); const aliens']],
  ["an error after an attack on the fourth alien", CLASSES, "PPPPPPPPPPFP", { S11: "3 of 6" }, ["const alien = aliens[0];", "const alien = aliens[0]; if (aliens.length < 4) boom();"]],
  ["an error with the third kill", CLASSES, "PPPPPPPPPPFP", {}, ["aliens.shift();", "aliens.shift(); if (aliens.length < 4) { isOver = true; boom(); }"]],
  ["an early error, and a halt later", CLASSES, "PPPPPPPPPP?P", {}, ["<script>", "<script>boom()</script><script>"], ["aliens.shift();", "aliens.shift(); if (aliens.length < 4) return isOver = true;"]],
  ["a battle that never ends", CLASSES, "----------?-", { S11: "could not win" }, [TEST, `${TEST} && aliens.length > 3`]],
  ["a win that draws on without end", CLASSES, "----------P-", {}, ['end("Victory!")', '(end("Victory!"), setInterval(() => console.log("*".repeat(1 + 9 * Math.random())), 50))']],
  ["a retreat that is offered only after the last battle", CLASSES, "---------?--", {}, ["  ask();", "battle();"], ['end("Victory!")', '(end("Victory!"), ask())']],
  ["a win that starts the next game at once", CLASSES, "----------P-", {}, ...startByButton("uss.hull = 20"), ['end("Victory!")', '(end("Victory!"), (uss = new Ship("USS Sample", 20, 5, 0.7)))']],

  // A control that starts a new game is no move.
  ["a Start that mends the ship", CLASSES, "PFPPPPPPPPPP", {}, ...startByButton("uss.hull = 20")],
  ["a Start that greets, after a silent win", CLASSES, "----------F-", { S11: "nothing new" }, ...startByButton('isOver && console.log("Off we go, to victory!"); uss.hull = 20'), ['end("Victory!")', "(isOver = true)"]],
  ["a Start that makes a new ship", CLASSES, "PFPPPPPPPPPP", {}, ...startByButton('uss = new Ship("USS Sample", 20, 5, 0.7)')],
  ["an Attack that mends the ship after a retreat, and goes on", CLASSES, "PPPPPPPPP?PP", { S10: "perhaps in a new game" }, ["if (isOver) return;", "if (isOver && aliens[0] && uss.hull > 0) { uss.hull += 9; isOver = false; } if (isOver) return;"]],

  // Ships
  ["an accuracy of 7 against Math.random", CLASSES, "PPP?P?PPPPPP", { S4: "accuracy 7.", S6: /had accuracy 7, and hit .* It never missed/ }, ["5, 0.7", "5, 7"]],
  ["aliens' accuracies of 6 to 8 against Math.random", CLASSES, "PPPP??PPPPPP", { S5: "no miss was seen" }, [" / 10", ""]],
  ["accuracies out of 10", CLASSES, "PPPPPPPPPPPP", {}, ["5, 0.7", "5, 7"], [" / 10", ""], [TEST, "10 * Math.random() < this.accuracy"]],
  ["a hull that is set where it should be compared", CLASSES, "P-PPPPP?--FF", {}, ["if (uss.hull <= 0)", "if (uss.hull = 0)"]],
  ["an alien's hull that is set where it should be compared", CLASSES, "-------?----", {}, ["if (alien.hull > 0) alien", "if (!(alien.hull = 0)) alien"]],
  ["a fleet whose size the checker can't load", CLASSES, "----?-------", { S5: "could not count" }, ["const aliens", 'const size = Math.abs(Math.random() - 0.66) < 0.045 ? 7 : 8; confirm("Attack?"); const aliens'], ["i <= 6", "i <= size"], ["20, 5", "200, 5"]],
  ["a retreat that sets the hull to 0", CLASSES, "PPPPPPPPPPPP", {}, ['end("You fled")', 'end("You fled"), uss.hull = 0']],
  ["shields that are part of a larger hull", CLASSES, "PPPPPPPPPPPP", {}, ["20, 5", "21 + between(0, 4), 5"]],
  ["a hull of 25 and a field for shields", CLASSES, "PPPPPPPPPPPP", {}, ["20, 5", "25, 5"], ["accuracy });", "accuracy, shields: 5 });"]],
  ["a hull of 15 and a field for shields", CLASSES, "PPPFPPPPPPPP", { S4: "Expected hull 20." }, ["20, 5", "15, 5"], ["accuracy });", "accuracy, shields: 5 });"]],
  ["no name that marks the player", CLASSES, "PPPPPPPPPPPP", {}, [/uss|USS Sample/g, "a"], [/Alien /g, "B"]],
  ["a player who is known by name alone", CLASSES, "PPPFPPPPPPPP", { S4: "hull 30, firepower 6, accuracy 0.75." }, ["20, 5, 0.7", "30, 6, 0.75"]],
  ["a player who is known by the hull alone", CLASSES, "PPPFPPPPPPPP", { S4: "hull 20, firepower 6" }, [/uss|USS Sample/g, "a"], ["20, 5, 0.7", "20, 6, 0.75"]],
  ["a player who is known by the firepower alone", CLASSES, "PPPFPPPPPPPP", { S4: "hull 30, firepower 5" }, [/uss|USS Sample/g, "a"], ["20, 5, 0.7", "30, 5, 0.75"]],
  ["a player who is known by the accuracy alone", CLASSES, "PPPFPPPPPPPP", { S4: "hull 30, firepower 6" }, [/uss|USS Sample/g, "a"], [/Alien /g, "B"], ["20, 5, 0.7", "30, 6, 0.7"]],
  ["a model of the player that never fights", CLASSES, "PPPFPPPPPPPP", { S4: "firepower 6" }, ["const uss", 'const model = new Ship("USS Model", 20, 5, 0.7); const uss'], ['Sample", 20, 5', 'Sample", 20, 6']],
  ["aliens of a fleet of any size", CLASSES, "PPPPPPPPPPPP", { S5: "4 aliens in one game and 8 in another" }, ["let i = 1; i <= 6", "let i = 1, n = between(4, 8); i <= n"]],
  ["aliens that are all unlike", CLASSES, "PPPP?PPPPPPP", {}, ["between(3, 6)", "3 + (i + between(0, 2)) % 4"]],
  ["aliens built with no chance that can be loaded", CLASSES, "----??------", { S5: "Math.random never ran" }, [/Math.random\(\)/g, "0.5"]],

  // Shots
  ["draws cut to tenths", CLASSES, "PPPPP?PPPPPP", { S6: "may round" }, [TEST, "Math.floor(Math.random() * 10) / 10 <= this.accuracy"]],
  ["the player's draws alone cut to tenths", CLASSES, "PPPPPFPPPPPP", { S6: "Expected a miss." }, [TEST, "(this === uss ? Math.floor(Math.random() * 10) / 10 : Math.random()) <= this.accuracy"]],
  ["a player who always misses", CLASSES, "-----F------", { S6: /The player had accuracy 0.7, and missed .* Expected a hit/ }, [TEST, `${TEST} && this !== uss`]],
  ["a test of the target's accuracy", CLASSES, "PPPPPFPPPPPP", {}, ["< this.accuracy", "< target.accuracy"]],
  ["shields that stop every shot", CLASSES, "-----?------", {}, ["accuracy });", "accuracy, shields: 1 });"], [TEST, `${TEST} && target !== uss`]],
  ["an error before any hull goes down", CLASSES, "-----?------", {}, ["hull -= this", "hull - this"], ["<script>", "<script>boom()</script><script>"]],
  ["a dodge", CLASSES, "-----?------", {}, [TEST, `${TEST} && Math.random() > (this === uss ? 0 : 0.99)`]],
  ["damage that is drawn too", CLASSES, "PPPPP?PPPPPP", { S6: "Chance may have changed it" }, [DAMAGE, "target.hull -= this.firepower + between(1, 2);"]],
  ["damage by a misspelt name", CLASSES, "-----F------", { S6: "to NaN" }, ["-= this.firepower", "-= this.firePower"]],
  ["shields that take 1 of each hit", CLASSES, "PPPPPPPPPPPP", {}, ["accuracy });", "accuracy, shields: 1 });"], [DAMAGE, "target.hull -= this.firepower - (target === uss);"]],
  ["aliens that take 1 less of each hit", CLASSES, "PPPPPFPPPPPP", { S6: "from 10 to 6. Expected it to lose 5." }, ["accuracy });", "accuracy, shields: 1 });"], [DAMAGE, "target.hull -= this.firepower - (target !== uss);"]],
  ["missiles that fire by themselves", CLASSES, "PPPPPPPPPPPP", {}, ["accuracy });", "accuracy, missiles: 1 });"], [DAMAGE, "target.hull -= this.firepower + (this === uss && this.missiles-- > 0 ? 2 : 0);"]],
  ["one draw for good", CLASSES, "-----F------", { S6: "more hits than random numbers" }, [TEST, "(window.luck ??= Math.random() / 2) < this.accuracy"]],
  ["hits that take nothing off", CLASSES, "???PPF??????", { S6: "no hull went down" }, ["hull -= this", "hull - this"]],

  // Turns
  ["an alien that fires first", LITERALS, "PPPPPPPFPP??", { S8: "An alien fired first" }, ["= [hero, foe]", "= [foe, hero]"]],
  ["no answer to a miss", CLASSES, "PPPPPPPFPPPP", { S8: "never fired back" }, ["uss.attack(alien);", "if (!uss.attack(alien)) continue;"], [DAMAGE, `${DAMAGE} return !console.log("Hit");`]],
  ["a swarm", CLASSES, "PPPPPPPPPPPP", {}, [REPLY, "if (alien.hull > 0) aliens.slice(0, 2).forEach((each) => uss.hull > 0 && each.attack(uss));"]],
  ["a swarm that fires on after a kill", CLASSES, "-------P----", {}, [REPLY, "aliens.filter((each) => each.hull > 0).slice(0, 2).forEach((each) => uss.hull > 0 && each.attack(uss));"]],
  ["aliens that dodge every other shot", CLASSES, "-------?----", {}, [TEST, `${TEST} && (this !== uss || !(window.isDodging = !window.isDodging))`]],
  ["aliens in the order of a target that is asked for", CLASSES, "-------P----", {}, ["let isOver", "aliens.push(aliens.shift()); let isOver"], ["const alien = aliens[0];", 'prompt("Which target, 1 or 2?"); const alien = aliens[0];']],
  ["a button for the alien's shot", CLASSES, "-------?----", {}, [REPLY, ""], ["<script>", `<button onclick="aliens[0].attack(uss)">Alien's turn</button><script>`]],
  ["aliens that are fought from the last to the first", CLASSES, "PPPPPPPPPPPP", {}, ["aliens.push", "aliens.unshift"]],
  ["aliens that are left alive", CLASSES, "-------F----", { S8: "still had hull" }, ["while (alien.hull > 0 && uss.hull > 0) {", "{"], ["  aliens.shift();", "if (aliens.shift().hull > 0) { aliens.push(alien); return battle(); }"]],
  ["aliens out of order", CLASSES, "PPPPPPPFPPPP", { S8: "another order" }, ["let isOver", "aliens.push(aliens.shift()); let isOver"]],
  ["a player who fires twice", CLASSES, "-------F----", { S8: "twice in a row" }, [REPLY, ""]],

  // Orders
  ["only the ending in the console", CLASSES, "?PPPPPPPPPPP", { S1: "not seen to use both" }, [/console.log\(this.*/g, ""]],
  ["only objects in the console", CLASSES, "FPPPPPPPPPPP", { S1: "the console got no word" }, [/console.log\(this.*/g, "console.log(this);"], ["console.log(words)", "alert(words)"]],
  ["a pop-up only in the middle of a battle", CLASSES, "?PPPPPPPPPPP", {}, ["  ask();", ""], [/^battle\(\);/m, ""], [DAMAGE, `${DAMAGE} if (this === uss && target.hull > 0) confirm("Attack again!");`]],
  ["a Retreat button that does nothing", CLASSES, "P?PPPPPPPPPP", { S2: "seen to retreat" }, ["onclick = flee", "onclick = () => {}"]],
  ["an Attack button that does nothing", CLASSES, "P?PPPPPPPPPP", { S2: "seen to attack" }, ["onclick = battle", "onclick = () => {}"]],
  ["no Retreat button, but an unknown one", CLASSES, "P?PPPPPPPPPP", {}, [/<button id="retreat">.*/, ""], [/.*onclick = flee;/, ""], MYSTERY],
  ["no way to retreat", CLASSES, "PFPPPPPPF?PP", { S9: "offered no way" }, [/<button id="retreat">.*/, ""], [/.*onclick = flee;/, ""], ["Attack or retreat? (a/r)", "Type a to attack"], ['if (order === "r") flee();', "else if (order) ask();"]],
  ["a retreat that the question keeps quiet about", CLASSES, "PFPPPPPP?PPP", {}, NO_BUTTONS, ["Attack or retreat? (a/r)", "Type a to attack"], ['=== "r"', '=== "retreat"']],
  ["an error where the choice would come", CLASSES, "--------?---", {}, NO_BUTTONS, ["  ask();", "boom();"]],
  ["a question between battles that is not understood", CLASSES, "--------?---", {}, NO_BUTTONS, ["  ask();", 'if (confirm("Shall we?")) battle();']],
  ["a retreat by a key", CLASSES, "F-PPPPPP??PP", {}, ["  ask();", ""], [/<button id="retreat">.*/, ""], [/.*onclick = flee;/, "onkeydown = flee;"]],
  ["battles on a timer, and a Retreat at any time", CLASSES, "--PPPP--?---", { S9: "began unasked" }, ["  ask();", "setTimeout(battle, 5000);"], [/<button id="attack">.*?button>/, ""], [/.*onclick = battle;/, ""]],
  ["one alien, where six are due", CLASSES, "----F-------", { S5: "sent 1 aliens" }, ["i <= 6", "i <= 1"]],
  ["a question whether the player is sure", TIMED, "PPPPPPPPPPPP", {}, ["function leave() {", 'function leave() { if (!confirm("Are you sure?")) return exchange();']],
  ["a return to base", CLASSES, "PPPPPPPPPPPP", {}, ["  ask();", 'confirm("Go to base?") ? (isOver = true) : ask();']],
  ["a pre-filled question before the game", CLASSES, "PPPPPPPPPPPP", {}, [/^battle\(\);/m, 'if (prompt("Plain, or with missiles?", "plain") === "plain") battle(); else isOver = true;']],
  ["a question on the page that is read", CLASSES, "F-PPPPPPPPPP", {}, [/<button.*/, '<p id="says">Your name?</p><input id="field"><button id="send">Confirm</button>'], [/^(document.*|battle\(\);)/gm, ""], ["  ask();", 'says.textContent = "Type a to attack or r to retreat?";'], ["function flee", 'send.onclick = () => field.value === "r" ? flee() : battle(); function flee']],
  ["a question on the page that is not read", CLASSES, "F-PPPPPP??PP", {}, [/<button.*/, '<p id="says">Your name?</p><input id="field"><button id="ok">Confirm</button>'], [/^(document.*|battle\(\);)/gm, ""], ["  ask();", 'says.textContent = "Attack or retreat? (a/r)";'], ["function flee", 'ok.onclick = () => field.value === "r" ? flee() : battle(); function flee']],
  ["a player of hull 35, and a sixth alien of 20", CLASSES, "---F-PPP-PPP", {}, ['"USS Sample", 20', '"Sample", 35'], ["between(3, 6)", "i === 6 ? 20 : between(3, 6)"]],
  ["the same, with no sign of the assignment's in the player", CLASSES, "---F---P--P-", {}, ['"USS Sample", 20, 5, 0.7', '"Sample", 35, 6, 0.7'], [/\buss\b/g, "ours"], ["between(3, 6)", "i === 6 ? 20 : between(3, 6)"]],
  ["an accuracy of 9", CLASSES, "----F-------", { S5: /accuracy/ }, ["between(6, 8) / 10", "9"]],
  ["a new fleet in place of a win", CLASSES, "----------?-", { S11: "and then sent more" }, ['return end("Victory!");', '{ console.log("All of them are destroyed, but here come others."); for (let i = 1; i <= 6; i++) aliens.push(new Ship("Alien " + i, between(3, 6), between(2, 4), between(6, 8) / 10)); }']],
  ["a mega-ship that is fought first", CLASSES, "----?-------", { S5: "may be a mega-ship" }, ["let isOver", 'aliens.unshift(new Ship("Mega", between(8, 10), 4, 0.6)); let isOver']],
  ["no word of a retreat", CLASSES, "--------F---", { S9: 'Neither "retreat" nor "flee"' }, [/^function (flee|ask)[\s\S]*?(?=^battle)/m, "function ask() { battle(); }\n"], [/<button.*/, ""]],
]);

test.each([
  [[], CLASSES, ...startByButton("uss.hull = 20")],
  [["shields"], CLASSES, ["20, 5", "21 + between(0, 4), 5"]],
  [
    ["swarm"],
    CLASSES,
    [REPLY, "if (alien.hull > 0) aliens.slice(0, 2).forEach((each) => each.attack(uss));"],
  ],
  [[], CLASSES, [REPLY, `${REPLY} ${REPLY}`]],
  [[], CLASSES, ['end("Victory!")', 'end("Victory!"), (uss.hull += 50)']],
  [[], CLASSES, [/between\(3, 6\)/, "i === 2 ? 10 : between(3, 6)"]],
  [
    [],
    CLASSES,
    ["const alien = aliens[0];", 'const alien = aliens[0]; confirm("Use a missile?");'],
  ],
  [[], CLASSES, [DAMAGE, "target.hull -= 2 * this.firepower;"]],
  [
    ["missiles"],
    CLASSES,
    ["accuracy });", "accuracy, missiles: 1 });"],
    [DAMAGE, "target.hull -= 2 * this.firepower;"],
  ],
  [
    ["missiles"],
    CLASSES,
    [
      "const alien = aliens[0];",
      'const alien = aliens[0]; if (confirm("Use a missile?")) alien.hull -= 10;',
    ],
  ],
  [["fleet", "targeting", "shields", "missiles"], BONUSES, ["hull = 12", "hull = 6"]],
])("only the bonuses %j are seen at work, in case %#", async (bonuses, name, ...edits) => {
  expect((await checkSample("space-battle", name, ...edits)).seen.bonuses).toEqual(bonuses);
});

test("with one alien due, no choice between battles is missed", async () => {
  const page = applyEdits(readText("space-battle/checks/samples/classes.html"), [
    ["i <= 6", "i <= 1"],
    [/^battle\(\);/m, ""],
  ]);
  const { fails, rows } = await checkPage("space-battle", page, { numbers: { alienCount: 1 } });
  expect([fails, rows[1].result, rows[8].result]).toEqual(["", "pass", "can't tell"]);
});
