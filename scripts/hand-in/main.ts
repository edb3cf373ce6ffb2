// npm run handin: checks each committed page, and writes it with its pack to dist/handin.

import { GAMES, runScript } from "../project/files.ts";
import { writeHandIn } from "./node-packs.ts";

await runScript(async () => {
  for (const game of GAMES) {
    for (const [path, { rows, trouble, played }] of await writeHandIn(game)) {
      const unmet = rows.filter(({ result }) => result !== "pass").map(({ line }) => line);
      if (played) {
        const verdict = unmet.length > 0 ? `Not passed: ${unmet.join(", ")}` : "Every line passes";
        console.log(`Wrote dist/handin/${path} and planning.zip. ${verdict}.`);
      } else {
        console.error(`${path} has no pack. ${trouble} Mend the page, and run this again.`);
        process.exitCode = 1;
      }
    }
  }
  console.log("Upload the two files in a game's coursework folder, unless you want the full game.");
});
