// The lines on the two hands and their sum.

import { cantTell, fail, pass, type Verdict } from "../../../shared/checker/verdicts.ts";
import type { Hands } from "../reading/hands.ts";
import { addHands, countFingers, type SeenRound } from "../reading/rounds.ts";

/** An odd shift of every sum may be one hand's fault, or the adding's. Nothing tells which. */
function doubtOddShift({ ladders, rounds, fingers }: Hands): Verdict | undefined {
  const [lowest, due] = [ladders[0]?.[0] ?? 0, 2 * fingers.minFingers];
  const reason = `The lowest sum was ${lowest}, not ${due}. Either a hand or the adding is off. Showing both hands would tell which.`;
  return (lowest - due) % 2 === 0 ? undefined : cantTell(reason, rounds[0]?.visit);
}

export function judgeHands(hands: Hands): Verdict {
  const { rounds, fingers, ladders, drawsInRound } = hands;
  const { minFingers: min, maxFingers: max } = fingers;
  const { visit, sum } = rounds[0] as SeenRound;
  const evidence = `Each hand could be every one of ${min} to ${max}, and no other.`;
  if (!hands.misadded || hands.areShown) {
    return pass(evidence, visit);
  }
  if (rounds.every((round) => Object.is(round.sum, sum)) && drawsInRound === 0) {
    const mend = visit.steps.some(({ draws }) => draws.length > 0)
      ? "Math.random ran at the start, and never again. Call it in each round."
      : "Math.random never ran. Call it for each hand, in each round.";
    return fail(
      `The sum was ${sum} in all ${rounds.length} rounds. Expected two new numbers in each.`,
      visit,
      { mend },
    );
  }
  if (drawsInRound === 1 && ladders.length > 0) {
    return fail("A round takes only one random number. Expected one for each hand.", visit);
  }
  if (!hands.areAdded) {
    return cantTell(
      "The hands could not be told from the sums. The checker looks for two numbers on show that follow Math.random.",
      visit,
    );
  }
  const [[lowest = 0, ...first] = [], second = []] = ladders;
  const highest = (first.at(-1) ?? 0) + (second.at(-1) ?? 0) - lowest;
  const span = ladders.map((ladder) => new Set(ladder).size).find((each) => each !== max - min + 1);
  const mend = `A fair hand is Math.floor(Math.random() * ${max - min + 1}) + ${min}.`;
  const story = `The sums ran from ${lowest} to ${highest}. Expected two hands, each of ${min} to ${max}.`;
  if (span !== undefined) {
    return fail(`One hand showed ${span} different numbers. ${story}`, visit, { mend });
  }
  const note = "Some numbers come up more often than others. Math.floor gives even odds.";
  const isInRange = lowest === 2 * min && highest === 2 * max;
  return (
    doubtOddShift(hands) ??
    (isInRange ? pass(evidence, visit, [note]) : fail(story, visit, { mend }))
  );
}

export function judgeSum(hands: Hands): Verdict {
  const { rounds, fingers, misadded } = hands;
  const right = pass(
    `In ${rounds.length} rounds, the sum was the two hands added.`,
    (rounds[0] as SeenRound).visit,
  );
  if (misadded === undefined) {
    return right;
  }
  const story = `The hands were ${countFingers(misadded, fingers).join(" and ")}, and the page gave their sum as ${misadded.sum}. Expected ${addHands(misadded, fingers)}.`;
  if (hands.areShown || (hands.areMiscombined && hands.drawsInRound === 2)) {
    const isJoined = countFingers(misadded, fingers).join("") === String(misadded.sum);
    const mend = isJoined ? "They were joined as text. Add them while they are numbers." : "";
    return fail(story, misadded.visit, { mend, step: misadded.steps[0] });
  }
  return hands.areAdded
    ? (doubtOddShift(hands) ?? right)
    : cantTell(
        "The sums did not follow two hands, and no two hands were found on show.",
        misadded.visit,
      );
}
