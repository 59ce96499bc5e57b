// Sounds and voices. Scripts declare each one's length, so a scene keeps time without the files.
import { clamp } from "../../../frame/geometry.ts";
import type { Position } from "../../../frame/stage_set.ts";
import { FULL_VOLUME } from "../../../settings/settings.ts";
import { distanceBetween } from "../../../stage/positions.ts";
import { toBytes, toText } from "../runtime/values.ts";
import { type NativeContext, topicState } from "./context.ts";
import { gameCamera } from "./game_camera.ts";
import { Handle } from "./handles.ts";
import { type Native, native, type Natives } from "./native.ts";
import { Unit } from "./unit.ts";
import { pointAtSpeaker } from "./speaker.ts";

/** The game plays 16 sounds at once, and does not start one file twice within this time. */
const RECENT = { sounds: 16, seconds: 0.1 };
/** A placed sound fades with its distance from the camera's target, and is silent beyond `cutoff`. */
const DISTANCES = { full: 600, cutoff: 3000 };
const VOICE_FOLDER = /(^|[\\/])Dialogue[\\/]/i;

class Sound extends Handle {
  /** As the script's bytes. Empty for a label that the game's tables lack. */
  file = "";
  loops = false;
  isPlaced = false;
  volume: number = FULL_VOLUME;
  durationMs = 0;
  /** When it ends, on the threads' clock. */
  endSeconds = 0;
  position?: Position;
  unit?: Unit;
  isHeard = false;
  /** From patch 1.32, a voice carries the labels of its speaker's name and of its words. */
  speakerLabel = "";
  textLabel = "";
}

const started = topicState((): { recent: { file: string; seconds: number }[] } => ({ recent: [] }));

const secondsLeft = ({ clock }: NativeContext, sound?: Sound) =>
  Math.max(0, (sound?.endSeconds ?? 0) - clock.seconds);

const isPlaying = (context: NativeContext, sound: Sound) =>
  secondsLeft(context, sound) > 0 || (sound.loops && sound.isHeard);

function volumeOf(context: NativeContext, { volume, isPlaced, position }: Sound): number {
  if (!isPlaced || !position) return volume;
  const { full, cutoff } = DISTANCES;
  const distance = distanceBetween(gameCamera(context).target, position);
  return Math.round(volume * clamp((cutoff - distance) / (cutoff - full), 0, 1));
}

function start(context: NativeContext, sound: Sound): void {
  const { clock, imports, names } = context;
  if (sound.unit) pointAtSpeaker(context, sound.unit);
  if (isPlaying(context, sound)) return;
  sound.endSeconds = clock.seconds + sound.durationMs / 1000;

  const { file } = sound;
  const state = started(context);
  const recent = state.recent = state.recent.filter(({ seconds }) =>
    clock.seconds - seconds < RECENT.seconds
  );
  const isVoice = names.global("bj_cineSceneLastSound") === sound.id || VOICE_FOLDER.test(file);
  const volume = isVoice ? sound.volume : volumeOf(context, sound);
  if (file === "" || volume === 0) return;
  if (recent.length >= RECENT.sounds || recent.some((each) => each.file === file)) return;
  recent.push({ file, seconds: clock.seconds });
  sound.isHeard = true;
  if (isVoice) imports.speech(toText(file));
  else imports.sound(toText(file), volume, { loop: sound.loops });
}

function stop({ imports }: NativeContext, sound: Sound): void {
  if (sound.isHeard) imports.stopSound(toText(sound.file));
  sound.isHeard = false;
  sound.endSeconds = 0;
}

const createFromFile: Native = native(
  ["bytes", "boolean", "boolean", "boolean", "integer", "integer", "bytes"],
  "handle",
  ({ handles }, file, loops, isPlaced) =>
    Object.assign(handles.add(new Sound()), { file, loops, isPlaced }),
);

function labelNatives(name: string, field: "speakerLabel" | "textLabel"): Natives {
  return {
    [`SetDialogue${name}Key`]: native([Sound, "bytes"], "boolean", (_, sound, label) => {
      sound[field] = label;
      return true;
    }),
    [`GetDialogue${name}Key`]: native([Sound], "bytes", (_, sound) => sound[field]),
  };
}

export const SOUND_NATIVES: Natives = {
  CreateSound: createFromFile,
  CreateSoundFilenameWithLabel: createFromFile,
  CreateSoundFromLabel: native(
    ["text", "boolean", "boolean", "boolean", "integer", "integer"],
    "handle",
    ({ handles, map }, label, loops, isPlaced) => {
      const { file = "", volume = FULL_VOLUME } = map.soundOf?.(label) ?? {};
      const parts = { file: toBytes(file), volume: clamp(volume, 0, FULL_VOLUME), loops, isPlaced };
      return Object.assign(handles.add(new Sound()), parts);
    },
  ),
  SetSoundDuration: native([Sound, "integer"], "nothing", (_, sound, ms) => sound.durationMs = ms),
  GetSoundDuration: native([Sound], "integer", (_, { durationMs }) => durationMs),
  SetSoundVolume: native([Sound, "integer"], "nothing", (_, sound, volume) => {
    sound.volume = clamp(volume, 0, FULL_VOLUME);
  }),
  SetSoundPosition: native([Sound, "real", "real", "real"], "nothing", (_, sound, x, y) => {
    sound.position = { x, y };
  }),
  AttachSoundToUnit: native([Sound, Unit], "nothing", (_, sound, unit) => {
    sound.unit = unit;
    sound.position = unit.position;
  }),
  ...labelNatives("SpeakerName", "speakerLabel"),
  ...labelNatives("Text", "textLabel"),

  StartSound: native([Sound], "nothing", start),
  StartSoundEx: native([Sound, "boolean"], "nothing", start),
  StopSound: native([Sound, "boolean", "boolean"], "nothing", stop),
  GetSoundIsPlaying: native([Sound], "boolean", isPlaying),
  // It waits until so long before the sound's end. A scene may call it several times for one line.
  TriggerWaitForSound: native(["handle", "real"], "nothing", (context, id, earlySeconds) => {
    context.threads.sleep(secondsLeft(context, context.handles.find(id, Sound)) - earlySeconds);
  }),
};
