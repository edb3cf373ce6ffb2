// Builds the menu: a card for each game, with whatever pages that game has.

import { GAMES, readText } from "../project/files.ts";
import { hasChecks, listEditions, readGameSlots } from "./pages.ts";
import { fillTemplate } from "./template.ts";

/** A poster may show the board's own artwork: {{pig}} stands for its flat <g id="pig">. */
export function drawPoster({ poster = "", board = "" }: Record<string, string>): string {
  return poster.replace(/\{\{([\w-]+)\}\}/g, (_slot, id) => {
    const group = new RegExp(`<g id="${id}"(.*?</g>)`, "s").exec(board);
    return group ? `<g${group[1]}` : "";
  });
}

export function findAccent(game: string): string {
  return /--accent: (#\w+)/.exec(readText(`${game}/src/full/style.css`))?.[1] ?? "gold";
}

function renderCard(game: string): string {
  const slots = readGameSlots(game);
  const links = [["index.html?ui=buttons", "Play with buttons"]];
  if (listEditions(game).includes("coursework")) {
    links.push(["coursework/index.html", "Coursework edition"]);
  }
  if (listEditions(game).includes("coursework-bonuses")) {
    links.push(["coursework-bonuses/index.html", "Coursework with bonuses"]);
  }
  if (hasChecks(game)) {
    links.push(["hand-in.html", "Check and hand in"]);
  }
  const anchors = links.map(
    ([path, text]) => `<a href="${game}/${path}" aria-label="${text}: ${slots.title}">${text}</a>`,
  );
  return fillTemplate(readText("shared/menu/card.html"), {
    ...slots,
    game,
    accent: findAccent(game),
    poster: drawPoster(slots),
    links: anchors.join("\n"),
  }).trim();
}

export function renderMenu(): string {
  return fillTemplate(readText("shared/menu/menu.html"), {
    style: readText("shared/common/base.css") + readText("shared/menu/menu.css"),
    cards: GAMES.map(renderCard).join("\n"),
  });
}
