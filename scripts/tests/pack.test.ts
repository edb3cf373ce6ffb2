// The planning pack says nothing false of the page that it was made for.

import { strFromU8, unzipSync } from "fflate";
import { canHavePack, writePack } from "../../shared/planning/pack.ts";
import { readPackTemplates } from "../build/uploads.ts";
import { readFileBytes, readText } from "../project/files.ts";
import { checkFiles, checkPage, checkSample } from "../testing/checking.ts";
import { openGame, renderPage } from "../testing/page.ts";

function unpack(zip) {
  return Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
}

async function makePack(game, report) {
  const { TABLES } = await import(`../../${game}/planning/tables.ts`);
  return unpack(
    await writePack({ templates: await readPackTemplates(game), tables: TABLES }, await report),
  );
}

function packEdit(game, ...edits) {
  const page = renderPage(game, "coursework", edits);
  return makePack(game, checkPage(game, page, { strict: false }));
}

const COMMITTED = [
  ["odd-even", "coursework", /8 are even and 8 odd.*\| 3 \| 4 \| 7 \| odd \| loss \| win \|/s],
  [
    "pig-dice",
    "coursework",
    /\| 95 \| 4 \| Holds \| 99 \| 0 \| The turn passes \|\n\| 95 \| 5 \| Holds \| 100 \| 0 \| The player wins/,
  ],
  ["space-battle", "coursework", /6 aliens.*\| at or under 0.7 \| yes \| 6 \| 1 \| no \|/s],
  [
    "space-battle",
    "coursework-bonuses",
    /a random number of aliens.*4 to 8.*0 to 2.*10 damage.*1 to 3.*hull 15.*3 weapon pods, each with hull 4 to 7/s,
  ],
];

