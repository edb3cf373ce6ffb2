// Students hold copies of every released page, so each must pass every line, as today's full game must.

import { unzipSync } from "fflate";
import { readFileBytes } from "../../project/files.ts";
import { describeChromium } from "../../testing/chromium.ts";
import { choose, openHandIn, readGrid } from "../../testing/hand-in.ts";

const RELEASED = unzipSync(readFileBytes("scripts/tests/samples/released-pages.zip"));
const NAMES = [
  "2129abb-full",
  "a7051fe-coursework",
  "a7051fe-full",
  "ac4bb8b-coursework",
  "ac4bb8b-full",
];

describeChromium("the released pages", () => {
  test.each([
    ["odd-even", "14"],
    ["pig-dice", "11"],
    ["space-battle", "12"],
  ])("of %s pass all %s lines", async (game, lines) => {
    const page = await openHandIn(game);
    const files = Object.fromEntries(
      NAMES.map((name) => [`${name}.html`, RELEASED[`${game}/${name}.html`]]),
    );
    files["today.html"] = readFileBytes(`${game}/index.html`);
    await choose(page, files, "#class-files");
    expect(await readGrid(page)).toEqual(
      [...NAMES, "today"].map((name) => [name, lines, "0", "0", ""]),
    );
  });
});
