import { editableFile } from "./edit.ts";
import { cannotHold, type DecodedText, type Refusal, type TextFile } from "./text_file.ts";
import { findWtsStrings, wtsLabel } from "./wts.ts";

/** A `.wts` as a file to translate. The game reads it as UTF-8. */
export function wtsFile(source: DecodedText): TextFile {
  const entries = findWtsStrings(source.text, source.file)
    .map((found) => ({ ...found, label: wtsLabel(found.id) }));
  return editableFile(source, {
    format: "wts",
    entries,
    encoding: "utf-8",
    refuse,
    edit(text, { start, end, hasOwnLines }) {
      // Beside a brace, a blank or a line break at either end would not be read back.
      const fits = hasOwnLines ||
        (!/^\s*$/.test(source.text.slice(start, end)) && !/^\s|\s$/.test(text));
      return { start, end, written: fits ? text : `\n${text}\n` };
    },
  });
}

function refuse(text: string): Refusal | undefined {
  if (text.includes("}")) return cannotHold("}", "a .wts", "Use another kind of bracket");
  if (/^\s*STRING\s+\d+[^]*\{/im.test(text)) {
    return { problem: "has a line that would start another STRING", cure: "Reword the line" };
  }
}
