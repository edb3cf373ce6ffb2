// Checks one page against each line of its assignment, by playing it.

import { Verdict } from "../../../shared/planning/judging.ts";
import type { Act, Check, Plan, Script, Transcript } from "../../../shared/planning/types.ts";
import { addDriver, guardPage } from "./instrument.ts";
import { adoptConfig, type Config, listDifferences, useConfig } from "./page-config.ts";

/** Opens a page apart from everything, and gives the text that its driver sends back. */
export type OpenPage = (html: string) => Promise<string>;

export interface Row {
  line: string;
  requirement: string;
  result: "pass" | "fail" | "can't tell";
  reason: string;
}

export interface Report {
  rows: Row[];
  /** An error in the page, or why it could not be played. */
  trouble: string;
  /** Null if the page could not be played. */
  played: {
    config: Config;
    differences: string[];
    isFullEdition: boolean;
    script: Script;
    transcript: Transcript;
  } | null;
}

const OPENING: Script = { acts: [], draws: [], drawn: "nothing" };

export function describeAct(act: Act): string {
  return typeof act === "string"
    ? `"${act}"`
    : `the ${act.index ? "second " : ""}${act.press} button`;
}

function shorten(text: string): string {
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}

/** Plays each different script once, however many checks ask for it. */
class PagePlayer {
  visits = new Map<string, Promise<Transcript>>();
  troubles: string[] = [];
  open: (script: Script) => Promise<string>;

  constructor(open: PagePlayer["open"]) {
    this.open = open;
  }

  async play(script: Script): Promise<Transcript> {
    const key = JSON.stringify(script);
    const visit = this.visits.get(key) ?? this.open(script).then((text) => JSON.parse(text));
    this.visits.set(key, visit);
    const transcript: Transcript = await visit;
    if (transcript.trouble) {
      this.troubles.push(String(transcript.trouble));
    }
    return transcript;
  }
}

async function runCheck(check: Check<Config>, player: PagePlayer, config: Config): Promise<Row> {
  const { line, requirement } = check;
  let setting = "";
  let trouble = "";
  async function play(script: Script): Promise<Transcript> {
    const typed = script.acts.map(describeAct).join(", ") || "nothing";
    setting = `Typed: ${shorten(typed)}. Drawn: ${shorten(script.drawn)}.`;
    const transcript = await player.play(script);
    trouble = transcript.trouble;
    return transcript;
  }
  try {
    await check.run(play, config);
    // What a page did before it broke down proves nothing about the rest.
    return { line, requirement, result: trouble ? "can't tell" : "pass", reason: trouble };
  } catch (error) {
    if (!(error instanceof Verdict)) {
      throw error;
    }
    const parts = [error.result === "fail" ? setting : "", error.message, trouble];
    return { line, requirement, result: error.result, reason: parts.filter(Boolean).join("\n") };
  }
}

function leaveUntold({ line, requirement }: Check<Config>, reason: string): Row {
  return { line, requirement, result: "can't tell", reason };
}

/** A line waits for those it needs, so that one broken rule fails as few lines as may be. */
function runChecks(plan: Plan, player: PagePlayer, config: Config): Promise<Row[]> {
  const rows = new Map<string, Promise<Row>>();
  async function judge(check: Check<Config>): Promise<Row> {
    for (const needed of plan.checks.filter(({ line }) => check.needs?.includes(line))) {
      if ((await judgeOnce(needed)).result !== "pass") {
        return leaveUntold(check, `This can be judged only once ${needed.line} passes.`);
      }
    }
    return runCheck(check, player, config);
  }
  function judgeOnce(check: Check<Config>): Promise<Row> {
    const row = rows.get(check.line) ?? judge(check);
    rows.set(check.line, row);
    return row;
  }
  return Promise.all(plan.checks.map(judgeOnce));
}

async function playPage(plan: Plan, player: PagePlayer): Promise<Report> {
  const opening = await player.play(OPENING);
  const config = adoptConfig(plan.config, opening.config);
  config.author = String(config.author);
  const problems = useConfig(plan, config, plan.listConfigProblems).join(" ");
  if (problems || opening.trouble || !opening.moments.some(({ kind }) => kind === "prompt")) {
    throw new Error(problems || opening.trouble || "The page never opens a prompt.");
  }
  const script = plan.makePlaythrough(config);
  const transcript = await player.play(script);
  const prompts = transcript.moments.filter(({ kind }) => kind === "prompt");
  if (
    prompts.length > script.acts.length &&
    prompts.every(({ text }) => text === prompts[0]?.text)
  ) {
    throw new Error("The page opens the same prompt without end, whatever is typed.");
  }
  const rows = await runChecks(plan, player, config);
  const differences = listDifferences(plan.config, config);
  const played = { config, differences, isFullEdition: opening.isFullEdition, script, transcript };
  return { rows, trouble: player.troubles[0] ?? "", played };
}

/** A page that can't be played is no error here: its report says why. */
export async function checkPage(
  plan: Plan,
  getPage: () => string | Promise<string>,
  driver: string,
  openPage: OpenPage,
): Promise<Report> {
  try {
    const page = guardPage(await getPage());
    return await playPage(
      plan,
      new PagePlayer((script) => openPage(addDriver(page, driver, script))),
    );
  } catch (error) {
    const rows = plan.checks.map((check) => leaveUntold(check, "The page could not be played."));
    return { rows, trouble: (error as Error).message, played: null };
  }
}
