import { DEFAULT_SIZE } from "../../core/frame/geometry.ts";
import { layered } from "../../server/files/source.ts";
import { readPackets } from "../../server/ffmpeg/packets.ts";
import { openMovie } from "../../server/movies/open.ts";
import { spawnCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { busyMovie } from "../support/media.ts";
import { peakMemoryMB } from "../support/processes.ts";
import { repeated } from "./clips.ts";
import { medianMs, type Row } from "./row.ts";

const CLIP_SECONDS = 20;
const TWO_HOURS_S = 7200;

export async function run(): Promise<Row[]> {
  using folder = tempFolder();
  const clip = await busyMovie(folder.path("clip.mpq"), {
    size: DEFAULT_SIZE,
    frameRate: 30,
    seconds: CLIP_SECONDS,
  });
  const exportMs = await medianMs(1, () => playmovie(clip, "--out", folder.path("clip.mp4")).done);
  const rows: Row[] = [{
    work: "Export a 720p30 movie as MP4, from launch",
    unit: "times real time",
    ours: CLIP_SECONDS * 1000 / exportMs,
    target: { atLeast: 2 },
  }];

  for (const [format, muxer] of [["retail", "avi"], ["h264", "mp4"]] as const) {
    // Small pictures keep two hours to a few hundred megabytes. It is the index that grows with length.
    const part = await busyMovie(folder.path("part"), {
      size: { width: 160, height: 90 },
      seconds: 60,
      format,
    });
    const long = await repeated(part, TWO_HOURS_S / 60, folder.path(`long.${muxer}`));
    const name = `a two-hour ${muxer.toUpperCase()}`;
    rows.push({
      work: `First packet after a jump to 10 s from the end of ${name}`,
      unit: "ms",
      ours: await medianMs(3, () => firstPacket(long, (TWO_HOURS_S - 10) * 1000)),
      target: { atMost: 300 },
    }, {
      work: `\`playmovie --at\` 10 s from the end of ${name} to a PNG, from launch`,
      unit: "ms",
      ours: await medianMs(
        3,
        () => playmovie(long, "--at", "1:59:50", "--out", folder.path("end.png")).done,
      ),
    });
    const { pid, done } = playmovie(long, "--at", "1:59:55", "--no-open", "--profile", folder.root);
    rows.push({
      work: `Peak memory playing the end of ${name}, with FFmpeg`,
      unit: "MB",
      ours: await peakMemoryMB(pid, done),
      target: { atMost: 300 },
    });
    Deno.removeSync(long);
  }

  const retail = await busyMovie(folder.path("retail.mpq"), {
    size: { width: 800, height: 368 },
    seconds: 15,
  });
  rows.push({
    work: "First packet of a retail-sized AVI, on a restart",
    unit: "ms",
    ours: await medianMs(5, () => firstPacket(retail, 0)),
    target: { atMost: 300 },
  });
  for (const times of [1, 8]) {
    const movie = await repeated(retail, times, folder.path("repeated.avi"));
    const { pid, done } = playmovie(movie, "--out", folder.path("repeated.mp4"));
    rows.push({
      work: `Peak memory exporting ${15 * times} s of a retail-sized AVI, with FFmpeg`,
      unit: "MB",
      ours: await peakMemoryMB(pid, done),
      target: { atMost: 300 },
    });
  }
  return rows;
}

export function playmovie(...args: string[]): { pid: number; done: Promise<void> } {
  const child = spawnCli(["playmovie", ...args]);
  const done = child.output().then(({ success, stderr }) => {
    if (!success) throw new Error(new TextDecoder().decode(stderr));
  });
  return { pid: child.pid, done };
}

async function firstPacket(path: string, fromMs: number): Promise<void> {
  await using movie = await openMovie(path, layered(), { onDisk: true });
  await using packets = readPackets(movie, { fromMs });
  if (!await packets.next()) throw new Error(`${path} has no packet at ${fromMs} ms`);
}
