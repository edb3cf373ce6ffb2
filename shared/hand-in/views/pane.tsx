// What stands beside a report: the student's game, or their source.

import type { Graded } from "../../marking/grades.ts";
import { closePane } from "../moving.ts";
import type { Pane } from "../state.ts";
import { Game } from "./game.tsx";
import { Source } from "./source.tsx";

export function SidePane({ student, pane }: { student: Graded; pane: Pane }) {
  const { kind, game, place } = pane;
  return (
    <section id="pane" class="card" aria-labelledby="pane-title">
      <div class="top">
        <h2 id="pane-title" tabIndex={-1}>
          {kind === "play" ? "The game" : "The source"}
        </h2>
        <button type="button" id="close" class="quiet" onClick={closePane}>
          Close
        </button>
      </div>
      {game > 0 && <Game key={game} student={student} isHidden={kind !== "play"} />}
      {kind === "source" && <Source student={student} place={place} />}
    </section>
  );
}
