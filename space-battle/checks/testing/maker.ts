// Makes Space Battle pages: controls × ships × wording × no bug or one.

const WORDINGS = [
  { win: "You win!", loss: "You lose.", retreat: "You retreat." },
  { win: "Victory! Earth is safe.", loss: "Game over", retreat: "You fled the field." },
  {
    win: "All aliens are destroyed. Well done!",
    loss: "You have been destroyed.",
    retreat: "Back to base.",
  },
  {
    win: "Congratulations, you won the war.",
    loss: "The aliens win.",
    retreat: "Live to fight another day.",
  },
];
const QUESTIONS = {
  letters: ['prompt("Attack or retreat? (a/r)")', '"a"', '"r"'],
  words: ['prompt("Type attack or retreat")', '"attack"', '"retreat"'],
  numbers: ['prompt("1 = attack, 2 = retreat")', '"1"', '"2"'],
  "yes or no": ['prompt("Do you want to retreat? y/n")', '"n"', '"y"'],
};

function writeShips({ ships, keys, extra, aim }, or) {
  const [hull, power, accuracy] = keys.split(" ");
  const own = or("target's accuracy", `target.${accuracy}`, `this.${accuracy}`);
  const test = aim === "draw first" ? `Math.random() <= ${own}` : `${own} > Math.random()`;
  const body = `(target) {
    if (${or("always hits", `(${test}) || true`, or("test reversed", `!(${test})`, test))}) {
      target.${hull} -= ${or("1 damage", 1, `this.${power}`)};
      say(this.name + " hits " + target.name + ${extra === "shield talk" ? '", through its shields"' : '""'});
    } else say(this.name + " misses");
    ${extra === "taunts" ? 'say(["Grr!", "Take that!", "Ha!"][Math.floor(Math.random() * 3)]);' : ""}
  }`;
  const fields = `this.name = name; this.${hull} = h; this.${power} = f; this.${accuracy} = a;`;
  return {
    classes: `class Ship { constructor(name, h, f, a) { ${fields} } attack${body} }
      const build = (...values) => new Ship(...values);`,
    prototypes: `function Ship(name, h, f, a) { ${fields} } Ship.prototype.attack = function ${body};
      const build = (name, h, f, a) => new Ship(name, h, f, a);`,
    literals: `const build = (name, h, f, a) => ({ name, ${hull}: h, ${power}: f, ${accuracy}: a, attack${body} });`,
  }[ships];
}

function writeFleet({ fleet, extra }, or) {
  const name =
    extra === "Greek names"
      ? '["Alpha", "Beta", "Gamma", "Delta", "Sigma", "Omega", "Tau"][i]'
      : '"Alien " + (i + 1)';
  return `
const between = (low, high) => low + Math.floor(Math.random() * (high - low + 1));
const COUNT = ${or("five aliens", 5, or("seven aliens", 7, 6))};
const me = build("USS Made", ${or("hull 25", 25, 20)}, ${or("firepower 4", 4, 5)}, 0.7);
const buildAlien = (i) => build(${name}, between(3, ${or("no hull 6", 5, 6)}), between(2, ${or("firepower 5", 5, 4)}), ${or("fixed accuracy", 0.6, "0.6 + Math.random() * 0.2")});
const aliens = [];
${fleet === "at once" ? "for (let i = 0; i < COUNT; i++) aliens.push(buildAlien(i));" : ""}`;
}

function writeBattle({ words, ending, keys, extra, pace }, or) {
  const [hull] = keys.split(" ");
  const mine = "me.attack(alien);";
  const theirs = `if (${or("wrecks fire", true, `alien.${hull} > 0`)}) alien.attack(me);`;
  const round = or(
    "alien first",
    `${theirs} if (me.${hull} > 0) ${mine}`,
    or("player twice", `${mine} if (alien.${hull} > 0) ${mine} ${theirs}`, mine + theirs),
  );
  const win = or("endings swapped", words.loss, or("silent win", "", words.win));
  const loss = or("endings swapped", words.win, or("silent loss", "", words.loss));
  return `
let beaten = 0, isOver = false;
function say(text) { ${or("no console", "log.textContent = text;", "console.log(text);")} }
function end(text) { isOver = true; if (text) ${{ alert: "alert(text)", console: "say(text)", page: "banner.textContent = text" }[ending]}; }
function battle() {
  if (isOver) return;
  const alien = (aliens[beaten] ||= buildAlien(beaten));
  ${extra === "missile question" ? 'confirm("You have 3 missiles. Use one?");' : ""}
  while (alien.${hull} > 0 && me.${hull} > 0) { ${round} }
  if (me.${hull} <= 0) return end("${loss}");
  say(alien.name + " is destroyed");
  if (++beaten === COUNT) return end("${win}");
  ${or("no choice", "battle()", pace === "timers" ? "setTimeout(ask, 800)" : "ask()")};
}
function retreat() {
  if (!isOver) ${or("retreat goes on", `{ say("${words.retreat}"); battle(); }`, `end("${or("retreat wins", words.win.replace(/^All.*/, "You win!"), words.retreat)}")`)};
}`;
}

function write(style, or) {
  const [question, attack, retreat] = QUESTIONS[style.question];
  return `<h1 id="banner"></h1><p id="log"></p>${style.extra === "rules" ? "<p>Destroy all six aliens and you win. Lose your hull and you lose.</p>" : ""}
<button onclick="battle()">Attack</button> <button ${or("dead retreat button", "", 'onclick="retreat()"')}>Retreat</button>
<script>${writeShips(style, or)}${writeFleet(style, or)}${writeBattle(style, or)}
function ask() {
  if (isOver) return;
  const order = ${question};
  if (order === ${attack}) battle();
  if (order === ${retreat}) retreat();
}
${or("no choice", 'if (confirm("Ready?")) ')} battle();
</script>`;
}

export const MAKER = {
  styles: {
    ships: ["classes", "prototypes", "literals"],
    keys: ["hull firepower accuracy", "hp power aim", "Hull firePower Accuracy"],
    fleet: ["at once", "as it goes"],
    question: Object.keys(QUESTIONS),
    aim: ["draw first", "accuracy first"],
    pace: ["at once", "timers"],
    ending: ["alert", "console", "page"],
    extra: ["none", "taunts", "Greek names", "shield talk", "missile question", "rules"],
    words: WORDINGS,
  },
  bugs: {
    "no console": "S1",
    "dead retreat button": "S2",
    "hull 25": "S4",
    "five aliens": "S5",
    "target's accuracy": "S6",
    "wrecks fire": "S7",
    "alien first": "S8",
    "no choice": "S9",
    "retreat wins": "S10",
    "endings swapped": "S11 S12",
    "fixed accuracy": "S5",
    "1 damage": "S6",
    "firepower 4": "S4",
    "seven aliens": "S5",
    "no hull 6": "S5",
    "firepower 5": "S5",
    "always hits": "S6",
    "test reversed": "S6",
    "player twice": "S8",
    "retreat goes on": "S10",
    "silent win": "S11",
    "silent loss": "S12",
  },
  fits: () => true,
  write,
};
