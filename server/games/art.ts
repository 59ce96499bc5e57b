import { describePlace, InputError } from "../../core/errors.ts";
import type { MenuArt } from "../../core/ui/art.ts";
import { painterName } from "../../core/ui/shapes.ts";
import { artPainters } from "../../render/art/bitmaps.ts";
import type { Painters } from "../../render/painter.ts";

/** Returns a `catch` handler for unreadable art. It warns, and the menu uses its built-in art. */
export function useBuiltIn(
  piece: string,
  warn?: (message: string) => void,
): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof InputError)) throw error;
    const place = error.at ? `${describePlace(error.at)}: ` : "";
    warn?.(`${place}${error.problem}. The menu uses our own ${piece}`);
  };
}

/** The art and its painters. A user's own painter for a shape comes before the game's picture. */
export function withPainters(
  all: MenuArt,
  own: Painters = {},
): { art: MenuArt; painters: Painters } {
  const shapes = Object.entries(all.shapes).filter(([name]) => !(painterName(name) in own));
  const art = { ...all, shapes: Object.fromEntries(shapes) };
  return { art, painters: artPainters(art) };
}
