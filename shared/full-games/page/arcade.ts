// Starts a game: when the page opens, after a reload, at New game and at Undo.

import type { Game } from "../game.ts";
import { type GameRecord, type Saved, unpackSaved } from "../record.ts";
import { Session, startRecord } from "../session.ts";
import { readSettings } from "../settings.ts";
import { dropFocus, showMessage } from "./controls.ts";
import { find, setText } from "./dom.ts";
import { fillForm, findField, readForm } from "./form.ts";
import { replaceLog } from "./log.ts";
import { setPopups } from "./popups.ts";
import { type Board, makePresenter } from "./presenter.ts";
import { loadGame, showAddress, storeGame } from "./storage.ts";
import { replaceWaitingGame } from "./waiting.ts";

export class Arcade<Settings, Visit, Event> {
  game: Game<Settings, Visit, Event>;
  board: Board<Event>;
  /** Null once the player has said goodbye. */
  session: Session<Settings, Visit, Event> | null = null;
  undo: Saved | null = null;

  constructor(game: Game<Settings, Visit, Event>, board: Board<Event>) {
    this.game = game;
    this.board = board;
  }

  open(): void {
    const stored = loadGame();
    const reading = stored === null ? null : unpackSaved(stored, this.game.config);
    if (reading?.ok) {
      this.resume(reading.value, "Carrying on where you left off.");
    } else {
      this.startFromAddress(reading ? `${reading.problem} This is a new game.` : "");
    }
  }

  startFromAddress(notice: string): void {
    const { settings, problems } = readSettings(this.game, location.search);
    fillForm(settings);
    this.undo = null;
    void this.run(startRecord(this.game, location.search), notice, problems);
  }

  startFromForm(): void {
    const query = readForm();
    const { problems } = readSettings(this.game, query);
    setText("#problems", problems.join("\n"));
    document.documentElement.scrollTop = 0;
    // A slip in the form must not cost the game in progress.
    if (problems.length > 0) {
      return;
    }
    // A second slip in a row must not either, so a game with no answer yet replaces no Undo.
    if (this.session?.hasAnswers) {
      const { record, settings } = this.session;
      const [ui, sound, keys] = ["ui", "sound", "keys"].map((name) => findField(name).value);
      const form = new URLSearchParams({ ...settings, ui, sound, keys } as Record<string, string>);
      this.undo = { record, form: String(form), undo: null };
    }
    showAddress(query);
    void this.run(
      startRecord(this.game, query),
      this.undo ? "Undo, on the page, brings your game back." : "",
    );
  }

  undoNewGame(): void {
    if (this.undo) {
      showAddress(this.undo.record.query);
      this.resume(this.undo, "Your game is back.");
    }
  }

  resume({ record, form, undo }: Saved, notice: string): void {
    fillForm(Object.fromEntries(new URLSearchParams(form)));
    this.undo = undo;
    void this.run(record, notice);
  }

  save(): void {
    const { session, undo } = this;
    const hasBegun = session && (session.hasAnswers || session.record.steps.length > 0 || undo);
    storeGame(hasBegun ? { record: session.record, form: readForm(), undo } : null);
    if (session) {
      this.linkDeal(session);
    }
  }

  linkDeal({ record, settings }: Session<Settings, Visit, Event>): void {
    const query = new URLSearchParams(record.query);
    const deal = record.visit === null ? {} : this.game.describeDeal?.(record.visit as Visit);
    for (const [key, value] of Object.entries({ ...deal, skip: record.drawn || "" })) {
      if (value !== "") {
        query.set(key, String(value));
      }
    }
    find("#deal-again").hidden = !settings.seed;
    find("#deal-again").setAttribute("href", `?${query}`);
  }

  async run(record: GameRecord, notice: string, problems: string[] = []): Promise<void> {
    // A prompt has room to name a bad setting, but not to list what is allowed.
    const mentions = problems.map((problem) => `${problem.split(":")[0]}: the default is used.`);
    const presenter = makePresenter(this.board, [notice, ...mentions]);
    const session = new Session(this.game, presenter, record);
    this.session = session;
    replaceWaitingGame(() => this.save());
    dropFocus();
    showMessage("");
    setText("#notice", notice);
    setText("#problems", problems.join("\n"));
    replaceLog(record.log);
    setPopups(findField("ui").value === "prompts");
    find("#undo").hidden = this.undo === null;
    find("#new-game").className = "quiet";
    try {
      await session.run();
      this.session = null;
      this.undo = null;
      this.save();
      find("#undo").hidden = true;
      find("#new-game").className = "";
    } catch (error) {
      if (session.replay === null) {
        window.reportError(error);
      } else {
        this.startFromAddress("The saved game no longer fits this page. This is a new game.");
      }
    }
  }
}
