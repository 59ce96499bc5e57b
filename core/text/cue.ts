// A movie's caption, and the markup that SubRip and WebVTT share.
import type { Span } from "./lines.ts";

/** One caption, and when it shows. */
export interface Cue {
  /** When it appears. */
  readonly fromMs: number;
  /** When it is gone. */
  readonly toMs: number;
  /** Plain text, which may be empty. A line feed breaks the line. */
  readonly text: string;
  /** The parts of `text` that are in italics, in order. */
  readonly italics?: readonly Span[];
  /** The parts of `text` that are bold, in order. */
  readonly bold?: readonly Span[];
  /** The parts of `text` that are underlined, in order. */
  readonly underlined?: readonly Span[];
  /** Where it is on the picture, if not at the bottom. */
  readonly position?: "top" | "middle";
  /** Who says it. Only WebVTT names a speaker. */
  readonly speaker?: string;
}

type StyledText = Pick<Cue, "text" | "italics" | "bold" | "underlined">;

const STYLES = [["i", "italics"], ["b", "bold"], ["u", "underlined"]] as const;
/** `<i>` and `</i>`, or `{\i1}` and `{\i0}`. */
const STYLE_SWITCH = /^<(\/?)([biu])[\s.>]|\\([biu])([01])/gi;

/**
 * Removes the tags from a cue's lines, and returns the spans that they style. Drops empty lines.
 */
export function readMarkup(
  written: string,
  tags: RegExp,
  unescape: (run: string) => string = (run) => run,
): StyledText {
  const open = new Set<string>();
  let text = "";
  /** For each character of `text`, the letters of the tags around it. */
  const styles: string[] = [];
  /** The blanks or the line break since the last word. They count only if another word follows. */
  let gap = { text: "", style: "" };
  const append = (run: string, style: string) => {
    text += run;
    for (let count = run.length; count > 0; count--) styles.push(style);
  };

  // With a group in the pattern, every second part is a tag.
  written.split(new RegExp(`(${tags.source})`, "i")).forEach((part, index) => {
    if (index % 2 === 1) {
      for (const [, slash, tag, code, on] of part.matchAll(STYLE_SWITCH)) {
        open[slash || on === "0" ? "delete" : "add"]((tag ?? code).toLowerCase());
      }
      return;
    }
    const style = [...open].join("");
    for (const [run, blank] of unescape(part).matchAll(/(\s+)|\S+/g)) {
      if (blank) {
        gap = { text: gap.text + blank.replaceAll("\t", " "), style };
        continue;
      }
      if (text) append(gap.text.includes("\n") ? "\n" : gap.text, gap.style);
      append(run, style);
      gap = { text: "", style };
    }
  });
  const used = STYLES.map(([tag, name]) => [name, spansOf(styles, tag)] as const);
  return { text, ...Object.fromEntries(used.filter(([, spans]) => spans.length > 0)) };
}

function spansOf(styles: readonly string[], tag: string): Span[] {
  const marks = styles.map((style) => style.includes(tag) ? "x" : " ").join("");
  return Array.from(marks.matchAll(/x+/g), ({ 0: run, index }) => ({
    start: index,
    end: index + run.length,
  }));
}

/** A cue's text with its tags. Each run of one style has tags of its own, so they always nest. */
export function writeMarkup(
  cue: StyledText,
  escape: (run: string) => string = (run) => run,
): string {
  const spans = STYLES.flatMap(([tag, name]) => (cue[name] ?? []).map((at) => ({ ...at, tag })));
  const edges = [...new Set([0, cue.text.length, ...spans.flatMap((at) => [at.start, at.end])])]
    .sort((a, b) => a - b);
  return edges.slice(1).map((end, index) =>
    spans.filter((at) => at.start < end && end <= at.end).reduce(
      (inner, { tag }) => `<${tag}>${inner}</${tag}>`,
      escape(cue.text.slice(edges[index], end)),
    )
  ).join("");
}
