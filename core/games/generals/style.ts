import { captionFont } from "../../cinematic/draw_caption.ts";
import type { CinematicStyle, FontSpec } from "../../cinematic/imports.ts";
import { InputError } from "../../errors.ts";
import type { Point } from "../../frame/geometry.ts";
import { firstWord, type IniLine } from "./ini.ts";

const SIZE_METHODS = ["CLASSIC", "CLASSIC_NO_CEILING", "STRICT", "BALANCED"] as const;

type MessageStyle = NonNullable<CinematicStyle["messages"]>;

/** The settings that the game ships with. */
const GAME_MESSAGES: MessageStyle = {
  font: { face: "Arial", points: 10, bold: true },
  rgbs: [0xffffff, 0xb4b4ff],
  position: { x: 10, y: 10 },
};

/** How to read one kind of value. `parse` gives `undefined` for what it cannot read. */
interface Syntax<T> {
  readonly expected: string;
  parse(value: string): T | undefined;
}

const numberUpTo = (most: number): Syntax<number> => ({
  expected: `a number from 0 to ${most}`,
  parse(value) {
    const number = Number(/^(\d+(?:\.\d*)?|\.\d+)f?(?=$|\s)/.exec(value)?.[1]);
    return number <= most ? number : undefined;
  },
});

/** The game refuses a larger font. */
const POINTS = numberUpTo(100);

const YES_OR_NO: Syntax<boolean> = {
  expected: "Yes or No",
  parse: (value) => /^(yes|no)\b/i.test(value) ? /^y/i.test(value) : undefined,
};

const FACE: Syntax<string> = {
  expected: "a font's name",
  parse: (value) => value.replaceAll('"', "").trim(),
};

const FONT: Syntax<FontSpec> = {
  expected: 'a font such as "Courier New" 12 No',
  parse(value) {
    const { word: face, rest } = firstWord(value);
    const points = POINTS.parse(rest);
    const bold = YES_OR_NO.parse(firstWord(rest).rest);
    return points === undefined || bold === undefined ? undefined : { face, points, bold };
  },
};

const COLOR: Syntax<number> = {
  expected: "a colour such as R:255 G:255 B:255",
  parse(value) {
    const channels = components(value, "RGB");
    if (!channels?.every((channel) => channel >= 0 && channel <= 255)) return undefined;
    return channels.reduce((rgb, channel) => rgb << 8 | channel);
  },
};

const POSITION: Syntax<Point> = {
  expected: "a position such as X:10 Y:340",
  parse(value) {
    const xy = components(value, "XY");
    return xy && { x: xy[0], y: xy[1] };
  },
};

const SIZE_METHOD: Syntax<CinematicStyle["fontSizeMethod"]> = {
  expected: `one of ${SIZE_METHODS.join(", ")}`,
  parse: (value) => SIZE_METHODS.find((method) => method === value.toUpperCase()),
};

/** The numbers of `X:10 Y:340`, if it has one for each of these letters. */
function components(value: string, letters: string): number[] | undefined {
  const numbers = [...letters].map((letter) =>
    Number(new RegExp(`\\b${letter}\\s*:\\s*(-?\\d{0,6}\\.?\\d+)`, "i").exec(value)?.[1])
  );
  return numbers.some(Number.isNaN) ? undefined : numbers;
}

function setting<T>(lines: readonly IniLine[], key: string, syntax: Syntax<T>): T | undefined {
  const folded = key.toLowerCase();
  const line = lines.findLast((each) => each.key === folded);
  if (!line) return undefined;
  const value = syntax.parse(line.value);
  if (value !== undefined) return value;
  throw new InputError(`Cannot read "${line.value}" as ${key}`, {
    at: line.at,
    cure: `Write ${syntax.expected}`,
  });
}

/** A font that an `InGameUI` block sets in three keys. What it leaves out is taken from `base`. */
function uiFont(ui: readonly IniLine[], prefix: string, base: FontSpec): FontSpec | undefined {
  const face = setting(ui, `${prefix}Font`, FACE);
  const points = setting(ui, `${prefix}PointSize`, POINTS);
  const bold = setting(ui, `${prefix}Bold`, YES_OR_NO);
  if ((face ?? points ?? bold) === undefined) return undefined;
  return { face: face || base.face, points: points ?? base.points, bold: bold ?? base.bold };
}

