// Everything that a viewer sends passes through here before anything acts on it.
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { SMALLEST_SIZE } from "../../core/frame/geometry.ts";
import { MAX_FINGER_PX, PAD_AXES, PAD_BUTTONS } from "../../core/input.ts";
import {
  DEFAULT_ROOM,
  type Greeting,
  LARGEST_DISPLAY,
  LONGEST_COMMAND,
  LONGEST_NAME,
  LONGEST_TYPED,
  type Request,
} from "./protocol.ts";
import { SPEEDS } from "./timeline_protocol.ts";

const within = (least: number, most: number, message?: string) =>
  v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
const whole = (least: number, most: number, message?: string) =>
  v.pipe(within(least, most, message), v.integer(message));
const printable = (longest: number, message?: string) =>
  v.pipe(v.string(), v.maxLength(longest, message), v.regex(/^[^\p{Cc}\p{Cs}]+$/u, message));
const request = <Kind extends string, Fields extends v.ObjectEntries>(kind: Kind, fields: Fields) =>
  v.strictObject({ kind: v.literal(kind), ...fields });

const SIZE_RULE = `A display is from ${SMALLEST_SIZE.width}x${SMALLEST_SIZE.height} ` +
  `to ${LARGEST_DISPLAY.width}x${LARGEST_DISPLAY.height} pixels`;
const width = whole(SMALLEST_SIZE.width, LARGEST_DISPLAY.width, SIZE_RULE);
const height = whole(SMALLEST_SIZE.height, LARGEST_DISPLAY.height, SIZE_RULE);
const code = v.pipe(v.string(), v.regex(/^[A-Z][A-Za-z0-9]{1,23}$/));
const coordinate = whole(-32768, 32767);

const REQUEST = v.variant("kind", [
  request("ack", { count: whole(0, Number.MAX_SAFE_INTEGER) }),
  request("move", { x: coordinate, y: coordinate }),
  request("keydown", { code }),
  request("keyup", { code }),
  request("type", { text: printable(LONGEST_TYPED) }),
  request("press", { again: v.optional(v.boolean()) }),
  request("release", {}),
  request("finger", { px: whole(0, MAX_FINGER_PX) }),
  request("wheel", { notches: whole(-100, 100) }),
  request("pad-button", { index: whole(0, PAD_BUTTONS - 1), value: within(0, 1) }),
  request("pad-axis", { index: whole(0, PAD_AXES - 1), value: within(-1, 1) }),
  request("pad", { connected: v.boolean(), rumble: v.boolean() }),
  request("blur", {}),
  request("focus", {}),
  request("pause", {}),
  request("resume", {}),
  request("settings", {}),
  request("resize", { width, height }),
  request("layout", { names: v.record(code, printable(8)) }),
  request("presence", { visible: v.boolean(), listening: v.boolean() }),
  request("captions", { on: v.boolean() }),
  request("command", { line: printable(LONGEST_COMMAND) }),
  request("timeline", {
    id: whole(0, Number.MAX_SAFE_INTEGER),
    cutscene: v.nullish(v.pipe(v.string(), v.maxLength(LONGEST_COMMAND))),
    ms: v.optional(within(0, Number.MAX_SAFE_INTEGER)),
    held: v.optional(v.boolean()),
    speed: v.optional(v.picklist(SPEEDS)),
  }),
]);

const GREETING = v.object({
  room: v.optional(
    v.pipe(
      v.string(),
      v.regex(
        /^[\p{L}\p{M}\p{N}_ -]{1,32}$/u,
        "A room's name is up to 32 letters, digits, - and _",
      ),
    ),
    DEFAULT_ROOM,
  ),
  seat: v.pipe(
    v.string(),
    v.regex(/^[\w-]{16,64}$/, "A seat's key is 16 to 64 letters and digits"),
  ),
  name: v.optional(v.pipe(
    v.string(),
    v.normalize(),
    v.trim(),
    printable(LONGEST_NAME, `A name is 1 to ${LONGEST_NAME} printable characters`),
  )),
  width: v.pipe(v.string(), v.transform(Number), width),
  height: v.pipe(v.string(), v.transform(Number), height),
  h264: v.pipe(v.optional(v.string(), "false"), v.transform((text) => text === "true")),
});

export function parseRequest(text: string): Request {
  let json;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new InputError("The message is not JSON", { cause });
  }
  return check(REQUEST, json, (issue) => `The message has a bad ${fieldOf(issue)}`);
}

export function parseGreeting(query: URLSearchParams): Greeting {
  return check(GREETING, Object.fromEntries(query), (issue) => issue.message);
}

function check<T>(
  schema: v.GenericSchema<unknown, T>,
  input: unknown,
  describe: (issue: v.BaseIssue<unknown>) => string,
): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new InputError(describe(result.issues[0]));
  return result.output;
}

/** The name of the invalid field. It is shortened, because the sender chose it. */
function fieldOf(issue: v.BaseIssue<unknown>): string {
  return JSON.stringify(v.getDotPath(issue)?.slice(0, 40) ?? "kind");
}
