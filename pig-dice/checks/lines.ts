// The lines of the Pig Dice assignment. Each gives its verdict from the facts that it needs.

import {
  cantTell,
  fail,
  type Line,
  pass,
  quote,
  requireAgreement,
  requireAll,
  type Verdict,
} from "../../scripts/checker/verdicts.ts";
import { isFair } from "./reading/dice.ts";
import { type Fault, keepLedger, type Rule, type Rules } from "./reading/ledger.ts";
import type { Played } from "./reading/moves.ts";
import { breaks, findSlip } from "./reading/scores.ts";
import type { Facts, Turns } from "./reading/study.ts";
import type { Try } from "./reading/tries.ts";
import type { Finish } from "./reading/winners.ts";

/** What each fault does, and what to look for in the script. */
const STORIES: Record<Fault, [story: string, cause: string]> = {
  keepsTurnAtHold: ["The same player goes on after a hold.", "Switch players once at each hold."],
  keepsTotalAtHold: ["The turn total outlives a hold.", "Set it to 0 after banking it."],
  replacesScore: ["A hold replaces the score.", "Look for = where += is meant."],
  banksTwice: ["The turn's points are banked twice.", "Add them at the hold alone, and once."],
  banksNothing: ["A hold banks nothing.", "Bank the turn total before setting it to 0."],
  banksAsText: ["The points are joined to the score as text.", "Make both numbers, with Number()."],
  banksEachRoll: ["Each roll goes straight into the score.", "Keep a turn total apart from it."],
  banksLastRoll: ["Only the last roll is banked.", "Add each roll to the turn total with +=."],
  ignoresHold: ["A hold changes nothing.", "Check that its button calls your function."],
  sharesScore: ["Both players' points go into one score.", "Add them to the mover's own score."],
  keepsTurnAtOne: ["The same player goes on after a 1.", "Switch players when the die is 1."],
  keepsTotalAtOne: ["The turn total outlives a 1.", "Set it to 0 when the die is 1."],
  addsOne: ["A 1 is added like any other roll.", "Test for 1 before adding, with ===."],
  wipesScore: ["A 1 wipes the banked score.", "Set only the turn total to 0."],
  banksAtOne: ["A 1 banks the turn total.", "Set it to 0 before the turn ends."],
};

function judgeReading(turns: Turns, rules: Rules, rule: Rule): Verdict {
  const { games, isWhole, isAgainstComputer } = turns;
  const { visit, story } = games.flat().at(-1) as Played;
  const flaw = breaks(rules, rule);
  if (flaw && isAgainstComputer && /passing|own/.test(rule)) {
    return cantTell("The page plays the other player's turns by itself.", visit);
  }
  if (flaw) {
    const [what, cause] = STORIES[flaw.fault];
    const slip = findSlip(games, rules, flaw);
    const proof = slip
      ? `${slip.move.story} Expected a score of ${slip.due}, but it was ${slip.seen}.`
      : story;
    return fail(`${what} ${proof}`, slip?.move.visit ?? visit, { cause });
  }
  const entries = games.flatMap((game) => keepLedger(game, rules));
  const scorers = entries.filter(({ score, scoreBefore }) => score > scoreBefore);
  const isMasked = rules.flaws.some(({ fault }) =>
    /passing|own/.test(rule) ? fault === "sharesScore" : fault === "banksEachRoll",
  );
  const dueSeats = /passing|own/.test(rule) ? 2 : 1;
  return isWhole && !isMasked && new Set(scorers.map(({ seat }) => seat)).size >= dueSeats
    ? pass(`${story} Each score followed the rule.`, visit)
    : cantTell("Another part of the game keeps this rule from showing.", visit);
}

function judgeRule(turns: Turns, rule: Rule): Verdict {
  return requireAgreement(
    turns.readings.map((rules) => judgeReading(turns, rules, rule)),
    "The scores are wrong, but in a way that more than one slip would explain.",
  );
}

