// Makes Pig Dice pages: controls × layout × wording × no bug or one.

const WORDINGS = [
  { roll: "Roll", hold: "Hold", score: "Score", total: "Turn total", win: '+ " wins!"' },
  { roll: "Throw", hold: "Bank", score: "Points", total: "At stake", win: '+ " is the winner"' },
  { roll: "Hit", hold: "Stay", score: "Total", total: "Round", win: '+ " takes the trophy"' },
  { roll: "Toss", hold: "Pass", score: "Safe", total: "Current", win: '+ " has won the game."' },
];
const DICE = ["Math.floor(Math.random() * 6) + 1", "Math.ceil(Math.random() * 6)"];

function writeRules({ die, words, extra, starter }, or) {
  const face = or(
    "no 6",
    "Math.floor(Math.random() * 5) + 1",
    or("a 7", "Math.round(Math.random() * 6) + 1", die),
  );
  const reaches = or(
    "wins at 101",
    "> 100",
    or("wins at 99", ">= 99", or("wins at 100 only", "=== 100", or("no winner", "< 0", ">= 100"))),
  );
  return `
var scores = [0, 0], total = 0, die = 0, clicks = 0, news = "", winner = "";
var turn = ${starter === "drawn" ? "Math.floor(Math.random() * 2)" : 0};
function roll() {
  ${extra === "random colour" ? 'document.title = "hue " + Math.random();' : ""}
  die = ${or("one draw", "die > 1 ? die : 3 + Math.floor(Math.random() * 4)", face)};
  news = "";
  if (die === 1) {
    ${or("1 keeps the total", "", "total = 0;")} ${or("1 wipes the score", "scores[turn] = 0;")}
    ${or("1 keeps the turn", "", "turn = 1 - turn;")}
    news = "Bad luck!";
  } else total += ${or("a 5 adds 4", "die === 5 ? 4 : die", "die")};
}
function hold() {
  scores[turn] ${or("hold replaces", "=", "+=")} total ${or("hold doubles", "* 2")};
  ${or("one score", "scores[1 - turn] = scores[turn];")}
  news = ${extra === "praise" ? '"Congrats, you banked " + total + " points!"' : '""'};
  if (scores[turn] ${reaches}) winner = names[${or("one winner", 0, "turn")}] ${words.win};
  ${or("hold keeps the total", "", "total = 0;")}
  ${or("hold keeps the turn", "", "turn = 1 - turn;")}
}`;
}

/** A script's expression for the lines of the board. */
function writeLines({ layout, words, extra }) {
  const { score, total } = words;
  const scores = {
    "a line each": `names[0] + " ${score}: " + scores[0], names[1] + " ${score}: " + scores[1]`,
    "one line": `names[0] + " " + scores[0] + " - " + scores[1] + " " + names[1]`,
    "mover first": `"Your ${score}: " + scores[turn], "Opponent ${score}: " + scores[1 - turn]`,
    panels: "names[0], scores[0], names[1], scores[1]",
  }[layout];
  const more = {
    clock: '"Time " + new Date().toISOString().slice(11, 19)',
    counter: '"Moves made: " + clicks',
    rules: '"Roll a 1 and you lose the turn. First to 100 wins!"',
  }[extra];
  return `[${more ?? '""'}, news, ${scores}, "${total}: " + total, "Die: " + die, names[turn] + " to play"]`;
}

function writePrompts(style) {
  const { roll, hold } = style.words;
  return `
while (!winner) {
  var answer = prompt(${writeLines(style)}.join("\\n") + "\\n${roll} or ${hold}?").toLowerCase();
  clicks++;
  if (answer === "${roll.toLowerCase()}") roll();
  if (answer === "${hold.toLowerCase()}") hold();
}
alert(winner);`;
}

function writeButtons(style, or) {
  const isOwn = style.controls.startsWith("own");
  const hides = style.controls === "own, the other's hidden";
  const refusal = or("no error", "", 'error.textContent = "Not your turn!";');
  return `
function draw() {
  board.innerHTML = ${writeLines(style)}.map((line) => "<p>" + line + "</p>").join("");
  ${hides ? "side0.hidden = turn !== 0; side1.hidden = turn !== 1;" : ""}
}
function act(move, seat) {
  if (winner) return;
  clicks++;
  error.textContent = "";
  if (${or("no refusal", false, isOwn)} && seat !== turn) { ${refusal} return draw(); }
  move();
  draw();
  if (winner) ${style.ending === "alert" ? "alert(winner)" : "banner.textContent = winner"};
}`;
}

function writeControls({ controls, words }, or) {
  const tag = controls === "shared spans" ? "span" : "button";
  const write = (seat) =>
    `<p id="side${seat}"><${tag} onclick="act(roll, ${seat})">${words.roll}</${tag}>
    <${tag} ${or("no hold", "", `onclick="act(hold, ${seat})"`)}>${words.hold}</${tag}></p>`;
  return write(0) + (controls.startsWith("own") ? write(1) : "");
}

function write(style, or) {
  const asked = '[prompt("First player\'s name?"), prompt("Second player\'s name?")]';
  const names = `var names = ${style.start === "prompts" ? asked : '["Player 1", "Player 2"]'};`;
  if (style.controls === "prompts") {
    return `<script>${names}${writeRules(style, or)}${writePrompts(style)}</script>`;
  }
  const hasForm = style.start === "form";
  const form = `<form onsubmit="names = [a.value, b.value]; this.hidden = true; game.hidden = false; draw(); return false">
    <label>Name <input id="a"></label> <label>Name <input id="b"></label> <button>Start</button></form>`;
  return `${hasForm ? form : ""}<main id="game" ${hasForm ? "hidden" : ""}><h1 id="banner"></h1>
    <div id="board"></div>${writeControls(style, or)}<p id="error"></p></main>
    <script>${names}${writeRules(style, or)}${writeButtons(style, or)} draw();</script>`;
}

export const MAKER = {
  styles: {
    controls: ["prompts", "shared buttons", "shared spans", "own", "own, the other's hidden"],
    layout: ["a line each", "one line", "mover first", "panels"],
    start: ["none", "prompts", "form"],
    starter: ["first", "drawn"],
    ending: ["alert", "page"],
    extra: ["none", "praise", "clock", "counter", "rules", "random colour"],
    words: WORDINGS,
    die: DICE,
  },
  bugs: {
    "no 6": "P1",
    "one draw": "P1 P2",
    "a 5 adds 4": "P3",
    "1 keeps the total": "P4",
    "hold replaces": "P5",
    "hold keeps the total": "P6",
    "wins at 101": "P7",
    "one score": "P8",
    "1 keeps the turn": "P9",
    "no error": "P10",
    "hold keeps the turn": "P11",
    "no hold": "P5 P6 P7 P11",
    "a 7": "P1",
    "1 wipes the score": "P4",
    "hold doubles": "P5",
    "wins at 99": "P7",
    "wins at 100 only": "P7",
    "no winner": "P7",
    "one winner": "P7",
    "no refusal": "P10",
  },
  fits: ({ controls }, bug) =>
    /no error|no refusal/.test(bug)
      ? controls === "own"
      : bug !== "no hold" || controls !== "prompts",
  write,
};
