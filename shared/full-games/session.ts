// Runs a play loop and keeps its record. A saved record is first replayed in silence.

import type { Random } from "../chance.ts";
import { hashText, seedRandom } from "../common/seeds.ts";
import type { Game, Io, LogLine, Narration } from "./game.ts";
import type { Question } from "./question.ts";
import type { GameRecord } from "./record.ts";
import { type CommonSettings, readSettings } from "./settings.ts";

export interface Presenter<Event> {
  ask<T extends string>(question: Question<T>): Promise<T>;
  watch?(question: Question): Promise<string>;
  show(event: Event, narration: Narration): Promise<void>;
  /** Draws where a replay has ended. */
  catchUp(log: LogLine[], event: Event | undefined): void;
  /** Is given the query for the link "Deal this game again". It is empty if there is no seed. */
  offerDeal(query: string): void;
}

export const MOST_LOG_LINES = 200;

export class Session<Settings, Series, Event> implements Io<Series, Event> {
  game: Game<Settings, Series, Event>;
  presenter: Presenter<Event>;
  settings: Partial<Settings & CommonSettings>;
  record: GameRecord;
  log: LogLine[];
  latestEvent: Event | undefined;
  isReplaying: boolean;
  /** How far play has come in the record's steps, and in its marks. */
  stepCount = 0;
  markCount = 0;
  drawn: number;
  drawFresh: Random;

  constructor(game: Game<Settings, Series, Event>, presenter: Presenter<Event>, from: GameRecord) {
    this.game = game;
    this.presenter = presenter;
    this.settings = readSettings(game, from.query).settings;
    this.record = copyData(from);
    this.log = from.log;
    this.drawn = from.drawn;
    this.isReplaying = from.series !== null || from.steps.length > 0;
    const { seed } = this.settings;
    const position = from.drawn + from.steps.filter((step) => typeof step === "number").length;
    this.drawFresh = seed ? seedRandom(seed, position) : () => Math.random();
  }

  async run(): Promise<void> {
    await this.game.play(this, this.settings, copyData(this.record.series as Series) ?? undefined);
    // No step may be left over.
    this.takeSavedStep(() => false);
  }

  goLive(): void {
    if (this.isReplaying) {
      requireFit(this.markCount === this.record.marks.length);
      this.presenter.catchUp(this.log, this.latestEvent);
      this.isReplaying = false;
    }
  }

  /** Gives the next saved step. When they have run out, play goes live. */
  takeSavedStep(fits: (step: number | string) => boolean): number | string | undefined {
    const step = this.record.steps[this.stepCount++];
    if (step === undefined) {
      this.goLive();
    } else {
      requireFit(fits(step));
    }
    return step;
  }

  keepStep<T extends number | string>(step: T): T {
    this.record.steps.push(step);
    return step;
  }

  /** Notes the scores at each question. If a replay gives other scores, a rule has been edited. */
  markQuestion(): void {
    const mark = hashText(this.game.listFigures(this.latestEvent as Event).join());
    this.record.marks[this.markCount] ??= mark;
    requireFit(this.record.marks[this.markCount++] === mark);
  }

  random = (): number => {
    this.drawn++;
    const saved = this.takeSavedStep((step) => typeof step === "number");
    return (saved as number | undefined) ?? this.keepStep(this.drawFresh());
  };

  async ask<T extends string>(question: Question<T>): Promise<T> {
    this.markQuestion();
    const saved = this.takeSavedStep((step) => typeof step === "string" && question.read(step).ok);
    const answer = (saved as T | undefined) ?? this.keepStep(await this.presenter.ask(question));
    this.record.hasAnswers = true;
    return answer;
  }

  async watch(question: Question): Promise<string | undefined> {
    const { steps, marks } = this.record;
    const wasOpen = this.stepCount === steps.length && this.markCount === marks.length - 1;
    this.markQuestion();
    if (wasOpen) {
      this.goLive();
    }
    return this.isReplaying ? undefined : this.presenter.watch?.(question);
  }

  async tell(event: Event): Promise<void> {
    const narration = this.game.narrate(event);
    this.log = [...this.log, ...narration.lines].slice(-MOST_LOG_LINES);
    this.latestEvent = event;
    if (!this.isReplaying) {
      await this.presenter.show(event, narration);
    }
  }

  beginGame(series: Series): void {
    const { record, log, drawn } = this;
    Object.assign(record, { series: copyData(series), drawn, log });
    record.steps.splice(0, this.stepCount);
    record.marks.splice(0, this.markCount);
    record.isPaused &&= this.isReplaying;
    [this.stepCount, this.markCount] = [0, 0];
    const given = Object.fromEntries(new URLSearchParams(record.query));
    const deal = {
      ...given,
      ...this.game.describeDeal?.(series),
      ...(drawn && { skip: `${drawn}` }),
    };
    this.presenter.offerDeal(this.settings.seed ? String(new URLSearchParams(deal)) : "");
  }
}

function requireFit(fits: boolean): void {
  if (!fits) {
    throw new Error("The saved game does not fit these rules.");
  }
}

function copyData<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}

/** The record of a game that has not begun. Bad settings are the first lines of its log. */
export function startRecord<S, V, E>(game: Game<S, V, E>, query: string): GameRecord {
  const { settings, problems } = readSettings(game, query);
  const log = problems.map((problem): LogLine => [problem, "bad"]);
  const blank = { series: null, steps: [], marks: [], hasAnswers: false, isPaused: false };
  return { ...blank, config: game.config, query, drawn: settings.skip ?? 0, log };
}
