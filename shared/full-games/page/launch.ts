// Connects the page's fixed controls, and opens the game.

import { find, setText, showConfig } from "../../common/dom.ts";
import type { Game } from "../game.ts";
import { returnToPopups } from "./answering.ts";
import { Arcade } from "./arcade.ts";
import { readForm } from "./form.ts";
import { connectInput } from "./input.ts";
import type { Board } from "./presenter.ts";
import { toggleSound } from "./sound.ts";
import { change, choose, state, usesPopups } from "./state.ts";
import { sleep, waitForPaint } from "./waiting.ts";

/** Nobody can scroll under a pop-up, so the first one does not wait for what lies below the game. */
async function showCards(prepare?: () => void): Promise<void> {
  if (usesPopups()) {
    await waitForPaint();
    await sleep(10);
  }
  prepare?.();
  find("#cards").hidden = false;
}

/** Uses crypto, so that it takes no draw from the game. */
function pickSeed(): void {
  const [number = 0] = crypto.getRandomValues(new Uint32Array(1));
  choose({ seed: number.toString(36) });
}

export function launchGame<S, V, E>(game: Game<S, V, E>, board: Board<E>): void {
  const problems = game.listConfigProblems();
  if (problems.length > 0) {
    setText("#error", problems.join("\n"));
    return;
  }
  const arcade = new Arcade(game, board);
  connectInput();
  find("#new-game").onclick = () => arcade.startFromForm();
  find("#start").onclick = () => arcade.startFromForm();
  find("#undo").onclick = () => arcade.swapGames();
  find("#deal-again").onclick = (event) => {
    event.preventDefault();
    arcade.startNewGame(state.dealQuery);
  };
  find("#pick-seed").onclick = pickSeed;
  find("#sound").onclick = toggleSound;
  find("#settings").oninput = () => change({ choices: readForm() });
  find("#use-popups").onclick = () => {
    returnToPopups();
    if (state.game === null) {
      change({ notice: "This game is over. New game will use pop-ups." });
    }
  };
  showConfig(game.config);
  board.prepare?.();
  arcade.open();
  void showCards(board.prepareCards);
}
