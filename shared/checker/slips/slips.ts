// Slips are facts about a script, whatever its game. They lead a report, and change no verdict.

import { listSourceLines, quoteLines } from "../errors.ts";
import type { PageError } from "../report.ts";
import type { PreparedPage } from "../runner/prepare.ts";
import { nameFile } from "../submission/files.ts";
import { findBareChoices, findSettings } from "./conditions.ts";
import { findCalledListeners } from "./listeners.ts";
import { findBadLookups } from "./lookups.ts";
import { listSpots } from "./nodes.ts";
import { findUnsetProperties } from "./properties.ts";

const MOST = { slips: 20, letters: 200_000, columns: 1000 };

/** `html` is the text of all the student's pages. */
export function findSlips({ list, markup }: PreparedPage, html: string): PageError[] {
  function tell(path: string, line: number, problem: string, advice: string) {
    const excerpt = quoteLines(listSourceLines(list.sources, path), line);
    const message = `${nameFile(path)}, line ${line}: ${problem}`;
    return { message, place: { path, line }, excerpt, advice };
  }
  // A script that a tool has packed is nobody's writing.
  const written = list.parsed.filter(({ text }) =>
    text.split("\n").every((line) => line.length < MOST.columns),
  );
  const isShort = written.reduce((sum, { text }) => sum + text.length, 0) < MOST.letters;
  const spots = isShort ? written.flatMap(listSpots) : [];
  // Code that was not read may set any property, and make any element.
  const isWhole =
    written.length === list.parsed.length && list.faults.length + list.lost.length === 0;
  // Of two slips on one line, those that can cause an error come first.
  const findings = [
    ...(isWhole ? [...findBadLookups(spots, markup, html), ...findUnsetProperties(spots)] : []),
    ...spots.flatMap((spot) => [...findSettings(spot), ...findBareChoices(spot)]),
    ...findCalledListeners(spots),
  ];
  const slips = findings.slice(0, MOST.slips).map(([{ node, script }, problem, advice]) => {
    const { path, text, firstLine = 1 } = script;
    const line = firstLine + text.slice(0, node.start).split("\n").length - 1;
    return tell(path, line, problem, advice);
  });
  for (const { tagName, sourceCodeLocation: at } of markup.elements) {
    if (tagName === "script" && at && !at.endTag) {
      const problem = "this <script> is never closed, so a browser never runs it.";
      slips.push(tell(list.submission.page.path, at.startLine, problem, "End it with </script>."));
    }
  }
  const paths = [...list.sources.keys()];
  const rank = ({ place }: (typeof slips)[number]) => 1e7 * paths.indexOf(place.path) + place.line;
  return [...new Map(slips.map((slip) => [slip.message, slip])).values()].sort(
    (a, b) => rank(a) - rank(b),
  );
}
