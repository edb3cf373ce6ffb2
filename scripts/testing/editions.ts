// Plays a coursework page and its full game side by side.

import { seedRandom } from "../../shared/common/seeds.ts";
import { listOversizeDialogs } from "./dialogs.ts";
import { listFacts } from "./facts.ts";
import { FULL_GAMES } from "./games.ts";
import { openGame } from "./page.ts";
import { playGame } from "./play.ts";

/** Plays one game to its end, with slips, from the prompts' words alone. */
function makePlayer(seed) {
  const random = seedRandom(seed);
  let rounds = 0;
  return (text) => {
    const pick = (...answers) => answers[Math.floor(random() * answers.length)];
    if (text.includes("play again")) {
      return text.includes("you chose") ? pick(++rounds < 8 ? " Y" : "no") : undefined;
    }
    if (text.includes("name?")) {
      return " Zoë <b> ";
    }
    if (text.includes("even or odd?")) {
      return pick("EVEN ", "o", "what", "");
    }
    if (text.includes("Which target")) {
      return pick(...text.slice(text.indexOf("Which target")).match(/\d+/g));
    }
    if (text.includes("Open with a missile")) {
      return pick("y", "n", "No", "Missile", "l", "");
    }
    return text.includes("roll or hold")
      ? pick("r", "roll", " Roll", "H", "x")
      : pick("a", "a", "a", "ATTACK", "attack", "x", "r", "yes");
  };
}

/** Leaves out the endings' extra dialogs, and the examples, which each edition words its own way. */
function listGameFacts(dialogs) {
  const facts = dialogs.map((dialog) => listFacts(dialog).replace("For example", "").trim());
  return facts.filter((fact) => fact !== "" && fact !== "play again");
}

/** The two editions list their targets in different words, and the hull settles the rest. */
export async function expectSameGame(game, edition, query, seed, edits) {
  const draws = Array.from({ length: 500 }, seedRandom(`${seed} dice`));
  const short = await openGame(game, { edition, edits, draws, prompt: makePlayer(seed) });
  const long = await playGame(FULL_GAMES[game], { query, draws, reply: makePlayer(seed) });
  const list = ({ dialogs }) => listGameFacts(dialogs).map((fact) => fact.replace(" or ", ", "));
  expect(list(short)).toEqual(list(long));
  expect([short.random.left.length, short.dialogs.at(-1).kind]).toEqual([
    long.random.left.length,
    "alert",
  ]);
  expect(listOversizeDialogs(short.dialogs)).toEqual([]);
}
