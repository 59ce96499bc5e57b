// The faults of a Warcraft III map that its script's tree shows. What cannot be judged is a warning.
import { dirname } from "node:path";
import { describePlace, InputError } from "../../../core/errors.ts";
import { extensionOf, moviePath, pathKey } from "../../../core/paths.ts";
import type { Finding } from "../../../core/proofread/finding.ts";
import { parseJass } from "../../../core/games/warcraft/jass/parser.ts";
import type { Script } from "../../../core/games/warcraft/jass/syntax.ts";
import { warcraftMission } from "../../../core/games/warcraft/mission.ts";
import {
  isStockMovie,
  type ScriptUses,
  type Use,
  usesOf,
} from "../../../core/games/warcraft/script_uses.ts";
import { readText } from "../../files/text.ts";
import type { DataOptions } from "../game.ts";
import { findMovie } from "../../movies/open.ts";
import { filesOf, findLevel, type Install, openInstall } from "./install.ts";
import { readLibrary } from "./library.ts";
import { luaRefusal } from "./lua_map.ts";
import { type Location, type MapFiles, openMapFiles, readStrings } from "./map_files.ts";

const UNPLAYED = {
  "no-exit": "the script never ends the map. Follow it with ChangeLevel, EndGame or a victory",
  "after-exit": "the map has ended by then. Queue it before ChangeLevel or EndGame",
};

/** How to look for one kind of thing that a script names. */
interface Search {
  readonly kind: "movie" | "level";
  find(name: string): Promise<unknown>;
  /** Whether it is the author's to bring, so that its absence counts even with no game to search. */
  isOwn(name: string): boolean;
}

/** The game is opened once for all the maps of one run. */
const installs = new WeakMap<DataOptions, Promise<Install>>();

/** Proofreads a map archive, an unpacked map, a lone script, or every map of a `.w3n`. */
export async function proofreadWarcraftMap(path: string, options: DataOptions): Promise<Finding[]> {
  const install =
    await (extensionOf(path) === ".w3n"
      ? openInstall(options, path)
      : installs.getOrInsertComputed(options, () => openInstall(options)));
  if (!install.custom) return await proofreadMap(install, path, dirname(path));

  const findings: Finding[][] = [];
  for (const name of install.custom.maps) {
    const location = await findLevel(install, name);
    const message = `The campaign lists "${name}" but does not hold it. Add the map again`;
    findings.push(
      location
        ? await orSyntax(name, () => proofreadMap(install, location))
        : [{ rule: "missing-level", label: name, file: path, message }],
    );
  }
  return findings.flat();
}

async function proofreadMap(
  install: Install,
  location: Location,
  beside?: string,
): Promise<Finding[]> {
  const map = await openMapFiles(location, install.folder);
  if (map.isLua) throw luaRefusal(map.name);
  const file = map.script.name;
  return await orSyntax(file, async () => {
    const script = parseJass(await readText(map.script, install.options), file);
    const uses = usesOf(script);
    const { faults, standsAlone } = await link(install, map, script);
    const files = filesOf(install, map.files);
    const movies: Search = {
      kind: "movie",
      find: (name) => findMovie(moviePath(name), files),
      isOwn: (name) => standsAlone && !isStockMovie(name),
    };
    const levels: Search = {
      kind: "level",
      find: (name) => findLevel(install, name, beside),
      isOwn: (name) => (standsAlone || !!install.custom) && !pathKey(name).startsWith("maps\\"),
    };
    return [
      ...faults,
      ...await orSyntax(file, () => missingLabels(install, map, uses)),
      ...await missing(install, file, uses.movies, movies),
      ...await missing(install, file, uses.levels, levels),
      ...uses.movies.flatMap(({ name, line, unplayed }): Finding[] => {
        if (!unplayed) return [];
        const message = `${name ? `"${name}"` : "A movie"} is queued, but ${UNPLAYED[unplayed]}`;
        return [{ rule: "movie-never-played", label: name ?? "", file, line, message }];
      }),
    ];
  });
}

/** A file that cannot be read is one finding, and the other checks go on. */
async function orSyntax(
  file: string,
  check: () => Finding[] | Promise<Finding[]>,
): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { at, problem, cure } = error;
    const message = `${problem}${at?.column ? ` (column ${at.column})` : ""}${
      cure ? `. ${cure}` : ""
    }`;
    return [{ rule: "syntax", label: "", file: at?.file ?? file, line: at?.line, message }];
  }
}

/** Finds an unknown name or a wrong type, and whether the script runs with no game at all. */
async function link(install: Install, map: MapFiles, script: Script) {
  const { options, folder } = install;
  const { scripts, absent } = await readLibrary(map.files, filesOf(install), options);
  const faults = await orSyntax(script.file, () => {
    warcraftMission({ scripts: [...scripts, script], strings: () => undefined, edition: "" });
    return [];
  });
  if (faults.length === 0) {
    return { faults, standsAlone: scripts.length === 0 && folder.root === undefined };
  }
  if (absent.length === 0) return { faults, standsAlone: false };
  const why = `from here on, names and types cannot be checked without ${absent.join(" and ")}`;
  options.warn?.(`${describePlace(faults[0])}: ${why}. Give --data or --scripts`);
  return { faults: [], standsAlone: false };
}

async function missingLabels(
  install: Install,
  map: MapFiles,
  uses: ScriptUses,
): Promise<Finding[]> {
  const strings = await readStrings(map.strings, install.options);
  const absent = uses.labels.filter(({ id }) => !strings.has(id));
  return [...Map.groupBy(absent, ({ id }) => id).values()].map(([{ label, id, line }]) => ({
    rule: "missing-label",
    label,
    file: map.script.name,
    line,
    message: map.strings
      ? `${label} has no text. Add STRING ${id} to ${map.strings.name}`
      : `${label} has no text, since the map has no war3map.wts. Add one with STRING ${id}`,
  }));
}

/** One finding for each movie or level that is not found, at its first use. */
async function missing(
  { folder, options }: Install,
  file: string,
  uses: readonly Use[],
  { kind, find, isOwn }: Search,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [{ name, line }] of Map.groupBy(uses, ({ name }) => name?.toLowerCase()).values()) {
    if (name !== undefined && await find(name)) continue;
    const note = (text: string) => options.warn?.(`${describePlace({ file, line })}: ${text}`);
    if (name === undefined) {
      note(`this ${kind}'s name is worked out while the map runs, so it is not checked`);
    } else if (folder.unseen && !isOwn(name)) {
      note(`cannot tell whether the game has the ${kind} "${name}". ${folder.unseen}`);
    } else {
      const path = kind === "movie" ? moviePath(name) : name;
      const where = folder.root === undefined ? "with the map" : `in ${folder.root}`;
      const message = `There is no ${kind} ${path} ${where}. Check the name, or put it there`;
      findings.push({ rule: `missing-${kind}`, label: name, file, line, message });
    }
  }
  return findings;
}