/** With no turn total on show, a hold that banks the last roll is a failure to add. */
function keepsNoTotal({ readings, showsTotal }: Turns): boolean {
  return (
    !showsTotal && readings.every((rules) => breaks(rules, "banking")?.fault === "banksLastRoll")
  );
}

function judgeFaces({ rolls, sides, isWhole, visit }: Facts["dice"]): Verdict {
  const faces = [...new Set(rolls.map(({ face }) => face))].sort((low, high) => low - high);
  const stray = rolls.find(({ face }) => face < 1 || face > sides || !Number.isInteger(face));
  const cause = `Use Math.floor(Math.random() * ${sides}) + 1. Look for Math.round, or a missing + 1.`;
  if (stray) {
    return fail(`A roll gave ${stray.face}. Expected only 1 to ${sides}.`, stray.move.visit, {
      cause,
    });
  }
  if (!isWhole) {
    return cantTell("Not every roll could be read. Showing the die as a number would help.", visit);
  }
  if (faces.length < sides) {
    return fail(`The die gave only ${faces.join(", ")}. Expected each of 1 to ${sides}.`, visit, {
      cause,
    });
  }
  const isUneven = !rolls.every(isFair);
  const note = "Some faces come up more often than others. Math.floor gives even odds.";
  return pass(`The die gave each of 1 to ${sides}.`, visit, isUneven ? [note] : []);
}

function judgeNewDraws({ rolls, stuckFace, visit }: Facts["dice"]): Verdict {
  if (stuckFace) {
    const cause = "Call Math.random inside the function that rolls, not once at the start.";
    return fail(`Every roll gave ${stuckFace}.`, visit, { cause });
  }
  return new Set(rolls.map(({ face }) => face)).size > 1
    ? pass("Each roll took a new random number, and the die followed it.", visit)
    : cantTell("Neither the die nor the turn total could be read. Showing one would help.", visit);
}

function judgeAdding({ rolls, joined, holds, unadded, visit }: Facts["adding"]): Verdict {
  // A roll that loses the turn total is the business of the line on rolling a 1.
  const sums = rolls
    .slice(1)
    .filter(({ face, before = 0, after = -1 }) => face > 1 && after >= before);
  const wrong = sums.find(({ face, before = 0, after }) => after !== before + face);
  if (wrong) {
    const { face, before = 0, after, move } = wrong;
    const story = `At a turn total of ${before}, the player rolled ${face}. Expected ${before + face}, but the page showed ${after}.`;
    const cause = "Roll once into a variable. Show that variable, and add it once with +=.";
    return fail(story, move.visit, { cause });
  }
  if (sums.length > 1) {
    return unadded
      ? cantTell(
          `${unadded.story} The second player's turn total was not seen to rise.`,
          unadded.visit,
        )
      : pass(`The turn total rose by each of ${sums.length} rolls.`, visit);
  }
  if (joined) {
    const cause = STORIES.banksAsText[1];
    return fail(`${joined.story} The rolls were joined as text, not added.`, visit, { cause });
  }
  const byHolds = holds && judgeRule(holds, "banking");
  return byHolds && (byHolds.result === "pass" || keepsNoTotal(holds))
    ? byHolds
    : cantTell("No turn total was found. Showing it would help.", visit);
}

/** Both rules of a hold need a turn total for it to work on. */
function judgeHold(holds: Turns, rule: Rule): Verdict {
  if (keepsNoTotal(holds)) {
    return cantTell("The rolls are not added up, so there is no turn total to bank.");
  }
  const verdict = judgeRule(holds, rule);
  return verdict.result === "pass" && holds.mayBeOneSum
    ? cantTell(
        "No turn total shows, and the score may be one that is never cleared.",
        verdict.visit,
      )
    : verdict;
}

function judgeBanking(holds: Turns): Verdict {
  const reason = "Each hold's points showed under the other player's name.";
  return holds.creditsRival
    ? cantTell(reason, holds.games[0]?.[0]?.visit)
    : judgeHold(holds, "banking");
}

