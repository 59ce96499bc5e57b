// StarLancer's folder, for the shapes, fonts, words and test sound of its pause menu.
import { type Campaign, campaignOfMaps } from "../../../core/campaign/campaign.ts";
import { InputError } from "../../../core/errors.ts";
import { openDllStrings } from "../../../core/games/starlancer/dll.ts";
import { soundInBank } from "../../../core/games/starlancer/fat.ts";
import { coverageFont, parseFont } from "../../../core/games/starlancer/fnt.ts";
import { menuShapes } from "../../../core/games/starlancer/shapes.ts";
import { ShapeSet } from "../../../core/games/starlancer/spr.ts";
import { menuWords } from "../../../core/games/starlancer/words.ts";
import type { MenuArt } from "../../../core/ui/art.ts";
import { folderSource } from "../../files/disk.ts";
import { type GameFile, readBytes } from "../../files/source.ts";
import type { OpenOptions } from "../adapter.ts";
import { useBuiltIn } from "../art.ts";
import type { GameData } from "../game.ts";
import { MEMBER_LIMIT_MIB, openHog, type ReadMember } from "./hog.ts";

/** Its number in stdsmp.fat. */
const TEST_SOUND_INDEX = 14;

/** The game's missions cannot be run, so the front end offers the built-in still picture. */
const CAMPAIGN: Campaign = {
  ...campaignOfMaps("StarLancer", "starlancer", []),
  missions: [{ header: "Escape opens the menu", title: "Pause menu", file: "blank", open: true }],
};

export async function openStarLancer({ data, warn }: OpenOptions): Promise<GameData> {
  const files = folderSource(data!);
  const find = async (name: string) => {
    const file = await files.find(name);
    if (!file) throw new InputError(`It has no ${name}`, { at: { file: data! } });
    return file;
  };
  const hog = await find("resource.hog").then(({ diskPath }) => openHog(diskPath!))
    .catch(useBuiltIn("art", warn));
  const russian = await files.find("RANGUAGE.DLL");
  const words = await Promise.resolve(russian ?? find("LANGUAGE.DLL")).then(readWords)
    .catch(useBuiltIn("English", warn));
  const pictures = hog && await readPictures(hog, russian ? "windows-1251" : "windows-1252", warn);
  return {
    name: "starlancer",
    // Settings that users stored for this folder with 0.1.0 are there.
    profileName: "warcraft3",
    files,
    campaigns: [CAMPAIGN],
    art: { shapes: {}, ...pictures, words: words ?? menuWords(() => "") },
    testSound: hog && (() => readTestSound(hog)),
    loadMap: (map) =>
      Promise.reject(
        new InputError(`There is no map "${map}": StarLancer's missions cannot be run`, {
          cure: "To see the pause menu, start the map blank",
        }),
      ),
  };
}

async function readWords(dll: GameFile): Promise<MenuArt["words"]> {
  return menuWords(openDllStrings(await readBytes(dll, MEMBER_LIMIT_MIB), dll.name));
}

async function readPictures(
  hog: ReadMember,
  codePage: string,
  warn: OpenOptions["warn"],
): Promise<MenuArt> {
  const font = (name: string) =>
    hog(name).then(({ bytes, file }) => coverageFont(parseFont(bytes, file), codePage))
      .catch(useBuiltIn("font", warn));
  const shapes = await hog("HUDHARD.SPR")
    .then(({ bytes, file }) => menuShapes(new ShapeSet(bytes, file), useBuiltIn("shape", warn)))
    .catch(useBuiltIn("shapes", warn));
  const fonts = { large: await font("optfnt.fnt"), small: await font("smlfnt2.fnt") };
  return { shapes: shapes ?? {}, fonts };
}

async function readTestSound(hog: ReadMember): Promise<GameFile> {
  const { bytes, file } = await hog("stdsmp.fat");
  const wave = soundInBank(bytes, file, TEST_SOUND_INDEX);
  return { name: file, size: wave.length, chunks: () => ReadableStream.from([wave]) };
}
