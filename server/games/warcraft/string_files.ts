// The string file of a map or a campaign, as its script sees it.
import type { Place } from "../../../core/errors.ts";
import { lazy } from "../../../core/lazy.ts";
import { findWtsStrings, parseWts, type TriggerStrings, wtsLabel } from "../../../core/text/wts.ts";
import type { GameFile } from "../../files/source.ts";
import { readText } from "../../files/text.ts";
import type { OpenOptions } from "../adapter.ts";

export interface StringFile {
  /** With the user's own texts in place of the file's. */
  readonly strings: TriggerStrings;
  /** The line on which a string's words begin, or its translation's entry. */
  placeOf(id: number): Place | undefined;
}

/** A map or a campaign need not have a string file. */
export async function readStrings(
  file: GameFile | undefined,
  options: OpenOptions,
): Promise<StringFile> {
  if (!file) return { strings: new Map(), placeOf: () => undefined };
  const whole = await readText(file, options);
  const shown = (id: number, text: string) =>
    options.userStrings?.(wtsLabel(id), { text, file: file.name }) ?? text;
  const own = parseWts(whole, file.name);
  const lines = lazy(() =>
    new Map(findWtsStrings(whole, file.name).reverse().map(({ id, textLine }) => [id, textLine]))
  );
  return {
    strings: new Map(own.entries().map(([id, text]) => [id, shown(id, text)])),
    placeOf(id) {
      const text = own.get(id);
      if (text === undefined) return undefined;
      return options.userStrings?.placeOf?.(wtsLabel(id), { text, file: file.name }) ??
        { file: file.name, line: lines().get(id) };
    },
  };
}
