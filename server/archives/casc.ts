// CASC, the storage of games that the Battle.net app installs. It is read in place, and only from
// disk. A name leads through manifests to keys, and a key through the index to a data file.
import { join } from "node:path";
import { pathKey, pathParts } from "../../core/paths.ts";
import { folderSource } from "../files/disk.ts";
import { type FileSource, type GameFile, readBytes, subfolder } from "../files/source.ts";
import { readText } from "../files/text.ts";
import { readBlte } from "./casc_blte.ts";
import { type BuildConfig, parseBuildConfig, parseBuildInfo } from "./casc_build.ts";
import { damaged, halfUpdated } from "./casc_errors.ts";
import { CascIndex, currentIndexNames } from "./casc_index.ts";
import { Manifest, type Span } from "./casc_manifest.ts";
import { diskStorage, type Storage } from "./storage.ts";

const DATA_FOLDER = "Data/data";

/** A file that the storage lists. Reading one that is not downloaded is an error. */
export interface CascFile extends GameFile {
  readonly downloaded: boolean;
}

/** Opens the storage of the folder that holds `.build.info`. */
export async function openCasc(root: string, product?: string): Promise<CascStorage> {
  const disk = folderSource(root);
  const utf8 = { encoding: "utf-8" };
  const infoFile = await required(root, ".build.info");
  const { buildKey, tags } = parseBuildInfo(await readText(infoFile, utf8), infoFile.name, product);
  const configPath = join("Data/config", buildKey.slice(0, 2), buildKey.slice(2, 4), buildKey);
  const configFile = await required(root, configPath);
  const config = parseBuildConfig(await readText(configFile, utf8), configFile.name);

  const index = new CascIndex();
  const names = currentIndexNames(await disk.list(DATA_FOLDER));
  if (names.length === 0) throw halfUpdated(join(root, DATA_FOLDER), "there is no index here");
  for (const name of names) {
    const file = await required(root, join(DATA_FOLDER, name));
    index.add(await readBytes(file), file.name);
  }
  return new CascStorage(root, tags, config, index);
}

async function required(root: string, path: string): Promise<GameFile> {
  const file = await folderSource(root).find(path);
  if (file) return file;
  throw halfUpdated(join(root, path), "this file is missing");
}

/**
 * A file may be a manifest of further files. Other tools put a colon after a manifest's name, as in
 * `a.mod:ui\b.txt`. Here a slash works too. A manifest is read when a path first enters it.
 */
export class CascStorage implements FileSource {
  /** What the user chose to install. */
  readonly tags: string;
  readonly #root: string;
  readonly #config: BuildConfig;
  readonly #index: CascIndex;
  readonly #manifests = new Map<string, Promise<Manifest>>();
  readonly #dataFiles = new Map<string, Promise<Storage>>();

  constructor(root: string, tags: string, config: BuildConfig, index: CascIndex) {
    this.tags = tags;
    this.#root = root;
    this.#config = config;
    this.#index = index;
  }

  async find(path: string): Promise<CascFile | undefined> {
    const parts = partsOf(path);
    const { manifest, prefix, rest } = await this.#enter(parts.slice(0, -1));
    const inner = [...rest, ...parts.slice(-1)].join("\\");
    const spans = manifest.spansOf(inner);
    if (!spans) return undefined;
    const name = prefix + inner;
    return {
      name,
      size: spans.reduce((sum, { size }) => sum + size, 0),
      downloaded: this.#isDownloaded(spans),
      chunks: () => this.#read(name, spans),
      members: this.#manifestKey(spans) ? subfolder(this, path) : undefined,
    };
  }

  async list(folder: string): Promise<string[]> {
    const { manifest, rest } = await this.#enter(partsOf(folder));
    const start = rest.map((part) => `${part}\\`).join("");
    const inside = manifest.paths().filter((path) => path.startsWith(start));
    return [...new Set(inside.map((path) => path.slice(start.length).split("\\", 1)[0]))].sort();
  }

  /** How many of the files of the manifest at a path are downloaded, from 0 to 1. */
  async downloadedShare(path: string): Promise<number> {
    if (!(await this.find(path))?.downloaded) return 0;
    const { manifest } = await this.#enter(partsOf(path));
    // Manifests are always downloaded, so they are not counted.
    const files = [...manifest.paths()].map((each) => manifest.spansOf(each)!)
      .filter((spans) => !this.#manifestKey(spans));
    return files.length
      ? files.filter((spans) => this.#isDownloaded(spans)).length / files.length
      : 1;
  }

  /** The innermost manifest along a folder's path, its name, and the parts that are left. */
  async #enter(parts: string[]): Promise<{ manifest: Manifest; prefix: string; rest: string[] }> {
    let prefix = `${this.#root}:`;
    let manifest = await this.#manifest(this.#config.root, this.#root);
    let rest: string[] = [];
    for (const part of parts) {
      rest.push(part);
      const key = this.#manifestKey(manifest.spansOf(rest.join("\\")));
      if (key === undefined) continue;
      const name = prefix + rest.join("\\");
      [manifest, prefix, rest] = [await this.#manifest(key, name), `${name}:`, []];
    }
    return { manifest, prefix, rest };
  }

  #manifestKey(spans: readonly Span[] = []): string | undefined {
    return spans.length === 1 && this.#config.manifests.has(spans[0].key)
      ? spans[0].key
      : undefined;
  }

  #manifest(key: string, name: string): Promise<Manifest> {
    return this.#manifests.getOrInsertComputed(key, async () => {
      if (!this.#index.find(key)) throw halfUpdated(name, "its list of files is missing");
      const bytes = await readBytes({ name, size: 0, chunks: () => this.#readKey(name, key) });
      return new Manifest(bytes, name);
    });
  }

  #isDownloaded(spans: readonly Span[]): boolean {
    return spans.every(({ key, size }) => size === 0 || this.#index.find(key));
  }

  async *#read(name: string, spans: readonly Span[]): AsyncGenerator<Uint8Array> {
    for (const { key, size } of spans.filter(({ size }) => size > 0)) {
      let left = size;
      for await (const chunk of this.#readKey(name, key)) {
        if ((left -= chunk.length) < 0) break;
        yield chunk;
      }
      if (left !== 0) throw damaged(name, "this file does not have the size that is listed");
    }
  }

  async *#readKey(name: string, key: string): AsyncGenerator<Uint8Array> {
    const extent = this.#index.find(key);
    if (!extent) throw halfUpdated(name, "this file is listed, but is not downloaded");
    const { dataFile, offset, size } = extent;
    const data = await this.#dataFiles.getOrInsertComputed(
      dataFile,
      async () => diskStorage((await required(this.#root, join(DATA_FOLDER, dataFile))).name),
    );
    if (offset + size > data.size) throw damaged(data.name, "this file is cut short", data.size);
    yield* readBlte({ name, size, read: (at, length) => data.read(offset + at, length) }, key);
  }
}

function partsOf(path: string): string[] {
  return pathParts(pathKey(path.replaceAll(":", "\\")));
}
