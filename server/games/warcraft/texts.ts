// A Warcraft III map, campaign or string file, as texts to translate.
import { basename, dirname } from "node:path";
import { InputError } from "../../../core/errors.ts";
import {
  headerName,
  nameInInfo,
  renameHeader,
} from "../../../core/games/warcraft/archive_header.ts";
import { parseCampaignInfo } from "../../../core/games/warcraft/campaign_info.ts";
import { extensionOf, stemOf } from "../../../core/paths.ts";
import type { NewTexts, TextEntry, TextFile } from "../../../core/text/text_file.ts";
import { stringId } from "../../../core/text/wts.ts";
import { PART_SEPARATOR } from "../../../core/translation/user_strings.ts";
import { readMpq } from "../../archives/mpq.ts";
import { replaceMembers } from "../../archives/mpq_edit.ts";
import { memoryStorage } from "../../archives/storage.ts";
import { diskFile, folderSource, statOf } from "../../files/disk.ts";
import { type FileSource, findFirst, type GameFile, readBytes } from "../../files/source.ts";
import { readText } from "../../files/text.ts";
import { readTextFile } from "../../files/text_files.ts";
import type { TextSourceOptions } from "../adapter.ts";
import { checkLanguage } from "../language.ts";
import {
  COPY_LIMIT_MIB,
  copyOfFolder,
  expectExtension,
  fileAsSource,
  HEADER_NAME,
  type OutputFile,
  type ScriptTexts,
  type TextSource,
} from "../text_source.ts";
import { CAMPAIGN_INFO, CAMPAIGN_STRINGS, MAP_STRINGS } from "./file_names.ts";
import { ENGLISH, languageFolders, languagesNamed } from "./languages.ts";
import { type Location, SCRIPTS } from "./map_files.ts";

/** A map or a campaign, packed or not. */
interface Container {
  readonly entries: readonly TextEntry[];
  readScripts(): Promise<ScriptTexts>;
  /** The members that these texts change, by their paths. */
  changes(texts: NewTexts): Promise<Map<string, Uint8Array>>;
  /** Its string file alone, with these texts. */
  copyStrings(texts: NewTexts, out: string): Promise<OutputFile[]>;
}

/** A container in one file. Its copy is `undefined` if the texts change nothing. */
type Archive = Container & { copy(texts: NewTexts): Promise<Uint8Array | undefined> };

export async function openTexts(
  location: Location,
  options: TextSourceOptions,
): Promise<TextSource> {
  checkLanguage(options.language);
  const isOnDisk = typeof location === "string";
  if (isOnDisk && (await statOf(location))?.isDirectory) {
    return await openUnpacked(location, options);
  }
  const file = isOnDisk ? await diskFile(location) : location;
  if (file.members) return await openStored(file.members, options);
  const extension = extensionOf(file.name);
  if ([".wts", ".j", ".lua"].includes(extension)) return await openLoose(file, options);
  const archive = await openArchive(file, options);
  return {
    ...archive,
    map: file.name,
    async copy(texts, out) {
      expectExtension(out, [extension]);
      const bytes = await archive.copy(texts) ?? await readBytes(file, COPY_LIMIT_MIB);
      return [{ path: out, bytes }];
    },
  };
}

/** A `.wts` and the script beside it, given either. The copy is a `.wts`. */
async function openLoose(file: GameFile, options: TextSourceOptions): Promise<TextSource> {
  const files = folderSource(dirname(file.name));
  const stem = stemOf(basename(file.name));
  const strings = extensionOf(file.name) === ".wts"
    ? file
    : await findFirst(files, [`${stem}.wts`, MAP_STRINGS]);
  if (!strings) {
    throw new InputError("There is no .wts beside it", {
      at: { file: file.name },
      cure: "Give the map itself, or its war3map.wts",
    });
  }
  const table = await readTextFile(strings, options);
  const script = extensionOf(file.name) === ".j" ? file : await files.find(`${stem}.j`);
  return {
    ...fileAsSource(table),
    map: script?.name,
    readScripts: () => readScript(script, table, options),
  };
}

async function openUnpacked(folder: string, options: TextSourceOptions): Promise<TextSource> {
  const files = folderSource(folder);
  const container = await openContainer(files, options);
  return {
    ...container,
    map: folder,
    async copy(texts, out) {
      if (extensionOf(out) === ".wts") return await container.copyStrings(texts, out);
      const changed = new Map<string | undefined, Uint8Array>();
      for (const [member, bytes] of await container.changes(texts)) {
        changed.set((await files.find(member))?.diskPath, bytes);
      }
      return await copyOfFolder(folder, out, changed);
    },
  };
}

/** A map that a CASC storage keeps as separate members. The copy is a `.wts`. */
async function openStored(files: FileSource, options: TextSourceOptions): Promise<TextSource> {
  const container = await openContainer(files, options);
  return {
    ...container,
    copy(texts, out) {
      expectExtension(out, [".wts"]);
      return container.copyStrings(texts, out);
    },
  };
}

