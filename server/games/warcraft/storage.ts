// The CASC storage of patch 1.30 and later: its layers, and the choice of a language among them.
import { InputError } from "../../../core/errors.ts";
import type { CascFile, CascStorage } from "../../archives/casc.ts";
import { type FileSource, layered, subfolder } from "../../files/source.ts";
import type { DataOptions } from "../game.ts";
import { ENGLISH, type Language, LANGUAGES, languagesNamed } from "./languages.ts";

/** Where a storage keeps each layer. HD models, tilesets and the teen edition are not used. */
interface Layout {
  readonly base: string;
  readonly deprecated: string;
  language(code: string): string;
}

const FROM_1_31: Layout = {
  base: "war3.w3mod",
  deprecated: "war3.w3mod:_deprecated.w3mod",
  language: (code) => `war3.w3mod:_locales\\${code}.w3mod`,
};

const OF_1_30: Layout = {
  base: "war3.mpq",
  deprecated: "deprecated.mpq",
  language: (code) => `${code}-war3local.mpq`,
};

/** A storage lists every language, and one that is not downloaded still shares some files. */
const DOWNLOADED_SHARE = 0.5;

/** `--language` names one that the install lacks. The storage itself is sound. */
export class LanguageError extends InputError {}

export interface GameStorage {
  readonly files: FileSource;
  readonly language: Language;
}

/** The game's files in one language. English has what that language lacks, such as captions. */
export async function mountStorage(
  storage: CascStorage,
  options: DataOptions,
): Promise<GameStorage> {
  const layout = await layoutOf(storage, options);
  const language = await chooseLanguage(storage, layout, options);
  const own = layout.language(language.code);
  const spare = [layout.language(ENGLISH.code), layout.deprecated].filter((path) => path !== own);
  const layers = [layout.base];
  for (const path of [own, ...spare]) {
    if (!(await storage.find(path))?.downloaded) continue;
    if (path === own) layers.unshift(path);
    else layers.push(path);
  }

  async function find(path: string) {
    const copies: CascFile[] = [];
    for (const layer of layers) {
      const copy = await storage.find(`${layer}:${path}`);
      if (copy) copies.push(copy);
    }
    const downloaded = copies.filter((copy) => copy.downloaded);
    const [best = copies.at(0)] = downloaded;
    if (best !== copies.at(0)) {
      options.warn?.(`${copies[0].name} is not downloaded, so ${best?.name} is used`);
    }
    if (!best?.members) return best;
    // A language may hold only a map's texts, and the base the rest of that map.
    return {
      ...best,
      members: layered(best.members, ...downloaded.flatMap((it) => it.members ?? [])),
    };
  }
  const { list } = layered(...layers.map((layer) => subfolder(storage, layer)));
  return { files: { find, list }, language };
}

async function layoutOf(storage: CascStorage, { data }: DataOptions): Promise<Layout> {
  for (const layout of [FROM_1_31, OF_1_30]) {
    if ((await storage.list(layout.base)).length > 0) return layout;
  }
  throw new InputError("This CASC storage is not Warcraft III's", {
    at: { file: data ?? "" },
    cure: "Give --data the folder that Warcraft III is installed in",
  });
}

/** The one that was asked for. Otherwise the one that was installed, or any that is downloaded. */
async function chooseLanguage(
  storage: CascStorage,
  layout: Layout,
  { language: asked, data }: DataOptions,
): Promise<Language> {
  const installed = LANGUAGES.filter(({ code }) => storage.tags.includes(`${code} text`));
  const isDownloaded = async (language: Language) =>
    installed.includes(language) ||
    await storage.downloadedShare(layout.language(language.code)) > DOWNLOADED_SHARE;
  const candidates = asked === undefined ? [...installed, ...LANGUAGES] : languagesNamed(asked);
  for (const language of candidates) if (await isDownloaded(language)) return language;
  if (asked === undefined) return ENGLISH;

  const usable: string[] = [];
  let isListed = false;
  for (const language of LANGUAGES) {
    if (await isDownloaded(language)) usable.push(`${language.name} (${language.code})`);
    if (!candidates.includes(language)) continue;
    isListed ||= await storage.find(layout.language(language.code)) !== undefined;
  }
  const problem = isListed
    ? `The game lists ${candidates[0].name}, but that language is not downloaded`
    : `The game has no language "${asked}"`;
  const download = isListed
    ? ". To download it, choose it in the Battle.net app's Game Settings"
    : "";
  throw new LanguageError(problem, {
    at: { file: data ?? "" },
    cure: `This install has ${usable.join(", ") || "no language"}${download}`,
  });
}
