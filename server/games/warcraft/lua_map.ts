// A Lua map's script is refused. Its terrain is still shown, so its author can look at the map.
import { InputError } from "../../../core/errors.ts";
import type { MapOnDisk } from "../game.ts";

const CAUSE = "It is a Lua map, and only JASS scripts can be run";

/** Runs in place of the Lua script. */
export const EMPTY_SCRIPT = "function main takes nothing returns nothing\nendfunction";

export function luaRefusal(file: string): InputError {
  return new InputError(CAUSE, {
    at: { file },
    cure: "serve shows its terrain, and strings and translate work on its text",
  });
}

/** The map reports that its script has died, so a replay of it fails, and live viewing goes on. */
export function withScriptRefused(map: MapOnDisk, file: string): MapOnDisk {
  return {
    ...map,
    start(imports) {
      imports.warn(luaRefusal(file).message);
      imports.trace("thread-died", { at: file, cause: CAUSE, main: true });
      return map.start(imports);
    },
    cutscenes() {
      throw luaRefusal(file);
    },
  };
}
