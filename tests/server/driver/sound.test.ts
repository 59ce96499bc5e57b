import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { Mixer, TEST_SOUND } from "../../../core/audio/mixer.ts";
import { SAMPLES_PER_TICK } from "../../../core/audio/pcm.ts";
import { defaultSettings } from "../../../core/settings/settings.ts";
import { ticksToMs } from "../../../core/time.ts";
import { layered } from "../../../server/files/source.ts";
import { SoundLoader, type SoundLoaderOptions } from "../../../server/driver/sound.ts";
import { decodeSound } from "../../../server/ffmpeg/sound.ts";
import { diskFile } from "../../../server/files/disk.ts";
import { openMovie } from "../../../server/movies/open.ts";
import { tempFolder } from "../../support/folder.ts";
import { flashAndBeepMovie, plainMovie } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";

const newMixer = () => new Mixer({ settings: defaultSettings([]) });

function hostSound(load: SoundLoaderOptions["load"] = () => Promise.resolve(undefined)) {
  const warnings: string[] = [];
  const sound = new SoundLoader({ load, warn: (message) => warnings.push(message) });
  return { sound, warnings, [Symbol.asyncDispose]: () => sound[Symbol.asyncDispose]() };
}

const open = (path: string) => openMovie(path, layered(), { onDisk: true });
const tickOf = (samples: Int16Array, tick: number) =>
  samples.subarray(tick * SAMPLES_PER_TICK, (tick + 1) * SAMPLES_PER_TICK);

Deno.test("a sound is loaded once somebody listens, and once for all of them", async () => {
  const loaded: string[] = [];
  await using driver = hostSound((name) => {
    loaded.push(name);
    return Promise.resolve(Int16Array.of(100, 200));
  });
  const mixers = [newMixer(), newMixer()];
  for (const mixer of mixers) mixer.playSpeech("hello");
  assert.equal(loaded.length, 0);
  await Promise.all(mixers.map((mixer) => driver.sound.ready(mixer)));
  assert.deepEqual(mixers.map((mixer) => driver.sound.mix(mixer)?.[1]), [200, 200]);
  assert.deepEqual(loaded, ["hello"]);
});

Deno.test("the test sound is built in", async () => {
  await using driver = hostSound();
  const mixer = newMixer();
  mixer.playMenuEffect(TEST_SOUND, 80);
  await driver.sound.ready(mixer);
  assert(Math.max(...driver.sound.mix(mixer)!) > 3000);
});

Deno.test("a sound that fails is reported once, and is silent", async () => {
  await using driver = hostSound(() => Promise.reject(new Error("It is damaged")));
  const mixer = newMixer();
  for (let attempt = 0; attempt < 2; attempt++) {
    mixer.playEffect("bang");
    await driver.sound.ready(mixer);
    assert.equal(driver.sound.mix(mixer), undefined);
  }
  assert.deepEqual(driver.warnings, ['Cannot play the sound "bang": It is damaged']);
});

Deno.test("a flood of sounds is loaded four at a time", async () => {
  let loads = 0;
  await using driver = hostSound(() => Promise.resolve(void loads++));
  const mixer = newMixer();
  for (let index = 0; index < 16; index++) mixer.playEffect(`sound ${index}`);
  driver.sound.mix(mixer);
  assert.equal(loads, 4);
});

systemTest("an export gets every sample of a movie, for each player", ["ffmpeg"], async () => {
  using folder = tempFolder();
  await using movie = await open(await plainMovie(folder.path("tone.avi"), { seconds: 2 }));
  const whole = await decodeSound(await diskFile(movie.path));
  await using driver = hostSound();
  let tick = 0;
  driver.sound.movie = { movie, elapsedMs: () => ticksToMs(tick) };
  for (const mixers = [newMixer(), newMixer()]; tick < 59; tick++) {
    await driver.sound.ready(mixers[0]);
    for (const mixer of mixers) assert.deepEqual(driver.sound.mix(mixer), tickOf(whole, tick));
  }
  tick = 90;
  await driver.sound.ready(newMixer());
  assert.equal(driver.sound.mix(newMixer()), undefined);
});

systemTest("a movie's sound that comes late is dropped, not delayed", ["ffmpeg"], async () => {
  using folder = tempFolder();
  await using movie = await open(await flashAndBeepMovie(folder.path("beeps.avi")));
  const whole = await decodeSound(await diskFile(movie.path));
  await using driver = hostSound();
  const mixer = newMixer();
  let tick = 0;
  driver.sound.movie = { movie, elapsedMs: () => ticksToMs(tick) };
  // The decoder has no turn while these ticks pass, the first beep among them.
  for (; tick < 76; tick++) assert.equal(driver.sound.mix(mixer), undefined);
  await driver.sound.ready(mixer);
  assert.deepEqual(driver.sound.mix(mixer), tickOf(whole, tick));
});

systemTest("a listener who comes back much later hears the right place", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const options = { format: "h264", seconds: 36, size: { width: 16, height: 16 } } as const;
  await using movie = await open(await flashAndBeepMovie(folder.path("long.mp4"), options));
  await using driver = hostSound();
  const mixer = newMixer();
  let tick = 0;
  driver.sound.movie = { movie, elapsedMs: () => ticksToMs(tick) };
  await driver.sound.ready(mixer);
  const loud = [];
  for (tick = 34 * 30; tick < 35 * 30; tick++) {
    await driver.sound.ready(mixer);
    if (driver.sound.mix(mixer)?.some((sample) => sample > 8000)) loud.push(tick % 30);
  }
  assert.deepEqual(loud, [15, 16, 17, 18]);
});

systemTest("a movie whose sound cannot be read plays on in silence", ["ffmpeg"], async () => {
  using folder = tempFolder();
  await using movie = await open(await plainMovie(folder.path("tone.avi")));
  folder.write("tone.avi", "no longer a movie");
  await using driver = hostSound();
  driver.sound.movie = { movie, elapsedMs: () => 0 };
  await driver.sound.ready(newMixer());
  assert.equal(driver.sound.mix(newMixer()), undefined);
  assert.match(driver.warnings.join(), /^The movie plays on with no sound: /);
});

systemTest("ending a movie while its decoder starts is no fault", ["ffmpeg"], async () => {
  using folder = tempFolder();
  await using movie = await open(await plainMovie(folder.path("tone.avi")));
  const driver = hostSound();
  for (const afterMs of [0, 5, 40]) {
    driver.sound.movie = { movie, elapsedMs: () => 0 };
    driver.sound.mix(newMixer());
    await delay(afterMs);
  }
  // The test's sanitizers fail it if a process or a read outlives this.
  await driver.sound[Symbol.asyncDispose]();
  assert.deepEqual(driver.warnings, []);
});
