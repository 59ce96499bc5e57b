import { native, type Natives } from "./native.ts";
import { players } from "./players.ts";
import { topicState, type World } from "./world.ts";

const music = topicState((): {
  /** What plays, or would if the music were neither stopped nor interrupted. */
  track?: string;
  /** Whether `PlayMusic` chose it. The map's default music then does not replace it. */
  chosen: boolean;
  stopped: boolean;
  thematic: boolean;
} => ({ chosen: false, stopped: false, thematic: false }));

function tracksOf(world: World, name: string): readonly string[] {
  const listed = world.map.playlist?.(name, players(world).user.race?.name) ?? [];
  return listed.length > 0 ? listed : name.split(";").filter((track) => track !== "");
}

function playTrack(world: World): void {
  const state = music(world);
  state.thematic = false;
  world.output().music(state.stopped ? undefined : state.track);
}

function play(world: World, name: string): void {
  Object.assign(music(world), { track: tracksOf(world, name)[0], chosen: true, stopped: false });
  playTrack(world);
}

function playThematic(world: World, name: string): void {
  const [track] = tracksOf(world, name);
  if (track === undefined) return;
  music(world).thematic = true;
  world.output().music(track, { once: true });
}

export const MUSIC_NATIVES: Natives = {
  SetMapMusic: native(["text", "boolean", "integer"], "nothing", (world, name, random, index) => {
    const state = music(world);
    const tracks = tracksOf(world, name);
    const track = tracks[random ? Math.floor(world.imports.random() * tracks.length) : index] ??
      tracks[0];
    if (state.chosen || track === state.track) return;
    state.track = track;
    if (!state.stopped && !state.thematic) playTrack(world);
  }),
  ClearMapMusic: native([], "nothing", (world) => {
    if (!music(world).chosen) music(world).track = undefined;
  }),
  PlayMusic: native(["text"], "nothing", play),
  PlayMusicEx: native(
    ["text", "integer", "integer"],
    "nothing",
    (world, name) => play(world, name),
  ),
  StopMusic: native(["boolean"], "nothing", (world) => {
    music(world).stopped = true;
    playTrack(world);
  }),
  ResumeMusic: native([], "nothing", (world) => {
    if (!music(world).stopped) return;
    music(world).stopped = false;
    playTrack(world);
  }),
  PlayThematicMusic: native(["text"], "nothing", playThematic),
  PlayThematicMusicEx: native(["text", "integer"], "nothing", (world, name) => {
    playThematic(world, name);
  }),
  EndThematicMusic: native([], "nothing", (world) => {
    if (music(world).thematic) playTrack(world);
  }),
  SetMusicVolume: native(["integer"], "nothing", ({ imports }, level) => imports.musicLevel(level)),
};
