// Who says the line that shows. `SetCinematicScene` names only a type of unit, and Blizzard.j then
// points at the speaker, with a ping and an indicator, before it sleeps.
import { distanceBetween } from "../../../stage/positions.ts";
import { type NativeContext, topicState } from "./context.ts";
import { native, type Natives } from "./native.ts";
import { isNear } from "./places.ts";
import { findUnits, Unit } from "./unit.ts";

/** How far from a ping the speaker may stand. */
const PING_RADIUS = 200;

interface Line {
  readonly typeId: number;
  readonly name: string;
  readonly startSeconds: number;
  readonly endSeconds: number;
  speaker?: Unit;
}

const scene = topicState((): { line?: Line } => ({}));

export function startLine(
  context: NativeContext,
  typeId: number,
  name: string,
  seconds: number,
): void {
  const startSeconds = context.clock.seconds;
  const alike = findUnits(context, (unit) => unit.typeId === typeId && !unit.isHidden);
  const speaker = alike.length === 1 ? alike[0] : undefined;
  endLine(context);
  scene(context).line = { typeId, name, startSeconds, endSeconds: startSeconds + seconds, speaker };
}

/** The speaker keeps the name under which it spoke. */
export function endLine(context: NativeContext): void {
  const { speaker, name } = scene(context).line ?? {};
  if (speaker && name) speaker.name = name;
  scene(context).line = undefined;
}

/** The unit that spoke last, its name, and whether its line still shows. */
export function lastSpeaker(
  context: NativeContext,
): { unit: Unit; name: string; isSpeaking: boolean } | undefined {
  const { line } = scene(context);
  if (!line?.speaker) return undefined;
  return { unit: line.speaker, name: line.name, isSpeaking: isLineShowing(context) };
}

export function isLineShowing(context: NativeContext): boolean {
  return context.clock.seconds < (scene(context).line?.endSeconds ?? 0);
}

/** The line that began at this very moment. */
function newLine(context: NativeContext): Line | undefined {
  const { line } = scene(context);
  return line?.startSeconds === context.clock.seconds ? line : undefined;
}

/** Takes a unit for the speaker of the line that has just begun, if it is of the right type. */
export function pointAtSpeaker(context: NativeContext, unit: Unit): void {
  const line = newLine(context);
  if (line?.typeId === unit.typeId) line.speaker = unit;
}

export const SPEAKER_NATIVES: Natives = {
  UnitAddIndicator: native(
    [Unit, "integer", "integer", "integer", "integer"],
    "nothing",
    pointAtSpeaker,
  ),
  PingMinimap: native(["real", "real", "real"], "nothing", (context, x, y) => {
    const line = newLine(context);
    if (!line) return;
    const distance = ({ position }: Unit) => distanceBetween({ x, y }, position);
    const fits = (unit: Unit) =>
      unit.typeId === line.typeId && isNear(unit.position, { x, y }, PING_RADIUS);
    line.speaker = findUnits(context, fits).sort((a, b) => distance(a) - distance(b))[0] ??
      line.speaker;
  }),
};
