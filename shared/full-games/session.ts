// Runs a play loop and keeps its record. A saved record is first replayed in silence.

import type { Random } from "../random.ts";
import type { Game, Io, LogLine, Narration } from "./game.ts";
import type { Question } from "./question.ts";
import type { GameRecord } from "./record.ts";
import { seedRandom } from "./seeds.ts";
import { type CommonSettings, readSettings } from "./settings.ts";

export interface Presenter<Event> {
  ask<T extends string>(question: Question<T>): Promise<T>;
  show(event: Event, narration: Narration): Promise<void>;
  /** Draws where a replay has ended. */
  catchUp(log: LogLine[], event: Event | undefined): void;
}

export const MOST_LOG_LINES = 200;

export class Session<Settings, Visit, Event> implements Io<Visit, Event> {
  game: Game<Settings, Visit, Event>;
  presenter: Presenter<Event>;
  settings: Partial<Settings & CommonSettings>;
  record: GameRecord;
  log: LogLine[];
  /** The saved steps still to come, last first. Null once play is live. */
  replay: GameRecord["steps"] | null = null;
  latestEvent: Event | undefined;
  hasAnswers = false;
  drawn: number;
  drawFresh: Random;

  constructor(game: Game<Settings, Visit, Event>, presenter: Presenter<Event>, from: GameRecord) {
    this.game = game;
    this.presenter = presenter;
    this.settings = readSettings(game, from.query).settings;
    this.record = { ...from, steps: [] };
    this.log = [...from.log];
    this.drawn = from.drawn;
    if (from.visit !== null || from.steps.length > 0) {
      this.replay = [...from.steps].reverse();
      this.hasAnswers = true;
    }
    const { seed } = this.settings;
    const position = from.drawn + from.steps.filter((step) => typeof step === "number").length;
    this.drawFresh = seed ? seedRandom(seed, position) : () => Math.random();
  }

  async run(): Promise<void> {
    await this.game.play(this, this.settings, copyData(this.record.visit as Visit) ?? undefined);
    // No step may be left over.
    this.takeSavedStep(() => false);
  }

  /** Gives the next saved step. When they have run out, play goes live. */
  takeSavedStep(fits: (step: number | string) => boolean): number | string | undefined {
    const step = this.replay?.pop();
    if (step !== undefined && !fits(step)) {
      throw new Error("The saved game does not fit these rules.");
    }
    if (step === undefined && this.replay !== null) {
      this.presenter.catchUp(this.log, this.latestEvent);
      this.replay = null;
    }
    return step;
  }

  random = (): number => {
    const draw = this.takeSavedStep((step) => typeof step === "number") ?? this.drawFresh();
    this.record.steps.push(draw);
    this.drawn++;
    return draw as number;
  };

  async ask<T extends string>(question: Question<T>): Promise<T> {
    const saved = this.takeSavedStep((step) => typeof step === "string" && question.read(step).ok);
    const answer = saved ?? (await this.presenter.ask(question));
    this.record.steps.push(answer);
    this.hasAnswers = true;
    return answer as T;
  }

  async tell(event: Event): Promise<void> {
    const narration = this.game.narrate(event);
    this.log = [...this.log, ...narration.lines].slice(-MOST_LOG_LINES);
    this.latestEvent = event;
    if (this.replay === null) {
      await this.presenter.show(event, narration);
    }
  }

  beginGame(visit: Visit): void {
    const { log, drawn } = this;
    this.record = { ...this.record, visit: copyData(visit), drawn, log, steps: [] };
  }
}

function copyData<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}

/** The record of a game that has not begun. Bad settings are the first lines of its log. */
export function startRecord<S, V, E>(game: Game<S, V, E>, query: string): GameRecord {
  const { settings, problems } = readSettings(game, query);
  const log = problems.map((problem): LogLine => [problem, "bad"]);
  return { config: game.config, query, visit: null, drawn: settings.skip ?? 0, log, steps: [] };
}
