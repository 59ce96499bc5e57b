// What a running map looks like in one frame.
import { clamp } from "../../../frame/geometry.ts";
import type { Figure, Shot } from "../../../frame/stage_shot.ts";
import type { Light } from "../map/terrain.ts";
import type { Action } from "../map/vocabulary.ts";
import { isMobile } from "../units/kinds.ts";
import { colorOf, figureKindOf } from "./looks.ts";
import type { Unit } from "../units/unit.ts";
import type { StageState } from "./state.ts";
import type { MapSet } from "./set.ts";

const HOURS = { morning: 9, afternoon: 13, evening: 17.5, night: 23 };

/** The names of the units that these actions move, or have the camera look at. */
export function unitsToTag(actions: readonly Action[]): string[] {
  return actions.flatMap((action) =>
    "unit" in action && /MOVE|FOLLOW|CAMERA/.test(action.kind) ? [action.unit] : []
  );
}

/** `tagged` has the names of the units that get a name tag. */
export function shotOf(
  { camera, units, layout }: StageState,
  set: MapSet,
  tagged: ReadonlySet<string>,
): Shot {
  const figures: Figure[] = [];
  const hiddenProps: number[] = [];
  const show = (unit: Unit) => {
    const visible = isMobile(unit.kind) || unit.kind === "building" ||
      unit.kind === "prop" && unit.ordered;
    if (unit.present && visible) figures.push(figureOf(unit, tagged));
  };
  units.placed.forEach((unit, index) => {
    const prop = set.propIndexes[index];
    if (!isMobile(unit.kind) && unit.state === "alive" && !unit.ordered) return;
    if (prop !== undefined) hiddenProps.push(prop);
    show(unit);
  });
  units.made.forEach(show);
  return {
    camera: camera.view,
    figures,
    hiddenProps,
    greyscale: camera.effects.greyscale,
    ...lightOf(layout.light),
  };
}

function figureOf(unit: Unit, tagged: ReadonlySet<string>): Figure {
  const { kind, template, name, state, altitude, team } = unit;
  const pose = unit.pose;
  return {
    ...pose,
    ...unit.shownAt,
    kind: figureKindOf(kind, template),
    color: colorOf(team.plan?.owner),
    altitude: altitude * (1 - (pose.fallen ?? 0)),
    name: state === "alive" && tagged.has(name) ? name : undefined,
  };
}

/** The hour sets how bright it is, so the tint keeps only some of the hue of the map's own light. */
function lightOf(light: Light | undefined): Pick<Shot, "hour" | "tint"> {
  if (!light) return {};
  const strongest = Math.max(...light.strength, 0.01);
  const tint = light.strength.reduce(
    (rgb, value) => rgb << 8 | (0.6 + 0.4 * clamp(value / strongest, 0, 1)) * 255,
    0,
  );
  return { hour: HOURS[light.time], tint };
}
