// How often Next step names the line of a slip that was put into someone else's solution.

import type { Browser } from "playwright-core";
import { pickNumber, type Random } from "../../shared/chance.ts";
import type { Report } from "../../shared/checker/report.ts";
import { seedRandom } from "../../shared/common/seeds.ts";
import { GAMES } from "../project/files.ts";
import { withChromium } from "./chromium.ts";
import { printRow } from "./report.ts";
import { KINDS, type Kind, listSlipped, OTHER_KINDS } from "./seeding.ts";
import { type Files, listSolutions, openChecker, type Solution } from "./works.ts";

type Check = (game: string, files: Files) => Promise<Report>;

/** One script of a solution that has no error or slip of its own. */
type Script = Solution & { path: string };

const SLIPS_OF_A_KIND = 5;

async function listCleanScripts(check: Check): Promise<Script[]> {
  const scripts = [];
  for (const solution of listSolutions()) {
    const { errors, slips, sources } = await check(solution.game, solution.files);
    const paths = errors.length + slips.length === 0 ? sources.slice(1) : [];
    scripts.push(...paths.map((path) => ({ ...solution, path })));
  }
  return scripts;
}

function takeAny<T>(all: T[], random: Random): T {
  return all.splice(pickNumber(0, all.length - 1, random), 1)[0] as T;
}

/** Each goes into another script, at any place where it fits, whether that code runs or not. */
async function tryKind(
  [name, kind]: [string, Kind],
  scripts: Script[],
  check: Check,
): Promise<boolean[]> {
  const random = seedRandom(name + (process.env.SEED ?? ""));
  const fitting = scripts.flatMap((script) => {
    const all = listSlipped(String(script.files[script.path]), kind);
    return all.length > 0 ? [{ ...script, ...takeAny(all, random) }] : [];
  });
  const results = [];
  while (results.length < SLIPS_OF_A_KIND && fitting.length > 0) {
    const { game, files, path, line, text, name: work } = takeAny(fitting, random);
    const { place, message } = (await check(game, { ...files, [path]: Buffer.from(text) }))
      .nextStep;
    results.push(place?.path === path && place.line === line);
    if (!results.at(-1)) {
      console.error(`${name}, in ${work}/${path}:${line}, got: ${message}`);
    }
  }
  return results;
}

async function bench(browser: Browser): Promise<void> {
  const checkers = await Promise.all(GAMES.map((game) => openChecker(browser, game)));
  const check: Check = (game, files) => checkers[GAMES.indexOf(game)]?.(files) as Promise<Report>;
  const scripts = await listCleanScripts(check);
  const solutions = new Set(scripts.map(({ name }) => name)).size;
  for (const kinds of [KINDS, OTHER_KINDS].map((each) => Object.entries(each))) {
    const results = [];
    for (const kind of kinds) {
      results.push(...(await tryKind(kind, scripts, check)));
    }
    printRow(
      `${kinds.length} kinds of slip, put into ${solutions} solutions`,
      `Next step named the line of ${results.filter(Boolean).length} of ${results.length}`,
    );
  }
}

export async function benchSlips(): Promise<void> {
  if (process.env.SOLUTIONS) {
    await withChromium(bench);
  } else {
    printRow("Slips in other people's solutions", "left out, since SOLUTIONS names no table");
  }
}
