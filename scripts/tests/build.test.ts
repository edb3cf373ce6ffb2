import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { renderReadableGame } from "./build/game.ts";
import { GAMES, ROOT, readText } from "./project.ts";
import { copyCheckout, runNode } from "./testing/checkout.ts";

describe.each(GAMES)("%s/index.html", (game) => {
  const page = readText(`${game}/index.html`);
  const [, style, markup, script] = page.match(/<style>(.*)<\/style>(.*)<script>(.*)<\/script>/s);

  test("is current (if not, run npm run build)", () => {
    expect(renderReadableGame(game) === page).toBe(true);
  });

  test("C1 needs no other file", () => {
    expect(page).not.toMatch(/\ssrc=|href="(?!#|data:)|url\((?!#)|@import|https?:/);
  });

  test("is marked as generated, and keeps the source's comments and classes", () => {
    expect(page).toMatch(/^<!doctype html>\n<!-- Generated/);
    expect(script).toMatch(/^\n\/\/ The parts of this script/);
    expect(script).toContain("/** The same seed always gives the same draws.");
    expect(script).toContain("\nclass Tally {\n  counts");
    expect(script).not.toMatch(/^(import|export|var|interface|type) /m);
  });

  test("carries no function, constant or style that it never uses", () => {
    const names = [...script.matchAll(/^(?:async )?(?:function|class|const|let) (\w+)/gm)].map(
      (match) => match[1],
    );
    const code = script.replace(/\/\*.*?\*\/|^ *\/\/.*?$/gms, "");
    expect(names.filter((name) => code.split(new RegExp(`\\b${name}\\b`)).length < 3)).toEqual([]);

    const selectors = style
      .replace(/\/\*.*?\*\/|\{[^{}]*\}/gs, "")
      .match(/(?<=[.#])[a-z][\w-]*[a-z]\b(?!-\d)/g);
    expect(selectors.filter((name) => !(markup + code).includes(name))).toEqual([]);
  });
});

test("a Windows checkout in another time zone builds the same pages and packs", () => {
  const folder = copyCheckout();
  for (const top of [...GAMES, "shared", "scripts"]) {
    for (const name of readdirSync(join(folder, top), { recursive: true })) {
      const path = join(folder, top, name);
      if (/\.(ts|css|html|md|dot)$/.test(name)) {
        writeFileSync(path, readFileSync(path, "utf8").replace(/\r?\n/g, "\r\n"));
      }
    }
  }
  for (const script of ["handin", "build"]) {
    const run = runNode(folder, ["--import", "tsx", `scripts/${script}.ts`], {
      TZ: "Pacific/Auckland",
    });
    expect([run.stderr, run.status]).toEqual(["", 0]);
  }
  for (const game of GAMES) {
    expect(
      readFileSync(join(folder, game, "index.html"), "utf8") === readText(`${game}/index.html`),
    ).toBe(true);
    for (const path of [`handin/${game}/index.html`, `handin/${game}/planning.zip`]) {
      expect(
        readFileSync(join(folder, "dist", path)).equals(readFileSync(join(ROOT, "dist", path))),
      ).toBe(true);
    }
  }
});

test("the menu links to each game's page by its file name", () => {
  for (const game of GAMES) {
    expect(readText("dist/index.html")).toContain(`href="${game}/index.html"`);
  }
});
