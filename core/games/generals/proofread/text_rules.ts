// The rules that judge one text, as the original game would show it.
import { framesOf } from "../../../cinematic/display.ts";
import { textArea } from "../../../cinematic/draw.ts";
import { captionFont, captionOrigin } from "../../../cinematic/draw_caption.ts";
import { BASE_SIZE } from "../../../cinematic/font.ts";
import type { CinematicStyle } from "../../../cinematic/imports.ts";
import { keystrokesOf, MAX_CAPTION_LINES } from "../../../cinematic/typing.ts";
import { describeCodePoint } from "../../../errors.ts";
import type { Size } from "../../../frame/geometry.ts";
import { wrapText } from "../../../frame/wrap.ts";
import { ticksToMs } from "../../../time.ts";
import type { Fault } from "../../../proofread/finding.ts";
import { fontAsTheGameReadsIt, throughEightBits } from "./misreading.ts";
import type { Ruler, Rulers } from "./ruler.ts";
import { count, excerpt, sizeName } from "../../../proofread/wording.ts";

/** Where, and with what, a text is measured. */
export interface CheckContext {
  readonly sizes: readonly Size[];
  readonly style: CinematicStyle;
  readonly rulers: Rulers;
  /** The language whose style it is, if that is known. */
  readonly language?: string;
}

const MAX_GLYPHS_NAMED = 6;

/** The faults of a military caption, but for those of its timing. */
export function* captionFaults(
  text: string,
  { sizes, style, rulers }: CheckContext,
): Generator<Fault> {
  const lines = text.split("\n");
  const lost = lines.slice(MAX_CAPTION_LINES).join(" ").trim();
  if (lines.length > MAX_CAPTION_LINES) {
    yield {
      rule: "too-many-lines",
      message: `It has ${lines.length} lines, and a caption holds ${MAX_CAPTION_LINES}` +
        (lost ? `: ${excerpt(lost)} never shows. Split it in two` : ". Remove the last breaks"),
    };
  }
  for (const size of sizes) {
    const room = size.width - captionOrigin(size, style).x;
    const faults = lines.slice(0, MAX_CAPTION_LINES).flatMap((line, row) => {
      const overrun = describeOverrun(line, room, rulers.for(captionFont(row, style), size, style));
      return overrun ? [`Line ${row + 1} ${overrun}`] : [];
    });
    if (faults.length === 0) continue;
    const message = `${faults.join(". ")}. Captions do not wrap: add a \\n`;
    yield { rule: "too-wide", message, size: sizeName(size) };
  }
}

function describeOverrun(line: string, room: number, ruler: Ruler): string | undefined {
  const width = ruler.width(line);
  if (width <= room) return undefined;
  const characters = [...line];
  let edge = 0;
  const fitting = characters.findIndex((character) => (edge += ruler.advance(character)) > room);
  return `is ${width} px wide with room for ${room}, so only ${fitting} of its ` +
    `${characters.length} characters show, and not ${excerpt(characters.slice(fitting).join(""))}`;
}

/** The fault of a caption that ends before it is typed. An author cannot lengthen a subtitle. */
export function* lifetimeFaults(
  text: string,
  { durationMs, subtitle }: { readonly durationMs?: number; readonly subtitle?: boolean },
  style: CinematicStyle,
): Generator<Fault> {
  if (durationMs === undefined) return;
  const lifeFrames = framesOf(durationMs);
  const loss = untypedAfter(text, lifeFrames, style);
  if (!loss) return;
  const neededMs = Math.ceil(ticksToMs(loss.neededFrames));
  const cure = subtitle ? "Shorten it" : `Shorten it, or give it at least ${neededMs} ms`;
  yield {
    rule: "cut-short",
    message: `It needs ${loss.neededFrames} frames to type but lives ${lifeFrames} ` +
      `(${durationMs} ms): ${loss.wording}. ${cure}`,
  };
}

