import { wrapFiles } from "../testing/files.ts";
import { checkSubmission } from "./check.ts";
import { cantTell, fail } from "./verdicts.ts";

const VISIT = { steps: [], findings: {}, crashes: [], cutShort: "", config: null, stored: {} };

/** Checks a page with a made-up assignment, in a sandbox that gives these replies in turn. */
function check(runs, replies, page = "<body>") {
  const checks = runs.map((run, index) => ({ line: `X${index}`, requirement: "", run }));
  const assignment = {
    config: { author: "" },
    clues: [],
    listConfigProblems: () => [],
    opening: 0,
    readGame: (visit) => visit,
    checks,
    listSightings: async () => ({}),
  };
  const sandbox = async () =>
    replies[0] ? JSON.stringify(replies.shift()) : (replies.shift() ?? null);
  const checker = { assignment, bundles: {}, sandbox, otherGames: [] };
  return checkSubmission(checker, async () => wrapFiles({ "index.html": page }));
}

test("a check that throws costs only its own line, and the page is not blamed", async () => {
  const { rows } = await check(
    [async () => null.x, async (_, note) => note("Tip"), async () => fail("Story", VISIT)],
    [VISIT],
  );
  expect(rows).toMatchObject([
    { result: "can't tell", reason: expect.stringContaining("no fault of the page") },
    { result: "pass", notes: ["Tip"] },
    { result: "fail", reason: "Story" },
  ]);
});

test("a time-out is tried once more, and then blames the wait", async () => {
  const tell = async (visit) => cantTell("No game.", await visit({ scenario: 0 }));
  expect((await check([tell], [null, VISIT])).rows[0].reason).toBe("No game.");
  const replies = [null, null, VISIT];
  const { rows } = await check(
    [tell, async (visit) => void (await visit({ scenario: 1 }))],
    replies,
  );
  const reason = expect.stringMatching(/^The checker ran out of time/);
  expect([rows, replies]).toMatchObject([[{ reason }, { reason }], [VISIT]]);
});

test("a page whose script can't be read is still named after its author", async () => {
  const { config, errors } = await check(
    [],
    [VISIT],
    '<script>const CONFIG = {\n author: "Zoë Ng"\n goal: 1 }</script>',
  );
  expect([config.author, errors[0].advice]).toEqual([
    "Zoë Ng",
    expect.stringContaining("comma is missing at the end of line 2"),
  ]);
});
