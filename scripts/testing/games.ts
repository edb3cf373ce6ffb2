// The three games as data, for the tests that span them.

import { GAME as ODD_EVEN } from "../../odd-even/src/full/game.ts";
import { GAME as PIG_DICE } from "../../pig-dice/src/full/game.ts";
import { GAME as SPACE_BATTLE } from "../../space-battle/src/full/game.ts";

export const FULL_GAMES = {
  "odd-even": ODD_EVEN,
  "pig-dice": PIG_DICE,
  "space-battle": SPACE_BATTLE,
};
