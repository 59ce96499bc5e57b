// How much text a viewer can read, by language. The figures are those of Netflix's style guides.
import type { Fault } from "./finding.ts";
import { seconds } from "./wording.ts";

export interface ReadingLimits {
  readonly charactersPerLine: number;
  readonly charactersPerSecond: number;
}

const ENGLISH: ReadingLimits = { charactersPerLine: 42, charactersPerSecond: 20 };
const MOST_LANGUAGES: ReadingLimits = { charactersPerLine: 42, charactersPerSecond: 17 };

/** The languages that are known by their letters. Japanese has Chinese letters too, so it is first. */
const BY_LETTERS: readonly (ReadingLimits & { readonly letters: RegExp })[] = [
  { letters: /[\p{sc=Hiragana}\p{sc=Katakana}]/gu, charactersPerLine: 23, charactersPerSecond: 4 },
  { letters: /\p{sc=Hangul}/gu, charactersPerLine: 16, charactersPerSecond: 12 },
  { letters: /\p{sc=Han}/gu, charactersPerLine: 16, charactersPerSecond: 9 },
  { letters: /\p{sc=Cyrillic}/gu, charactersPerLine: 39, charactersPerSecond: 17 },
];
/** The share of a text that must be in a language's letters, so that one quoted word is not enough. */
const LEAST_SHARE = 0.15;
const SAMPLE_CHARACTERS = 20_000;

/** The limits for texts in these letters or, with Latin letters, in the named language. */
export function readingLimits(texts: readonly string[], language = "English"): ReadingLimits {
  const sample = texts.join("").slice(0, SAMPLE_CHARACTERS);
  const share = (letters: RegExp) => (sample.match(letters)?.length ?? 0) / sample.length;
  return BY_LETTERS.find(({ letters }) => share(letters) >= LEAST_SHARE) ??
    (/^(english|us|en([-_]?..)?)$/i.test(language) ? ENGLISH : MOST_LANGUAGES);
}

/** A letter and its accents count as one, and a line break as none. */
export function lengthOf(text: string): number {
  return [...text.replace(/[\p{M}\n]/gu, "")].length;
}

/** The fault of a text that is gone before it can be read. */
export function* speedFaults(
  text: string,
  shownMs: number,
  charactersPerSecond: number,
): Generator<Fault> {
  const length = lengthOf(text);
  const neededMs = 1000 * length / charactersPerSecond;
  if (neededMs <= shownMs) return;
  const message = `Its ${length} characters show for ${seconds(shownMs)}, and at ` +
    `${charactersPerSecond} a second they need ${seconds(Math.ceil(neededMs / 100) * 100)}. ` +
    "Shorten it, or show it for longer";
  yield { rule: "too-fast", message };
}
