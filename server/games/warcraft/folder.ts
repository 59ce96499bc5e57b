import { basename, dirname } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { openMpq } from "../../archives/mpq.ts";
import { attempt } from "../../files/attempt.ts";
import { folderSource, locate } from "../../files/disk.ts";
import { noteGameFolder } from "../../files/inputs.ts";
import { type FileSource, layered } from "../../files/source.ts";
import type { DataOptions } from "../game.ts";
import { checkLanguage } from "../language.ts";
import { inLanguage, type LanguageOptions, languagesNamed } from "./languages.ts";
import { LanguageError, mountStorage } from "./storage.ts";

/** The first hit wins. Nothing else is mounted: `Movies\*.mpq` are videos, whatever their names. */
const ARCHIVES = ["War3Patch.mpq", "War3xLocal.mpq", "War3x.mpq", "War3Local.mpq", "War3.mpq"];

/** From patch 1.32, the program and its loose files lie in one of these, beside the storage. */
const PRODUCTS = new Map([["_retail_", "w3"], ["_ptr_", "w3t"]]);

/** A game's folder, in the two layers between which a map's and a campaign's own files go. */
export interface GameFolder extends LanguageOptions {
  readonly root?: string;
  /** The folders of its loose files. */
  readonly looseRoots: readonly string[];
  readonly loose: FileSource;
  /** Its CASC storage, or its MPQ archives. */
  readonly archives: FileSource;
  /** Why the game may have files that we cannot see, and what to do about it. */
  readonly unseen?: string;
}

export async function openGameFolder(options: DataOptions): Promise<GameFolder> {
  const { data: root, warn } = options;
  checkLanguage(options.language);
  let languages = languagesNamed(options.language ?? "English");
  if (root === undefined) {
    const unseen = "Give the game's folder with --data";
    const none = layered();
    return {
      languages,
      locale: languages[0]?.locale,
      looseRoots: [],
      loose: none,
      archives: none,
      unseen,
    };
  }

  const archives: FileSource[] = [];
  let unseen: string | undefined;
  /** The loose files and the other archives are still of use. */
  const goOnWithout = (cure: string) => (error: unknown) => {
    if (!(error instanceof InputError) || error instanceof LanguageError) throw error;
    warn?.(error.message);
    unseen = cure;
    return undefined;
  };

  const { top, product, looseRoots } = foldersOf(root);
  if (locate(top, ".build.info")) {
    noteGameFolder(top);
    const { openCasc } = await import("../../archives/casc.ts");
    const storage = await openCasc(top, product).then((casc) => mountStorage(casc, options))
      .catch(goOnWithout("Repair the game's CASC storage, which could not be read"));
    if (storage) {
      archives.push(storage.files);
      languages = [storage.language];
    }
  }
  const loose = inLanguage(layered(...looseRoots.map(folderSource)), { languages });
  const locale = languages[0]?.locale;
  for (const name of ARCHIVES) {
    const archive = await loose.find(name).then((file) => file && openMpq(file, { locale }))
      .catch(goOnWithout(`Replace ${name}, which could not be read`));
    if (archive) archives.push(archive);
  }
  return { root, languages, locale, looseRoots, loose, archives: layered(...archives), unseen };
}

/** The same game, whether the user gave the install or the folder in it that has the program. */
function foldersOf(root: string) {
  // The root may be a link to that folder, such as a shortcut of another name.
  for (const path of [root, attempt(() => Deno.realPathSync(root)) ?? root]) {
    const [product, top] = [PRODUCTS.get(basename(path).toLowerCase()), dirname(path)];
    if (product && locate(top, ".build.info")) {
      return { top, product, looseRoots: [path, top] };
    }
  }
  const retail = locate(root, "_retail_");
  return { top: root, product: "w3", looseRoots: retail ? [retail, root] : [root] };
}
