// Random games of every kind, through the loops alone.

import fc from "fast-check";
import { seedRandom } from "../../shared/common/seeds.ts";
import { countWrappedLines, listOversizeDialogs } from "../testing/dialogs.ts";
import { FULL_GAMES } from "../testing/games.ts";
import { ALL_COMBINATIONS } from "../testing/missions.ts";
import { playGame } from "../testing/play.ts";
import { checkProperty } from "../testing/properties.ts";

/** Twelve characters each, the longest that a dialog must fit. */
const NAMES = ["Bartholomew!", "Wilhelmina W", "Christabella", "Maximilian X"];
const LINKS = [
  ["odd-even", ""],
  ["space-battle", ""],
  ...["a", "b", "c", "d"].map((tag) => ["space-battle", `rules=campaign&tag=${tag}`]),
  ...["classic", "two-dice", "big"].flatMap((variant) =>
    [
      "",
      "opponent=friend&coach=on",
      "opponent=optimal&coach=on",
      "people=4",
      "computers=3&opponent=sharp",
      "people=2&computers=1",
    ].map((table) => ["pig-dice", `goal=30&variant=${variant}&${table}`]),
  ),
];

/** Gives a valid answer, mostly the first, and never one that ends the visit. */
function chooseAnswer(question, random) {
  const words = question.words.length > 0 ? question.words : NAMES;
  const valid = words.filter((word) => question.read(word).ok && word !== "retreat");
  return question.topic === "again" ? "y" : valid[Math.floor(random() ** 2 * valid.length)];
}

test.each([...LINKS, ...ALL_COMBINATIONS.map((rules) => ["space-battle", `rules=${rules}`])])(
  "%s?%s: every dialog fits, and slips, hints and help change nothing",
  async (game, link) => {
    const isMix = /rules=(?!campaign)/.test(link);
    async function play(detours) {
      const random = seedRandom(link);
      let count = 0;
      function reply(_text, _prefill, question) {
        const detour = detours[count % (detours.length + 1)];
        if (count++ >= (isMix ? 30 : 110) * (detours.length + 1)) {
          return undefined;
        }
        return detour && question.words.length === 0
          ? ""
          : (detour ?? chooseAnswer(question, random));
      }
      return playGame(FULL_GAMES[game], { query: `seed=${link}x&${link}`, reply });
    }
    const [plain, messy] = [await play([]), await play(["w".repeat(99), "hint", "help"])];
    expect(messy.log).toEqual(plain.log);
    expect(listOversizeDialogs(messy.dialogs)).toEqual([]);
  },
);

test.each(LINKS)("%s?%s: a reload at any question gives the same game", async (game, link) => {
  const property = fc.asyncProperty(
    fc.nat(),
    fc.boolean(),
    fc.array(fc.nat(25), { minLength: 3, maxLength: 5 }),
    async (seed, isSeeded, gaps) => {
      const random = seedRandom(String(seed));
      const query = isSeeded ? `seed=${seed}&${link}` : link;
      let draws = Array.from({ length: isSeeded ? 0 : 3000 }, random);
      const answers = [];
      const total = gaps.reduce((sum, gap) => sum + gap);
      function reply(_text, _prefill, question) {
        return answers.length < total
          ? answers[answers.push(chooseAnswer(question, random)) - 1]
          : undefined;
      }
      const whole = await playGame(FULL_GAMES[game], { query, draws, reply });
      let part = null;
      const alerts = [];
      for (const gap of [...gaps, 0]) {
        const record = part && JSON.parse(JSON.stringify(part.record));
        part = await playGame(FULL_GAMES[game], {
          query,
          record,
          draws,
          answers: answers.splice(0, gap),
        });
        draws = part.random.left;
        alerts.push(...part.alerts);
      }
      expect([part.log, alerts, draws.length]).toEqual([
        whole.log,
        whole.alerts,
        whole.random.left.length,
      ]);
      expect([part.question.status, part.question.text]).toEqual([
        whole.question.status,
        whole.question.text,
      ]);
    },
  );
  await checkProperty(property, 6);
});

test.each([
  [["Phil", 0.5]],
  [["Phil", "roll"]],
  [["Phil", "odd", "odd"]],
  [["Phil", "odd", 0, 0, "no", "no"]],
])("the steps %j don't fit Odd or Even", async (steps) => {
  const record = { query: "", series: null, drawn: 0, log: [], steps, marks: [] };
  await expect(playGame(FULL_GAMES["odd-even"], { record })).rejects.toThrow("does not fit");
});

test("the tests' ruler wraps at 50 characters", () => {
  const texts = ["x".repeat(50), "x".repeat(51), `${"x".repeat(48)} yy`, "a\n\nb"];
  expect(texts.map(countWrappedLines)).toEqual([1, 2, 2, 3]);
});
