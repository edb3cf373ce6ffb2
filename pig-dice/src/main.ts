// The start: connects the game to the page.

import { launchGame } from "../../shared/browser/launch.ts";
import { showGame } from "./board/board.ts";
import { offerReview } from "./board/review.ts";
import { paceComputer, showProgress, skipOnPopups } from "./board/waiting.ts";
import { playPigDice } from "./play/play.ts";
import { PIG_SETTINGS } from "./settings.ts";

skipOnPopups();
launchGame(PIG_SETTINGS, (io, random, settings) => {
  void showProgress(null);
  return playPigDice(io, { showGame, showProgress, offerReview, paceComputer }, random, settings);
});
