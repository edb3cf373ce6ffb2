// Showing a chance.

export function formatPercent(chance: number): string {
  return `${(chance * 100).toFixed(1)}%`;
}
