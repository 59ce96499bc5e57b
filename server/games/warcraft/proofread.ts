// Reads Warcraft III maps and string files, and the game's folder, for the game's rules in core.
import { basename, dirname } from "node:path";
import { InputError } from "../../../core/errors.ts";
import { parseJass } from "../../../core/games/warcraft/jass/parser.ts";
import type { Script } from "../../../core/games/warcraft/jass/syntax.ts";
import { compileMap } from "../../../core/games/warcraft/mission.ts";
import { checkStrings, proofreadMap } from "../../../core/games/warcraft/proofread/map.ts";
import { checkNames } from "../../../core/games/warcraft/proofread/names.ts";
import { MapScript } from "../../../core/games/warcraft/proofread/script.ts";
import { Panel } from "../../../core/games/warcraft/proofread/text_rules.ts";
import type { NameUse } from "../../../core/games/warcraft/script_uses.ts";
import { lazy } from "../../../core/lazy.ts";
import { extensionOf, moviePath, stemOf } from "../../../core/paths.ts";
import { type Finding, refusalOf, type Unjudged } from "../../../core/proofread/finding.ts";
import { type FileReport, reportOf } from "../../../core/proofread/report.ts";
import { loadFonts } from "../../../render/glyphs.ts";
import { diskFile, folderSource, statOf } from "../../files/disk.ts";
import { readText } from "../../files/text.ts";
import { readTextFile } from "../../files/text_files.ts";
import { findMovie } from "../../movies/names.ts";
import type { CheckOptions } from "../adapter.ts";
import { CAMPAIGN_EXTENSIONS, CAMPAIGN_STRINGS, TABLE_EXTENSIONS } from "./file_names.ts";
import { filesOf, findLevel, type Install, openInstall } from "./install.ts";
import { readLibrary } from "./library.ts";
import { luaRefusal } from "./lua_map.ts";
import { type Location, type MapFiles, openMapFiles } from "./map_files.ts";
import { readMapLanguages } from "./map_languages.ts";
import { mapNamed } from "./map_names.ts";

/** Returns the check of a map, a campaign or a file of strings. The game is opened once. */
export async function openProofreader(
  options: CheckOptions,
): Promise<(path: string) => Promise<FileReport>> {
  const [fonts, user] = await Promise.all([loadFonts(), options.userFile?.()]);
  const panel = new Panel(fonts.measureText);
  const openGame = lazy(() => openInstall(options));

  async function checkMap(install: Install, location: Location, part?: string) {
    const { folder, custom } = install;
    const map = await openMapFiles(location, folder);
    if (map.isLua) throw luaRefusal(map.name);
    return await orSyntax(map.script.name, async () => {
      const parsed = parseJass(await readText(map.script, options), map.script.name);
      const linked = await link(install, map, parsed);
      const script = new MapScript(parsed, linked.findNeverRun);
      const { languages, unreadable } = await readMapLanguages(map, options);
      const texts = proofreadMap(script, { languages, panel, user, part });
      const files = filesOf(install, map.files);
      const beside = custom ? undefined : dirname(map.name);
      const found = {
        movie: await namesFound(script.uses.movies, (name) => findMovie(moviePath(name), files)),
        level: await namesFound(script.uses.levels, (name) => findLevel(install, name, beside)),
      };
      const names = checkNames(script, { ...folder, ...linked, found, inCampaign: !!custom });
      return {
        ...texts,
        file: map.name,
        findings: [...linked.findings, ...unreadable, ...texts.findings, ...names.findings],
        unjudged: [...linked.unjudged, ...names.unjudged],
      };
    });
  }

  async function checkCampaign(file: string): Promise<FileReport> {
    const install = await openInstall(options, file);
    const { files, maps } = install.custom!;
    const reports: FileReport[] = [];
    for (const name of maps) {
      const location = await findLevel(install, name);
      const message = `The campaign lists "${name}" but does not hold it. Add the map again`;
      reports.push(
        location
          ? await orSyntax(name, () => checkMap(install, location, name))
          : reportOf(file, [{ rule: "missing-level", label: name, file, message }]),
      );
    }
    const own = { files, strings: await files.find(CAMPAIGN_STRINGS) };
    const { languages, unreadable } = await readMapLanguages(own, options, CAMPAIGN_STRINGS);
    const ofStrings = languages.flatMap(({ strings, language }) =>
      strings ? checkStrings(strings, { user, language }).findings : []
    );
    return {
      file,
      findings: [...unreadable, ...ofStrings, ...reports.flatMap(({ findings }) => findings)],
      notes: [],
      unjudged: reports.flatMap(({ unjudged = [] }) => unjudged),
      languages: [
        ...languages.map((each) => ({ ...each, style: {}, texts: [] })),
        ...reports.flatMap(({ languages }) => languages),
      ],
    };
  }

  /** A `.wts` is checked with the script beside it, if there is one. */
  async function checkTable(file: string): Promise<FileReport> {
    const isWts = extensionOf(file) === ".wts";
    const script = isWts && await folderSource(dirname(file)).find(`${stemOf(basename(file))}.j`);
    if (script) return await checkMap(await openGame(), script.name);
    const strings = await readTextFile(await diskFile(file), options);
    const { entries, findings } = checkStrings(strings, { user });
    const message = "could not judge whether its texts fit, since no script is beside it. " +
      "Proofread the map, with this file as --strings";
    return {
      ...reportOf(file, findings),
      unjudged: isWts ? [{ file, message }] : [],
      languages: [{ style: {}, texts: [], strings: { ...strings, entries } }],
    };
  }

  return async (path) => {
    if (CAMPAIGN_EXTENSIONS.includes(extensionOf(path))) return await checkCampaign(path);
    if (TABLE_EXTENSIONS.includes(extensionOf(path))) return await checkTable(path);
    const install = await openGame();
    const location = await statOf(path) ? path : await mapNamed(install, path);
    return { ...await checkMap(install, location), file: path };
  };
}

/** A script or a map that cannot be read is one finding, and the other checks go on. */
async function orSyntax(file: string, check: () => Promise<FileReport>): Promise<FileReport> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return reportOf(file, [refusalOf(error, file)]);
  }
}

/** Finds an unknown name or a wrong type, and whether the script runs with no game at all. */
async function link(install: Install, map: MapFiles, script: Script) {
  const { scripts, absent } = await readLibrary(map.files, filesOf(install), install.options);
  const result = { findings: [] as Finding[], unjudged: [] as Unjudged[], standsAlone: false };
  try {
    const { cutscenes } = compileMap({
      scripts: [...scripts, script],
      strings: () => undefined,
      edition: "",
    });
    const findNeverRun = () =>
      new Set(cutscenes().filter((it) => it.neverRuns).map((it) => it.name));
    const standsAlone = scripts.length === 0 && install.folder.root === undefined;
    return { ...result, standsAlone, findNeverRun };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const fault = refusalOf(error, script.file);
    const message = `from here on, names and types cannot be checked without ` +
      `${absent.join(" and ")}. Give --data or --scripts`;
    if (absent.length === 0) result.findings.push(fault);
    else result.unjudged.push({ file: fault.file, line: fault.line, message });
    return { ...result, findNeverRun: undefined };
  }
}

async function namesFound(
  uses: readonly NameUse[],
  find: (name: string) => Promise<unknown>,
): Promise<Set<string>> {
  const found = new Set<string>();
  for (const name of new Set(uses.flatMap(({ name }) => name ?? []))) {
    if (await find(name)) found.add(name);
  }
  return found;
}
