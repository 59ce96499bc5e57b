// Where a map shows each label, for a translator's notes.
import { textArea } from "../../cinematic/draw.ts";
import { captionFont, captionOrigin } from "../../cinematic/draw_caption.ts";
import { BASE_SIZE, gameFont, parseFontSpec } from "../../cinematic/font.ts";
import type { CinematicStyle, FontSpec } from "../../cinematic/imports.ts";
import { MAX_CAPTION_LINES } from "../../cinematic/typing.ts";
import type { Use } from "../../proofread/report.ts";
import type { StringTable } from "../../text/string_table.ts";
import type { TextUse } from "../../translation/notes.ts";
import { allActions, type MapScripts } from "./map/scripts.ts";
import { useOf } from "./texts.ts";
import { runTimeline } from "./timeline.ts";

/** First the texts that the map shows by itself, as it does, and then the rest by their scripts. */
export function textUsesOf(
  map: MapScripts,
  strings: StringTable,
  style: CinematicStyle,
): TextUse[] {
  const { rows } = runTimeline({ scripts: map, strings, style, assumeFinished: 0 });
  const played = rows.map(({ use }) => use?.label);
  const placeOf = ({ label }: TextUse) =>
    played.includes(label) ? played.indexOf(label) : played.length;
  return allActions(map).flatMap(({ script, action }) => {
    const use = useOf(action, strings);
    if (!use) return [];
    const textUse = { label: use.label, cutscene: script.name, ...describe(use, style) };
    return [{ textUse, place: placeOf(textUse) }];
  }).sort((a, b) => a.place - b.place).map(({ textUse }) => textUse);
}

function describe(use: Use, style: CinematicStyle): Omit<TextUse, "label"> {
  const charactersIn = (widthPx: number, spec: FontSpec) => {
    const ems = /courier/i.test(spec.face) ? 0.6 : 0.5;
    return Math.floor(widthPx / Math.round(ems * gameFont(spec, BASE_SIZE, style).sizePx));
  };
  if (use.kind === "caption") {
    const widthPx = BASE_SIZE.width - captionOrigin(BASE_SIZE, style).x;
    const charactersPerLine = charactersIn(widthPx, captionFont(1, style));
    return {
      shownAs: use.subtitle ? "subtitle of a speech" : "military caption",
      durationMs: use.durationMs,
      room: { lines: MAX_CAPTION_LINES, charactersPerLine, wraps: false },
    };
  }
  if (use.kind !== "text") return { shownAs: "message" };
  const charactersPerLine = charactersIn(
    textArea(BASE_SIZE).wrapWidth,
    parseFontSpec(use.fontSpec),
  );
  return {
    shownAs: "cinematic text, which keeps only ASCII",
    durationMs: use.seconds * 1000,
    room: { charactersPerLine, wraps: true },
  };
}