async function openArchive(
  file: GameFile,
  options: TextSourceOptions,
  prefix = "",
): Promise<Archive> {
  const bytes = await readBytes(file, COPY_LIMIT_MIB);
  const files = await readMpq(memoryStorage(bytes, file.name));
  const container = await openContainer(files, options, prefix);
  const name = headerName(bytes) ?? "";
  // The header repeats the name that the map gives itself, and has no reference.
  const info = await findFirst(files, ["war3map.w3i", CAMPAIGN_INFO]);
  const id = info &&
    stringId(await readBytes(info).then((it) => nameInInfo(it, info.name)).catch(() => ""));
  const named = container.entries.find(({ label }) => label === `${prefix}TRIGSTR_${id}`);
  const comment = "The name in the game's list of maps";
  const own = named || !name ? [] : [{ label: prefix + HEADER_NAME, text: name, comment }];
  const nameEntry = named ?? own.at(0);
  return {
    ...container,
    entries: [...container.entries, ...own],
    async copy(texts) {
      const changes = await container.changes(texts);
      const newName = nameEntry && texts.get(nameEntry);
      const isRenamed = nameEntry && newName !== undefined && newName !== nameEntry.text;
      if (changes.size === 0 && !isRenamed) return undefined;
      const copy = await replaceMembers(bytes, file.name, changes);
      if (isRenamed) renameHeader(copy, file.name, nameEntry, newName);
      return copy;
    },
  };
}

/** `prefix` goes ahead of each label, since every map of a campaign numbers its strings anew. */
async function openContainer(
  files: FileSource,
  options: TextSourceOptions,
  prefix = "",
): Promise<Container> {
  const { path, file } = await findStrings(files, options);
  const table = file && await readTextFile(file, options);
  const own = table?.entries.map((entry) => ({ ...entry, label: prefix + entry.label })) ?? [];
  const maps = prefix ? new Map<string, Archive>() : await openMaps(files, options);
  const changedStrings = (texts: NewTexts) => {
    const changed = own.flatMap((entry, index) => {
      const text = texts.get(entry) ?? entry.text;
      return text === entry.text ? [] : [[table!.entries[index], text] as const];
    });
    return changed.length > 0 ? table!.replace(new Map(changed)) : undefined;
  };
  return {
    entries: [own, ...maps.values().map(({ entries }) => entries)].flat(),
    async readScripts() {
      const { uses, inScript } = await readScript(await findFirst(files, SCRIPTS), table, options);
      const all: ScriptTexts[] = [
        { uses: uses.map((use) => ({ ...use, label: prefix + use.label })), inScript },
      ];
      for (const map of maps.values()) all.push(await map.readScripts());
      return { uses: all.flatMap((it) => it.uses), inScript: all.flatMap((it) => it.inScript) };
    },
    async changes(texts) {
      const changes = new Map<string, Uint8Array>();
      const strings = changedStrings(texts);
      if (strings) changes.set(path, strings);
      for (const [name, map] of maps) {
        const copy = await map.copy(texts);
        if (copy) changes.set(name, copy);
      }
      return changes;
    },
    async copyStrings(texts, out) {
      if (!file) return [];
      return [{ path: out, bytes: changedStrings(texts) ?? await readBytes(file) }];
    },
  };
}

/** A campaign's maps, in the order of its buttons. A map has none. */
async function openMaps(files: FileSource, options: TextSourceOptions) {
  const maps = new Map<string, Archive>();
  const index = await files.find(CAMPAIGN_INFO);
  if (!index) return maps;
  const info = parseCampaignInfo(await readBytes(index), index.name);
  for (const name of info.maps) {
    const file = await files.find(name);
    if (file) maps.set(name, await openArchive(file, options, name + PART_SEPARATOR));
    else options.warn?.(`${index.name}: the campaign lists "${name}" but does not hold it`);
  }
  return maps;
}

/** From patch 1.32, a map may have a string file for each language, such as `deDE`. */
async function findStrings(files: FileSource, { language }: TextSourceOptions) {
  const name = await files.find(CAMPAIGN_INFO) ? CAMPAIGN_STRINGS : MAP_STRINGS;
  for (const folder of languageFolders(languagesNamed(language ?? ENGLISH.name))) {
    const file = await files.find(folder + name);
    if (file) return { path: folder + name, file };
  }
  return { path: name, file: undefined };
}

/** If the script cannot be read, only the translator's notes are lost. */
async function readScript(
  script: GameFile | undefined,
  table: TextFile | undefined,
  options: TextSourceOptions,
): Promise<ScriptTexts> {
  if (!script) return { uses: [], inScript: [] };
  const [{ parseJass }, { textUsesOf }] = await Promise.all([
    import("../../../core/games/warcraft/jass/parser.ts"),
    import("../../../core/games/warcraft/text_uses.ts"),
  ]);
  const strings = table?.entries.toReversed().map(({ label, text }) =>
    [stringId(label)!, text] as const
  );
  try {
    return textUsesOf(parseJass(await readText(script, options), script.name), new Map(strings));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    options.warn?.(
      `The script gives no notes, and its own texts are not counted: ${error.message}`,
    );
    return { uses: [], inScript: [] };
  }
}
