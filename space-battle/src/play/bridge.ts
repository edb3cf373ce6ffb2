// The bridge: what the captain has to hand, and the one way that events are reported.

import type { Io, Tone } from "../../../shared/io.ts";
import type { Random } from "../../../shared/random.ts";
import type { Tally } from "../../../shared/scoring.ts";
import type { Ending, Mission } from "../rules/mission.ts";
import type { Shot } from "../rules/ship.ts";

export interface Board {
  showBriefing(): void;
  showMission(mission: Mission, latest?: { boost?: number; shots?: Shot[] }): void;
  showTally(tally: Tally<Ending>): void;
  logToConsole(line: string, tone: Tone): void;
}

export interface Bridge {
  io: Io;
  board: Board;
  random: Random;
}

/** Every event goes to both the console and the page's log. */
export function report({ io, board }: Bridge, line: string, tone: Tone): void {
  board.logToConsole(line, tone);
  io.log(line, tone);
}
