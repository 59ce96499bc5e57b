// The natives that make, change and ask about a unit.
import type { Position } from "../../../frame/stage_set.ts";
import { RADIANS_PER_DEGREE } from "../../../stage/positions.ts";
import { holds } from "./conditions.ts";
import { CONSTANTS } from "./constants.ts";
import type { NativeContext } from "./context.ts";
import { register } from "./events.ts";
import { type Native, native, type Natives, response } from "./native.ts";
import { isNear, Location, newLocation } from "./places.ts";
import { Player } from "./players.ts";
import { Trigger } from "./triggers.ts";
import {
  createUnit,
  findUnits,
  isHeroType,
  placeUnit,
  raiseForUnit,
  removeUnit,
  Unit,
  units,
} from "./unit.ts";
import { rawcodeOf } from "./unit_type.ts";
import { getX, getY, kill } from "./widgets.ts";

/** Below this alpha, a unit is not drawn. */
const FAINTEST_ALPHA = 40;

const hasClass = (name: string) => (unit: Unit) => unit.type.classes?.includes(name) ?? false;

const UNIT_TYPE_TESTS: Readonly<Partial<Record<number, (unit: Unit) => boolean>>> = {
  [CONSTANTS.UNIT_TYPE_HERO]: (unit) => unit.isHero,
  [CONSTANTS.UNIT_TYPE_DEAD]: (unit) => !unit.isAlive,
  [CONSTANTS.UNIT_TYPE_STRUCTURE]: (unit) => unit.isBuilding,
  [CONSTANTS.UNIT_TYPE_FLYING]: (unit) => unit.type.movement === "fly",
  [CONSTANTS.UNIT_TYPE_GROUND]: (unit) => unit.type.movement !== "fly",
  [CONSTANTS.UNIT_TYPE_UNDEAD]: hasClass("undead"),
  [CONSTANTS.UNIT_TYPE_MECHANICAL]: hasClass("mechanical"),
  [CONSTANTS.UNIT_TYPE_PEON]: hasClass("peon"),
  [CONSTANTS.UNIT_TYPE_TOWNHALL]: hasClass("townhall"),
  [CONSTANTS.UNIT_TYPE_ANCIENT]: hasClass("ancient"),
};

/** Has a unit take part in the next frames, after a change that may let it move. */
function activate(context: NativeContext, unit: Unit): void {
  units(context).active.add(unit);
}

function turn(context: NativeContext, unit: Unit, degrees: number, seconds = 0): void {
  if (unit.isBuilding || !unit.isAlive) return;
  unit.position.turnTo(degrees * RADIANS_PER_DEGREE, seconds);
  activate(context, unit);
}

function revive(context: NativeContext, unit: Unit, at: Position): boolean {
  if (unit.isAlive || !unit.isHero) return false;
  unit.life = unit.maxLife;
  unit.diedSeconds = undefined;
  unit.position.standUp();
  placeUnit(context, unit, at);
  return true;
}

/** Of the animations, only dying and getting up again are shown. */
const animate = native([Unit, "text"], "nothing", (context, unit, animation) => {
  if (!unit.isAlive || unit.isBuilding) return;
  if (/^(death|decay)/i.test(animation)) unit.position.fall();
  else unit.position.standUp();
  activate(context, unit);
});

function setCoordinate(axis: "x" | "y"): Native {
  return native([Unit, "real"], "nothing", (context, unit, value) => {
    unit.position[axis] = value;
    units(context).moved.set(unit, "placed");
  });
}

function countOwned(buildings: boolean): Native {
  return native([Player, "boolean"], "integer", (context, player) => {
    const counts = (unit: Unit) =>
      unit.owner === player && unit.isAlive && unit.isBuilding === buildings;
    return findUnits(context, counts).length;
  });
}

const create = native(
  [Player, "integer", "real", "real", "real"],
  "handle",
  (context, owner, type, x, y, degrees) => createUnit(context, owner, type, { x, y }, degrees),
);

