// The checks on shots: what they need and do, and who fires them.

import { cantTell, fail } from "../../scripts/checker/verdicts.ts";
import { formatStat } from "./fleet.ts";
import { type Hit, listSaid, type Mission, type Shot } from "./mission.ts";
import { MARGIN, type SpaceGame } from "./reading.ts";
import { LOSS, WIN } from "./words.ts";

type Note = (advice: string) => void;
type Seen = Shot & { mission: Mission };

/** A page that rounds its draw to tenths is this far off, and may only be treating "equal" its own way. */
const ROUNDING = 0.105;

function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** How far over the shooter's accuracy the draw was. */
function findExcess({ draw = NaN, from }: Shot): number {
  return draw - from.accuracy;
}

function tellShot(shot: Shot): string {
  const { shooter, from, draw = 0, hit } = shot;
  const expected = hit ? "a miss, but it hit" : "a hit, but it missed";
  return `${capitalise(shooter.name)}, with accuracy ${formatStat(from.accuracy)}, fired on a draw of ${formatStat(draw)}. Expected ${expected}.`;
}

/** One side's hit with the highest draw, and its miss with the lowest draw above that. */
function findEdges(shots: Seen[]) {
  const drawn = shots
    .filter(({ draw }) => draw !== undefined)
    .sort((first, second) => findExcess(first) - findExcess(second));
  const top = drawn.findLastIndex(({ hit }) => hit);
  const over = drawn
    .slice(top + 1)
    .find((shot) => top < 0 || findExcess(shot) > findExcess(drawn[top] as Shot));
  return { hit: drawn[top], miss: over };
}

function checkDamage(shots: Seen[], note: Note): void {
  for (const { shooter, from, hit, mission } of shots) {
    const taken = hit ? hit.before - hit.after : from.firepower;
    const isClamped = hit?.after === 0 && taken < from.firepower;
    const isShielded =
      hit?.target.isPlayer &&
      taken < from.firepower &&
      (/shield/i.test(hit.target.label) ||
        listSaid(mission, 0).some(({ text }) => /shield/i.test(text) && !mission.hasRepairs));
    const isMissile =
      shooter.isPlayer &&
      /missile/i.test(shooter.label) &&
      taken > from.firepower &&
      listSaid(mission, 0).some(({ text }) => /missile/i.test(text)) &&
      mission.orders.every(({ order }) => order !== "laser");
    if (hit && Math.abs(taken - from.firepower) < 1e-6 === false && !isClamped && hit.before > 0) {
      const story = `${capitalise(shooter.name)}, with firepower ${from.firepower}, hit ${hit.target.name}, whose hull went from ${hit.before} to ${hit.after}. Expected it to lose ${from.firepower}.`;
      if (isShielded || isMissile) {
        note(isShielded ? "Shields took part of a hit." : "A missile did more than the firepower.");
      } else {
        fail(story, mission.visit);
      }
    }
  }
}

export async function checkShots(game: SpaceGame, note: Note): Promise<void> {
  const missions = await game.playAll();
  const shots = missions
    .flatMap((mission) => mission.shots.map((shot) => ({ ...shot, mission })))
    .filter(({ from }) => from.hull > 0);
  const [own, theirs] = [true, false].map((side) =>
    findEdges(shots.filter(({ shooter }) => shooter.isPlayer === side)),
  );
  const isExact = own?.hit && Math.abs(findExcess(own.hit)) < 2 * MARGIN;
  for (const edges of [own, theirs]) {
    const slack = edges === theirs && isExact ? 0.05 : ROUNDING;
    const wrong =
      edges?.hit && findExcess(edges.hit) > slack
        ? edges.hit
        : edges?.miss && findExcess(edges.miss) < -ROUNDING
          ? edges.miss
          : undefined;
    if (wrong) {
      fail(tellShot(wrong), wrong.mission.visit);
    }
  }
  checkDamage(shots, note);
  const { accuracy, alienAccuracy } = game.config;
  for (const [edges, aim] of [
    [own, accuracy],
    [theirs, alienAccuracy.max],
  ] as const) {
    const excess = edges?.hit ? findExcess(edges.hit) : -1;
    if (aim > 0 && (excess > MARGIN - 0.001 || excess < -2 * MARGIN)) {
      const shot = excess > 0 ? edges?.hit : edges?.miss;
      const isOff = shot && (excess > 0 || findExcess(shot) < 0);
      cantTell(
        isOff
          ? `${tellShot(shot)} The page may round its draws.`
          : "Not both sides were seen to hit with a draw just under their accuracy.",
        (shot?.mission ?? missions[0])?.visit,
      );
    }
  }
  if (own?.miss && findExcess(own.miss) === 0) {
    note("A draw exactly equal to the accuracy misses. With <= in place of <, it would hit.");
  }
}

/** Whether a miss can be believed: with every draw a sure hit, the battles showed none. */
async function showsMisses(game: SpaceGame): Promise<boolean> {
  const { shots, hits, death } = await game.playStrong();
  const [start = 0, end = Infinity] = [hits[0]?.at, death?.at];
  return shots.every(({ hit, from, at }) => hit || from.accuracy === 0 || at < start || at > end);
}

