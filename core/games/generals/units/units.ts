// The map's units and teams, and the actions that make, move and remove them. Nobody fights.
import type { Position } from "../../../frame/stage_set.ts";
import { headingTo } from "../../../stage/positions.ts";
import type { Layout } from "../map/layout.ts";
import type { PlacedObject, Waypoint } from "../map/objects.ts";
import type { ActionOf } from "../map/vocabulary.ts";
import { type Team, Unit } from "./unit.ts";

/** How many units that scripts have made can be on the map at once. At the limit, the oldest dead one is deleted. */
export const MAX_MADE_UNITS = 10_000;
const TOO_MANY = `Its scripts have made ${MAX_MADE_UNITS} units, and no more will appear`;

/** How an action or a condition names a unit or a team. */
export type Who = { readonly unit: string } | { readonly team: string };

export interface UnitsOptions {
  /** Chooses the way at a fork. */
  random(): number;
  warn(problem: string): void;
  /** If false, a unit that is told to move never gets anywhere, since its speed is an estimate. */
  readonly unitsMove: boolean;
}

export class Units {
  /** In the order of the layout's objects. */
  readonly placed: readonly Unit[];
  /** Those that scripts have made and not deleted. */
  readonly made = new Set<Unit>();
  /** Goes up whenever a condition on units may get another answer. */
  version = 0;
  /** How many frames the units have run. */
  frame = 0;
  readonly #layout: Layout;
  readonly #options: UnitsOptions;
  readonly #newTeams: Team[];
  readonly #teams = new Map<string, Team>();
  readonly #named = new Map<string, Unit>();
  readonly #waypoints = new Map<string, Waypoint>();
  readonly #paths = new Map<string, Waypoint[]>();
  readonly #moving = new Set<Unit>();
  readonly #madeDead = new Set<Unit>();
  #current?: Team | Unit;
  #changedAt = 0;

