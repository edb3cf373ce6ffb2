// Finds the student's own code behind a line of the assignment. It knows no game: each line says
// in a few words what it looks at. An excerpt judges nothing, so a poor one costs only a glance.

import type { Excerpt } from "../report.ts";
import type { Verdict } from "../verdicts.ts";
import type { Coverage } from "./coverage.ts";
import { listStatements, type Statement } from "./statements.ts";
import { cutExcerpts } from "./windows.ts";

/** One place to look. A statement is rated by how much of this is true of it. */
export interface Look {
  /** Kinds of event, such as "draw" or "alert". The statement made one, or called what did. */
  at?: string[];
  /** The aim of a step in which it ran, and of one in which it did not. */
  in?: string;
  notIn?: string;
  /** It ran in the game behind the verdict, and in few of the others. */
  isRare?: boolean;
  /** It has words like these. The first counts the most. */
  words?: RegExp[];
  /** It is used only where no other look finds anything, to show where the missing code belongs. */
  isSpare?: boolean;
  /** What to say if the first words stand nowhere in the code, which no excerpt can show. */
  ifAbsent?: string;
}

const WEIGHTS = { event: [7, 5, 3, 2], firstWords: 5, words: 3, in: 3, notIn: 3, rare: 4, ran: 1 };

export class ExcerptFinder {
  coverage: Coverage;
  statements: Statement[];

  constructor(coverage: Coverage) {
    this.coverage = coverage;
    this.statements = listStatements(coverage.list);
  }

  /** By its file and line, how near each place is to an event of these kinds. */
  weighEvents(kinds: string[]): Map<string, number> {
    const weights = new Map<string, number>();
    const events = this.coverage.visits.flatMap(({ trace }) => trace.events);
    for (const { places } of events.filter(({ kind }) => kinds.includes(kind))) {
      for (const [depth, [path, line]] of places.entries()) {
        const key = `${path} ${line}`;
        weights.set(key, Math.max(weights.get(key) ?? 0, WEIGHTS.event[depth] ?? 0));
      }
    }
    return weights;
  }

  /** Gives the statements that fit at all, the best first. */
  rank(look: Look, { visit }: Verdict): Statement[] {
    const { coverage } = this;
    const events = this.weighEvents(look.at ?? []);
    const [inside, outside] = [look.in, look.notIn].map((aim = "") => coverage.listRanAt(aim));
    const own = new Set(look.isRare ? visit?.trace.order : []);
    const rated = this.statements.map((statement) => {
      const { site = -1, path, lines, text } = statement;
      const event = Math.max(0, ...lines.map((line) => events.get(`${path} ${line}`) ?? 0));
      const words = (look.words ?? []).map((each, at) =>
        each.test(text) ? (at === 0 ? WEIGHTS.firstWords : WEIGHTS.words) : 0,
      );
      const isInside = inside?.has(site);
      const isRare =
        own.has(site) && 2 * Number(coverage.counts.get(site)) <= coverage.visits.length;
      const parts = [
        isInside && WEIGHTS.in,
        isInside && look.notIn && !outside?.has(site) && WEIGHTS.notIn,
        isRare && WEIGHTS.rare,
        coverage.hasRun(site) && WEIGHTS.ran,
      ];
      const sum = (numbers: unknown[]) =>
        numbers.reduce((all: number, each) => all + Number(each || 0), 0);
      const signs = (isInside || !look.in ? event : 0) + sum(words);
      return { statement, rating: signs > 0 ? signs + sum(parts) : 0 };
    });
    rated.sort((first, second) => second.rating - first.rating);
    const best = rated[0]?.rating ?? 0;
    return rated.filter(({ rating }) => rating > 0.7 * best).map(({ statement }) => statement);
  }

  listAbsent(looks: Look[]): string[] {
    const { list } = this.coverage;
    const isAbsent = ({ words: [first] = [] }: Look) =>
      list.lost.length === 0 && first?.test(list.readSources()) === false;
    return looks.filter(isAbsent).flatMap(({ ifAbsent }) => ifAbsent ?? []);
  }

  find(looks: Look[], verdict: Verdict): Excerpt[] {
    const rankings = looks.map((look) => this.rank(look, verdict));
    const usual = rankings.filter((_, at) => !looks[at]?.isSpare);
    return cutExcerpts(usual.flat().length > 0 ? usual : rankings, this.coverage);
  }
}
