import { parseJass } from "../../../core/games/warcraft/jass/parser.ts";
import { compileMap } from "../../../core/games/warcraft/mission.ts";
import { playlist } from "../../../core/games/warcraft/skins.ts";
import { plainText, stringId } from "../../../core/text/wts.ts";
import { readText } from "../../files/text.ts";
import type { MapOnDisk } from "../game.ts";
import { editionOf, filesOf, type Install } from "./install.ts";
import { readLibrary } from "./library.ts";
import { loadStage } from "./load_stage.ts";
import { EMPTY_SCRIPT, withScriptRefused } from "./lua_map.ts";
import { type Location, openMapFiles } from "./map_files.ts";
import { readSkins } from "./skins.ts";
import { readSoundLabels } from "./game_tables.ts";
import { readStrings } from "./string_files.ts";

/** Reads and checks all that a map's script needs, so that a fault shows before the map starts. */
export async function loadMapAt(install: Install, location: Location): Promise<MapOnDisk> {
  const { options, folder } = install;
  const map = await openMapFiles(location, folder);
  const text = map.isLua ? EMPTY_SCRIPT : await readText(map.script, options);
  const script = parseJass(text, map.script.name);
  const library = await readLibrary(map.files, filesOf(install), options);
  const { strings, placeOf } = await readStrings(map.strings, options);
  const edition = editionOf(install, map.name, text);
  const files = filesOf(install, map.files);
  const skins = await readSkins(files, edition !== "roc", options);
  const stage = await loadStage(install, map.files);

  const compiled = compileMap({
    scripts: [...library.scripts, script],
    strings: (id) => strings.get(id),
    placeOfString: placeOf,
    edition,
    difficulty: options.difficulty,
    ...stage.facts,
    soundOf: await readSoundLabels(install),
    playlist: (name, race) => playlist(skins, name, race),
  });
  const loaded: MapOnDisk = {
    ...compiled,
    strings(label) {
      const found = strings.get(stringId(label.toUpperCase()) ?? NaN);
      return found && plainText(found);
    },
    files,
    watch: [...map.watch, ...library.watch, ...stage.watch],
  };
  return map.isLua ? withScriptRefused(loaded, map.name) : loaded;
}
