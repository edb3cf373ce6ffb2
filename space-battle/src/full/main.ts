// The start: connects the game to the page.

import { launchGame } from "../../../shared/full-games/page/launch.ts";
import { connectBestScore, offerBestScore } from "./board/best-score.ts";
import { drawEvent } from "./board/board.ts";
import { connectBonusPickers } from "./board/bonus-picker.ts";
import { performEvent } from "./board/effects.ts";
import { GAME } from "./game.ts";

launchGame(GAME, {
  prepare: connectBonusPickers,
  prepareCards: connectBestScore,
  draw: drawEvent,
  perform: performEvent,
  remark: offerBestScore,
});