/** How messages look after an `InGameUI` block has changed `base`. */
function messageStyle(ui: readonly IniLine[], base: MessageStyle = GAME_MESSAGES): MessageStyle {
  return {
    font: uiFont(ui, "Message", base.font) ?? base.font,
    rgbs: [
      setting(ui, "MessageColor1", COLOR) ?? base.rgbs[0],
      setting(ui, "MessageColor2", COLOR) ?? base.rgbs[1],
    ],
    position: setting(ui, "MessagePosition", POSITION) ?? base.position,
  };
}

/** What an `InGameUI` block sets. `fonts` are those of a caption's first line and of the others. */
function uiStyle(ui: readonly IniLine[], fonts: readonly FontSpec[]): CinematicStyle {
  return withoutUnset({
    captionTitleFont: uiFont(ui, "MilitaryCaptionTitle", fonts[0]),
    captionFont: uiFont(ui, "MilitaryCaption", fonts[1]),
    captionRgb: setting(ui, "MilitaryCaptionColor", COLOR),
    captionPosition: setting(ui, "MilitaryCaptionPosition", POSITION),
  });
}

/** The style that `InGameUI.ini` and `Language.ini` give together. It has only what they set. */
export function styleOf(ui: readonly IniLine[], language: readonly IniLine[]): CinematicStyle {
  const builtInFonts = [true, false].map((bold) => ({ face: "Courier", points: 12, bold }));
  // A Language.ini that leaves the speed out means 0, which need not be the display's default.
  const speedUnlessSet = language.length > 0 ? 0 : undefined;
  const messages = messageStyle(ui);
  const font = setting(language, "MessageFont", FONT) ?? messages.font;
  const setsMessages = [...ui, ...language].some(({ key }) => key.startsWith("message"));
  return {
    ...uiStyle(ui, builtInFonts),
    ...withoutUnset({
      messages: setsMessages ? { ...messages, font } : undefined,
      fontAdjustment: setting(language, "ResolutionFontAdjustment", numberUpTo(10)),
      fontSizeMethod: setting(language, "ResolutionFontSizeMethod", SIZE_METHOD),
      unicodeFace: setting(language, "UnicodeFontName", FACE),
      captionTitleFont: setting(language, "MilitaryCaptionTitleFont", FONT),
      captionFont: setting(language, "MilitaryCaptionFont", FONT),
      captionSpeed: setting(language, "MilitaryCaptionSpeed", numberUpTo(1000)) ?? speedUnlessSet,
      captionDelayMs: setting(language, "MilitaryCaptionDelayMS", numberUpTo(60_000)),
    }),
  };
}

/** The game's style, changed by the lines of a map's own `map.ini` and `solo.ini`. */
export function withMapIni(style: CinematicStyle, mapIni: readonly IniLine[]): CinematicStyle {
  return {
    ...style,
    ...uiStyle(mapIni, [0, 1].map((row) => captionFont(row, style))),
    messages: messageStyle(mapIni, style.messages),
  };
}

/** How timers and counters look on the screen. */
export interface CounterStyle {
  readonly font: FontSpec;
  readonly rgb: number;
  /** The first one's top corner, as shares of the display's width and height. */
  readonly position: Point;
}

/** The look that these `InGameUI` lines give timers and counters. */
export function counterStyleOf(ui: readonly IniLine[]): CounterStyle {
  const font = { face: "Arial", points: 10, bold: false };
  return {
    font: uiFont(ui, "NamedTimerCountdownNormal", font) ?? font,
    rgb: setting(ui, "NamedTimerCountdownNormalColor", COLOR) ?? 0xffffff,
    position: setting(ui, "NamedTimerCountdownPosition", POSITION) ?? { x: 0.99, y: 0.22 },
  };
}

function withoutUnset(style: CinematicStyle): CinematicStyle {
  return Object.fromEntries(Object.entries(style).filter(([, value]) => value !== undefined));
}
