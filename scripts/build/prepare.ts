// Builds all that the package ships. It writes to dist/ alone, and prints nothing unless it
// fails, because npm runs it inside "npm ci" and "npm pack".

import { dirname } from "node:path";
import { GAMES, hasFile, readFileBytes, readText, runScript } from "../project/files.ts";
import { writeCommand } from "./command.ts";
import { isEdited } from "./keep-edits.ts";
import { findPagePath } from "./pages.ts";
import { writeSite } from "./site.ts";
import { type Packer, writeUploads } from "./uploads.ts";

/** A committed pack is the plan of the page as it was built. After an edit, use npm run handin. */
const readCommittedPack: Packer = async (page) => {
  const isAsBuilt = (path: string) => hasFile(path) && !isEdited(path) && !isEdited(page);
  const [zip, readme] = [`${dirname(page)}/planning.zip`, `${dirname(page)}/README.md`];
  return {
    zip: isAsBuilt(zip) ? readFileBytes(zip) : undefined,
    readme: isAsBuilt(readme) ? readText(readme) : undefined,
  };
};

await runScript(async () => {
  writeSite();
  // A game that was only just added has no committed page until its first build.
  for (const game of GAMES.filter((each) => hasFile(findPagePath(each, "full")))) {
    await writeUploads(game, readCommittedPack);
  }
  writeCommand();
});
