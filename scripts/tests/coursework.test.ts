// The coursework pages: short, plain, and the same games as the full pages.

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These strings are pieces of a script.

import { parse } from "acorn";
import { full } from "acorn-walk";
import { CONFIG as SPACE_CONFIG } from "../../space-battle/src/config.ts";
import { CONFIG as BONUS_CONFIG } from "../../space-battle/src/coursework-bonuses/config.ts";
import { drawAliens, drawDice, drawHands, HIT, MISS } from "../testing/draws.ts";
import { expectSameGame } from "../testing/editions.ts";
import { openGame, renderPage } from "../testing/page.ts";

const PAGES = [
  ["odd-even", "coursework", 150, 310, ""],
  ["pig-dice", "coursework", 220, 390, "opponent=friend&player1=Player 1&player2=Player 2"],
  ["space-battle", "coursework", 290, 490, "rules=classic"],
  ["space-battle", "coursework-bonuses", 530, 770, "rules=all"],
];
const TOO_CLEVER = /^(Await|Chain)Expression$|^(Spread|Rest)Element$|^(Object|Array)Pattern$/;

function open(game, options) {
  return openGame(game, { edition: "coursework", ...options });
}

function listCleverSyntax(script) {
  const found = [];
  full(parse(script, { ecmaVersion: 2022 }), (node) => {
    const isClever =
      TOO_CLEVER.test(node.type) ||
      node.regex ||
      node.async ||
      node.generator ||
      node.kind === "get" ||
      node.test?.value === true ||
      /^(Promise|performance|RegExp)$/.test(node.name) ||
      /^([&|^~]|<<|>>>?|\?\?)=?$/.test(node.operator);
    found.push(...(isClever ? [script.slice(node.start, node.end)] : []));
  });
  return found;
}

test.each([
  "a = /x/",
  "a | 1",
  "function* c() {}",
  "async function c() {}",
  "d = { get e() {} }",
  "a?.b",
  "a ?? b",
  "f(...a)",
  "const { a } = b",
  "while (true) {}",
  "new Promise(f)",
  "performance.now()",
])("the search for clever syntax finds %s", (script) => {
  expect(listCleverSyntax(script)).toHaveLength(1);
});

describe.each(PAGES)("%s/%s", (game, edition, mostScriptLines, mostLines, query) => {
  test(`has at most ${mostScriptLines} lines of script and ${mostLines} in all, of 100 columns`, () => {
    const page = renderPage(game, edition);
    const lines = page.trimEnd().split("\n");
    const scripts = [...page.matchAll(/<script>\n(.*?)\n *<\/script>/gs)].map(
      ([, script]) => script,
    );
    expect(scripts).toHaveLength(2);
    expect(scripts.join("\n").split("\n").length).toBeLessThanOrEqual(mostScriptLines);
    expect(lines.length).toBeLessThanOrEqual(mostLines);
    expect(lines.filter((line) => line.length > 100)).toEqual([]);
    expect(scripts.flatMap(listCleverSyntax)).toEqual([]);
  });

  test("is indented inside its tags, with no inline style", () => {
    const page = renderPage(game, edition);
    const blocks = [...page.matchAll(/^( +)<(script|style)>\n(.*?)\n\1<\/\2>/gms)];
    expect(blocks).toHaveLength(3);
    const stray = blocks.flatMap(([, indent, , text]) =>
      text.split("\n").filter((line) => line !== "" && !line.startsWith(`${indent}  `)),
    );
    expect(stray).toEqual([]);
    expect(page).not.toMatch(/ style=|\.style\b/);
  });

  test("says draw only of painting, and never of chance", () => {
    const lines = renderPage(game, edition).split("\n");
    const chance = lines.filter((line) => /random/i.test(line));
    expect([chance.length > 3, chance.filter((line) => /draw/i.test(line))]).toEqual([true, []]);
  });

  test.each(["a", "b", "c"])("the draws and moves of seed %s give the full page's game", (seed) =>
    expectSameGame(game, edition, query, seed),
  );

  test("Cancel never loops, and Use pop-ups asks the same question again", async () => {
    const page = await open(game, { edition, draws: Array(40).fill(0) });
    await page.click("#pop-ups");
    expect(page.prompts).toEqual([page.prompts[0], page.prompts[0]]);
  });
});

