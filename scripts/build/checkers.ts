// Puts a game's checker together for Node, where jsdom stands in for the browser's frame.

import type { Checker } from "../checker/check.ts";
import { openInJsdom } from "../checker/runner/jsdom.ts";
import { bundleForSandbox } from "./checker-bundles.ts";

export async function loadChecker(game: string): Promise<Checker> {
  const { ASSIGNMENT } = await import(`../../${game}/checks/assignment.ts`);
  return {
    assignment: ASSIGNMENT,
    bundles: bundleForSandbox(game),
    sandbox: openInJsdom,
    otherGames: {},
  };
}
