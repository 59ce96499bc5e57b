// What the original game makes of text and font specs that we read correctly.
import { adjustFontSize, MAX_POINTS, parseFontSpec } from "../../../cinematic/font.ts";
import type { CinematicStyle, FontSpec } from "../../../cinematic/imports.ts";
import type { Size } from "../../../frame/geometry.ts";
import type { Fault } from "../../../proofread/finding.ts";
import { originalStyle } from "./ruler.ts";
import { excerpt, sizeName } from "../../../proofread/wording.ts";

/** Cinematic text as the game shows it: each UTF-16 unit is cut to a signed byte, and 0 is dropped. */
export function throughEightBits(text: string): string {
  return text.split("").map((unit) => {
    const signedByte = unit.charCodeAt(0) << 24 >> 24;
    return signedByte === 0 ? "" : String.fromCharCode(signedByte);
  }).join("");
}

/** The number between the first colon and the next blank, or 0. */
function pointsAsTheGameReadsThem(spec: string): number {
  return Number(/^[^:]*:([-+]?\d+)/.exec(spec)?.[1] ?? 0);
}

/**
 * The game mangles every face's name, and Windows falls back on Arial. A size that it cannot read
 * is taken as it was meant, so that one mistake is one finding.
 */
export function fontAsTheGameReadsIt(spec: string): FontSpec {
  const points = pointsAsTheGameReadsThem(spec);
  return {
    face: "Arial",
    points: points > 0 ? points : parseFontSpec(spec).points,
    bold: spec.endsWith("[Bold]"),
  };
}

export function* fontSpecFaults(
  spec: string,
  sizes: readonly Size[],
  style: CinematicStyle,
): Generator<Fault> {
  const { face, points, bold } = parseFontSpec(spec);
  const read = pointsAsTheGameReadsThem(spec);
  const cure = `Write "${face.replaceAll(":", "")} - Size:${points}${bold ? " [Bold]" : ""}"`;
  const fault = (problem: string): Fault => ({
    rule: "font-spec",
    message: `The font spec ${excerpt(spec)} ${problem}. ${cure}`,
  });

  if (!spec.includes(":")) yield fault("has no size, so the game reads past its end");
  else if (read <= 0) yield fault(`gives the game a size of ${read}`);
  if (bold && !spec.endsWith("[Bold]")) yield fault("is not bold unless it ends in just [Bold]");
  for (const size of sizes) {
    const adjusted = adjustFontSize(read, size, originalStyle(style));
    if (adjusted <= MAX_POINTS) continue;
    const message = `The font spec ${excerpt(spec)} comes to ${adjusted} points, and the game ` +
      `refuses more than ${MAX_POINTS}. Use a smaller size`;
    yield { rule: "font-spec", message, size: sizeName(size) };
  }
}
