#!/usr/bin/env node
// The prompt-arcade command.

import { parseArgs } from "node:util";
import { listChoices } from "../../shared/common/text.ts";
import { listFoldersWith, readText, runScript } from "../project/files.ts";
import { NOT_CHECKED } from "./browser.ts";
import { checkPath } from "./check.ts";
import { copyUploads } from "./copy-uploads.ts";
import { openGame } from "./open-game.ts";
import { quote, removeCodes } from "./quote.ts";

/** An installed package has only dist/, so the games are found there. */
const GAMES = listFoldersWith("dist", "bundle.js");

const HELP = `Usage:
  prompt-arcade play [game]              Open a game, or the menu, in your browser
  prompt-arcade handin <game> --out DIR  Write each edition and its pack to DIR/<game>
  prompt-arcade check <game> <path>      Check one game: a page, a folder or a zip

check plays the page in a sandbox, in the Chrome, Edge or Chromium that is installed here.
It exits with 1 if the game has a fault, and with 2 if it could not make the check.

Games: ${GAMES.join(", ")}

Options:
  --out DIR        The folder that handin writes to
  --force          Let handin replace files that differ
  --browser PATH   The browser that check uses, if it finds none or you prefer another
  --json           Let check print its report as JSON
  --own-config     Let check judge a page by its own CONFIG, not by the assignment's numbers
  --page PATH      The page that check judges, as its report names it
  --settings FILE  A teacher's copy of hand-in.html, whose settings check judges by
  -h, --help       Show this help
  -v, --version    Show the version`;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        out: { type: "string" },
        force: { type: "boolean" },
        browser: { type: "string" },
        json: { type: "boolean" },
        "own-config": { type: "boolean" },
        page: { type: "string" },
        settings: { type: "string" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    });
  } catch (error) {
    // Node's own message runs on into advice that does not apply here.
    const [sentence] = (error as Error).message.split(/\.\s|\n/);
    throw new Error(`${sentence}. See prompt-arcade --help.`);
  }
}

function readGame(name: string | undefined): string {
  if (GAMES.length === 0) {
    throw new Error('The games have not been built. Run "npm run prepare" in the project first.');
  }
  const game = GAMES.find((each) => each === name);
  if (game === undefined) {
    const problem = name === undefined ? "No game given." : `Unknown game ${quote(name)}.`;
    throw new Error(`${problem} Choose ${listChoices(GAMES)}.`);
  }
  return game;
}

async function runCommand(): Promise<void> {
  const { values, positionals } = readArguments();
  const [command, game, path] = positionals;
  const extra = positionals[command === "check" ? 3 : 2];
  if (values.version) {
    console.log(JSON.parse(readText("package.json")).version);
  } else if (values.help || command === undefined) {
    console.log(HELP);
  } else if (extra !== undefined) {
    throw new Error(`Unexpected ${quote(extra)}. Give one game, and quote a path that has spaces.`);
  } else if (command === "play") {
    await openGame(game === undefined ? undefined : readGame(game));
  } else if (command === "handin") {
    copyUploads(readGame(game), values.out, values.force ?? false);
  } else if (command === "check") {
    const name = readGame(game);
    if (!path) {
      throw new Error(`No path given. For example: prompt-arcade check ${name} index.html`);
    }
    await checkPath(name, path, values).catch(({ message }: Error) => {
      throw new Error(removeCodes(message));
    });
  } else {
    throw new Error(`Unknown command ${quote(command)}. Use play, handin or check.`);
  }
}

await runScript(runCommand, process.argv[2] === "check" ? NOT_CHECKED : 1);
