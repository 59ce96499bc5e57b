import assert from "node:assert/strict";
import fc from "fast-check";
import type { TraceEvent } from "../../../core/session/events.ts";
import type { PlayerMessage } from "../../../core/session/ports.ts";
import { replay } from "../../../mod.ts";
import { withDemo } from "../../../library.ts";
import { openGame } from "../../../server/games/open.ts";
import { SessionDriver } from "../../../server/driver/driver.ts";
import { runConsoleLine } from "../../../server/replay/console.ts";
import { Recorder } from "../../../server/replay/recorder.ts";
import { tempFolder } from "../../support/folder.ts";
import { systemTest } from "../../support/needs.ts";

/** A message, a number of ticks, a console line, or an item to point at, by its index. */
type Step = PlayerMessage | number | string | { item: number };

/** Plays the demo as a live room would, and checks that its recording replays to the same. */
async function record(steps: readonly Step[]): Promise<string> {
  using folder = tempFolder();
  const events: TraceEvent[] = [];
  await using driver = await SessionDriver.open(await openGame(withDemo({})), {
    seed: 5,
    onEvent: (e) => events.push(e),
  });
  const recorder = await Recorder.start(driver, folder.path("run.replay"));
  driver.send("Player", { kind: "join", size: { width: 640, height: 480 } });
  await runConsoleLine(driver, "Player", "map first", recorder);
  for (const step of steps) {
    if (typeof step === "string") {
      const answer = runConsoleLine(driver, "Player", step, recorder);
      await new Promise((resume) => setTimeout(resume));
      await driver.settled();
      driver.tick();
      await answer;
    } else if (typeof step === "number") {
      for (let tick = 0; tick < step; tick++) await driver.settled().then(() => driver.tick());
    } else if ("item" in step) {
      const items = driver.session.player("Player")!.menu?.items() ?? [];
      const { x = 0, y = 0, width = 0, height = 0 } = items[step.item % items.length] ?? {};
      driver.send("Player", { kind: "move", x: x + (width >> 1), y: y + (height >> 1) });
    } else {
      driver.send("Player", step);
    }
    await driver.settled();
  }
  await recorder[Symbol.asyncDispose]();
  const script = folder.read("run.replay");
  const replayed = await replay(`${script}screenshot last`);
  const frame = driver.frameFor("Player");
  // A replay ends by closing the menus, which saves what was changed in them.
  driver.session.closeMenus();
  assert.deepEqual(replayed.events, events, script);
  assert.deepEqual(replayed.screenshots[0].frame, frame, script);
  return script;
}

const down = (code: string) => ({ kind: "keydown", code }) as const;
const up = (code: string) => ({ kind: "keyup", code }) as const;
const move = (x: number, y: number) => ({ kind: "move", x, y }) as const;
const [press, release] = [{ kind: "press" }, { kind: "release" }] as const;

systemTest("a recording is short and readable", ["ffmpeg"], async () => {
  const script = await record([
    ...[30, down("Escape"), 2, up("Escape"), 1, move(1, 1), 1, move(2, 2), 1, move(160, 240)],
    ...[press, 3, release, 2, down("Escape"), up("Escape"), down("Escape"), up("Escape")],
    ...["playmovie HumanEd", 400],
  ]);
  assert.deepEqual(script.split("\n").filter((line) => !line.startsWith("#")), [
    ...["seed 5", "size 640x480", "map first", "wait 1s", "key Escape", "wait 5f"],
    ...["click 160 240 # AUDIO", "wait 5f", "key Escape", "key Escape", "playmovie HumanEd"],
    ...["wait movie-end", "wait 41f", ""],
  ]);
});

systemTest("any play replays to the same events and final frame", ["ffmpeg"], async () => {
  const code = fc.constantFrom("Escape", "Enter", "Space", "ArrowLeft", "ArrowDown", "F1", "KeyE");
  const ticks = fc.integer({ min: 0, max: 9 });
  const item = fc.nat(30).map((item) => ({ item }));
  const gesture = fc.oneof(
    fc.tuple(code, ticks).map(([code, ticks]) => [down(code), ticks, up(code)]),
    fc.tuple(item, ticks).map(([item, ticks]) => [item, press, ticks, release]),
    fc.tuple(item, ticks, item, ticks, item).map((
      [from, ...rest],
    ) => [from, press, ...rest, release]),
    fc.constantFrom(
      [{ kind: "press", again: true }, release],
      [{ kind: "finger", px: 44 }],
      [{ kind: "finger", px: 0 }],
      [{ kind: "resume" }],
      [{ kind: "settings" }],
    ),
    fc.tuple(fc.oneof(item, ticks, code.map(down), code.map(up), fc.constant({ kind: "blur" }))),
    fc.tuple(
      fc.constantFrom("letterbox on", "changelevel second", "set Device gamma 150", "nonsense"),
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(gesture, { minLength: 20, maxLength: 40 }), async (gestures) => {
      await record(gestures.flat() as Step[]);
    }),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});

systemTest("the console reaches no file outside the game, and survives a mistake", [], async () => {
  using folder = tempFolder({ "a.j": "function main takes nothing returns nothing\nendfunction" });
  using data = tempFolder();
  await using driver = await SessionDriver.open(await openGame({ data: data.root }));
  driver.send("Ann", { kind: "join", size: { width: 640, height: 480 } });
  const run = (line: string) => runConsoleLine(driver, "Ann", line);
  assert.match(await run(`screenshot a.png`), /only in a replay/);
  assert.match(await run(`map "${folder.path("a.j")}"`), /no map/);
  assert.notEqual(await run(`map "../${folder.root.split("/").at(-1)}/a.j"`), "");
  assert.match(await run("help"), /queuemovie NAME/);
  assert.equal(driver.session.map, undefined);
});

systemTest(
  "a console's click on a row out of view is recorded with its scrolling",
  [],
  async () => {
    const script = await record(["key Escape", `click "CONTROL DEVICES"`, `click "EJECT"`]);
    assert.match(script, /move "EJECT"/);
  },
);
