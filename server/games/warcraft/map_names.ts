import { InputError } from "../../../core/errors.ts";
import { extensionOf, pathParts, stemOf } from "../../../core/paths.ts";
import { suggest } from "../../../core/suggest.ts";
import { findLevel, type Install } from "./install.ts";
import type { Location } from "./map_files.ts";

/** Like `findLevel`, but a map that is not there is an error. */
export async function mapNamed(install: Install, name: string, beside?: string): Promise<Location> {
  const location = await findLevel(install, name, beside);
  if (location === undefined) throw notFound(install, name);
  return location;
}

function notFound({ folder, custom, campaigns }: Install, map: string): InputError {
  if (extensionOf(map) === ".mdl" || extensionOf(map) === ".mdx") {
    return new InputError(`"${map}" is an animated model, which only the game can show`, {
      cure: "Choose a map or a movie",
    });
  }
  const known = custom?.maps ??
    campaigns.flatMap(({ missions }) => missions.map((row) => row.file));
  const stem = stemOf(map).toLowerCase();
  // A similar name is suggested only if the user typed this one.
  const isTyped = pathParts(map).length === 1 &&
    !known.some((each) => stemOf(each).toLowerCase() === stem);
  const nearest = isTyped ? suggest(stemOf(map), known.map(stemOf)) : undefined;
  const within = custom?.path ?? folder.root;
  return new InputError(`There is no map "${map}"${within ? ` in ${within}` : ""}`, {
    cure: nearest ?? folder.unseen ?? "Check the name, or put the map under the game's folder",
  });
}