  constructor(layout: Layout, options: UnitsOptions) {
    this.#layout = layout;
    this.#options = options;
    for (const waypoint of layout.placed?.waypoints.values() ?? []) {
      this.#waypoints.set(waypoint.name, waypoint);
      for (const path of waypoint.paths) this.#paths.getOrInsert(path, []).push(waypoint);
    }
    this.placed =
      layout.placed?.objects.map((object) => this.#add(object, this.team(object.team))) ?? [];
    this.#newTeams = [...this.#teams.values()];
  }

  /** Whether a step would change nothing that a condition can see. */
  get still(): boolean {
    return this.#moving.size === 0 && this.#newTeams.length === 0;
  }

  /** The teams with an on-create script that have appeared since the last call. */
  takeNewTeams(): Team[] {
    const teams = this.#newTeams;
    return teams.length === 0 ? teams : teams.splice(0).filter(({ plan }) => plan?.onCreate);
  }

  waypoint(name: string): Waypoint | undefined {
    return this.#waypoints.get(name);
  }

  /** The last unit of this name, whatever has become of it. */
  unit(name: string): Unit | undefined {
    return name === "<This Object>" && this.#current instanceof Unit
      ? this.#current
      : this.#named.get(name);
  }

  team(name: string): Team {
    if (name === "<This Team>" && this.#current) {
      return this.#current instanceof Unit ? this.#current.team : this.#current;
    }
    return this.#teams.get(name) ?? this.#addTeam(name);
  }

  find(who: Who): Team | Unit | undefined {
    return "unit" in who ? this.unit(who.unit) : this.team(who.team);
  }

  /** While `run` runs, `<This Team>` and `<This Object>` stand for this team or unit. */
  onBehalfOf(actor: Team | Unit, run: () => void): void {
    this.#current = actor;
    this.version++;
    run();
    this.#current = undefined;
    this.version++;
  }

  step(): void {
    if (this.#moving.size > 0) this.#changedAt = this.frame;
    // An arrival or an entry counts for a frame after it happens.
    if (this.frame <= this.#changedAt + 1) this.version++;
    for (const unit of this.#moving) {
      unit.advance(this.frame, this.#options.random);
      if (unit.idle) this.#moving.delete(unit);
    }
    this.frame++;
  }

  perform(action: ActionOf<"units">): void {
    this.#noteChange();
    if ("template" in action) return this.#create(action);
    if (action.kind === "CREATE_REINFORCEMENT_TEAM") return this.#reinforce(action);
    const units = living(this.find(action));
    switch (action.kind) {
      case "NAMED_DELETE":
      case "TEAM_DELETE":
      case "TEAM_DELETE_LIVING":
        return units.forEach((unit) => this.#remove(unit, "deleted"));
      case "NAMED_KILL":
      case "TEAM_KILL":
        return this.kill(units);
      case "TEAM_MERGE_INTO_TEAM":
        return units.forEach((unit) => join(unit, this.team(action.into)));
      case "NAMED_STOP":
      case "TEAM_STOP":
        return units.forEach((unit) => unit.stop());
      default:
        // A team may hold buildings and trees, which stay. A unit that is ordered by name always moves.
        return this.#order("unit" in action ? units : units.filter(canMove), action);
    }
  }

  kill(units: readonly Unit[]): void {
    this.#noteChange();
    units.forEach((unit) => this.#remove(unit, "dead"));
  }

  /** Puts units at a place, as if they had walked there. */
  bring(units: readonly Unit[], place: Position): void {
    this.#noteChange();
    units.filter(canMove).forEach((unit, placeInCrowd) => {
      unit.ordered = true;
      unit.placeAt(place);
      unit.appear(this.frame, placeInCrowd);
    });
  }

  #noteChange(): void {
    this.#changedAt = this.frame;
    this.version++;
  }

  #order(
    units: readonly Unit[],
    order: { kind: string } & ({ waypoint: string } | { path: string }),
  ): void {
    if (units.length === 0) return;
    const goal = "path" in order
      ? this.nearestOn(order.path, units[0])
      : this.waypoint(order.waypoint);
    if (!goal) return;
    for (const [place, unit] of units.entries()) {
      if ("path" in order) unit.followPath(goal, place);
      else if (order.kind.includes("_FACE_")) unit.turnTo(headingTo(unit, goal));
      else unit.moveTo(goal, place);
      if (this.#options.unitsMove) this.#moving.add(unit);
    }
  }

  nearestOn(path: string, place: Position): Waypoint | undefined {
    let nearest: Waypoint | undefined;
    let least = Infinity;
    for (const each of this.#paths.get(path.toLowerCase()) ?? []) {
      const squared = (each.x - place.x) ** 2 + (each.y - place.y) ** 2;
      if (squared < least) [nearest, least] = [each, squared];
    }
    return nearest;
  }

  #create(action: Extract<ActionOf<"units">, { template: string }>): void {
    const name = "unit" in action ? action.unit : "";
    const place = "place" in action ? action.place : this.waypoint(action.waypoint);
    if (!place || this.unit(name)?.state === "alive") return;
    const facing = "facing" in action ? action.facing : 0;
    this.#make(
      { template: action.template, name, x: place.x, y: place.y, facing },
      this.team(action.team),
      0,
    );
  }

  /** The team appears at its origin, if it has one, and goes to the waypoint. */
  #reinforce(action: ActionOf<"units"> & { team: string; waypoint: string }): void {
    const team = this.team(action.team);
    const goal = this.waypoint(action.waypoint);
    if (!goal || !team.plan) return;
    const origin = this.waypoint(team.plan.origin) ?? goal;
    const facing = headingTo(origin, goal);
    const units: Unit[] = [];
    for (const { template, count } of team.plan.members) {
      for (let left = count; left > 0; left--) {
        const unit = this.#make(
          { template, name: "", x: origin.x, y: origin.y, facing },
          team,
          units.length,
        );
        if (!unit) break;
        units.push(unit);
      }
    }
    if (origin !== goal) this.#order(units, action);
    this.#newTeams.push(team);
  }

  #make(
    object: Omit<PlacedObject, "team" | "altitude">,
    team: Team,
    placeInCrowd: number,
  ): Unit | undefined {
    if (this.made.size >= MAX_MADE_UNITS) {
      const [oldestDead] = this.#madeDead;
      if (!oldestDead) return void this.#options.warn(TOO_MANY);
      this.#remove(oldestDead, "deleted");
    }
    const unit = this.#add({ ...object, altitude: 0 }, team);
    unit.appear(this.frame, placeInCrowd);
    this.made.add(unit);
    return unit;
  }

  #add(object: Omit<PlacedObject, "team">, team: Team): Unit {
    const unit = new Unit(object, team);
    join(unit, team);
    if (unit.name !== "") this.#named.set(unit.name, unit);
    return unit;
  }

  #addTeam(name: string): Team {
    const team = {
      plan: this.#layout.teams?.byName.get(name),
      members: new Set<Unit>(),
      existed: false,
    };
    this.#teams.set(name, team);
    return team;
  }

  #remove(unit: Unit, state: "dead" | "deleted"): void {
    unit.state = state;
    unit.team.members.delete(unit);
    unit.fall();
    if (state === "dead") {
      this.#moving.add(unit);
      if (this.made.has(unit)) this.#madeDead.add(unit);
    } else {
      for (const set of [this.#moving, this.made, this.#madeDead]) set.delete(unit);
    }
  }
}

/** A team's members, or a unit alone if it is alive. */
export function living(actor: Team | Unit | undefined): Unit[] {
  if (actor instanceof Unit) return actor.state === "alive" ? [actor] : [];
  return actor ? [...actor.members] : [];
}

function join(unit: Unit, team: Team): void {
  unit.team.members.delete(unit);
  unit.team = team;
  team.members.add(unit);
  team.existed = true;
}

function canMove({ kind }: Unit): boolean {
  return kind !== "building" && kind !== "tree";
}
