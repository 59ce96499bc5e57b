import assert from "node:assert/strict";
import type { SpritePlacement } from "../../core/frame/frame.ts";
import { DEFAULT_SIZE } from "../../core/frame/geometry.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { SOUNDS } from "../../demo/sounds.ts";
import { withDemo } from "../../library.ts";
import { openGame } from "../../server/games/open.ts";
import { SessionDriver } from "../../server/driver/driver.ts";
import { openMovie } from "../../server/movies/open.ts";
import { systemTest } from "../support/needs.ts";

/** The demo with FFmpeg switched off, seen and flown as Ann, once the briefing is over. */
async function fly(map: string, settings: Partial<Settings> = {}, names = ["Ann"]) {
  const events: TraceEvent[] = [];
  const game = await openGame(withDemo({ movies: false }));
  const driver = await SessionDriver.open(game, { onEvent: (event) => events.push(event) });
  await driver.profile.saveSettings(driver.profile.settings, {
    ...driver.profile.settings,
    ...settings,
  });
  for (const name of names) driver.send(name, { kind: "join", size: DEFAULT_SIZE });
  await driver.startMap(map);
  const flight = {
    driver,
    events,
    async run(ticks: number) {
      for (let tick = 0; tick < ticks; tick++) {
        driver.tick();
        await driver.settled();
      }
    },
    hold: (code: string, down = true) =>
      driver.send("Ann", { kind: down ? "keydown" : "keyup", code }),
    shapes: (painter: string) =>
      driver.frameFor("Ann").placements.filter((each): each is SpritePlacement =>
        each.kind === "sprite" && each.sprite.kind === "shape" && each.sprite.painter === painter
      ),
    count: (name: string) => events.filter(({ event }) => event === name).length,
    [Symbol.asyncDispose]: () => driver[Symbol.asyncDispose](),
  };
  await flight.run(125);
  return flight;
}

type Flight = Awaited<ReturnType<typeof fly>>;

/** Steers by what the screen shows, with the trigger held, until the mission asks to move on. */
async function hunt(flight: Flight): Promise<void> {
  const middle = ({ x, y, sprite }: SpritePlacement) =>
    sprite.kind === "shape" ? { x: x + sprite.width / 2, y: y + sprite.height / 2 } : { x, y };
  flight.hold("Space");
  for (let tick = 0; tick < 3000 && flight.count("menu-action") === 0; tick++) {
    const [[blip], [radar]] = [
      flight.shapes("blip").map(middle),
      flight.shapes("radar").map(middle),
    ];
    const { x, y } = blip ? { x: blip.x - radar.x, y: blip.y - radar.y } : { x: 0, y: 0 };
    const keys = { ArrowLeft: x < -1, ArrowRight: x > 1, ArrowDown: y < -1, ArrowUp: y > 1 };
    for (const [code, down] of Object.entries(keys)) flight.hold(code, down);
    await flight.run(1);
  }
}

const story = ({ events }: Flight) =>
  events.filter(({ event }) => /^(map-|movie-|menu-|frontend)/.test(event))
    .map(({ event, map, path, kind }) => `${event} ${map ?? path ?? kind ?? ""}`.trim());

systemTest("shooting every drone opens the ending, queues it and changes level", [], async () => {
  await using flight = await fly("first");
  await hunt(flight);
  assert.equal(flight.count("kill"), 5);
  assert.deepEqual(story(flight).slice(-5), [
    "map-start first",
    "movie-queued Movies\\HumanEd.mpq",
    "movie-end Movies\\HumanEd.mpq",
    "menu-action second",
    "map-start second",
  ]);
  const opened = { "roc.mission.0.1": "true", "roc.ending.0": "true" };
  assert.deepEqual(Object.fromEntries(flight.driver.profile.progress), opened);
});

systemTest("shooting every raider ends the game", [], async () => {
  await using flight = await fly("second");
  await hunt(flight);
  assert.equal(flight.count("kill"), 7);
  assert.deepEqual(story(flight).slice(-2), ["menu-action endgame", "frontend"]);
});

