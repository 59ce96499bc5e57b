import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fc from "fast-check";
import type { LoadedMap } from "../../../core/session/game.ts";
import type { PlayerMessage } from "../../../core/session/ports.ts";
import { ticksToMs } from "../../../core/time.ts";
import demo from "../../../demo/game.ts";
import { type Game, replay, type TraceEvent } from "../../../mod.ts";
import { SessionDriver } from "../../../server/driver/driver.ts";
import { openGame } from "../../../server/games/open.ts";
import { systemTest } from "../../support/needs.ts";
import { stagedMap } from "../../support/staged.ts";

const digest = (png: Uint8Array) => createHash("sha256").update(png).digest("hex");

async function started(map: LoadedMap | string, { seed = 0, game = demo as Game } = {}) {
  const events: TraceEvent[] = [];
  const driver = await SessionDriver.open(await openGame({ game }), {
    seed,
    onEvent: (event) => events.push(event),
  });
  const { session } = driver;
  driver.send("Ann", { kind: "join", size: { width: 320, height: 240 } });
  if (typeof map === "string") await driver.startMap(map, { ending: "menu" });
  else session.startMap("bridge", map, "menu");
  return Object.assign(driver, {
    events,
    picture: () => digest(driver.renderer.png(driver.frameFor("Ann"))),
    play: (ticks: number) => driver.tickUntil(session.ticks + ticks),
    async seek(tick: number) {
      session.seek(ticksToMs(tick));
      await driver.settled();
    },
  });
}

/** Each step is some input, and then some ticks. */
const steps = (codes: string[]) =>
  fc.array(
    fc.tuple(
      fc.constantFrom("keydown", "keyup"),
      fc.constantFrom(...codes),
      fc.integer({ min: 1, max: 25 }),
    ),
    { minLength: 3, maxLength: 8 },
  );

/** Plays the steps, and then seeks to each step's end in some order, or plays into it from before. */
async function checkSeeks(driver: Awaited<ReturnType<typeof started>>, played, order: number[]) {
  const pictures: [number, string][] = [];
  for (const [kind, code, ticks] of played) {
    driver.send("Ann", { kind, code } as PlayerMessage);
    await driver.play(ticks);
    pictures.push([driver.session.history!.tick, driver.picture()]);
  }
  for (const pick of order) {
    const [tick, png] = pictures[pick % pictures.length];
    const early = Math.min(tick, pick % 3);
    await driver.seek(tick - early);
    await driver.play(early);
    assert.deepEqual(driver.picture(), png, `at tick ${tick}`);
  }
}

const order = fc.array(fc.nat(99), { minLength: 4, maxLength: 4 });

systemTest("a seek in a cutscene shows what playing showed, pixel for pixel", [], async () => {
  const property = fc.asyncProperty(
    fc.nat(),
    steps(["Escape"]),
    order,
    async (seed, played, order) => {
      await using driver = await started(stagedMap(), { seed });
      await driver.play(seed % 7);
      driver.session.playCutscene("Bridge");
      await checkSeeks(driver, played, order);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

systemTest("a seek in the demo repeats the player's flying, pixel for pixel", [], async () => {
  const keys = steps(["ArrowLeft", "ArrowUp", "Space", "Tab"]);
  const property = fc.asyncProperty(fc.nat(), keys, order, async (seed, played, order) => {
    await using driver = await started("first", { seed });
    await checkSeeks(driver, played, order);
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
});

systemTest("a seek to a time not yet played equals playing to it", [], async () => {
  await using played = await started("first");
  await using sought = await started("first");
  await played.play(200);
  await sought.seek(200);
  assert.deepEqual(sought.picture(), played.picture());
});

systemTest("new input after a seek back replaces what was played from there", [], async () => {
  const flown = async (driver, code: string) => {
    driver.send("Ann", { kind: "keydown", code });
    await driver.play(20);
    driver.send("Ann", { kind: "keyup", code });
    await driver.play(20);
  };
  await using twice = await started("first");
  await using once = await started("first");
  await flown(twice, "ArrowLeft");
  await twice.seek(0);
  await twice.play(1);
  await twice.seek(0);
  for (const driver of [twice, once]) await flown(driver, "ArrowUp");
  await twice.seek(39);
  await twice.play(1);
  assert.deepEqual(twice.picture(), once.picture());
});

systemTest("time in the pause menu is no part of the run, and a seek closes it", [], async () => {
  await using driver = await started("first");
  await driver.play(30);
  const png = driver.picture();
  driver.send("Ann", { kind: "pause" });
  await driver.play(100);
  assert.equal(driver.session.history!.tick, 30);
  await driver.seek(30);
  assert.deepEqual([driver.session.paused, driver.picture()], [false, png]);
});

systemTest(
  "a seek takes no time, stores and traces nothing, and holds input back",
  [],
  async () => {
    await using driver = await started(stagedMap());
    driver.session.seek(5000);
    driver.send("Ann", { kind: "pause" });
    await driver.settled();
    assert.deepEqual(driver.events.map(({ ms, event }) => `${ms} ${event}`), [
      ...["0 map-start", "0 seek", "0 paused", "0 screen"],
    ]);
    assert.deepEqual([driver.session.progress.get("lines"), driver.profile.progress.size], [
      "|||",
      0,
    ]);
  },
);

systemTest(
  "sounds that a seek passes have gone on, and do not all start at its end",
  [],
  async () => {
    await using driver = await started(stagedMap());
    await driver.seek(170);
    const bell = new Int16Array(48_000).fill(1000);
    assert.equal(driver.session.player("Ann")!.mixer.mix(() => bell), undefined);
  },
);

systemTest("timers fire during a long seek", [], async () => {
  await using driver = await started(stagedMap());
  driver.session.seek(Infinity);
  await new Promise((resume) => setTimeout(resume, 20));
  assert(driver.session.seeking);
});

systemTest(
  "a script's seek crosses a mission's movie, and repeats its skip",
  ["ffmpeg"],
  async () => {
    const { screenshots: [played, inMovie, sought], events } = await replay(`
    map first
    wait 10f
    playmovie HumanEd
    wait 20f
    key Escape
    wait 10f
    screenshot played
    seek 20f
    screenshot in-movie
    seek 0s
    seek 40f
    screenshot sought`);
    assert.equal(inMovie.frame.backdrop.kind, "movie");
    assert.equal(digest(sought.png), digest(played.png));
    assert.equal(events.filter(({ event }) => event === "movie-start").length, 1);
  },
);
