// These imports make Deno fetch the font packages, and keep them in a packed release.
import "@expo-google-fonts/arimo/package.json" with { type: "json" };
import "@expo-google-fonts/cousine/package.json" with { type: "json" };
import "@expo-google-fonts/saira-condensed/package.json" with { type: "json" };
import "@expo-google-fonts/tinos/package.json" with { type: "json" };
import { fileURLToPath } from "node:url";
import type { Font } from "../core/frame/sprite.ts";
import { newCanvas, type Skia } from "./skia.ts";

/** The room above and below the baseline. */
interface Cell {
  readonly ascent: number;
  readonly descent: number;
}

/** A bundled face. Its cell is in shares of the em. */
interface Face extends Cell {
  readonly package: string;
  readonly name: string;
  readonly regular: string;
}

const face = (pkg: string, name: string, ascent: number, descent: number, regular = "400Regular") =>
  ({ package: pkg, name, regular, ascent, descent }) satisfies Face;

const ARIAL = face("arimo", "Arimo", 1854 / 2048, 434 / 2048);
const COURIER = face("cousine", "Cousine", 1705 / 2048, 615 / 2048);
/** It has no italic file. */
const MENU = face("saira-condensed", "SairaCondensed", 1.135, 0.439, "600SemiBold");

/** The open fonts that stand in for the games' faces, with the same metrics. */
const BUNDLED: ReadonlyMap<string, Face> = new Map([
  ["arial", ARIAL],
  ["times new roman", face("tinos", "Tinos", 1825 / 2048, 443 / 2048)],
  ["courier new", COURIER],
  ["courier", COURIER],
  ["menu", MENU],
]);

const registered = new Set<string>();
const systemCells = new Map<string, Cell>();

/** The value for a context's `font`. Arial covers what the face lacks, and the system the rest. */
export function cssFont(
  skia: Skia,
  { family, sizePx, bold = false, italic = false }: Font,
): string {
  const bundled = BUNDLED.get(family.toLowerCase());
  const first = bundled
    ? register(skia, bundled, bold, italic)
    : family.replace(/["'\\,\p{Cc}]/gu, " ");
  const style = `${italic ? "italic " : ""}${bold ? "bold " : ""}`;
  return `${style}${sizePx}px "${first}", "${register(skia, ARIAL, bold, italic)}"`;
}

/** Whether a face is bundled or installed, so that no fallback font is used for it. */
export function hasFace(skia: Skia, family: string): boolean {
  const name = family.toLowerCase();
  return BUNDLED.has(name) || skia.FontLibrary.families.some((each) => each.toLowerCase() === name);
}

/** A font's cell above and below the baseline, in whole pixels. */
export function cellOf({ family, sizePx }: Font, skia: Skia): Cell {
  const { ascent, descent } = BUNDLED.get(family.toLowerCase()) ?? systemCell(skia, family);
  return { ascent: Math.round(ascent * sizePx), descent: Math.round(descent * sizePx) };
}

/** The cell of an installed face, or else of Arial, which stands in for it. */
function systemCell(skia: Skia, family: string): Cell {
  return systemCells.getOrInsertComputed(family, () => {
    const sizePx = 1000;
    const context = newCanvas(skia, { width: 1, height: 1 }).getContext("2d");
    context.font = cssFont(skia, { family, sizePx });
    const { fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText("x");
    return { ascent: fontBoundingBoxAscent / sizePx, descent: fontBoundingBoxDescent / sizePx };
  });
}

/** Loads one weight of a face, on first use, under a name that no system font has. */
function register(skia: Skia, face: Face, bold: boolean, italic: boolean): string {
  const weight = (bold ? "700Bold" : face.regular) + (italic && face !== MENU ? "_Italic" : "");
  const alias = `Intermission ${face.name}${weight}`;
  if (!registered.has(alias)) {
    const file = `@expo-google-fonts/${face.package}/${weight}/${face.name}_${weight}.ttf`;
    skia.FontLibrary.use(alias, fileURLToPath(import.meta.resolve(file)));
    registered.add(alias);
  }
  return alias;
}
