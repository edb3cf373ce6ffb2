// The start: connects the game to the page.

import { launchGame } from "../../../shared/full-games/page/launch.ts";
import { drawEvent, performEvent, prepareBoard } from "./board/board.ts";
import { runBlockingWork } from "./board/slow-work.ts";
import { watchComputer } from "./board/watching.ts";
import { GAME } from "./game.ts";

launchGame(GAME, {
  prepare: prepareBoard,
  draw: drawEvent,
  perform: performEvent,
  watch: watchComputer,
  runWork: runBlockingWork,
});
