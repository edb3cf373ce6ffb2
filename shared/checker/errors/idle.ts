// Why a page never ran its game at all.

import { findMissingScript } from "../excuses.ts";
import type { PageError } from "../report.ts";
import type { ScriptList } from "../runner/scripts.ts";
import { findFolder, isOwnScript, nameFile } from "../submission/files.ts";

/** Only a bundler can import a package by its name, or a style sheet. */
const BUNDLED_IMPORT =
  /^[ \t]*import\b[^"'\n]*["']((?![^"'\n]*\.js["'])[\w@][^"':\n]*|[^"'\n]*\.s?css)["']/m;
const MOST_SCRIPTS_READ = 20;

/** Why a page that could not be played never ran its game at all, if that is what happened. */
export async function explainIdle(list: ScriptList): Promise<PageError | undefined> {
  const { files, page, read } = list.submission;
  const folder = findFolder(page.path);
  // The game's script is likelier to lie with its page than a test or a tool's set-up is.
  const paths = files
    .map(({ path }) => path)
    .filter((path) => isOwnScript(path) && !path.startsWith("../"))
    .sort((first, second) => Number(second.startsWith(folder)) - Number(first.startsWith(folder)))
    .slice(0, MOST_SCRIPTS_READ);
  const scripts = await Promise.all(paths.map((path) => read(path).catch(() => null)));
  const hasCode =
    list.faults.length > 0 || list.parsed.some(({ program }) => program.body.length > 0);
  const ranNoFile = list.sources.size === 1 && !hasCode;
  const source = scripts.find(
    (script) =>
      script && (BUNDLED_IMPORT.test(script.text) || (ranNoFile && !script.path.endsWith(".js"))),
  );
  const name = nameFile(page.path);
  if (source) {
    const message = `${nameFile(source.path)} is source code that a browser can't run until it is built.`;
    const advice =
      "Run the project's build, such as npm run build, and hand in its dist folder too.";
    return { message, excerpt: "", advice };
  }
  if (list.lost[0]) {
    const advice =
      "Make the src of its <script> tag lead to the file, and hand in the two together.";
    return { message: `${name} can't load its script: ${list.lost[0]}`, excerpt: "", advice };
  }
  if (ranNoFile && list.parsed.length > 0 && !paths[0]) {
    const advice =
      "Write your game between <script> and </script>, starting with the first line of the assignment.";
    return { message: `The <script> in ${name} is empty, so no game runs.`, excerpt: "", advice };
  }
  if (ranNoFile && !findMissingScript(list)) {
    const link = paths[0]?.replace(folder, "");
    const message = `${name} has no <script> tag for ${paths[0] ? link : "its game"}, so no game runs.`;
    const tag = paths[0]
      ? `<script src="${link}"></script>.`
      : "<script> and </script>, and write your game between them.";
    return {
      message,
      excerpt: "",
      advice: `At the end of the page, before any </body>, add ${tag}`,
    };
  }
  return undefined;
}
