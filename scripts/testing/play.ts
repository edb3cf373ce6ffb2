// Plays a full game with no page: the real loop, record, retries and prompt text.

import { askUntilAnswered, readReply } from "../../shared/full-games/asking.ts";
import { PromptWriter } from "../../shared/full-games/prompt-text.ts";
import { Session, startRecord } from "../../shared/full-games/session.ts";
import { scriptDraws } from "./draws.ts";

/** Ends when the game does, or at the first prompt that has no answer. */
export async function playGame(game, { query = "", answers = [], draws = [], reply, record } = {}) {
  const left = [...answers];
  const writer = new PromptWriter([]);
  const run = { dialogs: [], prompts: [], alerts: [], events: [], random: scriptDraws(draws) };
  let stop = null;
  const stopped = new Promise((resolve) => {
    stop = resolve;
  });
  const listener = {
    async listen(question, note) {
      const text = writer.write(question, note);
      const prefill = question.prefill ?? "";
      run.dialogs.push({ kind: "prompt", text, prefill });
      run.prompts.push(text);
      run.question = question;
      const typed = reply ? reply(text, prefill, question) : left.shift();
      if (typed === undefined) {
        stop();
        return new Promise(() => {});
      }
      return readReply(question, typed);
    },
    leavePopups() {
      run.hasQuit = true;
    },
  };
  const presenter = {
    // Pop-ups never wait for the computer.
    ask: (question) => askUntilAnswered(question, listener),
    offerDeal() {},
    async show(event, { announcement }) {
      run.events.push(event);
      if (announcement) {
        run.dialogs.push({ kind: "alert", text: announcement });
        run.alerts.push(announcement);
      }
    },
    catchUp(_log, event) {
      run.caughtUpTo = event;
    },
  };
  const session = new Session(game, presenter, record ?? startRecord(game, query));
  const realRandom = Math.random;
  Math.random = run.random;
  try {
    await Promise.race([session.run(), stopped]);
  } finally {
    Math.random = realRandom;
  }
  return { ...run, record: session.record, log: session.log.map(([text]) => text) };
}

/** Runs a test with other values in a game's CONFIG. */
export async function withConfig(config, changes, work) {
  const standard = { ...config };
  Object.assign(config, changes);
  try {
    return await work();
  } finally {
    Object.assign(config, standard);
  }
}
