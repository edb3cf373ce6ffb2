// The start: connects the game to the page.

import { launchGame } from "../../shared/browser/launch.ts";
import { showBriefing, showMission, showTally } from "./board/board.ts";
import { logToConsole } from "./board/console.ts";
import { playSpaceBattle } from "./play/play.ts";
import { SPACE_SETTINGS } from "./settings.ts";

launchGame(SPACE_SETTINGS, (io, random, settings) => {
  const board = { showBriefing, showMission, showTally, logToConsole };
  return playSpaceBattle({ io, board, random }, settings);
});
