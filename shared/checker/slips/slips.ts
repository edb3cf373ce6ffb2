// Slips are facts about a script, whatever its game. They lead a report, and change no verdict.

import { tellAt } from "../errors/quoting.ts";
import type { PageError, Place } from "../report.ts";
import { findLines, type ScriptList } from "../runner/scripts.ts";
import { groupBy } from "../submission/files.ts";
import type { Miss } from "../visit.ts";
import type { Coverage } from "../where/coverage.ts";
import { findMisusedBuiltIns } from "./built-ins.ts";
import type { Code } from "./code.ts";
import { findFixedConditions } from "./conditions.ts";
import { findMisusedElements } from "./elements.ts";
import { findIdle } from "./idle.ts";
import { findDeadListeners } from "./listeners.ts";
import { findWrongLoops } from "./loops.ts";
import {
  type Finding,
  findOuter,
  findTarget,
  isFunction,
  nameFunction,
  readCode,
  readName,
  type Spot,
} from "./nodes.ts";
import { findBadlyBuilt } from "./objects.ts";
import { findWrongProperties } from "./properties.ts";
import { findLostResults } from "./results.ts";
import { findScopeSlips } from "./scope.ts";
import { Selectors } from "./selectors.ts";
import { findWrongSigns } from "./signs.ts";
import { findUncalled } from "./uncalled.ts";

/** A slip as it is told, with what it takes to know whether it did any harm. */
export interface Slip {
  told: PageError & { place: Place };
  /** The statement in which it does its harm. A slip in the page's HTML has none. */
  site: number | undefined;
  /** The names of the values that it spoils. */
  names: string[];
  isMinor: boolean;
}

type Sites = Map<unknown, number>;

const MOST_SLIPS = 20;

/** Of two slips on one line, one that can stop the script comes first. */
const FAMILIES = [
  findWrongProperties,
  findScopeSlips,
  findWrongSigns,
  findUncalled,
  findIdle,
  findBadlyBuilt,
  findLostResults,
  findWrongLoops,
  findFixedConditions,
  findMisusedElements,
  findDeadListeners,
  findMisusedBuiltIns,
];

/** Its own words, what its statement sets, and the function whose result it is or should be. */
function listNames(spot: Spot, statement: Spot | undefined): string[] {
  const names: string[] = readCode(spot).match(/[\w$]+/g) ?? [];
  for (let each: Spot | undefined = spot; each && each !== statement; each = each.outer) {
    names.push(readName(findTarget(each)));
    if (each.node.type === "CallExpression") {
      names.push(readName(each.node.callee), readCode(each));
    }
  }
  const owner =
    /^(Return|Expression)Statement$/.test(statement?.node.type ?? "") &&
    findOuter(spot, isFunction);
  return [...names, owner ? nameFunction(owner) : ""].filter(Boolean);
}

function findStatement({ spot, also: harm = spot }: Finding, sites: Sites): Spot | undefined {
  return sites.has(harm.node) ? harm : findOuter(harm, (node) => sites.has(node));
}

function tell(finding: Finding, { sources }: ScriptList, sites: Sites): Slip {
  const { spot, also, problem, mend, isMinor = false } = finding;
  const [harm, statement] = [also ?? spot, findStatement(finding, sites)];
  const place = { path: spot.script.path, line: findLines(spot)[0] };
  const second = also?.script.path === place.path ? findLines(also)[0] : undefined;
  const told = tellAt(sources, place, problem, mend, second);
  return { told, site: sites.get(statement?.node), names: listNames(harm, statement), isMinor };
}

function findUnclosedScripts({ markup }: Code, { sources, submission }: ScriptList): Slip[] {
  return markup.elements.flatMap(({ tagName, sourceCodeLocation: at }) => {
    if (tagName !== "script" || !at || at.endTag) {
      return [];
    }
    const problem = "this <script> is never closed, so a browser never runs it.";
    const told = tellAt(
      sources,
      { path: submission.page.path, line: at.startLine },
      problem,
      "End it with </script>.",
    );
    return [{ told, site: undefined, names: [], isMinor: false }];
  });
}

/** Gives them in the order of the source. `misses` are the lookups that were seen to find nothing. */
export function findSlips(code: Code, coverage: Coverage, misses: Miss[]): Slip[] {
  const { list } = coverage;
  const findings = [
    ...new Selectors(code).findSlips(misses),
    ...FAMILIES.flatMap((find) => find(code)),
  ];
  const sites: Sites = new Map(list.sites.map(({ node }, site) => [node, site]));
  const hasRun = (each: Finding) =>
    coverage.hasRun(sites.get(findStatement(each, sites)?.node) ?? -1);
  // One mistake may be seen by two families, or do its harm in several places.
  const own = groupBy(findings, ({ spot }) => spot).flatMap(
    (same) => same.find(hasRun) ?? same[0] ?? [],
  );
  const chosen = [
    ...own.filter(({ isMinor }) => !isMinor),
    ...own.filter(({ isMinor }) => isMinor),
  ];
  const slips = [
    ...findUnclosedScripts(code, list),
    ...chosen.slice(0, MOST_SLIPS).map((each) => tell(each, list, sites)),
  ];
  const paths = [...list.sources.keys()];
  const rank = ({ told: { place } }: Slip) => 1e7 * paths.indexOf(place.path) + place.line;
  return [...new Map(slips.map((slip) => [slip.told.message, slip])).values()].sort(
    (a, b) => rank(a) - rank(b),
  );
}
