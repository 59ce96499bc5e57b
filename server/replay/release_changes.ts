// What a new release may change in a trace or a screenshot. Goldens do not compare these.
import type { Frame } from "../../core/frame/frame.ts";
import type { Rect } from "../../core/frame/geometry.ts";
import type { LoggedEvent } from "../../core/script/event_log.ts";
import { fieldsOf } from "../../core/script/events.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import { VERSION } from "../../core/version.ts";

/** `inert-natives` changes or goes whenever a release implements another native. */
export function isCompared({ event }: LoggedEvent): boolean {
  return event !== "inert-natives";
}

/**
 * Whether an event equals its golden. A field that a later release added to the event is ignored.
 */
export function equalsGolden(event: TraceEvent, golden: LoggedEvent): boolean {
  const ours = fieldsOf(event.event);
  return Object.keys({ ...event, ...golden }).every((name) =>
    JSON.stringify(event[name]) === JSON.stringify(golden[name]) ||
    (!(name in golden) && ours.includes(name))
  );
}

/** The corner in which a menu shows the version, with room for a longer one. */
export function versionCorner({ size, placements }: Frame): Rect | undefined {
  for (const placement of placements) {
    if (placement.kind !== "sprite") continue;
    const { sprite } = placement;
    if (sprite.kind !== "text" || sprite.text !== VERSION) continue;
    const em = Math.ceil(sprite.font.sizePx);
    const [x, y] = [Math.max(0, placement.x - 2 * em), Math.max(0, placement.y - em)];
    const corner = { x, y, width: size.width - x, height: size.height - y };
    if (corner.width < 8 * em && corner.height < 4 * em) return corner;
  }
}
