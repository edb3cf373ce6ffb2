// Says which flights each fact about a Space Battle comes from.

import { Doubt, Lack, once, type Study, tryFor } from "../../../shared/checker/study.ts";
import { readTurns, readWrecks } from "../reading/battles.ts";
import { listBonuses, offersMissiles } from "../reading/bonuses.ts";
import { crashesAtLast, readEndings } from "../reading/endings.ts";
import type { Facts } from "../reading/facts.ts";
import { findAlien, hasRandomFleet } from "../reading/fleet.ts";
import { type Flight, hasUnknownButton, type SeenShip } from "../reading/flight.ts";
import * as orders from "../reading/orders.ts";
import { findPlayer, readAliens, readPlayerShip } from "../reading/ships.ts";
import { isScaleUnsure, isWrong, listVolleys, readShots } from "../reading/shots.ts";
import type { FlightPlan } from "../scenarios.ts";
import { type SpaceSubject, studyFlights } from "./flights.ts";

function describeShip(ship: SeenShip | undefined): string | undefined {
  return ship && `${ship.names[0] ?? (ship.variable || ship.type)}, with hull ${ship.stats.hull}`;
}

export function studySpace(subject: SpaceSubject): Study<Facts> {
  const { opening, plans, fly, bestDuel, bestWar, duel, war, loss, retreat, weak } =
    studyFlights(subject);
  const { config } = subject;
  const { alienCount } = config;
  const lacks = orders.readSource(subject.source);
  const fire = async (plan: FlightPlan) => listVolleys(await fly(plan), plan.shotDraw);

  const volleys = once(async () => {
    const { duels, weak, miss } = await plans();
    const near = (await Promise.all([duels[0] as FlightPlan, weak, miss].map(fire))).flat();
    // A shot that is only a little off may be rounding. One that is far off settles it.
    return near.some(isWrong) ? [...near, ...(await fire(duels[2] as FlightPlan))] : near;
  });

  async function tryControls(part: keyof typeof lacks): Promise<Flight[]> {
    const { flight } = await opening();
    if (lacks[part] && !(await tryFor(war()))) {
      throw new Lack(part, flight.visit);
    }
    const flights = [await war(), flight, await retreat()];
    const isAsked = flights.some((each) => each.orders.some(({ step }) => step.by === "pop-up"));
    const plan = { ...(await bestWar()).plan, retreatGuess: 0, byButtons: true };
    return isAsked ? [...flights, await fly(plan)] : flights;
  }

  const endings = once(async (): Promise<Facts["endings"]> => {
    const won = await war();
    const isStopped = orders.takesNoOrders(won) || crashesAtLast(won);
    return {
      ...readEndings(won, ...(await Promise.all([loss(), retreat(), weak()]))),
      dueKills: hasRandomFleet(await duel(), await weak()) ? undefined : alienCount,
      hasStopped: isStopped && !hasUnknownButton(won),
    };
  });

  return {
    endings,
    popUps: async () => orders.readPopUps(await tryControls("prompts"), lacks.prompts, alienCount),
    buttons: async () => orders.readButtons(await tryControls("clicks"), alienCount),
    choices: async () => orders.readChoices(await war(), await retreat(), alienCount),
    shots: async () => readShots(await duel(), await weak(), await volleys()),
    wrecks: async () => readWrecks(await duel(), await loss()),
    async turns() {
      const [flight, miss] = [await duel(), await fire((await plans()).miss)];
      return readTurns(flight, (await opening()).flight, miss, alienCount);
    },
    async playerShip() {
      const ship = readPlayerShip((await bestWar()).flight, await weak());
      return { ...ship, config, isScaleUnsure: isScaleUnsure(await volleys(), true) };
    },
    async aliens() {
      const [{ flight, ways }, strong] = [await opening(), (await bestWar()).flight];
      if (ways.shipyards.length + flight.draws.length === 0) {
        throw new Doubt(
          "unloaded chance",
          "Math.random never ran, so the checker could not choose the aliens' numbers.",
          flight.visit,
        );
      }
      const aliens = readAliens(flight, strong, await weak(), alienCount);
      return { ...aliens, config, isScaleUnsure: isScaleUnsure(await volleys(), false) };
    },
    async seen() {
      const [flight, ends] = [await duel(), await endings()];
      const plan = { ...(await bestDuel()).plan, usesMissiles: true };
      const armed = offersMissiles(flight) ? await fly(plan) : flight;
      const understood = {
        "The player's ship": describeShip(findPlayer(flight)),
        "The first alien": describeShip(findAlien(flight)),
        "To attack": flight.orders.find(({ order }) => order === "attack")?.step.act,
        "To retreat": ends.retreat?.act,
        "After a win": ends.win?.news.join(" ").slice(0, 200),
        "After a loss": ends.loss?.news.join(" ").slice(0, 200),
        "After a retreat": ends.retreat?.news.join(" ").slice(0, 200),
      };
      const bonuses = listBonuses(flight, await weak(), armed, config.alienHull.max);
      return { understood, bonuses, habits: [], playthrough: (await opening()).flight.visit };
    },
  };
}
