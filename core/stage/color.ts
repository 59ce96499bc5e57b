/** The colour that is `share` of the way from one to the other. All are 0xRRGGBB. */
export function mixColors(from: number, to: number, share: number): number {
  const mix = (shift: number) => {
    const start = from >> shift & 255;
    return Math.round(start + ((to >> shift & 255) - start) * share) << shift;
  };
  return mix(16) | mix(8) | mix(0);
}

/** A colour that is lighter by a share of its brightness, or darker if the share is negative. */
export function varied(color: number, share: number): number {
  const vary = (shift: number) =>
    Math.min(255, Math.round((color >> shift & 255) * (1 + share))) << shift;
  return vary(16) | vary(8) | vary(0);
}
