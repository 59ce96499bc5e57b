// The tables of UI\SoundInfo, which give a sound's label its files and its volume.
import { lazy } from "../../lazy.ts";
import { parseSlk } from "./slk.ts";

export interface LabelledSound {
  /** The game picks one of a label's files at random. This is always the first. */
  readonly file: string;
  /** From 0 to 127. */
  readonly volume?: number;
}

/** Looks labels up in these tables, which are parsed when first needed. The first table wins. */
export function soundLabels(
  tables: readonly string[],
): (label: string) => LabelledSound | undefined {
  const rows = lazy(() =>
    new Map<string, Partial<Record<string, string>>>(
      tables.toReversed()
        .flatMap((text) => [...parseSlk(text, ["filenames", "directorybase", "volume"])])
        .map(([name, row]) => [name.toLowerCase(), row]),
    )
  );
  return (label) => {
    const { filenames, directorybase = "", volume } = rows().get(label.toLowerCase()) ?? {};
    if (!filenames) return undefined;
    // The tables write "_" for no folder.
    const folder = directorybase.length > 1 ? directorybase.replace(/\\?$/, "\\") : "";
    return { file: folder + filenames.split(",")[0].trim(), volume: Number(volume) || undefined };
  };
}
