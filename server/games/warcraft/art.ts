// The campaign screen's arrow and camera buttons, from the pictures that war3skins.txt names.
import { parseBlp } from "../../../core/games/warcraft/blp.ts";
import { type Skins, skinValue } from "../../../core/games/warcraft/skins.ts";
import type { ArtShape, Bitmap, MenuArt } from "../../../core/ui/art.ts";
import { type FileSource, readBytes } from "../../files/source.ts";
import { useBuiltIn } from "../art.ts";
import type { DataOptions } from "../game.ts";

const SKIN_KEYS = {
  campaign: "CampaignButtonCampaign",
  mission: "CampaignButtonMission",
  camera: "CampaignButtonCinematic",
} as const;

/** As high as a row. The pictures have a clear margin, which leaves about the game's 26 pixels. */
const SIDE = 38;
const SQUARE = { x: 0, y: 0, width: SIDE, height: SIDE };

/** Nothing, if the game has none of the pictures. */
export async function campaignButtons(
  files: FileSource,
  skins: Skins,
  { warn }: DataOptions,
): Promise<MenuArt | undefined> {
  const bitmaps = new Map<string, Promise<Bitmap | undefined>>();
  const read = async (path: string) => {
    const file = await files.find(path);
    return file && parseBlp(await readBytes(file), file.name);
  };
  const bitmapOf = (key: string) => {
    const path = skinValue(skins, key.toLowerCase(), "Default")?.replaceAll('"', "").trim();
    if (!path) return undefined;
    return bitmaps.getOrInsertComputed(path, () => read(path).catch(useBuiltIn("button", warn)));
  };

  const shapes: Record<string, ArtShape> = {};
  for (const [name, key] of Object.entries(SKIN_KEYS)) {
    const bitmap = await bitmapOf(key);
    if (!bitmap) continue;
    const highlight = await bitmapOf("CampaignButtonHighlight");
    const lit = (under: Bitmap) => ({
      ...SQUARE,
      bitmap: highlight ? added(under, highlight) : under,
    });
    shapes[name] = {
      bounds: SQUARE,
      origin: SQUARE,
      plain: { ...SQUARE, bitmap },
      lit: lit(bitmap),
      pressed: lit(await bitmapOf(`${key}Down`) ?? bitmap),
    };
  }
  return Object.keys(shapes).length > 0 ? { shapes } : undefined;
}

/** Stretches `light` over a picture, and adds its colours, as the game draws a highlight. */
function added(under: Bitmap, light: Bitmap): Bitmap {
  const { width, height } = under;
  const rgba = under.rgba.map((level, at) => {
    const [pixel, channel] = [at >> 2, at % 4];
    if (channel === 3) return level;
    const x = Math.floor((pixel % width + 0.5) * light.width / width);
    const y = Math.floor((Math.floor(pixel / width) + 0.5) * light.height / height);
    return Math.min(255, level + light.rgba[(y * light.width + x) * 4 + channel]);
  });
  return { width, height, rgba };
}
