// Writing Markdown. All that came from a checked page is escaped here, so that it stays text.

export interface Table {
  title: string;
  note: string;
  headings: string[];
  rows: (string | number)[][];
}

export function escapeMarkdown(text: unknown): string {
  return String(text)
    .replace(/[\\`*_[\]<>|&~#]|:(?=\/\/)|@|\bwww(?=\.)/g, (found) =>
      found === "www" ? "www\\" : `\\${found}`,
    )
    .replace(/\s*\n\s*/g, " ");
}

export function writeTable(headings: string[], rows: unknown[][]): string {
  // A pop-up's lines stay lines.
  const writeCell = (cell: unknown) =>
    String(cell)
      .trim()
      .split(/\s*\n\s*/)
      .map(escapeMarkdown)
      .join("<br>");
  const writeRow = (cells: unknown[]) => `| ${cells.map(writeCell).join(" | ")} |`;
  return [writeRow(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(writeRow)].join(
    "\n",
  );
}
