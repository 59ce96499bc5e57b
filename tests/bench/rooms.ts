// Many rooms on one server, with their viewers muted.
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_SIZE } from "../../core/frame/geometry.ts";
import { memoryMB } from "../support/processes.ts";
import { startOurs } from "./ours.ts";
import { startChromium } from "./peers/chromium.ts";
import { openCanvas } from "./peers/pages.ts";
import { startXvnc } from "./peers/xvnc.ts";
import { against, percentile, type Row } from "./row.ts";
import { usage } from "./tally.ts";

const IDLE_ROOMS = 200;
const BUSY_ROOMS = 100;
const HOVERS_A_SECOND = 500;

/** What each viewer after the first adds. `add` gives the process that serves the new one. */
async function extraMB(name: string, extra: number, add: () => Promise<number>) {
  const pids = new Set([await add()]);
  const total = () =>
    sleep(1500).then(() => [...pids].reduce((sum, pid) => sum + memoryMB(pid), 0));
  const before = await total();
  for (let count = 0; count < extra; count++) pids.add(await add());
  return { name, megabytes: (await total() - before) / extra };
}

async function peersExtraMB() {
  await using parts = new AsyncDisposableStack();
  const vnc = await extraMB("Xvnc, with nothing on its display", 4, async () => {
    const xvnc = parts.use(await startXvnc(DEFAULT_SIZE));
    parts.use(await xvnc.watch({}));
    return xvnc.pids[0];
  });
  const chromium = parts.use(await startChromium(DEFAULT_SIZE));
  return [
    vnc,
    await extraMB("Chromium, a window more", 4, async () => {
      parts.use(await (await openCanvas(chromium)).watch({}));
      return chromium.pid;
    }),
  ];
}

async function inMenus() {
  await using server = await startOurs("--mission", "first");
  const viewers: Awaited<ReturnType<typeof server.watch>>[] = [];
  const { megabytes } = await extraMB("", IDLE_ROOMS - 1, async () => {
    const viewer = await server.watch();
    viewer.key("F1");
    viewers.push(viewer);
    return server.pid;
  });
  const hovers = [];
  for (let at = 0; at < 10 * IDLE_ROOMS; at++) {
    const [viewer, start] = [viewers[at % IDLE_ROOMS], performance.now()];
    hovers.push(viewer.next("frame").then(() => performance.now() - start));
    viewer.send({ kind: "move", x: 400, y: 200 + 23 * (Math.floor(at / IDLE_ROOMS) % 7) });
    await sleep(1000 / HOVERS_A_SECOND);
  }
  return { megabytes, p95Ms: percentile(await Promise.all(hovers), 0.95) };
}

async function inMissions() {
  await using server = await startOurs("--mission", "first");
  for (let room = 0; room < BUSY_ROOMS; room++) await server.watch();
  await sleep(5000);
  return await usage([server.pid], server.tally, 8000);
}

export async function run(): Promise<Row[]> {
  const peers = await peersExtraMB();
  const { megabytes, p95Ms } = await inMenus();
  const { cpuMs, pictures } = await inMissions();
  return [
    {
      work: "Memory for each extra idle viewer",
      unit: "MB",
      ours: megabytes,
      ...against(peers, "megabytes", 30),
    },
    {
      work: `${IDLE_ROOMS} rooms in menus: hover, 95th percentile`,
      unit: "ms",
      ours: p95Ms,
      target: { atMost: 5 },
    },
    {
      work: `${BUSY_ROOMS} rooms in a mission: CPU`,
      unit: "ms/s",
      ours: cpuMs,
      target: { atMost: 1000 },
    },
    {
      work: "The same: each room's rate",
      unit: "frames a second",
      ours: pictures / BUSY_ROOMS,
      target: { atLeast: 29.5 },
    },
  ];
}
