// The conditions and actions that we perform, each with its number and its parameters in file
// order. The types below are derived from these tables.
import type { Vector } from "../../../frame/stage_set.ts";

/** A parameter as stored. It has every field, whichever its type uses. */
export interface Parameter {
  readonly int: number;
  readonly real: number;
  readonly text: string;
  readonly place: Vector;
}

/** Stands in for a parameter that an old file lacks. */
export const NO_PARAMETER: Parameter = { int: 0, real: 0, text: "", place: { x: 0, y: 0, z: 0 } };

type Signature = readonly [
  number: number,
  parameters: Readonly<Record<string, keyof Parameter>>,
  /** How many old files have, if fewer. */
  fewest?: number,
];
type Table = Readonly<Record<string, Signature>>;

const FADE = {
  from: "real",
  to: "real",
  riseFrames: "int",
  holdFrames: "int",
  fallFrames: "int",
} as const;
const EASES = { easeIn: "real", easeOut: "real" } as const;
const MOVE = { waypoint: "text", seconds: "real", stutter: "real", ...EASES } as const;
const SPAWN = { template: "text", team: "text", place: "place", facing: "real" } as const;
const TEAM_PATH = { team: "text", path: "text", inFormation: "int" } as const;
const TEAM_AREA = { team: "text", area: "text", surfaces: "int" } as const;