systemTest("left alone, a mission has nothing happen after its briefing", [], async () => {
  for (const map of ["first", "second"]) {
    await using flight = await fly(map);
    assert.deepEqual([flight.count("text-show"), flight.count("letterbox")], [1, 2]);
    await flight.run(150);
    const before = flight.events.length;
    await flight.run(3600);
    assert.deepEqual(flight.events.slice(before), []);
    assert.equal(flight.shapes("star").length, 300);
  }
});

systemTest("a raider shoots down a ship that fires and stays near", [], async () => {
  await using flight = await fly("second");
  flight.hold("ArrowDown");
  await flight.run(6);
  flight.hold("ArrowDown", false);
  flight.hold("Space");
  await flight.run(300);
  assert.deepEqual([flight.count("kill"), flight.count("death") > 0], [0, true]);
});

systemTest("eight pilots see each other, and a shot counts a kill and a death", [], async () => {
  await using flight = await fly("first", {}, ["Ann", ..."BCDEFGH"]);
  assert.equal(flight.shapes("fighter").length, 7);
  flight.hold("ArrowRight");
  await flight.run(11);
  flight.hold("ArrowRight", false);
  await flight.run(9);
  flight.hold("Space");
  await flight.run(1);
  const [ann, wingman] = flight.driver.session.seated.map(({ pilot }) => pilot);
  assert.deepEqual([ann.kills, ann.deaths, wingman.kills, wingman.deaths], [1, 0, 0, 1]);
});

systemTest("the three views show a cockpit, the ship, or neither", [], async () => {
  for (const [view, expected] of [[1, 0], [0, 1], [0, 0]].entries()) {
    await using flight = await fly("first", { view });
    assert.deepEqual([flight.shapes("cockpit").length, flight.shapes("fighter").length], expected);
  }
});

systemTest("pitch, roll and the hat move the sky as the settings say", [], async () => {
  /** Which way the planet, which is up and to the right, moves across and down. */
  const moves = async (
    settings: Partial<Settings>,
    kind: "pad-axis" | "pad-button",
    index: number,
  ) => {
    await using flight = await fly("first", settings);
    const [before] = flight.shapes("planet");
    flight.driver.send("Ann", { kind, index, value: 1 });
    await flight.run(3);
    const [after] = flight.shapes("planet");
    return [Math.sign(after.x - before.x), Math.sign(after.y - before.y)];
  };
  assert.deepEqual(await moves({ invertPitch: true }, "pad-axis", 1), [0, 1]);
  assert.deepEqual(await moves({ invertPitch: false }, "pad-axis", 1), [0, -1]);
  assert.deepEqual(await moves({ roll: true }, "pad-axis", 2), [-1, -1]);
  assert.deepEqual(await moves({ roll: false }, "pad-axis", 2), [0, 0]);
  assert.deepEqual(await moves({ hat: true }, "pad-button", 15), [-1, 0]);
  assert.deepEqual(await moves({ hat: false }, "pad-button", 15), [0, 0]);
});

systemTest("the demo is heard with no FFmpeg, unless the master volume is 0", [], async () => {
  for (const master of [127, 0]) {
    await using flight = await fly("first", { master });
    const { mixer } = flight.driver.session.player("Ann")!;
    await flight.driver.sound.ready(mixer);
    assert.equal(flight.driver.sound.mix(mixer) !== undefined, master > 0);
  }
});

Deno.test("each of the demo's sounds is well above silence, and none clips", () => {
  for (const [name, make] of Object.entries(SOUNDS)) {
    const peak = make().reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    assert(peak > 6000 && peak < 0x7fff, `${name} peaks at ${peak}`);
  }
});

systemTest("the stand-in is a short retail AVI with sound and captions", ["ffmpeg"], async () => {
  await using movie = await openMovie("Movies\\HumanEd.mpq", (await openGame(withDemo({}))).files);
  const bytes = Deno.readFileSync(movie.path);
  assert(bytes.length < 1e6);
  assert.match(String.fromCharCode(...bytes.subarray(0, 256)), /^RIFF.{4}AVI .*BLZ0/s);
  assert(movie.info.hasSound && movie.info.durationMs > 10_000 && movie.info.durationMs < 15_000);
  assert.match(movie.cues.at(-1)!.text, /stand-in/);
});
