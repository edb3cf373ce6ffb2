// The check on the order of the battles, and of the shots in each.

import { cantTell, fail } from "../../scripts/checker/verdicts.ts";
import { listBonuses } from "./bonuses.ts";
import type { Hit, Mission } from "./mission.ts";
import type { SpaceGame } from "./reading.ts";
import { capitalise, showsMisses, showsSecondKill } from "./shots.ts";

/** With such a button, the person at the keyboard decides when the alien fires. */
const ALIENS_BUTTON = /(alien|enemy).{0,4}(attack|fire|turn)|end turn|defend/i;

/** With every shot a hit, the hulls alone show the order of fire. */
function checkOrderOfFire({ hits, orders, visit }: Mission, hasSwarm: boolean): void {
  const live = hits.filter(({ from, hit }) => from.hull > 0 && hit.before > 0);
  for (const [index, shot] of live.entries()) {
    const last = live[index - 1];
    const isNewBattle = last === undefined || last.hit.after <= 0;
    if (isNewBattle && !shot.shooter.isPlayer && !(hasSwarm && last)) {
      fail(
        `${capitalise(shot.shooter.name)} fired the first shot of its battle. Expected the player to fire first.`,
        visit,
      );
    }
    const isArmed = orders.some(({ order, at }) => order === "missile" && at < shot.at);
    if (last && !isNewBattle && last.shooter === shot.shooter && !isArmed) {
      fail(
        `Every shot was loaded to hit, and ${shot.shooter.name} hit twice in a row. Expected the two ships to take turns.`,
        visit,
      );
    }
  }
}

function checkOrderOfAliens({ hits, visit }: Mission): void {
  const targets = hits.filter(({ shooter, hit }) => shooter.isPlayer && hit.before > 0);
  const left = targets.find(
    ({ hit }, index) =>
      hit.after > 0 && (targets[index + 1]?.hit.target ?? hit.target) !== hit.target,
  );
  if (left) {
    fail(
      `${capitalise(left.hit.target.name)} still had hull ${left.hit.after} when the player fired at another. Expected one battle at a time.`,
      visit,
    );
  }
  const places = [...new Set(targets.map(({ hit }) => hit.target.madeAt))].slice(0, 6);
  const steps = places.slice(1).map((place, index) => Math.sign(place - (places[index] ?? 0)));
  if (new Set(steps).size > 1) {
    fail(
      "The aliens came in another order than the one they were made in. Expected them one by one, in order.",
      visit,
    );
  }
}

/** A miss is a turn too. One repeat in the first battle may be a misread draw, but two are not. */
function checkTurnsAfterMisses({ shots, kills, death, visit }: Mission): void {
  const battle = shots.filter(({ at }) => at < ((kills[0] ?? death)?.at ?? Infinity));
  const [first, second] = battle.filter(
    ({ shooter }, index) => !battle[index - 1]?.hit && battle[index - 1]?.shooter === shooter,
  );
  if (first && second) {
    fail(
      `${capitalise(first.shooter.name)} missed, and fired again at once. Expected the two ships to take turns.`,
      visit,
    );
  }
}

/** Whether the page read an accuracy beside the hit's draw, as it would for a miss. */
function isAimed({ at }: Hit, { visit }: Mission): boolean {
  const draw = visit.findings.sightings[at - 1];
  return draw?.kind === "draw" && (draw.aimAfter ?? draw.aimBefore) !== undefined;
}

export async function checkTurns(game: SpaceGame): Promise<void> {
  const bonuses = await listBonuses(game);
  const missions = await game.playAll();
  const strong = await game.playStrong();
  const shots = missions.flatMap((mission) => mission.shots);
  const aliensShots = shots.filter(({ shooter }) => !shooter.isPlayer);
  const hasAlienHit = aliensShots.some(({ hit }) => hit);
  const canAllHit = game.config.accuracy > 0 && game.config.alienAccuracy.max > 0;
  const isLoaded =
    canAllHit && (await showsMisses(game)) && (hasAlienHit || aliensShots.length === 0);
  if (
    !isLoaded ||
    Object.keys(strong.visit.findings.buttons).some((label) => ALIENS_BUTTON.test(label))
  ) {
    cantTell(
      "The shots could not be loaded to hit, so their order could not be followed.",
      strong.visit,
    );
  }
  const seesOwnMisses = shots.some(({ shooter, hit }) => shooter.isPlayer && !hit);
  const seesTheirMisses =
    aliensShots.some(({ hit }) => !hit) ||
    (hasAlienHit && strong.hits.every((hit) => isAimed(hit, strong)));
  checkOrderOfFire(strong, bonuses.includes("swarm"));
  for (const mission of missions) {
    if (!mission.orders.some(({ order }) => order === "target") && !bonuses.includes("megaship")) {
      checkOrderOfAliens(mission);
    }
    if (seesOwnMisses && seesTheirMisses && !bonuses.includes("swarm")) {
      checkTurnsAfterMisses(mission);
    }
  }
  if (!hasAlienHit || strong.hits.length < 2 || !(await showsSecondKill(game))) {
    cantTell("Too few shots and battles were seen to follow their order.", strong.visit);
  }
}
