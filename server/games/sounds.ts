import { TEST_SOUND } from "../../core/audio/mixer.ts";
import { findFirst, type GameFile } from "../files/source.ts";
import type { GameData } from "./game.ts";
import type { LoadedGame } from "./loaded_game.ts";
import type { Game } from "./own.ts";

interface SoundSources {
  readonly own?: Game;
  readonly classic?: GameData;
  /** Whether FFmpeg is there to decode files. */
  readonly canDecode: boolean;
  readonly warn?: (message: string) => void;
}

/** Finds a sound among those that a Game makes itself, and else among the files. */
export function soundLoader(
  { own, classic, canDecode, warn }: SoundSources,
): LoadedGame["loadSound"] {
  return async (name, files) => {
    if (own?.sounds && Object.hasOwn(own.sounds, name)) return own.sounds[name]();
    if (name === TEST_SOUND) {
      if (!canDecode || !classic?.testSound) return undefined;
      const { useBuiltIn } = await import("./art.ts");
      return await classic.testSound().then(decodeSound).catch(useBuiltIn("test sound", warn));
    }
    const file = await findFirst(files, [...await classic?.soundPaths?.(name) ?? [], name]);
    if (!file) return undefined;
    if (canDecode) return await decodeSound(file);
    warn?.(`${file.name} is not played: sound files need FFmpeg`);
  };
}

async function decodeSound(file: GameFile): Promise<Int16Array> {
  return await (await import("../ffmpeg/sound.ts")).decodeSound(file);
}
