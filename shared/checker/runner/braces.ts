// Finds the { that a script never closes. A parser notices only much later, or at the very end.

import { tokenizer } from "acorn";

interface Opening {
  line: number;
  indent: number;
  isBrace: boolean;
}

/** The first { whose partner stands further left than its own line does, or else has none. */
export function findOpenBrace(text: string): number | undefined {
  const lines = text.split("\n");
  const open: Opening[] = [];
  let unclosed = 0;
  let [suspect, lastLine, indent]: [Opening | undefined, number, number] = [undefined, 0, 0];
  try {
    for (const { type, loc } of tokenizer(text, { ecmaVersion: "latest", locations: true })) {
      const line = loc?.start.line ?? 0;
      const startsLine = line > lastLine;
      indent = startsLine ? (lines[line - 1] ?? "").search(/\S/) : indent;
      lastLine = line;
      unclosed += Number(type.label.endsWith("{")) - Number(type.label === "}");
      if (["{", "${", "("].includes(type.label)) {
        open.push({ line, indent, isBrace: type.label !== "(" });
      } else if (type.label === "}" || type.label === ")") {
        const partner = open.pop();
        const isEarly = startsLine && indent < (partner?.indent ?? 0);
        suspect ??= partner?.isBrace && (isEarly || type.label === ")") ? partner : undefined;
        // In a condition of several lines, the { after it belongs to the first.
        indent = partner?.indent ?? indent;
      }
    }
  } catch {
    return undefined;
  }
  return unclosed > 0 ? (suspect ?? open.findLast(({ isBrace }) => isBrace))?.line : undefined;
}
