// What each type of doodad is drawn as. An id is a tileset's letter, a letter for its kind (R rock,
// P plant, S structure, O prop, T destructable) and two more.
import type { PropShape } from "../../../frame/stage_set.ts";
import { type Palette, paletteOf } from "./tilesets.ts";

/** A shape, and its size at scale 1. */
export interface Look {
  readonly shape: PropShape;
  readonly length: number;
  readonly width: number;
  readonly height: number;
  readonly color: number;
  /** From the doodad's facing to the direction of the shape's length, in radians. */
  readonly turn: number;
}

const WOOD = 0x8c6a44, STONE = 0xa09c98, ICE = 0xa8d4ec, FLAME = 0xffd070;

type Row = [
  RegExp,
  PropShape,
  length: number,
  width: number,
  height: number,
  number | keyof Palette,
];

/** The first match counts. Types that match nothing are not drawn: many are invisible blockers. */
const LOOKS: readonly Row[] = [
  [/^[DGOK]T(sh|tw)/, "mushroom", 190, 190, 260, "leaf"],
  [/^ZTt[wc]/, "palm", 260, 260, 330, "leaf"],
  [/^[NC]Tt[wrc]/, "deadTree", 190, 190, 300, 0x66584e],
  [/^[ABJ]Tt[wrc]|^.Tct/, "broadleaf", 195, 195, 310, "leaf"],
  [/^.T(lt|t[wrc]|[fsw]t)/, "conifer", 160, 160, 330, "leaf"],
  [/^.Tg\d/, "gate", 480, 60, 260, WOOD],
  [/^.Tw[0-3]/, "wall", 290, 70, 130, "rock"],
  [/^.T(b[rsx]|ex)/, "barrel", 50, 50, 62, WOOD],
  [/^LTcr|^LOc[gt]/, "crate", 62, 62, 58, WOOD],
  [/^VO[fa]l/, "fence", 250, 14, 62, WOOD],
  [/^LTba|^VO[fa]s/, "fence", 128, 14, 62, WOOD],
  [/^.T(rc|cr)/, "rock", 190, 190, 150, "rock"],
  [/^.R(cr|f[sc]|gs)/, "rock", 110, 110, 14, "rock"],
  [/^IRgc/, "rock", 240, 240, 190, ICE],
  [/^IZft/, "crystal", 620, 620, 1100, ICE],
  [/^.R(ic|cy)/, "crystal", 80, 80, 130, ICE],
  [/^.R(rs|sp|st|rp)/, "crystal", 110, 110, 190, "rock"],
  [/^.R/, "rock", 95, 80, 58, "rock"],
  [/^.P(ms|sh)$(?<!ZPsh)/, "mushroom", 34, 34, 36, 0xc86450],
  [/^.P(lp|fp)/, "bush", 44, 44, 10, "leaf"],
  [/^LP(wh|wb|cr|cw)/, "bush", 70, 70, 44, 0xc8ac50],
  [/^.P(ct|rs|ca|tw)/, "bush", 40, 40, 52, "leaf"],
  [/^.P/, "bush", 72, 72, 46, "leaf"],
  [/^.O(lp|t[rz]|b[rz]|cl)/, "lamp", 28, 28, 150, FLAME],
  [/^.O(ob|st|ks|pr|tt)|^AObo/, "pillar", 66, 66, 190, STONE],
  [/^LO(h1|o1)/, "banner", 20, 70, 200, 0xb04038],
  [/^BOct/, "tent", 220, 220, 190, 0xc8a878],
  [/^.S(c[o5adrsx]|p\d|bc)/, "pillar", 70, 70, 230, STONE],
  [/^.S(a[rwhx12]|ra)/, "gate", 380, 70, 280, STONE],
  [/^YSw\d/, "wall", 192, 60, 170, STONE],
  [/^YSl[slxt]/, "wall", 180, 34, 56, STONE],
  [/^YS\d\d|^YSta/, "house", 280, 250, 320, 0x5c6c98],
  [/^VSvb|^LS(ba|in|s[bfit])/, "house", 230, 190, 210, 0xa85840],
  [/^LS(gr|wm)/, "tower", 170, 170, 330, 0xa85840],
  [/^.S(b[lr]|r.)/, "rock", 120, 100, 56, STONE],
];

/** In degrees, measured from how the stock maps line them up. Other long things lie across their facing. */
const TURNS: readonly [RegExp, number][] = [
  [/^.T(w1|g[2468])/, 45],
  [/^.Tw3|^YSw1/, 135],
  [/^.Tw2|^YS(w0|ll)|^LO[oh]1/, 0],
];

export function lookOf(id: string): Look | undefined {
  const row = LOOKS.find(([pattern]) => pattern.test(id));
  if (!row) return undefined;
  const [, shape, length, width, height, color] = row;
  return {
    shape,
    length,
    width,
    height,
    color: typeof color === "number" ? color : paletteOf(id[0])[color],
    turn: (TURNS.find(([pattern]) => pattern.test(id))?.[1] ?? 90) * Math.PI / 180,
  };
}
