/** How to wrap. */
export interface WrapOptions {
  /** Ends a line with a hyphen where a word had to be cut. */
  readonly hyphenate?: boolean;
}

/** A first guess at a line's length, which is doubled until it is too wide. */
const FIRST_SPAN = 32;

/** What belongs to the character before it: a combining mark, or a surrogate pair's second half. */
const TRAILING = /^[\p{M}\u200d\udc00-\udfff]/u;

/**
 * Breaks a text into lines no wider than `maxWidth`: at each line feed, else at the last space that
 * fits, else after the last hyphen, else inside the word. A line holds at least one character, even
 * if that is too wide. It never measures a piece much longer than a line, so long texts stay fast.
 */
export function wrapText(
  text: string,
  maxWidth: number,
  widthOf: (text: string) => number,
  { hyphenate = false }: WrapOptions = {},
): string[] {
  const fits = (piece: string) => widthOf(piece) <= maxWidth;
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const lines: string[] = [];
    let rest = paragraph;
    do {
      const { length, suffix } = firstLine(rest, fits, hyphenate ? "-" : "");
      lines.push(rest.slice(0, length).trimEnd() + suffix);
      rest = rest.slice(length).trimStart();
    } while (rest !== "");
    return lines;
  });
}

function firstLine(text: string, fits: (piece: string) => boolean, hyphen: string) {
  const length = longestPrefix(text, fits);
  if (length === text.length) return { length, suffix: "" };

  const space = text.lastIndexOf(" ", length);
  if (space > 0 && text.slice(0, space).trim() !== "") return { length: space, suffix: "" };
  const dash = text.slice(0, length).lastIndexOf("-");
  if (dash > 0) return { length: dash + 1, suffix: "" };

  const room = hyphen ? longestPrefix(text.slice(0, length), (it) => fits(it + hyphen)) : length;
  const cut = wholeCharacters(text, room);
  return { length: cut, suffix: room > 0 && cut < text.length ? hyphen : "" };
}

/** The length of the longest prefix of a text that fits. */
function longestPrefix(text: string, fits: (piece: string) => boolean): number {
  let fitting = 0;
  let tooLong = Math.min(FIRST_SPAN, text.length);
  while (fits(text.slice(0, tooLong))) {
    if (tooLong === text.length) return tooLong;
    fitting = tooLong;
    tooLong = Math.min(tooLong * 2, text.length);
  }
  while (tooLong - fitting > 1) {
    const middle = (fitting + tooLong) >> 1;
    if (fits(text.slice(0, middle))) fitting = middle;
    else tooLong = middle;
  }
  return fitting;
}

/** The nearest cut that splits no character and leaves something before it. */
function wholeCharacters(text: string, length: number): number {
  const splits = (at: number) => TRAILING.test(text.slice(at, at + 2));
  let cut = length;
  while (cut > 0 && splits(cut)) cut--;
  if (cut > 0) return cut;
  do cut++; while (splits(cut));
  return cut;
}
