// Connects the page's fixed controls, and opens the game.

import type { Game } from "../game.ts";
import { screenClick } from "./acts.ts";
import { Arcade } from "./arcade.ts";
import { settleQuestion, submitText } from "./controls.ts";
import { find, setText, showConfig } from "./dom.ts";
import { findField, pickSeed } from "./form.ts";
import { forgetKeys, handleKey } from "./keyboard.ts";
import { waitForPaint } from "./paint.ts";
import { setPopups, usesPopups } from "./popups.ts";
import type { Board } from "./presenter.ts";
import { connectSoundButton } from "./sound.ts";
import { sleep } from "./waiting.ts";

/** Nobody can scroll under a pop-up, so the first one does not wait for what lies below the game. */
async function showCards(prepare?: () => void): Promise<void> {
  if (usesPopups()) {
    await waitForPaint();
    await sleep(10);
  }
  prepare?.();
  find("#cards").hidden = false;
}

export function launchGame<S, V, E>(game: Game<S, V, E>, board: Board<E>): void {
  const problems = game.listConfigProblems();
  if (problems.length > 0) {
    setText("#error", problems.join("\n"));
    return;
  }
  const arcade = new Arcade(game, board);
  document.addEventListener("keydown", handleKey);
  document.addEventListener("click", screenClick, { capture: true });
  document.addEventListener("pointerdown", forgetKeys);
  document.addEventListener("input", forgetKeys);
  find("#ok").onclick = () => submitText(find<HTMLInputElement>("#field").value);
  find("#new-game").onclick = () => arcade.startFromForm();
  find("#start").onclick = () => arcade.startFromForm();
  find("#undo").onclick = () => arcade.undoNewGame();
  find("#pick-seed").onclick = pickSeed;
  find("#settings").onchange = () => arcade.save();
  find("#use-popups").onclick = () => {
    setPopups(true);
    settleQuestion("pop-ups");
    if (arcade.session === null) {
      setText("#notice", "This game is over. New game will use pop-ups.");
    }
  };
  findField("keys").addEventListener("input", () => {
    document.body.dataset.keys = findField("keys").value;
  });
  connectSoundButton();
  showConfig(game.config);
  board.prepare?.();
  arcade.open();
  void showCards(board.prepareCards);
}
