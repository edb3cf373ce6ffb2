// Finds the die and the turn total of anyone's Pig Dice, by rolling with draws from all over the range.

import { drawFor, HIGHEST_DRAW } from "../../scripts/checker/playing/chance.ts";
import { findBestKey } from "../../scripts/checker/playing/figures.ts";
import { findGain, type Played, readValue } from "./moves.ts";
import type { Move } from "./player.ts";

export interface Dice {
  dieKey: string | undefined;
  turnKey: string | undefined;
  /** The rolls of the sweep that could be read, each with the face that it gave. */
  rolls: Played[];
}

/** From this draw up, even a die that is off by one gives no 1. */
const SAFE_DRAW = 0.34;

export function planRoll(face: number, sides: number, within = 0.5): Move {
  return { kind: "roll", face, draw: drawFor(face, 1, sides, within) };
}

/** Each face twice. The high ones come first and out of order, so that no rising count looks like a die. */
export function planSweep(sides: number): Move[] {
  const faces = Array.from({ length: sides }, (_, index) => sides - index);
  const withins = sides > 12 ? [0.5] : [0.75, 0.25];
  const rolls = faces.flatMap((face) => withins.map((within) => planRoll(face, sides, within)));
  const high = [
    { kind: "roll", face: sides, draw: HIGHEST_DRAW } as const,
    ...rolls.filter(isHigh),
  ];
  const shuffled = [1, 2, 0].flatMap((offset) => high.filter((_, index) => index % 3 === offset));
  const low = rolls.filter((roll) => !isHigh(roll));
  return [...shuffled, ...low.slice(0, low.findIndex(({ face }) => face === 1) + 1)];
}

function isHigh({ draw, face }: Move): boolean {
  return draw > SAFE_DRAW && face > 1;
}

/** Whether a higher draw never gives a lower number, as with any die. */
function followsDraws(rolls: Played[], read: (roll: Played) => number | undefined): boolean {
  const values = [...rolls].sort((first, second) => first.draw - second.draw).map(read);
  return values.every((value = NaN, index) => value > 0 && value >= (values[index - 1] ?? 0));
}

function findDieKey(high: Played[]): string | undefined {
  return findBestKey(high[0]?.after.keys() ?? [], (key) => {
    const read = ({ after }: Played) => readValue(after, key);
    if (high.every((roll) => read(roll) === roll.face)) {
      return 2;
    }
    return Number(followsDraws(high, read) && new Set(high.map(read)).size > 2);
  });
}

function findTurnKey(high: Played[], dieKey: string | undefined): string | undefined {
  return findBestKey(high[0]?.after.keys() ?? [], (key) => {
    const faces = high.map((roll) => readValue(roll.after, dieKey) ?? roll.face);
    const read = (roll: Played) =>
      roll === high[0] ? (readValue(roll.after, key) ?? 0) : findGain(roll, key);
    const fits = high.filter((roll, index) => read(roll) === faces[index]).length;
    if (fits > high.length / 2) {
      return (
        2 + fits + Number(/turn|round|current/i.test(high[0]?.after.get(key)?.label ?? "")) / 2
      );
    }
    // With no die on show, a figure that climbs with the draws stands for both. A count of rolls climbs by 1.
    return Number(
      dieKey === undefined &&
        followsDraws(high, read) &&
        high.some((roll) => read(roll) > 1) &&
        read(high[0] as Played) <= 20,
    );
  });
}

/** A roll that loses the turn total is taken for a 1. After a crash, the figures are stale. */
export function readFace(
  roll: Played,
  { dieKey, turnKey }: Omit<Dice, "rolls">,
): number | undefined {
  const [before = 0, after = 0] = [roll.before, roll.after].map((figures) =>
    readValue(figures, turnKey),
  );
  if (roll.visit.crashes.some(({ step }) => roll.visit.steps[step] === roll.step)) {
    return undefined;
  }
  const byTurn = after > before ? after - before : after < before ? 1 : undefined;
  // Some pages show no die for a 1, or leave the last one showing.
  const die = readValue(roll.after, dieKey);
  return roll.face === 1 && die === readValue(roll.before, dieKey) ? byTurn : (die ?? byTurn);
}

/** All the draws of a roll are the same, so two dice show as a figure that rises by twice the face. */
export function hasSecondDie(sweep: Played[]): boolean {
  const rolls = sweep.filter((roll) => isHigh(roll) && roll.step.draws.length > 1);
  const isDoubled = (key: string) =>
    rolls.filter((roll) => findGain(roll, key) === 2 * roll.face).length > 3;
  return [...(rolls.at(-1)?.after.keys() ?? [])].some(isDoubled);
}

export function readDice(sweep: Played[]): Dice {
  const high = sweep.filter(isHigh);
  const dieKey = high.length > 2 ? findDieKey(high) : undefined;
  const turnKey = high.length > 2 ? findTurnKey(high, dieKey) : undefined;
  const rolls: Played[] = [];
  for (const roll of sweep) {
    const face = readFace(roll, { dieKey, turnKey });
    if (face === undefined) {
      break;
    }
    rolls.push({ ...roll, face });
    // Once the turn has passed, the figures may stand in the other player's places.
    if (face === 1 || (turnKey && findGain(roll, turnKey) < 0)) {
      break;
    }
  }
  return { dieKey, turnKey, rolls };
}
