import { checkPage, checkSample, testBreaks } from "../../../scripts/testing/checking.ts";

const [CLASSES, LITERALS, TIMED] = ["classes.html", "literals.html", "timed.html"];
const TEST = "Math.random() < this.accuracy";
const REPLY = "if (alien.hull > 0) alien.attack(uss);";

test("endings in a page's own words are quoted, and left open", async () => {
  const { fails, untold, rows } = await checkSample("space-battle", LITERALS);
  expect([fails, untold, rows[10].reason]).toEqual([
    "",
    "S11 S12",
    'The player destroyed each alien that came, and the page said "Earth lives to see tomorrow!".',
  ]);
});

test.each([
  [
    "its choices pre-filled",
    ['prompt("Attack or retreat? (a/r)")', 'prompt("Attack the next ship?", "attack/retreat")'],
    ['=== "a"', '=== "attack"'],
    ['=== "r"', '=== "retreat"'],
  ],
  [
    "orders that must be typed in capitals",
    ["Attack or retreat? (a/r)", "ATTACK or RETREAT?"],
    ['=== "a"', '=== "ATTACK"'],
    ['"r") flee();', '"RETREAT") flee(); else if (order && !isOver) ask();'],
  ],
  [
    "a firepower that grows with each kill",
    ["aliens.shift();", "aliens.shift(); uss.firepower++;"],
  ],
  ["fp for firepower", [/firepower/g, "fp"]],
  [
    "a Start Over button before the one that starts",
    ["<script>", '<button onclick="isOver = true">Start Over</button><script>'],
    [/^battle\(\);/m, ""],
  ],
  [
    "a question that keeps the wreck in place until it gets a one-letter answer",
    [
      "aliens.shift();",
      'const answer = prompt("Run away?"); if (answer === "y") return flee(); if (answer !== "n") return uss.attack(alien); aliens.shift();',
    ],
    ["  ask();", ""],
  ],
  [
    "aliens that are made as copies of the player, and then given their own values",
    [
      /aliens\.push.*/,
      `const alien = new Ship("Alien " + i, 20, 5, 0.7);
      [alien.hull, alien.firepower, alien.accuracy] = [between(3, 6), between(2, 4), between(6, 8) / 10];
      aliens.push(alien);`,
    ],
  ],
  [
    "a question before the first battle that wants the whole word yes",
    [/^battle\(\);/m, 'if (prompt("Are you ready?") === "yes") battle(); else isOver = true;'],
  ],
  [
    "yes or no for its orders",
    ['prompt("Attack or retreat? (a/r)")', 'prompt("Shall we battle?", "Yes or No")'],
    ['=== "a"', '=== "yes"'],
    ['=== "r"', '=== "no"'],
  ],
  [
    "advice that is styled as a button",
    ["<button", '<div class="button">Press the attack button to attack</div><button'],
  ],
  [
    "hulls that have fractions, and are rounded after each hit",
    ["between(3, 6)", "3 + Math.random() * 3"],
    ["-= this.firepower;", "-= this.firepower; target.hull = Math.floor(target.hull * 100) / 100;"],
  ],
])("a game with %s passes every line", async (_style, ...edits) => {
  expect(await checkSample("space-battle", CLASSES, ...edits)).toMatchObject({
    fails: "",
    untold: "",
  });
});

test("S6 a game that the checker can't start is not failed for a shot that it never fired", async () => {
  const edits = [
    [/<button.*/, ""],
    [/^document.*/gm, ""],
    [/^battle\(\);/m, "console.log(Math.random(), uss.accuracy); onkeydown = battle;"],
  ];
  expect((await checkSample("space-battle", CLASSES, ...edits)).untold).toContain("S6");
});

test.each([
  ["S1 S2", ""],
  ["S2", "function ask() { return prompt('Attack?'); }"],
  ["S1", "function wire() { onclick = fire; } // prompt comes later"],
])("%s fails from the source of a game that can't be played", async (due, more) => {
  const page = `<canvas></canvas><script>let hull = 20;\n${more.replace("//", "\n//")}\n</script>`;
  expect((await checkPage("space-battle", page)).fails).toBe(due);
});

test("S1 pop-ups behind a button that was not pressed are not failed", async () => {
  const edits = [
    ["  ask();", ""],
    ["<script>", '<button onclick="ask()">Ask me</button><script>'],
  ];
  expect((await checkSample("space-battle", CLASSES, ...edits)).fails).toBe("");
});

