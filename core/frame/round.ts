/** Rounds as the x87 does, with halves to the even integer: 2.5 gives 2 and 3.5 gives 4. */
export function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  const oddHalf = rounded - value === 0.5 && rounded % 2 !== 0;
  // Adding zero turns -0 into 0.
  return (oddHalf ? rounded - 1 : rounded) + 0;
}
