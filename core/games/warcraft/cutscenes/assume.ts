// Runs a trigger as if its event had happened. The unit that would cause the event is moved there.
import type { Position } from "../../../frame/stage_set.ts";
import { CONSTANTS } from "../natives/constants.ts";
import type { NativeContext } from "../natives/context.ts";
import { centerOf } from "../natives/places.ts";
import { Player, players } from "../natives/players.ts";
import { ignoreMove, Region } from "../natives/regions.ts";
import { type Cause, evaluate, execute, type Trigger } from "../natives/triggers.ts";
import { findUnits, placeUnit, Unit, units } from "../natives/unit.ts";
import { Widget } from "../natives/widgets.ts";
import type { Responses } from "../runtime/threads.ts";
import { handleOf, type RunningMap, subjectOf } from "./running_map.ts";
import type { ScriptTrigger } from "./trigger_graph.ts";

/** How far from a unit another stands, when it has come near. */
const NEAR = 200;
const MAX_CANDIDATES = 64;
const ABOUT_ANY_UNIT = /Region$|InRange$|PlayerUnitEvent$/;

/** Runs a trigger's actions, whatever its conditions say. */
export function assumeEvent(map: RunningMap, scripted: ScriptTrigger): void {
  const { context, machine } = map;
  const trigger = handleOf(map, scripted);
  const player = players(context).user.id;
  if (!trigger || trigger.actions.size === 0) {
    const responses = { player, trigger: trigger?.id ?? 0 };
    for (const part of scripted.parts) {
      machine.call(machine.routineNamed(part), { responses, canSleep: true });
    }
    return;
  }
  const cause = trigger.causes.find(({ native }) => /Unit|Region|Death/.test(native));
  const about = cause && simulateEvent(context, cause, subjectOf(map, scripted), trigger);
  execute(context, trigger, { player, ...about });
}

/** Changes the map as the event would have, and returns the event's responses. */
function simulateEvent(
  context: NativeContext,
  cause: Cause,
  subject: Unit | undefined,
  trigger: Trigger,
): Responses {
  const { handles } = context;
  const [source, event] = cause.args.map(Number);
  const widget = ABOUT_ANY_UNIT.test(cause.native)
    ? subject ?? chooseUnit(context, trigger, handles.find(source, Player))
    : handles.find(source, Widget);
  if (!widget) return {};
  const dies = cause.native.endsWith("UnitEvent")
    ? event === CONSTANTS.EVENT_UNIT_DEATH || event === CONSTANTS.EVENT_PLAYER_UNIT_DEATH
    : cause.native.endsWith("DeathEvent");
  if (dies) widget.life = 0;
  if (!(widget instanceof Unit)) return { widget: widget.id };

  if (dies) {
    widget.diedSeconds = context.gameClock.seconds;
    widget.position.fall();
    units(context).active.add(widget);
  }
  const place = placeOf(context, cause) ?? (dies && widget.position);
  const party = findUnits(context, (unit) => isPlayersHero(context, unit) && !unit.isHidden);
  for (const unit of place ? new Set([widget, ...party]) : []) {
    if (!unit.isAlive || unit.isBuilding || unit.id === source) continue;
    unit.isHidden = false;
    placeUnit(context, unit, place as Position);
    ignoreMove(context, unit);
  }
  return { ...responsesFor(widget), ...cause.native.endsWith("Region") && { region: source } };
}

const responsesFor = ({ id, owner }: Unit) => ({ unit: id, widget: id, player: owner.id });

function isPlayersHero(context: NativeContext, unit: Unit): boolean {
  return unit.isHero && unit.owner === players(context).user;
}

/** Where a unit is when it sets off this event. */
function placeOf({ handles }: NativeContext, { native, args }: Cause): Position | undefined {
  if (native === "TriggerRegisterUnitInRange") {
    const center = handles.find(Number(args[0]), Unit)?.position;
    return center && { x: center.x, y: center.y - Math.min(NEAR, Number(args[1]) / 2) };
  }
  const cells = native === "TriggerRegisterEnterRegion" &&
    handles.find(Number(args[0]), Region)?.changes[0]?.cells;
  if (cells) return centerOf(cells);
}

/** The first unit that the trigger's conditions accept, with the player's heroes tried first. */
function chooseUnit(context: NativeContext, trigger: Trigger, owner?: Player): Unit | undefined {
  const { user } = players(context);
  const rank = (unit: Unit) =>
    8 * Number(unit.isHidden) + 4 * Number(unit.owner !== user) + 2 * Number(unit.isBuilding) +
    Number(!unit.isHero);
  const all = findUnits(context, (unit) => unit.isAlive && (!owner || unit.owner === owner))
    .sort((a, b) => rank(a) - rank(b));
  const kinds = Map.groupBy(all, ({ owner, typeId }) => `${owner.id} ${typeId}`);
  return kinds.values().take(MAX_CANDIDATES).map(([unit]) => unit)
    .find((unit) => evaluate(context, trigger, responsesFor(unit))) ?? all[0];
}
