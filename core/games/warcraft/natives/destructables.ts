// Trees, gates and crates. Those of the map's doodad file get a handle when a script first finds them.
import type { Position, Prop } from "../../../frame/stage_set.ts";
import { RADIANS_PER_DEGREE } from "../../../stage/positions.ts";
import type { Type } from "../runtime/values.ts";
import { lookOf } from "../terrain/looks.ts";
import { type Destructable as Placed, propOf } from "../terrain/scenery.ts";
import { holds } from "./conditions.ts";
import { CONSTANTS } from "./constants.ts";
import { type NativeContext, topicState } from "./context.ts";
import { raise } from "./events.ts";
import { type Native, native, type Natives, response } from "./native.ts";
import { isInside, isNear, Rect } from "./places.ts";
import { rawcodeOf, rawcodeText } from "./unit_type.ts";
import { getLife, getX, getY, kill, setLife, Widget } from "./widgets.ts";

/** The doodad file gives life in percent. */
const FULL_LIFE = 100;
/** A script rounds the place that the doodad file gives. */
const SAME_PLACE = 1;

export class Destructable extends Widget {
  readonly typeId: number;
  readonly position: Position;
  /** Its index among the set's props. */
  readonly prop?: number;
  /** How it is drawn, if only the script makes it. */
  added?: Prop;
  isHidden = false;

  constructor(typeId: number, position: Position, life: number, prop?: number) {
    super(FULL_LIFE);
    this.typeId = typeId;
    this.position = position;
    this.life = life;
    this.prop = prop;
  }

  protected died(context: NativeContext): void {
    raise(context, CONSTANTS.EVENT_WIDGET_DEATH, this.id, { widget: this.id });
  }
}

const destructables = topicState(({ map }) => {
  const placed = map.scenery?.destructables ?? [];
  return {
    /** Those that have a handle. */
    made: new Set<Destructable>(),
    unmade: new Set(placed.filter(({ scripted }) => !scripted)),
    /** Those that the script is yet to make again. */
    scripted: new Set(placed.filter(({ scripted }) => scripted)),
    removedProps: [] as number[],
  };
});

/** The props that the script has killed, hidden or removed. */
export function hiddenProps(context: NativeContext): number[] {
  const { made, removedProps } = destructables(context);
  const hidden = [...removedProps];
  for (const { isAlive, isHidden, prop } of made) {
    if (prop !== undefined && (isHidden || !isAlive)) hidden.push(prop);
  }
  return hidden;
}

/** The props that only the script has made, and that still stand. */
export function addedProps(context: NativeContext): Prop[] {
  const props = [];
  for (const { isAlive, isHidden, added } of destructables(context).made) {
    if (added && isAlive && !isHidden) props.push(added);
  }
  return props;
}

function add(context: NativeContext, destructable: Destructable): Destructable {
  destructables(context).made.add(context.handles.add(destructable));
  return destructable;
}

function findPlaced(placed: Set<Placed>, test: (each: Placed) => boolean): Placed[] {
  const found = [];
  for (const each of placed) if (test(each)) found.push(each);
  for (const each of found) placed.delete(each);
  return found;
}

function create(
  context: NativeContext,
  typeId: number,
  life: number,
  { x, y, degrees, scale }: Position & { degrees: number; scale: number },
): Destructable {
  const { scripted } = destructables(context);
  context.budget.spend(scripted.size >> 2);
  const isSame = (each: Placed) =>
    isNear(each, { x, y }, SAME_PLACE) && rawcodeOf(each.id) === typeId;
  const prop = findPlaced(scripted, isSame)[0]?.prop;
  const made = add(context, new Destructable(typeId, { x, y }, life, prop));
  const look = prop === undefined && lookOf(rawcodeText(typeId));
  const terrain = context.map.scenery?.terrain;
  if (look && terrain) {
    const [facing, sizes] = [degrees * RADIANS_PER_DEGREE, { x: scale, y: scale, z: scale }];
    made.added = propOf({ x, y, z: -Infinity, facing, scale: sizes }, look, terrain);
  }
  return made;
}

/** The game has a native for each choice of alive or dead, with a height or not, and with a skin. */
function creators(): Natives {
  const natives: Record<string, Native> = {};
  for (const [state, life] of [["", FULL_LIFE], ["Dead", 0]] as const) {
    for (const z of ["", "Z"]) {
      const reals = Array<"real">(z ? 5 : 4).fill("real");
      const plain = native(["integer", ...reals], "handle", (context, typeId, ...values) => {
        const [[x, y], [degrees, scale]] = [values, values.slice(-2)];
        return create(context, typeId, life, { x, y, degrees, scale });
      });
      const takes: Type[] = [...plain.takes, "integer"];
      natives[`Create${state}Destructable${z}`] = { ...plain, takes };
      natives[`BlzCreate${state}Destructable${z}WithSkin`] = {
        ...plain,
        takes: [...takes, "integer"],
      };
    }
  }
  return natives;
}

export const DESTRUCTABLE_NATIVES: Natives = {
  ...creators(),
  RemoveDestructable: native([Destructable], "nothing", (context, destructable) => {
    const { made, removedProps } = destructables(context);
    if (destructable.prop !== undefined) removedProps.push(destructable.prop);
    made.delete(destructable);
    context.handles.remove(destructable);
  }),
  EnumDestructablesInRect: native(
    [Rect, "handle", "code"],
    "nothing",
    (context, { bounds }, filter, code) => {
      const { made, unmade } = destructables(context);
      context.budget.spend((made.size + unmade.size) >> 2);
      for (const placed of findPlaced(unmade, (each) => isInside(bounds, each))) {
        add(context, new Destructable(rawcodeOf(placed.id), placed, placed.life, placed.prop));
      }
      for (const { id } of [...made].filter(({ position }) => isInside(bounds, position))) {
        if (!holds(context, filter, { filterDestructable: id })) continue;
        context.threads.call(code, { responses: { enumDestructable: id } });
      }
    },
  ),
  KillDestructable: kill,
  ShowDestructable: native([Destructable, "boolean"], "nothing", (_, destructable, shown) => {
    destructable.isHidden = !shown;
  }),
  DestructableRestoreLife: native([Destructable, "real", "boolean"], "nothing", (_, each, life) => {
    if (!each.isAlive && life > 0) each.life = Math.min(life, each.maxLife);
  }),
  GetDestructableLife: getLife,
  SetDestructableLife: setLife,
  GetDestructableMaxLife: native([Destructable], "real", (_, { maxLife }) => maxLife),
  SetDestructableMaxLife: native([Destructable, "real"], "nothing", (_, each, life) => {
    if (life > 0) each.maxLife = life;
  }),
  GetDestructableTypeId: native([Destructable], "integer", (_, { typeId }) => typeId),
  GetDestructableX: getX,
  GetDestructableY: getY,
  GetEnumDestructable: response("enumDestructable"),
  GetFilterDestructable: response("filterDestructable"),
  GetTriggerDestructable: response("widget"),
};
