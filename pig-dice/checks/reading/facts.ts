// The facts about a Pig Dice that its lines are judged by.

import type { Visit } from "../../../shared/checker/visit.ts";
import type { Roll } from "./dice.ts";
import type { Played } from "./moves.ts";
import type { Scoring } from "./scores.ts";
import type { Try } from "./tries.ts";
import type { listFinishes } from "./winners.ts";

export interface Facts {
  /** `isGuessed` if the faces were read from the turn total, which something else may also raise. */
  dice: {
    sides: number;
    isGuessed: boolean;
    rolls: Roll[];
    isWhole: boolean;
    stuckFace?: number;
    visit: Visit;
  };
  /** `unadded` is a roll of the second player's that raised no figure. */
  adding: {
    rolls: Roll[];
    isGuessed: boolean;
    joined?: Played;
    holds?: Scoring;
    unadded?: Played;
    visit: Visit;
  };
  holds: Scoring;
  busts: Scoring;
  /**
   * `repeat` is a roll that the same player was let make after their turn had ended, and `marked`
   * the last move of a game in which the page marked each change of turn.
   */
  afterHold: { scoring?: Scoring; repeat?: Try; marked?: Played };
  afterOne: Facts["afterHold"];
  winning: ReturnType<typeof listFinishes> & { goal: number; names: string[]; visit: Visit };
  /** `polite` is the same game with no move out of turn. */
  tries: { tries: Try[]; polite: Played[]; changedHold?: Played; visit: Visit };
}