export const UNIT_NATIVES: Natives = {
  CreateUnit: create,
  BlzCreateUnitWithSkin: { ...create, takes: [...create.takes, "integer"] },
  CreateUnitAtLoc: native([Player, "integer", Location, "real"], "handle", createUnit),
  CreateBlightedGoldmine: native(
    [Player, "real", "real", "real"],
    "handle",
    (context, owner, x, y, degrees) =>
      createUnit(context, owner, rawcodeOf("ugol"), { x, y }, degrees),
  ),
  CreateCorpse: native(
    [Player, "integer", "real", "real", "real"],
    "handle",
    (context, owner, type, x, y, degrees) => {
      const unit = createUnit(context, owner, type, { x, y }, degrees);
      if (!unit) return undefined;
      unit.life = 0;
      unit.position.fall();
      activate(context, unit);
      return unit;
    },
  ),
  RemoveUnit: native([Unit], "nothing", removeUnit),
  KillUnit: kill,
  UnitApplyTimedLife: native([Unit, "integer", "real"], "nothing", (context, unit, _, seconds) => {
    context.gameClock.after(seconds, () => unit.isRemoved || unit.setLife(context, 0));
  }),
  ReviveHero: native([Unit, "real", "real", "boolean"], "boolean", (context, unit, x, y) => {
    return revive(context, unit, { x, y });
  }),
  ReviveHeroLoc: native([Unit, Location, "boolean"], "boolean", revive),

  GetUnitState: native([Unit, "handle"], "real", (_, { life, maxLife, mana }, state) => {
    return [life, maxLife, mana, mana][state];
  }),
  SetUnitState: native([Unit, "handle", "real"], "nothing", (context, unit, state, value) => {
    if (state === CONSTANTS.UNIT_STATE_LIFE) unit.setLife(context, value);
    else if (state === CONSTANTS.UNIT_STATE_MANA) unit.mana = Math.max(0, value);
  }),
  UnitAlive: native([Unit], "boolean", (_, unit) => unit.isAlive),
  GetUnitTypeId: native([Unit], "integer", (_, { typeId }) => typeId),
  IsUnitType: native([Unit, "handle"], "boolean", (_, unit, type) => UNIT_TYPE_TESTS[type]?.(unit)),
  IsHeroUnitId: native(["integer"], "boolean", (_, typeId) => isHeroType(typeId)),
  IsUnit: native([Unit, Unit], "boolean", (_, a, b) => a === b),
  GetUnitName: native([Unit], "text", (context, { type }) => context.lookUp(type.name ?? "")),
  GetHeroProperName: native([Unit], "text", (context, { type }) => {
    return context.lookUp(type.properName ?? "");
  }),
  GetUnitUserData: native([Unit], "integer", (_, { userData }) => userData),
  SetUnitUserData: native([Unit, "integer"], "nothing", (_, unit, data) => unit.userData = data),

  ShowUnit: native([Unit, "boolean"], "nothing", (_, unit, shown) => unit.isHidden = !shown),
  IsUnitHidden: native([Unit], "boolean", (_, { isHidden }) => isHidden),
  PauseUnit: native([Unit, "boolean"], "nothing", (context, unit, paused) => {
    unit.isPaused = paused;
    activate(context, unit);
  }),
  IsUnitPaused: native([Unit], "boolean", (_, { isPaused }) => isPaused),
  SetUnitColor: native([Unit, "handle"], "nothing", (_, unit, color) => unit.color = color),
  SetUnitVertexColor: native(
    [Unit, "integer", "integer", "integer", "integer"],
    "nothing",
    (_, unit, _red, _green, _blue, alpha) => unit.isTransparent = alpha < FAINTEST_ALPHA,
  ),
  SetUnitAnimation: animate,
  SetUnitAnimationWithRarity: { ...animate, takes: [...animate.takes, "handle"] },

  GetUnitX: getX,
  GetUnitY: getY,
  GetUnitLoc: native([Unit], "handle", (context, { position }) => newLocation(context, position)),
  SetUnitX: setCoordinate("x"),
  SetUnitY: setCoordinate("y"),
  SetUnitPosition: native([Unit, "real", "real"], "nothing", (context, unit, x, y) => {
    placeUnit(context, unit, { x, y });
  }),
  SetUnitPositionLoc: native([Unit, Location], "nothing", placeUnit),
  GetUnitFacing: native([Unit], "real", (_, { position }) => {
    return (position.facing / RADIANS_PER_DEGREE % 360 + 360) % 360;
  }),
  SetUnitFacing: native([Unit, "real"], "nothing", turn),
  SetUnitFacingTimed: native([Unit, "real", "real"], "nothing", turn),
  BlzSetUnitFacingEx: native([Unit, "real"], "nothing", (_, { position }, degrees) => {
    position.facing = degrees * RADIANS_PER_DEGREE;
  }),
  GetUnitMoveSpeed: native([Unit], "real", (_, { speed }) => speed),
  GetUnitDefaultMoveSpeed: native([Unit], "real", (_, unit) => unit.defaultSpeed),
  SetUnitMoveSpeed: native([Unit, "real"], "nothing", (context, unit, speed) => {
    unit.speed = speed;
    activate(context, unit);
  }),
  GetUnitFlyHeight: native([Unit], "real", (_, { flyHeight }) => flyHeight),
  SetUnitFlyHeight: native([Unit, "real", "real"], "nothing", (_, unit, height) => {
    unit.flyHeight = height;
  }),
  IsUnitInRange: native([Unit, Unit, "real"], "boolean", (_, a, b, distance) => {
    return isNear(a.position, b.position, distance);
  }),
  IsUnitInRangeLoc: native([Unit, Location, "real"], "boolean", (_, unit, at, distance) => {
    return isNear(unit.position, at, distance);
  }),
  IsUnitInRangeXY: native([Unit, "real", "real", "real"], "boolean", (_, unit, x, y, distance) => {
    return isNear(unit.position, { x, y }, distance);
  }),

  GetOwningPlayer: native([Unit], "handle", (_, { owner }) => owner),
  IsUnitOwnedByPlayer: native(
    [Unit, Player],
    "boolean",
    (_, { owner }, player) => owner === player,
  ),
  IsUnitAlly: native([Unit, Player], "boolean", (_, { owner }, { allies }) => allies.has(owner)),
  IsUnitEnemy: native([Unit, Player], "boolean", (_, { owner }, { allies }) => !allies.has(owner)),
  SetUnitOwner: native([Unit, Player, "boolean"], "nothing", (context, unit, owner, recolors) => {
    const { EVENT_PLAYER_UNIT_CHANGE_OWNER, EVENT_UNIT_CHANGE_OWNER } = CONSTANTS;
    const previous = unit.owner;
    if (owner === previous) return;
    unit.owner = owner;
    unit.position.stop();
    if (recolors) unit.color = owner.color;
    raiseForUnit(context, unit, EVENT_PLAYER_UNIT_CHANGE_OWNER, EVENT_UNIT_CHANGE_OWNER, previous);
  }),
  GetPlayerUnitCount: countOwned(false),
  GetPlayerStructureCount: countOwned(true),

  TriggerRegisterUnitEvent: native(
    [Trigger, Unit, "handle"],
    "handle",
    (context, trigger, { id }, event) => register(context, trigger, { event, source: id }),
  ),
  TriggerRegisterPlayerUnitEvent: native(
    [Trigger, Player, "handle", "handle"],
    "handle",
    (context, trigger, { id }, event, filter) =>
      register(context, trigger, {
        event,
        source: id,
        applies: ({ unit }) => holds(context, filter, { filterUnit: unit }),
      }),
  ),
  GetTriggerUnit: response("unit"),
  GetDyingUnit: response("unit"),
  GetChangingUnit: response("unit"),
  GetChangingUnitPrevOwner: response("previousOwner"),
};
