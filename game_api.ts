// What a Game is written with. `mod.ts` exports all of it, and the demo uses nothing else.

// A Game, and what its missions are given.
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
export type { CutsceneSignals } from "./core/cutscenes/outline.ts";
export type { CinematicImports, Fade, FontSpec, LineOptions } from "./core/cinematic/imports.ts";
export type {
  CaptionState,
  ColorChange,
  Countdown,
  DialogueState,
  DisplayState,
  MessageState,
  TextState,
} from "./core/cinematic/state.ts";
export {
  type Action,
  type Binding,
  type Modifier,
  STARLANCER_ACTIONS,
} from "./core/settings/actions.ts";
export type { Controls, Steering } from "./core/settings/controls.ts";
export { type Note, synthesise } from "./core/audio/synth.ts";
export { progressKey } from "./core/campaign/campaign.ts";
export { seededRandom } from "./core/random.ts";
export { TICKS_PER_SECOND } from "./core/time.ts";

// Drawing.
export { fill, place } from "./core/frame/frame.ts";
export type {
  Backdrop,
  Blend,
  FillPlacement,
  Frame,
  Placement,
  SpritePlacement,
} from "./core/frame/frame.ts";
export { shapeSprite, textSprite } from "./core/frame/sprite.ts";
export type {
  Font,
  MeasureText,
  ShapeSprite,
  Sprite,
  TextMetrics,
  TextSprite,
  TextStyle,
} from "./core/frame/sprite.ts";
export { clamp, type Point, type Rect, type Size } from "./core/frame/geometry.ts";
export type {
  Ground,
  Position,
  Prop,
  PropShape,
  Road,
  StageSet,
  Terrain,
  Vector,
} from "./core/frame/stage_set.ts";
export type { Camera, Figure, FigureKind, Fog, Shot } from "./core/frame/stage_shot.ts";
export { stageScene } from "./core/stage/scene.ts";
export type { Painter, Painters } from "./render/painter.ts";
