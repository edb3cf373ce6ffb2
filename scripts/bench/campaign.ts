// How well the campaign is balanced, by seeded simulation.

import { formatPercent } from "../../shared/full-games/percent.ts";
import { UPGRADES, type Upgrade } from "../../space-battle/src/full/rules/campaign.ts";
import { CAREFUL, type Captain, HASTY, rateCaptain } from "./campaign-players.ts";
import { printRow } from "./report.ts";

const CAMPAIGNS = 20_000;
const PARTS = Object.keys(UPGRADES) as Upgrade[];

/** The first three upgrades of a captain who is about to pick the last. */
const BUILDS: Upgrade[][] = [
  ["firepower", "firepower", "hull"],
  ["accuracy", "accuracy", "accuracy"],
  ["hull", "hull", "hull"],
];

function printCaptain(name: string, captain: Captain): void {
  const { wins, points } = rateCaptain(captain, CAMPAIGNS);
  printRow(name, `wins ${formatPercent(wins)}, scores ${points.toFixed(0)}`);
}

export function benchCampaign(): void {
  printCaptain("Every pre-filled answer", HASTY);
  printCaptain("Careful, always base", CAREFUL);
  printCaptain("Careful, never base", { ...CAREFUL, wantsBase: () => false });
  printCaptain("Careful, base under hull 14", {
    ...CAREFUL,
    wantsBase: ({ player }) => player.hull < 14,
  });
  for (const build of BUILDS) {
    const rates = PARTS.map((last) => {
      const captain: Captain = { ...CAREFUL, chooseUpgrade: ({ wave }) => build[wave - 1] ?? last };
      return `${last} ${formatPercent(rateCaptain(captain, CAMPAIGNS).wins)}`;
    });
    printRow(`Last upgrade after ${build.join(", ")}`, `wins with ${rates.join(", ")}`);
  }
}
