// The facts about an Odd or Even that its lines are judged by.

import type { Hands } from "./hands.ts";
import type { readCalls, readNaming, readPlayingOn, readTypos } from "./questions.ts";
import type { readLastPopUps, readSecondVisit, readTally, readThrows } from "./results.ts";

export interface Facts {
  naming: ReturnType<typeof readNaming>[];
  calls: ReturnType<typeof readCalls>;
  hands: Hands;
  sums: Hands;
  throws: ReturnType<typeof readThrows>;
  tally: ReturnType<typeof readTally>;
  lastPopUps: ReturnType<typeof readLastPopUps>;
  playingOn: ReturnType<typeof readPlayingOn>;
  typos: ReturnType<typeof readTypos>;
  secondVisit: ReturnType<typeof readSecondVisit>;
}
