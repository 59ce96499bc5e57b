// A pointer that moves from row to row of the controls screen, timed from the input to the update.
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_SIZE, type Point } from "../../core/frame/geometry.ts";
import { replay } from "../../mod.ts";
import { loadRenderer } from "../../render/renderer.ts";
import { pixelsOf } from "../support/pixels.ts";
import { startOurs } from "./ours.ts";
import { startChromium } from "./peers/chromium.ts";
import { openPictures } from "./peers/pages.ts";
import type { Peer } from "./peers/peer.ts";
import { XClient } from "./peers/x_client.ts";
import { startXvnc } from "./peers/xvnc.ts";
import { against, median, type Row } from "./row.ts";
import { reactions, type Tally, usage } from "./tally.ts";

/** The list's first rows at 1280x720. */
const ROWS = Array.from(
  { length: 8 },
  (_, row) => ({ x: 226, y: 188 + Math.round(22.5 * row), width: 836, height: 24 }),
);
const POINTS = ROWS.map(({ y }) => ({ x: 400, y: y + 12 }));
const MOVES = 40;
const STARTS = 5;

async function hovers(name: string, tally: Tally, move: (to: Point) => void) {
  await sleep(300);
  const all = await reactions(
    tally,
    Array.from({ length: MOVES }, (_, at) => () => move(POINTS[(at + 1) % POINTS.length])),
  );
  return {
    name,
    firstMs: all[0].ms,
    firstBytes: all[0].bytes,
    ms: median(all.map(({ ms }) => ms)),
    bytes: median(all.map(({ bytes }) => bytes)),
  };
}

/** Our frame for each row, less the cursor, which the peers leave to their viewers. */
async function pictures(): Promise<Uint8Array[]> {
  const moves = POINTS.map(({ x, y }) => `move ${x} ${y}\nscreenshot row`);
  const { screenshots } = await replay(["map blank", "key F1", ...moves].join("\n"));
  const renderer = await loadRenderer();
  return screenshots.map(({ frame }) =>
    renderer.png({ ...frame, placements: frame.placements.slice(0, -1) })
  );
}

async function peerHovers(peer: Peer) {
  await using watcher = await peer.watch({});
  return await hovers(peer.name, watcher.tally, watcher.move);
}

async function onXvnc(pngs: Uint8Array[], frameRate?: number) {
  await using xvnc = await startXvnc(DEFAULT_SIZE, frameRate);
  using x = await XClient.connect(xvnc.display);
  const stored: number[] = [];
  for (const png of pngs) stored.push(await x.upload(await pixelsOf(png)));
  x.show(stored[0], [{ x: 0, y: 0, ...DEFAULT_SIZE }]);
  await x.sync();
  x.onMove = ({ y }) => {
    const row = POINTS.findIndex((point) => point.y === y);
    x.show(stored[row], [ROWS.at(row - 1)!, ROWS[row]]);
  };
  return await peerHovers(xvnc);
}

async function onChromium(pngs: Uint8Array[]) {
  await using chromium = await startChromium(DEFAULT_SIZE);
  const page = await openPictures(chromium, pngs);
  await page.evaluate(`{
    const rows = ${JSON.stringify(ROWS)};
    onmousemove = ({ y }) => {
      const row = rows.findLastIndex((each) => each.y <= y);
      show(row, [rows.at(row - 1), rows[row]]);
    };
  }`);
  return await peerHovers(page);
}

async function onOurs() {
  await using server = await startOurs("--mission", "blank");
  const viewer = await server.watch();
  viewer.key("F1");
  const cost = await hovers("", server.tally, (to) => viewer.send({ kind: "move", ...to }));
  return { ...cost, idlePictures: (await usage([server.pid], server.tally, 500)).pictures };
}

/** Starts a server several times, and gives the median of each figure. Both sides are timed so. */
async function overStarts<Run extends { name: string }>(start: () => Promise<Run>): Promise<Run> {
  const runs: Run[] = [];
  for (let run = 0; run < STARTS; run++) runs.push(await start());
  const figures = Object.keys(runs[0]).filter((key) => key !== "name")
    .map((key) => [key, median(runs.map((run) => Number(run[key as keyof Run])))]);
  return { name: runs[0].name, ...Object.fromEntries(figures) };
}

export async function run(): Promise<Row[]> {
  const pngs = await pictures();
  const peers = [
    await overStarts(() => onXvnc(pngs)),
    await overStarts(() => onXvnc(pngs, 1000)),
    await overStarts(() => onChromium(pngs)),
  ];
  const ours = await overStarts(onOurs);
  return [
    {
      work: "Hover, input to update",
      unit: "ms",
      ours: ours.ms,
      ...against(peers, "ms", 2),
    },
    {
      work: "Hover, the update's size",
      unit: "bytes",
      ours: ours.bytes,
      ...against(peers, "bytes", 20),
    },
    {
      work: "A server's first hover (median of five starts, on both sides)",
      unit: "ms",
      ours: ours.firstMs,
      ...against(peers, "firstMs", 2),
    },
    {
      work: "Its size",
      unit: "bytes",
      ours: ours.firstBytes,
      target: { atMost: 200 },
    },
    {
      work: "An idle menu",
      unit: "frames a second",
      ours: ours.idlePictures,
      target: { atMost: 0 },
    },
  ];
}
