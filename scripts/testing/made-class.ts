// A Canvas export of 30 students' Odd or Even, with every kind of trouble in it.

import { makeZip, misstateSize } from "./files.ts";
import { BROKEN, LOOP } from "./hand-in.ts";

const [, SCRIPT] = /<script>(.*)<\/script>/s.exec(LOOP);
const ABOUT = "<!doctype html><h1>About my game</h1>";
const CDN = "https://example.com";
const [RIGHT, OPEN] = ["14 0 0", "0 0 14"];
const link = (path) => `<!doctype html><script src="${path}"></script>`;
const nest = (depth) => makeZip(depth > 1 ? { "a.zip": nest(depth - 1) } : { "game.html": LOOP });

/** Each is the start of the files' names, the files, the counts, the judged file, and words in the notes. */
const STUDENTS = [
  ["ada_1", { "1_index.html": LOOP }, RIGHT, "index.html", ""],
  ["ada_2", { "1_index.html": BROKEN }, "12 1 1", "index.html", "Can't tell"],
  [
    "bo_LATE_3",
    { "1_index-1.html": link("js/script.js"), "2_script-1.js": SCRIPT },
    RIGHT,
    "index-1.html",
    "",
  ],
  [
    "cy_4",
    { "link.html": `<a href="${CDN}/cy">` },
    OPEN,
    "",
    `sent a link, and no page: ${CDN}/cy`,
  ],
  ["di_LATE_5", { "text.html": ABOUT }, OPEN, "", "sent a text"],
  ["anon_aB3xK", { "1_index.html": LOOP }, RIGHT, "index.html", ""],
  ["LATE_anon_Zq9", { "1_index.html": link("a.js"), "2_a.js": SCRIPT }, RIGHT, "index.html", ""],
  ["ed_8", { "1_readme.html": ABOUT, "2_game.zip": nest(1) }, RIGHT, "game.zip/game.html", ""],
  [
    "flo_9",
    { "1_game-with-planning.zip": makeZip({ "planning-and-game/index.html": LOOP }) },
    RIGHT,
    "game-with-planning.zip/planning-and-game/index.html",
    "",
  ],
  ["gus_10", { "1_about.html": ABOUT, "2_evens.html": LOOP }, RIGHT, "evens.html", ""],
  [
    "hal_11",
    {
      "1_index.html": `<button onclick="go()">Start</button><script>/* even, odd */ function go() { location.href = "game.html" }</script>`,
      "2_game.html": LOOP,
    },
    RIGHT,
    "game.html",
    "",
  ],
  ["ivy_12", { "1_a.zip": nest(3) }, RIGHT, "a.zip/a.zip/a.zip/game.html", ""],
  ["jo_13", { "1_a.zip": nest(4) }, OPEN, "", "too deep"],
  [
    "kai_14",
    { "1_a.zip": makeZip({ "/": "", "./index.html": LOOP }) },
    RIGHT,
    "a.zip/index.html",
    "",
  ],
  ["lu_15", { "1_a.zip": "damaged" }, OPEN, "", "a.zip is damaged"],
  [
    "mo_16",
    { "1_a.zip": misstateSize(makeZip({ "a.html": new Uint8Array(9e6) }), 10) },
    OPEN,
    "",
    "larger than the zip says",
  ],
  ["nia_17", { "1_essay.pdf": "%PDF" }, OPEN, "", "essay.pdf is not a web page"],
  [
    "oz_18",
    { "1_index.html": ABOUT, "2_app.js": SCRIPT },
    OPEN,
    "index.html",
    "no <script> tag for app.js",
  ],
  [
    "pat_19",
    { "1_a.zip": makeZip({ "src/index.html": ABOUT, "src/index.js": 'import "bootstrap";' }) },
    OPEN,
    "a.zip/src/index.html",
    "until it is built",
  ],
  [
    "quin_20",
    { "1_index.html": LOOP.replace("}\nalert", "\nalert") },
    OPEN,
    "index.html",
    "index.html, line 8",
  ],
  ["rae_21", { "1_index.html": link("app.js") }, OPEN, "index.html", "can't load its script"],
  [
    "sol_22",
    {
      "1_index.html": `<link rel=stylesheet href=${CDN}/a.css>${link(`${CDN}/confetti.js`)}${LOOP}`,
    },
    RIGHT,
    "index.html",
    "is on the internet",
  ],
  ["tam_23", { "1_index.html": "<script>for (;;);</script>" }, OPEN, "index.html", "endless loop"],
  [
    "uma_24",
    { "1_index.html": "<script>for (;;) alert();</script>" },
    OPEN,
    "index.html",
    "pop-ups without end",
  ],
  ["vic_25", { "1_index.html": LOOP + "<p>".repeat(100_000) }, OPEN, "", "over 5,000 elements"],
  ["wes_26", { "1_index.html": LOOP + "<div>".repeat(2000) }, OPEN, "", "inside one another"],
  ["xia_27", { "1_index.html.txt": LOOP }, RIGHT, "index.html.txt", "Rename it"],
  [
    "yan_28",
    { "1_index.html": "<script>let roll, hold;</script>" },
    OPEN,
    "index.html",
    "looks like Pig Dice",
  ],
  [
    "=zoë_29",
    { "1_index.html": Buffer.from(LOOP.replace("Bye", "Adiós"), "latin1") },
    RIGHT,
    "index.html",
    "",
  ],
  [
    "planning_30",
    { "1_planning.zip": makeZip({ "start-here.html": ABOUT }), "2_a.html": LOOP },
    RIGHT,
    "a.html",
    "",
  ],
];

export function makeExport() {
  const files = STUDENTS.flatMap(([start, own]) =>
    Object.entries(own).map(([name, content]) => [`${start}_${name}`, content]),
  );
  return makeZip({ ...Object.fromEntries(files), "marks.txt": "" });
}

export function expectEveryStudent(spreadsheet) {
  const rows = String(spreadsheet)
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.slice(1, -1).split('","'));
  const found = rows.map((row) => [row[1], [row.slice(2, 5).join(" "), ...row.slice(19, 22)]]);
  const due = STUDENTS.map(([start, , counts, file, words]) => [
    start.split("_").at(-1),
    [counts, expect.stringContaining(words), start.includes("LATE") ? "LATE" : "", file],
  ]);
  expect([rows.length, Object.fromEntries(found)]).toEqual([30, Object.fromEntries(due)]);
}
