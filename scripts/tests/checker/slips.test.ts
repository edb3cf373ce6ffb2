// Each slip has a list of valid scripts, which are never accused, and of invalid ones.

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These strings are pieces of a script.

import { preparePage } from "../../../shared/checker/runner/prepare.ts";
import { Code } from "../../../shared/checker/slips/code.ts";
import { findSlips } from "../../../shared/checker/slips/slips.ts";
import { openSubmission } from "../../../shared/checker/submission/submission.ts";
import { Coverage } from "../../../shared/checker/where/coverage.ts";
import { askJsdom } from "../../build/jsdom.ts";
import { wrapFiles } from "../../testing/files.ts";

const BODY =
  '<p id="pot" class="score big">0</p><button id="roll-button"></button><input id="bet"><!-- <b id="old"></b> -->';

async function listSlips(text, files = {}) {
  const submission = openSubmission(wrapFiles(files), { path: "index.html", text });
  const page = await preparePage(submission, { jquery: "" });
  const slips = findSlips(new Code(page, text, await askJsdom()), new Coverage(page.list, []), []);
  return slips.map(({ told }) => told);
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
      ["if (n > 1 && (die = 1)) n++", /write die === 1/],
      ["if (turn = player) n++", /write turn === player\./],
      [
        "n = (game.isOver = true) ? 1 : 2; if (game.isOver = true) n++",
        /write game.isOver === true/,
      ],
      ["do n++; while (again = 'y')", /again = 'y' sets again/],
    ],
  },
  "a listener that never runs": {
    valid: [
      `${ROLL} b.addEventListener("click", roll)`,
      `${ROLL} b.addEventListener("click", () => roll(0))`,
      `${ROLL} b.addEventListener("click", roll.bind(null, 0))`,
      'function roll(n) { return () => n; } b.addEventListener("click", roll(0))',
      "const roll = (n) => () => n; b.onclick = roll(0)",
      "function roll(n) { function go() {} return go; } setTimeout(roll(0), 9)",
      'b.addEventListener("click", debounce(roll))',
      'b.addEventListener("clack", go); b.dispatchEvent(new Event("clack"))',
      "function write() { return 'roll(' + n + ')'; } setTimeout(write(), 9)",
    ],
    invalid: [
      [
        `${ROLL} b.addEventListener("click", roll(0))`,
        /roll\(0\) runs at once.*\(\) => roll\(0\)\./,
      ],
      [`${ROLL} b.onclick = roll()`, /roll\(\) runs at once/],
      [`${ROLL} setTimeout(roll(), 500)`, /roll\(\) runs at once/],
      [
        `${ROLL} b.addEventListener("onclick", roll)`,
        /no event is called "onclick".*Write "click"/,
      ],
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
      ['if (a == "y" || "yes" || "Y") n++', /a == "y" \|\| a == "yes" \|\| a == "Y"\./],
      ["if (die != 1 && 2) n++", /die != 1 && die != 2\./],
    ],
  },
  "a selector that matches nothing": {
    valid: [
      'document.getElementById("pot").textContent = 1',
      'n = document.querySelector("p.score.big").id; $("#roll-button").click()',
      'n = document.getElementById("player" + n).id',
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
        /matches nothing.*nearest name on the page is "pot"/,
      ],
      ['document.getElementById("#pot").textContent = 1', /is "pot"/],
      ['document.querySelector("pot").textContent = 1', /is "#pot"/],
      ['document.querySelector(".pot").textContent = 1', /is "#pot"/],
      ['$("#rollbutton").click(roll)', /is "#roll-button"/],
      ['document.getElementsByClassName("scores")[0].title = 1', /is "score"/],
      ['document.getElementById("old").title = 1', /inside an HTML comment/],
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
  "a property that is nearly right": {
    valid: [
      `${SHIP} ship.hull -= alien.firepower`,
      `${SHIP} alien.firePower = 2; alien.hull -= alien.firePower`,
      `${SHIP} ship.hull -= ship.shields`,
      "const game = { score1: 0, players: [] }; n = game.score1 + game.score2 + game.player",
      "const game = { innerHtml: 1 }; n = box.innerHTML",
      `${SHIP} ship["firePower"] = 1; n = ship.hull + ship.firePower`,
      "const game = { lengths: [], n: 1 }; n = game.n + game.length",
      "const game = { targen: 1, n: 1 }; n = game.n + game.target",
      "n = /a/.exec(text).index + data.lines + ship._hull; const ship = { hull: 1 }",
      "box.dataset.lenght = 1; box.style.fontSize = 1; Math.clamp = go; Math.clamp(1)",
    ],
    invalid: [
      [
        `${SHIP} Ship.prototype.hit = function (other) { other.hull -= this.firePower; return this.hull; }`,
        /this.firePower is undefined.*Write firepower/,
      ],
      ["const ship = { accuracy: 0.7, hull: 3 }; n = ship.hull + ship.acuracy", /Write accuracy/],
      ['document.getElementById("pot").innerHtml = 1', /setting it does nothing.*Write innerHTML/],
      ["n = aliens.lenght", /Write length/],
      ["n = Math.Floor(1.5)", /Write Math.floor/],
      ["n = Math.celi(1.5)", /Write Math.ceil/],
      ["class Ship { constuctor() { this.hull = 1; } }", /Write constructor/],
    ],
  },
  "a function that is not called": {
    valid: [
      "const random = Math.random; n = random() * 6",
      "play({ draw: Math.random }); all.map(Math.floor)",
      `${ROLL} if (roll) roll(); b.onclick = roll; if (typeof roll === "function") go()`,
      "const game = { hold() { if (this.hold) n++; } }",
      "if (text.trim) go()",
    ],
    invalid: [
      ["n = Math.random * 6", /Write Math.random\(\)/],
      ['if (answer.toLowerCase === "y") go()', /Write answer.toLowerCase\(\)/],
      [`${ROLL} roll;`, /never run.*Write roll\(\)/],
      ["function isOver() { return n > 9; } if (isOver) go()", /Write isOver\(\)/],
      ["event.preventDefault;", /Write event.preventDefault\(\)/],
      ["all.push[ship];", /Write all.push\(ship\)/],
    ],
  },
  "a handler that calls nothing": {
    write: (code) => `${atEnd(ROLL)}<button onclick="${code}">`,
    valid: ["roll()", "return false", "disabled = true; roll()"],
    invalid: [
      ["roll", /Write roll\(\)/],
      ["Roll()", /Write roll\. Letter case/],
    ],
  },
  "a statement that does nothing": {
    valid: [
      '"use strict"; isOver || go(); n > 1 ? go() : stop()',
      "void box.offsetWidth; box.offsetWidth;",
      "class Ship { constructor() { this.name; } }",
      "for (n = 0; go(n); n++);",
      "parseInt(box.val(3));",
    ],
    invalid: [
      ["total == 0;", /only compares.*write total = 0/],
      ["ship.hull - 5;", /write ship.hull -= 5/],
      ["answer.toLowerCase();", /answer = answer.toLowerCase\(\)/],
      ["if (die === 1); { go(); }", /the ; ends this if/],
      [
        "function roll() { Math.ceil(Math.random() * 6); } n = roll() + 1",
        /Put return at the start/,
      ],
      ["function go() { return 1; stop(); }", /stop\(\) after it never runs/],
      ["function Ship(hull) { hull = hull; }", /this.hull = hull/],
    ],
  },
  "a result that is lost": {
    valid: [
      `${ROLL} const last = roll(); isOver || roll()`,
      "async function roll() {} if (roll()) go()",
      'function ask() { const a = prompt("?"); return a ? a : ask(); } n = ask()',
    ],
    invalid: [
      ["function roll() { const die = pick(); } total += roll()", /no return.*gives undefined/],
      [
        'function ask() { const a = prompt("?"); if (!a) ask(); return a; } n = ask()',
        /Write return ask\(\)/,
      ],
    ],
  },
  "the wrong sign": {
    valid: [
      "n = -1; n=-1; n = +typed; n += 1",
      "all.some((n) => 100)",
      "if (all.find(n => n)) go()",
    ],
    invalid: [
      ["total =+ die", /Write total \+= die/],
      ["ship.hull =- 5", /Write ship.hull -= 5/],
      ["if (score => 100) go()", /Write score >= 100/],
    ],
  },
  "a condition that never changes": {
    valid: [
      'if (a != "y" && a != "n") go(); if (a != "y" || b != "n") go()',
      'if (a.toLowerCase() === "y") go()',
      'if (prompt("?") == 1) go()',
      "if (1 < die && die < 6) go()",
    ],
    invalid: [
      ['while (call != "even" || call != "odd") go()', /always true.*Write && in place of \|\|/],
      ["if (die === 1 && die === 2) go()", /never true/],
      ['if (a.toLowerCase() === "Y") go()', /Compare it with "y"/],
      ['const a = prompt("?"); if (a === 1) go()', /Compare it with "1"/],
      ['if (confirm("?") === "yes") go()', /true or false/],
      ["if (1 < die < 6) go()", /1 < die && die < 6/],
    ],
  },
  "a name out of reach": {
    valid: [
      "function roll() { total = 1; } function hold() { go(total); }",
      "window.total = 0; function roll() { let total = 1; go(total); } go(total)",
      "const all = []; all.push(1); for (const each of all) go(each)",
      "let total = 0; function roll() { let total = 1; go(total); } go(total)",
      "function go() { pot.title = 1; }",
    ],
    invalid: [
      [
        "function roll() { let total = 1; go(total); } function hold() { go(total); }",
        /inside the function roll.*Declare it once, outside and above both/,
      ],
      ["function rollDice() {} rolldice()", /Write rollDice/],
      [
        "class Ship { constructor() { this.hull = 9; } isDead() { return hull <= 0; } }",
        /Write this.hull/,
      ],
      [
        "const total = 0;\nfunction roll() { total += 1; }",
        /line 1: total is a const.*line 2 changes it/,
      ],
      ["let total = 5; function hold() { let total = 0; } go(total)", /a second total/],
      ['getElementById("pot").title = 1', /Write document.getElementById/],
    ],
  },
  "an element that is taken for something else": {
    valid: [
      'n = Number(document.getElementById("bet").value) + 1',
      'document.querySelectorAll("p")[0].onclick = go; n = document.querySelectorAll("p").length',
      'const pot = document.getElementById("pot"); pot.value = 1; go(pot.value)',
      'go("You bet " + document.getElementById("bet").value + 1)',
    ],
    invalid: [
      ['document.getElementById("pot").value = 1', /is a <p>.*textContent/],
      ['document.querySelectorAll("p").onclick = go', /a list has no onclick/],
      ['n = document.getElementById("pot").textContent + 1', /is text.*Number\(/],
      ['$("#pot").innerHTML = 1', /Use .html/],
    ],
  },
  "a loop that miscounts": {
    valid: [
      "for (let i = 0; i < all.length; i++) go(all[i])",
      "for (let i = 1; i <= all.length; i++) go(all[i - 1])",
      "for (let i = 5; i > 0; i--) go(i)",
      "for (let i = 0; i < 5; i--) i += 2",
    ],
    invalid: [
      ["for (let i = 0; i <= all.length; i++) go(all[i])", /Write i < all.length/],
      ["for (let i = 0; i < 5; i--) go(i)", /Write i\+\+/],
    ],
  },
  "an object that is badly built": {
    valid: [
      "function Ship() { this.hull = 1; } n = new Ship(); function Big() { Ship.call(this); }",
      "function Ship() { this.hull = 1; return this; } n = Ship()",
      "const ship = { hull: 1, go(hull) { hull = this.hull; show(hull); } }",
    ],
    invalid: [
      ["function Ship() { this.hull = 1; } n = Ship()", /Write new Ship\(\)/],
      ["function Ship(hull) { hull = this.hull; }", /Write this.hull = hull/],
    ],
  },
  "a built-in that is misused": {
    valid: [
      "n = Math.floor(Math.random() * 6)",
      'console.log("a", n); prompt("a", "b")',
      'go("${price}")',
    ],
    invalid: [
      ["n = Math.floor(Math.random()) * 6", /always 0/],
      ["n = Math.random(1, 6)", /takes no notice/],
      ['alert("You have ", n)', /only what stands before the comma/],
      ['let die = 1; alert("You rolled ${die}")', /backticks/],
      ['console.log = "Hit"', /Call it instead/],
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
    "js/a.js": '$("#pot").text(1);\n$("#Pot").text(1);\nif (b = 2) go();',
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
