// Anyone's Space Battle as the checks see it: a few missions, each with its own loaded dice.

import type { VisitPage } from "../../scripts/checker/check.ts";
import { drawFor, HIGHEST_DRAW, LOWEST_DRAW } from "../../scripts/checker/playing/chance.ts";
import { cantTell, once } from "../../scripts/checker/verdicts.ts";
import type { Visit } from "../../scripts/checker/visit.ts";
import { CONFIG } from "../src/config.ts";
import { type Habits, type Mission, markShip, readMission, scaleAccuracy } from "./mission.ts";
import type { Findings, Scenario } from "./player.ts";

export const OPENING: Scenario = { seed: "first", alienCount: CONFIG.alienCount, guess: 0 };
/** How far a draw is put from an accuracy, to be clearly under it or over it. */
export const MARGIN = 0.015;
export const MOST_GUESSES = 4;

function findPlayerMark({ findings }: Visit<Findings>, config: typeof CONFIG): string | undefined {
  const sightings = findings.sightings ?? [];
  const ranked = sightings.flatMap((made) => {
    if (made.kind !== "ship") {
      return [];
    }
    const { hull, firepower, accuracy } = made.stats;
    const signs = [
      hull === config.hull,
      firepower === config.firepower,
      scaleAccuracy(accuracy) === config.accuracy,
      /uss|player|hero|human|user|captain|\bmy/i.test(made.label),
    ];
    const isActive = sightings.some(
      (each) =>
        (each.kind === "hull" && [each.ship, each.gunner].includes(made.ship)) ||
        (each.kind === "draw" && each.aimAfter === made.ship),
    );
    const rank =
      signs.filter(Boolean).length +
      2 * Number(isActive) -
      3 * Number(/alien|enem|mega|boss|pod\b/i.test(made.label)) +
      hull / 10_000;
    return [{ rank, mark: markShip(made.label, made.stats) }];
  });
  return ranked.length > 1
    ? ranked.sort((first, second) => second.rank - first.rank)[0]?.mark
    : undefined;
}

/** A shot that hits shows its shooter's accuracy being read on one side of the draw. */
function aimsFirst({ findings: { sightings } }: Visit<Findings>): boolean {
  const hitting = sightings
    .filter((_, at) => sightings[at + 1]?.kind === "hull")
    .filter((each) => each.kind === "draw");
  return (
    hitting.filter(({ aimAfter }) => aimAfter === undefined).length > hitting.length / 2 &&
    hitting.every(({ aimBefore }) => aimBefore !== undefined)
  );
}

/** The shortest chains of calls that lead to a ship's draws and to no shot's. */
function findShipyards({ visit, shots }: Mission): string[][] {
  const { sightings } = visit.findings;
  const [building, shooting]: [string[][], string[][]] = [[], []];
  let next = "";
  for (const [at, sighting] of [...sightings.entries()].reverse()) {
    if (sighting.kind !== "draw") {
      next = sighting.kind;
    } else if (
      sightings[at + 1]?.kind === "hull"
        ? shots.some((shot) => shot.at === at + 1)
        : shots.some((shot) => shot.at === at)
    ) {
      shooting.push(sighting.calls);
      next = "shot";
    } else if (next === "ship" || next === "refit") {
      building.push(sighting.calls);
    }
  }
  const yards = building.map((calls) => {
    const depth = calls.findIndex((_, index) =>
      shooting.every(
        (shot) => String(shot.slice(0, index + 1)) !== String(calls.slice(0, index + 1)),
      ),
    );
    return calls.slice(0, depth + 1);
  });
  return [
    ...new Map(
      yards.filter((yard) => yard.length > 0).map((yard) => [String(yard), yard]),
    ).values(),
  ];
}

export class SpaceGame {
  visitPage: VisitPage<Scenario, Findings>;
  config: typeof CONFIG;

  constructor(visitPage: VisitPage<Scenario, Findings>, config: typeof CONFIG) {
    this.visitPage = visitPage;
    this.config = config;
  }

