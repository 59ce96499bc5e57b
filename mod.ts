/**
 * Movies, cutscene text, a pause menu, settings and rebinding for a server-side game.
 *
 * @module
 */
export type { Game } from "./server/games/own.ts";
export type {
  Choice,
  GameImports,
  MenuAction,
  Mission,
  Pilot,
  Scene,
  StartMission,
  Viewport,
} from "./core/session/game.ts";
export { fill, place } from "./core/frame/frame.ts";
export type { Placement } from "./core/frame/frame.ts";
export { shapeSprite, textSprite } from "./core/frame/sprite.ts";
export type { Font, ShapeSprite, Sprite } from "./core/frame/sprite.ts";
export { clamp } from "./core/frame/geometry.ts";
export type { Point, Rect, Size } from "./core/frame/geometry.ts";
export type { Painter, Painters } from "./render/painter.ts";
export { STARLANCER_ACTIONS } from "./core/settings/actions.ts";
export type { Action, Binding, Modifier } from "./core/settings/actions.ts";
export type { Controls, Steering } from "./core/settings/controls.ts";
export { synthesise } from "./core/audio/synth.ts";
export type { Note } from "./core/audio/synth.ts";
export { progressKey } from "./core/campaign/campaign.ts";
export { seededRandom } from "./core/random.ts";
export { TICKS_PER_SECOND } from "./core/time.ts";
export { InputError } from "./core/errors.ts";
export { replay } from "./server/replay/replay.ts";
export type { ReplayOptions, ReplayResult } from "./server/replay/replay.ts";
export type { Screenshot } from "./server/replay/runner.ts";
