// Validation of players' names, in any script.

import { tidyText } from "../common/text.ts";
import { accept, isHuge, type Parsed, refuse } from "./typed-answers.ts";

const MAX_NAME_LENGTH = 40;

/** A flag, or else a character with its accents, its skin tone and whatever is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:\u200D\p{ExtPict}|[\p{Gr_Ext}\p{Mc}\p{EMod}\u200D])*/gu;

/** Counts as a reader does: an emoji is one character, however it is stored. */
function countCharacters(text: string): number {
  // Firefox before 125 has no Segmenter.
  return [...(Intl.Segmenter ? new Intl.Segmenter().segment(text) : text.matchAll(CHARACTER))]
    .length;
}

export function readName(typed: string): Parsed<string> {
  const rule = `Use 1 to ${MAX_NAME_LENGTH} characters.`;
  if (isHuge(typed) || countCharacters(tidyText(typed)) > MAX_NAME_LENGTH) {
    return refuse(`That name is too long. ${rule}`);
  }
  // Spaces, invisible characters and stray accents alone would show nothing.
  if (/^[\s\p{Cc}\p{Cf}\p{DI}\p{M}\u2800]*$/u.test(typed)) {
    return refuse(`That name is blank. ${rule}`);
  }
  return accept(tidyText(typed));
}
