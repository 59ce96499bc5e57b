// `translate`: writes the copy, and proofreads what went into it.
import type { Finding } from "../../core/proofread/finding.ts";
import { statOf } from "../files/disk.ts";
import { MENU } from "../translation/source.ts";
import {
  type CopyResult,
  type TranslateOptions,
  writeTranslation,
} from "../translation/translate.ts";
import { proofread } from "./proofread.ts";

/** What went into the copy, and what is wrong with it. */
export interface TranslateResult extends CopyResult {
  /** What `proofread` finds in the source with these translations. They do not stop the copy. */
  readonly findings: readonly Finding[];
}

export async function translate(
  given: string,
  options: TranslateOptions,
): Promise<TranslateResult> {
  const { result, ...alreadyRead } = await writeTranslation(given, options);
  const { data, language, encoding, with: strings } = options;
  const check = async () => {
    if (given === MENU) return await proofread([strings], { against: MENU, language });
    // `proofread` takes only paths. For a map given by its name, it checks the translations alone.
    if (!await statOf(given)) return await proofread([strings], { language, encoding });
    return await proofread([given], { data, language, encoding, strings }, alreadyRead);
  };
  return { ...result, findings: (await check()).findings };
}
