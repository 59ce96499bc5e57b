// The movies and levels that a script names. The caller looks for their files.
import { moviePath, pathKey } from "../../../paths.ts";
import type { Finding, Unjudged } from "../../../proofread/finding.ts";
import { isStockMovie, type NameUse } from "../script_uses.ts";
import type { MapScript } from "./script.ts";

const UNPLAYED = {
  "no-exit": "the script never ends the map. Follow it with ChangeLevel, EndGame or a victory",
  "after-exit": "the map has ended by then. Queue it before ChangeLevel or EndGame",
};

/** What a search for the files found, and where it could look. */
export interface NameSearch {
  /** The names that were found, as the script gives them. */
  readonly found: Readonly<Record<"movie" | "level", ReadonlySet<string>>>;
  /** The game's folder, if one was searched. */
  readonly root?: string;
  /** Why the game may have files that the search could not see, and what to do about it. */
  readonly unseen?: string;
  /** Whether the script runs with no game at all, and so has to bring its own files. */
  readonly standsAlone: boolean;
  readonly inCampaign: boolean;
}

/** One finding for each movie or level that is not found, at its first use. */
export function checkNames(
  script: MapScript,
  search: NameSearch,
): { findings: Finding[]; unjudged: Unjudged[] } {
  const { file, uses: { movies, levels } } = script;
  const findings: Finding[] = [];
  const unjudged: Unjudged[] = [];
  const add = (rule: Finding["rule"], label: string, message: string, uses: readonly NameUse[]) => {
    const named = script.nameScript(message, uses.map(({ line }) => line));
    findings.push({ rule, label, file, message: named, line: uses[0].line });
  };

  for (const [kind, all] of [["movie", movies], ["level", levels]] as const) {
    for (const uses of Map.groupBy(all, ({ name }) => name?.toLowerCase()).values()) {
      const [{ name, line }] = uses;
      if (name === undefined) {
        const message =
          `this ${kind}'s name is worked out while the map runs, so it is not checked`;
        unjudged.push({ file, line, message });
      } else if (search.found[kind].has(name)) continue;
      else if (search.unseen && !mustComeWithMap(kind, name, search)) {
        const message = `cannot tell whether the game has the ${kind} "${name}". ${search.unseen}`;
        unjudged.push({ file, line, message });
      } else {
        const path = kind === "movie" ? moviePath(name) : name;
        const where = search.root === undefined ? "with the map" : `in ${search.root}`;
        const message = `There is no ${kind} ${path} ${where}. Check the name, or put it there`;
        add(`missing-${kind}`, name, message, uses);
      }
    }
  }
  for (const use of movies) {
    const { name, unplayed } = use;
    if (!unplayed) continue;
    const message = `${name ? `"${name}"` : "A movie"} is queued, but ${UNPLAYED[unplayed]}`;
    add("movie-never-played", name ?? "", message, [use]);
  }
  return { findings, unjudged };
}

/** Whether the author must supply the file. It is then missing even with no game to search. */
function mustComeWithMap(
  kind: string,
  name: string,
  { standsAlone, inCampaign }: NameSearch,
): boolean {
  return kind === "movie"
    ? standsAlone && !isStockMovie(name)
    : (standsAlone || inCampaign) && !pathKey(name).startsWith("maps\\");
}
