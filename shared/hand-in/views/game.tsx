// Play: the student's game, with its random numbers and its console.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  CHANCES,
  type Chance,
  type ConsoleLine,
  MOST_CONSOLE_LINES,
  type PlayNews,
  type PlayOrder,
} from "../../checker/play-line.ts";
import type { Graded } from "../../marking/grades.ts";
import { startGame } from "../playing.ts";

const TIP =
  "In a prompt, type >low, >high, >real, or > and a line for the console. To leave endless pop-ups, press Cancel twice. There is no sound.";

interface Props {
  student: Graded;
  /** A new number starts a new game. */
  round: number;
  isHidden: boolean;
}

function Console({ lines, run }: { lines: ConsoleLine[]; run(typed: string): void }) {
  const log = useRef<HTMLDivElement>(null);
  const last = useRef("");
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines]);
  function takeKey({
    key,
    currentTarget: field,
  }: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (key === "Enter" && field.value.trim()) {
      run(field.value);
      [last.current, field.value] = [field.value, ""];
    } else if (key === "ArrowUp") {
      field.value ||= last.current;
    }
  }
  return (
    <>
      <div class="console" role="log" aria-label="The game's console" tabIndex={0} ref={log}>
        {lines.map(([kind, text], at) => (
          <p key={at} class={kind === "error" ? "problem" : kind}>
            {text}
          </p>
        ))}
      </div>
      <label class="command">
        Console
        <input
          placeholder="A line to run, such as player.hull = 1"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          enterKeyHint="go"
          onKeyDown={takeKey}
        />
      </label>
    </>
  );
}

export function Game({ student, round, isHidden }: Props) {
  const stage = useRef<HTMLDivElement>(null);
  const send = useRef((_order: PlayOrder) => {});
  const [lines, setLines] = useState<ConsoleLine[]>([]);
  const [chance, setChance] = useState<Chance>("Real");
  const [end, setEnd] = useState("");
  function hear(news: PlayNews): void {
    setLines((old) => [...old, ...news.lines].slice(-MOST_CONSOLE_LINES));
    setChance((old) => news.chance ?? old);
    setEnd(news.end ? `${news.end} Press Play to start it again.` : "");
  }
  useLayoutEffect(() => {
    const closer = new AbortController();
    setLines([]);
    const box = stage.current as Element;
    const game = startGame(student, { box, chance, hear, signal: closer.signal });
    game.catch(({ message }: Error) => closer.signal.aborted || setEnd(message));
    // An order may come before the game is there to take it.
    send.current = (order) =>
      game.then(
        (sender) => sender(order),
        () => {},
      );
    return () => closer.abort();
  }, [round]);
  function choose(chosen: Chance): void {
    setChance(chosen);
    send.current({ chance: chosen });
  }
  function run(typed: string): void {
    if (end) {
      setLines((old) => [...old, ["error", "No game is running. Press Play first."]]);
    } else {
      send.current({ typed });
    }
  }
  return (
    <div class="game" hidden={isHidden}>
      <fieldset class="chance">
        <legend>Random numbers</legend>
        {CHANCES.map((each) => (
          <label key={each}>
            <input
              type="radio"
              name="chance"
              checked={each === chance}
              onChange={() => choose(each)}
            />
            {each}
          </label>
        ))}
      </fieldset>
      <p class={end ? "loud" : "note"} role="status">
        {end || TIP}
      </p>
      <div class="stage" ref={stage} />
      <Console lines={lines} run={run} />
    </div>
  );
}
