// Makes Odd or Even pages: shape × ways of asking × wording × no bug or one.

const TALLIES = [
  `"That's " + wins + " wins and " + losses + " losses!"`,
  '"Wins: " + wins + ", Losses: " + losses + "."',
  '"So far: " + wins + " won, " + losses + " lost."',
];
const AGAINS = [
  ["Would you like to play again? y/n", "y", "n"],
  ["Another round, yes or no?", "yes", "no"],
  ["Play again? (Y/N)", "y", "n"],
];
const HANDS = [
  "Math.floor(Math.random() * 4) + 1",
  "Math.ceil(Math.random() * 4)",
  "[1, 2, 3, 4][Math.floor(Math.random() * 4)]",
];

function writeAsking({ retry }, or) {
  const lower = ".trim().toLowerCase()";
  const help = `who + ", sorry? " + ${or("no example", '"Try once more."', '"Type " + valid.join(" or ") + "."')}`;
  const first = `(prompt(question) || "")${or("no capitals", "", lower)}`;
  const again = `(prompt(${help}) || "")${or("no capitals", "", or("no capitals at a retry", "", lower))}`;
  const isBad = or("any answer", "false", "!valid.includes(answer)");
  return retry === "loop"
    ? `function ask(question, valid) { let answer = ${first}; while (${isBad}) answer = ${again}; return answer; }`
    : `function ask(question, valid, isRetry) {
        const answer = isRetry ? ${again} : ${first};
        if (${isBad}) ${or("retry not returned", "", "return")} ask(question, valid, true); else return answer;
      }`;
}

function writeRound(style, or) {
  const { hand, extra, drawn, gap } = style;
  const [question, yes, no] = style.again;
  const draw = `const left = ${or("hand of 1 to 3", "Math.ceil(Math.random() * 3)", or("hands drawn once", "fixed[0]", hand))}, right = ${or("hands drawn once", "fixed[1]", hand)};`;
  const before = {
    counter: '"Rounds in total: " + rounds + ". " +',
    rules: '"If you call the sum right, you win. " +',
    clock: 'new Date().toISOString().slice(11, 19) + " " +',
    hands: '"Hands: " + left + " and " + right + ". " +',
  }[extra];
  const won = or(
    "verdict reversed",
    "call !== kind",
    or(
      "even never wins",
      'call === kind && call === "odd"',
      or("odd always wins", 'call === kind || call === "odd"', "call === kind"),
    ),
  );
  return `
function playRound() {
  ${or("name each round", 'if (rounds > 0) prompt(who + ", your name?");')}
  ${drawn === "before the call" ? draw : ""}
  const call = ask(who + ", ${style.call}", ["even", "odd"]);
  ${extra === "count" ? 'alert("One, two, three, " + who + "!");' : ""}
  ${drawn === "after the call" ? draw : ""}
  const sum = left ${or("a product", "*", "+")} right, kind = sum % 2 ? "odd" : "even", won = ${won};
  rounds++;
  if (won) ${or("wins stay at 1", "wins = 1", "wins++")}; else losses++;
  ${or("tally is kept", "localStorage.wins = wins;")}
  ${extra === "page" ? 'table.textContent = left + " + " + right;' : ""}
  const result = ${before ?? ""} who + ", you chose " + call + ", the sum was " + sum + ", ${or("other words", "so it is", "which is")} an " + ${or("call for parity", "call", "kind")} + " number, you " + (won ? "${style.verdicts[0]}" : "${style.verdicts[1]}") + "!";
  ${or("result in an alert", "alert(result);")}
  return ask(${or("result in an alert", "who", "result")} + "${gap}" + ${style.tally} + "${gap}${question}", ["${yes}", "${no}"]) !== "${no}"${or("ends after 5", " && rounds < 5")};
}`;
}

function write(style, or) {
  const play = {
    "do while": "do { var more = playRound(); } while (more); finish();",
    recursion: "(function again() { playRound() ? again() : finish(); })();",
    timers: "(function again() { playRound() ? setTimeout(again, 200) : finish(); })();",
  }[style.shape];
  const start = {
    "at once": "start();",
    "on load": "onload = start;",
    button: "go.onclick = start;",
  }[style.start];
  return `<h1>Fingers</h1>${style.start === "button" ? '<button id="go">Start</button>' : ""}<p id="table"></p>
<script>
let who, wins = ${or("tally is kept", "Number(localStorage.wins || 0)", 0)}, losses = 0, rounds = 0;
${or("hands drawn once", `const fixed = [${style.hand}, ${style.hand}];`)}
${writeAsking(style, or)}${writeRound(style, or)}
function finish() { alert("Goodbye" + ${or("nameless goodbye", '""', '", " + who')}); }
function start() {
  ${style.extra === "greeting" ? 'alert("Welcome to Odd or Even!");' : ""}
  who = prompt("${style.name}");
  while (!who) who = prompt("Please type a name, such as Sam.");
  ${play}
}
${start}
</script>`;
}

export const MAKER = {
  styles: {
    shape: ["do while", "recursion", "timers"],
    start: ["at once", "on load", "button"],
    retry: ["loop", "recursion"],
    drawn: ["before the call", "after the call"],
    name: ["What is your name?", "Who are you?", "Enter your name:"],
    call: ["even or odd?", "do you choose odd or even?", "call it: Even / Odd"],
    verdicts: [
      ["Win", "Lose"],
      ["win", "lose"],
      ["WIN", "LOSE"],
    ],
    gap: [" ", "\\n"],
    extra: ["none", "counter", "rules", "clock", "hands", "count", "page", "greeting"],
    tally: TALLIES,
    again: AGAINS,
    hand: HANDS,
  },
  bugs: {
    "nameless goodbye": "O1",
    "no capitals at a retry": "O2",
    "hand of 1 to 3": "O3",
    "a product": "O4",
    "even never wins": "O5",
    "odd always wins": "O8",
    "call for parity": "O9",
    "wins stay at 1": "O10",
    "result in an alert": "O11",
    "ends after 5": "O12",
    "retry not returned": "O13",
    "tally is kept": "O14",
    "no capitals": "O2",
    "hands drawn once": "O3",
    "verdict reversed": "O5 O6 O7 O8",
    "other words": "O9",
    "name each round": "O12",
    "any answer": "O13",
    "no example": "O13",
  },
  fits: ({ retry }, bug) => bug !== "retry not returned" || retry === "recursion",
  write,
};
