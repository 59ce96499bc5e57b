import { checkCaptions } from "../../core/proofread/captions.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import type { FileReport } from "../../core/proofread/report.ts";
import { placedEntries } from "../../core/proofread/user_entries.ts";
import { captionFormatOf } from "../../core/text/captions.ts";
import { captionsFile } from "../../core/text/captions_file.ts";
import { withUserStrings } from "../../core/translation/user_strings.ts";
import { diskFile } from "../files/disk.ts";
import { readBytes } from "../files/source.ts";
import { decodeText } from "../files/text.ts";
import type { CheckOptions } from "../games/adapter.ts";

/** Checks a movie's captions, in the words of `--strings` where that has them. */
export async function checkCaptionsFile(file: string, options: CheckOptions): Promise<FileReport> {
  const format = captionFormatOf(file)!;
  const source = await decodeText(await readBytes(await diskFile(file)), file, options);
  const findings: Finding[] = [];
  const own = captionsFile(source, format, (warning) => {
    const [, line, problem] = /^:?(\d*): (.*)/s.exec(warning.slice(file.length))!;
    const message = problem[0].toUpperCase() + problem.slice(1);
    findings.push({ rule: "syntax", label: "", file, message, line: Number(line) || undefined });
  });
  const user = await options.userFile?.();
  // The translated file is read again, since markup decides what shows.
  const text = user && withUserStrings(source, (each) => captionsFile(each, format), user.strings);
  const shown = text === undefined ? own : captionsFile({ ...source, text }, format);
  const entries = placedEntries(own, user)
    .map((entry, index) => ({ ...entry, cue: shown.entries[index]?.cue }));
  const strings = { file, format, entries };
  const texts = checkCaptions(entries, format, options.language);
  return { file, findings, notes: [], languages: [{ style: {}, texts, strings }] };
}
