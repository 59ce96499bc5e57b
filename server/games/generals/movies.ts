import { extensionOf, pathKey, pathParts, stemOf } from "../../../core/paths.ts";
import type { FileSource } from "../../files/source.ts";
import { isMovieFile } from "../../movies/names.ts";
import type { MovieNaming } from "../../movies/naming.ts";
import { type Localisation, movieFolders } from "./folder.ts";

/** A movie is named by its block in `Video.ini`, or by its file, which lies under `Data`. */
export async function movieNamingOf(
  files: FileSource,
  localisation: Localisation,
): Promise<MovieNaming> {
  const folders = movieFolders(localisation.language);
  const listings = folders.map(async (folder) =>
    (await files.list(folder)).map((name) => `${folder}\\${name}`)
  );
  const paths = (await Promise.all(listings)).flat();
  const filenames = new Map([...localisation.movies].map(([name, file]) => [pathKey(name), file]));

  /** A name with no extension means the `.bik` before any other file. */
  const findFile = (name: string) => {
    const named = (wanted: string) => (path: string) =>
      pathKey(pathParts(path).at(-1)!) === pathKey(wanted);
    return paths.find(named(`${name}.bik`)) ?? paths.find(named(name)) ??
      paths.find((path) => pathKey(stemOf(path)) === pathKey(stemOf(name)) && isMovieFile(path));
  };

  return {
    folders,
    pathOf(name) {
      // A user's own Game, and a recording made by 0.1.0, name a movie as `Movies\NAME.mpq`.
      const parts = pathParts(name);
      const bare = parts.length === 2 && pathKey(parts[0]) === "movies" ? parts[1] : name;
      if (/[\\/]/.test(bare)) return parts.join("\\");
      const filename = filenames.get(pathKey(stemOf(bare))) ?? bare;
      const missing = parts.length > 1
        ? parts.join("\\")
        : `${folders.at(-1)}\\${filename}${extensionOf(filename) ? "" : ".bik"}`;
      return findFile(filename) ?? findFile(bare) ?? missing;
    },
  };
}