test.each([...PAGES, ...PAGES.slice(0, 3).map(([game]) => [game, "full"])])(
  "%s/%s needs no other file, and carries nothing unused",
  (...[game, edition]) => {
    const page = renderPage(game, edition);
    expect(page).not.toMatch(/\ssrc=|href="(?!#|data:)|url\((?!#)|@import|https?:/);
    const code = page.slice(page.lastIndexOf("<script>")).replace(/\/\*.*?\*\/|^ *\/\/.*?$/gms, "");
    const top =
      edition === "full"
        ? /^(?:async )?(?:function|class|const|let) (\w+)/gm
        : /^ {4}(?:function|class|const|let) (\w+)/gm;
    const names = [...code.matchAll(top)].map((match) => match[1]);
    expect([names[0], names.length > 10]).toEqual(["CONFIG", true]);
    expect(names.filter((name) => code.split(new RegExp(`\\b${name}\\b`)).length < 3)).toEqual([]);
  },
);

describe("Space Battle with bonuses", () => {
  test("has the classic CONFIG, and a switch for each of the six", () => {
    const bonuses = {
      fleet: true,
      targeting: true,
      shields: true,
      missiles: true,
      swarm: true,
      megaship: true,
    };
    expect(BONUS_CONFIG).toMatchObject({ ...SPACE_CONFIG, bonuses });
  });

  test("tells by pop-ups what each choice needs, takes a target by its name, and announces the mega-ship", async () => {
    const page = await open("space-battle", {
      edition: "coursework-bonuses",
      edits: [
        ["alienCount: 6", "alienCount: 2"],
        ["fleet: true", "fleet: false"],
      ],
      answers: ["a", " alien 2", "y", "a", "n", "a"],
      draws: Array(20).fill(0.5),
    });
    expect(page.prompts.slice(1)).toEqual([
      expect.stringMatching(/^Shields added 1.*\n1\) 5\/3\/70% {2}2\) 5\/3\/70%\nWhich target/s),
      expect.stringMatching(/^Missiles left: 2.*never misses.*at Alien 2\?/s),
      expect.stringMatching(/^Alien 2 is destroyed! You took 0 damage.\n/),
      expect.stringMatching(/^Shields added 1.*Missiles left: 1/),
      expect.stringContaining("The mega-ship arrives! Destroy its pods"),
      expect.stringContaining("Pod 1) 6/2/60%  Pod 2) 6/2/60%  Pod 3) 6/2/60%"),
    ]);
    expect(page.findAll("li:not([hidden])")).toHaveLength(5);
  });

  const TWO = [
    ["alienCount: 6", "alienCount: 2"],
    ["fleet: true", "fleet: false"],
  ];
  const openTwo = (answers, draws = [], edits = []) =>
    open("space-battle", {
      edition: "coursework-bonuses",
      edits: [...TWO, ...edits],
      answers,
      draws: [...Array(9).fill(0.5), ...draws, ...Array(9).fill(0.5)],
    });

  test("a retry keeps every fact, and a button's word is an answer", async () => {
    const { prompts } = await openTwo(["?", "Yes", "9", "2", "", "Missile", "a", "laser"]);
    expect([prompts[1], prompts[3], prompts[5]]).toEqual([
      `Sorry? For example, type attack.\n${prompts[0]}`,
      `Sorry? For example, type 1.\n${prompts[2]}`,
      `Sorry? For example, type y or n.\n${prompts[4]}`,
    ]);
    expect(prompts[0]).toMatch(/Cancel.*console/);
    expect([prompts[7], prompts[8]]).toEqual([
      expect.stringContaining("Missiles left: 1"),
      expect.stringContaining("Alien 1 is destroyed"),
    ]);
  });

  test("by buttons it asks for no typing, gives the first target the focus, and starts with a full bar", async () => {
    const page = await openTwo([]);
    const { value, max } = page.find("#player progress");
    expect([value, max, page.read("#news")]).toEqual([20, 20, expect.not.stringMatching(/Cancel/)]);
    await page.click("#attack");
    expect([page.read("#news"), page.read("#fleet :enabled"), page.find(":focus")]).toEqual([
      "Shields added 1 to your hull. Press a ship with a gold frame.",
      "Alien 1 hull: 5 firepower 3, accuracy 70%",
      page.find("#fleet :enabled"),
    ]);
    await page.click("#fleet :enabled");
    expect(page.read("#news")).toMatch(/Missiles left: 2.*at Alien 1\?$/);
  });

  test("tells who fired in a swarm, and the ship that won faces the wreck", async () => {
    const draws = [0, MISS, 0.5, HIT, HIT];
    const page = await openTwo(["a", "2", "n"], draws, [["hull: 20", "hull: 6"]]);
    expect([page.alerts[0], page.read("#foe b")]).toEqual([
      expect.stringMatching(/Alien 1, Alien 2 fired.*You lose/s),
      "Alien 2",
    ]);
  });

  test("aliens that a student has renamed keep their numbers", async () => {
    const { prompts } = await openTwo(["a", "2"], [], [["`Alien ${number}`", '"Zorg"']]);
    expect(prompts.slice(1)).toEqual([
      expect.stringMatching(/Which target: 1, 2\?$/),
      expect.stringContaining("at Zorg?"),
    ]);
  });

  test("calls off a battle in which nobody can hit", async () => {
    const blind = [
      ["accuracy: 0.7", "accuracy: 0"],
      ["min: 0.6, max: 0.8", "min: 0, max: 0"],
    ];
    const page = await openTwo(["a", "1", "n"], [], blind);
    expect(page.alerts).toEqual([expect.stringContaining("called off")]);
  });
});

