// Opens one page as often as its study asks, and makes each different visit once.

import type { Sandbox } from "./runner/frame.ts";
import type { PreparedPage } from "./runner/prepare.ts";
import { Doubt } from "./study.ts";
import { BROKEN_OFF, makeEmptyVisit, type Orders, type Visit } from "./visit.ts";

export class Visitor {
  visits = new Map<string, Promise<Visit>>();
  /** The visit that used up its time. Any other would too, so it stands for them. */
  hung: Visit | undefined;
  page: PreparedPage;
  sandbox: Sandbox;
  signal: AbortSignal | undefined;

  constructor(page: PreparedPage, sandbox: Sandbox, signal?: AbortSignal) {
    this.page = page;
    this.sandbox = sandbox;
    this.signal = signal;
  }

  /** A time-out may be the computer's fault, so it is tried again, but not for every visit. */
  async open(orders: Orders<unknown>): Promise<Visit> {
    for (let tries = 0; tries < 2 && !this.hung && !this.signal?.aborted; tries++) {
      const visit: Visit | null = JSON.parse(
        (await this.sandbox(this.page.write(orders), this.signal)) ?? "null",
      );
      if (visit !== null) {
        this.page.list.missing.push(...visit.missing);
        this.hung ??= visit.cutShort === "slow loop" ? visit : undefined;
        return visit;
      }
    }
    this.hung ??= makeEmptyVisit("out of time");
    return this.hung;
  }

  visit(orders: Orders<unknown>): Promise<Visit> {
    const key = JSON.stringify(orders);
    const visit = this.visits.get(key) ?? this.open(orders);
    this.visits.set(key, visit);
    return visit;
  }

  /** A visit that the checker broke off has found nothing, so no study may go on with it. */
  visitForStudy = async (orders: Orders<unknown>): Promise<Visit<never>> => {
    const visit = await this.visit(orders);
    if (BROKEN_OFF.some((cause) => cause === visit.cutShort)) {
      throw new Doubt("broken off", "", visit);
    }
    return visit as Visit<never>;
  };
}
