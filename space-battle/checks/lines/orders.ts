// The lines on how the player gives orders, and when.

import { cantTell, fail, pass, type Verdict } from "../../../scripts/checker/verdicts.ts";
import { isQuestion } from "../../../scripts/checker/visit.ts";
import { findHitAfter, findRetreat } from "../reading/endings.ts";
import { listFleetHits } from "../reading/fleet.ts";
import { type Flight, type Hit, isPlayersHit, listSaid, type Order } from "../reading/flight.ts";
import type { Facts } from "../reading/study.ts";

function hasButton({ visit }: Flight, job: string): boolean {
  return Object.values<string>(visit.findings.buttons).includes(job);
}

/** Whether the page has a control that works, and that may do anything for all the checker knows. */
export function hasUnknownButton(flight: Flight): boolean {
  return hasButton(flight, "unknown") || hasButton(flight, "start");
}

export function judgePopUps({ flights, isInSource }: Facts["popUps"]): Verdict {
  const { visit } = flights[1] as Flight;
  const counts = flights.map((flight) => {
    const said = listSaid(flight, (flight.hits[0]?.at ?? Infinity) - 1);
    return (
      flight.hits.length &&
      said.filter(({ kind, text }) => kind === "console" && /\p{L}/u.test(text)).length
    );
  });
  if (!flights.some((flight) => listSaid(flight, -1).some(isQuestion))) {
    const story = "The game was played without one prompt or confirm.";
    return isInSource && flights.some(hasUnknownButton)
      ? cantTell(`${story} A button that was not tried may bring them.`, visit)
      : fail(story, visit, { restsOn: "scripts" });
  }
  if (Math.max(...counts) === 0) {
    const cause = "Tell of each shot with console.log.";
    return fail("Battles were fought, and the console got no word of them.", visit, { cause });
  }
  // A pop-up in the middle of a battle that a button began is not the way to play.
  const isAsked = flights.some(({ orders, hits }) =>
    orders.some(
      ({ step, at }, index) =>
        step.by === "pop-up" &&
        (index === 0 || Number(hits.findLast((hit) => hit.at < at)?.to) <= 0),
    ),
  );
  // A line or two may be no more than the ending.
  return isAsked && Math.max(...counts) > 2
    ? pass("The orders were given by pop-ups, and the battles were told in the console.", visit)
    : cantTell(
        "The page has pop-ups and a console, but the battle was not seen to use both.",
        visit,
      );
}

export function judgeButtons({ flights, byButtons, alienCount }: Facts["buttons"]): Verdict {
  const { visit } = byButtons;
  const hasRetreat = flights.some((flight) => hasButton(flight, "retreat"));
  // Buttons can be seen only when no pop-up is open, and one for retreating may wait for a kill.
  const hasSeenAll = flights.some((each) => each.visit.findings.hasRested && each.kills.length > 0);
  if (!hasRetreat && hasSeenAll && !flights.some(hasUnknownButton)) {
    const cause = "Add an Attack and a Retreat button, and give each a click listener.";
    return fail("The page has no working button to retreat.", visit, { cause, restsOn: "scripts" });
  }
  const attacks = flights.some(({ orders, hits }) =>
    hits.some((hit) =>
      ["attack", "target"].some(
        (kind) =>
          orders.findLast(({ at, order }) => at < hit.at && order === kind)?.step.by === "control",
      ),
    ),
  );
  const retreat = findRetreat(byButtons);
  const retreats =
    retreat?.step.by === "control" &&
    (retreat.step.messages.length > 0 || !findHitAfter(byButtons, retreat));
  return attacks && (retreats || (hasRetreat && alienCount === 1))
    ? pass("One button attacked, and another retreated.", visit)
    : cantTell(`No button was seen to ${attacks ? "retreat" : "attack"}.`, visit);
}

/** For each kill that another battle followed, the orders that were given between the two. */
function listPauses({ orders }: Flight, allHits: Hit[]): Order[][] {
  const hits = allHits.filter(isPlayersHit);
  return hits.flatMap(({ to, at }, index) => {
    const next = hits[index + 1];
    return to <= 0 && next ? [orders.filter((order) => order.at > at && order.at < next.at)] : [];
  });
}

export function judgeChoice({ duel, retreat, alienCount }: Facts["choices"]): Verdict {
  const { visit, orders } = duel;
  const pauses = listPauses(duel, listFleetHits(duel)).slice(0, alienCount - 1);
  const tried = findRetreat(retreat);
  const isOffered =
    orders.some(({ offersRetreat, at }) => offersRetreat && at > (duel.kills[0]?.at ?? 0)) ||
    hasButton(duel, "retreat");
  const isSure = !hasUnknownButton(duel) && !visit.findings.takesOtherInput;
  const hasNoWay =
    !isOffered &&
    isSure &&
    (!tried || findHitAfter(retreat, tried) !== undefined || pauses.length === 0);
  const remarks = {
    cause: "After each kill but the last, ask whether to attack or retreat.",
    restsOn: "scripts",
  } as const;
  if (
    hasNoWay &&
    duel.kills.length > 0 &&
    alienCount > 1 &&
    (pauses.length > 0 || visit.crashes.length === 0)
  ) {
    return fail(
      "The player destroyed an alien, and was offered no way to retreat.",
      visit,
      remarks,
    );
  }
  const unasked = pauses.findIndex((asked) => asked.length === 0);
  const story = `The player destroyed alien ${unasked + 1}, and the next battle began unasked.`;
  if (unasked >= 0) {
    // A page that runs on timers may let its Retreat be pressed at any time.
    const mayRunOn =
      hasButton(duel, "retreat") &&
      unasked === 0 &&
      tried !== undefined &&
      !findHitAfter(retreat, tried);
    return mayRunOn ? cantTell(story, visit) : fail(story, visit, { cause: remarks.cause });
  }
  const isEarly = orders.some(
    ({ at, offersRetreat, step }) =>
      offersRetreat && step.by === "pop-up" && at < (duel.kills[0]?.at ?? 0),
  );
  const note =
    "Retreat is offered before the first kill too. The assignment offers it only after one.";
  // Aliens that are all unlike may hide a mega-ship's pods, so they can pass this line but not fail it.
  const seen = pauses.length > 0 ? pauses : listPauses(duel, duel.hits);
  return seen.length > 0 && seen.every((asked) => asked.some(({ offersRetreat }) => offersRetreat))
    ? pass(
        `After each of ${seen.length} kills, the player could attack or retreat.`,
        visit,
        isEarly ? [note] : [],
      )
    : cantTell("No choice of attack or retreat was found between two battles.", visit);
}
