// The conditions and actions that mean something without a world, each with its number and its
// parameters in file order. The types below are derived from these tables.

/** A parameter as stored. It has all three fields, whichever its type uses. */
export interface Parameter {
  readonly int: number;
  readonly real: number;
  readonly text: string;
}

type Signature = readonly [
  number: number,
  parameters: Readonly<Record<string, keyof Parameter>>,
  /** How many old files have, if fewer. */
  fewest?: number,
];

const FADE = {
  from: "real",
  to: "real",
  riseFrames: "int",
  holdFrames: "int",
  fallFrames: "int",
} as const;

export const ACTIONS = {
  SET_FLAG: [1, { flag: "text", value: "int" }],
  SET_COUNTER: [2, { counter: "text", value: "int" }],
  VICTORY: [3, {}],
  DEFEAT: [4, {}],
  SET_TIMER: [6, { counter: "text", frames: "int" }],
  ENABLE_SCRIPT: [8, { script: "text" }],
  DISABLE_SCRIPT: [9, { script: "text" }],
  CALL_SUBROUTINE: [10, { script: "text" }],
  INCREMENT_COUNTER: [15, { amount: "int", counter: "text" }],
  DECREMENT_COUNTER: [16, { amount: "int", counter: "text" }],
  SET_MILLISECOND_TIMER: [20, { counter: "text", seconds: "real" }],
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
  SET_RANDOM_TIMER: [147, { counter: "text", leastFrames: "int", mostFrames: "int" }],
  SET_RANDOM_MSEC_TIMER: [148, { counter: "text", leastSeconds: "real", mostSeconds: "real" }],
  STOP_TIMER: [149, { counter: "text" }],
  RESTART_TIMER: [150, { counter: "text" }],
  ADD_TO_MSEC_TIMER: [151, { seconds: "real", counter: "text" }],
  SUB_FROM_MSEC_TIMER: [152, { seconds: "real", counter: "text" }],
  DISPLAY_CINEMATIC_TEXT: [215, { label: "text", fontSpec: "text", seconds: "int" }],
} as const satisfies Record<string, Signature>;

export const CONDITIONS = {
  CONDITION_FALSE: [0, {}],
  COUNTER: [1, { counter: "text", comparison: "int", value: "int" }],
  FLAG: [2, { flag: "text", value: "int" }],
  CONDITION_TRUE: [3, {}],
  TIMER_EXPIRED: [4, { counter: "text" }],
  CAMERA_MOVEMENT_FINISHED: [9, {}],
  HAS_FINISHED_SPEECH: [48, { speech: "text" }],
  HAS_FINISHED_AUDIO: [49, { sound: "text" }],
  MUSIC_TRACK_HAS_COMPLETED: [103, { track: "text", times: "int" }],
} as const satisfies Record<string, Signature>;

type Known<Table extends Record<string, Signature>> = {
  [Kind in keyof Table]:
    & { readonly kind: Kind }
    & { readonly [Name in keyof Table[Kind][1]]: Parameter[Table[Kind][1][Name]] };
}[keyof Table];

/** A condition or action that needs the world, is unknown, or has the wrong number of parameters. */
export interface Other {
  readonly kind: "other";
  /** Its name or, in a file that has none, its number. */
  readonly name: string;
  /** The units, teams, areas and so on that it mentions. */
  readonly mentions: readonly string[];
}

export type Action = Known<typeof ACTIONS> | Other;
export type Condition = Known<typeof CONDITIONS> | Other;

/** A condition or action as stored. The name is empty in old files and for a few actions. */
export interface Stored {
  readonly name: string;
  readonly number: number;
  readonly parameters: readonly Parameter[];
}

export const recogniseAction: (stored: Stored) => Action = recogniser(ACTIONS);
export const recogniseCondition: (stored: Stored) => Condition = recogniser(CONDITIONS);

function recogniser<Table extends Record<string, Signature>>(table: Table) {
  const forms = new Map<string | number, Form>();
  for (const [kind, [number, parameters, fewest]] of Object.entries<Signature>(table)) {
    const fields = Object.entries(parameters);
    const form = { kind, fields, fewest: fewest ?? fields.length };
    forms.set(kind, form).set(number, form);
  }
  return ({ name, number, parameters }: Stored): Known<Table> | Other => {
    const form = forms.get(name || number);
    if (!form || parameters.length < form.fewest || parameters.length > form.fields.length) {
      const mentions = parameters.map(({ text }) => text).filter(Boolean);
      return { kind: "other", name: name || `#${number}`, mentions };
    }
    const values = form.fields.map(([key, field], at) => [key, (parameters[at] ?? YES)[field]]);
    return { kind: form.kind, ...Object.fromEntries(values) };
  };
}

interface Form {
  readonly kind: string;
  readonly fields: readonly [string, keyof Parameter][];
  readonly fewest: number;
}

/** What the game puts in place of a parameter that an old file lacks. */
const YES: Parameter = { int: 1, real: 0, text: "" };
