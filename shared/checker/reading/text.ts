// What a page said, and what it said in one game and not in another.

import { isDialog, type ScreenLine, type Step } from "../visit.ts";

export function listWords(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}']+/gu) ?? [];
}

export function listSentences(text: string): string[] {
  const parts = text.replace(/([.!?])\s+/g, "$1\n").split("\n");
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** The page's lines, and then its pop-ups'. A pop-up ends alike each time, so its lines count from there. */
export function listScreenLines({ screen, messages }: Step): ScreenLine[] {
  const spoken = messages.filter(isDialog).flatMap(({ kind, text }) => {
    const lines = text.split("\n");
    return lines.map((line, index) => ({ place: `${kind} ${lines.length - index}`, text: line }));
  });
  return [...screen, ...spoken];
}

/** All that a player could read in these steps, with what showed only for a moment. */
export function listShown(steps: Step[]): string[] {
  const lines = steps.flatMap(({ screen, messages }) => [
    ...messages.filter(({ kind }) => kind !== "console"),
    ...screen,
  ]);
  return [...new Set(lines.map(({ text }) => text))];
}

/**
 * The sentences of `texts` that none of the `usual` ones is like. Figures and names don't count,
 * so neither a clock, a counter nor a change of player is news.
 */
export function listNews(texts: string[], usual: string[], names: RegExp): string[] {
  const findShape = (sentence: string) =>
    sentence
      .replace(names, "@")
      .replace(/-?\d[\d,. ]*/g, "#")
      .toLowerCase()
      .replace(/s\b|\s/g, "");
  const known = new Set(usual.flatMap(listSentences).map(findShape));
  const sentences = [...new Set(texts.flatMap(listSentences))];
  return sentences.filter((sentence) => !known.has(findShape(sentence)));
}

/** Whether a class or a style shows in `steps` and in none of the `usual` ones. It may be a message. */
export function hasNewLook(steps: Step[], usual: Step[]): boolean {
  const listLooks = (all: Step[]) => {
    const looks = new Set(all.flatMap((step) => Object.values(step.looks)));
    return [...looks].flatMap((look) => look.replace(/[\d.]+/g, "").split(" "));
  };
  const known = new Set(listLooks(usual));
  return listLooks(steps).some((look) => !known.has(look));
}

/** A pattern that finds any of these names, whatever characters they hold. */
export function matchNames(names: string[]): RegExp {
  const longestFirst = names.filter(Boolean).sort((first, second) => second.length - first.length);
  const escaped = longestFirst.map((name) => name.replace(/[^\p{L}\d ]/gu, "."));
  return new RegExp(`(?:\\b|(?=\\W))(?:${escaped.join("|") || "$^"})`, "giu");
}
