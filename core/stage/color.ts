/** The colour that is `share` of the way from one to the other. All are 0xRRGGBB. */
export function mixColors(from: number, to: number, share: number): number {
  const mix = (shift: number) => {
    const start = from >> shift & 255;
    return Math.round(start + ((to >> shift & 255) - start) * share) << shift;
  };
  return mix(16) | mix(8) | mix(0);
}
