// Starts a game when the page opens, and again at each New game.

import type { Io } from "../io.ts";
import { type Random, seedRandom } from "../random.ts";
import { COMMON_SETTINGS, type CommonSettings, type Readers, readSettings } from "../settings.ts";
import { showMessage } from "./controls.ts";
import { Conversation } from "./conversation.ts";
import { find, setText } from "./dom.ts";
import { fillForm, pickSeed, readForm } from "./form.ts";
import { handleKey, ignoreDoubleClick } from "./keyboard.ts";

type Play<S> = (io: Io, random: Random, settings: Partial<S>) => Promise<void>;

let conversation = new Conversation();

async function startGame<S>(play: Play<S>, settings: Partial<S & CommonSettings>): Promise<void> {
  const { ui, seed } = settings as Partial<CommonSettings>;
  conversation.isStopped = true;
  conversation = new Conversation();
  conversation.setPopups(ui !== "buttons");
  showMessage("");
  find("#log ol").replaceChildren();
  find("#new-game").className = "quiet";
  find("#deal-again").hidden = !seed;
  find("#deal-again").setAttribute("href", `?${readForm()}`);

  await play(conversation, seed ? seedRandom(seed) : () => Math.random(), settings as Partial<S>);

  // The game is over. After an alert, an extra Enter must not land on New game.
  find("#new-game").className = "";
  find(conversation.usesPopups ? "#question" : "#new-game").focus();
}

export function launchGame<S>(ownReaders: Readers<S>, play: Play<S>): void {
  const readers = { ...ownReaders, ...COMMON_SETTINGS } as Readers<S & CommonSettings>;

  function startFromForm(): void {
    const { settings, problems } = readSettings(readers, readForm());
    setText("#problems", problems.join("\n"));
    document.documentElement.scrollTop = 0;
    // A slip in the form must not cost the game in progress.
    if (problems.length === 0) {
      void startGame(play, settings);
    }
  }

  document.addEventListener("keydown", handleKey);
  document.addEventListener("click", ignoreDoubleClick, { capture: true });
  find("#new-game").onclick = startFromForm;
  find("#start").onclick = startFromForm;
  find("#pick-seed").onclick = pickSeed;
  find("#use-popups").onclick = () => {
    conversation.setPopups(true);
    void conversation.askInPopup();
  };

  const { settings, problems } = readSettings(readers, new URLSearchParams(location.search));
  setText("#problems", problems.join("\n"));
  fillForm(settings);
  void startGame(play, settings);
}