test("Odd or Even's page agrees with each pop-up in front of it, and its example at y/n is y or n", async () => {
  const page = await open("odd-even", { answers: ["Ann"], draws: drawHands(3, 4, 1, 1) });
  const read = () =>
    ["#count", "#left-number", "#right-number", "#news", "#score"]
      .map((id) => page.read(id))
      .join(" | ");
  const seen = [];
  for (const answers of [["odd", "what"], ["y"], ["odd", "n"]]) {
    page.answers.push(...answers);
    await page.click("#pop-ups");
    seen.push(read());
  }
  expect(seen).toEqual([
    "One, two, three! | 3 | 4 | You called odd: a win! | 1 win and 0 losses",
    "Ready? | ? | ? | Even or odd? | 1 win and 0 losses",
    "One, two, three! | 1 | 1 | You called odd: a loss! | 1 win and 1 loss",
  ]);
  expect([page.prompts[4], page.find("#pop-ups").disabled]).toEqual([
    expect.stringContaining("type y or n."),
    true,
  ]);
});

test("Odd or Even offers both calls at a retry, and is paused only after Cancel", async () => {
  const page = await open("odd-even", { answers: ["Ann", "x"] });
  expect([page.prompts[2], page.find("#pop-ups").disabled]).toEqual([
    expect.stringMatching(/^Sorry\? For example, type even or odd/),
    false,
  ]);
  page.find("#pop-ups").click();
  expect(page.find("#pop-ups:disabled ~ #paused")).not.toBeNull();
});

test("Pig Dice tells of Cancel in its pop-up, and not on the page", async () => {
  const page = await open("pig-dice");
  expect([page.prompts[0].split("\n")[0], page.read("#news")]).toEqual([
    "First to 100 wins. Cancel switches to buttons.",
    "First to 100 wins.",
  ]);
});

test("a hand of more fingers than can be drawn shows its number alone", async () => {
  const edits = [["maxFingers: 4", "maxFingers: 10"]];
  const page = await open("odd-even", { edits, answers: ["Ann", "odd"], draws: [0.45, 0.55] });
  expect(page.findAll(".no-picture p").map((each) => each.textContent)).toEqual(["6"]);
});

