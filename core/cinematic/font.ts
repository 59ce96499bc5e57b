import { clamp, type Size } from "../frame/geometry.ts";
import type { Font } from "../frame/sprite.ts";
import type { CinematicStyle, FontSpec } from "./imports.ts";

/** The display for which font sizes and caption positions are given. */
export const BASE_SIZE: Size = { width: 800, height: 600 };

/** The game refuses a larger font. */
export const MAX_POINTS = 100;

/** Supplies whatever a spec leaves out. */
const DEFAULT_FONT: FontSpec = { face: "Arial", points: 14, bold: false };

const DEFAULT_ADJUSTMENT = 0.7;
const PIXELS_PER_POINT = 96 / 72;

/** Reads `Arial - Size:14 [Bold]`, in any case and spacing. The face may hold anything. */
export function parseFontSpec(spec: string): FontSpec {
  const bold = /\[bold\]$/i.test(spec.trimEnd());
  const rest = bold ? spec.trimEnd().slice(0, -"[bold]".length) : spec;
  const size = [...rest.matchAll(/size ?: *(-?\d+)?/gi)].at(-1);
  const face = rest.slice(0, size?.index).trim().replace(/-$/, "").trimEnd();
  const points = Number(size?.[1]);
  return {
    face: face || DEFAULT_FONT.face,
    points: points > 0 ? points : DEFAULT_FONT.points,
    bold,
  };
}

type SizeMethod = NonNullable<CinematicStyle["fontSizeMethod"]>;

/**
 * For each method: how many times larger than the base a display counts as, and the largest factor
 * by which a font may grow.
 */
const METHODS: Record<SizeMethod, { growth(size: Size): number; ceiling: number }> = {
  CLASSIC: { growth: ({ width }) => width / BASE_SIZE.width, ceiling: 2 },
  CLASSIC_NO_CEILING: { growth: ({ width }) => width / BASE_SIZE.width, ceiling: Infinity },
  STRICT: {
    growth: ({ width, height }) => Math.min(width / BASE_SIZE.width, height / BASE_SIZE.height),
    ceiling: Infinity,
  },
  BALANCED: {
    growth: ({ width, height }) =>
      (Math.min(width, height * 1.8) / BASE_SIZE.width +
        Math.min(height, width) / BASE_SIZE.height) / 2,
    ceiling: Infinity,
  },
};

/** The points that a font of the base display has on this one. */
export function adjustFontSize(points: number, size: Size, style: CinematicStyle): number {
  const { growth, ceiling } = METHODS[style.fontSizeMethod ?? "CLASSIC_NO_CEILING"];
  const factor = 1 + (growth(size) - 1) * (style.fontAdjustment ?? DEFAULT_ADJUSTMENT);
  // The margin keeps 10 x 1.7 from being 16.999.
  return Math.floor(points * clamp(factor, 1, ceiling) + 1e-6);
}

/** The font in which the game sets text on this display. */
export function gameFont(spec: FontSpec, size: Size, style: CinematicStyle): Font {
  const points = adjustFontSize(clamp(spec.points, 1, MAX_POINTS), size, style);
  return {
    family: spec.face,
    sizePx: Math.min(size.height, Math.round(points * PIXELS_PER_POINT)),
    bold: spec.bold,
    wholeAdvances: true,
  };
}

/** The game takes every character beyond Latin-1 from the language's Unicode face. */
export function fontForCharacter(character: string, font: Font, style: CinematicStyle): Font {
  return character > "\xff" && style.unicodeFace ? { ...font, family: style.unicodeFace } : font;
}
