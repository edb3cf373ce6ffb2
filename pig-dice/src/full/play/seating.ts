// Seating the players, from the settings or by asking.

import { CONFIG } from "../../config.ts";
import { makeNameQuestion, makeOpponentQuestion } from "../questions.ts";
import { type HouseRules, PigMatch } from "../rules/match.ts";
import { countSeats, MOST_SEATS, nameComputers } from "../rules/seats.ts";
import { NAME_KEYS, type PigSettings, readFreeName } from "../settings.ts";
import type { PigIo, Series } from "./table.ts";

async function chooseOpponent(io: PigIo, settings: Partial<PigSettings>, goal: number) {
  const hasNoComputer = settings.computers === 0 || settings.people === MOST_SEATS;
  const given = settings.opponent ?? (hasNoComputer ? "friend" : undefined);
  const answer = given ?? (await io.ask(makeOpponentQuestion(settings, goal)));
  if (answer === "3" || answer === "4") {
    return { opponent: "friend", people: Number(answer), computers: 0 } as const;
  }
  return { opponent: answer, ...countSeats(answer, settings) };
}

async function chooseNames(io: PigIo, given: (string | undefined)[], computers: string[]) {
  const names: string[] = [];
  for (const [seat, name] of given.entries()) {
    const taken = [...names, ...computers];
    const parsed = name === undefined ? undefined : readFreeName(name, taken);
    if (parsed?.ok) {
      names.push(parsed.value);
    } else {
      // A name from the settings has first claim over one that is still to be typed.
      const claimed = given.slice(seat + 1).filter((each) => each !== undefined);
      const question = makeNameQuestion(seat, [...taken, ...claimed], parsed?.problem ?? "");
      names.push(await io.ask(question));
    }
  }
  return [...names, ...computers];
}

export async function seatPlayers(
  io: PigIo,
  settings: Partial<PigSettings>,
  rules: HouseRules,
): Promise<Series> {
  // Nobody is seated yet, but the first prompt should not open over an empty page.
  const empty: Series = { opponent: "friend", names: [], people: 0, wins: [], firstSeat: 0 };
  const match = new PigMatch([CONFIG.player1, CONFIG.player2], rules, 0);
  await io.tell({
    type: "seating",
    table: { series: empty, match, solver: null, isCoached: false },
  });

  const { opponent, people, computers } = await chooseOpponent(io, settings, rules.goal);
  const given = NAME_KEYS.slice(0, people).map((key) => settings[key]);
  const names = await chooseNames(io, given, nameComputers(computers));
  const firstSeat = ((settings.first ?? 1) - 1) % names.length;
  return { opponent, names, people, wins: names.map(() => 0), firstSeat };
}
