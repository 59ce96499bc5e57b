/** A width and a height, in pixels. */
export interface Size {
  /** Across. */
  readonly width: number;
  /** Down. */
  readonly height: number;
}

/** A position in pixels, from the top left corner. */
export interface Point {
  /** Across. */
  readonly x: number;
  /** Down. */
  readonly y: number;
}

/** A rectangle, by its top left corner and its size. */
export interface Rect extends Point, Size {}

export const DEFAULT_SIZE: Size = { width: 1280, height: 720 };
export const SMALLEST_SIZE: Size = { width: 160, height: 120 };
export const LARGEST_SIZE: Size = { width: 7680, height: 4320 };

export function wholeOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** The nearest number to `value` within two bounds. */
export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The largest centred rectangle of this aspect (width over height): letterboxed or pillarboxed. */
export function fit(aspect: number, within: Size): Rect {
  const width = clamp(Math.round(within.height * aspect), 1, within.width);
  const height = clamp(Math.round(within.width / aspect), 1, within.height);
  return { x: (within.width - width) >> 1, y: (within.height - height) >> 1, width, height };
}
