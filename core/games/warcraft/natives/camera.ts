// The natives of the camera and of its stored set-ups.
import type { Position } from "../../../frame/stage_set.ts";
import { RADIANS_PER_DEGREE } from "../../../stage/positions.ts";
import { type NativeContext, topicState } from "./context.ts";
import { FIELDS, gameCamera, ROTATION_FIELD, Z_OFFSET_FIELD } from "./game_camera.ts";
import { Handle } from "./handles.ts";
import { type Native, native, type Natives } from "./native.ts";
import { type Bounds, boundsAround, newLocation, worldBounds } from "./places.ts";
import { Unit } from "./unit.ts";

/** How long a pan takes when the script does not say. */
const PAN_SECONDS = 0.5;
/** How far the playable area reaches beyond the camera's bounds. */
const MARGINS = { sides: 512, topAndBottom: 256 };
/** `CAMERA_MARGIN_TOP`. Left and right come before it. */
const FIRST_HORIZONTAL_EDGE = 2;
/** What working out the eye's place costs, in instructions. */
const VIEW_WORK = 100;

class CameraSetup extends Handle {
  readonly fields: { value: number; seconds: number }[] = FIELDS
    .map(({ usual }) => ({ value: usual, seconds: 0 }));
  target: Position = { x: 0, y: 0 };
  panSeconds = 0;
}

const limits = topicState((context): { bounds: Bounds } => ({ bounds: worldBounds(context) }));

/** Without `seconds`, each part takes the time that the set-up gives it. */
function apply(
  context: NativeContext,
  setup: CameraSetup,
  { pans = true, seconds, zOffset }: { pans?: boolean; seconds?: number; zOffset?: number },
): void {
  const camera = gameCamera(context);
  for (const [field, stored] of setup.fields.entries()) {
    const value = field === Z_OFFSET_FIELD ? zOffset ?? stored.value : stored.value;
    camera.setField(field, value, seconds ?? stored.seconds);
  }
  if (pans) camera.panTo(setup.target, seconds ?? setup.panSeconds);
}

function pan(context: NativeContext, x: number, y: number, seconds = PAN_SECONDS): void {
  gameCamera(context).panTo({ x, y }, seconds);
}

function panWithZ(context: NativeContext, x: number, y: number, z: number, seconds = PAN_SECONDS) {
  pan(context, x, y, seconds);
  gameCamera(context).setField(Z_OFFSET_FIELD, z, seconds);
}

function positionNatives(name: "Target" | "Eye", point: "aim" | "eye"): Natives {
  function position(context: NativeContext) {
    context.budget.spend(VIEW_WORK);
    return gameCamera(context).view()[point];
  }
  return {
    [`GetCamera${name}PositionX`]: native([], "real", (context) => position(context).x),
    [`GetCamera${name}PositionY`]: native([], "real", (context) => position(context).y),
    [`GetCamera${name}PositionZ`]: native([], "real", (context) => position(context).z),
    [`GetCamera${name}PositionLoc`]: native([], "handle", (context) => {
      return newLocation(context, position(context));
    }),
  };
}

const bound = (edge: keyof Bounds): Native =>
  native([], "real", (context) => limits(context).bounds[edge]);

const applyTimed = native(
  [CameraSetup, "boolean", "real"],
  "nothing",
  (context, setup, pans, seconds) => {
    apply(context, setup, { pans, seconds });
  },
);

