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
  [/^[ABJ]Tt[wrc]|^.Tct/, "broadleaf", 210, 210, 310, "leaf"],
  [/^.T(lt|t[wrc]|[fsw]t)/, "conifer", 180, 180, 340, "leaf"],
  [/^.Tg\d/, "gate", 60, 480, 260, WOOD],
  [/^.Tw[0-3]/, "wall", 70, 256, 130, "rock"],
  [/^.T(b[rsx]|ex)/, "barrel", 50, 50, 62, WOOD],
  [/^LTcr|^LOc[gt]/, "crate", 62, 62, 58, WOOD],
  [/^LTba|^VO[fa]l/, "fence", 14, 250, 62, WOOD],
  [/^VO[fa]s/, "fence", 14, 128, 62, WOOD],
  [/^.T(rc|cr)/, "rock", 190, 190, 150, "rock"],
  [/^.R(cr|f[sc]|gs)/, "rock", 110, 110, 14, "rock"],
  [/^IRgc/, "rock", 240, 240, 190, ICE],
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
  [/^.S(a[rwhx12]|ra)/, "gate", 70, 380, 280, STONE],
  [/^YSw\d/, "wall", 60, 256, 200, STONE],
  [/^YSl[slxt]/, "wall", 34, 140, 56, STONE],
  [/^YS\d\d|^YSta/, "house", 280, 250, 320, 0x5c6c98],
  [/^VSvb|^LS(ba|in|s[bfit])/, "house", 230, 190, 210, 0xa85840],
  [/^LS(gr|wm)/, "tower", 170, 170, 330, 0xa85840],
  [/^.S(b[lr]|r.)/, "rock", 120, 100, 56, STONE],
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
  };
}
