// Each slip has a list of valid scripts, which are never accused, and of invalid ones.

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These strings are pieces of a script.

import { preparePage } from "../../../shared/checker/runner/prepare.ts";
import { findSlips } from "../../../shared/checker/slips/slips.ts";
import { openSubmission } from "../../../shared/checker/submission/submission.ts";
import { wrapFiles } from "../../testing/files.ts";

const BODY = '<p id="pot" class="score big"></p><button id="roll-button"></button>';

async function listSlips(text, files = {}) {
  const submission = openSubmission(wrapFiles(files), { path: "index.html", text });
  return findSlips(await preparePage(submission, { jquery: "" }), text);
}

const atEnd = (code) => `<!doctype html>${BODY}<script>${code}</script>`;
const inHead = (code) => `<!doctype html><script>${code}</script>${BODY}`;
const ROLL = "function roll() { n++; }";
const SHIP = "class Ship { constructor() { this.firepower = 5; this.hull = 9; } }";

const SLIPS = {
  "= as a whole condition": {
    valid: [
      "if (die === 1) n++",
      "if ((die = roll()) === 1) n++",
      "if (die = roll()) n++",
      "if ((die = 1)) n++",
      "while (node = node.next) n++",
      "while (node = next) n++",
      "for (i = 0; i < 5; i += 1) n++",
      "if (n -= 1) go()",
    ],
    invalid: [
      ["if (die = 1) n++", /die = 1 sets die.*write die === 1\./],
      ['while (order = "attack") n++', /write order === "attack"\./],
      ["if (turn = player) n++", /write turn === player\./],
      [
        "n = (game.isOver = true) ? 1 : 2; if (game.isOver = true) n++",
        /write game.isOver === true/,
      ],
      ["do n++; while (again = 'y')", /again = 'y' sets again/],
    ],
  },
  "a listener that is called": {
    valid: [
      `${ROLL} b.addEventListener("click", roll)`,
      `${ROLL} b.addEventListener("click", () => roll(0))`,
      `${ROLL} b.addEventListener("click", roll.bind(null, 0))`,
      'function roll(n) { return () => n; } b.addEventListener("click", roll(0))',
      "const roll = (n) => () => n; b.onclick = roll(0)",
      "function roll(n) { function go() {} return go; } setTimeout(roll(0), 9)",
      'b.addEventListener("click", debounce(roll))',
      "function write() { return 'roll(' + n + ')'; } setTimeout(write(), 9)",
    ],
    invalid: [
      [
        `${ROLL} b.addEventListener("click", roll(0))`,
        /roll\(0\) runs at once.*\(\) => roll\(0\)\./,
      ],
      [`${ROLL} b.onclick = roll()`, /roll\(\) runs at once/],
      [`${ROLL} setTimeout(roll(), 500)`, /roll\(\) runs at once/],
      ['const game = { hold() { return; } }; b.on("click", game.hold())', /\(\) => game.hold\(\)/],
    ],
  },
  "a bare choice after ||": {
    valid: [
      'if (order === "r" || order === "retreat") n++',
      'name = typed || "Player"',
      'if ((typed || "a") === "a") n++',
      "isOver = n === 0 || false",
      'label = n === 1 || "none"',
      'label = order === "r" && "retreat"',
    ],
    invalid: [
      ['if (order === "r" || "retreat") n++', /order === "r" \|\| order === "retreat"\./],
      ['if (order === ("r" || "retreat")) n++', /"retreat" stands alone/],
      ["if (die != 1 && 2) n++", /die != 1 && die != 2\./],
    ],
  },
  "a selector that matches nothing": {
    valid: [
      'document.getElementById("pot").textContent = 1',
      'document.querySelector("p.score.big").id; $("#roll-button").click()',
      'document.getElementById("player" + n).id',
      'p.id = "die"; document.getElementById("die").title = 1',
      'p.id = "ship" + n; document.getElementById("ship1").title = 1',
      'p.innerHTML = `<b id="die-${n}"></b>`; document.getElementById("die-1").title = 1',
      'p.classList.add("scores"); document.querySelector(".scores").title = 1',
      'const box = document.getElementById("extra"); if (box) box.remove()',
      'document.getElementById("extra")?.remove()',
      'function $(id) { return document.getElementById(id); } $("pot").title = 1',
      '$("<b>").text(1); $(".modal-backdrop").remove()',
    ],
    invalid: [
      [
        'document.getElementById("Pot").textContent = 1',
        /matches nothing.*nearest that would is "pot"/,
      ],
      ['document.getElementById("#pot").textContent = 1', /is "pot"/],
      ['document.querySelector("pot").textContent = 1', /is "#pot"/],
      ['document.querySelector(".pot").textContent = 1', /is "#pot"/],
      ['$("#rollbutton").click(roll)', /is "#roll-button"/],
      ['document.getElementsByClassName("scores")[0].title = 1', /is "score"/],
      ['document.getElementById("winner").title = 1', /Give an element id="winner"/],
    ],
  },
  "a script that runs before its elements": {
    write: inHead,
    valid: [
      'function go() { document.getElementById("pot").title = 1; }',
      'onload = () => { document.getElementById("pot").title = 1; }',
      '$(function () { $("#pot").text(1); })',
      'const all = document.getElementsByClassName("score")',
      'async function go() { await wait(); $("#pot").text(1); } go()',
      'if (isReady) $("#pot").text(1)',
    ],
    invalid: [
      [
        'document.getElementById("roll-button").onclick = roll',
        /runs before.*just before <\/body>/,
      ],
      ['function go() { $(".score").text(0); } go()', /\$\(".score"\) runs before/],
    ],
  },
  "a script that is never closed": {
    write: (tag) => `<!doctype html>${BODY}${tag}`,
    valid: ["<script>go()</script>", "<SCRIPT></SCRIPT >", "<!-- <script> -->"],
    invalid: [
      ["<script>go()", /line 1: this <script> is never closed.*End it with <\/script>/],
      ['<script src="a.js" />', /never closed/],
    ],
  },
  "a property that is never set": {
    valid: [
      `${SHIP} ship.hull -= alien.firepower`,
      `${SHIP} alien.firePower = 2; alien.hull -= alien.firePower`,
      `${SHIP} ship.hull -= ship.shields`,
      "const game = { score1: 0, players: [] }; game.score1 + game.score2 + game.player",
      "const game = { innerHtml: 1 }; box.innerHTML",
      `${SHIP} ship["firePower"] = 1; ship.hull + ship.firePower`,
      "const game = { lengths: [], n: 1 }; game.n + game.length",
      "const game = { targen: 1, n: 1 }; game.n + game.target",
    ],
    invalid: [
      [
        `${SHIP} Ship.prototype.hit = function (other) { other.hull -= this.firePower; return this.hull; }`,
        /this.firePower is read.*sets firepower/,
      ],
      ["const ship = { accuracy: 0.7, hull: 3 }; ship.hull + ship.acuracy", /sets accuracy/],
    ],
  },
};

