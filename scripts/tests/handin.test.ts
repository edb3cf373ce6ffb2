import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { JSDOM } from "jsdom";
import { CHECKS as ODD_EVEN } from "../odd-even/planning/checks.ts";
import { CHECKS as PIG_DICE } from "../pig-dice/planning/checks.ts";
import { openGame } from "../shared/testing/page.ts";
import { CHECKS as SPACE_BATTLE } from "../space-battle/planning/checks.ts";
import { stageMission } from "../space-battle/src/testing/missions.ts";
import { ROOT, readText } from "./project.ts";

function unzipPack(game) {
  const files = unzipSync(readFileSync(join(ROOT, "dist/handin", game, "planning.zip")));
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

function select(html, selector) {
  return [...JSDOM.fragment(html).querySelectorAll(selector)];
}

function readRows(html) {
  return select(html, "tbody tr").map((row) =>
    [...row.cells].map((cell) => cell.textContent).join("|"),
  );
}

describe.each([
  ["odd-even", "O", 14, ODD_EVEN, ["truth-table.html"]],
  ["pig-dice", "P", 11, PIG_DICE, ["decision-tables.html"]],
  ["space-battle", "S", 12, SPACE_BATTLE, ["decision-tables.html", "class-diagram.svg"]],
])("the %s pack", (game, letter, lineCount, checks, ownFiles) => {
  const files = unzipPack(game);
  const committed = readText(`${game}/index.html`);

  test("has the committed page, and every artifact with a link from the contents", () => {
    const linked = [
      ...ownFiles,
      "flow-chart.svg",
      "pseudocode.html",
      "user-stories.html",
      "use-cases.html",
      "guided-tour.html",
      "checklist.html",
      "game.html",
    ].sort();
    expect(Object.keys(files).sort()).toEqual([...linked, "start-here.html"].sort());
    expect(
      select(files["start-here.html"], "main a")
        .map((link) => link.getAttribute("href"))
        .sort(),
    ).toEqual(linked);
    expect(
      [readText(`dist/handin/${game}/index.html`), files["game.html"]].map(
        (page) => page === committed,
      ),
    ).toEqual([true, true]);
  });

  test("tours every part, and speaks only of code that exists", () => {
    expect(select(files["guided-tour.html"], "section")).toHaveLength(
      committed.match(/^\/\/ =====/gm).length,
    );
    const names = select(files["guided-tour.html"], "section p code")
      .map((code) => code.textContent)
      .filter((text) => /^[a-z]+[A-Z]\w+$|^[A-Z]\w+$/.test(text));
    expect(names.filter((name) => name !== "innerHTML" && !committed.includes(name))).toEqual([]);
  });

  test("lists every line of the assignment, with true line numbers", () => {
    const lines = Array.from({ length: lineCount }, (_, index) => `☐ ${letter}${index + 1}`);
    expect(
      select(files["checklist.html"], "h2")
        .map((heading) => heading.textContent)
        .slice(0, lineCount),
    ).toEqual(lines);
    for (const [, name, line] of files["checklist.html"].matchAll(
      /<code>(\w+)<\/code> \(line (\d+)\)/g,
    )) {
      expect(committed.split("\n")[line - 1]).toMatch(new RegExp(`\\b${name}\\b.*[({]$`));
    }
  });

  const links = select(files["checklist.html"], "dd a").map((link) =>
    link.getAttribute("href").split("?"),
  );

  test.each(checks.map((check, index) => [check.line, check, links[index]]))(
    "the checklist's entry %s replays",
    async (_line, check, [file, query]) => {
      const page = await openGame(game, { html: files[file], query, answers: check.type });
      if (check.press) {
        await page.click(check.press.answer);
      }
      const shown = {
        dialog: page.dialogs
          .filter(({ answersLeft }) => answersLeft === 0)
          .map(({ text }) => text)
          .join("\n"),
        page: `${page.read("#board")} ${page.read("#log")}`,
        console: page.consoleCalls.flat().join("\n"),
      };
      expect(page.answers).toEqual([]);
      for (const text of check.see) {
        expect(shown[check.where]).toContain(text);
      }
    },
  );
});

test("the truth table is the assignment's", () => {
  const rows = readRows(unzipPack("odd-even")["truth-table.html"]);
  expect(rows.slice(0, 4)).toEqual([
    "even|even|win|8",
    "even|odd|loss|8",
    "odd|even|loss|8",
    "odd|odd|win|8",
  ]);
  expect(rows).toHaveLength(4 + 16);
});

test("the decision tables hold the assignments' own examples", () => {
  expect(readRows(unzipPack("pig-dice")["decision-tables.html"])).toContain(
    "95|12|Player 1 holds|107|0|Player 1 wins",
  );
  expect(readRows(unzipPack("space-battle")["decision-tables.html"])).toEqual(
    expect.arrayContaining(["0.7|6|yes|1|no", "20|6|no|yes|play on"]),
  );
});

test("the class diagram lists exactly the members that the classes have", () => {
  const source = readText("space-battle/planning/class-diagram.dot");
  const mission = stageMission(["megaship"]);
  for (const object of [mission, mission.player]) {
    const label = source.match(`\\{${object.constructor.name}\\|(.*)\\}`)[1];
    const drawn = label
      .split(/\\l\|?/)
      .filter(Boolean)
      .map((member) => member.match(/\w+/)[0]);
    const members = [
      ...Object.keys(object),
      ...Object.getOwnPropertyNames(Object.getPrototypeOf(object)).slice(1),
    ];
    expect(drawn.sort()).toEqual(members.sort());
  }
});
