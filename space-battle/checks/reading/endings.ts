// An ending is what a page says after a win, a loss or a retreat, and never during a battle.
// Words are weak evidence, so a short list of them only says what that difference may mean.

import {
  hasNewLook,
  listNews,
  listWords,
  matchNames,
} from "../../../shared/checker/reading/text.ts";
import { isFoughtOut, listFleet } from "./fleet.ts";
import {
  type Flight,
  findStep,
  hasUnknownButton,
  isPlayersHit,
  listSaid,
  type Order,
} from "./flight.ts";

export type Ending = ReturnType<typeof readWords>[number];

const YOU = String.raw`\b(you|we|player|earth|humans?)(r \w+)?('ve|'re| have| has| were| are| was| is)?( been)?`;
const LOSS = new RegExp(
  String.raw`${YOU} (los[et]|die[ds]?|dead|fail\w*|doomed)\b|${YOU} (defeated|destroyed)(?! \w)|` +
    String.raw`\b(aliens?|enem(y|ies)) (have |has )?(wins?|won)\b|\bdefeat[!.]?$|mission fail|\bloser\b`,
  "i",
);
const OVER = /game (is )?over/i;
const WIN =
  /\b(wins?|won|winner|victor\w*|congrat\w*|saved|accomplished|all\b.{0,60}\b(destroyed|defeated|eliminated)|(destroyed|defeated|eliminated) (all|every))\b/i;
const NO_CLAIM =
  /\d+ (wins?|loss)|\b(wins|losses):|\b(if|not|no|never|can|could|to win|next time)\b|n't|\?/i;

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

/** Whether a sentence is too short to mean two things, and can be about nobody but the player. */
function isBare(sentence: string): boolean {
  const [first = "", ...rest] = listWords(sentence);
  return rest.length === 0 || (rest.length < 3 && ["you", "game"].includes(first));
}

/** A shot at a wreck may come after the ending. */
function findLastHit({ death, hits }: Flight): number {
  return (death ?? hits.findLast(({ from }) => from > 0))?.at ?? 0;
}

/** Each flight with the sighting at which it ended. `others` only add to what is usual. */
export function readWords(ends: [Flight, number][], others: Flight[]) {
  const battles = [...ends, ...others.map((each): [Flight, number] => [each, findLastHit(each)])];
  const names = matchNames(
    battles.flatMap(([{ ships }]) => ships.flatMap((ship) => (ship.isPlayer ? [] : ship.names))),
  );
  const usual = battles.flatMap(([flight, at]) => readSaid(flight, -1, at));
  const usualSteps = battles.flatMap(([each, at]) => each.visit.steps.slice(0, findStep(each, at)));
  const allNews = ends.map((end) => listLastWords(end, usual, names));
  return ends.map(([flight, at], index) => {
    const news = allNews[index] as string[];
    const { steps, cutShort } = flight.visit;
    const claims = news.filter((sentence) => !NO_CLAIM.test(sentence));
    const isAlwaysSaid = readSaid(flight, at).some((text) => WIN.test(text) || LOSS.test(text));
    const looksNew = usualSteps[0] && hasNewLook(steps.slice(findStep(flight, at)), usualSteps);
    return {
      visit: flight.visit,
      step: steps[findStep(flight, at)],
      /** The sentences that only an ending has. */
      news,
      saysWin: claims.find((sentence) => WIN.test(sentence) && !LOSS.test(sentence)),
      saysLoss: claims.find((sentence) => LOSS.test(sentence)),
      bare: claims.filter(isBare),
      saysOver: news.find((sentence) => OVER.test(sentence)),
      /** Whether the page may have told of it in some way that was not read as words. */
      hasOtherSign:
        Boolean(cutShort || (isAlwaysSaid && !news[0]) || looksNew) || hasUnknownButton(flight),
    };
  });
}

function readRetreat(flight: Flight, order: Order) {
  const { steps, cutShort } = flight.visit;
  const hit = findHitAfter(flight, order);
  const isAsked = steps.slice(-3).every(({ aim, by }) => aim === "attack" && by === "pop-up");
  return {
    act: order.step.act,
    wasOffered: order.offersRetreat,
    isFoughtOn: hit !== undefined,
    // A control that mends the player's ship before it fires may have begun another game.
    mayBeNewGame: flight.repairs.some((at) => at > order.at && at < Number(hit?.at)),
    keepsAsking: isAsked || cutShort.startsWith("endless"),
  };
}

/** Whether the page's first error came with the last hit, or at an attack after it. */
export function crashesAtLast(flight: Flight): boolean {
  const { visit, hits } = flight;
  const step = findStep(flight, hits.at(-1)?.at ?? 0);
  const crashStep = visit.crashes[0]?.step ?? -1;
  return crashStep === step || (crashStep > step && visit.steps[crashStep]?.aim === "attack");
}

export function readEndings(duel: Flight, loss: Flight, retreat: Flight, weak: Flight) {
  const order = findRetreat(retreat);
  const all: [Flight, number | undefined][] = [
    [duel, isFoughtOut(duel) ? duel.kills.at(-1)?.at : undefined],
    [loss, loss.death?.at],
    [retreat, order?.at],
  ];
  const ends = all.filter((end): end is [Flight, number] => end[1] !== undefined);
  const words = readWords(ends, [duel, weak]);
  const [won, lost, left] = all.map((end) => words[ends.indexOf(end as [Flight, number])]);
  const fleet = listFleet(duel);
  return {
    visit: duel.visit,
    win: won,
    loss: lost,
    retreat: left && order && duel.kills[1] && { ...left, ...readRetreat(retreat, order) },
    isReinforced: duel.isReinforced,
    fleetSize: fleet.length,
    beaten: fleet.filter(({ hull }) => hull <= 0).length,
  };
}
