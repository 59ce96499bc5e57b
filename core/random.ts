const WEYL_STEP = 0x9e3779b9;

/** Numbers in [0, 1) that follow from the seed alone: a Weyl sequence through a 32-bit mixer. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = state + WEYL_STEP | 0;
    let bits = Math.imul(state ^ state >>> 16, 0x85ebca6b);
    bits = Math.imul(bits ^ bits >>> 13, 0xc2b2ae35);
    return ((bits ^ bits >>> 16) >>> 0) / 2 ** 32;
  };
}

/** The same numbers, counted, so that the sequence can be taken up again at any place. */
export class CountedRandom {
  readonly seed: number;
  draws: number;
  readonly #next: () => number;

  constructor(seed: number, draws = 0) {
    this.seed = seed;
    this.draws = draws;
    this.#next = seededRandom(seed + Math.imul(draws, WEYL_STEP));
  }

  next(): number {
    this.draws++;
    return this.#next();
  }
}
