// The samples were recorded from releases. They are never regenerated: a change that breaks one
// breaks someone's link or saved game.

import { unpackSaved } from "../../shared/full-games/record.ts";
import { parseBestScore } from "../../space-battle/src/full/rules/best-score.ts";
import { readText } from "../project/files.ts";
import { playGame } from "../testing/play.ts";
import { listFacts } from "./support/facts.ts";
import { FULL_GAMES } from "./support/games.ts";

function readSamples(name) {
  return readText(`scripts/tests/samples/${name}.jsonl`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const LINKS = readSamples("released-games");
const RECORDS = readSamples("records-v1");

test("the samples cover the 64 mixes of bonuses, 28 other links and each game's record", () => {
  expect([LINKS.length, RECORDS.length]).toEqual([92, 3]);
});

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

test("a version 1 best score opens", () => {
  const stored = readText("scripts/tests/samples/best-score-v1.json");
  expect(parseBestScore(stored)).toMatchObject({ points: 430, medal: "gold" });
});
