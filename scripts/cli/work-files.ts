// Finds the files of one student's work on disk.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import { isClutter, MOST_BYTES, wrapBlob } from "../../shared/checker/submission/files.ts";
import { listLinks, readText } from "../../shared/checker/submission/text.ts";
import type { Request } from "../../shared/hand-in/command.ts";

function measure(path: string): number | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : undefined;
}

/** A link to a folder could lead in a circle, so links are left out. */
function listFolder(folder: string, depth = Infinity): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !isClutter(name),
  );
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() && depth > 0
      ? listFolder(path, depth - 1)
      : entry.isFile()
        ? path
        : [];
  });
}

/**
 * As in a browser, a page brings the files that it names, and its scripts and styles bring theirs.
 * For a script that is not there, one of its name nearby comes along, so that the report can say so.
 */
async function followLinks(page: string): Promise<string[]> {
  const paths = new Set([page]);
  for (const path of paths) {
    const isText =
      (path === page || /\.(m?js|css)$/i.test(path)) && Number(measure(path)) <= MOST_BYTES.file;
    const links = isText
      ? listLinks(await readText(wrapBlob(path, new Blob([readFileSync(path)]))))
      : [];
    for (const link of links
      .map((each) => each.replaceAll("\\", "/"))
      .filter((each) => !/\.html?$|\/\/|\0/i.test(each))) {
      const found = [path, page]
        .map((from) => join(dirname(from), link))
        .filter((each) => measure(each) !== undefined);
      const isLost = path === page && found.length === 0 && link.endsWith(".js");
      const namesakes = isLost
        ? listFolder(dirname(page), 1).filter((each) => basename(each) === basename(link))
        : [];
      for (const each of [...found, ...namesakes]) {
        paths.add(each);
      }
    }
  }
  return [...paths];
}

/** The checker refuses work that is too large by its sizes, so that is not read. */
export async function listWork(given: string): Promise<Request["files"]> {
  const path = resolve(given);
  const stats = statSync(path);
  const isPage = /^\.html?$/i.test(extname(path));
  const paths = stats.isDirectory() ? listFolder(path) : isPage ? await followLinks(path) : [path];
  let top = stats.isDirectory() ? path : dirname(path);
  while (paths.some((each) => relative(top, each).startsWith(`..${sep}`))) {
    top = dirname(top);
  }
  const sizes = paths.map((each) => measure(each) ?? 0);
  const isSmall = sizes.reduce((sum, size) => sum + size, 0) <= 2 * MOST_BYTES.student;
  return paths.map((each, at) => ({
    path: relative(top, each).replaceAll(sep, "/"),
    size: sizes[at] as number,
    base64: isSmall ? readFileSync(each, "base64") : "",
  }));
}
