/** Splits a game's path into names, at slashes and backslashes. Empty names and `.` are dropped. */
export function pathParts(path: string): string[] {
  return path.split(/[\\/]+/).filter((part) => part !== "" && part !== ".");
}

/** A key for comparing paths. It ignores letter case and the kind of slash. */
export function pathKey(path: string): string {
  return pathParts(path).join("\\").toLowerCase();
}

/** A path's last extension, with its dot and in lower case; empty if it has none. */
export function extensionOf(path: string): string {
  return /\.[^.\\/]+$/.exec(path)?.[0].toLowerCase() ?? "";
}

/** A path's last name, without its extension. */
export function stemOf(path: string): string {
  return withoutExtension(pathParts(path).at(-1) ?? "");
}

export function withoutExtension(path: string): string {
  return path.slice(0, path.length - extensionOf(path).length);
}

/**
 * The default path for a movie's name: `HumanEd` is `Movies\HumanEd.mpq`. A name that has a folder
 * is a path already.
 */
export function moviePath(name: string): string {
  if (/[\\/]/.test(name)) return name.replace(/[\\/]+/g, "\\");
  return `Movies\\${name}${extensionOf(name) ? "" : ".mpq"}`;
}

/** Whether a name has a folder or an extension, unlike the bare name of a map or a movie. */
export function looksLikePath(name: string): boolean {
  return /[./\\]/.test(name);
}
