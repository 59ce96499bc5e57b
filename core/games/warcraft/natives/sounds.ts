// A scene waits for each spoken line. Scripts declare every line's length, so no file is needed.
import { Handle } from "./handles.ts";
import { type Native, native, type Natives } from "./native.ts";
import type { NativeContext } from "./context.ts";

class Sound extends Handle {
  durationMs = 0;
  /** When it ends, on the threads' clock. */
  endSeconds = 0;
}

const secondsLeft = ({ clock }: NativeContext, sound?: Sound) =>
  Math.max(0, (sound?.endSeconds ?? 0) - clock.seconds);

const create = ({ handles }: NativeContext) => handles.add(new Sound());
const createFromFile: Native = native(
  ["bytes", "boolean", "boolean", "boolean", "integer", "integer", "bytes"],
  "handle",
  create,
);

export const SOUND_NATIVES: Natives = {
  CreateSound: createFromFile,
  CreateSoundFilenameWithLabel: createFromFile,
  CreateSoundFromLabel: native(
    ["bytes", "boolean", "boolean", "boolean", "integer", "integer"],
    "handle",
    create,
  ),
  SetSoundDuration: native([Sound, "integer"], "nothing", (_, sound, ms) => sound.durationMs = ms),
  GetSoundDuration: native([Sound], "integer", (_, { durationMs }) => durationMs),
  StartSound: native([Sound], "nothing", ({ clock }, sound) => {
    sound.endSeconds = clock.seconds + sound.durationMs / 1000;
  }),
  StopSound: native([Sound, "boolean", "boolean"], "nothing", (_, sound) => sound.endSeconds = 0),
  GetSoundIsPlaying: native(
    [Sound],
    "boolean",
    (context, sound) => secondsLeft(context, sound) > 0,
  ),
  // It counts from the sound's end, so scenes call it several times on one line, each time nearer.
  TriggerWaitForSound: native(["handle", "real"], "nothing", (context, id, earlySeconds) => {
    context.threads.sleep(secondsLeft(context, context.handles.find(id, Sound)) - earlySeconds);
  }),
};
