// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These strings are pieces of a script.
// What the checker says of a game, where saying more would be false. Each special case has a row.

import { readText } from "../../../scripts/project/files.ts";
import { checkPage, checkSample, testClaims } from "../../../scripts/testing/checking.ts";

const [OWN, PROMPTS, FORM] = ["own-buttons.html", "prompts.html", "jquery-form.html"];
const DIE = "Math.floor(Math.random() * 6) + 1";
const BANK = "scores[turn] += pot";
const WINS = 'alert("Player " + (turn + 1) + " wins!")';
const PASSED = "turn = 1 - turn; /* passed */";
const SHOW_DIE = '("die").textContent = die';
const NO_DIE = ["<p>Die", "<p hidden>Die"];
const NO_TOTAL = ["<p>This turn", "<p hidden>This turn"];
const NO_CUE = [/ *up\.textContent.*/, ""];
const NO_ERROR = [/document.querySelector\(".error.*/, ""];
const ANYONE = ["return seat != turn", "return false"];
const OWN_MOVES = ["return seat != turn", "turn = seat; return false"];
const WIN_ON_ROLL = [
  "pot += die;",
  `pot += die; if (scores[turn] + pot >= 100) { ${WINS}; document.body.textContent = ""; return; }`,
];
const says = (words) => [WINS, `alert(${words})`];

// biome-ignore format: A table reads best with a row to a case.
testClaims("pig-dice", [
  ["nothing changed", OWN, "PPPPPPPPPPP", { P1: /each of 1 to 6.$/, P3: "each of 9 rolls", P5: /^pass: Moves: roll \d, \d, hold; roll \d, \d, hold; .*; hold. Each score/, P6: /rule.$/, P7: /second player reached 1\d\d, and the page said "Player 2 wins!".$/, P10: '"Wait for your turn!"' }],
  ["a hold that only banks, and turns that never pass", OWN, "PPP-P-F-F-F", {}, [/Score:/g, ""], ["pot = 0; /* held */", ""], [/turn = 1 - turn;/g, ""], [">= 100", ">= 1000"]],
  ["a Roll that only reloads the page", OWN, "???????????", {}, ["function roll(seat) {", "function roll(seat) { return location.reload();"]],
  ["a win that names the one who had bad luck", OWN, "PPPPPP?PPPP", {}, says('"Bad luck Player " + (2 - turn) + ", your rival is the winner"')],
  ["an error in the page's usual words for a turn", OWN, "PPPPPPPPP?P", { P10: "no clear error" }, NO_ERROR, ["function refuse(seat) {", 'function refuse(seat) { if (seat != turn) up.after("Player " + (turn + 1) + " is up. Your turn.");'], ['" is up";', '" is up. Your turn.";']],

  // The die
  ["a die of Unicode faces", OWN, "PPPPPPPPPPP", {}, [SHOW_DIE, '("die").textContent = " ⚀⚁⚂⚃⚄⚅"[die]']],
  ["pictures that count from 0", OWN, "PPPPPPPPPPP", {}, [SHOW_DIE, '("die").innerHTML = `<img src="d${die - 1}.png">`']],
  ["pictures that count from 0, and no turn total", OWN, "?P???????PP", {}, NO_TOTAL, [SHOW_DIE, '("die").innerHTML = `<img src="d${die - 1}.png">`']],
  ["no die on show", OWN, "PPPPPPPPPPP", {}, NO_DIE],
  ["no die on show, and a 7", OWN, "F-PPPPPPPPP", { P1: "gave 7" }, NO_DIE, [DIE, "Math.floor(Math.random() * 7) + 1"]],
  ["no turn total on show, and a 7", OWN, "FPPPPPPPPPP", {}, NO_TOTAL, [DIE, "Math.floor(Math.random() * 7) + 1"]],
  ["neither figure on show", OWN, "??PPPPPPP-P", { P2: "No number on the page" }, NO_DIE, NO_TOTAL],
  ["both figures only in the console", OWN, "PPPPPPPPPPP", {}, NO_DIE, NO_TOTAL, ["function draw() {", 'function draw() { console.log("Rolled " + die + ". Turn: " + pot);']],
  ["a die that is blank at a 1", OWN, "PPPPPPPPPPP", {}, [SHOW_DIE, '("die").textContent = die > 1 ? die : ""']],
  ["a die that is put away as 0 at a 1", OWN, "PPPPPPPPPPP", { P1: "more often" }, [DIE, "Math.round(Math.random() * 5) + 1"], [SHOW_DIE, '("die").textContent = die > 1 ? die : 0']],
  ["nothing redrawn at a 1", OWN, "PPP--------", { P1: /each of 1 to 6.$/ }, ["/* busted */", "return;"]],
  ["a figure that rises by 2 at each roll, beside a die that is never shown", OWN, "??---------", {}, NO_DIE, NO_TOTAL, ["pot += die;", 'pot += die; document.title = "Rolled"; clicks.textContent = 2 * (window.n = (window.n ?? 0) + 1);'], ["<script>", '<p id="clicks">0</p><script>']],
  ["a Roll that meets an error before it draws", OWN, "???????????", {}, ["function roll(seat) {", "function roll(seat) { missing();"]],
  ["a die of 0 to 5", OWN, "FPPPPPPPPPP", { P1: "gave 0" }, [DIE, "Math.floor(Math.random() * 6)"]],
  ["a die of 2 to 6", OWN, "FPP?PPPP?PP", { P1: "only 2, 3, 4, 5, 6.", P4: "never gave a 1" }, [DIE, "Math.floor(Math.random() * 5) + 2"]],
  ["a die that falls as its draw rises", OWN, "?----------", {}, [DIE, "6 - Math.floor(Math.random() * 6)"]],
  ["a die that always shows 4", OWN, "-F---------", { P2: "Every roll gave 4." }, [DIE, "4"]],
  ["a count of rolls, and dice that can't be loaded", OWN, "-?---------", {}, [`die = ${DIE}`, "die = 2 + (window.n = (window.n ?? 0) + 1) % 5"]],
  ["rolls that are joined as text", OWN, "--F--------", { P3: "as text" }, ["pot += die", 'pot = pot + "" + die'], ["pot = 0, turn", 'pot = "", turn']],
  ["a Start that also rolls", OWN, "PPPPPPPPPPP", {}, ["<script>", `<button onclick="this.remove(); pot = die = 2 + Math.floor(Math.random() * 5); draw()">Start</button><script>`]],
  ["a score that runs along with the turn total", OWN, "PPPPPPPPPPP", {}, ["<p>Die", '<p>If you stop: <b id="stop2"></b></p><p>Die'], ["function draw() {", "function draw() { stop2.textContent = scores[turn] + pot;"]],

  // The scores
  ["scores that are never numbers", OWN, "PPP-????---", { P7: "rolls should make 100" }, ["scores = [0, 0]", "scores = []"]],
  ["a hold that replaces the score", OWN, "PPPPFP-PPPP", { P5: /replaces the score. Moves: .* Expected a score of 18, but it was 11. \| Add the turn total/ }, [BANK, "scores[turn] = pot"]],
  ["a hold that banks nothing", OWN, "PPP-F------", { P5: "Expected a score of 7, but it was 0" }, [`${BANK};`, ""]],
  ["a hold that does nothing", OWN, "PPP-F-----F", { P5: "changes nothing" }, ["function hold(seat) {", "function hold(seat) { return;"]],
  ["scores that never show", OWN, "PPP-??-?---", {}, [/<p>Score/g, "<p hidden>Score"]],
  ["scores that never show, and a word of what was banked", OWN, "PPP-??-?---", {}, [/<p>Score/g, "<p hidden>Score"], [`${BANK};`, `${BANK}; alert("You banked " + pot);`]],
  ["points that are joined to the score", OWN, "PPP-F------", { P5: "as text" }, [BANK, 'scores[turn] += "" + pot'], [">= 100", ">= 1e9"]],
  ["a turn total that is only ever the last roll, and hidden", OWN, "PPF-??-----", { P3: "Only the last roll", P5: "not added up" }, NO_TOTAL, ["pot += die", "pot = die"]],
  ["a turn total that is drawn only at a roll", OWN, "PPPPPPPPPPP", { P6: "stays on show" }, ['document.getElementById("pot")', 'if (pot || die == 1) document.getElementById("pot")']],
  ["the mover's score alone", PROMPTS, "PPPPPPPPP?P", {}, ["${names[0]}: ${banked[0]}\\n${names[1]}: ${banked[1]}", "Score: ${banked[seat]}"]],
  ["a hold by a button with no word, which banks nothing", OWN, "PPP-??-----", {}, [/Bank it/g, "Done"], [/hold\(/g, "act("], [`${BANK};`, ""]],
  ["a hold by a button with no word", OWN, "PPPPPPPPPPP", {}, [/Bank it/g, "Done"], [/hold\(/g, "act("]],
  ["a turn total that shows another number, and right scores", OWN, "PP--PP-P--P", {}, ['("pot").textContent = pot', '("pot").textContent = pot + scores[turn]']],
  ["a score that stays at 0, beside another that is kept rightly", OWN, "PPPPPPPPPPP", {}, ["<script>", "<p>Best score: 0</p><script>"]],
  ["an unread die that never scores", OWN, "----??-----", {}, NO_DIE, NO_TOTAL, [DIE, "1 + 0 * Math.random()"]],
  ["a 1 that is added", OWN, "PPPF------P", { P4: "added like any other" }, ["pot = 0; /* bust */", "pot += 1;"]],
  ["each roll in the score at once", OWN, "PP--F?-----", { P4: "straight into the score" }, ["pot += die;", "pot += die; scores[turn] += die;"], [`${BANK};`, ""], NO_TOTAL],

  // The winner
  ["a winner in words of its own", OWN, "PPPPPP?PPPP", { P7: '"Player 1 takes the trophy"' }, ['" wins!"', '" takes the trophy"']],
  ["a winner who is called you", OWN, "PPPPPPPPPPP", {}, says('"You win!"')],
  ["a winner who is not named", OWN, "PPPPPP?PPPP", { P7: "not clear whom" }, says('"We have a winner!"')],
  ["a word in the winner's panel", OWN, "PPPPPPPPPPP", {}, [WINS, 'document.querySelectorAll("h2")[turn].after("Winner!")']],
  ["a winner who is shown by colour", OWN, "PPPPPP?PPPP", {}, [WINS, 'document.body.className = "over"']],
  ["comfort for the loser", OWN, "PPPPPP?PPPP", {}, says('"Sorry Player " + (2 - turn) + ", no victory"')],
  ["a count of wins", OWN, "PPPPPPPPPPP", {}, [`${BANK};`, `${BANK}; alert("That makes 0 wins. Wins: 0. You won 5 points. 100 to win. It won't last.");`]],
  ["a cheer at every hold", OWN, "PPP---?----", {}, [`${BANK};`, `${BANK}; alert("You won this round!");`]],
  ["talk of who will win", OWN, "PPPPPPPPPPP", {}, [`${BANK};`, `${BANK}; alert("Who is the winner? The first there wins. Luck needs a champion.");`]],
  ["its rules on show", OWN, "PPPPPPPPPPP", {}, ["<script>", "<p>The best player wins.</p><script>"]],
  ["players in Roman numerals", OWN, "PPPPPPFPPPP", { P7: "names the loser" }, says('["Player II", "Player I"][turn] + " wins"')],
  ["players called P1 and P2", OWN, "PPPPPPFPPPP", {}, says('"P" + (2 - turn) + " wins"')],
  ["a roll that wins at once", OWN, "PPPPPPPPPPP", { P7: "wins at once" }, WIN_ON_ROLL],
  ["a win at 90", OWN, "PPPPPPFPPPP", { P7: /rolls that make 99, the page said "Player 1 wins!". Expected no winner under 100. \| Test for a score >= 100/ }, [">= 100", ">= 90"]],
  ["no winner", OWN, "PPPPPPFPPPP", { P7: "first player reached 100, and no winner" }, [/if \(scores.*/, ""]],
  ["a reload in place of a winner", OWN, "PPPPPP?PPPP", {}, [WINS, "location.reload()"]],
  ["a drawn starter whom nothing marks", PROMPTS, "PPPPPPPPP?P", {}, ["${names[seat]}, type", "Type"], ["< 0.5 ? 0 : 1", "< 2 ? 1 : 0"]],
  ["a win at 10", OWN, "PPP---F----", {}, [">= 100", ">= 10"]],

  // The turns
  ["an error that is a colour", OWN, "PPPPPPPPP?P", { P10: "no clear error" }, [NO_ERROR[0], 'document.body.className = seat == turn ? "" : "wrong";']],
  ["an error in its usual words", OWN, "PPPPPPPPP?P", {}, [NO_ERROR[0], "if (seat != turn) alert(up.textContent);"]],
  ["an error only in the console", OWN, "PPPPPPPPPFP", { P10: "no error showed" }, [NO_ERROR[0], 'if (seat != turn) console.log("Wait");']],
  ["a draw before it refuses", OWN, "PPPPPPPPPPP", {}, [`die = ${DIE};`, "die = face;"], ["function roll(seat) {", `function roll(seat) { var face = ${DIE};`]],
  ["a refusal that draws, and counts the tries", OWN, "PPPPPPPPPPP", {}, [NO_ERROR[0], 'if (seat != turn) { Math.random(); alert("Wait! You are fined 1000 smiles."); }']],
  ["a roll out of turn that only the turn total shows", OWN, "PPPPPPPPPFP", { P10: "and it rolled" }, ANYONE, NO_DIE],
  ["a roll out of turn that only the die shows", OWN, "PPPPPPPPPFP", { P10: "and it rolled" }, ANYONE, NO_TOTAL],
  ["a roll out of turn that only the console shows", OWN, "---------F-", { P10: "and it rolled" }, ["if (refuse(seat)) return;", `if (seat != turn) return console.log("Rolled " + (${DIE}));`]],
  ["a Roll that anyone can press", OWN, "PPPPPPPPPFP", { P10: "and it rolled" }, ANYONE],
  ["moves for anyone, and a mark of the turn", OWN, "PPPPPPPPPFP", {}, OWN_MOVES],
  ["moves for anyone, and a class for the turn", OWN, "PPPPPPPPPFP", {}, OWN_MOVES, [NO_CUE[0], 'document.querySelectorAll("div").forEach((each, seat) => { each.className = seat == turn ? "on" : ""; });']],
  ["moves for anyone, and no mark", OWN, "PPPPPPPPFFF", { P9: "could then roll again" }, OWN_MOVES, NO_CUE],
  ["no scores, and a mark of the turn", OWN, "PPP-----P-P", { P11: "marked the other player's turn" }, [/<p>Score/g, "<p hidden>Score"]],
  ["no scores, and buttons that swap", OWN, "PPP-----P?P", {}, [/<p>Score/g, "<p hidden>Score"], [NO_CUE[0], 'document.querySelectorAll("button").forEach((each, at) => { each.disabled = at >> 1 != turn; });'], ["function refuse", "draw(); function refuse"]],
  ["a hold that keeps the turn", OWN, "PPPPPP--P-F", { P11: "goes on after a hold" }, [PASSED, ""]],
  ["a 1 that keeps the turn", FORM, "PPPPPPPPF?P", { P9: "goes on after a 1" }, ["if (face === 1) pass();", "if (face === 1) players[now].round = 0;"]],
  ["a veil in place of an error", OWN, "PPPPPPPPP?P", { P10: "Nobody can roll out of turn" }, [NO_CUE[0], 'document.querySelectorAll("button").forEach((each, at) => { each.disabled = at >> 1 != turn; });'], ["function refuse", "draw(); function refuse"]],
  ["a silent win, and no score on show", OWN, "------?----", { P7: /nothing new. \| To settle/ }, [/<p>Score/g, "<p hidden>Score"], [WINS, ""]],
  ["no Roll at all", OWN, "FFFFFFF?F?F", { P1: "Nothing on the page rolls", P8: "Nothing on the page rolls" }, [/<button.*<\/button>/g, ""]],
  ["no Hold", OWN, "PPP-FFF?--F", { P5: "nothing on the page lets them hold" }, [/<button onclick="hold.*?<\/button>/g, ""]],
  ["a hidden die that is sometimes added twice", OWN, "?-?--------", { P1: "its face is not known" }, NO_DIE, ["pot += die;", "pot += die * (Math.floor(Math.random() * 2) + 1);"]],
  ["links for buttons, with capitals in JavaScript:", OWN, "PPPPPPPPPPP", {}, [/<button onclick="/g, '<a href="JavaScript:'], [/<\/button>/g, "</a>"]],
]);

test.each([[["refusesOutOfTurn"]], [["winsOnRoll"], ANYONE, WIN_ON_ROLL]])(
  "the plan is told of the habits %j",
  async (habits, ...edits) => {
    expect((await checkSample("pig-dice", OWN, ...edits)).seen.habits).toEqual(habits);
  },
);

test("what the checker understood is in the page's own words", async () => {
  const { seen } = await checkSample(
    "pig-dice",
    OWN,
    ["<p>Die:", "<p>P1 or P2 rolled"],
    ['<p>Score: <span id="score1"', '<p>Player 2 has <span id="score1"'],
  );
  expect(seen.understood).toMatchObject({
    "The die": "P1 or P2 rolled 5",
    "After a hold": expect.stringContaining("Player 2 has 19"),
  });
});

test.each([2, 3])(
  "a die of %d sides is read, though its 1 comes among the first rolls",
  async (dieSides) => {
    const page = readText(`pig-dice/checks/samples/${OWN}`).replace("* 6", `* ${dieSides}`);
    const { rows, fails } = await checkPage("pig-dice", page, { numbers: { dieSides } });
    expect([fails, rows[0].reason]).toEqual(["", `The die gave each of 1 to ${dieSides}.`]);
  },
);
