import { fill, place, type Placement } from "../frame/frame.ts";
import type { Size } from "../frame/geometry.ts";
import { type Font, type MeasureText, textSprite } from "../frame/sprite.ts";
import { wrapText } from "../frame/wrap.ts";
import type { Cue } from "../text/captions.ts";
import { MAX_AT_ONCE } from "../text/cue_times.ts";
import type { Span } from "../text/lines.ts";

const SMALLEST_FONT_PX = 10;
/**
 * As shares of the display: the captions' greatest width and height, and the margin at its edge.
 */
const MAX_WIDTH = 0.86;
const MAX_HEIGHT = 0.4;
const MARGIN = 0.05;
/** Enough to read white text over a white picture. */
const PLATE_OPACITY = 0.66;

/** Where captions can be: the share of the free height that lies above them. */
const POSITIONS = { top: 0, middle: 0.5, bottom: 1 };

/** A part of a line that has one font. */
interface Run {
  readonly text: string;
  readonly font: Font;
}

/** The captions that show at a time: white lines on dark plates, centred. */
export function drawCaptions(
  cues: readonly Cue[],
  atMs: number,
  size: Size,
  measureText: MeasureText,
): Placement[] {
  const showing = cues.filter(({ fromMs, toMs, text }) => text && fromMs <= atMs && atMs < toMs);
  return [...byPosition(showing)].flatMap(([position, group]) =>
    drawBlock(group.slice(-MAX_AT_ONCE), POSITIONS[position], size, measureText)
  );
}

/** Cues of one position are drawn as one block, whatever shows elsewhere. */
export function byPosition(cues: readonly Cue[]): Map<keyof typeof POSITIONS, Cue[]> {
  return Map.groupBy(cues, ({ position }) => position ?? "bottom");
}

function drawBlock(
  cues: readonly Cue[],
  above: number,
  size: Size,
  measureText: MeasureText,
): Placement[] {
  const { font, lines } = layOut(cues, size, measureText);
  const pitch = pitchOf(font);
  const padding = Math.round(font.sizePx * 0.35);
  const edge = Math.round(size.height * (MARGIN + above * (1 - 2 * MARGIN)));
  const top = edge - Math.round(above * lines.length * pitch);

  return lines.flatMap((runs, row) => {
    const metrics = runs.map((run) => measureText(run.text, run.font));
    const width = metrics.reduce((sum, run) => sum + run.width, 0);
    let x = Math.round((size.width - width) / 2);
    const y = top + row * pitch;
    const plate = { x: x - padding, y, width: width + 2 * padding, height: pitch };
    const texts = runs.map(({ text, font }, index) => {
      const { width, ascent, descent } = metrics[index];
      const sprite = textSprite(text, { font, color: "#ffffff" });
      return place(sprite, (x += width) - width, y + (pitch + ascent - descent) / 2);
    });
    return [fill(plate, 0x000000, { opacity: PLATE_OPACITY }), ...texts];
  });
}

/**
 * The line pitch. It is whole pixels, so that plates have no overlap and no gap, and it leaves room
 * for Hangul and accents.
 */
function pitchOf(font: Font): number {
  return Math.round(font.sizePx * 1.35);
}

/** Wraps the text, in smaller type if it would otherwise hide too much of the picture. */
function layOut(cues: readonly Cue[], size: Size, measureText: MeasureText) {
  const usualPx = Math.min(size.height / 20, size.width / 32);
  for (let sizePx = usualPx;; sizePx *= 0.85) {
    const font: Font = { family: "Arial", sizePx: Math.max(SMALLEST_FONT_PX, Math.round(sizePx)) };
    const widthOf = (run: string) => measureText(run, font).width;
    const lines = cues.flatMap((cue) => {
      let end = 0;
      return cue.text.split("\n")
        .flatMap((line) => wrapEvenly(line, size.width * MAX_WIDTH, widthOf))
        .map((line) => {
          const start = cue.text.indexOf(line, end);
          end = start + line.length;
          return runsOf(cue, { start, end }, font);
        });
    });
    const fits = lines.length * pitchOf(font) <= size.height * MAX_HEIGHT;
    if (fits || font.sizePx === SMALLEST_FONT_PX) return { font, lines };
  }
}

/** Splits one line of a cue wherever italics or bold begin or end. */
function runsOf({ text, italics = [], bold = [] }: Cue, line: Span, font: Font): Run[] {
  const inside = [...italics, ...bold].flatMap(({ start, end }) => [start, end])
    .filter((edge) => line.start < edge && edge < line.end);
  const starts = [...new Set([line.start, ...inside])].sort((a, b) => a - b);
  return starts.map((at, index) => {
    const has = (spans: readonly Span[]) => spans.some(({ start, end }) => start <= at && at < end);
    return {
      text: text.slice(at, starts[index + 1] ?? line.end),
      font: { ...font, italic: has(italics), bold: has(bold) },
    };
  });
}

/** Wraps into lines of about one length, so that no word is left alone under a full line. */
function wrapEvenly(text: string, maxWidth: number, widthOf: (run: string) => number): string[] {
  const greedy = wrapText(text, maxWidth, widthOf);
  if (greedy.length === 1) return greedy;
  const even = wrapText(text, Math.min(maxWidth, 1.15 * widthOf(text) / greedy.length), widthOf);
  const wordsOf = (lines: string[]) => lines.join(" ").split(" ").length;
  return even.length === greedy.length && wordsOf(even) <= wordsOf(greedy) ? even : greedy;
}