  /** Plays with fair dice, to learn the page's ways. A wrong answer for attack is tried again with another. */
  explore = once(async () => {
    let best: { mission: Mission; habits: Habits; guess: number } | undefined;
    for (let guess = 0; guess < MOST_GUESSES; guess++) {
      const visit = await this.visitPage({ scenario: { ...OPENING, guess } });
      const playerMark = findPlayerMark(visit, this.config);
      if (playerMark !== undefined) {
        const habits = { playerMark, aimsFirst: aimsFirst(visit) };
        const mission = readMission(visit, habits);
        best =
          best && best.mission.hits.length >= mission.hits.length
            ? best
            : { mission, habits, guess };
      }
      const isTyped = visit.steps.some(
        ({ aim, act }) => aim === "attack" && act.startsWith("Type"),
      );
      if (
        !isTyped ||
        best?.mission.death ||
        (best?.mission.kills.length ?? 0) >= Math.min(2, this.config.alienCount)
      ) {
        break;
      }
    }
    if (best === undefined) {
      cantTell(
        "No ships were found. Objects with a hull, a firepower and an accuracy would help.",
        await this.visitPage({ scenario: OPENING }),
      );
    }
    const { hits, shots } = best.mission;
    const isReversed =
      hits.length > 0 &&
      hits.every(({ draw = 0 }) => draw > 0.5) &&
      shots.some(({ hit, draw = 1 }) => !hit && draw < 0.5);
    const [hit, miss] = isReversed ? [HIGHEST_DRAW, LOWEST_DRAW] : [LOWEST_DRAW, HIGHEST_DRAW];
    return { ...best, shipyards: findShipyards(best.mission), hit, miss };
  });

  async play(scenario: Partial<Scenario>): Promise<Mission> {
    const { guess, shipyards, habits } = await this.explore();
    return readMission(
      await this.visitPage({
        scenario: { ...OPENING, alienCount: this.config.alienCount, guess, shipyards, ...scenario },
      }),
      habits,
    );
  }

  /** The weakest aliens, and every shot a hit. */
  playWeak = once(async () =>
    this.play({ shipDraw: LOWEST_DRAW, shotDraws: [(await this.explore()).hit] }),
  );

  /** The strongest aliens, and every shot a hit. */
  playStrong = once(async () =>
    this.play({ shipDraw: HIGHEST_DRAW, shotDraws: [(await this.explore()).hit] }),
  );

  /** The strongest aliens, with draws just over their accuracy, just over the player's, and then just under theirs. */
  playOverAim = once(() => {
    const [own, theirs] = [this.config.accuracy, this.config.alienAccuracy.max];
    const draws = [
      ...Array(8).fill(theirs + MARGIN),
      ...Array(4).fill(own + MARGIN),
      theirs - MARGIN,
    ];
    return this.play({ shipDraw: HIGHEST_DRAW, shotDraws: draws.map(keepInRange) });
  });

  /** The weakest aliens. The player misses while they get draws around their accuracy, and then just hits. */
  playUnderAim = once(() => {
    const [own, theirs] = [this.config.accuracy, this.config.alienAccuracy.min];
    const replies = [theirs + MARGIN, own - MARGIN, theirs - MARGIN].flatMap((draw) => [1, draw]);
    return this.play({
      shipDraw: LOWEST_DRAW,
      shotDraws: [...replies, own, 1, own - MARGIN].map(keepInRange),
    });
  });

  /** Retreats after the first kill, which leaves a hull of exactly 0 if the numbers allow. */
  async playRetreat(retreatGuess = 0, byButtons?: true): Promise<Mission> {
    const { firepower, alienHull } = this.config;
    const exact = Math.min(alienHull.max, Math.ceil(alienHull.min / firepower) * firepower);
    const { hit, miss } = await this.explore();
    const scenario = {
      shipDraw: drawFor(exact, alienHull.min, alienHull.max),
      retreatGuess,
      byButtons,
    };
    const mission = await this.play({ ...scenario, shotDraws: [hit] });
    return mission.kills.length === 0 && mission.death
      ? this.play({ ...scenario, shotCycle: [hit, miss] })
      : mission;
  }

  playWin = once(async () => {
    const { hit, miss } = await this.explore();
    const weak = await this.playWeak();
    return weak.death ? this.play({ shipDraw: LOWEST_DRAW, shotCycle: [hit, miss] }) : weak;
  });

  playLoss = once(async () => {
    const { hit, miss } = await this.explore();
    const found = (await Promise.all([this.playOverAim(), this.playStrong()])).find(
      ({ death }) => death,
    );
    return found ?? this.play({ shipDraw: HIGHEST_DRAW, shotCycle: [miss, hit] });
  });

  /** The missions whose every shot the checks look at. */
  playAll = once(async () => {
    const { mission } = await this.explore();
    const others = await Promise.all([
      this.playWeak(),
      this.playStrong(),
      this.playOverAim(),
      this.playUnderAim(),
      this.playRetreat(),
    ]);
    const all = [...others, mission];
    if (all.every(({ shots }) => shots.length === 0)) {
      cantTell(
        'No shot was seen. A button or a prompt that says "attack" would help.',
        mission.visit,
      );
    }
    return all;
  });
}

function keepInRange(draw: number): number {
  return Math.min(HIGHEST_DRAW, Math.max(LOWEST_DRAW, draw));
}
