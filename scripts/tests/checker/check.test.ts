import { checkSubmission } from "../../../shared/checker/check.ts";
import { describeSettings, readSettings } from "../../../shared/checker/settings.ts";
import { Doubt, Lack } from "../../../shared/checker/study.ts";
import { cantTell, fail, pass } from "../../../shared/checker/verdicts.ts";
import { makeEmptyVisit } from "../../../shared/checker/visit.ts";
import { askJsdom } from "../../build/jsdom.ts";
import { readText } from "../../project/files.ts";
import { makeZip, wrapFiles } from "../../testing/files.ts";

const VISIT = makeEmptyVisit("");
const PAGE = "<script>play()</script>";
const MISSING = `${PAGE}<script src="app.js"></script>`;
const CRASH = { message: "Swal is not defined", places: [["index.html", 1]], step: 0 };
const SEEN = { understood: {}, bonuses: ["fleet"], habits: [], playthrough: null };

const passes = ({ visit }) => pass("Seen.", visit);
const fails = ({ visit }) => fail("Story.", visit, { mend: "Look here." });
const tells = ({ visit }) => cantTell("No die.", visit);

/** A made-up assignment, whose one fact is the take, the numbers and a visit. */
function makeAssignment(judges, own) {
  return {
    config: { author: "", goal: 100 },
    listConfigProblems: ({ goal }) => (goal > 0 ? [] : ["CONFIG.goal is too low."]),
    planOpening: () => 0,
    lacks: { roll: "None.", hold: "None." },
    isPlayed: ({ findings }) => !findings.isIdle,
    study: ({ visitPage, config, take }) => ({
      game: async () => ({ take, config, visit: await visitPage({ scenario: take }) }),
      seen: async () => SEEN,
    }),
    lines: judges.map((judge, index) => ({
      line: `X${index}`,
      requirement: "Rule",
      byHand: "try.",
      looksAt: [],
      needs: "game",
      numbers: ["goal"],
      failsWithout: ["roll"],
      judge,
    })),
    ...own,
  };
}

/** `reply` says what the sandbox finds in a document. */
async function check(
  judges,
  { files = { "index.html": PAGE }, reply = () => ({}), own, ...choices } = {},
) {
  const checker = {
    game: { id: "pig", title: "Pig", clues: ["roll", "hold"] },
    otherGames: [{ id: "golf", clues: ["club", "hole"] }],
    assignment: makeAssignment(judges, own),
    bundles: {},
    browser: await askJsdom(),
    async sandbox(html) {
      const found = reply(html);
      return found && JSON.stringify({ ...VISIT, ...found });
    },
  };
  return checkSubmission(checker, wrapFiles(files), choices);
}

const listVerdicts = ({ rows }) =>
  rows.map(({ result, reason, advice }) => `${result}: ${reason} ${advice}`.trim());

test("a clean page gets a report that names the game and the file, with nothing else on it", async () => {
  expect(await check([passes])).toMatchObject({
    ...{
      game: "Pig",
      file: "index.html",
      otherPages: [],
      settings: "",
      refusal: "",
      doesNotRun: false,
    },
    ...{ errors: [], notes: [], differences: [], hasConfig: false, otherGame: null, seen: SEEN },
    rows: [
      {
        line: "X0",
        requirement: "Rule",
        result: "pass",
        reason: "Seen.",
        advice: "",
        notes: [],
        transcript: "",
      },
    ],
  });
});

