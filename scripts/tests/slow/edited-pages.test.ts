// The coursework pages after a student's edits. Each still plays, and gets its true verdicts.

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These strings are pieces of a script.

import { readText } from "../../project/files.ts";
import { checkPage } from "../../testing/checking.ts";
import { applyEdits } from "../../testing/edits.ts";
import { openGame, renderPage } from "../../testing/page.ts";

const CLEAN = { fails: "", untold: "", errors: [] };
const OWN_CONFIG = { strict: false };
const LAST_LINE = /window\.addEventListener\("load", .*\);/;

const DECORATION = [
  'find("author")',
  `new Audio("start.mp3").play();
  document.body.style.color = "hsl(" + Math.random() * 360 + " 90% 80%)";
  find("author")`,
];

function edit(game, ...edits) {
  return applyEdits(renderPage(game, "coursework"), edits);
}

/** Each edit is [what it is, the edits, the lines that fail, the lines that can't be judged]. */
const EDITS = {
  "odd-even": [
    [
      "other words",
      [
        ["you Lose!", "you lose!"],
        ["y/n`", "(y/n)`"],
        ["I throw on the count of three. ", ""],
        [/count === 1 \? one : many/, "many"],
      ],
    ],
    [
      "wide hands",
      [
        ["minFingers: 1", "minFingers: 0"],
        ["maxFingers: 4", "maxFingers: 100"],
      ],
    ],
    ["a sound, and a colour picked at random", [DECORATION]],
    ["one hand only", [["maxFingers: 4", "maxFingers: 1"]], "", "O6 O7"],
    [
      "CONFIG in a listener",
      [
        ["const CONFIG", 'addEventListener("DOMContentLoaded", () => { const CONFIG'],
        [LAST_LINE, "goTo(askForName, 100); });"],
        ["maxFingers: 4", "maxFingers: 5"],
      ],
    ],
  ],
  "pig-dice": [
    [
      "other words",
      [
        ["${game.getMover().name}, roll or hold?", "Roll or hold, ${game.getMover().name}?"],
        [/Total Score/g, "Score"],
        [/>Roll</g, ">Roll the die<"],
        [/>Hold</g, ">Bank it<"],
      ],
    ],
    ["a name for Player 2 alone", [['"Player 2",', 'prompt("Your name?"),']]],
    [
      "a name for its author before the players'",
      [[/(author|player\d): ".*",/g, '$1: prompt("The $1\'s name?"),']],
      "",
      "P7",
    ],
    [
      "one name, and one winner always",
      [
        ['"Player 1",', 'prompt("Your name?"),'],
        ["this.winner = player", "this.winner = this.players[0]"],
      ],
      "P7",
    ],
    ["a sound, and a colour picked at random", [DECORATION]],
    ["a goal of 10", [["goal: 100", "goal: 10"]]],
    ["a goal of 3", [["goal: 100", "goal: 3"]], "", "P4 P5 P6 P8 P9 P10 P11"],
    [
      "a die of 20, and other names",
      [
        ["dieSides: 6", "dieSides: 20"],
        ['"Player 1"', '"Ann"'],
        ['"Player 2"', '"Anna"'],
      ],
    ],
    [
      "a die of 2",
      [
        ["dieSides: 6", "dieSides: 2"],
        ["goal: 100", "goal: 25"],
      ],
    ],
    ["a win at exactly the goal", [[">= this.goal", "=== this.goal"]], "P7"],
    ["one winner always", [["this.winner = player", "this.winner = this.players[0]"]], "P7"],
    [
      "a turn that always goes to seat 1",
      [["(this.turn + 1) % this.players.length", "1"]],
      "P9 P11",
      "P7 P10",
    ],
    ["a hidden error", [["#mistake {", "#mistake { display: none;"]], "P10"],
  ],
  "space-battle": [
    [
      "other words",
      [
        ["You win! Earth is safe.", "Victory!"],
        ["You lose. The invasion goes on.", "Game over"],
        ["You retreat to", "You fled to"],
        ['"%c%s", `color: ${colour}; background: midnightblue; padding: 2px`,', ""],
      ],
    ],
    [
      "perfect aim, in a ship called Hull-7",
      [
        ["accuracy: 0.7", "accuracy: 1"],
        ["USS Schwarzenegger", "Hull-7"],
      ],
    ],
    ["a sound, and a colour picked at random", [DECORATION]],
    ["one alien", [["alienCount: 6", "alienCount: 1"]], "", "S9 S10"],
    [
      "a huge hull",
      [
        ["hull: 20", "hull: 501"],
        ["min: 2, max: 4", "min: 1, max: 4"],
      ],
    ],
    [
      "a ship weaker than the aliens",
      [
        ["firepower: 5", "firepower: 1"],
        ["accuracy: 0.7", "accuracy: 0.3"],
        ["hull: 20", "hull: 9"],
      ],
    ],
    ["one accuracy for every ship", [["<= this.accuracy", "<= CONFIG.accuracy"]], "S6"],
    ["the hit test reversed", [["<= this.accuracy", "> this.accuracy"]], "S6"],
    ["the target's firepower", [["? this.firepower", "? target.firepower"]], "S6"],
  ],
};

