// How a page takes the player's orders, and when.

import { isQuestion } from "../../../shared/checker/visit.ts";
import { findHitAfter, findRetreat } from "./endings.ts";
import { listFleetHits } from "./fleet.ts";
import {
  type Flight,
  findStep,
  type Hit,
  hasButton,
  hasUnknownButton,
  isPlayersHit,
  listSaid,
} from "./flight.ts";

/** Whether the page ran without an error, and never once waited for the player. */
export function takesNoOrders({ visit: { steps, findings, crashes, cutShort } }: Flight): boolean {
  const isAsked = steps.some(({ messages }) => messages.some(isQuestion));
  const hasControl = Object.keys(findings.buttons).length > 0 || findings.takesOtherInput;
  return !isAsked && !hasControl && crashes.length === 0 && cutShort === "";
}

/** Even a Space Battle that can't be played is known to lack what its source never uses. */
export function readSource(source: string) {
  const lacks = (needed: RegExp) =>
    /hull/i.test(source) && !needed.test(source.replace(/^ *\/\/.*/gm, ""));
  return {
    prompts: lacks(/\b(prompt|confirm)\b/),
    clicks: lacks(/click|mouse|pointer|touch|submit|javascript:/i),
  };
}

function countLogged(flight: Flight): number {
  const said = flight.hits[0] ? listSaid(flight, flight.hits[0].at - 1) : [];
  return said.filter(({ kind, text }) => kind === "console" && /\p{L}/u.test(text)).length;
}

/** A pop-up in the middle of a battle that a button began is not the way to play. */
function startsByPopUp({ orders, hits }: Flight): boolean {
  const followsKill = (at: number) => Number(hits.findLast((hit) => hit.at < at)?.to) <= 0;
  return orders.some(
    ({ step, at }, index) => step.by === "pop-up" && (index === 0 || followsKill(at)),
  );
}

export function readPopUps(flights: Flight[], lacksPrompts: boolean, alienCount: number) {
  return {
    visit: (flights[0] as Flight).visit,
    asks: flights.some((flight) => listSaid(flight, -1).some(isQuestion)),
    mayAskElsewhere: !lacksPrompts && (flights.some(hasUnknownButton) || alienCount === 1),
    asksForOrders: flights.some(startsByPopUp),
    logged: Math.max(...flights.map(countLogged)),
  };
}

function attacksByButton({ orders, hits }: Flight): boolean {
  const isPressed = (kind: string, hit: Hit) =>
    orders.findLast(({ at, order }) => at < hit.at && order === kind)?.step.by === "control";
  return hits.some((hit) => isPressed("attack", hit) || isPressed("target", hit));
}

/** In the last of the flights, any pop-ups were cancelled. */
export function readButtons(flights: Flight[], alienCount: number) {
  const byButtons = flights.at(-1) as Flight;
  const hasRetreat = flights.some((flight) => hasButton(flight, "retreat"));
  // Buttons can be seen only when no pop-up is open, and one for retreating may wait for a kill.
  const hasSeenAll = flights.some(({ visit, kills }) => visit.findings.hasRested && kills[0]);
  const order = findRetreat(byButtons);
  const isHeard = order && (order.step.messages.length > 0 || !findHitAfter(byButtons, order));
  return {
    visit: byButtons.visit,
    lacksRetreat: !hasRetreat && hasSeenAll && !flights.some(hasUnknownButton),
    attacks: flights.some(attacksByButton),
    retreats: (isHeard && order.step.by === "control") || (hasRetreat && alienCount === 1),
  };
}

/** For each kill that another battle followed, what the player did between the two. */
function listPauses(flight: Flight, allHits: Hit[]) {
  const hits = allHits.filter(isPlayersHit);
  return hits.flatMap(({ to, at }, index) => {
    const next = hits[index + 1]?.at ?? at;
    const orders = flight.orders.filter((order) => order.at > at && order.at < next);
    const acts = findStep(flight, next) - findStep(flight, at);
    return to <= 0 && next > at ? { orders, acts } : [];
  });
}

export function readChoices(duel: Flight, retreat: Flight, alienCount: number) {
  const { visit, orders, kills } = duel;
  const pauses = listPauses(duel, listFleetHits(duel)).slice(0, alienCount - 1);
  const offers = orders.filter(({ offersRetreat }) => offersRetreat);
  const tried = findRetreat(retreat);
  const hasLeft = tried !== undefined && !findHitAfter(retreat, tried);
  const firstKill = kills[0]?.at ?? Infinity;
  const mayOffer =
    offers.some(({ at }) => at > firstKill) ||
    hasButton(duel, "retreat") ||
    hasUnknownButton(duel) ||
    visit.findings.takesOtherInput ||
    pauses.some((pause) => pause.acts > 0 && pause.orders.length === 0) ||
    (pauses.length > 0 ? hasLeft : visit.crashes.length > 0);
  // Aliens that are all unlike may hide a mega-ship's pods, so they can show a choice but no lack.
  const seen = pauses.length > 0 ? pauses : listPauses(duel, duel.hits);
  return {
    visit,
    offersNone: !mayOffer && kills.length > 0 && alienCount > 1,
    /** The number of the first kill after which the next battle began unasked, or else 0. */
    unasked: pauses.findIndex(({ acts }) => acts === 0) + 1,
    // A page that runs on timers may let its Retreat be pressed at any time.
    mayRunOn: hasButton(duel, "retreat") && pauses[0]?.acts === 0,
    choices: seen.every((pause) => pause.orders.some((order) => order.offersRetreat))
      ? seen.length
      : 0,
    isEarly: offers.some(({ at, step }) => step.by === "pop-up" && at < firstKill),
  };
}
