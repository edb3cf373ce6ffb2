// The samples were recorded from releases. They are never regenerated: a change that breaks one
// breaks someone's link or saved game.

import { unpackSaved } from "../../shared/full-games/record.ts";
import { parseBestScore } from "../../space-battle/src/full/rules/best-score.ts";
import { readText } from "../project/files.ts";
import { listFacts } from "../testing/facts.ts";
import { FULL_GAMES } from "../testing/games.ts";
import { openGame } from "../testing/page.ts";
import { playGame } from "../testing/play.ts";

/** A file that has lost a line must not pass for having fewer tests. */
function readSamples(name, count) {
  const lines = readText(`scripts/tests/samples/${name}.jsonl`).trim().split("\n");
  expect(lines).toHaveLength(count);
  return lines.map((line) => JSON.parse(line));
}

const LINKS = [...readSamples("links-2129abb", 92), ...readSamples("links-ac4bb8b", 16)];
const RECORDS = readSamples("records-v1", 3);
const PAIRS = [...readSamples("two-games-v1", 3), ...readSamples("two-games-v2", 3)];

test.each(LINKS)("$game?$query deals the same game for the same typing", async (sample) => {
  const { game, query, answers, facts } = sample;
  const { dialogs } = await playGame(FULL_GAMES[game], { query, answers: answers.split("|") });
  expect(dialogs.map(listFacts)).toEqual(facts.split("|"));
});

test.each(RECORDS)("a version 1 record of $game opens at its question", async (sample) => {
  const game = FULL_GAMES[sample.game];
  const record = unpackSaved(sample.stored).value.game;
  const { dialogs, log } = await playGame(game, { record });
  expect([dialogs.map(listFacts), log.length]).toEqual([[sample.facts], sample.logLines]);
});

test.each(PAIRS)(
  "version $stored.version of $game opens with its sound and its game for Undo",
  async (sample) => {
    const page = await openGame(sample.game, { state: sample.stored });
    const read = () => [page.log.length, page.read("#question")];
    expect([read(), page.find("#sound").getAttribute("aria-pressed")]).toEqual([
      sample.current,
      "true",
    ]);
    await page.click("#undo");
    expect(read()).toEqual(sample.previous);
  },
);

test("a version 1 best score opens", () => {
  const stored = readText("scripts/tests/samples/best-score-v1.json");
  expect(parseBestScore(stored)).toMatchObject({ points: 430, medal: "gold" });
});
