import { describeCodePoint, InputError } from "../core/errors.ts";

/** Han, kana and Hangul, with their punctuation and full-width forms. */
const EAST_ASIAN = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\u3000-\u303f\uff00-\uffef]/u;

/** The free font for each kind of character, and its package for apt, dnf and pacman. */
const FONTS:
  readonly (readonly [RegExp, font: string, apt: string, dnf: string, pacman: string])[] = [
    [EAST_ASIAN, "Noto Sans CJK", "fonts-noto-cjk", "google-noto-sans-cjk-fonts", "noto-fonts-cjk"],
    [
      /\p{Emoji_Presentation}/u,
      "Noto Color Emoji",
      "fonts-noto-color-emoji",
      "google-noto-color-emoji-fonts",
      "noto-fonts-emoji",
    ],
    [
      /[^\p{Co}\p{Cn}\p{Cs}]/u,
      "Noto Sans",
      "fonts-noto-core",
      "'google-noto-sans-*'",
      "noto-fonts",
    ],
  ];

/** A character would be drawn as a box, because no font on this machine has it. */
export class MissingFontError extends InputError {
  constructor(character: string, text: string) {
    super(`No installed font has ${describeCodePoint(character)}, in "${text.slice(0, 60)}"`, {
      cure: cureFor(character),
    });
  }
}

function cureFor(character: string): string {
  const row = FONTS.find(([pattern]) => pattern.test(character));
  if (!row) return "It is no standard character. Remove it, or install the font that it is from";
  const [, font, apt, dnf, pacman] = row;
  if (Deno.build.os !== "linux") return `Install the ${font} fonts`;
  return `Install the ${font} fonts: apt install ${apt}, dnf install ${dnf}, or pacman -S ${pacman}`;
}
