// The checks on retreating, winning and losing.

import { findAsking, listSentences } from "../../scripts/checker/playing/answers.ts";
import { listWords, removeNumbers } from "../../scripts/checker/playing/figures.ts";
import { cantTell, fail, type Note, quote } from "../../scripts/checker/verdicts.ts";
import { countMade, hasRandomFleet, listAliens } from "./fleet.ts";
import { listSaid, type Mission, type Order } from "./mission.ts";
import { MOST_GUESSES, type SpaceGame } from "./reading.ts";
import { LOSS, RETREAT, WIN } from "./words.ts";

const TALLY = /\d+ (wins?|loss)|\b(wins|losses):/i;

export function findRetreat({ orders }: Mission): Order | undefined {
  return orders.find(({ order }) => order === "retreat");
}

/** Whether the player went on to hit an alien of the same game. */
export function goesOn(mission: Mission, { at }: Order): boolean {
  const isMadeAtOnce = mission.ships.filter(({ madeAt }) => madeAt < at).length > 3;
  return mission.hits.some(
    ({ shooter, hit, at: later }) =>
      shooter.isPlayer && later > at && hit.before > 0 && !(isMadeAtOnce && hit.target.madeAt > at),
  );
}

/** Tries each likely way to say retreat, and gives the first mission that it ends, or else the first. */
async function tryRetreats(game: SpaceGame): Promise<Mission> {
  for (let guess = 0; guess < MOST_GUESSES; guess++) {
    const mission = await game.playRetreat(guess);
    const retreat = findRetreat(mission);
    if (!retreat || !goesOn(mission, retreat) || !retreat.step.act.startsWith("Type")) {
      return mission;
    }
  }
  return game.playRetreat();
}

async function requireSecondBattle(game: SpaceGame): Promise<Mission> {
  await game.playAll();
  const win = await game.playWin();
  return win.kills.length > 1
    ? win
    : cantTell("No second battle was reached, so there was no moment between two.", win.visit);
}

export async function checkChoice(game: SpaceGame, note: Note): Promise<void> {
  const win = await requireSecondBattle(game);
  const aliens = await listAliens(game, win);
  for (const [index, kill] of win.kills.slice(0, aliens.length - 1).entries()) {
    const next = win.hits.find(
      ({ at, shooter, hit }) => at > kill.at && shooter.isPlayer && hit.before > 0,
    );
    const orders = win.orders.filter(({ at }) => at > kill.at && at < (next?.at ?? 0));
    const waits =
      win.visit.findings.sightings[next?.at ?? 0]?.step !==
      win.visit.findings.sightings[kill.at]?.step;
    const story = `The player destroyed alien ${index + 1}, with more to come. Expected a choice of attack or retreat`;
    if (!waits) {
      const hasButton = Object.entries(win.visit.findings.buttons).some(
        ([label, isWired]) => isWired && /retreat/i.test(label),
      );
      (hasButton && index === 0 && win.orders.length < 3 ? cantTell : fail)(
        `${story}, but the next battle began unasked.`,
        win.visit,
      );
    }
    if (!orders.some(({ offersRetreat }) => offersRetreat)) {
      const tried = await tryRetreats(game);
      const retreat = findRetreat(tried);
      const hasNoWay = retreat ? goesOn(tried, retreat) : listSpareButtons([win]).length === 0;
      // After a later kill, the checker has already seen how this page offers a retreat.
      const isRefused =
        orders[0]?.order === "attack" &&
        (index > 0 || (/attack/i.test(orders[0].step.act) && hasNoWay));
      (isRefused ? fail : cantTell)(
        `${story}, but no way to retreat was ${isRefused ? "offered" : "found"}.`,
        win.visit,
      );
    }
  }
  const early = win.orders.filter(({ at }) => at < (win.kills[0]?.at ?? 0));
  if (early.some(({ offersRetreat, step }) => offersRetreat && step.by === "pop-up")) {
    note("Retreat is offered before the first kill too. The assignment offers it only after one.");
  }
}

/** Buttons that work, and that might be a way to retreat by another name. */
export function listSpareButtons(missions: Mission[]): string[] {
  const known =
    /attack|fire|fight|shoot|laser|missile|start|begin|play|again|new|reset|pop-?ups|sound|music|help|rules|alien|pod|mega|confirm|submit/i;
  return missions.flatMap(({ visit }) =>
    Object.entries(visit.findings.buttons).flatMap(([label, isWired]) =>
      isWired && !known.test(label) ? [label] : [],
    ),
  );
}