describe.each(COMMITTED)("the pack of %s/%s", (game, edition, facts) => {
  const pack = unpack(readFileBytes(`${game}/${edition}/planning.zip`));
  const text = pack["planning.md"];

  test("has the assignment's facts, its sources, and no line's code before the checklist", () => {
    expect(text).toMatch(facts);
    expect(text.split("## Checklist")[0]).not.toMatch(/\b[OPS]\d/);
    expect(Object.values(pack).join()).not.toMatch(/\{\{|undefined|<img/);
    expect(pack["flow-chart.dot"]).toMatch(/^digraph/);
  });

  test("has a playthrough that can be followed by hand", async () => {
    const draws = JSON.parse(/const draws = (\[.*?\])/.exec(text)[1]);
    const rows = text
      .split("| You | The page says |\n|---|---|\n")[1]
      .trim()
      .split("\n")
      .map((row) => row.slice(2, -2).split(" | "));
    const answers = rows.slice(1).map(([act]) => /^Type "(.*)"$/.exec(act)[1]);
    const page = await openGame(game, { edition, draws, answers });
    expect(answers.length).toBeGreaterThan(3);
    expect(page.dialogs.map((dialog) => dialog.text).join("\n")).toBe(
      rows.map(([, said]) => said.replaceAll("<br>", "\n").replaceAll("\\", "")).join("\n"),
    );
  });
});

test("a pack follows its page's own classes, numbers and bonuses", async () => {
  const pack = await packEdit(
    "space-battle",
    [/\bShip\b/g, "Vessel"],
    [/\bMission\b/g, "Quest"],
    ["hull: 20", "hull: 25"],
    ["buildAliens(CONFIG.alienCount)", "buildAliens(pickNumber(4, 8, Math.random))"],
  );
  expect(pack["class-diagram.dot"]).toContain(
    '"Vessel" [label="{Vessel|name\\lhull\\lfullHull\\lfirepower\\laccuracy\\l|attack(target, random)\\ltakeDamage(damage)\\l',
  );
  expect(pack["class-diagram.dot"].match(/.* -> .*/g)).toEqual([
    '  "Quest" -> "Vessel" [label="uses"];',
  ]);
  expect(pack["planning.md"]).toMatch(/hull 25.*a random number of aliens/s);
  expect(Object.values(pack).join()).not.toMatch(/\bShip\b|Mission|6 aliens|missile|shields/);
});

test("a bonus plan follows the page's own numbers", async () => {
  const page = renderPage("space-battle", "coursework-bonuses", [["count: 3", "count: 2"]]);
  const pack = await makePack("space-battle", checkPage("space-battle", page));
  expect(pack["planning.md"].match(/\d weapon pods/g)).toEqual(Array(3).fill("2 weapon pods"));
});

test("a Pig pack has a README with the student's name, numbers and bugs", async () => {
  const page = renderPage("pig-dice", "coursework", [
    ['author: ""', 'author: "Zoë *Lee*"'],
    ["goal: 100", "goal: 50"],
    ["player.totalScore += this", "player.totalScore = this"],
  ]);
  const report = checkPage("pig-dice", page, { numbers: { goal: 50 } });
  const readme = (await makePack("pig-dice", report))["README.md"];
  expect(readme.match(/^\| /gm)).toHaveLength(1 + 11);
  expect(readme).toMatch(
    /reach 50 wins.*score of 44, roll 6, then hold \| Score 50.*work yet: Holding adds.*Zoë \\\*Lee/s,
  );
});

test("a stranger's pack has their constructor functions, and no claim that was not seen", async () => {
  const space = await makePack("space-battle", checkSample("space-battle", "timed.html"));
  expect(space["class-diagram.dot"]).toContain(
    "{Craft|Hull\\lFirePower\\lAccuracy\\l|fire(other)\\l}",
  );
  const pig = await makePack("pig-dice", checkSample("pig-dice", "prompts.html"));
  expect(Object.keys(pig).filter((name) => name.startsWith("class"))).toEqual([]);
  expect(pig["start-here.html"].split('id="checklist"')[0]).not.toMatch(
    /pop-ups|Cancel|button|an error/i,
  );
});

test("a Pig that is played by buttons, and only urges a hold, has no pop-ups and no winning roll in its plan", async () => {
  const urge = [
    "{ pot += die; }",
    '{ pot += die; if (scores[turn] + pot >= 100) alert("Hold now and you win!"); }',
  ];
  const pack = await makePack("pig-dice", checkSample("pig-dice", "own-buttons.html", urge));
  const [plan] = pack["planning.md"].split("## Checklist");
  expect(plan).toContain("A hold that makes 100");
  expect(`${plan} ${pack["flow-chart.dot"]}`).not.toMatch(
    /pop-up|prompt|alert|cancel|at once|\btype/i,
  );
});

test("a Space Battle that is played only by pop-ups has no buttons in its plan", async () => {
  const report = checkSample("space-battle", "classes.html", [/<button.*|^document.*/gm, ""]);
  const pack = await makePack("space-battle", report);
  const [plan] = pack["planning.md"].split("## Checklist");
  expect([/by pop-ups/.test(plan), /button/i.test(plan)]).toEqual([true, false]);
});

test("a quoted method name is drawn, and stays text", async () => {
  const edit = ["attack(target) {", '"say <hi>"() {} "attack"(target) {'];
  const pack = await makePack("space-battle", checkSample("space-battle", "classes.html", edit));
  expect(pack["class-diagram.dot"]).toContain("|say _hi_()\\lattack(target)\\l}");
});

test("a pack states a teacher's settings, and plans by their numbers", async () => {
  const page = readText("pig-dice/checks/samples/own-buttons.html").replace("100", "50");
  const pack = await makePack("pig-dice", checkPage("pig-dice", page, { numbers: { goal: 50 } }));
  expect(pack["planning.md"]).toMatch(/Settings: goal is 50\..*makes 50 or more/s);
});

test("a page's text stays text, and a failing page's pack has no results", async () => {
  const pack = await packEdit(
    "odd-even",
    ['author: ""', 'author: "<i id=x>*Zoë* | [a](b) www.c.de"'],
    ["which is", "that is"],
  );
  expect(pack["start-here.html"]).toContain("<p>By &lt;i id=x&gt;*Zoë* | [a](b) www.c.de</p>");
  expect(pack["planning.md"]).not.toContain("Checklist");
});

test("a page that can't be played has no pack", async () => {
  const broken = renderPage("pig-dice", "coursework", [['author: "",', 'author: ""']]);
  expect([
    canHavePack(await checkPage("pig-dice", broken)),
    canHavePack(await checkPage("pig-dice", renderPage("odd-even", "coursework"))),
  ]).toEqual([false, false]);
});

test("a class that is given to a variable is drawn", async () => {
  const edit = ["class Ship {", "const Ship = class {"];
  const pack = await makePack("space-battle", checkSample("space-battle", "classes.html", edit));
  expect(pack["class-diagram.dot"]).toContain('"Ship" [label="{Ship|');
});

test("a Pig's README owns up to a slip, and to needing a server", async () => {
  const page = readText("pig-dice/checks/samples/own-buttons.html");
  const [script] = /(?<=<script>).*(?=<\/script>)/s.exec(page);
  const report = checkFiles("pig-dice", {
    "index.html": page.replace(`<script>${script}`, '<script src="/app.js">'),
    "app.js": `${script}\nfunction clear() { pot == 0; }`,
  });
  const readme = (await makePack("pig-dice", report))["README.md"];
  expect(readme).toMatch(/Serve the folder.*only compares/s);
  expect(readme).not.toMatch(/Double-click|None were found/);
});