describe.each(Object.entries(EDITS))("%s", (game, edits) => {
  test.each(edits)("with %s", async (...[, changes, fails = "", untold]) => {
    const { rows, ...report } = await checkPage(game, edit(game, ...changes), OWN_CONFIG);
    const reasons = rows.flatMap(({ line, result, reason }) =>
      result !== "pass" && !`${fails} ${untold}`.split(" ").includes(line)
        ? `${line}: ${reason}`
        : [],
    );
    expect({ ...report, reasons }).toMatchObject({
      fails,
      errors: [],
      ...(fails ? {} : { untold: untold ?? "", reasons: [] }),
    });
  });
});

/** Each exercise's edits: a line to find, and the code to paste below it. */
function readExercise(game, index) {
  const text = readText(`${game}/planning/tour.md`).split("### Exercise")[index + 1];
  const blocks = [...text.matchAll(/```\n(.*?)\n```/gs)].map(([, code]) => code);
  return blocks.flatMap((line, place) =>
    place % 2 === 0 ? [[line, `${line}\n${blocks[place + 1]}`]] : [],
  );
}

test.each([
  ["odd-even", 0, ["Ann", "even", "n"], /Well played, Ann!/],
  ["odd-even", 1, ["Ann", "e", "y", "e", "y", "e", "n"], /that is 3 in a row/],
  ["pig-dice", 0, ["Ann", "Bob", "r", "h"], /Ann Total Score: 4\nBob Total Score: 0/],
  ["pig-dice", 1, ["r", "r", "h"], /best turn 8/],
  ["space-battle", 0, ["a"], /Zorg is destroyed.*Next: Blip/s],
  ["space-battle", 1, ["a"], /hull: 21/],
])("the %s tour's exercise %d plays, and still passes", async (game, index, answers, outcome) => {
  const edits = readExercise(game, index);
  expect(edits.map(([line]) => renderPage(game, "coursework").split(line).length)).toEqual(
    edits.map(() => 2),
  );
  const page = await openGame(game, {
    edition: "coursework",
    edits,
    answers,
    draws: Array(40).fill(0.5),
  });
  expect([...page.dialogs.map(({ text }) => text), page.window.document.title].join("\n")).toMatch(
    outcome,
  );
  expect(await checkPage(game, edit(game, ...edits), OWN_CONFIG)).toMatchObject(CLEAN);
});

test("a grader can judge by the assignment's numbers, and is told of the page's own", async () => {
  const page = edit("pig-dice", ["goal: 100", "goal: 50"]);
  const differences = ["goal is 50, where the assignment has 100."];
  expect(await checkPage("pig-dice", page, OWN_CONFIG)).toMatchObject({ ...CLEAN, differences });
  expect(await checkPage("pig-dice", page)).toMatchObject({
    fails: "P7",
    differences,
  });
});

test.each([
  ["pig-dice", "goal: 100", "Goal: 50", "Did you mean goal?"],
  [
    "space-battle",
    "alienHull: { min: 3, max: 6 }",
    "alienHull: 5",
    "must look like { min: 3, max: 6 }",
  ],
  ["odd-even", "maxFingers: 4", "maxFingers: 1e9", "CONFIG.maxFingers is 1000000000"],
])(
  "in %s, the slip %s to %s is named, and no line takes the blame",
  async (game, before, after, message) => {
    const { fails, errors } = await checkPage(game, edit(game, [before, after]));
    expect([fails, errors[0].message]).toEqual(["", expect.stringContaining(message)]);
  },
);
