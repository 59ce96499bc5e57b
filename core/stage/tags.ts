// The name tags above figures. They are sprites, so they stay sharp when the stage is drawn smaller.
import { place, type Placement } from "../frame/frame.ts";
import { contains, type Rect, wholeOf } from "../frame/geometry.ts";
import { type MeasureText, shapeSprite, textSprite } from "../frame/sprite.ts";
import { groundHeight, standingHeight } from "./ground.ts";
import type { Projection } from "./projection.ts";
import type { StageSet, Vector } from "../frame/stage_set.ts";
import type { Figure, FigureKind } from "../frame/stage_shot.ts";

/** Paints a tag's plate. Its `args` is the plate's CSS colour. */
export const TAG_PAINTER = "intermission:tag";
/** The share of a plate's height that its pointer takes. */
export const TAG_POINTER = 0.2;

const MAX_TAGS = 12;
const MAX_NAME_LENGTH = 40;
/** Only the speaker has a tag where a person is smaller than this share of the display's height. */
const SMALLEST_TAGGED = 1 / 45;
const SIGHT_SAMPLES = 24;

/** `size` is the font's, as a share of the display's height. */
const SPEAKER = { size: 1 / 42, plate: "#ffd45c", text: "#241a05" };
const OTHER = { size: 1 / 52, plate: "#1c222cd0", text: "#ffffff" };

/** How high a tag points, in heights of a person. */
const TAG_HEIGHTS: Readonly<Record<FigureKind, number>> = {
  person: 1.1,
  hero: 1.25,
  rider: 1.6,
  creature: 1,
  flyer: 0.8,
  vehicle: 1.2,
  tank: 1.2,
  aircraft: 1,
  boat: 2.2,
  building: 2.4,
  tower: 2.9,
};

/** Tags the speaker, then the nearest named figures. A tag that would cover another is left out. */
export function drawTags(
  set: StageSet,
  figures: readonly Figure[],
  projection: Projection,
  measureText: MeasureText,
): Placement[] {
  const { size, focalPx, far } = projection;
  const wanted = figures.flatMap(({ name, speaking = false, ...figure }) => {
    if (!name?.trim() || (figure.fallen && !speaking)) return [];
    const { x, y, kind, altitude = 0, scale = 1 } = figure;
    const z = standingHeight(set, x, y) + altitude + TAG_HEIGHTS[kind] * scale * set.personHeight;
    const at = projection.project({ x, y, z });
    if (!at || at.depth > far || !contains(wholeOf(size), at)) return [];
    const tooSmall = set.personHeight * focalPx / at.depth < SMALLEST_TAGGED * size.height;
    if (!speaking && (tooSmall || behindGround(set, projection.eye, { x, y, z }))) return [];
    return [{ name, speaking, at }];
  }).sort((a, b) => Number(b.speaking) - Number(a.speaking) || a.at.depth - b.at.depth);

  const taken: Rect[] = [];
  return wanted.slice(0, MAX_TAGS).flatMap(({ name, speaking, at }) => {
    const style = speaking ? SPEAKER : OTHER;
    const sizePx = Math.max(9, Math.round(size.height * style.size));
    const font = { family: "Arial", sizePx, bold: true };
    const text = shortened(name);
    const metrics = measureText(text, font);
    const plateSize = { width: metrics.width + 1.3 * sizePx, height: 2 * sizePx };
    const plate = shapeSprite(TAG_PAINTER, plateSize, style.plate);
    const { width, height } = plate;
    const x = Math.round(at.x - width / 2), y = Math.max(0, Math.round(at.y - height));
    if (taken.some((other) => overlap(other, { x, y, width, height }))) return [];
    taken.push({ x, y, width, height });
    const baseline = Math.round(
      (height * (1 - TAG_POINTER) + metrics.ascent - metrics.descent) / 2,
    );
    const label = textSprite(text, { font, color: style.text });
    return [place(plate, x, y), place(label, x + (width - metrics.width) / 2, y + baseline)];
  });
}

function shortened(name: string): string {
  const characters = [...name.trim().replace(/\s+/g, " ")];
  return characters.slice(0, MAX_NAME_LENGTH).join("") +
    (characters.length > MAX_NAME_LENGTH ? "…" : "");
}

function behindGround({ terrain }: StageSet, eye: Vector, point: Vector): boolean {
  for (let sample = 1; sample < SIGHT_SAMPLES; sample++) {
    const share = sample / SIGHT_SAMPLES;
    const x = eye.x + (point.x - eye.x) * share, y = eye.y + (point.y - eye.y) * share;
    if (groundHeight(terrain, x, y) > eye.z + (point.z - eye.z) * share) return true;
  }
  return false;
}

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
