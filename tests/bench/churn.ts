// Ten minutes of players who join, start a movie, skip it or walk out on it, and leave.
import { setTimeout as sleep } from "node:timers/promises";
import { connect, until } from "../support/client.ts";
import { descriptors, memoryMB, processTree } from "../support/processes.ts";
import { startOurs } from "./ours.ts";
import type { Row } from "./row.ts";

const MINUTES = 10;
const AT_ONCE = 3;

export async function run(): Promise<Row[]> {
  await using server = await startOurs(
    "--mission",
    "first",
    "--limit",
    "seatMs=500",
    "--limit",
    "movieWaitMs=200",
  );
  let visits = 0;
  const visit = async (number: number) => {
    const size = { width: 640 + number % 50 * 8, height: 480 };
    await using viewer = await connect(server.link, {
      room: `room ${number}`,
      h264: number % 3 > 0,
      ...size,
    });
    viewer.send({ kind: "presence", visible: true, listening: number % 2 === 0 });
    await viewer.command("queuemovie HumanEd");
    await viewer.command("changelevel second");
    await until(() => viewer.counts.picture > 8);
    if (number % 4 === 0) return;
    viewer.key("Escape");
    await until(() => viewer.view?.drawings[0].kind !== "movie");
    viewer.key("Escape");
    await sleep(100);
  };
  const minute = async () => {
    const endAt = performance.now() + 60_000;
    await Promise.all(Array.from({ length: AT_ONCE }, async () => {
      while (performance.now() < endAt) await visit(visits++);
    }));
    const megabytes = memoryMB(server.pid);
    await until(async () => (await server.health()).rooms === 0);
    await sleep(300);
    return {
      megabytes,
      open: descriptors(server.pid),
      children: processTree(server.pid).length - 1,
    };
  };

  const minutes = [];
  while (minutes.length < MINUTES) minutes.push(await minute());
  const [first, last] = [minutes[0], minutes.at(-1)!];
  // The heap rises and falls between collections, so it is the low points that are compared.
  const [early, late] = [minutes.slice(1, 5), minutes.slice(-4)]
    .map((part) => Math.min(...part.map(({ megabytes }) => megabytes)));
  return [
    {
      work: `${MINUTES} minutes of churn, ${visits} visits: memory at the end`,
      unit: "MB",
      ours: last.megabytes,
    },
    {
      work: "The same: the last four minutes against minutes 2 to 5",
      unit: "times",
      ours: late / early,
      target: { atMost: 1.2 },
    },
    {
      work: "The same: descriptors gained",
      unit: "descriptors",
      ours: last.open - first.open,
      target: { atMost: 0 },
    },
    {
      work: "The same: children left",
      unit: "processes",
      ours: last.children,
      target: { atMost: 0 },
    },
  ];
}
