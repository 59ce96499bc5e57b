// A Frame as the wire carries it: rows of eight integers, in which a sprite is only a number.
//
//   first row  DISPLAY      width  height  brightness  cursor
//   sprite     its number   x      y       alpha       clip: x, y, width (0 for none), height
//   fill       FILL - blend x      y       alpha       width, height, rgb
//   movie      MOVIE        x      y       0           width, height
//   patched    PATCHED      x      y       how many patches have made it
//   stage      STAGE        its set's number, and how many rows of packed_shot.ts follow
import { type Blend, fill, type FillPlacement, type Frame, place } from "../../core/frame/frame.ts";
import { type Point, type Rect, type Size, wholeOf } from "../../core/frame/geometry.ts";
import type { Sprite } from "../../core/frame/sprite.ts";
import type { StageSet } from "../../core/frame/stage_set.ts";
import { InputError } from "../../core/errors.ts";
import { packShot } from "../../core/stage/packed_shot.ts";

export type DrawList = Int32Array;

export const ROW_LENGTH = 8;
export const MAX_ROWS = 65536;

const DISPLAY = -1;
const MOVIE = -2;
const STAGE = -3;
const PATCHED = -4;
const FILL = -5;
const BLENDS: readonly Blend[] = ["normal", "add", "subtract", "multiply", "saturate"];
const BRIGHTNESS_STEPS = 1000;

/** One thing for a viewer to draw. */
export type Drawing =
  | FillPlacement
  | Rect & { readonly kind: "movie" }
  | { readonly kind: "stage"; readonly setId: number; readonly shot: Int32Array }
  | Point & { readonly kind: "patched" }
  | Point & {
    readonly kind: "sprite";
    readonly id: number;
    readonly alpha: number;
    readonly clip?: Rect;
  };

/** What a viewer shows: its drawings in order, on black. */
export interface View extends Pick<Frame, "size" | "brightness" | "systemCursor"> {
  readonly drawings: readonly Drawing[];
}

/** `patches` is given if the backdrop is a picture that the viewer has made from so many patches. */
export function toDrawList(
  frame: Frame,
  idOf: (asset: Sprite | StageSet) => number,
  patches?: number,
): DrawList {
  const { size, backdrop, placements } = frame;
  const shot = backdrop.kind === "stage" ? packShot(backdrop.shot, backdrop.set) : [];
  const otherRows = 2 + shot.length / ROW_LENGTH;
  if (placements.length + otherRows > MAX_ROWS) {
    throw new InputError(`A frame has ${placements.length} placements, which is too many to send`, {
      cure: `Draw at most ${MAX_ROWS - otherRows}, or paint them into one sprite`,
    });
  }
  const list = new Int32Array((placements.length + otherRows) * ROW_LENGTH);
  let at = 0;
  const row = (what: number, x: number, y: number, alpha: number, a = 0, b = 0, c = 0, d = 0) => {
    list[at++] = what;
    list[at++] = x;
    list[at++] = y;
    list[at++] = alpha;
    list[at++] = a;
    list[at++] = b;
    list[at++] = c;
    list[at++] = d;
  };
  const add = (placement: Frame["placements"][number]) => {
    const { x, y, alpha } = placement;
    if (placement.kind === "fill") {
      const { blend, width, height, rgb } = placement;
      return row(FILL - BLENDS.indexOf(blend), x, y, alpha, width, height, rgb);
    }
    const { sprite, clip } = placement;
    const shows = clip?.width !== 0;
    row(idOf(sprite), x, y, shows ? alpha : 0, clip?.x, clip?.y, clip?.width, clip?.height);
  };

  const brightness = Math.round(frame.brightness * BRIGHTNESS_STEPS);
  row(DISPLAY, size.width, size.height, brightness, Number(frame.systemCursor));
  if (backdrop.kind === "movie") {
    const { x, y, width, height } = backdrop.rect;
    row(MOVIE, x, y, 0, width, height);
  } else if (backdrop.kind === "picture") {
    const placement = place(backdrop.sprite, backdrop.at.x, backdrop.at.y);
    if (patches === undefined) add(placement);
    else row(PATCHED, placement.x, placement.y, patches);
  } else if (backdrop.kind === "stage") {
    row(STAGE, idOf(backdrop.set), shot.length / ROW_LENGTH, 0);
    list.set(shot, at);
    at += shot.length;
  } else {
    add(fill(wholeOf(size), backdrop.rgb));
  }
  placements.forEach(add);
  return list;
}

export function readDrawList(list: DrawList): View {
  const drawings: Drawing[] = [];
  for (let at = ROW_LENGTH; at < list.length; at += ROW_LENGTH) {
    const [what, x, y, alpha, a, b, c, d] = list.subarray(at, at + ROW_LENGTH);
    if (what >= 0) {
      const clip = c === 0 ? undefined : { x: a, y: b, width: c, height: d };
      drawings.push({ kind: "sprite", id: what, x, y, alpha, clip });
    } else if (what === STAGE) {
      const shot = list.slice(at + ROW_LENGTH, at + (1 + y) * ROW_LENGTH);
      drawings.push({ kind: "stage", setId: x, shot });
      at += shot.length;
    } else if (what === PATCHED) {
      drawings.push({ kind: "patched", x, y });
    } else if (what === MOVIE) {
      drawings.push({ kind: "movie", x, y, width: a, height: b });
    } else {
      const blend = BLENDS[FILL - what];
      drawings.push({ kind: "fill", x, y, width: a, height: b, rgb: c, alpha, blend });
    }
  }
  const size: Size = { width: list[1], height: list[2] };
  return { size, brightness: list[3] / BRIGHTNESS_STEPS, systemCursor: list[4] === 1, drawings };
}
