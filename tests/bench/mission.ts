// A mission that moves at 30 Hz.
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { DEFAULT_SIZE, wholeOf } from "../../core/frame/geometry.ts";
import { ticksToMs } from "../../core/time.ts";
import { type Game, replay } from "../../mod.ts";
import { pixelsOf } from "../support/pixels.ts";
import { startOurs } from "./ours.ts";
import painted, { paintStars } from "./painted.ts";
import { startChromium } from "./peers/chromium.ts";
import { animate, openCanvas, openPictures } from "./peers/pages.ts";
import { BEST_JPEG, type Peer, type Streamed, streamed } from "./peers/peer.ts";
import { XClient } from "./peers/x_client.ts";
import { startXvnc, together } from "./peers/xvnc.ts";
import { lumaOfImage } from "./psnr.ts";
import { against, type Row } from "./row.ts";
import { usage } from "./tally.ts";

const FRAMES = 60;
/** The mission's opening text has gone by then. */
const SETTLED_S = 12;

async function framesOf(start: string, game?: Game): Promise<Uint8Array[]> {
  const script = `${start}\n${"screenshot a\nwait 1f\n".repeat(FRAMES)}`;
  return (await replay(script, { game })).screenshots.map(({ png }) => png);
}

/** Our stream is exact. A peer may be so too, or may use JPEG if that costs it less. */
async function everyCoding(peer: Peer, pngs: Uint8Array[]): Promise<Streamed[]> {
  const source = await Promise.all(pngs.map(lumaOfImage));
  const all = [];
  for (const compression of peer.name.startsWith("Xvnc") ? [1, 2] : [undefined]) {
    for (const jpeg of [undefined, BEST_JPEG]) {
      all.push(await streamed(peer, { jpeg, compression }, source));
    }
  }
  return all;
}

/** The peers are handed finished frames, so neither pays for the game or for drawing it. */
async function demoOnPeers(): Promise<Streamed[]> {
  const pngs = await framesOf(`map first\nwait ${SETTLED_S}s`);
  const all = [];
  {
    await using xvnc = await startXvnc(DEFAULT_SIZE);
    using x = await XClient.connect(xvnc.display);
    const stored: number[] = [];
    for (const png of pngs) stored.push(await x.upload(await pixelsOf(png)));
    let frame = 0;
    const show = () => x.show(stored[frame++ % FRAMES], [wholeOf(DEFAULT_SIZE)]);
    using parts = new DisposableStack();
    parts.adopt(setInterval(show, ticksToMs(1)), clearInterval);
    await sleep(200);
    all.push(...await everyCoding(xvnc, pngs));
  }
  await using chromium = await startChromium(DEFAULT_SIZE);
  const page = await openPictures(chromium, pngs);
  await animate(page, FRAMES, "show(frame)");
  return [...all, ...await everyCoding(page, pngs)];
}

async function paintedOnPeer(onXvnc: boolean, pngs: Uint8Array[]): Promise<Streamed[]> {
  await using xvnc = onXvnc ? await startXvnc(DEFAULT_SIZE) : undefined;
  await using chromium = await startChromium(DEFAULT_SIZE, xvnc?.display);
  const page = await openCanvas(chromium);
  await animate(
    page,
    FRAMES,
    `(${paintStars})(context, { ...${JSON.stringify(DEFAULT_SIZE)}, args: { frame } })`,
  );
  await sleep(2000);
  return await everyCoding(xvnc ? together(xvnc, "Chromium", chromium.pid) : page, pngs);
}

async function onOurs(settleMs: number, ...args: string[]) {
  await using server = await startOurs(...args);
  const viewer = await server.watch();
  await sleep(settleMs);
  const muted = await usage([server.pid], server.tally);
  viewer.send({ kind: "presence", visible: true, listening: true });
  await sleep(1500);
  return { muted, heard: await usage([server.pid], server.tally) };
}

export async function run(): Promise<Row[]> {
  const peers = await demoOnPeers();
  const { muted, heard } = await onOurs(SETTLED_S * 1000, "--mission", "first");
  const pngs = await framesOf("map stars", painted);
  const painters = [...await paintedOnPeer(true, pngs), ...await paintedOnPeer(false, pngs)];
  const game = fileURLToPath(new URL("painted.ts", import.meta.url));
  const { muted: ours } = await onOurs(2000, "--game", game, "--mission", "stars");
  return [
    {
      work: "Demo mission, muted: CPU",
      unit: "ms/s",
      ours: muted.cpuMs,
      ...against(peers, "cpuMs", 5),
    },
    { work: "The same: bitrate", unit: "Mbit/s", ours: muted.mbit, ...against(peers, "mbit", 5) },
    { work: "With sound: CPU", unit: "ms/s", ours: heard.cpuMs },
    { work: "With sound: bitrate", unit: "Mbit/s", ours: heard.mbit },
    {
      work: "A Game that paints its whole backdrop each frame: CPU",
      unit: "ms/s",
      ours: ours.cpuMs,
      ...against(painters, "cpuMs", 1),
    },
    {
      work: "The same: bitrate",
      unit: "Mbit/s",
      ours: ours.mbit,
      ...against(painters, "mbit", 1),
    },
  ];
}
