import type { Layout } from "../map/layout.ts";
import type { ActionOf } from "../map/vocabulary.ts";
import { GameCamera } from "../camera/camera.ts";
import { performCameraAction } from "../camera/actions.ts";
import { Units, type UnitsOptions } from "../units/units.ts";

const DEFAULT_CAMERA_PLACE = { x: 50, y: 50 };

/** A running map's camera and units. */
export class StageState {
  readonly layout: Layout;
  readonly units: Units;
  readonly camera: GameCamera;
  /** Set by FREEZE_TIME. The units stand still, and the camera goes on. */
  frozen = false;
  #waitsForCamera = false;

  constructor(layout: Layout, options: UnitsOptions) {
    this.layout = layout;
    this.units = new Units(layout, options);
    // A map for several players has no start of its own: each player's camera is at their base.
    const start = this.units.waypoint("InitialCameraPosition") ??
      this.units.waypoint("Player_1_Start") ?? DEFAULT_CAMERA_PLACE;
    this.camera = new GameCamera(layout.heights, start);
  }

  /** Whether a script has stopped both the units and the scripts until the camera's movement ends. */
  get halted(): boolean {
    return this.#waitsForCamera && this.camera.busy;
  }

  /** Whether a step would change nothing that a condition can see. */
  get still(): boolean {
    return !this.camera.busy && (this.frozen || this.units.still);
  }

  performOnCamera(action: ActionOf<"camera">): void {
    if (action.kind === "CAMERA_MOD_FREEZE_TIME") this.#waitsForCamera = true;
    else performCameraAction(this.camera, action, this.units);
  }

  /** Called after each frame's scripts. */
  step(): void {
    if (!this.frozen && !this.halted) this.units.step();
    this.camera.step();
    this.#waitsForCamera = this.halted;
  }
}
