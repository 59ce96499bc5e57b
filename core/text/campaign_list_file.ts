// UI\CampaignStrings.txt as a file to translate.
import { editableFile } from "./edit.ts";
import { cannotHold, type DecodedText, type TextFile } from "./text_file.ts";
import { findFields, parseSections } from "./sections.ts";

/** The keys whose fields are shown to the player, in the old and the new format. */
const SHOWN_KEY = /^(header|name|(mission|title)\d+|\w+cinematic)$/;
/** A row of the new format has these two texts and then a file's name. */
const ROW_FIELDS = ["header", "title"];

/** Whether a `.txt` is a campaign list, and not captions. */
export function isCampaignList(text: string): boolean {
  return /^\s*\[[^\]\r\n]+\]/m.test(text) && /^\s*(CampaignList|Mission0)\s*=/im.test(text);
}

/** Labels are like `Human.Name` and `Human.Mission0.title`. */
export function campaignListFile(source: DecodedText): TextFile {
  const entries = [...parseSections(source.text).values()].flatMap((section) =>
    [...section.entries].flatMap(([key, { name, value, line, start: valueStart }]) => {
      if (!SHOWN_KEY.test(key) && section.name.toLowerCase() !== "label") return [];
      const fields = findFields(value);
      const suffixes = fields.length > ROW_FIELDS.length ? ROW_FIELDS.map((at) => `.${at}`) : [""];
      return fields.slice(0, suffixes.length).map(({ text, start, end }, index) => ({
        label: `${section.name}.${name}${suffixes[index]}`,
        text,
        line,
        start: valueStart + start,
        end: valueStart + end,
      }));
    })
  ).sort((a, b) => a.start - b.start);
  return editableFile(source, {
    format: "campaign-list",
    entries,
    encoding: "utf-8",
    refuse(text) {
      const special = /["\n]/.exec(text)?.[0];
      const cure = "Keep to one line, and use other quotation marks";
      return special ? cannotHold(special, "a campaign list", cure) : undefined;
    },
    edit: (text, { start, end }) => ({ start, end, written: `"${text}"` }),
  });
}
