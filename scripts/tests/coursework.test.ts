// The coursework pages: short, plain, and the same games as the full pages.

import { parse } from "acorn";
import { full } from "acorn-walk";
import { seedRandom } from "../../shared/full-games/seeds.ts";
import { CONFIG as SPACE_CONFIG } from "../../space-battle/src/config.ts";
import { CONFIG as BONUS_CONFIG } from "../../space-battle/src/coursework-bonuses/config.ts";
import { listOversizeDialogs } from "../testing/dialogs.ts";
import { drawAliens, drawDice, drawHands, HIT, MISS } from "../testing/draws.ts";
import { playGame } from "../testing/play.ts";
import { listFacts } from "./support/facts.ts";
import { FULL_GAMES } from "./support/games.ts";
import { openGame, renderPage } from "./support/page.ts";

const PAGES = [
  ["odd-even", "coursework", 130, 260, ""],
  ["pig-dice", "coursework", 210, 350, "opponent=friend&player1=Player 1&player2=Player 2"],
  ["space-battle", "coursework", 290, 440, "rules=classic"],
  ["space-battle", "coursework-bonuses", 480, 660, "rules=all"],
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

/** Plays one game to its end, with slips, from the prompts' words alone. */
function makePlayer(seed) {
  const random = seedRandom(seed);
  let rounds = 0;
  return (text) => {
    const pick = (...answers) => answers[Math.floor(random() * answers.length)];
    if (text.includes("play again")) {
      return text.includes("you chose") ? pick(++rounds < 8 ? " Y" : "no") : undefined;
    }
    if (text.includes("name?")) {
      return " Zoë <b> ";
    }
    if (text.includes("even or odd?")) {
      return pick("EVEN ", "o", "what", "");
    }
    if (text.includes("Which target")) {
      return pick(...text.slice(text.indexOf("Which target")).match(/\d+/g));
    }
    if (text.includes("Open with a missile")) {
      return pick("y", "n", "No");
    }
    return text.includes("roll or hold")
      ? pick("r", "roll", " Roll", "H", "x")
      : pick("a", "a", "a", "ATTACK", "attack", "x", "r");
  };
}

/** Leaves out the endings' extra dialogs, and the examples, which each edition words its own way. */
function listGameFacts(dialogs) {
  const facts = dialogs.map((dialog) => listFacts(dialog).replace("For example", "").trim());
  return facts.filter((fact) => fact !== "" && fact !== "play again");
}

/** The two editions list their targets in different words, and the hull settles the rest. */
async function expectSameGame(game, edition, query, seed, edits) {
  const draws = Array.from({ length: 500 }, seedRandom(`${seed} dice`));
  const short = await open(game, { edition, edits, draws, prompt: makePlayer(seed) });
  const long = await playGame(FULL_GAMES[game], { query, draws, reply: makePlayer(seed) });
  const list = ({ dialogs }) => listGameFacts(dialogs).map((fact) => fact.replace(" or ", ", "));
  expect(list(short)).toEqual(list(long));
  expect([short.random.left.length, short.dialogs.at(-1).kind]).toEqual([
    long.random.left.length,
    "alert",
  ]);
  expect(listOversizeDialogs(short.dialogs)).toEqual([]);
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
  const names = Object.keys(BONUS_CONFIG.bonuses);
  const mixes = Array.from({ length: 64 }, (_, bits) =>
    names.filter((_, place) => bits & (1 << place)).join(),
  );

  test("has the classic CONFIG, and a switch for each of the six", () => {
    const bonuses = {
      fleet: true,
      targeting: true,
      shields: true,
      missiles: true,
      swarm: true,
      megaship: true,
    };
    expect(BONUS_CONFIG).toEqual({ ...SPACE_CONFIG, bonuses });
  });

  test.each(mixes)("plays the full page's game with the bonuses [%s]", (mix) => {
    const edits = names
      .filter((name) => !mix.includes(name))
      .map((name) => [`${name}: true`, `${name}: false`]);
    return expectSameGame(
      "space-battle",
      "coursework-bonuses",
      `rules=${mix || "classic"}`,
      mix,
      edits,
    );
  });
});

test("Odd or Even shows the last hands only while it is paused, and its example at y/n is y", async () => {
  const page = await open("odd-even", {
    answers: ["Ann", "odd", "what"],
    draws: drawHands(3, 4, 1, 1),
  });
  const read = () => ["#left-count", "#right-count", "#score"].map((id) => page.read(id));
  expect([read(), page.prompts.at(-1)]).toEqual([
    ["3", "4", "1 win and 0 losses"],
    expect.stringContaining("type y."),
  ]);
  page.find("#pop-ups").click();
  expect(read().join()).not.toMatch(/\d/);
  page.answers.push("y", "odd", "n");
  await page.settle();
  expect([read(), page.find("#pop-ups").disabled]).toEqual([["1", "1", "1 win and 1 loss"], true]);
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
  expect([page.read("#news.error"), page.random.left.length]).toEqual(["IT'S NOT YOUR TURN!", 1]);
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

  test("takes a double click on Attack for one order, and starts anew after a retreat", async () => {
    const page = await open("space-battle", { draws: [...fleet, HIT, ...fleet] });
    for (const detail of [1, 2]) {
      page.find("#attack").dispatchEvent(new page.window.MouseEvent("click", { detail }));
    }
    await page.click("#retreat");
    expect([
      page.findAll(".wreck").length,
      page.alerts.at(-1),
      page.find("#attack").disabled,
    ]).toEqual([1, expect.stringContaining("You retreat"), true]);
    await page.click("#new-game");
    expect([
      page.findAll(".wreck"),
      page.findAll("#fleet li").length,
      page.find("#attack").disabled,
    ]).toEqual([[], 6, false]);
  });

  test("calls off a battle in which nobody can hit, and fights a long one to its end", async () => {
    const blind = [
      ["accuracy: 0.7", "accuracy: 0"],
      ["min: 0.6, max: 0.8", "min: 0, max: 0"],
    ];
    const off = await open("space-battle", {
      edits: blind,
      answers: ["attack"],
      draws: [...fleet, MISS, MISS],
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
