// What a running map looks like in one frame, in the stage's terms.
import { clamp } from "../../frame/geometry.ts";
import type { Figure, FigureKind, Shot } from "../../frame/stage_shot.ts";
import { plainText, stringId } from "../../text/wts.ts";
import type { NativeContext } from "./natives/context.ts";
import { fogOf, hourOf } from "./natives/daylight.ts";
import { addedProps, hiddenProps } from "./natives/destructables.ts";
import { gameCamera } from "./natives/game_camera.ts";
import { lastSpeaker } from "./natives/speaker.ts";
import { type Unit, units } from "./natives/unit.ts";

/** By the number of the `playercolor`. */
// deno-fmt-ignore
const PLAYER_COLORS = [
  0xff0303, 0x0042ff, 0x1ce6b9, 0x540081, 0xfffc01, 0xfe8a0e, 0x20c000, 0xe55bb0,
  0x959697, 0x7ebff1, 0x106246, 0x4e2a04, 0x9b0000, 0x0000c3, 0x00eaff, 0xbe00fe,
  0xebcd87, 0xf8a48b, 0xbfff80, 0xdcb9eb, 0x282828, 0xebf0ff, 0x00781e, 0xa46f33,
];
const NEUTRAL_COLOR = 0x8a8274;

/** How long a dead unit is still drawn. */
const CORPSE_SECONDS = 90;
/** The radius on the ground of a figure at scale 1. */
const RADIUS = { building: 160, other: 32 };
const USUAL_BUILDING_RADIUS = 130;

const KINDS_BY_MOVEMENT: Readonly<Partial<Record<string, FigureKind>>> = {
  fly: "flyer",
  float: "boat",
  horse: "rider",
};

export function shotOf(context: NativeContext): Shot {
  const speaker = lastSpeaker(context);
  const figures: Figure[] = [];
  for (const unit of units(context).all) {
    if (!isVisible(context, unit)) continue;
    const spoke = unit === speaker?.unit;
    figures.push({
      ...unit.position.pose,
      kind: kindOf(unit),
      color: PLAYER_COLORS[unit.color] ?? NEUTRAL_COLOR,
      altitude: unit.isAlive ? unit.flyHeight : 0,
      scale: scaleOf(unit),
      speaking: spoke && speaker.isSpeaking,
      name: (spoke && speaker.name) ||
        (unit.name ?? (unit.isHero ? typeNameOf(context, unit) : undefined)),
    });
  }
  return {
    camera: gameCamera(context).view(),
    figures,
    hour: hourOf(context),
    fog: fogOf(context),
    hiddenProps: hiddenProps(context),
    addedProps: addedProps(context),
  };
}

/** The name that the map's or the game's unit data gives a unit, as it reads on screen. */
export function typeNameOf({ map }: NativeContext, { type, isHero }: Unit): string | undefined {
  const stored = (isHero && type.properName) || type.name;
  const id = stringId(stored ?? "");
  const name = id === undefined ? stored : map.strings(id)?.split(",")[0];
  return name && plainText(name);
}

function isVisible({ gameClock }: NativeContext, unit: Unit): boolean {
  if (unit.isHidden || unit.isTransparent || unit.type.isInvisible) return false;
  if (unit.diedSeconds === undefined) return true;
  return !unit.isBuilding && gameClock.seconds - unit.diedSeconds < CORPSE_SECONDS;
}

function kindOf({ isBuilding, isHero, type }: Unit): FigureKind {
  if (isBuilding) return type.isTower ? "tower" : "building";
  const kind = KINDS_BY_MOVEMENT[type.movement ?? ""];
  if (kind === "flyer" || kind === "boat") return kind;
  if (type.classes?.includes("mechanical")) return "vehicle";
  return isHero ? "hero" : kind ?? "person";
}

function scaleOf({ isBuilding, type }: Unit): number {
  if (isBuilding && type.isTower) return 1;
  if (isBuilding) return clamp((type.radius || USUAL_BUILDING_RADIUS) / RADIUS.building, 0.4, 1.4);
  if (type.movement === "float" || type.classes?.includes("mechanical")) return 0.7;
  return clamp((type.radius ?? RADIUS.other) / RADIUS.other, 1, 1.35);
}
