// Chooses what a shot shows, and in how much detail.
import type { StageSet, Vector } from "../../core/frame/stage_set.ts";
import { mixColors, varied } from "../../core/stage/color.ts";
import { standingHeight } from "../../core/stage/ground.ts";
import { FALL_POSES, type PackedFigure, type PackedShot } from "../../core/stage/packed_shot.ts";
import type { Projection } from "../../core/stage/projection.ts";
import { figureModel } from "./figure_models.ts";
import { ringMesh } from "./ground_marks.ts";
import type { Instance, MeshPainter, Slope } from "./mesh_painter.ts";
import { type Detail, propModel } from "./prop_models.ts";
import {
  BLOCK_CELLS,
  placed,
  type PlacedProp,
  SetIndex,
  slopeAt,
  type Sphere,
} from "./set_index.ts";

/** Cells are merged until they are this wide. */
const SMALLEST_CELL_PX = 15;
/** A model is left out below the first size, and gains detail at the others. */
const SMALLEST_MODEL_PX = 3, SMALL_MODEL_PX = 22, LARGE_MODEL_PX = 90;

/** The games' team colours are too pure for a whole figure, so this share of grey is mixed in. */
const GREY_SHARE = 0.2;

const LEVEL: Slope = { z: 0, perX: 0, perY: 0 };
const ON_FOOT: readonly PackedFigure["kind"][] = ["person", "hero", "rider", "creature", "flyer"];

const indexes = new WeakMap<StageSet, SetIndex>();

/** Draws the solids from the nearest to the farthest, and then what lies on the ground between them. */
export function drawStage(
  painter: MeshPainter,
  view: Projection,
  set: StageSet,
  shot: PackedShot,
): void {
  if (!indexes.has(set)) indexes.set(set, new SetIndex(set));
  const index = indexes.get(set)!;
  const { cellSize } = set.terrain;
  const inView = ({ x, y, z, radius }: Sphere) => view.sees(x, y, z, radius);
  const depthOf = ({ x, y, z }: Vector) => view.depthOf(x, y, z);
  const nearestFirst = (a: Vector, b: Vector) => depthOf(a) - depthOf(b);
  const shadows: (() => void)[] = [];

  for (const figure of shot.figures) drawFigure(painter, view, set, figure, shadows);
  for (const prop of shot.addedProps) {
    drawProp(painter, view, set, placed(prop, 0, set.terrain), shadows);
  }
  const hidden = new Set(shot.hiddenProps);
  for (const block of index.blocks.filter(inView).sort(nearestFirst)) {
    for (const prop of index.propsOf(block).toSorted(nearestFirst)) {
      if (!hidden.has(prop.index)) drawProp(painter, view, set, prop, shadows);
    }
    let stride = 1;
    const cellPx = cellSize * view.focalPx / Math.max(depthOf(block), cellSize);
    while (stride < BLOCK_CELLS && stride * cellPx < SMALLEST_CELL_PX) stride *= 2;
    const meshes = index.meshesOf(block, stride);
    painter.ground(meshes.ground);
    if (meshes.shadows.length > 0) {
      shadows.push(() => painter.flatShadow(meshes.shadows, cellSize / 2));
    }
  }

  const roads = index.roads.filter(inView);
  for (const each of roads) {
    if (!each.road.bridge) painter.decal(index.meshOf(each), 3 * cellSize);
  }
  for (const each of roads) if (each.road.bridge) painter.ground(index.meshOf(each));
  for (const figure of shot.figures.filter(({ speaking }) => speaking)) {
    const radius = set.personHeight * figure.scale * (ON_FOOT.includes(figure.kind) ? 0.55 : 2.1);
    painter.decal(ringMesh(set, figure, radius), set.personHeight);
  }
  for (const drawShadow of shadows) drawShadow();
}

function drawProp(
  painter: MeshPainter,
  view: Projection,
  set: StageSet,
  prop: PlacedProp,
  shadows: (() => void)[],
): void {
  const { x, y, z, length, width, height, shape, slope } = prop;
  const size = Math.max(length, width, height);
  if (!view.sees(x, y, z + height / 2, 1.4 * size)) return;
  const detail = detailOf(view, prop, Math.min(size, 2 * height));
  if (detail === undefined || blocksEye(view, prop, set.personHeight)) return;
  const radius = Math.sqrt(length * length + width * width) / 2;
  if (!painter.hides(x, y, z + 0.4 * height, radius, 1.3 * height)) {
    painter.object(propModel(shape, detail), prop);
  }
  if (detail === 0) return;
  const caster = propModel(shape, shadowDetail(detail));
  shadows.push(() => painter.shadow(caster, prop, slope, height));
}

function drawFigure(
  painter: MeshPainter,
  view: Projection,
  set: StageSet,
  { kind, x, y, facing, altitude, scale, step, fall, ...figure }: PackedFigure,
  shadows: (() => void)[],
): void {
  const size = set.personHeight * scale, feet = standingHeight(set, x, y);
  const color = varied(mixColors(figure.color, 0xb0b0b0, GREY_SHARE), -0.4 * fall / FALL_POSES);
  const instance = {
    x,
    y,
    z: feet + altitude,
    facing,
    length: size,
    width: size,
    height: size,
    color,
  };
  const bulk = ON_FOOT.includes(kind) ? size : 2.5 * size;
  const detail = detailOf(view, instance, 1.3 * bulk);
  if (detail === undefined) return;
  if (blocksEye(view, { ...instance, length: bulk, width: bulk, height: bulk }, 0)) return;
  painter.object(figureModel(kind, detail, step, fall), instance);
  const ground = slopeAt(set.terrain, x, y, size / 2);
  const slope = feet > ground.z ? { ...LEVEL, z: feet } : ground;
  const caster = figureModel(kind, shadowDetail(detail), step, fall);
  shadows.push(() => painter.shadow(caster, instance, slope, bulk + altitude));
}

/** A shadow is cast by a simpler model than the one that is drawn. */
function shadowDetail(detail: Detail): Detail {
  return detail === 2 ? 1 : 0;
}

function detailOf(view: Projection, { x, y, z }: Instance, size: number): Detail | undefined {
  const sizePx = size * view.focalPx / Math.max(view.depthOf(x, y, z), size);
  if (!(sizePx >= SMALLEST_MODEL_PX)) return undefined;
  return sizePx < SMALL_MODEL_PX ? 0 : sizePx < LARGE_MODEL_PX ? 1 : 2;
}

/**
 * Whether a model stands where the camera is, and so would fill the picture. This can happen
 * because our models differ from the game's.
 */
function blocksEye({ eye }: Projection, model: Instance, margin: number): boolean {
  const reach = Math.max(model.length, model.width) / 2 + margin;
  return eye.z < model.z + model.height + margin / 2 &&
    (eye.x - model.x) ** 2 + (eye.y - model.y) ** 2 < reach * reach;
}
