// A student's own files: as text beside their report, and as a stamp that marks are tied to.

import { type GivenFile, isLibraryName } from "../checker/submission/files.ts";
import { simplifyName } from "../checker/submission/submission.ts";
import { readText } from "../checker/submission/text.ts";
import { openWork } from "../checker/submission/work.ts";
import { isZip } from "../checker/submission/zip.ts";
import { addElement } from "../common/dom.ts";
import { hashText } from "../common/seeds.ts";
import { addScroller } from "./report-view.ts";
import type { Pane } from "./state.ts";

function isSource({ path }: GivenFile): boolean {
  return /\.(html?|m?[jt]sx?|s?css|md|txt)$/i.test(path) && !isLibraryName(path);
}

function readOrExplain(file: GivenFile): Promise<string> {
  return readText(file).then(
    ({ text }) => text,
    ({ message }: Error) => message,
  );
}

/** It is the same on any machine, and for the same files in a zip that was made again. */
export async function stampFiles(given: GivenFile[]): Promise<string> {
  const { files } = await openWork(given).catch(() => ({ files: given }));
  const parts: string[] = [];
  for (const file of files.filter((each) => !isZip(each) || files.length === 1)) {
    parts.push(
      `${file.path.normalize()} ${isSource(file) ? hashText(await readOrExplain(file)) : file.size}`,
    );
  }
  return hashText(parts.sort().join("\n")).toString(16);
}

/** The numbers stand apart from the text, so that a long file is still only a few elements. */
async function addLines(parent: Element, file: GivenFile, line = 0): Promise<void> {
  const lines = (await readOrExplain(file)).split("\n");
  const box = addScroller(parent, "source", file.path);
  addElement(box, "pre", "numbers", lines.map((_, at) => at + 1).join("\n"));
  const code = addElement(
    box,
    "pre",
    "",
    lines.slice(0, line > 0 ? line - 1 : undefined).join("\n"),
  );
  if (line > 0) {
    code.append(line > 1 ? "\n" : "");
    const mark = addElement(code, "mark", "", lines[line - 1] || " ");
    code.append(`\n${lines.slice(line).join("\n")}`);
    mark.scrollIntoView({ block: "center", inline: "start" });
  }
}

/** The judged page's scripts come first, and are open with it. The rest are read when asked for. */
export async function addSources(parent: Element, { entry, place }: Pane): Promise<void> {
  const { files } = await openWork(entry.student.files);
  const find = (path = "") =>
    files.find((file) => file.path === path) ??
    files.find((file) => simplifyName(file.path) === simplifyName(path));
  const [page, ...scripts] = entry.report.sources.map(find);
  const judged = [...scripts, page].filter((file) => file !== undefined);
  const all = new Set([...judged, ...files.filter(isSource)]);
  addElement(parent, "p", "", all.size > 0 ? "" : "There is no page or script among these files.");
  for (const file of all) {
    const details = addElement(parent, "details") as HTMLDetailsElement;
    const isTarget = place && file === find(place.path);
    addElement(details, "summary", "loud", file.path);
    details.addEventListener("toggle", () => addLines(details, file, isTarget ? place.line : 0), {
      once: true,
    });
    details.open = place ? isTarget === true : judged.includes(file) || all.size === 1;
  }
}