/** By the part of the mission that performs them. */
const ACTIONS = {
  variables: {
    SET_FLAG: [1, { flag: "text", value: "int" }],
    SET_COUNTER: [2, { counter: "text", value: "int" }],
    SET_TIMER: [6, { counter: "text", frames: "int" }],
    INCREMENT_COUNTER: [15, { amount: "int", counter: "text" }],
    DECREMENT_COUNTER: [16, { amount: "int", counter: "text" }],
    SET_MILLISECOND_TIMER: [20, { counter: "text", seconds: "real" }],
    SET_RANDOM_TIMER: [147, { counter: "text", leastFrames: "int", mostFrames: "int" }],
    SET_RANDOM_MSEC_TIMER: [148, { counter: "text", leastSeconds: "real", mostSeconds: "real" }],
    STOP_TIMER: [149, { counter: "text" }],
    RESTART_TIMER: [150, { counter: "text" }],
    ADD_TO_MSEC_TIMER: [151, { seconds: "real", counter: "text" }],
    SUB_FROM_MSEC_TIMER: [152, { seconds: "real", counter: "text" }],
  },
  engine: {
    ENABLE_SCRIPT: [8, { script: "text" }],
    DISABLE_SCRIPT: [9, { script: "text" }],
    CALL_SUBROUTINE: [10, { script: "text" }],
  },
  sequences: {
    UNIT_EXECUTE_SEQUENTIAL_SCRIPT: [187, { unit: "text", script: "text" }],
    UNIT_EXECUTE_SEQUENTIAL_SCRIPT_LOOPING: [188, { unit: "text", script: "text", times: "int" }],
    UNIT_STOP_SEQUENTIAL_SCRIPT: [189, { unit: "text" }],
    TEAM_EXECUTE_SEQUENTIAL_SCRIPT: [190, { team: "text", script: "text" }],
    TEAM_EXECUTE_SEQUENTIAL_SCRIPT_LOOPING: [191, { team: "text", script: "text", times: "int" }],
    TEAM_STOP_SEQUENTIAL_SCRIPT: [192, { team: "text" }],
    UNIT_GUARD_FOR_FRAMECOUNT: [193, { unit: "text", frames: "int" }],
    UNIT_IDLE_FOR_FRAMECOUNT: [194, { unit: "text", frames: "int" }],
    TEAM_GUARD_FOR_FRAMECOUNT: [195, { team: "text", frames: "int" }],
    TEAM_IDLE_FOR_FRAMECOUNT: [196, { team: "text", frames: "int" }],
    TEAM_SPIN_FOR_FRAMECOUNT: [261, { team: "text", frames: "int" }],
  },
  mission: {
    VICTORY: [3, {}],
    DEFEAT: [4, {}],
    DISPLAY_TEXT: [76, { label: "text" }],
    MOVIE_PLAY_FULLSCREEN: [80, { movie: "text" }],
    MOVIE_PLAY_RADAR: [81, { movie: "text" }],
    SPEECH_PLAY: [83, { speech: "text", overlap: "int" }, 1],
    MUSIC_SET_TRACK: [99, { track: "text", fadeOut: "int", fadeIn: "int" }],
    CAMERA_LETTERBOX_BEGIN: [115, {}],
    CAMERA_LETTERBOX_END: [116, {}],
    CAMERA_FADE_ADD: [121, FADE],
    CAMERA_FADE_SUBTRACT: [122, FADE],
    CAMERA_FADE_SATURATE: [123, FADE],
    CAMERA_FADE_MULTIPLY: [124, FADE],
    FREEZE_TIME: [137, {}],
    UNFREEZE_TIME: [138, {}],
    SHOW_MILITARY_CAPTION: [139, { label: "text", durationMs: "int" }],
    DISPLAY_CINEMATIC_TEXT: [215, { label: "text", fontSpec: "text", seconds: "int" }],
    INGAME_POPUP_MESSAGE: [223, {
      label: "text",
      left: "int",
      top: "int",
      width: "int",
      pause: "int",
    }],
    LOCALDEFEAT: [295, {}],
    QUICKVICTORY: [323, {}],
  },
  counters: {
    DISPLAY_COUNTDOWN_TIMER: [160, { counter: "text", label: "text" }],
    HIDE_COUNTDOWN_TIMER: [161, { counter: "text" }],
    ENABLE_COUNTDOWN_TIMER_DISPLAY: [162, {}],
    DISABLE_COUNTDOWN_TIMER_DISPLAY: [163, {}],
    DISPLAY_COUNTER: [236, { counter: "text", label: "text" }],
    HIDE_COUNTER: [237, { counter: "text" }],
  },
  camera: {
    MOVE_CAMERA_TO: [14, MOVE, 3],
    MOVE_CAMERA_ALONG_WAYPOINT_PATH: [17, MOVE, 3],
    ROTATE_CAMERA: [18, { turns: "real", seconds: "real", ...EASES }, 2],
    RESET_CAMERA: [19, { waypoint: "text", seconds: "real", ...EASES }, 2],
    CAMERA_MOD_FREEZE_TIME: [21, {}],
    CAMERA_MOD_SET_FINAL_ZOOM: [26, { value: "real", ...EASES }, 1],
    CAMERA_MOD_SET_FINAL_PITCH: [27, { value: "real", ...EASES }, 1],
    CAMERA_MOD_FINAL_LOOK_TOWARD: [31, { waypoint: "text" }],
    CAMERA_MOD_LOOK_TOWARD: [32, { waypoint: "text" }],
    SETUP_CAMERA: [114, { waypoint: "text", zoom: "real", pitch: "real", faced: "text" }],
    ZOOM_CAMERA: [117, { value: "real", seconds: "real", ...EASES }, 2],
    PITCH_CAMERA: [118, { value: "real", seconds: "real", ...EASES }, 2],
    CAMERA_FOLLOW_NAMED: [119, { unit: "text", snap: "int" }, 1],
    CAMERA_BW_MODE_BEGIN: [125, { frames: "int" }, 0],
    CAMERA_BW_MODE_END: [126, { frames: "int" }, 0],
    CAMERA_STOP_FOLLOW: [132, {}],
    CAMERA_MOTION_BLUR_JUMP: [134, { waypoint: "text", saturate: "int" }],
    CAMERA_TETHER_NAMED: [171, { unit: "text", snap: "int", slack: "real" }],
    CAMERA_STOP_TETHER_NAMED: [172, {}],
    CAMERA_LOOK_TOWARD_OBJECT: [181, { unit: "text", seconds: "real", hold: "real", ...EASES }, 3],
    CAMERA_LOOK_TOWARD_WAYPOINT: [206, {
      waypoint: "text",
      seconds: "real",
      ...EASES,
      reverse: "int",
    }, 2],
    SCREEN_SHAKE: [210, { strength: "int" }],
  },
  units: {
    MOVE_TEAM_TO: [13, { team: "text", waypoint: "text" }],
    CREATE_OBJECT: [23, SPAWN],
    CREATE_REINFORCEMENT_TEAM: [34, { team: "text", waypoint: "text" }],
    TEAM_FOLLOW_WAYPOINTS: [36, TEAM_PATH, 2],
    MOVE_NAMED_UNIT_TO: [38, { unit: "text", waypoint: "text" }],
    CREATE_NAMED_ON_TEAM_AT_WAYPOINT: [40, {
      unit: "text",
      template: "text",
      team: "text",
      waypoint: "text",
    }],
    CREATE_UNNAMED_ON_TEAM_AT_WAYPOINT: [41, { template: "text", team: "text", waypoint: "text" }],
    NAMED_FOLLOW_WAYPOINTS: [56, { unit: "text", path: "text" }],
    NAMED_DELETE: [71, { unit: "text" }],
    TEAM_DELETE: [72, { team: "text" }],
    NAMED_KILL: [73, { unit: "text" }],
    TEAM_KILL: [74, { team: "text" }],
    TEAM_MERGE_INTO_TEAM: [93, { team: "text", into: "text" }],
    NAMED_STOP: [174, { unit: "text" }],
    TEAM_STOP: [175, { team: "text" }],
    TEAM_FOLLOW_WAYPOINTS_EXACT: [281, TEAM_PATH],
    NAMED_FOLLOW_WAYPOINTS_EXACT: [282, { unit: "text", path: "text" }],
    NAMED_FACE_WAYPOINT: [304, { unit: "text", waypoint: "text" }],
    TEAM_FACE_WAYPOINT: [306, { team: "text", waypoint: "text" }],
    UNIT_SPAWN_NAMED_LOCATION_ORIENTATION: [309, { unit: "text", ...SPAWN }],
    TEAM_DELETE_LIVING: [326, { team: "text" }],
  },
} as const satisfies Record<string, Table>;

