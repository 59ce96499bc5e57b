// What a player waits for, and what a frame costs the real viewer in Chromium.
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_SIZE, type Size } from "../../core/frame/geometry.ts";
import type { Request } from "../../server/stream/protocol.ts";
import { until } from "../support/client.ts";
import { startOurs } from "./ours.ts";
import { startChromium } from "./peers/chromium.ts";
import { median, type Row } from "./row.ts";
import { reactions } from "./tally.ts";

const UHD = { width: 3840, height: 2160 };

/** Times each paint, with a read of one pixel to make the canvas finish it. */
const PAINT_TIMER = `{
  const request = requestAnimationFrame;
  globalThis.paints = [];
  globalThis.requestAnimationFrame = (paint) => request(() => {
    const start = performance.now();
    paint();
    document.getElementById("screen").getContext("2d").getImageData(0, 0, 1, 1);
    paints.push(performance.now() - start);
  });
}`;

async function paintMs(size: Size): Promise<number> {
  await using server = await startOurs("--mission", "first");
  await using chromium = await startChromium(size);
  const page = await chromium.open(server.link, PAINT_TIMER);
  await sleep(4000);
  return median(await page.evaluate<number[]>("paints.slice(-40)"));
}

async function movieWaits() {
  const [firsts, skips] = [[], []] as number[][];
  for (let run = 0; run < 5; run++) {
    await using server = await startOurs("--mission", "first");
    const viewer = await server.watch();
    viewer.send({ kind: "presence", visible: true, listening: true });
    await sleep(1000);
    let start = performance.now();
    viewer.send({ kind: "command", line: "playmovie HumanEd" });
    await viewer.next("picture");
    firsts.push(performance.now() - start);
    await until(() => viewer.counts.picture > 24);
    start = performance.now();
    viewer.key("Escape");
    do await viewer.next("frame"); while (viewer.view!.drawings[0].kind === "movie");
    skips.push(performance.now() - start);
  }
  return { firstMs: median(firsts), skipMs: median(skips) };
}

/** The median wait for each of some inputs, after some console lines, on a 4K display. */
async function waitMs(lines: string[], input: (step: number) => Request): Promise<number> {
  await using server = await startOurs("--mission", "first");
  const viewer = await server.watch(UHD);
  for (const line of lines) await viewer.command(line);
  await sleep(500);
  const inputs = Array.from({ length: 20 }, (_, step) => () => viewer.send(input(step + 1)));
  return median((await reactions(server.tally, inputs, 100)).map(({ ms }) => ms));
}

export async function run(): Promise<Row[]> {
  const { firstMs, skipMs } = await movieWaits();
  const drag = ["key Escape", `click "VIDEO"`, `move "BRIGHTNESS KNOB"`, "press"];
  return [
    {
      work: "A movie's first picture, from the request",
      unit: "ms",
      ours: firstMs,
      target: { atMost: 300 },
    },
    { work: "Escape to the next frame", unit: "ms", ours: skipMs, target: { atMost: 50 } },
    {
      work: "A step of a brightness drag, 3840x2160",
      unit: "ms",
      ours: await waitMs(drag, (step) => ({ kind: "move", x: 2200 + 25 * step, y: 900 })),
    },
    {
      work: "A notch of the controls list, 3840x2160",
      unit: "ms",
      ours: await waitMs(["key F1"], () => ({ kind: "wheel", notches: 1 })),
    },
    {
      work: "A resize of the menu to a new size near 3840x2160",
      unit: "ms",
      ours: await waitMs(
        ["key Escape"],
        (step) => ({ kind: "resize", width: 3840 - 16 * step, height: 2160 - 9 * step }),
      ),
    },
    {
      work: "The viewer's paint of a mission frame, with no GPU",
      unit: "ms",
      ours: await paintMs(DEFAULT_SIZE),
    },
    { work: "The same at 3840x2160", unit: "ms", ours: await paintMs(UHD) },
  ];
}
