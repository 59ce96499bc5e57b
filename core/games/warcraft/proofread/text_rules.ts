// The rules that judge one text of Warcraft III.
import { dialogueRows, MAX_DIALOGUE_ROWS } from "../../../cinematic/draw_dialogue.ts";
import type { MeasureText } from "../../../frame/sprite.ts";
import type { Fault } from "../../../proofread/finding.ts";
import { brokenCodeFaults } from "../../../proofread/marks.ts";
import { type ReadingLimits, speedFaults } from "../../../proofread/reading.ts";
import { excerpt } from "../../../proofread/wording.ts";

/** Longer texts are reported to crash the game, or to break its saved games. */
const MAX_BYTES = 1023;
/** Dialogue is also spoken, and the game's own is much faster than the usual subtitles. */
const SPEED_FACTOR = 1.75;
/** So few characters fit the panel, however wide they are and wherever the rows break. */
const ALWAYS_FITS = 90;
/** A few words are read at a glance. */
const GLANCE_CHARACTERS = 20;

/** The faults of a text as it is written, wherever it is shown. */
export function* writtenFaults(text: string): Generator<Fault> {
  yield* brokenCodeFaults(text);
  // No UTF-16 unit takes more than three bytes.
  const bytes = 3 * text.length > MAX_BYTES ? new TextEncoder().encode(text).length : 0;
  if (bytes > MAX_BYTES) {
    const message = `It has ${bytes} bytes in UTF-8, and more than ${MAX_BYTES} can crash the ` +
      "game or its saved games. Shorten it, or split it";
    yield { rule: "too-long", message };
  }
}

/** The game ends a string of a `.wts` at its first closing brace. */
export function* braceFaults(text: string): Generator<Fault> {
  if (!text.includes("}")) return;
  const lost = excerpt(text.slice(text.indexOf("}")));
  const message =
    `A string cannot hold "}", so the game loses ${lost}. Use another kind of bracket`;
  yield { rule: "syntax", message };
}

/** Wraps lines as the dialogue panel does. One is kept for a run, and measures each letter once. */
export class Panel {
  readonly #measureText: MeasureText;
  readonly #advances = new Map<string, number>();

  constructor(measureText: MeasureText) {
    this.#measureText = measureText;
  }

  *faults(text: string): Generator<Fault> {
    if (text.length <= ALWAYS_FITS && !text.includes("\n")) return;
    // Adding up letters is quick, and near enough to rule out all but the longest lines.
    if (dialogueRows(text, this.#estimate).length < MAX_DIALOGUE_ROWS) return;
    const rows = dialogueRows(text.trimEnd(), this.#measureText);
    if (rows.length <= MAX_DIALOGUE_ROWS) return;
    const message = `It takes ${rows.length} rows, and the panel holds ${MAX_DIALOGUE_ROWS}: ` +
      `${excerpt(rows.slice(MAX_DIALOGUE_ROWS).join(" "))} runs off the screen. ` +
      "Shorten it, or split it in two";
    yield { rule: "too-many-lines", message };
  }

  readonly #estimate: MeasureText = (text, font) => {
    const advanceOf = (character: string) => this.#measureText(character, font).width;
    let width = 0;
    for (const character of text) width += this.#advances.getOrInsertComputed(character, advanceOf);
    return { width, ascent: 0, descent: 0 };
  };
}

/** The fault of a line or a message that is gone before it can be read. */
export function* timeFaults(
  text: string,
  durationMs: number | undefined,
  { charactersPerSecond }: ReadingLimits,
): Generator<Fault> {
  const words = text.replace(/\s+/g, " ").trim();
  if (durationMs === undefined || words.length <= GLANCE_CHARACTERS) return;
  yield* speedFaults(words, durationMs, Math.round(SPEED_FACTOR * charactersPerSecond));
}
