/** One line of the benchmark's table. */
export interface Row {
  /** What was measured, such as "Hover, input to update (median)". */
  readonly work: string;
  readonly unit: string;
  readonly ours: number;
  /** The best peer on the same work, in the same run. */
  readonly peer?: { readonly name: string; readonly value: number };
  /** A bound on our figure or, where there is a peer, on how many times better than it we are. */
  readonly target?: { readonly atMost: number } | { readonly atLeast: number };
}

/** A row against whichever peer costs least. */
export function against<Cost extends string>(
  peers: readonly ({ name: string } & Record<Cost, number>)[],
  cost: Cost,
  atLeast: number,
): Pick<Row, "peer" | "target"> {
  const [best] = peers.toSorted((a, b) => a[cost] - b[cost]);
  return { peer: { name: best.name, value: best[cost] }, target: { atLeast } };
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** The median time of some work, in milliseconds. */
export async function medianMs(repeats: number, work: () => unknown): Promise<number> {
  const times = [];
  for (let run = 0; run < repeats; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}
