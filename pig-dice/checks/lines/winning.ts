// The line on announcing the winner.

import {
  cantTell,
  fail,
  pass,
  quote,
  requireAll,
  type Verdict,
} from "../../../shared/checker/verdicts.ts";
import type { Facts } from "../reading/facts.ts";
import type { Finish } from "../reading/winners.ts";

const ON_ROLL =
  "The roll that reaches the goal wins at once. In the assignment, a player must hold.";

function judgeFinish(finish: Finish, { finishes, names }: Facts["winning"]): Verdict {
  const { move, seat, score, words, named, saysWin } = finish;
  const who = `The ${seat === 0 ? "first" : "second"} player`;
  const story = finish.isShown ? `${who} reached ${score}` : `${who}'s rolls should make ${score}`;
  const told = `${story}, and the page said ${words ? quote(words) : "nothing new"}.`;
  const [step] = move.steps;
  const rival = finishes.find((each) => each.seat !== seat);
  if (finish.isIgnored) {
    const mend = "After each hold, test the score of the player who held, with >=.";
    const remarks = { mend, unless: />=/, step, restsOn: "sight" } as const;
    return fail(`${story}, and no winner was announced.`, move.visit, remarks);
  }
  // The names come in pairs, with the one who began first.
  const [own = -1, other = -1] = [named, rival?.named].map((name) => names.indexOf(name ?? ""));
  const isSwapped = own % 2 === 1 - seat && other === own + (seat === 0 ? -1 : 1);
  const isMisnamed = named !== undefined && (named === rival?.named || isSwapped);
  if (isMisnamed && finish.isPlain && rival?.isPlain) {
    const proof = `${told} At the other player's win it said ${quote(rival.words)}. One of these names the loser.`;
    return fail(proof, move.visit, { mend: "Name the player who held.", step });
  }
  const isTold = named ? !isMisnamed : finish.place !== rival?.place || finish.saysYou;
  return rival && saysWin && isTold
    ? pass(told, move.visit, finish.isOnRoll ? [ON_ROLL] : [])
    : {
        ...cantTell(
          words ? `${told} It is not clear whom it took for the winner.` : told,
          move.visit,
        ),
        step,
      };
}

export function judgeWinning(winning: Facts["winning"]): Verdict {
  const { early, finishes, goal, visit } = winning;
  // A page that has other words for a win at the goal meant something else by these.
  if (early && !finishes.some(({ saysWin }) => saysWin)) {
    const story = `After rolls that make ${early.score}, the page said ${quote(early.words)}. Expected no winner under ${goal}.`;
    const mend = `Test for a score >= ${goal}.`;
    const [unless, step] = [new RegExp(`>= ?${goal}\\b`), early.move.steps[0]];
    return fail(story, early.move.visit, { mend, unless, step, restsOn: "sight" });
  }
  const unreached =
    finishes.length < 4 ? [cantTell("Not every game reached the goal.", visit)] : [];
  return requireAll([...finishes.map((finish) => judgeFinish(finish, winning)), ...unreached]);
}
