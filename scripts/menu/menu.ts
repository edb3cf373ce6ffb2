// Builds the menu: a card for each game, with whatever pages that game has.

import { hasPlan, listEditions, readGameSlots } from "../build/pages.ts";
import { fillTemplate } from "../build/template.ts";
import { GAMES, readText } from "../project/files.ts";

/** A poster may show the board's own artwork: {{pig}} stands for its flat <g id="pig">. */
function drawPoster({ poster = "", board = "" }: Record<string, string>): string {
  return poster.replace(/\{\{([\w-]+)\}\}/g, (_slot, id) => {
    const group = new RegExp(`<g id="${id}"(.*?</g>)`, "s").exec(board);
    return group ? `<g${group[1]}` : "";
  });
}

function renderCard(game: string): string {
  const slots = readGameSlots(game);
  const links = [["index.html?ui=buttons", "Play with buttons"]];
  if (listEditions(game).includes("coursework")) {
    links.push(["coursework/index.html", "Coursework edition"]);
  }
  if (hasPlan(game)) {
    links.push(["hand-in.html", "Check and hand in"]);
  }
  const anchors = links.map(
    ([path, text]) => `<a href="${game}/${path}" aria-label="${text}: ${slots.title}">${text}</a>`,
  );
  return fillTemplate(readText("scripts/menu/card.html"), {
    ...slots,
    game,
    accent: /--accent: (#\w+)/.exec(readText(`${game}/src/full/style.css`))?.[1] ?? "gold",
    poster: drawPoster(slots),
    links: anchors.join("\n"),
  }).trim();
}

export function renderMenu(): string {
  return fillTemplate(readText("scripts/menu/menu.html"), {
    style: readText("shared/browser/base.css") + readText("scripts/menu/menu.css"),
    cards: GAMES.map(renderCard).join("\n"),
  });
}
