// The game's tables of units and sounds. Each is read once, for all of the game's maps.
import { soundLabels } from "../../../core/games/warcraft/sound_labels.ts";
import { type GameUnits, parseGameUnits } from "../../../core/games/warcraft/unit_types.ts";
import { readText } from "../../files/text.ts";
import { filesOf, type Install } from "./install.ts";

const UNIT_TABLES = ["UnitBalance.slk", "UnitData.slk"];
const UNIT_NAMES = ["Human", "Orc", "Undead", "NightElf", "Neutral", "Campaign"]
  .map((race) => `${race}UnitStrings.txt`);
const SOUND_TABLES = ["UISounds", "AmbienceSounds", "AbilitySounds", "AnimSounds", "UnitAckSounds"]
  .map((name) => `${name}.slk`);

type SoundLabels = ReturnType<typeof soundLabels>;

const units = new WeakMap<Install, Promise<GameUnits>>();
const sounds = new WeakMap<Install, Promise<SoundLabels>>();

export function readGameUnits(install: Install): Promise<GameUnits> {
  const read = (names: readonly string[]) => readTables(install, "Units", names);
  return units.getOrInsertComputed(
    install,
    async () => parseGameUnits(await read(UNIT_TABLES), await read(UNIT_NAMES)),
  );
}

export function readSoundLabels(install: Install): Promise<SoundLabels> {
  return sounds.getOrInsertComputed(
    install,
    async () => soundLabels(await readTables(install, "UI\\SoundInfo", SOUND_TABLES)),
  );
}

/** A file that is absent reads as empty. The game writes these in UTF-8 in every language. */
function readTables(install: Install, folder: string, names: readonly string[]): Promise<string[]> {
  const files = filesOf(install);
  return Promise.all(names.map(async (name) => {
    const file = await files.find(`${folder}\\${name}`);
    return file ? await readText(file, { encoding: "utf-8" }) : "";
  }));
}
