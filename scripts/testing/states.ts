// Every state of every page, and the moves that reach it. A move is [what to type, the button].

const LONG = "Wolfeschlegelsteinhausenbergerdorff Jr V";
const WIDE = "W".repeat(40);
const PIG = `seed=arcade&player1=${LONG}&player2=${WIDE}`;

function click(...buttons) {
  return buttons.map((button) => ["", button]);
}

function attack(times) {
  return click(...Array(times).fill("attack"));
}

export const STATES = [
  ["odd-even", "name", "", []],
  ["odd-even", "bad name", "", [[""]]],
  ["odd-even", "call", "", [[WIDE]]],
  ["odd-even", "win", "seed=arcade", [["Phil"], ...click("odd", "yes", "even", "yes", "odd")]],
  ["odd-even", "loss", "seed=arcade", [[LONG], ...click("odd")]],
  ["odd-even", "goodbye", "seed=arcade", [[LONG], ...click("even", "no")]],
  ["pig-dice", "opponent", "", []],
  ["pig-dice", "bad setting", "goal=5&opponent=easy", []],
  ["pig-dice", "turn", `${PIG}&opponent=friend&variant=big&coach=on`, click("roll-0", "roll-0")],
  [
    "pig-dice",
    "bust",
    "seed=dice3228&opponent=friend&player1=Ada&player2=Grace",
    click(...Array(5).fill("roll-0")),
  ],
  ["pig-dice", "out of turn", `${PIG}&opponent=friend`, click("roll-0", "hold-1")],
  [
    "pig-dice",
    "long turn",
    "seed=dice4515&opponent=friend&player1=Ada&player2=Grace",
    click(...Array(20).fill("roll-0"), "hint"),
  ],
  ["pig-dice", "computer", `${PIG}&opponent=steady`, click("hold-0", "next", "next")],
  ["pig-dice", "solving", `${PIG}&opponent=friend&variant=two-dice&goal=200`, click("hint")],
  ["pig-dice", "winner", `${PIG}&opponent=friend&goal=10`, click("roll-0", "roll-0", "hold-0")],
  [
    "pig-dice",
    "review",
    `seed=arcade&player1=${LONG}&player2=Grace&opponent=friend&goal=15`,
    click(
      "roll-0",
      "hold-0",
      "roll-1",
      "roll-1",
      "hold-1",
      "roll-0",
      "roll-0",
      "roll-0",
      "roll-1",
      "roll-0",
      "roll-0",
      "hold-0",
      "no",
      "#open-review",
      "#review summary",
    ),
  ],
  [
    "pig-dice",
    "four seats",
    `${PIG}&people=4&player3=Al&player4=Di&variant=big`,
    click("roll-0", "roll-0", "hold-3"),
  ],
  [
    "pig-dice",
    "three seats",
    `${PIG}&people=2&computers=1&opponent=easy`,
    click("roll-0", "hold-0", "roll-1"),
  ],
  ["space-battle", "upgrade", "seed=arcade&rules=campaign", attack(4)],
  [
    "space-battle",
    "course",
    "seed=arcade&rules=campaign",
    [...attack(4), ...click("hull", "help")],
  ],
  [
    "space-battle",
    "second wave",
    "seed=arcade&rules=campaign",
    [...attack(4), ...click("hull", "onward", "attack", "2", "yes")],
  ],
  [
    "space-battle",
    "lost campaign",
    "seed=arcade&rules=campaign",
    [...attack(1), ...click("#new-game", "attack", "retreat")],
  ],
  ["space-battle", "rules", "", []],
  ["space-battle", "bad rules", "", [["lasers"]]],
  ["space-battle", "early retreat", "seed=arcade&rules=classic", click("retreat")],
  ["space-battle", "after a kill", "seed=arcade&rules=all", click("attack", "1", "no")],
  [
    "space-battle",
    "target",
    "seed=arcade&rules=all",
    click("attack", "2", "yes", "attack", "hint"),
  ],
  ["space-battle", "missile", "seed=arcade&rules=all", click("attack", "2")],
  ["space-battle", "pods", "seed=earth28&rules=megaship", attack(7)],
  ["space-battle", "main ship", "seed=earth28&rules=megaship", attack(9)],
  ["space-battle", "win", "seed=arcade&rules=classic", attack(6)],
  ["space-battle", "loss", "seed=earth8&rules=classic", attack(3)],
  [
    "space-battle",
    "retreat",
    "seed=arcade&rules=classic",
    [...attack(1), ...click("retreat", "no")],
  ],
];
