// About how much text fits in each part of the display.
import { textArea } from "../cinematic/draw.ts";
import { captionFont, captionOrigin } from "../cinematic/draw_caption.ts";
import { DIALOGUE_ROW_CHARACTERS, MAX_DIALOGUE_ROWS } from "../cinematic/draw_dialogue.ts";
import { BASE_SIZE, gameFont, parseFontSpec } from "../cinematic/font.ts";
import type { CinematicStyle, FontSpec } from "../cinematic/imports.ts";
import { MAX_CAPTION_LINES } from "../cinematic/typing.ts";
import type { OutlineLine } from "../cutscenes/outline.ts";
import type { Room } from "./notes.ts";

/** Nothing for a message, whose room depends on where the game puts it. */
export function roomOf(
  { kind, fontSpec = "" }: Pick<OutlineLine, "kind" | "fontSpec">,
  style: CinematicStyle = {},
): Room | undefined {
  const charactersIn = (widthPx: number, spec: FontSpec) => {
    const ems = /courier/i.test(spec.face) ? 0.6 : 0.5;
    return Math.floor(widthPx / Math.round(ems * gameFont(spec, BASE_SIZE, style).sizePx));
  };
  switch (kind) {
    case "dialogue":
      return { lines: MAX_DIALOGUE_ROWS, charactersPerLine: DIALOGUE_ROW_CHARACTERS, wraps: true };
    case "caption": {
      const widthPx = BASE_SIZE.width - captionOrigin(BASE_SIZE, style).x;
      const charactersPerLine = charactersIn(widthPx, captionFont(1, style));
      return { lines: MAX_CAPTION_LINES, charactersPerLine, wraps: false };
    }
    case "text": {
      const { wrapWidth } = textArea(BASE_SIZE);
      return { charactersPerLine: charactersIn(wrapWidth, parseFontSpec(fontSpec)), wraps: true };
    }
  }
}