function judgeClearing(holds: Turns): Verdict {
  const note = "The old turn total stays on show after a hold, though it no longer counts.";
  const verdict = judgeHold(holds, "clearing");
  return { ...verdict, notes: verdict.result === "pass" && holds.showsStaleTotal ? [note] : [] };
}

/** Where each roll is banked at once, a 1 can be blamed only for wiping the bank. */
function judgeBusting(busts: Turns): Verdict {
  const isMasked = busts.readings.some(
    (rules) =>
      breaks(rules, "banking")?.fault === "banksEachRoll" &&
      breaks(rules, "busting")?.fault !== "wipesScore",
  );
  return isMasked
    ? cantTell("Rolls go straight into the score, so there is no turn total to lose.")
    : judgeRule(busts, "busting");
}

function judgePassing({ turns, repeat, marked }: Facts["afterHold"], rule: Rule): Verdict {
  if (repeat) {
    const story = `${repeat.after.story} The same player could then roll again, and nothing marked the other's turn.`;
    const cause = "Keep whose turn it is in a variable, and switch it when a turn ends.";
    return fail(story, repeat.move.visit, { cause, restsOn: "sight" });
  }
  const byScores = turns ? judgeRule(turns, rule) : cantTell("No turn was seen to end.");
  return byScores.result === "can't tell" && marked
    ? pass(`${marked.story} Each time, the page marked the other player's turn.`, marked.visit)
    : byScores;
}

function judgeFinish(finish: Finish, { finishes, names }: Facts["winning"]): Verdict {
  const { move, seat, score, words, named, saysWin } = finish;
  const story = `The ${seat === 0 ? "first" : "second"} player reached ${score}`;
  const rival = finishes.find((each) => each.seat !== seat);
  if (finish.isIgnored) {
    const cause = "After each hold, test the score of the player who held, with >=.";
    return fail(`${story}, and no winner was announced.`, move.visit, { cause, restsOn: "sight" });
  }
  // The names come in pairs, with the one who began first.
  const [own = -1, other = -1] = [named, rival?.named].map((name) => names.indexOf(name ?? ""));
  const isMisnamed =
    named === rival?.named || (own >= 0 && other === (own ^ 1) && own % 2 !== seat);
  if (named && isMisnamed && saysWin && rival?.saysWin) {
    const cause = "Name the player who held, before switching turns.";
    const proof = `${story}: ${quote(words)}. When the other player did: ${quote(rival?.words ?? "")}. One of these names the loser.`;
    return fail(proof, move.visit, { cause });
  }
  const isMarked = !named && saysWin && (finish.place !== rival?.place || finish.saysYou);
  const note =
    "The roll that reaches the goal wins at once. In the assignment, a player must hold.";
  return rival && (isMarked || (named && !isMisnamed))
    ? pass(
        `${story}, and the page said ${quote(words)}.`,
        move.visit,
        finish.isOnRoll ? [note] : [],
      )
    : cantTell(`${story}, but it is not clear whom the page took for the winner.`, move.visit);
}

function judgeWinning(winning: Facts["winning"]): Verdict {
  const { early, finishes, goal, visit } = winning;
  if (early && finishes.filter(({ saysWin }) => saysWin).length < 4) {
    const story = `At ${early.score}, the page said ${quote(early.words)}. Expected no winner under ${goal}.`;
    const cause = `Test for a score >= ${goal}.`;
    return fail(story, early.move.visit, { cause, restsOn: "sight" });
  }
  const unreached =
    finishes.length < 4 ? [cantTell("Not every game reached the goal.", visit)] : [];
  return requireAll([...finishes.map((finish) => judgeFinish(finish, winning)), ...unreached]);
}

