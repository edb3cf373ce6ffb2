import { wrapFiles } from "../testing/files.ts";
import { checkSubmission } from "./check.ts";
import { cantTell, fail } from "./verdicts.ts";

const VISIT = { steps: [], findings: {}, crashes: [], cutShort: "", config: null, stored: {} };
const OTHER_GAMES = [
  { id: "chess", clues: ["king", "pawn"] },
  { id: "golf", clues: ["club", "hole"] },
];

const NOTHING_TO_REPORT = {
  errors: [],
  notes: [],
  differences: [],
  config: { author: "", goal: 100 },
  hasConfig: false,
  otherGame: null,
  programs: [],
};

const pass = async () => {};
const tell = async (visit) => cantTell("No game.", await visit({ scenario: 0 }));
const failVisit = async (visit) => fail("Story.", await visit({ scenario: 0 }));

/** Checks a page with a made-up assignment, in a sandbox that gives these replies in turn. */
function check(runs, replies, page = "<body>", { isStrict, ...own } = {}) {
  const assignment = {
    config: { author: "", goal: 100 },
    clues: ["roll", "hold"],
    listConfigProblems: () => [],
    opening: 0,
    readGame: (visit) => visit,
    checks: runs.map((run, index) => ({ line: `X${index}`, requirement: "Rule", run })),
    listSightings: async () => ({ bonuses: ["fleet"] }),
    ...own,
  };
  const sandbox = async () =>
    replies[0] ? JSON.stringify(replies.shift()) : (replies.shift() ?? null);
  const checker = { assignment, bundles: {}, sandbox, otherGames: OTHER_GAMES };
  return checkSubmission(checker, async () => wrapFiles({ "index.html": page }), isStrict);
}

function makeRow(result, reason, more) {
  return { line: "X0", requirement: "Rule", result, reason, notes: [], transcript: "", ...more };
}

test("a clean page gets a report with nothing else on it", async () => {
  expect(await check([pass], [VISIT])).toEqual({
    rows: [makeRow("pass", "")],
    refusal: "",
    ...NOTHING_TO_REPORT,
    seen: { bonuses: ["fleet"] },
  });
});

test("a file that is no page gets a report that says why", async () => {
  expect(await check([pass], [], "%PDF")).toEqual({
    rows: [makeRow("can't tell", "The page could not be played.")],
    refusal: expect.stringContaining("is not a web page"),
    ...NOTHING_TO_REPORT,
    seen: { bonuses: [], playthrough: null },
  });
});

test("a check that throws costs only its own line, and the page is not blamed", async () => {
  const listSightings = async () => null.x;
  const { rows, seen } = await check(
    [async () => null.x, async (_, note) => note("Tip"), async () => cantTell("No die.")],
    [VISIT],
    "<body>",
    { listSightings },
  );
  expect([seen.bonuses, ...rows]).toMatchObject([
    [],
    { result: "can't tell", reason: expect.stringContaining("no fault of the page") },
    { result: "pass", notes: ["Tip"] },
    { result: "can't tell", reason: "No die.", transcript: "" },
  ]);
});

test("a fail keeps its notes and its game, and each different visit is made once", async () => {
  const visit = { ...VISIT, steps: [{ act: "Open", draws: [], messages: [] }] };
  const replies = [visit, VISIT, VISIT];
  const run = (open, note) => open({ scenario: 1 }).then(() => note("Tip") && failVisit(open));
  const { rows } = await check([run], replies);
  expect([rows, replies]).toEqual([
    [makeRow("fail", "Story.", { notes: ["Tip"], transcript: "Open" })],
    [VISIT],
  ]);
});

test.each([null, { ...VISIT, cutShort: "out of time" }])(
  "a time-out is tried once more, and then blames the wait: %j",
  async (timeOut) => {
    expect((await check([tell], [timeOut, VISIT])).rows[0].reason).toBe("No game.");
    const replies = [timeOut, timeOut, VISIT];
    const { rows, errors } = await check([tell, (visit) => visit({ scenario: 1 })], replies);
    const row = {
      reason: expect.stringMatching(/^The checker ran out of time.*again\.$/),
      transcript: "",
    };
    expect([rows, errors, replies]).toMatchObject([[row, row], [], [VISIT]]);
  },
);

const CRASH = { message: "Oops", places: [], step: 0 };
const MISSING = '<script src="app.js"></script>';

test.each([
  [{ config: { Goal: 5 } }, "<body>", "can't tell", /^Story\. The slip in CONFIG/],
  [{ crashes: [CRASH] }, MISSING, "can't tell", /^Story\. A missing script/],
  [{ crashes: [CRASH] }, "<body>", "fail", /^Story\.$/],
  [{}, MISSING, "fail", /^Story\.$/],
])("a broken rule after %j in %s is a %s", async (seen, page, result, reason) => {
  const { rows } = await check([failVisit, tell], [{ ...VISIT, ...seen }], page);
  expect(rows).toMatchObject([
    { result, reason: expect.stringMatching(reason) },
    { reason: expect.stringMatching(/^No game\.( The page met an error\.)?$/) },
  ]);
});

test("each error is told once, but a crash at Cancel is only a note", async () => {
  const steps = [{ by: "opening" }, { by: "cancel" }];
  const atCancel = { ...CRASH, message: "Null", step: 1 };
  const crashes = [CRASH, { ...CRASH, step: 2 }, atCancel, atCancel];
  const { errors, notes } = await check([], [{ ...VISIT, steps, crashes }], MISSING);
  expect([errors.map(({ message }) => message), notes]).toEqual([
    ["Oops"],
    [expect.stringMatching(/^app.js is not among/), "Pressing Cancel crashes the page. Null"],
  ]);
});

test.each([
  [undefined, 50],
  [true, 100],
])("with strictness %s, a page's own goal of 50 is judged as %d", async (isStrict, goal) => {
  const readGame = jest.fn();
  const config = { author: "Ann", goal: 50, red: 1, blue: 2 };
  const report = await check([], [{ ...VISIT, config }], "<body>", { isStrict, readGame });
  expect(readGame.mock.calls[0][1]).toEqual({ author: "Ann", goal });
  expect(report).toMatchObject({
    config: { author: "Ann", goal: 50 },
    hasConfig: true,
    differences: [expect.stringContaining("goal is 50")],
    notes: [expect.stringMatching(/keys of CONFIG.*: red, blue\.$/)],
  });
});

test("a slip in CONFIG is an error with no line", async () => {
  expect((await check([], [{ ...VISIT, config: { Goal: 5 } }])).errors).toEqual([
    { message: expect.stringContaining("Did you mean goal?"), excerpt: "", advice: "" },
  ]);
});

test.each([
  ["club hole king", [tell], "golf"],
  ["king pawn club", [tell], "chess"],
  ["club hole roll hold", [tell], undefined],
  ["club club hole hole roll roll roll hold", [tell], "golf"],
  ["club hole", [tell, pass], undefined],
])("a page with the words %j may be another game, in case %#", async (words, runs, id) => {
  expect((await check(runs, [VISIT], `<body>${words}`)).otherGame?.id).toBe(id);
});

test.each(['author: "Zoë Ng"', "author = 'Zoë Ng'", "author:“Zoë Ng”"])(
  "a page whose script can't be read is still named after its %s",
  async (line) => {
    const page = `<script>const CONFIG = {\n ${line}\n goal: 1 }</script>`;
    const { config, errors } = await check([], [VISIT], page);
    expect([config, errors[0].stopsScript]).toEqual([{ author: "Zoë Ng", goal: 100 }, true]);
  },
);
