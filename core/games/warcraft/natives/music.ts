import { native, type Natives } from "./native.ts";
import { players } from "./players.ts";
import { type NativeContext, topicState } from "./context.ts";

const music = topicState((): {
  /** What plays, or would if the music were neither stopped nor interrupted. */
  track?: string;
  /** Whether `PlayMusic` chose it. The map's default music then does not replace it. */
  chosen: boolean;
  stopped: boolean;
  thematic: boolean;
} => ({ chosen: false, stopped: false, thematic: false }));

function tracksOf(context: NativeContext, name: string): readonly string[] {
  const listed = context.map.playlist?.(name, players(context).user.race?.name) ?? [];
  return listed.length > 0 ? listed : name.split(";").filter((track) => track !== "");
}

function playTrack(context: NativeContext): void {
  const state = music(context);
  state.thematic = false;
  context.output().music(state.stopped ? undefined : state.track);
}

function play(context: NativeContext, name: string): void {
  Object.assign(music(context), {
    track: tracksOf(context, name)[0],
    chosen: true,
    stopped: false,
  });
  playTrack(context);
}

function playThematic(context: NativeContext, name: string): void {
  const [track] = tracksOf(context, name);
  if (track === undefined) return;
  music(context).thematic = true;
  context.output().music(track, { once: true });
}

export const MUSIC_NATIVES: Natives = {
  SetMapMusic: native(["text", "boolean", "integer"], "nothing", (context, name, random, index) => {
    const state = music(context);
    const tracks = tracksOf(context, name);
    const track = tracks[random ? Math.floor(context.imports.random() * tracks.length) : index] ??
      tracks[0];
    if (state.chosen || track === state.track) return;
    state.track = track;
    if (!state.stopped && !state.thematic) playTrack(context);
  }),
  ClearMapMusic: native([], "nothing", (context) => {
    if (!music(context).chosen) music(context).track = undefined;
  }),
  PlayMusic: native(["text"], "nothing", play),
  PlayMusicEx: native(
    ["text", "integer", "integer"],
    "nothing",
    (context, name) => play(context, name),
  ),
  StopMusic: native(["boolean"], "nothing", (context) => {
    music(context).stopped = true;
    playTrack(context);
  }),
  ResumeMusic: native([], "nothing", (context) => {
    if (!music(context).stopped) return;
    music(context).stopped = false;
    playTrack(context);
  }),
  PlayThematicMusic: native(["text"], "nothing", playThematic),
  PlayThematicMusicEx: native(["text", "integer"], "nothing", (context, name) => {
    playThematic(context, name);
  }),
  EndThematicMusic: native([], "nothing", (context) => {
    if (music(context).thematic) playTrack(context);
  }),
  SetMusicVolume: native(["integer"], "nothing", ({ imports }, level) => imports.musicLevel(level)),
};