describe.each(Object.entries(SLIPS))("%s", (_, { write = atEnd, valid, invalid }) => {
  test.each(valid)("is not in %s", async (code) => {
    expect(await listSlips(write(code))).toEqual([]);
  });

  test.each(invalid)("is in %s", async (code, words) => {
    const slips = await listSlips(write(code));
    expect(slips.map(({ message, advice }) => `${message} ${advice}`)).toEqual([
      expect.stringMatching(words),
    ]);
  });
});

test("a slip has its file and line, and slips come in the order of the source", async () => {
  const page = `<!doctype html>\n<script>\nif (a = 1) go();</script><script defer src="js/a.js"></script>${BODY}`;
  const slips = await listSlips(page, {
    "js/a.js": '$("#pot").text(1);\n$("#Pot").text(1);\nif (b = 2);',
  });
  expect(slips.map(({ place }) => `${place.path} ${place.line}`)).toEqual([
    "index.html 3",
    "js/a.js 2",
    "js/a.js 3",
  ]);
  expect(slips[1]).toMatchObject({
    message: 'a.js, line 2: $("#Pot") matches nothing on the page.',
    excerpt: '1  $("#pot").text(1);\n2  $("#Pot").text(1);',
  });
});

test("of two slips on one line, the one that stops the script comes first", async () => {
  const code = `${ROLL} document.getElementById("pot").addEventListener("click", roll());`;
  expect((await listSlips(inHead(code))).map(({ advice }) => advice)).toEqual([
    "Move the <script> tag to just before </body>.",
    "Hand over a function instead: () => roll().",
  ]);
});

test.each([
  [
    "a script that could not be read may make it",
    `${atEnd('$("#die").text(1)')}<script src="gone.js"></script>`,
  ],
  ["the page has no doctype", `${BODY}<script>$(".Score").text(1)</script>`],
])("a selector is not accused where %s", async (_, page) => {
  expect(await listSlips(page)).toEqual([]);
});
