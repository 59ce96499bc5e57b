// Opens a file of strings or captions by its extension.
import { extensionOf } from "../../core/paths.ts";
import { campaignListFile, isCampaignList } from "../../core/text/campaign_list_file.ts";
import { captionFormatOf } from "../../core/text/captions.ts";
import { captionsFile } from "../../core/text/captions_file.ts";
import { isCsf } from "../../core/text/csf.ts";
import { csfFile } from "../../core/text/csf_file.ts";
import { strFile, type StrOptions } from "../../core/text/str_file.ts";
import { reportFaults } from "../../core/text/table.ts";
import type { TextFile } from "../../core/text/text_file.ts";
import { wtsFile } from "../../core/text/wts_file.ts";
import { type GameFile, readBytes } from "./source.ts";
import { decodeText, type TextOptions } from "./text.ts";

export const TEXT_EXTENSIONS = [".str", ".csf", ".wts", ".srt", ".vtt", ".txt"];

/** A `.txt` is a campaign list or captions. A file of an unknown extension is taken as a `.str`. */
export async function readTextFile(
  file: GameFile,
  options: TextOptions & StrOptions = {},
): Promise<TextFile> {
  const extension = extensionOf(file.name);
  const bytes = await readBytes(file);
  if (extension === ".csf" || isCsf(bytes)) return csfFile(bytes, file.name);
  const source = await decodeText(bytes, file.name, options);
  const captions = captionFormatOf(file.name);
  if (captions === "txt" && isCampaignList(source.text)) return campaignListFile(source);
  if (captions) return captionsFile(source, captions, options.warn);
  if (extension === ".wts") return wtsFile(source);
  const table = strFile(source, options);
  reportFaults(table, options.warn);
  return table;
}