test("Pig Dice says what a hold banked, keeps that beside an error, and leaves the error out of its prompt", async () => {
  const page = await open("pig-dice", { draws: drawDice(5) });
  expect(page.read("#face")).toBe("?");
  await page.click("#roll-0", "#hold-0", "#hold-0");
  expect([page.read("#news"), page.read("#mistake")]).toEqual([
    "Player 1 held and banked 5.",
    "IT'S NOT YOUR TURN!",
  ]);
  await page.click("#pop-ups");
  expect([page.prompts.at(-1).split("\n")[0], page.read("#mistake")]).toEqual([
    "Player 1 held and banked 5.",
    "",
  ]);
});

test("Pig Dice refuses a move out of turn, disables its moves at the end, and starts anew", async () => {
  const page = await open("pig-dice", {
    edits: [
      ["goal: 100", "goal: 5"],
      ['"Player 1"', '"<b>Ann"'],
    ],
    draws: drawDice(5),
  });
  await page.click("#roll-1");
  expect([page.read("#mistake"), page.random.left.length]).toEqual(["IT'S NOT YOUR TURN!", 1]);
  await page.click("#roll-0", "#hold-0");
  expect([page.alerts, page.findAll("section :disabled").length]).toEqual([
    ["<b>Ann is the winner!"],
    4,
  ]);
  await page.click("#new-game");
  expect([page.read("#name-0"), page.read("#score-0"), page.findAll(":disabled")]).toEqual([
    "<b>Ann",
    "0",
    [],
  ]);
});

describe("Space Battle", () => {
  const fleet = drawAliens(Array(6).fill([3, 2, 60]));

  test("counts every click, and starts anew after a retreat", async () => {
    const page = await open("space-battle", { draws: [...fleet, HIT, HIT, ...fleet] });
    for (const detail of [1, 2]) {
      page.find("#attack").dispatchEvent(new page.window.MouseEvent("click", { detail }));
    }
    await page.click("#retreat");
    expect([
      page.findAll(".wreck").length,
      page.alerts.at(-1),
      page.find("#attack").disabled,
    ]).toEqual([2, expect.stringContaining("You retreat"), true]);
    await page.click("#new-game");
    expect([
      page.findAll(".wreck"),
      page.findAll("#fleet .card").length,
      page.find("#attack").disabled,
    ]).toEqual([[], 6, false]);
  });

  test("takes yes only at Ready to attack, and leaves no retry on the page", async () => {
    const page = await open("space-battle", { answers: ["Yes", "yes"], draws: [...fleet, HIT] });
    expect([page.prompts[2], page.read("#news")]).toEqual([
      expect.stringMatching(/^Sorry.*Enemies left: 5/s),
      "Alien 1 is destroyed! You took 0 damage.",
    ]);
  });

  test("never says that more damage was taken than there was hull", async () => {
    const draws = [...fleet, MISS, HIT, MISS, HIT];
    const page = await open("space-battle", {
      edits: [["hull: 20", "hull: 3"]],
      answers: ["a"],
      draws,
    });
    expect([page.alerts.at(-1), page.find("body").className]).toEqual([
      expect.stringContaining("You took 3 damage"),
      "loss",
    ]);
  });

  test("calls off a battle in which nobody can hit, and fights a long one to its end", async () => {
    const blind = [
      ["accuracy: 0.7", "accuracy: 0"],
      ["min: 0.6, max: 0.8", "min: 0, max: 0"],
    ];
    const off = await open("space-battle", {
      edits: blind,
      answers: ["attack"],
      draws: fleet,
    });
    const long = await open("space-battle", {
      answers: ["attack"],
      draws: [...fleet, ...Array(1200).fill(MISS), HIT],
    });
    expect([off.alerts.at(-1), long.prompts.at(-1)]).toEqual([
      expect.stringContaining("called off"),
      expect.stringContaining("Alien 1 is destroyed"),
    ]);
  });
});
