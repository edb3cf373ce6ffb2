// The start: connects the game to the page.

import { launchGame } from "../../../shared/full-games/page/launch.ts";
import { drawEvent, performEvent } from "./board.ts";
import { GAME } from "./game.ts";

launchGame(GAME, { draw: drawEvent, perform: performEvent });
