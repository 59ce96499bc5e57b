import { soundLabels } from "../../../core/games/warcraft/sound_labels.ts";
import { readText } from "../../files/text.ts";
import { filesOf, type Install } from "./install.ts";

const TABLES = ["UISounds", "AmbienceSounds", "AbilitySounds", "AnimSounds", "UnitAckSounds"];

type SoundLabels = ReturnType<typeof soundLabels>;

const read = new WeakMap<Install, Promise<SoundLabels>>();

/** What the game's sound labels stand for. They are read once for all its maps. */
export function readSoundLabels(install: Install): Promise<SoundLabels> {
  return read.getOrInsertComputed(install, async () => {
    const tables = await Promise.all(TABLES.map(async (name) => {
      const file = await filesOf(install).find(`UI\\SoundInfo\\${name}.slk`);
      return file ? await readText(file, { encoding: "utf-8" }) : "";
    }));
    return soundLabels(tables);
  });
}
