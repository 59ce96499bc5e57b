// Maps on their stage: real ones, and small ones made here.
import assert from "node:assert/strict";
import { join } from "node:path";
import { Projection } from "../../../../core/stage/projection.ts";
import { groundHeight } from "../../../../core/stage/ground.ts";
import { TICKS_PER_SECOND } from "../../../../core/time.ts";
import { readBytes } from "../../../../server/files/source.ts";
import { readText } from "../../../../server/files/text.ts";
import { openWarcraft } from "../../../../server/games/warcraft/game.ts";
import { openMapFiles } from "../../../../server/games/warcraft/map_files.ts";
import { runCli } from "../../../support/cli.ts";
import { tempFolder } from "../../../support/folder.ts";
import { ffmpeg } from "../../../support/media.ts";
import { corpus, systemTest } from "../../../support/needs.ts";
import { testSession } from "../../../support/session.ts";
import {
  isPlayable,
  playToEnd,
  stockMapNames,
  stockMaps,
  stockTest,
} from "../../../support/stock_maps.ts";
import { mainOf } from "./scripts.ts";

/** A camera set-up or a target, a place on the map, and the eye and that place's pixel. */
type ExpectedShot = [camera: string | number[], subject: number[], eye: number[], pixel: number[]];

function assertNear(actual: number[], expected: number[], tolerance: number) {
  const isNear = expected.every((value, index) => Math.abs(value - actual[index]) <= tolerance);
  assert(isNear, `${actual} is not within ${tolerance} of ${expected}`);
}

/** Plays the map's own set-ups over its own terrain, one a second. */
async function checkShots(path: string, shots: ExpectedShot[]) {
  const map = await openMapFiles(path, {});
  const lines = (await readText(map.script)).split(/\r?\n/);
  const statements = shots.flatMap(([camera]) => [
    ...typeof camera !== "string" ? [`call SetCameraPosition(${camera})`] : [
      ...lines.filter((line) => new RegExp(`CameraSetupSet\\w+\\( gg_cam_${camera},`).test(line))
        .map((line) => line.replace(`gg_cam_${camera}`, "setup")),
      "call CameraSetupApplyForceDuration(setup, true, 0)",
    ],
    "call TriggerSleepAction(1)",
  ]);
  using folder = tempFolder({
    "war3map.j": mainOf("local camerasetup setup = CreateCameraSetup()", ...statements),
    "war3map.w3e": await readBytes((await map.files.find("war3map.w3e"))!),
  });
  const stdin = `map "${folder.root}"\nwait 500ms\n${"camera\nwait 1s\n".repeat(shots.length)}`;
  const { stdout, stderr } = await runCli(["replay", "-", "--trace"], { stdin });
  const eyes = stdout.trim().split("\n").map((line) => JSON.parse(line))
    .filter(({ event }) => event === "camera").map(({ eye }) => eye.split(",").map(Number));
  assert.equal(eyes.length, shots.length, stderr);

  const game = testSession({ first: (await (await openWarcraft({})).loadMap(folder.root)).start });
  for (const [index, [, [x, y], eye, pixel]] of shots.entries()) {
    assertNear(eyes[index], eye, 0.11);
    game.tick(index === 0 ? TICKS_PER_SECOND / 2 : TICKS_PER_SECOND);
    const { backdrop } = game.frame();
    assert(backdrop.kind === "stage");
    const feet = { x, y, z: groundHeight(backdrop.set.terrain, x, y) };
    const at = new Projection(backdrop.shot.camera, { width: 1280, height: 720 }).project(feet)!;
    assertNear([at.x, at.y], pixel, 1);
  }
}

systemTest("the camera stands where a separate reader put it", ["corpus"], async () => {
  await checkShots(`${corpus}/warcraft/maps/WarChasers.w3m`, [
    ["Camera_002", [1821.4, -8175.7], [3560.1, -9062.3, 1658.7], [316, 198]],
    ["Camera_003", [1821.4, -8175.7], [1498.9, -8341.6, 1610.7], [525, 787]],
  ]);
  await checkShots(`${corpus}/warcraft/maps/DragonFire.w3m`, [
    [[-6528, -6784], [-6272, -6528], [-6528, -7706.7, 2131.2], [801, 235]],
    [[6528, 6336], [6784, 6592], [6528, 5413.3, 2172.3], [803, 227]],
  ]);
});

stockTest("so does the camera of a stock interlude", async () => {
  await checkShots(join(stockMaps, "Human02Interlude"), [
    ["Jaina_Entrence", [-2253.2, 1717], [-2505.1, 1101.2, 1112.2], [490, 546]],
    ["Camera_OnSorcFifgt", [-2416, -848], [-1537.1, -1445.8, 1368.3], [401, 295]],
  ]);
});

stockTest("left alone, stock interludes end and no stock mission does", async () => {
  const warcraft = await openWarcraft({ scripts: join(stockMaps, "Scripts") });
  const stalled = [];
  for (const name of stockMapNames(stockMaps)) {
    const { start } = await warcraft.loadMap(join(stockMaps, name));
    const game = testSession({ first: start });
    game.tick(600 * TICKS_PER_SECOND);
    const results = game.story("game-result", "menu-action", "thread-died");
    if (isPlayable(name)) assert.deepEqual(results, [], name);
    else assert.match(results.at(-1) ?? "", /^menu-action (endgame|changelevel)/, name);
    if (isPlayable(name) && game.imports().saveDisplay().letterbox) stalled.push(name);
    assert(playToEnd(testSession({ first: start }), isPlayable(name)), name);
  }
  // They wait for a unit's death and a gate's.
  assert.deepEqual(stalled, ["UndeadX04", "UndeadX07a"]);
});

systemTest("a damaged file of unit data gives one warning, and the map plays", [], async () => {
  using folder = tempFolder({
    "war3map.j": mainOf('call PlayCinematic("End")'),
    "war3map.w3u": Uint8Array.of(2, 0, 0, 0, 9),
  });
  const warnings: string[] = [];
  const warcraft = await openWarcraft({ warn: (message) => warnings.push(message) });
  const game = testSession({ first: (await warcraft.loadMap(folder.root)).start });
  game.tick();
  assert.equal(game.story("movie-queued").length, 1);
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /war3map\.w3u.*plays without this file/);
});

systemTest("a map's own sound is heard in a video, until it is stopped", ["ffmpeg"], async () => {
  using folder = tempFolder({
    "war3map.j": mainOf(
      'local sound line = CreateSound("line.mp3", false, false, false, 10, 10, "")',
      "call StartSound(line)",
      "call TriggerSleepAction(0.5)",
      "call StopSound(line, false, false)",
    ),
  });
  await ffmpeg("-f", "lavfi", "-i", "sine=440:d=2", folder.path("line.mp3"));
  const stdin = "size 320x240\nmap war3map.j\nwait 1s\n";
  const { code, stderr } = await runCli(["replay", "-", "--video", "out.mp4"], {
    cwd: folder.root,
    stdin,
  });
  assert.equal(code, 0, stderr);
  await ffmpeg(
    "-i",
    folder.path("out.mp4"),
    "-ac",
    "1",
    "-ar",
    "8000",
    "-f",
    "s16le",
    folder.path("pcm"),
  );
  const samples = new Int16Array(Deno.readFileSync(folder.path("pcm")).buffer);
  const peak = (from: number, to: number) => Math.max(...samples.subarray(from * 8000, to * 8000));
  assert(peak(0.1, 0.4) > 500 && peak(0.7, 0.9) < 20, `${peak(0.1, 0.4)}, ${peak(0.7, 0.9)}`);
});