export async function checkRetreat(game: SpaceGame): Promise<void> {
  await requireSecondBattle(game);
  const mission = await tryRetreats(game);
  const retreat = findRetreat(mission);
  const asked =
    retreat &&
    mission.visit.steps[mission.visit.steps.indexOf(retreat.step) - 1]?.messages.at(-1)?.text;
  const isNamed = retreat?.step.by === "control" || RETREAT.test(findAsking(asked ?? ""));
  if (retreat === undefined || (!isNamed && goesOn(mission, retreat))) {
    cantTell(
      'No way to retreat was found. A button or a prompt that says "retreat" would help.',
      mission.visit,
    );
  }
  const { act, by, messages } = retreat.step;
  if (goesOn(mission, retreat)) {
    const isUnasked = mission.hits.some(
      ({ at, shooter }) =>
        shooter.isPlayer &&
        at > retreat.at &&
        !mission.orders.some((order) => order.at > retreat.at && order.at < at),
    );
    if (by === "control" && messages.length > 0 && !isUnasked) {
      cantTell(
        `After a retreat the page said ${quote(messages[0]?.text ?? "")}, but its attack button still fought on. Disabling the buttons would settle it.`,
        mission.visit,
      );
    }
    fail(
      `After the first kill, the player chose to retreat (${act}). Expected the game to end, but the next battle was fought.`,
      mission.visit,
    );
  }
  if (
    mission.visit.cutShort.startsWith("endless") ||
    mission.visit.steps.slice(-3).every(({ aim, by: how }) => aim === "attack" && how === "pop-up")
  ) {
    cantTell("The page kept on asking after a retreat, but fought no more.", mission.visit);
  }
}

/** What the page said after an ending: all that was new in this game, and what is new in any. */
async function readEnding(
  game: SpaceGame,
  mission: Mission,
  at: number,
  isSameEnding: (other: Mission) => boolean,
) {
  const all = [...(await game.playAll()), await game.playWin(), await game.playLoss()];
  const others = all.filter((other) => !isSameEnding(other));
  const read = (each: Mission, from: number, to?: number) =>
    listSaid(each, from, to).flatMap(({ text }) => listSentences(text));
  const without = (lines: string[], known: string[]) => {
    const shapes = new Set(known.map(removeNumbers));
    return lines.filter((line) => !shapes.has(removeNumbers(line)));
  };
  const earlier = read(mission, -1, at);
  const lines = without(read(mission, at), earlier).filter(
    (line) => !TALLY.test(line) && /\p{L}/u.test(line),
  );
  const midGame = others.flatMap((other) =>
    read(other, -1, (other.death ?? other.kills.at(-1))?.at ?? 0),
  );
  const usualWords = new Set(
    [...earlier, ...others.flatMap((other) => read(other, -1))].flatMap(listWords),
  );
  const hasOwnWords = lines.some(
    (line) => !line.startsWith("[") && listWords(line).some((word) => !usualWords.has(word)),
  );
  return {
    lines,
    isSilent: without(lines, midGame).length === 0 && !mission.visit.cutShort,
    hasOwnWords: hasOwnWords && others.some(({ kills }) => kills.length > 0),
  };
}

function isWon({ death, orders, visit }: Mission): boolean {
  return !death && !visit.findings.hasStalled && orders.every(({ order }) => order !== "retreat");
}

export async function checkWin(game: SpaceGame): Promise<void> {
  await game.playAll();
  const win = await game.playWin();
  const { visit } = win;
  const last = win.kills.at(-1);
  if (!last || !isWon(win) || win.kills.length >= 50) {
    cantTell("The checker could not win this game.", visit);
  }
  const { lines, isSilent, hasOwnWords } = await readEnding(game, win, last.at, isWon);
  const saysWin = lines.find((line) => WIN.test(line) && !LOSS.test(line));
  const [beaten, made] = [
    (await listAliens(game, win)).filter(({ hull }) => hull <= 0).length,
    countMade(game, win),
  ];
  const isRandom = await hasRandomFleet(game);
  if (beaten < made && (isRandom || beaten < game.config.alienCount)) {
    const isSure = saysWin && (!isRandom || beaten < made - 1) && made !== 2 * beaten;
    (isSure ? fail : cantTell)(
      `The game ended after ${beaten} of its ${made} aliens were destroyed${saysWin ? `, with ${quote(saysWin)} Expected a win only after the last.` : "."}`,
      visit,
    );
  }
  const story = `The player destroyed all ${beaten} aliens. Expected the page to say that they won, but`;
  const saysLoss = lines.find(
    (line) => LOSS.test(line) && /lose|lost|defeat[!.]|wins?\b/i.test(line),
  );
  if (saysLoss && !saysWin) {
    fail(`${story} it said ${quote(saysLoss)}`, visit);
  }
  if (!saysWin && !hasOwnWords) {
    if (isSilent && beaten > 1) {
      fail(`${story} it said nothing new.`, visit);
    }
    cantTell(`${story} no such words were found.`, visit);
  }
}

export async function checkLoss(game: SpaceGame): Promise<void> {
  await game.playAll();
  const loss = await game.playLoss();
  const { visit, death } = loss;
  if (death === undefined) {
    cantTell("The checker could not get the player's ship destroyed.", visit);
  }
  const { lines, isSilent, hasOwnWords } = await readEnding(
    game,
    loss,
    death.at,
    (other) => other.death !== undefined,
  );
  const story = `The player's hull fell to ${death.hit.after}. Expected the page to say that they lost, but`;
  const saysLoss = lines.some((line) => LOSS.test(line) || /game over/i.test(line));
  const saysWin = lines.find((line) => /\byou (win|won)\b|victory!/i.test(line));
  if (saysWin && !lines.some((line) => LOSS.test(line))) {
    fail(`${story} it said ${quote(saysWin)}`, visit);
  }
  if (!saysLoss && !hasOwnWords) {
    if (isSilent) {
      fail(`${story} it said nothing new.`, visit);
    }
    cantTell(`${story} no such words were found.`, visit);
  }
}