function judgeTry({ move, after, isAccepted, error, hasOtherAnswer }: Try): Verdict {
  const story = `${after.story} Then the other player pressed their Roll`;
  const cause =
    "At the top of the roll, compare the player with the mover. Show an error and return.";
  if (isAccepted) {
    return fail(`${story}, and it rolled.`, move.visit, { cause, restsOn: "sight" });
  }
  if (error) {
    return pass(`${story}, and the page said ${quote(error)}.`, move.visit);
  }
  return hasOtherAnswer
    ? cantTell(`${story}. The page answered, but with no clear error.`, move.visit)
    : fail(`${story}, and no error showed.`, move.visit, { cause, restsOn: "sight" });
}

function judgeTries({ tries, changedHold, visit }: Facts["tries"]): Verdict {
  if (tries.length === 0) {
    return cantTell(
      "Nobody can roll out of turn: the players share a control, or only the mover's works.",
      visit,
    );
  }
  const story = `${changedHold?.story} A roll out of turn before the last hold changed the score.`;
  const changed = changedHold ? [fail(story, changedHold.visit, { restsOn: "sight" })] : [];
  return requireAll([...tries.map(judgeTry), ...changed]);
}

export const LINES: Line<Facts>[] = [
  {
    line: "P1",
    requirement: "A roll can give each face of the die, and nothing else.",
    byHand: "roll thirty times, or read the line that uses Math.random.",
    needs: "dice",
    failsWithout: ["roll"],
    judge: judgeFaces,
  },
  {
    line: "P2",
    requirement: "Each roll is drawn anew.",
    byHand: "roll several times, and see that the die changes.",
    needs: "dice",
    failsWithout: ["roll"],
    judge: judgeNewDraws,
  },
  {
    line: "P3",
    requirement: "The rolls of a turn add up to a turn total.",
    byHand: "roll three times, and add the faces yourself.",
    needs: "adding",
    failsWithout: ["roll"],
    judge: judgeAdding,
  },
  {
    line: "P4",
    requirement: "A 1 sets the turn total to 0, and banked points stay.",
    byHand: "bank some points, then roll until a 1 comes. Only that turn's points may go.",
    needs: "busts",
    failsWithout: ["roll"],
    judge: judgeBusting,
  },
  {
    line: "P5",
    requirement: "Holding adds the turn total to the mover's score, once. Rolling never does.",
    byHand: "hold in two turns of one player. Their score must be the two totals together.",
    needs: "holds",
    failsWithout: ["roll", "hold"],
    judge: judgeBanking,
  },
  {
    line: "P6",
    requirement: "Holding sets the turn total to 0.",
    byHand: "hold, and see that each player's next turn starts from 0.",
    needs: "holds",
    failsWithout: ["roll", "hold"],
    judge: judgeClearing,
  },
  {
    line: "P7",
    requirement:
      "A hold that reaches the goal announces that player as the winner. A hold under it does not.",
    byHand: "play each player to the goal, and read who is named.",
    needs: "winning",
    failsWithout: ["roll", "hold"],
    judge: judgeWinning,
  },
  {
    line: "P8",
    requirement: "Each player has their own score.",
    byHand: "hold once for each player, and see that two scores differ.",
    needs: "holds",
    judge: (holds: Turns) => judgeRule(holds, "own scores"),
  },
  {
    line: "P9",
    requirement: "A 1 passes the turn, from either player.",
    byHand: "roll until a 1 comes, for each player, and see who goes next.",
    needs: "afterOne",
    failsWithout: ["roll"],
    judge: (facts: Facts["afterOne"]) => judgePassing(facts, "passing at a 1"),
  },
  {
    line: "P10",
    requirement: "Rolling out of turn shows an error and changes nothing.",
    byHand:
      "if each player has a Roll, press the waiting player's. If not, this line can't be broken.",
    needs: "tries",
    judge: judgeTries,
  },
  {
    line: "P11",
    requirement: "Holding passes the turn, from either player.",
    byHand: "hold, for each player, and see who goes next.",
    needs: "afterHold",
    failsWithout: ["roll", "hold"],
    judge: (facts: Facts["afterHold"]) => judgePassing(facts, "passing at a hold"),
  },
];