test.each([
  [
    "S1",
    "pop-ups that may lie in a script that was not handed in",
    ["  ask();", ""],
    ["<script>", '<script src="js/ask.js"></script><script>'],
  ],
  [
    "S12",
    "a loss that goes wrong only in the first battle",
    ['end("Game over")', 'aliens.length < 6 ? end("Game over") : (isOver = true)'],
  ],
  [
    "S7",
    "an Attack that still fires at the last wreck after the win of S11",
    ["if (isOver) return;", "if (isOver) return aliens.length || uss.attack(last);"],
    ["aliens.shift();", "window.last = aliens.shift();"],
  ],
])("%s stays open, and every other line passes, with %s", async (untold, _style, ...edits) => {
  expect(await checkSample("space-battle", CLASSES, ...edits)).toMatchObject({ fails: "", untold });
});

test.each([
  ["one shot", [/^battle\(\);/m, "aliens[0].hull = 50; uss.attack(aliens[0]);"]],
  ["one battle", ["  ask();", ""]],
])("a game that fights %s and takes no orders can't be won", async (_length, edit) => {
  const edits = [[/<button.*/, ""], [/^document.*/gm, ""], edit];
  const { rows, fails } = await checkSample("space-battle", CLASSES, ...edits);
  expect(fails).toMatch(/^S1 S2 .*S9 S11/);
  expect(rows[2]).toMatchObject({ line: "S3", result: "pass" });
});

test("a game that wants the second likely answer, and has a late error, is known to run", async () => {
  const edits = [
    [/^battle\(\);/m, "ask();"],
    [/<button.*|^document.*/gm, ""],
    ['=== "a"', '=== "attack"'],
    ['end("Victory!")', 'end("Victory!") + cheer'],
  ];
  expect(await checkSample("space-battle", CLASSES, ...edits)).toMatchObject({
    doesNotRun: false,
    fails: "S2",
    errors: [{ message: expect.stringContaining("cheer") }],
  });
});

test("S11 an error is not blamed where a button that was not tried may go on", async () => {
  const edits = [
    ["  ask();", "isOver = true; sound.play();"],
    ["<script>", '<button onclick="isOver = false">Another wave</button><script>'],
  ];
  expect((await checkSample("space-battle", CLASSES, ...edits)).untold).toContain("S11");
});

test("S9 a choice is seen between aliens that were each written by hand", async () => {
  const edit = [/between\(3, 6\).*10\)/, "2 + i, 3, 0.7)"];
  const { fails, rows } = await checkSample("space-battle", CLASSES, edit);
  expect([fails, rows[8].result]).toEqual(["S5", "pass"]);
});

test("S8 an alien that is dropped in place of its last hit was not left alive", async () => {
  const edits = [
    [
      "target.hull -= this",
      "if (target !== uss && target.hull <= 5) target.isGone = true; else target.hull -= this",
    ],
    [/alien\.hull > 0/g, "!alien.isGone"],
  ];
  expect(await checkSample("space-battle", CLASSES, ...edits)).toMatchObject({
    fails: "",
    untold: expect.stringContaining("S8"),
  });
});

