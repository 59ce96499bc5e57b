import assert from "node:assert/strict";
import { Mixer } from "../../../core/audio/mixer.ts";
import { SAMPLES_PER_TICK } from "../../../core/audio/pcm.ts";
import { effectVolume, musicVolume, speechVolume } from "../../../core/audio/volume.ts";
import { defaultSettings, type Settings } from "../../../core/settings/settings.ts";

const DEFAULTS = defaultSettings([]);

/** A sound that holds one level in each tick. At volume v, level n is heard as n times v. */
const steps = (...levels: number[]) =>
  Int16Array.from(levels.flatMap((level) => new Array(SAMPLES_PER_TICK).fill(127 * level)));

function listener(changes: Partial<Settings> = {}) {
  const owner = { settings: { ...DEFAULTS, ...changes } };
  const mixer = new Mixer(owner);
  const sounds: Record<string, Int16Array> = { rise: steps(1, 2, 3), high: steps(100) };
  /** The first sample of each of the next ticks. */
  const hear = (ticks: number, movie?: Int16Array) =>
    Array.from({ length: ticks }, () => {
      const pcm = mixer.mix((name) => sounds[name], movie);
      mixer.advance();
      return pcm?.[0];
    });
  return { owner, mixer, sounds, hear };
}

Deno.test("volumes follow StarLancer's formulas", () => {
  const all = (settings: Settings) => [
    effectVolume(settings, 127),
    effectVolume(settings, settings.effects),
    musicVolume(settings, 80),
    speechVolume(settings),
  ];
  assert.deepEqual(all(DEFAULTS), [79, 50, 50, 127]);
  assert.deepEqual(all({ ...DEFAULTS, master: 64 }), [40, 25, 25, 64]);
  assert.equal(effectVolume(DEFAULTS, 500), 79);
});

Deno.test("each kind of sound takes its own volume from its first sample, and they add up", () => {
  const { mixer, hear } = listener({ speech: 7 });
  mixer.playEffect("rise");
  mixer.playSpeech("rise");
  mixer.playMusic("rise");
  assert.deepEqual(hear(4), [136, 272, 408, 50]);
});

Deno.test("a change of volume reaches a sound that is playing", () => {
  const { owner, mixer, hear } = listener();
  mixer.playSpeech("rise");
  assert.deepEqual(hear(1), [127]);
  owner.settings = { ...owner.settings, master: 10 };
  assert.deepEqual(hear(1), [20]);
});

Deno.test("silence is no samples at all", () => {
  const { mixer, hear } = listener({ music: 0 });
  mixer.playMusic("rise");
  assert.deepEqual(hear(1, steps(0)), [undefined]);
});

Deno.test("a pause holds speech and effects, but not the music or the menu's sounds", () => {
  const { mixer, hear } = listener();
  mixer.playSpeech("rise");
  mixer.playMusic("rise");
  hear(1);
  mixer.voicesPaused = true;
  mixer.playMenuEffect("high", 80);
  assert.deepEqual(hear(2), [5000 + 100, 150]);
  mixer.voicesPaused = false;
  assert.deepEqual(hear(1), [254 + 50]);
  mixer.stopVoices();
  assert.deepEqual(hear(1), [100]);
});

Deno.test("a movie has a slot of its own, and paused music goes on from where it was", () => {
  const { mixer, hear } = listener({ master: 127, effects: 0, speech: 0 });
  mixer.playMusic("rise");
  hear(1);
  mixer.musicPaused = true;
  assert.deepEqual(hear(2, steps(9)), [9 * 127, 9 * 127]);
  mixer.movieMuted = true;
  mixer.musicPaused = false;
  assert.deepEqual(hear(1, steps(9)), [100]);
});

Deno.test("music loops with no gap, even within a tick", () => {
  const mixer = new Mixer({ settings: { ...DEFAULTS, music: 127 } });
  const sound = Int16Array.from({ length: 1000 }, (_, index) => index);
  mixer.musicLevel = 127;
  mixer.playMusic("loop");
  mixer.advance();
  const expected = new Int16Array(SAMPLES_PER_TICK).map((_, at) => (SAMPLES_PER_TICK + at) % 1000);
  assert.deepEqual(mixer.mix(() => sound), expected);
});

Deno.test("after music that plays once, the track before comes back", () => {
  const { mixer, hear } = listener();
  mixer.playMusic("rise");
  hear(1);
  mixer.playMusic("high", { once: true });
  assert.deepEqual(hear(3), [5000, 100, 150]);
  mixer.playMusic(undefined);
  assert.deepEqual(hear(1), [undefined]);
});

Deno.test("a sound that is slow to load still plays from its beginning", () => {
  const { mixer, sounds, hear } = listener();
  mixer.playSpeech("slow");
  assert.deepEqual(hear(2), [undefined, undefined]);
  sounds.slow = steps(1, 2);
  assert.deepEqual(hear(3), [127, 254, undefined]);
});

Deno.test("time passes with no listener, and a late one joins at the right place", () => {
  const { mixer, hear } = listener();
  mixer.playSpeech("rise");
  mixer.advance();
  mixer.advance();
  assert.deepEqual(hear(2), [381, undefined]);
  assert.deepEqual(mixer.sounding(), []);
});

Deno.test("a flood of effects keeps the newest sixteen, and clips instead of wrapping", () => {
  const { mixer, hear } = listener();
  for (let count = 0; count < 1000; count++) mixer.playEffect("high");
  assert.equal(mixer.sounding().length, 16);
  assert.deepEqual(hear(1), [0x7fff]);
});
