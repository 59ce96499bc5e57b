// Reads Generals maps and tables, and the game's folder, for the game's rules in core.
import { basename, dirname } from "node:path";
import { type MapScripts, moviesOfMap } from "../../../core/games/generals/map/scripts.ts";
import { styleOf, withMapIni } from "../../../core/games/generals/style.ts";
import { chooseLanguage, entriesIn, LANGUAGES, type Table } from "../../../core/text/table.ts";
import { IndexedTable } from "../../../core/games/generals/proofread/indexed_table.ts";
import type { Finding, Unjudged } from "../../../core/proofread/finding.ts";
import { type GameText, proofreadMap } from "../../../core/games/generals/proofread/map.ts";
import type { FileReport } from "../../../core/proofread/report.ts";
import { Rulers } from "../../../core/games/generals/proofread/ruler.ts";
import { proofreadTable } from "../../../core/games/generals/proofread/table.ts";
import { suggest } from "../../../core/suggest.ts";
import { loadFonts } from "../../../render/glyphs.ts";
import { diskFile, folderSource, statOf } from "../../files/disk.ts";
import { isTableFile } from "./file_names.ts";
import { type GeneralsFolder, type Localisation, openFolder, readIni } from "./folder.ts";
import { type Located, mapNamed } from "./map_names.ts";
import { readMap } from "./maps.ts";
import { readTable, tableOfTranslation, type TableOnDisk } from "./tables.ts";
import type { CheckOptions } from "../adapter.ts";

/** Returns the check of a map or a table. The game's folder is read once for them all. */
export async function openProofreader(
  options: CheckOptions,
): Promise<(path: string) => Promise<FileReport>> {
  const { strings, translation } = options;
  const [folder, extra, fonts] = await Promise.all([
    openFolder(options),
    translation
      ? tableOfTranslation(translation)
      : strings === undefined
      ? undefined
      : diskFile(strings).then((file) => readTable(file, options)),
    loadFonts(),
  ]);
  const context = { sizes: options.sizes, rulers: new Rulers(fonts) };
  const names = options.language === undefined && folder.languages.length > 0
    ? folder.languages
    : [folder.language];
  const localisations = await Promise.all(names.map((name) => folder.localisation(name)));
  const known = folder.languages.length > 0 || options.language !== undefined;
  const gameTexts = localisations.map((localisation) => gameTextOf(localisation, extra, known));

  async function checkMap(path: string): Promise<FileReport> {
    const { file, beside }: Located = await statOf(path)
      ? { file: await diskFile(path) }
      : await mapNamed(path, folder.files);
    const { scripts, table, ini } = await readMap(file, options, beside);
    const languages = gameTexts.map((each) => ({ ...each, style: withMapIni(each.style, ini) }));
    const report = proofreadMap(scripts, table, {
      ...options,
      ...context,
      languages,
      findingsOnly: options.html === undefined,
    });
    const movies = await checkMovies(scripts, localisations, known);
    return {
      ...report,
      findings: [...report.findings, ...movies.findings],
      unjudged: [...report.unjudged ?? [], ...movies.unjudged],
    };
  }

  async function checkTable(path: string): Promise<FileReport> {
    const own = await readTable(await diskFile(path), options);
    // Another table, such as the game's, is no translation of this one.
    const table = extra && translation ? translated(own, extra) : own;
    const languages = await Promise.all(
      languagesOf(table, options.language).map(async (language) => ({
        language,
        style: await styleFor(path, language, folder, options),
      })),
    );
    const report = proofreadTable(table, { ...context, languages, labels: options.labels });
    return { ...report, file: path };
  }

  return (path) => isTableFile(path) ? checkTable(path) : checkMap(path);
}

/** `known` is false if the language was neither asked for nor found, and is only the default. */
function gameTextOf(
  localisation: Localisation,
  extra: TableOnDisk | undefined,
  known: boolean,
): GameText {
  const language = known ? localisation.language : undefined;
  return {
    language,
    style: localisation.style,
    user: extra && new IndexedTable(extra, language),
    game: localisation.table && new IndexedTable(localisation.table, language),
    complete: localisation.table !== undefined ||
      /^generals.*\.(csf|str)$/i.test(basename(extra?.file ?? "")),
  };
}

/** The languages to read from a bare table. For a table of one language, its folder's name may tell. */
function languagesOf(table: Table, wanted: string | undefined): (string | undefined)[] {
  if (table.format === "multi-language") {
    const all = table.translations.map(({ language }) => language!);
    return wanted === undefined ? all : [chooseLanguage(wanted, all, table.file)];
  }
  const name = (wanted ?? basename(dirname(table.file))).toLowerCase();
  const named = [...LANGUAGES.values()].find((language) => language.toLowerCase() === name);
  return [named ?? LANGUAGES.get(wanted?.toUpperCase() ?? "") ?? wanted];
}

/** The game's style in a language or, with no game's folder, that of a `Language.ini` by the table. */
async function styleFor(
  path: string,
  language: string | undefined,
  folder: GeneralsFolder,
  options: CheckOptions,
) {
  const installed = folder.languages.find((each) => each.toLowerCase() === language?.toLowerCase());
  if (folder.languages.length > 0) return (await folder.localisation(installed)).style;
  const beside = await readIni(folderSource(dirname(path)), ["Language.ini"], options);
  return { ...(await folder.localisation()).style, ...styleOf([], beside) };
}

/** The user's texts for the labels of a table. */
function translated(table: TableOnDisk, user: TableOnDisk): TableOnDisk {
  const labels = new Set(entriesIn(table).map(({ label }) => label.toLowerCase()));
  const entries = entriesIn(user).filter(({ label }) => labels.has(label.toLowerCase()));
  return { ...user, translations: [{ entries }] };
}

async function checkMovies(
  map: MapScripts,
  localisations: readonly Localisation[],
  known: boolean,
) {
  const { file } = map;
  const names = moviesOfMap(map);
  const findings: Finding[] = [];
  const unjudged: Unjudged[] = [];
  for (const label of names) {
    for (const { movies, findMovie, language } of localisations) {
      const search = await findMovie(label);
      if (movies.size === 0) {
        const message = `could not judge the movie "${label}" without Video.ini (give --data)`;
        unjudged.push({ file, message });
      } else if (!search) {
        const message = `Video.ini has no movie of this name, so nothing plays. ` +
          suggest(label, [...movies.keys()]);
        findings.push({ rule: "missing-movie", label, file, message });
      } else if (!search.found) {
        const message = `There is no ${search.paths.join(" or ")}, so nothing plays. ` +
          "Copy it there: the game does not look in archives";
        findings.push({
          rule: "missing-movie",
          label,
          file,
          message,
          language: known ? language : undefined,
        });
      }
    }
  }
  return { findings, unjudged };
}
