import { captionFormatOf } from "../../core/text/captions.ts";
import { captionsFile } from "../../core/text/captions_file.ts";
import type { DecodedText } from "../../core/text/text_file.ts";
import { withUserStrings } from "../../core/translation/user_strings.ts";
import type { TextOptions } from "../files/text.ts";
import { readUserStrings } from "../files/translation_files.ts";

/** A captions file's text with the translations of `--strings`, which is read anew for each movie. */
export async function translated(
  source: Pick<DecodedText, "file" | "text">,
  stringsPath: string,
  options: TextOptions,
): Promise<string> {
  const format = captionFormatOf(source.file) ?? "srt";
  const strings = await readUserStrings(stringsPath, options);
  return withUserStrings(source, (it) => captionsFile(it, format), strings);
}
