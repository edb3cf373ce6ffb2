// What only a live game has: the console, the beams and the sounds.

import type { Narration, Tone } from "../../../../shared/full-games/game.ts";
import {
  type Beep,
  LOSS_TUNE,
  playSound,
  WIN_TUNE,
} from "../../../../shared/full-games/page/sound.ts";
import type { SpaceEvent } from "../scene.ts";
import { fireBeams } from "./shots.ts";

/** Each style sets both colours, so that it reads in a light or a dark console. */
const CONSOLE_STYLES: Record<Tone, string> = {
  plain: "color: #d5dcf5; background: #1b2347",
  good: "color: #8dffc0; background: #0b3323",
  bad: "color: #ffc2c9; background: #4a0f1b",
  loud: "color: #201a33; background: #ffd75e; font-weight: bold; font-size: 1.2em",
};
const CHIME: Beep[] = [[0, 0.25, 440, 880, "sine"]];

export function performEvent(event: SpaceEvent, { lines }: Narration): void {
  for (const [line, tone] of lines) {
    // %c applies the style. The line goes in through %s, so that it can only ever be text.
    console.log("%c%s", `${CONSOLE_STYLES[tone]}; padding: 2px 6px`, line);
  }
  if (event.type === "battle") {
    playSound(fireBeams(event.scene.mission, event.shots));
  } else if (event.type === "refit") {
    playSound(CHIME);
  } else if (event.type === "cleared" || event.type === "ending") {
    const { mission, battle } = event.scene;
    const ending = mission.findEnding();
    // The board has just been redrawn, so the last battle's beams are fired again.
    const beeps = ending === "retreat" ? [] : fireBeams(mission, battle.shots ?? []);
    playSound(ending === "win" ? WIN_TUNE : LOSS_TUNE, beeps.at(-1)?.[0] ?? 0);
  }
}
