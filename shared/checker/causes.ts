// Finds a page's errors and slips, and which of those slips lie behind an error or a line.

import { explainStuck, type Failure, sortErrors } from "./errors/errors.ts";
import type { PageError, Row } from "./report.ts";
import type { Code } from "./slips/code.ts";
import { findSlips, type Slip } from "./slips/slips.ts";
import type { Coverage } from "./where/coverage.ts";

/** What is known of a page beyond its report. */
export interface Evidence {
  failures: Failure[];
  slips: Slip[];
  coverage: Coverage;
  /** The loop in which the first visit had to be stopped. */
  stuck: PageError | undefined;
}

/** `idle` says why no game ran at all, and then stands for every error. `problems` are CONFIG's. */
export function findCauses(
  coverage: Coverage,
  code: Code,
  idle: PageError | undefined,
  problems: string[],
) {
  const { visits, list } = coverage;
  const { failures, notes } = sortErrors(visits, list, code);
  const plain = idle ? [idle] : problems.map((message) => ({ message, excerpt: "", advice: "" }));
  const misses = visits.flatMap(({ trace }) => trace.misses);
  const different = new Map(misses.map((miss) => [`${miss.selector} ${miss.places[0]}`, miss]));
  return {
    failures: [
      ...plain.map((told) => ({ told, names: [], ranBefore: [] })),
      ...(idle ? [] : failures),
    ],
    slips: findSlips(code, coverage, [...different.values()]),
    stuck: visits[0] && explainStuck(visits[0], list),
    coverage,
    notes,
  };
}

/** A slip is an error's cause only if it ran before the error, and concerns the same value. */
export function findCause({ told, names, ranBefore }: Failure, slips: Slip[]): Slip | undefined {
  const suspects = slips.filter(
    (slip) =>
      ranBefore.includes(slip.site ?? -1) && slip.names.some((name) => names.includes(name)),
  );
  return suspects.find((slip) => slip.told.place.line === told.place?.line) ?? suspects[0];
}

export function isBehind({ told: { place } }: Slip, { excerpts }: Row): boolean {
  return excerpts.some(
    ({ path, lines }) => path === place.path && lines.some(({ number }) => number === place.line),
  );
}

/** Where a slip is the cause, its mend is the only one, so any other advice gives way to it. */
export function tellCauses(rows: Row[], { failures, slips, coverage }: Evidence) {
  const point = ({ told }: Slip) => `Mend the slip on line ${told.place.line} first.`;
  const harmful = slips.filter(({ site, isMinor }) => !isMinor && coverage.hasRun(site ?? -1));
  return {
    slips: slips.map(({ told }) => told),
    errors: failures.map((failure) => {
      const slip = findCause(failure, slips);
      return slip
        ? { ...failure.told, advice: `${point(slip)} ${slip.told.advice}` }
        : failure.told;
    }),
    rows: rows.map((row) => {
      const slip = row.result === "fail" && harmful.find((each) => isBehind(each, row));
      return slip ? { ...row, advice: point(slip) } : row;
    }),
  };
}
