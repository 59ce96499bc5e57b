// `playmovie --out` beside FFmpeg alone, with the same encoder settings.
import { writeCaptions } from "../../core/text/write_captions.ts";
import { encoderArgs, videoFormatOf } from "../../server/ffmpeg/video_formats.ts";
import { tempFolder } from "../support/folder.ts";
import { AVI, CLIP_SECONDS, MP4, repeated, writeClip } from "./clips.ts";
import { playmovie } from "./movies.ts";
import { medianMs, type Row } from "./row.ts";

/** Two lines for three seconds in every four. */
function dialogue(seconds: number): string {
  const cues = Array.from({ length: seconds / 4 }, (_, n) => ({
    fromMs: n * 4000 + 500,
    toMs: n * 4000 + 3500,
    text: `The ${n}th company holds the bridge until dawn,\nand ${n} riders wait in the woods.`,
  }));
  return writeCaptions(cues, "srt");
}

export async function run(): Promise<Row[]> {
  using folder = tempFolder();
  const format = videoFormatOf(".mp4");
  const encode = [
    ...await encoderArgs("", "v", format.video),
    ...await encoderArgs("", "a", format.sound!),
  ];
  const small = await writeClip(folder.path("small"), { width: 1024, height: 576 }, AVI);
  const large = await writeClip(folder.path("large"), { width: 1920, height: 1080 }, MP4);
  const startMs = await medianMs(5, () => playmovie("--list").done);

  const rows: Row[] = [];
  for (const [seconds, repeats] of [[20, 3], [300, 1]]) {
    const avi = await repeated(small, seconds / CLIP_SECONDS, folder.path("a.avi"));
    const mp4 = await repeated(large, seconds / CLIP_SECONDS, folder.path("b.mp4"));
    folder.write("a.srt", dialogue(seconds));

    const compare = async (
      work: string,
      [movie, ...ours]: string[],
      theirs: string[],
      allowedMs: (ms: number) => number,
    ) => {
      const out = folder.path("out.mp4");
      const args = ["-v", "error", "-y", "-i", movie, ...theirs, ...format.muxerArgs!, out];
      const peerMs = await medianMs(repeats, async () => {
        const { success } = await new Deno.Command("ffmpeg", { args, cwd: folder.root }).output();
        if (!success) throw new Error(`ffmpeg ${args.join(" ")} failed`);
      });
      rows.push({
        work: `${seconds} s of ${work}`,
        unit: "ms",
        ours: await medianMs(repeats, () => playmovie(movie, ...ours, "--out", out).done),
        peer: { name: "FFmpeg alone", value: peerMs },
        target: { atLeast: peerMs / allowedMs(peerMs) },
      });
    };
    await compare(
      "576p AVI to MP4 (within 1.1 times, plus our start-up)",
      [avi],
      encode,
      (ms) => 1.1 * ms + startMs,
    );
    await compare(
      "1080p H.264 to MP4, copied (within 0.4 s)",
      [mp4],
      ["-c", "copy"],
      (ms) => ms + 400,
    );
    await compare(
      "576p AVI to MP4 with captions drawn in, against `subtitles`",
      [avi, "--captions", "on"],
      ["-vf", "subtitles=a.srt", ...encode],
      (ms) => ms,
    );
  }
  return rows;
}
