import { dirname } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { folderSource, locate } from "../../files/disk.ts";
import { type MpqOptions, openMpq } from "../../archives/mpq.ts";
import { type FileSource, layered } from "../../files/source.ts";
import type { DataOptions } from "../game.ts";

/** The first hit wins. Nothing else is mounted: `Movies\*.mpq` are videos, whatever their names. */
const ARCHIVES = ["War3Patch.mpq", "War3xLocal.mpq", "War3x.mpq", "War3Local.mpq", "War3.mpq"];

/** Windows locales, by which an archive can hold one copy of a member for each language. */
const LOCALES = new Map(Object.entries({
  english: 0x409,
  german: 0x407,
  french: 0x40c,
  spanish: 0x40a,
  italian: 0x410,
  czech: 0x405,
  polish: 0x415,
  russian: 0x419,
  japanese: 0x411,
  korean: 0x412,
  chinese: 0x404,
}));

const CASC = "This is a CASC install (patch 1.30 or later), whose storage we cannot read";
const CASC_CURE =
  "Extract its Movies, Maps, Scripts and UI folders into it with a tool such as CascView";

/** A game's folder, in the two layers between which a map's and a campaign's own files go. */
export interface GameFolder extends MpqOptions {
  readonly root?: string;
  readonly loose: FileSource;
  readonly archives: FileSource;
  /** Why the game may have files that we cannot see, and what to do about it. */
  readonly unseen?: string;
}

export async function openGameFolder(options: DataOptions): Promise<GameFolder> {
  const { data: root, language, warn } = options;
  const locale = LOCALES.get(language?.toLowerCase() ?? "english");
  if (root === undefined) {
    const unseen = "Give the game's folder with --data";
    return { locale, loose: layered(), archives: layered(), unseen };
  }

  const loose = folderSource(root);
  const archives: FileSource[] = [];
  let unseen: string | undefined;
  for (const name of ARCHIVES) {
    try {
      const file = await loose.find(name);
      if (file) archives.push(await openMpq(file, { locale }));
    } catch (error) {
      // The loose movies and the other archives are still of use.
      if (!(error instanceof InputError)) throw error;
      warn?.(error.message);
      unseen = `Replace ${name}, which could not be read`;
    }
  }
  if (archives.length === 0 && await isCasc(root)) {
    unseen = `${CASC}. ${CASC_CURE}`;
    warn?.(`${root}: ${CASC}, so only its loose files are used\n  hint: ${CASC_CURE}`);
  }
  return { root, locale, loose, archives: layered(...archives), unseen };
}

/** From 1.32 the game itself lies one folder down, in `_retail_`. */
async function isCasc(root: string): Promise<boolean> {
  const top = /[\\/]_\w+_[\\/]*$/.test(root) ? dirname(root) : root;
  return await locate(top, ".build.info") !== undefined;
}