/** Whether a shot came of pressing a button after the page had said that the game was over. */
function followsEnding({ at, mission }: Seen): boolean {
  const end = [...mission.kills, mission.death].reduce(
    (last, each) => Math.max(last, each && each.at < at ? each.at : 0),
    0,
  );
  const order = mission.orders.findLast((each) => each.at > end && each.at < at);
  const said = order?.step.by === "control" ? listSaid(mission, end, order.at) : [];
  return said.some(({ text }) => WIN.test(text) || LOSS.test(text) || /game over/i.test(text));
}

export async function checkWrecks(game: SpaceGame, note: Note): Promise<void> {
  const missions = await game.playAll();
  const trustsMisses = await showsMisses(game);
  const ghosts = missions.flatMap((mission) => {
    const shot = mission.shots.find(({ from, hit }) => from.hull <= 0 && (hit || trustsMisses));
    return shot ? [{ ...shot, mission }] : [];
  });
  const ghost = ghosts.find((each) => !followsEnding(each)) ?? ghosts[0];
  if (ghost) {
    const story = `${capitalise(ghost.shooter.name)} was down to hull ${ghost.from.hull}, and fired again.`;
    if (followsEnding(ghost)) {
      cantTell(
        `${story} The page had ended the game, but its button still worked. Disabling it would settle this.`,
        ghost.mission.visit,
      );
    }
    fail(`${story} Expected a destroyed ship to fire no more.`, ghost.mission.visit);
  }
  if (
    missions.every(({ kills }) => kills.length < Math.min(2, game.config.alienCount)) ||
    missions.every(({ shots }) => shots.every(({ shooter }) => shooter.isPlayer))
  ) {
    cantTell("Too few aliens were seen to fire and to be destroyed.", missions[0]?.visit);
  }
  if (
    missions.some((mission) =>
      listSaid(mission, 0).some(
        ({ text }) =>
          /(hull|health|hp)\D{0,16}\s-\d+(?!\S*\s*\n)|\s-\d+ (hull|hit ?points)/i.test(text) &&
          !/damage to/i.test(text),
      ),
    )
  ) {
    note("A hull is shown below 0. Math.max(0, hull) would keep it at 0.");
  }
}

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

export async function checkTurns(game: SpaceGame, bonuses: string[]): Promise<void> {
  const missions = await game.playAll();
  const strong = await game.playStrong();
  const { accuracy, alienAccuracy } = game.config;
  const hasAlienHit = missions.some(({ hits }) => hits.some(({ shooter }) => !shooter.isPlayer));
  const hasAlienShot = missions.some(({ shots }) => shots.some(({ shooter }) => !shooter.isPlayer));
  const isSure = (await showsMisses(game)) && accuracy > 0 && alienAccuracy.max > 0;
  const hasOtherButton = Object.keys(strong.visit.findings.buttons).some((label) =>
    /(alien|enemy).{0,4}(attack|fire|turn)|end turn|defend/i.test(label),
  );
  if (!isSure || (hasAlienShot && !hasAlienHit) || hasOtherButton) {
    cantTell(
      "The shots could not be loaded to hit, so their order could not be followed.",
      strong.visit,
    );
  }
  checkOrderOfFire(strong, bonuses.includes("swarm"));
  for (const mission of missions) {
    if (!mission.orders.some(({ order }) => order === "target") && !bonuses.includes("megaship")) {
      checkOrderOfAliens(mission);
    }
    // A miss is a turn too.
    const live = mission.shots.filter(
      ({ at }) => at < ((mission.kills[0] ?? mission.death)?.at ?? Infinity),
    );
    const repeats = (shot: Shot, index: number) =>
      !live[index - 1]?.hit && live[index - 1]?.shooter === shot.shooter;
    const repeated = live.filter(repeats);
    const seesBoth = [true, false].every(
      (side) =>
        missions.some(({ shots }) =>
          shots.some(({ shooter, hit }) => shooter.isPlayer === side && !hit),
        ) ||
        (!side && hasAlienHit && strong.hits.every((hit) => isAimed(hit, strong))),
    );
    if (repeated.length > 1 && seesBoth && !bonuses.includes("swarm")) {
      fail(
        `${capitalise(repeated[0]?.shooter.name ?? "")} missed, and fired again at once. Expected the two ships to take turns.`,
        mission.visit,
      );
    }
  }
  if (
    !hasAlienHit ||
    strong.hits.length < 2 ||
    missions.every(({ kills }) => kills.length < Math.min(2, game.config.alienCount))
  ) {
    cantTell("Too few shots and battles were seen to follow their order.", strong.visit);
  }
}

function isAimed({ at }: Hit, { visit }: Mission): boolean {
  const draw = visit.findings.sightings[at - 1];
  return draw?.kind === "draw" && (draw.aimAfter ?? draw.aimBefore) !== undefined;
}
