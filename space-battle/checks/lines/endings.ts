// The lines on retreating, winning and losing. An ending passes only if it says what it should. It
// fails only if it says nothing, says what the opposite ending does, or is plainly swapped with it.

import { cantTell, fail, pass, quote, type Verdict } from "../../../shared/checker/verdicts.ts";
import type { Ending } from "../reading/endings.ts";
import type { Facts } from "../reading/facts.ts";

export function judgeRetreat({ retreat, win, visit }: Facts["endings"]): Verdict {
  if (!retreat?.wasOffered && (!retreat || retreat.isFoughtOn)) {
    return cantTell(
      'No way to retreat between two battles was found. After a kill, the checker looks for a question or a button with the word "retreat".',
      visit,
    );
  }
  const story = `After the first kill, the player retreated (${retreat.act}).`;
  const { step } = retreat;
  if (retreat.isFoughtOn) {
    const mend = "Note that the game is over, and fight no battle after that.";
    const proof = `${story} Expected the game to end, but the next alien could be fought.`;
    return retreat.mayBeNewGame
      ? cantTell(`${story} More was fought after that, perhaps in a new game.`, retreat.visit)
      : fail(proof, retreat.visit, { mend, step, restsOn: "sight" });
  }
  if (retreat.saysWin) {
    const told = `${story} The page said ${quote(retreat.saysWin)}`;
    return retreat.saysWin === win?.saysWin
      ? fail(`${told}, as it does at a win.`, retreat.visit, { step })
      : cantTell(`${told}, which may tell of a win.`, retreat.visit);
  }
  return retreat.keepsAsking
    ? cantTell("The page kept on asking after a retreat, but fought no more.", retreat.visit)
    : pass(`${story} No more battles were fought.`, retreat.visit);
}

/** For an ending that does not say what it should. `taken` is what it has of the opposite one. */
function judgeUnsaid(ending: Ending, story: string, taken?: string): Verdict {
  const { visit, step, news, hasOtherSign } = ending;
  if (taken) {
    const told = `${story}, and the page then said ${quote(taken)}, which is the other ending's.`;
    return fail(told, visit, { step });
  }
  if (news.length > 0) {
    return { ...cantTell(`${story}, and the page said ${quote(news.join(" "))}.`, visit), step };
  }
  return hasOtherSign
    ? { ...cantTell(`${story}, and no new words were found.`, visit), step }
    : fail(`${story}, and the page said nothing new.`, visit, { step, restsOn: "sight" });
}

function judgeEarlyEnd({ news, saysWin }: Ending, facts: Facts["endings"]): Verdict {
  const { visit, beaten, fleetSize, dueKills, hasStopped } = facts;
  const story = `The checker's game ended with ${beaten} of ${fleetSize} aliens destroyed.`;
  // A random fleet may have been built twice, so only a set number can show a win too soon.
  if (saysWin && dueKills) {
    return fail(
      `${story} Expected a win only after the last, but the page said ${quote(saysWin)}`,
      visit,
    );
  }
  const mend = "Go on to the next alien until none is left, and then announce the win.";
  return hasStopped && news.length === 0
    ? fail(`${story} Expected it to go on, so that it can be won.`, visit, {
        mend,
        restsOn: "scripts",
      })
    : cantTell(story, visit);
}

function isSwapped(win: Ending | undefined, loss: Ending | undefined): boolean {
  const cheers = loss?.bare.some((words) => words === loss.saysWin) && !loss.saysLoss;
  const mourns =
    win?.bare.some((words) => words === (win.saysLoss ?? win.saysOver)) && !win.saysWin;
  return Boolean(cheers && mourns);
}

export function judgeWin(facts: Facts["endings"]): Verdict {
  const { win, loss, beaten, fleetSize, dueKills = Infinity } = facts;
  if (!win) {
    return cantTell("The checker could not win this game.", facts.visit);
  }
  if (beaten < fleetSize && beaten < dueKills) {
    return judgeEarlyEnd(win, facts);
  }
  if (facts.isReinforced && win.saysWin && !win.bare.includes(win.saysWin)) {
    const story = `After the last alien the page said ${quote(win.saysWin)}, and then sent more.`;
    return { ...cantTell(story, win.visit), step: win.step };
  }
  const isTaken = isSwapped(win, loss) || win.news.join() === loss?.news.join();
  const taken = isTaken && !win.hasOtherSign ? (win.saysLoss ?? win.saysOver) : undefined;
  return win.saysWin && !(win.saysLoss && win.saysLoss === loss?.saysLoss)
    ? pass(`The page said ${quote(win.saysWin)}.`, win.visit)
    : judgeUnsaid(win, "The player destroyed each alien that came", taken);
}

export function judgeLoss({ loss, win, visit }: Facts["endings"]): Verdict {
  if (!loss) {
    return cantTell("The checker could not get the player's ship destroyed.", visit);
  }
  const said = loss.saysLoss ?? loss.saysOver;
  const isTaken = isSwapped(win, loss) || loss.saysWin === win?.saysWin;
  return said && !loss.saysWin
    ? pass(`The page said ${quote(said)}.`, loss.visit)
    : judgeUnsaid(loss, "The player's ship was destroyed", isTaken ? loss.saysWin : undefined);
}
