// The coach: runs the solver when it is first needed, without freezing the page.

import type { Io } from "../../../shared/io.ts";
import { describeHint } from "../messages.ts";
import type { PigGame, Rules } from "../rules/game.ts";
import { type JudgedMove, judgeMoves } from "../strategy/review.ts";
import { Solver } from "../strategy/solver.ts";

type ShowProgress = (progress: number | null) => Promise<void>;

const SLICE_MS = 40;

export class Coach {
  io: Io;
  showProgress: ShowProgress;
  solver: Solver;
  /** One run of the solver, which each caller carries on from where the last left off. */
  steps: Generator<number>;

  constructor(rules: Rules, io: Io, showProgress: ShowProgress) {
    this.io = io;
    this.showProgress = showProgress;
    this.solver = new Solver(rules);
    this.steps = this.solver.solve();
  }

  async prepare(): Promise<void> {
    let sliceStart = Date.now();
    for (const progress of this.steps) {
      if (Date.now() - sliceStart > SLICE_MS) {
        await this.io.waitFor(this.showProgress(progress));
        sliceStart = Date.now();
      }
    }
    await this.io.waitFor(this.showProgress(null));
  }

  async giveHint(game: PigGame): Promise<string> {
    await this.prepare();
    return describeHint(this.solver.rateMoves(game.getPosition()));
  }

  async review(game: PigGame): Promise<JudgedMove[]> {
    await this.prepare();
    return judgeMoves(game, this.solver);
  }
}
