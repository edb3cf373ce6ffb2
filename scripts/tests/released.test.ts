// The sample holds links, typed answers and what the dialogs said, as recorded from release 1.0.0.

import { openGame } from "../../shared/testing/page.ts";
import { readText } from "../project.ts";
import { listFacts } from "./support/facts.ts";

const SAMPLES = readText("scripts/tests/samples/released-games.jsonl").trim().split("\n");

test("the sample covers the 64 mixes of bonuses, and 28 other links", () => {
  expect(SAMPLES).toHaveLength(92);
});

test.each(SAMPLES.map((line) => JSON.parse(line)))(
  "$game?$query deals the same game for the same typing",
  async ({ game, query, answers, facts }) => {
    const page = await openGame(game, { query, answers: answers.split("|") });
    expect(page.dialogs.map(listFacts)).toEqual(facts.split("|"));
  },
);