/** By the part of the mission that answers them. */
const CONDITIONS = {
  variables: {
    CONDITION_FALSE: [0, {}],
    COUNTER: [1, { counter: "text", comparison: "int", value: "int" }],
    FLAG: [2, { flag: "text", value: "int" }],
    CONDITION_TRUE: [3, {}],
    TIMER_EXPIRED: [4, { counter: "text" }],
  },
  camera: {
    CAMERA_MOVEMENT_FINISHED: [9, {}],
  },
  sounds: {
    HAS_FINISHED_SPEECH: [48, { sound: "text" }],
    HAS_FINISHED_AUDIO: [49, { sound: "text" }],
    MUSIC_TRACK_HAS_COMPLETED: [103, { sound: "text", times: "int" }],
  },
  units: {
    TEAM_INSIDE_AREA_PARTIALLY: [7, TEAM_AREA, 2],
    TEAM_DESTROYED: [8, { team: "text" }],
    TEAM_HAS_UNITS: [10, { team: "text" }],
    NAMED_INSIDE_AREA: [13, { unit: "text", area: "text" }],
    NAMED_DESTROYED: [15, { unit: "text" }],
    NAMED_NOT_DESTROYED: [16, { unit: "text" }],
    TEAM_INSIDE_AREA_ENTIRELY: [17, TEAM_AREA, 2],
    NAMED_CREATED: [24, { unit: "text" }],
    NAMED_REACHED_WAYPOINTS_END: [34, { unit: "text", path: "text" }],
    TEAM_REACHED_WAYPOINTS_END: [35, { team: "text", path: "text" }],
    NAMED_ENTERED_AREA: [37, { unit: "text", area: "text" }],
    TEAM_ENTERED_AREA_ENTIRELY: [39, TEAM_AREA, 2],
    TEAM_ENTERED_AREA_PARTIALLY: [40, TEAM_AREA, 2],
    NAMED_TOTALLY_DEAD: [56, { unit: "text" }],
  },
} as const satisfies Record<string, Table>;

type Known<Tables extends Record<string, Table>> = {
  [Part in keyof Tables]: {
    [Kind in keyof Tables[Part]]:
      & { readonly kind: Kind; readonly part: Part }
      & { readonly [Name in keyof Tables[Part][Kind][1]]: Parameter[Tables[Part][Kind][1][Name]] };
  }[keyof Tables[Part]];
}[keyof Tables];

/** A condition or action that needs play, is unknown, or has the wrong number of parameters. */
export interface Other {
  readonly kind: "other";
  readonly part: "none";
  /** Its name or, in a file that has none, its number after a `#`. */
  readonly name: string;
  /** The units, teams, areas and so on that it mentions. */
  readonly mentions: readonly string[];
}

export type Action = Known<typeof ACTIONS> | Other;
export type Condition = Known<typeof CONDITIONS> | Other;
export type ActionOf<Part extends Action["part"]> = Extract<Action, { part: Part }>;
export type ConditionOf<Part extends Condition["part"]> = Extract<Condition, { part: Part }>;

export function endsMap({ kind }: Action): boolean {
  return kind === "VICTORY" || kind === "QUICKVICTORY" || kind === "DEFEAT";
}

/** A condition or action as stored. The name is empty in old files and for a few actions. */
export interface Stored {
  readonly name: string;
  readonly number: number;
  readonly parameters: readonly Parameter[];
}

export const recogniseAction: (stored: Stored) => Action = recogniser(ACTIONS);
export const recogniseCondition: (stored: Stored) => Condition = recogniser(CONDITIONS);

function recogniser<Tables extends Record<string, Table>>(tables: Tables) {
  const forms = new Map<string | number, Form>();
  for (const [part, table] of Object.entries(tables)) {
    for (const [kind, [number, parameters, fewest]] of Object.entries(table)) {
      const fields = Object.entries(parameters);
      const form = { kind, part, fields, fewest: fewest ?? fields.length };
      forms.set(kind, form).set(number, form);
    }
  }
  return ({ name, number, parameters }: Stored): Known<Tables> | Other => {
    const form = forms.get(name || number);
    if (!form || parameters.length < form.fewest || parameters.length > form.fields.length) {
      const mentions = parameters.map(({ text }) => text).filter(Boolean);
      return { kind: "other", part: "none", name: name || `#${number}`, mentions };
    }
    const known: Record<string, unknown> = { kind: form.kind, part: form.part };
    form.fields.forEach(([key, field], at) => known[key] = (parameters[at] ?? NO_PARAMETER)[field]);
    return known as Known<Tables>;
  };
}

interface Form {
  readonly kind: string;
  readonly part: string;
  readonly fields: readonly [string, keyof Parameter][];
  readonly fewest: number;
}
