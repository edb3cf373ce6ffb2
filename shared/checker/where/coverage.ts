// What the visits to a page show of its code: which statements ran, and in which steps.

import type { Report } from "../report.ts";
import type { ScriptList } from "../runner/scripts.ts";
import type { Visit } from "../visit.ts";

export class Coverage {
  list: ScriptList;
  visits: Visit[];
  /** By its site, in how many of the visits a statement ran. */
  counts = new Map<number, number>();

  constructor(list: ScriptList, visits: Visit[]) {
    this.list = list;
    this.visits = visits;
    for (const site of visits.flatMap(({ trace }) => trace.order)) {
      this.counts.set(site, (this.counts.get(site) ?? 0) + 1);
    }
  }

  hasRun(site: number): boolean {
    return this.counts.has(site);
  }

  /** The statements that ran in any step with this aim. */
  listRanAt(aim: string): Set<number> {
    const runs = this.visits.flatMap(({ steps, trace }) =>
      steps.flatMap((step, at) =>
        step.aim === aim ? [trace.runs[trace.steps[at] ?? -1] ?? []] : [],
      ),
    );
    return new Set([...new Set(runs)].flat());
  }

  /** A statement inside one that never ran is part of the same stretch. */
  listNeverRan(): Report["neverRan"] {
    const stretches = new Map<string, [number, number][]>();
    // A statement is numbered after those inside it, so backwards it comes before them.
    for (const [site, { script, node }] of [...this.list.sites.entries()].reverse()) {
      const own = stretches.get(script.path) ?? [];
      const [from, to] = [node.start + (script.offset ?? 0), node.end + (script.offset ?? 0)];
      const [lastFrom = 0, lastTo = 0] = own.at(-1) ?? [];
      if (!this.hasRun(site) && !script.isHandler && !(from >= lastFrom && to <= lastTo)) {
        stretches.set(script.path, own);
        own.push([from, to]);
      }
    }
    return Object.fromEntries(stretches);
  }
}
