// Small helpers for wording.

/** Gives "a, b or c". */
export function listChoices(words: readonly string[], link = "or"): string {
  const others = words.slice(0, -1).join(", ");
  return others ? `${others} ${link} ${words.at(-1)}` : words.join("");
}

/** Puts each text on its own line, leaving out the empty ones. */
export function joinLines(...lines: (string | undefined)[]): string {
  return lines.filter(Boolean).join("\n");
}

/** Makes one neat line, without the hidden characters that could garble a message. */
export function tidyText(text: string): string {
  const shown = text.replace(/[\u200B\u202A-\u202E\u2066-\u2069]/g, "");
  return shown.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** Quotes what the player typed, cut short so that a dialog still fits. */
export function quoteText(text: string): string {
  const letters = Array.from(tidyText(text.trim().slice(0, 100)));
  return `"${letters.slice(0, 12).join("")}${letters.length > 12 ? "…" : ""}"`;
}