export const CAMERA_NATIVES: Natives = {
  CreateCameraSetup: native([], "handle", ({ handles }) => handles.add(new CameraSetup())),
  CameraSetupSetField: native(
    [CameraSetup, "handle", "real", "real"],
    "nothing",
    (_, { fields }, field, value, seconds) => fields[field] &&= { value, seconds },
  ),
  CameraSetupGetField: native([CameraSetup, "handle"], "real", (_, { fields }, field) => {
    return fields[field]?.value;
  }),
  CameraSetupSetDestPosition: native(
    [CameraSetup, "real", "real", "real"],
    "nothing",
    (_, setup, x, y, panSeconds) => Object.assign(setup, { target: { x, y }, panSeconds }),
  ),
  CameraSetupGetDestPositionX: native([CameraSetup], "real", (_, { target }) => target.x),
  CameraSetupGetDestPositionY: native([CameraSetup], "real", (_, { target }) => target.y),
  CameraSetupGetDestPositionLoc: native([CameraSetup], "handle", (context, { target }) => {
    return newLocation(context, target);
  }),
  CameraSetupApply: native(
    [CameraSetup, "boolean", "boolean"],
    "nothing",
    (context, setup, pans, timed) => {
      apply(context, setup, { pans, seconds: timed ? undefined : 0 });
    },
  ),
  CameraSetupApplyWithZ: native([CameraSetup, "real"], "nothing", (context, setup, zOffset) => {
    apply(context, setup, { zOffset });
  }),
  CameraSetupApplyForceDuration: applyTimed,
  BlzCameraSetupApplyForceDurationSmooth: {
    ...applyTimed,
    takes: [...applyTimed.takes, "real", "real", "real"],
  },
  CameraSetupApplyForceDurationWithZ: native(
    [CameraSetup, "real", "real"],
    "nothing",
    (context, setup, zOffset, seconds) => apply(context, setup, { zOffset, seconds }),
  ),

  SetCameraPosition: native(["real", "real"], "nothing", (context, x, y) => pan(context, x, y, 0)),
  PanCameraTo: native(["real", "real"], "nothing", pan),
  PanCameraToTimed: native(["real", "real", "real"], "nothing", pan),
  PanCameraToWithZ: native(["real", "real", "real"], "nothing", panWithZ),
  PanCameraToTimedWithZ: native(["real", "real", "real", "real"], "nothing", panWithZ),
  SetCameraField: native(
    ["handle", "real", "real"],
    "nothing",
    (context, field, value, seconds) => {
      gameCamera(context).setField(field, value, seconds);
    },
  ),
  AdjustCameraField: native(
    ["handle", "real", "real"],
    "nothing",
    (context, field, by, seconds) => {
      const tween = gameCamera(context).fields[field];
      tween?.moveTo(tween.value + by, seconds);
    },
  ),
  GetCameraField: native(["handle"], "real", (context, field) => gameCamera(context).field(field)),
  SetCameraRotateMode: native(
    ["real", "real", "real", "real"],
    "nothing",
    (context, x, y, radians, seconds) => {
      const rotation = gameCamera(context).fields[ROTATION_FIELD];
      pan(context, x, y, 0);
      rotation.moveTo(rotation.value + radians / RADIANS_PER_DEGREE, seconds);
    },
  ),
  SetCameraTargetController: native(
    [Unit, "real", "real", "boolean"],
    "nothing",
    (context, { position }, dx, dy) => {
      gameCamera(context).follow(() => ({ x: position.x + dx, y: position.y + dy }));
    },
  ),
  ResetToGameCamera: native(["real"], "nothing", (context, seconds) => {
    apply(context, new CameraSetup(), { pans: false, seconds });
    gameCamera(context).release();
  }),
  StopCamera: native([], "nothing", (context) => {
    const camera = gameCamera(context);
    for (const tween of camera.fields) tween.moveTo(tween.value);
    camera.panTo(camera.target);
  }),
  ...positionNatives("Target", "aim"),
  ...positionNatives("Eye", "eye"),

  SetCameraBounds: native(
    ["real", "real", "real", "real", "real", "real", "real", "real"],
    "nothing",
    (context, ...corners) => limits(context).bounds = boundsAround(...corners),
  ),
  GetCameraBoundMinX: bound("minX"),
  GetCameraBoundMinY: bound("minY"),
  GetCameraBoundMaxX: bound("maxX"),
  GetCameraBoundMaxY: bound("maxY"),
  GetCameraMargin: native(["integer"], "real", (_, edge) => {
    return edge < FIRST_HORIZONTAL_EDGE ? MARGINS.sides : MARGINS.topAndBottom;
  }),
};
