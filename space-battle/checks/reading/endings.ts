// An ending is what a page says after a win, a loss or a retreat, and never during a battle.
// Words only settle what that difference means.

import { hasNewLook, listNews, matchNames } from "../../../scripts/checker/reading/text.ts";
import { type Flight, findStep, isPlayersHit, listSaid, type Order } from "./flight.ts";

export interface SeenEnding {
  flight: Flight;
  /** The sentences that only an ending has, and those of them that neither other ending has. */
  news: string[];
  ownNews: string[];
  /** Of those, the ones that could tell a win from a loss. */
  ownWords: string[];
  saysWin: string | undefined;
  saysLoss: string | undefined;
  saysOver: boolean;
  praise: string | undefined;
  /** Whether the page may have told of it in some way that can't be read as words. */
  hasOtherSign: boolean;
}

const YOU = String.raw`\b(you|we|player|earth|humans?)(r \w+)?('ve|'re| have| has| were| are| was| is)?( been)?`;
const LOSS = new RegExp(
  String.raw`${YOU} (los[et]|die[ds]?|dead|fail\w*|doomed)\b|${YOU} (defeated|destroyed)(?! \w)|` +
    String.raw`\b(aliens?|enem(y|ies)) (have |has )?(wins?|won)\b|\bdefeat[!.]?$|mission fail|\bloser\b`,
  "i",
);
const OVER = /game (is )?over/i;
const WIN = /\b(wins?|won|winner|victor\w*)\b/i;
const PRAISE =
  /\bcongrat|\b(saved|accomplished)\b|\ball\b.*\b(destroyed|defeated|eliminated)|\b(destroyed|defeated|eliminated) (all|every)\b/i;
const NO_CLAIM =
  /\d+ (wins?|loss)|\b(wins|losses):|\b(if|not|no|never|can|could|to win|next time)\b|n't|\?/i;
const ENEMY = /\b(aliens?|enem(y|ies)|invaders?)\b/i;
const OWN_WIN = new RegExp(String.raw`${YOU} (wins?|won|victorious)\b`, "i");

/** Where a sentence names the enemy too, the win may be theirs, unless it is plainly the player's. */
function claimsWin(sentence: string, names: RegExp): boolean {
  const namesEnemy = ENEMY.test(sentence) || sentence.search(names) >= 0;
  return (
    (namesEnemy ? OWN_WIN : WIN).test(sentence) && !LOSS.test(sentence) && !NO_CLAIM.test(sentence)
  );
}

/** A page that fights on unasked may have sent its whole fleet before the player could retreat. */
export function findRetreat({ orders, kills }: Flight): Order | undefined {
  return orders.find(({ order, at }) => order === "retreat" && at < (kills[2]?.at ?? Infinity));
}

/** The player's first hit on a living alien after a retreat. */
export function findHitAfter({ hits }: Flight, { at }: Order) {
  return hits.find((hit) => isPlayersHit(hit) && hit.at > at);
}

function readSaid(flight: Flight, from: number, to?: number): string[] {
  return listSaid(flight, from, to).map(({ text }) => text);
}

/** Once a page has told of an ending, the fighting that it still allows is no part of that. */
function listLastWords([flight, at]: [Flight, number], usual: string[], names: RegExp): string[] {
  const next = flight.orders.find((order) => order.at > at && findHitAfter(flight, order));
  const readUpTo = (to?: number) =>
    listNews(readSaid(flight, at, to), usual, names).filter((text) => /\p{L}{2}/u.test(text));
  const first = next ? readUpTo(next.at) : [];
  return first.length > 0 ? first : readUpTo();
}

/** A shot at a wreck may come after the ending. */
function findLastHit({ death, hits }: Flight): number {
  return (death ?? hits.findLast(({ from }) => from > 0))?.at ?? 0;
}

/** Each flight with the sighting at which it ended. `others` only add to what is usual. */
export function readEndings(ends: [Flight, number][], others: Flight[]): SeenEnding[] {
  const battles: [Flight, number][] = [
    ...ends,
    ...others.map((each): [Flight, number] => [each, findLastHit(each)]),
  ];
  const names = matchNames(
    battles.flatMap(([{ ships }]) => ships.flatMap((ship) => (ship.isPlayer ? [] : ship.names))),
  );
  const usual = battles.flatMap(([flight, at]) => readSaid(flight, -1, at));
  const usualSteps = battles.flatMap(([flight, at]) =>
    flight.visit.steps.slice(0, findStep(flight, at)),
  );
  const allNews = ends.map((end) => listLastWords(end, usual, names));
  return ends.map(([flight, at], index) => {
    const news = allNews[index] ?? [];
    const { steps, cutShort } = flight.visit;
    const ownNews = listNews(news, allNews.filter((_, other) => other !== index).flat(), names);
    const isAlwaysSaid = readSaid(flight, at).some((text) => WIN.test(text) || LOSS.test(text));
    return {
      flight,
      news,
      ownNews,
      ownWords: ownNews.filter((sentence) => !sentence.startsWith("[") && !OVER.test(sentence)),
      praise: news.find((sentence) => PRAISE.test(sentence) && !NO_CLAIM.test(sentence)),
      saysWin: news.find((sentence) => claimsWin(sentence, names)),
      saysOver: news.some((sentence) => OVER.test(sentence)),
      saysLoss: news.find((sentence) => LOSS.test(sentence) && !NO_CLAIM.test(sentence)),
      hasOtherSign:
        cutShort !== "" ||
        (isAlwaysSaid && news.length === 0) ||
        (usualSteps.length > 0 && hasNewLook(steps.slice(findStep(flight, at)), usualSteps)),
    };
  });
}
