const WEYL_STEP = 0x9e3779b9;

/**
 * Numbers in [0, 1) that follow from the seed alone: a Weyl sequence through a 32-bit mixer. The
 * first `skipped` of them are left out.
 */
export function seededRandom(seed: number, skipped = 0): () => number {
  let state = seed + Math.imul(skipped, WEYL_STEP) | 0;
  return () => {
    state = state + WEYL_STEP | 0;
    let bits = Math.imul(state ^ state >>> 16, 0x85ebca6b);
    bits = Math.imul(bits ^ bits >>> 13, 0xc2b2ae35);
    return ((bits ^ bits >>> 16) >>> 0) / 2 ** 32;
  };
}
