// HTML for the pack and the hand-in page. All that came from a checked page is escaped here.

import type { Report, Row } from "../checker/check-page.ts";

export function escapeHtml(text: unknown): string {
  return String(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function renderText(text: string, className = ""): string {
  return text && `<p${className && ` class="${className}"`}>${escapeHtml(text)}</p>`;
}

/** On a narrow screen a wide table scrolls by itself, so it takes the focus. */
export function renderTable(label: string, headings: string[], rows: unknown[][]): string {
  const head = headings.map((heading) => `<th scope="col">${escapeHtml(heading)}</th>`).join("");
  const body = rows.map((row) => {
    const cells = row.map((cell) => {
      const mark = cell === "pass" || cell === "fail" ? ` class="${cell}"` : "";
      return `<td${mark}>${escapeHtml(cell)}</td>`;
    });
    return `<tr>${cells.join("")}</tr>`;
  });
  return `<div class="table" role="group" aria-label="${escapeHtml(label)}" tabindex="0"><table>
<thead><tr>${head}</tr></thead>
<tbody>\n${body.join("\n")}\n</tbody>
</table></div>`;
}

export function countRows({ rows }: Report, result: Row["result"]): number {
  return rows.filter((row) => row.result === result).length;
}

export function renderResults(report: Report): string {
  const { rows, trouble, played } = report;
  const cells = rows.map(({ line, result, requirement, reason }) => [
    line,
    result,
    reason ? `${requirement}\n${reason}` : requirement,
  ]);
  return [
    renderText(trouble, "fail"),
    renderText(`${countRows(report, "pass")} of ${rows.length} lines pass.`),
    ...(played?.differences ?? []).map((difference) => renderText(`Note: ${difference}`)),
    renderTable("Results", ["Line", "Result", "Requirement"], cells),
  ].join("\n");
}
