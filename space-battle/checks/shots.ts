// The checks on shots: what they need, what they do, and that wrecks fire none.

import { cantTell, fail, type Note } from "../../scripts/checker/verdicts.ts";
import type { Visit } from "../../scripts/checker/visit.ts";
import { formatStat, isSame } from "./fleet.ts";
import { listSaid, type Mission, type Ship, type Shot } from "./mission.ts";
import { MARGIN, type SpaceGame } from "./reading.ts";
import { LOSS, WIN } from "./words.ts";

type Seen = Shot & { mission: Mission };
/** One side's hit with the highest draw, and its miss with the lowest draw above that. */
type Edges = Record<"hit" | "miss", Seen | undefined>;

/** A page that rounds its draw to tenths is this far off, and may only be treating "equal" its own way. */
const ROUNDING = 0.105;
const NEGATIVE_HULL = /(hull|health|hp)\D{0,16}\s-\d+(?!\S*\s*\n)|\s-\d+ (hull|hit ?points)/i;

export function capitalise(text: string): string {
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

function findEdges(shots: Seen[]): Edges {
  const drawn = shots
    .filter(({ draw }) => draw !== undefined)
    .sort((first, second) => findExcess(first) - findExcess(second));
  const top = drawn.findLastIndex(({ hit }) => hit);
  const over = drawn
    .slice(top + 1)
    .find((shot) => top < 0 || findExcess(shot) > findExcess(drawn[top] as Shot));
  return { hit: drawn[top], miss: over };
}

function mentions(mission: Mission, word: RegExp): boolean {
  return listSaid(mission, 0).some(({ text }) => word.test(text));
}

/** The bonus that explains why a hit did not take off exactly the firepower, if one does. */
function excuseDamage({ shooter, from, mission }: Seen, target: Ship, taken: number): string {
  const hasShields =
    /shield/i.test(target.label) || (mentions(mission, /shield/i) && !mission.hasRepairs);
  if (target.isPlayer && taken < from.firepower && hasShields) {
    return "Shields took part of a hit.";
  }
  const mayBeMissile =
    /missile/i.test(shooter.label) &&
    mentions(mission, /missile/i) &&
    mission.orders.every(({ order }) => order !== "laser");
  return shooter.isPlayer && taken > from.firepower && mayBeMissile
    ? "A missile did more than the firepower."
    : "";
}

function checkDamage(shot: Seen, note: Note): void {
  const { shooter, from, hit, mission } = shot;
  if (!hit || hit.before <= 0) {
    return;
  }
  const taken = hit.before - hit.after;
  const stopsAtZero = hit.after === 0 && taken < from.firepower;
  if (!isSame(taken, from.firepower) && !stopsAtZero) {
    const story = `${capitalise(shooter.name)}, with firepower ${from.firepower}, hit ${hit.target.name}, whose hull went from ${hit.before} to ${hit.after}. Expected it to lose ${from.firepower}.`;
    note(excuseDamage(shot, hit.target, taken) || fail(story, mission.visit));
  }
}

/** A hit may be `slack` over the accuracy before it counts as wrong. */
function checkEdges({ hit, miss }: Edges, slack: number): void {
  if (hit && findExcess(hit) > slack) {
    fail(tellShot(hit), hit.mission.visit);
  }
  if (miss && findExcess(miss) < -ROUNDING) {
    fail(tellShot(miss), miss.mission.visit);
  }
}

/** A pass needs the side's highest hit to lie just under its accuracy. */
function requireSharpEdge({ hit, miss }: Edges, visit?: Visit): void {
  const excess = hit ? findExcess(hit) : -1;
  if (excess > MARGIN - 0.001 || excess < -2 * MARGIN) {
    const shot = excess > 0 ? hit : miss;
    const isOff = shot && (excess > 0 || findExcess(shot) < 0);
    cantTell(
      isOff
        ? `${tellShot(shot)} The page may round its draws.`
        : "Not both sides were seen to hit with a draw just under their accuracy.",
      shot?.mission.visit ?? visit,
    );
  }
}

/** Before any battle, a page that draws a number and then shows an accuracy only seems to miss. */
function hasBattle({ hits, orders }: Mission): boolean {
  return hits.length > 0 || orders.some(({ order }) => order === "attack");
}

export async function checkShots(game: SpaceGame, note: Note): Promise<void> {
  const missions = await game.playAll();
  const shots = missions
    .filter(hasBattle)
    .flatMap((mission) => mission.shots.map((shot) => ({ ...shot, mission })))
    .filter(({ from }) => from.hull > 0);
  const own = findEdges(shots.filter(({ shooter }) => shooter.isPlayer));
  const theirs = findEdges(shots.filter(({ shooter }) => !shooter.isPlayer));
  checkEdges(own, ROUNDING);
  // A page that is exact for the player does not round its draws, so the aliens get less slack.
  checkEdges(theirs, own.hit && Math.abs(findExcess(own.hit)) < 2 * MARGIN ? 0.05 : ROUNDING);
  for (const shot of shots) {
    checkDamage(shot, note);
  }
  if (game.config.accuracy > 0) {
    requireSharpEdge(own, missions[0]?.visit);
  }
  if (game.config.alienAccuracy.max > 0) {
    requireSharpEdge(theirs, missions[0]?.visit);
  }
  if (own.miss && findExcess(own.miss) === 0) {
    note("A draw exactly equal to the accuracy misses. With <= in place of <, it would hit.");
  }
}

/** Whether a miss can be believed: with every draw a sure hit, the battles showed none. */
export async function showsMisses(game: SpaceGame): Promise<boolean> {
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
  const hasAlienShot = missions.some(({ shots }) => shots.some(({ shooter }) => !shooter.isPlayer));
  if (!hasAlienShot || !(await showsSecondKill(game))) {
    cantTell("Too few aliens were seen to fire and to be destroyed.", missions[0]?.visit);
  }
  const said = missions.flatMap((mission) => listSaid(mission, 0));
  if (said.some(({ text }) => NEGATIVE_HULL.test(text) && !/damage to/i.test(text))) {
    note("A hull is shown below 0. Math.max(0, hull) would keep it at 0.");
  }
}

/** A fleet of one alien has no second kill to wait for. */
export async function showsSecondKill(game: SpaceGame): Promise<boolean> {
  const due = Math.min(2, game.config.alienCount);
  return (await game.playAll()).some(({ kills }) => kills.length >= due);
}
