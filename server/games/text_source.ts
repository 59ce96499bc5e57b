// What `strings` and `translate` ask of a game: which texts a map holds, and how to write a copy.
import { join, resolve } from "node:path";
import { latin1 } from "../../core/bytes.ts";
import { InputError } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
import type { NewTexts, TextEntry, TextFile } from "../../core/text/text_file.ts";
import type { TextUse } from "../../core/translation/notes.ts";
import { diskFile, statOf } from "../files/disk.ts";
import { type OutputKind, textKind } from "../files/output_kinds.ts";
import { type GameFile, readBytes } from "../files/source.ts";

/** A map, a campaign or one file, as texts to translate. */
export interface TextSource {
  readonly entries: readonly TextEntry[];
  /** The one file that holds them, if there is one. It can be converted to other formats. */
  readonly file?: TextFile;
  /** The path or the name of the map or campaign whose cutscenes show them. */
  readonly map?: string;
  /** What its scripts say of the texts, read without running them. */
  readScripts?(): Promise<ScriptTexts>;
  /** The files of a copy at `out`, with these texts. Throws if `out` is of the wrong kind. */
  copy(texts: NewTexts, out: string): Promise<OutputFile[]>;
}

export interface ScriptTexts {
  /** In the order of the script. */
  readonly uses: readonly TextUse[];
  /** The texts that are written in a script itself, where no translation reaches. */
  readonly inScript: readonly string[];
}

export interface OutputFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** What may be replaced at that path, if its extension does not tell. */
  readonly kind?: OutputKind;
}

/** The label of the name in a map's header, which is in no file of strings. */
export const HEADER_NAME = "NAME";
export const COPY_LIMIT_MIB = 1024;
const SAME_START_BYTES = 4096;

/** Both are `.txt`, and neither may replace the other. */
export const TEXT_KINDS: Partial<Record<TextFile["format"], OutputKind>> = {
  "txt": textKind("a file of Warcraft III captions", /^(\d+:){3}\d+\s/),
  "campaign-list": textKind("a campaign list", /^\s*(CampaignList|Mission0)\s*=/im),
};

/** A source that is one file, whose copy has the same format. */
export function fileAsSource(file: TextFile, extension = extensionOf(file.file)): TextSource {
  return {
    entries: file.entries,
    file,
    copy(texts, path) {
      expectExtension(path, [extension]);
      return Promise.resolve([{ path, bytes: file.replace(texts), kind: TEXT_KINDS[file.format] }]);
    },
  };
}

export function expectExtension(out: string, allowed: readonly string[]): void {
  if (allowed.includes(extensionOf(out))) return;
  const kinds = allowed.map((extension) => extension || "a folder");
  throw new InputError("This source cannot be written in that format", {
    at: { file: out },
    cure: `Give --out ${new Intl.ListFormat("en", { type: "disjunction" }).format(kinds)}`,
  });
}

/** A file that is copied as it is. It replaces only an earlier copy of itself. */
export async function copyOf(file: GameFile, path: string): Promise<OutputFile> {
  const bytes = await readBytes(file, COPY_LIMIT_MIB);
  const start = latin1(bytes.subarray(0, SAME_START_BYTES));
  const name = `a copy of ${file.name}`;
  return { path, bytes, kind: { name, recognises: (other) => other.bytes.startsWith(start) } };
}

/** The files of a folder's copy at `out`. `changed` has new bytes by the paths of some of them. */
export async function copyOfFolder(
  folder: string,
  out: string,
  changed: ReadonlyMap<string | undefined, Uint8Array>,
): Promise<OutputFile[]> {
  const copies: OutputFile[] = [];
  async function add(from: string, path: string): Promise<void> {
    if (!(await statOf(from))?.isDirectory) {
      const bytes = changed.get(from);
      return void copies.push(bytes ? { path, bytes } : await copyOf(await diskFile(from), path));
    }
    for (const { name } of await Array.fromAsync(Deno.readDir(from))) {
      // Hidden files belong to tools, such as git. The copy may lie inside the folder.
      if (name.startsWith(".") || join(from, name) === resolve(out)) continue;
      await add(join(from, name), join(path, name));
    }
  }
  await add(folder, out);
  return copies;
}
