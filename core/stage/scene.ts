// How a mission shows a stage. The types are in core/frame/stage_set.ts and stage_shot.ts.
//
//   const set = lazy(() => makeSet(map)); // once for each loaded map, not for each start
//   return {
//     step() { for (const unit of units) unit.walker.step(unit.speed); },
//     camera: () => camera,                  // for the `camera` script command
//     draw: (viewport) => ({ ...stageScene(viewport, set(), { camera, figures, hour }), hud }),
//   };
//
// `draw` is called only when someone looks, so a replay with no picture makes no set and no figures.
import type { Backdrop, Placement } from "../frame/frame.ts";
import type { Size } from "../frame/geometry.ts";
import type { MeasureText } from "../frame/sprite.ts";
import { standingHeight } from "./ground.ts";
import { Projection } from "./projection.ts";
import { MAX_FIGURES } from "./limits.ts";
import type { StageSet } from "../frame/stage_set.ts";
import type { Figure, Shot } from "../frame/stage_shot.ts";
import { drawTags } from "./tags.ts";

/** A figure and its shadow fit in a sphere of this radius, in heights of a person at scale 1. */
const FIGURE_RADIUS = 4;

/** A mission's picture of its stage, with name tags. With no set, the still backdrop shows. */
export function stageScene(
  viewport: Size & { readonly measureText: MeasureText },
  set: StageSet | undefined,
  shot: Shot,
): { backdrop?: Backdrop; placements?: readonly Placement[]; still?: boolean } {
  if (!set) return { still: true };
  const projection = new Projection(shot.camera, viewport);
  const figures = figuresInView(set, shot.figures, projection);
  const addedProps = shot.addedProps?.filter(({ x, y, length, width, height }) =>
    projection.sees(x, y, standingHeight(set, x, y), length + width + height)
  ).slice(0, MAX_FIGURES);
  return {
    backdrop: { kind: "stage", set, shot: { ...shot, figures, ...addedProps && { addedProps } } },
    placements: drawTags(set, figures, projection, viewport.measureText),
  };
}

function figuresInView(set: StageSet, all: readonly Figure[], projection: Projection): Figure[] {
  const seen = all.filter(({ x, y, altitude = 0, scale = 1 }) => {
    const radius = (FIGURE_RADIUS * scale * set.personHeight) + Math.abs(altitude);
    return projection.sees(x, y, standingHeight(set, x, y), radius);
  });
  if (seen.length <= MAX_FIGURES) return seen;
  const { eye } = projection;
  const distance = ({ x, y }: Figure) => (x - eye.x) ** 2 + (y - eye.y) ** 2;
  return seen.sort((a, b) => distance(a) - distance(b)).slice(0, MAX_FIGURES);
}
