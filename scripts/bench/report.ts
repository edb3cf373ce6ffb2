// Prints the benchmark as a Markdown table.

export function findMedian(values: number[]): number {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)] ?? NaN;
}

export function printHeading(): void {
  console.log("| Measure | Result |\n|---|---|");
}

export function printRow(measure: string, result: string): void {
  console.log(`| ${measure} | ${result} |`);
}
