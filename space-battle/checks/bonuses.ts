// Which of the assignment's six bonuses a page was seen to have.

import { hasRandomFleet, isBoss, listFought } from "./fleet.ts";
import type { Mission, Shot } from "./mission.ts";
import type { SpaceGame } from "./reading.ts";
import { BOSS } from "./words.ts";

/** Whether two living aliens ever hit with no shot of the player's between. */
function showsSwarm({ shots }: Mission): boolean {
  const isAlienHit = (shot?: Shot) =>
    shot?.hit?.target.isPlayer && shot.from.hull > 0 && !BOSS.test(shot.shooter.label);
  return shots.some(
    (shot, index) =>
      isAlienHit(shot) &&
      isAlienHit(shots[index - 1]) &&
      shots[index - 1]?.shooter !== shot.shooter,
  );
}

/** The bonuses that were seen at work, by the assignment's names. */
export async function listBonuses(game: SpaceGame): Promise<string[]> {
  const missions = await game.playAll();
  const win = await game.playWin();
  const isOffered = missions.some(
    ({ orders, visit }) =>
      orders.some(({ order }) => order === "laser") ||
      Object.keys(visit.findings.buttons).some((label) => /missile/i.test(label)),
  );
  const armed = isOffered
    ? await game.play({
        shipDraw: 0.9999,
        shotDraws: [(await game.explore()).hit],
        usesMissiles: true,
      })
    : undefined;
  const seen = {
    fleet: await hasRandomFleet(game),
    targeting: win.orders.some(
      ({ order, at }) => order === "target" && win.hits.some((hit) => hit.at > at),
    ),
    shields: missions.some(({ hasRepairs }) => hasRepairs),
    missiles: armed?.hits.some(
      ({ shooter, hit, from }) => shooter.isPlayer && hit.before - hit.after > from.firepower,
    ),
    swarm: missions.some(showsSwarm),
    megaship: listFought(win).some((ship) => isBoss(ship, win, game)),
  };
  return Object.entries(seen).flatMap(([bonus, isSeen]) => (isSeen ? [bonus] : []));
}
