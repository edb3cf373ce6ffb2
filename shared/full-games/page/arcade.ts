// Starts a game: when the page opens, after a reload, at New game and at Undo.

import { dropFocus } from "../../common/dom.ts";
import type { Game } from "../game.ts";
import { fitsConfig, type GameRecord, type Saved, unpackSaved } from "../record.ts";
import { Session, startRecord } from "../session.ts";
import { readSettings } from "../settings.ts";
import { readForm } from "./form.ts";
import { replaceLog } from "./log.ts";
import { type Board, makePresenter } from "./presenter.ts";
import { change, NOTHING_SHOWN, state } from "./state.ts";
import { ARRIVAL, loadStored, showAddress } from "./storage.ts";

const UNDO_TIP = "Undo, on the page, brings back the previous game.";

export class Arcade<Settings, Series, Event> {
  game: Game<Settings, Series, Event>;
  board: Board<Event>;

  constructor(game: Game<Settings, Series, Event>, board: Board<Event>) {
    this.game = game;
    this.board = board;
  }

  readChoices(query: string): Saved["choices"] {
    const entries = Object.entries(readSettings(this.game, query).settings);
    return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
  }

  open(): void {
    const stored = loadStored();
    const parsed = stored === null ? null : unpackSaved(stored);
    if (parsed?.ok) {
      this.resume(parsed.value);
    } else {
      const choices = this.readChoices(location.search);
      this.startFromAddress(parsed ? `${parsed.problem} This is a new game.` : "", { choices });
    }
  }

  resume({ game, previous, choices, cancelledAt }: Saved): void {
    // Chromium closes a prompt at a reload, and at Back. That was no Cancel.
    const wasPrompting = cancelledAt > (ARRIVAL === "back_forward" ? 0 : performance.timeOrigin);
    const kept = {
      choices: wasPrompting ? { ...choices, ui: "prompts" } : choices,
      previous: previous && fitsConfig(previous, this.game.config) ? previous : null,
    };
    if (!game?.hasAnswers && !game?.steps.length) {
      this.startFromAddress("", kept);
    } else if (fitsConfig(game, this.game.config)) {
      void this.run(game, { ...kept, notice: "Carrying on where you left off." });
    } else {
      this.startFromAddress("CONFIG has changed. This is a new game.", kept);
    }
  }

  startFromAddress(notice: string, kept: Partial<Saved>): void {
    const record = startRecord(this.game, location.search);
    void this.run(record, { ...kept, notice, problems: record.log.map(([problem]) => problem) });
  }

  startFromForm(): void {
    const choices = readForm();
    const query = String(new URLSearchParams(Object.entries(choices).filter(([, value]) => value)));
    const { problems } = readSettings(this.game, query);
    document.documentElement.scrollTop = 0;
    // A slip in the form must not cost the game in play.
    if (problems.length > 0) {
      change({ choices, problems });
    } else {
      this.startNewGame(query, choices);
    }
  }

  /** The form gets that game's settings. Pop-ups, sound and keys stay as they are. */
  adoptChoices(query: string): Saved["choices"] {
    const { ui = "prompts", sound = "off", keys = "on" } = state.choices;
    return { ...this.readChoices(query), ui, sound, keys };
  }

  /** A game with no answers is not kept for Undo, so a second New game loses nothing. */
  startNewGame(query: string, choices = this.adoptChoices(query)): void {
    const latest = state.game ?? state.finished;
    const previous = latest?.hasAnswers ? latest : state.previous;
    document.documentElement.scrollTop = 0;
    showAddress(query);
    void this.run(startRecord(this.game, query), {
      choices,
      previous,
      notice: previous ? UNDO_TIP : "",
    });
  }

  swapGames(): void {
    const { game, finished, previous } = state;
    if (previous) {
      const choices = this.adoptChoices(previous.query);
      showAddress(previous.query);
      const notice = "The previous game is back.";
      void this.run(previous, { choices, previous: game ?? finished, notice });
    }
  }

  async run(record: GameRecord, changes: Partial<typeof state>): Promise<void> {
    const { notice = "", problems = [] } = changes;
    // A prompt has room to name a bad setting, but not to list what is allowed.
    const mentions = problems.map((problem) => `${problem.split(":")[0]}: the default is used.`);
    const session = new Session(
      this.game,
      makePresenter(this.board, [notice, ...mentions]),
      record,
    );
    dropFocus();
    change({ ...NOTHING_SHOWN, ...changes, game: session.record });
    replaceLog(record.log);
    try {
      await session.run();
      // Without its last answer, which was the No to playing again, it can go on after an Undo.
      const finished = { ...session.record, steps: session.record.steps.slice(0, -1) };
      change({ game: null, finished });
    } catch (error) {
      if (session.isReplaying) {
        this.startFromAddress("The saved game no longer fits this page. This is a new game.", {});
      } else {
        window.reportError(error);
      }
    }
  }
}
