// Runs in a cold run's own process, and prints the time and memory of its work as JSON.

export interface ColdRun {
  ms: number;
  /** Heap and array memory that the result still holds. */
  keptMb: number;
  /** How far the process's memory rose, before any of it is collected. */
  peakMb: number;
}

const kept: unknown[] = [];

function measureMemory(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export function measure(work: (...args: string[]) => unknown): void {
  const memoryBefore = measureMemory();
  const rssBefore = process.memoryUsage.rss();
  const start = performance.now();
  kept.push(work(...process.argv.slice(2)));
  const run: ColdRun = {
    ms: performance.now() - start,
    peakMb: (process.memoryUsage.rss() - rssBefore) / 1e6,
    keptMb: (measureMemory() - memoryBefore) / 1e6,
  };
  console.log(JSON.stringify(run));
}
