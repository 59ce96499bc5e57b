interface Comparison {
  readonly sign: string;
  holds(counter: number, value: number): boolean;
  /** A counter meets the comparison when it is the compared value plus this. */
  readonly offset: number;
}

/** The comparisons of the COUNTER condition, by the number that a map stores. */
export const COMPARISONS: readonly (Comparison | undefined)[] = [
  { sign: "<", holds: (a, b) => a < b, offset: -1 },
  { sign: "<=", holds: (a, b) => a <= b, offset: 0 },
  { sign: "==", holds: (a, b) => a === b, offset: 0 },
  { sign: ">=", holds: (a, b) => a >= b, offset: 0 },
  { sign: ">", holds: (a, b) => a > b, offset: 1 },
  { sign: "!=", holds: (a, b) => a !== b, offset: 1 },
];
