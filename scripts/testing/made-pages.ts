// Pages that are put together from parts, so that each one's right verdicts are known by construction.

import { seedRandom } from "../../shared/common/seeds.ts";

/**
 * A maker has `styles`, each a list of ways that are all right; `bugs`, each with the lines that it
 * breaks; `fits`, which says whether a bug can show in a style; and `write`, which gives the page.
 * Every other page has no bug, and the rest take the bugs in turn.
 */
export function makePages(maker, count, seed = "made") {
  const random = seedRandom(seed);
  const pick = (ways) => ways[Math.floor(random() * ways.length)];
  const pickStyle = () =>
    Object.fromEntries(Object.entries(maker.styles).map(([name, ways]) => [name, pick(ways)]));
  const bugs = Object.keys(maker.bugs);
  return Array.from({ length: count }, (_, index) => {
    const bug = index % 2 === 0 ? "" : bugs[((index - 1) / 2) % bugs.length];
    let style = pickStyle();
    while (!maker.fits(style, bug)) {
      style = pickStyle();
    }
    // Gives the broken code if this is the page's bug, and else the right code.
    const or = (name, broken, right = "") => (name === bug ? broken : right);
    const due = maker.bugs[bug]?.split(" ") ?? [];
    const [page, twin] = [or, (_name, _broken, right = "") => right].map(
      (choose) => `<!doctype html>\n${maker.write(style, choose)}`,
    );
    const rightLines = twin.split("\n");
    const faultyLines = page
      .split("\n")
      .flatMap((line, at) =>
        (line.trim() ? rightLines.includes(line) : line === rightLines[at]) ? [] : [at + 1],
      );
    return { style, bug, due, page, faultyLines };
  });
}

/** The lines whose verdict is the opposite of the one that is due. */
export function listWrongRows({ due }, { rows }) {
  return rows.filter(({ line, result }) => result === (due.includes(line) ? "pass" : "fail"));
}

export function isCaught({ due }, { rows }) {
  return rows.some(({ line, result }) => due.includes(line) && result === "fail");
}
