// Orders. Those that move a unit make it walk. An attack or a spell kills nobody.
import type { Position } from "../../../frame/stage_set.ts";
import { headingTo } from "../../../stage/positions.ts";
import type { NativeContext } from "./context.ts";
import { Group } from "./groups.ts";
import { native, type Natives } from "./native.ts";
import { Location } from "./places.ts";
import { Unit, units } from "./unit.ts";
import { Widget } from "./widgets.ts";
import { woundInScene } from "./wounds.ts";

const ORDER_IDS = new Map(Object.entries({
  smart: 851971,
  stop: 851972,
  attack: 851983,
  move: 851986,
  patrol: 851990,
  holdposition: 851993,
}));
const ORDER_NAMES = new Map([...ORDER_IDS].map(([name, id]) => [id, name]));
const WALKING_ORDERS = ["move", "smart", "attack", "patrol"];

/** How near a unit comes to the unit or building that it is sent to. */
const REACH = { unit: 110, building: 260 };

function give(
  context: NativeContext,
  unit: Unit,
  order: string | number,
  target?: Position | Widget,
): boolean {
  if (!unit.isAlive) return false;
  const { position } = unit;
  const { active, crowds } = units(context);
  const name = typeof order === "string" ? order.toLowerCase() : ORDER_NAMES.get(order) ?? "";
  if (!target || unit.isBuilding) {
    // Most other orders with no target only switch an ability on or off.
    if (name === "stop" || name === "holdposition") position.stop();
    return true;
  }
  if (target instanceof Unit && name !== "move" && !unit.owner.allies.has(target.owner)) {
    woundInScene(context, target);
  }
  position.standUp();
  active.add(unit);
  if (!WALKING_ORDERS.includes(name)) {
    position.stop();
    position.turnTo(headingTo(position, target instanceof Widget ? target.position : target));
  } else if (target instanceof Widget) {
    crowds.release(unit);
    unit.reach = target instanceof Unit && target.isBuilding ? REACH.building : REACH.unit;
    position.walkTo(target.position);
  } else {
    unit.reach = 0;
    position.walkTo(crowds.take(unit, target));
  }
  return true;
}

/** The game has each order four times: for a unit or a group, and by name or by id. */
function nativesFor(prefix: "Issue" | "Group", byId: "" | "ById"): Natives {
  const first = [prefix === "Issue" ? Unit : Group, byId ? "integer" : "text"] as const;
  const giveAll = (
    context: NativeContext,
    who: Unit | Group,
    order: string | number,
    target?: Position | Widget,
  ) =>
    (who instanceof Group ? who.members() : [who])
      .map((unit) => give(context, unit, order, target)).includes(true);
  return {
    [`${prefix}ImmediateOrder${byId}`]: native(first, "boolean", giveAll),
    [`${prefix}PointOrder${byId}`]: native(
      [...first, "real", "real"],
      "boolean",
      (context, who, order, x, y) => giveAll(context, who, order, { x, y }),
    ),
    [`${prefix}PointOrder${byId}Loc`]: native([...first, Location], "boolean", giveAll),
    [`${prefix}TargetOrder${byId}`]: native([...first, Widget], "boolean", giveAll),
  };
}

export const ORDER_NATIVES: Natives = {
  OrderId: native(["text"], "integer", (_, name) => ORDER_IDS.get(name.toLowerCase())),
  OrderId2String: native(["integer"], "text", (_, id) => ORDER_NAMES.get(id)),
  ...nativesFor("Issue", ""),
  ...nativesFor("Issue", "ById"),
  ...nativesFor("Group", ""),
  ...nativesFor("Group", "ById"),
};
