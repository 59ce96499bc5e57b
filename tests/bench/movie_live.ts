// What a movie costs the server as it plays: beside FFmpeg alone, and as JPEG for a crowd.
import { setTimeout as sleep } from "node:timers/promises";
import { liveEncoderArgs } from "../../server/ffmpeg/packets.ts";
import { PCM_ARGS } from "../../server/ffmpeg/sound.ts";
import { connect, until } from "../support/client.ts";
import { tempFolder } from "../support/folder.ts";
import { spawnServer } from "../support/server.ts";
import { Child } from "./child.ts";
import { AVI, MP4, repeated, writeClip } from "./clips.ts";
import type { Row } from "./row.ts";
import { Tally, usage } from "./tally.ts";

const WARM_UP_MS = 4000;
const WATCH_MS = 12_000;

async function oursCpuMs(
  data: string,
  movie: string,
  { viewers = 1, h264 = true },
): Promise<number> {
  await using server = await spawnServer(["serve", "--data", data, "--mission", "blank"]);
  await using all = new AsyncDisposableStack();
  const join = async (link: string) => {
    const viewer = all.use(await connect(link, { h264 }));
    viewer.send({ kind: "presence", visible: true, listening: true });
    return viewer;
  };
  const host = await join(server.link);
  const watchLink = await until(() => /View only: (\S+)/.exec(server.said.stdout)?.[1]);
  for (let count = 1; count < viewers; count++) await join(watchLink);
  await host.command(`playmovie ${movie}`);
  await sleep(WARM_UP_MS);
  return (await usage([server.pid], new Tally(), WATCH_MS)).cpuMs;
}

/** The same pictures and sound in real time, written to nowhere. */
async function bareCpuMs(movie: string): Promise<number> {
  await using ffmpeg = Child.start("ffmpeg", [
    ...["-v", "error", "-nostdin", "-y", "-re", "-threads", "1", "-i", movie],
    ...["-an", "-threads", "1", ...liveEncoderArgs(24), "-f", "flv", "/dev/null"],
    ...[...PCM_ARGS, "/dev/null"],
  ]);
  await sleep(WARM_UP_MS);
  return (await usage([ffmpeg.pid], new Tally(), WATCH_MS)).cpuMs;
}

export async function run(): Promise<Row[]> {
  using data = tempFolder({ "Movies/none": "" });
  const small = await writeClip(data.path("small"), { width: 1024, height: 576 }, AVI);
  const large = await writeClip(data.path("large"), { width: 1920, height: 1080 }, MP4);
  const avi = await repeated(small, 8, data.path("Movies/Small.avi"));
  await repeated(large, 8, data.path("Movies/Large.mp4"));

  const rows: Row[] = [{
    work: "A live 576p AVI: CPU (within 1.15 times)",
    unit: "ms/s",
    ours: await oursCpuMs(data.root, "Small", {}),
    peer: { name: "FFmpeg's bare transcode", value: await bareCpuMs(avi) },
    target: { atLeast: 1 / 1.15 },
  }];
  for (const viewers of [1, 16]) {
    rows.push({
      work: `A live 1080p movie as JPEG, to ${viewers} in one room: CPU`,
      unit: "ms/s",
      ours: await oursCpuMs(data.root, "Large", { viewers, h264: false }),
      target: { atMost: 500 },
    });
  }
  return rows;
}
