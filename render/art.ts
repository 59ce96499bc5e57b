// The menu's vector art. Each shape is drawn at the size it is shown at, so it is sharp at any scale.
import { painterName, type ShapeArgs, type ShapeName, SHAPES } from "../core/ui/shapes.ts";
import { Brush, type Drawing } from "./art/brush.ts";
import * as emblems from "./art/emblems.ts";
import * as icons from "./art/icons.ts";
import * as widgets from "./art/widgets.ts";
import type { Painter, Painters } from "./painter.ts";

const DRAWINGS: Record<ShapeName, Drawing> = {
  ...icons,
  ...emblems,
  "button": widgets.button,
  "track": widgets.track,
  "knob": widgets.knob,
  "arrow-left": widgets.arrowLeft,
  "arrow-right": widgets.arrowRight,
  "arrow-up": widgets.arrowUp,
  "arrow-down": widgets.arrowDown,
  "box-off": widgets.checkBox(false),
  "box-on": widgets.checkBox(true),
  "radio-off": widgets.radio(false),
  "radio-on": widgets.radio(true),
  "cursor": widgets.cursor,
};

function painterOf(shape: ShapeName): Painter {
  const unscaled = SHAPES[shape];
  return (context, { width, height, args }) => {
    context.scale(width / unscaled.width, height / unscaled.height);
    DRAWINGS[shape](new Brush(context, width / unscaled.width), (args as ShapeArgs).lit);
  };
}

export const MENU_PAINTERS: Painters = Object.fromEntries(
  (Object.keys(SHAPES) as ShapeName[]).map((shape) => [painterName(shape), painterOf(shape)]),
);
