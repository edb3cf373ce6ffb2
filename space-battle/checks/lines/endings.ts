// The lines on retreating, winning and losing.

import { cantTell, fail, pass, quote, type Verdict } from "../../../scripts/checker/verdicts.ts";
import { findHitAfter, findRetreat, type SeenEnding } from "../reading/endings.ts";
import { listFleet } from "../reading/fleet.ts";
import type { Facts } from "../reading/study.ts";
import { hasUnknownButton } from "./orders.ts";

const SWAP = { cause: "Look at which message stands in which branch of the if." };

/** What another ending says of a win: the win's own words, or a claim that no loss takes back. */
function findCheer(ending: SeenEnding, win: SeenEnding | undefined): string | undefined {
  const shared = [ending.saysWin, ending.praise].find(
    (words) => words && [win?.saysWin, win?.praise].includes(words),
  );
  return shared ?? (ending.saysLoss ? undefined : ending.saysWin);
}

export function judgeRetreat({ retreat, win, duel }: Facts["endings"]): Verdict {
  const order = retreat && findRetreat(retreat.flight);
  if (!retreat || !order || duel.kills.length < 2) {
    return cantTell(
      'No way to retreat between two battles was found. A button or a prompt that says "retreat" would help.',
      duel.visit,
    );
  }
  const { visit } = retreat.flight;
  const story = `After the first kill, the player retreated (${order.step.act}).`;
  if (findHitAfter(retreat.flight, order)) {
    const cause = "Leave the loop at a retreat, and keep the buttons from attacking after it.";
    return order.offersRetreat
      ? fail(`${story} Expected the game to end, but the next alien could be fought.`, visit, {
          cause,
          restsOn: "sight",
        })
      : cantTell("The page offered no retreat.", visit);
  }
  const cheer = findCheer(retreat, win);
  if (cheer) {
    return fail(`${story} The page told it as a win: ${quote(cheer)}`, visit, SWAP);
  }
  const keepsAsking = visit.steps
    .slice(-3)
    .every(({ aim, by }) => aim === "attack" && by === "pop-up");
  return keepsAsking || visit.cutShort.startsWith("endless")
    ? cantTell("The page kept on asking after a retreat, but fought no more.", visit)
    : pass(`${story} No more battles were fought.`, visit);
}

/** For an ending in which neither a win nor a loss is named. `rival` is the opposite ending. */
function judgeOwnWords(
  ending: SeenEnding,
  rival: SeenEnding | undefined,
  story: string,
  isRivalWrong: boolean,
): Verdict {
  const { flight, news, ownNews, ownWords, hasOtherSign } = ending;
  const { visit } = flight;
  if (ownNews.length > 0 && isRivalWrong) {
    return fail(
      `${story} it said ${quote(ownNews.join(" "))}, and the other ending has its words.`,
      visit,
      SWAP,
    );
  }
  if (ownWords.length > 0 && rival) {
    return pass(`The page said ${quote(ownWords.join(" "))}, as it did at no other ending.`, visit);
  }
  return news.length === 0 && !hasOtherSign && !hasUnknownButton(flight)
    ? fail(`${story} it said nothing new.`, visit, { restsOn: "sight" })
    : cantTell(`${story} no such words were found.`, visit);
}

export function judgeWin({ win, loss, duel, dueKills, hasStopped }: Facts["endings"]): Verdict {
  const { visit } = duel;
  if (!win) {
    return cantTell("The checker could not win this game.", visit);
  }
  const fleet = listFleet(duel);
  const beaten = fleet.filter(({ hull }) => hull <= 0).length;
  if (beaten < fleet.length && beaten < dueKills) {
    const story = `The game ended with ${beaten} of its ${fleet.length} aliens destroyed.`;
    // Twice as many may be a fleet that the page built, and then built again.
    if ((win.saysWin || win.praise) && fleet.length !== 2 * beaten) {
      const words = quote(win.news.join(" "));
      return fail(`${story} Expected a win only after the last, but the page said ${words}`, visit);
    }
    const cause = "Go on to the next alien until none is left, and then announce the win.";
    const remarks = { cause, restsOn: "scripts" } as const;
    return hasStopped && win.news.length === 0 && !hasUnknownButton(duel)
      ? fail(`${story} Expected it to go on, so that it can be won.`, visit, remarks)
      : cantTell(story, visit);
  }
  const story = `The player destroyed all ${beaten} aliens. Expected the page to say that they won, but`;
  if (win.saysWin || (win.praise && !win.saysLoss)) {
    return pass(`The page said ${quote(win.saysWin ?? win.praise ?? "")}.`, visit);
  }
  return win.saysLoss
    ? fail(`${story} it said ${quote(win.saysLoss)}`, visit, SWAP)
    : judgeOwnWords(win, loss, story, Boolean((loss?.saysWin ?? loss?.praise) && !loss?.saysLoss));
}

export function judgeLoss({ loss, win, duel }: Facts["endings"]): Verdict {
  if (!loss) {
    return cantTell("The checker could not get the player's ship destroyed.", duel.visit);
  }
  const { visit } = loss.flight;
  const story = "The player's ship was destroyed. Expected the page to say that they lost, but";
  const cheer = findCheer(loss, win);
  if (cheer) {
    return fail(`${story} it said ${quote(cheer)}`, visit, SWAP);
  }
  return loss.saysLoss || loss.saysOver
    ? pass(`The page said ${quote(loss.saysLoss ?? loss.news.join(" "))}.`, visit)
    : judgeOwnWords(loss, win, story, Boolean(win?.saysLoss && !win.saysWin));
}
