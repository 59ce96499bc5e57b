import { clamp } from "../../../frame/geometry.ts";
import { native, type Natives } from "./native.ts";
import { toInteger } from "./numbers.ts";

/** Our own words for the keys that Blizzard.j's victory and defeat dialogs ask for. */
const ENGLISH = new Map(Object.entries({
  GAMEOVER_VICTORY_MSG: "Victory!",
  GAMEOVER_DEFEAT_MSG: "You have been defeated.",
  GAMEOVER_GAME_OVER: "The game is over.",
  GAMEOVER_DISCONNECTED: "The connection was lost.",
  GAMEOVER_CONTINUE: "Continue",
  GAMEOVER_CONTINUE_GAME: "Continue",
  GAMEOVER_CONTINUE_OBSERVING: "Keep Watching",
  GAMEOVER_OK: "OK",
  GAMEOVER_RESTART: "Restart",
  GAMEOVER_REDUCE_DIFFICULTY: "Reduce Difficulty",
  GAMEOVER_LOAD: "Load",
  GAMEOVER_QUIT_MISSION: "Quit",
  GAMEOVER_QUIT_GAME: "Quit",
  PLAYER_VICTORIOUS: "%s has won.",
  PLAYER_DEFEATED: "%s has lost.",
  PLAYER_LEFT_GAME: "%s has left.",
}));

/** Only ASCII letters have a case: the other bytes are parts of characters. */
function inCase(bytes: string, upper: boolean): string {
  return bytes.replace(/[a-z]+/gi, (run) => upper ? run.toUpperCase() : run.toLowerCase());
}

/** FNV-1a. Like the game's own hash, it ignores case and the direction of slashes. */
function hash(bytes: string): number {
  let sum = 0x811c9dc5;
  for (const byte of inCase(bytes, true).replaceAll("/", "\\")) {
    sum = Math.imul(sum ^ byte.charCodeAt(0), 0x01000193);
  }
  return bytes === "" ? 0 : sum;
}

export const STRING_NATIVES: Natives = {
  I2S: native(["integer"], "bytes", (_, value) => String(value)),
  R2S: native(["real"], "bytes", (_, value) => value.toFixed(3)),
  R2SW: native(
    ["real", "integer", "integer"],
    "bytes",
    (_, value, width, decimals) =>
      value.toFixed(clamp(decimals, 1, 9)).padStart(Math.min(width, 99)),
  ),
  S2I: native(["bytes"], "integer", (_, text) => toInteger(parseInt(text, 10))),
  S2R: native(["bytes"], "real", (_, text) => {
    const value = Math.fround(Number(/^ *[-+]?\d*\.?\d*/.exec(text)![0]));
    return Number.isFinite(value) ? value : 0;
  }),

  StringLength: native(["bytes"], "integer", (_, bytes) => bytes.length),
  SubString: native(
    ["bytes", "integer", "integer"],
    "bytes",
    (_, bytes, start, end) => {
      if (start > bytes.length) return undefined;
      return start < 0 ? "" : bytes.slice(start, end < start ? undefined : end);
    },
  ),
  StringCase: native(["bytes", "boolean"], "bytes", (_, bytes, upper) => inCase(bytes, upper)),
  StringHash: native(["bytes"], "integer", (_, bytes) => hash(bytes)),

  GetLocalizedString: native(
    ["text"],
    "text",
    (context, key) => ENGLISH.get(key) ?? context.lookUp(key),
  ),
  GetLocalizedHotkey: native(["text"], "integer", () => 0),
};
