// A movie played in real time. Each peer's JPEG is set to the PSNR that our stream reaches.
import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import type { Size } from "../../core/frame/geometry.ts";
import { tempFolder } from "../support/folder.ts";
import { ffmpeg } from "../support/media.ts";
import { memoryMB } from "../support/processes.ts";
import { Child } from "./child.ts";
import { AVI, CLIP_SECONDS, MP4, repeated, writeClip } from "./clips.ts";
import { startOurs } from "./ours.ts";
import { startChromium } from "./peers/chromium.ts";
import { openMovie } from "./peers/pages.ts";
import { jpegFor, type Peer, streamed } from "./peers/peer.ts";
import { startXvnc, together } from "./peers/xvnc.ts";
import { describeDb, type Luma, lumaOfMovie, psnrDb } from "./psnr.ts";
import { against, type Row } from "./row.ts";
import { usage } from "./tally.ts";

async function onOurs(clip: string, source: Luma[], size: Size) {
  using data = tempFolder({ "Movies/none": "" });
  const muxer = clip.endsWith(".avi") ? "avi" : "mp4";
  await repeated(clip, 30, data.path(`Movies/Long.${muxer}`));
  await using server = await startOurs("--data", data.root, "--mission", "blank");
  const viewer = await server.watch(size);
  const packets: Uint8Array[] = [];
  viewer.listeners.add((update) => update.kind === "picture" && packets.push(update.data));
  viewer.send({ kind: "presence", visible: true, listening: true });
  await viewer.command("playmovie Long");
  await sleep(CLIP_SECONDS * 1000);
  const used = await usage([server.pid], server.tally, 2 * CLIP_SECONDS * 1000);
  const megabytes = memoryMB(server.pid);
  const seen = await lumaOfMovie(
    data.write("seen.h264", Buffer.concat(packets.slice(0, 48))),
    size,
  );
  return { ...used, megabytes, db: psnrDb(seen.filter((_, at) => at % 4 === 0), source) };
}

async function compare(clip: string, playable: string, size: Size) {
  const source = await lumaOfMovie(clip, size);
  const ours = await onOurs(clip, source, size);
  const atEqualQuality = async (peer: Peer, compression?: number) => {
    await sleep(1500);
    return await streamed(
      peer,
      { jpeg: await jpegFor(peer, ours.db, source), compression },
      source,
    );
  };
  const peers = [];
  {
    await using xvnc = await startXvnc(size);
    const env = {
      DISPLAY: `:${xvnc.display}`,
      SDL_RENDER_DRIVER: "software",
      SDL_FRAMEBUFFER_ACCELERATION: "0",
    };
    const args = [
      "-v",
      "error",
      "-an",
      "-noborder",
      "-left",
      "0",
      "-top",
      "0",
      "-loop",
      "0",
      "-threads",
      "1",
      clip,
    ];
    await using ffplay = Child.start("ffplay", args, env);
    for (const level of [1, 2]) {
      peers.push(await atEqualQuality(together(xvnc, "ffplay", ffplay.pid), level));
    }
  }
  await using chromium = await startChromium(size);
  peers.push(await atEqualQuality(await openMovie(chromium, playable)));
  return { ours, peers, quality: describeDb(ours.db) };
}

export async function run(): Promise<Row[]> {
  using folder = tempFolder();
  const [small, large] = [{ width: 1024, height: 576 }, { width: 1920, height: 1080 }];
  const avi = await writeClip(folder.path("small.avi"), small, AVI);
  // Chromium cannot play the AVI, so it is given a conversion.
  await ffmpeg("-i", avi, ...MP4.replace("crf 21", "crf 16").split(" "), folder.path("small.mp4"));
  const old = await compare(avi, folder.path("small.mp4"), small);
  // We read untagged HD as BT.709 and FFmpeg as BT.601, which the PSNR would count as a loss.
  const mp4 = await writeClip(folder.path("large.mp4"), large, `-colorspace bt709 ${MP4}`);
  const { ours, peers, quality } = await compare(mp4, mp4, large);
  return [
    {
      work: `576p AVI (${old.quality}): bitrate, with our sound`,
      unit: "Mbit/s",
      ours: old.ours.mbit,
      ...against(old.peers, "mbit", 3),
    },
    {
      work: "The same: CPU",
      unit: "ms/s",
      ours: old.ours.cpuMs,
      ...against(old.peers, "cpuMs", 1),
    },
    {
      work: "The same: memory, with FFmpeg",
      unit: "MB",
      ours: old.ours.megabytes,
      target: { atMost: 300 },
    },
    {
      work: `1080p H.264, which we copy (${quality}) and the peers re-encode: CPU`,
      unit: "ms/s",
      ours: ours.cpuMs,
      ...against(peers, "cpuMs", 10),
    },
  ];
}
