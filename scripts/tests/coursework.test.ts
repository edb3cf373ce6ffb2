import { parse } from "acorn";
import { full } from "acorn-walk";
import { seedRandom } from "../../shared/full-games/seeds.ts";
import { readText } from "../project/files.ts";
import { listOversizeDialogs } from "../testing/dialogs.ts";
import { playGame } from "../testing/play.ts";
import { listFacts } from "./support/facts.ts";
import { FULL_GAMES } from "./support/games.ts";
import { openGame, renderPage } from "./support/page.ts";

const GAMES = [
  ["odd-even", 200, ""],
  ["pig-dice", 260, "opponent=friend&player1=Player 1&player2=Player 2"],
  ["space-battle", 340, "rules=classic"],
];

function open(game, options) {
  return openGame(game, { edition: "coursework", ...options });
}

function listCleverSyntax(script) {
  const found = [];
  full(parse(script, { ecmaVersion: 2022 }), (node) => {
    if (
      node.regex ||
      node.generator ||
      node.kind === "get" ||
      /^([&|^~]|<<|>>>?)=?$/.test(node.operator)
    ) {
      found.push(script.slice(node.start, node.end));
    }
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

test("the search for clever syntax finds each kind", () => {
  expect(
    listCleverSyntax("a = /x/; b = a | 1; function* c() {} d = { get e() {} }; f = a || b;"),
  ).toHaveLength(4);
});

describe.each(GAMES)("%s", (game, mostLines, query) => {
  test(`is at most ${mostLines} lines of 100 columns, starts with CONFIG and has nothing clever`, () => {
    const page = renderPage(game, "coursework");
    const lines = page.trimEnd().split("\n");
    expect(lines.length).toBeLessThanOrEqual(mostLines);
    expect(lines.filter((line) => line.length > 100)).toEqual([]);
    const script = /<script>\n(\/\/ =====.*\nconst CONFIG = [\s\S]*)<\/script>/.exec(page)[1];
    expect(listCleverSyntax(script)).toEqual([]);
    expect(script).not.toMatch(/seed|location|Storage|history|hint|bonus|variant|Audio/i);
  });

  test.each(["full", "coursework"])(
    "the %s page needs no other file, and carries nothing unused",
    (edition) => {
      const page = renderPage(game, edition);
      expect(page).not.toMatch(/\ssrc=|href="(?!#|data:)|url\((?!#)|@import|https?:/);
      const code = page.replace(/\/\*.*?\*\/|^ *\/\/.*?$/gms, "");
      const names = [...code.matchAll(/^(?:async )?(?:function|class|const|let) (\w+)/gm)].map(
        (match) => match[1],
      );
      expect([names[0], names.length > 10]).toEqual(["CONFIG", true]);
      expect(names.filter((name) => code.split(new RegExp(`\\b${name}\\b`)).length < 3)).toEqual(
        [],
      );
    },
  );

  test.each(["a", "b", "c"])(
    "W1 the draws and moves of seed %s give the same game in both editions",
    async (seed) => {
      const draws = Array.from({ length: 500 }, seedRandom(`${seed} dice`));
      const short = await open(game, { draws, prompt: makePlayer(seed) });
      const long = await playGame(FULL_GAMES[game], { query, draws, reply: makePlayer(seed) });
      expect(listGameFacts(short.dialogs)).toEqual(listGameFacts(long.dialogs));
      expect([short.random.left.length, short.dialogs.at(-1).kind]).toEqual([
        long.random.left.length,
        "alert",
      ]);
      expect(listOversizeDialogs(short.dialogs)).toEqual([]);
    },
  );

  test("W4 Cancel never loops, and Use pop-ups asks the same question again", async () => {
    const page = await open(game, { draws: Array(18).fill(0) });
    await page.click(game === "odd-even" ? "#ask button" : "[name=pop-ups]");
    expect(page.prompts).toEqual([page.prompts[0], page.prompts[0]]);
  });
});

/** The edits of a tour's exercises, in order: one list for each exercise. */
function readExercises(game) {
  const exercises = readText(`${game}/planning/tour.md`).split("### Exercise").slice(1);
  const readSide = (diff, mark) =>
    diff
      .split("\n")
      .filter((line) => line[0] === mark)
      .map((line) => line.slice(1))
      .join("\n");
  return exercises.map((text) =>
    [...text.matchAll(/```diff\n(.*?)```/gs)].map(([, diff]) => [
      readSide(diff, "-"),
      readSide(diff, "+"),
    ]),
  );
}

const holdAtGoal = (text) => (/Turn Total: (\d{3}|2\d)/.test(text) ? "hold" : "roll");
const callEven = (text) => (text.includes("again") ? "y" : "even");

test.each([
  ["odd-even", 0, (text) => (text.includes("again") ? "n" : "even"), 0.99, /the sum was 10/],
  ["odd-even", 1, callEven, 0.99, /finished with 3 wins and 0 losses/],
  ["pig-dice", 0, holdAtGoal, 0.99, /Turn Total: 24\n[^\n]*\nPlayer 1 is the winner/],
  [
    "pig-dice",
    1,
    (text) => (/Turn Total: \d{3}/.test(text) ? "hold" : "roll"),
    0.99,
    /^(?:(?:(?!Turn Total: 102).)*Turn Total: 102){5}\n[^\n]*\nPlayer 1 is the winner!$/s,
  ],
  ["space-battle", 0, () => "attack", 0, /HMS Teapot hull: 20\nYou win/],
  ["space-battle", 1, () => "attack", 0, /Alien 3 is destroyed[^\n]*\n[^\n]*\nYou win/],
])("the %s tour's exercise %d works", async (game, index, prompt, draw, outcome) => {
  const page = await open(game, {
    edits: readExercises(game)[index],
    prompt,
    draws: Array(200).fill(draw),
  });
  expect(page.dialogs.map(({ text }) => text).join("\n")).toMatch(outcome);
});

test("a battle in which nobody can hit stops with a message", async () => {
  const page = await open("space-battle", { answers: ["attack"], draws: Array(1018).fill(0.99) });
  expect(page.alerts.at(-1)).toContain("called off");
});
