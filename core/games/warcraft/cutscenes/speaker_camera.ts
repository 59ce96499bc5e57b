// Points the camera at each speaker, as long as the script does not move the camera.
import { distanceBetween } from "../../../stage/positions.ts";
import type { NativeContext } from "../natives/context.ts";
import { isSceneRunning } from "../natives/controls.ts";
import { gameCamera } from "../natives/game_camera.ts";
import { lastSpeaker } from "../natives/speaker.ts";

const MOVES_CAMERA = new Set([
  "CameraSetupApply",
  "CameraSetupApplyWithZ",
  "CameraSetupApplyForceDuration",
  "CameraSetupApplyForceDurationWithZ",
  "BlzCameraSetupApplyForceDurationSmooth",
  "PanCameraTo",
  "PanCameraToTimed",
  "PanCameraToWithZ",
  "PanCameraToTimedWithZ",
  "SetCameraPosition",
  "SetCameraTargetController",
  "SetCameraRotateMode",
]);
const PAN_SECONDS = 0.5;
/** The camera cuts to a speaker who is further away than this. */
const LONGEST_PAN = 1000;

export class SpeakerCamera {
  readonly #context: NativeContext;
  #scriptHasCamera = false;
  #hasNewLine = false;

  constructor(context: NativeContext) {
    this.#context = context;
  }

  /** Forgets the script's earlier moves, unless their scene still runs. */
  restart(): void {
    this.#scriptHasCamera &&= isSceneRunning(this.#context);
    this.#hasNewLine = false;
  }

  noteCall(native: string): void {
    if (native === "SetCinematicScene") this.#hasNewLine = true;
    else if (MOVES_CAMERA.has(native)) this.#scriptHasCamera = true;
  }

  /** Call it at the end of a frame, by when the script has pointed at the speaker. */
  step(): void {
    const speaker = this.#hasNewLine && !this.#scriptHasCamera && lastSpeaker(this.#context);
    this.#hasNewLine = false;
    if (!speaker) return;
    const camera = gameCamera(this.#context);
    const { x, y } = speaker.unit.position;
    const isNear = distanceBetween(camera.target, { x, y }) < LONGEST_PAN;
    camera.panTo({ x, y }, isNear ? PAN_SECONDS : 0);
  }
}
