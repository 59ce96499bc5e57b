// The time of day, and the fog that a script sets.
import { clamp } from "../../../frame/geometry.ts";
import type { Fog } from "../../../frame/stage_shot.ts";
import { CONSTANTS } from "./constants.ts";
import { type NativeContext, topicState } from "./context.ts";
import { raise, register } from "./events.ts";
import { isWithinLimit } from "./limit_operators.ts";
import { native, type Natives } from "./native.ts";
import { Trigger } from "./triggers.ts";

const { GAME_STATE_TIME_OF_DAY, EVENT_GAME_STATE_LIMIT } = CONSTANTS;

const HOURS_PER_SECOND = 24 / 480;
const FIRST_HOUR = 8;
/** Time events are checked each time that this much of the day has passed. */
const CHECK_HOURS = 1 / 40;

interface Day {
  /** The hour at `sinceSeconds` on the game's clock. */
  hour: number;
  sinceSeconds: number;
  scale: number;
  isSuspended: boolean;
  /** The hour at which time events were last checked. */
  checkedHour: number;
  fog?: Fog;
}

const day = topicState((): Day => (
  { hour: FIRST_HOUR, sinceSeconds: 0, scale: 1, isSuspended: false, checkedHour: FIRST_HOUR }
));

export function hourOf(context: NativeContext): number {
  const { hour, sinceSeconds, scale, isSuspended } = day(context);
  if (isSuspended) return hour;
  return (hour + (context.gameClock.seconds - sinceSeconds) * HOURS_PER_SECOND * scale) % 24;
}

export function fogOf(context: NativeContext): Fog | undefined {
  return day(context).fog;
}

/** Fires the triggers whose time of day has come. */
export function checkTimeOfDay(context: NativeContext): void {
  const state = day(context);
  const [from, to] = [state.checkedHour, hourOf(context)];
  if (Math.abs(to - from) < CHECK_HOURS) return;
  state.checkedHour = to;
  raise(context, EVENT_GAME_STATE_LIMIT, GAME_STATE_TIME_OF_DAY, { fromHour: from, toHour: to });
}

/** Whether a limit has come to hold between two checks. */
function isReached(from: number, to: number, operator: number, limit: number): boolean {
  if (operator !== CONSTANTS.EQUAL) {
    return isWithinLimit(to, operator, limit) && !isWithinLimit(from, operator, limit);
  }
  // A script that sets the time jumps over the hours between.
  const passed = (to - from + 24) % 24, untilLimit = (limit - from + 24) % 24;
  return passed < 1 ? untilLimit > 0 && untilLimit <= passed : Math.abs(to - limit) < CHECK_HOURS;
}

function change(context: NativeContext, parts: Partial<Day>): void {
  const now = { hour: hourOf(context), sinceSeconds: context.gameClock.seconds };
  Object.assign(day(context), now, parts);
}

export const DAYLIGHT_NATIVES: Natives = {
  GetFloatGameState: native(["handle"], "real", (context, state) => {
    return state === GAME_STATE_TIME_OF_DAY ? hourOf(context) : 0;
  }),
  SetFloatGameState: native(["handle", "real"], "nothing", (context, state, hour) => {
    if (state === GAME_STATE_TIME_OF_DAY) change(context, { hour: clamp(hour, 0, 24) % 24 });
  }),
  SuspendTimeOfDay: native(["boolean"], "nothing", (context, isSuspended) => {
    change(context, { isSuspended });
  }),
  SetTimeOfDayScale: native(["real"], "nothing", (context, scale) => {
    change(context, { scale: Math.max(0, scale) });
  }),
  GetTimeOfDayScale: native([], "real", (context) => day(context).scale),
  TriggerRegisterGameStateEvent: native(
    [Trigger, "handle", "handle", "real"],
    "handle",
    (context, trigger, state, operator, limit) =>
      register(context, trigger, {
        event: EVENT_GAME_STATE_LIMIT,
        source: state,
        applies: ({ fromHour, toHour }) => isReached(fromHour, toHour, operator, limit),
      }),
  ),

  SetTerrainFogEx: native(
    ["integer", "real", "real", "real", "real", "real", "real"],
    "nothing",
    (context, _style, start, end, _density, ...channels) => {
      const color = channels.reduce(
        (rgb, each) => rgb << 8 | Math.round(255 * clamp(each, 0, 1)),
        0,
      );
      day(context).fog = end > start ? { color, start, end } : undefined;
    },
  ),
  ResetTerrainFog: native([], "nothing", (context) => day(context).fog = undefined),
};
