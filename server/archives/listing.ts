import { pathKey, pathParts } from "../../core/paths.ts";

/**
 * The names directly in a folder, given the paths of an archive's members. Names that differ only
 * in letter case are one name. `exists` is asked only about paths that would add a name.
 */
export function namesInFolder(
  paths: Iterable<string>,
  folder: string,
  exists: (path: string) => boolean = () => true,
): string[] {
  const depth = pathParts(folder).length;
  const prefix = depth > 0 ? `${pathKey(folder)}\\` : "";
  const names = new Map<string, string>();
  for (const path of paths) {
    if (!pathKey(path).startsWith(prefix)) continue;
    const name = pathParts(path)[depth];
    if (name && !names.has(pathKey(name)) && exists(path)) names.set(pathKey(name), name);
  }
  return [...names.values()];
}