test("a fail needs a second witness, a missing part fails only the lines that name it, and a throw blames no page", async () => {
  const lack =
    (part) =>
    ({ visit }) => {
      throw new Lack(part, visit);
    };
  const doubts = () => {
    throw new Doubt("unsure", "Unsure.");
  };
  const failsOnce = (facts) => (facts.take === 0 ? fails(facts) : passes(facts));
  const judges = [fails, failsOnce, lack("roll"), lack("hold"), doubts, () => null.x];
  expect(listVerdicts(await check(judges))).toEqual([
    "fail: Story. Look here.",
    expect.stringMatching(/^can't tell: Story\. But a second try.* To settle it by hand: try\.$/),
    "fail: None.",
    "can't tell: None. To settle it by hand: try.",
    "can't tell: Unsure. To settle it by hand: try.",
    expect.stringMatching(/^can't tell: .*no fault of the page/),
  ]);
});

test("a second witness that runs out of time is not said to have disagreed", async () => {
  const reply = (html) => (html.includes('"scenario":1') ? { cutShort: "out of time" } : {});
  expect((await check([fails], { reply })).rows[0].reason).toMatch(
    /^Story. But a second try.*gave no clear answer. The checker ran out of time/,
  );
});

test("a fail names the key of CONFIG that may have caused it, in place of the usual cause", async () => {
  expect(listVerdicts(await check([fails], { reply: () => ({ config: { goal: 20 } }) }))).toEqual([
    "fail: Story. In CONFIG, goal is 20, where the assignment has 100.",
  ]);
});

test("each different visit is made once, and a time-out twice before the wait is blamed", async () => {
  const [quick, slow] = [jest.fn(() => ({})), jest.fn(() => null)];
  await check([fails, fails, passes], { reply: quick });
  const { rows, errors } = await check([passes], { reply: slow });
  expect([quick.mock.calls.length, slow.mock.calls.length, errors]).toEqual([2, 2, []]);
  expect(rows[0].reason).toMatch(/^The checker ran out of time/);
});

test("a check that is ended opens no more visits", async () => {
  const stopper = new AbortController();
  const reply = jest.fn(() => stopper.abort(new Error("Stopped.")));
  const { signal } = stopper;
  expect(listVerdicts(await check([fails], { reply, signal }))[0]).toMatch(/^can't tell/);
  expect([(await check([fails], { reply, signal })).refusal, reply.mock.calls.length]).toEqual([
    "Stopped.",
    1,
  ]);
});

const restOn =
  (restsOn) =>
  ({ visit }) =>
    fail("Story.", visit, { restsOn });
const STYLE = `${PAGE}<link rel=stylesheet href=a.css>`;

test.each([
  [{ config: { Goal: 5 } }, PAGE, undefined, /^can't tell: Story\. The mistake in CONFIG/],
  [{ crashes: [CRASH] }, MISSING, undefined, /^can't tell: Story\. But app.js could not be loaded/],
  [{ crashes: [CRASH] }, PAGE, undefined, /^fail/],
  [{ crashes: [CRASH] }, STYLE, undefined, /^fail/],
  [{}, MISSING, undefined, /^fail/],
  [{}, MISSING, "sight", /^fail/],
  [{}, MISSING, "scripts", /^can't tell: Story\. But app.js/],
  [{}, STYLE, "sight", /^can't tell: Story\. But a.css/],
  [{ missing: ["late.js"] }, PAGE, "scripts", /^can't tell: Story\. But late.js/],
  [{ crashes: [{ ...CRASH, message: "Failed to fetch" }] }, PAGE, undefined, /^can't tell/],
])("after %j in %s, a fail that rests on %s gives %s", async (seen, page, restsOn, verdict) => {
  const report = await check([restOn(restsOn)], {
    files: { "index.html": page },
    reply: () => seen,
  });
  expect(listVerdicts(report)[0]).toMatch(verdict);
});

test("each error is told once, but one at Cancel or from a missing library is only a note", async () => {
  const steps = [
    { by: "opening", messages: [{ kind: "page", text: "Sum: NaN" }] },
    { by: "cancel", messages: [] },
  ];
  const own = { message: "Oops", places: [], step: 0 };
  const crashes = [own, own, { ...own, message: "Null", step: 1 }, CRASH];
  const { errors, notes } = await check([passes], {
    files: { "index.html": MISSING },
    reply: () => ({ steps, crashes }),
  });
  expect([errors.map(({ message }) => message), ...notes]).toEqual([
    ["Oops"],
    expect.stringMatching(/^app.js is not among/),
    expect.stringContaining('"Sum: NaN"'),
    "Pressing Cancel crashes the page. Null",
    expect.stringMatching(/^Something that could not be loaded.*Swal/),
  ]);
});

test.each([
  [{ "index.html": "<body>" }, "index.html has no <script> tag for its game"],
  [
    { "a/index.html": "<body>", "a/js/app.js": "go()" },
    "index.html has no <script> tag for js/app.js",
  ],
  [{ "index.html": "<body>", "index.js": 'import $ from "jquery";' }, "index.js is source code"],
  [
    { "index.html": '<script src="a.js"></script>', "a.js": "import './a.css';" },
    "a.js is source code",
  ],
  [
    { "a.test.js": 'import "jest";', "src/index.html": "<body>", "src/b.js": 'import "jquery";' },
    "b.js is source code",
  ],
  [{ "index.html": '<script src="app.js"></script>', "app.ts": "" }, "app.ts is source code"],
  [{ "index.html": '<script src="a.js"></script>', "a.js": "import './b.js';" }, "a.js, line 1"],
  [
    { "index.html": '<script src="js/a.js"></script>', "scripts/a.js": "go()" },
    "js/a.js is not among the files. A file of that name is at scripts/a.js.",
  ],
  [
    { "a.zip": makeZip({ "index.html": '<script src="js/a.js"></script>', "a.js": "go()" }) },
    "js/a.js is not among the files. A file of that name is at a.js.",
  ],
  [
    { "index.html": '<script src="C:\\Users\\sam\\a.js"></script>', "a.js": "go()" },
    "is a place on one computer's disk. A file of that name is at a.js.",
  ],
])("%j does not run, for one reason: %s", async (files, message) => {
  const report = await check([fails], { files, reply: () => ({ findings: { isIdle: true } }) });
  expect(report).toMatchObject({
    doesNotRun: true,
    errors: [{ message: expect.stringContaining(message) }],
  });
  expect(listVerdicts(report)).toEqual([
    "can't tell: The game does not run, so mend its error first.",
  ]);
});

test("a page that can't be played without a script that we lack is not blamed", async () => {
  const files = { "index.html": '<script src="https://example.com/app.js"></script>' };
  const report = await check([tells], { files, reply: () => ({ findings: { isIdle: true } }) });
  expect([report.errors, ...listVerdicts(report)]).toEqual([
    [],
    "can't tell: The game may need https://example.com/app.js, which could not be loaded.",
  ]);
});

test.each([
  [undefined, { file: "game.html", otherPages: ["index.html"] }],
  ["index.html", { file: "index.html", otherPages: ["game.html"] }],
  ["x.html", { refusal: "There is no page x.html. The pages are: index.html, game.html." }],
])("the page that can be played is judged, unless %s is asked for", async (page, due) => {
  const files = { "index.html": `Welcome${PAGE}`, "game.html": PAGE, "about.html": "<body>" };
  const reply = (html) => ({ findings: { isIdle: html.includes("Welcome") } });
  expect(await check([passes], { files, reply, page })).toMatchObject(due);
});

test("a backup that works does not hide a game that is broken", async () => {
  const files = {
    "index.html": "<script>roll hold</script>",
    "old/index.html": `roll hold${PAGE}`,
  };
  const reply = (html) => ({ findings: { isIdle: !html.includes("play()") } });
  expect(await check([passes], { files, reply })).toMatchObject({
    file: "index.html",
    otherPages: ["old/index.html"],
    doesNotRun: true,
  });
});

test.each([
  ["thousands of a<b", `<script>${"a<b;".repeat(6000)}</script>`],
  ["only a line break", "<script>\n</script>"],
])("a script of %s is played", async (_, script) => {
  const files = { "index.html": script + PAGE, "b.js": "\n", "b.html": "\n" };
  expect(listVerdicts(await check([passes], { files }))).toEqual(["pass: Seen."]);
});

test.each([
  [{ "a.html": "%PDF" }, "a.html is not a web page"],
  [{ "readme.html": "<body>", "game.zip": "" }, "game.zip is damaged"],
  [{ "plan.zip": makeZip({ "a.pdf": "", "b.pdf": "" }) }, "There is no game's page"],
  [{ "a.html": PAGE + "<p>".repeat(5000) }, "a.html has over 5,000 elements"],
  [{ "a.html": PAGE + "<div>".repeat(600) }, "a.html has over 500 elements inside one another"],
])("case %# is refused: %s", async (files, refusal) => {
  expect(await check([passes], { files })).toMatchObject({
    refusal: expect.stringContaining(refusal),
    rows: [{ result: "can't tell" }],
  });
});

test.each([
  [{}, null, 100],
  [{}, { goal: 50 }, 100],
  [{ strict: false }, { goal: 50 }, 50],
  [{ numbers: { goal: 30 } }, null, 30],
  [{ numbers: { goal: 30 } }, { goal: 50 }, 30],
  [{ numbers: { goal: 30 }, strict: false }, { goal: 50 }, 50],
  [{ numbers: { goal: 30 }, strict: false }, null, 30],
])(
  "with the settings %j, a page with the CONFIG %j is judged by a goal of %d",
  async (given, config, goal) => {
    const judges = [(facts) => pass(String(facts.config.goal), facts.visit), fails];
    const settings = readSettings({ ...given, off: ["X1"] }, "pig", makeAssignment(judges));
    const report = await check(judges, { settings, reply: () => ({ config }) });
    expect([listVerdicts(report), report.differences.length]).toEqual([
      [`pass: ${goal}`],
      config ? 1 : 0,
    ]);
  },
);

test.each([
  [{ version: 3 }, "later version"],
  [{ game: "golf" }, "They are for golf, and this is pig."],
  [{ numbers: { goal: "fifty" } }, 'goal is "fifty", but it must look like 100.'],
  [{ numbers: { goal: 0 } }, "used. goal is too low."],
  [{ numbers: { colour: 1 }, off: ["Y9"] }, "The assignment has no colour or Y9."],
  [{ points: { X9: 1 } }, "The assignment has no X9."],
  [{ points: { X0: -1 } }, "X0 is worth -1, but points go from 0 to 1000."],
  [{ points: { X0: "two" } }, 'X0 is worth "two"'],
  [{ off: ["X0"] }, "Every line is switched off."],
])("the settings %j are refused", (given, problem) => {
  expect(() => readSettings(given, "pig", makeAssignment([passes]))).toThrow(problem);
});

test("settings that were saved as version 2 open whole", async () => {
  const { ASSIGNMENT } = await import("../../../pig-dice/checks/assignment.ts");
  const saved = JSON.parse(readText("scripts/tests/samples/settings-v2.json"));
  const settings = readSettings(saved, "pig-dice", ASSIGNMENT);
  expect([settings, describeSettings(settings)]).toEqual([
    saved,
    "Settings for Web 101: goal is 50; P10 switched off; P7 is worth 2.5.",
  ]);
});

test("settings that were saved as version 1 open whole", async () => {
  const { ASSIGNMENT } = await import("../../../space-battle/checks/assignment.ts");
  const saved = JSON.parse(readText("scripts/tests/samples/settings-v1.json"));
  const settings = readSettings(saved, "space-battle", ASSIGNMENT);
  expect([settings, describeSettings(settings)]).toEqual([
    { ...saved, version: 2, points: {} },
    "Settings for Web 101: hull is 30; alienHull is 4 to 8; S1, S2 switched off.",
  ]);
});

test("a slip in CONFIG is an error with no line, and an unknown key a note", async () => {
  expect(await check([passes], { reply: () => ({ config: { Goal: 5, red: 1 } }) })).toMatchObject({
    errors: [{ message: expect.stringContaining("Did you mean goal?"), excerpt: "", advice: "" }],
    notes: [expect.stringMatching(/keys of CONFIG: red\.$/)],
  });
});

test.each([
  ["club hole roll", [tells], "golf"],
  ["club hole roll hold", [tells], undefined],
  ["club hole", [tells, passes], undefined],
])("a page with the words %j may be another game, in case %#", async (words, judges, id) => {
  expect((await check(judges, { files: { "a.html": `<body>${words}` } })).otherGame?.id).toBe(id);
});

test.each(['author: "Zoë Ng"', "author = 'Zoë Ng'", "author:“Zoë Ng”"])(
  "a page whose script can't be read is still named after its %s",
  async (line) => {
    const files = { "a.html": `<script>const CONFIG = {\n ${line}\n goal: 1 }</script>` };
    expect((await check([passes], { files })).config).toEqual({ author: "Zoë Ng", goal: 100 });
  },
);
