// The stage at 1280x720, on stock Warcraft III maps. INTERMISSION_STOCK_MAPS is as in jass.ts, and
// each map's folder also holds its war3map.w3e and war3map.doo.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_SIZE } from "../../core/frame/geometry.ts";
import { packShot } from "../../core/stage/packed_shot.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import type { StageSet } from "../../mod.ts";
import { rasterise, StageRasteriser } from "../../render/stage/rasteriser.ts";
import { openWarcraft } from "../../server/games/warcraft/game.ts";
import { launchBrowser } from "../support/browser.ts";
import { runCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { testSession } from "../support/session.ts";
import { startOurs } from "./ours.ts";
import { TriangleRecorder, webglMs } from "./peers/webgl.ts";
import { medianMs, type Row } from "./row.ts";
import { usage } from "./tally.ts";

/** Its camera moves through a city from the start, and its figures walk. */
const MOVING = "Human02Interlude";

interface Timed {
  readonly set: StageSet;
  readonly rows: Int32Array;
  readonly ms: number;
}

/** A shot from every fourth second of each interlude's first minute, from the quickest to the slowest. */
async function timedShots(root: string, maps: string[]): Promise<Timed[]> {
  const warcraft = await openWarcraft({ scripts: join(root, "Scripts"), warn: () => {} });
  const rasteriser = new StageRasteriser();
  const shots: Timed[] = [];
  for (const name of maps.filter((name) => /interlude|finale/i.test(name))) {
    const game = testSession({ first: (await warcraft.loadMap(join(root, name))).start });
    game.send({ kind: "resize", ...DEFAULT_SIZE });
    for (let second = 4; second <= 60; second += 4) {
      game.tick(4 * TICKS_PER_SECOND);
      const { backdrop } = game.frame();
      if (backdrop.kind !== "stage") continue;
      const { set } = backdrop, rows = packShot(backdrop.shot, set);
      shots.push({
        set,
        rows,
        ms: await medianMs(5, () => rasteriser.draw(set, rows, DEFAULT_SIZE)),
      });
    }
  }
  return shots.sort((a, b) => a.ms - b.ms);
}

async function frameRows(shots: Timed[]): Promise<Row[]> {
  const chosen = [shots[shots.length >> 1], shots.at(-1)!];
  const recordings = chosen.map(({ set, rows }) => {
    const recorder = new TriangleRecorder(DEFAULT_SIZE);
    rasterise(recorder, set, rows);
    return recorder;
  });
  const [soft, hard] = [await webglMs(recordings, true), await webglMs(recordings, false)];
  return chosen.flatMap(({ ms: ours }, index) => [
    {
      work: `A frame of the stage: the ${
        ["median", "slowest"][index]
      } of ${shots.length} stock shots`,
      unit: "ms",
      ours,
      target: { atMost: [10, 17][index] },
    },
    {
      work: "The same",
      unit: "ms",
      ours,
      peer: { name: "Chromium's WebGL, read back", value: soft[index] },
      target: { atLeast: 2 },
    },
    {
      work: "The same",
      unit: "ms",
      ours,
      peer: { name: "that with no anti-aliasing", value: hard[index] },
    },
  ]);
}

/** Counts the different pictures of the stage that reach the canvas. */
const PICTURE_COUNTER = `{
  const { drawImage } = CanvasRenderingContext2D.prototype;
  const seen = new WeakSet();
  globalThis.pictures = 0;
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
    if (place.length === 4 && !seen.has(image)) seen.add(image), pictures++;
    drawImage.call(this, image, ...place);
  };
}`;

async function liveRows(args: string[]): Promise<Row[]> {
  await using server = await startOurs(...args);
  const viewer = await server.watch();
  await sleep(3000);
  const { cpuMs, mbit } = await usage([server.pid], server.tally);
  await viewer[Symbol.asyncDispose]();

  await using browser = await launchBrowser();
  const page = await browser.open(server.link, { size: DEFAULT_SIZE, script: PICTURE_COUNTER });
  await sleep(3000);
  const rate: number = await page.evaluate(`new Promise((resolve) => {
    const [before, start] = [pictures, performance.now()];
    setTimeout(() => resolve(1000 * (pictures - before) / (performance.now() - start)), 4000);
  })`);
  return [
    {
      work: "A stage in the viewer, with no GPU",
      unit: "frames/s",
      ours: Math.round(rate),
      target: { atLeast: 30 },
    },
    { work: "A muted viewer of a stage: CPU", unit: "ms/s", ours: cpuMs, target: { atMost: 30 } },
    { work: "The same: bitrate", unit: "Mbit/s", ours: mbit, target: { atMost: 0.1 } },
  ];
}

export async function run(): Promise<Row[]> {
  const root = Deno.env.get("INTERMISSION_STOCK_MAPS");
  if (!root) return [];
  const scripts = ["--scripts", join(root, "Scripts")];
  const terrainOf = (name: string) => join(root, name, "war3map.w3e");
  const bytesOf = (name: string) =>
    ["w3e", "doo", "j"].reduce(
      (sum, type) => sum + Deno.statSync(join(root, name, `war3map.${type}`)).size,
      0,
    );
  const maps = [...Deno.readDirSync(root)].map(({ name }) => name)
    .filter((name) => existsSync(terrainOf(name))).sort((a, b) => bytesOf(b) - bytesOf(a));

  using folder = tempFolder();
  const firstMs = await medianMs(5, async () => {
    const stdin = `map "${join(root, maps[0])}"\nwait 1f\nscreenshot first\n`;
    const { code, stderr } = await runCli(["replay", ...scripts, "--out", folder.root, "-"], {
      stdin,
    });
    if (code !== 0) throw new Error(stderr);
  });
  return [
    ...await frameRows(await timedShots(root, maps)),
    ...await liveRows([...scripts, "--mission", join(root, MOVING)]),
    {
      work: "The largest stock map, from launch to its first picture",
      unit: "ms",
      ours: firstMs,
      target: { atMost: 1200 },
    },
  ];
}
