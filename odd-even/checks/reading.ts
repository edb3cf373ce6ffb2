// Reads the rounds of anyone's Odd or Even from what the page said.

import type { VisitPage } from "../../scripts/checker/check.ts";
import { drawFor, HIGHEST_DRAW, LOWEST_DRAW } from "../../scripts/checker/playing/chance.ts";
import { cantTell, once } from "../../scripts/checker/verdicts.ts";
import { readShown, type Step, type Visit } from "../../scripts/checker/visit.ts";
import type { CONFIG } from "../src/config.ts";
import type { Findings, Scenario } from "./player.ts";

type Throw = Scenario["rounds"][number];

export interface Round {
  visit: Visit<Findings>;
  /** The steps from the call until the next round's. */
  steps: Step[];
  call: string;
  /** The draws that were loaded for the two hands. */
  loaded: [number, number];
  /** All that was shown in answer to the call, and what was found in it. */
  text: string;
  sum: number | undefined;
  isWin: boolean | undefined;
}

const SUMS = [
  /\b(?:sum|total)\b(?: of [^.,]*?)?(?: was| is| of| equals| came to)?[ :=]*(-?\d+|NaN)(?! ?\+)/i,
  /(?:=|\bmakes?|\bequals?|adds? up to) ?(-?\d+|NaN)/i,
];
const VERDICT =
  /\b(?:you(?:'ve| have)? (?:(win|won)|lose|lost)|(?:(correct)|incorrect|wrong))\b(?!:? \d)/i;

export const OPENING: Scenario = {
  rounds: [
    { call: "even", draws: [0.1, 0.6] },
    { call: "even", draws: [0.1, 0.4] },
  ],
};

/** Pop-ups come first, since the page behind them may still show the round before. */
function readRound(steps: Step[]): Pick<Round, "text" | "sum" | "isWin"> {
  const messages = steps.flatMap((step) => step.messages).filter(({ kind }) => kind !== "console");
  const ordered = [
    ...messages.filter(({ kind }) => kind !== "page"),
    ...messages.filter(({ kind }) => kind === "page"),
  ];
  const text = ordered.map((message) => message.text).join("\n");
  const sum = SUMS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  const verdict = VERDICT.exec(text);
  return {
    text,
    sum: sum === undefined ? undefined : Number(sum),
    isWin: verdict ? Boolean(verdict[1] ?? verdict[2]) : undefined,
  };
}

function listRounds(visit: Visit<Findings>, { rounds }: Scenario): Round[] {
  const starts = visit.steps.flatMap(({ aim }, index) => (aim === "call" ? [index] : []));
  return starts.map((start, index) => {
    const steps = visit.steps.slice(start, starts[index + 1]);
    const end = steps.findIndex(
      ({ aim }) => aim === "again" || aim === "stop" || aim.startsWith("slip"),
    );
    const { call, draws } = rounds[index] as Throw;
    const loaded: Round["loaded"] = [draws[0] ?? 0, draws.at(-1) ?? 0];
    return {
      visit,
      steps,
      call: call.toLowerCase(),
      loaded,
      ...readRound(end < 0 ? steps : steps.slice(0, end)),
    };
  });
}

export class OddEvenGame {
  visitPage: VisitPage<Scenario, Findings>;
  min: number;
  max: number;

  constructor(visitPage: VisitPage<Scenario, Findings>, config: typeof CONFIG) {
    this.visitPage = visitPage;
    this.min = config.minFingers;
    this.max = config.maxFingers;
  }

  /** What the assignment's rule makes of a draw. */
  countFingers(draw: number): number {
    return this.min + Math.floor(draw * (this.max - this.min + 1));
  }

  addHands({ loaded }: Round): number {
    return this.countFingers(loaded[0]) + this.countFingers(loaded[1]);
  }

  /** Every pair of hands under both calls. Of a wide range, two values from each end stand for all. */
  listThrows(): Throw[] {
    const { min, max } = this;
    const hands = [...new Set([min, min + 1, max - 1, max])].filter(
      (hand) => hand >= min && hand <= max,
    );
    const draws = hands.map((hand) => drawFor(hand, min, max));
    return ["even", "odd"].flatMap((call) =>
      draws.flatMap((first) => draws.map((second) => ({ call, draws: [second, first] }))),
    );
  }

  /** Draws from one end of the range to the other, a few to each number. */
  listProbes(): number[] {
    const steps = this.max - this.min < 8 ? 3 * (this.max - this.min + 1) : this.max - this.min + 1;
    return [
      LOWEST_DRAW,
      ...Array.from({ length: steps }, (_, step) => (step + 0.5) / steps),
      HIGHEST_DRAW,
    ];
  }

  async play(scenario: Scenario, stored?: Visit["stored"]): Promise<[Round, ...Round[]]> {
    const visit = await this.visitPage({ scenario, stored });
    const [first, ...rest] = listRounds(visit, scenario);
    if (first === undefined) {
      cantTell(
        'The page never asked for a call. A prompt that says "even or odd" would help.',
        visit,
      );
    }
    if (first.text === "") {
      cantTell("The page said nothing after the first call.", visit);
    }
    return [first, ...rest.filter(({ text }) => text !== "")];
  }

  /** One visit with all the throws, and then the probes for each hand, as far as the page goes. */
  playLongVisit = once(async (): Promise<Round[]> => {
    const probes = this.listProbes().flatMap((draw) => [
      [draw, LOWEST_DRAW],
      [LOWEST_DRAW, draw],
    ]);
    const throws = [...this.listThrows(), ...probes.map((draws) => ({ call: "even", draws }))];
    // Ending on a copy of the last throw lets a page that draws a round ahead use them all.
    const scenario = { rounds: [...throws, ...throws.slice(-1)] };
    const rounds = await this.play(scenario);
    const fits = (all: Round[]) =>
      all.slice(2).every((round) => round.sum === this.addHands(round));
    if (fits(rounds)) {
      return rounds;
    }
    const ahead = rounds.map((round, index) => ({
      ...round,
      loaded: (rounds[index - 1] ?? round).loaded,
    }));
    if (fits(ahead) || (rounds[1]?.steps.flatMap(({ draws }) => draws).length ?? 0) <= 2) {
      return fits(ahead) ? ahead : rounds;
    }
    // Another draw may lie between the two hands', as when each hand is tilted at random.
    const spaced = await this.play({
      rounds: scenario.rounds.map(({ call, draws }) => ({
        call,
        draws: draws.flatMap((draw) => [draw, draw]),
      })),
    });
    return fits(spaced) ? spaced : rounds;
  });

  /** A round for every throw. A page that stops early, or never draws again, takes more visits. */
  playEveryThrow = once(async (): Promise<Round[]> => {
    const rounds = await this.playLongVisit();
    const throws = this.listThrows();
    const isStuck =
      rounds.every(({ sum }) => sum !== undefined && sum === rounds[0]?.sum) && this.min < this.max;
    if (rounds.length >= throws.length && !isStuck) {
      return rounds;
    }
    const visits = throws
      .slice(0, throws.length / 2)
      .map(({ draws }) => this.play({ rounds: ["even", "odd"].map((call) => ({ call, draws })) }));
    return (await Promise.all(visits)).flat();
  });

  /** A blank name, and a typo and a blank answer at each other question. */
  playWithSlips(): Promise<[Round, ...Round[]]> {
    return this.play({
      ...OPENING,
      slips: { name: [""], call: ["banana", ""], again: ["banana", ""] },
    });
  }
}

/** The wins and losses that a text gives, by each way that it can be read. */
export function readTallies(text: string): [wins: number, losses: number][] {
  const ways = [
    [/(\d+) (?:wins?|won|victor)/i, /(\d+) (?:loss|lost|lose|defeat)/i],
    [/\b(?:wins?|won)\W{1,3}(\d+)/i, /\b(?:loss|losses|lost)\W{1,3}(\d+)/i],
  ];
  return ways.flatMap((patterns) => {
    const [wins, losses] = patterns.map((pattern) => pattern.exec(text)?.[1]);
    return wins && losses ? [[Number(wins), Number(losses)] as [number, number]] : [];
  });
}

export function readAfterStop(visit: Visit): string {
  return visit.steps
    .filter(({ aim }) => aim === "stop")
    .map(readShown)
    .join("\n");
}
