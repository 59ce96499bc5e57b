import { InputError } from "../../core/errors.ts";
import { suggest } from "../../core/suggest.ts";
import { isGameLanguage } from "../../core/text/code_pages.ts";
import { LANGUAGE_NAMES, languageCode } from "../ffmpeg/languages.ts";

/**
 * Throws for an unknown `--language`, so that a typing mistake is not taken for English.
 * A game that lists its own languages checks against that list instead.
 */
export function checkLanguage(language: string | undefined): void {
  if (language === undefined || isGameLanguage(language) || languageCode(language)) return;
  throw new InputError(`No language is named "${language}"`, {
    cure: suggest(language, LANGUAGE_NAMES),
  });
}
