// The string files of a map or a campaign: its own, and those of its `_Locales`.
import { InputError } from "../../../core/errors.ts";
import type { MapLanguage } from "../../../core/games/warcraft/proofread/map.ts";
import { type Finding, refusalOf } from "../../../core/proofread/finding.ts";
import type { GameFile } from "../../files/source.ts";
import { readTextFile } from "../../files/text_files.ts";
import type { CheckOptions } from "../adapter.ts";
import { MAP_STRINGS } from "./file_names.ts";
import { languageFolders, LANGUAGES } from "./languages.ts";
import type { MapFiles } from "./map_files.ts";

/**
 * The first is the one that the map is played with. The others are its translations, and are left
 * out if the user chose a language or gave a translation. A file that cannot be read is a finding.
 */
export async function readMapLanguages(
  { files, strings: played }: Pick<MapFiles, "files" | "strings">,
  options: CheckOptions,
  name = MAP_STRINGS,
): Promise<{ languages: MapLanguage[]; unreadable: Finding[] }> {
  const unreadable: Finding[] = [];
  const read = (file: GameFile) =>
    readTextFile(file, options).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      return void unreadable.push(refusalOf(error, file.name));
    });
  const original = played && await read(played);
  const languages: MapLanguage[] = played && !original
    ? []
    : [{ strings: original, language: options.language }];

  const wantsOthers = options.language === undefined && options.strings === undefined;
  // An archive may not list its members, but is quick to search.
  const isQuickToRuleOut = played?.diskPath !== undefined;
  if (!wantsOthers || (isQuickToRuleOut && (await files.list("_Locales")).length === 0)) {
    return { languages, unreadable };
  }
  for (const language of LANGUAGES) {
    const file = await files.find(languageFolders([language])[0] + name);
    const strings = file && file.name !== played?.name && await read(file);
    if (strings) languages.push({ strings, original, language: language.code });
  }
  return { languages, unreadable };
}
