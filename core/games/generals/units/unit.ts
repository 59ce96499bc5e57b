import type { Position } from "../../../frame/stage_set.ts";
import { crowdOffset, distanceBetween, mix } from "../../../stage/positions.ts";
import { Walker } from "../../../stage/walker.ts";
import { TICKS_PER_SECOND } from "../../../time.ts";
import type { PlacedObject, Waypoint } from "../map/objects.ts";
import type { TeamPlan } from "../map/teams.ts";
import { type Kind, kindOf, speedOf } from "./kinds.ts";

const FLYING_HEIGHT = 70;
const CLIMB_PER_FRAME = 1.5;
const NO_OFFSET: Position = { x: 0, y: 0 };

export interface Team {
  readonly plan?: TeamPlan;
  /** Those that are alive. */
  readonly members: Set<Unit>;
  /** Whether it has ever had a member. */
  existed: boolean;
}

/** Anything on the map that a script can name, move or remove. */
export class Unit extends Walker {
  readonly template: string;
  readonly kind: Kind;
  readonly name: string;
  team: Team;
  state: "alive" | "dead" | "deleted" = "alive";
  altitude: number;
  /** Whether it has been told to move. It is then no longer part of the set. */
  ordered = false;
  /** The frame in which it last moved, and from where. `from` is absent if it appeared then. */
  lastStep?: { readonly frame: number; readonly from?: Position };
  /** The frame in which it last came to the end of a path, and the waypoint there. */
  arrival?: { readonly frame: number; readonly at: Waypoint };
  /** The waypoints that it walks between, if it follows a path. */
  #leg?: { readonly from?: Waypoint; readonly to: Waypoint };
  // Units do not avoid each other, so each is drawn at an offset from where the scripts see it.
  #offset = NO_OFFSET;
  #wantedOffset = NO_OFFSET;
  #placeInCrowd = 0;

  constructor(object: Omit<PlacedObject, "team">, team: Team) {
    super(object, object.facing);
    this.template = object.template;
    this.kind = kindOf(object.template);
    this.name = object.name;
    this.altitude = object.altitude;
    this.team = team;
  }

  get present(): boolean {
    return this.state !== "deleted";
  }

  get shownAt(): Position {
    return { x: this.x + this.#offset.x, y: this.y + this.#offset.y };
  }

  /** Notes that a script has made it in this frame, as one of a crowd. */
  appear(frame: number, placeInCrowd: number): void {
    this.lastStep = { frame };
    this.#takePlace(placeInCrowd);
    this.#offset = this.#wantedOffset;
    if (this.kind === "aircraft") this.altitude ||= FLYING_HEIGHT;
  }

  moveTo(goal: Position, placeInCrowd: number): void {
    this.ordered = true;
    this.#leg = undefined;
    this.#takePlace(placeInCrowd);
    this.walkTo(goal);
  }

  followPath(first: Waypoint, placeInCrowd: number): void {
    this.moveTo(first, placeInCrowd);
    this.#leg = { to: first };
  }

  /** Runs one frame. `random` chooses the way at a fork. */
  advance(frame: number, random: () => number): void {
    const speed = speedOf(this.kind);
    if (this.goal) {
      const justAppeared = this.lastStep?.frame === frame;
      if (!justAppeared) this.lastStep = { frame, from: { x: this.x, y: this.y } };
      this.#drift(speed);
    }
    if (!this.step(speed) || !this.#leg) return;
    const { from, to } = this.#leg;
    const ways = to.next.filter((next) => next !== from || !from.twoWay);
    const next = ways[ways.length > 1 ? Math.floor(random() * ways.length) : 0];
    this.#leg = next && { from: to, to: next };
    if (next) this.walkTo(next);
    else this.arrival = { frame, at: to };
  }

  #drift(speed: number): void {
    if (this.kind === "aircraft" && this.altitude < FLYING_HEIGHT) this.altitude += CLIMB_PER_FRAME;
    if (this.#offset === this.#wantedOffset) return;
    const share = speed / TICKS_PER_SECOND / 3 / distanceBetween(this.#offset, this.#wantedOffset);
    this.#offset = share < 1 ? mix(this.#offset, this.#wantedOffset, share) : this.#wantedOffset;
  }

  #takePlace(placeInCrowd: number): void {
    if (placeInCrowd === this.#placeInCrowd) return;
    this.#placeInCrowd = placeInCrowd;
    const radius = Math.sqrt(placeInCrowd) * (this.kind === "infantry" ? 8 : 24);
    this.#wantedOffset = crowdOffset(placeInCrowd, radius);
  }
}
