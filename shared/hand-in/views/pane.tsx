// What stands beside a report: the student's game, or their source.

import type { Graded } from "../../marking/grades.ts";
import { closePane, play, showSource } from "../moving.ts";
import { change, type Pane } from "../state.ts";
import { Game } from "./game.tsx";
import { Source } from "./source.tsx";

export function SidePane({ student, pane }: { student: Graded; pane: Pane }) {
  const { kind, game, place, isFull = false } = pane;
  const isPlay = kind === "play";
  return (
    <section id="pane" class={isFull ? "card full" : "card"} aria-labelledby="pane-title">
      <div class="top">
        <h2 id="pane-title" tabIndex={-1}>
          {isPlay ? "The game" : "The source"}
        </h2>
        <div class="actions">
          {game > 0 && (
            <button type="button" class="quiet" onClick={isPlay ? () => showSource() : play}>
              {isPlay ? "To the source" : "To the game"}
            </button>
          )}
          <button
            type="button"
            id="fill"
            class="quiet"
            onClick={() => change({ pane: { ...pane, isFull: !isFull } })}
          >
            {isFull ? "Back to the report" : "Fill the window"}
          </button>
          <button type="button" id="close" class="quiet" onClick={closePane}>
            Close
          </button>
        </div>
      </div>
      {game > 0 && <Game student={student} round={game} isHidden={!isPlay} />}
      {!isPlay && <Source student={student} place={place} />}
    </section>
  );
}
