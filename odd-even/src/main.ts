// The start: connects the game to the page.

import { launchGame } from "../../shared/browser/launch.ts";
import { clearBoard, countToThree, showFists, showRound } from "./board.ts";
import { playOddOrEven } from "./play.ts";

launchGame({}, (io, random) => {
  clearBoard();
  return playOddOrEven(io, { showFists, countToThree, showRound }, random);
});
