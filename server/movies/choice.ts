// What a user means by a movie's name.
import { basename, dirname, isAbsolute } from "node:path";
import { looksLikePath } from "../../core/paths.ts";
import { diskFile, folderSource, statOf } from "../files/disk.ts";
import type { FileSource } from "../files/source.ts";
import { findMovie, missingMovie } from "./names.ts";
import type { MovieNaming } from "./naming.ts";

/** A movie that is there: one of the game's, or a file on disk. */
export interface MovieChoice {
  readonly path: string;
  readonly onDisk: boolean;
}

/**
 * Takes a typed name as a file if it looks like a path and there is one at `diskPath`, else as one
 * of the game's movies. So `HumanEd` never means an export of it in the user's folder.
 */
export async function chooseMovie(
  name: string,
  diskPath: string,
  { files, movieNaming: naming }: { files: FileSource; movieNaming: MovieNaming },
): Promise<MovieChoice> {
  const there = await statOf(diskPath);
  if (looksLikePath(name) && there?.isFile) return { path: diskPath, onDisk: true };

  const path = naming.pathOf(name);
  if (!isAbsolute(name) && await findMovie(path, files, naming)) return { path, onDisk: false };
  const near = await findMovie(basename(diskPath), folderSource(dirname(diskPath)), naming);
  if (near) return { path: near.name, onDisk: true };
  // For a folder, or a path that can only be one on disk, the system's reason is the best.
  if (there || isAbsolute(name)) return { path: (await diskFile(diskPath)).name, onDisk: true };
  throw await missingMovie(path, files, naming, [diskPath]);
}
