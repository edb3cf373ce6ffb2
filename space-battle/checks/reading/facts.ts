// The facts about a Space Battle that its lines are judged by.

import type { CONFIG } from "../../src/config.ts";
import type { readTurns, readWrecks } from "./battles.ts";
import type { readEndings } from "./endings.ts";
import type { readButtons, readChoices, readPopUps } from "./orders.ts";
import type { readAliens, readPlayerShip } from "./ships.ts";
import type { readShots } from "./shots.ts";

type Due = { config: typeof CONFIG; isScaleUnsure: boolean };

export interface Facts {
  popUps: ReturnType<typeof readPopUps>;
  buttons: ReturnType<typeof readButtons>;
  playerShip: ReturnType<typeof readPlayerShip> & Due;
  aliens: ReturnType<typeof readAliens> & Due;
  shots: ReturnType<typeof readShots>;
  wrecks: ReturnType<typeof readWrecks>;
  turns: ReturnType<typeof readTurns>;
  choices: ReturnType<typeof readChoices>;
  /** `hasStopped` if the game stopped of itself, and not for want of the right button or answer. */
  endings: ReturnType<typeof readEndings> & { dueKills?: number; hasStopped: boolean };
}