testBreaks("space-battle", [
  ["S1", CLASSES, "alerts in place of the console", [/console\.log/g, "alert"]],
  ["S1", CLASSES, "no pop-ups", ["  ask();", ""]],
  ["S2", CLASSES, "buttons that nothing listens to", [/document\.getElementById.*/g, ""]],
  ["S2", CLASSES, "no retreat button", [/<button id="retreat">.*/, ""], [/.*onclick = flee;/, ""]],
  [
    "S2",
    LITERALS,
    "no buttons",
    [/<div.*/, ""],
    [/^(more|home)\..*/gm, ""],
    ["panel.hidden = false", "0"],
  ],
  [
    "S3",
    CLASSES,
    "attack as a plain function",
    ["  attack(target) {", "}\nfunction attack(ship, target) { {"],
    [/this\./g, "ship."],
    ["uss.attack(", "attack(uss, "],
    ["alien.attack(", "attack(alien, "],
  ],
  [
    "S3",
    LITERALS,
    "the shot written into the loop",
    [
      "shooter.shoot(target)",
      'if (console.log("Fire"), Math.random() < shooter.aim) target.hp = Math.max(0, target.hp - shooter.power)',
    ],
  ],
  ["S4", CLASSES, "hull 25", ["20, 5, 0.7", "25, 5, 0.7"]],
  ["S4", LITERALS, "firepower 4", ["power: 5", "power: 4"]],
  ["S4", TIMED, "accuracy 75%", ["20, 5, 70", "20, 5, 75"]],
  ["S5", CLASSES, "five aliens", ["i <= 6", "i < 6"]],
  ["S5", LITERALS, "seven aliens", ["beaten === 6", "beaten === 7"]],
  ["S5", CLASSES, "no top hull or firepower", ["high - low + 1", "high - low"]],
  ["S5", CLASSES, "one accuracy for all", ["between(6, 8) / 10", "0.7"]],
  ["S5", LITERALS, "accuracy up to 0.85", ["Math.random() / 5", "Math.random() / 4"]],
  ["S5", CLASSES, "accuracy up to 2.6", ["between(6, 8) / 10", "0.6 + Math.random() * 2"]],
  [
    "S5",
    TIMED,
    "one hull drawn for the whole fleet",
    ["var me", "var hull = pick(3, 6), me"],
    ["Craft(pick(3, 6)", "Craft(hull"],
  ],
  ["S6", CLASSES, "the hit test reversed", [TEST, "Math.random() > this.accuracy"]],
  ["S6", CLASSES, "the player's accuracy for every ship", [TEST, "Math.random() < 0.7"]],
  [
    "S6",
    CLASSES,
    "one draw for both shots of a round",
    [TEST, "luck < this.accuracy"],
    ["uss.attack(", "window.luck = Math.random(); uss.attack("],
  ],
  ["S6", CLASSES, "the target's accuracy", [TEST, "Math.random() < target.accuracy"]],
  ["S6", CLASSES, "the target's firepower", ["-= this.firepower", "-= target.firepower"]],
  [
    "S6",
    LITERALS,
    "no misses",
    ["this.aim > Math.random()", "this.aim > Math.floor(Math.random())"],
  ],
  ["S7", CLASSES, "a wreck that fires back", [REPLY, "alien.attack(uss);"]],
  [
    "S7",
    CLASSES,
    "a lost game that can still be fought to a win",
    [
      'return end("Game over")',
      'if (!uss.isLost) return (uss.isLost = true), console.log("USS Sample is dead"), ask()',
    ],
    ["alien.hull > 0 && uss.hull > 0", "alien.hull > 0 && (uss.hull > 0 || uss.isLost)"],
  ],
  ["S7", TIMED, "an alien that fights on at hull 0", ["enemy.Hull > 0", "enemy.Hull >= 0"]],
  ["S7", TIMED, "a player who fights on at hull 0", ["me.Hull > 0", "me.Hull >= 0"]],
  ["S8", LITERALS, "the alien firing first", ["= [hero, foe]", "= [foe, hero]"]],
  [
    "S8",
    CLASSES,
    "a new alien after each round",
    ["while (alien.hull > 0 && uss.hull > 0) {", "{"],
    ["  aliens.shift();", "if (aliens.shift().hull > 0) { aliens.push(alien); return battle(); }"],
  ],
  ["S8", CLASSES, "aliens that never fire", [REPLY, ""]],
  ["S8", CLASSES, "aliens that fire twice", [REPLY, `${REPLY} if (uss.hull > 0) ${REPLY}`]],
  [
    "S8",
    CLASSES,
    "aliens in any order",
    [
      "const alien = aliens[0];",
      "aliens.unshift(...aliens.splice(between(0, aliens.length - 1), 1)); const alien = aliens[0];",
    ],
  ],
  ["S9", LITERALS, "battles that follow unasked", [/if \(!confirm.*/, ";"]],
  [
    "S9",
    CLASSES,
    "a choice after the first kill only",
    ["  ask();", "aliens.length === 5 ? ask() : battle();"],
  ],
  ["S10", CLASSES, "a retreat that attacks", ['"r") flee()', '"r") battle()']],
  ["S10", LITERALS, "a retreat that only says so", [" break; }", " }"]],
  [
    "S10",
    CLASSES,
    "the win's own words at a retreat",
    [/Victory!|You fled/g, "All the aliens are destroyed!"],
  ],
  ["S11", CLASSES, "a silent win", ['end("Victory!")', "(isOver = true)"]],
  [
    "S11",
    CLASSES,
    "an error at the fourth alien",
    ["aliens[0];", "aliens[aliens.length > 3 ? 0 : 9];"],
  ],
  ["S11", TIMED, "a win after five", ["!fleet.length", "fleet.length < 2"]],
  ["S11", TIMED, "a win called a loss", ["You win!", "You died."]],
  ["S12", CLASSES, "a silent loss", ['end("Game over")', "(isOver = true)"]],
  ["S12", TIMED, "a loss called a win", ["You died.", "You win!"]],
]);
