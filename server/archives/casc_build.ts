// The two text files that say which build is installed, and where its manifests are.
import { damaged, halfUpdated, unsupported } from "./casc_errors.ts";

/** Keys are 16 bytes long, but indexes and manifests hold only the first 9. */
export const KEY_BYTES = 9;

export interface BuildInfo {
  /** The name of the build's configuration file. */
  readonly buildKey: string;
  /** What the user chose to install, such as `Windows US? enUS text?`. */
  readonly tags: string;
}

export interface BuildConfig {
  /** The key of the top manifest, in hexadecimal like all our keys. */
  readonly root: string;
  /** The keys of all manifests. A file with one of these keys is a folder of further files. */
  readonly manifests: ReadonlySet<string>;
}

/** Reads `.build.info`, a table with bars between its columns. Takes `product`'s row if it has one. */
export function parseBuildInfo(text: string, file: string, product?: string): BuildInfo {
  const [heading = [], ...lines] = text.split(/[\r\n]+/).filter((line) => /^[^#]/.test(line))
    .map((line) => line.split("|").map((cell) => cell.trim()));
  const columns = heading.map((cell) => cell.split("!")[0]);
  if (!columns.includes("Build Key")) throw damaged(file, "it has no Build Key column");
  const active = lines
    .map((cells) => new Map(columns.map((column, index) => [column, cells[index]])))
    .filter((row) => row.get("Active") !== "0");
  const row = active.find((row) => row.get("Product") === product) ?? active.at(0);
  if (!row) throw halfUpdated(file, "no build is active");
  const buildKey = row.get("Build Key")?.toLowerCase() ?? "";
  if (!/^[0-9a-f]{32}$/.test(buildKey)) throw damaged(file, "its Build Key is not a key");
  return { buildKey, tags: row.get("Tags") ?? "" };
}

/** Reads the lines `vfs-root` and `vfs-N`. Each has a content key, then the key that indexes use. */
export function parseBuildConfig(text: string, file: string): BuildConfig {
  const lines = text.matchAll(/^vfs-(root|\d+) *= *[0-9a-f]{32} +([0-9a-f]{32})/gim);
  const keys = new Map(
    lines.map(([, name, key]) => [name, key.slice(0, 2 * KEY_BYTES).toLowerCase()]),
  );
  const root = keys.get("root");
  if (root !== undefined) return { root, manifests: new Set(keys.values()) };
  if (/^root *=/m.test(text)) throw unsupported(file, "This CASC storage has no TVFS manifest");
  throw damaged(file, "it names no manifest");
}
