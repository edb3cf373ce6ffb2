// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These strings are pieces of a script.

import { checkPage, checkSample, testBreaks } from "../../../scripts/testing/checking.ts";

const [OWN, PROMPTS] = ["own-buttons.html", "prompts.html"];
const DIE = "Math.floor(Math.random() * 6) + 1";
const BUSTED = "turn = 1 - turn; /* busted */";
const PASSED = "turn = 1 - turn; /* passed */";
const ONE_PANEL = [
  "function draw() {",
  'draw(); function draw() { document.querySelectorAll("div").forEach((panel, seat) => { panel.hidden = seat !== turn; });',
];
const NO_WORD = [
  [/Roll the die/g, "Click"],
  [/roll\(/g, "act("],
];
const ONE_SUM = [
  ["scores = [0, 0], pot = 0,", "scores = [0, 0], pots = [0, 0], pot = 0,"],
  ["pot = 0; /* bust */", "pots[turn] = 0;"],
  ["pot += die", "pots[turn] += die"],
  ["scores[turn] += pot", "scores[turn] = pots[turn]"],
];
const NO_TURNS = [
  ["return seat != turn", "turn = seat; return false"],
  [/ *up\.textContent.*/, ""],
];

test.each([
  [
    "a field for the goal",
    ["<button>Go", '<input id="pointGoal" type="number" value="50"> <button>Go'],
    ["> 99", '>= $("#pointGoal").val()'],
  ],
  [
    "a prompt for the goal",
    ["var players,", 'var goal = prompt("Play up to?"), players,'],
    ["> 99", ">= goal"],
  ],
  [
    "names of its own to offer",
    ['id="a"', 'id="a" name="name" value="Ham"'],
    ['id="b"', 'id="b" name="name" value="Bacon"'],
  ],
  [
    "a style sheet that hides it until jQuery shows it",
    [' style="display: none"', ""],
    ["<form>", "<style>#game { display: none }</style><form>"],
  ],
  ["no space after the winner's name", ['" wins the trophy"', '"wins!"']],
  [
    "a choice of dice to make before it can start",
    [
      "<button>Go",
      `<input type="radio" name="dice" value="two" onclick="this.form.remove()"><input type="radio" name="dice" value="one" onclick="go.hidden = false"><button id="go" hidden>Go`,
    ],
  ],
  [
    "a picture button that starts over",
    ["<h3", '<input type="image" id="newGame" alt="Submit" onclick="game.remove()"><h3'],
  ],
  [
    "both names before the winner's",
    [
      'players[now].name + " wins the trophy"',
      'players[0].name + " met " + players[1].name + ". " + players[now].name + " wins!"',
    ],
  ],
  [
    "its moves on show before a start button called newGame",
    [' style="display: none"', ""],
    ["<button>Go", '<button id="newGame">Go'],
  ],
  [
    "a Start button that only reloads the page, before the one that starts",
    ["<form>", '<a href="" class="btn">Start</a><form>'],
  ],
  ["a nameless picture to click", [/img\/dice-/g, "img/face"], [/cube/g, "picture"]],
])("a game with %s passes every line that can be tried", async (_style, ...edits) => {
  const report = await checkSample("pig-dice", "jquery-form.html", ...edits);
  expect(report).toMatchObject({ fails: "", untold: "P10" });
});

testBreaks("pig-dice", [
  ["P1", OWN, "no 6", [DIE, "Math.floor(Math.random() * 5) + 1"]],
  ["P1", OWN, "a 7", [DIE, "Math.round(Math.random() * 6) + 1"]],
  ["P1", OWN, "a 0", [DIE, "Math.round(Math.random() * 6)"]],
  ["P1", PROMPTS, "no 1", ["1 + Math.floor(6 *", "2 + Math.floor(5 *"]],
  ["P1", OWN, "faces in the billions", [DIE, `(${DIE}) ** 20`]],
  ["P2", OWN, "one draw for good", ["die = Math", "die = die || Math"]],
  ["P2", PROMPTS, "no draw at all", ["1 + Math.floor(6 * Math.random())", "4"]],
  ["P3", OWN, "only the last roll", ["pot += die", "pot = die"]],
  ["P3", OWN, "a 6 that adds nothing", ["pot += die", "pot += die % 6"]],
  ["P3", OWN, "each roll added twice", ["pot += die", "pot += 2 * die"]],
  ["P3", OWN, "one number shown and another added", ["pot += die", `pot += ${DIE}`]],
  ["P3", OWN, "rolls joined as text", ["pot += die", 'pot = Number("" + pot + die)']],
  ["P4", OWN, "a turn total that outlives a 1", ["pot = 0; /* bust */", ""]],
  ["P4", OWN, "a 1 that wipes the score", ["/* bust */", "scores[turn] = 0;"]],
  [
    "P4",
    PROMPTS,
    "a 1 that banks",
    ["stake = face > 1", "if (face === 1) banked[seat] += stake; stake = face > 1"],
  ],
  ["P4 P9", OWN, "a 2 that busts in place of a 1", ["die == 1", "die == 2"]],
  ["P5", OWN, "a hold that replaces the score", ["scores[turn] += pot", "scores[turn] = pot"]],
  ["P5", OWN, "a hold that adds twice", ["scores[turn] += pot", "scores[turn] += 2 * pot"]],
  [
    "P5",
    OWN,
    "rolls that go into the score",
    ["pot += die;", "pot += die; scores[turn] += die;"],
    ["scores[turn] += pot;", ""],
  ],
  ["P6", OWN, "a turn total that outlives a hold", ["pot = 0; /* held */", ""]],
  [
    "P6",
    PROMPTS,
    "a turn total that outlives the second player's hold",
    ["    stake = 0;", "if (seat === 0) stake = 0;"],
  ],
  ["P7", OWN, "a win at exactly 100 only", [">= 100", "== 100"]],
  ["P7", OWN, "no win at 100", [">= 100", "> 100"]],
  ["P7", OWN, "a win at 99", [">= 100", ">= 99"]],
  ["P7", OWN, "Player 1 as every winner", ['alert("Player " + (turn + 1)', 'alert("Player " + 1']],
  ["P7", PROMPTS, "the loser as the winner", ["names[1 - seat]", "names[seat]"]],
  ["P7", OWN, "no winner", [/if \(scores.*/, ""]],
  [
    "P8",
    OWN,
    "a hold that scores for both",
    ["scores[turn] += pot", "scores[0] += pot; scores[1] += pot"],
  ],
  ["P8", PROMPTS, "every hold going to one score", ["banked[seat] +=", "banked[0] +="]],
  ["P9", OWN, "a 1 that keeps the turn", [BUSTED, ""]],
  ["P9", OWN, "a 1 that always gives it to Player 2", [BUSTED, "turn = 1;"]],
  ["P9", PROMPTS, "a 1 that keeps the turn", ["if (face === 1) seat = 1 - seat;", ""]],
  [
    "P9 P10 P11",
    OWN,
    "no turns, and a die that spins at each 1",
    ...NO_TURNS,
    [BUSTED, 'document.getElementById("die").classList.toggle("spin");'],
  ],
  ["P9 P10 P11", OWN, "no turns, and no word for a roll", ...NO_TURNS, ...NO_WORD],
  ["P9", OWN, "one panel on show, and a 1 that keeps the turn", ONE_PANEL, [BUSTED, ""]],
  ["P7", OWN, "one panel on show, and no win at 100", ONE_PANEL, [">= 100", "> 100"]],
  ["P10", OWN, "no refusal", ["return seat != turn", "return false"]],
  ["P10", OWN, "an error that stays hidden", [".error.on { display: block }", ""]],
  [
    "P10",
    OWN,
    "a refusal that costs the turn total",
    ["return seat != turn", "if (seat != turn) pot = 0; draw(); return seat != turn"],
  ],
  ["P11", OWN, "a hold that keeps the turn", [PASSED, ""]],
  [
    "P11",
    PROMPTS,
    "a hold that keeps the turn",
    ["    seat = 1 - seat;\n    news", "news"],
    ["names[1 - seat]", "names[seat]"],
  ],
  [
    "P9 P11",
    OWN,
    "a turn that always goes to Player 2",
    [BUSTED, "turn = 1;"],
    [PASSED, "turn = 1;"],
  ],
]);

test.each([25, 5])("a game that a roll wins at %d fails P7 alone", async (goal) => {
  const win = `pot += die; if (scores[turn] + pot >= ${goal}) { alert("You win!"); document.querySelectorAll("button").forEach((each) => each.remove()); }`;
  expect(await checkSample("pig-dice", OWN, ["pot += die;", win])).toMatchObject({ fails: "P7" });
});

test("P5 a hold that banks nothing fails, though no score stands under any name", async () => {
  expect((await checkSample("pig-dice", OWN, ["scores[turn] += pot;", ""])).fails).toContain("P5");
});

test.each([
  ["one panel on show", "P10", ONE_PANEL],
  ["no word for a roll", "P10", ...NO_WORD],
])("a right game with %s fails nothing", async (_style, untold, ...edits) => {
  expect(await checkSample("pig-dice", OWN, ...edits)).toMatchObject({ fails: "", untold });
});

test.each([
  ["is apart from the score", "", ""],
  ["is never cleared, and shows as the score", "P4", "P5 P6", ...ONE_SUM],
])("a game whose hidden turn total %s", async (_style, fails, untold, ...edits) => {
  const hide = ["<p>This turn", "<p hidden>This turn"];
  expect(await checkSample("pig-dice", OWN, hide, ...edits)).toMatchObject({ fails, untold });
});

test.each([
  ["P1 P2 P3 P4 P5 P6 P7 P9 P11", ""],
  ["", '<button onclick="isOn = true">New game</button>'],
])("a Roll that does nothing fails %j beside %j", async (fails, more) => {
  const edits = [
    ["function roll(seat) {", "var isOn; function roll(seat) { if (!isOn) return;"],
    ["<script>", `${more}\n<script>`],
  ];
  expect((await checkSample("pig-dice", OWN, ...edits)).fails).toBe(fails);
});

test("P3 rolls that add up for the first player alone do not pass", async () => {
  const edit = ["pot += die", "pot += seat ? 0 : die"];
  expect((await checkSample("pig-dice", OWN, edit)).untold).toContain("P3");
});

test("a die that is drawn one roll ahead can't be loaded, and fails nothing", async () => {
  const edits = [
    [`die = ${DIE};`, `die = next; next = ${DIE};`],
    ["die = 0;", `die = 0, next = ${DIE};`],
  ];
  expect((await checkSample("pig-dice", OWN, ...edits)).fails).toBe("");
});

test("a game that the checker can't uncover is not failed for having no Roll", async () => {
  const edit = ["<style>", "<style>div { display: none }"];
  expect((await checkSample("pig-dice", OWN, edit)).fails).toBe("");
});

test("P5 a hold that scores for the rival does not pass", async () => {
  const edit = ["banked[seat] +=", "banked[1 - seat] +="];
  expect((await checkSample("pig-dice", PROMPTS, edit)).untold).toContain("P5");
});

test("P7 a sentence that names the loser before the winner is not failed", async () => {
  const words = '"Sorry " + players[1 - now].name + ", the winner is " + players[now].name';
  const edit = ['players[now].name + " wins the trophy"', words];
  expect((await checkSample("pig-dice", "jquery-form.html", edit)).fails).toBe("");
});

test("P1 a game with two dice is not failed for its totals", async () => {
  const edits = [
    [`die = ${DIE};`, `var dice = [${DIE}, ${DIE}]; die = dice.join(" and ");`],
    ["die == 1", "dice.includes(1)"],
    ["pot += die", "pot += dice[0] + dice[1]"],
  ];
  expect(await checkSample("pig-dice", OWN, ...edits)).toMatchObject({
    fails: "",
    untold: expect.stringMatching(/^P1 P2( P3)?$/),
  });
});

test("a fixed prompt with no game behind it passes nothing", async () => {
  const text =
    "Player 1 Total Score: 0\\nPlayer 2 Total Score: 0\\nTurn Total: 0\\nPlayer 1, roll or hold?";
  const { fails, untold } = await checkPage(
    "pig-dice",
    `<script>while (true) prompt("${text}")</script>`,
  );
  expect([fails, untold.split(" ").length]).toEqual(["", 11]);
});

test("P9 P11 a computer that takes its own turns is not mistaken for a broken rule", async () => {
  const computer = "seat = 1; banked[1] += 2 + Math.floor(Math.random() * 5); seat = 0;";
  const edits = [
    [/Math.random\(\) < 0.5 \? 0 : 1/, "0"],
    [/seat = 1 - seat;/g, `{ ${computer} }`],
  ];
  expect(await checkSample("pig-dice", PROMPTS, ...edits)).toMatchObject({
    fails: "",
    untold: expect.stringMatching(/P9.*P11/),
  });
});
