// Each line of the assignment, and how to judge it by playing a page.

import {
  demand,
  demandValue,
  findMoment,
  findPrompt,
  giveUp,
  HIGHEST_DRAW,
  readDialogs,
  repeat,
} from "../../shared/planning/judging.ts";
import type { Act, Check, PlayPage, Script, Transcript } from "../../shared/planning/types.ts";
import type { CONFIG } from "../src/config.ts";

type Config = typeof CONFIG;

const HIT = 0;
const MISS = HIGHEST_DRAW;
/** The first alien has the most hull and accuracy and the least firepower; the rest, the reverse. */
const FIRST_ALIEN = [HIGHEST_DRAW, 0, HIGHEST_DRAW];
const OTHER_ALIEN = [0, HIGHEST_DRAW, 0];

function loadBattle(config: Config, acts: Act[], shots: number[], spare = MISS): Script {
  const names = shots.map((draw) => ({ [HIT]: "hit", [MISS]: "miss" })[draw] ?? draw);
  return {
    acts,
    draws: [...FIRST_ALIEN, ...repeat(OTHER_ALIEN, config.alienCount - 1), ...shots],
    drawn: `a first alien of hull ${config.alienHull.max}, then ${names.join(", ") || "no shots"}`,
    spare,
    startsAt: "hull: ",
    members: ["hull", "firepower", "accuracy", "attack"],
  };
}

/** The shots that destroy a ship of this hull, while it misses. */
function listKillShots(config: Config, hull = config.alienHull.max): number[] {
  return repeat([HIT, MISS], Math.ceil(hull / config.firepower)).slice(0, -1);
}

/** A miss, a hit in return and a kill, and then a retreat. */
export function makePlaythrough(config: Config): Script {
  const acts = ["retreat", "attack", "banana", "retreat"];
  return loadBattle(config, acts, [MISS, HIT, ...listKillShots(config)]);
}

function readHull(visit: Transcript, act: number): number {
  const hull = /hull: (-?\d+)/.exec(readDialogs(visit, act))?.[1];
  return Number(hull ?? giveUp("No dialog showed the ship's hull."));
}

/** Plays only a page that shows the ship's hull, and on which both sides can miss. */
async function playBattle(play: PlayPage, config: Config, script: Script): Promise<Transcript> {
  const visit = await play(script);
  readHull(visit, 0);
  if (Math.max(config.accuracy, config.alienAccuracy.max) >= MISS) {
    giveUp("This check needs a miss, and a ship with accuracy 1 never misses.");
  }
  return visit;
}

function needSecondAlien(config: Config): void {
  if (config.alienCount < 2) {
    giveUp("With one alien, there is never a chance to retreat.");
  }
}

function playKillAndRetreat(play: PlayPage, config: Config): Promise<Transcript> {
  needSecondAlien(config);
  return playBattle(play, config, loadBattle(config, ["attack", "retreat"], listKillShots(config)));
}

function playLoss(play: PlayPage, config: Config): Promise<Transcript> {
  const shots = repeat([MISS, HIT], Math.ceil(config.hull / config.alienFirepower.min));
  return playBattle(play, config, loadBattle(config, ["attack"], shots));
}

function demandEnding(visit: Transcript, act: number, words: string): void {
  const text = readDialogs(visit, act);
  demand(text.includes(words), `"${words}"`, text);
  const next = findPrompt(visit, act)?.text ?? "";
  demand(!/attack/i.test(next), "the game to end", next);
}

function demandAlien(text: string, hull: number, firepower: number, accuracy: number): void {
  const stats = `hull ${hull}, firepower ${firepower}, accuracy ${Math.round(accuracy * 100)}%`;
  const shown =
    /hull (\d+)\D+(\d+)\D+(\d+)%/.exec(text) ?? giveUp("No alien's figures were shown.");
  demand(
    String(shown.slice(1)) === String(stats.match(/\d+/g)),
    `an alien with ${stats}`,
    shown[0],
  );
}

