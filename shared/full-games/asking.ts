// Asks until the answer is valid. Hints, help and retries happen here, unseen by the play loop.

import type { Advice, Question } from "./question.ts";
import { extractWord, type Parsed } from "./typed-answers.ts";

export type Command = "hint" | "help" | "quit" | "pause";
export type Reply<T = string> = Parsed<T> | Command;

/** What stands above the question. */
export interface Note {
  text: string;
  isProblem?: boolean;
  advice?: Advice;
}

export interface Listener {
  listen(question: Question, note: Note): Promise<Reply>;
  runWork?(steps: Iterable<number>): Promise<void>;
  leavePopups?(): void;
}

const QUIT_NOTE = "The pop-ups are off. Close the tab to leave, or play on here.";

/** Any text can be a name, so a question with no set words has no commands. */
export function listCommands({ words, adviser }: Question): Command[] {
  if (words.length === 0) {
    return [];
  }
  return adviser ? ["hint", "help", "quit"] : ["help", "quit"];
}

/** Reads what was typed. A refusal comes with an example of a good answer. */
export function readReply<T extends string>(question: Question<T>, typed: string): Reply<T> {
  const commands = listCommands(question);
  const word = extractWord(typed);
  const command = word === "?" ? commands[0] : commands.find((each) => each === word);
  const reply = command ?? question.read(typed);
  if (typeof reply === "string" || reply.ok) {
    return reply;
  }
  const others = commands.includes("quit") ? " (or help, or quit)" : "";
  return { ok: false, problem: `${reply.problem}\nFor example, type ${question.example}${others}` };
}

async function fetchAdvice({ adviser }: Question, listener: Listener): Promise<Advice | undefined> {
  await listener.runWork?.(adviser?.work ?? []);
  return adviser?.advise();
}

export async function askUntilAnswered<T extends string>(
  question: Question<T>,
  listener: Listener,
): Promise<T> {
  const isCoached = question.adviser?.advisesUnasked;
  const advice = isCoached ? await fetchAdvice(question, listener) : undefined;
  let note: Note = { text: question.news ?? "", advice };
  while (true) {
    const reply = await listener.listen(question, note);
    if (reply === "hint") {
      note = { text: "", advice: await fetchAdvice(question, listener) };
    } else if (reply === "help") {
      note = { text: question.help, advice };
    } else if (reply === "quit") {
      listener.leavePopups?.();
      note = { text: QUIT_NOTE, advice };
    } else if (reply === "pause") {
      note = { text: question.news ?? "" };
    } else if (reply.ok) {
      return reply.value as T;
    } else {
      note = { text: reply.problem, isProblem: true, advice };
    }
  }
}