/** The fault of a caption that another replaces before it is typed. */
export function* replacementFaults(
  text: string,
  replacement: { readonly label?: string; readonly afterFrames: number },
  style: CinematicStyle,
): Generator<Fault> {
  const loss = untypedAfter(text, replacement.afterFrames, style);
  if (!loss) return;
  const cause = replacement.label ? `"${replacement.label}" replaces it` : "a script takes it away";
  yield {
    rule: "cut-short",
    message: `It needs ${loss.neededFrames} frames to type but ${cause} ` +
      `after ${replacement.afterFrames}: ${loss.wording}. Shorten it, or show the next one later`,
  };
}

function untypedAfter(text: string, frames: number, style: CinematicStyle) {
  const untyped = keystrokesOf(text.trimEnd(), style).filter(({ frame }) => frame > frames);
  if (untyped.length === 0) return undefined;
  const rest = untyped.map(({ character }) => character).join("");
  return {
    neededFrames: untyped.at(-1)!.frame,
    wording: `the typing never reaches its last ${count(untyped.length, "character")}, ` +
      excerpt(rest),
  };
}

/** The faults of DISPLAY_CINEMATIC_TEXT's text. */
export function* cinematicTextFaults(
  text: string,
  fontSpec: string,
  { sizes, style, rulers }: CheckContext,
): Generator<Fault> {
  const shown = throughEightBits(text);
  if (shown !== text) {
    yield {
      rule: "garbled",
      message: `Cinematic text keeps only ASCII: the game shows ${excerpt(text)} as ` +
        `${excerpt(shown)}. Show it as a military caption`,
    };
  }
  for (const size of sizes) {
    const ruler = rulers.for(fontAsTheGameReadsIt(fontSpec), size, style);
    const { top, wrapWidth } = textArea(size);
    const word = text.split(/\s/).find((each) => ruler.width(each) >= wrapWidth);
    if (word) {
      const message = `The word ${excerpt(word)} is ${ruler.width(word)} px wide with room for ` +
        `${wrapWidth}, so it is cut in two. Add a blank, or use a smaller size`;
      yield { rule: "too-wide", message, size: sizeName(size) };
    }
    // The game counts each blank twice, and breaks a line that would just fill the width.
    const widthOf = (line: string) => ruler.width(line.replaceAll(" ", "  "));
    const lines = wrapText(text, wrapWidth - 1, widthOf).length;
    const room = Math.floor((size.height - top) / ruler.lineHeight);
    if (lines > room) {
      const message = `It takes ${count(lines, "line")} of ${ruler.lineHeight} px, and the ` +
        `screen ends after ${room}. Shorten it, or use a smaller size`;
      yield { rule: "too-many-lines", message, size: sizeName(size) };
    }
  }
}

/** One face is enough to check, because every face falls back on all the installed fonts. */
export function* glyphFaults(text: string, { style, rulers }: CheckContext): Generator<Fault> {
  const ruler = rulers.for(captionFont(1, style), BASE_SIZE, style);
  // If this machine lacks the game's face, that face may have the letter, so it is no finding.
  const unjudged = (character: string) =>
    character.length === 1 && /[\p{L}\p{M}\p{P}]/u.test(character) &&
    !rulers.hasFace(ruler.fontFor(character).family);
  const missing = [...new Set(text)].filter((each) => !ruler.canDraw(each) && !unjudged(each));
  if (missing.length === 0) return;
  const names = missing.slice(0, MAX_GLYPHS_NAMED).map(describeCodePoint);
  const more = missing.length - names.length;
  const cause = missing.every((character) => character.length > 1)
    ? "The game draws nothing beyond U+FFFF"
    : "No font here has them: replace them, or install a font that does";
  yield {
    rule: "missing-glyph",
    message:
      `${excerpt(missing.join(""))} (${names.join(", ")}${more ? ` and ${more} more` : ""}) ` +
      `would draw as boxes. ${cause}`,
  };
}
