// Converts a string table to another format of table, or captions to another format of captions.
import { InputError } from "../../core/errors.ts";
import { extensionOf, pathParts } from "../../core/paths.ts";
import { type CaptionFormat, captionFormatOf } from "../../core/text/captions.ts";
import { appendToCsf, csfEntriesOf, emptyCsf } from "../../core/text/csf_file.ts";
import type { Cue } from "../../core/text/cue.ts";
import { fitsGameEncoding, GAME_ENCODING, writeStr } from "../../core/text/str_file.ts";
import type { TextFile } from "../../core/text/text_file.ts";
import { writeCaptions } from "../../core/text/write_captions.ts";
import { expectExtension, type OutputFile, TEXT_KINDS } from "../games/text_source.ts";

const TABLE_EXTENSIONS = [".str", ".csf"];
const FOR_TRANSLATORS = [".po", ".xlsx"];

export interface ConvertOptions {
  readonly labelsOnly?: boolean;
  readonly language?: string;
  readonly warn?: (message: string) => void;
}

/** `file` is absent for a source of several files, which cannot be converted. */
export function convert(
  file: TextFile | undefined,
  out: string,
  options: ConvertOptions,
): OutputFile {
  const isTable = file && ["str", "multi-language", "csf"].includes(file.format);
  const isCaptions = file && ["srt", "vtt", "txt"].includes(file.format);
  if (options.labelsOnly && !(isTable && TABLE_EXTENSIONS.includes(extensionOf(out)))) {
    throw new InputError("--labels-only makes a string table from a string table", {
      cure: "Give a .csf or a .str as the source, and as --out",
    });
  }
  const others = isTable ? TABLE_EXTENSIONS : isCaptions ? [".srt", ".vtt", ".txt"] : [];
  expectExtension(out, [...FOR_TRANSLATORS, ...others]);
  const format = captionFormatOf(out);
  if (!format) return { path: out, bytes: convertTable(file!, out, options) };
  return { path: out, bytes: convertCaptions(file!, format, options), kind: TEXT_KINDS[format] };
}

function convertTable(file: TextFile, out: string, options: ConvertOptions): Uint8Array {
  const { labelsOnly, language, warn } = options;
  const entries = labelsOnly
    ? file.entries.map(({ label }) => ({ label, text: "" }))
    : file.entries;
  if (extensionOf(out) === ".csf") {
    if (file.format === "csf" && !labelsOnly) return file.replace(new Map());
    return appendToCsf(emptyCsf(language), csfEntriesOf({ ...file, entries }), out);
  }
  const fits = entries.every(({ label, text }) => fitsGameEncoding(label + text));
  // A file of this name is for the game itself, so it must not be in another encoding.
  if (fits || pathParts(out).at(-1)!.toLowerCase() === "map.str") {
    return writeStr(out, entries, GAME_ENCODING);
  }
  warn?.(`${out} is in UTF-8, since it has letters outside Latin-1. The game needs it as a .csf`);
  return writeStr(out, entries, "utf-8");
}

function convertCaptions(file: TextFile, format: CaptionFormat, { warn }: ConvertOptions) {
  const cues = file.entries.map(({ cue }) => cue!).sort((a, b) => a.fromMs - b.fromMs);
  const isStyled = (cue: Cue) => cue.italics ?? cue.bold ?? cue.underlined ?? cue.position;
  if (format === "txt" && cues.some(isStyled)) {
    warn?.("Warcraft III's captions have no styles and no positions, so those are left out");
  }
  return new TextEncoder().encode(writeCaptions(cues, format));
}
