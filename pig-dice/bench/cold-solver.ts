// One cold run of the solver, or of plain value iteration.

import { measure } from "../../scripts/bench/measure.ts";
import type { VariantName } from "../src/full/rules/variants.ts";
import { Solver } from "../src/full/strategy/solver.ts";
import { iterateValues } from "./value-iteration.ts";

measure((job, variant, goal) => {
  const rules = { variant: variant as VariantName, goal: Number(goal) };
  if (job === "iteration") {
    return iterateValues(rules);
  }
  const solver = new Solver(rules);
  Array.from(solver.work);
  return solver;
});