export const CHECKS: Check<Config>[] = [
  {
    line: "S1",
    requirement:
      "Input is by prompt. Every shot and ending goes to the styled console and the page.",
    needs: ["S8"],
    async run(play, config) {
      const visit = await playLoss(play, config);
      const [before, after] = [findMoment(visit, 0), findMoment(visit, 1)];
      const lines = visit.logs.slice(before.logs);
      const shots = after.draws - before.draws;
      demand(
        lines.length > shots,
        `${shots} shots and an ending in the console`,
        `${lines.length} lines`,
      );
      for (const { text, isStyled } of lines.slice(-100)) {
        demand(isStyled, "a console line styled with %c", text);
        demand(after.page.includes(text), `"${text}" on the page too`, "no such line");
      }
    },
  },
  {
    line: "S2",
    requirement: "The page has buttons that play the game: Attack and Retreat.",
    needs: ["S10"],
    async run(play, config) {
      const acts = [{ press: "Attack" }, { press: "Retreat" }];
      const visit = await playBattle(play, config, loadBattle(config, acts, listKillShots(config)));
      demand(!visit.missingButton, `a button labelled ${visit.missingButton}`, "none to press");
      const { page } = findMoment(visit, 2);
      demand(page.includes("You retreat"), "the buttons to fight and then retreat", page);
    },
  },
  {
    line: "S3",
    requirement: "Ships are objects with hull, firepower, accuracy and an attack method.",
    async run(play, config) {
      const { sawMembers } = await playLoss(play, config);
      demand(sawMembers, "an object with those four members", "no method ran on such an object");
    },
  },
  {
    line: "S4",
    requirement: "The player's ship starts with its set hull, firepower and accuracy.",
    async run(play, config) {
      const visit = await play(loadBattle(config, [], []));
      demandValue("hull", readHull(visit, 0), config.hull);
      const { page } = findMoment(visit, 0);
      const [, firepower, accuracy] =
        /firepower\D{1,3}(\d+)\D+(\d+)%/i.exec(page) ?? giveUp("The page shows no ship's figures.");
      demandValue("firepower", firepower, config.firepower);
      demandValue("accuracy in hundredths:", accuracy, Math.round(config.accuracy * 100));
    },
  },
  {
    line: "S5",
    requirement: "Each alien has its own random hull, firepower and accuracy, drawn in that order.",
    async run(play, config) {
      const { alienHull: hull, alienFirepower: power, alienAccuracy: aim } = config;
      const script = loadBattle(config, [], []);
      const visit = await play(script);
      readHull(visit, 0);
      demandValue("draws for the aliens:", findMoment(visit, 0).draws, 3 * config.alienCount);
      demandAlien(readDialogs(visit, 0), hull.max, power.min, aim.max);
      const draws = repeat(OTHER_ALIEN, config.alienCount);
      const reverse = await play({ ...script, draws, drawn: "0, 0.999999 and 0 for each alien" });
      demandAlien(readDialogs(reverse, 0), hull.min, power.max, aim.min);
    },
  },
  {
    line: "S6",
    requirement: "A shot hits when its draw is at most the accuracy, and takes off the firepower.",
    needs: ["S4", "S7"],
    async run(play, config) {
      // If the first shot misses, the alien gets a shot more, and hits with it.
      const kill = listKillShots(config);
      const exact = loadBattle(config, ["attack"], [config.accuracy, ...kill.slice(1)], HIT);
      const hit = await playBattle(play, config, exact);
      const shots = findMoment(hit, 1).draws - findMoment(hit, 0).draws;
      demand(
        shots === kill.length,
        `a hit, and a kill after ${kill.length} shots`,
        `${shots} shots`,
      );
      const above = await play(
        loadBattle(config, ["attack"], [config.accuracy + 1e-6, HIT, ...kill]),
      );
      const hull = Math.max(0, config.hull - config.alienFirepower.min);
      demandValue("a miss, a hit in return, and hull", readHull(above, 1), hull);
    },
  },
  {
    line: "S7",
    requirement: "A ship at hull 0 or less is destroyed, shows hull 0 and never fires again.",
    needs: ["S8"],
    async run(play, config) {
      const visit = await playBattle(
        play,
        config,
        loadBattle(config, ["attack"], listKillShots(config), HIT),
      );
      demandValue("no shot from the wreck, and so hull", readHull(visit, 1), readHull(visit, 0));
      const shown = [findMoment(visit, 1).page, ...visit.logs.map(({ text }) => text)].join(" ");
      const below = /hull\D{0,8}-\d+/i.exec(shown)?.[0];
      demand(below === undefined, "no hull below 0", below);
    },
  },
  {
    line: "S8",
    requirement: "Aliens are fought in order. The player shoots first, and the two take turns.",
    needs: ["S5"],
    async run(play, config) {
      const kill = listKillShots(config);
      const clean = await playBattle(play, config, loadBattle(config, ["attack"], kill));
      demandValue(
        "the first shot to be the player's, and hull",
        readHull(clean, 1),
        readHull(clean, 0),
      );
      if (config.alienCount > 1 && findPrompt(clean, 1)) {
        const { alienHull, alienFirepower, alienAccuracy } = config;
        demandAlien(readDialogs(clean, 1), alienHull.min, alienFirepower.max, alienAccuracy.min);
      }
      const hurt = await play(loadBattle(config, ["attack"], [MISS, HIT, ...kill]));
      demand(readHull(hurt, 1) < readHull(hurt, 0), "the alien to fire back", readDialogs(hurt, 1));
    },
  },
  {
    line: "S9",
    requirement: "After destroying a ship, and only then, the player may attack or retreat.",
    needs: ["S8"],
    async run(play, config) {
      const early = await play(loadBattle(config, ["retreat"], []));
      const refusal = findPrompt(early, 1)?.text ?? "";
      demand(/attack/i.test(refusal), "no retreat before a kill", readDialogs(early, 1));
      const offer = findPrompt(await playKillAndRetreat(play, config), 1)?.text ?? "";
      demand(
        /attack/i.test(offer) && /retreat/i.test(offer),
        "a choice of attack or retreat",
        offer,
      );
    },
  },
  {
    line: "S10",
    requirement: "Retreat ends the game with You retreat.",
    needs: ["S8"],
    async run(play, config) {
      demandEnding(await playKillAndRetreat(play, config), 2, "You retreat");
    },
  },
  {
    line: "S11",
    requirement: "Destroying every alien ends the game with You win.",
    needs: ["S7"],
    async run(play, config) {
      const others = repeat(listKillShots(config, config.alienHull.min), config.alienCount - 1);
      const acts = repeat(["attack"], config.alienCount);
      const script = loadBattle(config, acts, [...listKillShots(config), ...others]);
      demandEnding(await playBattle(play, config, script), config.alienCount, "You win");
    },
  },
  {
    line: "S12",
    requirement: "Being destroyed ends the game with You lose.",
    needs: ["S4", "S8"],
    async run(play, config) {
      demandEnding(await playLoss(play, config), 1, "You lose");
    },
  },
];
