// `translate`: writes the copy, and proofreads what went into it.
import type { Finding } from "../../core/proofread/finding.ts";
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
  const { findings } = await proofread([given], { data, language, encoding, strings }, alreadyRead);
  return { ...result, findings };
}
