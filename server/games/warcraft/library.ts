// common.j and Blizzard.j, which every map's script builds on.
import { Buffer } from "node:buffer";
import { InputError } from "../../../core/errors.ts";
import { parseJass } from "../../../core/games/warcraft/jass/parser.ts";
import type { Script } from "../../../core/games/warcraft/jass/syntax.ts";
import { folderSource } from "../../files/disk.ts";
import { type FileSource, findFirst, type GameFile, readBytes } from "../../files/source.ts";
import { decodeText } from "../../files/text.ts";
import type { DataOptions } from "../game.ts";

const NAMES = ["common.j", "Blizzard.j"];

/** The last copy of each that was parsed. It is known by its bytes, so an edit is never missed. */
const parsed = new Map<string, { bytes: Uint8Array; encoding?: string; script: Script }>();

export interface Library {
  /** Those that were found, in the order in which they load. */
  readonly scripts: readonly Script[];
  /** Those that were not. */
  readonly absent: readonly string[];
  /** Those that lie loose on disk. */
  readonly watch: readonly string[];
}

/** Takes each from the map's own files, or else from `--scripts`, or else from the game. */
export async function readLibrary(
  map: FileSource,
  game: FileSource,
  options: DataOptions,
): Promise<Library> {
  const given = await Promise.all(NAMES.map((name) => findGiven(name, options)));
  if (options.scripts !== undefined && !given.some(Boolean)) {
    throw new InputError(`Neither ${NAMES.join(" nor ")} is in this folder`, {
      at: { file: options.scripts },
      cure: "Give --scripts the game's Scripts folder",
    });
  }
  const library = { scripts: [] as Script[], absent: [] as string[], watch: [] as string[] };
  for (const [index, name] of NAMES.entries()) {
    const path = `Scripts\\${name}`;
    const file = await map.find(path) ?? given[index] ?? await game.find(path);
    if (file) library.scripts.push(await parseOnce(name, file, options));
    else library.absent.push(name);
    if (file?.diskPath) library.watch.push(file.diskPath);
  }
  return library;
}

async function findGiven(name: string, { scripts }: DataOptions): Promise<GameFile | undefined> {
  if (scripts === undefined) return undefined;
  return await findFirst(folderSource(scripts), [name, `Scripts\\${name}`]);
}

async function parseOnce(name: string, file: GameFile, options: DataOptions): Promise<Script> {
  const { encoding } = options;
  const bytes = await readBytes(file);
  const last = parsed.get(name);
  const isSame = last?.script.file === file.name && last.encoding === encoding &&
    Buffer.compare(last.bytes, bytes) === 0;
  if (isSame) return last.script;
  const script = parseJass((await decodeText(bytes, file.name, options)).text, file.name);
  parsed.set(name, { bytes, encoding, script });
  return script;
}
