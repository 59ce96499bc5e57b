// Music names: a script says "Music", and UI\war3skins.txt says which tracks that means.
import type { Sections } from "../../text/sections.ts";

/** The files that give music names their meaning. */
export interface Skins {
  /** The map's `war3mapSkin.txt`, which overrides the game's. */
  readonly map?: Sections;
  /** The game's `UI\war3skins.txt`. */
  readonly game?: Sections;
  /** The Frozen Throne has playlists of its own. */
  readonly expansion: boolean;
}

/** The tracks that a path, a `;` list of paths or a skin's key stands for; none for an unknown key. */
export function playlist(skins: Skins, name: string, race = "Default"): string[] {
  const list = /[\\/.;]/.test(name) ? name : skinValue(skins, name.toLowerCase(), race) ?? "";
  return list.split(";").map((track) => track.replaceAll('"', "").trim()).filter(Boolean);
}

/** `key` is in lower case. */
export function skinValue(
  { map, game, expansion }: Skins,
  key: string,
  race: string,
): string | undefined {
  const keys = [`${key}_v${expansion ? 1 : 0}`, key];
  return [map?.get("customskin"), game?.get(race.toLowerCase()), game?.get("default")]
    .flatMap((section) => keys.map((each) => section?.entries.get(each)?.value))
    .find((value) => value !== undefined);
}
