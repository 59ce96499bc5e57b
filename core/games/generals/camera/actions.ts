// What each of the scripts' camera actions does to the camera.
import type { Position } from "../../../frame/stage_set.ts";
import type { Waypoint } from "../map/objects.ts";
import type { ActionOf } from "../map/vocabulary.ts";
import type { GameCamera, Subject } from "./camera.ts";
import { pathFrom } from "./move.ts";
import { timing, timingOf, wholeMs } from "./easing.ts";

type CameraAction = ActionOf<"camera">;

/** Finds what an action names. */
export interface Names {
  waypoint(name: string): Waypoint | undefined;
  unit(name: string): Subject | undefined;
}

/** An action that names an unknown waypoint does nothing. */
export function performCameraAction(camera: GameCamera, action: CameraAction, names: Names): void {
  if ("waypoint" in action) {
    const waypoint = names.waypoint(action.waypoint);
    return waypoint && performAtWaypoint(camera, action, waypoint, names);
  }
  switch (action.kind) {
    case "ROTATE_CAMERA":
      return camera.rotateBy(2 * Math.PI * action.turns, timingOf(action));
    case "ZOOM_CAMERA":
      return camera.zoomTo(action.value, timingOf(action));
    case "PITCH_CAMERA":
      return camera.pitchTo(action.value, timingOf(action));
    case "CAMERA_MOD_SET_FINAL_ZOOM":
    case "CAMERA_MOD_SET_FINAL_PITCH": {
      if (camera.msLeft === undefined) return;
      const rest = timing(camera.msLeft, action.easeIn, action.easeOut);
      if (action.kind === "CAMERA_MOD_SET_FINAL_PITCH") return camera.pitchTo(action.value, rest);
      return camera.zoomTo(
        action.value * camera.fitAt(camera.move?.destination ?? camera.target),
        rest,
      );
    }
    case "CAMERA_FOLLOW_NAMED":
    case "CAMERA_TETHER_NAMED": {
      const unit = names.unit(action.unit);
      return unit && camera.follow(unit, { snap: action.snap !== 0 });
    }
    case "CAMERA_STOP_FOLLOW":
    case "CAMERA_STOP_TETHER_NAMED":
      return camera.follow(undefined, { snap: false });
    case "CAMERA_LOOK_TOWARD_OBJECT": {
      const unit = names.unit(action.unit);
      return unit && camera.watch(unit, timingOf(action), wholeMs(action.hold));
    }
    case "SCREEN_SHAKE":
      return camera.effects.shake(action.strength);
    case "CAMERA_BW_MODE_BEGIN":
      return camera.effects.fadeToGreyscale(1, action.frames);
    case "CAMERA_BW_MODE_END":
      return camera.effects.fadeToGreyscale(0, action.frames);
  }
}

function performAtWaypoint(
  camera: GameCamera,
  action: Extract<CameraAction, { waypoint: string }>,
  waypoint: Waypoint,
  names: Names,
): void {
  switch (action.kind) {
    case "MOVE_CAMERA_TO":
      return void camera.moveAlong([waypoint], timingOf(action));
    case "MOVE_CAMERA_ALONG_WAYPOINT_PATH":
      return void camera.moveAlong(pathFrom(camera.target, waypoint), timingOf(action));
    case "SETUP_CAMERA": {
      const faced = names.waypoint(action.faced);
      return faced && cutTo(camera, waypoint, faced, action);
    }
    case "RESET_CAMERA":
      camera.moveAlong([waypoint], timingOf(action)).endAtAngle(0);
      camera.zoomTo(camera.fitAt(waypoint), timingOf(action));
      return camera.pitchTo(1, timingOf(action));
    case "CAMERA_MOD_LOOK_TOWARD":
      return camera.move?.lookToward(waypoint);
    case "CAMERA_MOD_FINAL_LOOK_TOWARD":
      return camera.move?.finallyLookToward(waypoint);
    case "CAMERA_LOOK_TOWARD_WAYPOINT":
      return camera.rotateToward(waypoint, timingOf(action), action.reverse !== 0);
    case "CAMERA_MOTION_BLUR_JUMP":
      return camera.blurTo(waypoint);
  }
}

function cutTo(
  camera: GameCamera,
  place: Position,
  faced: Position,
  lens: { zoom: number; pitch: number },
): void {
  const cut = timing(1);
  camera.moveAlong([place], cut).lookToward(faced);
  camera.zoomTo(lens.zoom * camera.fitAt(place), cut);
  camera.pitchTo(lens.pitch, cut);
}
