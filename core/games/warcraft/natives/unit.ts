// The map's units. They walk in straight lines, and do not fight, build or find a path.
import type { Position } from "../../../frame/stage_set.ts";
import { RADIANS_PER_DEGREE } from "../../../stage/positions.ts";
import { Walker } from "../../../stage/walker.ts";
import { LIMITS } from "../runtime/limits.ts";
import { CONSTANTS } from "./constants.ts";
import { type NativeContext, topicState } from "./context.ts";
import { raise } from "./events.ts";
import type { Player } from "./players.ts";
import { Crowds } from "./crowds.ts";
import { rawcodeText, type UnitType } from "./unit_type.ts";
import { Widget } from "./widgets.ts";

/** For a type that no file describes. The speed is the median of the game's units. */
const USUAL = { speed: 270, life: 1000 };
/** What moving one unit for a frame costs, in instructions. */
const STEP_WORK = 2;

/** The editor's functions that place buildings, such as `CreateBuildingsForPlayer2`. */
const PLACES_BUILDINGS = /^Create\w*Buildings/;
/** The buildings that a melee game starts with. A player who seemed to have none would lose. */
const STARTING_BUILDINGS = ["htow", "ogre", "unpl", "etol", "ngol", "ugol", "egol"];

export class Unit extends Widget {
  readonly typeId: number;
  readonly type: UnitType;
  readonly position: Walker;
  readonly isBuilding: boolean;
  owner: Player;
  /** A player colour's number. */
  color: number;
  speed: number;
  flyHeight: number;
  /** How near to its goal it stops. */
  reach = 0;
  /** The number of the cell that it was in when regions were last checked. */
  cell = NaN;
  mana = 0;
  userData = 0;
  isHidden = false;
  isPaused = false;
  isTransparent = false;
  isRemoved = false;
  /** On the game's clock. */
  diedSeconds?: number;
  /** The name under which it last spoke, or that the script gave it. */
  name?: string;

  constructor(kind: Pick<Unit, "typeId" | "type" | "isBuilding">, owner: Player, position: Walker) {
    super(kind.type.life || USUAL.life);
    this.typeId = kind.typeId;
    this.type = kind.type;
    this.isBuilding = kind.isBuilding;
    this.owner = owner;
    this.color = owner.color;
    this.position = position;
    this.speed = this.defaultSpeed;
    this.flyHeight = kind.type.flyHeight ?? 0;
  }

  get isHero(): boolean {
    return isHeroType(this.typeId);
  }

  get defaultSpeed(): number {
    return this.type.speed ?? (this.isBuilding ? 0 : USUAL.speed);
  }

  protected died(context: NativeContext): void {
    const { active, crowds } = units(context);
    this.diedSeconds = context.gameClock.seconds;
    this.position.fall();
    active.add(this);
    crowds.release(this);
    raiseForUnit(context, this, CONSTANTS.EVENT_PLAYER_UNIT_DEATH, CONSTANTS.EVENT_UNIT_DEATH);
    raise(context, CONSTANTS.EVENT_WIDGET_DEATH, this.id, { unit: this.id, widget: this.id });
  }
}

export const units = topicState(() => ({
  /** In the order in which they were made. */
  all: new Set<Unit>(),
  /** Those that walk, turn or fall. The others cost nothing in a frame. */
  active: new Set<Unit>(),
  /** Those that have appeared or moved since regions were last checked, and how. */
  moved: new Map<Unit, "placed" | "walked">(),
  crowds: new Crowds<Unit>(),
  buildingTypes: new Set<string>(STARTING_BUILDINGS),
}));

/** A hero's id begins with a capital. */
export function isHeroType(typeId: number): boolean {
  return /^[A-Z]/.test(rawcodeText(typeId));
}

export function createUnit(
  context: NativeContext,
  owner: Player,
  typeId: number,
  at: Position,
  degrees: number,
): Unit | undefined {
  if (typeId === 0) return undefined;
  const { all, buildingTypes } = units(context);
  if (all.size >= LIMITS.units) context.threads.stop(`the map has more than ${LIMITS.units} units`);
  const code = rawcodeText(typeId);
  const type = context.map.unitType?.(code) ?? {};
  if (PLACES_BUILDINGS.test(context.names.caller() ?? "")) buildingTypes.add(code);
  const isBuilding = type.isBuilding ?? buildingTypes.has(code);
  const walker = new Walker(at, degrees * RADIANS_PER_DEGREE);
  const unit = context.handles.add(new Unit({ typeId, type, isBuilding }, owner, walker));
  all.add(unit);
  placeUnit(context, unit, at);
  return unit;
}

/** Puts a unit at a point, or beside those who are there, and ends its order. */
export function placeUnit(context: NativeContext, unit: Unit, at: Position): void {
  const { crowds, moved } = units(context);
  unit.position.placeAt(unit.isBuilding ? at : crowds.take(unit, at));
  moved.set(unit, "placed");
}

export function removeUnit(context: NativeContext, unit: Unit): void {
  const { all, active, moved, crowds } = units(context);
  unit.isRemoved = true;
  all.delete(unit);
  active.delete(unit);
  moved.set(unit, "placed");
  crowds.release(unit);
  context.handles.remove(unit);
}

/** The units that pass a test. The search counts against the script's budget. */
export function findUnits(context: NativeContext, test: (unit: Unit) => boolean): Unit[] {
  const { all } = units(context);
  const found = [];
  context.budget.spend(all.size >> 2);
  for (const unit of all) if (test(unit)) found.push(unit);
  return found;
}

/** Raises an event in both its forms: for the unit's owner, and for the unit. */
export function raiseForUnit(
  context: NativeContext,
  { id, owner }: Unit,
  playerEvent: number,
  unitEvent: number,
  previousOwner: Player = owner,
): void {
  const responses = { unit: id, widget: id, player: owner.id, previousOwner: previousOwner.id };
  raise(context, playerEvent, previousOwner.id, responses);
  raise(context, unitEvent, id, responses);
}

/** Moves the units by one frame. A paused unit keeps its order for later, but may turn. */
export function stepUnits(context: NativeContext): void {
  const { active, moved } = units(context);
  if (active.size === 0) return;
  context.budget.spend(STEP_WORK * active.size);
  for (const unit of active) {
    const { position } = unit;
    const walks = position.goal !== undefined;
    if (position.idle || (walks && (unit.isPaused || unit.speed <= 0))) active.delete(unit);
    else {
      position.step(unit.speed, unit.reach);
      if (walks && !moved.has(unit)) moved.set(unit, "walked");
    }
  }
}
