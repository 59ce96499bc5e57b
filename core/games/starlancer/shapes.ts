// Which blocks of the game's HUDHARD.SPR each of the menu's shapes is.
import type { ArtPicture, ArtShape, ArtShapeName, MenuArt } from "../../ui/art.ts";
import { InputError } from "../../errors.ts";
import { colored } from "./palette.ts";
import type { Shape, ShapeSet } from "./spr.ts";

/** The menu draws every shape with this palette, not with the nearest one before it. */
const PALETTE_BLOCK = 0x77;

interface Blocks {
  /** Without it, the shape shows only while it is highlighted. */
  readonly plain?: number;
  readonly lit?: number;
}

/** The shapes of a group belong together: if one of them cannot be read, all stay built in. */
const SHAPE_GROUPS: readonly Partial<Record<ArtShapeName, Blocks>>[] = [
  { "button": { plain: 0x176, lit: 0x177 } },
  { "box-across": { plain: 0x178 }, "arrow-left": { lit: 0x179 }, "arrow-right": { lit: 0x17a } },
  { "box-down": { plain: 0x17b }, "arrow-up": { lit: 0x17c }, "arrow-down": { lit: 0x17d } },
  { "cursor": { plain: 0x17e } },
  { "joystick": { plain: 0x17f, lit: 0x182 } },
  { "speaker": { plain: 0x180, lit: 0x183 } },
  { "monitor": { plain: 0x181, lit: 0x184 } },
  { "box-off": { plain: 0x185 }, "radio-off": { plain: 0x185 } },
  { "box-on": { plain: 0x186 }, "radio-on": { plain: 0x186 } },
  { "track": { plain: 0x187 } },
  { "knob": { plain: 0x188 } },
];

/** `onDamage` is told of each group that is left out. Throws if the palette cannot be read. */
export function menuShapes(set: ShapeSet, onDamage: (error: unknown) => void): MenuArt["shapes"] {
  const palette = set.palette(PALETTE_BLOCK);
  const halved = palette.map((level) => level >> 1);
  const read = (block: number): Shape => {
    const shape = set.shape(block);
    if (shape) return shape;
    throw new InputError(`Block ${block} is not a shape`, { at: { file: set.file } });
  };
  const shapeOf = (name: string, blocks: Blocks): ArtShape => {
    const [plain, lit] = [blocks.plain, blocks.lit].map((it) => it ? read(it) : undefined);
    const { bounds, origin } = (plain ?? lit)!;
    return {
      bounds,
      // The cursor is drawn at the pointer, so its origin is ignored.
      origin: name === "cursor" ? { x: 0, y: 0 } : origin,
      plain: plain && pictureOf(plain, palette),
      dimmed: plain && pictureOf(plain, halved),
      lit: lit && pictureOf(lit, palette),
    };
  };
  return Object.fromEntries(SHAPE_GROUPS.flatMap((group) => {
    try {
      return Object.entries(group).map(([name, blocks]) => [name, shapeOf(name, blocks)]);
    } catch (error) {
      onDamage(error);
      return [];
    }
  }));
}

function pictureOf(shape: Shape, palette: Uint8Array): ArtPicture {
  const { x, y, width, height } = shape;
  return { x, y, width, height, bitmap: colored(shape, palette) };
}
